//! Choosing a shape from a file, and where it goes.

use egui::{Key, ScrollArea, Sense, TextEdit, Ui};

use super::{button_row, wide};
use crate::Error;
use crate::algorithms::geometry::{Point, Rect, RectExt, vec2};
use crate::algorithms::polygons::{Side, is_simple_paced};
use crate::app::command::Command;
use crate::app::editor::in_range;
use crate::app::widgets::{choices, strong, text};
use crate::app::{Pass, platform};
use crate::document::Scene;
use crate::figure::{Figure, Font, Role, Viewport, stroke};
use crate::io::import::{Outline, Shape};
use crate::labs::AnyScene;
use crate::labs::polygons::explain::role;
use crate::task::Task;
use crate::ui::FigurePainter;
use crate::words::{counted, sentence};

/// Sizes further apart than this would leave one polygon a speck.
const MAX_RATIO: f64 = 8.0;

pub struct Import {
    shapes: Vec<Shape>,
    filter: String,
    chosen: usize,
    outline: Result<Outline, Error>,
    /// Finds out whether that outline is simple.
    check: Option<Task<bool>>,
    is_tangled: bool,
    side: Side,
    /// How many more frames the search field asks for the keyboard.
    claims: u8,
}

fn bounds(scene: &Scene, side: Side) -> Option<Rect> {
    let AnyScene::Polygons(polygons) = &scene.lab else {
        return None;
    };
    Rect::enclosing(polygons.rings[side].iter().copied())
}

fn size(rect: Rect) -> f64 {
    rect.width().max(rect.height())
}

/// Why an outline would be hard to see or use beside the other polygon.
fn clash(own: Rect, other: Rect) -> Option<&'static str> {
    if size(own).max(size(other)) > MAX_RATIO * size(own).min(size(other)) {
        Some("is at a very different scale from")
    } else if own.intersection(other).is_some() {
        Some("lands on")
    } else {
        (size(own.union(other)) > 4.0 * MAX_RATIO * size(own).max(size(other)))
            .then_some("is far from")
    }
}

/// The ring at about the other polygon's size and height: left of it for P, and right of it for Q.
pub fn alongside(ring: &[Point], side: Side, other: Rect) -> Vec<Point> {
    let own = Rect::enclosing(ring.iter().copied()).unwrap_or_default();
    // Scaling by a power of two rounds nothing.
    let ratio = size(other) / size(own);
    let scale = if (1.0 / MAX_RATIO..=MAX_RATIO).contains(&ratio) || !ratio.is_normal() {
        1.0
    } else {
        ratio.log2().round().exp2()
    };
    let reach = own.width() * scale / 2.0 + other.width() / 2.0 + size(other) * 0.4;
    let centre = other.center() + vec2(if side == Side::P { -reach } else { reach }, 0.0);
    ring.iter()
        .map(|&p| in_range(centre + (p - own.center()) * scale))
        .collect()
}

impl Import {
    /// `last` is the polygon that was imported before, so that the other is offered next.
    pub fn new(shapes: Vec<Shape>, scene: &Scene, last: Option<Side>) -> Self {
        let empty = Side::BOTH
            .into_iter()
            .find(|&side| bounds(scene, side).is_none());
        let chosen = shapes
            .iter()
            .position(|shape| !shape.rings.is_empty())
            .unwrap_or(0);
        let side = empty.or(last.map(Side::other)).unwrap_or(Side::P);
        let (outline, check) = Self::take(&shapes[chosen]);
        Self {
            shapes,
            filter: String::new(),
            chosen,
            outline,
            check,
            is_tangled: false,
            side,
            claims: 2,
        }
    }

    fn take(shape: &Shape) -> (Result<Outline, Error>, Option<Task<bool>>) {
        let outline = shape.outline();
        let ring = outline.as_ref().ok().map(|outline| outline.ring.clone());
        (
            outline,
            ring.map(|ring| {
                Task::start(|progress| async move { is_simple_paced(&ring, &progress).await })
            }),
        )
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, pass: &mut Pass) {
        ui.set_width(if self.shapes.len() > 1 { 640.0 } else { 460.0 });
        ui.horizontal_top(|ui| {
            if self.shapes.len() > 1 {
                ui.allocate_ui(egui::vec2(240.0, 280.0), |ui| {
                    ui.vertical(|ui| self.list(ui))
                });
            }
            self.preview(ui, pass);
        });
        if let Some(check) = &mut self.check {
            match check.poll() {
                Some(is_simple) => (self.is_tangled, self.check) = (!is_simple, None),
                None => platform::look_again_soon(ui.ctx()),
            }
        }
        ui.horizontal(|ui| {
            ui.label("Import it");
            self.side = choices(
                ui,
                &Side::BOTH,
                self.side,
                |side| ["as P", "as Q"][side as usize],
                pass.theme,
            )
            .unwrap_or(self.side);
        });
        let other = bounds(scene, self.side.other());
        let ring = self.outline.as_ref().ok().map(|outline| &outline.ring);
        let clash = ring.and_then(|ring| clash(Rect::enclosing(ring.iter().copied())?, other?));
        let (mut notes, mut role) = (Vec::new(), Role::Muted);
        match &self.outline {
            Ok(outline) => {
                notes.push(counted(outline.ring.len(), "vertex", "vertices"));
                notes.extend(outline.notices.iter().cloned());
                notes.extend(
                    self.is_tangled.then(|| {
                        "it is not simple, so its offending edges will be marked".to_owned()
                    }),
                );
                notes.extend(clash.map(|how| format!("it {how} {}", self.side.other())));
            }
            Err(error) => (notes, role) = (vec![error.to_string()], Role::Hit),
        }
        let notes: Vec<String> = notes.iter().map(|note| sentence(note)).collect();
        ui.label(text(notes.join(" "), Font::sans(13.0), role, pass.theme));
        let entered = ui.input(|input| input.key_pressed(Key::Enter)) && self.claims == 0;
        self.claims = self.claims.saturating_sub(1);
        button_row(ui, pass, |ui, pass| {
            let Some(ring) = ring else { return };
            let moved = other.filter(|_| clash.is_some());
            if ui
                .add(wide(strong(
                    if moved.is_some() {
                        "Place alongside"
                    } else {
                        "Import"
                    },
                    pass.theme,
                )))
                .clicked()
                || entered
            {
                pass.commands.push(Command::Place(
                    self.side,
                    moved.map_or_else(|| ring.clone(), |other| alongside(ring, self.side, other)),
                ));
            } else if moved.is_some()
                && ui
                    .add(wide(egui::Button::new("Keep its coordinates")))
                    .clicked()
            {
                pass.commands.push(Command::Place(self.side, ring.clone()));
            }
        });
    }

    fn list(&mut self, ui: &mut Ui) {
        let field = TextEdit::singleline(&mut self.filter)
            .hint_text(format!("Search {} shapes", self.shapes.len()))
            .margin(egui::vec2(6.0, 4.0));
        let field = ui.add(field).accessible_name("Search the shapes");
        if self.claims > 0 {
            field.request_focus();
        }
        let wanted = self.filter.trim().to_lowercase();
        let fits = |(index, shape): (usize, &Shape)| {
            Some((index, shape.label(index))).filter(|(_, label)| {
                !shape.rings.is_empty() && label.to_lowercase().contains(&wanted)
            })
        };
        let found: Vec<(usize, String)> = self.shapes.iter().enumerate().filter_map(fits).collect();
        let exact = found
            .iter()
            .find(|(_, label)| label.to_lowercase() == wanted);
        let mut chosen = exact
            .or(found.first())
            .filter(|_| field.changed())
            .map_or(self.chosen, |(index, _)| *index);
        ui.spacing_mut().item_spacing.y = 0.0;
        ScrollArea::vertical()
            .auto_shrink(false)
            .max_height(244.0)
            .show_rows(ui, 26.0, found.len(), |ui, rows| {
                for (index, label) in &found[rows] {
                    if ui
                        .add(egui::Button::selectable(*index == chosen, label).truncate())
                        .clicked()
                    {
                        chosen = *index;
                    }
                }
            });
        if chosen != self.chosen {
            (self.chosen, self.is_tangled) = (chosen, false);
            (self.outline, self.check) = Self::take(&self.shapes[chosen]);
        }
    }

    fn preview(&self, ui: &mut Ui, pass: &Pass) {
        let (area, _) =
            ui.allocate_exact_size(egui::vec2(ui.available_width(), 280.0), Sense::hover());
        let mut figure = Figure::new(vec2(area.width().into(), area.height().into()));
        figure.block(figure.rect(), 6.0, Role::Rule.faded(0.3), None);
        if let Ok(Outline { ring, .. }) = &self.outline {
            let view = Viewport::fit(
                Rect::enclosing(ring.iter().copied()).unwrap_or_default(),
                figure.size,
                false,
            );
            figure.outline(
                &ring
                    .iter()
                    .step_by(ring.len() / 3000 + 1)
                    .map(|&p| view.screen_from_world(p))
                    .collect::<Vec<Point>>(),
                stroke(role(self.side), 1.6),
            );
        }
        FigurePainter::at(area.min, pass.theme).paint(ui.painter(), &figure);
    }
}
