//! Reading a stranger's file into a journal, one checked entry at a time.

use std::collections::BTreeSet;

use base64::{Engine, prelude::BASE64_STANDARD};
use serde::{Deserialize, de::IgnoredAny};
use serde_json::value::RawValue;
use uuid::Uuid;

use super::{SaveError, SavedRun};
use crate::{
    RULES_VERSION,
    content::Content,
    dice::SecretKey,
    digest::Revision,
    protocol::{
        Cause, Divergence, Entry, Replay, Scenario, Written,
        envelope::{self, Kind, Parser},
        record::Unpacker,
    },
};

/// Of one entry's text. The largest in the shipped content is about 20 kB.
const MOST_IN_A_STEP: usize = 2 << 20;
/// Of all the text that no replay vouches for, which bounds the work that a small file can ask.
const MOST_TRUSTED: u64 = 2 << 30;

/// A file whose header has been read.
#[derive(Debug)]
pub struct Importer<'a>(SavedRun<&'a RawValue>);

/// One of the file's steps, unread.
#[derive(Deserialize)]
#[serde(try_from = "&'a RawValue", bound(deserialize = "'de: 'a"))]
struct RawStep<'a>(&'a str);

impl<'a> TryFrom<&'a RawValue> for RawStep<'a> {
    type Error = &'static str;

    /// Any real step holds a hash. A list of tinier ones would take more memory than its file.
    fn try_from(step: &'a RawValue) -> Result<Self, Self::Error> {
        (step.get().len() > 16).then(|| Self(step.get())).ok_or("a step is too short")
    }
}

/// A step of format 1: a whole entry, or only its command.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum PlainStep<'a> {
    Whole(#[serde(borrow)] &'a RawValue),
    Brief(IgnoredAny),
}

impl<'a> Importer<'a> {
    pub fn open(file: &'a str) -> Result<Self, SaveError> {
        let file = file.trim_start_matches('\u{feff}');
        let save: SavedRun<&RawValue> = serde_json::from_str(file).map_err(|error| {
            let began_well = error.is_eof() && file.contains("\"format\"");
            if began_well { SaveError::CutShort } else { SaveError::NotASave }
        })?;
        if !(1..=SavedRun::FORMAT).contains(&save.format) {
            Err(SaveError::UnknownFormat(save.format))
        } else if save.rules_version > RULES_VERSION {
            Err(SaveError::NewerSave(save.rules_version))
        } else if save.scenario.len() > 255 || save.scenario.contains(char::is_control) {
            Err(SaveError::Damaged("its scenario is not a name".into()))
        } else {
            Ok(Self(save))
        }
    }

    pub fn scenario(&self) -> &str {
        &self.0.scenario
    }

    pub fn revision(&self) -> Revision {
        self.0.revision
    }

    /// Refuses a file that bears the name of one scenario on offer, and the content of another.
    pub fn check_scenario(&self, content: &Content, offers: &[Scenario]) -> Result<(), SaveError> {
        let fits = |offer: &Scenario| offer.title == content.title && offer.mode == content.mode;
        match offers.iter().find(|offer| offer.scenario == self.scenario()) {
            Some(named) if !fits(named) && offers.iter().any(fits) => {
                Err(SaveError::OtherScenario(self.scenario().into()))
            }
            _ => Ok(()),
        }
    }

    /// Hands `keep` the journal of a new run, and says whether all of it was replayed. What older
    /// rules wrote is taken on trust. `content` must be that of [`Self::revision`].
    pub fn import<P: Parser, E: From<SaveError>>(
        &self,
        content: &Content,
        key: SecretKey,
        mut keep: impl FnMut(&Written) -> Result<(), E>,
    ) -> Result<bool, E> {
        let steps: Vec<RawStep> = serde_json::from_str(self.0.steps.get()).map_err(not_a_step)?;
        let mut reader = Reader {
            format: self.0.format,
            replay: Replay::new(content, self.revision()),
            unpacker: Unpacker::default(),
        };
        let mut seen = Seen::default();
        for RawStep(step) in steps {
            if let Some(entry) = reader.read::<P>(step)? {
                seen.add(entry)?;
                keep(entry)?;
            }
        }
        let head = reader.replay.last().ok_or_else(SaveError::no_steps)?;
        // Cutting the last steps off a save must not bring a lost run back to life.
        head.state.view.may_import(content)?;
        head.reopen(Cause::Imported { key })?.iter().try_for_each(keep)?;
        Ok(reader.replay.skipped == 0)
    }
}

struct Reader<'a> {
    format: u32,
    replay: Replay<'a>,
    unpacker: Unpacker,
}

impl Reader<'_> {
    /// Absent for a bare command: format 1 is from older rules, so it must not be run under these.
    fn read<P: Parser>(&mut self, step: &str) -> Result<Option<&Written>, SaveError> {
        if step.len() > MOST_IN_A_STEP {
            return Err(SaveError::TooLarge);
        }
        let text = if self.format > 1 {
            let encoded: String = serde_json::from_str(step).map_err(not_a_step)?;
            let record = BASE64_STANDARD.decode(encoded).map_err(not_a_step)?;
            self.unpacker.unpack_at_most(MOST_IN_A_STEP, &record)?
        } else {
            match serde_json::from_str(step).map_err(not_a_step)? {
                PlainStep::Whole(entry) => entry.get(),
                PlainStep::Brief(_) => return Ok(None),
            }
        };
        let entry = envelope::read::<P, Entry>(Kind::Entry, text).map_err(not_a_step)?;
        Ok(Some(self.replay.check(entry)?))
    }
}

/// A store indexes these numbers and ids, and entries taken on trust could hold any.
#[derive(Default)]
struct Seen {
    commands: BTreeSet<Uuid>,
    combats: BTreeSet<u32>,
    trusted_bytes: u64,
}

impl Seen {
    fn add(&mut self, entry: &Written) -> Result<(), SaveError> {
        if entry.rules_version < RULES_VERSION {
            self.trusted_bytes += entry.text().len() as u64;
        }
        if entry.request().is_some_and(|request| !self.commands.insert(request.command_id))
            || entry.ended_attempts().any(|attempt| !self.combats.insert(attempt.combat_id))
        {
            Err(damaged(entry, "repeats an id"))
        } else if entry.sequence() > u32::MAX / 2 {
            Err(damaged(entry, "is beyond any run"))
        } else if self.trusted_bytes > MOST_TRUSTED {
            Err(SaveError::TooLarge)
        } else {
            Ok(())
        }
    }
}

/// A parser's own words would mean nothing to a player.
fn not_a_step<E>(_: E) -> SaveError {
    SaveError::Damaged("one of its steps cannot be read".into())
}

fn damaged(entry: &Entry, reason: &str) -> SaveError {
    Divergence { sequence: entry.sequence(), reason: reason.into() }.into()
}
