//! Draws marks over a surface, and finds the one under the pointer.

use super::{Mark, MarkShape, Surface};
use crate::algorithms::geometry::{Point, PointExt, Rect, RectExt, Vec2, Vec2Ext, point, vec2};
use crate::figure::{Align, Figure, Font, Role, stroke};

const FONT: Font = Font::bold(14.5);
const LINE_HEIGHT: f64 = 18.0;
const MAX_LABEL_WIDTH: f64 = 200.0;
const PEN_WIDTH: f64 = 2.8;
/// How near the pointer must be to a mark's line.
const REACH: f64 = 9.0;

/// A mark where it is in the picture.
#[derive(Default)]
pub(super) struct Placed {
    pub(super) line: Vec<Point>,
    has_head: bool,
    words: Vec<String>,
    pub(super) words_rect: Option<Rect>,
}

impl Surface<'_> {
    /// This surface's marks, as a figure to lay over it.
    pub fn overlay(&self, marks: &[Mark]) -> Figure {
        let mut figure = Figure::new(self.figure.size);
        figure.is_verbatim = true;
        for placed in marks.iter().filter_map(|mark| self.place(mark)) {
            placed.draw(&mut figure);
        }
        figure
    }

    /// The index of the topmost mark under a point.
    pub fn mark_at(&self, marks: &[Mark], p: Point) -> Option<usize> {
        marks
            .iter()
            .rposition(|mark| self.place(mark).is_some_and(|placed| placed.covers(p)))
    }

    /// `None` for a mark of the other surface, or one whose part is not in the picture.
    pub(super) fn place(&self, mark: &Mark) -> Option<Placed> {
        if !self.has(mark) {
            return None;
        }
        let at = self.locate(&mark.at)?;
        let mut placed = Placed::default();
        match &mark.shape {
            MarkShape::Arrow { from } => {
                let from = self.locate(from)?;
                let direction = (at.center() - from.center()).unit();
                let tail = leave(from, direction);
                placed.line = vec![tail, leave(at, -direction)];
                placed.has_head = true;
                self.place_words(&mut placed, &mark.text, tail, -direction);
            }
            MarkShape::Ring {
                radius: Some(radius),
            } => {
                placed.line = ellipse(Rect::around(at.center(), radius * self.scale()));
            }
            MarkShape::Ring { radius: None } => {
                // An ellipse must be wider than a box to clear its corners, but not than a dot.
                let factor = if at.width().max(at.height()) > 40.0 {
                    1.35
                } else {
                    1.0
                };
                placed.line = ellipse(Rect::centered(at.center(), at.extent() * factor).grow(7.0));
            }
            MarkShape::Pen { path } => {
                placed.line = path
                    .iter()
                    .map(|&step| at.center() + self.on_screen(step))
                    .collect();
            }
            MarkShape::Label if at.width() > 0.0 => {
                let top = point(at.center().x, at.y0 - 10.0);
                placed.line = vec![top, point(top.x, at.y0 + 2.0)];
                self.place_words(&mut placed, &mark.text, top, vec2(0.0, -1.0));
            }
            MarkShape::Label => self.place_words(&mut placed, &mark.text, at.center(), Vec2::ZERO),
        }
        Some(placed)
    }

    /// Puts words beside a point that is on view, and keeps them inside the picture.
    fn place_words(&self, placed: &mut Placed, text: &str, anchor: Point, toward: Vec2) {
        let room = self.figure.rect();
        placed.words = FONT.wrap(text, MAX_LABEL_WIDTH.min(room.width() - 16.0));
        if placed.words.is_empty() || !room.grow(20.0).covers(anchor) {
            return;
        }
        let width = placed
            .words
            .iter()
            .map(|line| FONT.width(line))
            .fold(0.0, f64::max);
        let size = vec2(width + 10.0, LINE_HEIGHT * placed.words.len() as f64 + 4.0);
        let along = |anchor: f64, toward: f64, side: f64, room: f64| {
            let middle = anchor + (toward * 1.5).clamp(-1.0, 1.0) * (side / 2.0 + 2.0);
            middle.min(room - side / 2.0 - 1.0).max(side / 2.0 + 1.0)
        };
        let center = point(
            along(anchor.x, toward.x, size.x, room.x1),
            along(anchor.y, toward.y, size.y, room.y1),
        );
        placed.words_rect = Some(Rect::centered(center, size));
    }
}

impl Placed {
    fn draw(&self, figure: &mut Figure) {
        let pen = stroke(Role::Mark, PEN_WIDTH);
        figure.line(
            self.line.iter().copied(),
            stroke(Role::Paper.faded(0.7), PEN_WIDTH + 3.0),
        );
        match self.line[..] {
            [tail, head] if self.has_head => figure.arrow(tail, head, pen),
            _ => figure.line(self.line.iter().copied(), pen),
        }
        let Some(rect) = self.words_rect else { return };
        figure.block(rect, 5.0, Role::Paper.faded(0.92), None);
        for (index, line) in self.words.iter().enumerate() {
            let at = point(
                rect.center().x,
                rect.y0 + 2.0 + LINE_HEIGHT * (index as f64 + 0.5),
            );
            figure.text(at, Align::Center, line, FONT, Role::Mark);
        }
    }

    fn covers(&self, p: Point) -> bool {
        let is_near = |&[a, b]: &[Point; 2]| p.distance_to(p.nearest_on(a, b)) <= REACH;
        self.words_rect.is_some_and(|rect| rect.covers(p)) || self.line.array_windows().any(is_near)
    }
}

/// Where a ray from the middle of a rectangle leaves it.
fn leave(rect: Rect, direction: Vec2) -> Point {
    let reach = (rect.width() / direction.x.abs()).min(rect.height() / direction.y.abs()) / 2.0;
    if reach.is_finite() {
        rect.center() + direction * reach
    } else {
        rect.center()
    }
}

fn ellipse(rect: Rect) -> Vec<Point> {
    const SIDES: u32 = 48;
    let corner = |index: u32| {
        let unit = Vec2::from_angle(std::f64::consts::TAU * f64::from(index) / f64::from(SIDES));
        rect.center() + vec2(unit.x * rect.width(), unit.y * rect.height()) / 2.0
    };
    (0..=SIDES).map(corner).collect()
}
