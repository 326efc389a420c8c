//! Owns the window's state, and is the only thing that carries out commands.

mod app_commands;
mod autosaves;
mod dialog_actions;
mod file_commands;
mod io;
mod lecture_commands;
mod logs;
mod screenshot;
mod slides;

use std::collections::VecDeque;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use egui::Context;
use screenshot::Screenshot;

use super::dialogs::{Dialog, ExportOptions};
use super::persistence::logs::Follower;
use super::persistence::{Autosaver, IoQueue, SceneFile, SettingsSaver};
use super::platform::{ArrivedFile, Storage};
use super::state::command::{
    AppCommand, Command, EditCommand, LectureCommand, LogCommand, PlaybackCommand, ViewCommand,
};
use super::state::{
    Document, Mode, OpenLecture, Panel, SceneWork, Settings, Workspace, Workspaces,
};
use crate::figure::Theme;
use crate::io::import::Content;
use crate::lab::editor::Request;
use crate::lab::{Grain, Playback};
use crate::labs::LabKind;
use crate::ui::Toast;
use crate::{Error, Scene};

/// What the window opens on.
#[derive(Default)]
pub struct Start {
    pub content: Option<Content>,
    /// The file that the content came from.
    pub path: Option<PathBuf>,
    /// In place of the one that is remembered.
    pub theme: Option<Theme>,
    /// With none, nothing is autosaved or remembered.
    pub storage: Option<Storage>,
    pub mode: Mode,
}

/// All of the window's state.
#[expect(
    clippy::struct_excessive_bools,
    reason = "the switches are independent"
)]
pub struct Controller {
    pub workspaces: Workspaces,
    pub lecture: Option<OpenLecture>,
    /// The scene of the slide on show, as the lecture has it.
    slide_scene: Option<Arc<Scene>>,
    /// The finished run that its places are in, once there is one. It is not that of a scene which
    /// has no answer.
    slide_run: Option<Rc<dyn Playback>>,
    /// Whether that slide has yet to be checked against its run, and played.
    is_slide_new: bool,
    /// Whether a dialog has changed that slide since it was shown.
    is_slide_stale: bool,
    /// Whether this is a first visit, which offers the gallery, the course and a blank drawing.
    pub is_first_visit: bool,
    pub settings: Settings,
    pub mode: Mode,
    hides_bar: bool,
    pub dialog: Option<Dialog>,
    /// The section of the sidebar that fills the window.
    enlarged: Option<Panel>,
    pub export_options: ExportOptions,
    pub toast: Option<Toast>,
    pub io_queue: IoQueue,
    follower: Follower,
    /// Files that were dropped, and wait their turn.
    waiting_files: VecDeque<ArrivedFile>,
    /// Whether the window shows the greys of a print, which only a flag asks for.
    is_print_theme: bool,
    screenshot: Screenshot,
    pub autosaver: Autosaver,
    settings_saver: Option<SettingsSaver>,
    /// Which outline was imported last.
    last_imported_slot: Option<usize>,
    /// Whether the user has chosen to close the window on work that is kept nowhere.
    may_lose_work: bool,
}

fn now(ctx: &Context) -> f64 {
    ctx.input(|input| input.time)
}

impl Controller {
    pub fn new(start: Start) -> Self {
        let mut settings = Settings::load(start.storage.as_ref());
        match start.theme {
            Some(Theme::Light) => settings.dark = false,
            Some(Theme::Dark) => settings.dark = true,
            Some(Theme::Print) | None => {}
        }
        let mut controller = Self {
            workspaces: Workspaces::default(),
            lecture: None,
            slide_scene: None,
            slide_run: None,
            is_slide_new: false,
            is_slide_stale: false,
            is_first_visit: start.storage.is_some() && start.content.is_none(),
            settings,
            mode: start.mode,
            hides_bar: false,
            dialog: None,
            enlarged: None,
            export_options: ExportOptions::default(),
            toast: None,
            io_queue: IoQueue::default(),
            follower: Follower::default(),
            waiting_files: VecDeque::new(),
            is_print_theme: start.theme == Some(Theme::Print),
            screenshot: Screenshot::Idle,
            autosaver: Autosaver::default(),
            settings_saver: None,
            last_imported_slot: None,
            may_lose_work: false,
        };
        if let Some(storage) = start.storage
            && let Err(error) = controller.restore(storage, start.content.is_some())
        {
            controller.autosaver = Autosaver::without_folder(error.clone());
            controller.show_error(&error.within("Work will not be autosaved"));
        }
        if let Some(content) = start.content {
            controller.receive(
                content,
                start.path.as_deref().and_then(SceneFile::being_opened),
            );
        }
        controller
    }

    pub fn workspace(&self) -> &Workspace {
        self.workspaces.current()
    }

    pub fn workspace_mut(&mut self) -> &mut Workspace {
        self.workspaces.current_mut()
    }

    pub fn theme(&self) -> Theme {
        if self.is_print_theme {
            Theme::Print
        } else if self.settings.dark {
            Theme::Dark
        } else {
            Theme::Light
        }
    }

    /// Whether a quiz or a slide's own text shows or hides a panel, in place of the user's choice.
    fn forced_visibility(&self, panel: Panel) -> Option<bool> {
        let workspace = self.workspace();
        if workspace.quiz.is_some() {
            panel.forced_by_quiz()
        } else {
            (panel == Panel::Narration && workspace.caption().is_some()).then_some(true)
        }
    }

    pub fn shown_panels(&self) -> Vec<Panel> {
        let slide = self.lecture_on_show();
        let chosen = slide.map_or(self.settings.panels(&self.mode), |open| &open.panels);
        let is_shown = |panel: &Panel| {
            let is_wanted = self
                .forced_visibility(*panel)
                .unwrap_or(chosen.contains(panel));
            // The timeline sees to that itself, and stays chosen for the other labs.
            is_wanted
                && (*panel == Panel::Timeline || !panel.is_empty_in(&*self.workspace().run.page))
        };
        Panel::of_slides().filter(is_shown).collect()
    }

    /// A quiz needs the canvas.
    pub fn enlarged_panel(&self) -> Option<Panel> {
        let workspace = self.workspace();
        self.enlarged
            .filter(|panel| workspace.quiz.is_none() && !panel.is_empty_in(&*workspace.run.page))
    }

    /// The enlarged panel that Escape puts back. A slide's lone panel is the slide, and so it stays.
    pub fn panel_to_shrink(&self) -> Option<Panel> {
        let slide = self.workspace().slide.as_ref();
        self.enlarged_panel()
            .filter(|&panel| slide.is_none_or(|slide| slide.only != Some(panel)))
    }

    /// Whether something that the window waits for is being done in the background.
    pub fn is_busy(&self) -> bool {
        self.io_queue.is_busy()
            || self.is_exporting()
            || self.workspace().run.is_busy()
            || self.workspace().is_trying()
            || self.follower.is_busy()
    }

    /// Whether a command would act now. Its controls are enabled by this answer.
    pub fn can(&self, command: &Command) -> bool {
        let Some(command) = &self.route(command.clone()) else {
            return false;
        };
        match command {
            Command::Lecture(command) => self.can_use_lecture(*command),
            Command::App(command) => self.can_app(*command),
            Command::File(command) => self.can_file(command),
            Command::Playback(command) => self.workspace().can_play(*command),
            Command::View(command) => self.workspace().can_view(*command),
            Command::Edit(command) => self.workspace().can_edit(command),
            Command::Quiz(command) => self.workspace().can_quiz(command),
            Command::Log(command) => self.workspace().can_use_log(*command),
        }
    }

    /// Whether a command is a switch that is on. Its controls are ticked or shaded by this answer.
    pub fn is_on(&self, command: &Command) -> bool {
        let workspace = self.workspace();
        let grain = workspace.run.player.grain;
        match *command {
            Command::App(AppCommand::SwitchLab(lab)) => workspace.lab() == lab,
            Command::App(AppCommand::ToggleBar) => self.hides_bar && self.mode == Mode::Presenting,
            Command::App(AppCommand::ToggleTheme) => self.theme() == Theme::Dark,
            Command::App(AppCommand::TogglePanel(panel)) => self.shown_panels().contains(&panel),
            Command::Playback(PlaybackCommand::ToggleDetail) => grain != Grain::Steps,
            Command::Playback(PlaybackCommand::ToggleComparisons) => grain == Grain::Comparisons,
            Command::View(ViewCommand::ToggleLayer(layer)) => !workspace.hidden_layers().has(layer),
            Command::View(ViewCommand::ToggleFollow) => workspace.canvas.follows_event,
            Command::View(ViewCommand::ToggleLabView(view)) => workspace.run.views.has(view),
            Command::Log(LogCommand::ToggleWholePath) => workspace.game.shows_whole_path,
            Command::Edit(EditCommand::ToggleSnap) => workspace.tools.snaps_to_grid,
            Command::Edit(EditCommand::ToggleMarking) => workspace.tools.mark_tool.is_some(),
            Command::Edit(EditCommand::ToggleYDown) => workspace.about().y_down,
            Command::Lecture(LectureCommand::ToggleEditing) => {
                self.lecture.as_ref().is_some_and(|open| open.is_editing)
            }
            _ => false,
        }
    }

    /// Carries out a command if `can` allows it, and tells the user if it fails.
    pub fn apply(&mut self, command: impl Into<Command>, ctx: &Context) {
        let command = command.into();
        if self.can(&command)
            && let Some(command) = self.route(command)
            && let Err(error) = self.try_apply(command, ctx)
        {
            self.report(&error);
        }
    }

    fn try_apply(&mut self, command: Command, ctx: &Context) -> Result<(), Error> {
        self.track_work(now(ctx));
        // Someone who has begun to step or draw, or has opened something, needs no introduction.
        self.is_first_visit &= !matches!(
            command,
            Command::Edit(_) | Command::File(_) | Command::Quiz(_) | Command::Playback(_)
        );
        match command {
            Command::App(command) => self.apply_app(command, ctx),
            Command::File(command) => self.apply_file(command, ctx)?,
            Command::Lecture(command) => self.apply_lecture(command, ctx)?,
            Command::Playback(command) => self.workspace_mut().apply_playback(command, now(ctx))?,
            Command::View(command) => {
                self.workspace_mut().apply_view(command);
                if let ViewCommand::ToggleLayer(_) = command {
                    self.keep_layers()?;
                }
            }
            Command::Quiz(command) => self.workspace_mut().apply_quiz(command, now(ctx)),
            Command::Log(command) => self.workspace_mut().apply_log(command, now(ctx)),
            Command::Edit(command) => {
                if command == EditCommand::Request(Request::Settle) {
                    // An edit has gone through, so what was said before it is over.
                    self.dismiss_toast();
                }
                self.workspace_mut().apply_edit(command, now(ctx))?;
            }
        }
        Ok(())
    }

    /// Shows an error in the open dialog if that has a place for one, and otherwise as a toast.
    pub fn report(&mut self, error: &Error) {
        match self.dialog.as_mut().and_then(Dialog::problem_mut) {
            Some(problem) => *problem = Some(error.to_string()),
            None => self.show_error(error),
        }
    }

    fn show_error(&mut self, error: &Error) {
        self.toast = Some(Toast::error(error.to_string()));
    }

    fn show_notice(&mut self, notice: impl Into<String>) {
        self.toast = Some(Toast::notice(notice.into()));
    }

    /// One that has yet to be seen stays.
    fn dismiss_toast(&mut self) {
        self.toast.take_if(|toast| toast.has_been_seen());
    }

    fn switch_to(&mut self, lab: LabKind) {
        self.workspace_mut().run.player.is_playing = false;
        self.dismiss_toast();
        self.keep_edit();
        if self.workspaces.slide.is_some() {
            self.enlarged = None;
        }
        self.workspaces.current_lab = lab;
        self.workspaces.slide = None;
    }

    fn open(&mut self, document: Document<SceneWork>) {
        self.switch_to(document.work.scene.lab.kind());
        self.workspace_mut().open(document);
    }
}
