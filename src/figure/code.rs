//! Pseudocode, with the lines at work lit.

use crate::algorithms::geometry::{Rect, RectExt, Vec2};
use crate::figure::{Align, Figure, Font, Role};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code {
    pub lines: Vec<&'static str>,
    pub lit: Vec<usize>,
}

impl Code {
    /// `listing` gives each line's name and text, in order.
    pub fn new<L: PartialEq>(listing: &[(L, &'static str)], lit: &[L]) -> Self {
        Self {
            lines: listing.iter().map(|(_, text)| *text).collect(),
            lit: (0..listing.len())
                .filter(|&index| lit.contains(&listing[index].0))
                .collect(),
        }
    }

    pub fn figure(&self, size: Vec2) -> Figure {
        let mut figure = Figure::new(size);
        let leading = size.y / self.lines.len() as f64;
        let widest = self
            .lines
            .iter()
            .max_by_key(|line| line.chars().count())
            .unwrap_or(&"");
        let font = Font::mono((leading * 1.45).round() / 2.0).shrunk_to_fit(widest, size.x - 16.0);
        let is_lit = |line: &usize| self.lit.contains(line);
        let numbers: Vec<usize> = (0..self.lines.len()).collect();
        for run in numbers
            .chunk_by(|a, b| is_lit(a) == is_lit(b))
            .filter(|run| is_lit(&run[0]))
        {
            let rect = Rect::from_xywh(
                0.0,
                leading * run[0] as f64,
                size.x,
                leading * run.len() as f64,
            );
            figure.block(rect, 4.0, Role::Lit, None);
        }
        for (i, line) in self.lines.iter().enumerate() {
            let rect = Rect::from_xywh(8.0, leading * i as f64, size.x - 16.0, leading);
            figure.text_in(
                rect,
                Align::Left,
                line,
                font,
                if is_lit(&i) { Role::Text } else { Role::Muted },
            );
        }
        figure
    }
}
