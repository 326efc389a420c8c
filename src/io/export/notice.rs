//! What a user should know about a picture that has been made.

use std::collections::BTreeSet;

use super::format::Format;
use crate::words::{counted, list};

/// Tells of letters that a format cannot be sure to show, if there are any. They are named by their
/// code points, as the window may not draw them either.
pub fn missing_letters(letters: &BTreeSet<char>, format: Format) -> Option<String> {
    if letters.is_empty() {
        return None;
    }
    let codes = letters
        .iter()
        .map(|&letter| format!("U+{:04X}", u32::from(letter)));
    let outcome = match format {
        Format::Svg => {
            "the bundled fonts lack, and such letters are left to the viewer's own fonts"
        }
        Format::Png | Format::Pdf | Format::Gif => {
            "the bundled fonts lack, and such letters are drawn as empty boxes; an SVG would leave them to its viewer"
        }
        Format::Tex => "pdflatex shows as a code, unless the document loads that alphabet",
    };
    Some(format!(
        "the text has {} ({}) that {outcome}",
        counted(letters.len(), "letter", "letters"),
        list(codes, letters.len())
    ))
}

/// Tells of labels that a printed figure had no room for, if there were any.
pub fn dropped_labels(count: usize) -> Option<String> {
    (count > 0).then(|| {
        format!(
            "there was no room for {}; a wider figure or a smaller font would hold more",
            counted(count, "label", "labels")
        )
    })
}
