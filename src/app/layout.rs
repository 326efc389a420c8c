//! Which panels are on show and where, at a desk, in a lecture hall and inside another page.

use egui::{Frame, Margin, Panel, Ui};
use serde::{Deserialize, Serialize};

use super::runner::Activity;
use super::workspace::Workspace;
use super::{Pass, canvas, menu, sidebar, transport, widgets};
use crate::algorithms::geometry::{Vec2, vec2};
use crate::figure::Role;
use crate::ui::style::color;

/// A panel that can be put away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Part {
    Title,
    Narration,
    Timeline,
    Code,
    Diagram,
    Table,
    Numbers,
}

impl Part {
    pub const ALL: [Self; 7] = [
        Self::Title,
        Self::Narration,
        Self::Timeline,
        Self::Code,
        Self::Diagram,
        Self::Table,
        Self::Numbers,
    ];
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Desk,
    Presenting,
    /// With the panels that the link asks for.
    #[cfg_attr(
        not(any(test, target_family = "wasm")),
        expect(dead_code, reason = "only a browser embeds")
    )]
    Embedded(Vec<Part>),
}

impl Mode {
    /// `names` are separated by commas. One that is not known may be a later release's, and is passed over.
    #[cfg(any(test, target_family = "wasm"))]
    pub fn embedded(names: &str) -> Self {
        Self::Embedded(
            names
                .split(',')
                .filter_map(|name| serde_json::from_value(name.into()).ok())
                .collect(),
        )
    }

    /// How much larger than usual everything is in a window of this size.
    pub fn zoom(&self, size: egui::Vec2) -> f32 {
        let fitting = |width: f32, height: f32| (size.x / width).min(size.y / height);
        match self {
            Self::Presenting => fitting(1060.0, 620.0),
            Self::Embedded(parts) if parts.iter().any(|&part| sidebar::holds(part)) => {
                fitting(900.0, 560.0).min(1.0)
            }
            Self::Embedded(_) => fitting(600.0, 380.0).min(1.0),
            // A large window gets larger type, not only more white space. A small screen gets all of it, smaller.
            Self::Desk => ((fitting(1440.0, 900.0) * 4.0 + 0.05).floor() / 4.0)
                .clamp(1.0, 2.5)
                .min(fitting(900.0, 620.0)),
        }
        .max(0.3)
    }
}

pub fn room(ui: &Ui) -> Vec2 {
    vec2(
        ui.available_width().into(),
        ui.available_height().max(0.0).into(),
    )
}

pub fn show(ui: &mut Ui, workspace: &mut Workspace, progress: Option<Activity>, pass: &mut Pass) {
    let (theme, width, is_desk) = (pass.theme, ui.available_width(), pass.mode == Mode::Desk);
    let frame = |role: Role, x: i8, y: i8| {
        Frame::NONE
            .fill(color(theme, role))
            .inner_margin(Margin::symmetric(x, y))
    };
    if is_desk {
        Panel::top("menu")
            .exact_size(46.0)
            .frame(frame(Role::Panel, 10, 0))
            .show(ui, |ui| menu::show(ui, workspace, pass));
    }
    let transport = |ui: &mut Ui, workspace: &mut Workspace, pass: &mut Pass| {
        let height = if is_desk || workspace.quiz.is_some() {
            88.0
        } else {
            54.0
        };
        Panel::bottom("transport")
            .exact_size(height)
            .frame(frame(Role::Panel, 14, 0))
            .show(ui, |ui| match &mut workspace.quiz {
                Some(quiz) => quiz.bar(ui, pass),
                None => transport::show(ui, workspace, pass),
            });
    };
    if !is_desk {
        transport(ui, workspace, pass);
    }
    if pass.parts.iter().any(|&part| sidebar::holds(part)) {
        Panel::right("sidebar")
            .resizable(false)
            .exact_size((width * 0.275).clamp(330.0, 460.0).round())
            .frame(frame(Role::Panel, 0, 0))
            .show(ui, |ui| sidebar::show(ui, workspace, pass));
    }
    if is_desk {
        Panel::top("tools")
            .exact_size(42.0)
            .frame(frame(Role::Paper, 10, 0))
            .show(ui, |ui| menu::toolbar(ui, workspace, pass));
        transport(ui, workspace, pass);
    }
    if pass.parts.contains(&Part::Narration) {
        let margin = Margin {
            left: 14,
            right: 14,
            top: 2,
            bottom: 10,
        };
        Panel::bottom("narration")
            .exact_size(if workspace.page.timeline().is_some() {
                94.0
            } else {
                110.0
            })
            .show_separator_line(false)
            .frame(
                Frame::NONE
                    .fill(color(theme, Role::Paper))
                    .inner_margin(margin),
            )
            .show(ui, |ui| {
                let size = if width < 1200.0 && pass.mode != Mode::Presenting {
                    15.0
                } else {
                    16.5
                };
                let narration = workspace.narration();
                widgets::figure(
                    ui,
                    &narration.figure(room(ui), size),
                    &narration.text(),
                    pass,
                );
            });
    }
    if let Some(timeline) = workspace
        .page
        .timeline()
        .filter(|_| !pass.options.hide_answers && pass.parts.contains(&Part::Timeline))
    {
        let height = timeline.heights()[usize::from(ui.available_height() > 680.0)];
        Panel::bottom("timeline")
            .exact_size(height as f32 + 4.0)
            .frame(frame(Role::Paper, 0, 2))
            .show(ui, |ui| transport::timeline(ui, timeline, pass));
    }
    egui::CentralPanel::no_frame().show(ui, |ui| canvas::show(ui, workspace, progress, pass));
}
