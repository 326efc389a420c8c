//! What only some labs can do. A lab takes on an ability by implementing its trait, and adding a
//! line to the match here.

use std::ops::{Deref, DerefMut};

use serde_json::Value;

use super::boxes::check::BoxTask;
use super::boxes::game::{BoxGame, GameLog, GameLogReader};
use super::convex::check::{OverlapJudge, OverlapTask};
use super::convex::world::ConvexScene;
use super::polygons::check::PolygonTask;
use super::polygons::scene::PolygonScene;
use super::{AnyScene, LabKind, boxes, convex, polygons, simulation};
use crate::Error;
use crate::algorithms::boxes::{BoxScene, Rules};
use crate::algorithms::simulation::World;
use crate::lab::check::{Case, CheckTask, Judge};
use crate::lab::exercise::{ExerciseOptions, ExerciseScene};
use crate::lab::level::Level;
use crate::lab::log::{FrameLog, Game, LogOptions, LogPlace, LogTrial, Reading};
use crate::lab::trace::{LineWriter, TraceError};
use crate::lab::{About, Outlines, RunOptions, write_trace};
use crate::task::{self, Progress};

/// How a lab makes seeded exercises.
#[derive(Clone, Copy)]
pub struct Exercises {
    /// What an exercise's size counts, as in "obstacles".
    pub items: &'static str,
    pub generate: fn(ExerciseOptions) -> AnyScene,
}

#[allow(
    clippy::match_wildcard_for_single_variants,
    reason = "a new lab has no ability until it is listed"
)]
impl LabKind {
    /// The lab that outline files open in, unless the open one takes them.
    pub const FOR_OUTLINES: Self = Self::Polygons;

    pub fn exercises(self) -> Result<Exercises, Error> {
        let of = |items, generate| Ok(Exercises { items, generate });
        #[allow(unreachable_patterns, reason = "a lab need not have any")]
        match self {
            Self::Polygons => of("vertices in each polygon", |options| {
                AnyScene::Polygons(PolygonScene::generate(options))
            }),
            Self::Boxes => of("obstacles", |options| {
                AnyScene::Boxes(BoxScene::generate(options))
            }),
            Self::Simulation => of("bodies", |options| {
                AnyScene::Simulation(World::generate(options))
            }),
            Self::Convex => of("vertices of the obstacle", |options| {
                AnyScene::Convex(ConvexScene::generate(options))
            }),
            _ => Err(self.no_worksheets()),
        }
    }

    fn no_worksheets(self) -> Error {
        Error::new(format!("the {} lab has no worksheets", self.name()))
    }
}

#[allow(
    clippy::match_wildcard_for_single_variants,
    reason = "a new lab has no ability until it is listed"
)]
impl AnyScene {
    pub fn for_worksheet(&self) -> Result<&dyn ExerciseScene, Error> {
        #[allow(unreachable_patterns, reason = "a lab need not have any")]
        match self {
            Self::Polygons(scene) => Ok(scene),
            Self::Boxes(scene) => Ok(scene),
            Self::Simulation(scene) => Ok(scene),
            Self::Convex(scene) => Ok(scene),
            _ => Err(self.kind().no_worksheets()),
        }
    }

    /// Present if its shapes can be imported from outline files.
    pub fn outlines(&self) -> Option<&dyn Outlines> {
        match self {
            Self::Polygons(scene) => Some(scene),
            Self::Convex(scene) => Some(scene),
            _ => None,
        }
    }

    pub fn outlines_mut(&mut self) -> Option<&mut dyn Outlines> {
        match self {
            Self::Polygons(scene) => Some(scene),
            Self::Convex(scene) => Some(scene),
            _ => None,
        }
    }

    /// The step at which a claimed answer first goes wrong, if it tells of steps.
    pub fn step_of_claim(&self, claimed: &Value) -> Option<usize> {
        match self {
            Self::Polygons(scene) => scene.step_of_claim(claimed),
            _ => None,
        }
    }

    /// Writes a line for each step of its run, and stops at the first error.
    pub fn trace(
        &self,
        options: RunOptions<'_>,
        write: &mut LineWriter<'_>,
    ) -> Result<(), TraceError> {
        // That run can be out of all proportion to its scene, so it is never held whole.
        if let Self::Simulation(world) = self {
            return simulation::explain::write_trace(world, write);
        }
        let prepared = task::finish(async |progress| self.prepare(options, progress).await);
        write_trace(&*prepared(), write)
    }

    /// A scene to try a level in.
    pub fn of_level(level: &Level) -> Self {
        Self::Boxes(boxes::game::scene_of_level(level))
    }

    /// Adds a level's tiles to its obstacles.
    pub fn add_level(&mut self, level: &Level) -> Result<(), Error> {
        match self {
            Self::Boxes(scene) => boxes::game::add_level(scene, level),
            _ => Err(Error::new(
                "a level goes with a scene of swept boxes, or a log",
            )),
        }
    }

    /// Whether `game` has one to play.
    pub fn can_be_played(&self) -> bool {
        matches!(self, Self::Boxes(_))
    }

    pub fn game(&self, y_down: bool) -> Option<AnyGame> {
        match self {
            Self::Boxes(scene) => Some(AnyGame::Boxes(BoxGame::new(scene, y_down))),
            _ => None,
        }
    }

    /// The name of its routine, with its habits.
    pub fn routine_name(&self) -> String {
        rules_of(self).map(boxes::rules_name).unwrap_or_default()
    }

    /// The same scene, with the routine of another that can be played.
    pub fn under_rules_of(&self, other: &Self) -> Self {
        let mut scene = self.clone();
        if let (Self::Boxes(scene), Self::Boxes(other)) = (&mut scene, other) {
            scene.rules = other.rules;
        }
        scene
    }
}

fn rules_of(scene: &AnyScene) -> Option<Rules> {
    match scene {
        AnyScene::Boxes(scene) => Some(scene.rules),
        _ => None,
    }
}

/// A judged log of any lab. It dereferences to that lab's `FrameLog`.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum AnyLog {
    Boxes(GameLog),
}

impl AnyLog {
    /// One frame as a scene, with its claim, and with the routine of `tried` if that is given.
    pub fn scene(&self, index: usize, tried: Option<&AnyScene>) -> (About, AnyScene) {
        let Self::Boxes(log) = self;
        let (about, scene) = log.scene(index, tried.and_then(rules_of));
        (about, AnyScene::Boxes(scene))
    }

    /// A scene that has the routine of a fix in its report.
    pub fn fixed(&self, fix: usize) -> AnyScene {
        let Self::Boxes(log) = self;
        AnyScene::Boxes(log.scene(0, Some(log.rules_of_fix(fix))).1)
    }

    /// Its whole level, to be played from the start of a frame with the routine of a scene.
    pub fn level_scene(&self, index: usize, like: &AnyScene) -> (About, AnyScene) {
        let Self::Boxes(log) = self;
        let (about, scene) = log.level_scene(index, rules_of(like).unwrap_or_default());
        (about, AnyScene::Boxes(scene))
    }

    /// Replays every frame with the routine of a scene.
    pub async fn trial(&self, tried: &AnyScene, progress: &Progress) -> LogTrial {
        let Self::Boxes(log) = self;
        log.trial(rules_of(tried).unwrap_or_default(), false, progress)
            .await
    }

    /// The same frames, judged with another level or tolerance.
    pub fn judged_with(&self, options: LogOptions<'_>) -> Self {
        let Self::Boxes(log) = self;
        Self::Boxes(log.judged_with(options))
    }

    /// Whether it begins with all of an earlier log.
    pub fn continues(&self, earlier: &Self) -> bool {
        let (Self::Boxes(log), Self::Boxes(earlier)) = (self, earlier);
        log.continues(earlier)
    }

    /// The same as a program is asked it, with no claim and no routine.
    pub fn question(&self, index: usize) -> (About, AnyScene) {
        let Self::Boxes(log) = self;
        let (about, scene) = log.question(index);
        (about, AnyScene::Boxes(scene))
    }

    /// The task that its claims are answers to.
    pub fn task(&self) -> AnyTask {
        match self {
            Self::Boxes(_) => AnyTask::Boxes(BoxTask::Game { skin: None }),
        }
    }
}

impl Deref for AnyLog {
    type Target = dyn FrameLog;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Boxes(log) => log,
        }
    }
}

/// Offers a log's lines to each lab that makes a timeline of them.
pub struct AnyLogReader<'a>(GameLogReader<'a>);

impl<'a> AnyLogReader<'a> {
    pub fn new(options: LogOptions<'a>) -> Self {
        Self(GameLogReader::new(options))
    }

    /// Reads one JSON object.
    pub fn read(&mut self, text: &str, place: LogPlace) -> Result<Reading<AnyScene>, Error> {
        Ok(match self.0.read(text, place)? {
            Reading::Kept => Reading::Kept,
            Reading::Scene(read) => Reading::Scene(Box::new((read.0, AnyScene::Boxes(read.1)))),
            Reading::Foreign => Reading::Foreign,
        })
    }

    /// The keys that were passed over, quoted.
    pub fn own_keys(&self) -> Vec<String> {
        self.0.recorder.own_keys()
    }

    pub fn finish(self) -> Option<AnyLog> {
        self.0.finish().map(AnyLog::Boxes)
    }
}

/// A scene of any lab that is being played. It dereferences to that lab's `Game`.
pub enum AnyGame {
    Boxes(BoxGame),
}

impl AnyGame {
    /// The recording, if a frame has been played.
    pub fn finish(self) -> Option<AnyLog> {
        match self {
            Self::Boxes(game) => game.finish().map(AnyLog::Boxes),
        }
    }
}

impl Deref for AnyGame {
    type Target = dyn Game;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Boxes(game) => game,
        }
    }
}

impl DerefMut for AnyGame {
    fn deref_mut(&mut self) -> &mut Self::Target {
        match self {
            Self::Boxes(game) => game,
        }
    }
}

/// A task of any lab that other programs can be tested on. It dereferences to that lab's
/// `CheckTask`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AnyTask {
    Polygons(PolygonTask),
    Boxes(BoxTask),
    Convex(OverlapTask),
}

impl AnyTask {
    /// In the order of the help.
    pub const ALL: &[Self] = &[
        Self::Polygons(PolygonTask::Distance),
        Self::Polygons(PolygonTask::Intervals),
        Self::Boxes(BoxTask::Sweep),
        Self::Boxes(BoxTask::Move),
        Self::Boxes(BoxTask::Game { skin: None }),
        Self::Convex(OverlapTask),
    ];

    /// The same task, with another allowance for stopping short. It is `None` if the task has none.
    pub fn with_tolerance(self, tolerance: f64) -> Option<Self> {
        matches!(self, Self::Boxes(BoxTask::Game { .. })).then_some(Self::Boxes(BoxTask::Game {
            skin: Some(tolerance),
        }))
    }

    /// The scene that one of its cases stands for.
    pub fn scene(self, case: &Case) -> AnyScene {
        match self {
            Self::Polygons(_) => AnyScene::Polygons(polygons::check::scene(case)),
            Self::Boxes(task) => AnyScene::Boxes(task.scene(case)),
            Self::Convex(_) => AnyScene::Convex(convex::check::scene(case)),
        }
    }

    /// The judge of its answers on any scene, or `None` if the scene is another lab's.
    pub fn judge_of(self, scene: AnyScene) -> Option<Box<dyn Judge>> {
        match (self, scene) {
            (Self::Polygons(task), AnyScene::Polygons(scene)) => Some(task.judge_of(scene)),
            (Self::Boxes(task), AnyScene::Boxes(scene)) => Some(task.judge_of(scene)),
            (Self::Convex(_), AnyScene::Convex(scene)) => Some(Box::new(OverlapJudge(scene))),
            (Self::Polygons(_) | Self::Boxes(_) | Self::Convex(_), _) => None,
        }
    }
}

impl Deref for AnyTask {
    type Target = dyn CheckTask;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Polygons(task) => task,
            Self::Boxes(task) => task,
            Self::Convex(task) => task,
        }
    }
}
