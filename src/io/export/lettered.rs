//! A few steps as one figure, lettered (a), (b), (c).

use super::plan::PlannedPage;
use super::print_size::{MIN_UNITS, PrintSize};
use super::sheet::on_paper;
use super::source::ExportSource;
use super::style::Style;
use crate::Error;
use crate::algorithms::geometry::{point, vec2};
use crate::figure::{Align, Figure, Font, Role};

const GAP: f64 = 14.0;
const LETTER_HEIGHT: f64 = 24.0;
const MAX_PARTS: usize = 26;

/// Lays the pages out in rows of `columns`, within the style's printed width.
pub fn figure(
    source: &ExportSource,
    pages: &[PlannedPage],
    columns: usize,
    style: &Style,
) -> Result<Figure, Error> {
    let print = style
        .print
        .ok_or_else(|| Error::new("a lettered figure needs a printed width"))?;
    if pages.len() > MAX_PARTS {
        return Err(Error::new(format!(
            "a lettered figure holds at most {MAX_PARTS} steps, not {}",
            pages.len()
        )));
    }
    let columns = columns.clamp(1, pages.len());
    let part_width = part_width(print, columns)?;

    let mut figure = Figure::new(vec2(print.units(), 0.0));
    let mut letters = 'a'..='z';
    for row in pages.chunks(columns) {
        let parts: Vec<Figure> = row
            .iter()
            .map(|page| source.with_sheet(page.place, style, |sheet| sheet.stacked(part_width)))
            .collect();
        let top = if figure.size.y > 0.0 {
            figure.size.y + GAP / 2.0
        } else {
            0.0
        };
        let bottom = top + parts.iter().map(|part| part.size.y).fold(0.0, f64::max);
        figure.size.y = bottom + LETTER_HEIGHT;
        for (column, (part, letter)) in parts.into_iter().zip(&mut letters).enumerate() {
            let left = (part_width + GAP) * column as f64;
            figure.inset(point(left, top), part);
            let mut caption = Figure::new(vec2(part_width, LETTER_HEIGHT));
            caption.is_verbatim = true;
            let center = caption.rect().center();
            caption.text(
                center,
                Align::Center,
                format!("({letter})"),
                Font::sans(13.0),
                Role::Text,
            );
            figure.inset(point(left, bottom), caption);
        }
    }
    Ok(on_paper(figure, style))
}

fn part_width(print: PrintSize, columns: usize) -> Result<f64, Error> {
    let gaps = GAP * (columns - 1) as f64;
    let width = (print.units() - gaps) / columns as f64;
    if width < MIN_UNITS {
        return Err(Error::new(format!(
            "{columns} columns with labels of {} points need a width of {}mm, not {}",
            print.font_size,
            print.millimetres_for(MIN_UNITS * columns as f64 + gaps),
            print.width
        )));
    }
    Ok(width)
}
