//! What happened at a step, and why.

use super::text::paragraphs_height;
use super::{Figure, Font, Ink, Mention, Paragraph, Role, Subject, stroke};
use crate::algorithms::geometry::{RectExt, Vec2, vec2};

/// The room between the box and its text.
const PADDING: Vec2 = vec2(16.0, 6.0);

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
    /// Its words that stand for things in the picture.
    pub mentions: Vec<Mention>,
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

    pub fn mentioning(mut self, mentions: impl IntoIterator<Item = Mention>) -> Self {
        self.mentions.extend(mentions);
        self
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

    /// The narration in a box. Callers make that `height` high. Only where a window has no such room
    /// does the type shrink.
    pub fn figure(&self, size: Vec2, type_size: f64) -> Figure {
        self.figure_lighting(None, size, type_size)
    }

    /// The same, with the words lit that stand for what is pointed at.
    pub fn figure_lighting(&self, hover: Option<Subject>, size: Vec2, type_size: f64) -> Figure {
        let mut figure = Figure::new(size);
        let border = stroke(self.tone.border(), 1.0);
        figure.block(
            figure.rect().grow(-0.5),
            8.0,
            self.tone.background(),
            Some(border),
        );

        let inside = figure.rect().inflate(-PADDING.x, -PADDING.y);
        figure.fit_paragraphs(inside, type_size, &self.paragraphs(type_size));
        figure.link(&self.mentions, hover);
        figure
    }

    /// The height of the box in which the type need not shrink.
    pub fn height(&self, width: f64, type_size: f64) -> f64 {
        let text_height = paragraphs_height(
            &self.paragraphs(type_size),
            type_size,
            width - 2.0 * PADDING.x,
        );
        (text_height + 2.0 * PADDING.y).ceil() + 1.0
    }

    fn paragraphs(&self, type_size: f64) -> Vec<Paragraph<'_>> {
        let headline_role = self.tone.text_role(Role::Text);
        let mut paragraphs = vec![Paragraph::new(
            &self.headline,
            Font::bold(type_size + 1.0),
            headline_role,
        )];
        for line in self.reason.lines() {
            paragraphs.push(Paragraph::new(line, Font::sans(type_size), Role::Text));
        }
        if let Some((text, tone)) = &self.working {
            let role = tone.text_role(Role::Muted);
            paragraphs.push(Paragraph::new(text, Font::mono(type_size - 2.0), role));
        }
        paragraphs
    }
}
