//! A game's log while it is open, the frame of it that is on show, and what is being tried on it.

use std::sync::{Arc, OnceLock};

use crate::document::Scene;
use crate::lab::backdrop::{Backdrop, Recording};
use crate::lab::log::{LogFile, LogTrial};
use crate::labs::AnyScene;
use crate::labs::abilities::AnyLog;

#[derive(Clone)]
pub struct OpenLog {
    pub log: Arc<AnyLog>,
    pub recording: Arc<Recording>,
    /// An index into the log.
    pub frame: usize,
    pub tried: Option<Arc<Tried>>,
    /// The one of the recording's plots that has been asked for.
    pub plot: Option<usize>,
    /// Its file, as it was when it was read.
    pub source: Option<LogFile>,
}

/// A routine that every frame is stepped under, in place of the game's own.
pub struct Tried {
    /// Any scene that has the routine.
    pub scene: AnyScene,
    /// It is filled in the background.
    pub outcome: OnceLock<LogTrial>,
}

impl Tried {
    pub fn new(scene: AnyScene) -> Arc<Self> {
        Arc::new(Self {
            scene,
            outcome: OnceLock::new(),
        })
    }
}

impl OpenLog {
    /// At its most visible episode, or else its first frame.
    pub fn new(log: AnyLog, source: Option<LogFile>) -> Self {
        Self {
            recording: Arc::new(log.recording()),
            frame: log.episodes().first().map_or(0, |episode| episode.first),
            log: Arc::new(log),
            tried: None,
            plot: None,
            source,
        }
    }

    /// Whether it is still at the frame that it opened on.
    pub fn is_where_it_opened(&self) -> bool {
        self.frame
            == self
                .log
                .episodes()
                .first()
                .map_or(0, |episode| episode.first)
    }

    /// The frame on show, over the level and the path.
    pub fn scene(&self) -> Scene {
        let tried = self.tried.as_ref().map(|tried| &tried.scene);
        let (mut about, lab) = self.log.scene(self.frame, tried);
        about.backdrop = Some(Backdrop {
            recording: self.recording.clone(),
            frame: self.frame,
            plot: self.plot,
        });
        Scene { about, lab }
    }

    /// The place of the frame's episode among all, the most visible first.
    pub fn episode(&self) -> Option<usize> {
        let episodes = self.log.episodes();
        episodes
            .iter()
            .position(|episode| episode.contains(self.frame))
    }

    /// The first frame of the next episode. After the least visible comes the most visible.
    pub fn next_fault(&self) -> Option<usize> {
        self.start_of_episode(self.episode().map_or(0, |place| place + 1))
    }

    pub fn previous_fault(&self) -> Option<usize> {
        let count = self.log.episodes().len();
        self.start_of_episode((self.episode().unwrap_or(0) + count).checked_sub(1)?)
    }

    fn start_of_episode(&self, place: usize) -> Option<usize> {
        let episodes = self.log.episodes();
        let first = episodes[place.checked_rem(episodes.len())?].first;
        (first != self.frame).then_some(first)
    }

    /// The index of the frame with this number in the log, or of the nearest.
    pub fn index_of(&self, number: usize) -> usize {
        let mut indices = (0..self.log.frame_count().min(number.saturating_add(1))).rev();
        indices
            .find(|&index| self.log.place(index).frame <= number)
            .unwrap_or(0)
    }
}

/// A log, and the one that is to take its place.
pub struct Renewal {
    pub old: Arc<AnyLog>,
    pub new: OpenLog,
}
