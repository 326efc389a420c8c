//! The sentences for a vertex that the sweep line reaches.

use super::heights;
use crate::algorithms::avl::{Balancing, Change, TreeEvent};
use crate::algorithms::geometry::Heading;
use crate::algorithms::polygons::{EdgeId, Interval, Side, SweepEvent, VertexId};
use crate::figure::Narration;
use crate::labs::polygons::explain::intervals::moment::{Crossing, Moment};
use crate::labs::polygons::explain::search;
use crate::labs::polygons::explain::sentences::{
    REMEMBERED_NODE, TREE_INTRODUCTION, hand_name, insertion_headline, narrate_rotation,
    summary_of_rotations, summary_without_balancing, vertex_and_point,
};
use crate::words::{counted, list, short};

/// Sums up all that was done at a vertex.
pub fn whole_step(moment: &Moment, vertex: VertexId) -> Narration {
    let side = vertex.side;
    let place = vertex_and_point(&moment.run.pair, vertex);
    let changes = summary_of_changes(moment);
    if let Some(interval) = moment.added() {
        let why = why_visible(&moment.crossing, side, Tense::Past);
        let silhouette = silhouette_introduction(moment, side);
        Narration::new(
            visible_along(interval),
            format!("Between those heights {why}{silhouette} At {place}, {changes}"),
        )
    } else if moment.crossing.count == 0 && moment.intervals(side).is_empty() {
        let about_tree = match side {
            Side::P => TREE_INTRODUCTION,
            Side::Q => "Q gets a tree of its own, and is seen from the left.",
        };
        Narration::new(
            format!("The sweep of {side} starts at {place}, which has the least y."),
            format!("{about_tree} Here {changes}"),
        )
    } else {
        let y = short(moment.run.pair.point(vertex).y);
        Narration::new(
            format!("The sweep line stays at y = {y} for {place}."),
            format!("An interval here would be empty, so none is added. Here {changes}"),
        )
    }
}

/// Says what a silhouette is, at the run's first interval.
fn silhouette_introduction(moment: &Moment, side: Side) -> &'static str {
    if side == Side::P && moment.intervals(side).len() == 1 {
        " Such visible intervals add up to P’s silhouette: its outline from the right."
    } else {
        ""
    }
}

/// Tells of one thing done at a vertex.
pub fn one_event(moment: &Moment, vertex: VertexId, event: SweepEvent) -> Narration {
    let side = vertex.side;
    let place = vertex_and_point(&moment.run.pair, vertex);
    let y = short(moment.run.pair.point(vertex).y);
    match event {
        SweepEvent::ReadOutermost(None) => Narration::new(
            format!("The sweep line is at {place}."),
            match side {
                Side::P => format!(
                    "{TREE_INTRODUCTION} It is empty, so there is no outermost edge to read."
                ),
                Side::Q => {
                    "Q gets a tree of its own. It is empty, so there is no outermost edge to read."
                        .into()
                }
            },
        ),
        SweepEvent::ReadOutermost(Some(edge)) => Narration::new(
            format!("The sweep line is at {place}. The outermost edge is {edge}."),
            format!(
                "Going {} from the root as far as possible, {}",
                hand_name(side.facing()),
                why_visible(&moment.crossing, side, Tense::Present)
            ),
        ),
        SweepEvent::AddedInterval(interval) => Narration::new(
            visible_along(interval),
            format!(
                "No edge starts, ends or crosses another between those heights, so {} is \
                 outermost all the way. That is {side}’s interval #{}.{}",
                interval.edge,
                moment.intervals(side).len() - 1,
                silhouette_introduction(moment, side)
            ),
        ),
        SweepEvent::SkippedEmptyInterval => Narration::new(
            "No interval is added.",
            format!("The vertex before was also at y = {y}, so the interval would be empty."),
        ),
        SweepEvent::SkippedHorizontal(edge) => Narration::new(
            format!("{edge} stays out of the tree."),
            format!(
                "It is horizontal, so it has no one x at y = {y}, and spans no height over which \
                 it could be visible."
            ),
        ),
        SweepEvent::Tree(TreeEvent::Changed(change)) => tree_change(moment, vertex, change),
        SweepEvent::Tree(TreeEvent::Compared(_)) => unreachable!("a comparison is not a detail"),
    }
}

fn tree_change(moment: &Moment, vertex: VertexId, change: Change<EdgeId>) -> Narration {
    let warning = imbalance_warning(moment);
    match change {
        Change::Removed { key, heir, .. } => {
            let y = short(moment.run.pair.point(vertex).y);
            let succession = match heir {
                Some(heir) => format!("Its place goes to {heir}."),
                None => "It was a leaf.".into(),
            };
            let reason = format!(
                "It ends at {vertex}, so the line will not cross it past y = {y}. \
                 {REMEMBERED_NODE} {succession}{warning}"
            );
            Narration::new(format!("Remove {key}."), reason)
        }
        Change::Inserted { key, under } => {
            let place = vertex_and_point(&moment.run.pair, vertex);
            let size_before = moment.tree.as_ref().map_or(0, |tree| tree.len() - 1);
            let found = search::summary(&moment.search, size_before, Heading::RIGHT);
            Narration::new(
                insertion_headline(key, under),
                format!("It starts at {place}. {found}{warning}"),
            )
        }
        Change::Rotated(rotation) => narrate_rotation(rotation),
    }
}

/// Warns of a rotation that comes next.
fn imbalance_warning(moment: &Moment) -> String {
    match moment.pending().first().and_then(|next| next.change()) {
        Some(Change::Rotated(rotation)) => format!(
            " Now {} is out of balance: one side of it is two levels taller than the other.",
            rotation.cause
        ),
        _ => String::new(),
    }
}

fn visible_along(interval: Interval) -> String {
    let side = interval.edge.side;
    format!(
        "{side} is visible from the {} along {}, {}.",
        hand_name(side.facing()),
        interval.edge,
        heights(interval.from, interval.to)
    )
}

/// A whole step shows the tree after its changes, so what was read before them is past.
#[derive(Clone, Copy)]
enum Tense {
    Present,
    Past,
}

/// Why the outermost edge is the visible one.
fn why_visible(crossing: &Crossing, side: Side, tense: Tense) -> String {
    let [is, hides] = match tense {
        Tense::Present => ["is", "hides"],
        Tense::Past => ["was", "hid"],
    };
    let outermost = format!(
        "{} {is} the {}most",
        crossing.outer[0],
        hand_name(side.facing())
    );
    let count = crossing.count;
    if count == 1 {
        format!("{outermost} edge, being the only one.")
    } else {
        let hidden = list(&crossing.outer[1..], count - 1);
        format!("{outermost} of the {count} edges in the tree, so it {hides} {hidden}.")
    }
}

/// "e1 has left and e2 has entered, so the tree now holds 4 edges.", and any rotations.
fn summary_of_changes(moment: &Moment) -> String {
    let removed = moment.removed();
    let inserted = moment.inserted();
    let mut clauses = Vec::new();
    clauses.extend(clause(&removed, "left"));
    clauses.extend(clause(&inserted, "entered"));
    let size = counted(
        moment.crossing.count + inserted.len() - removed.len(),
        "edge",
        "edges",
    );
    let mut summary = if clauses.is_empty() {
        format!("no edge has left or entered, so the tree still holds {size}.")
    } else {
        format!("{}, so the tree now holds {size}.", clauses.join(" and "))
    };
    for edge in moment.skipped() {
        summary += &format!(" {edge} is horizontal and stays out.");
    }
    summary
        + &match moment.run.balancing {
            Balancing::On => summary_of_rotations(&moment.rotations()),
            Balancing::Off => summary_without_balancing(moment.paths.iter().map(Vec::len).sum()),
        }
}

/// Some edges and what they have done, or `None` if there are none.
fn clause(edges: &[EdgeId], done: &str) -> Option<String> {
    match edges {
        [] => None,
        [only] => Some(format!("{only} has {done}")),
        _ => Some(format!("{} have {done}", list(edges, edges.len()))),
    }
}
