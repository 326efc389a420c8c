//! A broad phase over boxes: which of them could matter to a query?

use rstar::primitives::{GeomWithData, Rectangle};
use rstar::{AABB, RTree, SelectionFunction};

use super::{Aabb, Axis, Point, ROUNDING, Rect, Vec2};
use crate::algorithms::geometry::{PointExt, RectExt};

type Leaf = GeomWithData<Rectangle<[f64; 2]>, usize>;

fn leaf(index: usize, rect: Rect) -> Leaf {
    Leaf::new(
        Rectangle::from_corners(rect.origin().to_array(), rect.far_corner().to_array()),
        index,
    )
}

#[derive(Clone)]
pub struct BoxIndex(RTree<Leaf>);

/// Selects what a moving box comes near, with room to spare for rounding.
struct Path {
    from: Rect,
    motion: Vec2,
    spare: f64,
}

impl Path {
    fn passes(&self, bounds: &AABB<[f64; 2]>) -> bool {
        let (mut enter, mut leave) = (0.0_f64, 1.0_f64);
        for axis in Axis::BOTH {
            let (low, high) = (bounds.lower()[axis as usize], bounds.upper()[axis as usize]);
            let spare = self.spare + 4.0 * ROUNDING * low.abs().max(high.abs());
            let reach = [
                low - spare - self.from.far_corner()[axis],
                high + spare - self.from.origin()[axis],
            ];
            if self.motion[axis] == 0.0 {
                if reach[0] > 0.0 || reach[1] < 0.0 {
                    return false;
                }
            } else {
                let [a, b] = reach.map(|distance| distance / self.motion[axis]);
                (enter, leave) = (enter.max(a.min(b)), leave.min(a.max(b)));
            }
        }
        enter <= leave
    }
}

impl SelectionFunction<Leaf> for Path {
    fn should_unpack_parent(&self, bounds: &AABB<[f64; 2]>) -> bool {
        self.passes(bounds)
    }

    fn should_unpack_leaf(&self, leaf: &Leaf) -> bool {
        self.passes(&rstar::RTreeObject::envelope(leaf))
    }
}

impl BoxIndex {
    pub fn new(boxes: impl IntoIterator<Item = Rect>) -> Self {
        Self(RTree::bulk_load(
            boxes
                .into_iter()
                .enumerate()
                .map(|(index, rect)| leaf(index, rect))
                .collect(),
        ))
    }

    /// Every box that `a` could touch during `motion`, and perhaps a few more, in no set order.
    pub fn along(&self, a: Aabb, motion: Vec2, scale: f64) -> impl Iterator<Item = usize> {
        let path = Path {
            from: a.rect(),
            motion,
            spare: 4.0 * ROUNDING * scale.max(a.magnitude()),
        };
        self.0
            .locate_with_selection_function(path)
            .map(|leaf| leaf.data)
    }

    pub fn touching(&self, rect: Rect) -> impl Iterator<Item = usize> {
        self.0
            .locate_in_envelope_intersecting(AABB::from_corners(
                rect.origin().to_array(),
                rect.far_corner().to_array(),
            ))
            .map(|leaf| leaf.data)
    }

    pub fn nearest(&self, p: Point) -> Option<usize> {
        self.0.nearest_neighbor(p.to_array()).map(|leaf| leaf.data)
    }
}
