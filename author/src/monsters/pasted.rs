//! Stat blocks copied as text from a book, a PDF or a web page, in the 2014 or the 2024 layout.

use super::{
    Failure,
    block::{Passage, Section, StatBlock},
    text::{find_number, number, one_line, pattern, plain, title_case},
};

/// Labels that begin the fields of a stat block's head.
const LABELS: &str = r"\b(armou?r class|ac|hit points|hp|speed|initiative|str(?: dex| ?\d+)|saving throws|saves|skills|(?:damage )?vulnerabilities|(?:damage )?resistances?|(?:damage |condition )?immunities|gear|senses|languages|challenge(?: rating)?|cr|proficiency bonus)\b:?";

/// A few capitalised words, perhaps a remark in brackets, and a full stop.
const TITLE: &str = r"((?:Variant: )?[A-Z][\w'/-]*(?:,? (?:[A-Z][\w'/-]*|of|the|and|or|with|in|from|to|a|on|for)){0,5}!?(?: ?\([^)]*\))*)[.!]";

pub(super) fn read(text: &str) -> Vec<Result<StatBlock, Failure>> {
    let lines = lines(text);
    let mut starts: Vec<_> = (0..lines.len()).filter_map(|at| start(&lines, at)).collect();
    starts.dedup();
    let ends = starts.iter().copied().skip(1).chain([lines.len()]);
    starts.iter().zip(ends).map(|(&start, end)| block(&lines[start..end.max(start + 1)])).collect()
}

/// Lines with something on them, with words and brackets that a line break split made whole.
fn lines(text: &str) -> Vec<String> {
    let text = plain(text);
    let text = pattern!(r"(\d|foot|feet)- *\n *").replace_all(&text, "$1-");
    let text = pattern!(r"([a-z])- *\n *([a-z])").replace_all(&text, "$1$2");
    let text = pattern!(r"\([^()]{0,80}\)")
        .replace_all(&text, |brackets: &regex_lite::Captures| brackets[0].replace('\n', " "));
    let text = pattern!(r"([a-z]) *\n *\(").replace_all(&text, "$1 (");
    let lines = text.lines().map(one_line);
    lines.filter(|line| line.contains(char::is_alphanumeric)).collect()
}

fn is_size(line: &str) -> bool {
    pattern!(
        r"(?i)^(?:tiny|small|medium|large|huge|gargantuan)(?: or \w+)? (?:aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|monstrosity|ooze|plant|swarm|undead)[^.:]*$"
    )
    .is_match(line)
}

/// The line with the name, if line `at` shows that a stat block begins just above it.
fn start(lines: &[String], at: usize) -> Option<usize> {
    let is_armour = |line: &str| {
        pattern!(r"(?i)^\W*(?:armou?r class|ac):? \d+(?:$| \(| [a-z]+ [+\d-]| hit)").is_match(line)
    };
    // A name such as "Giant Ape" or "Small Elemental" may itself look like a size.
    let is_marker =
        |at: usize| is_size(&lines[at]) && !lines.get(at + 1).is_some_and(|next| is_size(next));
    let follows_size = (at.saturating_sub(3)..at).any(is_marker);
    let is_first_figure = is_armour(&lines[at]) && !follows_size;
    if !is_marker(at) && !is_first_figure {
        return None;
    }
    let above = at.checked_sub(1)?;
    // A size line with a type of the author's own invention.
    let skips = is_first_figure
        && above > 0
        && pattern!(r"(?i)^(?:tiny|small|medium|large|huge|gargantuan) .*,")
            .is_match(&lines[above]);
    Some(above - usize::from(skips))
}

fn block(lines: &[String]) -> Result<StatBlock, Failure> {
    let shouts = !lines[0].contains(char::is_lowercase);
    let name = if shouts { title_case(&lines[0]) } else { lines[0].clone() };
    let body = lines[1..].iter().position(|line| section(line).is_some() || opens_body(line));
    let (head, body) = lines[1..].split_at(body.unwrap_or(lines.len() - 1));
    let mut block = read_head(&name, &head.join(" ").to_lowercase())?;
    read_body(body, &mut block);
    Ok(block)
}

fn opens_body(line: &str) -> bool {
    title(line).is_some()
        && pattern!(LABELS).find(&line.to_lowercase()).is_none_or(|label| label.start() > 0)
}

fn read_head(name: &str, head: &str) -> Result<StatBlock, Failure> {
    let labels: Vec<_> = pattern!(LABELS).find_iter(head).collect();
    let ends = labels.iter().skip(1).map(|label| label.start()).chain([head.len()]);
    let fields: Vec<_> =
        labels.iter().zip(ends).map(|(l, end)| (l.as_str(), &head[l.end()..end])).collect();
    let field = |words: &[&str]| {
        let named =
            fields.iter().filter(|(label, _)| words.iter().any(|word| label.contains(word)));
        named.map(|(_, value)| value.trim()).collect::<Vec<_>>().join("; ")
    };
    let figure = |words: &[&str]| find_number(pattern!(r"^([+-]? ?\d[\d,]*)"), &field(words));
    let needed =
        |words, what| figure(words).ok_or_else(|| Failure::new(name, format!("no {what} found")));

    let (scores, mut saves) = abilities(head);
    let listed = field(&["sav"]);
    let listed = pattern!(r"([a-z]+) ([+-] ?\d+)").captures_iter(&listed);
    saves.extend(listed.map(|save| (save[1].to_owned(), number(&save[2]))));
    let challenge = field(&["challenge", "cr"]);
    Ok(StatBlock {
        name: name.to_owned(),
        size: head[..labels.first().map_or(0, |label| label.start())].to_owned(),
        ac: needed(&["armo", "ac"], "armour class")?,
        hp: needed(&["hit points", "hp"], "hit points")?,
        speed: field(&["speed"]),
        scores,
        saves,
        initiative: figure(&["initiative"]),
        vulnerabilities: field(&["vulner"]),
        resistances: field(&["resist"]),
        immunities: field(&["immun"]),
        xp: find_number(pattern!(r"(\d[\d,]*) ?xp|xp (\d+(?:,\d+)*)"), &challenge)
            .map(i32::unsigned_abs),
        challenge: challenge.split(' ').next().unwrap_or_default().to_owned(),
        ..StatBlock::default()
    })
}

/// The six scores, and the saving throws if they stand in the same table, as they do in 2024.
fn abilities(head: &str) -> (Option<[i32; 6]>, Vec<(String, i32)>) {
    let table = pattern!(r"\b(str|dex|con|int|wis|cha) ?(\d+) ?[+-]? ?\d+ ?([+-] ?\d+| \d+)");
    let rows: Vec<_> = table.captures_iter(head).collect();
    if let Ok(scores) = rows.iter().map(|row| number(&row[2])).collect::<Vec<_>>().try_into() {
        return (
            Some(scores),
            rows.iter().map(|row| (row[1].to_owned(), number(&row[3]))).collect(),
        );
    }
    let after = pattern!(r"\bstr\b").find(head).map_or("", |label| &head[label.end()..]);
    let scores = pattern!(r"(\d+)(?: ?\( ?[+-]? ?\d+ ?\))?").captures_iter(after).take(6);
    (scores.map(|score| number(&score[1])).collect::<Vec<_>>().try_into().ok(), Vec::new())
}

fn section(line: &str) -> Option<Section> {
    Some(match line.trim_end_matches(':').to_lowercase().as_str() {
        "traits" | "special traits" => Section::Traits,
        "actions" => Section::Actions,
        "bonus actions" => Section::BonusActions,
        "reactions" => Section::Reactions,
        "legendary actions" => Section::LegendaryActions,
        "lair actions" => Section::LairActions,
        "mythic actions" | "villain actions" | "regional effects" => Section::Other,
        _ => return None,
    })
}

/// A title at the start of a line, and the rest of the line.
fn title(line: &str) -> Option<(&str, &str)> {
    let found = pattern!(&format!(r"^(?:[-•] ?)?{TITLE}(?: |$)")).captures(line)?;
    Some((found.get(1)?.as_str(), &line[found.get(0)?.end()..]))
}

fn read_body(lines: &[String], block: &mut StatBlock) {
    let mut current = Section::Traits;
    let mut open: Option<Passage> = None;
    // A title can also follow a full stop in mid-line, when the paste lost its line breaks.
    let inline = pattern!(&format!(r"([a-z)]\.) ({TITLE} [A-Z])"));
    let text = inline.replace_all(&lines.join("\n"), "$1\n$2").into_owned();
    for line in text.lines() {
        if let Some(next) = section(line) {
            block.passages.extend(open.take());
            current = next;
        } else if let Some((title, text)) =
            title(line).filter(|_| open.as_ref().is_none_or(is_complete))
        {
            let next = Passage { section: current, title: title.to_owned(), text: text.to_owned() };
            block.passages.extend(open.replace(next));
        } else if let Some(passage) = &mut open {
            passage.text.extend(["\n", line]);
        } else if current == Section::LegendaryActions {
            let uses = pattern!(r"(?i)uses: (\d+)|take (\d+)");
            block.legendary_actions = block.legendary_actions.or(find_number(uses, line));
        } else {
            // Prose with no title must still be owned up to.
            let title =
                if current == Section::LairActions { "Lair Actions" } else { "Untitled text" };
            open =
                Some(Passage { section: current, title: title.to_owned(), text: line.to_owned() });
        }
    }
    block.passages.extend(open);
}

/// Whether a passage could end here. If not, a line that looks like a title is a broken sentence.
fn is_complete(passage: &Passage) -> bool {
    let text = passage.text.trim_end();
    let last_sentence = text.rsplit(". ").next().unwrap_or(text);
    text.ends_with(['.', ':', '!']) && !text.ends_with("Hit:")
        || text.ends_with("damage")
        || pattern!(r"(?i)at will|/day|slots?\)").is_match(last_sentence)
}
