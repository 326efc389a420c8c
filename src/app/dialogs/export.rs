//! The export dialog's options, with a preview.

use std::path::Path;
use std::rc::Rc;

use egui::{DragValue, Sense, TextEdit, Ui};

use crate::Error;
use crate::app::Pass;
use crate::app::command::Command;
use crate::app::paint::{Easel, colour};
use crate::app::widgets::{text, toggle};
use crate::app::workspace::Workspace;
use crate::export::{self, Format, Panel, Sheet, Size};
use crate::figure::{Figure, Font, Role, Theme};

const PREVIEW: egui::Vec2 = egui::vec2(528.0, 330.0);

pub struct ExportOptions {
    pub format: Format,
    size: Size,
    panels: Vec<Panel>,
    /// `None` follows the window.
    theme: Option<Theme>,
}

impl Default for ExportOptions {
    fn default() -> Self {
        Self { format: Format::Png, size: Size::SLIDE, panels: Panel::USUAL.to_vec(), theme: None }
    }
}

impl ExportOptions {
    fn figure(&self, workspace: &Workspace) -> Result<Figure, Error> {
        let (page, world) =
            (&*workspace.page, workspace.framing.chosen().unwrap_or_else(|| workspace.lesson.bounds()));
        let sheet = Sheet {
            page,
            about: workspace.about(),
            world,
            panels: &self.panels,
            tabs: workspace.sidebar.tabs(page),
        };
        Ok(sheet.figure(self.size.checked()?))
    }

    pub fn render(&self, workspace: &Workspace, theme: Theme, path: &Path) -> Result<Vec<u8>, Error> {
        export::render(&self.figure(workspace)?, Format::of(path)?, self.size, self.theme.unwrap_or(theme))
    }

    pub fn show(&mut self, ui: &mut Ui, path: &mut String, workspace: &Workspace, pass: &mut Pass) {
        self.format = Format::of(Path::new(path.trim())).unwrap_or(self.format);
        ui.horizontal_top(|ui| {
            self.preview(ui, workspace, pass);
            ui.add_space(12.0);
            ui.vertical(|ui| self.choices(ui, path, workspace, pass));
        });
        ui.add_space(8.0);
    }

    fn preview(&self, ui: &mut Ui, workspace: &Workspace, pass: &Pass) {
        let (area, _) = ui.allocate_exact_size(PREVIEW, Sense::hover());
        ui.painter().rect_filled(area, 6.0, colour(pass.theme, Role::Rule));
        let room = area.shrink(8.0);
        let figure = self.figure(workspace).unwrap_or_else(|error| {
            let mut figure = Figure::new(crate::geometry::vec2(room.width().into(), room.height().into()));
            figure.placeholder(&crate::explain::words::sentence(&error.to_string()));
            figure
        });
        let scale = (f64::from(room.width()) / figure.size.x).min(f64::from(room.height()) / figure.size.y);
        let origin =
            room.center() - egui::vec2((figure.size.x * scale) as f32, (figure.size.y * scale) as f32) / 2.0;
        Easel { origin, scale, theme: self.theme.unwrap_or(pass.theme) }.paint(ui.painter(), &figure);
    }

    fn choices(&mut self, ui: &mut Ui, path: &mut String, workspace: &Workspace, pass: &mut Pass) {
        ui.spacing_mut().item_spacing.y = 4.0;
        let theme = pass.theme;
        let heading = |ui: &mut Ui, words: &str| ui.label(text(words, Font::bold(12.5), Role::Muted, theme));
        heading(ui, "Format and theme");
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            for format in Format::ALL {
                if toggle(ui, &format.extension().to_uppercase(), self.format == format, theme).clicked() {
                    self.format = format;
                    *path = Path::new(path.trim()).with_extension(format.extension()).display().to_string();
                }
            }
            ui.add_space(12.0);
            for (label, choice) in [("Light", Theme::Light), ("Dark", Theme::Dark)] {
                if toggle(ui, label, self.theme.unwrap_or(theme) == choice, theme).clicked() {
                    self.theme = Some(choice);
                }
            }
        });
        ui.add_space(4.0);
        heading(ui, "Size in pixels");
        ui.horizontal(|ui| {
            let [width, height] = &mut self.size.0;
            ui.add(DragValue::new(width).range(Size::SIDES).update_while_editing(false))
                .accessible_name("Width");
            ui.label("×");
            ui.add(DragValue::new(height).range(Size::SIDES).update_while_editing(false))
                .accessible_name("Height");
        });
        ui.add_space(4.0);
        heading(ui, "Show");
        let ([diagram, table], page) = (workspace.sidebar.tabs(&*workspace.page), &workspace.page);
        ui.spacing_mut().interact_size.y = 22.0;
        for (panel, label) in [
            (Panel::Caption, "Narration"),
            (Panel::Timeline, "Timeline"),
            (Panel::Code, "Pseudocode"),
            (Panel::Diagram, page.diagrams().titles[diagram]),
            (Panel::Table, &format!("Table of {}", page.tables().titles[table].to_lowercase())),
            (Panel::Title, "Title"),
        ] {
            if panel == Panel::Timeline && page.timeline().is_none() {
                continue;
            }
            let mut on = self.panels.contains(&panel);
            if ui.checkbox(&mut on, label).changed() {
                self.panels.retain(|&other| other != panel);
                self.panels.extend(on.then_some(panel));
            }
        }
        let mut title = workspace.about().title.clone();
        let field =
            TextEdit::singleline(&mut title).hint_text("The scene’s title").margin(egui::vec2(6.0, 4.0));
        let field = ui.add(field).accessible_name("Scene title");
        if field.changed() {
            let mut scene = (*workspace.document().scene).clone();
            scene.about.title = title;
            pass.commands.push(Command::Adjust(Rc::new(scene)));
        }
        if field.lost_focus() {
            pass.commands.push(Command::Settle);
        }
    }
}
