//! A canvas being drawn: the grid first, then lines, and labels last, wherever the lines leave room.

use super::grid;
use crate::algorithms::geometry::{Aabb, Point, Rect, RectExt, Vec2, point, vec2};
use crate::figure::{Align, Figure, Font, Ink, Labels, Role, Stroke, Viewport};

pub const LABEL: Font = Font::bold(13.5);

struct Wish {
    anchor: Point,
    toward: Vec2,
    text: String,
    font: Font,
    ink: Ink,
    needed: bool,
}

pub struct CanvasBuilder {
    pub figure: Figure,
    pub labels: Labels,
    pub view: Viewport,
    wishes: Vec<Wish>,
    names: Vec<(Rect, String, Role, bool)>,
}

impl CanvasBuilder {
    pub fn new(view: &Viewport) -> Self {
        let mut figure = Figure::new(view.size);
        grid::lines(&mut figure, view);
        Self {
            figure,
            labels: Labels::new(view.size),
            view: *view,
            wishes: Vec::new(),
            names: Vec::new(),
        }
    }

    pub fn screen(&self, p: Point) -> Point {
        self.view.screen_from_world(p)
    }

    /// Draws a segment and keeps labels off it.
    pub fn segment(&mut self, [a, b]: [Point; 2], pen: Stroke) {
        self.figure.line([a, b], pen);
        self.labels.avoid_segment(a, b);
    }

    pub fn arrow(&mut self, [from, to]: [Point; 2], pen: Stroke) {
        self.figure.arrow(from, to, pen);
        self.labels.avoid_segment(from, to);
    }

    pub fn path(&mut self, points: &[Point], pen: Stroke) {
        self.figure.line(points.iter().copied(), pen);
        for ends in points.windows(2).take(500) {
            self.labels.avoid_segment(ends[0], ends[1]);
        }
    }

    pub fn rect(&self, b: Aabb) -> Rect {
        self.view.screen_rect(b)
    }

    /// A box's outline. One of no width or height is a line, and one of neither a dot.
    pub fn ghost(&mut self, rect: Rect, pen: Stroke) {
        if rect.width().max(rect.height()) < 1.0 {
            return self
                .figure
                .disc(rect.origin(), 2.5 + pen.width, pen.ink, None);
        }
        let [a, b, c, d] = rect.corners();
        self.path(&[a, b, c, d, a], pen);
    }

    pub fn solid(&mut self, rect: Rect, fill: Ink, pen: Stroke) {
        self.figure.block(rect, 0.0, fill, None);
        self.ghost(rect, pen);
    }

    /// Names a box: inside it if there is room, and otherwise beside it if the name is `needed`.
    pub fn name(&mut self, rect: Rect, text: String, role: Role, needed: bool) {
        self.names.push((rect, text, role, needed));
    }

    /// Names a box in small type, inside it or beside it, if there is room.
    pub fn tag(&mut self, rect: Rect, text: String, role: Role) {
        if rect.width().min(rect.height()) >= 30.0 {
            self.name(rect, text, role, false);
        } else {
            self.hint(
                point(rect.center().x, rect.y0 + 3.0),
                vec2(0.0, -1.0),
                text,
                role,
            );
        }
    }

    fn place_names(&mut self) {
        for (rect, text, role, needed) in std::mem::take(&mut self.names).into_iter().rev() {
            let Some(seen) = rect.intersection(self.figure.rect()) else {
                continue;
            };
            let fonts = if needed {
                &[Font::bold(20.0), Font::bold(13.5)][..]
            } else {
                &[Font::sans(12.5)]
            };
            let spots = [
                (0.5, 0.5),
                (0.5, 0.25),
                (0.5, 0.75),
                (0.25, 0.25),
                (0.75, 0.25),
                (0.25, 0.75),
                (0.75, 0.75),
            ];
            let mut tries = fonts
                .iter()
                .flat_map(|&font| spots.map(|spot| (font, spot)));
            let found = tries.find_map(|(font, (x, y))| {
                let centre = seen.origin() + vec2(seen.width() * x, seen.height() * y);
                let label =
                    Rect::centered(centre, vec2(font.width(&text) + 2.0, font.size * 0.8 + 2.0));
                (seen.covers(label.origin())
                    && seen.covers(label.far_corner())
                    && self.labels.is_free(label))
                .then_some((font, label))
            });
            if let Some((font, label)) = found {
                self.figure
                    .text(label.center(), Align::Centre, text, font, role);
                self.labels.avoid(label);
            } else if needed {
                self.wish(
                    point(seen.center().x, seen.y1),
                    vec2(0.0, 1.0),
                    text,
                    role,
                    true,
                );
            }
        }
    }

    /// Asks for a bold label. One that is not `needed` is dropped if it has no room.
    pub fn wish(&mut self, anchor: Point, toward: Vec2, text: String, role: Role, needed: bool) {
        self.wishes.push(Wish {
            anchor,
            toward,
            text,
            font: LABEL,
            ink: role.into(),
            needed,
        });
    }

    /// Asks for a quiet label, if there is room.
    pub fn hint(&mut self, anchor: Point, toward: Vec2, text: String, role: Role) {
        self.wishes.push(Wish {
            anchor,
            toward,
            text,
            font: Font::sans(13.0),
            ink: role.into(),
            needed: false,
        });
    }

    pub fn has_wished(&self, text: &str) -> bool {
        self.wishes.iter().any(|wish| wish.text == text)
    }

    pub fn place_labels(&mut self) {
        self.place_names();
        let (needed, optional): (Vec<Wish>, Vec<Wish>) =
            self.wishes.drain(..).partition(|wish| wish.needed);
        for wish in &needed {
            self.labels.insist(
                &mut self.figure,
                wish.anchor,
                wish.toward,
                (&wish.text, wish.font, wish.ink),
            );
        }
        for wish in optional
            .iter()
            .filter(|wish| needed.iter().all(|placed| placed.text != wish.text))
            .take(400)
        {
            self.labels.offer(
                &mut self.figure,
                wish.anchor,
                wish.toward,
                (&wish.text, wish.font, wish.ink),
            );
        }
    }

    pub fn finish(mut self) -> Figure {
        self.place_labels();
        grid::numbers(&mut self.figure, &mut self.labels, &self.view);
        self.figure
    }
}
