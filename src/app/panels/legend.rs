//! The legend, right under the canvas.

use egui::{Margin, Panel, Ui};

use super::frame::FrameContext;
use crate::app::state::Workspace;
use crate::figure::{Role, legend};

const MARGIN: Margin = Margin::symmetric(18, 0);
/// In less width than this, the longest legends take a second row, and so room is kept for it.
const MIN_WIDTH_FOR_ONE_ROW: f64 = 800.0;

/// A quiz's open question leaves it empty, and a slide with its author's own text has none.
pub fn panel(ui: &mut Ui, workspace: &mut Workspace, frame: &mut FrameContext) {
    if workspace
        .slide
        .as_ref()
        .is_some_and(|slide| !slide.captions.is_empty())
    {
        return;
    }
    let width = f64::from(ui.available_width() - MARGIN.sum().x);
    let entries = if frame.options.hide_answers {
        Vec::new()
    } else {
        workspace.run.page.legend_without(workspace.hidden_layers())
    };
    let figure = legend(&entries, width);
    let rows = if width < MIN_WIDTH_FOR_ONE_ROW {
        2.0
    } else {
        1.0
    };
    let needed = figure.size.y.max(rows * legend(&[], width).size.y);
    let is_held = workspace.tools.is_dragging;
    let height = workspace.sidebar.legend_height.grow(needed, width, is_held);
    let labels: Vec<&str> = entries.iter().map(|entry| entry.label).collect();
    Panel::bottom("legend")
        .exact_size(height as f32 + 1.0)
        .show_separator_line(false)
        .frame(frame.background(Role::Paper, MARGIN))
        .show(ui, |ui| {
            frame.show_figure(ui, &figure, &format!("Legend: {}", labels.join(", ")));
        });
}
