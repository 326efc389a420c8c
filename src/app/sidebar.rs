//! The panels beside the canvas: pseudocode, a diagram and a table.

use egui::{ScrollArea, Sense, Ui, UiBuilder, WidgetInfo};

use super::Pass;
use super::command::Command;
use super::paint::{Easel, colour};
use super::widgets;
use super::workspace::Workspace;
use crate::explain::{Look, Page, Table};
use crate::figure::{Align, Figure, Font, Role, stroke};
use crate::geometry::{Vec2, point, vec2};

const HIDDEN: &str = "Hidden until you have answered.";
const MOST_ROWS: usize = 250_000;
const HEADING: f32 = 34.0;
/// How long a node takes to glide to its new place, in seconds.
const GLIDE: f64 = 0.55;

#[derive(Default)]
pub struct Sidebar {
    /// A diagram picked by hand, which stays until the run wants another than it did then.
    diagram: Option<[usize; 2]>,
    /// A table picked by hand, which stays.
    table: Option<usize>,
    /// The table whose row was clicked, which stays as a diagram does. The click may itself change the focus.
    clicked: Option<(usize, Option<usize>)>,
    /// The diagram as last painted, and the one that it is gliding from, since when.
    painted: Figure,
    /// The diagram at rest, and what it was drawn from.
    drawn: Option<((u64, usize, Vec2, Look), Figure)>,
    glide: Option<(Figure, f64)>,
    revision: u64,
    /// The table last shown, and its length.
    rows: (usize, usize),
    /// The page, the table and the height for which the current row was last brought into view.
    scrolled_to: Option<(u64, usize, f32)>,
}

impl Sidebar {
    /// Which diagram and which table are on view.
    pub fn tabs(&self, page: &dyn Page) -> [usize; 2] {
        let wanted = page.diagrams().focus;
        let diagram = self.diagram.filter(|&[_, then]| then == wanted).map_or(wanted, |[picked, _]| picked);
        let wanted = page.tables().focus;
        let clicked =
            self.clicked.filter(|(_, then)| then.is_none_or(|then| then == wanted)).map(|(table, _)| table);
        [
            diagram,
            self.table.or(clicked).filter(|&table| table < page.tables().titles.len()).unwrap_or(wanted),
        ]
    }
}

fn size_of(ui: &Ui) -> Vec2 {
    vec2(ui.available_width().into(), ui.available_height().max(0.0).into())
}

pub fn show(ui: &mut Ui, workspace: &mut Workspace, pass: &mut Pass) {
    let scene = workspace.document().scene.clone();
    let Workspace { page, sidebar, revision, player, editor, .. } = workspace;
    let (area, mut code) = (ui.max_rect(), page.code());
    code.lit.retain(|_| !pass.look.blind);
    let leading = (area.height() / 44.0).clamp(15.0, 20.0).floor();
    let (top, rest) =
        area.split_top_bottom_at_y(area.min.y + HEADING + 8.0 + leading * code.lines.len() as f32);
    let form_height = if editor.form_rows() > 0 { 16.0 + 30.0 * editor.form_rows() as f32 } else { 0.0 };
    let (rest, form) = rest.split_top_bottom_at_y(rest.max.y - form_height);
    let least = if form_height > 0.0 { 196.0 } else { 220.0 };
    let (middle, bottom) =
        rest.split_top_bottom_at_y((rest.min.y + (rest.height() * 0.5).clamp(least, 380.0)).round());
    for section in [middle, bottom, form] {
        ui.painter().hline(section.x_range(), section.min.y, (1.0, colour(pass.theme, Role::Rule)));
    }
    ui.scope_builder(UiBuilder::new().max_rect(form.shrink2(egui::vec2(16.0, 10.0))), |ui| {
        editor.form(ui, &scene, page.subject(), pass);
    });
    let body = |section: egui::Rect| {
        UiBuilder::new().max_rect(egui::Rect::from_min_max(
            section.min + egui::vec2(10.0, HEADING),
            section.max - egui::vec2(10.0, 6.0),
        ))
    };
    let [diagram, table] = sidebar.tabs(&**page);

    tabs(ui, top, &["Algorithm"], 0, pass);
    ui.scope_builder(body(top), |ui| {
        let lit: Vec<&str> = code.lit.iter().map(|&line| code.lines[line].trim()).collect();
        widgets::figure(ui, &code.figure(size_of(ui)), &format!("Pseudocode: {}", lit.join("; ")), pass);
    });

    if let Some(picked) = tabs(ui, middle, page.diagrams().titles, diagram, pass) {
        sidebar.diagram = Some([picked, page.diagrams().focus]);
    }
    ui.scope_builder(body(middle), |ui| {
        if std::mem::replace(&mut sidebar.revision, *revision) != *revision {
            sidebar.glide = Some((std::mem::take(&mut sidebar.painted), pass.now));
        }
        let mut figure = Figure::new(size_of(ui));
        if pass.look.blind && page.quiz_diagram() != Some(diagram) {
            figure.placeholder(HIDDEN);
        } else {
            let key = (*revision, diagram, figure.size, pass.look);
            sidebar.drawn.take_if(|(drawn_from, _)| *drawn_from != key);
            figure =
                sidebar.drawn.get_or_insert_with(|| (key, page.diagram(diagram, key.2, pass.look))).1.clone();
        }
        let duration = if player.playing { GLIDE / player.speed.max(1.0) } else { GLIDE };
        sidebar.glide.take_if(|(_, since)| pass.now - *since >= duration);
        if let Some((before, since)) = &sidebar.glide {
            let t = (pass.now - since) / duration;
            figure = figure.arriving_from(before, t * t * (3.0 - 2.0 * t));
            ui.ctx().request_repaint();
        }
        widgets::figure(ui, &figure, &format!("Diagram: {}", page.diagrams().titles[diagram]), pass);
        sidebar.painted = figure;
    });

    if let Some(picked) = tabs(ui, bottom, page.tables().titles, table, pass) {
        sidebar.table = Some(picked);
    }
    ui.scope_builder(body(bottom), |ui| {
        if pass.look.blind {
            widgets::figure(ui, &Table::nothing(&[], HIDDEN).figure(size_of(ui)), HIDDEN, pass);
            return;
        }
        let shown = (*revision, table, bottom.height());
        let follow = sidebar.scrolled_to.replace(shown) != Some(shown);
        let rows_of = page.table(table);
        // A table that is filling in shows its newest rows, when none is current.
        let has_grown = std::mem::replace(&mut sidebar.rows, (table, rows_of.len)) != (table, rows_of.len);
        let is_filling = has_grown
            && rows_of.len > 0
            && player.place.step > 0
            && (rows_of.row)(rows_of.len - 1).place.step < player.place.step;
        let followed = rows_of.current.or(is_filling.then(|| rows_of.len - 1)).filter(|_| follow);
        if ui.push_id(table, |ui| rows(ui, &rows_of, followed, pass)).inner {
            sidebar.clicked = Some((table, None));
        } else if let Some((_, then)) = &mut sidebar.clicked {
            then.get_or_insert(page.tables().focus);
        }
    });
}

/// A section's heading, or a row of them to choose from. Returns the one that was clicked.
fn tabs(ui: &mut Ui, section: egui::Rect, titles: &[&str], current: usize, pass: &mut Pass) -> Option<usize> {
    let easel = Easel::at(section.min, pass.theme);
    let mut figure = Figure::new(vec2(section.width().into(), HEADING.into()));
    let font =
        Font::bold(13.0).shrunk_to_fit(&titles.concat(), figure.size.x - 16.0 - 18.0 * titles.len() as f64);
    let (mut left, mut clicked) = (18.0, None);
    for (index, title) in titles.iter().enumerate() {
        let width = font.width(title);
        let mut role = Role::Muted;
        if titles.len() > 1 {
            let rect = easel.rect(crate::geometry::Rect::new(left - 8.0, 4.0, width + 16.0, 28.0));
            let response = ui.interact(rect, egui::Id::unique(("tab", title)), Sense::click());
            response.widget_info(|| {
                WidgetInfo::selected(egui::accesskit::Role::Tab, true, index == current, title)
            });
            if index == current || response.hovered() || response.has_focus() {
                role = Role::Text;
            }
            if index == current {
                figure.line([point(left, 30.0), point(left + width, 30.0)], stroke(Role::Text, 2.0));
            }
            clicked = clicked
                .or(response.on_hover_cursor(egui::CursorIcon::PointingHand).clicked().then_some(index));
        }
        figure.text(point(left, 18.0), Align::Left, *title, font, role);
        left += width + 18.0;
    }
    easel.paint(ui.painter(), &figure);
    if clicked.is_some() {
        ui.ctx().request_repaint();
    }
    clicked
}

/// Shows a table, making only the rows on view. Says whether one was clicked.
fn rows(ui: &mut Ui, table: &Table<'_>, followed: Option<usize>, pass: &mut Pass) -> bool {
    let (size, height) = (size_of(ui), Table::ROW as f32);
    if table.len == 0 {
        widgets::figure(ui, &table.figure(size), table.empty, pass);
        return false;
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    widgets::figure(ui, &table.header(size.x), "Column titles", pass);

    let mut scroll = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(height);
    let (id, room) =
        (ui.scope_id().with("scrolled"), (ui.available_height() / height).floor().max(1.0) * height);
    // How many rows are above the view. It is fractional, and too large for an f32.
    let mut above: f64 = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let (seen, followed) = (f64::from(room / height), followed.map(|row| row as f64));
    if let Some(row) = followed {
        // Scroll no more than it takes to show the current row and one on each side.
        above = above.max(row + 2.0 - seen).min(row - 1.0);
    }
    above = above.clamp(0.0, (table.len as f64 - seen).max(0.0));
    // egui scrolls in f32, so it is shown only a stretch of a long table, which moves on when its end is reached.
    let (count, old): (_, usize) =
        (table.len.min(MOST_ROWS), ui.data(|data| data.get_temp(id)).unwrap_or_default());
    let is_inside =
        old + count <= table.len && above > old as f64 && above + seen + 1.0 < (old + count) as f64;
    let first =
        if is_inside { old } else { (above as usize).saturating_sub(count / 2).min(table.len - count) };
    if followed.is_some() || first != old {
        scroll = scroll.vertical_scroll_offset((above - first as f64) as f32 * height);
    }
    let mut clicked = false;
    let output = scroll.max_height(room).show_rows(ui, height, count, |ui, range| {
        for index in range.map(|index| first + index) {
            let row = (table.row)(index);
            let (rect, response) = ui.allocate_exact_size(egui::vec2(size.x as f32, height), Sense::click());
            response.widget_info(|| {
                WidgetInfo::labeled(egui::accesskit::Role::Row, true, table.describe(&row).join(", "))
            });
            Easel::at(rect.min, pass.theme)
                .paint(ui.painter(), &table.row_figure(index, &row, size.x, pass.look));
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
            if row.cells.iter().any(|cell| cell.text.replace('−', "-") != cell.full) {
                response.on_hover_text_at_pointer(table.describe(&row).join("\n"));
            }
        }
    });
    ui.data_mut(|data| {
        data.insert_temp(id, first as f64 + f64::from(output.state.clamped_offset().y / height));
        data.insert_temp(id, first);
    });
    clicked
}
