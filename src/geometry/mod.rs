//! Points, rectangles and edges, with exact signs.
//!
//! A coordinate means its f64 value. Decisions use exact signs; points are computed only to be shown.

mod edge;
mod exact;
mod point;
mod rect;

pub use edge::{Edge, encloses};
pub use exact::{Rational, compare, orient, rational, round};
pub use point::{Point, Vec2, point, vec2};
pub use rect::Rect;
