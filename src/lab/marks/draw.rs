//! Draws marks over a surface, and finds the one under the pointer.

use super::{Mark, MarkShape, Surface};
use crate::algorithms::geometry::{Point, PointExt, Rect, RectExt, Vec2, Vec2Ext, point, vec2};
use crate::figure::{Align, Figure, Font, Role, stroke};

const FONT: Font = Font::bold(14.5);
const LINE_HEIGHT: f64 = 18.0;
const MAX_LABEL_WIDTH: f64 = 200.0;
const PEN_WIDTH: f64 = 2.8;
const HEAD_LENGTH: f64 = 12.5;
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
        let words = self.word_rects();
        for placed in marks.iter().filter_map(|mark| self.place(mark)) {
            placed.draw(&mut figure, &words);
        }
        figure
    }

    fn word_rects(&self) -> Vec<Rect> {
        self.figure
            .words()
            .into_iter()
            .map(|(_, rect)| rect.grow(2.0))
            .collect()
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
            MarkShape::Label if at.width() > 0.0 => placed = self.label_beside(at, &mark.text),
            MarkShape::Label => self.place_words(&mut placed, &mark.text, at.center(), Vec2::ZERO),
        }
        Some(placed)
    }

    /// A label on a short stalk, on the side of its part where it covers the fewest words.
    fn label_beside(&self, part: Rect, text: &str) -> Placed {
        let words = self.word_rects();
        let on_side = |toward: Vec2| {
            let foot = leave(part, toward);
            let mut placed = Placed {
                line: vec![foot + toward * 10.0, foot - toward * 2.0],
                ..Placed::default()
            };
            self.place_words(&mut placed, text, foot + toward * 10.0, toward);
            placed
        };
        let covered = |placed: &Placed| {
            words
                .iter()
                .filter(|word| placed.words_rect.is_some_and(|rect| rect.overlaps(**word)))
                .count()
        };
        let sides = [
            vec2(0.0, -1.0),
            vec2(0.0, 1.0),
            vec2(-1.0, 0.0),
            vec2(1.0, 0.0),
        ];
        sides
            .map(on_side)
            .into_iter()
            .min_by_key(covered)
            .unwrap_or_default()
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
    /// Its line breaks for any of `words`, which it is probably about.
    fn draw(&self, figure: &mut Figure, words: &[Rect]) {
        let pen = stroke(Role::Mark, PEN_WIDTH);
        let mut line = self.line.clone();
        if let [tail, head] = &mut line[..]
            && self.has_head
        {
            let neck = *head + (*tail - *head).unit() * HEAD_LENGTH.min(tail.distance_to(*head));
            figure.arrow(neck, *head, pen);
            *head = neck;
        }
        for piece in pieces_clear_of(&line, words, figure.rect()) {
            figure.line(piece, pen);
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

/// The parts of a polyline that are in `area` and cross none of `words`.
fn pieces_clear_of(line: &[Point], words: &[Rect], area: Rect) -> Vec<Vec<Point>> {
    let mut pieces: Vec<Vec<Point>> = Vec::new();
    let mut add = |from: Point, to: Point| match pieces.last_mut() {
        Some(piece) if piece.last() == Some(&from) => piece.push(to),
        _ => pieces.push(vec![from, to]),
    };
    for [mut from, to] in line
        .array_windows()
        .filter_map(|&[a, b]| area.clip_segment(a, b))
    {
        let mut gaps: Vec<[Point; 2]> = words
            .iter()
            .filter_map(|word| word.clip_segment(from, to))
            .collect();
        gaps.sort_by(|a, b| b[0].distance_to(to).total_cmp(&a[0].distance_to(to)));
        for [start, end] in gaps {
            if start.distance_to(to) < from.distance_to(to) {
                add(from, start);
            }
            if end.distance_to(to) < from.distance_to(to) {
                from = end;
            }
        }
        if from != to {
            add(from, to);
        }
    }
    pieces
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_breaks_for_a_word_and_goes_on() {
        let line = [point(0.0, 5.0), point(40.0, 5.0), point(40.0, 30.0)];
        let pieces = pieces_clear_of(
            &line,
            &[Rect::new(10.0, 0.0, 20.0, 10.0)],
            Rect::new(0.0, 0.0, 50.0, 50.0),
        );
        assert_eq!(
            pieces,
            [
                vec![line[0], point(10.0, 5.0)],
                vec![point(20.0, 5.0), line[1], line[2]]
            ]
        );
    }
}
