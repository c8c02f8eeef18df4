//! A small set of conditions, traits or damage types: one word in memory, and a list in a file.

use std::{
    fmt,
    marker::PhantomData,
    ops::{BitOr, BitOrAssign, Sub},
};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Something that a [`Set`] can hold.
pub trait Member: Copy + 'static {
    /// In the order of their bits, from the lowest.
    const MEMBERS: &[Self];

    fn bit(self) -> u32;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Set<T>(u32, PhantomData<T>);

impl<T: Member> Set<T> {
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn contains(self, member: T) -> bool {
        self.0 & member.bit() != 0
    }

    /// Whether the two have a member in common.
    #[inline]
    pub fn meets(self, other: impl Into<Self>) -> bool {
        self.0 & other.into().0 != 0
    }

    #[inline]
    pub fn insert(&mut self, member: T) {
        self.set(member, true);
    }

    #[inline]
    pub fn remove(&mut self, member: T) {
        self.set(member, false);
    }

    #[inline]
    pub fn set(&mut self, member: T, present: bool) {
        self.0 = self.0 & !member.bit() | if present { member.bit() } else { 0 };
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = T> {
        let mut bits = self.0;
        std::iter::from_fn(move || {
            let member = T::MEMBERS.get(bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(*member)
        })
    }
}

impl<T> Default for Set<T> {
    #[inline]
    fn default() -> Self {
        Self(0, PhantomData)
    }
}

impl<T: Member> FromIterator<T> for Set<T> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = T>>(members: I) -> Self {
        Self(members.into_iter().fold(0, |bits, member| bits | member.bit()), PhantomData)
    }
}

impl<T: Member, const N: usize> From<[T; N]> for Set<T> {
    #[inline]
    fn from(members: [T; N]) -> Self {
        members.iter().copied().collect()
    }
}

impl<T> BitOr for Set<T> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0, PhantomData)
    }
}

impl<T> BitOrAssign for Set<T> {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl<T> Sub for Set<T> {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0, PhantomData)
    }
}

impl<T: Member + fmt::Debug> fmt::Debug for Set<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

impl<T: Member + Serialize> Serialize for Set<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de, T: Member + Deserialize<'de>> Deserialize<'de> for Set<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Vec::deserialize(deserializer)?.into_iter().collect())
    }
}
