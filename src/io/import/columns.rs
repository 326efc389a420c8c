//! CSV and plain `x y` text, as people really save and type them.
//!
//! The data lines decide the separator. Above them may stand a title, a count and a header. Whatever could be
//! read in two ways is refused with its line.

use super::{MAX_POINTS, Shape, at_line, is_comment, too_many_points};
use crate::Error;
use crate::algorithms::geometry::{Point, point};
use crate::json::Number;
use crate::words::excerpt;

const NAMES: [&[&str]; 2] = [
    &["x", "lon", "lng", "long", "longitude", "easting"],
    &["y", "lat", "latitude", "northing"],
];

/// A line's number, and its cells.
type Row = (usize, Vec<String>);

fn number(cell: &str) -> Option<f64> {
    let dotted = || {
        cell.replace('−', "-")
            .replacen(',', ".", usize::from(!cell.contains('.')))
            .parse()
            .ok()
    };
    cell.parse().ok().or_else(dotted)
}

/// A line without the comment at its end.
fn bare(line: &str) -> &str {
    [" #", "\t#", " //"]
        .into_iter()
        .fold(line, |line, mark| line.split(mark).next().unwrap_or(line))
}

fn split(line: &str, separator: char) -> Vec<String> {
    let mut cells: Vec<String> = if separator == ' ' {
        line.split_whitespace()
            .map(|cell| cell.trim_matches('"').to_owned())
            .collect()
    } else if line.contains('"') {
        let mut reader = csv::ReaderBuilder::new()
            .has_headers(false)
            .delimiter(separator as u8)
            .from_reader(line.as_bytes());
        let record = reader
            .records()
            .next()
            .and_then(Result::ok)
            .unwrap_or_default();
        record
            .iter()
            .map(|cell| cell.trim().trim_matches('"').trim().to_owned())
            .collect()
    } else {
        line.split(separator)
            .map(|cell| cell.trim().to_owned())
            .collect()
    };
    while cells.last().is_some_and(String::is_empty) {
        cells.pop();
    }
    cells
}

fn count_numbers(cells: &[String]) -> usize {
    cells.iter().filter(|cell| number(cell).is_some()).count()
}

/// The separator that makes the most of the last lines into rows of numbers.
fn separator(lines: &[(usize, &str)]) -> Result<char, Error> {
    let sample = &lines[lines.len().saturating_sub(200)..];
    let rows = |separator: char| {
        sample
            .iter()
            .filter(|(_, line)| count_numbers(&split(line, separator)) >= 2)
            .count()
    };
    let best = [' ', ',', '|', '\t', ';']
        .into_iter()
        .max_by_key(|&separator| rows(separator))
        .unwrap_or(',');
    let paired = |line: &str| {
        split(line, ' ')
            .iter()
            .all(|cell| cell.trim_matches(',').contains(','))
    };
    let mut data = sample
        .iter()
        .filter(|(_, line)| count_numbers(&split(line, ' ')) >= 2)
        .peekable();
    match data.peek().copied() {
        Some(&(line, text)) if matches!(best, ' ' | ',') && data.all(|(_, line)| paired(line)) => {
            Err(at_line(
                line,
                format!(
                    "{:?} could be points written x,y or numbers with decimal commas; put one point on a line, with a semicolon between x and y",
                    excerpt(text)
                ),
            ))
        }
        _ => Ok(best),
    }
}

pub fn read(text: &str) -> Result<Vec<Shape>, Error> {
    let numbered = || text.lines().zip(1..).map(|(line, number)| (number, line));
    let has_content =
        |line: &str| !is_comment(line) && line.contains(|c: char| c.is_alphanumeric());
    let lines: Vec<(usize, &str)> = numbered()
        .filter(|(_, line)| has_content(line))
        .map(|(n, line)| (n, bare(line)))
        .take(MAX_POINTS + 1)
        .collect();
    if lines.len() > MAX_POINTS {
        return Err(too_many_points());
    }
    if let [(_, line)] = lines[..]
        && let Some(ring) = pairs_on_one_line(line)
    {
        return Ok(vec![Shape::of(vec![ring])]);
    }
    let separator = separator(&lines)?;
    let rows: Vec<Row> = lines
        .iter()
        .map(|&(number, line)| (number, split(line, separator)))
        .collect();
    // A title can hold two numbers too, but then it also holds more words than the rows below it.
    let words = |cells: &[String]| {
        cells.iter().filter(|cell| !cell.is_empty()).count() - count_numbers(cells)
    };
    let most_words = rows
        .iter()
        .skip(rows.len() / 2)
        .map(|(_, cells)| words(cells))
        .max()
        .unwrap_or(0);
    let is_data = |(_, cells): &Row| {
        count_numbers(cells) >= 2
            && (separator != ' '
                || words(cells) <= most_words
                || number(&cells[0]).and(number(&cells[1])).is_some())
    };
    let Some(first) = rows.iter().position(is_data) else {
        return Err(Error::new(
            "there is no scene or outline in this: no line has both an x and a y",
        ));
    };
    let (above, rows) = rows.split_at(first);

    // NumPy writes its header as a comment.
    let titles = numbered().take(rows[0].0 - 1).map(|(number, line)| {
        let plain: String = line
            .trim_start_matches(['#', '/', '%'])
            .split(['(', '['])
            .map(|part| part.rsplit([')', ']']).next().unwrap_or(part))
            .collect();
        (number, split(&plain, separator))
    });
    let is_header = |(_, cells): &Row| {
        cells.len().abs_diff(rows[0].1.len()) <= usize::from(separator != ' ') * cells.len()
            && !named(cells, 0).is_empty()
            && !named(cells, 1).is_empty()
            && named(cells, 0) != named(cells, 1)
    };
    let header = titles.filter(is_header).last();
    let mut notices = check_above(above, rows, header.as_ref())?;
    let columns = match &header {
        Some((line, cells)) => match (&named(cells, 0)[..], &named(cells, 1)[..]) {
            (&[x], &[y]) => [x, y],
            _ => {
                return Err(at_line(
                    *line,
                    "more than one column could be x or y; name just two of them x and y",
                ));
            }
        },
        None => unnamed(rows, &mut notices)?,
    };
    check_commas(rows, columns, separator)?;

    let mut points = Vec::with_capacity(rows.len());
    for (line, cells) in rows {
        let [x, y] = [0, 1].map(|axis| {
            let (cell, name) = (
                cells.get(columns[axis]).map_or("", String::as_str),
                NAMES[axis][0],
            );
            let value = number(cell).ok_or_else(|| {
                if cell.is_empty() {
                    format!("{name} is missing")
                } else {
                    format!("{name} should be a number, but is {:?}", excerpt(cell))
                }
            });
            value
                .and_then(Number::checked)
                .map_err(|cause| at_line(*line, cause))
        });
        if header.is_none() && count_numbers(cells) != count_numbers(&rows[0].1) {
            x.and(y)?;
            return Err(at_line(
                *line,
                format!(
                    "this has {} numbers, where line {} has {}",
                    count_numbers(cells),
                    rows[0].0,
                    count_numbers(&rows[0].1)
                ),
            ));
        }
        points.push(point(x?.0, y?.0));
    }
    let mut shapes =
        grouped(header.as_ref(), rows, &points).unwrap_or_else(|| vec![Shape::of(vec![points])]);
    shapes
        .iter_mut()
        .for_each(|shape| shape.notices.clone_from(&notices));
    Ok(shapes)
}

/// `0,0 4,0 4,4`, as in an SVG's `points`.
fn pairs_on_one_line(line: &str) -> Option<Vec<Point>> {
    let pair = |word: &str| {
        word.split_once(',')
            .and_then(|(x, y)| Some(point(x.parse().ok()?, y.parse().ok()?)))
    };
    line.split([' ', ';'])
        .filter(|word| !word.is_empty())
        .map(pair)
        .collect::<Option<Vec<Point>>>()
        .filter(|ring| ring.len() >= 3)
}

/// The columns of a header that could be an axis: those with just its name, or else with it as a word.
fn named(cells: &[String], axis: usize) -> Vec<usize> {
    let is_name = |word: &str| NAMES[axis].contains(&word.to_lowercase().as_str());
    let loosely = |cell: &str| {
        let joined = ["pos", "coord", "p"].into_iter().any(|part| {
            is_name(cell.to_lowercase().trim_start_matches(part))
                || is_name(cell.to_lowercase().trim_end_matches(part))
        });
        joined || cell.split(|c: char| !c.is_alphabetic()).any(is_name)
    };
    let find = |fits: &dyn Fn(&str) -> bool| {
        (0..cells.len())
            .filter(|&column| fits(&cells[column]))
            .collect::<Vec<usize>>()
    };
    Some(find(&is_name))
        .filter(|exact| !exact.is_empty())
        .unwrap_or_else(|| find(&loosely))
}

/// Makes sure that nothing above the data is really a damaged point or a wrong count.
fn check_above(above: &[Row], rows: &[Row], header: Option<&Row>) -> Result<Vec<String>, Error> {
    let mut notices = Vec::new();
    for (line, cells) in above
        .iter()
        .filter(|(line, _)| header.is_none_or(|header| header.0 != *line))
    {
        let numeric = |cell: &String| {
            cell.is_empty() || cell.starts_with(|c: char| c.is_ascii_digit() || "+-.".contains(c))
        };
        match &cells[..] {
            [count]
                if count.parse::<usize>().is_ok_and(|count| {
                    count == rows.len()
                        || (Some(count) == rows.len().checked_sub(1) && rows[0].1 == rows[count].1)
                }) => {}
            [count] if number(count).is_some() && header.is_none_or(|header| header.0 > *line) => {
                return Err(at_line(
                    *line,
                    format!(
                        "this looks like a count of {count} points, but {} follow",
                        rows.len()
                    ),
                ));
            }
            _ if (cells.len() > 1 && cells.iter().all(numeric))
                || (header.is_some_and(|header| header.0 < *line) && count_numbers(cells) > 0) =>
            {
                return Err(at_line(
                    *line,
                    format!(
                        "x and y should be numbers, but this reads {:?}",
                        excerpt(&cells.join(" "))
                    ),
                ));
            }
            _ if count_numbers(cells) > 0 => {
                notices.push(format!(
                    "took line {line}, {:?}, as a title",
                    excerpt(&cells.join(" "))
                ));
            }
            _ => {}
        }
    }
    Ok(notices)
}

/// The columns of x and y when no header names them.
fn unnamed(rows: &[Row], notices: &mut Vec<String>) -> Result<[usize; 2], Error> {
    let (line, cells) = &rows[0];
    let numeric: Vec<usize> = (0..cells.len())
        .filter(|&column| number(&cells[column]).is_some())
        .collect();
    let values = |column: usize| {
        rows.iter()
            .map(move |(_, cells)| cells.get(column).and_then(|cell| number(cell)))
    };
    let counts = |column: usize| {
        [0, 1]
            .into_iter()
            .any(|from| values(column).eq((from..).take(rows.len()).map(|i| Some(f64::from(i)))))
    };
    match numeric[..] {
        [x, y] => Ok([x, y]),
        [x, y, z] if !counts(x) || values(z).all(|value| value == number(&cells[z])) => {
            notices.push(
                "took the first two columns of numbers as x and y, and left out the third".into(),
            );
            Ok([x, y])
        }
        _ => Err(at_line(
            *line,
            format!(
                "there are {} columns of numbers, and x and y could be any of them; add a header that names x and y",
                numeric.len()
            ),
        )),
    }
}

/// In `1,250` the comma may mark decimals or thousands. Semicolons, or another number, usually settle it.
fn check_commas(rows: &[Row], columns: [usize; 2], separator: char) -> Result<(), Error> {
    let cells = || {
        rows.iter().flat_map(|(line, cells)| {
            columns
                .into_iter()
                .filter_map(move |column| Some((*line, cells.get(column)?)))
        })
    };
    let grouped = |cell: &str, mark: char| {
        cell.split_once(mark).is_some_and(|(whole, rest)| {
            rest.len() == 3 && !matches!(whole.trim_start_matches('-'), "0" | "")
        })
    };
    let Some((line, cell)) = cells().find(|(_, cell)| cell.contains(',')) else {
        return Ok(());
    };
    let unsettled =
        separator != ';' && cells().all(|(_, cell)| !cell.contains(',') || grouped(cell, ','));
    match cells().find(|(_, cell)| cell.contains('.') && !cell.contains(',') && grouped(cell, '.'))
    {
        _ if unsettled => Err(at_line(
            line,
            format!(
                "the comma in {cell:?} could mark decimals or thousands; write it with a decimal point only"
            ),
        )),
        Some((line, cell)) => Err(at_line(
            line,
            format!(
                "the point in {cell:?} could mark decimals or thousands, as other numbers have commas"
            ),
        )),
        None => Ok(()),
    }
}

/// Several shapes in one table, told apart by a column that names them.
fn grouped(header: Option<&Row>, rows: &[Row], points: &[Point]) -> Option<Vec<Shape>> {
    let column = header?.1.iter().position(|cell| {
        ["name", "shape", "polygon", "shape_id", "polygon_id"]
            .contains(&cell.to_lowercase().as_str())
    })?;
    let mut points = points.iter().copied();
    let shape = |run: &[Row]| {
        (run.len() >= 3).then(|| Shape {
            name: run[0].1.get(column).cloned(),
            ..Shape::of(vec![points.by_ref().take(run.len()).collect()])
        })
    };
    rows.chunk_by(|a, b| a.1.get(column) == b.1.get(column))
        .map(shape)
        .collect()
}
