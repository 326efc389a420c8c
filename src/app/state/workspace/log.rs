//! Commands that move through a game's log, and that record one by playing the scene.

use std::sync::Arc;

use super::Workspace;
use crate::app::state::command::LogCommand;
use crate::app::state::history::Document;
use crate::app::state::kept::KeptScene;
use crate::app::state::open_log::{OpenLog, Tried};
use crate::app::state::sidebar::SidebarState;
use crate::app::state::work::{Play, SceneWork};
use crate::document::Scene;
use crate::lab::Views;
use crate::lab::log::Steering;
use crate::labs::AnyScene;
use crate::labs::abilities::AnyGame;
use crate::task::Task;

const FRAMES_PER_SECOND: f64 = 60.0;
/// After a stall, a game catches up by no more than this many frames.
const MAX_FRAMES_AT_ONCE: f64 = 6.0;

/// Counts a game's frames against the window's time.
#[derive(Clone, Copy)]
pub struct FrameClock {
    last: f64,
}

impl FrameClock {
    /// How many frames have come due.
    fn take(&mut self, now: f64, speed: f64) -> usize {
        let rate = FRAMES_PER_SECOND * speed;
        let due = ((now - self.last) * rate).floor().max(0.0);
        self.last += due / rate;
        due.min(MAX_FRAMES_AT_ONCE * speed.max(1.0)) as usize
    }
}

/// A scene that is being played with the keys.
pub struct Playing {
    pub game: AnyGame,
    clock: FrameClock,
}

/// How a log is being looked at, or made.
#[derive(Default)]
pub struct GameState {
    pub playing: Option<Playing>,
    /// While a log runs through its frames.
    pub replay: Option<FrameClock>,
    /// Whether a fitted view holds all of a log's path, and not only its frame.
    pub shows_whole_path: bool,
    /// The replay of the whole log under a routine that is being tried.
    pub(super) trial: Option<(Arc<Tried>, Task<()>)>,
}

impl Workspace {
    pub fn log(&self) -> Option<&OpenLog> {
        self.work().log.as_ref()
    }

    pub fn can_use_log(&self, command: LogCommand) -> bool {
        if self.quiz.is_some() {
            return false;
        }
        let Some(open) = self.log().filter(|_| self.game.playing.is_none()) else {
            return command == LogCommand::TogglePlayIt && self.scene().lab.can_be_played();
        };
        match command {
            LogCommand::PreviousFrame => open.frame > 0,
            LogCommand::NextFrame => open.frame + 1 < open.log.frame_count(),
            LogCommand::PreviousFault => open.previous_fault().is_some(),
            LogCommand::ToggleReplay => open.log.frame_count() > 1,
            LogCommand::StopTrying => open.tried.is_some(),
            LogCommand::TogglePlayIt
            | LogCommand::Plot(_)
            | LogCommand::TryFix(_)
            | LogCommand::GoTo(_)
            | LogCommand::ToggleWholePath
            | LogCommand::Close => true,
        }
    }

    pub fn apply_log(&mut self, command: LogCommand, now: f64) {
        let was_replaying = self.game.replay.take().is_some();
        let Some(open) = self.log().cloned() else {
            return self.toggle_playing(now);
        };
        match command {
            LogCommand::TogglePlayIt => self.toggle_playing(now),
            LogCommand::GoTo(index) => self.show_frame(index),
            LogCommand::PreviousFrame => self.show_frame(open.frame - 1),
            LogCommand::NextFrame => self.show_frame(open.frame + 1),
            LogCommand::PreviousFault => {
                self.show_frame(open.previous_fault().unwrap_or(open.frame));
            }
            LogCommand::ToggleReplay if was_replaying => {}
            LogCommand::ToggleReplay => {
                if open.frame + 1 == open.log.frame_count() {
                    self.show_frame(0);
                }
                self.game.replay = Some(FrameClock { last: now });
            }
            LogCommand::ToggleWholePath => {
                self.game.shows_whole_path = !self.game.shows_whole_path;
                self.fit();
            }
            LogCommand::Plot(plot) => {
                self.sidebar = SidebarState::default();
                self.change_log(OpenLog { plot, ..open });
            }
            LogCommand::TryFix(fix) if self.work().play.is_some() => {
                self.set_rules_of_level(&open.log.fixed(fix));
            }
            LogCommand::StopTrying if self.work().play.is_some() => {
                self.set_rules_of_level(&open.log.scene(open.frame, None).1);
            }
            LogCommand::TryFix(fix) => self.try_routine(Some(open.log.fixed(fix))),
            LogCommand::StopTrying => self.try_routine(None),
            LogCommand::Close if self.work().play.is_some() => {
                self.put_draft_down();
                self.history.step_to(self.work().own_scene().clone().into());
                self.start_afresh();
            }
            LogCommand::Close => {
                let mut scene = Scene::clone(self.scene());
                scene.about.backdrop = None;
                self.open(Document {
                    path: self.document().path.clone(),
                    checksum: self.document().checksum,
                    is_unsaved: self.document().is_unsaved,
                    ..Document::new(scene)
                });
            }
        }
    }

    pub fn open_log(&mut self, log: OpenLog) {
        // With no fault to look at, the path is what there is to see.
        self.game.shows_whole_path =
            log.log.frame_count() > 1 && log.log.fault_indices().is_empty();
        self.run.views = Views::USUAL;
        self.open(Document::new(log));
    }

    /// Turning to another frame is no undo, unless the one on show has been worked on. A view that
    /// the user has chosen keeps its scale, and follows A.
    pub(super) fn show_frame(&mut self, index: usize) {
        let Some(open) = self.log() else { return };
        let open = OpenLog {
            frame: index.min(open.log.frame_count() - 1),
            ..open.clone()
        };
        self.put_on_show(open);
        self.restart();
        match self.run.page.focus() {
            Some(focus) if self.canvas.camera.is_moved() => self.canvas.camera.follow(focus),
            _ => self.fit(),
        }
    }

    /// Whether the scene on show is a frame of a log, as the game made it.
    pub fn shows_logged_frame(&self) -> bool {
        self.log().is_some() && self.about().claimed.is_some()
    }

    /// Shows the same frame in another way, and leaves the view as it is.
    pub(super) fn change_log(&mut self, open: OpenLog) {
        self.put_on_show(open);
        self.refresh();
    }

    pub(super) fn put_on_show(&mut self, open: OpenLog) {
        let document = self.document();
        let can_replace = !self.history.can_redo() && document.work.attempt.is_none();
        match document.work.play.clone() {
            Some(play) if can_replace && !play.is_frame_edited => {
                self.history.current_mut().work = frame_of_play(open, play.level);
            }
            Some(play) => self.history.step_to(frame_of_play(open, play.level)),
            None if can_replace && !document.is_unsaved && document.path.is_none() => {
                self.history.current_mut().work = open.into();
            }
            None => self.history.open(Document::new(open)),
        }
    }

    fn toggle_playing(&mut self, now: f64) {
        let level = match self.log().filter(|_| self.work().play.is_none()) {
            Some(open) => {
                let (about, lab) = open.log.level_scene(open.frame, &self.scene().lab);
                Arc::new(Scene { about, lab })
            }
            None => self.work().own_scene().clone(),
        };
        let Some(Playing { game, .. }) = self.game.playing.take() else {
            self.run.player.is_playing = false;
            self.game.playing = level.lab.game(level.about.y_down).map(|game| Playing {
                game,
                clock: FrameClock { last: now },
            });
            return;
        };
        if let Some(log) = game.finish() {
            let mut open = OpenLog::new(log, None);
            if open.log.episodes().is_empty() {
                open.frame = open.log.frame_count() - 1;
            }
            self.game.shows_whole_path = false;
            self.run.views = Views::USUAL;
            self.put_draft_down();
            if self.log().is_some() && self.work().play.is_none() {
                // The level is a document of its own, and Undo goes back to the game's log.
                self.history.open(Document::new(frame_of_play(open, level)));
            } else {
                self.history.step_to(frame_of_play(open, level));
            }
            self.start_afresh();
        }
    }

    /// Changes the level of a play. The frame on show takes its rules too.
    pub(super) fn set_level(&mut self, lab: AnyScene) {
        let mut work = self.work().cleared();
        let Some(play) = &mut work.play else { return };
        let mut about = play.level.about.clone();
        self.disown(&mut about);
        about.claimed = None;
        play.level = Arc::new(Scene { about, lab });
        work.scene = under_rules_of(&work.scene, &play.level);
        if let Some(open) = &mut work.log {
            let (_, played) = open.log.scene(open.frame, None);
            let is_as_played = played.under_rules_of(&play.level.lab) == played;
            open.tried = (!is_as_played).then(|| Tried::new(play.level.lab.clone()));
        }
        self.history.adjust(work);
    }

    /// A routine that is tried on a play is its level's too, as one from the menu is.
    fn set_rules_of_level(&mut self, like: &AnyScene) {
        self.set_level(self.work().own_scene().lab.under_rules_of(like));
        self.history.settle();
    }

    /// What is kept of a workspace: its document, and then the frame of a play that is on show.
    pub fn kept_with_frame(&self, is_shown: bool) -> (KeptScene, Option<KeptScene>) {
        let mut own = self.kept(is_shown);
        let Some(play) = own.document.work.play.take() else {
            return (own, None);
        };
        let frame = KeptScene {
            document: Document {
                work: std::mem::replace(&mut own.document.work, play.level.into()),
                id: play.frame_id,
                path: None,
                checksum: None,
                is_unsaved: play.is_frame_edited,
            },
            is_shown: false,
            ..own
        };
        own.place = None;
        (own, Some(frame))
    }

    /// Plays the frames that have come due, with these keys held.
    pub fn steer(&mut self, steering: Steering, now: f64) {
        let Some(playing) = &mut self.game.playing else {
            return;
        };
        let due = playing.clock.take(now, 1.0);
        if !(0..due).all(|_| playing.game.advance(steering)) {
            self.toggle_playing(now);
        }
    }

    /// Goes on through a log that is being replayed.
    pub(super) fn replay_on(&mut self, now: f64) {
        let (Some(mut clock), Some(open)) = (self.game.replay, self.log()) else {
            return;
        };
        let last = open.log.frame_count() - 1;
        let frame = (open.frame + clock.take(now, self.run.player.speed)).min(last);
        if frame != open.frame {
            self.show_frame(frame);
        }
        self.game.replay = (frame < last).then_some(clock);
    }
}

fn frame_of_play(open: OpenLog, level: Arc<Scene>) -> SceneWork {
    let mut work = SceneWork::from(open);
    work.play = Some(Play::of(level));
    work
}

/// A frame as it is stepped under its level's rules, which may not be those that it was played under.
fn under_rules_of(frame: &Arc<Scene>, level: &Scene) -> Arc<Scene> {
    let lab = frame.lab.under_rules_of(&level.lab);
    if lab == frame.lab {
        return frame.clone();
    }
    let mut about = frame.about.clone();
    // They name the rules.
    about.notes.clear();
    Arc::new(Scene { about, lab })
}
