//! What happened at a step, and why.

use super::{Figure, Font, Ink, Paragraph, Role, stroke};
use crate::algorithms::geometry::{Rect, RectExt, Vec2};

/// Whether some words report that something went wrong.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    Problem,
}

impl Tone {
    /// The colour of text that would otherwise have the role `plain`.
    fn text_role(self, plain: Role) -> Role {
        match self {
            Self::Plain => plain,
            Self::Problem => Role::Hit,
        }
    }

    fn background(self) -> Ink {
        match self {
            Self::Plain => Role::Note.into(),
            Self::Problem => Role::Hit.faded(0.07),
        }
    }

    fn border(self) -> Ink {
        match self {
            Self::Plain => Role::Current.faded(0.55),
            Self::Problem => Role::Hit.faded(0.5),
        }
    }
}

/// The sentences about one step.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Narration {
    /// What happened.
    pub headline: String,
    /// Why.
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

    /// The same sentences, as a report that something went wrong.
    pub fn problem(self) -> Self {
        Self {
            tone: Tone::Problem,
            ..self
        }
    }

    /// The same sentences, with a formula under them.
    pub fn with_formula(self, text: String, tone: Tone) -> Self {
        Self {
            working: Some((text, tone)),
            ..self
        }
    }

    /// All of it on one line.
    pub fn text(&self) -> String {
        let mut parts = vec![self.headline.as_str(), self.reason.as_str()];
        if let Some((text, _)) = &self.working {
            parts.push(text);
        }
        parts.retain(|part| !part.is_empty());
        parts.join(" ")
    }

    /// The narration in a box. The type shrinks to fit, so that the box never has to grow.
    pub fn figure(&self, size: Vec2, type_size: f64) -> Figure {
        let mut figure = Figure::new(size);
        let border = stroke(self.tone.border(), 1.0);
        figure.block(
            figure.rect().grow(-0.5),
            8.0,
            self.tone.background(),
            Some(border),
        );

        let headline_role = self.tone.text_role(Role::Text);
        let mut paragraphs = vec![
            Paragraph::new(&self.headline, Font::bold(type_size + 1.0), headline_role),
            Paragraph::new(&self.reason, Font::sans(type_size), Role::Text),
        ];
        if let Some((text, tone)) = &self.working {
            let role = tone.text_role(Role::Muted);
            paragraphs.push(Paragraph::new(text, Font::mono(type_size - 2.0), role));
        }
        let inside = Rect::from_xywh(16.0, 6.0, size.x - 32.0, size.y - 12.0);
        figure.fit_paragraphs(inside, type_size, &paragraphs);
        figure
    }
}
