//! Tables as text, with all their digits.

use crate::explain::Table;

fn rows<'a>(table: &'a Table<'_>) -> impl Iterator<Item = Vec<String>> + 'a {
    let titles = table.columns.iter().map(|column| column.title.to_owned()).collect();
    let cells = |index: usize| {
        (table.row)(index)
            .cells
            .into_iter()
            .map(|cell| if cell.full == "–" { String::new() } else { cell.full })
            .collect()
    };
    [titles].into_iter().chain((0..table.len).map(cells))
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe marks it as text.
fn inert(cell: String) -> String {
    let is_number = cell.parse::<f64>().is_ok_and(f64::is_finite);
    if cell.trim_start().starts_with(['=', '+', '-', '@']) && !is_number { format!("'{cell}") } else { cell }
}

pub fn csv(table: &Table<'_>) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    rows(table).for_each(|row| {
        writer.write_record(row.into_iter().map(inert)).expect("writing to memory cannot fail");
    });
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

pub fn markdown(table: &Table<'_>) -> String {
    let line = |cells: Vec<String>| {
        format!(
            "| {} |\n",
            cells.into_iter().map(|cell| inert(cell).replace('|', "\\|")).collect::<Vec<_>>().join(" | ")
        )
    };
    let rule = table
        .columns
        .iter()
        .map(|column| if column.align == crate::figure::Align::Right { "---:|" } else { "---|" });
    let mut lines: Vec<String> = rows(table).map(line).collect();
    lines.insert(1, format!("|{}\n", rule.collect::<String>()));
    lines.concat()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_cell_never_becomes_a_formula_and_a_number_stays_a_number() {
        let cells =
            ["=1+1", "-inf", "@x", " +a", "-2.5", "-1e-16", "e3"].map(|cell| super::inert(cell.into()));
        assert_eq!(cells, ["'=1+1", "'-inf", "'@x", "' +a", "-2.5", "-1e-16", "e3"]);
    }
}
