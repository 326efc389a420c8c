//! JSON, or a list as JavaScript or Python writes one, with whatever stands around it in a source
//! file.

use serde_json::Value;

use super::lines::{error_on_line, is_comment};
use crate::Error;

const OPENING_BRACKETS: [char; 3] = ['[', '(', '{'];
/// A list must start within this many lines.
const MAX_LINES_BEFORE: usize = 50;

/// The offset at which the list begins, after any comments, title or `name =`. `None` if there is
/// no list.
pub fn find_start(text: &str) -> Option<usize> {
    let mut line_end = 0;
    for line in text.split_inclusive('\n').take(MAX_LINES_BEFORE) {
        line_end += line.len();
        let value = value_in(line);
        if !is_comment(line) && value.starts_with(OPENING_BRACKETS) {
            return Some(line_end - value.len());
        }
    }
    None
}

/// The rest of a line after `name =`, and after the name of a function such as `np.array`.
fn value_in(line: &str) -> &str {
    let is_in_name = |letter: char| letter.is_alphabetic() || matches!(letter, '.' | '_');
    match line.split_once('=') {
        Some((name, value)) if !name.contains(OPENING_BRACKETS) => {
            value.trim_start().trim_start_matches(is_in_name)
        }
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
        ..Json5Writer::default()
    };
    for line in text[start..].lines() {
        writer.push_line(line);
    }
    format!("{}]", writer.json.trim_end())
}

/// Drops comments and semicolons, turns tuples into lists, and gives items the commas that they
/// lack.
#[derive(Default)]
struct Json5Writer {
    json: String,
    /// The mark that opened the string that we are in.
    quote: Option<char>,
    after_backslash: bool,
    /// Whether only white space has come since a closing bracket.
    after_item: bool,
}

impl Json5Writer {
    fn push_line(&mut self, line: &str) {
        for (offset, letter) in line.char_indices() {
            if self.quote.is_some() {
                self.push_in_string(letter);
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
