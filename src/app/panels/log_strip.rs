//! A log as a timeline: every fault and jump along a strip, and the buttons that move through it.

use egui::accesskit::Role as AccessRole;
use egui::{Align, Button, CursorIcon, Layout, Sense, Ui, WidgetInfo};

use super::frame::FrameContext;
use super::icons;
use crate::algorithms::geometry::{Rect, RectExt, Vec2, point};
use crate::app::state::command::{Command, LogCommand, PlaybackCommand};
use crate::app::state::{OpenLog, Workspace};
use crate::figure::{Figure, Ink, Role, stroke};
use crate::ui::FigurePainter;
use crate::ui::field::number;
use crate::ui::widgets::{dropdown_label, figure_size};
use crate::words::{full, grouped};

const STRIP_HEIGHT: f32 = 22.0;
/// A click this near a fault goes to it.
const SNAP_DISTANCE: f64 = 4.0;
/// With less room than this, the frame is not typed here, and the menu replays.
const MIN_WIDTH_FOR_ALL: f32 = 480.0;

/// Fills a row.
pub fn show(ui: &mut Ui, workspace: &Workspace, open: &OpenLog, frame: &mut FrameContext) {
    ui.spacing_mut().item_spacing.x = 3.0;
    ui.spacing_mut().button_padding.x = 7.0;
    let has_room = ui.available_width() >= MIN_WIDTH_FOR_ALL;
    button(ui, LogCommand::PreviousFrame, "‹", frame);
    let shown = open.log.place(open.frame).frame as f64;
    if has_room && let Some(typed) = number(ui, "frame of the log", shown, 106.0, check_frame) {
        frame.push(LogCommand::GoTo(open.index_of(typed as usize)));
    }
    button(ui, LogCommand::NextFrame, "›", frame);
    if has_room {
        let label = if workspace.game.replay.is_some() {
            "Stop"
        } else {
            "Replay"
        };
        button(ui, LogCommand::ToggleReplay, label, frame);
    }
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        button(ui, PlaybackCommand::NextFault, "fault ›", frame);
        button(ui, LogCommand::PreviousFault, "‹ fault", frame);
        if open.tried.is_some() {
            button(ui, LogCommand::StopTrying, "Stop trying", frame);
        }
        strip(ui, open, frame);
    });
}

/// Chooses what is plotted against the frame.
pub fn plot_menu(ui: &mut Ui, open: &OpenLog, frame: &mut FrameContext) {
    let menu = ui.menu_button(dropdown_label("Plot"), |ui| {
        for (index, plot) in open.recording.plots.iter().enumerate() {
            let is_on = open.plot == Some(index);
            if ui.add(Button::selectable(is_on, &plot.title)).clicked() {
                frame.push(LogCommand::Plot((!is_on).then_some(index)));
            }
        }
    });
    menu.response
        .accessible_name("Plot a number")
        .on_hover_text("Plot a number against the frame");
}

fn check_frame(number: f64) -> Result<f64, String> {
    if number >= 0.0 && number.fract() == 0.0 {
        Ok(number)
    } else {
        Err("it must be a whole number from 0".into())
    }
}

fn button(ui: &mut Ui, command: impl Into<Command>, label: &str, frame: &mut FrameContext) {
    let command = command.into();
    frame
        .button(ui, &command, Button::new(label))
        .accessible_name(command.label())
        .on_hover_text(icons::tip(ui, &command));
}

pub fn status(open: &OpenLog) -> String {
    let last = open.log.place(open.log.frame_count() - 1).frame;
    let mut status = format!("Frames 0 to {}. {}", grouped(last), open.log.verdict());
    if let Some(place) = open.episode().filter(|_| open.log.episodes().len() > 1) {
        status += &format!(
            " This is number {}, from the most visible.",
            grouped(place + 1)
        );
    }
    if let Some(tried) = &open.tried {
        let name = tried.scene.routine_name();
        status += &match tried.outcome.get() {
            Some(outcome) => format!(" Tried on the whole log, {name} {}.", outcome.words()),
            None => format!(" Trying {name} on the whole log…"),
        };
    }
    if let Some(number) = open.log.place(open.frame).game_frame {
        status += &format!(" Its own number for this frame is {}.", full(number));
    }
    if open.log.jump_indices().binary_search(&open.frame).is_ok() {
        status += " This frame does not begin where the last one ended.";
    }
    status
}

/// Lays a log's frames along a width.
#[derive(Clone, Copy)]
struct FrameScale {
    frames: usize,
    width: f64,
}

impl FrameScale {
    fn x_of(self, index: usize) -> f64 {
        self.width * index as f64 / self.frames as f64
    }

    fn index_at(self, x: f64) -> usize {
        ((x / self.width * self.frames as f64) as usize).min(self.frames - 1)
    }

    /// A mark for each point of the width that has any of these frames, so that many cost no more than few.
    fn marks(self, mut indices: &[usize], [top, bottom]: [f64; 2]) -> Vec<Rect> {
        let mut marks = Vec::new();
        while let Some(&first) = indices.first() {
            let left = self.x_of(first).min(self.width - 2.0);
            let right = self.x_of(first + 1).max(left + 2.0);
            marks.push(Rect::new(left, top, right, bottom));
            indices = &indices[indices
                .partition_point(|&index| self.x_of(index + 1) <= right)
                .max(1)..];
        }
        marks
    }
}

fn figure(open: &OpenLog, size: Vec2) -> Figure {
    let scale = FrameScale {
        frames: open.log.frame_count(),
        width: size.x,
    };
    let mut figure = Figure::new(size);
    figure.block(
        Rect::from_xywh(0.0, 4.0, size.x, size.y - 8.0),
        3.0,
        Role::Rule.faded(0.7),
        None,
    );
    figure.blocks(
        scale.marks(open.log.jump_indices(), [size.y / 2.0, size.y]),
        Role::Active.into(),
    );
    let intended = scale.marks(&open.recording.intended, [4.0, size.y / 2.0]);
    figure.blocks(intended, Role::Muted.into());
    let mut mark = |indices: &[usize], top: f64, ink: Ink| {
        figure.blocks(scale.marks(indices, [top, size.y - 4.0]), ink);
    };
    match open.tried.as_ref().and_then(|tried| tried.outcome.get()) {
        Some(outcome) => {
            mark(&outcome.mended, 4.0, Role::Muted.faded(0.6));
            mark(&outcome.left, 4.0, Role::Hit.into());
            mark(&outcome.new, 0.0, Role::Q.into());
        }
        None => mark(open.log.fault_indices(), 4.0, Role::Hit.into()),
    }
    let x = scale.x_of(open.frame).midpoint(scale.x_of(open.frame + 1));
    // The handle stands over the strip, so that it hides no mark.
    figure.fill(
        vec![point(x - 6.0, -2.0), point(x + 6.0, -2.0), point(x, 6.0)],
        Role::Text,
    );
    figure.line(
        [point(x, size.y - 4.0), point(x, size.y)],
        stroke(Role::Text, 2.0),
    );
    figure
}

/// What the strip's marks mean.
fn key(open: &OpenLog) -> &'static str {
    if open.tried.is_some() {
        "A grey mark is a fault that would be mended, and a red one would stay. An orange one would be new."
    } else {
        "A tall mark is a fault. A low one is a jump between two frames, such as a respawn, and a high one is a frame that the game marks as intended."
    }
}

fn strip(ui: &mut Ui, open: &OpenLog, frame: &mut FrameContext) {
    let (area, response) = ui.allocate_exact_size(
        egui::vec2(ui.available_width().max(20.0), STRIP_HEIGHT),
        Sense::CLICK | Sense::DRAG,
    );
    response.widget_info(|| WidgetInfo::labeled(AccessRole::Slider, true, "The log’s frames"));
    let painter = FigurePainter::at(area.min, frame.theme);
    let size = figure_size(area);
    painter.paint(ui.painter(), &figure(open, size));
    if let Some(pointer) = response.interact_pointer_pos() {
        let scale = FrameScale {
            frames: open.log.frame_count(),
            width: size.x,
        };
        let x = painter.figure_from_window(pointer).x;
        let faults = open.log.fault_indices();
        let next = faults.partition_point(|&fault| fault < scale.index_at(x));
        let distance = |&fault: &usize| (scale.x_of(fault) - x).abs();
        let nearest = faults[next.saturating_sub(1)..faults.len().min(next + 1)]
            .iter()
            .copied()
            .min_by(|a, b| distance(a).total_cmp(&distance(b)));
        let index = nearest
            .filter(|fault| distance(fault) <= SNAP_DISTANCE)
            .unwrap_or_else(|| scale.index_at(x));
        if index != open.frame {
            frame.push(LogCommand::GoTo(index));
        }
    }
    response
        .on_hover_cursor(CursorIcon::ResizeHorizontal)
        .on_hover_text(format!("{}\n{}", status(open), key(open)));
}
