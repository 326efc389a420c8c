//! The sentences for each step of brute force.

use std::cmp::Ordering;

use super::moment::{BruteForceMoment, BruteForceStep};
use crate::algorithms::polygons::{
    BruteForceRun, EdgeTest, EdgeVerdict, Side, VertexEdge, VertexId,
};
use crate::figure::{Mention, Narration, Role};
use crate::labs::polygons::explain::cost::brute_force_tests;
use crate::labs::polygons::explain::sentences::{narrate_contact, vertex_and_point};
use crate::words::{distinct, grouped, grouped_u64, list, short};

pub fn narrate(moment: &BruteForceMoment) -> Narration {
    let run = &moment.run;
    match moment.step {
        BruteForceStep::Start => start(run),
        BruteForceStep::Vertex(vertex) => match moment.shown() {
            [test] if moment.is_detail => one_test(moment, *test),
            _ => whole_step(moment, vertex),
        }
        .mentioning(mentions_of_smallest(moment)),
        BruteForceStep::Result => match &run.contact {
            Some(contact) => narrate_contact(contact),
            None => Narration::new(
                "P slides on without touching Q.",
                "No vertex has an edge in its path.",
            ),
        },
    }
}

fn start(run: &BruteForceRun) -> Narration {
    let [n, m] = Side::BOTH.map(|side| grouped(run.pair[side].len()));
    Narration::new(
        "Brute force: try every vertex against every edge.",
        format!(
            "Edges are straight, so a first touch is always between a vertex and an edge. With no sorting and no tree, \
             P’s {n} vertices try Q’s {m} edges, and Q’s {m} try P’s {n}: {} tests.",
            grouped_u64(brute_force_tests(&run.pair))
        ),
    )
}

/// The ways in which the sentences give the length of the red arrow.
fn mentions_of_smallest(moment: &BruteForceMoment) -> Vec<Mention> {
    let Some(best) = moment.best() else {
        return Vec::new();
    };
    let gap = Mention::new(short(moment.run.gap(best)), best.vertex.into()).coloured(Role::Hit);
    let openings = ["a gap of ", "is now ", "is still ", "is still the "];
    openings.map(|words| gap.clone().after(words)).into()
}

fn one_test(moment: &BruteForceMoment, test: EdgeTest) -> Narration {
    let VertexEdge { vertex, edge } = test.facing;
    let (outcome, reason) = match test.verdict {
        EdgeVerdict::Parallel => (
            "pass it by".into(),
            format!(
                "{edge} is parallel to the motion, so whatever meets it first meets one of its ends."
            ),
        ),
        EdgeVerdict::Misses => (
            "a miss".into(),
            format!("Both ends of {edge} are on one side of {vertex}’s path."),
        ),
        EdgeVerdict::Behind => (
            "the wrong way".into(),
            format!(
                "They would meet only if P slid backward, by {}.",
                short(-moment.run.gap(test.facing))
            ),
        ),
        EdgeVerdict::Measured(order) => {
            let gap = moment.run.gap(test.facing);
            let earlier = moment.tests.iter().rev().nth(1);
            let best = earlier.map_or(moment.best_before, |earlier| earlier.best);
            (
                format!("a gap of {}", short(gap)),
                comparison(&moment.run, gap, order, best),
            )
        }
    };
    Narration::new(format!("Test {vertex} against {edge}: {outcome}."), reason)
}

/// How a gap compares with the `best` before it.
fn comparison(run: &BruteForceRun, gap: f64, order: Ordering, best: Option<VertexEdge>) -> String {
    let Some(best) = best else {
        return "It is the first gap, and so the smallest so far.".into();
    };
    let [_, old] = distinct(gap, run.gap(best));
    let VertexEdge { vertex, edge } = best;
    match order {
        Ordering::Less => format!("That beats the {old} between {vertex} and {edge}."),
        Ordering::Equal => format!("It ties exactly with the gap between {vertex} and {edge}."),
        Ordering::Greater => {
            format!("The smallest is still the {old} between {vertex} and {edge}.")
        }
    }
}

fn whole_step(moment: &BruteForceMoment, vertex: VertexId) -> Narration {
    let run = &moment.run;
    let measured = moment
        .tests
        .iter()
        .filter(|test| matches!(test.verdict, EdgeVerdict::Measured(_)));
    let met: Vec<_> = measured.map(|test| test.facing.edge).collect();
    let mut reason = if met.is_empty() {
        "None is in its path.".to_owned()
    } else {
        format!("Its path meets {}.", list(&met, met.len()))
    };
    if let Some(best) = moment.best() {
        let is = if moment.best_before == Some(best) {
            "is still"
        } else {
            "is now"
        };
        reason += &format!(
            " The smallest gap {is} {}, between {} and {}.",
            short(run.gap(best)),
            best.vertex,
            best.edge
        );
    }
    reason += &format!(
        " That makes {} tests so far.",
        grouped_u64(moment.test_count())
    );
    let headline = format!(
        "{} is tested against all {} edges of {}.",
        vertex_and_point(&run.pair, vertex),
        grouped(moment.tests.len()),
        vertex.side.other()
    );
    Narration::new(headline, reason)
}
