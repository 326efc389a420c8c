//! The two rings as they look on screen. For a big pair that is costly, so the last few views are kept.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use super::role;
use crate::algorithms::geometry::{Heading, Point, Rect, RectExt, Vec2, point, ring_edges};
use crate::algorithms::polygons::{Contact, Side, Sides};
use crate::figure::{Figure, Ink, LabelSpace, StripTree, Stroke, Viewport, stroke};
use crate::labs::polygons::claim::Claim;

/// A ring with no more vertices than this is drawn whole.
const FEW: usize = 500;
/// The most points in a sketch, and the most edges on view that can be told apart.
const MAX_POINTS: usize = 8000;
const MAX_EDGES: usize = 3000;
/// A ring with more line on view than this, in points, is a mass rather than an outline.
const MAX_INK: f64 = 25_000.0;
/// P at its start and where it has slid to, and Q, in the window and in an export's preview.
const MAX_SKETCHES: usize = 6;

/// What is drawn, whether or not it has a run.
pub struct Drawing {
    /// The direction of motion, with length 1.
    pub way: Vec2,
    pub claimed: Option<Claim>,
    pub outlines: Sides<StripTree>,
    pub simple: Sides<bool>,
    /// How far P slides to be clear past Q.
    clear: OnceCell<f64>,
    sketches: RefCell<Vec<Rc<Sketch>>>,
}

/// One ring in one view.
pub struct Sketch {
    side: Side,
    pub view: Viewport,
    pub is_rough: bool,
    /// On screen, with only the detail that can be seen.
    pub ring: Arc<[Point]>,
    /// The edges that may be on view, unless they are too many to tell apart.
    pub edges: Option<Vec<usize>>,
    pub pen: Stroke,
    /// Where it leaves no room for labels.
    pub ink: LabelSpace,
    /// Places for its letter, best first.
    pub middles: Vec<Point>,
    /// The pieces of its silhouette, each with the last interval that it shows.
    pub silhouette: OnceCell<Vec<(usize, [Point; 2])>>,
}

impl Drawing {
    pub fn new(
        way: Vec2,
        outlines: Sides<StripTree>,
        simple: Sides<bool>,
        claimed: Option<Claim>,
    ) -> Self {
        Self {
            way,
            claimed,
            outlines,
            simple,
            clear: OnceCell::new(),
            sketches: RefCell::default(),
        }
    }

    pub fn ring(&self, side: Side) -> &[Point] {
        &self.outlines[side].ring
    }

    pub fn rings(&self) -> Sides<&[Point]> {
        Sides::from_fn(|side| self.ring(side))
    }

    pub fn bounds(&self, side: Side) -> Option<Rect> {
        self.outlines[side].bounds
    }

    /// How far P slides at the end: to the contact, or clear past Q.
    pub fn travel(&self, contact: Option<&Contact>) -> f64 {
        let clear = || {
            let along = |&p: &Point| Heading(self.way).coordinates(p);
            let [p, q] = self
                .rings()
                .0
                .map(|ring| Rect::enclosing(ring.iter().map(along)).unwrap_or_default());
            (q.x1 - p.x0).max(p.width() * 1.25)
        };
        contact.map_or_else(
            || *self.clear.get_or_init(clear),
            |contact| contact.distance,
        )
    }

    /// A ring once it has slid so far.
    pub fn sketch(&self, side: Side, slid: f64, view: &Viewport, may_be_rough: bool) -> Rc<Sketch> {
        let (view, mut kept) = (
            Viewport {
                centre: view.centre - self.way * slid,
                ..*view
            },
            self.sketches.borrow_mut(),
        );
        let found = kept.iter().position(|sketch| {
            (sketch.side, sketch.view) == (side, view) && (may_be_rough || !sketch.is_rough)
        });
        let new = || Rc::new(Sketch::new(&self.outlines[side], side, view, may_be_rough));
        let sketch = found.map_or_else(new, |place| kept.remove(place));
        kept.truncate(MAX_SKETCHES - 1);
        kept.insert(0, sketch.clone());
        sketch
    }
}

/// How much line a ring on screen has within an area.
fn ink_in(area: Rect, ring: &[Point]) -> f64 {
    ring_edges(ring)
        .filter_map(|[a, b]| area.clip_segment(a, b))
        .map(|[a, b]| (b - a).dot(b - a).sqrt())
        .sum()
}

impl Sketch {
    fn new(outline: &StripTree, side: Side, view: Viewport, is_rough: bool) -> Self {
        let (seen, area, is_whole) = (
            view.world().grow(20.0 / view.scale),
            Rect::from_extent(view.size),
            outline.ring.len() <= FEW,
        );
        let (mut tolerance, most) = if is_rough {
            (1.0, MAX_POINTS / 4)
        } else {
            (0.25, MAX_POINTS)
        };
        let (ring, is_dense) = loop {
            let ring = if is_whole {
                Some(outline.ring.clone())
            } else {
                outline.simplified(seen, tolerance / view.scale, most)
            };
            if let Some(ring) = ring.map(|ring| {
                ring.into_iter()
                    .map(|p| view.screen_from_world(p))
                    .collect::<Arc<[Point]>>()
            }) {
                // Lines closer than a pen's width would only be painted over each other.
                let is_dense = !is_whole && ink_in(area, &ring) > MAX_INK;
                if !is_dense || tolerance > 0.5 {
                    break (ring, is_dense);
                }
            }
            tolerance *= 1.6;
        };
        let edges = if is_whole {
            Some((0..ring.len()).collect())
        } else {
            outline.edges_in(seen, MAX_EDGES)
        };
        let pen = match edges {
            // Lines that run together make a pale mass, so that what is drawn over them stands out.
            None if is_dense => stroke(role(side).faded(0.45), 2.6 * tolerance),
            Some(_) if !is_dense => stroke(role(side), 1.7),
            _ => stroke(role(side), 1.1),
        };
        let mut ink = LabelSpace::new(view.size);
        ink.avoid_ring(&ring);
        Self {
            side,
            view,
            is_rough,
            middles: middles(&ring, area),
            ring,
            edges,
            pen,
            ink,
            silhouette: OnceCell::new(),
        }
    }

    pub fn draw(&self, figure: &mut Figure, fill: Option<Ink>, pen: Option<Stroke>) {
        if self.ring.len() > FEW || self.pen.ink.opacity < 1.0 {
            // Dashes would be lost among so many lines.
            figure.region(
                self.ring.clone(),
                fill,
                pen.map(|pen| Stroke { dash: None, ..pen }),
            );
        } else {
            figure.ring(&self.ring, fill, pen);
        }
    }
}

/// The middles of the widest stretches inside a ring, at a few heights.
fn middles(ring: &[Point], area: Rect) -> Vec<Point> {
    let Some(seen) =
        Rect::enclosing(ring.iter().copied()).and_then(|bounds| bounds.intersection(area))
    else {
        return Vec::new();
    };
    let mut spans: Vec<(f64, Point)> = Vec::new();
    for t in [0.5, 0.43, 0.57, 0.36, 0.64, 0.28, 0.72, 0.2, 0.8, 0.1, 0.9] {
        let y = seen.y0 + seen.height() * t;
        let crossing = ring_edges(ring).filter(|[a, b]| (a.y > y) != (b.y > y));
        let mut xs: Vec<f64> = crossing
            .map(|[a, b]| a.lerp(b, (y - a.y) / (b.y - a.y)).x.clamp(0.0, area.x1))
            .collect();
        xs.sort_by(f64::total_cmp);
        let central = 1.0 - (t - 0.5_f64).abs();
        spans.extend(
            xs.as_chunks()
                .0
                .iter()
                .map(|[a, b]| ((b - a) * central, point(a.midpoint(*b), y))),
        );
    }
    spans.sort_by(|a, b| b.0.total_cmp(&a.0));
    spans
        .into_iter()
        .take(40)
        .map(|(_, middle)| middle)
        .collect()
}
