//! A scene that has been worked out, and its steps.

use std::sync::Arc;

use super::logged::Logged;
use super::study::Study;
use crate::algorithms::convex::{Course, Leg, contact};
use crate::algorithms::geometry::{Vec2, Vec2Ext};
use crate::lab::RunOptions;
use crate::lab::backdrop::Backdrop;
use crate::labs::convex::MINKOWSKI;
use crate::labs::convex::claim::Claim;
use crate::labs::convex::refusal::{self, Refusal};
use crate::labs::convex::world::{ConvexScene, Method};
use crate::task::Progress;

/// So many obstacles are stepped in full. The legs are swept against all of them.
const MAX_STUDIES: usize = 4;

/// `study` is an index into the run's studies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Start,
    Axis {
        study: usize,
        index: usize,
    },
    /// One of GJK's support points, and then one of EPA's.
    Support {
        study: usize,
        index: usize,
    },
    /// What the axes or the support points have shown.
    Verdict {
        study: usize,
    },
    Row {
        study: usize,
        index: usize,
    },
    /// What the rows have shown.
    Span {
        study: usize,
    },
    /// A step of conservative advancement.
    Advance {
        study: usize,
        index: usize,
    },
    /// What those steps have shown.
    Impact {
        study: usize,
    },
    Leg(usize),
    Result,
}

pub struct Run {
    pub scene: ConvexScene,
    pub course: Course,
    /// Of the first move.
    pub studies: Vec<Arc<Study>>,
    /// There are none if nothing moves.
    pub legs: Vec<Leg>,
    pub steps: Vec<Step>,
    /// The trap's answer, or else another program's.
    pub claim: Option<Claim>,
    /// For a frame of a game's log: the game's end, and the level and the path around it.
    pub logged: Option<Logged>,
    pub backdrop: Option<Backdrop>,
    /// Whether the view of A − B is switched on. GJK shows A − B anyway, but without its edges.
    pub asks_for_minkowski: bool,
}

impl Run {
    pub async fn new(
        scene: &ConvexScene,
        options: RunOptions<'_>,
        progress: &Progress,
    ) -> Result<Self, Refusal> {
        let course = refusal::course(scene, progress).await?;
        let logged = options
            .claimed
            .and_then(|claimed| Logged::new(scene, claimed));
        let legs = if scene.moves() || logged.is_some() {
            course.run(progress).await?
        } else {
            Vec::new()
        };
        let study = |obstacle: usize| {
            Arc::new(Study::new(
                &course,
                scene.method,
                obstacle,
                course.first_leg(),
            ))
        };
        let obstacles = match logged.as_ref().and_then(|logged| logged.shift) {
            Some(shift) => Vec::from_iter(first_met(&legs).or_else(|| nearest_to(&course, shift))),
            None => worth_studying(&course, &legs),
        };
        let studies: Vec<Arc<Study>> = obstacles.into_iter().map(study).collect();
        let claim = match scene.trap {
            Some(trap) => trap.answer(scene, &course),
            None => options
                .claimed
                .filter(|_| scene.obstacles.len() == 1)
                .and_then(Claim::read),
        };
        Ok(Self {
            scene: scene.clone(),
            // A game's frame is about its legs. Each has its rows on the timeline.
            steps: steps(
                scene,
                claim,
                if logged.is_some() { &[] } else { &studies },
                legs.len(),
            ),
            logged,
            backdrop: options.backdrop.cloned(),
            asks_for_minkowski: options.views.has(MINKOWSKI),
            course,
            studies,
            legs,
            claim,
        })
    }

    pub fn shows_minkowski(&self) -> bool {
        self.asks_for_minkowski || self.scene.method == Method::Gjk
    }

    pub fn moves(&self) -> bool {
        !self.legs.is_empty()
    }

    /// How far A has come at the end.
    pub fn end(&self) -> Vec2 {
        self.legs.last().map_or(Vec2::ZERO, Leg::to)
    }

    /// In frames. The run of a turning A ends at its first contact.
    pub fn duration(&self) -> f64 {
        match self.legs.last() {
            Some(leg) if self.scene.turns() => leg.run_time(leg.share()),
            _ => self.scene.frames as f64,
        }
    }

    /// The legs are the last steps before the result.
    pub fn step_of_leg(&self, leg: usize) -> usize {
        self.steps.len() - 1 - self.legs.len() + leg
    }

    pub fn step_of(&self, step: Step) -> Option<usize> {
        self.steps.iter().position(|&other| other == step)
    }
}

fn first_met(legs: &[Leg]) -> Option<usize> {
    legs.iter().find_map(|leg| {
        leg.obstruction
            .map(|by| by.obstacle)
            .or(leg.hit.map(|(obstacle, _)| obstacle))
    })
}

/// The obstacle that is nearest to A, if it ends the first frame after a shift.
fn nearest_to(course: &Course, shift: Vec2) -> Option<usize> {
    let gap = |obstacle: usize| contact(&course.pair(obstacle, shift, 1.0, 0.0)).gap;
    (0..course.obstacles.all.len()).min_by(|&a, &b| gap(a).total_cmp(&gap(b)))
}

/// All of a few obstacles. Of many, the first that is met, and then those whose bounds are nearest.
fn worth_studying(course: &Course, legs: &[Leg]) -> Vec<usize> {
    let mut obstacles: Vec<usize> = (0..course.obstacles.all.len()).collect();
    if obstacles.len() > MAX_STUDIES {
        let first_met = first_met(legs);
        let a = course.a.bounds;
        obstacles.sort_by_cached_key(|&obstacle| {
            let b = course.obstacles.all[obstacle].shape.bounds;
            let room = Vec2::new(
                (a.x0 - b.x1).max(b.x0 - a.x1),
                (a.y0 - b.y1).max(b.y0 - a.y1),
            );
            (
                Some(obstacle) != first_met,
                room.max_each(Vec2::ZERO).norm().to_bits(),
            )
        });
        obstacles.truncate(if first_met.is_some() { 1 } else { MAX_STUDIES });
        obstacles.sort_unstable();
    }
    obstacles
}

fn steps(
    scene: &ConvexScene,
    claim: Option<Claim>,
    studies: &[Arc<Study>],
    legs: usize,
) -> Vec<Step> {
    // A turn is followed with no axes, so they are stepped only for a claim that is about them.
    let steps_the_start = !scene.turns()
        || scene.method == Method::Gjk
        || claim.is_some_and(|claim| !claim.is_of_the_move());
    let mut steps = vec![Step::Start];
    for (study, worked) in studies.iter().enumerate() {
        if steps_the_start {
            match scene.method {
                Method::Sat => {
                    steps.extend((0..worked.tests.len()).map(|index| Step::Axis { study, index }));
                }
                Method::Gjk => steps
                    .extend((0..worked.search.len()).map(|index| Step::Support { study, index })),
            }
            // For a lone pair that stands still, the verdict is the result.
            if legs > 0 || studies.len() > 1 {
                steps.push(Step::Verdict { study });
            }
        }
        if scene.turns() {
            steps.extend((0..worked.advances.len()).map(|index| Step::Advance { study, index }));
            steps.push(Step::Impact { study });
        } else if worked.motion != Vec2::ZERO && !scene.pushes_out() {
            steps.extend((0..worked.rows.len()).map(|index| Step::Row { study, index }));
            steps.push(Step::Span { study });
        }
    }
    steps.extend((0..legs).map(Step::Leg));
    steps.push(Step::Result);
    steps
}
