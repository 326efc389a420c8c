//! Lines, and the cells that they are split into.

/// A line of the file.
#[derive(Clone, Copy)]
pub struct NumberedLine<'a> {
    /// Counted from 1.
    pub number: usize,
    pub text: &'a str,
}

impl<'a> NumberedLine<'a> {
    pub fn all(text: &'a str) -> impl Iterator<Item = Self> {
        (1..)
            .zip(text.lines())
            .map(|(number, text)| Self { number, text })
    }
}

/// A line's cells, trimmed and without quotes. Empty cells at the end are dropped.
pub struct Row {
    /// The line's number.
    pub line: usize,
    pub cells: Vec<String>,
}

/// The indices of the columns that hold a point.
#[derive(Clone, Copy)]
pub struct XyColumns {
    pub x: usize,
    pub y: usize,
}

impl Row {
    /// A space as the separator stands for any run of white space.
    pub fn split(line: NumberedLine<'_>, separator: char) -> Self {
        let mut cells: Vec<String> = if separator == ' ' {
            line.text
                .split_whitespace()
                .map(|cell| cell.trim_matches('"').to_owned())
                .collect()
        } else if line.text.contains('"') {
            split_quoted(line.text, separator)
        } else {
            line.text
                .split(separator)
                .map(|cell| cell.trim().to_owned())
                .collect()
        };
        while cells.last().is_some_and(String::is_empty) {
            cells.pop();
        }
        Self {
            line: line.number,
            cells,
        }
    }

    /// A cell's text, which is empty past the end of the row.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn number(&self, column: usize) -> Option<f64> {
        parse_number(self.cell(column))
    }

    pub fn number_count(&self) -> usize {
        self.cells
            .iter()
            .filter_map(|cell| parse_number(cell))
            .count()
    }

    /// How many cells hold something that is not a number.
    pub fn word_count(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count() - self.number_count()
    }
}

fn split_quoted(line: &str, separator: char) -> Vec<String> {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .delimiter(separator as u8)
        .from_reader(line.as_bytes());
    let Some(Ok(record)) = reader.records().next() else {
        return Vec::new();
    };
    // The reader leaves the quotes on a cell that starts with a space.
    record
        .iter()
        .map(|cell| cell.trim().trim_matches('"').trim().to_owned())
        .collect()
}

/// Reads a number that may have a typeset minus sign, or a decimal comma.
pub fn parse_number(cell: &str) -> Option<f64> {
    if let Ok(number) = cell.parse() {
        return Some(number);
    }
    // With two commas, or a comma and a point, this leaves two points, and so no number.
    cell.replace('−', "-").replace(',', ".").parse().ok()
}
