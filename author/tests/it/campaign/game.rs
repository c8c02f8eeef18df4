//! A run of the test pack, and the few words in which tests play it.

use augury_author::pack::{Pack, PackFiles};
use augury_sim::{
    campaign::{ResolveResult, Walker},
    combat::Outcome,
    content::Content,
    dice::SecretKey,
    duel::{CardId, Duel, DuelSetup},
    event::Event,
    run::{Attempt, Command, EndedAttempt, Fight, Refusal, RunEvent, RunOptions, State, View},
};

use super::shipped::shipped;

const PROGRESSION: &str = "
progressionPolicyId: progression
encounterVictory: Continue
encounterDefeat: Fail
encounterDraw: Fail
encounterAbandoned: Fail
endOfMap: Complete
encounterRetry: RestartActivity
retryableEncounterOutcomes: [DEFEAT, DRAW, ABANDONED]
allowAbandon: true
allowOutOfActivityCommands: false
";

const RESOURCES: &str = "
resourcePolicyId: resources
rules:
  hp:
    entry: PreserveCurrent
    victory: PreserveCurrent
    defeat: ResetToConfiguredValue
    draw: PreserveCurrent
    abandoned: PreserveCurrent
    configuredValue: 1
    missingResource: Error
";

/// The test pack, with each `(old, new)` replaced in the one place where it occurs.
pub fn files(edits: &[(&str, &str)]) -> PackFiles {
    let files = [
        ("pack.yaml", include_str!("pack.yaml")),
        ("progression.yaml", PROGRESSION),
        ("resources.yaml", RESOURCES),
    ];
    let mut files = PackFiles::from(files.map(|(path, text)| (path.into(), text.into())));
    for (old, new) in edits {
        let places: usize = files.values().map(|text| text.matches(old).count()).sum();
        assert_eq!(places, 1, "{old}");
        files.values_mut().for_each(|text| *text = text.replace(old, new));
    }
    files
}

#[derive(Clone)]
pub struct Game {
    pub content: Content,
    pub state: State,
    pub events: Vec<Event>,
}

impl Game {
    pub fn new() -> Self {
        Self::with(&[])
    }

    pub fn with(edits: &[(&str, &str)]) -> Self {
        Self::seeded(edits, 1)
    }

    pub fn seeded(edits: &[(&str, &str)], seed: u64) -> Self {
        let mut pack = Pack::load("", &files(edits)).unwrap_or_else(|faults| panic!("{faults}"));
        Self::of(pack.modes.remove("campaign").unwrap(), seed)
    }

    /// A mode of the shipped campaign, begun at any of its nodes.
    pub fn shipped(mode: &str, start: &str) -> Self {
        Self::of(Content { start: start.into(), ..shipped().modes.remove(mode).unwrap() }, 1)
    }

    fn of(content: Content, seed: u64) -> Self {
        let (options, key) = (RunOptions::default(), SecretKey::from_seed(seed));
        let (state, events) = State::start(&content, content.revision(), &options, key).unwrap();
        Self { content, state, events }
    }

    /// Past the first fight, unhurt, with the quest's points in hand.
    pub fn at_camp(edits: &[(&str, &str)]) -> Self {
        let mut game = Self::with(edits);
        game.settle(Outcome::Victory).travel("camp");
        game
    }

    pub fn view(&self) -> &View {
        &self.state.view
    }

    pub fn walker(&self) -> &Walker {
        self.view().walker().unwrap()
    }

    pub fn attempt(&self) -> &Attempt {
        self.view().attempt.as_ref().unwrap()
    }

    pub fn duel(&self) -> (&DuelSetup, &Duel) {
        let Fight::Duel { setup, state } = &self.attempt().fight else { panic!("not a duel") };
        (setup, state)
    }

    pub fn result(&self) -> &ResolveResult {
        self.attempt().result.as_ref().unwrap()
    }

    pub fn hp(&self) -> u32 {
        self.view().profile(&self.content).unwrap().current_hp
    }

    pub fn hp_in_fight(&self) -> u32 {
        self.duel().1.vitals[0].hp
    }

    pub fn set_hp(&mut self, hp: u32) -> &mut Self {
        self.state.view.walker.as_mut().unwrap().resources.insert("hp".into(), hp);
        self
    }

    pub fn coin(&self) -> u32 {
        self.view().progress.balance("coin")
    }

    pub fn owned(&self, slug: &str) -> CardId {
        self.walker().cards.iter().find(|card| card.key.card == slug).unwrap().id
    }

    /// The names of the cards in a zone of the duel, top first.
    pub fn zone(&self, id: &str) -> Vec<&str> {
        let (setup, duel) = self.duel();
        let deck = setup.deck.as_ref().unwrap();
        let cards = &duel.piles.zones[deck.rules.zone(id).unwrap()].cards;
        cards.iter().map(|held| &*deck.face(held.face).unwrap().name).collect()
    }

    /// The names of the cards in hand, in the order gained.
    pub fn hand(&self) -> Vec<&str> {
        let (setup, duel) = self.duel();
        let mut hand: Vec<_> = duel.hand(setup).collect();
        hand.sort_by_key(|(held, _)| held.id);
        hand.into_iter().map(|(_, card)| &*card.name).collect()
    }

    pub fn ended_attempts(&self) -> Vec<&EndedAttempt> {
        let ended = self.events.iter().filter_map(|event| match event {
            Event::Run(RunEvent::AttemptEnded { attempt }) => Some(attempt),
            _ => None,
        });
        ended.collect()
    }

    #[track_caller]
    pub fn act(&mut self, command: Command) -> &mut Self {
        let (state, events) = self.state.apply(&self.content, &command).unwrap();
        self.state = state;
        self.events.extend(events);
        self
    }

    #[track_caller]
    pub fn refusal(&self, command: Command) -> Refusal {
        assert!(!self.view().legal(&self.content).contains(&command));
        self.state.apply(&self.content, &command).unwrap_err()
    }

    pub fn play(&mut self, slug: &str) -> &mut Self {
        let (setup, duel) = self.duel();
        let (held, _) = duel.hand(setup).find(|(_, card)| card.key.card == slug).unwrap();
        self.act(Command::PlayCard { card: held.id })
    }

    /// Brings the duel to an outcome, and leaves it unresolved.
    pub fn reach(&mut self, outcome: Outcome) -> &mut Self {
        while self.attempt().fight.outcome().is_none() {
            match outcome {
                Outcome::Victory => self.play("smite"),
                Outcome::Defeat => self.play("wait"),
                Outcome::Draw => self.play("hide"),
                Outcome::Abandoned => self.act(Command::Retreat {}),
            };
        }
        assert_eq!(self.attempt().fight.outcome(), Some(outcome));
        self
    }

    pub fn settle(&mut self, outcome: Outcome) -> &mut Self {
        self.reach(outcome).act(Command::Resolve {})
    }

    /// Wins and resolves the duel under way, whatever the cards.
    pub fn win(&mut self) -> &mut Self {
        let Fight::Duel { state, .. } = &mut self.state.view.attempt.as_mut().unwrap().fight else {
            panic!("not a duel");
        };
        state.outcome = Some(Outcome::Victory);
        self.act(Command::Resolve {})
    }

    /// Waits until the opponent has drawn blood.
    pub fn take_a_wound(&mut self) -> u32 {
        let before = self.hp_in_fight();
        while self.hp_in_fight() == before {
            self.play("wait");
        }
        self.hp_in_fight()
    }

    #[track_caller]
    pub fn start(&mut self) -> &mut Self {
        self.act(Command::StartEncounter {})
    }

    #[track_caller]
    pub fn travel(&mut self, to: &str) -> &mut Self {
        self.act(travel(to))
    }

    #[track_caller]
    pub fn choose(&mut self, choice: &str) -> &mut Self {
        self.act(choose(choice, None))
    }
}

pub fn travel(to: &str) -> Command {
    Command::Travel { to: to.into() }
}

pub fn choose(choice: &str, card: Option<CardId>) -> Command {
    Command::Choose { choice: choice.into(), card }
}

pub fn allocate(node: &str, effect: Option<&str>) -> Command {
    Command::Allocate { node: node.into(), effect: effect.map(Into::into) }
}

pub fn stow(card: CardId, compartment: &str) -> Command {
    Command::StowCard { card, compartment: compartment.into() }
}
