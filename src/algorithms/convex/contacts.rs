//! What A touches, and the moves that go into none of it.
//!
//! Where corner meets corner, a contact has several normals, and clearing any one is enough. That is
//! why a seam between two tiles stops nothing.

use super::sat::corner_test;
use super::{Pair, Solid};
use crate::algorithms::geometry::{Vec2, Vec2Ext};

/// A start that is deeper than so many roundings is inside, and that obstacle does not block.
const MAX_DEPTH: f64 = 4.0;

#[derive(Clone, Debug)]
pub(super) struct Touch {
    pub obstacle: usize,
    /// The obstacle's own, in each frame.
    pub motion: Vec2,
    /// Those of all the axes that part the two, from the obstacle toward A. The best is first.
    pub normals: Vec<Vec2>,
    /// Those that A can be turned along. There are none if the obstacle is open here.
    pub blocking: Vec<Vec2>,
    /// On the first normal. It is only rounding.
    pub gap: f64,
    pub rounding: f64,
}

pub(super) enum Standing {
    Apart,
    Touching(Touch),
    Inside,
}

/// A wall of no thickness has two sides. `is_its_side` says whether A can be on a normal's.
pub(super) fn standing(
    pair: &Pair<'_>,
    obstacle: usize,
    solid: &Solid,
    is_its_side: impl Fn(Vec2) -> bool,
) -> Standing {
    let mut sides: Vec<(f64, Vec2)> = Vec::new();
    for test in pair.edge_tests().chain(corner_test(pair)) {
        if test.gap() > pair.rounding {
            return Standing::Apart;
        }
        let is_close = |&(gap, _): &(f64, Vec2)| gap >= -MAX_DEPTH * pair.rounding;
        let close: Vec<(f64, Vec2)> = test
            .gaps()
            .into_iter()
            .zip([test.axis, -test.axis])
            .filter(is_close)
            .collect();
        sides.extend(
            close
                .iter()
                .filter(|(_, normal)| close.len() == 1 || is_its_side(*normal)),
        );
    }
    sides.sort_by(|a, b| b.0.total_cmp(&a.0));
    let Some(&(gap, _)) = sides.first() else {
        return Standing::Inside;
    };
    sides.retain(|&(other, _)| other >= gap.min(0.0) - pair.rounding);
    let normals: Vec<Vec2> = sides.into_iter().map(|(_, normal)| normal).collect();
    Standing::Touching(Touch {
        obstacle,
        motion: solid.motion,
        blocking: normals
            .iter()
            .copied()
            .filter(|&normal| solid.blocks(normal))
            .collect(),
        normals,
        gap,
        rounding: pair.rounding,
    })
}

impl Touch {
    /// How fast a velocity takes A away along a normal.
    pub fn parting_speed(&self, velocity: Vec2, normal: Vec2) -> f64 {
        (velocity - self.motion).dot(normal)
    }

    pub fn blocks(&self, velocity: Vec2) -> bool {
        let goes_in = |&normal: &Vec2| self.parting_speed(velocity, normal) < -self.rounding / 4.0;
        !self.blocking.is_empty() && self.normals.iter().all(goes_in)
    }

    /// The blocking normal that a velocity goes least into.
    pub fn easiest_normal(&self, velocity: Vec2) -> Vec2 {
        let speed = |normal: Vec2| self.parting_speed(velocity, normal);
        let easiest = self.blocking.iter().copied().max_by(|&a, &b| {
            speed(a)
                .total_cmp(&speed(b))
                .then(a.y.abs().total_cmp(&b.y.abs()))
        });
        easiest.expect("a contact that blocks has a normal")
    }
}

/// The contact that a velocity meets most squarely, if it goes into any, and its normal.
pub(super) fn squarest(touches: &[Touch], velocity: Vec2) -> Option<(&Touch, Vec2)> {
    let blocking = touches.iter().filter(|touch| touch.blocks(velocity));
    let speed = |&(touch, normal): &(&Touch, Vec2)| touch.parting_speed(velocity, normal);
    blocking
        .map(|touch| (touch, touch.easiest_normal(velocity)))
        .min_by(|a, b| {
            speed(a)
                .total_cmp(&speed(b))
                .then(a.1.x.total_cmp(&b.1.x))
                .then(a.1.y.total_cmp(&b.1.y))
        })
}

/// The velocity nearest to `wish` that goes into no contact. It is `None` if they close in on A.
///
/// That velocity is the wish itself, or lies along one face, or along two at once.
pub(super) fn nearest_free(touches: &[Touch], wish: Vec2) -> Option<Vec2> {
    let faces: Vec<(Vec2, Vec2)> = touches
        .iter()
        .flat_map(|touch| touch.blocking.iter().map(|&normal| (normal, touch.motion)))
        .collect();
    let mut candidates = vec![wish, Vec2::ZERO];
    for &(normal, motion) in &faces {
        let along = normal.turn_90();
        candidates.push(along * wish.dot(along) + normal * motion.dot(normal));
        // Faces that stand still meet only at zero.
        if motion != Vec2::ZERO {
            for &(other, its_motion) in &faces {
                let slide =
                    (its_motion - normal * motion.dot(normal)).dot(other) / along.dot(other);
                candidates.push(normal * motion.dot(normal) + along * slide);
            }
        }
    }
    candidates.retain(|&velocity| {
        velocity.is_finite() && !touches.iter().any(|touch| touch.blocks(velocity))
    });
    // A tie goes to the one that keeps more on x, so that the order of the obstacles never matters.
    candidates.into_iter().min_by(|a, b| {
        let nearer = (*a - wish).norm().total_cmp(&(*b - wish).norm());
        nearer
            .then(b.x.abs().total_cmp(&a.x.abs()))
            .then(a.x.total_cmp(&b.x))
            .then(a.y.total_cmp(&b.y))
    })
}
