//! A scene that has been worked out, and its steps.

use std::sync::Arc;

use super::study::{Study, first_move};
use crate::algorithms::convex::{Course, Leg};
use crate::algorithms::geometry::{Vec2, Vec2Ext};
use crate::lab::RunOptions;
use crate::labs::convex::MINKOWSKI;
use crate::labs::convex::claim::Claim;
use crate::labs::convex::refusal::{self, Refusal};
use crate::labs::convex::world::ConvexScene;
use crate::task::Progress;

/// So many obstacles are stepped axis by axis. The legs are swept against all of them.
const MAX_STUDIES: usize = 4;

/// `study` is an index into the run's studies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Start,
    Axis {
        study: usize,
        index: usize,
    },
    /// What the axes have shown.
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
    pub shows_minkowski: bool,
}

impl Run {
    pub async fn new(
        scene: &ConvexScene,
        options: RunOptions<'_>,
        progress: &Progress,
    ) -> Result<Self, Refusal> {
        let course = refusal::course(scene, progress).await?;
        let legs = if scene.moves() {
            course.run(progress).await?
        } else {
            Vec::new()
        };
        let study = |obstacle: usize| Arc::new(Study::new(&course, obstacle, first_move(&course)));
        let studies: Vec<Arc<Study>> = worth_studying(&course, &legs)
            .into_iter()
            .map(study)
            .collect();
        let claim = match scene.trap {
            Some(trap) => trap.answer(scene, &course),
            None => options
                .claimed
                .filter(|_| scene.obstacles.len() == 1)
                .and_then(Claim::read),
        };
        Ok(Self {
            scene: scene.clone(),
            steps: steps(&studies, legs.len()),
            shows_minkowski: options.views.has(MINKOWSKI),
            course,
            studies,
            legs,
            claim,
        })
    }

    pub fn moves(&self) -> bool {
        !self.legs.is_empty()
    }

    /// How far A has come at the end.
    pub fn end(&self) -> Vec2 {
        self.legs.last().map_or(Vec2::ZERO, Leg::to)
    }

    /// The legs are the last steps before the result.
    pub fn step_of_leg(&self, leg: usize) -> usize {
        self.steps.len() - 1 - self.legs.len() + leg
    }

    pub fn step_of(&self, step: Step) -> Option<usize> {
        self.steps.iter().position(|&other| other == step)
    }
}

/// All of a few obstacles. Of many, the first that is met, and then those whose bounds are nearest.
fn worth_studying(course: &Course, legs: &[Leg]) -> Vec<usize> {
    let mut obstacles: Vec<usize> = (0..course.obstacles.all.len()).collect();
    if obstacles.len() > MAX_STUDIES {
        let met = |leg: &Leg| {
            leg.obstruction
                .map(|by| by.obstacle)
                .or(leg.hit.map(|(obstacle, _)| obstacle))
        };
        let first_met = legs.iter().find_map(met);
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

fn steps(studies: &[Arc<Study>], legs: usize) -> Vec<Step> {
    let mut steps = vec![Step::Start];
    for (study, worked) in studies.iter().enumerate() {
        steps.extend((0..worked.tests.len()).map(|index| Step::Axis { study, index }));
        // For a lone pair that stands still, the verdict is the result.
        if legs > 0 || studies.len() > 1 {
            steps.push(Step::Verdict { study });
        }
        if worked.motion != Vec2::ZERO {
            steps.extend((0..worked.rows.len()).map(|index| Step::Row { study, index }));
            steps.push(Step::Span { study });
        }
    }
    steps.extend((0..legs).map(Step::Leg));
    steps.push(Step::Result);
    steps
}
