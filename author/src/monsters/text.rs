//! Text as PDFs and web pages give it, made plain, and the patterns that read it.

use regex_lite::Regex;

/// A pattern that is compiled once, after its `{NAMES}` are filled in from [`PHRASES`].
macro_rules! pattern {
    ($pattern:expr) => {{
        static PATTERN: std::sync::LazyLock<regex_lite::Regex> =
            std::sync::LazyLock::new(|| $crate::monsters::text::compile($pattern));
        &*PATTERN
    }};
}
pub(super) use pattern;

/// A phrase may use those after it.
const PHRASES: [(&str, &str); 9] = [
    // Whoever an action affects, and the monster itself under any name.
    ("{THEY}", r"(?:(?:the|that|a|an|each) (?:[\w-]+ )?(?:target|creature)|it)"),
    ("{ME}", r"(?:[\w'/-]+ ){0,3}?[\w'/-]+?"),
    ("{DAMAGES}", r"{DAMAGE}(?:,? (?:plus|and) {DAMAGE})*"),
    ("{DAMAGE}", r"<[^>]+>"),
    ("{CONDITIONS}", r"{CONDITION}(?:(?:,|,? and) {CONDITION})*"),
    (
        "{CONDITION}",
        "(?:blinded|charmed|deafened|frightened|grappled|incapacitated|invisible|paralyzed\
         |petrified|poisoned|prone|restrained|stunned|unconscious)",
    ),
    ("{ABILITY}", "(?:strength|dexterity|constitution|intelligence|wisdom|charisma)"),
    (
        "{TYPE}",
        "(?:acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant\
         |slashing|thunder)",
    ),
    ("{DICE}", r"\d*d\d+(?:(?: ?[+-])+ ?\d+(?:d\d+)?)*"),
];

pub(super) fn compile(pattern: &str) -> Regex {
    let filled = PHRASES.iter().fold(pattern.to_owned(), |text, (name, is)| text.replace(name, is));
    Regex::new(&filled).expect("the importer's patterns are valid")
}

/// Ordinary spaces, hyphens and quotes, with no markup. Lines are kept.
pub(super) fn plain(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let text = text.replace("\r\n", "\n").replace("\u{ad}\n", "");
    for letter in text.chars() {
        match letter {
            '\u{ad}' | '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{feff}' | '*' | '_' | '#' => {}
            '\u{2010}'..='\u{2015}' | '\u{2212}' => plain.push('-'),
            '‘' | '’' => plain.push('\''),
            'ﬀ' => plain.push_str("ff"),
            'ﬁ' => plain.push_str("fi"),
            'ﬂ' => plain.push_str("fl"),
            '\n' | '\r' | '\u{2028}' => plain.push('\n'),
            '|' | '<' | '>' => plain.push(' '),
            _ if letter.is_whitespace() || letter.is_control() => plain.push(' '),
            _ => plain.push(letter),
        }
    }
    plain
}

pub(super) fn one_line(text: &str) -> String {
    plain(text).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// One lower-case line in which each amount of damage is a token such as `<2d6+3 fire>`.
pub(super) fn canonical(prose: &str) -> String {
    let prose = pattern!(r" ?\[Area of Effect\]\|\w+\|\w+").replace_all(prose, "");
    let prose = one_line(&prose);
    // The stop in "5 ft. Hit" ends a sentence too; the one in "5 ft. of it" does not.
    let prose = pattern!(r"\bft\.\.?( [A-Z]|$)").replace_all(&prose, "feet.$1");
    let prose = pattern!(r"\bft\b\.?").replace_all(&prose, "feet").to_lowercase();
    let prose = pattern!(r"(\d)[ -]+(?:foot\b|feet( (?:cone|line|cube|radius)))")
        .replace_all(&prose, "$1-foot$2");
    let damage = pattern!(
        r"(?:\d+ ?\( ?({DICE}|\d+) ?\)|\b({DICE}|\d+))(?: ({TYPE})(?: or {TYPE})?)? damage\b"
    );
    damage.replace_all(&prose, "<$1$2 $3>").replace(" .", ".").replace(" ,", ",")
}

/// A captured number. One too long to hold is past every limit, and is refused as such later.
pub(super) fn number(digits: &str) -> i32 {
    digits.replace([' ', ','], "").parse().unwrap_or(i32::MAX)
}

/// The first number that a pattern captures.
pub(super) fn find_number(pattern: &Regex, text: &str) -> Option<i32> {
    pattern.captures(text)?.iter().skip(1).flatten().next().map(|found| number(found.as_str()))
}

/// A count in words or digits.
pub(super) fn count(word: &str) -> Option<u8> {
    const WORDS: [&str; 10] =
        ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    let spelled = (1..).zip(WORDS).find(|&(_, known)| known == word).map(|(count, _)| count);
    spelled.or_else(|| word.parse().ok())
}

/// Feet as squares. Anything within reach is at least one square away.
pub(super) fn squares(feet: i32) -> u16 {
    (feet / 5).clamp(1, u16::MAX.into()) as u16
}

/// "cone of cold" as "Cone of Cold".
pub(super) fn title_case(name: &str) -> String {
    let word = |(place, word): (usize, &str)| {
        let mut letters = word.chars();
        match letters.next() {
            Some(first) if place == 0 || !["of", "and", "from", "with", "the"].contains(&word) => {
                first.to_uppercase().chain(letters).collect()
            }
            _ => word.to_owned(),
        }
    };
    name.to_lowercase().split(' ').enumerate().map(word).collect::<Vec<_>>().join(" ")
}
