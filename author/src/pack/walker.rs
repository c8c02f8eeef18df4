//! Checks classes, the passive tree and masteries.

use augury_sim::{
    campaign::Stat,
    content::{Class, Content, Modifier, Op},
};

use super::{Check, layout, source::Read};
use crate::{Diagnostics, Document, KeyPath, encounter::DuelistFile, limits};

/// A walker's stat block, with two keys of its own beside the stats.
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct ClassFile {
    #[cfg_attr(feature = "schema", schemars(flatten))]
    pub walker: DuelistFile,
    #[cfg_attr(feature = "schema", schemars(default))]
    text: String,
    #[cfg_attr(feature = "schema", schemars(default))]
    deck: Vec<String>,
}

impl Read for ClassFile {
    fn read(document: &Document, at: &KeyPath, faults: &mut Diagnostics) -> Option<Self> {
        let text = document.optional(&at.key("text"), faults).unwrap_or_default();
        let deck = document.optional(&at.key("deck"), faults).unwrap_or_default();
        let walker = document.read_at(at, &["text", "deck"]).map_err(|more| faults.append(more));
        Some(Self { walker: walker.ok()?, text, deck })
    }
}

pub(super) fn compile(check: &mut Check, content: &mut Content) {
    let source = check.source;
    content.classes = check.compile(&source.classes, |check, file, at| {
        let walker = check.duelist(&file.walker, at);
        let mut class = Class { walker, text: file.text.clone(), deck: file.deck.clone() };
        check.text(&at.key("text"), &mut class.text);
        check.items(&at.key("deck"), &mut class.deck, |check, card, at| check.card(at, card));
        Some(class)
    });
    content.default_class = check.one(source.default_class.as_ref(), |check, class, at| {
        check.refers(at, "class", class, &source.classes);
    });
    match source.classes.len() {
        0 => check.lacks("at least one of `classes`"),
        1 => content.default_class = source.classes.keys().next().cloned(),
        _ if source.default_class.is_none() => check.lacks("a `defaultClass`"),
        _ => {}
    }

    content.masteries = check.each(&source.masteries, |check, mastery, at| {
        check.name(at, &mut mastery.name);
        if mastery.effects.is_empty() {
            check.faults.error(&at.key("effects"), "needs at least one");
        }
        for (id, effect) in &mut mastery.effects {
            let at = at.key("effects").key(id);
            check.faults.slug(&at, id);
            check.name(&at, &mut effect.name);
            check.items(&at.key("modifiers"), &mut effect.modifiers, Check::modifier);
        }
    });
    content.tree = check.each(&source.tree, |check, node, at| {
        check.name(at, &mut node.name);
        check.text(&at.key("text"), &mut node.text);
        check.position(at, node.at);
        check.items(&at.key("modifiers"), &mut node.modifiers, Check::modifier);
        check.items(&at.key("requires"), &mut node.requires, |check, required, at| {
            check.refers(at, "tree node", required, &source.tree);
        });
        if let Some(mastery) = &node.mastery {
            check.refers(&at.key("mastery"), "mastery", mastery, &source.masteries);
        }
    });
    arrange_tree(check, content);
}

fn arrange_tree(check: &mut Check, content: &mut Content) {
    // A node that is unknown or unreadable has been reported, so what hangs from it is spared.
    let tree = &content.tree;
    let roots = tree.iter().filter(|(_, node)| {
        node.requires.is_empty() || node.requires.iter().any(|id| !tree.contains_key(id))
    });
    let edges = tree.iter().flat_map(|(id, node)| node.requires.iter().map(move |from| (from, id)));
    let depths = layout::depths(roots.map(|(id, _)| id), edges);
    let cause = "no root leads to this node: what it requires goes round in a circle";
    check.all_reached(&check.source.tree, &depths, cause);
    layout::place(&depths, content.tree.iter_mut().map(|(id, node)| (id, &mut node.at)));
}

impl Check<'_> {
    fn modifier(&mut self, modifier: &mut Modifier, at: &KeyPath) {
        let Modifier { stat, op, value } = modifier;
        match Stat::parse(stat) {
            Some(Stat::Resist(element)) => {
                let element = self.faults.name(&at.key("stat"), element).to_lowercase();
                *stat = format!("resist.{element}");
                self.resists(at.key("stat"), element);
            }
            Some(_) => {}
            None => {
                let declared = self.source.tree_only_stats.iter().flat_map(|part| &part.value);
                let known = Stat::PLAIN.iter().map(|&(key, _)| key);
                let known = known.chain(declared.flatten().map(String::as_str));
                self.among(&at.key("stat"), "stat", stat, known);
            }
        }
        let most = f64::from(limits::PACK_AMOUNT);
        if *op != Op::Mul {
            self.faults.bounded(&at.key("value"), *value, -most..=most);
            return;
        }
        self.growth *=
            self.faults.bounded(&at.key("value"), *value, 0.0..=limits::MULTIPLIER).max(1.0);
        if self.growth > limits::TREE_GROWTH {
            self.faults.error(&at.key("value"), "together, the multipliers could overflow a stat");
            self.growth = 1.0;
        }
    }
}
