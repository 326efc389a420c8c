//! Pictures of a page, as files.
//!
//! An `ExportJob` decides which pages to draw, and lays each out as a `RenderedPage`. An `Exporter`
//! turns those into files, through the writer of their format.

mod deck;
mod exporter;
mod format;
mod gif;
mod glyphs;
mod handout;
mod handout_layout;
mod job;
mod lecture;
mod lettered;
pub mod notice;
mod pdf;
mod plan;
mod png;
mod print_layout;
mod print_size;
mod rounded;
mod sheet;
mod slide_layout;
mod source;
mod step_list;
mod style;
mod svg;
pub mod table;
mod tex_text;
mod tikz;

pub use exporter::{ExportRequest, Exporter, RenderedPage};
pub use format::Format;
pub use job::ExportJob;
pub use lecture::LectureForm;
pub use pdf::PdfWriter;
pub use plan::Extent;
pub use png::{encode as encode_png, rasterise};
pub use print_size::{Length, PrintSize, Unit};
pub use source::ExportSource;
pub use step_list::StepList;
pub use style::{Panel, Size, Style};

use crate::Error;

/// The error for a failure inside a format's library.
fn encoding_error(cause: impl std::fmt::Display) -> Error {
    Error::new(format!("the picture could not be made: {cause}"))
}
