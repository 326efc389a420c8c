//! Widgets, and the painter of figures. Nothing here knows of scenes or runs.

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
