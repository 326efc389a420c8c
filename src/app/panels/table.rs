//! The sidebar's table. Only the rows on view are made.

use egui::accesskit::Role as AccessRole;
use egui::{Button, CursorIcon, ScrollArea, Sense, Ui, WidgetInfo};

use super::frame::{FrameContext, HIDDEN};
use super::tabs;
use crate::algorithms::geometry::RectExt;
use crate::app::state::command::{Command, FileCommand, PlaybackCommand};
use crate::app::state::{ShownTable, Workspace};
use crate::io::export::table::TableFormat;
use crate::lab::{Playback, Table};
use crate::ui::FigurePainter;
use crate::ui::widgets::available_size;

const ROW_HEIGHT: f32 = Table::ROW_HEIGHT as f32;
/// egui scrolls in `f32`, so it is given only this many rows of a longer table at a time.
const MAX_SCROLLED_ROWS: usize = 250_000;

/// The height of a section that shows this many rows under the column titles.
pub fn height(rows: usize) -> f32 {
    tabs::HEIGHT + ROW_HEIGHT * (rows + 1) as f32 + tabs::BOTTOM_MARGIN
}

pub fn show(ui: &mut Ui, section: egui::Rect, workspace: &mut Workspace, frame: &mut FrameContext) {
    let page = workspace.run.page.clone();
    let index = workspace.sidebar.table(&*page);
    if let Some(chosen) = tabs::show(ui, section, page.tables().titles, index, frame.theme) {
        workspace.sidebar.choose_table(chosen);
    }
    ui.scope_builder(tabs::body(section), |ui| {
        if frame.options.hides_the_run() {
            let figure = Table::empty(&[], HIDDEN).figure(available_size(ui));
            frame.show_figure(ui, &figure, HIDDEN);
            return;
        }
        let table = page.table(index);
        let shown = ShownTable {
            revision: workspace.run.revision,
            index,
            rows: table.len,
            height: section.height(),
        };
        let before = workspace.sidebar.shown_table.replace(shown);
        let rows = Rows {
            table: &table,
            playback: &*workspace.run.playback,
            followed: row_to_follow(&table, shown, before, workspace.run.player.place.step),
            are_clickable: workspace.can_move_freely(),
        };
        let is_clicked = ui
            .push_id((workspace.lab().name(), index), |ui| rows.show(ui, frame))
            .inner;
        if is_clicked {
            workspace.sidebar.note_row_clicked(index);
        } else {
            workspace.sidebar.note_page(&*page);
        }
    });
}

/// A table stays where the user has scrolled it until the page changes. With no current row, it
/// stays until its rows change.
fn row_to_follow(
    table: &Table<'_>,
    shown: ShownTable,
    before: Option<ShownTable>,
    step: usize,
) -> Option<usize> {
    if before == Some(shown) {
        return None;
    }
    let has_same_rows =
        before.is_some_and(|before| before.index == shown.index && before.rows == shown.rows);
    match table.current {
        Some(row) => Some(row),
        None if has_same_rows => None,
        None => Some(table.resting_row(step)),
    }
}

/// How far a table is scrolled.
#[derive(Clone, Copy, Default)]
struct Scroll {
    /// How many rows are above the view. It is fractional, and may be too large for an `f32`.
    rows_above: f64,
    /// The first of the rows that egui is given.
    first_row: usize,
}

impl Scroll {
    /// Scrolls no more than it takes to show a row, and one on each side if there is room.
    fn reveal(&mut self, row: usize, rows_in_view: f64) {
        let row = row as f64;
        let margin = if rows_in_view >= 3.0 { 1.0 } else { 0.0 };
        self.rows_above = self
            .rows_above
            .max(row + 1.0 + margin - rows_in_view)
            .min(row - margin);
    }

    /// Keeps the view inside the table, and the rows that egui is given around the view.
    fn clamp(&mut self, table_rows: usize, rows_in_view: f64) {
        self.rows_above = self
            .rows_above
            .clamp(0.0, (table_rows as f64 - rows_in_view).max(0.0));
        let count = table_rows.min(MAX_SCROLLED_ROWS);
        let end = self.first_row + count;
        let is_inside = end <= table_rows
            && self.rows_above > self.first_row as f64
            && self.rows_above + rows_in_view + 1.0 < end as f64;
        if !is_inside {
            self.first_row = (self.rows_above as usize)
                .saturating_sub(count / 2)
                .min(table_rows - count);
        }
    }
}

/// A table's rows, and how they are shown in this frame.
struct Rows<'a> {
    table: &'a Table<'a>,
    /// It knows what a name in a cell stands for.
    playback: &'a dyn Playback,
    /// The row to bring into view.
    followed: Option<usize>,
    are_clickable: bool,
}

impl Rows<'_> {
    /// Says whether a row was clicked.
    fn show(&self, ui: &mut Ui, frame: &mut FrameContext) -> bool {
        let table = self.table;
        let size = available_size(ui);
        if table.len == 0 {
            frame.show_figure(ui, &table.figure(size), table.empty);
            return false;
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        frame.show_figure(ui, &table.header(size.x), "Column titles");

        let id = ui.scope_id().with("scrolled");
        let rows_in_view = (ui.available_height() / ROW_HEIGHT).floor().max(1.0);
        let before: Scroll = ui.data(|data| data.get_temp(id)).unwrap_or_default();
        let mut scroll = before;
        if let Some(row) = self.followed {
            scroll.reveal(row, rows_in_view.into());
        }
        scroll.clamp(table.len, rows_in_view.into());

        let mut area = ScrollArea::vertical()
            .auto_shrink(false)
            .min_scrolled_height(ROW_HEIGHT)
            .max_height(rows_in_view * ROW_HEIGHT);
        if self.followed.is_some() || scroll.first_row != before.first_row {
            area = area.vertical_scroll_offset(
                (scroll.rows_above - scroll.first_row as f64) as f32 * ROW_HEIGHT,
            );
        }
        let mut is_clicked = false;
        let output = area.show_rows(
            ui,
            ROW_HEIGHT,
            table.len.min(MAX_SCROLLED_ROWS),
            |ui, range| {
                for offset in range {
                    is_clicked |= self.show_row(ui, scroll.first_row + offset, size.x, frame);
                }
            },
        );
        scroll.rows_above =
            scroll.first_row as f64 + f64::from(output.state.clamped_offset().y / ROW_HEIGHT);
        ui.data_mut(|data| data.insert_temp(id, scroll));
        is_clicked
    }

    /// Says whether it was clicked.
    fn show_row(&self, ui: &mut Ui, index: usize, width: f64, frame: &mut FrameContext) -> bool {
        let table = self.table;
        let row = (table.row)(index);
        let (rect, mut response) =
            ui.allocate_exact_size(egui::vec2(width as f32, ROW_HEIGHT), Sense::click());
        response.widget_info(|| {
            WidgetInfo::labeled(
                AccessRole::Row,
                self.are_clickable,
                table.describe(&row).join(", "),
            )
        });
        let figure = table.row_figure(index, &row, width, frame.options);
        let painter = FigurePainter::at(rect.min, frame.theme);
        painter.paint(ui.painter(), &figure);
        if response.hovered() || response.has_focus() {
            let pointer = response
                .hover_pos()
                .map(|at| painter.figure_from_window(at));
            let cell = figure
                .words()
                .into_iter()
                .find(|(_, rect)| pointer.is_some_and(|at| rect.grow(4.0).covers(at)));
            let named = cell.and_then(|(text, _)| self.playback.mentioned(&text.to_lowercase()));
            frame.hover = named.or(row.subjects.first().copied());
        }
        response.context_menu(|ui| {
            for form in [TableFormat::Csv, TableFormat::Markdown] {
                let command = Command::from(FileCommand::CopyTable(form));
                frame.button(ui, &command, Button::new(command.label()));
            }
        });
        let is_rounded = row
            .cells
            .iter()
            .any(|cell| cell.text.replace('−', "-") != cell.full);
        if is_rounded {
            response = response.on_hover_text_at_pointer(table.describe(&row).join("\n"));
        }
        if !self.are_clickable {
            return false;
        }
        let is_clicked = response.on_hover_cursor(CursorIcon::PointingHand).clicked();
        if is_clicked {
            frame.push(PlaybackCommand::GoTo(row.place));
        }
        is_clicked
    }
}
