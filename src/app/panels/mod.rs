//! The panels of the window. They change no scene and no place, but leave commands for that in the
//! `FrameContext`.

mod arrangement;
mod bottom_bar;
mod canvas;
mod card;
mod chart;
mod compact;
mod diagram;
mod enlarge;
mod form;
mod frame;
mod icons;
mod layout;
mod lecture_bar;
mod legend;
mod log_strip;
mod marks;
mod menu;
mod narration;
mod notices;
mod pan_zoom;
mod playing;
mod pseudocode;
mod quiz_bar;
mod scrubber;
mod sections;
mod side_plot;
mod sidebar;
mod slide_strip;
mod table;
mod tabs;
mod terms;
mod timeline;
mod title;
mod toolbar;
mod transport;

pub use frame::{FrameContext, SlideUse};
pub use layout::show;
