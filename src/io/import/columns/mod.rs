//! CSV and plain `x y` text, as people really save and type them.
//!
//! The data lines decide the separator. Above them may stand a title, a count and a header.
//! Whatever could be read in two ways is refused with its line.

mod ambiguity;
mod header;
mod row;

use header::Header;
use row::{NumberedLine, Row, parse_number};

use super::limits::{MAX_POINTS, too_many_points};
use super::lines::{error_on_line, is_comment};
use super::shape::ImportedShape;
use crate::Error;
use crate::algorithms::geometry::{Point, point};
use crate::json::Number;
use crate::words::excerpt;

pub fn read(text: &str) -> Result<Vec<ImportedShape>, Error> {
    let lines = content_lines(text)?;
    if let [only] = &lines[..]
        && let Some(ring) = pairs_on_one_line(only.text)
    {
        return Ok(vec![ImportedShape::new(None, vec![ring])]);
    }
    let separator = ambiguity::choose_separator(&lines)?;
    let rows: Vec<Row> = lines
        .iter()
        .map(|&line| Row::split(line, separator))
        .collect();
    let (above, data) = rows.split_at(first_data_row(&rows, separator)?);

    let header = Header::find(text, &data[0], separator);
    let mut notices = ambiguity::check_above(above, data, header.as_ref().map(Header::line))?;
    let columns = match &header {
        Some(header) => header.xy_columns()?,
        None => ambiguity::guess_xy_columns(data, &mut notices)?,
    };
    ambiguity::check_decimal_marks(data, columns, separator)?;

    let mut points = Vec::with_capacity(data.len());
    for row in data {
        points.push(point(
            coordinate(row, columns.x, "x")?,
            coordinate(row, columns.y, "y")?,
        ));
        if header.is_none() {
            ambiguity::check_same_width(row, &data[0])?;
        }
    }
    let name_column = header.as_ref().and_then(Header::name_column);
    let mut shapes = name_column
        .and_then(|column| named_shapes(data, column, &points))
        .unwrap_or_else(|| vec![ImportedShape::new(None, vec![points])]);
    for shape in &mut shapes {
        shape.notices.clone_from(&notices);
    }
    Ok(shapes)
}

/// The lines that have a letter or a digit, without their comments.
fn content_lines(text: &str) -> Result<Vec<NumberedLine<'_>>, Error> {
    let mut lines = Vec::new();
    for mut line in NumberedLine::all(text) {
        if is_comment(line.text) || !line.text.contains(char::is_alphanumeric) {
            continue;
        }
        if lines.len() == MAX_POINTS {
            return Err(too_many_points());
        }
        for mark in [" #", "\t#", " //"] {
            if let Some((before, _)) = line.text.split_once(mark) {
                line.text = before;
            }
        }
        lines.push(line);
    }
    Ok(lines)
}

/// `0,0 4,0 4,4`, as in an SVG's `points`.
fn pairs_on_one_line(line: &str) -> Option<Vec<Point>> {
    let mut ring = Vec::new();
    for word in line.split([' ', ';']).filter(|word| !word.is_empty()) {
        let (x, y) = word.split_once(',')?;
        ring.push(point(x.parse().ok()?, y.parse().ok()?));
    }
    (ring.len() >= 3).then_some(ring)
}

/// The index of the first row that holds a point.
fn first_data_row(rows: &[Row], separator: char) -> Result<usize, Error> {
    // Split at spaces, a title can hold two numbers too. But it has more words than the later rows
    // do.
    let later_rows = &rows[rows.len() / 2..];
    let max_words = later_rows.iter().map(Row::word_count).max().unwrap_or(0);
    let is_title = |row: &Row| {
        let starts_with_point = row.number(0).is_some() && row.number(1).is_some();
        separator == ' ' && row.word_count() > max_words && !starts_with_point
    };
    rows.iter()
        .position(|row| row.number_count() >= 2 && !is_title(row))
        .ok_or_else(|| {
            Error::new("there is no scene or outline in this: no line has both an x and a y")
        })
}

/// The number in a cell, which an error calls `axis`.
fn coordinate(row: &Row, column: usize, axis: &str) -> Result<f64, Error> {
    let cell = row.cell(column);
    let checked = match parse_number(cell) {
        Some(value) => Number::checked(value).map(|Number(value)| value),
        None if cell.is_empty() => Err(format!("{axis} is missing")),
        None => Err(format!(
            "{axis} should be a number, but is {:?}",
            excerpt(cell)
        )),
    };
    checked.map_err(|cause| error_on_line(row.line, cause))
}

/// A shape for each stretch of rows with one name. `None` if any is too short, as the names are
/// then the points'.
fn named_shapes(rows: &[Row], name_column: usize, points: &[Point]) -> Option<Vec<ImportedShape>> {
    let mut shapes = Vec::new();
    let mut remaining = points;
    for stretch in rows.chunk_by(|a, b| a.cells.get(name_column) == b.cells.get(name_column)) {
        if stretch.len() < 3 {
            return None;
        }
        let ring = remaining.split_off(..stretch.len())?;
        let name = stretch[0].cells.get(name_column).cloned();
        shapes.push(ImportedShape::new(name, vec![ring.to_vec()]));
    }
    Some(shapes)
}
