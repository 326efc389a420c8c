//! The scene's title and what it teaches, over the canvas.

use egui::{PointerButton, ScrollArea, Ui};

use super::frame::{FrameContext, SlideUse};
use crate::algorithms::geometry::{point, vec2};
use crate::app::state::command::AppCommand;
use crate::app::state::{Mode, Workspace};
use crate::figure::{Align, Figure, Font, Role};

const MARGIN: f64 = 18.0;
const FONTS: [Font; 2] = [Font::bold(14.0), Font::sans(13.0)];
const SLIDE_FONTS: [Font; 2] = [Font::bold(20.0), Font::sans(16.0)];
/// With less room than this after the title, the notes start on a line of their own.
const MIN_ROOM_BESIDE: f64 = 150.0;
/// Text that would take more of the canvas's height than this is scrolled.
const MAX_SHARE: f64 = 0.3;

pub fn show(ui: &mut Ui, workspace: &mut Workspace, frame: &mut FrameContext) {
    let about = workspace.about();
    let name = format!("{}: {}", about.title, about.notes);
    let width = f64::from(ui.available_width());
    let is_offered =
        frame.mode == Mode::Desk && !frame.is_compact && frame.slide != Some(SlideUse::Shown);
    let fonts = if frame.slide.is_some() && !frame.is_compact {
        SLIDE_FONTS
    } else {
        FONTS
    };
    let notes = if about.title.is_empty() && about.notes.is_empty() && is_offered {
        "Untitled. Double-click here to give it a title."
    } else if workspace.is_plain() {
        ""
    } else {
        &about.notes
    };
    let mut figure = figure(&about.title, notes, fonts, width);
    // Notes that are kept for a slide's answer have their room already.
    if workspace.is_plain() {
        figure.size.y = self::figure(&about.title, &about.notes, fonts, width)
            .size
            .y;
    }

    let height =
        workspace
            .sidebar
            .title_height
            .grow(figure.size.y, width, workspace.tools.is_dragging);
    let height = height.min(MAX_SHARE * f64::from(ui.available_height()));
    figure.size.y = figure.size.y.max(height);
    let area = ScrollArea::vertical()
        .id_salt("title")
        .max_height(height as f32)
        .min_scrolled_height(0.0)
        .show(ui, |ui| frame.show_figure(ui, &figure, &name))
        .inner_rect;
    let is_double_clicked =
        ui.input(|input| input.pointer.button_double_clicked(PointerButton::Primary));
    if is_offered && is_double_clicked && ui.rect_contains_pointer(area) {
        frame.push(AppCommand::AskForTitle);
    }
}

/// The notes run on from the title, unless they are a slide's.
fn figure(title: &str, notes: &str, fonts: [Font; 2], width: f64) -> Figure {
    let [title_font, notes_font] = fonts;
    let line_height = title_font.size + 4.0;
    let room = width - 2.0 * MARGIN;
    let mut figure = Figure::new(vec2(width, 0.0));
    let mut at = point(MARGIN, 2.0 - line_height + title_font.size);
    let mut indent = room;
    for line in title_font.wrap(title, room) {
        at.y += line_height;
        indent = title_font.width(&line) + 12.0;
        figure.text(at, Align::Left, line, title_font, Role::Text);
    }
    let mut rest = notes;
    let mut beside = notes_font.wrap(notes, (room - indent).max(1.0));
    if fonts != SLIDE_FONTS || beside.len() == 1 {
        beside.truncate(1);
        if let Some(first) = beside.pop()
            && room - indent > MIN_ROOM_BESIDE
            && let Some(after) = notes.strip_prefix(&first)
        {
            figure.text(
                at + vec2(indent, 0.0),
                Align::Left,
                first,
                notes_font,
                Role::Muted,
            );
            rest = after;
        }
    }
    for line in notes_font.wrap(rest, room) {
        at.y += line_height;
        figure.text(at, Align::Left, line, notes_font, Role::Muted);
    }
    figure.size.y = (at.y + 10.0).max(0.0);
    figure
}
