//! A lab's timeline, under the canvas.

use egui::accesskit::Role as AccessRole;
use egui::{CursorIcon, Sense, Ui, WidgetInfo};

use super::frame::FrameContext;
use crate::app::state::command::PlaybackCommand;
use crate::lab::Timeline;
use crate::ui::FigurePainter;
use crate::ui::widgets::figure_size;

pub fn show(ui: &mut Ui, timeline: &dyn Timeline, can_scrub: bool, frame: &mut FrameContext) {
    let sense = if can_scrub {
        Sense::click_and_drag()
    } else {
        Sense::hover()
    };
    let (area, response) = ui.allocate_exact_size(ui.available_size(), sense);
    response.widget_info(|| WidgetInfo::labeled(AccessRole::Slider, can_scrub, "Timeline"));
    let painter = FigurePainter::at(area.min, frame.theme);
    let size = figure_size(area);
    painter.paint(ui.painter(), &timeline.figure(size, frame.options));
    if !can_scrub {
        return;
    }

    if let Some(pointer) = response.interact_pointer_pos() {
        // egui forgets a press on its release. A click ends where it began, so it needs no memory.
        let pressed = match ui.input(|input| input.pointer.press_origin()) {
            None if response.clicked() => Some(pointer),
            origin => origin,
        };
        if let Some(pressed) = pressed {
            let place = timeline.place_at(
                size,
                painter.figure_from_window(pressed),
                painter.figure_from_window(pointer),
            );
            frame.push(PlaybackCommand::GoTo(place));
        }
    }
    response.on_hover_cursor(CursorIcon::ResizeHorizontal);
}
