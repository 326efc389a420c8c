//! The window. Panels read the state and push commands, and `App::apply` alone acts on them.

mod boxes;
mod canvas;
mod command;
mod dialogs;
mod editor;
mod grip;
mod history;
mod menu;
mod paint;
mod platform;
mod player;
mod polygons;
mod sidebar;
mod simulation;
mod style;
#[cfg(test)]
mod tests;
mod transport;
mod widgets;
mod workspace;

use std::path::PathBuf;

use egui::{Context, Frame, Margin, Panel, Ui};

pub use platform::run;

use crate::explain::{Look, Place};
use crate::figure::{Role, Subject, Theme};
use crate::geometry::vec2;
use crate::scene::{LabKind, Scene, examples};
use crate::{Error, files};
use command::Command;
use dialogs::{Dialog, ExportOptions, Purpose};
use history::Document;
use paint::colour;
use platform::Camera;
use widgets::Toast;
use workspace::Workspace;

/// What the window opens on.
pub struct Start {
    pub scene: Scene,
    pub path: Option<PathBuf>,
    pub place: Option<Place>,
    pub theme: Theme,
    pub lens: bool,
}

/// What every panel needs for one frame, and where it leaves what it wants done.
pub struct Pass {
    pub theme: Theme,
    pub look: Look,
    pub now: f64,
    pub commands: Vec<Command>,
    /// What the pointer is over, to be lit in the next frame.
    pub hover: Option<Subject>,
}

pub struct App {
    /// One for each lab.
    workspaces: Vec<Workspace>,
    lab: usize,
    theme: Theme,
    dialog: Option<Dialog>,
    export: ExportOptions,
    camera: Camera,
    toast: Option<Toast>,
    hover: Option<Subject>,
    dresser: style::Dresser,
}

impl App {
    pub fn new(start: Start) -> Self {
        let lab = start.scene.lab.kind() as usize;
        let mut workspaces =
            Vec::from(LabKind::ALL.map(|kind| Workspace::new(Document::new(examples::first(kind), None))));
        let workspace = &mut workspaces[lab];
        *workspace = Workspace::new(Document::new(start.scene, start.path));
        workspace.set_lens(start.lens);
        if let Some(place) = start.place {
            workspace.start_at(place);
        }
        Self {
            workspaces,
            lab,
            theme: start.theme,
            dialog: None,
            export: ExportOptions::default(),
            camera: Camera::default(),
            toast: None,
            hover: None,
            dresser: style::Dresser::default(),
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        if !self.dresser.dress(&ctx, self.theme, &self.workspaces[self.lab].window_title()) {
            return;
        }
        let now = ctx.input(|input| input.time);
        if self.dialog.is_none() {
            for command in command::pressed(&ctx) {
                self.apply(command, &ctx);
            }
        }
        self.workspaces[self.lab].tick(now, &ctx);
        let look = self.workspaces[self.lab].look(self.hover, now);
        let mut pass = Pass { theme: self.theme, look, now, commands: Vec::new(), hover: None };
        self.panels(ui, &mut pass);
        if let Some(dialog) = &mut self.dialog {
            dialog.show(&ctx, &self.workspaces[self.lab], &mut self.export, &mut pass);
        }
        self.toast = self.toast.take().filter(|toast| toast.show(&ctx, &pass));
        if let Some(picture) = self.camera.develop(&ctx) {
            self.ask(Purpose::Screenshot(picture), &ctx);
        }

        if pass.hover != self.hover || !pass.commands.is_empty() {
            ctx.request_repaint();
        }
        self.hover = pass.hover;
        for command in pass.commands {
            self.apply(command, &ctx);
        }
    }

    fn panels(&mut self, ui: &mut Ui, pass: &mut Pass) {
        let theme = self.theme;
        let frame = |role: Role, x: i8, y: i8| {
            Frame::NONE.fill(colour(theme, role)).inner_margin(Margin::symmetric(x, y))
        };
        let width = ui.available_width();
        let workspace = &mut self.workspaces[self.lab];
        Panel::top("menu")
            .exact_size(46.0)
            .frame(frame(Role::Panel, 10, 0))
            .show(ui, |ui| menu::show(ui, workspace, pass));
        Panel::right("sidebar")
            .resizable(false)
            .exact_size((width * 0.275).clamp(330.0, 460.0).round())
            .frame(frame(Role::Panel, 0, 0))
            .show(ui, |ui| sidebar::show(ui, workspace, pass));
        Panel::top("tools")
            .exact_size(42.0)
            .frame(frame(Role::Paper, 10, 0))
            .show(ui, |ui| menu::toolbar(ui, workspace, pass));
        Panel::bottom("transport")
            .exact_size(88.0)
            .frame(frame(Role::Panel, 14, 0))
            .show(ui, |ui| transport::show(ui, workspace, pass));
        Panel::bottom("narration")
            .exact_size(if workspace.page.timeline().is_some() { 94.0 } else { 110.0 })
            .show_separator_line(false)
            .frame(Frame::NONE.fill(colour(theme, Role::Paper)).inner_margin(Margin {
                left: 14,
                right: 14,
                top: 2,
                bottom: 10,
            }))
            .show(ui, |ui| {
                let narration = workspace.narration();
                let size = vec2(ui.available_width().into(), ui.available_height().into());
                widgets::figure(
                    ui,
                    &narration.figure(size, if width < 1200.0 { 15.0 } else { 16.5 }),
                    &narration.text(),
                    pass,
                );
            });
        if let Some(timeline) = workspace.page.timeline() {
            let height = timeline.heights()[usize::from(ui.available_height() > 680.0)];
            Panel::bottom("timeline")
                .exact_size(height as f32 + 4.0)
                .frame(frame(Role::Paper, 0, 2))
                .show(ui, |ui| transport::timeline(ui, timeline, pass));
        }
        egui::CentralPanel::no_frame().show(ui, |ui| canvas::show(ui, workspace, pass));
    }

    fn apply(&mut self, command: Command, ctx: &Context) {
        let now = ctx.input(|input| input.time);
        let here = self.workspaces[self.lab].document().path.clone();
        match command {
            Command::Open => self.ask(Purpose::Open, ctx),
            Command::Save if here.is_some() => {
                self.apply(Command::Chosen(Purpose::Save, here.unwrap_or_default()), ctx);
            }
            Command::Save | Command::SaveAs => self.ask(Purpose::Save, ctx),
            Command::Export => {
                self.workspaces[self.lab].player.playing = false;
                self.dialog = Some(Dialog::asking(Purpose::Export, &self.workspaces[self.lab], &self.export));
            }
            Command::Screenshot => self.camera.arm(),
            Command::Chosen(purpose, path) => match (self.use_file(&purpose, path), &mut self.dialog) {
                (Ok(done), _) => (self.dialog, self.toast) = (None, Some(Toast::new(done, false, now))),
                (Err(error), Some(dialog)) => dialog.refuse(&error),
                (Err(error), None) => self.toast = Some(Toast::new(error.to_string(), true, now)),
            },
            Command::Dismiss => self.dialog = None,
            Command::Complain(words) => self.toast = Some(Toast::new(words, true, now)),
            Command::Example(example) => self.open(Document::new(example.scene(), None)),
            Command::OpenPair => {
                if let Some(scene) = self.workspaces[self.lab].page.as_swept_boxes() {
                    self.open(Document::new(scene, None));
                }
            }
            Command::Lab(kind) => self.switch_to(kind),
            Command::ToggleTheme => {
                self.theme = if self.theme == Theme::Light { Theme::Dark } else { Theme::Light }
            }
            Command::Help => self.dialog = Some(Dialog::Help),
            Command::Quit => ctx.send_viewport_cmd(egui::ViewportCommand::Close),
            command => {
                if let Err(error) = self.workspaces[self.lab].apply(command, now) {
                    self.toast = Some(Toast::new(error.to_string(), true, now));
                }
            }
        }
    }

    fn switch_to(&mut self, kind: LabKind) {
        self.workspaces[self.lab].player.playing = false;
        (self.lab, self.hover) = (kind as usize, None);
    }

    fn open(&mut self, document: Document) {
        self.switch_to(document.scene.lab.kind());
        self.workspaces[self.lab].open(document);
    }

    /// Asks for a path: with the desktop's own dialog if there is one, and otherwise as typed text.
    fn ask(&mut self, purpose: Purpose, ctx: &Context) {
        let suggestion = purpose.suggestion(&self.workspaces[self.lab], &self.export);
        match platform::pick(&purpose, &suggestion) {
            platform::Picked::Path(path) => self.apply(Command::Chosen(purpose, path), ctx),
            platform::Picked::Nothing => {}
            platform::Picked::NoDialog => {
                self.dialog = Some(Dialog::asking(purpose, &self.workspaces[self.lab], &self.export));
            }
        }
        ctx.request_repaint();
    }

    /// Reads or writes the chosen file, and says what was done.
    fn use_file(&mut self, purpose: &Purpose, path: PathBuf) -> Result<String, Error> {
        let shown = std::path::absolute(&path).unwrap_or_else(|_| path.clone());
        match purpose {
            Purpose::Open => {
                self.open(Document::new(files::open(&path)?, Some(path)));
                return Ok(format!("Opened {}", shown.display()));
            }
            Purpose::Save => {
                files::save(&path, self.workspaces[self.lab].document().scene.to_json().as_bytes())?;
                self.workspaces[self.lab].history.saved_as(&path);
            }
            Purpose::Export => {
                files::save(&path, &self.export.render(&self.workspaces[self.lab], self.theme, &path)?)?;
            }
            Purpose::Screenshot(picture) => files::save(&path, &platform::png(picture, &path)?)?,
        }
        Ok(format!("Saved {}", shown.display()))
    }
}
