//! Dice as people write them: `2d6+3`.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::Dice;

/// A sum of dice and a bonus.
///
/// ```
/// use augury_sim::dice::Formula;
///
/// let formula: Formula = "2D6 + 3".parse()?;
/// assert_eq!((formula.to_string(), formula.range()), ("2d6+3".into(), 5..=15));
/// # Ok::<(), augury_sim::dice::FormulaError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Formula {
    terms: [Term; Self::MAX_TERMS],
    len: u8,
    bonus: i32,
}

/// Dice of one size. A negative count subtracts them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Term {
    pub count: i16,
    pub sides: u16,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FormulaError {
    #[error("expected dice such as 2d6+3, or a whole number")]
    Empty,
    #[error("cannot read \"{0}\" as dice; write them like 2d6+3")]
    Unreadable(String),
    #[error("a die has from 1 to {} sides", Formula::MAX_SIDES)]
    Sides,
    #[error("roll at most {} dice of one size", Formula::MAX_DICE)]
    TooManyDice,
    #[error("use at most {} sizes of dice", Formula::MAX_TERMS)]
    TooManyTerms,
    #[error("the bonus must be within {} of zero", Formula::MAX_BONUS)]
    Bonus,
}

impl Formula {
    pub const MAX_TERMS: usize = 4;
    pub const MAX_DICE: u16 = 200;
    pub const MAX_SIDES: u16 = 1000;
    pub const MAX_BONUS: i32 = 100_000;

    /// `count` dice of `sides`, plus `bonus`.
    pub fn new(count: i32, sides: u32, bonus: i32) -> Result<Self, FormulaError> {
        Self::default().plus_dice(count.into(), sides.into())?.plus(bonus.into())
    }

    /// The same dice with more added to the bonus.
    pub fn plus(self, more: i64) -> Result<Self, FormulaError> {
        let bonus = i32::try_from(more.saturating_add(self.bonus.into())).ok();
        let bonus = bonus.filter(|bonus| (-Self::MAX_BONUS..=Self::MAX_BONUS).contains(bonus));
        Ok(Self { bonus: bonus.ok_or(FormulaError::Bonus)?, ..self })
    }

    /// The same formula with more dice.
    pub fn plus_dice(mut self, count: i64, sides: i64) -> Result<Self, FormulaError> {
        let sides = u16::try_from(sides).ok().filter(|sides| (1..=Self::MAX_SIDES).contains(sides));
        let sides = sides.ok_or(FormulaError::Sides)?;
        if count == 0 {
            return Ok(self);
        }
        let alike = |term: &Term| term.sides == sides && (term.count < 0) == (count < 0);
        let place = self.terms().iter().position(alike).unwrap_or(self.len.into());
        let term = self.terms.get_mut(place).ok_or(FormulaError::TooManyTerms)?;
        let count = i16::try_from(count.saturating_add(term.count.into())).ok();
        let count = count.filter(|count| count.unsigned_abs() <= Self::MAX_DICE);
        *term = Term { count: count.ok_or(FormulaError::TooManyDice)?, sides };
        self.len = self.len.max(place as u8 + 1);
        Ok(self)
    }

    #[inline]
    pub fn terms(&self) -> &[Term] {
        &self.terms[..usize::from(self.len).min(Self::MAX_TERMS)]
    }

    #[inline]
    pub fn bonus(&self) -> i32 {
        self.bonus
    }

    #[inline]
    pub fn is_zero(&self) -> bool {
        self.len == 0 && self.bonus == 0
    }

    /// The total, which may be negative.
    #[inline]
    pub fn roll<D: Dice>(&self, dice: &mut D) -> Result<i32, D::Error> {
        self.roll_times(1, dice)
    }

    /// Rolls `times` as many dice, and adds the bonus once.
    #[inline]
    pub fn roll_times<D: Dice>(&self, times: u32, dice: &mut D) -> Result<i32, D::Error> {
        // Most damage is one die, and forecasts roll it millions of times a second.
        if let (&[Term { count: 1, sides }], 1) = (self.terms(), times) {
            return Ok(self.bonus + dice.roll(sides.into())? as i32);
        }
        let mut total = self.bonus;
        for term in self.terms() {
            let mut sum = 0;
            for _ in 0..u32::from(term.count.unsigned_abs()) * times {
                sum += dice.roll(term.sides.into())? as i32;
            }
            total += if term.count < 0 { -sum } else { sum };
        }
        Ok(total)
    }

    /// The least and the most that it can total.
    pub fn range(&self) -> RangeInclusive<i32> {
        self.range_times(1)
    }

    /// The least and the most that [`Self::roll_times`] can total.
    pub fn range_times(&self, times: u32) -> RangeInclusive<i32> {
        let (mut least, mut most) = (self.bonus, self.bonus);
        for term in self.terms() {
            let ones = i32::from(term.count) * times as i32;
            let tops = ones * i32::from(term.sides);
            least += ones.min(tops);
            most += ones.max(tops);
        }
        least..=most
    }

    pub fn mean(&self) -> f64 {
        let range = self.range();
        f64::from(range.start() + range.end()) / 2.0
    }

    /// Adds one term, such as `2d6` or `3`, which has no sign or space of its own.
    fn plus_term(self, sign: i64, term: &str, whole: &str) -> Result<Self, FormulaError> {
        let number = |digits: &str| {
            if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
                return Err(FormulaError::Unreadable(whole.trim().chars().take(40).collect()));
            }
            // Only a number far past every limit fails to parse.
            Ok(digits.parse().unwrap_or(i64::MAX))
        };
        match term.split_once(['d', 'D']).map(|(count, sides)| (count.trim(), sides.trim())) {
            Some(("", sides)) => self.plus_dice(sign, number(sides)?),
            Some((count, sides)) => self.plus_dice(sign * number(count)?, number(sides)?),
            None => self.plus(sign * number(term)?),
        }
    }
}

/// The hyphen, and what word processors and web pages turn it into.
const MINUS_SIGNS: [char; 8] =
    ['-', '\u{2010}', '\u{2011}', '\u{2012}', '\u{2013}', '\u{2014}', '\u{2212}', '\u{ff0d}'];

fn is_sign(letter: char) -> bool {
    letter == '+' || letter == '\u{ff0b}' || MINUS_SIGNS.contains(&letter)
}

impl FromStr for Formula {
    type Err = FormulaError;

    fn from_str(text: &str) -> Result<Self, FormulaError> {
        let mut rest = text.trim();
        if rest.is_empty() {
            return Err(FormulaError::Empty);
        }
        let mut formula = Self::default();
        while !rest.is_empty() {
            let body =
                rest.trim_start_matches(|letter| is_sign(letter) || char::is_whitespace(letter));
            let minuses = rest[..rest.len() - body.len()].matches(MINUS_SIGNS).count();
            let (term, after) = body.split_at(body.find(is_sign).unwrap_or(body.len()));
            formula = formula.plus_term(
                if minuses.is_multiple_of(2) { 1 } else { -1 },
                term.trim(),
                text,
            )?;
            rest = after;
        }
        Ok(formula)
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((first, rest)) = self.terms().split_first() else {
            return write!(f, "{}", self.bonus);
        };
        write!(f, "{}d{}", first.count, first.sides)?;
        rest.iter().try_for_each(|term| write!(f, "{:+}d{}", term.count, term.sides))?;
        if self.bonus == 0 { Ok(()) } else { write!(f, "{:+}", self.bonus) }
    }
}

impl Serialize for Formula {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Formula {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(DiceText(str::parse))
    }
}

/// Reads dice from text, or from a bare number.
pub(crate) struct DiceText<T, E>(pub fn(&str) -> Result<T, E>);

impl<T, Cause: fmt::Display> de::Visitor<'_> for DiceText<T, Cause> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("dice such as 2d6+3, or a whole number")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        self.0(text).map_err(E::custom)
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<T, E> {
        self.visit_str(&number.to_string())
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<T, E> {
        self.visit_str(&number.to_string())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Scripted;

    #[test]
    fn dice_read_as_a_person_would_read_them() {
        for (written, meant) in [
            ("1", "1"),
            ("1d3", "1d3"),
            ("d6", "1d6"),
            ("2D6 + 3", "2d6+3"),
            ("1d4 + -1", "1d4-1"),
            ("2d6+1d4+2", "2d6+1d4+2"),
            ("1d4 \u{2212} 1", "1d4-1"),
            ("1d4\u{a0}\u{2013}\u{a0}1", "1d4-1"),
            (" 3 + 2 d 8 ", "2d8+3"),
            ("1d6+1d6", "2d6"),
            ("-1d4", "-1d4"),
        ] {
            assert_eq!(written.parse::<Formula>().unwrap().to_string(), meant);
        }
    }

    #[test]
    fn unreadable_or_enormous_dice_give_their_cause() {
        for text in ["d", "2d", "1d6+", "1d6 2", "two", "1d6x2", "1.5", "1d6d6"] {
            assert_eq!(text.parse::<Formula>(), Err(FormulaError::Unreadable(text.into())));
        }
        for (text, cause) in [
            (" ", FormulaError::Empty),
            ("1d0", FormulaError::Sides),
            ("99999999999999999999d6", FormulaError::TooManyDice),
            ("d4+d6+d8+d10+d12", FormulaError::TooManyTerms),
            ("-99999999999999999999", FormulaError::Bonus),
        ] {
            assert_eq!(text.parse::<Formula>(), Err(cause));
        }
    }

    #[test]
    fn terms_are_rolled_in_order_and_may_subtract() {
        let formula: Formula = "2d6-1d4+2".parse().unwrap();
        assert_eq!(formula.roll(&mut Scripted::faces([6, 5, 4])), Ok(9));
        assert_eq!(formula.range(), 0..=13);
    }
}
