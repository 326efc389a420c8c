//! What a lab provides so that a game's log can be judged, shown as a timeline, or played.

pub mod episodes;
pub mod frames;
pub mod line;
pub mod mistakes;
pub mod notes;
pub mod play;
pub mod record;
pub mod recorder;

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::ser::SerializeMap;
use serde::{Deserialize, Serialize, Serializer};

use super::About;
use super::backdrop::Recording;
use super::level::Level;
use crate::algorithms::geometry::Vec2;
use crate::figure::{Figure, Narration};
use crate::json::Number;
use crate::words::{counted, grouped};

/// What a log is judged with, besides its own lines.
#[derive(Clone, Copy, Debug, Default)]
pub struct LogOptions<'a> {
    /// Its tiles join each frame's obstacles.
    pub level: Option<&'a Level>,
    /// How far short of a face a game may stop, in place of the usual.
    pub tolerance: Option<f64>,
}

/// A log's file, as it was at some time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LogFile {
    pub path: PathBuf,
    length: u64,
    modified: Option<SystemTime>,
}

impl LogFile {
    /// It is `None` for anything but a file that is there.
    pub fn now(path: &Path) -> Option<Self> {
        let about = path.metadata().ok().filter(std::fs::Metadata::is_file)?;
        Some(Self {
            path: path.into(),
            length: about.len(),
            modified: about.modified().ok(),
        })
    }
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

impl LogPlace {
    /// For the frame as a scene.
    pub fn title(self) -> String {
        match self.line {
            Some(line) => format!("Frame {} of the log, on line {line}", self.frame),
            None => format!("Frame {} of your play", self.frame),
        }
    }
}

/// A frame whose claim is wrong.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LogFault {
    pub place: LogPlace,
    pub kind: &'static str,
    pub cause: Option<&'static str>,
}

/// Frames in a row with one fault, by their indices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Episode {
    pub first: usize,
    pub last: usize,
}

impl Episode {
    pub fn contains(self, index: usize) -> bool {
        (self.first..=self.last).contains(&index)
    }
}

/// What would come of a log's frames under other rules. Each list has indices, in order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LogTrial {
    /// Wrong in the log, and right under those rules.
    pub mended: Vec<usize>,
    /// Wrong in both.
    pub left: Vec<usize>,
    /// Right in the log, and wrong under those rules.
    pub new: Vec<usize>,
}

impl LogTrial {
    /// As in "mends 3 of the 5 wrong frames, and makes 1 other wrong".
    pub fn words(&self) -> String {
        let mended = match (self.mended.len(), self.mended.len() + self.left.len()) {
            (_, 0) => "has no wrong frame to mend".into(),
            (0, 1) => "does not mend the wrong frame".into(),
            (1, 1) => "mends the wrong frame".into(),
            (0, wrong) => format!("mends none of the {} wrong frames", grouped(wrong)),
            (mended, wrong) if mended == wrong => {
                format!("mends all {} wrong frames", grouped(wrong))
            }
            (mended, wrong) => format!(
                "mends {} of the {} wrong frames",
                grouped(mended),
                grouped(wrong)
            ),
        };
        match self.new.len() {
            0 => format!("{mended}, and makes no other wrong"),
            new => format!(
                "{mended}, and makes {} wrong",
                counted(new, "other", "others")
            ),
        }
    }
}

/// A paragraph of a log's report, and what the window offers beside it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ReportPart {
    /// If it has several lines, the first is its heading.
    pub text: String,
    /// The index of the frame that it tells of.
    pub frame: Option<usize>,
    /// The fix that it advises, as `AnyLog::fixed` knows it.
    pub fix: Option<usize>,
    pub tolerance: Option<f64>,
}

impl From<String> for ReportPart {
    fn from(text: String) -> Self {
        Self {
            text,
            ..Self::default()
        }
    }
}

/// A judged log, as a row of frames. They are known by their indices here, which skip any frame of
/// the file that has no claim.
pub trait FrameLog {
    /// At least one.
    fn frame_count(&self) -> usize;

    fn place(&self, index: usize) -> LogPlace;

    /// The indices of the wrong frames, in order.
    fn fault_indices(&self) -> &[usize];

    fn fault_at(&self, index: usize) -> Option<LogFault>;

    /// All of them, in order.
    fn faults(&self) -> Vec<LogFault> {
        let indices = self.fault_indices().iter();
        indices.filter_map(|&index| self.fault_at(index)).collect()
    }

    /// The most visible first.
    fn episodes(&self) -> &[Episode];

    /// The names of the habits that have been shown to matter.
    fn causes(&self) -> Vec<&'static str>;

    /// How many of its frames could not be judged, for want of a shape of the level.
    fn unjudged(&self) -> usize {
        0
    }

    /// A mistake in the logging. With one, no frame has been judged.
    fn problem(&self) -> Option<&str>;

    /// How far short of a face it may stop, when no tolerance is given.
    fn usual_tolerance(&self) -> f64;

    /// What it was judged with.
    fn options(&self) -> LogOptions<'_>;

    /// The indices of the frames that do not begin where the one before ended, in order.
    fn jump_indices(&self) -> &[usize];

    /// Whether some routine, with some habits, reproduces it.
    fn has_a_known_routine(&self) -> bool;

    /// The names of the routines that it behaves like.
    fn routines(&self) -> Vec<&'static str>;

    /// One line on how many frames are wrong, and what it behaves like.
    fn verdict(&self) -> String;

    /// What it behaves like, and then a paragraph for each fault and each note.
    fn report(&self) -> Vec<ReportPart>;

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

impl<S> Reading<S> {
    pub fn map<T>(self, convert: impl FnOnce((About, S)) -> (About, T)) -> Reading<T> {
        match self {
            Self::Kept => Reading::Kept,
            Self::Scene(read) => Reading::Scene(Box::new(convert(*read))),
            Self::Foreign => Reading::Foreign,
        }
    }
}

/// As `check --json` prints it.
impl Serialize for LogFault {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("frame", &self.place.frame)?;
        object.serialize_entry("line", &self.place.line)?;
        object.serialize_entry("kind", self.kind)?;
        object.serialize_entry("cause", &self.cause)?;
        if let Some(number) = self.place.game_frame {
            object.serialize_entry("game_frame", &Number(number))?;
        }
        object.end()
    }
}
