//! Colours a line of YAML by its look alone, so that broken text is coloured too.

/// Pieces that join up to `line`, each with its class.
pub(super) fn pieces(line: &str) -> Vec<(&'static str, &str)> {
    let (code, comment) = line.split_at(comment_start(line).unwrap_or(line.len()));
    let mut pieces = Vec::new();
    for part in code.split_inclusive([':', ',', '{', '}', '[', ']']) {
        let (word, mark) =
            part.split_at(part.trim_end_matches([':', ',', '{', '}', '[', ']']).len());
        let (lead, word) = word.split_at(word.len() - word.trim_start_matches([' ', '-']).len());
        let class = match mark {
            ":" => "yaml-key",
            _ if word.starts_with(|c: char| c.is_ascii_digit()) => "yaml-number",
            _ => "",
        };
        pieces.extend([("yaml-mark", lead), (class, word), ("yaml-mark", mark)]);
    }
    pieces.push(("yaml-comment", comment));
    pieces.retain(|(_, text)| !text.is_empty());
    pieces
}

/// A space must follow, which tells a comment from a map's row of walls.
fn comment_start(line: &str) -> Option<usize> {
    if line.starts_with("# ") { Some(0) } else { line.find(" # ") }
}
