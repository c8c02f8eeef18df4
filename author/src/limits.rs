//! How much a file may ask for. Each limit is far above real use, and keeps sums in the rules
//! from overflowing. `docs/encounters.md` lists them.

pub const FILE_BYTES: usize = 1 << 20;
/// Of a file of monsters or effects, which may be a whole book's.
pub const IMPORT_BYTES: usize = 32 << 20;
/// The prose of one imported monster.
pub const STAT_BLOCK_BYTES: usize = 50_000;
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

pub const PACK_FILES: usize = 500;
/// A pack's parts of one kind, such as its cards or its nodes.
pub const PACK_PARTS: usize = 1_000;
/// Any list in a pack, such as a card's steps or a node's choices.
pub const PACK_LIST: usize = 100;
/// Any amount in a pack, such as a cost, a change of reputation or a number of minutes.
pub const PACK_AMOUNT: u32 = 1_000_000;
pub const SLUG_CHARS: usize = 64;
/// A strike's power, and one modifier's multiplier.
pub const MULTIPLIER: f64 = 100.0;
/// All of a tree's multipliers together.
pub const TREE_GROWTH: f64 = 1e100;
pub const STRIKES: u32 = 20;
pub const BOOST_ROUNDS: u32 = 100;
/// A skirmish's companions that have conditions. Each doubles its compiled size.
pub const COMPANIONS: usize = 4;
