//! A broad phase over boxes: which of them could matter to a query?

use rstar::primitives::{GeomWithData, Rectangle};
use rstar::{AABB, RTree, RTreeObject, SelectionFunction};

use super::{Aabb, Axis, Point, PointExt, ROUNDING, Rect, RectExt, Span, Vec2};

/// A box and its position in the list that was indexed.
type Leaf = GeomWithData<Rectangle<[f64; 2]>, usize>;

type Envelope = AABB<[f64; 2]>;

/// An R-tree over a list of boxes. Queries answer with positions in that list, in no set order.
#[derive(Clone)]
pub struct BoxIndex(RTree<Leaf>);

impl BoxIndex {
    pub fn new(boxes: impl IntoIterator<Item = Rect>) -> Self {
        let leaves = boxes
            .into_iter()
            .enumerate()
            .map(|(index, rect)| Leaf::new(Rectangle::from_aabb(envelope(rect)), index));
        Self(RTree::bulk_load(leaves.collect()))
    }

    /// Every box that `a` could touch during `motion`, and perhaps a few more.
    ///
    /// `scale` is the largest coordinate that has gone into `a`'s position.
    pub fn along(&self, a: Aabb, motion: Vec2, scale: f64) -> impl Iterator<Item = usize> {
        let query = MovingBox {
            from: a.rect(),
            motion,
            margin: 4.0 * ROUNDING * scale.max(a.magnitude()),
        };
        self.0
            .locate_with_selection_function(query)
            .map(|leaf| leaf.data)
    }

    /// Every box that has a point in common with `rect`.
    pub fn touching(&self, rect: Rect) -> impl Iterator<Item = usize> {
        self.0
            .locate_in_envelope_intersecting(envelope(rect))
            .map(|leaf| leaf.data)
    }

    /// The box nearest to a point, unless there are none.
    pub fn nearest(&self, p: Point) -> Option<usize> {
        self.0.nearest_neighbor(p.to_array()).map(|leaf| leaf.data)
    }
}

fn envelope(rect: Rect) -> Envelope {
    AABB::from_corners(rect.origin().to_array(), rect.far_corner().to_array())
}

/// A query that selects whatever a moving box comes near.
struct MovingBox {
    from: Rect,
    motion: Vec2,
    /// Room to spare for the rounding in the moving box's position.
    margin: f64,
}

impl MovingBox {
    /// A plain slab test against `bounds`, grown so that rounding can never lose a hit.
    fn comes_near(&self, bounds: &Envelope) -> bool {
        let mut near = Span {
            entry: 0.0,
            exit: 1.0,
        };
        for axis in Axis::BOTH {
            let low = bounds.lower()[axis];
            let high = bounds.upper()[axis];
            let margin = self.margin + 4.0 * ROUNDING * low.abs().max(high.abs());
            let to_low = low - margin - self.from.far_corner()[axis];
            let to_high = high + margin - self.from.origin()[axis];
            if self.motion[axis] != 0.0 {
                let at_low = to_low / self.motion[axis];
                let at_high = to_high / self.motion[axis];
                near = near.intersect(Span {
                    entry: at_low.min(at_high),
                    exit: at_low.max(at_high),
                });
            } else if to_low > 0.0 || to_high < 0.0 {
                return false;
            }
        }
        near.entry <= near.exit
    }
}

impl SelectionFunction<Leaf> for MovingBox {
    fn should_unpack_parent(&self, bounds: &Envelope) -> bool {
        self.comes_near(bounds)
    }

    fn should_unpack_leaf(&self, leaf: &Leaf) -> bool {
        self.comes_near(&leaf.envelope())
    }
}
