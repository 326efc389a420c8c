//! The polygon lab's exercises: random pairs that can be solved by hand.

use fastrand::Rng;

use super::random::random_ring;
use super::scene::PolygonScene;
use super::worksheet::{self, interval_run, rotations_at, vertices};
use crate::algorithms::geometry::{Heading, Point, PointExt, Vec2Ext, point, ring_edges};
use crate::algorithms::polygons::{self, Pair, Side, Sides};
use crate::lab::Playback;
use crate::lab::exercise::{ExerciseOptions, ExerciseScene, Worksheet, needs};
use crate::{Error, task};

/// The least distance from a vertex to an edge that it is not on, so that the picture can be read.
const CLEARANCE: f64 = 1.2;
/// The most rows that a sheet's table can hold.
const MAX_VERTICES: usize = 24;
const MIN_CORNER_DEGREES: f64 = 20.0;
/// The space between P's grid and Q's.
const SPACING: f64 = 3.0;

impl ExerciseScene for PolygonScene {
    fn attempt(options: ExerciseOptions, rng: &mut Rng) -> Option<Self> {
        let rings = Sides(Side::BOTH.map(|side| random_polygon(side, options, rng)));
        if has_ties(&rings[Side::P]) != options.degenerate {
            return None;
        }
        let pair = Pair::new(&rings).ok()?;
        let contact =
            task::finish(async |progress| polygons::solve(pair, Heading::RIGHT, progress).await)?;
        if !options.degenerate && contact.touches.len() != 1 {
            return None;
        }
        Some(Self {
            rings,
            ..Self::default()
        })
    }

    /// Most of its rays hit, and its trees turn, but not too often. A triangle's never can.
    fn suits_a_class(&self, options: ExerciseOptions) -> bool {
        let Ok(run) = interval_run(&self.rings) else {
            return false;
        };
        let rotations: usize = vertices(&run.pair)
            .map(|vertex| rotations_at(&run, vertex).len())
            .sum();
        let hits = vertices(&run.pair)
            .filter(|&vertex| run.hit(vertex).is_some())
            .count();
        let size = options.size;
        let rotations_wanted = if size == 3 {
            0..=0
        } else {
            size / 4..=size / 2
        };
        self.rings.0.iter().all(|ring| has_no_sliver(ring))
            && rotations_wanted.contains(&rotations)
            && (2 * size - 3..2 * size).contains(&hits)
    }

    fn check_for_worksheet(&self) -> Result<(), Error> {
        if !Heading(self.direction).is_rightward() {
            return Err(needs("P to slide toward +x"));
        }
        if self.rings[Side::P].len() + self.rings[Side::Q].len() > MAX_VERTICES {
            return Err(needs("at most 24 vertices in all"));
        }
        Ok(())
    }

    fn worksheet(&self, playback: &dyn Playback) -> Result<Worksheet, Error> {
        worksheet::content(&self.rings, playback)
    }
}

/// P, or Q to the right of it.
fn random_polygon(side: Side, options: ExerciseOptions, rng: &mut Rng) -> Vec<Point> {
    let grid = options.size as i32 + 3;
    let is_wanted = |ring: &[Point]| is_roomy(ring) && (options.degenerate || !has_ties(ring));
    let ring = random_ring(options.size, grid, rng, is_wanted);

    // Without degenerate cases, P takes even heights and Q odd ones, so that they share none.
    let scale = if options.degenerate { 1.0 } else { 2.0 };
    let origin = match side {
        Side::P => Point::ZERO,
        Side::Q => point(scale * f64::from(grid) + SPACING, scale - 1.0),
    };
    ring.into_iter()
        .map(|vertex| origin + vertex.to_vec2() * scale)
        .collect()
}

/// Whether every vertex is well clear of the edges that it is not on.
fn is_roomy(ring: &[Point]) -> bool {
    ring.iter().all(|&v| {
        ring_edges(ring)
            .all(|[a, b]| v == a || v == b || v.distance_to(v.nearest_on(a, b)) >= CLEARANCE)
    })
}

/// Whether every corner is wide enough for the names of its two edges to be told apart.
fn has_no_sliver(ring: &[Point]) -> bool {
    (0..ring.len()).all(|index| {
        let [before, corner, after] = [0, 1, 2].map(|offset| ring[(index + offset) % ring.len()]);
        (before - corner).unit().dot((after - corner).unit())
            <= MIN_CORNER_DEGREES.to_radians().cos()
    })
}

/// Whether two vertices share a height, or an edge is vertical.
fn has_ties(ring: &[Point]) -> bool {
    let shares_a_height = |index: usize| ring[..index].iter().any(|other| other.y == ring[index].y);
    (0..ring.len()).any(shares_a_height) || ring_edges(ring).any(|[a, b]| a.x == b.x)
}
