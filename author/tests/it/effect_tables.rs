//! Tables of effects, as spreadsheets save them.

use std::collections::BTreeSet;

use augury_author::{Diagnostics, effects::EffectTable, read};

const TABLE: &str = "\
skill,component,rank,type,kind,element,base,skillLvArg,period,effectTime,spellTime,noKill
brand,burn,1,damage,magical,fire,-3,10,1,4,1.5,
brand,burn,2,damage,magical,fire,-4,10,1,4,1.5,TRUE
mend,knit,1,heal,,,5,,,,,
sap,mana,1,drain,magical,dark,-2,10,1,3,1,
boon,glow,1,damage,magical,fire,2,10,1,3,1,
";

fn import(bytes: impl AsRef<[u8]>) -> Result<EffectTable, Diagnostics> {
    EffectTable::import("sheets/effects.csv", bytes.as_ref(), &BTreeSet::new())
        .map(|(table, _)| table)
}

#[test]
fn an_import_records_its_source_and_lists_the_rows_outside_the_model() {
    let table = import(TABLE).unwrap();
    assert_eq!(table.source.file, "effects.csv");
    assert_eq!(
        table.source.sha256.to_string(),
        "093ed07600296017a6d9c047921b5e9cdc18824437bb655be7453a766386b9fd"
    );
    let kept =
        table.effects.iter().map(|row| (row.row, row.rank, row.effect.base, row.effect.no_kill));
    assert_eq!(kept.collect::<Vec<_>>(), [(2, 1, -3, false), (3, 2, -4, true)]);
    let skipped = table.skipped.iter().map(|row| (row.row, &row.reason[..9]));
    assert_eq!(skipped.collect::<Vec<_>>(), [(4, "a heal is"), (5, "a drain i"), (6, "base is 2")]);
    assert_eq!(read::<EffectTable>("effects.yaml", &table.to_yaml().unwrap()).unwrap().0, table);
}

#[test]
fn a_filter_is_applied_and_recorded() {
    let only = |skill: &str| EffectTable::import("t.csv", TABLE.as_bytes(), &[skill.into()].into());
    let (table, _) = only("brand").unwrap();
    assert_eq!((table.effects.len(), table.skipped.len()), (2, 0));
    assert_eq!(table.source.filter.skills, ["brand".into()].into());
    assert!(only("brnd").unwrap_err().to_string().contains("did you mean `brand`?"));
}

#[test]
fn a_table_reads_the_same_however_it_was_saved() {
    let utf16 = format!("\u{feff}{}", TABLE.replace(',', "\t"));
    let saved: [Vec<u8>; 6] = [
        format!("\u{feff}{}", TABLE.replace('\n', "\r\n")).into(),
        TABLE.replace(',', ";").replace("1.5", "1,5").replace("TRUE", "WAHR").into(),
        utf16.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        TABLE.replace('\n', ",,\r").replace(",-3,10,", ",\"−3.00\", 10% ,").into(),
        TABLE
            .replace("skillLvArg", "Skill Lv Arg (%)")
            .replace("magical,fire", "Magical,Fire")
            .into(),
        TABLE.replace(",-4,", ",(4),").trim_end().into(),
    ];
    for bytes in saved {
        assert_eq!(import(bytes).unwrap().effects, import(TABLE).unwrap().effects);
    }
}

#[test]
fn rows_are_numbered_as_the_spreadsheet_shows_them() {
    let table = import(format!(
        "\"Effects,\nthird draft\"\n\n{}",
        TABLE.replace("1.5,\n", "1.5,\n\n,,,\n")
    ))
    .unwrap();
    assert_eq!(table.effects.iter().map(|row| row.row).collect::<Vec<_>>(), [4, 7]);
}

#[test]
fn a_faulty_table_is_refused_with_its_line_and_cause() {
    for (old, new, expected) in [
        ("-4,", "lots,", ":3:7: base: expected a number, not `lots`"),
        ("-4,", ",", ":3:7: base: this cell cannot be blank"),
        ("-4,", "-4.5,", ":3:7: base: expected a whole number"),
        ("-4,", "\"-1,200\",", ":3:7: base: `-1,200` could be thousands or a decimal"),
        ("1.5,TRUE", "1,5,TRUE", ":3:1: this row has more cells than the header"),
        ("burn,2", "burn,1", ":3:1: row 2 has the same skill, component and rank"),
        ("noKill", "noKil", ":1:12: unknown column `noKil`; did you mean `noKill`?"),
        ("period", "every", ":1:1: the column `period` is missing"),
    ] {
        let faults = import(TABLE.replacen(old, new, 1)).unwrap_err().to_string();
        assert!(faults.contains(expected), "{faults}");
    }
}

#[test]
fn a_row_of_totals_and_a_column_of_notes_are_passed_over_with_warnings() {
    let text = format!("{}Total,,6,,,,-2\n", TABLE.replace("noKill\n", "noKill,Remarks\n"));
    let (table, warnings) =
        EffectTable::import("t.csv", text.as_bytes(), &BTreeSet::new()).unwrap();
    assert_eq!(table.effects, import(TABLE).unwrap().effects);
    let lines = warnings.iter().map(|warning| warning.position.unwrap().line);
    assert_eq!(lines.collect::<Vec<_>>(), [1, 7]);
}
