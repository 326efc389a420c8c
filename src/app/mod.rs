//! The window. Panels read the state and push commands, and `App::apply` alone acts on them.

mod autosave;
mod boxes;
mod canvas;
mod command;
mod dialogs;
mod editor;
mod grip;
#[cfg(feature = "probe")]
pub mod headless;
mod history;
mod keeper;
mod menu;
mod paint;
mod platform;
mod player;
mod polygons;
mod quiz;
mod raster;
mod runner;
mod sidebar;
mod simulation;
mod storage;
mod style;
mod task;
#[cfg(test)]
mod tests;
mod transport;
mod widgets;
mod workspace;

use std::path::PathBuf;

use egui::{Context, Frame, Margin, Panel, Ui};

pub use platform::{autosave_folder, run};

use crate::Error;
use crate::explain::Look;
use crate::export::table;
use crate::figure::{Role, Subject, Theme};
use crate::geometry::vec2;
use crate::import::{self, Content};
use crate::polygons::Side;
use crate::scene::{LabKind, examples};
use command::Command;
use dialogs::{Dialog, ExportOptions, Purpose};
use history::Document;
use paint::colour;
use platform::Camera;
use widgets::Toast;
use workspace::Workspace;

/// What the window opens on.
pub struct Start {
    pub content: Option<Content>,
    /// The file that the content came from.
    pub path: Option<PathBuf>,
    pub theme: Theme,
    pub autosave: Option<PathBuf>,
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
    keeper: keeper::Keeper,
    reading: Option<storage::Reading>,
    /// The polygon that was imported last.
    imported: Option<Side>,
}

impl App {
    pub fn new(start: Start) -> Self {
        let mut app = Self {
            workspaces: LabKind::ALL
                .map(|kind| Workspace::new(Document::new(examples::first(kind), None)))
                .into(),
            lab: 0,
            theme: start.theme,
            dialog: None,
            export: ExportOptions::default(),
            camera: Camera::default(),
            toast: None,
            hover: None,
            dresser: style::Dresser::default(),
            keeper: keeper::Keeper::default(),
            reading: None,
            imported: None,
        };
        if let Some(Err(error)) = start.autosave.map(|folder| app.restore(&folder)) {
            app.complain(&error.within("Work will not be autosaved"));
        }
        if let Some(content) = start.content {
            app.receive(content, start.path);
        }
        app
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        if !self.dresser.dress(&ctx, self.theme, &self.workspaces[self.lab].window_title()) {
            return;
        }
        let now = ctx.input(|input| input.time);
        if !matches!(self.dialog, Some(Dialog::Exporting(_)))
            && let Some(path) =
                ctx.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()))
        {
            self.apply(Command::Chosen(Purpose::Open, path), &ctx);
        }
        if self.dialog.is_none() {
            // A drag can be watched at another step, but any other key would pull the scene from under it.
            let dragging = self.workspaces[self.lab].framing.editing;
            let allowed =
                |command: &Command| !dragging || matches!(command, Command::Forward | Command::Back);
            for command in command::pressed(&ctx).into_iter().filter(allowed) {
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
        self.toast.take_if(|toast| !toast.show(&ctx, &pass));
        if let Some(picture) = self.camera.develop(&ctx) {
            self.ask(Purpose::Screenshot(picture), &ctx);
        }

        if pass.hover != self.hover || !pass.commands.is_empty() {
            ctx.request_repaint();
        }
        // In a quiz, a click on anything in any panel answers with its name.
        let asking = self.workspaces[self.lab].quiz.as_ref().is_some_and(quiz::Quiz::is_open)
            && ctx.input(|input| input.pointer.primary_clicked());
        pass.commands.extend(
            pass.hover
                .filter(|_| asking)
                .and_then(crate::explain::question::name_of)
                .map(|name| Command::Answer(Some(name))),
        );
        self.hover = pass.hover;
        for command in pass.commands {
            self.apply(command, &ctx);
        }
        for going in [self.keep_exporting(), self.keep_reading()] {
            going.unwrap_or_else(|error| self.complain(&error));
        }
        if self.is_busy() {
            platform::look_again_soon(&ctx);
        }
        if let Some(wait) = self.keep(Some(now)) {
            ctx.request_repaint_after_secs(wait as f32);
        }
    }

    /// Whether a worker is doing something that the window waits for.
    pub fn is_busy(&self) -> bool {
        self.reading.is_some()
            || matches!(self.dialog, Some(Dialog::Exporting(_)))
            || self.workspaces[self.lab].is_busy()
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
        Panel::bottom("transport").exact_size(88.0).frame(frame(Role::Panel, 14, 0)).show(ui, |ui| {
            match &mut workspace.quiz {
                Some(quiz) => quiz.bar(ui, pass),
                None => transport::show(ui, workspace, pass),
            }
        });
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
        if let Some(timeline) = workspace.page.timeline().filter(|_| !pass.look.blind) {
            let height = timeline.heights()[usize::from(ui.available_height() > 680.0)];
            Panel::bottom("timeline")
                .exact_size(height as f32 + 4.0)
                .frame(frame(Role::Paper, 0, 2))
                .show(ui, |ui| transport::timeline(ui, timeline, pass));
        }
        let reading = self.reading.as_ref().map(|_| runner::Progress::Going("Reading the file", 0.0));
        let progress = reading.or_else(|| workspace.progress(pass.now));
        egui::CentralPanel::no_frame().show(ui, |ui| canvas::show(ui, workspace, progress, pass));
    }

    fn apply(&mut self, command: Command, ctx: &Context) {
        match (self.attempt(command, ctx), &mut self.dialog) {
            (Ok(()), _) => {}
            (Err(error), Some(Dialog::File(dialog))) => dialog.refuse(&error),
            (Err(error), Some(Dialog::GoTo(dialog))) => dialog.problem = Some(error.to_string()),
            (Err(error), _) => self.complain(&error),
        }
    }

    fn attempt(&mut self, command: Command, ctx: &Context) -> Result<(), Error> {
        let workspace = &mut self.workspaces[self.lab];
        match command {
            Command::Export | Command::CopyPicture | Command::AskWhere if !workspace.can(&command) => {}
            Command::AskWhere => self.dialog = Some(Dialog::GoTo(dialogs::GoTo::default())),
            Command::Find(typed) => {
                workspace.find(&typed, ctx.input(|input| input.time))?;
                self.dialog = None;
            }
            Command::Stop if self.reading.is_some() => self.reading = None,
            Command::New => {
                self.open(Document::new(self.workspaces[self.lab].document().scene.blank(), None));
            }
            Command::Open => self.ask(Purpose::Open, ctx),
            Command::Import => self.ask(Purpose::Import, ctx),
            Command::Save | Command::SaveAs => match workspace.document().path.clone() {
                Some(path) if command == Command::Save => self.use_file(&Purpose::Save, path)?,
                _ => self.ask(Purpose::Save, ctx),
            },
            Command::Export => {
                workspace.player.playing = false;
                self.export.begin(workspace);
                self.dialog = Some(Dialog::asking(Purpose::Export, workspace, &self.export));
            }
            Command::Screenshot => {
                workspace.player.playing = false;
                self.camera.arm();
            }
            Command::Chosen(purpose, path) => self.use_file(&purpose, path)?,
            Command::Paste(text) => {
                self.read(text.len(), None, move || {
                    import::read_text(&text).map_err(|error| error.within("The pasted text"))
                })?;
            }
            Command::Place(side, ring) => {
                (self.dialog, self.imported) = (None, Some(side));
                workspace.place(side, ring);
            }
            Command::Worksheet => {
                self.dialog = Some(Dialog::asking(Purpose::Worksheet, workspace, &self.export));
            }
            Command::Exercise(exercise) => {
                self.dialog = None;
                self.open(Document::new(exercise.scene(), None));
            }
            Command::EarlierWork => self.earlier_work(),
            Command::Recover(index) => self.recover(index),
            Command::CopyPicture => self.copy_picture(ctx)?,
            Command::CopyCsv => self.copy_table(table::csv, ctx),
            Command::CopyMarkdown => self.copy_table(table::markdown, ctx),
            Command::Dismiss => self.dialog = None,
            Command::Complain(words) => return Err(Error::new(words)),
            Command::Example(example) => self.open(Document::new(example.scene(), None)),
            Command::OpenPair => workspace
                .page
                .as_swept_boxes()
                .into_iter()
                .for_each(|scene| self.open(Document::new(scene, None))),
            Command::Lab(kind) => self.switch_to(kind),
            Command::ToggleTheme => {
                self.theme = if self.theme == Theme::Dark { Theme::Light } else { Theme::Dark }
            }
            Command::Help => self.dialog = Some(Dialog::Help),
            Command::Quit => ctx.send_viewport_cmd(egui::ViewportCommand::Close),
            command => workspace.apply(command, ctx.input(|input| input.time))?,
        }
        Ok(())
    }

    fn tell(&mut self, words: String) {
        self.toast = Some(Toast::new(words, false));
    }

    fn complain(&mut self, error: &Error) {
        self.toast = Some(Toast::new(error.to_string(), true));
    }

    fn switch_to(&mut self, kind: LabKind) {
        self.workspaces[self.lab].player.playing = false;
        self.keep(None);
        (self.lab, self.hover) = (kind as usize, None);
    }

    fn open(&mut self, document: Document) {
        self.switch_to(document.scene.lab.kind());
        self.workspaces[self.lab].open(document);
    }
}
