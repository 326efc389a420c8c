//! What happened at a step, and why.

use crate::figure::{Align, Figure, Font, Role, stroke};
use crate::geometry::{Rect, Vec2, point};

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
        Self { headline: headline.into(), reason: reason.into(), ..Self::default() }
    }

    pub fn problem(self) -> Self {
        Self { tone: Tone::Problem, ..self }
    }

    /// All of it on one line.
    pub fn text(&self) -> String {
        let parts =
            [&self.headline, &self.reason].into_iter().chain(self.working.as_ref().map(|(text, _)| text));
        parts.filter(|part| !part.is_empty()).map(String::as_str).collect::<Vec<_>>().join(" ")
    }

    /// The narration in a box. The type shrinks to fit, so that the box never has to grow.
    pub fn figure(&self, size: Vec2, type_size: f64) -> Figure {
        let mut figure = Figure::new(size);
        let (fill, rule, headline) = match self.tone {
            Tone::Plain => (Role::Note.into(), Role::Current.faded(0.55), Role::Text),
            Tone::Problem => (Role::Hit.faded(0.07), Role::Hit.faded(0.5), Role::Hit),
        };
        figure.block(figure.rect().grow(-0.5), 8.0, fill, Some(stroke(rule, 1.0)));

        let width = size.x - 32.0;
        let lay_out = |size: f64| {
            let working = self.working.iter().map(|(text, tone)| {
                (text, Font::mono(size - 2.0), if *tone == Tone::Problem { Role::Hit } else { Role::Muted })
            });
            let parts = [
                (&self.headline, Font::bold(size + 1.0), headline),
                (&self.reason, Font::sans(size), Role::Text),
            ];
            let lines = parts.into_iter().chain(working).flat_map(|(text, font, role)| {
                font.wrap(text, width).into_iter().map(move |line| (line, font, role))
            });
            (1.38 * size, lines.collect::<Vec<_>>())
        };
        let mut layouts = (0..12).map(|smaller| lay_out(type_size - 0.5 * f64::from(smaller)));
        let fitting = layouts.find(|(leading, lines)| leading * lines.len() as f64 <= size.y - 12.0);
        let (leading, lines) = fitting.unwrap_or_else(|| lay_out(type_size - 6.0));
        // The headline keeps its height from step to step, unless the box is full.
        let top = ((size.y - leading * lines.len().max(3) as f64) / 2.0).max(4.0);
        for (i, (line, font, role)) in lines.into_iter().enumerate() {
            let row = Rect::new(16.0, top + leading * i as f64, width, leading);
            figure.text(point(row.min.x, row.centre().y), Align::Left, line, font, role);
        }
        figure
    }
}
