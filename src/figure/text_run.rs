//! Cuts a line of text into runs of one face and one direction, in the order that they are drawn.

use unicode_bidi::ParagraphBidiInfo;

use super::FontFace;

/// A stretch of a line. Its own letters are still in the order that they are read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextRun<'a> {
    pub text: &'a str,
    /// The face that has its letters, if any has.
    pub face: Option<FontFace>,
    pub is_right_to_left: bool,
}

/// The runs of a line, from left to right.
pub fn text_runs(text: &str, face: FontFace) -> Vec<TextRun<'_>> {
    if text.is_empty() {
        return Vec::new();
    }
    let (levels, ranges) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
    let mut runs = Vec::new();
    for range in ranges {
        let is_right_to_left = levels[range.start].is_rtl();
        let mut pieces = split_by_face(&text[range], face, is_right_to_left);
        if is_right_to_left {
            pieces.reverse();
        }
        runs.extend(pieces);
    }
    runs
}

fn split_by_face(mut rest: &str, face: FontFace, is_right_to_left: bool) -> Vec<TextRun<'_>> {
    let mut runs = Vec::new();
    while let Some(first) = rest.chars().next() {
        let covering = face.covering(first);
        let length = rest
            .find(|letter| face.covering(letter) != covering)
            .unwrap_or(rest.len());
        runs.push(TextRun {
            text: &rest[..length],
            face: covering,
            is_right_to_left,
        });
        rest = &rest[length..];
    }
    runs
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn right_to_left_words_run_leftward_and_numbers_among_them_do_not() {
        let drawn = |text| -> Vec<&str> {
            let runs = text_runs(text, FontFace::Sans);
            runs.iter()
                .map(|run| run.text)
                .filter(|text| *text != " ")
                .collect()
        };
        assert_eq!(drawn("שיעור 12 תרגיל"), ["תרגיל", "12", "שיעור"]);
        assert_eq!(drawn("P: مثلث كبير"), ["P: ", "كبير", "مثلث"]);
    }
}
