//! Right-to-left text for egui, which turns the letters of a word but not the order of the words.

use crate::figure::{FontFace, text_runs};

/// A line with its runs in the order that egui must draw them.
pub fn in_drawing_order(text: &str, face: FontFace) -> String {
    if text.is_ascii() {
        return text.to_owned();
    }
    let mut ordered = String::new();
    for run in text_runs(text, face) {
        // egui finds a run's direction from its letters, so marks alone must be turned here.
        if run.is_right_to_left && !run.text.contains(char::is_alphabetic) {
            ordered.extend(run.text.chars().rev().map(mirrored));
        } else {
            ordered += run.text;
        }
    }
    ordered
}

fn mirrored(mark: char) -> char {
    match mark {
        '(' => ')',
        ')' => '(',
        '[' => ']',
        ']' => '[',
        other => other,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_and_brackets_are_turned_but_not_letters() {
        assert_eq!(
            in_drawing_order("אב (גד), הו", FontFace::Sans),
            "הו ,(גד) אב"
        );
    }
}
