//! Tables whose rows are made only when they are on view.

use super::{DrawOptions, Place};
use crate::algorithms::geometry::{Point, Rect, RectExt, Vec2, point, vec2};
use crate::figure::{Align, Figure, Font, Role, Subject, stroke};
use crate::words::{at, exactly_at, full, short};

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
            text: at(p),
            full: exactly_at(p),
            role: Role::Text,
        }
    }

    pub fn pair(v: Vec2) -> Self {
        Self::point(v.to_point())
    }

    pub fn blank() -> Self {
        Self::text("–").coloured(Role::Muted)
    }

    pub fn coloured(self, role: Role) -> Self {
        Self { role, ..self }
    }
}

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

pub struct Table<'a> {
    pub columns: &'static [Column],
    pub len: usize,
    pub row: Box<dyn Fn(usize) -> Row + 'a>,
    pub current: Option<usize>,
    /// What to say while there are no rows.
    pub empty: &'static str,
}

impl Table<'_> {
    pub const ROW: f64 = 24.0;

    pub fn nothing(columns: &'static [Column], empty: &'static str) -> Self {
        Self {
            columns,
            len: 0,
            row: Box::new(|_| unreachable!("there are no rows")),
            current: None,
            empty,
        }
    }

    fn cells(&self, width: f64) -> impl Iterator<Item = (Rect, &Column)> {
        let unit = (width - 8.0) / self.columns.iter().map(|column| column.weight).sum::<f64>();
        self.columns.iter().scan(4.0, move |left, column| {
            let rect = Rect::from_xywh(*left + 4.0, 0.0, column.weight * unit - 8.0, Self::ROW);
            *left += column.weight * unit;
            Some((rect, column))
        })
    }

    pub fn header(&self, width: f64) -> Figure {
        let mut figure = Figure::new(vec2(width, Self::ROW));
        for (rect, column) in self.cells(width) {
            figure.text_in(
                rect,
                column.align,
                column.title,
                Font::sans(12.0),
                Role::Muted,
            );
        }
        figure.level(Self::ROW - 1.5, stroke(Role::Rule, 1.0));
        figure
    }

    pub fn row_figure(&self, index: usize, row: &Row, width: f64, options: DrawOptions) -> Figure {
        let mut figure = Figure::new(vec2(width, Self::ROW));
        if options
            .hover
            .is_some_and(|hover| row.subjects.contains(&hover))
        {
            figure.block(figure.rect(), 4.0, Role::Hover, None);
        } else if self.current == Some(index) {
            figure.block(figure.rect(), 4.0, Role::Lit, None);
        }
        for ((rect, column), cell) in self.cells(width).zip(&row.cells) {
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
                cell.role.faded(if row.ahead { 0.55 } else { 1.0 }),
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

    /// The row to show at a step that has no current one: the newest if all are over, and otherwise the first.
    pub fn resting_row(&self, step: usize) -> usize {
        self.len
            .checked_sub(1)
            .filter(|&last| (self.row)(last).place.step < step)
            .unwrap_or(0)
    }

    /// The header and as many rows around the current one as fit.
    pub fn figure(&self, size: Vec2) -> Figure {
        let mut figure = Figure::new(size);
        if self.len == 0 {
            figure.placeholder(self.empty);
            return figure;
        }
        figure.inset(point(0.0, 0.0), self.header(size.x));
        let room = ((size.y / Self::ROW) as usize).saturating_sub(1);
        let shown = if self.len <= room {
            self.len
        } else {
            room.saturating_sub(1)
        };
        let first = self
            .current
            .map_or(if (self.row)(0).ahead { 0 } else { self.len }, |current| {
                current.saturating_sub(shown / 2)
            })
            .min(self.len - shown);
        for (line, index) in (first..first + shown).enumerate() {
            let row = self.row_figure(index, &(self.row)(index), size.x, DrawOptions::STILL);
            figure.inset(point(0.0, Self::ROW * (line + 1) as f64), row);
        }
        if shown < self.len {
            let note = format!("rows {} to {} of {}", first + 1, first + shown, self.len);
            let at = point(size.x - 8.0, Self::ROW * (shown as f64 + 1.5));
            figure.text(at, Align::Right, note, Font::sans(11.5), Role::Muted);
        }
        figure
    }
}
