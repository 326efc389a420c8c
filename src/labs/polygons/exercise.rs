//! The polygon lab's exercises: find the visible intervals, the gaps and the distance by hand.

use std::cmp::Reverse;

use fastrand::Rng;

use super::explain::rotation_name;
use super::random::random_ring;
use super::scene::PolygonScene;
use crate::Error;
use crate::algorithms::avl::{Balancing, Change, Hand, NodeRef, TreeEvent};
use crate::algorithms::geometry::{Heading, Point, PointExt, Vec2Ext, point, ring_edges};
use crate::algorithms::polygons::{
    self, Contact, EdgeId, IntervalRun, IntervalStep, Outcome, Pair, Side, Sides, SweepEvent,
    VertexId,
};
use crate::lab::exercise::{
    DrawingTask, ExerciseOptions, ExerciseScene, ShortQuestion, Worksheet, WorksheetTable, needs,
};
use crate::lab::{Place, Playback};
use crate::task;
use crate::words::{short, tidy, tidy_vec};

/// The least distance from a vertex to an edge that it is not on, so that the picture can be read.
const CLEARANCE: f64 = 1.2;
/// The most rows that a sheet's table can hold.
const MAX_VERTICES: usize = 24;
const MIN_CORNER_DEGREES: f64 = 20.0;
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
        let run = interval_run(&self.rings)?;
        if let Outcome::Entangled(_) = run.outcome {
            return Err(needs(
                "polygons that visible intervals can solve, with no part of Q beside or left of P at the same height",
            ));
        }
        let result = Place::step(playback.steps() - 1);
        let page = playback.page(result);
        let intervals = page.table(INTERVALS_TAB);
        let hits = page.table(HITS_TAB);
        let (drawing, rotation) = tree_questions(&run);
        let distance = ShortQuestion {
            title: "distance",
            prompt: "How far does P slide before it touches Q, if it does?".into(),
            answer: distance_text(run.outcome.contact()),
        };
        Ok(Worksheet {
instructions: "P slides toward +x. Find each polygon’s visible intervals and each vertex’s gap. Edge ei of P, or fi of Q, joins vertex i to the next. Where a ray meets a corner, either edge will do.".into(),
given: vertices(&run.pair).map(|vertex| format!("{vertex} {}", tidy_vec(run.pair.point(vertex).to_vec2()))).collect(),
tables: vec![WorksheetTable::copied("Visible intervals", &intervals, &[0, 1, 2, 3], intervals.len), WorksheetTable::copied("Vertex hits", &hits, &[0, 2, 3, 4], hits.len)],
// P has yet to slide, so the edges' names have room.
key_step: result.step - 1,
drawing: Some(drawing),
questions: [rotation, distance].into_iter().chain(lifted_question(&run.pair, &self.rings)).collect(),
})
    }
}

fn interval_run(rings: &Sides<Vec<Point>>) -> Result<IntervalRun, Error> {
    let pair = Pair::new(rings).map_err(|_| needs("two simple polygons that do not touch"))?;
    Ok(task::finish(async |progress| {
        IntervalRun::new(pair, Balancing::On, progress).await
    }))
}

fn vertices(pair: &Pair) -> impl Iterator<Item = VertexId> {
    Side::BOTH
        .into_iter()
        .flat_map(|side| (0..pair[side].len()).map(move |index| side.vertex(index)))
}

fn distance_text(contact: Option<&Contact>) -> String {
    contact.map_or("a miss".into(), |contact| short(contact.distance))
}

/// Each single or double rotation at a vertex, as in "left-right at e2".
fn rotations_at(run: &IntervalRun, vertex: VertexId) -> Vec<String> {
    let mut names = Vec::new();
    let mut halves = Vec::new();
    run.replay(vertex, &mut |event, _| {
        if let SweepEvent::Tree(TreeEvent::Changed(Change::Rotated(rotation))) = event {
            halves.push(rotation);
            if rotation.down == rotation.cause {
                names.push(format!("{} at {}", rotation_name(&halves), rotation.cause));
                halves.clear();
            }
        }
    });
    names
}

/// Asks for the tree and its rotations at the first vertex that has any, or else where it is largest.
fn tree_questions(run: &IntervalRun) -> (DrawingTask, ShortQuestion) {
    let step_of = |vertex: VertexId| run.number_of(IntervalStep::Sweep(vertex));
    let by_interest = |&vertex: &VertexId| {
        let is_still = rotations_at(run, vertex).is_empty();
        let size = if is_still {
            run.tree_after(vertex).len()
        } else {
            0
        };
        // Of equally large trees, one after a removal has more to it than the first.
        let is_first = run.pair[vertex.side].rank_of(vertex) == 0;
        (is_still, Reverse(size), is_first, step_of(vertex))
    };
    let vertex = vertices(&run.pair)
        .min_by_key(by_interest)
        .expect("a pair has vertices");
    let [first, second] = run.pair.edges_at(vertex);
    let prompt = format!(
        "Draw {}’s AVL tree after {vertex}. At each vertex, edges leave before edges enter, and otherwise go in the outline’s order: here {first}, then {second}. A removed node with two children gives way to its successor.",
        vertex.side
    );
    let tree = ShortQuestion {
        title: "tree",
        prompt,
        answer: format!(
            "after {vertex}: {}",
            tree_text(run.tree_after(vertex).root())
        ),
    };
    let rotations = rotations_at(run, vertex);
    let rotation = ShortQuestion {
        title: "rotation",
        prompt: format!(
            "Which rotations happen at {vertex}, if any, and at which unbalanced node?"
        ),
        answer: if rotations.is_empty() {
            "none".into()
        } else {
            rotations.join(", then ")
        },
    };
    (
        DrawingTask {
            question: tree,
            step: step_of(vertex),
        },
        rotation,
    )
}

/// A subtree as in "e1(e0, e4(–, e2))".
fn tree_text(node: Option<NodeRef<'_, EdgeId>>) -> String {
    let Some(node) = node else {
        return "–".into();
    };
    match [Hand::Left, Hand::Right].map(|hand| node.child(hand)) {
        [None, None] => node.key().to_string(),
        [left, right] => format!("{}({}, {})", node.key(), tree_text(left), tree_text(right)),
    }
}

/// Asks the distance again, with Q so far up that it only just hits or only just misses. A scene
/// that was itself a miss would leave its sheet with no rays to cast.
fn lifted_question(pair: &Pair, rings: &Sides<Vec<Point>>) -> Option<ShortQuestion> {
    let overlap = pair[Side::P].max_y() - pair[Side::Q].min_y();
    // Any fair coin will do that the scene decides and a student cannot read.
    let seed = vertices(pair).fold(0, |seed, vertex| {
        Rng::with_seed(seed ^ pair.point(vertex).x.to_bits()).u64(..)
    });
    let lift = if Rng::with_seed(seed).bool() || overlap <= 1.0 {
        overlap.floor() + 1.0
    } else {
        overlap.ceil() - 1.0
    };
    if lift < 1.0 {
        return None;
    }
    let mut lifted = rings.clone();
    for vertex in &mut lifted[Side::Q] {
        vertex.y += lift;
    }
    let pair = Pair::new(&lifted).ok()?;
    let contact =
        task::finish(async |progress| polygons::solve(pair, Heading::RIGHT, progress).await);
    Some(ShortQuestion {
        title: "distance with Q moved",
        prompt: format!("And if {} is added to every y of Q?", tidy(lift)),
        answer: distance_text(contact.as_ref()),
    })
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
