//! How much a file may ask for. Each limit is far above real use, and keeps sums in the rules
//! from overflowing. `docs/encounters.md` lists them.

pub const FILE_BYTES: usize = 1 << 20;
/// Of a file of monsters or effects, which may be a whole book's.
pub const IMPORT_BYTES: usize = 32 << 20;
pub const NESTING: usize = 32;
/// Keys, values and lists in one file, counting each use of an alias.
pub const VALUES: usize = 100_000;
pub const NAME_CHARS: usize = 100;
pub const DESCRIPTION_CHARS: usize = 2_000;
pub const ROUNDS: u32 = 1_000;
pub const HP: u32 = 1_000_000;
/// A duelist's energy, damage and defence.
pub const DUEL_STAT: u32 = 1_000_000;
pub const CRIT_MULT: f64 = 100.0;
