//! What a user should know about a picture that has been made.

use std::collections::BTreeSet;

use super::format::Format;
use crate::words::{counted, list};

/// Tells of letters that the bundled fonts lack, if there are any. They are named by their code
/// points, as the window cannot draw them either.
pub fn missing_letters(letters: &BTreeSet<char>, format: Format) -> Option<String> {
    if letters.is_empty() {
        return None;
    }
    let codes = letters
        .iter()
        .map(|&letter| format!("U+{:04X}", u32::from(letter)));
    let outcome = match format {
        Format::Svg => "left to the viewer's own fonts",
        Format::Png | Format::Pdf | Format::Gif => {
            "drawn as empty boxes; an SVG would leave them to its viewer"
        }
    };
    Some(format!(
        "the text has {} ({}) that the bundled fonts lack, and such letters are {outcome}",
        counted(letters.len(), "letter", "letters"),
        list(codes, letters.len())
    ))
}
