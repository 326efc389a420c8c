//! First contact of two simple polygons, as P slides toward +x.
//!
//! **Question.** How far does P travel before it touches Q, and where do they touch?
//! **Method.** Find what of each polygon is visible from the other (`sweep`), cast a ray from every vertex
//! at the other's silhouette (`hits`), and keep the smallest gap (`gap`). The gap between two silhouettes is
//! piecewise linear in y, so its minimum lies at a vertex.
//! **Cost.** O((n + m)(log n + log m)).
//! **Degenerate cases.** Polygons are closed sets, so a touch is a contact (`contact`). The method holds
//! exactly when every gap is positive, and stops at the first one that is not; `joint` takes over
//! then, and for other directions. Input that is not simple or not disjoint never gets here (`validity`).

mod contact;
mod gap;
mod hits;
mod joint;
mod polygon;
mod run;
mod sweep;
#[cfg(test)]
mod tests;
mod validity;

pub use contact::{Contact, Touch};
pub use gap::Gap;
pub use hits::{Cast, Hit, Probe, Verdict};
pub use joint::{JointRun, Measure, Move};
pub use polygon::{EdgeId, Polygon, Side, Sides, VertexId};
pub use run::{Run, Step};
pub use sweep::{Action, Interval, Status};
pub use validity::{Fault, Meeting, Pair, is_simple};

use crate::geometry::Heading;
use sweep::Sweep;

#[derive(Clone, Debug)]
pub enum Outcome {
    Contact(Contact),
    /// The polygons share no height.
    Miss,
    /// This vertex is already past the other polygon's silhouette, so the method does not hold.
    Entangled(VertexId),
}

/// Watches a run. The plain run passes `()`.
pub trait Observer {
    fn before_event(&mut self, _sweep: &Sweep) {}
    fn silhouette(&mut self, _side: Side, _intervals: &[Interval]) {}
    fn cast(&mut self, _cast: Cast) {}
}

impl Observer for () {}

pub fn first_contact(pair: &Pair, observer: &mut impl Observer) -> Outcome {
    let silhouettes = Sides::from_fn(|side| {
        let (mut sweep, mut intervals) = (Sweep::new(side), Vec::new());
        for _ in 0..pair[side].len() {
            observer.before_event(&sweep);
            intervals.extend(sweep.advance(&pair[side], &mut |_, _| {}));
        }
        observer.silhouette(side, &intervals);
        intervals
    });

    let mut closest = hits::Closest::default();
    for side in Side::BOTH {
        for vertex in pair[side].in_sweep_order(side) {
            let hit = hits::shoot(pair, vertex, &silhouettes[side.other()], &mut |_| {});
            let verdict =
                hit.map_or(Verdict::NoHit, |hit| closest.offer(vertex, hit.edge, hit.gap(pair, vertex)));
            observer.cast(Cast { vertex, hit, verdict, best: closest.hits.first().map(|hit| hit.0) });
            if verdict == Verdict::NotPositive {
                return Outcome::Entangled(vertex);
            }
        }
    }
    if closest.hits.is_empty() {
        Outcome::Miss
    } else {
        Outcome::Contact(Contact::new(pair, Heading::RIGHT, &closest.hits))
    }
}

/// The answer for any pair and direction: by visible intervals where they hold, and else by the joint sweep.
pub fn solve(pair: Pair, heading: Heading) -> Option<Contact> {
    match heading.is_rightward().then(|| first_contact(&pair, &mut ())) {
        Some(Outcome::Contact(contact)) => Some(contact),
        Some(Outcome::Miss) => None,
        Some(Outcome::Entangled(_)) | None => JointRun::new(pair, heading).contact,
    }
}
