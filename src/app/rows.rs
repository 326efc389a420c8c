//! A table in the window. Only the rows on view are made.

use egui::{ScrollArea, Sense, Ui, WidgetInfo};

use super::command::Command;
use super::{Pass, layout, widgets};
use crate::lab::Table;
use crate::ui::FigurePainter;

const MAX_ROWS: usize = 250_000;

/// Brings the row `followed` into view. Says whether a row was clicked.
pub fn show(ui: &mut Ui, table: &Table<'_>, followed: Option<usize>, pass: &mut Pass) -> bool {
    let (size, height) = (layout::room(ui), Table::ROW as f32);
    if table.len == 0 {
        widgets::figure(ui, &table.figure(size), table.empty, pass);
        return false;
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    widgets::figure(ui, &table.header(size.x), "Column titles", pass);

    let mut scroll = ScrollArea::vertical()
        .auto_shrink(false)
        .min_scrolled_height(height);
    let (id, room) = (
        ui.scope_id().with("scrolled"),
        (ui.available_height() / height).floor().max(1.0) * height,
    );
    // How many rows are above the view. It is fractional, and too large for an f32.
    let mut above: f64 = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let (seen, followed) = (f64::from(room / height), followed.map(|row| row as f64));
    if let Some(row) = followed {
        // Scroll no more than it takes to show the current row and one on each side.
        let margin = f64::from(seen >= 3.0);
        above = above.max(row + 1.0 + margin - seen).min(row - margin);
    }
    above = above.clamp(0.0, (table.len as f64 - seen).max(0.0));
    // egui scrolls in f32, so it is shown only a stretch of a long table, which moves on when its end is reached.
    let (count, old): (_, usize) = (
        table.len.min(MAX_ROWS),
        ui.data(|data| data.get_temp(id)).unwrap_or_default(),
    );
    let is_inside =
        old + count <= table.len && above > old as f64 && above + seen + 1.0 < (old + count) as f64;
    let first = if is_inside {
        old
    } else {
        (above as usize)
            .saturating_sub(count / 2)
            .min(table.len - count)
    };
    if followed.is_some() || first != old {
        scroll = scroll.vertical_scroll_offset((above - first as f64) as f32 * height);
    }
    let mut clicked = false;
    let output = scroll
        .max_height(room)
        .show_rows(ui, height, count, |ui, range| {
            for index in range.map(|index| first + index) {
                let row = (table.row)(index);
                let (rect, response) =
                    ui.allocate_exact_size(egui::vec2(size.x as f32, height), Sense::click());
                response.widget_info(|| {
                    WidgetInfo::labeled(
                        egui::accesskit::Role::Row,
                        true,
                        table.describe(&row).join(", "),
                    )
                });
                FigurePainter::at(rect.min, pass.theme).paint(
                    ui.painter(),
                    &table.row_figure(index, &row, size.x, pass.options),
                );
                if response.hovered() || response.has_focus() {
                    pass.hover = row.subjects.first().copied();
                }
                if response.clicked() {
                    clicked = true;
                    pass.commands.push(Command::GoTo(row.place));
                }
                response.context_menu(|ui| {
                    pass.commands.extend(
                        [Command::CopyCsv, Command::CopyMarkdown]
                            .into_iter()
                            .filter(|command| ui.button(command.label()).clicked()),
                    );
                });
                let response = response.on_hover_cursor(egui::CursorIcon::PointingHand);
                if row
                    .cells
                    .iter()
                    .any(|cell| cell.text.replace('−', "-") != cell.full)
                {
                    response.on_hover_text_at_pointer(table.describe(&row).join("\n"));
                }
            }
        });
    ui.data_mut(|data| {
        data.insert_temp(
            id,
            first as f64 + f64::from(output.state.clamped_offset().y / height),
        );
        data.insert_temp(id, first);
    });
    clicked
}
