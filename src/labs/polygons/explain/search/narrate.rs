//! The sentences for a descent.

use super::{Search, SideTest, Tie, side_name};
use crate::algorithms::avl::{Comparison, Hand};
use crate::algorithms::geometry::Heading;
use crate::algorithms::polygons::Pair;
use crate::figure::{Narration, Tone};
use crate::labs::polygons::explain::sentences::{hand_name, vertex_and_point};
use crate::words::{counted, short_vec, worked};

/// Tells of the comparison on show.
pub fn narrate_test(search: &Search, test: &SideTest, pair: &Pair) -> Narration {
    let Comparison { key, with, hand } = test.comparison;
    let way = hand_name(hand);
    let side = test.side();
    let start = vertex_and_point(pair, test.start);
    let end = vertex_and_point(pair, test.end);
    let why = match test.tie {
        None => format!(
            "{key} starts at {start}, which is {side} {with}. Edges never cross, so it stays on that side."
        ),
        Some(Tie::SharedStart) => format!(
            "Both start at {start}, so they tie on the sweep line. {key}’s far end breaks the tie: {end} is {side} {with}’s line."
        ),
        Some(Tie::OtherEnds) => format!(
            "{key} starts where {with} ends, at {start}, so they tie on the sweep line. {key}’s far end breaks the tie: {end} is {side} {with}’s line."
        ),
        Some(Tie::InLine) => format!(
            "{key} starts where {with} ends, at {start}, and goes straight on. Either order would do, so the lower number goes left."
        ),
    };
    let index = search.made().len() - 1;
    let next = match search.comparisons.get(index + 1) {
        Some(next) => format!("Next is {with}’s {way} child, {}.", next.with),
        None => format!("{with} has no {way} child, so the search ends there."),
    };
    let node = if index == 0 {
        format!("the root, {with}")
    } else {
        with.to_string()
    };
    let narration = Narration::new(
        format!("Compare {key} with {node}: go {way}."),
        format!("{why} {next}"),
    );
    match cross_product(test, pair) {
        Some(formula) => {
            let mentions = test
                .vectors(pair)
                .into_iter()
                .flatten()
                .map(|(measure, vector)| {
                    measure.mention(format!("{} = {}", measure.name, short_vec(vector)))
                });
            narration
                .with_formula(formula, Tone::Plain)
                .mentioning(mentions)
        }
        None => narration,
    }
}

/// The orientation test with its numbers. It is left out where f64 gets the sign wrong, as the
/// algorithm then uses exact arithmetic.
fn cross_product(test: &SideTest, pair: &Pair) -> Option<String> {
    let vertex = test.deciding_vertex()?;
    let along = test.line.high - test.line.low;
    let to_vertex = pair.point(vertex) - test.line.low;
    let (sign, is_right) = match test.comparison.hand {
        Hand::Left => ("positive", along.cross(to_vertex) > 0.0),
        Hand::Right => ("negative", along.cross(to_vertex) < 0.0),
    };
    if !is_right {
        return None;
    }
    let sum = worked(
        [along.x, along.y, to_vertex.x, to_vertex.y],
        |[ax, ay, bx, by]| ax * by - ay * bx,
    );
    let ax = sum.number(0);
    let with = test.comparison.with;
    Some(format!(
        "From {with}’s lower end, its upper end is at a = {} and {vertex} at b = {}. Cross product: {ax} × {} − {} × {} {}, and {sign} means {} it.",
        short_vec(along),
        short_vec(to_vertex),
        sum.term(3),
        sum.term(1),
        sum.term(2),
        sum.result(),
        test.side()
    ))
}

/// What a whole search found, and what it cost in a tree that had `size` edges before.
pub fn summary(search: &Search, size: usize, heading: Heading) -> String {
    // Its left neighbour is the last node that it passed on the right, and the other way about.
    let last_passed_on = |hand: Hand| {
        let comparison = search
            .comparisons
            .iter()
            .rfind(|comparison| comparison.hand == hand)?;
        Some(comparison.with)
    };
    let place = match (last_passed_on(Hand::Right), last_passed_on(Hand::Left)) {
        (Some(left), Some(right)) => format!("between {left} and {right}"),
        (Some(left), None) => format!("{} {left}", side_name(Hand::Right, heading)),
        (None, Some(right)) => format!("{} {right}", side_name(Hand::Left, heading)),
        (None, None) => {
            return "The tree was empty, so there was nothing to compare it with.".into();
        }
    };
    format!(
        "With {} in the tree, it took {} to find its place {place}.",
        counted(size, "edge", "edges"),
        counted(search.comparisons.len(), "comparison", "comparisons")
    )
}
