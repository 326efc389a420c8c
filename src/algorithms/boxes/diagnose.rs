//! Names what goes wrong in a leg of the textbook run.

use super::{Field, Leg, sweep};
use crate::algorithms::geometry::{Aabb, Axis, ROUNDING, Slab, Vec2, slab};

/// In order of how much each explains: a cause comes before its effects.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Flaw {
    Rounding,
    Seam,
    Graze,
    StartsInside,
    CornerTie,
    Tunnels,
}

impl Flaw {
    pub fn name(self) -> &'static str {
        [
            "rounding",
            "seam",
            "graze",
            "starts-inside",
            "corner-tie",
            "tunnels",
        ][self as usize]
    }
}

/// The first time that a flaw shows against an obstacle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finding {
    pub flaw: Flaw,
    pub obstacle: usize,
    /// For a seam, the obstacle that hides the face.
    pub neighbour: Option<usize>,
    pub leg: usize,
    /// In how many frames it shows, this one included.
    pub frames: usize,
}

/// Each flaw in a leg, with its obstacle and neighbour. `scale` is A's largest coordinate so far.
pub fn diagnose(leg: &Leg, field: &Field, scale: f64) -> Vec<(Flaw, usize, Option<usize>)> {
    let mut found = Vec::new();
    for (obstacle, b) in field
        .along(leg.a, Vec2::ZERO, scale)
        .filter(|&(_, b)| leg.a.overlaps(b))
    {
        let sinking = matches!(slab(leg.a, leg.motion, b, scale), Slab::Hit(_));
        if slab(leg.a, Vec2::ZERO, b, scale) == Slab::Inside {
            found.push((Flaw::StartsInside, obstacle, None));
        } else if leg.number == 0 || sinking {
            // Within a frame, A often bounces or slides off such an overlap with no harm done.
            found.push((Flaw::Rounding, obstacle, None));
        }
    }
    if let Some(hit) = leg.hit {
        let b = field.course.obstacles[hit.obstacle];
        let (swept, robust) = (
            sweep(leg.a, leg.motion, b),
            slab(leg.a, leg.motion, b, scale),
        );
        let hider = hider(leg, b, hit.axis, field, scale);
        let instant = swept.both().is_some_and(|both| both.entry == both.exit);
        let tie = matches!(swept.spans, [Some(x), Some(y)] if x.entry == y.entry);
        let flaws = [
            (Flaw::Seam, hider.is_some()),
            (
                Flaw::Graze,
                robust == Slab::Miss && (hider.is_none() || instant),
            ),
            (
                Flaw::CornerTie,
                tie || matches!(robust, Slab::Hit(entry) if entry.face().is_none()),
            ),
            (
                Flaw::Tunnels,
                matches!(robust, Slab::Hit(entry) if entry.is_within(1.0))
                    && hider.is_none()
                    && ends_clear(leg, b, field, scale),
            ),
        ];
        found.extend(
            flaws
                .into_iter()
                .filter(|flaw| flaw.1)
                .map(|(flaw, _)| (flaw, hit.obstacle, hider.filter(|_| flaw == Flaw::Seam))),
        );
    }
    found.sort_unstable();
    found
}

/// Whether the end of the move overlaps neither `b` nor a tile joined to it.
fn ends_clear(leg: &Leg, b: Aabb, field: &Field, scale: f64) -> bool {
    let end = leg.a_at(1.0);
    let overlapped = field
        .along(end, Vec2::ZERO, scale)
        .map(|(_, other)| other)
        .filter(|&other| end.overlaps(other));
    let slack = ROUNDING * scale.max(end.magnitude());
    // A sliding box ends many tiles on, but then it has not left the strip that `b` is part of.
    let in_strip = |other: Aabb| {
        leg.hit
            .is_some_and(|hit| end.depth(b, hit.axis) > 0.0 && other.depth(b, hit.axis) > 0.0)
    };
    !overlapped.into_iter().any(|other| {
        in_strip(other)
            || Axis::BOTH
                .into_iter()
                .all(|axis| other.depth(b, axis) >= -slack)
    })
}

/// The first obstacle that lies against the face of `b` that was hit, all over the place where A met it.
fn hider(leg: &Leg, b: Aabb, axis: Axis, field: &Field, scale: f64) -> Option<usize> {
    let (a, sign, across) = (leg.end(), leg.motion[axis].signum(), axis.other());
    let slack = ROUNDING * scale.max(a.magnitude());
    let face = b.front(axis, -sign);
    let met = [
        a.low[across].max(b.low[across]),
        a.high()[across].min(b.high()[across]),
    ];
    let hides = |c: Aabb| {
        let against = (c.front(axis, sign) - face) * sign >= -slack
            && (face - c.front(axis, -sign)) * sign > slack;
        // From inside the neighbour, the face is there to be hit.
        against
            && slab(a, Vec2::ZERO, c, scale) != Slab::Inside
            && c.depth(b, across) > slack
            && c.low[across] <= met[0] + slack
            && c.high()[across] >= met[1] - slack
    };
    field
        .along(a, Vec2::ZERO, scale)
        .filter(|&(_, c)| hides(c))
        .map(|(index, _)| index)
        .min()
}
