//! What the formats that are read line by line share.

use crate::Error;

const COMMENT_MARKS: [&str; 4] = ["#", "//", "%", "```"];
/// A spreadsheet's error value starts like a comment, but stands where a point should be.
const SPREADSHEET_ERRORS: [&str; 9] = [
    "#N/A", "#REF!", "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!", "###,", "###;",
];

pub fn is_comment(line: &str) -> bool {
    // A spreadsheet puts a comment in quotes if it has a separator in it.
    let line = line.trim_start().trim_start_matches('"');
    let starts_with = |mark: &str| line.starts_with(mark);
    COMMENT_MARKS.into_iter().any(starts_with) && !SPREADSHEET_ERRORS.into_iter().any(starts_with)
}

/// Whether a text is one such as `(1.5)`, as accountants write a negative number.
pub fn is_bracketed_number(text: &str) -> bool {
    let inside = text
        .strip_prefix('(')
        .and_then(|text| text.strip_suffix(')'));
    inside.is_some_and(|inside| {
        inside.starts_with(|letter: char| letter.is_ascii_digit())
            && inside
                .chars()
                .all(|letter| letter.is_ascii_digit() || ".,".contains(letter))
    })
}

/// An error on a line, which is counted from 1.
pub fn error_on_line(line: usize, cause: impl Into<String>) -> Error {
    Error::new(cause).within(format!("line {line}"))
}
