//! The polygon lab's exercises: find the visible intervals, the gaps and the distance by hand.

use fastrand::Rng;

use super::random::random_ring;
use super::scene::PolygonScene;
use crate::algorithms::geometry::{Heading, Point, PointExt, point, ring_edges};
use crate::algorithms::polygons::{self, Pair, Side, Sides};
use crate::lab::exercise::{ExerciseOptions, ExerciseScene, Worksheet, WorksheetTable};
use crate::lab::{Place, Playback};
use crate::task;
use crate::words::short_point;

/// The least distance from a vertex to an edge that it is not on, so that the picture can be read.
const CLEARANCE: f64 = 1.2;
/// The space between P's grid and Q's.
const SPACING: f64 = 3.0;

/// Where two of the page's tables are among its tabs.
const INTERVALS_TAB: usize = 1;
const HITS_TAB: usize = 2;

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

    fn worksheet(&self, playback: &dyn Playback) -> Worksheet {
        let mut vertices = Vec::new();
        for side in Side::BOTH {
            for (index, &vertex) in self.rings[side].iter().enumerate() {
                vertices.push(format!("{} {}", side.vertex(index), short_point(vertex)));
            }
        }
        let result = Place::step(playback.steps() - 1);
        let page = playback.page(result);
        let intervals = page.table(INTERVALS_TAB);
        let hits = page.table(HITS_TAB);
        Worksheet {
            instructions: "P slides toward +x. Find each polygon’s visible intervals, each vertex’s gap, and how far P gets. Edge ei of P, or fi of Q, joins vertex i to the next.",
            given: vertices.join(";  "),
            tables: vec![
                WorksheetTable::copied(
                    "Visible intervals",
                    &intervals,
                    &[0, 1, 2, 3],
                    intervals.len,
                ),
                WorksheetTable::copied("Vertex hits", &hits, &[0, 2, 3, 4], hits.len),
            ],
            key_step: result.step,
            answer: Some(playback.narration(result).headline),
        }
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

/// Whether two vertices share a height, or an edge is vertical.
fn has_ties(ring: &[Point]) -> bool {
    let shares_a_height = |index: usize| ring[..index].iter().any(|other| other.y == ring[index].y);
    (0..ring.len()).any(shares_a_height) || ring_edges(ring).any(|[a, b]| a.x == b.x)
}
