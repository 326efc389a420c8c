//! The window. Panels read the state and push commands, and `App::apply` alone acts on them.

mod autosave;
mod boxes;
mod camera;
mod canvas;
mod chores;
mod clipboard;
mod command;
mod dialogs;
mod editor;
mod framing;
mod grip;
#[cfg(feature = "probe")]
pub mod headless;
mod history;
mod keeper;
mod layout;
mod menu;
mod platform;
mod player;
mod polygons;
mod quiz;
mod rows;
mod runner;
mod settings;
mod sidebar;
mod simulation;
mod storage;
mod style;

#[cfg(test)]
mod tests;
mod transport;
mod widgets;
mod workspace;

use std::path::PathBuf;

use crate::ui::{Toast, field};
use camera::Camera;
use command::Command;
use dialogs::{Dialog, ExportOptions, Purpose};
use egui::{Context, Ui};
use history::Document;
pub use layout::Mode;
use layout::Part;
pub use platform::Shelf;
#[cfg(not(target_family = "wasm"))]
pub use platform::run;
#[cfg(target_family = "wasm")]
pub use platform::start;
use settings::Settings;
use workspace::Workspace;

use crate::algorithms::polygons::Side;
use crate::document::examples;
use crate::figure::{Subject, Theme};
use crate::io::export::table;
use crate::io::import::Content;
use crate::lab::DrawOptions;
use crate::labs::LabKind;
use crate::{Error, Scene};

/// What the window opens on.
#[derive(Default)]
pub struct Start {
    pub content: Option<Content>,
    /// The file that the content came from.
    pub path: Option<PathBuf>,
    /// In place of the one that is remembered.
    pub theme: Option<Theme>,
    pub shelf: Option<Shelf>,
    pub mode: Mode,
}

/// What every panel needs for one frame, and where it leaves what it wants done.
pub struct Pass {
    pub theme: Theme,
    pub mode: Mode,
    /// The panels on show.
    pub parts: Vec<Part>,
    pub options: DrawOptions,
    pub now: f64,

    pub commands: Vec<Command>,
    /// What the pointer is over, to be lit in the next frame.
    pub hover: Option<Subject>,
}

pub struct App {
    /// One for each lab.
    workspaces: Vec<Workspace>,
    lab: usize,
    settings: Settings,
    /// Whether the window shows the greys of a print, which only a flag asks for.
    is_grey: bool,
    mode: Mode,
    dialog: Option<Dialog>,
    export: ExportOptions,
    camera: Camera,
    toast: Option<Toast>,
    hover: Option<Subject>,
    dresser: style::Dresser,
    keeper: keeper::Keeper,
    chores: chores::Chores,
    /// The polygon that was imported last.
    imported: Option<Side>,
}

impl App {
    pub fn new(start: Start) -> Self {
        let mut settings = Settings::load(start.shelf.as_ref());
        let is_grey = start.theme == Some(Theme::Print);
        settings.dark = start
            .theme
            .filter(|_| !is_grey)
            .map_or(settings.dark, |theme| theme == Theme::Dark);
        let mut app = Self {
            workspaces: LabKind::ALL
                .map(|kind| Workspace::new(Document::new(examples::first(kind), None)))
                .into(),
            lab: 0,
            settings,
            is_grey,
            mode: start.mode,
            dialog: None,
            export: ExportOptions::default(),
            camera: Camera::default(),
            toast: None,
            hover: None,
            dresser: style::Dresser::default(),
            keeper: keeper::Keeper::default(),
            chores: chores::Chores::default(),
            imported: None,
        };
        if let Some(Err(error)) = start.shelf.map(|shelf| app.restore(shelf)) {
            app.complain(&error.within("Work will not be autosaved"));
        }
        if let Some(content) = start.content {
            app.receive(content, start.path);
        }
        app
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        if !self.dresser.dress(
            &ctx,
            self.theme(),
            &self.mode,
            &self.workspaces[self.lab].window_title(),
        ) {
            return;
        }
        let now = ctx.input(|input| input.time);
        crate::ui::focus::watch_for_tab(&ctx);
        let after_typing = if self.dialog.is_none() {
            command::pressed_while_typing(&ctx)
        } else {
            None
        };
        for command in self.input(&ctx) {
            self.apply(command, &ctx);
        }
        let (theme, workspace) = (self.theme(), &mut self.workspaces[self.lab]);
        workspace.tick(now, &ctx);
        let (options, mut parts) = (
            workspace.options(self.hover, now),
            self.settings.parts(&mut self.mode).clone(),
        );
        // A quiz asks its questions in these.
        parts.extend(
            workspace
                .quiz
                .iter()
                .flat_map(|_| [Part::Narration, Part::Diagram]),
        );
        let mut pass = Pass {
            theme,
            mode: self.mode.clone(),
            parts,
            options,
            now,
            commands: Vec::new(),
            hover: None,
        };
        let progress = self
            .chores
            .progress(now)
            .or_else(|| workspace.progress(now));
        layout::show(ui, workspace, progress, &mut pass);
        if let Some(dialog) = &mut self.dialog {
            dialog.show(
                &ctx,
                &self.workspaces[self.lab],
                &mut self.export,
                &mut pass,
            );
        }
        match field::take_refusal(&ctx) {
            Some(why) => pass.commands.push(Command::Complain(why)),
            None => pass
                .commands
                .extend(after_typing.filter(|command| command.suits(&self.mode))),
        }
        if self
            .toast
            .take_if(|toast| {
                toast.show(&ctx, theme, now);
                toast.is_over(now) && !(toast.is_error() && matches!(pass.mode, Mode::Embedded(_)))
            })
            .is_some()
        {
            ctx.request_repaint();
        }
        widgets::focus_ring(&ctx, theme);
        if let Some(picture) = self.camera.develop(&ctx) {
            self.ask(Purpose::Screenshot(picture), &ctx);
        }

        if pass.hover != self.hover || !pass.commands.is_empty() {
            ctx.request_repaint();
        }
        // In a quiz, a click on anything in any panel answers with its name.
        let asking = self.workspaces[self.lab]
            .quiz
            .as_ref()
            .is_some_and(quiz::Quiz::is_open)
            && ctx.input(|input| input.pointer.primary_clicked());
        pass.commands.extend(
            pass.hover
                .filter(|_| asking)
                .and_then(|subject| self.workspaces[self.lab].playback.name_of(subject))
                .map(|name| Command::Answer(Some(name))),
        );
        self.hover = pass.hover;
        for command in pass.commands {
            self.apply(command, &ctx);
        }
        let was_busy = self.is_busy();
        for going in [self.keep_exporting(), self.keep_at_chores(&ctx)] {
            going.unwrap_or_else(|error| self.complain(&error));
        }
        // One more frame shows what has just ended.
        if self.chores.needs_frames() {
            ctx.request_repaint();
        } else if was_busy || self.keeper.is_busy() {
            platform::look_again_soon(&ctx);
        }
        for wait in [self.keep(Some(now)), self.remember(Some(now))]
            .into_iter()
            .flatten()
        {
            ctx.request_repaint_after_secs(wait as f32);
        }
    }

    fn theme(&self) -> Theme {
        match (self.is_grey, self.settings.dark) {
            (true, _) => Theme::Print,
            (_, true) => Theme::Dark,
            _ => Theme::Light,
        }
    }

    /// What has come from outside the panels since the last frame: files, keys, and changes to the window.
    fn input(&mut self, ctx: &Context) -> Vec<Command> {
        if self.mode == Mode::Desk && !platform::is_fullscreen(ctx) && self.dresser.is_settled() {
            self.settings.window = (ctx.content_rect().size() * ctx.zoom_factor())
                .round()
                .into();
        }
        let mut commands = if matches!(self.dialog, Some(Dialog::Exporting(_))) {
            Vec::new()
        } else {
            platform::arrivals(ctx)
        };
        // A browser keeps Escape for itself, and only leaves the full screen.
        if self
            .dresser
            .has_left_fullscreen(platform::is_fullscreen(ctx))
            && self.mode == Mode::Presenting
        {
            commands.push(Command::Present);
        }
        if self.dialog.is_none() {
            // A drag can be watched at another step, but any other key would pull the scene from under it.
            let dragging = self.workspaces[self.lab].framing.editing;
            let allowed = |command: &Command| {
                command.suits(&self.mode)
                    && (!dragging || matches!(command, Command::Forward | Command::Back))
            };
            commands.extend(command::pressed(ctx).into_iter().filter(allowed));
        }
        commands
    }

    /// Whether a worker is doing something that the window waits for.
    pub fn is_busy(&self) -> bool {
        self.chores.is_busy()
            || matches!(self.dialog, Some(Dialog::Exporting(_)))
            || self.workspaces[self.lab].is_busy()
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
        if command == Command::Settle {
            // An edit has gone through, so what was said before it is over.
            self.toast.take_if(|toast| toast.has_been_seen());
        }
        let workspace = &mut self.workspaces[self.lab];
        match command {
            Command::Export
            | Command::CopyPicture
            | Command::CopyCsv
            | Command::CopyMarkdown
            | Command::AskWhere
                if !workspace.can(&command) => {}
            Command::AskWhere => self.dialog = Some(Dialog::GoTo(dialogs::GoTo::default())),
            Command::Find(typed) => {
                workspace.find(&typed, ctx.input(|input| input.time))?;
                self.dialog = None;
            }
            Command::Stop if self.chores.is_busy() => self.chores.stop(),
            Command::New => {
                self.open(Document::new(
                    self.workspaces[self.lab].document().scene.blank(),
                    None,
                ));
            }
            Command::Open => self.ask(Purpose::Open, ctx),
            Command::Import => self.ask(Purpose::Import, ctx),
            Command::Save | Command::SaveAs => match workspace.document().path.clone() {
                Some(path) if command == Command::Save => {
                    self.use_file(Purpose::Save, path, ctx)?
                }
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
            Command::Chosen(purpose, path) => self.use_file(purpose, path, ctx)?,
            Command::Paste(text) => {
                self.read("The pasted text".into(), text.into_bytes().into(), ctx)?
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
            Command::EarlierWork => self.earlier_work(ctx)?,
            Command::Recover(index) => self.recover(index),
            Command::CopyPicture => self.copy_picture(ctx)?,
            Command::CopyCsv => self.copy_table(table::Form::Csv, ctx)?,
            Command::CopyMarkdown => self.copy_table(table::Form::Markdown, ctx)?,
            Command::Dismiss => self.dialog = None,
            Command::Complain(words) => return Err(Error::new(words)),
            Command::Example(example) => self.open(Document::new(example.scene(), None)),
            Command::OpenPair => workspace
                .page
                .related_scene()
                .and_then(|text| Scene::from_json(&text).ok())
                .into_iter()
                .for_each(|scene| self.open(Document::new(scene, None))),
            Command::Lab(kind) => self.switch_to(kind),
            Command::ToggleTheme => {
                (self.settings.dark, self.is_grey) = (self.theme() != Theme::Dark, false)
            }
            Command::Toggle(part) => {
                let parts = self.settings.parts(&mut self.mode);
                *parts = Part::ALL
                    .into_iter()
                    .filter(|other| parts.contains(other) != (*other == part))
                    .collect();
            }
            Command::Present => self.present(self.mode == Mode::Desk, ctx),
            Command::Cancel if self.mode == Mode::Presenting && workspace.quiz.is_none() => {
                self.present(false, ctx);
            }
            Command::CopyLink | Command::CopyEmbed => {
                self.copy_link(command == Command::CopyEmbed, ctx)?
            }
            Command::Read(name, bytes) => self.read(name, bytes, ctx)?,
            Command::Help => self.dialog = Some(Dialog::Help),
            Command::Quit => ctx.send_viewport_cmd(egui::ViewportCommand::Close),
            command => workspace.apply(command, ctx.input(|input| input.time))?,
        }
        Ok(())
    }

    fn present(&mut self, on: bool, ctx: &Context) {
        self.mode = if on { Mode::Presenting } else { Mode::Desk };
        platform::set_fullscreen(ctx, on);
        ctx.request_repaint();
    }

    fn tell(&mut self, words: String) {
        self.toast = Some(Toast::notice(words));
    }

    fn complain(&mut self, error: &Error) {
        self.toast = Some(Toast::error(error.to_string()));
    }

    fn switch_to(&mut self, kind: LabKind) {
        self.workspaces[self.lab].player.playing = false;
        self.toast.take_if(|toast| toast.has_been_seen());
        self.keep(None);
        (self.lab, self.hover) = (kind as usize, None);
    }

    fn open(&mut self, document: Document) {
        self.switch_to(document.scene.lab.kind());
        self.workspaces[self.lab].open(document);
    }
}
