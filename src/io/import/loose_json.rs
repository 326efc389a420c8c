//! JSON, or a list as JavaScript or Python writes one, with whatever stands around it in a source
//! file.

use serde_json::Value;

use super::lines::{error_on_line, is_bracketed_number, is_comment};
use crate::Error;

const OPENING_BRACKETS: [char; 3] = ['[', '(', '{'];
/// What `NumPy` and Godot write before a bracket. One that ends with another comes before it.
const CONSTRUCTORS: [&str; 8] = [
    "PackedVector2Array",
    "PoolVector2Array",
    "Vector2i",
    "Vector2",
    "np.array",
    "numpy.array",
    "array",
    "tensor",
];
/// A list must start within this many lines.
const MAX_LINES_BEFORE: usize = 50;

/// The offset at which the list begins, after any comments, title or `name =`. `None` if there is
/// no list.
pub fn find_start(text: &str) -> Option<usize> {
    let mut line_end = 0;
    for line in text.split_inclusive('\n').take(MAX_LINES_BEFORE) {
        line_end += line.len();
        let value = value_in(line);
        if !is_comment(line) && value.starts_with(OPENING_BRACKETS) && !is_table_row(value) {
            return Some(line_end - value.len());
        }
    }
    None
}

/// Whether a line starts with a lone number in brackets, as `(1),5` does, and so is no tuple.
fn is_table_row(line: &str) -> bool {
    let Some(end) = line.find(')') else {
        return false;
    };
    let (first, rest) = line.split_at(end + 1);
    let has_more_cells = rest.contains(|letter: char| letter.is_ascii_digit());
    is_bracketed_number(first) && has_more_cells && !first.contains(',')
}

/// The rest of a line after `name =`, and after the name of a function such as `np.array`.
fn value_in(line: &str) -> &str {
    let is_in_name = |letter: char| letter.is_alphabetic() || matches!(letter, '.' | '_');
    let after_constructor = |text| {
        let rests = CONSTRUCTORS.map(|name| str::trim_start(text).strip_prefix(name));
        rests
            .into_iter()
            .flatten()
            .find(|rest| rest.starts_with('('))
    };
    let assigned = line
        .split_once('=')
        .filter(|(name, _)| !name.contains(OPENING_BRACKETS));
    if let Some(rest) = after_constructor(assigned.map_or(line, |(_, value)| value)) {
        return rest;
    }
    match assigned {
        Some((_, value)) => value.trim_start().trim_start_matches(is_in_name),
        _ if line.contains("([") => line.trim_start().trim_start_matches(is_in_name),
        _ => line.trim_start(),
    }
}

/// Reads the text as strict JSON if it is that, and otherwise from the offset that `find_start`
/// gave.
pub fn parse(text: &str, start: usize) -> Result<Value, Error> {
    if let Ok(value) = serde_json::from_str(text) {
        return Ok(value);
    }
    let is_shortened = |line: &str| line.split([' ', ',']).any(|word| word == "...");
    if let Some(index) = text.lines().position(|line| {
        !is_comment(line) && !line.contains(['"', '\'', '#', '/']) && is_shortened(line)
    }) {
        let cause = "the \"...\" stands for points that were not printed; print the whole array, as with tolist()";
        return Err(error_on_line(index + 1, cause));
    }
    json5::from_str(&to_json5(text, start)).map_err(|error| {
        let message = error.to_string();
        let cause = message.split(" at line ").next().unwrap_or_default();
        let cause = format!("this list cannot be read: {cause}");
        match error.position() {
            Some(position) => error_on_line(position.line + 1, cause),
            None => Error::new(cause),
        }
    })
}

/// The text as one JSON5 list. Everything stays on its line, so that an error names the right one.
fn to_json5(text: &str, start: usize) -> String {
    let lines_before = text[..start].matches('\n').count();
    let mut writer = Json5Writer {
        json: format!("[{}", "\n".repeat(lines_before)),
        spaces_part_numbers: !text[start..].contains(','),
        ..Json5Writer::default()
    };
    for line in text[start..].lines() {
        writer.push_line(line);
    }
    format!("{}]", writer.json.trim_end())
}

/// Drops comments, semicolons and the names of types, turns tuples into lists, and gives items the commas that they
/// lack.
#[derive(Default)]
struct Json5Writer {
    json: String,
    /// The mark that opened the string that we are in.
    quote: Option<char>,
    after_backslash: bool,
    /// Whether only white space has come since a closing bracket.
    after_item: bool,
    /// Whether the list has no commas at all, as when `NumPy` prints one.
    spaces_part_numbers: bool,
}

impl Json5Writer {
    fn push_line(&mut self, line: &str) {
        let mut skip_to = 0;
        for (offset, letter) in line.char_indices() {
            if offset < skip_to {
                continue;
            }
            if self.quote.is_some() {
                self.push_in_string(letter);
            } else if let Some(length) = type_name_length(&line[offset..]) {
                skip_to = offset + length;
            } else if matches!(letter, '#' | '`') || line[offset..].starts_with("//") {
                break;
            } else if letter != ';' {
                self.push_outside_string(letter);
            }
        }
        self.json.push('\n');
    }

    fn push_in_string(&mut self, letter: char) {
        if self.quote == Some(letter) && !self.after_backslash {
            self.quote = None;
        }
        self.after_backslash = letter == '\\' && !self.after_backslash;
        self.json.push(letter);
    }

    fn push_outside_string(&mut self, letter: char) {
        if matches!(letter, '"' | '\'') {
            self.quote = Some(letter);
        }
        if self.after_item && OPENING_BRACKETS.contains(&letter) {
            self.json.push(',');
        }
        if self.spaces_part_numbers
            && (letter.is_ascii_digit() || "-−.".contains(letter))
            && self.json.ends_with(char::is_whitespace)
            && self
                .json
                .trim_end()
                .ends_with(|last: char| last.is_ascii_digit() || last == '.')
        {
            self.json.push(',');
        }
        if !letter.is_whitespace() {
            self.after_item = matches!(letter, ']' | ')' | '}');
        }
        self.json.push(match letter {
            '(' => '[',
            ')' => ']',
            '−' => '-',
            other => other,
        });
    }
}

/// The length of the constructor's name or the `dtype=float32` that a text starts with.
fn type_name_length(text: &str) -> Option<usize> {
    if !text.starts_with(|letter: char| letter.is_ascii_alphabetic()) {
        return None;
    }
    if text.starts_with("dtype=") {
        return text.find([')', ',']);
    }
    let is_called = |name: &&str| {
        text.strip_prefix(name)
            .is_some_and(|rest| rest.starts_with('('))
    };
    CONSTRUCTORS.into_iter().find(is_called).map(str::len)
}
