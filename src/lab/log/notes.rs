//! Words that the report on any lab's log may have.

use super::episodes::frames;
use super::frames::LoggedFrame;
use crate::algorithms::geometry::Margin;
use crate::words::short;

/// As in "0.015 off a face".
pub fn margin_in_words(Margin { outside, inside }: Margin) -> String {
    match (outside > 0.0, inside > 0.0) {
        (true, true) => format!(
            "{} off a face, or {} into it",
            short(outside),
            short(inside)
        ),
        (true, false) => format!("{} off a face", short(outside)),
        _ => format!("{} into a face", short(inside)),
    }
}

pub fn intended_in_words(all: &[LoggedFrame]) -> Option<String> {
    let count = all.iter().filter(|frame| frame.is_intended).count();
    (count > 0).then(|| {
        format!(
            "The game marks {} as intended, and no such frame is judged.",
            frames(count)
        )
    })
}
