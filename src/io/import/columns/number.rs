//! Numbers as spreadsheets write them, with decimal commas and grouped thousands.

use super::row::{Row, XyColumns};
use crate::Error;
use crate::io::import::lines::{error_on_line, is_bracketed_number};
use crate::json::Number;
use crate::words::excerpt;

/// The marks that may part thousands. Only the first two may also mark decimals.
const GROUP_MARKS: [char; 8] = [',', '.', ' ', '\u{a0}', '\u{202f}', '\u{2009}', '\'', '’'];

/// What a cell may be taken for on its own. A lone comma or point marks decimals.
pub fn parse_number(cell: &str) -> Option<f64> {
    if let Ok(number) = cell.parse() {
        return Some(number);
    }
    if is_bracketed_number(cell) {
        // It counts as a number in finding the columns, so that `Notation::read` can refuse it.
        return Some(f64::NAN);
    }
    let cell = cell.replace('−', "-");
    let plain = |text: &str| text.replace(',', ".").parse().ok();
    plain(&cell).or_else(|| plain(&cell.replace(group_mark(&cell)?, "")))
}

/// The mark that parts a number's digits into threes, if one does.
fn group_mark(cell: &str) -> Option<char> {
    let unsigned = cell.trim_start_matches(['-', '+', '−']);
    let mark = unsigned.chars().find(|letter| !letter.is_ascii_digit())?;
    let is_decimal_mark = |letter: char| letter != mark && matches!(letter, ',' | '.');
    let (whole, fraction) = unsigned
        .split_once(is_decimal_mark)
        .unwrap_or((unsigned, ""));
    let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let mut groups = whole.split(mark);
    let first = groups.next()?;
    let is_grouped = GROUP_MARKS.contains(&mark)
        && (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && groups.all(|group| group.len() == 3 && is_digits(group))
        && is_digits(fraction);
    is_grouped.then_some(mark)
}

/// Whether a cell is one such as `1,250`, whose only mark may part decimals or thousands.
fn is_doubtful(cell: &str, mark: char) -> bool {
    cell.matches([',', '.']).count() == 1 && group_mark(cell) == Some(mark)
}

/// What a table's coordinates show about the comma, or about the point.
#[derive(Default)]
struct MarkUse<'a> {
    marks_decimals: bool,
    marks_thousands: bool,
    /// The first cell that could mean either, with its line.
    doubtful: Option<(usize, &'a str)>,
}

impl<'a> MarkUse<'a> {
    fn find(mark: char, data: &'a [Row<'_>], columns: XyColumns) -> Self {
        let mut found = Self::default();
        for row in data {
            for cell in [row.cell(columns.x), row.cell(columns.y)] {
                if !cell.contains(mark) {
                    continue;
                }
                if is_doubtful(cell, mark) {
                    found.doubtful.get_or_insert((row.line, cell));
                } else if group_mark(cell) == Some(mark) {
                    found.marks_thousands = true;
                } else {
                    found.marks_decimals = true;
                }
            }
        }
        found
    }
}

/// How a table's numbers such as `1,250` and `1.250` are meant.
pub struct Notation {
    /// The mark that parts thousands in them, if either does.
    thousands: Option<char>,
}

impl Notation {
    /// The other numbers usually settle it, or else semicolons between the cells do.
    pub fn find(
        data: &[Row<'_>],
        columns: XyColumns,
        separator: char,
        notices: &mut Vec<String>,
    ) -> Result<Self, Error> {
        let comma = MarkUse::find(',', data, columns);
        let point = MarkUse::find('.', data, columns);
        let mut thousands = None;
        for (mark, name, own, other) in [
            (',', "comma", &comma, &point),
            ('.', "point", &point, &comma),
        ] {
            let Some((line, cell)) = own.doubtful else {
                continue;
            };
            if own.marks_thousands && !own.marks_decimals && thousands.is_none() {
                thousands = Some(mark);
                continue;
            }
            let is_usual = mark == '.' || separator == ';';
            let other_may_mark_decimals =
                other.marks_decimals || (other.doubtful.is_some() && !other.marks_thousands);
            let is_decimal = if mark == ',' && own.marks_decimals {
                true
            } else {
                (is_usual || other.marks_thousands) && !other_may_mark_decimals
            };
            if own.marks_thousands || !is_decimal {
                let cause = format!(
                    "the {name} in {cell:?} could mark decimals or thousands; write every number with a decimal point only"
                );
                return Err(error_on_line(line, cause));
            }
            if separator == ';' && !own.marks_decimals && !other.marks_thousands {
                notices.push(format!(
                    "took the {name} in {cell:?}, on line {line}, to mark decimals and not thousands"
                ));
            }
        }
        Ok(Self { thousands })
    }

    /// The number in a cell, which an error calls `axis`.
    pub fn read(&self, row: &Row<'_>, column: usize, axis: &str) -> Result<f64, Error> {
        let cell = row.cell(column);
        let value = match self.thousands {
            Some(mark) if is_doubtful(cell, mark) => parse_number(&cell.replace(mark, "")),
            _ => parse_number(cell),
        };
        let checked = match value {
            Some(_) if is_bracketed_number(cell) => Err(format!(
                "{axis} is {:?}; if the brackets mean a negative number, write it with a minus sign",
                excerpt(cell)
            )),
            Some(value) => Number::checked(value).map(|Number(value)| value),
            None if cell.is_empty() => Err(format!("{axis} is missing")),
            None => Err(format!(
                "{axis} should be a number, but is {:?}",
                excerpt(cell)
            )),
        };
        checked.map_err(|cause| error_on_line(row.line, cause))
    }
}
