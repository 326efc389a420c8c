//! Points, boxes and edges, with exact signs and the slab test.
//!
//! A coordinate means its f64 value. Decisions use exact signs; points are computed only to be
//! shown.

mod aabb;
mod axis;
mod edge;
mod exact;
mod heading;
mod index;
mod point;
mod rect;
mod response;
mod ring;
mod rounding;
mod slab;
mod span;
mod verdict;

pub use aabb::Aabb;
pub use axis::Axis;
pub use edge::Edge;
pub use exact::{Rational, compare, orient, rational, round};
pub use heading::Heading;
pub use index::BoxIndex;
pub use kurbo::{Point, Rect, Vec2};
pub use point::{PointExt, Vec2Ext, point, vec2};
pub use rect::RectExt;
pub use response::Response;
pub use ring::{encloses, ring_edges, twice_area};
pub use rounding::{ROUNDING, TooSmall, too_small};
pub use slab::{Slab, SlabHit, is_thin, slab};
pub use span::Span;
pub use verdict::{FaultKind, MIN_PIXELS, Margin, RESTING_SHARE, SKIN, widest_gap};
