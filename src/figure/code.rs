//! Pseudocode, with the lines at work lit.

use super::{Align, Figure, Font, Role};
use crate::algorithms::geometry::{Rect, RectExt, Vec2};

/// The room on each side of the text.
const MARGIN: f64 = 8.0;

/// A listing of pseudocode at one moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code {
    pub lines: Vec<String>,
    /// The indices of the lines at work.
    pub lit: Vec<usize>,
    /// The index of a line that is to blame for a fault. The next line is that one, mended.
    pub guilty: Option<usize>,
}

impl Code {
    /// `listing` gives each line's name and text, in order, and `lit` names the lines at work.
    pub fn new<L: PartialEq>(listing: &[(L, impl AsRef<str>)], lit: &[L]) -> Self {
        let mut code = Self {
            lines: Vec::new(),
            lit: Vec::new(),
            guilty: None,
        };
        for (index, (name, text)) in listing.iter().enumerate() {
            code.lines.push(text.as_ref().to_owned());
            if lit.contains(name) {
                code.lit.push(index);
            }
        }
        code
    }

    /// The same with a line marked as guilty, and its mended form under it, as in a diff.
    pub fn blaming(mut self, line: usize, mended: String) -> Self {
        self.lines.insert(line + 1, mended);
        for (index, text) in self.lines.iter_mut().enumerate() {
            let sign = match index.checked_sub(line) {
                Some(0) => "− ",
                Some(1) => "+ ",
                _ => "  ",
            };
            text.insert_str(0, sign);
        }
        for lit in self.lit.iter_mut().filter(|lit| **lit > line) {
            *lit += 1;
        }
        self.guilty = Some(line);
        self
    }

    /// The same with all but its first lines left blank, for a lesson that has yet to reach them.
    pub fn up_to(mut self, count: Option<usize>) -> Self {
        if let Some(count) = count {
            self.lines.iter_mut().skip(count).for_each(String::clear);
            self.guilty = self.guilty.filter(|line| line + 1 < count);
            self.lit.retain(|&line| line < count);
        }
        self
    }

    /// The listing, in type as large as `size` has room for.
    pub fn figure(&self, size: Vec2) -> Figure {
        let mut figure = Figure::new(size);
        let line_height = size.y / self.lines.len() as f64;
        let width = size.x - 2.0 * MARGIN;
        let longest = self
            .lines
            .iter()
            .max_by_key(|line| line.chars().count())
            .map_or("", String::as_str);
        // The size is rounded to half a point.
        let font = Font::mono((line_height * 1.45).round() / 2.0).shrunk_to_fit(longest, width);

        // Neighbouring lit lines share one highlight.
        let lit: Vec<usize> = (0..self.lines.len())
            .filter(|index| self.lit.contains(index))
            .collect();
        for neighbours in lit.chunk_by(|a, b| a + 1 == *b) {
            let top = line_height * neighbours[0] as f64;
            let rect = Rect::from_xywh(0.0, top, size.x, line_height * neighbours.len() as f64);
            figure.block(rect, 4.0, Role::Lit, None);
        }
        for (index, line) in self
            .lines
            .iter()
            .enumerate()
            .filter(|(_, line)| !line.is_empty())
        {
            let rect = Rect::from_xywh(MARGIN, line_height * index as f64, width, line_height);
            let role = match self.guilty.and_then(|guilty| index.checked_sub(guilty)) {
                Some(0) => Role::Hit,
                Some(1) => Role::Active,
                _ if lit.contains(&index) => Role::Text,
                _ => Role::Muted,
            };
            figure.text_in(rect, Align::Left, line, font, role);
        }
        figure
    }
}
