//! The export dialog's options, with a preview.

use std::path::Path;
use std::sync::Arc;

use egui::{DragValue, Sense, TextEdit, Ui};

use crate::Error;
use crate::algorithms::geometry::vec2;
use crate::app::Pass;
use crate::app::command::Command;
use crate::app::widgets::{choices, form_row};
use crate::app::workspace::Workspace;
use crate::exercise::Exercise;
use crate::figure::{Figure, Role, Theme};
use crate::io::export::{Extent, Format, Job, Panel, Size, Style};
use crate::lab::Place;
use crate::ui::FigurePainter;
use crate::ui::style::color;
use crate::words::sentence;

const PREVIEW: egui::Vec2 = egui::vec2(500.0, 330.0);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Step,
    Range,
    Play,
}

pub struct ExportOptions {
    pub format: Format,
    pub exercise: Exercise,
    part: Part,
    range: [usize; 2],
    in_detail: bool,
    size: Size,
    panels: Vec<Panel>,
    /// `None` follows the window.
    theme: Option<Theme>,
    transparent: bool,
}

impl Default for ExportOptions {
    fn default() -> Self {
        let (size, panels) = (Size::SLIDE, Panel::usual(Size::SLIDE));
        Self {
            format: Format::Png,
            exercise: Exercise {
                lab: crate::labs::LabKind::Polygons,
                seed: 1,
                size: 5,
                degenerate: false,
            },
            part: Part::Step,
            range: [0, 0],
            in_detail: false,
            size,
            panels,
            theme: None,
            transparent: false,
        }
    }
}

impl ExportOptions {
    /// Fits the options to the run that is about to be exported.
    pub fn begin(&mut self, workspace: &Workspace) {
        self.range = [0, workspace.playback.steps() - 1];
    }

    /// The end of a suggested file name.
    pub fn suffix(&self, workspace: &Workspace) -> String {
        let what = if self.part == Part::Step {
            format!("step-{}", workspace.player.place.step)
        } else {
            "run".into()
        };
        format!("{what}.{}", self.format.extension())
    }

    pub fn style(&self, theme: Theme) -> Result<Style, Error> {
        let transparent = self.transparent && self.format != Format::Gif;
        Ok(Style {
            size: self.size.checked()?,
            theme: self.theme.unwrap_or(theme),
            panels: self.panels.clone(),
            transparent,
        })
    }

    pub fn job(&self, workspace: &Workspace, theme: Theme, path: &Path) -> Result<Job, Error> {
        let extent = match self.part {
            Part::Step => Extent::One(workspace.player.place),
            Part::Range => Extent::Steps(self.range[0]..=self.range[1], self.in_detail),
            Part::Play => Extent::Play,
        };
        Job::new(
            workspace.subject(self.part == Part::Step),
            self.style(theme)?,
            &extent,
            path,
        )
    }

    pub fn show(&mut self, ui: &mut Ui, path: &mut String, workspace: &Workspace, pass: &mut Pass) {
        self.use_format(Format::of(Path::new(path.trim())).unwrap_or(self.format));
        ui.horizontal_top(|ui| {
            self.preview(ui, workspace, pass);
            ui.add_space(8.0);
            ui.vertical(|ui| {
                self.what(ui, path, workspace, pass.theme);
                self.options(ui, pass.theme);
                self.panels(ui, workspace, pass);
            });
        });
        ui.add_space(8.0);
    }

    /// A GIF plays the run at a smaller size.
    fn use_format(&mut self, format: Format) {
        if std::mem::replace(&mut self.format, format) != format {
            if self.part != Part::Range {
                self.part = if format == Format::Gif {
                    Part::Play
                } else {
                    Part::Step
                };
            }
            if [Size::SLIDE, Size::HALF_SLIDE].contains(&self.size) {
                self.size = if format == Format::Gif {
                    Size::HALF_SLIDE
                } else {
                    Size::SLIDE
                };
            }
        }
    }

    fn preview(&self, ui: &mut Ui, workspace: &Workspace, pass: &Pass) {
        let (area, _) = ui.allocate_exact_size(PREVIEW, Sense::hover());
        ui.painter()
            .rect_filled(area, 6.0, color(pass.theme, Role::Rule));
        let (room, here) = (area.shrink(8.0), workspace.player.place);
        let outside =
            self.part == Part::Range && !(self.range[0]..=self.range[1]).contains(&here.step);
        let place = if outside {
            Place::step(self.range[0])
        } else {
            here
        };
        let figure = self.style(pass.theme).map(|style| {
            workspace
                .subject(self.part == Part::Step)
                .figure(place, 1.0, &style)
        });
        let figure = figure.unwrap_or_else(|error| {
            let mut figure = Figure::new(vec2(room.width().into(), room.height().into()));
            figure.placeholder(&sentence(&error.to_string()));
            figure
        });
        let scale =
            (f64::from(room.width()) / figure.size.x).min(f64::from(room.height()) / figure.size.y);
        let origin = room.center()
            - egui::vec2(
                (figure.size.x * scale) as f32,
                (figure.size.y * scale) as f32,
            ) / 2.0;
        FigurePainter {
            origin,
            scale,
            theme: self.theme.unwrap_or(pass.theme),
        }
        .paint(ui.painter(), &figure);
    }

    fn what(&mut self, ui: &mut Ui, path: &mut String, workspace: &Workspace, theme: Theme) {
        let (name, old) = (
            |format: Format| ["PNG", "SVG", "PDF", "GIF"][format as usize],
            self.suffix(workspace),
        );
        if let Some(format) = form_row(ui, "format", Role::Muted, theme, |ui| {
            choices(ui, &Format::ALL, self.format, name, theme)
        }) {
            self.use_format(format);
            *path = Path::new(&path.trim().replace(&old, &self.suffix(workspace)))
                .with_extension(format.extension())
                .display()
                .to_string();
        }
        let parts = &[Part::Step, Part::Range, Part::Play]
            [..if self.format == Format::Gif { 3 } else { 2 }];
        let name = |part: Part| ["This step", "A range", "As it plays"][part as usize];
        if let Some(part) = form_row(ui, "steps", Role::Muted, theme, |ui| {
            choices(ui, parts, self.part, name, theme)
        }) {
            self.part = part;
            *path = path.replace(&old, &self.suffix(workspace));
        }
        form_row(ui, "", Role::Muted, theme, |ui| {
            if self.part != Part::Range {
                ui.disable();
            }
            let [first, last] = &mut self.range;
            ui.add(DragValue::new(first).range(0..=*last))
                .accessible_name("First step");
            ui.label("to");
            ui.add(DragValue::new(last).range(0..=workspace.playback.steps() - 1))
                .accessible_name("Last step");
            ui.checkbox(&mut self.in_detail, "in detail");
        });
    }

    fn options(&mut self, ui: &mut Ui, theme: Theme) {
        let name = |size: Size| {
            if size == Size::SLIDE {
                "16:9 slide"
            } else {
                "Paper column"
            }
        };
        if let Some(size) = form_row(ui, "size", Role::Muted, theme, |ui| {
            choices(ui, &[Size::SLIDE, Size::COLUMN], self.size, name, theme)
        }) {
            (self.size, self.panels) = (size, Panel::usual(size));
        }
        form_row(ui, "", Role::Muted, theme, |ui| {
            let [width, height] = &mut self.size.0;
            ui.add(
                DragValue::new(width)
                    .range(Size::SIDES)
                    .update_while_editing(false),
            )
            .accessible_name("Width");
            ui.label("×");
            ui.add(
                DragValue::new(height)
                    .range(Size::SIDES)
                    .update_while_editing(false),
            )
            .accessible_name("Height");
            ui.weak("pixels");
        });
        form_row(ui, "theme", Role::Muted, theme, |ui| {
            let name = |theme: Theme| ["Light", "Dark", "Greyscale print"][theme as usize];
            self.theme = choices(
                ui,
                &[Theme::Light, Theme::Dark, Theme::Print],
                self.theme.unwrap_or(theme),
                name,
                theme,
            )
            .or(self.theme);
        });
        form_row(ui, "", Role::Muted, theme, |ui| {
            ui.add_enabled(
                self.format != Format::Gif,
                egui::Checkbox::new(&mut self.transparent, "Transparent background"),
            );
        });
    }

    fn panels(&mut self, ui: &mut Ui, workspace: &Workspace, pass: &mut Pass) {
        let rows = [
            (
                "show",
                [
                    (Panel::Title, "Title"),
                    (Panel::Caption, "Narration"),
                    (Panel::Timeline, "Timeline"),
                ],
            ),
            (
                "",
                [
                    (Panel::Code, "Code"),
                    (Panel::Diagram, "Diagram"),
                    (Panel::Table, "Table"),
                ],
            ),
        ];
        for (name, panels) in rows {
            form_row(ui, name, Role::Muted, pass.theme, |ui| {
                for (panel, label) in panels.into_iter().filter(|&(panel, _)| {
                    panel != Panel::Timeline || workspace.page.timeline().is_some()
                }) {
                    let mut on = self.panels.contains(&panel);
                    if ui.checkbox(&mut on, label).changed() {
                        self.panels.retain(|&other| other != panel);
                        self.panels.extend(on.then_some(panel));
                    }
                }
            });
        }
        let mut title = workspace.about().title.clone();
        let field = TextEdit::singleline(&mut title)
            .hint_text("The scene’s title")
            .margin(egui::vec2(6.0, 4.0));
        let field = form_row(ui, "title", Role::Muted, pass.theme, |ui| {
            ui.add(field).accessible_name("Scene title")
        });
        if field.changed() {
            let mut scene = (*workspace.document().scene).clone();
            scene.about.title = title;
            pass.commands.push(Command::Adjust(Arc::new(scene)));
        }
        if field.lost_focus() {
            pass.commands.push(Command::Settle);
        }
    }
}
