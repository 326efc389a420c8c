//! The editor's fields, as a section of the sidebar.

use egui::{Rect, Ui, UiBuilder};

use super::frame::FrameContext;
use super::tabs;
use crate::app::state::{Panel, Workspace};
use crate::lab::editor::{Edit, Shown};

pub const TITLE: &str = "The scene";
const MARGIN: f32 = 16.0;
const ROW_HEIGHT: f32 = 30.0;
/// Around a form that has no heading.
const PADDING: f32 = 10.0;

fn shown(workspace: &Workspace) -> Shown {
    Shown {
        subject: workspace.sidebar.form_subject,
        views: workspace.run.views,
        width: workspace.sidebar.form_width - 2.0 * MARGIN,
        y_down: workspace.about().y_down,
        snaps_to_grid: workspace.tools.snaps_to_grid,
    }
}

fn rows(workspace: &Workspace) -> usize {
    let editor = &workspace.tools.editor;
    editor.form_rows(&workspace.scene().lab, shown(workspace))
}

/// A form of one row would save no room by being folded.
pub fn has_heading(workspace: &Workspace) -> bool {
    rows(workspace) > 1
}

fn top_margin(workspace: &Workspace) -> f32 {
    if has_heading(workspace) {
        tabs::HEIGHT
    } else {
        PADDING
    }
}

pub fn height(workspace: &Workspace) -> f32 {
    top_margin(workspace) + ROW_HEIGHT * rows(workspace) as f32 + 6.0
}

/// Decides what the form is about, and whether it must be open. It comes before the layout.
pub fn follow_page(ui: &Ui, workspace: &mut Workspace) {
    // An edit may turn the page to another box. The field being typed in must not go with it.
    if ui.ctx().text_edit_focused() {
        return;
    }
    workspace.sidebar.form_subject = workspace.run.page.extras().subject;
    let status = workspace.editor_status();
    let has_its_numbers = status.card_anchor.is_none() || workspace.sidebar.form_subject.is_some();
    workspace.sidebar.is_form_in_use = status.selection.is_some() && has_its_numbers;
}

pub fn show(ui: &mut Ui, section: Rect, workspace: &mut Workspace, frame: &mut FrameContext) {
    if has_heading(workspace) {
        tabs::show(ui, section, &[TITLE], 0, frame.theme);
    }
    let inside = section
        .shrink2(egui::vec2(MARGIN, 0.0))
        .with_min_y(section.min.y + top_margin(workspace));
    let scene = workspace.scene().clone();
    let mut edit = Edit::of(&scene.lab);
    let shown = shown(workspace);
    ui.scope_builder(
        UiBuilder::new()
            .scope_id(egui::Id::unique("form"))
            .max_rect(inside),
        |ui| {
            if !workspace.is_editable() {
                ui.disable();
            }
            workspace
                .tools
                .editor
                .form(ui, shown, frame.theme, &mut edit);
        },
    );
    let focused = ui.memory(egui::Memory::focused);
    let field = focused.and_then(|id| ui.ctx().read_response(id));
    if field.is_some_and(|field| section.contains_rect(field.rect)) {
        workspace.sidebar.is_form_in_use = true;
    }
    // Someone who changes the numbers wants them at hand at the next step too.
    if !edit.requests.is_empty() && has_heading(workspace) {
        workspace.sidebar.opened = Some(Panel::Numbers);
    }
    frame.push_typed(edit.requests);
}
