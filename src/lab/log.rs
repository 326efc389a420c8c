//! What a lab provides so that a game's log can be judged, shown as a timeline, or played.

use serde::ser::SerializeMap;
use serde::{Deserialize, Serialize, Serializer};

use super::About;
use super::backdrop::Recording;
use super::level::Level;
use crate::algorithms::geometry::Vec2;
use crate::figure::{Figure, Narration};
use crate::json::Number;

/// What a log is judged with, besides its own lines.
#[derive(Clone, Copy, Debug, Default)]
pub struct LogOptions<'a> {
    /// Its tiles join each frame's obstacles.
    pub level: Option<&'a Level>,
    /// How far short of a face a game may stop, in place of the usual.
    pub tolerance: Option<f64>,
}

/// Where a frame is in its log.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LogPlace {
    /// Counted from 0.
    pub frame: usize,
    /// Counted from 1. A game that was played in the window has no lines.
    pub line: Option<usize>,
    /// The game's own number for it.
    pub game_frame: Option<f64>,
}

/// A frame whose claim is wrong.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LogFault {
    pub place: LogPlace,
    pub kind: &'static str,
}

/// A judged log, as a row of frames. They are known by their indices here, which skip any frame of
/// the file that has no claim.
pub trait FrameLog {
    /// At least one.
    fn frame_count(&self) -> usize;

    fn place(&self, index: usize) -> LogPlace;

    /// The indices of the wrong frames, in order.
    fn fault_indices(&self) -> &[usize];

    /// Those frames, in the same order.
    fn faults(&self) -> Vec<LogFault>;

    /// The indices of the frames that do not begin where the one before ended, in order.
    fn jump_indices(&self) -> &[usize];

    /// The names of the routines that it behaves like.
    fn routines(&self) -> Vec<&'static str>;

    /// One line on how many frames are wrong, and what it behaves like.
    fn verdict(&self) -> String;

    /// What it behaves like, and then a paragraph for each kind of fault. One may have several lines.
    fn report(&self) -> Vec<String>;

    fn recording(&self) -> Recording;
}

/// The keys that are held, as directions on the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Steering {
    /// 1 for right, and −1 for left.
    pub across: i8,
    /// 1 for up, and −1 for down.
    pub up: i8,
}

/// A scene that is being played with the keys, and recorded.
pub trait Game {
    /// Plays one frame. It is false once the recording is full.
    fn advance(&mut self, steering: Steering) -> bool;

    fn figure(&self, size: Vec2) -> Figure;

    fn narration(&self) -> Narration;
}

/// What a line turned out to be.
pub enum Reading<S> {
    /// One frame with a claimed end, which has been kept.
    Kept,
    /// A scene with another kind of claim, or with none.
    Scene(Box<(About, S)>),
    /// Not this lab's.
    Foreign,
}

/// As `check --json` prints it.
impl Serialize for LogFault {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("frame", &self.place.frame)?;
        object.serialize_entry("line", &self.place.line)?;
        object.serialize_entry("kind", self.kind)?;
        if let Some(number) = self.place.game_frame {
            object.serialize_entry("game_frame", &Number(number))?;
        }
        object.end()
    }
}
