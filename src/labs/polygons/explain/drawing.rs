//! The two rings as they look on screen. For a big pair that is costly, so the last few views are
//! kept.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use super::role;
use crate::algorithms::geometry::{Heading, Point, Rect, RectExt, Vec2, point, ring_edges};
use crate::algorithms::polygons::{Contact, Side, Sides};
use crate::figure::{Figure, Ink, LabelSpace, StripTree, Stroke, Viewport, stroke};
use crate::lab::DrawOptions;
use crate::labs::polygons::claim::Claim;

/// A ring with no more vertices than this is drawn whole.
const FEW_VERTICES: usize = 500;
/// The most points in a fine sketch.
const MAX_POINTS: usize = 8000;
/// The most edges on view that can be told apart.
const MAX_EDGES: usize = 3000;
/// A ring with more line on view than this, in points, is a mass rather than an outline.
const MAX_LINE_LENGTH: f64 = 25_000.0;
/// Enough for P at its start, P where it has slid to, and Q, in the window and in an export.
const MAX_SKETCHES: usize = 6;
const MAX_LETTER_PLACES: usize = 40;

/// What is drawn, whether or not it has a run.
pub struct Drawing {
    /// The direction of motion, with length 1.
    pub direction: Vec2,
    pub claimed: Option<Claim>,
    pub outlines: Sides<StripTree>,
    pub is_simple: Sides<bool>,
    travel_on_a_miss: OnceCell<f64>,
    /// The most recently used comes first.
    sketches: RefCell<Vec<Rc<Sketch>>>,
}

impl Drawing {
    pub fn new(
        direction: Vec2,
        outlines: Sides<StripTree>,
        is_simple: Sides<bool>,
        claimed: Option<Claim>,
    ) -> Self {
        Self {
            direction,
            claimed,
            outlines,
            is_simple,
            travel_on_a_miss: OnceCell::new(),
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

    /// How far P slides at the end: to the contact, or on past Q.
    pub fn travel(&self, contact: Option<&Contact>) -> f64 {
        match contact {
            Some(contact) => contact.distance,
            None => *self.travel_on_a_miss.get_or_init(|| self.travel_past_q()),
        }
    }

    /// Both polygons, and P wherever the last step shows it.
    pub fn bounds_of_slide(&self, travel: f64, contact: Option<&Contact>) -> Rect {
        // A wild claim must not shrink the scene to a dot.
        let claimed = match self.claimed.and_then(|claim| claim.distance) {
            Some(distance) => distance.clamp(-3.0 * travel, 3.0 * travel),
            None => 0.0,
        };
        let blocked = contact.and_then(Contact::blocked_at);
        let p = self.bounds(Side::P);
        let q = self.bounds(Side::Q);
        let p_after = |distance: f64| p.map(|p| p + self.direction * distance);
        [
            p,
            q,
            p_after(travel),
            p_after(claimed),
            blocked.and_then(p_after),
        ]
        .into_iter()
        .flatten()
        .reduce(|a, b| a.union(b))
        .unwrap_or(Rect::from_xywh(0.0, 0.0, 20.0, 12.0))
    }

    /// Far enough to be clear of Q, and of where P started.
    fn travel_past_q(&self) -> f64 {
        let along_motion = |&p: &Point| Heading(self.direction).coordinates(p);
        let bounds = |side| Rect::enclosing(self.ring(side).iter().map(along_motion));
        let p = bounds(Side::P).unwrap_or_default();
        let q = bounds(Side::Q).unwrap_or_default();
        (q.x1 - p.x0).max(p.width() * 1.25)
    }

    /// A ring once it has slid so far, in at least the quality asked for.
    pub fn sketch(
        &self,
        side: Side,
        slid: f64,
        view: &Viewport,
        quality: SketchQuality,
    ) -> Rc<Sketch> {
        let view = Viewport {
            center: view.center - self.direction * slid,
            ..*view
        };
        let mut kept = self.sketches.borrow_mut();
        let found = kept.iter().position(|sketch| {
            sketch.side == side && sketch.view == view && sketch.quality >= quality
        });
        let sketch = match found {
            Some(index) => kept.remove(index),
            None => Rc::new(Sketch::new(&self.outlines[side], side, view, quality)),
        };
        kept.truncate(MAX_SKETCHES - 1);
        kept.insert(0, sketch.clone());
        sketch
    }
}

/// How much of a big ring's detail a sketch keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SketchQuality {
    /// For a picture that is on the move.
    Rough,
    Fine,
}

impl SketchQuality {
    pub fn asked_by(options: DrawOptions) -> Self {
        if options.low_detail {
            Self::Rough
        } else {
            Self::Fine
        }
    }
}

/// One ring in one view.
pub struct Sketch {
    side: Side,
    pub view: Viewport,
    pub quality: SketchQuality,
    /// On screen, with only the detail that can be seen.
    pub ring: Arc<[Point]>,
    /// The edges that may be on view, unless they are too many to tell apart.
    pub edges: Option<Vec<usize>>,
    pub pen: Stroke,
    /// Where it leaves no room for labels.
    pub occupied: LabelSpace,
    /// Places for the letter P or Q, best first.
    pub letter_places: Vec<Point>,
    /// Filled in when the silhouette is first drawn.
    pub silhouette: OnceCell<Vec<SilhouettePiece>>,
}

/// A segment on screen that stands for one or more visible intervals.
pub struct SilhouettePiece {
    pub ends: [Point; 2],
    /// The index of the last of them.
    pub last_interval: usize,
}

impl Sketch {
    fn new(outline: &StripTree, side: Side, view: Viewport, quality: SketchQuality) -> Self {
        let ring: Arc<[Point]>;
        let edges;
        let pen;
        if outline.ring.len() <= FEW_VERTICES {
            ring = on_screen(&outline.ring, &view);
            edges = Some((0..ring.len()).collect());
            pen = stroke(role(side), 1.7);
        } else {
            let seen = view.world().grow(20.0 / view.scale);
            let simplified = Simplified::new(outline, seen, &view, quality);
            ring = simplified.ring;
            edges = outline.edges_in(seen, MAX_EDGES);
            pen = match (&edges, simplified.is_dense) {
                // Lines that run together make a pale mass, so that what is over them stands out.
                (None, true) => stroke(role(side).faded(0.45), 2.6 * simplified.tolerance),
                (Some(_), false) => stroke(role(side), 1.7),
                _ => stroke(role(side), 1.1),
            };
        }

        let mut occupied = LabelSpace::new(view.size);
        occupied.avoid_ring(&ring);
        let letter_places = letter_places(&ring, Rect::from_extent(view.size));
        Self {
            side,
            view,
            quality,
            ring,
            edges,
            pen,
            occupied,
            letter_places,
            silhouette: OnceCell::new(),
        }
    }

    pub fn draw(&self, figure: &mut Figure, fill: Option<Ink>, pen: Option<Stroke>) {
        if self.ring.len() > FEW_VERTICES || self.pen.ink.opacity < 1.0 {
            // Dashes would be lost among so many lines.
            let solid_pen = pen.map(|pen| Stroke { dash: None, ..pen });
            figure.region(self.ring.clone(), fill, solid_pen);
        } else {
            figure.ring(&self.ring, fill, pen);
        }
    }

    /// The point that is highest on screen.
    pub fn top(&self) -> Option<Point> {
        self.ring.iter().copied().min_by(|a, b| a.y.total_cmp(&b.y))
    }
}

/// A big ring on screen, with few enough points to draw.
struct Simplified {
    ring: Arc<[Point]>,
    /// How far it may stray from the true ring, in points.
    tolerance: f64,
    /// Whether its lines run together.
    is_dense: bool,
}

impl Simplified {
    /// Tries ever coarser tolerances. `seen` is the part of the world that must keep its detail.
    fn new(outline: &StripTree, seen: Rect, view: &Viewport, quality: SketchQuality) -> Self {
        let (mut tolerance, max_points) = match quality {
            SketchQuality::Rough => (1.0, MAX_POINTS / 8),
            SketchQuality::Fine => (0.25, MAX_POINTS),
        };
        loop {
            if let Some(ring) = outline.simplified(seen, tolerance / view.scale, max_points) {
                let ring = on_screen(&ring, view);
                let is_dense = length_within(Rect::from_extent(view.size), &ring) > MAX_LINE_LENGTH;
                // Lines closer than a pen's width would only be painted over each other.
                if !is_dense || tolerance > 0.5 {
                    return Self {
                        ring,
                        tolerance,
                        is_dense,
                    };
                }
            }
            tolerance *= 1.6;
        }
    }
}

fn on_screen(ring: &[Point], view: &Viewport) -> Arc<[Point]> {
    ring.iter().map(|&p| view.screen_from_world(p)).collect()
}

/// How much line a ring on screen has within an area.
fn length_within(area: Rect, ring: &[Point]) -> f64 {
    ring_edges(ring)
        .filter_map(|[a, b]| area.clip_segment(a, b))
        .map(|[a, b]| (b - a).dot(b - a).sqrt())
        .sum()
}

/// The middles of the widest stretches inside a ring, at a few heights. Central ones are preferred.
fn letter_places(ring: &[Point], area: Rect) -> Vec<Point> {
    struct Candidate {
        middle: Point,
        score: f64,
    }

    let bounds = Rect::enclosing(ring.iter().copied());
    let Some(seen) = bounds.and_then(|bounds| bounds.intersection(area)) else {
        return Vec::new();
    };
    let mut candidates = Vec::new();
    for t in [0.5, 0.43, 0.57, 0.36, 0.64, 0.28, 0.72, 0.2, 0.8, 0.1, 0.9] {
        let y = seen.y0 + seen.height() * t;
        let mut crossings: Vec<f64> = ring_edges(ring)
            .filter(|[a, b]| (a.y > y) != (b.y > y))
            .map(|[a, b]| a.lerp(b, (y - a.y) / (b.y - a.y)).x.clamp(0.0, area.x1))
            .collect();
        crossings.sort_by(f64::total_cmp);
        let centrality = 1.0 - (t - 0.5).abs();
        for &[left, right] in crossings.as_chunks().0 {
            candidates.push(Candidate {
                middle: point(left.midpoint(right), y),
                score: (right - left) * centrality,
            });
        }
    }
    candidates.sort_by(|a, b| b.score.total_cmp(&a.score));
    candidates
        .iter()
        .take(MAX_LETTER_PLACES)
        .map(|candidate| candidate.middle)
        .collect()
}
