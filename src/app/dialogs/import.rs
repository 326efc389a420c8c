//! Choosing a shape from a file, and which of the scene's outlines it replaces.

use egui::{Button, DragValue, Key, ScrollArea, Sense, TextEdit, Ui};

use super::action::DialogAction;
use super::buttons::{button_row, fit_width, wide};
use super::placement::{alongside, clash};
use crate::Error;
use crate::algorithms::geometry::{Point, Rect, RectExt};
use crate::app::platform;
use crate::figure::{Figure, Font, Role, Theme, Viewport, stroke};
use crate::io::import::{ImportedShape, Outline};
use crate::lab::{OutlineSlot, Outlines, SimplicityTest};
use crate::task::Task;
use crate::ui::FigurePainter;
use crate::ui::focus;
use crate::ui::widgets::{edit_choice, figure_size, primary_button, text};
use crate::words::{counted, excerpt, sentence};

/// The preview of a longer outline skips vertices.
const MAX_PREVIEW_VERTICES: usize = 3000;

/// The shape that is chosen in the list.
struct Choice {
    index: Option<usize>,
    /// Which of its outer rings.
    part: usize,
    outline: Result<Outline, Error>,
    /// Finds out whether the outline is simple.
    check: Option<Task<bool>>,
    is_tangled: bool,
}

impl Choice {
    /// With no `part`, it takes the largest.
    fn new(
        shapes: &[ImportedShape],
        index: usize,
        part: Option<usize>,
        is_simple: SimplicityTest,
    ) -> Self {
        let shape = &shapes[index];
        let outline = match part {
            Some(part) => shape.part(part).and_then(|part| part.outline()),
            None => shape.outline(),
        };
        let check = outline.as_ref().ok().map(|outline| {
            let ring = outline.ring.clone();
            Task::start(|progress| async move { is_simple(&ring, &progress).await })
        });
        Self {
            index: Some(index),
            part: part.or_else(|| shape.largest_part()).unwrap_or(0),
            outline,
            check,
            is_tangled: false,
        }
    }

    /// For a search that matches no shape.
    fn nothing(search: &str) -> Self {
        let problem = Error::new(format!("no shape’s name has “{}” in it", excerpt(search)));
        Self {
            index: None,
            part: 0,
            outline: Err(problem),
            check: None,
            is_tangled: false,
        }
    }

    fn poll(&mut self, ctx: &egui::Context) {
        let Some(check) = &mut self.check else { return };
        match check.poll() {
            Some(is_simple) => {
                self.is_tangled = !is_simple;
                self.check = None;
            }
            None => platform::repaint_soon(ctx),
        }
    }
}

/// Offers the shapes of a file.
pub struct ImportDialog {
    shapes: Vec<ImportedShape>,
    search: String,
    choice: Choice,
    is_simple: SimplicityTest,
    slots: [OutlineSlot; 2],
    /// The bounds of the scene's outlines. An empty one has none.
    bounds: [Option<Rect>; 2],
    /// The one to replace.
    slot: usize,
    /// For how many more frames the search field asks for the keyboard.
    frames_to_focus: u8,
}

fn bounds_of(ring: &[Point]) -> Option<Rect> {
    Rect::enclosing(ring.iter().copied())
}

fn other_slot(slot: usize) -> usize {
    1 - slot
}

impl ImportDialog {
    /// It offers to fill an empty slot, or else the one that was not imported last.
    pub fn new(
        shapes: Vec<ImportedShape>,
        outlines: &dyn Outlines,
        last_slot: Option<usize>,
    ) -> Self {
        let bounds = [0, 1].map(|slot| bounds_of(outlines.outline(slot)));
        let empty_slot = bounds.iter().position(Option::is_none);
        let first = shapes
            .iter()
            .position(|shape| !shape.rings.is_empty())
            .unwrap_or(0);
        let is_simple = outlines.simplicity_test();
        Self {
            choice: Choice::new(&shapes, first, None, is_simple),
            shapes,
            search: String::new(),
            is_simple,
            slots: outlines.slots(),
            bounds,
            slot: empty_slot.or(last_slot.map(other_slot)).unwrap_or(0),
            frames_to_focus: 2,
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, theme: Theme) -> Option<DialogAction> {
        let has_list = self.shapes.len() > 1;
        fit_width(ui, if has_list { 640.0 } else { 460.0 });
        ui.horizontal_top(|ui| {
            if has_list {
                ui.allocate_ui(egui::vec2(240.0, 280.0), |ui| {
                    ui.vertical(|ui| self.list(ui))
                });
            }
            self.preview(ui, theme);
        });
        self.choice.poll(ui.ctx());
        ui.horizontal(|ui| {
            ui.label("Import it");
            let label = |slot: usize| format!("as {}", self.slots[slot].name);
            edit_choice(ui, &[0, 1], &mut self.slot, label, theme);
            self.part_field(ui);
        });
        let clash = self.clash();
        let font = Font::sans(13.0);
        ui.label(match &self.choice.outline {
            Ok(outline) => text(self.describe(outline, clash), font, Role::Muted, theme),
            Err(error) => text(sentence(&error.to_string()), font, Role::Hit, theme),
        });

        // The Enter that opened this dialog must not also close it.
        // Nor must an Enter that presses a button.
        let is_on_a_button = !focus::is_free(ui.ctx()) && !ui.ctx().text_edit_focused();
        let is_entered = self.frames_to_focus == 0
            && !is_on_a_button
            && ui.input(|input| input.key_pressed(Key::Enter));
        self.frames_to_focus = self.frames_to_focus.saturating_sub(1);
        button_row(ui, |ui| {
            let ring = &self.choice.outline.as_ref().ok()?.ring;
            let import = |ring: Vec<Point>| {
                Some(DialogAction::ImportOutline {
                    slot: self.slot,
                    ring,
                })
            };
            if clash.is_some()
                && let Some(other) = self.other_bounds()
            {
                if ui
                    .add(wide(primary_button("Place alongside", theme)))
                    .clicked()
                    || is_entered
                {
                    return import(alongside(ring, self.slot, other));
                }
                if ui.add(wide(Button::new("Keep its coordinates"))).clicked() {
                    return import(ring.clone());
                }
            } else if ui.add(wide(primary_button("Import", theme))).clicked() || is_entered {
                return import(ring.clone());
            }
            None
        })
    }

    /// Lets another ring be chosen, if the shape has several.
    fn part_field(&mut self, ui: &mut Ui) {
        let Some(index) = self.choice.index else {
            return;
        };
        let last = self.shapes[index].rings.len().saturating_sub(1);
        if last == 0 {
            return;
        }
        let mut part = self.choice.part;
        ui.add_space(12.0);
        ui.label("Part");
        ui.add(DragValue::new(&mut part).range(0..=last).speed(0.1))
            .accessible_name("Part to import");
        ui.weak(format!("of 0 to {last}"));
        if part != self.choice.part {
            self.choice = Choice::new(&self.shapes, index, Some(part), self.is_simple);
        }
    }

    fn other_bounds(&self) -> Option<Rect> {
        self.bounds[other_slot(self.slot)]
    }

    fn clash(&self) -> Option<&'static str> {
        let outline = self.choice.outline.as_ref().ok()?;
        clash(bounds_of(&outline.ring)?, self.other_bounds()?)
    }

    fn describe(&self, outline: &Outline, clash: Option<&str>) -> String {
        let mut notes = vec![counted(outline.ring.len(), "vertex", "vertices")];
        notes.extend(outline.notices.iter().cloned());
        if self.choice.is_tangled {
            notes.push("it is not simple, so its offending edges will be marked".into());
        }
        if let Some(how) = clash {
            notes.push(format!(
                "it {how} {}",
                self.slots[other_slot(self.slot)].name
            ));
        }
        let sentences: Vec<String> = notes.iter().map(|note| sentence(note)).collect();
        sentences.join(" ")
    }

    /// The indices and labels of the shapes with a name that holds `wanted`, which is in lower case.
    fn matches(&self, wanted: &str) -> Vec<(usize, String)> {
        let mut found = Vec::new();
        for (index, shape) in self.shapes.iter().enumerate() {
            let label = shape.label(index);
            let is_match = shape
                .names()
                .chain([&label])
                .any(|name| name.to_lowercase().contains(wanted));
            if is_match && !shape.rings.is_empty() {
                found.push((index, label));
            }
        }
        found
    }

    fn list(&mut self, ui: &mut Ui) {
        let hint = format!("Search {} shapes", self.shapes.len());
        let field = TextEdit::singleline(&mut self.search)
            .hint_text(hint)
            .margin(egui::vec2(6.0, 4.0));
        let field = ui.add(field).accessible_name("Search the shapes");
        if self.frames_to_focus > 0 {
            field.request_focus();
        }
        let wanted = self.search.trim().to_lowercase();
        let found = self.matches(&wanted);
        let mut chosen = self.choice.index;
        if field.changed() {
            let exact = found
                .iter()
                .find(|(_, label)| label.to_lowercase() == wanted);
            chosen = exact.or(found.first()).map(|&(index, _)| index);
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        ScrollArea::vertical()
            .auto_shrink(false)
            .max_height(244.0)
            .show_rows(ui, 26.0, found.len(), |ui, rows| {
                for (index, label) in &found[rows] {
                    if ui
                        .add(Button::selectable(Some(*index) == chosen, label).truncate())
                        .clicked()
                    {
                        chosen = Some(*index);
                    }
                }
            });
        match chosen {
            None => self.choice = Choice::nothing(self.search.trim()),
            Some(index) if chosen != self.choice.index => {
                self.choice = Choice::new(&self.shapes, index, None, self.is_simple);
            }
            Some(_) => {}
        }
    }

    fn preview(&self, ui: &mut Ui, theme: Theme) {
        let (area, _) =
            ui.allocate_exact_size(egui::vec2(ui.available_width(), 280.0), Sense::hover());
        let mut figure = Figure::new(figure_size(area));
        figure.block(figure.rect(), 6.0, Role::Rule.faded(0.3), None);
        if let Ok(Outline { ring, .. }) = &self.choice.outline {
            let view = Viewport::fit(bounds_of(ring).unwrap_or_default(), figure.size, false);
            let stride = ring.len() / MAX_PREVIEW_VERTICES + 1;
            let on_screen: Vec<Point> = ring
                .iter()
                .step_by(stride)
                .map(|&p| view.screen_from_world(p))
                .collect();
            figure.outline(&on_screen, stroke(self.slots[self.slot].role, 1.6));
        }
        FigurePainter::at(area.min, theme).paint(ui.painter(), &figure);
    }
}
