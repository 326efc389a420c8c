//! Draws marks over a surface, and finds the one under the pointer.

use super::place::{Placed, Words};
use super::{Mark, Surface};
use crate::algorithms::geometry::{Point, PointExt, Rect, RectExt, Vec2Ext, point};
use crate::figure::{Align, Figure, Role, stroke};

const PEN_WIDTH: f64 = 2.8;
const HEAD_LENGTH: f64 = 12.5;
/// How near the pointer must be to a mark's line.
const REACH: f64 = 9.0;
/// Words that are further than this from what they are about are joined to it by a line.
const MAX_DISTANCE_WITHOUT_LEADER: f64 = 16.0;

impl Surface<'_> {
    /// This surface's marks, as a figure to lay over it.
    pub fn overlay(&self, marks: &[Mark]) -> Figure {
        let weight = self.figure.weighted(1.0);
        let mut figure = Figure::with_weight(self.figure.size, weight);
        let mut all = self.place_all(marks);
        all.retain(|placed| !placed.is_hidden);
        if all.is_empty() {
            return figure;
        }
        let own = all
            .iter()
            .filter_map(|placed| Some(placed.words.as_ref()?.rect));
        let theirs = self
            .figure
            .words()
            .into_iter()
            .map(|(_, rect)| rect.grow(2.0));
        let words: Vec<Rect> = theirs.chain(own).collect();
        // A label that has only been moved is still ours, and is styled as the others are.
        let mut authors = Figure::with_weight(figure.size, weight);
        authors.is_verbatim = true;
        for placed in &all {
            let is_ours = marks[placed.index].changed_label().is_some();
            placed.draw(if is_ours { &mut figure } else { &mut authors }, &words);
        }
        figure.inset(Point::ZERO, authors);
        figure
    }

    /// The labels that have been hidden, faint and struck through, for their author to bring back.
    pub fn hidden_labels(&self, marks: &[Mark]) -> Figure {
        let mut figure = Figure::new(self.figure.size);
        let hidden = self
            .place_all(marks)
            .into_iter()
            .filter(|placed| placed.is_hidden);
        for Words {
            lines, font, rect, ..
        } in hidden.filter_map(|placed| placed.words)
        {
            let (center, ink) = (rect.center(), Role::Muted.faded(0.6));
            figure.text(center, Align::Center, lines.concat(), font, ink);
            figure.line(
                [point(rect.x0, center.y), point(rect.x1, center.y)],
                stroke(ink, 1.0),
            );
        }
        figure
    }

    /// The index of the topmost mark under a point.
    pub fn mark_at(&self, marks: &[Mark], p: Point) -> Option<usize> {
        let all = self.place_all(marks);
        Some(all.iter().rfind(|placed| placed.covers(p))?.index)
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
            let length = figure.weighted(HEAD_LENGTH).min(tail.distance_to(*head));
            let neck = *head + (*tail - *head).unit() * length;
            figure.arrow(neck, *head, pen);
            *head = neck;
        }
        for piece in pieces_clear_of(&line, words, figure.rect()) {
            figure.line(piece, pen);
        }
        if let Some(own) = &self.words {
            own.draw(figure, words);
        }
    }

    pub(super) fn covers(&self, p: Point) -> bool {
        let is_near = |&[a, b]: &[Point; 2]| p.distance_to(p.nearest_on(a, b)) <= REACH;
        self.words
            .as_ref()
            .is_some_and(|words| words.rect.covers(p))
            || self.line.array_windows().any(is_near)
    }
}

impl Words {
    fn draw(&self, figure: &mut Figure, words: &[Rect]) {
        let rect = self.rect;
        if let Some(anchor) = self.anchor {
            let end = point(
                anchor.x.clamp(rect.x0, rect.x1),
                anchor.y.clamp(rect.y0, rect.y1),
            );
            if anchor.distance_to(end) > MAX_DISTANCE_WITHOUT_LEADER {
                let leader = [anchor + (end - anchor).unit() * 4.5, end];
                for piece in pieces_clear_of(&leader, words, figure.rect()) {
                    figure.line(piece, stroke(self.ink, 0.9));
                }
            }
        }
        figure.block(rect, 5.0, Role::Paper.faded(0.92), None);
        let line_height = (rect.height() - 4.0) / self.lines.len() as f64;
        for (index, line) in self.lines.iter().enumerate() {
            let at = point(
                rect.center().x,
                rect.y0 + 2.0 + line_height * (index as f64 + 0.5),
            );
            figure.text(at, Align::Center, line, self.font, self.ink);
        }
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
