//! A whole file in the fragment of a link, where no server ever sees it.
//!
//! The form is `v1.` and then the UTF-8 text, zlib-compressed, in URL-safe base64. Its checksum
//! catches a link that a chat program has cut short.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use miniz_oxide::{deflate, inflate};

use crate::limits::FILE_BYTES;

const VERSION: &str = "v1";

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("This link was made by a newer release of Augury.")]
    NewerVersion,
    #[error("This link is damaged or cut short. Ask for it to be sent again.")]
    Damaged,
    #[error("A link can hold at most 1 MB of text.")]
    TooLarge,
}

pub fn encode(text: &str) -> Result<String, LinkError> {
    if text.len() > FILE_BYTES {
        return Err(LinkError::TooLarge);
    }
    Ok(pack(text))
}

pub fn decode(link: &str) -> Result<String, LinkError> {
    unpack(link, FILE_BYTES)
}

pub(crate) fn pack(text: &str) -> String {
    let packed = deflate::compress_to_vec_zlib(text.as_bytes(), 9);
    format!("{VERSION}.{}", BASE64_URL_SAFE_NO_PAD.encode(packed))
}

pub(crate) fn unpack(link: &str, most_bytes: usize) -> Result<String, LinkError> {
    let (version, payload) = link.split_once('.').ok_or(LinkError::Damaged)?;
    if version != VERSION {
        let is_version = version.strip_prefix('v').is_some_and(|n| n.parse::<u32>().is_ok());
        return Err(if is_version { LinkError::NewerVersion } else { LinkError::Damaged });
    }
    // A link that ends a sentence is often copied with the full stop or bracket after it.
    let payload = payload.trim_end_matches(['.', ',', ')', '>']);
    let packed = BASE64_URL_SAFE_NO_PAD.decode(payload).map_err(|_| LinkError::Damaged)?;
    let bytes = inflate::decompress_to_vec_zlib_with_limit(&packed, most_bytes).map_err(
        |error| match error.status {
            inflate::TINFLStatus::HasMoreOutput => LinkError::TooLarge,
            _ => LinkError::Damaged,
        },
    )?;
    String::from_utf8(bytes).map_err(|_| LinkError::Damaged)
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "name: Æsir’s <b>gate</b>\nrules: duel\n";

    #[test]
    fn a_link_gives_back_its_text() {
        let link = encode(TEXT).unwrap();
        assert_eq!(decode(&link).unwrap(), TEXT);
        assert_eq!(decode(&format!("{link}).")).unwrap(), TEXT);
    }

    #[test]
    fn a_link_cut_anywhere_is_refused() {
        let link = encode(TEXT).unwrap();
        for length in 0..link.len() {
            assert_eq!(decode(&link[..length]), Err(LinkError::Damaged), "at {length}");
        }
    }

    #[test]
    fn a_link_of_a_later_version_says_so() {
        assert_eq!(decode("v2.AAAA"), Err(LinkError::NewerVersion));
    }

    #[test]
    fn a_short_link_cannot_unpack_past_the_limit() {
        let packed = deflate::compress_to_vec_zlib(&vec![b' '; FILE_BYTES + 1], 1);
        let link = format!("v1.{}", BASE64_URL_SAFE_NO_PAD.encode(packed));
        assert_eq!(decode(&link), Err(LinkError::TooLarge));
    }
}
