//! What a timeline shows: any number of named rows of intervals and marks, on one scale of time,
//! with one handle.

mod draw;
mod row;
mod scale;

use draw::Painter;
pub use row::{TimeBar, TimeGlyph, TimeMark, TimeRow};
pub use scale::TimeScale;

use super::{Figure, Role};
use crate::algorithms::geometry::Span;

/// A timeline's picture, as plain data.
pub struct TimeChart {
    pub scale: TimeScale,
    /// From the top down.
    pub rows: Vec<TimeRow>,
    /// Times that are shaded behind all the rows, such as those of one move.
    pub shaded: Option<Span>,
    /// The time that the handle is at, and that time in words.
    pub handle: Option<(f64, String)>,
}

impl TimeChart {
    /// Shares the height from `top` to `bottom` among the rows. The ticks take 22 points below it.
    pub fn draw(&self, figure: &mut Figure, top: f64, bottom: f64) {
        let mut painter = Painter {
            figure,
            scale: &self.scale,
            labels: Vec::new(),
        };
        if let Some(span) = self.shaded {
            painter.shade(span, [top, bottom], Role::Rule.faded(0.4));
        }
        let height = (bottom - top) / self.rows.len() as f64;
        for (index, row) in self.rows.iter().enumerate() {
            painter.draw_row(row, top + height * index as f64, height);
        }
        let tag = self
            .handle
            .as_ref()
            .map(|(time, text)| painter.draw_handle(*time, &format!("t = {text}"), [top, bottom]));
        painter.draw_ticks(bottom, tag);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::algorithms::geometry::vec2;

    #[test]
    fn many_rows_each_have_their_name_and_times_in_the_clear() {
        let row = |index: u8| TimeRow {
            name: format!("e{index}"),
            bars: vec![TimeBar {
                span: Span {
                    entry: f64::from(index) / 8.0,
                    exit: f64::INFINITY,
                },
                ink: Role::P.into(),
                shows_exit: true,
            }],
            ..TimeRow::default()
        };
        let chart = TimeChart {
            scale: TimeScale::around_move(&[], 60.0, 680.0),
            rows: (0..8).map(row).collect(),
            shaded: None,
            handle: Some((0.5, "0.5".into())),
        };
        let mut figure = Figure::new(vec2(700.0, 302.0));
        chart.draw(&mut figure, 10.0, 280.0);

        let words = figure.words();
        for wanted in ["e0", "e7", "entry 0.875", "t = 0.5"] {
            assert!(words.iter().any(|(text, _)| *text == wanted), "{wanted}");
        }
        for (index, (text, rect)) in words.iter().enumerate() {
            let is_clear = words[..index]
                .iter()
                .all(|(_, other)| !other.overlaps(*rect));
            assert!(is_clear && figure.rect().contains_rect(*rect), "{text}");
        }
    }
}
