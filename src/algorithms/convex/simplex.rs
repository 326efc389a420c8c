//! GJK's simplex: up to three points of A − B, and the part of it that is nearest to the origin.

use super::Corner;
use crate::algorithms::geometry::{Vec2, Vec2Ext};

/// A point, an edge or a triangle. Its newest corner is last.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Simplex {
    slots: [Corner; 3],
    len: usize,
}

/// The part of a simplex that is nearest to the origin.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Feature {
    /// Only the corners of that part. A whole triangle is left if it holds the origin.
    pub simplex: Simplex,
    pub distance: f64,
    /// The unit direction from it to the origin. It may be zero if the distance is.
    pub direction: Vec2,
}

impl Simplex {
    pub fn of(corner: Corner) -> Self {
        Self {
            slots: [corner; 3],
            len: 1,
        }
    }

    /// It must not be a triangle yet.
    pub fn with(mut self, corner: Corner) -> Self {
        self.slots[self.len] = corner;
        self.len += 1;
        self
    }

    pub fn corners(&self) -> &[Corner] {
        &self.slots[..self.len]
    }

    /// Each of its corners, then each of its edges, and then the triangle.
    pub fn parts(&self) -> Vec<Vec<Corner>> {
        let parts: [&[usize]; 7] = [&[0], &[1], &[2], &[0, 1], &[0, 2], &[1, 2], &[0, 1, 2]];
        let own = parts
            .into_iter()
            .filter(|part| part.iter().all(|&slot| slot < self.len));
        own.map(|part| part.iter().map(|&slot| self.slots[slot]).collect())
            .collect()
    }

    /// Finds the region that the origin is in. The newest corner was found toward the origin, so of
    /// a triangle only the two edges at that corner can face it.
    #[inline]
    pub fn nearest(&self) -> Feature {
        let [a, b, newest] = match *self.corners() {
            [only] => return Feature::corner(only),
            [from, to] => return Feature::of_edge(from, to),
            _ => self.slots,
        };
        let faces_the_origin = |from: Corner, third: Corner| {
            let along = newest.at - from.at;
            let origin_side = along.cross(-from.at);
            origin_side * along.cross(third.at - from.at).signum() < 0.0
        };
        match (faces_the_origin(a, b), faces_the_origin(b, a)) {
            (true, false) => Feature::of_edge(a, newest),
            (false, true) => Feature::of_edge(b, newest),
            (true, true) => Feature::of_edge(a, newest).or_nearer(Feature::of_edge(b, newest)),
            (false, false) => Feature {
                simplex: *self,
                distance: 0.0,
                direction: Vec2::ZERO,
            },
        }
    }
}

impl Feature {
    #[inline]
    fn corner(corner: Corner) -> Self {
        let direction = (Vec2::ZERO - corner.at).unit();
        Self {
            simplex: Simplex::of(corner),
            distance: -direction.dot(corner.at),
            direction,
        }
    }

    /// The origin is beyond one end, beyond the other, or beside the edge.
    #[inline]
    fn of_edge(from: Corner, to: Corner) -> Self {
        let along = to.at - from.at;
        if along.dot(to.at) <= 0.0 {
            return Self::corner(to);
        }
        if along.dot(from.at) >= 0.0 {
            return Self::corner(from);
        }
        // The edge's own normal keeps more digits than a short way to the origin has.
        let normal = along.turn_90().unit();
        let offset = -normal.dot(from.at);
        Self {
            simplex: Simplex::of(from).with(to),
            distance: offset.abs(),
            direction: normal * offset.signum(),
        }
    }

    /// Of two edges that meet. One is nearer than their shared corner, even if rounding hides that.
    fn or_nearer(self, other: Self) -> Self {
        let is_nearer = if self.simplex.len == other.simplex.len {
            self.distance <= other.distance
        } else {
            self.simplex.len > other.simplex.len
        };
        if is_nearer { self } else { other }
    }

    /// The nearest point itself.
    pub fn point(&self) -> Vec2 {
        Vec2::ZERO - self.direction * self.distance
    }

    /// How far that point is from the first corner to the last, from 0 to 1.
    pub fn share(&self) -> f64 {
        match *self.simplex.corners() {
            [from, to] => -from.at.dot(to.at - from.at) / (to.at - from.at).hypot2(),
            _ => 0.0,
        }
    }
}
