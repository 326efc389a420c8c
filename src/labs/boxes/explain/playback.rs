//! A swept-box run as the window and the commands play it.

use std::ops::{Range, RangeInclusive};
use std::rc::Rc;

use serde_json::Value;

use super::claimed::Claimed;
use super::moment::{Moment, Topic};
use super::page::BoxPage;
use super::setting::{BoxView, Setting};
use super::steps::{StepIndex, SweepStep};
use super::{A, obstacle_subject, quiz};
use crate::Error;
use crate::algorithms::boxes::{BoxRun, BoxScene, Flaw, Habit, MAX_IMPACTS, When};
use crate::algorithms::geometry::{Axis, Rect, RectExt};
use crate::figure::{Narration, Role, Subject, round_step};
use crate::json::Number;
use crate::lab::question::index_in;
use crate::lab::trace::{Field, field};
use crate::lab::{
    Abilities, Clock, Page, Phase, Place, Playback, Prepared, Question, Questions, RunOptions,
    StepModeLabels,
};

use crate::labs::boxes::refusal::{check_budget, check_precision};
use crate::labs::boxes::{WORLD, claim};
use crate::task::Progress;
use crate::words::short;

/// The most phases between the start and the result.
const MAX_PHASES: usize = 12;
/// The times at which a fitted view keeps A in sight.
const NEAR_THE_MOVE: RangeInclusive<f64> = -0.5..=1.5;
/// The same for the later entry, which several steps are about.
const WORTH_A_DETOUR: RangeInclusive<f64> = -1.5..=2.5;

/// Runs a scene and counts its steps.
pub async fn prepare(
    scene: &BoxScene,
    view: BoxView,
    options: RunOptions<'_>,
    progress: &Progress,
) -> Prepared {
    let run = BoxRun::with_budget(scene.clone(), MAX_IMPACTS, progress).await;
    let steps = StepIndex::new(&run, progress).await;
    let setting = Setting {
        view,
        is_beside_boxes: options.views.has(WORLD),
        claimed: options
            .claimed
            .and_then(|answer| Claimed::new(&run, answer)),
        backdrop: options.backdrop.cloned(),
        guilty: guilty_habit(&run, options.claimed),
    };
    Box::new(move || {
        Rc::new(BoxPlayback {
            run: Rc::new(run),
            steps: Rc::new(steps),
            setting: Rc::new(setting),
        })
    })
}

/// For a game's frame it is what the log showed, and otherwise the cause of the chief wrong end.
fn guilty_habit(run: &BoxRun, claimed: Option<&Value>) -> Option<Habit> {
    let habit = match (
        claimed,
        run.chief_finding().map(|index| &run.findings[index]),
    ) {
        (Some(answer), _) => claim::cause(answer),
        (None, Some(finding)) if matches!(finding.flaw, Flaw::WrongEnd(_)) => run.cause_of(finding),
        // This makes a run drift, with no frame at fault.
        (None, _) => run.parting.and(Some(Habit::DroppedFraction)),
    };
    habit.filter(|&habit| run.scene.rules.has(habit))
}

struct BoxPlayback {
    run: Rc<BoxRun>,
    steps: Rc<StepIndex>,
    setting: Rc<Setting>,
}

impl BoxPlayback {
    fn moment(&self, place: Place) -> Moment {
        Moment::new(self.run.clone(), self.steps.clone(), place)
    }

    /// How many frames were run. That is fewer than the scene asks for if the budget ran out.
    fn frames(&self) -> usize {
        self.run.last_leg().frame + 1
    }

    /// The phases between the start and the result: the frames, or the legs of a run of one frame.
    /// Where those are many, a phase has several.
    fn sweep_phases(&self) -> Vec<Phase> {
        let legs = &self.run.legs;
        let phase = |leg_indices: Range<usize>, label: &str, short_label: &str| {
            let first = self.steps.first_of(leg_indices.start);
            let last = self.steps.response_of(leg_indices.end - 1);
            Phase::new("sweep", [label, short_label], first..last + 1, Role::P)
        };
        if legs.len() == 1 {
            return vec![phase(0..1, "The routine, line by line", "Routine")];
        }
        let is_by_frame = self.frames() > 1;
        let (unit, count) = if is_by_frame {
            ("Frame", self.frames())
        } else {
            ("Leg", legs.len())
        };
        let legs_before = |number: usize| {
            if is_by_frame {
                legs.partition_point(|leg| leg.frame < number)
            } else {
                number
            }
        };
        let stride = if count <= MAX_PHASES {
            1
        } else {
            round_step(2.0 * count as f64 / MAX_PHASES as f64) as usize
        };
        let phase_from = |first: usize| {
            let end = (first + stride).min(count);
            let label = if end == first + 1 {
                format!("{unit} {first}")
            } else {
                format!("{unit}s {first}–{}", end - 1)
            };
            phase(
                legs_before(first)..legs_before(end),
                &label,
                &first.to_string(),
            )
        };
        (0..count).step_by(stride).map(phase_from).collect()
    }

    /// All that A covers under either set of rules, the end of its first move, and any claim.
    fn path_bounds(&self) -> Rect {
        let a = self.run.scene.a;
        let motion = self.run.scene.first_move();
        let own = self.run.legs.iter().map(|leg| leg.end().low);
        let robust = self.run.robust_path.iter().map(|waypoint| waypoint.corner);
        let mut bounds = a.moved(motion).rect();
        if let Some(claimed) = &self.setting.claimed {
            bounds = bounds.union(claimed.shape(&self.run.scene).rect());
        }
        for corner in own.chain(robust) {
            bounds = bounds.union(a.at(corner).rect());
        }
        bounds
    }

    /// In a run of one frame, where A is at each entry and exit of its first leg that is near the move.
    fn stepped_bounds(&self) -> impl Iterator<Item = Rect> {
        let moment = self.moment(Place::step(0));
        let leg = *moment.leg();
        let spans = Axis::BOTH.map(|axis| moment.span(axis).filter(|_| self.run.scene.frames == 1));
        let spans = spans.into_iter().flatten();
        let latest_entry = spans.clone().map(|span| span.entry).reduce(f64::max);
        spans
            .flat_map(|span| [span.entry, span.exit])
            .filter(|time| NEAR_THE_MOVE.contains(time))
            .chain(latest_entry.filter(|time| WORTH_A_DETOUR.contains(time)))
            .map(move |time| leg.a_at(time).rect())
    }

    fn bounds_of_picture(&self) -> Rect {
        let scene = &self.run.scene;
        let path = self.path_bounds();
        let path_size = path.width().max(path.height());
        let with_steps = self.stepped_bounds().fold(path, |a, b| a.union(b));
        // Only what is near the path counts, since a very long floor would leave nothing else to
        // see.
        // A frame of a log has its level behind it, so it needs less around it.
        let room = if self.setting.backdrop.is_some() {
            0.5
        } else {
            0.8
        };
        let near = path.grow(path_size.max(1e-3) * room);
        let near_parts = scene.obstacles.iter().filter_map(|b| {
            self.setting
                .view
                .obstacle(scene.a, b.shape)
                .rect()
                .intersection(near)
        });
        if let Some(obstacles) = near_parts.reduce(|a, b| a.union(b)) {
            return obstacles.union(with_steps);
        }
        match self.run.obstacles.nearest(path.center(), When::START) {
            Some(nearest) => scene.obstacles[nearest].shape.rect().union(path),
            None => path.grow(path_size * 0.25),
        }
    }
}

impl Playback for BoxPlayback {
    fn refusal(&self) -> Option<Error> {
        check_precision(&self.run)
            .and_then(|()| check_budget(&self.run))
            .err()
    }

    fn phases(&self) -> Vec<Phase> {
        let result = self.steps.result();
        let mut phases = vec![Phase::new("start", ["Start", "Start"], 0..1, Role::Muted)];
        phases.extend(self.sweep_phases());
        phases.push(Phase::new(
            "result",
            ["Result", "End"],
            result..result + 1,
            Role::Hit,
        ));
        phases
    }

    /// A span on an axis with motion has two details: its entry and its exit.
    fn details(&self, step: usize) -> usize {
        let moment = self.moment(Place::step(step));
        match moment.topic {
            Topic::Sweep(SweepStep::Span(axis)) if moment.moves_on(axis) => 2,
            _ => 1,
        }
    }

    fn step_mode_labels(&self) -> StepModeLabels {
        StepModeLabels {
            coarse: "By line",
            fine: "In detail",
        }
    }

    fn position(&self, place: Place) -> String {
        let moment = self.moment(place);
        let leg = moment.leg();
        let time = short(moment.time);
        if moment.topic == Topic::Result {
            String::new()
        } else if self.run.scene.frames > 1 {
            format!("frame {}, leg {}, t = {time}", leg.frame, leg.number)
        } else if self.run.legs.len() > 1 {
            format!("leg {}, t = {time}", leg.number)
        } else {
            format!("t = {time}")
        }
    }

    fn narration(&self, place: Place) -> Narration {
        self.setting.narrate(&self.moment(place))
    }

    fn trace(&self, step: usize) -> Vec<Field> {
        let moment = self.moment(Place::step(step));
        if moment.is_about_whole_run() {
            return Vec::new();
        }
        let leg = moment.leg();
        vec![
            field("frame", &leg.frame),
            field("leg", &leg.number),
            field("obstacle", &moment.tested.map(|tested| tested.index)),
            field("from", &[Number(leg.a.low.x), Number(leg.a.low.y)]),
            field("move", &[Number(leg.motion.x), Number(leg.motion.y)]),
        ]
    }

    fn bounds(&self) -> Rect {
        let mut bounds = self.bounds_of_picture();
        if self.setting.is_beside_boxes {
            bounds = bounds.inflate(bounds.width() / 2.0, 0.0);
        }
        bounds
    }

    fn page(&self, place: Place) -> Box<dyn Page> {
        Box::new(BoxPage::new(self.moment(place), self.setting.clone()))
    }

    fn named(&self, name: &str) -> Option<Subject> {
        let count = self.run.scene.obstacles.len();
        if name == "b" && count == 1 {
            return Some(obstacle_subject(0));
        }
        index_in(name, 'b', count).map(obstacle_subject)
    }

    fn mentioned(&self, name: &str) -> Option<Subject> {
        (name == "a").then_some(A).or_else(|| self.named(name))
    }

    /// An obstacle takes part in the response to each leg that hits it, or has a finding against
    /// it. A takes part in all of those.
    fn step_with(&self, subject: Subject, from: usize) -> Option<usize> {
        let takes_part = |obstacle: usize| subject == A || subject == obstacle_subject(obstacle);
        let BoxRun { legs, findings, .. } = &*self.run;
        let legs_with_hit = (0..legs.len())
            .filter(|&index| legs[index].hit.is_some_and(|hit| takes_part(hit.obstacle)));
        let legs_with_finding = findings
            .iter()
            .filter(|finding| takes_part(finding.obstacle))
            .map(|finding| finding.leg);
        legs_with_hit
            .chain(legs_with_finding)
            .map(|leg| self.steps.response_of(leg))
            .filter(|&step| step >= from)
            .min()
    }

    fn clock(&self) -> Option<&dyn Clock> {
        Some(self)
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities {
            questions: Some(self),
            ..Abilities::default()
        }
    }
}

impl Questions for BoxPlayback {
    fn questions(&self, step: usize) -> Vec<Question> {
        quiz::questions(self, &self.moment(Place::step(step)))
    }
}

/// Time is counted in frames.
impl Clock for BoxPlayback {
    fn duration(&self) -> f64 {
        self.frames() as f64
    }

    fn rate(&self) -> f64 {
        (self.duration() / 8.0).clamp(0.4, 60.0)
    }

    fn time_of(&self, place: Place) -> f64 {
        let moment = self.moment(place);
        if moment.topic == Topic::Result {
            self.duration()
        } else {
            moment.leg().run_time(moment.time.clamp(0.0, 1.0))
        }
    }

    fn playing_at(&self, time: f64) -> Place {
        let index = self.run.leg_at(time);
        let leg = &self.run.legs[index];
        Place {
            time: Some(leg.own_time(time).min(leg.end_time())),
            ..Place::step(self.steps.response_of(index))
        }
    }

    /// Any time will do, since the timeline goes on before the start and past a hit.
    fn at(&self, time: f64) -> Result<Place, Error> {
        let leg = &self.run.legs[self.run.leg_at(time)];
        Ok(Place {
            time: Some(leg.own_time(time)),
            ..self.playing_at(time)
        })
    }
}
