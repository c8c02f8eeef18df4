//! Files as designers write them, right and wrong.

mod documents;
mod effect_tables;
mod sites;
