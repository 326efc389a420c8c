//! The sentences for each step of the joint sweep.

use std::cmp::Ordering;

use super::{JointPage, Stage};
use crate::algorithms::avl::Change;
use crate::algorithms::polygons::{EdgeId, Move, Side, VertexId};
use crate::figure::Narration;
use crate::labs::polygons::explain::narrate::{arrival, hand, rotated};
use crate::words::{distinct, list, short, short_point, short_vec};

pub fn page(p: &JointPage) -> Narration {
    let named = |vertex: &VertexId| format!("{vertex} {}", short_point(p.run.pair.point(*vertex)));
    match (p.stage, p.detail.map(|detail| p.moves[detail])) {
        (Stage::Sort, _) => Narration::new(
            format!("The joint sweep works for any pair. P slides along {}.", short_vec(p.run.heading.0)),
            "Sort the vertices of both polygons by their height across the motion, exactly. One tree will hold the edges of both.",
        ),
        (Stage::Result, _) => p.run.contact.as_ref().map_or_else(
            || {
                Narration::new(
                    "P slides away without touching Q.",
                    "At no height is an edge of P just behind an edge of Q, so nothing of Q lies in P’s way.",
                )
            },
            arrival,
        ),
        (_, Some(Move::Tree(Change::Rotated(rotation)))) => rotated(rotation),
        (_, Some(Move::Tree(Change::Inserted { key, parent }))) => {
            let place = parent.map_or("as the root".into(), |(parent, on)| {
                format!("as the {} child of {parent}", hand(on))
            });
            Narration::new(
                format!("Insert {key} {place}."),
                "It starts at this height. Edges go in before anything is measured, or a graze would be lost.",
            )
        }
        (_, Some(Move::Tree(Change::Removed { key, .. }))) => Narration::new(
            format!("Remove {key}."),
            "It ends at this height, and the gaps beside it have been measured.",
        ),
        (_, Some(Move::DrawOptions(vertex, edge))) => {
            Narration::new(format!("Look {} {}.", way(vertex), named(&vertex)), options(p, vertex, edge))
        }
        (_, None) => {
            let looks = p.moves.iter().filter_map(|seen| {
                if let Move::DrawOptions(vertex, edge) = seen { Some((*vertex, *edge)) } else { None }
            });
            let measured = |&(vertex, edge): &(VertexId, Option<EdgeId>)| {
                edge.is_some_and(|edge| edge.side != vertex.side)
            };
            let told = looks
                .clone()
                .find(measured)
                .or(looks.clone().next())
                .map(|(vertex, edge)| options(p, vertex, edge));
            let edges = |ending: bool, verb: &str| {
                let all: Vec<EdgeId> =
                    p.vertices().iter().flat_map(|&vertex| p.run.edges(vertex, ending)).collect();
                (!all.is_empty()).then(|| format!("{verb} {}.", list(&all, all.len())))
            };
            let reason: Vec<String> =
                [edges(false, "Insert"), told, edges(true, "Then remove")].into_iter().flatten().collect();
            Narration::new(
                format!(
                    "The sweep line reaches {}.",
                    list(p.vertices().iter().map(named), p.vertices().len())
                ),
                reason.join(" "),
            )
        }
    }
}

fn way(vertex: VertexId) -> &'static str {
    if vertex.side == Side::P {
        "ahead of"
    } else {
        "behind"
    }
}

fn options(p: &JointPage, vertex: VertexId, edge: Option<EdgeId>) -> String {
    let Some(edge) = edge else {
        return format!("No edge lies {} {vertex}, so there is no gap.", way(vertex));
    };
    let all = &p.run.measures;
    let Some(index) = all[..p.measures().len()]
        .iter()
        .rposition(|measure| measure.vertex == vertex)
        .filter(|_| edge.side != vertex.side)
    else {
        return format!(
            "Next {} {vertex} is {edge}, of its own polygon, so there is no gap.",
            way(vertex)
        );
    };
    let gap = p.run.gap(vertex, edge);
    let verdict = index
        .checked_sub(1)
        .map_or("It is the first.".into(), |before| {
            let best = all[all[before].best];
            let [_, old] = distinct(gap, p.run.gap(best.vertex, best.edge));
            match all[index].order {
                Ordering::Less => format!("That beats {}’s {old}.", best.vertex),
                Ordering::Equal => format!("It ties exactly with {}.", best.vertex),
                Ordering::Greater => format!("The smallest is still {}’s {old}.", best.vertex),
            }
        });
    format!(
        "Next {} {vertex} is {edge}, at {}: a gap of {}. {verdict}",
        way(vertex),
        short_point(p.hit(vertex, edge)),
        short(gap)
    )
}
