//! Commands that move through a game's log, and that record one by playing the scene.

use std::sync::Arc;

use super::Workspace;
use crate::app::state::command::LogCommand;
use crate::app::state::history::Document;
use crate::app::state::open_log::OpenLog;
use crate::document::Scene;
use crate::lab::log::Steering;
use crate::labs::AnyGame;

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
    scene: Arc<Scene>,
    clock: FrameClock,
}

impl Workspace {
    pub fn log(&self) -> Option<&OpenLog> {
        self.document().log.as_ref()
    }

    pub fn can_use_log(&self, command: LogCommand) -> bool {
        if self.quiz.is_some() {
            return false;
        }
        let Some(open) = self.log().filter(|_| self.playing.is_none()) else {
            return command == LogCommand::TogglePlayIt && self.scene().lab.can_be_played();
        };
        match command {
            LogCommand::PreviousFrame => open.frame > 0,
            LogCommand::NextFrame => open.frame + 1 < open.log.frame_count(),
            LogCommand::PreviousFault => open.previous_fault().is_some(),
            LogCommand::ToggleReplay => open.log.frame_count() > 1,
            LogCommand::TogglePlayIt
            | LogCommand::GoTo(_)
            | LogCommand::ToggleWholePath
            | LogCommand::Close => true,
        }
    }

    pub fn apply_log(&mut self, command: LogCommand, now: f64) {
        let was_replaying = self.replay.take().is_some();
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
                self.replay = Some(FrameClock { last: now });
            }
            LogCommand::ToggleWholePath => {
                self.shows_whole_path = !self.shows_whole_path;
                self.fit();
            }
            LogCommand::Close => {
                let mut scene = Scene::clone(open.played.as_ref().unwrap_or(self.scene()));
                scene.about.backdrop = None;
                self.open(Document::new(scene, None));
            }
        }
    }

    pub fn open_log(&mut self, log: OpenLog) {
        self.shows_whole_path = log.log.frame_count() > 1 && log.played.is_none();
        self.lab_view = None;
        self.open(Document::of_log(log));
    }

    /// A view that the user has chosen keeps its scale, and follows A.
    pub(super) fn show_frame(&mut self, index: usize) {
        let Some(open) = self.log() else { return };
        let frame = index.min(open.log.frame_count() - 1);
        self.history.turn_to(Document::of_log(OpenLog {
            frame,
            ..open.clone()
        }));
        self.restart();
        match self.page.focus() {
            Some(focus) if self.camera.is_moved() => self.camera.follow(focus),
            _ => self.fit(),
        }
    }

    fn toggle_playing(&mut self, now: f64) {
        let Some(Playing { game, scene, .. }) = self.playing.take() else {
            let scene = self
                .log()
                .and_then(|open| open.played.clone())
                .unwrap_or_else(|| self.scene().clone());
            self.player.is_playing = false;
            self.playing = scene.lab.game(scene.about.y_down).map(|game| Playing {
                game,
                scene,
                clock: FrameClock { last: now },
            });
            return;
        };
        if let Some(log) = game.finish() {
            let frame = log
                .fault_indices()
                .last()
                .copied()
                .unwrap_or(log.frame_count() - 1);
            self.open_log(OpenLog {
                frame,
                played: Some(scene),
                ..OpenLog::new(log)
            });
        }
    }

    /// Plays the frames that have come due, with these keys held.
    pub fn steer(&mut self, steering: Steering, now: f64) {
        let Some(playing) = &mut self.playing else {
            return;
        };
        let due = playing.clock.take(now, 1.0);
        if !(0..due).all(|_| playing.game.advance(steering)) {
            self.toggle_playing(now);
        }
    }

    /// Goes on through a log that is being replayed.
    pub(super) fn replay_on(&mut self, now: f64) {
        let (Some(mut clock), Some(open)) = (self.replay, self.log()) else {
            return;
        };
        let last = open.log.frame_count() - 1;
        let frame = (open.frame + clock.take(now, self.player.speed)).min(last);
        if frame != open.frame {
            self.show_frame(frame);
        }
        self.replay = (frame < last).then_some(clock);
    }
}
