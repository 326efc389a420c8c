//! The polygons' colours.

use crate::algorithms::polygons::Side;
use crate::figure::Role;

/// The colour of a polygon.
pub fn role(side: Side) -> Role {
    match side {
        Side::P => Role::P,
        Side::Q => Role::Q,
    }
}
