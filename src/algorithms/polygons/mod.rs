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
mod line;
mod polygon;
mod rewind;
mod run;
mod sweep;
#[cfg(test)]
mod tests;
mod validity;

pub use contact::{Contact, Touch};
pub use gap::Gap;
pub use hits::{Cast, Hit, Probe, Verdict};
pub use joint::{JointRun, Measure, Move};
use line::Line;
pub use line::Status;
pub use polygon::{EdgeId, Polygon, Side, Sides, VertexId};
pub use run::{Run, Step};
pub use sweep::{Action, Interval};
pub use validity::{Fault, Meeting, Pair, is_simple, is_simple_paced};

use super::geometry::Heading;
use crate::task::Progress;

#[derive(Clone, Debug)]
pub enum Outcome {
    Contact(Contact),
    /// The polygons share no height.
    Miss,
    /// This vertex is already past the other polygon's silhouette, so the method does not hold.
    Entangled(VertexId),
}

/// Watches one polygon's part in a run. The plain run passes `()`.
pub trait Observer: Send {
    fn before_event(&mut self, _event: usize, _status: &Status) {}
    fn cast(&mut self, _cast: Cast) {}
}

impl Observer for () {}

/// The two polygons are swept at once, as neither needs the other.
pub async fn first_contact(
    pair: &Pair,
    observers: &mut Sides<impl Observer>,
    progress: &Progress,
) -> (Outcome, Sides<Vec<Interval>>) {
    progress
        .begin("Finding the visible intervals", pair.len())
        .await;
    let [p, q] = &mut observers.0;
    let sweeps = [(Side::P, p), (Side::Q, q)]
        .map(|(side, observer)| silhouette(pair, side, observer, progress));
    let silhouettes = Sides(progress.both(sweeps).await);

    progress.begin("Casting the rays", pair.len()).await;
    let hits = Sides(
        progress
            .both(Side::BOTH.map(|side| rays(pair, side, &silhouettes[side.other()], progress)))
            .await,
    );

    progress.begin("Comparing the gaps", pair.len()).await;
    let mut closest = hits::Closest::default();
    for side in Side::BOTH {
        for (event, (vertex, &hit)) in pair[side].in_sweep_order(side).zip(&hits[side]).enumerate()
        {
            let verdict = match hit {
                None => Verdict::NoHit,
                Some((_, at_least)) if closest.is_below(at_least) => Verdict::Larger,
                Some((hit, _)) => closest.offer(vertex, hit.edge, hit.gap(pair, vertex)),
            };
            let (hit, best) = (hit.map(|hit| hit.0), closest.hits.first().map(|hit| hit.0));
            observers[side].cast(Cast {
                vertex,
                hit,
                verdict,
                best,
            });
            if verdict == Verdict::NotPositive {
                return (Outcome::Entangled(vertex), silhouettes);
            }
            progress.tick(event).await;
        }
    }
    (
        Contact::new(pair, Heading::RIGHT, &closest.hits, progress)
            .await
            .map_or(Outcome::Miss, Outcome::Contact),
        silhouettes,
    )
}

async fn silhouette(
    pair: &Pair,
    side: Side,
    observer: &mut impl Observer,
    progress: &Progress,
) -> Vec<Interval> {
    let (mut line, mut intervals) = (
        Line::new(pair, &[side]),
        Vec::with_capacity(pair[side].len()),
    );
    for event in 0..pair[side].len() {
        pair[side].look_ahead(event);
        observer.before_event(event, &line.status);
        intervals.extend(sweep::advance(
            &pair[side],
            side,
            event,
            &mut line,
            &mut |_, _| {},
        ));
        progress.tick(event).await;
    }
    intervals
}

/// Each vertex's hit, with a number that its gap is sure to reach.
async fn rays(
    pair: &Pair,
    side: Side,
    intervals: &[Interval],
    progress: &Progress,
) -> Vec<Option<(Hit, f64)>> {
    let mut hits = Vec::with_capacity(pair[side].len());
    for vertex in pair[side].in_sweep_order(side) {
        pair[side].look_ahead(hits.len());
        hits.push(
            hits::shoot(pair, vertex, intervals, &mut |_| {})
                .map(|hit| (hit, hit.gap(pair, vertex).at_least())),
        );
        progress.tick(hits.len()).await;
    }
    hits
}

/// The answer for any pair and direction: by visible intervals where they hold, and else by the joint sweep.
pub async fn solve(pair: Pair, heading: Heading, progress: &Progress) -> Option<Contact> {
    if heading.is_rightward() {
        match first_contact(&pair, &mut Sides([(), ()]), progress).await.0 {
            Outcome::Contact(contact) => return Some(contact),
            Outcome::Miss => return None,
            Outcome::Entangled(_) => {}
        }
    }
    JointRun::new(pair, heading, progress).await.contact
}
