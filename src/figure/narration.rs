//! What happened at a step, and why.

use crate::algorithms::geometry::{Rect, RectExt, Vec2};
use crate::figure::{Figure, Font, Role, stroke};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    Problem,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Narration {
    pub headline: String,
    pub reason: String,
    /// A formula with its numbers, and whether it went wrong.
    pub working: Option<(String, Tone)>,
    pub tone: Tone,
}

impl Narration {
    pub fn new(headline: impl Into<String>, reason: impl Into<String>) -> Self {
        Self {
            headline: headline.into(),
            reason: reason.into(),
            ..Self::default()
        }
    }

    pub fn problem(self) -> Self {
        Self {
            tone: Tone::Problem,
            ..self
        }
    }

    /// All of it on one line.
    pub fn text(&self) -> String {
        let parts = [&self.headline, &self.reason]
            .into_iter()
            .chain(self.working.as_ref().map(|(text, _)| text));
        parts
            .filter(|part| !part.is_empty())
            .map(String::as_str)
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// The narration in a box. The type shrinks to fit, so that the box never has to grow.
    pub fn figure(&self, size: Vec2, type_size: f64) -> Figure {
        let mut figure = Figure::new(size);
        let (fill, rule, headline) = match self.tone {
            Tone::Plain => (Role::Note.into(), Role::Current.faded(0.55), Role::Text),
            Tone::Problem => (Role::Hit.faded(0.07), Role::Hit.faded(0.5), Role::Hit),
        };
        figure.block(figure.rect().grow(-0.5), 8.0, fill, Some(stroke(rule, 1.0)));

        let (working, tone) = self
            .working
            .as_ref()
            .map_or(("", Tone::Plain), |(text, tone)| (text, *tone));
        figure.paragraphs(
            Rect::from_xywh(16.0, 6.0, size.x - 32.0, size.y - 12.0),
            type_size,
            |size| {
                [
                    (&self.headline, Font::bold(size + 1.0), headline),
                    (&self.reason, Font::sans(size), Role::Text),
                    (
                        working,
                        Font::mono(size - 2.0),
                        if tone == Tone::Problem {
                            Role::Hit
                        } else {
                            Role::Muted
                        },
                    ),
                ]
            },
        );
        figure
    }
}
