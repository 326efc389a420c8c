//! Support points: all that GJK and EPA need to know of two shapes.

use super::{Corner, Pair};
use crate::algorithms::geometry::Vec2;

/// Two cores in their places, of which GJK and EPA ask only for support points.
pub trait Cores {
    fn pair(&self) -> &Pair<'_>;

    /// The point of A − B that is farthest in a direction.
    fn support(&self, direction: Vec2) -> Corner;

    /// A support point that gets no further than this beyond the others brings nothing new.
    fn least_progress(&self) -> f64 {
        self.pair().rounding / 16.0
    }

    /// A − B has no more corners than the two have vertices. Only rounding could need more rounds.
    fn most_supports(&self) -> usize {
        2 * (self.pair().a.vertices.len() + self.pair().b.vertices.len()) + 4
    }
}

impl Cores for Pair<'_> {
    fn pair(&self) -> &Pair<'_> {
        self
    }

    #[inline]
    fn support(&self, direction: Vec2) -> Corner {
        let (of_a, of_b) = (self.a.support(direction), self.b.support(-direction));
        let [p, q] = self.vertices(of_a, of_b);
        Corner {
            of_a,
            of_b,
            at: p - q,
        }
    }
}
