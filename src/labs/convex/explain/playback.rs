//! The places of a convex run.

use std::cell::OnceCell;
use std::rc::Rc;

use super::moment::Moment;
use super::narrate::narrate;
use super::page::ConvexPage;
use super::run::{Run, Step};
use super::stage::stages;
use super::{canvas, quiz, subjects};
use crate::Error;
use crate::algorithms::convex::AxisTest;
use crate::algorithms::geometry::Rect;
use crate::figure::{Narration, Role, Subject};
use crate::json::{Number, couple};
use crate::lab::trace::{Field, field};
use crate::lab::{
    Abilities, Clock, Page, Phase, Place, Playback, Question, Questions, StepModeLabels,
};
use crate::labs::convex::names;
use crate::labs::convex::world::body_named;
use crate::words::short;

pub struct ConvexPlayback {
    run: Rc<Run>,
    bounds: OnceCell<Rect>,
}

impl ConvexPlayback {
    pub fn new(run: Run) -> Self {
        Self {
            run: Rc::new(run),
            bounds: OnceCell::new(),
        }
    }

    fn moment(&self, place: Place) -> Moment {
        Moment::new(self.run.clone(), place)
    }

    /// The phase that begins with a step, if one does.
    fn phase_from(&self, step: Step) -> Option<Phase> {
        let run = &self.run;
        let of = |study: usize| names::body(&run.scene, run.studies[study].obstacle + 1);
        let (name, label, short_label, role) = match step {
            Step::Start => ("start", "Start".into(), "", Role::Muted),
            Step::Axis { study, index: 0 } => (
                "axis",
                format!("Axes against {}", of(study)),
                "Axes",
                Role::P,
            ),
            Step::Support { study, index: 0 } => {
                ("gjk", format!("GJK against {}", of(study)), "GJK", Role::P)
            }
            Step::Support { study, index } if index == run.studies[study].search.gjk.len() => (
                "epa",
                format!("EPA against {}", of(study)),
                "EPA",
                Role::Active,
            ),
            Step::Advance { study, index: 0 } => (
                "advance",
                format!("Advances against {}", of(study)),
                "Advances",
                Role::Q,
            ),
            Step::Impact { .. } => ("impact", "Impact".into(), "", Role::Hit),
            Step::Verdict { .. } => ("gap", "Gap".into(), "", Role::Visible),
            Step::Row { study, index: 0 } => (
                "row",
                format!("Times against {}", of(study)),
                "Times",
                Role::Q,
            ),
            Step::Span { .. } => ("span", "Span".into(), "", Role::Hit),
            Step::Leg(0) => ("leg", "Legs of the move".into(), "Legs", Role::Active),
            Step::Result => ("result", "Result".into(), "", Role::Hit),
            _ => return None,
        };
        let short_label = match step {
            Step::Axis { study, .. } | Step::Support { study, index: 0 }
                if run.studies.len() > 1 =>
            {
                &of(study)
            }
            _ => short_label,
        };
        Some(Phase::new(name, [&label, short_label], 0..0, role))
    }
}

fn axis_fields(test: AxisTest) -> [Field; 3] {
    [
        field("axis", &couple(test.axis)),
        field("a", &[test.a.low, test.a.high].map(Number)),
        field("b", &[test.b.low, test.b.high].map(Number)),
    ]
}

impl Playback for ConvexPlayback {
    fn phases(&self) -> Vec<Phase> {
        let run = &self.run;
        let before_the_legs = 0..=run.step_of_leg(0);
        let mut starts: Vec<usize> = before_the_legs.chain([run.steps.len() - 1]).collect();
        starts.dedup();
        let mut phases: Vec<Phase> = Vec::new();
        for start in starts {
            if let Some(phase) = self.phase_from(run.steps[start]) {
                if let Some(last) = phases.last_mut() {
                    last.steps.end = start;
                }
                phases.push(Phase {
                    steps: start..run.steps.len(),
                    ..phase
                });
            }
        }
        phases
    }

    fn steps(&self) -> usize {
        self.run.steps.len()
    }

    fn details(&self, step: usize) -> usize {
        let step = self.run.steps.get(step);
        step.map_or(1, |&step| stages(&self.run, step).len())
    }

    fn step_mode_labels(&self) -> StepModeLabels {
        let has_axes = matches!(self.run.steps.get(1), Some(Step::Axis { .. }));
        StepModeLabels {
            coarse: if has_axes { "By axis" } else { "By step" },
            fine: "In detail",
        }
    }

    fn position(&self, place: Place) -> String {
        match self.run.steps.get(place.step) {
            Some(&Step::Leg(leg)) if self.run.scene.frames > 1 => {
                format!("frame {}", self.run.legs[leg].frame)
            }
            _ => String::new(),
        }
    }

    fn narration(&self, place: Place) -> Narration {
        narrate(&self.moment(place))
    }

    fn trace(&self, step: usize) -> Vec<Field> {
        let moment = self.moment(Place::step(step));
        let of = |study: usize| field("obstacle", &self.run.studies[study].obstacle);
        match moment.step {
            Step::Axis { study, index } => [of(study)]
                .into_iter()
                .chain(axis_fields(self.run.studies[study].tests[index]))
                .collect(),
            Step::Row { study, index } => {
                let row = self.run.studies[study].rows[index];
                let span = field(
                    "span",
                    &row.span.map(|span| {
                        [span.entry, span.exit].map(|time| time.is_finite().then_some(Number(time)))
                    }),
                );
                [of(study)]
                    .into_iter()
                    .chain(axis_fields(row.test))
                    .chain([span])
                    .collect()
            }
            Step::Support { study, index } => {
                let search = &self.run.studies[study].search;
                let (direction, support) = search.support(index);
                let mut fields = vec![
                    of(study),
                    field("direction", &couple(direction)),
                    field("support", &couple(support.at)),
                ];
                if let Some(step) = search.gjk.get(index) {
                    let kept = step.nearest.simplex.corners().iter();
                    let simplex: Vec<[Number; 2]> = kept.map(|corner| couple(corner.at)).collect();
                    fields.push(field("simplex", &simplex));
                }
                fields
            }
            Step::Advance { study, index } => {
                let advance = self.run.studies[study].advances[index];
                vec![
                    of(study),
                    field("time", &Number(advance.time)),
                    field("gap", &Number(advance.contact.gap)),
                ]
            }
            Step::Verdict { study } | Step::Span { study } | Step::Impact { study } => {
                vec![of(study)]
            }
            Step::Leg(_) => {
                let leg = moment.leg();
                let end = self
                    .run
                    .scene
                    .anchor_after(leg.to(), leg.run_time(leg.share()));
                vec![
                    field("frame", &leg.frame),
                    field("obstacle", &leg.hit.map(|(obstacle, _)| obstacle)),
                    field("end", &couple(end.to_vec2())),
                ]
            }
            Step::Start | Step::Result => Vec::new(),
        }
    }

    fn bounds(&self) -> Rect {
        self.bounds_with(None)
    }

    fn bounds_with(&self, part: Option<Rect>) -> Rect {
        let own = *self.bounds.get_or_init(|| canvas::bounds_of(&self.run));
        canvas::with_room_for_the_pane(&self.run, part.map_or(own, |part| part.union(own)))
    }

    fn page(&self, place: Place) -> Box<dyn Page> {
        Box::new(ConvexPage::new(self.moment(place)))
    }

    fn clock(&self) -> Option<&dyn Clock> {
        (self.run.moves() && self.run.duration() > 0.0).then_some(self)
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities {
            questions: Some(self),
            ..Abilities::default()
        }
    }

    fn named(&self, name: &str) -> Option<Subject> {
        body_named(&self.run.scene, name)
    }

    fn mentioned(&self, name: &str) -> Option<Subject> {
        self.named(name).or_else(|| subjects::named(name))
    }

    fn step_with(&self, subject: Subject, from: usize) -> Option<usize> {
        let run = &self.run;
        let is_it = |obstacle: usize| subject == Subject::Body(obstacle + 1);
        (from..run.steps.len()).find(|&step| match run.steps[step] {
            Step::Axis { study, index: 0 }
            | Step::Support { study, index: 0 }
            | Step::Advance { study, index: 0 } => is_it(run.studies[study].obstacle),
            Step::Leg(leg) => run.legs[leg]
                .hit
                .is_some_and(|(obstacle, _)| is_it(obstacle)),
            _ => false,
        })
    }
}

impl Questions for ConvexPlayback {
    fn questions(&self, step: usize) -> Vec<Question> {
        quiz::questions(&self.moment(Place::step(step)))
    }
}

impl Clock for ConvexPlayback {
    fn duration(&self) -> f64 {
        self.run.duration()
    }

    /// A short run takes a few seconds, and a long one goes at a game's speed.
    fn rate(&self) -> f64 {
        (self.duration() / 4.0).clamp(0.4, 60.0)
    }

    fn time_of(&self, place: Place) -> f64 {
        let moment = self.moment(place);
        match moment.step {
            Step::Leg(_) | Step::Result => moment.progress().1.clamp(0.0, self.duration()),
            _ => 0.0,
        }
    }

    fn playing_at(&self, time: f64) -> Place {
        let run = &self.run;
        if time >= self.duration() {
            return Place::step(run.steps.len() - 1);
        }
        let index = run
            .legs
            .partition_point(|leg| leg.run_time(0.0) <= time)
            .saturating_sub(1);
        let leg = run.legs[index];
        let share = (time - leg.run_time(0.0)) / (1.0 - leg.start);
        Place {
            time: Some(share.clamp(0.0, leg.share())),
            ..Place::step(run.step_of_leg(index))
        }
    }

    fn at(&self, time: f64) -> Result<Place, Error> {
        if (0.0..=self.duration()).contains(&time) {
            Ok(self.playing_at(time))
        } else {
            Err(Error::new(format!(
                "there is no time {}: this run has times 0 to {}",
                short(time),
                short(self.duration())
            )))
        }
    }
}
