//! What every lab provides, and what labs share. Nothing here names a lab.
//!
//! A lab's scene is worked out into a `Playback`, which makes a `Page` for any place in the run.
//! Steps hold only ids and numbers: figures, sentences and table rows are made for the step on
//! view.

pub mod backdrop;
pub mod box_file;
pub mod check;
pub mod draft;
mod draw_options;
#[cfg(feature = "gui")]
pub mod editor;
pub mod exercise;
mod info;
pub mod level;
pub mod log;
pub mod marks;
pub mod motion_keys;
pub mod outline;
pub mod page;
mod place;
mod placeholder;
mod playback;
pub mod plot;
pub mod question;
pub mod quiz;
pub mod scene;
mod table;
mod term;
pub mod trace;
mod view;

pub use draw_options::DrawOptions;
pub(crate) use info::examples;
pub use info::{Example, LabInfo, MOVER_LANGUAGES, series};
pub use page::{
    Emphasis, Extras, Page, RelatedScene, SidePlot, Split, Tabs, Timeline, is_tall, side_plot_width,
};
pub use place::Place;
pub use placeholder::{Placeholder, Preview};
pub use playback::{
    Abilities, Clock, Comparisons, Faults, Grain, Growing, Landmark, Landmarks, Phase, Playback,
    Prepared, Questions, StepModeLabels, write_trace,
};
pub use question::Question;
pub use scene::{About, LabScene, OutlineSlot, Outlines, RunOptions, SceneSize, SimplicityTest};
pub use table::{Cell, Column, Row, Table};
pub use term::Term;
pub use view::{Action, LabView, ViewKind, ViewNames, Views};
