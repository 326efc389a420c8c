//! The dialogs. They only read a workspace, and say what is to be done.

mod action;
mod buttons;
mod closing;
mod dialog;
mod earlier;
mod export;
mod export_more;
mod export_options;
mod file;
mod gallery;
mod go_to;
mod help;
mod import;
mod label;
mod layers;
mod lecture;
mod placement;
mod purpose;
mod report;
mod slide;
mod terms;
mod title;
mod worksheet;

pub use action::DialogAction;
pub use dialog::Dialog;
pub use export_options::ExportOptions;
pub use file::FileDialog;
pub use gallery::Gallery;
pub use go_to::GoToDialog;
pub use import::ImportDialog;
pub use layers::LayersDialog;
pub use purpose::Purpose;
pub use slide::SlideDialog;
