//! The card of numbers that floats over the canvas while something is selected.

use egui::{Align2, Area, Frame, Id, Ui};

use super::frame::{FrameContext, SlideUse};
use crate::algorithms::geometry::{Point, Rect, RectExt};
use crate::app::state::{Mode, Workspace};
use crate::figure::Subject;
use crate::lab::editor::Edit;
use crate::ui::focus;

const MARGIN: f32 = 8.0;
/// About how large a card is.
const SIZE: egui::Vec2 = egui::vec2(320.0, 150.0);

/// The corner in which a card keeps off `anchor` and off what the step is about, and covers least of the scene.
fn emptiest_corner(area: egui::Rect, anchor: Rect, workspace: &Workspace) -> Align2 {
    let view = workspace.canvas.camera.view();
    let in_window = |p: Point| {
        let p = view.screen_from_world(p);
        area.min + egui::vec2(p.x as f32, p.y as f32)
    };
    let [selected, scene] = [anchor, workspace.run.playback.bounds()].map(|part| {
        egui::Rect::from_two_pos(in_window(part.origin()), in_window(part.far_corner()))
    });
    let focus = workspace.run.page.focus().map(|focus| focus.center());
    let cost = |corner: &Align2| {
        let card = corner.align_size_within_rect(SIZE, area.shrink(MARGIN));
        let covered = |part: egui::Rect| {
            let size = card.intersect(part).size().max(egui::Vec2::ZERO);
            (size.x * size.y) as u32
        };
        let nearness = |p: Point| (70.0 - card.distance_to_pos(in_window(p))).max(0.0) as u32;
        (
            nearness(anchor.center()),
            covered(selected.expand(MARGIN)),
            focus.map(nearness),
            covered(scene),
        )
    };
    let corners = [
        Align2::RIGHT_TOP,
        Align2::LEFT_TOP,
        Align2::RIGHT_BOTTOM,
        Align2::LEFT_BOTTOM,
    ];
    corners
        .into_iter()
        .min_by_key(cost)
        .unwrap_or(Align2::RIGHT_TOP)
}

/// The numbers of what is selected, in a corner that it is not in.
pub fn show(ui: &Ui, area: egui::Rect, workspace: &mut Workspace, frame: &mut FrameContext) {
    if workspace.tools.is_dragging
        || workspace.tools.mark_tool.is_some()
        || !workspace.is_editable()
        || frame.mode != Mode::Desk
        || frame.slide == Some(SlideUse::Shown)
        || frame.is_compact
    {
        return;
    }
    let scene = workspace.scene().clone();
    let Some(anchor) = workspace.editor_status().card_anchor else {
        return;
    };
    // It keeps its corner for as long as the same thing is selected.
    let id = Id::unique("card");
    let selection = workspace.editor_status().selection;
    let kept: Option<(Option<Subject>, Align2)> = ui.data(|data| data.get_temp(id));
    let corner = match kept {
        Some((subject, corner)) if subject == selection && selection.is_some() => corner,
        _ => emptiest_corner(area, anchor, workspace),
    };
    ui.data_mut(|data| data.insert_temp(id, (selection, corner)));
    let card = Area::new(id)
        .pivot(corner)
        .fixed_pos(corner.pos_in_rect(&area.shrink(MARGIN)));

    focus::offer_tab(ui.ctx());
    let mut edit = Edit::of(&scene.lab);
    card.show(ui.ctx(), |ui| {
        Frame::popup(ui.style()).inner_margin(10).show(ui, |ui| {
            workspace.tools.editor.card(ui, frame.theme, &mut edit);
            if !workspace.run.page.shows_start() && workspace.editor_status().selection.is_some() {
                ui.weak("To drag it, go to the start, in a single view.");
            }
        });
    });
    frame.push_typed(edit.requests);
}
