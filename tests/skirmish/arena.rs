//! Sets up a fight from a drawing, and plays it with dice that each step must use up exactly.

use augury_sim::{
    combat::CombatantId,
    content::{Encounter, Rules},
    dice::Scripted,
    event::Event,
    run::Command,
    skirmish::{
        ActionId, ActionRequest, Fighter, Log, Objection, SetupError, Situation, Skirmish,
        SkirmishSetup, Square,
    },
};
use serde_json::{Value, json};

/// Capitals are heroes. The two dummies neither move nor act.
const CAST: [(char, &str); 8] = [
    (
        'F',
        "name: Fighter, hp: 28, ac: 18, actions: [{name: Sword, toHit: 5, damage: 1d8+3 slashing}]",
    ),
    (
        'R',
        "name: Rogue, hp: 21, ac: 14, actions: [{name: Dagger, toHit: 5, damage: 1d4+3}], poisonStrike: {range: 3, turns: 3, damage: 2}",
    ),
    (
        'W',
        "name: Wizard, hp: 17, ac: 12, actions: [{name: Bolt, toHit: 5, damage: 1d10 fire, range: 4}]",
    ),
    ('C', "name: Cleric, hp: 24, ac: 16, actions: [{name: Mace, toHit: 4, damage: 1d6+2}]"),
    ('g', "name: Goblin, hp: 7, ac: 15, actions: [{name: Knife, toHit: 4, damage: 1d6+2}]"),
    ('o', "name: Ogre, hp: 59, ac: 11, actions: [{name: Club, toHit: 6, damage: 2d8+4}]"),
    ('d', "name: Dummy, hp: 50, ac: 10, speed: 0"),
    ('e', "name: Effigy, hp: 50, ac: 10, speed: 0"),
];

pub struct Arena {
    plan: Value,
    entries: Vec<(char, Value)>,
    traps: Vec<Square>,
}

/// Rows are split by spaces or line breaks.
pub fn arena(map: &str) -> Arena {
    let mut arena = mapless(map);
    arena.plan["map"] = map.split_whitespace().collect::<Vec<_>>().join("\n").into();
    arena
}

/// One combatant for each letter.
pub fn mapless(letters: &str) -> Arena {
    let entry = |&(token, stats): &(char, &str)| {
        let count = letters.matches(token).count();
        (count > 0)
            .then(|| (token, json!({"token": token, "count": count, "creature": yaml(stats)})))
    };
    Arena { plan: json!({}), entries: CAST.iter().filter_map(entry).collect(), traps: Vec::new() }
}

fn yaml(fields: &str) -> Value {
    serde_saphyr::from_str(&format!("{{{}}}", fields.replace('\n', " ")))
        .expect("a test's YAML reads")
}

fn set(object: &mut Value, fields: &str) {
    for (key, value) in yaml(fields).as_object().expect("fields") {
        object[key] = value.clone();
    }
}

impl Arena {
    /// Replaces fields of a creature.
    pub fn with(mut self, token: char, fields: &str) -> Self {
        set(&mut self.entry_of(token)["creature"], fields);
        self
    }

    /// Gives a creature this one action.
    pub fn armed(self, token: char, action: &str) -> Self {
        self.with(token, &format!("actions: [{{{action}}}]"))
    }

    pub fn entry(mut self, token: char, fields: &str) -> Self {
        set(self.entry_of(token), fields);
        self
    }

    pub fn plan(mut self, fields: &str) -> Self {
        set(&mut self.plan, fields);
        self
    }

    pub fn trap(mut self, x: u8, y: u8) -> Self {
        self.traps.push(Square::new(x, y));
        self.plan("traps: {count: 1, damage: 1d6}")
    }

    pub fn setup(&self) -> Result<SkirmishSetup, SetupError> {
        let mut plan = self.plan.clone();
        for (side, heroes) in [("heroes", true), ("monsters", false)] {
            let entries = self.entries.iter().filter(|(token, _)| token.is_uppercase() == heroes);
            plan[side] = entries.map(|(_, entry)| entry.clone()).collect();
        }
        SkirmishSetup::new(serde_json::from_value(plan).expect("a test's plan reads"))
    }

    pub fn encounter(&self) -> Encounter {
        let mut encounter = augury_tests::shipped_encounter("four-orcs");
        encounter.rules = Rules::Skirmish(self.setup().expect("a test's plan is sound").into());
        encounter
    }

    /// Begins with everybody acting in order of id, so a hero is first.
    pub fn start(self) -> Bout {
        self.start_then([])
    }

    /// As [`Self::start`], with dice for what comes between initiative and the first order.
    pub fn start_then(self, dice: impl IntoIterator<Item = u32>) -> Bout {
        let count = self.setup().expect("a test's plan is sound").combatants().len();
        self.start_with((1..=19).rev().take(count).chain(dice))
    }

    /// The dice include initiative.
    pub fn start_with(self, dice: impl IntoIterator<Item = u32>) -> Bout {
        let setup = self.setup().expect("a test's plan is sound");
        let mut events = Vec::new();
        let Ok(state) = Skirmish::start(&setup, &mut Scripted::faces(dice), &mut events);
        let mut bout = Bout { setup, state, traps: self.traps, events, log: Log::default() };
        bout.write_log();
        bout
    }

    fn entry_of(&mut self, token: char) -> &mut Value {
        &mut self.entries.iter_mut().find(|entry| entry.0 == token).expect("a drawn token").1
    }
}

/// Each order gives the lines that it added to the log, the monsters' turns included.
pub struct Bout {
    pub setup: SkirmishSetup,
    pub state: Skirmish,
    pub traps: Vec<Square>,
    /// Of the latest order.
    pub events: Vec<Event>,
    pub log: Log,
}

impl Bout {
    /// The first with this token.
    pub fn id(&self, token: char) -> CombatantId {
        self.setup
            .ids()
            .find(|&who| self.setup.entry(who).token == Some(token))
            .expect("a drawn token")
    }

    pub fn now(&self) -> Situation<'_> {
        Situation::new(&self.setup, &self.state)
    }

    pub fn of(&self, token: char) -> &Fighter {
        self.state.fighter(self.id(token))
    }

    pub fn hp(&self, token: char) -> u32 {
        self.of(token).vitals.hp
    }

    pub fn square(&self, token: char) -> (u8, u8) {
        (self.of(token).square.x, self.of(token).square.y)
    }

    pub fn has_turn(&self, token: char) -> bool {
        self.state.turn.who == self.id(token)
    }

    pub fn request(&self, action: u8, target: char) -> ActionRequest {
        ActionRequest::at(ActionId(action), self.id(target))
    }

    pub fn attack_on(&self, target: char) -> Command {
        Command::Attack { target: Some(self.id(target)) }
    }

    /// The map with `*` on each of `squares`, in the form that [`arena`] takes.
    pub fn draw(&self, squares: impl IntoIterator<Item = Square>) -> String {
        let map = self.setup.map().expect("a map").to_string();
        let mut rows: Vec<Vec<char>> = map.lines().map(|row| row.chars().collect()).collect();
        squares.into_iter().for_each(|Square { x, y }| rows[usize::from(y)][usize::from(x)] = '*');
        rows.iter().map(String::from_iter).collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    pub fn order(
        &mut self,
        command: impl Into<Command>,
        dice: impl IntoIterator<Item = u32>,
    ) -> Vec<String> {
        self.events.clear();
        let dice = &mut Scripted::faces(dice);
        let Ok(()) = self
            .state
            .obey(&self.setup, &command.into(), &mut self.traps, dice, &mut self.events)
            .expect("an accepted order");
        self.write_log()
    }

    /// Why an order is refused, having checked that nothing changed and no die was drawn.
    #[track_caller]
    pub fn refuse(&mut self, command: impl Into<Command>) -> Objection {
        let (before, mut events) = (self.state.clone(), Vec::new());
        let result = self.state.obey(
            &self.setup,
            &command.into(),
            &mut self.traps,
            &mut Scripted::default(),
            &mut events,
        );
        assert_eq!((&self.state, events), (&before, Vec::new()));
        result.expect_err("a refused order")
    }

    #[track_caller]
    pub fn attack(&mut self, target: char, dice: impl IntoIterator<Item = u32>) -> Vec<String> {
        self.order(self.attack_on(target), dice)
    }

    #[track_caller]
    pub fn act(
        &mut self,
        action: u8,
        target: char,
        dice: impl IntoIterator<Item = u32>,
    ) -> Vec<String> {
        self.order(self.request(action, target), dice)
    }

    #[track_caller]
    pub fn poison(&mut self, target: char) -> Vec<String> {
        self.order(Command::PoisonStrike { target: self.id(target) }, [])
    }

    #[track_caller]
    pub fn walk(&mut self, x: u8, y: u8, dice: impl IntoIterator<Item = u32>) -> Vec<String> {
        self.order(to(x, y), dice)
    }

    #[track_caller]
    pub fn end(&mut self, dice: impl IntoIterator<Item = u32>) -> Vec<String> {
        self.order(Command::EndTurn {}, dice)
    }

    #[track_caller]
    pub fn auto(&mut self, dice: impl IntoIterator<Item = u32>) -> Vec<String> {
        self.order(Command::AutoTurn {}, dice)
    }

    fn write_log(&mut self) -> Vec<String> {
        let known = self.log.entries().len();
        self.events.iter().for_each(|event| self.log.record(&self.setup, event));
        self.log.entries()[known..].iter().map(|entry| entry.text.clone()).collect()
    }
}

pub fn to(x: u8, y: u8) -> Command {
    Command::Move { to: Square::new(x, y) }
}

pub const SILENCE: [&str; 0] = [];
