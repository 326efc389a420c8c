//! A picture as plain shapes with roles. The window and the exporters only render it.
//!
//! Coordinates are in points, from the top left corner, with y growing downward.

mod blend;
pub mod canvas;
mod code;
pub mod grid;
mod labels;
mod narration;
mod outline;
mod text;
mod theme;
mod viewport;

use std::sync::Arc;

pub use code::Code;
pub use labels::Labels;
pub use narration::{Narration, Tone};
pub use outline::Outline;
pub use text::{Align, Face, Font};
pub use theme::{Ink, Role, Theme};
pub use viewport::{Viewport, round_step};

use crate::algorithms::geometry::{
    Point, PointExt, Rect, RectExt, Vec2, Vec2Ext, encloses, point, vec2,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub ink: Ink,
    pub width: f64,
    /// The lengths of a dash and of a gap.
    pub dash: Option<[f64; 2]>,
}

pub fn stroke(ink: impl Into<Ink>, width: f64) -> Stroke {
    Stroke {
        ink: ink.into(),
        width,
        dash: None,
    }
}

impl Stroke {
    pub fn dashed(self) -> Self {
        Self {
            dash: Some([7.0, 5.0]),
            ..self
        }
    }

    pub fn dotted(self) -> Self {
        Self {
            dash: Some([2.5, 3.5]),
            ..self
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Line {
        points: Vec<Point>,
        stroke: Stroke,
    },
    /// A simple polygon, which may be concave and may reach far outside the figure.
    Fill {
        ring: Vec<Point>,
        ink: Ink,
    },
    /// A filled and outlined ring of many points, which stays the same from step to step. The window paints it once.
    Region {
        ring: Arc<[Point]>,
        fill: Option<Ink>,
        stroke: Option<Stroke>,
    },
    /// Many small rectangles in one colour.
    Blocks {
        rects: Vec<Rect>,
        ink: Ink,
    },
    /// A rectangle with round corners, which at full radius is a disc.
    Block {
        rect: Rect,
        radius: f64,
        fill: Ink,
        stroke: Option<Stroke>,
    },
    /// One line of text. `at.y` is half way up a capital letter.
    Text {
        at: Point,
        align: Align,
        text: String,
        font: Font,
        ink: Ink,
    },
    /// Another figure, with its top left corner at `at` and cut to its size.
    Inset {
        at: Point,
        figure: Figure,
    },
}

/// A thing that several views show, so that pointing at it in one can light it in all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    /// A whole shape.
    Body(usize),
    /// The tip of a body's arrow.
    Tip(usize),
    /// An entry in a list of diagnoses or collisions.
    Finding(usize),
    /// Something of a lab's own, such as a vertex. The lab says what its kinds are.
    Custom { kind: u8, index: usize },
}

/// Where pointing means a subject.
#[derive(Clone, Debug, PartialEq)]
pub struct Target {
    pub subject: Subject,
    pub area: Area,
    /// Shown on hover, with all digits.
    pub tip: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Area {
    Inside(Arc<[Point]>),
    Rect(Rect),
    Segment([Point; 2]),
}

/// Names one part of a subject's drawing, so that it can glide from one figure to the next.
pub type Key = (Subject, u8);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Figure {
    pub size: Vec2,
    pub shapes: Vec<Shape>,
    keys: Vec<(usize, Key)>,
    targets: Vec<Target>,
}

impl Figure {
    pub fn new(size: Vec2) -> Self {
        Self {
            size,
            ..Self::default()
        }
    }

    pub fn rect(&self) -> Rect {
        Rect::from_extent(self.size)
    }

    /// Draws the part of a polyline that is in or near the figure, leaving out steps too small to see.
    pub fn line(&mut self, points: impl IntoIterator<Item = Point>, stroke: Stroke) {
        let near = self.rect().grow(20.0);
        let mut points = points.into_iter().peekable();
        let Some(mut from) = points.next() else {
            return;
        };
        let mut run: Vec<Point> = Vec::new();
        while let Some(to) = points.next() {
            if (to.x - from.x).abs() + (to.y - from.y).abs() < 0.4 && points.peek().is_some() {
                continue;
            }
            if let Some([a, b]) = near.clip_segment(from, to) {
                if run.last() != Some(&a) {
                    self.end_run(std::mem::replace(&mut run, vec![a]), stroke);
                }
                run.push(b);
            }
            from = to;
        }
        self.end_run(run, stroke);
    }

    fn end_run(&mut self, points: Vec<Point>, stroke: Stroke) {
        if !points.is_empty() {
            self.shapes.push(Shape::Line { points, stroke });
        }
    }

    pub fn outline(&mut self, ring: &[Point], stroke: Stroke) {
        self.line(ring.iter().chain(ring.first()).copied(), stroke);
    }

    pub fn ring(&mut self, ring: &[Point], fill: Option<Ink>, stroke: Option<Stroke>) {
        fill.into_iter()
            .for_each(|ink| self.fill(ring.to_vec(), ink));
        stroke
            .into_iter()
            .for_each(|stroke| self.outline(ring, stroke));
    }

    pub fn region(&mut self, ring: Arc<[Point]>, fill: Option<Ink>, stroke: Option<Stroke>) {
        self.shapes.push(Shape::Region { ring, fill, stroke });
    }

    /// One of this figure's regions as plain shapes.
    pub fn plain_region(&self, ring: &[Point], fill: Option<Ink>, stroke: Option<Stroke>) -> Self {
        let mut plain = Self::new(self.size);
        // A pale line must hide the fill, as it does in the window.
        let hiding = stroke.filter(|pen| pen.ink.opacity < 1.0 && fill.is_some());
        plain.ring(
            ring,
            fill,
            hiding.map(|pen| Stroke {
                ink: Role::Paper.into(),
                ..pen
            }),
        );
        plain.ring(ring, None, stroke);
        plain
    }

    /// Draws each rectangle at least a point wide. Of specks that fall together, only the first is drawn.
    pub fn blocks(&mut self, rects: impl IntoIterator<Item = Rect>, ink: Ink) {
        let (area, mut specks) = (self.rect(), Labels::new(self.size));
        let seen = rects.into_iter().filter_map(|rect| {
            let seen = rect.intersection(area)?;
            let size = vec2(seen.width().max(1.0), seen.height().max(1.0));
            (size.x.max(size.y) > 1.5 || specks.claim(seen.center()))
                .then(|| Rect::centered(seen.center(), size))
        });
        self.shapes.push(Shape::Blocks {
            rects: seen.collect(),
            ink,
        });
    }

    /// A line across the whole figure.
    pub fn level(&mut self, y: f64, stroke: Stroke) {
        self.line([point(0.0, y), point(self.size.x, y)], stroke);
    }

    pub fn arrow(&mut self, from: Point, to: Point, stroke: Stroke) {
        let length = (5.0 + 2.6 * stroke.width).min(from.distance_to(to));
        let back = (from - to).unit() * length;
        self.line([from, to + back * 0.7], stroke);
        let wing = back.turn_90() * 0.45;
        if self.rect().grow(20.0).covers(to) {
            self.fill(vec![to, to + back + wing, to + back - wing], stroke.ink);
        }
    }

    pub fn fill(&mut self, ring: Vec<Point>, ink: impl Into<Ink>) {
        self.shapes.push(Shape::Fill {
            ring,
            ink: ink.into(),
        });
    }

    pub fn block(&mut self, rect: Rect, radius: f64, fill: impl Into<Ink>, stroke: Option<Stroke>) {
        if let Some(rect) = rect.intersection(self.rect().grow(60.0)) {
            self.shapes.push(Shape::Block {
                rect,
                radius,
                fill: fill.into(),
                stroke,
            });
        }
    }

    pub fn disc(
        &mut self,
        centre: Point,
        radius: f64,
        fill: impl Into<Ink>,
        stroke: Option<Stroke>,
    ) {
        self.block(
            Rect::from_points(centre, centre).grow(radius),
            radius,
            fill,
            stroke,
        );
    }

    pub fn text(
        &mut self,
        at: Point,
        align: Align,
        text: impl Into<String>,
        font: Font,
        ink: impl Into<Ink>,
    ) {
        self.shapes.push(Shape::Text {
            at,
            align,
            text: text.into(),
            font,
            ink: ink.into(),
        });
    }

    /// Text that shrinks a little, and then is cut, to stay inside `rect`.
    pub fn text_in(
        &mut self,
        rect: Rect,
        align: Align,
        text: &str,
        font: Font,
        ink: impl Into<Ink>,
    ) {
        let font = font.shrunk_to_fit(text, rect.width());
        let at = point(rect.x0 + rect.width() * align.fraction(), rect.center().y);
        self.text(at, align, font.cut(text, rect.width()), font, ink);
    }

    /// A few quiet lines in the middle of an empty panel.
    pub fn placeholder(&mut self, text: &str) {
        let font = Font::sans(13.5);
        let lines = font.wrap(text, self.size.x - 48.0);
        let top = self.size.y / 2.0 - 10.0 * (lines.len() as f64 - 1.0);
        for (i, line) in lines.into_iter().enumerate() {
            self.text(
                point(self.size.x / 2.0, top + 20.0 * i as f64),
                Align::Centre,
                line,
                font,
                Role::Muted,
            );
        }
    }

    /// Paragraphs that shrink from `size` until they fit in `rect`. `parts` gives their fonts for a size.
    pub fn paragraphs<'a, const N: usize>(
        &mut self,
        rect: Rect,
        size: f64,
        parts: impl Fn(f64) -> [(&'a str, Font, Role); N],
    ) {
        let lay_out = |size: f64| {
            let lines = parts(size).into_iter().flat_map(|(text, font, role)| {
                font.wrap(text, rect.width())
                    .into_iter()
                    .map(move |line| (line, font, role))
            });
            (1.38 * size, lines.collect::<Vec<_>>())
        };
        let mut layouts = (0..10).map(|smaller| lay_out(size - 0.5 * f64::from(smaller)));
        let fitting =
            layouts.find(|(leading, lines)| leading * lines.len() as f64 <= rect.height());
        let (leading, lines) = fitting.unwrap_or_else(|| lay_out(size - 5.0));
        // Short text starts a little way down, and always at the same height.
        let top = rect.y0 + ((rect.height() - leading * lines.len() as f64) / 2.0).clamp(0.0, 8.0);
        for (i, (line, font, role)) in lines.into_iter().enumerate() {
            self.text(
                point(rect.x0, top + leading * (i as f64 + 0.5)),
                Align::Left,
                line,
                font,
                role,
            );
        }
    }

    pub fn inset(&mut self, at: Point, mut figure: Self) {
        let offset = at - Point::ZERO;
        for mut target in figure.targets.drain(..) {
            match &mut target.area {
                Area::Rect(rect) => *rect = *rect + offset,
                Area::Segment(ends) => *ends = ends.map(|p| p + offset),
                Area::Inside(ring) => *ring = ring.iter().map(|&p| p + offset).collect(),
            }
            self.targets.push(target);
        }
        self.shapes.push(Shape::Inset { at, figure });
    }

    /// Names the shapes that `draw` adds.
    pub fn keyed(&mut self, key: Key, draw: impl FnOnce(&mut Self)) {
        let first = self.shapes.len();
        draw(self);
        self.keys
            .extend((first..self.shapes.len()).map(|shape| (shape, key)));
    }

    pub fn target(&mut self, subject: Subject, area: Area, tip: Option<String>) {
        self.targets.push(Target { subject, area, tip });
    }

    /// What is under the pointer. Rectangles come first, then segments, then insides; and then the nearest.
    pub fn target_at(&self, p: Point) -> Option<&Target> {
        const REACH: f64 = 7.0;
        let score = |target: &Target| match target.area {
            Area::Inside(ref ring) => encloses(ring, p).then_some(2.0 * REACH),
            Area::Rect(rect) => rect
                .covers(p)
                .then(|| -1.0 / (1.0 + p.distance_to(rect.center()))),
            Area::Segment([a, b]) => {
                Some(p.distance_to(p.nearest_on(a, b))).filter(|&away| away <= REACH)
            }
        };
        let scored = self
            .targets
            .iter()
            .filter_map(|target| Some((score(target)?, target)));
        scored
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, target)| target)
    }
}
