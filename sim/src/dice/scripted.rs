//! Dice that show what a test tells them to.

use std::{collections::VecDeque, convert::Infallible, thread};

use super::{DRAWS, Dice};

/// Panics when the script runs out, shows an impossible face, or is dropped with dice left over,
/// so a test also pins how many dice a rule draws and in what order.
#[derive(Debug, Default)]
pub struct Scripted(VecDeque<u32>);

impl Scripted {
    /// The faces that [`Dice::roll`] will show.
    pub fn faces(faces: impl IntoIterator<Item = u32>) -> Self {
        Self(faces.into_iter().collect())
    }

    /// The numbers that [`Dice::unit`] will give, to the nearest draw below.
    pub fn units(units: impl IntoIterator<Item = f64>) -> Self {
        Self(units.into_iter().map(|unit| (unit * DRAWS) as u32).collect())
    }
}

impl Dice for Scripted {
    type Error = Infallible;

    fn draw(&mut self) -> Result<u32, Infallible> {
        Ok(self.0.pop_front().expect("the rules drew more dice than were scripted"))
    }

    fn roll(&mut self, sides: u32) -> Result<u32, Infallible> {
        let face = self.draw()?;
        assert!((1..=sides).contains(&face), "a d{sides} cannot show {face}");
        Ok(face)
    }
}

impl Drop for Scripted {
    fn drop(&mut self) {
        assert!(self.0.is_empty() || thread::panicking(), "dice left over: {:?}", self.0);
    }
}
