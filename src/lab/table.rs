//! Tables whose rows are made only when they are on view.

use std::ops::Range;

use super::{DrawOptions, Place};
use crate::algorithms::geometry::{Point, Rect, RectExt, Vec2, point, vec2};
use crate::figure::{Align, Figure, Font, Role, Subject, stroke};
use crate::words::{full, full_point, short, short_point};

/// The space at each side of a table, and of each cell.
const PADDING: f64 = 4.0;

/// The heading and layout of one column.
pub struct Column {
    pub title: &'static str,
    /// Its share of the width.
    pub weight: f64,
    pub align: Align,
}

impl Column {
    pub const fn left(title: &'static str, weight: f64) -> Self {
        Self {
            title,
            weight,
            align: Align::Left,
        }
    }

    pub const fn right(title: &'static str, weight: f64) -> Self {
        Self {
            title,
            weight,
            align: Align::Right,
        }
    }
}

/// One value, rounded for the screen and in full for files and tips.
#[derive(Clone, Debug, PartialEq)]
pub struct Cell {
    pub text: String,
    /// The same with all digits.
    pub full: String,
    pub role: Role,
}

impl Cell {
    pub fn text(text: &(impl ToString + ?Sized)) -> Self {
        Self {
            text: text.to_string(),
            full: text.to_string(),
            role: Role::Text,
        }
    }

    pub fn number(value: f64) -> Self {
        Self {
            text: short(value),
            full: full(value),
            role: Role::Text,
        }
    }

    pub fn point(p: Point) -> Self {
        Self {
            text: short_point(p),
            full: full_point(p),
            role: Role::Text,
        }
    }

    pub fn pair(v: Vec2) -> Self {
        Self::point(v.to_point())
    }

    /// A dash, where there is no value.
    pub fn blank() -> Self {
        Self::text("–").colored(Role::Muted)
    }

    pub fn colored(self, role: Role) -> Self {
        Self { role, ..self }
    }
}

/// One row, and what pointing at it and clicking on it mean.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub cells: Vec<Cell>,
    /// Pointing at the row means the first of these. Pointing at any of them lights the row.
    pub subjects: Vec<Subject>,
    /// Where a click goes.
    pub place: Place,
    /// Whether the run has yet to get here.
    pub ahead: bool,
}

/// A table of any length. It holds a way to make each row, and no rows.
pub struct Table<'a> {
    pub columns: &'static [Column],
    pub len: usize,
    /// Makes the row at an index below `len`.
    pub row: Box<dyn Fn(usize) -> Row + 'a>,
    /// The row that the step on view is about.
    pub current: Option<usize>,
    /// What to say while there are no rows.
    pub empty: &'static str,
}

impl Table<'_> {
    pub const ROW_HEIGHT: f64 = 24.0;

    /// A table with no rows.
    pub fn empty(columns: &'static [Column], empty: &'static str) -> Self {
        Self {
            columns,
            len: 0,
            row: Box::new(|_| unreachable!("there are no rows")),
            current: None,
            empty,
        }
    }

    /// Where each column's text goes, in a row of this width.
    fn cell_rects(&self, width: f64) -> Vec<Rect> {
        let total_weight: f64 = self.columns.iter().map(|column| column.weight).sum();
        let unit = (width - 2.0 * PADDING) / total_weight;
        let mut rects = Vec::new();
        let mut left = PADDING;
        for column in self.columns {
            let column_width = column.weight * unit;
            rects.push(Rect::from_xywh(
                left + PADDING,
                0.0,
                column_width - 2.0 * PADDING,
                Self::ROW_HEIGHT,
            ));
            left += column_width;
        }
        rects
    }

    /// The row of column titles.
    pub fn header(&self, width: f64) -> Figure {
        let mut figure = Figure::new(vec2(width, Self::ROW_HEIGHT));
        for (column, rect) in self.columns.iter().zip(self.cell_rects(width)) {
            figure.text_in(
                rect,
                column.align,
                column.title,
                Font::sans(12.0),
                Role::Muted,
            );
        }
        figure.horizontal_line(Self::ROW_HEIGHT - 1.5, stroke(Role::Rule, 1.0));
        figure
    }

    /// Draws `row`, which is the one at `index`.
    pub fn row_figure(&self, index: usize, row: &Row, width: f64, options: DrawOptions) -> Figure {
        let mut figure = Figure::new(vec2(width, Self::ROW_HEIGHT));
        let is_hovered = options
            .hover
            .is_some_and(|hover| row.subjects.contains(&hover));
        if is_hovered {
            figure.block(figure.rect(), 4.0, Role::Hover, None);
        } else if self.current == Some(index) {
            figure.block(figure.rect(), 4.0, Role::Lit, None);
        }
        let opacity = if row.ahead { 0.55 } else { 1.0 };
        let columns = self.columns.iter().zip(self.cell_rects(width));
        for (cell, (column, rect)) in row.cells.iter().zip(columns) {
            let font = if matches!(cell.role, Role::Text | Role::Muted) {
                Font::sans(13.5)
            } else {
                Font::bold(13.5)
            };
            figure.text_in(
                rect,
                column.align,
                &cell.text,
                font,
                cell.role.faded(opacity),
            );
        }
        figure
    }

    /// A row with its column titles and all digits.
    pub fn describe(&self, row: &Row) -> Vec<String> {
        self.columns
            .iter()
            .zip(&row.cells)
            .map(|(column, cell)| format!("{}: {}", column.title, cell.full))
            .collect()
    }

    /// The row to show at a step that has no current one: the newest if all are over, and otherwise
    /// the first.
    pub fn resting_row(&self, step: usize) -> usize {
        match self.len.checked_sub(1) {
            Some(last) if (self.row)(last).place.step < step => last,
            _ => 0,
        }
    }

    /// The header and as many rows around the current one as fit.
    pub fn figure(&self, size: Vec2) -> Figure {
        let mut figure = Figure::new(size);
        if self.len == 0 {
            figure.placeholder(self.empty);
            return figure;
        }
        figure.inset(point(0.0, 0.0), self.header(size.x));
        let shown = self.rows_that_fit(size.y);
        for (line, index) in shown.clone().enumerate() {
            let row = self.row_figure(index, &(self.row)(index), size.x, DrawOptions::STILL);
            figure.inset(point(0.0, Self::ROW_HEIGHT * (line + 1) as f64), row);
        }
        if shown.len() < self.len {
            let note = format!("rows {} to {} of {}", shown.start + 1, shown.end, self.len);
            let anchor = point(
                size.x - 2.0 * PADDING,
                Self::ROW_HEIGHT * (shown.len() as f64 + 1.5),
            );
            figure.text(anchor, Align::Right, note, Font::sans(11.5), Role::Muted);
        }
        figure
    }

    /// The rows to show in a figure of this height. There must be at least one row.
    fn rows_that_fit(&self, height: f64) -> Range<usize> {
        // The header takes one line, and the note that rows are left out takes another.
        let room = ((height / Self::ROW_HEIGHT) as usize).saturating_sub(1);
        if self.len <= room {
            return 0..self.len;
        }
        let count = room.saturating_sub(1);
        let last_start = self.len - count;
        let start = match self.current {
            Some(current) => current.saturating_sub(count / 2).min(last_start),
            None if (self.row)(0).ahead => 0,
            None => last_start,
        };
        start..start + count
    }
}
