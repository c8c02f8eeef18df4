//! An entry's text as compact bytes: a keyframe, or what differs from the entry before it.
//!
//! Records know nothing of the game, so reading one never runs a rule and survives any change of
//! shape. A record is a byte for its kind, then the text in pieces, each an LZ4 block behind its
//! length as two bytes, the lower first.

use lz4_flex::block::{compress_with_dict, decompress_with_dict};

use super::SaveError;

/// Each run of this many sequences reads by itself, which bounds the cost of reaching any one.
const KEYFRAME_EVERY: u32 = 64;
const KEYFRAME: u8 = 0;
const CHANGE: u8 = 1;

/// LZ4 looks back 64 KiB at most, so each piece is compared with its own part of the earlier text.
const PIECE: usize = 16 << 10;
/// How far a piece may have shifted and still be found.
const DRIFT: usize = 8 << 10;

/// The sequence from which records must be unpacked, in order to read that of `sequence`.
pub fn keyframe_for(sequence: u32) -> u32 {
    sequence - sequence % KEYFRAME_EVERY
}

/// Packs the entries of one run, in order. Its first record is a keyframe.
#[derive(Clone, Debug, Default)]
pub struct Packer {
    sequence: Option<u32>,
    text: String,
}

/// Unpacks records in order, from a keyframe.
#[derive(Clone, Debug, Default)]
pub struct Unpacker {
    text: String,
}

impl Packer {
    pub fn pack(&mut self, sequence: u32, text: &str) -> Vec<u8> {
        let follows = self.sequence.map(keyframe_for) == Some(keyframe_for(sequence));
        let (kind, earlier) = if follows { (CHANGE, &*self.text) } else { (KEYFRAME, "") };
        let mut record = vec![kind];
        for (index, piece) in text.as_bytes().chunks(PIECE).enumerate() {
            let block = compress_with_dict(piece, around(earlier, index * PIECE));
            record.extend(u16::try_from(block.len()).expect("a piece is small").to_le_bytes());
            record.extend(block);
        }
        self.sequence = Some(sequence);
        text.clone_into(&mut self.text);
        record
    }

    /// How much text it holds.
    pub fn size(&self) -> usize {
        self.text.len()
    }
}

impl Unpacker {
    /// Carries on after an entry that was stored as plain text.
    pub fn after(text: String) -> Self {
        Self { text }
    }

    pub fn unpack(&mut self, record: &[u8]) -> Result<&str, SaveError> {
        self.unpack_at_most(usize::MAX, record)
    }

    /// For a stranger's record, which could otherwise unpack to 250 times its size.
    pub(super) fn unpack_at_most(&mut self, most: usize, record: &[u8]) -> Result<&str, SaveError> {
        let broken = || SaveError::Damaged("a step cannot be unpacked".into());
        let (earlier, mut rest) = match record {
            [KEYFRAME, rest @ ..] => ("", rest),
            [CHANGE, rest @ ..] => (&*self.text, rest),
            _ => return Err(broken()),
        };
        let mut text = Vec::new();
        while !rest.is_empty() {
            let (length, after) = rest.split_first_chunk().ok_or_else(broken)?;
            let (block, after) =
                after.split_at_checked(u16::from_le_bytes(*length).into()).ok_or_else(broken)?;
            let piece = decompress_with_dict(block, PIECE, around(earlier, text.len()));
            text.extend(piece.map_err(|_| broken())?);
            if text.len() > most {
                return Err(SaveError::TooLarge);
            }
            rest = after;
        }
        self.text = String::from_utf8(text).map_err(|_| broken())?;
        Ok(&self.text)
    }

    /// The text that was unpacked last.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// A packer for the entries that follow, given the sequence of the last one unpacked.
    pub fn into_packer(self, sequence: u32) -> Packer {
        Packer { sequence: Some(sequence), text: self.text }
    }
}

/// The part of `earlier` with which the piece at `offset` is compared.
fn around(earlier: &str, offset: usize) -> &[u8] {
    let end = earlier.len().min(offset + PIECE + DRIFT);
    &earlier.as_bytes()[offset.saturating_sub(DRIFT).min(end)..end]
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;
    use crate::digest::Digest;

    /// Text that does not compress by itself.
    fn noise(bytes: usize) -> String {
        (0..bytes / 16).map(|index| Digest::of(&index).to_string()).collect()
    }

    #[test]
    fn a_small_change_to_a_large_state_makes_a_small_record() {
        let (mut packer, text) = (Packer::default(), noise(300_000));
        assert!(packer.pack(0, &text).len() > 200_000);
        assert!(packer.pack(1, &format!("{}{text}", "shifted ".repeat(500))).len() < 3_000);
    }

    #[test]
    fn a_record_that_swells_past_the_limit_is_refused() {
        let record = Packer::default().pack(0, &" ".repeat(100_000));
        assert_eq!(Unpacker::default().unpack_at_most(99_999, &record), Err(SaveError::TooLarge));
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 32, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn any_entry_is_read_from_its_keyframe(
            steps in prop::collection::vec((1_u32..40, 0_usize..40_000, ".{0,20}"), 1..8),
        ) {
            let (mut packer, mut sequence, mut stored) = (Packer::default(), 0, Vec::new());
            for (gap, size, edit) in steps {
                sequence += gap;
                let text = edit + &noise(size);
                stored.push((sequence, packer.pack(sequence, &text), text));
            }
            for (wanted, _, text) in &stored {
                let (mut unpacker, needed) = (Unpacker::default(), keyframe_for(*wanted)..=*wanted);
                for (_, record, _) in stored.iter().filter(|step| needed.contains(&step.0)) {
                    unpacker.unpack(record).unwrap();
                }
                prop_assert_eq!(unpacker.text(), text);
            }
        }

        #[test]
        fn a_record_cut_short_never_gives_its_text(cut in 0_usize..500) {
            let text = noise(1_000);
            let record = Packer::default().pack(0, &text);
            prop_assert_ne!(Unpacker::default().unpack(&record[..cut]).map(String::from), Ok(text));
        }
    }
}
