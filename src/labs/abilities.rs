//! What only some labs can do. A lab takes on an ability by implementing its trait, and adding a
//! line to the match here.

use std::ops::{Deref, DerefMut};

use serde_json::Value;

use super::boxes::check::BoxTask;
use super::boxes::game::{BoxGame, GameLog, GameLogReader};
use super::convex::check::{OverlapJudge, OverlapTask};
use super::convex::end_claim::EndJudge;
use super::convex::game::{ConvexGame, ConvexLog, ConvexLogReader};
use super::convex::world::ConvexScene;
use super::polygons::check::PolygonTask;
use super::polygons::scene::PolygonScene;
use super::{AnyScene, LabKind, boxes, convex, polygons, simulation};
use crate::Error;
use crate::algorithms::boxes::{BoxScene, Rules};
use crate::algorithms::convex::Routine;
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
        if level.has_shapes() {
            Self::Convex(convex::game::scene_of_level(level))
        } else {
            Self::Boxes(boxes::game::scene_of_level(level))
        }
    }

    /// Adds a level's tiles and shapes to its obstacles, and says what it has had to leave out.
    pub fn add_level(&mut self, level: &Level) -> Result<Option<String>, Error> {
        match self {
            Self::Boxes(scene) => boxes::game::add_level(scene, level).map(|()| {
                level.has_shapes().then(|| {
                    format!(
                        "left out {}; a scene with \"lab\": \"convex\" takes any shape",
                        level.shapes_in_words()
                    )
                })
            }),
            Self::Convex(scene) => convex::game::add_level(scene, level).map(|()| None),
            _ => Err(Error::new(
                "a level goes with a scene of swept boxes or of convex shapes, or a log",
            )),
        }
    }

    /// Whether `game` is worth asking for.
    pub fn can_be_played(&self) -> bool {
        match self {
            Self::Boxes(_) => true,
            Self::Convex(scene) => scene.moves() && !scene.turns(),
            _ => false,
        }
    }

    pub fn game(&self, y_down: bool) -> Option<AnyGame> {
        match self {
            Self::Boxes(scene) => Some(AnyGame::Boxes(BoxGame::new(scene, y_down))),
            Self::Convex(scene) => ConvexGame::new(scene, y_down).map(AnyGame::Convex),
            _ => None,
        }
    }

    /// The name of its routine, with its habits.
    pub fn routine_name(&self) -> String {
        let of_convex = routine_of(self).map(|routine| routine.name().into());
        rules_of(self)
            .map(boxes::rules_name)
            .or(of_convex)
            .unwrap_or_default()
    }

    /// The same scene, with the routine of another that can be played.
    pub fn under_rules_of(&self, other: &Self) -> Self {
        let mut scene = self.clone();
        match (&mut scene, other) {
            (Self::Boxes(scene), Self::Boxes(other)) => scene.rules = other.rules,
            (Self::Convex(scene), Self::Convex(other)) => scene.routine = other.routine,
            _ => {}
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

fn routine_of(scene: &AnyScene) -> Option<Routine> {
    match scene {
        AnyScene::Convex(scene) => Some(scene.routine),
        _ => None,
    }
}

fn of_boxes((about, scene): (About, BoxScene)) -> (About, AnyScene) {
    (about, AnyScene::Boxes(scene))
}

fn of_convex((about, scene): (About, ConvexScene)) -> (About, AnyScene) {
    (about, AnyScene::Convex(scene))
}

/// A judged log of any lab. It dereferences to that lab's `FrameLog`.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum AnyLog {
    Boxes(GameLog),
    Convex(ConvexLog),
}

impl AnyLog {
    /// One frame as a scene, with its claim, and with the routine of `tried` if that is given.
    pub fn scene(&self, index: usize, tried: Option<&AnyScene>) -> (About, AnyScene) {
        match self {
            Self::Boxes(log) => of_boxes(log.scene(index, tried.and_then(rules_of))),
            Self::Convex(log) => of_convex(log.scene(index, tried.and_then(routine_of))),
        }
    }

    /// A scene that has the routine of a fix in its report.
    pub fn fixed(&self, fix: usize) -> AnyScene {
        match self {
            Self::Boxes(log) => AnyScene::Boxes(log.scene(0, Some(log.rules_of_fix(fix))).1),
            Self::Convex(log) => AnyScene::Convex(log.scene(0, Some(Routine::Sweep)).1),
        }
    }

    /// Its whole level, to be played from the start of a frame with the routine of a scene.
    pub fn level_scene(&self, index: usize, like: &AnyScene) -> (About, AnyScene) {
        match self {
            Self::Boxes(log) => {
                of_boxes(log.level_scene(index, rules_of(like).unwrap_or_default()))
            }
            Self::Convex(log) => {
                of_convex(log.level_scene(index, routine_of(like).unwrap_or_default()))
            }
        }
    }

    /// Replays every frame with the routine of a scene.
    pub async fn trial(&self, tried: &AnyScene, progress: &Progress) -> LogTrial {
        match self {
            Self::Boxes(log) => {
                log.trial(rules_of(tried).unwrap_or_default(), false, progress)
                    .await
            }
            Self::Convex(log) => {
                log.trial(routine_of(tried).unwrap_or_default(), progress)
                    .await
            }
        }
    }

    /// The same frames, judged with another level or tolerance.
    pub fn judged_with(&self, options: LogOptions<'_>) -> Self {
        match self {
            Self::Boxes(log) => Self::Boxes(log.judged_with(options)),
            Self::Convex(log) => Self::Convex(log.judged_with(options)),
        }
    }

    /// Whether it begins with all of an earlier log.
    pub fn continues(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Boxes(log), Self::Boxes(earlier)) => log.continues(earlier),
            (Self::Convex(log), Self::Convex(earlier)) => log.continues(earlier),
            _ => false,
        }
    }

    /// The same as a program is asked it, with no claim and no routine.
    pub fn question(&self, index: usize) -> (About, AnyScene) {
        match self {
            Self::Boxes(log) => of_boxes(log.question(index)),
            Self::Convex(log) => of_convex(log.question(index)),
        }
    }

    /// The judge of the claim in one of a log's scenes.
    pub fn judge_of(scene: AnyScene) -> Box<dyn Judge> {
        match scene {
            AnyScene::Convex(scene) => Box::new(EndJudge(scene)),
            other => {
                let task = AnyTask::Boxes(BoxTask::Game { skin: None });
                task.judge_of(other).expect("only two labs have logs")
            }
        }
    }
}

impl Deref for AnyLog {
    type Target = dyn FrameLog;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Boxes(log) => log,
            Self::Convex(log) => log,
        }
    }
}

/// Offers a log's lines to each lab that makes a timeline of them.
pub struct AnyLogReader<'a> {
    boxes: GameLogReader<'a>,
    convex: ConvexLogReader<'a>,
}

impl<'a> AnyLogReader<'a> {
    pub fn new(options: LogOptions<'a>) -> Self {
        Self {
            boxes: GameLogReader::new(options),
            convex: ConvexLogReader::new(options),
        }
    }

    /// Reads one JSON object.
    pub fn read(&mut self, text: &str, place: LogPlace) -> Result<Reading<AnyScene>, Error> {
        // A line is parsed twice only if the word is there for another reason.
        let mut reading = Reading::Foreign;
        if text.contains("\"convex\"") {
            reading = self.convex.read(text, place)?.map(of_convex);
        }
        if matches!(reading, Reading::Foreign) {
            reading = self.boxes.read(text, place)?.map(of_boxes);
        }
        if matches!(reading, Reading::Kept)
            && !self.boxes.recorder.is_empty()
            && !self.convex.recorder.is_empty()
        {
            return Err(Error::new(
                "this log has frames of two labs; give every line \"lab\": \"convex\", where a box is a shape too",
            ));
        }
        Ok(reading)
    }

    /// The keys that were passed over, quoted.
    pub fn own_keys(&self) -> Vec<String> {
        [
            self.boxes.recorder.own_keys(),
            self.convex.recorder.own_keys(),
        ]
        .concat()
    }

    pub fn finish(self) -> Option<AnyLog> {
        let of_boxes = self.boxes.finish().map(AnyLog::Boxes);
        of_boxes.or_else(|| self.convex.finish().map(AnyLog::Convex))
    }
}

/// A scene of any lab that is being played. It dereferences to that lab's `Game`.
pub enum AnyGame {
    Boxes(BoxGame),
    Convex(ConvexGame),
}

impl AnyGame {
    /// The recording, if a frame has been played.
    pub fn finish(self) -> Option<AnyLog> {
        match self {
            Self::Boxes(game) => game.finish().map(AnyLog::Boxes),
            Self::Convex(game) => game.finish().map(AnyLog::Convex),
        }
    }
}

impl Deref for AnyGame {
    type Target = dyn Game;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Boxes(game) => game,
            Self::Convex(game) => game,
        }
    }
}

impl DerefMut for AnyGame {
    fn deref_mut(&mut self) -> &mut Self::Target {
        match self {
            Self::Boxes(game) => game,
            Self::Convex(game) => game,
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
