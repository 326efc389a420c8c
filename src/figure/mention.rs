//! Words in a text that stand for something in the picture.

use std::ops::Range;

use super::text::text_rect;
use super::{Align, Figure, HitArea, Role, Shape, Subject};
use crate::algorithms::geometry::vec2;

/// Some words that stand for a thing, wherever a text has them.
#[derive(Clone, Debug, PartialEq)]
pub struct Mention {
    /// What must come right before the words, to tell them from others that read the same.
    after: String,
    words: String,
    subject: Subject,
    /// The colour of the thing, if the words are to have it too.
    role: Option<Role>,
}

impl Mention {
    pub fn new(words: impl Into<String>, subject: Subject) -> Self {
        Self {
            after: String::new(),
            words: words.into(),
            subject,
            role: None,
        }
    }

    pub fn coloured(self, role: Role) -> Self {
        Self {
            role: Some(role),
            ..self
        }
    }

    pub fn after(self, words: impl Into<String>) -> Self {
        Self {
            after: words.into(),
            ..self
        }
    }

    /// The bytes at which `text` has it, as whole words and whole numbers.
    fn ranges_in(&self, text: &str) -> Vec<Range<usize>> {
        let whole = format!("{}{}", self.after, self.words);
        let stands_alone = |&start: &usize| {
            let rest = &text[start + whole.len()..];
            let goes_on = rest.starts_with(char::is_alphanumeric)
                || rest
                    .strip_prefix(['.', ','])
                    .is_some_and(|rest| rest.starts_with(char::is_numeric));
            !goes_on
                && !text[..start]
                    .ends_with(|letter: char| letter.is_alphanumeric() || "−.".contains(letter))
        };
        let starts = text.match_indices(&whole).map(|(start, _)| start);
        starts
            .filter(stands_alone)
            .map(|start| start + self.after.len()..start + whole.len())
            .collect()
    }
}

/// The names in a text, such as p3 or B1. `named` is given each word in lower case.
pub fn names_in(text: &str, named: impl Fn(&str) -> Option<Subject>) -> Vec<Mention> {
    let mut mentions: Vec<Mention> = Vec::new();
    let mut before = "";
    for piece in text.split(' ') {
        for word in piece.split(|letter: char| !letter.is_alphanumeric()) {
            let is_name = word.starts_with(char::is_uppercase) || word.ends_with(char::is_numeric);
            let Some(subject) = named(&word.to_lowercase()).filter(|_| is_name) else {
                continue;
            };
            // An A that starts a sentence may be the article.
            let mention = match word {
                "A" if piece.contains("A’s") => Mention::new("A’s", subject),
                "A" if before.is_empty() || before.ends_with('.') => continue,
                "A" => Mention::new(word, subject).after(format!("{before} ")),
                _ => Mention::new(word, subject),
            };
            if !mentions.contains(&mention) {
                mentions.push(mention);
            }
        }
        before = piece;
    }
    mentions
}

impl Figure {
    /// Colours the mentions in its text, makes them things to point at, and lights those of `hover`.
    /// Its lines are aligned left, and are read as one text, so a mention may run on to the next.
    pub fn link(&mut self, mentions: &[Mention], hover: Option<Subject>) {
        let lines: Vec<&str> = self.words().into_iter().map(|(line, _)| line).collect();
        let text = lines.join(" ");
        // For each byte of the text. An earlier mention wins.
        let mut owners: Vec<Option<&Mention>> = vec![None; text.len() + 1];
        for mention in mentions.iter().rev() {
            for range in mention.ranges_in(&text) {
                owners[range].fill(Some(mention));
            }
        }
        let mut start = 0;
        for shape in std::mem::take(&mut self.shapes) {
            let Shape::Text { text: line, .. } = &shape else {
                self.shapes.push(shape);
                continue;
            };
            self.add_linked_line(&shape, &owners[start..start + line.len()], hover);
            start += line.len() + 1;
        }
    }

    fn add_linked_line(
        &mut self,
        line: &Shape,
        owners: &[Option<&Mention>],
        hover: Option<Subject>,
    ) {
        let &Shape::Text {
            at,
            ref text,
            font,
            ink,
            ..
        } = line
        else {
            return;
        };
        // Where some bytes of the line begin, and the words that they hold.
        let part = |start: usize, length: usize| {
            let words = &text[start..start + length];
            let first = start + words.len() - words.trim_start().len();
            (at + vec2(font.width(&text[..first]), 0.0), words.trim())
        };
        let mut start = 0;
        for run in owners.chunk_by(PartialEq::eq) {
            if let Some(mention) = run[0] {
                let (at, words) = part(start, run.len());
                let rect = text_rect(at, Align::Left, words, font).inflate(2.0, 1.0);
                if hover == Some(mention.subject) {
                    self.block(rect, 3.0, Role::Hover, None);
                }
                self.target(mention.subject, HitArea::Rect(rect), None);
            }
            start += run.len();
        }

        let role_of = |owner: Option<&Mention>| owner.and_then(|mention| mention.role);
        if owners.iter().all(|&owner| role_of(owner).is_none()) {
            return self.shapes.push(line.clone());
        }
        let mut start = 0;
        for run in owners.chunk_by(|&a, &b| role_of(a) == role_of(b)) {
            let (at, words) = part(start, run.len());
            if !words.is_empty() {
                self.text(
                    at,
                    Align::Left,
                    words,
                    font,
                    role_of(run[0]).map_or(ink, Into::into),
                );
            }
            start += run.len();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::algorithms::geometry::point;
    use crate::figure::Font;

    const GAP: Subject = Subject::Body(1);

    #[test]
    fn a_number_is_found_only_whole_and_after_its_words() {
        let six = Mention::new("6", GAP);
        assert_eq!(six.ranges_in("16, 6.5, −6, 0.6, p6 or 6.").len(), 1);
        assert_eq!(
            six.after("exit = ").ranges_in("entry = 6, exit = 6").pop(),
            Some(18..19)
        );
    }

    #[test]
    fn a_mention_is_coloured_and_pointed_at_across_a_line_break() {
        let mut figure = Figure::new(vec2(200.0, 60.0));
        for (y, line) in [(10.0, "The near"), (30.0, "gap is 6.")] {
            figure.text(
                point(0.0, y),
                Align::Left,
                line,
                Font::mono(10.0),
                Role::Text,
            );
        }
        figure.link(
            &[Mention::new("near gap", GAP).coloured(Role::Visible)],
            None,
        );
        let coloured: Vec<&str> = figure
            .shapes
            .iter()
            .filter_map(|shape| match shape {
                Shape::Text { text, ink, .. } if ink.role == Role::Visible => Some(text.as_str()),
                _ => None,
            })
            .collect();
        assert_eq!(coloured, ["near", "gap"]);
        let subject_at = |x, y| figure.target_at(point(x, y)).map(|target| target.subject);
        assert_eq!(
            [subject_at(5.0, 10.0), subject_at(5.0, 30.0)],
            [None, Some(GAP)]
        );
    }

    #[test]
    fn the_article_is_no_name() {
        let named = |name: &str| (name == "a").then_some(GAP);
        let text = "A collision needs a box, so A stops.";
        let ranges: Vec<_> = names_in(text, named)
            .iter()
            .flat_map(|mention| mention.ranges_in(text))
            .collect();
        assert_eq!(
            ranges.iter().map(|range| range.start).collect::<Vec<_>>(),
            [28]
        );
    }
}
