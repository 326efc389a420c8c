//! What a worksheet asks about a pair of polygons, and the answers.

use std::cmp::Reverse;

use fastrand::Rng;

use super::explain::rotation_name;
use crate::algorithms::avl::{Balancing, Change, Hand, NodeRef, TreeEvent};
use crate::algorithms::geometry::{Heading, Point};
use crate::algorithms::polygons::{
    self, Contact, EdgeId, IntervalRun, IntervalStep, Outcome, Pair, Side, Sides, SweepEvent,
    VertexId,
};
use crate::lab::exercise::{DrawingTask, ShortQuestion, Worksheet, WorksheetTable, needs};
use crate::lab::{Place, Playback};
use crate::words::{short, tidy, tidy_vec};
use crate::{Error, task};

const INSTRUCTIONS: &str = "P slides toward +x. Find each polygon’s visible intervals and each \
    vertex’s gap. Edge ei of P, or fi of Q, joins vertex i to the next. Where a ray meets a \
    corner, either edge will do.";
/// Where two of the page's tables are among its tabs.
const INTERVALS_TAB: usize = 1;
const HITS_TAB: usize = 2;

/// `playback` is the whole run of these rings.
pub fn content(rings: &Sides<Vec<Point>>, playback: &dyn Playback) -> Result<Worksheet, Error> {
    let run = interval_run(rings)?;
    if let Outcome::Entangled(_) = run.outcome {
        return Err(needs(
            "polygons that visible intervals can solve, with no joint sweep",
        ));
    }
    let pair = &run.pair;
    let describe =
        |vertex: VertexId| format!("{vertex} {}", tidy_vec(pair.point(vertex).to_vec2()));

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
    let mut questions = vec![rotation, distance];
    questions.extend(lifted_question(pair, rings));

    Ok(Worksheet {
        instructions: INSTRUCTIONS.into(),
        given: vertices(pair).map(describe).collect(),
        tables: vec![
            WorksheetTable::copied(
                "Visible intervals",
                &intervals,
                &[0, 1, 2, 3],
                intervals.len,
            ),
            WorksheetTable::copied("Vertex hits", &hits, &[0, 2, 3, 4], hits.len),
        ],
        // P has yet to slide, so the edges' names have room.
        key_step: result.step - 1,
        drawing: Some(drawing),
        questions,
    })
}

pub fn interval_run(rings: &Sides<Vec<Point>>) -> Result<IntervalRun, Error> {
    let pair = Pair::new(rings).map_err(|_| needs("two simple polygons that do not touch"))?;
    Ok(task::finish(async |progress| {
        IntervalRun::new(pair, Balancing::On, progress).await
    }))
}

pub fn vertices(pair: &Pair) -> impl Iterator<Item = VertexId> {
    Side::BOTH
        .into_iter()
        .flat_map(|side| (0..pair[side].len()).map(move |index| side.vertex(index)))
}

fn distance_text(contact: Option<&Contact>) -> String {
    contact.map_or("a miss".into(), |contact| short(contact.distance))
}

/// Each single or double rotation at a vertex, as in "left-right at e2".
pub fn rotations_at(run: &IntervalRun, vertex: VertexId) -> Vec<String> {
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
