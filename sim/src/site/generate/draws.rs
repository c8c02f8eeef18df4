//! The kinds of draw that making people takes.

use std::convert::Infallible;

use crate::{dice::Dice, site::Span};

/// Any dice that cannot be hidden.
pub trait Draws: Dice<Error = Infallible> {
    fn below(&mut self, count: usize) -> usize {
        let Ok(face) = self.roll(count as u32);
        face as usize - 1
    }

    fn chance(&mut self, percent: u8) -> bool {
        self.below(100) < percent.into()
    }

    fn within<T: Copy + Into<i32> + TryFrom<i32>>(&mut self, span: Span<T>) -> T {
        let (min, max): (i32, i32) = (span.min.into(), span.max.into());
        let offset = self.below((max - min).max(0) as usize + 1);
        T::try_from(min + offset as i32).unwrap_or(span.min)
    }

    fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        (!items.is_empty()).then(|| &items[self.below(items.len())])
    }

    /// Picks without putting back.
    fn take<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        (!items.is_empty()).then(|| items.swap_remove(self.below(items.len())))
    }
}

impl<D: Dice<Error = Infallible>> Draws for D {}
