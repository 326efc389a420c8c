//! The sentences for each step of the joint sweep, made from what the step reported.

use std::cmp::Ordering;

use super::moment::{JointDetail, JointMoment};
use crate::algorithms::avl::{Balancing, Change};
use crate::algorithms::polygons::{EdgeId, JointRun, JointStep, Look, Side, VertexId};
use crate::figure::{Mention, Narration, Role};
use crate::labs::polygons::explain::search;
use crate::labs::polygons::explain::sentences::{
    REMEMBERED_NODE, insertion_headline, narrate_contact, narrate_rotation, summary_of_rotations,
    summary_without_balancing, vertex_and_point,
};
use crate::words::{counted, distinct, list, short, short_point, short_vec};

const MAX_LOOKS_TOLD: usize = 2;

pub fn narrate(moment: &JointMoment) -> Narration {
    let gaps = moment.current.clone().map(|index| {
        let measurement = &moment.run.measurements[index];
        let words = format!("gap of {}", short(moment.run.gap(measurement.facing)));
        let role = if moment.leads(measurement) {
            Role::Hit
        } else {
            Role::Text
        };
        Mention::new(words, measurement.facing.vertex.into()).coloured(role)
    });
    words(moment).mentioning(gaps)
}

fn words(moment: &JointMoment) -> Narration {
    if let Some(test) = moment.test() {
        return search::narrate_test(&moment.search, &test, moment.pair());
    }
    match moment.step {
        JointStep::Sort => Narration::new(
            format!(
                "The joint sweep works for any pair. P slides along {}.",
                short_vec(moment.heading().0)
            ),
            "Sort the vertices of both polygons by height, measured at a right angle to the motion, and stop a sweep line at each. \
             One status tree, a binary search tree, will hold both polygons’ edges in their order along that line. P can \
             only hit Q where an edge of P comes right before one of Q. Between two stops both edges are straight, so their \
             gap is least at one end: only vertices need a test.",
        ),
        JointStep::Level(_) => match moment.detail() {
            Some(JointDetail::Changed(change)) => tree_change(moment, change),
            Some(JointDetail::Looked(look)) => {
                let vertex = vertex_and_point(moment.pair(), look.vertex);
                Narration::new(
                    format!("Look {} {vertex}.", way_of(look.vertex)),
                    what_is_seen(moment, look),
                )
            }
            None => whole_level(moment),
        },
        JointStep::Result => match &moment.run.contact {
            Some(contact) => narrate_contact(contact),
            None => Narration::new(
                "P slides away without touching Q.",
                "At no height is an edge of P just behind an edge of Q, so nothing of Q lies in \
                 P’s way.",
            ),
        },
    }
}

fn tree_change(moment: &JointMoment, change: Change<EdgeId>) -> Narration {
    match change {
        Change::Inserted { key, under } => {
            let size_before = moment.tree.as_ref().map_or(0, |tree| tree.len() - 1);
            let found = search::summary(&moment.search, size_before, moment.heading());
            Narration::new(
                insertion_headline(key, under),
                format!(
                    "It starts at this height, and goes in before anything is measured, or a graze would be lost. {found}"
                ),
            )
        }
        Change::Removed { key, .. } => Narration::new(
            format!("Remove {key}."),
            format!(
                "It ends at this height, and the gaps beside it have been measured. \
                 {REMEMBERED_NODE}"
            ),
        ),
        Change::Rotated(rotation) => narrate_rotation(rotation),
    }
}

/// Sums up a level. Of many looks, it tells of a few, and first of those that measure a gap.
fn whole_level(moment: &JointMoment) -> Narration {
    let changes = moment.details.iter().filter_map(|detail| detail.change());
    let inserted: Vec<EdgeId> = changes.clone().filter_map(Change::inserted).collect();
    let removed: Vec<EdgeId> = changes.filter_map(Change::removed).collect();
    let mut looks: Vec<Look> = moment
        .details
        .iter()
        .filter_map(|detail| detail.look())
        .collect();
    if looks.len() > MAX_LOOKS_TOLD {
        looks.sort_by_key(|look| look.facing().is_none());
    }

    let mut sentences = Vec::new();
    if !inserted.is_empty() {
        let verb = if inserted.len() == 1 { "has" } else { "have" };
        let shown = moment.shown().iter();
        let rotations: Vec<_> = shown
            .filter_map(|detail| detail.change()?.rotation())
            .collect();
        let names = list(&inserted, inserted.len());
        let upkeep = match moment.run.balancing {
            Balancing::On => summary_of_rotations(&rotations),
            Balancing::Off => summary_without_balancing(moment.comparison_counts.iter().sum()),
        };
        sentences.push(format!("{names} {verb} entered the tree.{upkeep}"));
    }
    for &look in looks.iter().take(MAX_LOOKS_TOLD) {
        sentences.push(what_is_seen(moment, look));
    }
    if !removed.is_empty() {
        let verb = if removed.len() == 1 { "ends" } else { "end" };
        let names = list(&removed, removed.len());
        let later = &moment.details[moment.shown().len()..];
        let upkeep = match later
            .iter()
            .filter_map(|detail| detail.change()?.rotation())
            .count()
        {
            0 => String::new(),
            count => format!(", which takes {}", counted(count, "rotation", "rotations")),
        };
        sentences.push(format!(
            "{names} {verb} here, and will leave before the line moves on{upkeep}."
        ));
    }

    let vertices = moment.vertices();
    let names = vertices
        .iter()
        .map(|&vertex| vertex_and_point(moment.pair(), vertex));
    let headline = format!("The sweep line reaches {}.", list(names, vertices.len()));
    Narration::new(headline, sentences.join(" "))
}

/// The way that a vertex looks along the sweep line.
fn way_of(vertex: VertexId) -> &'static str {
    match vertex.side {
        Side::P => "ahead of",
        Side::Q => "behind",
    }
}

fn what_is_seen(moment: &JointMoment, look: Look) -> String {
    let vertex = look.vertex;
    let way = way_of(vertex);
    let Some(edge) = look.neighbour else {
        return format!("No edge lies {way} {vertex}, so there is no gap.");
    };
    let Some(facing) = look.facing() else {
        return format!("Next {way} {vertex} is {edge}, of its own polygon, so there is no gap.");
    };
    let index = moment
        .measurements()
        .iter()
        .rposition(|measurement| measurement.facing == facing)
        .expect("a vertex that faces the other polygon is measured");
    let gap = moment.run.gap(facing);
    format!(
        "Next {way} {vertex} is {edge}, at {}: a gap of {}. {}",
        short_point(moment.hit_point(vertex, edge)),
        short(gap),
        comparison(&moment.run, index, gap)
    )
}

/// How the measurement with this index, and this gap, compares with the smallest before it.
fn comparison(run: &JointRun, index: usize, gap: f64) -> String {
    let Some(previous) = run.measurements[..index].last() else {
        return "It is the first.".into();
    };
    let best = run.measurements[previous.best].facing;
    let [_, old] = distinct(gap, run.gap(best));
    match run.measurements[index].order {
        Ordering::Less => format!("That beats {}’s {old}.", best.vertex),
        Ordering::Equal => format!("It ties exactly with {}.", best.vertex),
        Ordering::Greater => format!("The smallest is still {}’s {old}.", best.vertex),
    }
}
