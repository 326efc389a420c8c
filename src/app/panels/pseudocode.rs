//! The algorithm's listing, with the step's lines lit.

use egui::{Id, Rect, ScrollArea, Ui};

use super::frame::FrameContext;
use super::tabs;
use crate::figure::Code;
use crate::ui::widgets::available_size;

pub const TITLE: &str = "Algorithm";
/// With less room for each line, the listing is scrolled.
const MIN_LINE_HEIGHT: f32 = 17.0;

/// The height of a section that shows this many lines.
pub fn height(lines: usize) -> f32 {
    tabs::HEIGHT + MIN_LINE_HEIGHT * lines as f32 + tabs::BOTTOM_MARGIN
}

pub fn show(ui: &mut Ui, section: Rect, mut code: Code, frame: &mut FrameContext) {
    if frame.options.hide_answers {
        code.lit.clear();
    }
    let lit: Vec<&str> = code
        .lit
        .iter()
        .map(|&line| code.lines[line].trim())
        .collect();
    let name = format!("Pseudocode: {}", lit.join("; "));
    tabs::show(ui, section, &[TITLE], 0, frame.theme);
    ui.scope_builder(tabs::body(section), |ui| {
        let in_view = (ui.available_height() / MIN_LINE_HEIGHT).floor().max(1.0);
        let mut size = available_size(ui);
        if in_view >= code.lines.len() as f32 {
            return frame.show_figure(ui, &code.figure(size), &name);
        }
        size.y = f64::from(MIN_LINE_HEIGHT) * code.lines.len() as f64;
        let mut area = ScrollArea::vertical()
            .id_salt("pseudocode")
            .min_scrolled_height(MIN_LINE_HEIGHT)
            .max_height(in_view * MIN_LINE_HEIGHT);
        // It stays where the user has scrolled it until other lines are lit.
        let shown = (code.lit.clone(), in_view);
        let id = Id::unique("lit lines");
        if ui.data(|data| data.get_temp(id)).as_ref() != Some(&shown) {
            area = area.vertical_scroll_offset(lines_above(&code, in_view) * MIN_LINE_HEIGHT);
            ui.data_mut(|data| data.insert_temp(id, shown));
        }
        area.show(ui, |ui| frame.show_figure(ui, &code.figure(size), &name));
    });
}

/// How many lines to scroll past, so that the lit ones are in the middle, or else a guilty one.
fn lines_above(code: &Code, in_view: f32) -> f32 {
    let blamed: Vec<usize> = code
        .guilty
        .iter()
        .flat_map(|&line| [line, line + 1])
        .collect();
    let shown = if code.lit.is_empty() {
        &blamed
    } else {
        &code.lit
    };
    let (Some(&first), Some(&last)) = (shown.first(), shown.last()) else {
        return 0.0;
    };
    let around = (in_view - (last + 1 - first) as f32).max(0.0);
    (first as f32 - (around / 2.0).ceil()).clamp(0.0, code.lines.len() as f32 - in_view)
}
