//! Whom a saving throw reaches: one creature, several, or an area.

use augury_sim::skirmish::{Action, Area, Condition, Set, Shape};

use super::Coverage;
use crate::monsters::text::{count, find_number, pattern, squares};

/// Sets the range and the area that `text` describes. Gives none if it needs a kind of target
/// that the rules cannot ask for.
pub(super) fn aim(text: &str, reach: u16, action: &mut Action) -> Option<Coverage> {
    action.against = needed_conditions(text)?;
    let within = find_number(pattern!(r"within (\d+) feet"), text).map(squares);
    let point =
        find_number(pattern!(r"(?:point|spot) [\w' ]*?within (\d+) feet"), text).map(squares);
    let Some((shape, feet)) = area(text, point.is_some()) else {
        let several = pattern!(r"(?:up to (\w+)|(\w+) (?:bolts|different))").captures(text);
        action.targets = several.and_then(|found| count(found.get(1).or(found.get(2))?.as_str()));
        action.range = within.unwrap_or(1);
        if text.contains("creatures grappled by") {
            action.targets = Some(u8::MAX);
        }
        if !action.against.is_empty() && within.is_none() {
            // What it holds, it can reach.
            action.range = reach;
        }
        let is_clear =
            within.is_some() || pattern!(r"touches|one creature in|grappled by").is_match(text);
        return Some(Coverage::whole_if(is_clear && !text.contains("bolts")));
    };
    let size = squares(feet).try_into().unwrap_or(u8::MAX);
    let selective = pattern!(r"choice|enemy|enemies|hostile|one or more").is_match(text);
    let width = find_number(pattern!(r"(\d+)(?:-foot-| feet )wide"), text).unwrap_or(5);
    action.area = Some(Area { shape, size, selective, wide: width > 5 });
    action.range = point.unwrap_or(0);
    action.targets = Some(usual_catch(shape, size));
    Some(Coverage::whole_if(width <= 10))
}

/// The conditions of which a target must have one. None if it must be in some other state, or the
/// fight in some other place.
pub(super) fn needed_conditions(text: &str) -> Option<Set<Condition>> {
    let beside_the_point = pattern!(
        r"not grappled|no creature grappled|(?:isn't|is) incapacitated|if the target can see"
    );
    let text = beside_the_point.replace_all(text, "");
    let other = pattern!(
        r"grappling|underwater|\bif\b|\bwhile\b|0 hit points|small or smaller|tiny|sleeping|\bdead\b"
    );
    let conditions = pattern!("{CONDITION}").find_iter(&text);
    (!other.is_match(&text))
        .then(|| conditions.filter_map(|name| Condition::from_name(name.as_str())).collect())
}

fn area(text: &str, at_a_point: bool) -> Option<(Shape, i32)> {
    let around_a_point =
        pattern!(r"(?:each|every|any) [\w -]+ within (\d+) feet of (?:that point|the)");
    let around_itself = pattern!(r"(?:each|every|any|all|one or more) [\w' -]+? within (\d+) feet");
    let shapes = [
        (Shape::Cone, pattern!(r"(\d+)-foot[ -]cone")),
        (
            Shape::Line,
            pattern!(
                r"(\d+)-foot(?:-long)?,?(?: \d+-foot-wide)? line|line (?:of \w+ )?(?:that is )?(\d+) feet long"
            ),
        ),
        (Shape::Cube, pattern!(r"(\d+)-foot[ -]cube")),
        (Shape::Sphere, pattern!(r"(\d+)-foot[ -](?:radius|emanation|sphere)")),
        (Shape::Sphere, if at_a_point { around_a_point } else { around_itself }),
    ];
    shapes.into_iter().find_map(|(shape, pattern)| Some((shape, find_number(pattern, text)?)))
}

/// How many creatures an area catches in a fight with no map.
fn usual_catch(shape: Shape, size: u8) -> u8 {
    let squares_for_each = match shape {
        Shape::Sphere | Shape::Cube => 1,
        Shape::Cone => 2,
        Shape::Line => 6,
    };
    size.div_ceil(squares_for_each).max(2)
}
