//! Exported runs, edited at random.

use std::{
    env,
    time::{Duration, Instant},
};

use augury_sim::{
    RULES_VERSION,
    dice::{Dice, Xorshift32},
    protocol::RunReply,
    run::Command,
};
use serde_json::{Value, json};

use crate::support::{Db, Player, Server, packed, unpacked};

struct Forger(Xorshift32);

impl Forger {
    fn below(&mut self, bound: usize) -> usize {
        let Ok(draw) = self.0.draw();
        draw as usize % bound
    }

    /// Changes one value, mostly for another of its kind, so that the file still parses.
    fn edit(&mut self, value: &mut Value) {
        let descend = self.below(12) > 0;
        match value {
            Value::Object(map) if !map.is_empty() => {
                let index = self.below(map.len());
                self.edit(map.values_mut().nth(index).unwrap());
            }
            Value::Array(list) if !list.is_empty() => match self.below(list.len()) {
                index if descend => self.edit(&mut list[index]),
                index if self.below(2) == 0 => list.truncate(index),
                index => list.push(list[index].clone()),
            },
            Value::Number(_) if descend => {
                *value = json!([0, 1, 200, 65_535, u32::MAX][self.below(5)])
            }
            Value::String(text) if descend => *text = ["", "\0", "fight"][self.below(3)].into(),
            Value::Bool(flag) if descend => *flag = !*flag,
            _ => *value = Value::Null,
        }
    }
}

fn saves(player: &Player) -> [Value; 3] {
    ["frost-wolf", "crypt", "campaign"].map(|scenario| {
        let mut run = player.start(scenario);
        for _ in 0..2 {
            run.act(run.get("/legal").read::<Vec<Command>>().remove(0));
        }
        unpacked(&run.get("/export").text)
    })
}

fn from_older_rules(save: &Value) -> Value {
    let mark = |version| format!(r#""rulesVersion":{version}"#);
    serde_json::from_str(&save.to_string().replace(&mark(RULES_VERSION), &mark(RULES_VERSION - 1)))
        .unwrap()
}

/// `AUGURY_FUZZ_SECONDS` makes it go on for longer.
#[test]
fn an_edited_save_is_refused_or_plays_without_troubling_the_server() {
    let db = Db::sqlite();
    let server = Server::start(&db);
    let player = server.player();
    let saves = saves(&player);
    let seconds = env::var("AUGURY_FUZZ_SECONDS").map_or(0, |seconds| seconds.parse().unwrap());
    let until = Instant::now() + Duration::from_secs(seconds);
    let mut forger = Forger(Xorshift32::new(0x9e37_79b9));
    let (mut tried, mut accepted) = (0, 0);
    while tried < 150 || Instant::now() < until {
        tried += 1;
        let mut save = saves[tried % 3].clone();
        if tried % 2 == 0 {
            forger.edit(&mut save);
        } else {
            // No replay vouches for this state, and it is the one that play goes on from.
            save = from_older_rules(&save);
            forger.edit(&mut save["steps"][2]["state"]["view"]["attempt"]["fight"]);
        }
        let reply = player.import(packed(&save));
        assert!(matches!(reply.status, 200 | 400 | 422), "{reply:?} for {save}");
        if reply.status != 200 {
            continue;
        }
        accepted += 1;
        assert_eq!(reply.read::<RunReply>().verified, tried % 2 == 0);
        let (run, legal) = (player.adopt(&reply), player.adopt(&reply).get("/legal"));
        assert!(matches!(legal.status, 200 | 422), "{legal:?} for {save}");
        for command in
            serde_json::from_str::<Vec<Command>>(&legal.text).into_iter().flatten().take(1)
        {
            let reply = run.send(&run.request(command));
            assert!(matches!(reply.status, 200 | 422), "{reply:?} for {save}");
        }
    }
    println!("{accepted} of {tried} edited saves were accepted");
    assert!(0 < accepted && accepted < tried);
    db.verify();
}

#[test]
fn an_unverified_state_that_play_cannot_reach_costs_only_its_own_run() {
    let db = Db::sqlite();
    let server = Server::start(&db);
    let player = server.player();
    let mut save = from_older_rules(&saves(&player)[1]);
    save["steps"][2]["state"]["view"]["attempt"]["fight"]["skirmish"]["state"]["fighters"] =
        json!([]);
    let run = player.adopt(&player.import(packed(&save)));
    run.send(&run.request(Command::AutoTurn {})).error(422, "refused");
    player.start("crypt").act(Command::AutoTurn {});
}
