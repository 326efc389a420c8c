//! The swept-box lab's lesson.
//!
//! After step 0, each leg of the textbook run has one step for each line of the routine that it gets to, and
//! one for its response. The last step is the result.

mod canvas;
mod diagnosis;
mod moment;
mod narrate;
mod numbers;
mod page;
mod quiz;
mod tables;
#[cfg(test)]
mod tests;
mod timeline;

use crate::algorithms::boxes::TESTS_PER_IMPACT;
use std::rc::Rc;

pub use diagnosis::Report;
use moment::{Line, Moment, Stage};
pub use page::CODE;

use crate::Error;
use crate::algorithms::boxes::{BoxScene, MAX_IMPACTS, Run, sweep};
use crate::algorithms::geometry::{Axis, Rect, RectExt};
use crate::figure::{Narration, Role, Subject};
use crate::json::Number;
use crate::lab::question::index_in;
use crate::lab::trace::{Field, field};
use crate::lab::{Clock, Page, Phase, Place, Playback, Prepared, StepModeLabels};
use crate::labs::boxes::claim::Claim;
use crate::task::Progress;
use crate::words::short;

/// Box A, among the subjects. Obstacle i is body i + 1.
pub const A: Subject = Subject::Body(0);

pub fn obstacle_subject(index: usize) -> Subject {
    Subject::Body(index + 1)
}

pub fn obstacle_name(course: &BoxScene, index: usize) -> String {
    if course.obstacles.len() == 1 {
        "B".into()
    } else {
        format!("B{index}")
    }
}

fn axis_role(axis: Axis) -> Role {
    [Role::X, Role::Y][axis as usize]
}

pub fn exhausted(run: &Run) -> Option<Error> {
    let (impacts, frame) = (MAX_IMPACTS / 1_000_000, run.last_leg().frame);
    run.exhausted.then(|| {
        Error::new(format!(
            "the run stopped in frame {frame}, at its budget of {impacts},000,000 impacts or {},000,000 box tests",
            TESTS_PER_IMPACT * impacts
        ))
    })
}

pub struct BoxPlayback {
    run: Rc<Run>,
    /// Each leg's first step, and then the result's.
    starts: Rc<[usize]>,
    minkowski: bool,
    claimed: Option<Claim>,
}

pub async fn prepare(
    course: &BoxScene,
    minkowski: bool,
    claimed: Option<Claim>,
    progress: &Progress,
) -> Prepared {
    let run = Run::with_budget(course.clone(), MAX_IMPACTS, progress).await;
    progress.begin("Counting the steps", run.legs.len()).await;
    let mut starts = vec![1];
    for (index, leg) in run.legs.iter().enumerate() {
        let swept =
            moment::featured(&run, index).map(|b| sweep(leg.a, leg.motion, course.obstacles[b]));
        starts
            .push(starts[index] + swept.map_or(0, |swept| Line::reached(swept.verdict).len()) + 1);
        progress.tick(index).await;
    }
    Box::new(move || {
        Rc::new(BoxPlayback {
            run: Rc::new(run),
            starts: starts.into(),
            minkowski,
            claimed,
        })
    })
}

impl BoxPlayback {
    fn moment(&self, place: Place) -> Moment {
        Moment::new(self.run.clone(), self.starts.clone(), place)
    }
}

impl Playback for BoxPlayback {
    fn refusal(&self) -> Option<Error> {
        exhausted(&self.run)
    }

    /// Legs while they are few, then frames, and then one stretch for all.
    fn phases(&self) -> Vec<Phase> {
        let (legs, frames) = (&self.run.legs, self.run.last_leg().frame + 1);
        let parts: Vec<(usize, [String; 2])> = match (frames, legs.len()) {
            (1, 1) => vec![(0, ["The routine, line by line".into(), "Routine".into()])],
            (1, ..=8) => (0..legs.len())
                .map(|i| (i, [format!("Leg {i}"), i.to_string()]))
                .collect(),
            (2..=12, _) => {
                let first_leg = |frame: usize| legs.partition_point(|leg| leg.frame < frame);
                (0..frames)
                    .map(|frame| {
                        (
                            first_leg(frame),
                            [format!("Frame {frame}"), frame.to_string()],
                        )
                    })
                    .collect()
            }
            _ => vec![(0, [format!("{} legs", legs.len()), "Legs".into()])],
        };
        let result = self.starts[legs.len()];
        let ends: Vec<usize> = parts
            .iter()
            .skip(1)
            .map(|part| self.starts[part.0])
            .chain([result])
            .collect();
        let sweeps = parts
            .into_iter()
            .zip(ends)
            .map(|((leg, [label, short_label]), end)| Phase {
                name: "sweep",
                label,
                short_label,
                steps: self.starts[leg]..end,
                role: Role::P,
            });
        let start = Phase::new("start", ["Start", "Start"], 0..1, Role::Muted);
        [start]
            .into_iter()
            .chain(sweeps)
            .chain([Phase::new(
                "result",
                ["Result", "End"],
                result..result + 1,
                Role::Hit,
            )])
            .collect()
    }

    fn details(&self, step: usize) -> usize {
        let m = self.moment(Place::step(step));
        if matches!(m.stage, Stage::Line(Line::Span(axis)) if m.leg().motion[axis] != 0.0) {
            2
        } else {
            1
        }
    }

    fn step_mode_labels(&self) -> StepModeLabels {
        StepModeLabels {
            coarse: "By line",
            fine: "In detail",
        }
    }

    fn position(&self, place: Place) -> String {
        let m = self.moment(place);
        let leg = if self.run.legs.len() > 1 {
            format!("frame {}, leg {}, ", m.leg().frame, m.leg().number)
        } else {
            String::new()
        };
        if m.stage == Stage::Result {
            String::new()
        } else {
            format!("{leg}t = {}", short(m.time))
        }
    }

    fn narration(&self, place: Place) -> Narration {
        narrate::moment(&self.moment(place))
    }

    fn trace(&self, step: usize) -> Vec<Field> {
        let m = self.moment(Place::step(step));
        let (Stage::Line(_) | Stage::Respond) = m.stage else {
            return Vec::new();
        };
        let leg = m.leg();
        vec![
            field("frame", &leg.frame),
            field("leg", &leg.number),
            field("obstacle", &m.against.map(|against| against.index)),
            field("from", &[Number(leg.a.low.x), Number(leg.a.low.y)]),
            field("move", &[Number(leg.motion.x), Number(leg.motion.y)]),
        ]
    }

    fn bounds(&self) -> Rect {
        let (run, course) = (&self.run, &self.run.scene);
        let corners = run
            .legs
            .iter()
            .map(|leg| leg.end().low)
            .chain(run.robust_path.iter().map(|waypoint| waypoint.corner));
        let first_move = course.a.moved(course.motion).rect();
        let path = corners
            .map(|corner| course.a.at(corner).rect())
            .fold(first_move, |a, b| a.union(b));
        // A floor a mile long would leave nothing else to see.
        let near = path.grow(path.width().max(path.height()).max(1e-3) * 0.8);
        let seen = course
            .obstacles
            .iter()
            .filter_map(|&b| {
                canvas::grown(course, b, self.minkowski)
                    .rect()
                    .intersection(near)
            })
            .reduce(|a, b| a.union(b));
        let nearest = || {
            run.obstacles
                .nearest(path.center())
                .map(|index| course.obstacles[index].rect())
        };
        seen.or_else(nearest)
            .map_or(path.grow(path.width().max(path.height()) * 0.25), |seen| {
                seen.union(path)
            })
    }

    fn page(&self, place: Place) -> Box<dyn Page> {
        Box::new(page::BoxPage::new(
            self.moment(place),
            self.minkowski,
            self.claimed,
        ))
    }

    fn questions(&self, step: usize) -> Vec<crate::lab::Question> {
        quiz::questions(self, &self.moment(Place::step(step)))
    }

    fn named(&self, name: &str) -> Option<Subject> {
        let count = self.run.scene.obstacles.len();
        index_in(
            if name == "b" && count == 1 {
                "b0"
            } else {
                name
            },
            'b',
            count,
        )
        .map(obstacle_subject)
    }

    /// An obstacle takes part in the response to each leg that hits it, or that is diagnosed against it.
    fn step_with(&self, subject: Subject, from: usize) -> Option<usize> {
        let hits = self
            .run
            .legs
            .iter()
            .enumerate()
            .filter_map(|(index, leg)| Some((index, leg.hit?.obstacle)));
        let all = hits.chain(
            self.run
                .findings
                .iter()
                .map(|finding| (finding.leg, finding.obstacle)),
        );
        let own =
            all.filter(|&(_, obstacle)| subject == A || subject == obstacle_subject(obstacle));
        own.map(|(leg, _)| self.starts[leg + 1] - 1)
            .filter(|&step| step >= from)
            .min()
    }

    fn clock(&self) -> Option<&dyn Clock> {
        Some(self)
    }
}

impl Clock for BoxPlayback {
    fn duration(&self) -> f64 {
        (self.run.last_leg().frame + 1) as f64
    }

    fn rate(&self) -> f64 {
        (self.duration() / 8.0).clamp(0.4, 60.0)
    }

    fn time_of(&self, place: Place) -> f64 {
        let m = self.moment(place);
        if m.stage == Stage::Result {
            self.duration()
        } else {
            m.leg().frame as f64 + m.leg().frame_time(m.time.clamp(0.0, 1.0))
        }
    }

    fn playing_at(&self, time: f64) -> Place {
        let leg = self.run.leg_at(time);
        let own = self.run.legs[leg].own_time(time);
        Place {
            time: Some(own.min(self.run.legs[leg].end_time())),
            ..Place::step(self.starts[leg + 1] - 1)
        }
    }

    /// Any time will do, since the timeline goes on before the start and past a hit.
    fn at(&self, time: f64) -> Result<Place, Error> {
        Ok(Place {
            time: Some(self.run.legs[self.run.leg_at(time)].own_time(time)),
            ..self.playing_at(time)
        })
    }
}
