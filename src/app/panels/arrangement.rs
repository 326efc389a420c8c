//! Whether the narration and the timeline go below the canvas or at its side. Nothing here depends
//! on the step, so the canvas keeps its size as one steps.

use super::frame::FrameContext;
use super::timeline;
use crate::app::state::{Panel, Workspace};
use crate::lab::is_tall;

/// In a narrower window, a timeline at the side would leave the canvas too little.
const MIN_WIDTH_FOR_TIMELINE: f32 = 900.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Below,
    Side,
}

/// A panel that is not on show has no spot.
#[derive(Clone, Copy)]
pub struct Arrangement {
    pub narration: Option<Spot>,
    pub timeline: Option<Spot>,
    pub has_sidebar: bool,
}

impl Arrangement {
    pub fn new(workspace: &Workspace, room: egui::Vec2, frame: &FrameContext) -> Self {
        let has_sections = frame.panels.iter().any(|panel| panel.is_in_sidebar());
        let timeline = if !timeline::is_wanted(workspace, frame) {
            None
        } else if !timeline::is_used(workspace, frame) {
            has_sections.then_some(Spot::Side)
        } else if room.x >= MIN_WIDTH_FOR_TIMELINE && gains_by_side(workspace, room, frame) {
            Some(Spot::Side)
        } else {
            Some(Spot::Below)
        };
        let has_sidebar = has_sections || timeline == Some(Spot::Side);
        // A slide's large words would crowd out the sections that its author chose.
        let narration = if has_sidebar && !(frame.slide.is_some() && has_sections) {
            Spot::Side
        } else {
            Spot::Below
        };
        Self {
            narration: frame.shows(Panel::Narration).then_some(narration),
            timeline,
            has_sidebar,
        }
    }
}

/// Whether the scene is drawn larger with the timeline at its side. In a window that is wide and
/// low, a high timeline costs even a scene that is not tall too much.
fn gains_by_side(workspace: &Workspace, room: egui::Vec2, frame: &FrameContext) -> bool {
    let is_cramped = room.x > 2.0 * room.y && timeline::is_high(workspace) && frame.slide.is_none();
    workspace.canvas.fitted.is_some_and(|bounds| {
        is_tall(bounds) || (is_cramped && bounds.height() > 0.6 * bounds.width())
    })
}
