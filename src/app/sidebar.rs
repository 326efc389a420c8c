//! The panels beside the canvas: pseudocode, a diagram and a table.

use egui::{Sense, Ui, UiBuilder, WidgetInfo};

use super::layout::{Mode, Part, room};
use super::workspace::Workspace;
use super::{Pass, rows, widgets};
use crate::algorithms::geometry::{RectExt, Vec2, point, vec2};
use crate::figure::{Align, Figure, Font, Role, stroke};
use crate::lab::{DrawOptions, Page, Table};
use crate::ui::FigurePainter;
use crate::ui::style::color;

const HIDDEN: &str = "Hidden, as it would give an answer away.";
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
    drawn: Option<((u64, usize, Vec2, DrawOptions), Figure)>,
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
        let diagram = self
            .diagram
            .filter(|&[_, then]| then == wanted)
            .map_or(wanted, |[picked, _]| picked);
        let wanted = page.tables().focus;
        let clicked = self
            .clicked
            .filter(|(_, then)| then.is_none_or(|then| then == wanted))
            .map(|(table, _)| table);
        [
            diagram,
            self.table
                .or(clicked)
                .filter(|&table| table < page.tables().titles.len())
                .unwrap_or(wanted),
        ]
    }
}

pub fn holds(part: Part) -> bool {
    matches!(
        part,
        Part::Code | Part::Diagram | Part::Table | Part::Numbers
    )
}

/// The inside of a section, under its heading.
fn body(section: egui::Rect) -> UiBuilder {
    UiBuilder::new().max_rect(egui::Rect::from_min_max(
        section.min + egui::vec2(10.0, HEADING),
        section.max - egui::vec2(10.0, 6.0),
    ))
}

pub fn show(ui: &mut Ui, workspace: &mut Workspace, pass: &mut Pass) {
    let (area, scene, mut code) = (
        ui.max_rect(),
        workspace.document().scene.clone(),
        workspace.page.code(),
    );
    let height = |part: Part, height: f32| {
        if pass.parts.contains(&part) {
            height
        } else {
            0.0
        }
    };
    let leading = (area.height() / if pass.mode == Mode::Desk { 44.0 } else { 32.0 })
        .clamp(15.0, 20.0)
        .floor();
    let (top, rest) = area.split_top_bottom_at_y(
        area.min.y
            + height(
                Part::Code,
                HEADING + 8.0 + leading * code.lines.len() as f32,
            ),
    );
    let (rest, form) = rest.split_top_bottom_at_y(
        rest.max.y
            - height(
                Part::Numbers,
                16.0 + 30.0 * workspace.editor.form_rows() as f32,
            ),
    );
    let share = if pass.parts.contains(&Part::Table) {
        (rest.height() * 0.5)
            .clamp(196.0, 380.0)
            .min(rest.height() - 90.0)
    } else {
        rest.height()
    };
    let (middle, bottom) =
        rest.split_top_bottom_at_y((rest.min.y + height(Part::Diagram, share)).round());

    for (part, section) in [
        (Part::Code, top),
        (Part::Diagram, middle),
        (Part::Table, bottom),
        (Part::Numbers, form),
    ] {
        if !pass.parts.contains(&part) || section.height() <= HEADING {
            continue;
        }
        if section.min.y > area.min.y {
            ui.painter().hline(
                section.x_range(),
                section.min.y,
                (1.0, color(pass.theme, Role::Rule)),
            );
        }
        match part {
            Part::Code => {
                code.lit.retain(|_| !pass.options.hide_answers);
                let lit: Vec<&str> = code
                    .lit
                    .iter()
                    .map(|&line| code.lines[line].trim())
                    .collect();
                tabs(ui, section, &["Algorithm"], 0, pass);
                ui.scope_builder(body(section), |ui| {
                    widgets::figure(
                        ui,
                        &code.figure(room(ui)),
                        &format!("Pseudocode: {}", lit.join("; ")),
                        pass,
                    )
                });
            }
            Part::Diagram => diagram(ui, section, workspace, pass),
            Part::Table => table(ui, section, workspace, pass),
            _ => {
                let inside = UiBuilder::new()
                    .id_salt("numbers")
                    .max_rect(section.shrink2(egui::vec2(16.0, 10.0)));
                ui.scope_builder(inside, |ui| {
                    workspace
                        .editor
                        .form(ui, &scene, workspace.page.subject(), pass);
                });
            }
        }
    }
}

fn diagram(ui: &mut Ui, section: egui::Rect, workspace: &mut Workspace, pass: &mut Pass) {
    let Workspace {
        page,
        sidebar,
        revision,
        player,
        ..
    } = workspace;
    let [diagram, _] = sidebar.tabs(&**page);
    if let Some(picked) = tabs(ui, section, page.diagrams().titles, diagram, pass) {
        sidebar.diagram = Some([picked, page.diagrams().focus]);
    }
    ui.scope_builder(body(section), |ui| {
        if std::mem::replace(&mut sidebar.revision, *revision) != *revision {
            sidebar.glide = Some((std::mem::take(&mut sidebar.painted), pass.now));
        }
        let mut figure = Figure::new(room(ui));
        if pass.options.hide_answers && page.quiz_diagram() != Some(diagram) {
            figure.placeholder(HIDDEN);
        } else {
            let key = (*revision, diagram, figure.size, pass.options);
            sidebar.drawn.take_if(|(drawn_from, _)| *drawn_from != key);
            figure = sidebar
                .drawn
                .get_or_insert_with(|| (key, page.diagram(diagram, key.2, pass.options)))
                .1
                .clone();
        }
        let duration = if player.playing {
            GLIDE / player.speed.max(1.0)
        } else {
            GLIDE
        };
        sidebar
            .glide
            .take_if(|(_, since)| pass.now - *since >= duration);
        if let Some((before, since)) = &sidebar.glide {
            let t = (pass.now - since) / duration;
            figure = figure.arriving_from(before, t * t * (3.0 - 2.0 * t));
            ui.ctx().request_repaint();
        }
        widgets::figure(
            ui,
            &figure,
            &format!("Diagram: {}", page.diagrams().titles[diagram]),
            pass,
        );
        sidebar.painted = figure;
    });
}

fn table(ui: &mut Ui, section: egui::Rect, workspace: &mut Workspace, pass: &mut Pass) {
    let lab = workspace.document().scene.lab.kind();
    let Workspace {
        page,
        sidebar,
        revision,
        player,
        ..
    } = workspace;
    let [_, table] = sidebar.tabs(&**page);
    if let Some(picked) = tabs(ui, section, page.tables().titles, table, pass) {
        sidebar.table = Some(picked);
    }
    ui.scope_builder(body(section), |ui| {
        if pass.options.hide_answers {
            widgets::figure(
                ui,
                &Table::nothing(&[], HIDDEN).figure(room(ui)),
                HIDDEN,
                pass,
            );
            return;
        }
        let shown = (*revision, table, section.height());
        let follow = sidebar.scrolled_to.replace(shown) != Some(shown);
        let rows_of = page.table(table);
        // With no current row, a table is left where the user has scrolled it, until its rows change.
        let has_changed =
            std::mem::replace(&mut sidebar.rows, (table, rows_of.len)) != (table, rows_of.len);
        let followed = rows_of
            .current
            .or_else(|| has_changed.then(|| rows_of.resting_row(player.place.step)))
            .filter(|_| follow);
        if ui
            .push_id((lab as usize, table), |ui| {
                rows::show(ui, &rows_of, followed, pass)
            })
            .inner
        {
            sidebar.clicked = Some((table, None));
        } else if let Some((_, then)) = &mut sidebar.clicked {
            then.get_or_insert(page.tables().focus);
        }
    });
}

/// A section's heading, or a row of them to choose from. Returns the one that was clicked.
fn tabs(
    ui: &mut Ui,
    section: egui::Rect,
    titles: &[&str],
    current: usize,
    pass: &mut Pass,
) -> Option<usize> {
    let easel = FigurePainter::at(section.min, pass.theme);
    let mut figure = Figure::new(vec2(section.width().into(), HEADING.into()));
    let font = Font::bold(13.0).shrunk_to_fit(
        &titles.concat(),
        figure.size.x - 16.0 - 18.0 * titles.len() as f64,
    );
    let (mut left, mut clicked) = (18.0, None);
    for (index, title) in titles.iter().enumerate() {
        let width = font.width(title);
        let mut role = Role::Muted;
        if titles.len() > 1 {
            let rect = easel.window_rect(crate::algorithms::geometry::Rect::from_xywh(
                left - 8.0,
                4.0,
                width + 16.0,
                28.0,
            ));
            let response = ui.interact(rect, egui::Id::unique(("tab", title)), Sense::click());
            response.widget_info(|| {
                WidgetInfo::selected(egui::accesskit::Role::Tab, true, index == current, title)
            });
            if index == current || response.hovered() || response.has_focus() {
                role = Role::Text;
            }
            if index == current {
                figure.line(
                    [point(left, 30.0), point(left + width, 30.0)],
                    stroke(Role::Text, 2.0),
                );
            }
            clicked = clicked.or(response
                .on_hover_cursor(egui::CursorIcon::PointingHand)
                .clicked()
                .then_some(index));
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
