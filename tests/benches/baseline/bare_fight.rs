//! The speed limit for `four-orcs.yaml`: that one fight with no rules engine around it.

use std::hint::black_box;

#[derive(Clone, Copy)]
struct Fighter {
    hp: i32,
    ac: u32,
    to_hit: u32,
    die: u32,
    bonus: u32,
}

struct SplitMix(u64);

impl SplitMix {
    fn die(&mut self, sides: u32) -> u32 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let z = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        1 + (((z >> 32) * u64::from(sides)) >> 32) as u32
    }
}

/// Returns whether the heroes (ids 0 to 3) won, and in which round the fight ended.
fn fight(mut all: [Fighter; 8], dice: &mut SplitMix) -> (bool, u32) {
    let mut order: [u32; 8] = std::array::from_fn(|id| (20 - dice.die(20)) << 3 | id as u32);
    order.sort_unstable();
    let mut standing = [[0, 1, 2, 3], [4, 5, 6, 7]];
    let mut count = [4, 4];
    for round in 1.. {
        for id in order.map(|key| key as usize & 7) {
            let me = all[id];
            if me.hp <= 0 {
                continue;
            }
            let foes = 1 - id / 4;
            let slot = dice.die(count[foes]) as usize - 1;
            let target = &mut all[standing[foes][slot]];
            let d20 = dice.die(20);
            if d20 == 20 || (d20 != 1 && d20 + me.to_hit >= target.ac) {
                let extra = if d20 == 20 { dice.die(me.die) } else { 0 };
                target.hp -= (dice.die(me.die) + extra + me.bonus) as i32;
            }
            if target.hp <= 0 {
                count[foes] -= 1;
                standing[foes][slot] = standing[foes][count[foes] as usize];
                if count[foes] == 0 {
                    return (foes == 1, round);
                }
            }
        }
    }
    unreachable!()
}

/// Returns the heroes' win rate and the mean number of rounds.
#[inline(never)]
pub fn run(trials: u32) -> (f64, f64) {
    let guard = Fighter { hp: 20, ac: 16, to_hit: 5, die: 8, bonus: 3 };
    let orc = Fighter { hp: 15, ac: 13, to_hit: 5, die: 12, bonus: 3 };
    let roster = [guard, guard, guard, guard, orc, orc, orc, orc];
    let mut dice = SplitMix(1);
    let (mut wins, mut rounds) = (0u64, 0u64);
    for _ in 0..trials {
        let (won, lasted) = fight(black_box(roster), &mut dice);
        wins += u64::from(won);
        rounds += u64::from(lasted);
    }
    let n = f64::from(trials);
    (wins as f64 / n, rounds as f64 / n)
}
