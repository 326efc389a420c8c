//! Reads the names of a class from a spreadsheet's CSV, or from a plain list.

use csv::{ReaderBuilder, StringRecord};

use crate::Error;
use crate::io::text;
use crate::words::{excerpt, list};

pub const MAX_BYTES: usize = 2_000_000;
const MAX_NAMES: usize = 2_000;
const MAX_LETTERS: usize = 100;
/// A title may stand above the headings, in so many rows.
const MAX_TITLE_ROWS: usize = 10;
const SEPARATORS: [u8; 3] = [b',', b';', b'\t'];
/// Stands for the separator of a file that has one column.
const NO_SEPARATOR: u8 = 0;

// Headings, in lower case and with only their letters.
const WHOLE_NAME: &[&str] = &[
    "name",
    "names",
    "fullname",
    "studentname",
    "student",
    "students",
    "displayname",
    "naam",
    "nome",
];
const FIRST_NAME: &[&str] = &[
    "firstname",
    "first",
    "givenname",
    "forename",
    "vorname",
    "prénom",
    "prenom",
    "nombre",
    "voornaam",
];
const LAST_NAME: &[&str] = &[
    "lastname",
    "last",
    "familyname",
    "surname",
    "nachname",
    "nom",
    "nomdefamille",
    "apellido",
    "apellidos",
    "achternaam",
    "cognome",
];

/// The names of a class, in the file's order.
#[derive(Debug, PartialEq, Eq)]
pub struct Roster {
    pub names: Vec<String>,
    /// What was assumed or left out.
    pub notices: Vec<String>,
}

/// Where the names are in a table.
struct Layout {
    first_row: usize,
    /// Those whose cells make a name, in order.
    columns: Vec<usize>,
    width: usize,
}

pub fn read(bytes: &[u8]) -> Result<Roster, Error> {
    if bytes.len() > MAX_BYTES {
        return Err(Error::new("a roster is at most 2 MB"));
    }
    let (text, damage) = text::decode(bytes);
    if let Some(cause) = damage.or_else(|| text.contains('\0').then(|| "this is not text".into())) {
        return Err(Error::new(format!(
            "{cause}; save the roster as \"CSV UTF-8\""
        )));
    }
    if text.matches('"').count() % 2 == 1 {
        return Err(Error::new("a quotation mark is never closed"));
    }
    let rows = table(&text)?;
    let headed = by_headings(&rows);
    let is_guessed = headed.is_none();
    let layout = headed.unwrap_or_else(|| by_content(&rows));
    let mut names = Vec::new();
    let mut notices = Vec::new();
    for row in &rows[layout.first_row..] {
        let name = layout.name_in(row)?;
        // Canvas puts "Points Possible" among the students.
        if name.is_empty() || name == "Points Possible" {
            notices.push(format!(
                "{} has no student's name, and is left out",
                describe(row)
            ));
        } else {
            names.push(name);
        }
    }
    let Some(first) = names.first() else {
        return Err(Error::new("this roster has no names"));
    };
    if names.len() > MAX_NAMES {
        return Err(Error::new("a roster has at most 2,000 names"));
    }
    if is_guessed {
        let numbers = layout.columns.iter().map(|column| column + 1);
        let columns = list(numbers, layout.columns.len());
        let first = excerpt(first);
        notices.push(format!(
            "no column is headed \"name\", so the names are from column {columns}, and the first \
             is \"{first}\""
        ));
    }
    for (index, name) in names.iter().enumerate() {
        if names[..index].contains(name) {
            notices.push(format!(
                "more than one student is named \"{}\"",
                excerpt(name)
            ));
        }
    }
    Ok(Roster { names, notices })
}

/// Splits the text by the separator that gives its headings, or else its first row, the most cells.
fn table(text: &str) -> Result<Vec<StringRecord>, Error> {
    let mut best = rows(text, NO_SEPARATOR)?;
    for separator in SEPARATORS {
        let other = rows(text, separator)?;
        if splits_better(&other, &best) {
            best = other;
        }
    }
    Ok(best)
}

fn splits_better(other: &[StringRecord], best: &[StringRecord]) -> bool {
    let (other_is_headed, other_width) = width(other);
    let (best_is_headed, best_width) = width(best);
    if other_is_headed == best_is_headed {
        other_width > 1 && other_width >= best_width
    } else {
        other_is_headed
    }
}

/// Whether a table has headings, and how many columns.
fn width(rows: &[StringRecord]) -> (bool, usize) {
    match by_headings(rows) {
        Some(layout) => (true, layout.width),
        None => (false, rows.first().map_or(0, StringRecord::len)),
    }
}

/// The rows that hold anything. Excel's `sep=;` is not one.
fn rows(text: &str, separator: u8) -> Result<Vec<StringRecord>, Error> {
    let mut reader = ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(text.as_bytes());
    let mut rows = Vec::new();
    for row in reader.records() {
        let row = row.map_err(|error| Error::new(error.to_string()))?;
        if !row.as_slice().trim().is_empty() && !row.as_slice().starts_with("sep=") {
            rows.push(row);
        }
    }
    Ok(rows)
}

fn by_headings(rows: &[StringRecord]) -> Option<Layout> {
    rows.iter()
        .take(MAX_TITLE_ROWS + 1)
        .enumerate()
        .find_map(|(index, row)| {
            let headings: Vec<String> = row
                .iter()
                .map(|cell| {
                    cell.to_lowercase()
                        .replace(|letter: char| !letter.is_alphabetic(), "")
                })
                .collect();
            // "Student 1" is a name, and "Student #" heads the students' numbers.
            let is_plain = |column: usize| {
                !row[column].contains(|letter: char| letter.is_numeric() || letter == '#')
            };
            let find = |known: &[&str]| {
                known.iter().find_map(|word| {
                    (0..row.len()).find(|&column| headings[column] == *word && is_plain(column))
                })
            };
            let columns = match [find(FIRST_NAME), find(LAST_NAME), find(WHOLE_NAME)] {
                [Some(first), Some(last), _] => vec![first, last],
                // Beside one part of a name, "Name" is the other part.
                [Some(first), None, Some(other)] => vec![first, other],
                [None, Some(last), Some(other)] => vec![other, last],
                [first, last, whole] => vec![whole.or(first).or(last)?],
            };
            Some(Layout {
                first_row: index + 1,
                columns,
                width: row.len(),
            })
        })
}

/// With no known heading, the names are in the first columns that hold no numbers or addresses.
fn by_content(rows: &[StringRecord]) -> Layout {
    let width = rows.first().map_or(0, StringRecord::len);
    let is_data = |row: &StringRecord, column: usize| {
        row.get(column)
            .is_some_and(|cell| cell.contains(|letter: char| letter.is_numeric() || letter == '@'))
    };
    let holds_data =
        |column: usize| rows.len() > 1 && rows[1..].iter().all(|row| is_data(row, column));
    let mut columns: Vec<usize> = (0..width)
        .filter(|&column| !holds_data(column))
        .take(2)
        .collect();
    let has_headings =
        width > 1 && (0..width).any(|column| holds_data(column) && !is_data(&rows[0], column));
    if columns.is_empty() {
        columns.push(0);
    }
    Layout {
        first_row: usize::from(has_headings),
        columns,
        width,
    }
}

impl Layout {
    fn name_in(&self, row: &StringRecord) -> Result<String, Error> {
        let words: Vec<&str> = self
            .columns
            .iter()
            .filter_map(|&column| row.get(column))
            .flat_map(str::split_whitespace)
            .collect();
        let name = words.join(" ").replace(char::is_control, "");
        let cause = if row
            .iter()
            .skip(self.width)
            .any(|cell| !cell.trim().is_empty())
        {
            "it has more cells than there are columns; a name with a comma needs quotation marks"
                .into()
        } else if name.chars().count() > MAX_LETTERS {
            format!("a name has at most {MAX_LETTERS} letters")
        } else {
            return Ok(name);
        };
        Err(Error::new(cause).within(describe(row)))
    }
}

fn describe(row: &StringRecord) -> String {
    let cells: Vec<&str> = row.iter().filter(|cell| !cell.trim().is_empty()).collect();
    format!("the row \"{}\"", excerpt(&cells.join(", ")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spreadsheets_form_gives_the_same_names() {
        for text in [
            "Zoë Ng\nAl O'Neil\n",
            "\u{feff}Name\r\nZoë Ng\r\n\r\n\"Al O'Neil\"",
            "sep=;\nID;Last name;First name\n1;Ng;Zoë\n;;\n2;O'Neil;Al\n",
            "Class list,,\nStudent #,Student,Email\n1, Zoë  Ng ,z@x.org\n2,Al O'Neil,a@x.org\n",
            "Name\tVorname\nNg\tZoë\nO'Neil\tAl\n",
            "17,Zoë,Ng\n18,Al,O'Neil\n",
            "Numer;Osoba\r17;Zoë Ng\r18;Al O'Neil\r",
        ] {
            assert_eq!(
                read(text.as_bytes()).unwrap().names,
                ["Zoë Ng", "Al O'Neil"],
                "{text}"
            );
        }
    }

    #[test]
    fn a_comma_in_a_name_never_cuts_it_short() {
        for text in [
            "name\nNg, Zoë\n",
            "name,id\n\"Ng, Zoë\",1\n",
            "name;id\nNg, Zoë;1\n",
        ] {
            assert_eq!(read(text.as_bytes()).unwrap().names, ["Ng, Zoë"], "{text}");
        }
    }

    #[test]
    fn a_doubtful_roster_is_refused_with_its_cause() {
        let cases: [(&[u8], &str); 6] = [
            (b"", "no names"),
            (b"name\n", "no names"),
            (b"name\nZo\xeb\n", "line 2 is not UTF-8"),
            (b"name\n\"Al\nBo\n", "never closed"),
            (b"name,id\nNg, Zoe,1\n", "more cells"),
            (b"name,id\n,1\n", "no name"),
        ];
        for (bytes, cause) in cases {
            let error = read(bytes).unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
        }
        assert!(read("Al\n".repeat(MAX_NAMES + 1).as_bytes()).is_err());
    }

    #[test]
    fn rows_that_are_left_out_and_namesakes_are_told_of() {
        let roster = read(b"id,Student\n,  Points Possible\n1,Al\n2,Al\nTotal: 2,\n").unwrap();
        assert_eq!(roster.names, ["Al", "Al"]);
        assert_eq!(roster.notices.len(), 3);
    }
}
