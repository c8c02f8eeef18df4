//! Files as designers write them, right and wrong.

mod documents;
