//! What every panel needs for one frame, and where it leaves what it wants done.

use egui::accesskit::Role as AccessRole;
use egui::{Button, Frame, Id, Margin, Response, Sense, Ui, WidgetInfo};

use super::chart;
use crate::app::state::command::Command;
use crate::app::state::{Activity, Mode, Panel};
use crate::figure::{Figure, Role, Subject, Theme};
use crate::lab::DrawOptions;
use crate::lab::editor::Request;
use crate::labs::AnyScene;
use crate::ui::style::color;
use crate::ui::{FigurePainter, Toast};

/// What stands in a panel's place during a quiz.
pub const HIDDEN: &str = "Hidden, as it would give an answer away.";

/// What is being done with the slide on show.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SlideUse {
    Edited,
    /// Read or presented.
    Shown,
}

/// One frame's inputs to the panels, and their outputs.
pub struct FrameContext {
    pub theme: Theme,
    pub mode: Mode,
    /// Whether the window is laid out for a phone.
    pub is_compact: bool,
    /// `None` while a lab is on show.
    pub slide: Option<SlideUse>,
    pub is_first_visit: bool,
    /// `None` too while it floats over a dialog or a game.
    pub toast: Option<Toast>,
    pub activity: Option<Activity>,
    /// The panels on show.
    pub panels: Vec<Panel>,
    /// The section of the sidebar that fills the window.
    pub enlarged: Option<Panel>,
    /// Whether a timeline is there to be scrubbed. The layout says so.
    pub timeline_is_on_show: bool,
    pub options: DrawOptions,
    /// The window's time, in seconds.
    pub now: f64,
    /// Those of the named commands that would act now.
    pub enabled: Vec<&'static Command>,
    /// Those of them that are switched on.
    pub switched_on: Vec<&'static Command>,
    /// What the panels have asked for, in order.
    pub commands: Vec<Command>,
    /// What the pointer is over, to be lit in the next frame.
    pub hover: Option<Subject>,
}

impl FrameContext {
    /// A panel's fill and margins.
    pub fn background(&self, role: Role, margin: Margin) -> Frame {
        Frame::NONE
            .fill(color(self.theme, role))
            .inner_margin(margin)
    }

    pub fn shows(&self, panel: Panel) -> bool {
        self.panels.contains(&panel)
    }

    pub fn can(&self, command: &Command) -> bool {
        self.enabled.contains(&command)
    }

    pub fn is_on(&self, command: &Command) -> bool {
        self.switched_on.contains(&command)
    }

    pub fn push(&mut self, command: impl Into<Command>) {
        self.commands.push(command.into());
    }

    pub fn push_requests(&mut self, requests: Vec<Request<AnyScene>>) {
        for request in requests {
            self.push(request);
        }
    }

    /// The same, from fields. A number that is typed may lie far off the canvas.
    pub fn push_typed(&mut self, requests: Vec<Request<AnyScene>>) {
        for request in requests {
            let is_edit = request == Request::Settle;
            self.push(request);
            if is_edit {
                self.push(Request::Reveal(None));
            }
        }
    }

    /// Adds the button for a named command. It is enabled exactly when the command would act.
    pub fn button(&mut self, ui: &mut Ui, command: &Command, button: Button<'_>) -> Response {
        let response = ui.add_enabled(self.can(command), button);
        if response.clicked() {
            self.push(command.clone());
        }
        response
    }

    /// Shows a figure, and reports what is pointed at in it. `name` is for a screen reader.
    pub fn show_figure(&mut self, ui: &mut Ui, figure: &Figure, name: &str) {
        self.show_scaled_figure(ui, figure, 1.0, name);
    }

    pub fn show_scaled_figure(&mut self, ui: &mut Ui, figure: &Figure, scale: f64, name: &str) {
        let size = egui::vec2(figure.size.x as f32, figure.size.y as f32) * scale as f32;
        let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(AccessRole::Image, true, name));
        let painter = FigurePainter {
            scale,
            ..FigurePainter::at(rect.min, self.theme)
        };
        chart::show(ui, Id::unique(name), figure.clone(), painter);
        self.note_hover(response, figure, painter);
    }

    /// Reports what is pointed at in a painted figure, and shows its tip.
    pub fn note_hover(&mut self, response: Response, figure: &Figure, painter: FigurePainter) {
        let Some(pointer) = response.hover_pos() else {
            return;
        };
        let Some(target) = figure.target_at(painter.figure_from_window(pointer)) else {
            return;
        };
        self.hover = Some(target.subject);
        if let Some(tip) = &target.tip {
            response.on_hover_text_at_pointer(tip);
        }
    }
}
