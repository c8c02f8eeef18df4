//! Finding the table in a saved spreadsheet: its separator, its header and its rows.

use std::collections::BTreeMap;

use crate::{
    Diagnostic, Diagnostics, KeyPath, Position, Severity,
    diagnostic::{excerpt, letters},
    spelling::is_slip_for,
};

const REQUIRED: [&str; 8] =
    ["skill", "component", "rank", "kind", "base", "skillLvArg", "period", "effectTime"];
const OPTIONAL: [&str; 14] = [
    "name",
    "type",
    "element",
    "spellTime",
    "effectTimeSkillArg",
    "levelDiffArg",
    "hpPercent",
    "fixedPower",
    "showPowerLv",
    "noKill",
    "maxSkillLv",
    "buffMaxLv",
    "flatDamage",
    "flatTurns",
];
/// Headings that people write in place of ours, as [`letters`] gives them.
const SYNONYMS: [(&str, &str); 3] =
    [("skillid", "skill"), ("componentid", "component"), ("magiclv", "rank")];
/// How far down a header may be, below titles and notes.
const HEADER_ROWS: usize = 50;

pub(super) struct Sheet {
    file: String,
    /// A comma between cells rules out a comma before decimals.
    pub comma_separated: bool,
    columns: BTreeMap<&'static str, usize>,
    width: usize,
    pub rows: Vec<Row>,
}

pub(super) struct Row {
    /// As the spreadsheet numbers it. A cell of several lines makes `line` run ahead.
    pub number: usize,
    line: usize,
    cells: Vec<String>,
}

impl Sheet {
    pub fn read(file: &str, text: &str, faults: &mut Diagnostics) -> Result<Self, Diagnostics> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let known_headings = |row: &Row| row.cells.iter().filter_map(|cell| column(cell)).count();
        let headers = b",;\t".iter().flat_map(|&separator| {
            rows(&text, separator).take(HEADER_ROWS).map(move |row| (separator, row))
        });
        let best = headers.min_by_key(|(_, row)| std::cmp::Reverse(known_headings(row)));
        let Some((separator, header)) = best.filter(|(_, row)| known_headings(row) > 1) else {
            let cause =
                format!("found no header row; it needs the columns {}", REQUIRED.join(", "));
            let fault = Diagnostic::new(&KeyPath::root(), cause);
            return Err(Diagnostic { file: file.to_owned(), ..fault }.into());
        };

        let is_data = |row: &Row| row.number > header.number && row.cells != header.cells;
        let mut sheet = Self {
            file: file.to_owned(),
            comma_separated: separator == b',',
            columns: BTreeMap::new(),
            width: header.cells.len(),
            rows: rows(&text, separator).filter(is_data).collect(),
        };
        sheet.name_columns(&header, faults);
        sheet.pass_over_notes(faults);
        if sheet.rows.is_empty() {
            faults.append(sheet.fault(&header, None, "there are no rows below the header"));
        }
        if faults.has_errors() { Err(std::mem::take(faults)) } else { Ok(sheet) }
    }

    /// A cell that is neither blank nor in an absent column.
    pub fn cell<'r>(&self, row: &'r Row, column: &str) -> Option<&'r str> {
        row.cells
            .get(*self.columns.get(column)?)
            .map(String::as_str)
            .filter(|cell| !cell.is_empty())
    }

    /// More cells than headings mean that a separator has split one, and shifted the rest.
    pub fn overflows(&self, row: &Row) -> bool {
        row.cells.iter().skip(self.width).any(|cell| !cell.is_empty())
    }

    pub fn fault(&self, row: &Row, column: Option<&str>, cause: impl Into<String>) -> Diagnostics {
        let at = column.map_or_else(KeyPath::root, |column| KeyPath::root().key(column));
        let index = column.and_then(|column| self.columns.get(column)).copied();
        self.place(row, index.unwrap_or(0), Diagnostic::new(&at, cause)).into()
    }

    fn place(&self, row: &Row, index: usize, fault: Diagnostic) -> Diagnostic {
        let position = Some(Position { line: row.line, column: index + 1 });
        Diagnostic { file: self.file.clone(), position, ..fault }
    }

    /// A row with neither a component nor a kind holds units, totals or a remark.
    fn pass_over_notes(&mut self, faults: &mut Diagnostics) {
        if faults.has_errors() {
            return;
        }
        for row in std::mem::take(&mut self.rows) {
            if self.cell(&row, "component").or(self.cell(&row, "kind")).is_some() {
                self.rows.push(row);
            } else {
                let note = warning("this row has no component and no kind, and is not read".into());
                faults.push(self.place(&row, 0, note));
            }
        }
    }

    fn name_columns(&mut self, header: &Row, faults: &mut Diagnostics) {
        let root = KeyPath::root();
        for (index, heading) in header.cells.iter().enumerate().filter(|(_, cell)| !cell.is_empty())
        {
            let fault = match column(heading) {
                Some(name) if self.columns.insert(name, index).is_none() => continue,
                Some(name) => Diagnostic::new(&root, format!("there are two `{name}` columns")),
                None if is_misspelled(heading) => {
                    Diagnostic::unknown(&root, "column", heading, names())
                }
                None => warning(format!("the column `{}` is not read", excerpt(heading))),
            };
            faults.push(self.place(header, index, fault));
        }
        for name in REQUIRED.iter().filter(|name| !self.columns.contains_key(**name)) {
            faults.append(self.fault(header, None, format!("the column `{name}` is missing")));
        }
    }
}

fn warning(cause: String) -> Diagnostic {
    Diagnostic { severity: Severity::Warning, ..Diagnostic::new(&KeyPath::root(), cause) }
}

fn names<'a>() -> impl Iterator<Item = &'a str> {
    REQUIRED.into_iter().chain(OPTIONAL)
}

/// The column that a heading means, whatever its case, its spacing, or a unit in brackets.
fn column(heading: &str) -> Option<&'static str> {
    let heading = letters(heading.split(['(', '[']).next()?);
    let synonym = SYNONYMS.iter().find(|(word, _)| *word == heading).map(|(_, name)| *name);
    synonym.or_else(|| names().find(|name| letters(name) == heading))
}

/// Passing over `noKil` as if it were a column of notes would change the effects in silence.
fn is_misspelled(heading: &str) -> bool {
    names().any(|name| is_slip_for(heading, name))
}

/// The rows that hold anything, with their cells trimmed.
fn rows(text: &str, separator: u8) -> impl Iterator<Item = Row> {
    let mut builder = csv::ReaderBuilder::new();
    let reader =
        builder.delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let mut number = 0;
    // Reading valid UTF-8 from memory, with any number of cells allowed, cannot fail.
    reader.into_records().flatten().filter_map(move |record| {
        let start = record.position()?;
        // The reader passes over empty lines, which a spreadsheet counts as rows.
        let empty =
            text.bytes().skip(start.byte() as usize).take_while(|byte| *byte == b'\n').count();
        number += empty + 1;
        let cells: Vec<_> = record.iter().map(|cell| super::cell::tidy(cell).to_owned()).collect();
        let line = start.line() as usize + empty;
        cells.iter().any(|cell| !cell.is_empty()).then_some(Row { number, line, cells })
    })
}
