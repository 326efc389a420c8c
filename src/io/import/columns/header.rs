//! The row that names the columns.

use super::row::{NumberedLine, Row, XyColumns};
use crate::Error;
use crate::io::import::lines::error_on_line;

const X_NAMES: &[&str] = &["x", "lon", "lng", "long", "longitude", "easting"];
const Y_NAMES: &[&str] = &["y", "lat", "latitude", "northing"];
/// What may be joined to such a name, as in `posX` or `ycoord`.
const AFFIXES: [&str; 3] = ["pos", "coord", "p"];
/// The titles of a column that tells several shapes apart.
const SHAPE_NAMES: [&str; 5] = ["name", "shape", "polygon", "shape_id", "polygon_id"];

/// A row above the data that has titles for both x and y.
pub struct Header {
    row: Row,
    /// The columns that could be x, and those that could be y.
    x_columns: Vec<usize>,
    y_columns: Vec<usize>,
}

impl Header {
    /// The last header above the first row of data. It may be in a comment, as `NumPy` writes it.
    pub fn find(text: &str, first_data: &Row, separator: char) -> Option<Self> {
        let fits_data = |header: &Self| {
            let titles = header.row.cells.len();
            let cells = first_data.cells.len();
            // Split at spaces, any sentence with an x and a y in it would do, so the count must be
            // exact.
            if separator == ' ' {
                titles == cells
            } else {
                2 * titles >= cells
            }
        };
        NumberedLine::all(text)
            .take(first_data.line - 1)
            .filter_map(|line| Self::read(line, separator))
            .filter(fits_data)
            .last()
    }

    fn read(line: NumberedLine<'_>, separator: char) -> Option<Self> {
        let text = &without_units(line.text.trim_start_matches(['#', '/', '%']));
        let row = Row::split(NumberedLine { text, ..line }, separator);
        let x_columns = columns_named(&row, X_NAMES);
        let y_columns = columns_named(&row, Y_NAMES);
        if x_columns.is_empty() || y_columns.is_empty() || x_columns == y_columns {
            return None;
        }
        Some(Self {
            row,
            x_columns,
            y_columns,
        })
    }

    pub fn line(&self) -> usize {
        self.row.line
    }

    pub fn xy_columns(&self) -> Result<XyColumns, Error> {
        match (&self.x_columns[..], &self.y_columns[..]) {
            (&[x], &[y]) => Ok(XyColumns { x, y }),
            _ => Err(error_on_line(
                self.line(),
                "more than one column could be x or y; name just two of them x and y",
            )),
        }
    }

    /// The column that says which shape a row belongs to.
    pub fn name_column(&self) -> Option<usize> {
        self.row
            .cells
            .iter()
            .position(|title| SHAPE_NAMES.contains(&title.to_lowercase().as_str()))
    }
}

/// Leaves out what is in brackets, as in `x (mm)`.
fn without_units(line: &str) -> String {
    line.split(['(', '['])
        .map(|part| part.rsplit([')', ']']).next().unwrap_or(part))
        .collect()
}

/// The columns whose title is one of `names`. If there are none, those whose title has one in it.
fn columns_named(row: &Row, names: &[&str]) -> Vec<usize> {
    let columns_where = |fits: fn(&str, &[&str]) -> bool| -> Vec<usize> {
        (0..row.cells.len())
            .filter(|&column| fits(row.cell(column), names))
            .collect()
    };
    let exact = columns_where(is_name);
    if exact.is_empty() {
        columns_where(has_name)
    } else {
        exact
    }
}

fn is_name(title: &str, names: &[&str]) -> bool {
    names.contains(&title.to_lowercase().as_str())
}

/// Whether a title has a name as one of its words, or joined to an affix.
fn has_name(title: &str, names: &[&str]) -> bool {
    let lower = title.to_lowercase();
    let unjoined = AFFIXES.into_iter().flat_map(|affix| {
        [
            lower.trim_start_matches(affix),
            lower.trim_end_matches(affix),
        ]
    });
    let words = title.split(|letter: char| !letter.is_alphabetic());
    unjoined.chain(words).any(|word| is_name(word, names))
}
