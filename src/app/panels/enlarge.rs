//! A section of the sidebar in place of the canvas and the rest of the sidebar.

use egui::{Button, CentralPanel, Margin, Rect, Ui, UiBuilder, vec2};

use super::frame::FrameContext;
use super::{diagram, pseudocode, table, tabs, timeline, title};
use crate::app::state::command::{AppCommand, Command};
use crate::app::state::{Panel, Workspace};
use crate::figure::Role;
use crate::ui::style::color;

const MAX_TIMELINE_HEIGHT: f32 = 260.0;

pub fn show(ui: &mut Ui, panel: Panel, workspace: &mut Workspace, frame: &mut FrameContext) {
    CentralPanel::default()
        .frame(frame.background(Role::Panel, Margin::ZERO))
        .show(ui, |ui| {
            if frame.slide.is_some() && frame.shows(Panel::Title) {
                title::show(ui, workspace, frame);
            }
            let area = ui.available_rect_before_wrap();
            match panel {
                Panel::Code => pseudocode::show(ui, area, workspace.code(), frame),
                Panel::Table => table::show(ui, area, workspace, frame),
                Panel::Timeline => {
                    let height = area.height().min(MAX_TIMELINE_HEIGHT);
                    let band = Rect::from_center_size(area.center(), vec2(area.width(), height));
                    let mut ui = ui.new_child(UiBuilder::new().max_rect(band));
                    timeline::show(&mut ui, workspace, frame);
                }
                _ => diagram::show(ui, area, workspace, frame),
            }
            button(ui, area, panel, frame);
        });
}

/// The button at the end of a section's heading. Its four corners point out, or in to go back.
pub fn button(ui: &mut Ui, section: Rect, panel: Panel, frame: &mut FrameContext) {
    let command = Command::from(AppCommand::ToggleEnlarged(panel));
    if !frame.can(&command) {
        return;
    }
    let is_enlarged = frame.enlarged.is_some();
    let center = section.right_top() + egui::vec2(-16.0, tabs::HEIGHT / 2.0);
    let rect = Rect::from_center_size(center, egui::Vec2::splat(22.0));
    let (name, keys) = if is_enlarged {
        ("Back to the canvas", "Escape".into())
    } else {
        (command.label(), command.shortcut_text(ui.ctx()))
    };
    let response = ui
        .place(rect, Button::new("").frame_when_inactive(false))
        .accessible_name(name);
    if response.on_hover_text(format!("{name} ({keys})")).clicked() {
        frame.push(command);
    }

    let (corner, tip) = if is_enlarged { (2.0, 5.5) } else { (5.5, 2.0) };
    for [x, y] in [[1.0, 1.0], [1.0, -1.0], [-1.0, 1.0], [-1.0, -1.0]] {
        let points = [[corner, tip], [corner, corner], [tip, corner]];
        let points = points.map(|[dx, dy]| center + egui::vec2(x * dx, y * dy));
        ui.painter()
            .line(points.into(), (1.3, color(frame.theme, Role::Muted)));
    }
}
