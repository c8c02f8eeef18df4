//! From a file's bytes to its text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// A file of English keys with one accent gives the detector little to go on: unprompted, it reads
/// `Bête` as the Polish `Bęte`. It takes a country's domain as a hint, and leans to Windows-1252
/// for this one.
const WESTERN: &[u8] = b"fr";

/// A byte order mark decides the encoding. Without one it is guessed, as a browser would.
///
/// ```
/// assert_eq!(augury_author::decode(b"name: Br\xfblure"), "name: Brûlure");
/// ```
pub fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(Some(WESTERN), Utf8Detection::Allow).decode(bytes).0.into_owned()
}
