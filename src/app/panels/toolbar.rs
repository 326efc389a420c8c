//! The one row of controls above the picture: the menu, the labs, and the tools that apply just now.

use egui::{Align, Button, Layout, Margin, Panel, Separator, Ui};

use super::frame::{FrameContext, SlideUse};
use super::icons::{self, Icon};
use super::{log_strip, marks, menu};
use crate::app::state::command::{
    AppCommand, Command, EditCommand, FileCommand, LogCommand, ViewCommand,
};
use crate::app::state::{Mode, Workspace};
use crate::figure::Role;
use crate::lab::editor::{Edit, Request};
use crate::labs::LabKind;
use crate::ui::widgets::{primary_button, toggle};

const HEIGHT: f32 = 42.0;
/// The width that all but the labs may need. With no more room than that, they are a menu.
const WIDTH_WITHOUT_LABS: f32 = 940.0;
const TAB_WIDTH: f32 = 100.0;

/// It is shown only at a desk.
pub fn panel(ui: &mut Ui, workspace: &mut Workspace, frame: &mut FrameContext) {
    if frame.mode != Mode::Desk {
        return;
    }
    Panel::top("toolbar")
        .exact_size(HEIGHT)
        .frame(frame.background(Role::Panel, Margin::symmetric(8, 0)))
        .show(ui, |ui| {
            ui.horizontal_centered(|ui| show(ui, workspace, frame))
        });
}

fn show(ui: &mut Ui, workspace: &mut Workspace, frame: &mut FrameContext) {
    let tabs_width = TAB_WIDTH * LabKind::ALL.len() as f32;
    let is_wide = ui.available_width() >= WIDTH_WITHOUT_LABS + tabs_width;
    ui.spacing_mut().item_spacing.x = 2.0;
    ui.spacing_mut().button_padding.x = if is_wide { 8.0 } else { 5.0 };

    menu::main(ui, workspace, frame);
    let gallery = Command::from(AppCommand::ShowGallery);
    frame.button(
        ui,
        &gallery,
        Button::new(gallery.label()).frame_when_inactive(false),
    );
    if is_wide {
        separator(ui);
        lab_tabs(ui, workspace, frame);
    } else {
        menu::labs(ui, workspace, frame);
    }
    if frame.is_compact {
        return menu::learn(ui, frame);
    }
    let has_tools = frame.slide != Some(SlideUse::Shown);
    if let Some(tool) = workspace.tools.mark_tool {
        separator(ui);
        marks::palette(ui, tool, workspace, frame);
    } else if has_tools && workspace.quiz.is_none() {
        separator(ui);
        tools(ui, workspace, frame);
    }
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let export = Command::from(FileCommand::Export);
        frame.button(ui, &export, Button::new(export.label()));
        if has_tools {
            ui.add_space(4.0);
            command_button(ui, EditCommand::ToggleMarking, frame);
            icons::tool(ui, EditCommand::Redo, Icon::Redo, frame);
            icons::tool(ui, EditCommand::Undo, Icon::Undo, frame);
            icons::tool(ui, ViewCommand::ToggleFollow, Icon::Follow, frame);
            icons::tool(ui, ViewCommand::Fit, Icon::Fit, frame);
            icons::tool(ui, EditCommand::ToggleSnap, Icon::Snap, frame);
        }
    });
}

fn separator(ui: &mut Ui) {
    ui.add(Separator::default().shrink(11.0).spacing(9.0));
}

fn lab_tabs(ui: &mut Ui, workspace: &Workspace, frame: &mut FrameContext) {
    for lab in LabKind::ALL {
        let label = lab.info().label;
        let button = if lab == workspace.lab() && frame.slide.is_none() {
            primary_button(label, frame.theme)
        } else {
            Button::new(label).frame_when_inactive(false)
        };
        if ui.add(button).clicked() {
            frame.push(AppCommand::SwitchLab(lab));
        }
    }
}

/// The editor's tools, or a log's. The lab's views and the editor's fields follow them.
fn tools(ui: &mut Ui, workspace: &mut Workspace, frame: &mut FrameContext) {
    if let Some(open) = workspace.log() {
        command_button(ui, LogCommand::ToggleWholePath, frame);
        log_strip::plot_menu(ui, open, frame);
        command_button(ui, AppCommand::ShowReport, frame);
        tool_button(ui, LogCommand::Close.into(), "Close", false, frame);
    } else {
        for tool in workspace.tools.editor.tools(&workspace.scene().lab) {
            let label = tool.command.label();
            tool_button(ui, tool.command.into(), label, tool.is_on, frame);
        }
    }
    ui.add_space(8.0);
    for &view in workspace.lab().info().views {
        let command = Command::from(ViewCommand::ToggleLabView(view));
        if (view.is_on_toolbar() || frame.is_on(&command)) && frame.can(&command) {
            command_button(ui, command, frame);
        }
    }
    editor_fields(ui, workspace, frame);
}

/// While a play is looked at, these are its level's, and so hold for the next play too.
fn editor_fields(ui: &mut Ui, workspace: &mut Workspace, frame: &mut FrameContext) {
    let scene = workspace.work().own_scene().clone();
    let mut edit = Edit::of(&scene.lab);
    workspace.tools.editor.toolbar(ui, frame.theme, &mut edit);
    for request in edit.requests {
        match request {
            Request::Adjust(level) if workspace.work().play.is_some() => {
                frame.push(EditCommand::SetLevel(level));
            }
            Request::Adjust(edited)
                if workspace.shows_logged_frame()
                    && scene.lab.under_rules_of(&edited) == edited =>
            {
                frame.push(EditCommand::TryRoutine(edited));
            }
            other => frame.push(other),
        }
    }
}

fn command_button(ui: &mut Ui, command: impl Into<Command>, frame: &mut FrameContext) {
    let command = command.into();
    let (label, is_on) = (command.label(), frame.is_on(&command));
    tool_button(ui, command, label, is_on, frame);
}

fn tool_button(ui: &mut Ui, command: Command, label: &str, is_on: bool, frame: &mut FrameContext) {
    let button = ui
        .add_enabled_ui(frame.can(&command), |ui| {
            toggle(ui, label, is_on, frame.theme)
        })
        .inner
        .accessible_name(command.label());
    if button.on_hover_text(icons::tip(ui, &command)).clicked() {
        frame.push(command);
    }
}
