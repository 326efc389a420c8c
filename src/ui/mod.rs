//! Widgets, and the painter of figures. Nothing here knows of scenes or runs.

mod bidi;
pub mod field;
pub mod focus;
mod painter;
mod raster;
mod region;
pub mod style;
mod toast;
pub mod widgets;

pub use painter::FigurePainter;
pub use toast::Toast;

/// Eases a share of a motion, from 0 to 1, so that the motion starts and ends gently.
pub fn ease(share: f64) -> f64 {
    share * share * (3.0 - 2.0 * share)
}
