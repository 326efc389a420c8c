//! The distance algorithm of Gilbert, Johnson and Keerthi (1988).
//!
//! The distance between two cores is that from the origin to A − B. GJK never builds A − B. It asks
//! only for support points, and keeps the two or three that come nearest to the origin.

use super::epa::{EpaStep, epa};
use super::simplex::{Feature, Simplex};
use super::{Contact, Cores, Corner, Pair};
use crate::algorithms::geometry::{Vec2, Vec2Ext, vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GjkLine {
    Begin,
    Repeat,
    Support,
    NoFurther,
    Add,
    Nearest,
    Drop,
    Overlap,
    Direction,
    Radii,
}

/// The pseudocode on show.
#[rustfmt::skip]
pub const GJK_CODE: &[(GjkLine, &str)] = &[
    (GjkLine::Begin,     "d ← any direction but zero"),
    (GjkLine::Repeat,    "repeat"),
    (GjkLine::Support,   "  w ← support(A, d) − support(B, −d)"),
    (GjkLine::NoFurther, "  if w is no further than v: stop"),
    (GjkLine::Add,       "  add w to the simplex"),
    (GjkLine::Nearest,   "  v ← its point nearest the origin"),
    (GjkLine::Drop,      "  drop the points v does not need"),
    (GjkLine::Overlap,   "  if v = 0: the cores meet, so stop"),
    (GjkLine::Direction, "  d ← −v / |v|"),
    (GjkLine::Radii,     "gap ← |v| − both radii"),
];

/// One support point, and what came of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GjkStep {
    pub direction: Vec2,
    pub support: Corner,
    /// The simplex with that point added. It is `None` if the point got no further.
    pub grown: Option<Simplex>,
    /// What is kept.
    pub nearest: Feature,
}

/// From the middle of A's bounds toward that of B's. It is zero if they are in one place.
pub fn toward_b(pair: &Pair<'_>) -> Vec2 {
    (pair.b.bounds.center() + pair.shifts[1]) - (pair.a.bounds.center() + pair.shifts[0])
}

/// Returns the part of A − B that is nearest to the origin, or a simplex that holds the origin.
///
/// Any first direction will do. A good one saves a round or two.
pub fn gjk(cores: &impl Cores, first: Vec2, report: &mut impl FnMut(GjkStep)) -> Feature {
    // d ← any direction but zero
    let mut direction = if first == Vec2::ZERO {
        vec2(1.0, 0.0)
    } else {
        first.unit()
    };
    let mut best: Option<Feature> = None;
    for _ in 0..cores.most_supports() {
        // w ← support(A, d) − support(B, −d)
        let support = cores.support(direction);

        // if w is no further than v: stop
        if let Some(nearest) = best
            && support.at.dot(direction) + nearest.distance <= cores.least_progress()
        {
            report(GjkStep {
                direction,
                support,
                grown: None,
                nearest,
            });
            break;
        }

        // add w, find v, and drop the points that v does not need
        let grown = best.map_or(Simplex::of(support), |best| best.simplex.with(support));
        let nearest = grown.nearest();
        report(GjkStep {
            direction,
            support,
            grown: Some(grown),
            nearest,
        });

        // if v = 0: the cores meet. The last direction is kept, as v gives none.
        if nearest.distance <= cores.pair().rounding {
            return Feature {
                direction,
                ..nearest
            };
        }

        // d ← −v / |v|
        direction = nearest.direction;
        best = Some(nearest);
    }
    best.expect("the first support point is always kept")
}

/// How two shapes stand to each other, by GJK and then by EPA if their cores meet.
pub fn contact_by_gjk(
    cores: &impl Cores,
    first: Vec2,
    report_gjk: &mut impl FnMut(GjkStep),
    report_epa: &mut impl FnMut(EpaStep),
) -> Contact {
    let pair = cores.pair();
    let nearest = gjk(cores, first, report_gjk);
    // A simplex of one point is a support point. An origin that is there is on the outline.
    let (of_cores, outward) =
        if nearest.distance > pair.rounding || nearest.simplex.corners().len() == 1 {
            (nearest.distance, nearest.direction)
        } else {
            let edge = epa(cores, nearest.simplex, report_epa);
            (-edge.distance, edge.normal)
        };

    // gap ← |v| − both radii
    let gap = of_cores - pair.radius();
    Contact {
        gap: if gap.abs() > pair.rounding { gap } else { 0.0 },
        normal: Vec2::ZERO - outward,
    }
}
