//! A canvas being drawn: the grid first, then lines, and labels last, wherever the lines leave room.

use super::grid;
use crate::figure::{Figure, Font, Ink, Labels, Role, Stroke, Viewport};
use crate::geometry::{Point, Vec2};

pub const LABEL: Font = Font::bold(13.5);

struct Wish {
    anchor: Point,
    toward: Vec2,
    text: String,
    font: Font,
    ink: Ink,
    needed: bool,
}

pub struct Stage {
    pub figure: Figure,
    pub labels: Labels,
    pub view: Viewport,
    wishes: Vec<Wish>,
}

impl Stage {
    pub fn new(view: &Viewport) -> Self {
        let mut figure = Figure::new(view.size);
        grid::lines(&mut figure, view);
        Self { figure, labels: Labels::new(view.size), view: *view, wishes: Vec::new() }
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

    /// Asks for a bold label. One that is not `needed` is dropped if it has no room.
    pub fn wish(&mut self, anchor: Point, toward: Vec2, text: String, role: Role, needed: bool) {
        self.wishes.push(Wish { anchor, toward, text, font: LABEL, ink: role.into(), needed });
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
        let (needed, optional): (Vec<Wish>, Vec<Wish>) = self.wishes.drain(..).partition(|wish| wish.needed);
        for wish in &needed {
            self.labels.insist(&mut self.figure, wish.anchor, wish.toward, (&wish.text, wish.font, wish.ink));
        }
        for wish in
            optional.iter().filter(|wish| needed.iter().all(|placed| placed.text != wish.text)).take(400)
        {
            self.labels.offer(&mut self.figure, wish.anchor, wish.toward, (&wish.text, wish.font, wish.ink));
        }
    }

    pub fn finish(mut self) -> Figure {
        self.place_labels();
        grid::numbers(&mut self.figure, &mut self.labels, &self.view);
        self.figure
    }
}
