//! Tables as text, with all their digits.

use crate::figure::Align;
use crate::lab::Table;
use crate::task::Progress;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Csv,
    Markdown,
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe marks it as text.
fn inert(cell: String) -> String {
    let is_number = cell.parse::<f64>().is_ok_and(f64::is_finite);
    if cell.trim_start().starts_with(['=', '+', '-', '@']) && !is_number {
        format!("'{cell}")
    } else {
        cell
    }
}

pub async fn write(table: &Table<'_>, form: Form, progress: &Progress) -> String {
    progress.begin("Writing the table", table.len).await;
    let (mut csv, mut markdown) = (csv::Writer::from_writer(Vec::new()), String::new());
    let titles: Vec<String> = table
        .columns
        .iter()
        .map(|column| column.title.to_owned())
        .collect();
    let cells = |index: usize| {
        let cells = (table.row)(index).cells.into_iter();
        cells
            .map(|cell| {
                if cell.full == "–" {
                    String::new()
                } else {
                    cell.full
                }
            })
            .collect()
    };
    for (line, row) in [titles]
        .into_iter()
        .chain((0..table.len).map(cells))
        .enumerate()
    {
        let row = row.into_iter().map(inert);
        if form == Form::Csv {
            csv.write_record(row)
                .expect("writing to memory cannot fail");
        } else {
            markdown += &format!(
                "| {} |\n",
                row.map(|cell| cell.replace('|', "\\|"))
                    .collect::<Vec<_>>()
                    .join(" | ")
            );
            if line == 0 {
                let rule = table.columns.iter().map(|column| {
                    if column.align == Align::Right {
                        "---:|"
                    } else {
                        "---|"
                    }
                });
                markdown += &format!("|{}\n", rule.collect::<String>());
            }
        }
        progress.tick(line).await;
    }
    match form {
        Form::Csv => String::from_utf8(csv.into_inner().unwrap_or_default()).unwrap_or_default(),
        Form::Markdown => markdown,
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_cell_never_becomes_a_formula_and_a_number_stays_a_number() {
        let cells = ["=1+1", "-inf", "@x", " +a", "-2.5", "-1e-16", "e3"]
            .map(|cell| super::inert(cell.into()));
        assert_eq!(
            cells,
            ["'=1+1", "'-inf", "'@x", "' +a", "-2.5", "-1e-16", "e3"]
        );
    }
}
