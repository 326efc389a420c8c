//! Tables as text, with all their digits.

use crate::figure::Align;
use crate::lab::{Cell, Table};
use crate::task::Progress;

const IN_MEMORY: &str = "writing to memory cannot fail";

/// A way to write a table as text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableFormat {
    Csv,
    Markdown,
}

/// Writes a line of titles, and then a line for each row.
pub async fn write(table: &Table<'_>, format: TableFormat, progress: &Progress) -> String {
    progress.begin("Writing the table", table.len).await;
    match format {
        TableFormat::Csv => write_csv(table, progress).await,
        TableFormat::Markdown => write_markdown(table, progress).await,
    }
}

async fn write_csv(table: &Table<'_>, progress: &Progress) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(titles(table)).expect(IN_MEMORY);
    for index in 0..table.len {
        writer.write_record(cells(table, index)).expect(IN_MEMORY);
        progress.tick(index).await;
    }
    let bytes = writer.into_inner().expect(IN_MEMORY);
    String::from_utf8(bytes).expect("every cell was a string")
}

async fn write_markdown(table: &Table<'_>, progress: &Progress) -> String {
    let mut text = markdown_line(titles(table));
    for column in table.columns {
        text += match column.align {
            Align::Right => "|---:",
            Align::Left | Align::Center => "|---",
        };
    }
    text += "|\n";
    for index in 0..table.len {
        text += &markdown_line(cells(table, index));
        progress.tick(index).await;
    }
    text
}

fn markdown_line(cells: impl Iterator<Item = String>) -> String {
    let cells: Vec<String> = cells.map(|cell| cell.replace('|', "\\|")).collect();
    format!("| {} |\n", cells.join(" | "))
}

fn titles(table: &Table<'_>) -> impl Iterator<Item = String> {
    table
        .columns
        .iter()
        .map(|column| escape_formula(column.title.to_owned()))
}

fn cells(table: &Table<'_>, row: usize) -> impl Iterator<Item = String> {
    (table.row)(row).cells.into_iter().map(cell_text)
}

/// A cell in full. One that has only a dash, for no value, is left empty.
fn cell_text(cell: Cell) -> String {
    if cell.full == "–" {
        String::new()
    } else {
        escape_formula(cell.full)
    }
}

/// Puts an apostrophe before text that a spreadsheet would otherwise run as a formula.
fn escape_formula(text: String) -> String {
    let is_number = text.parse::<f64>().is_ok_and(f64::is_finite);
    if text.trim_start().starts_with(['=', '+', '-', '@']) && !is_number {
        format!("'{text}")
    } else {
        text
    }
}

/// Rows of users' text as a CSV file. Its byte-order mark makes Excel read names as UTF-8.
pub fn spreadsheet(rows: impl IntoIterator<Item = Vec<String>>) -> Vec<u8> {
    let mut writer = csv::Writer::from_writer("\u{feff}".as_bytes().to_vec());
    for row in rows {
        writer
            .write_record(row.into_iter().map(escape_formula))
            .expect(IN_MEMORY);
    }
    writer.into_inner().expect(IN_MEMORY)
}

#[cfg(test)]
mod tests {
    use super::escape_formula;

    #[test]
    fn a_cell_never_becomes_a_formula() {
        for text in ["=1+1", "-inf", "@x", " +a"] {
            assert_eq!(escape_formula(text.into()), format!("'{text}"));
        }
    }

    #[test]
    fn a_number_or_a_name_is_left_alone() {
        for text in ["-2.5", "-1e-16", "e3"] {
            assert_eq!(escape_formula(text.into()), text);
        }
    }
}
