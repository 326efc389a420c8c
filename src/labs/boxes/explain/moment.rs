//! What is on show at one place in a swept-box run.

use crate::algorithms::geometry::Span;
use std::ops::Range;
use std::rc::Rc;

use super::{obstacle_name, obstacle_subject};
use crate::algorithms::boxes::{BoxScene, Leg, Run, Sweep, Verdict, sweep};
use crate::algorithms::geometry::{Aabb, Axis, Vec2};
use crate::figure::Subject;
use crate::lab::Place;

/// A line of the routine, in the order that it runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Line {
    Span(Axis),
    Apart,
    Later,
    Range,
    Normal,
}

impl Line {
    /// The lines that run before the routine returns.
    pub fn reached(verdict: Verdict) -> &'static [Self] {
        const ALL: [Line; 6] = [
            Line::Span(Axis::X),
            Line::Span(Axis::Y),
            Line::Apart,
            Line::Later,
            Line::Range,
            Line::Normal,
        ];
        &ALL[..match verdict {
            Verdict::Beside(axis) => 1 + axis as usize,
            Verdict::Apart(_) => 3,
            Verdict::Past | Verdict::Short => 5,
            Verdict::Hit { .. } => 6,
        }]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Start,
    Line(Line),
    Respond,
    /// The time was chosen by hand, or is playing.
    Scrub,
    Result,
}

/// The obstacle that the leg is tested against.
#[derive(Clone, Copy, Debug)]
pub struct Against {
    pub index: usize,
    pub b: Aabb,
    pub swept: Sweep,
}

pub struct Moment {
    pub run: Rc<Run>,
    starts: Rc<[usize]>,
    pub place: Place,
    pub stage: Stage,
    pub detail: Option<usize>,
    pub leg: usize,
    pub against: Option<Against>,
    /// Where the handle is, in the leg's own time.
    pub time: f64,
    pub finding: Option<usize>,
}

fn findings_of(run: &Run, leg: usize) -> Range<usize> {
    run.findings.partition_point(|finding| finding.leg < leg)
        ..run.findings.partition_point(|finding| finding.leg <= leg)
}

/// The obstacle that a leg's steps are about, unless another is picked: the one hit, or the closest call.
pub fn featured(run: &Run, index: usize) -> Option<usize> {
    let leg = &run.legs[index];
    let diagnosed = || {
        run.findings[findings_of(run, index)]
            .first()
            .map(|finding| finding.obstacle)
    };
    leg.hit
        .map(|hit| hit.obstacle)
        .or_else(diagnosed)
        .or_else(|| run.obstacles.nearest(leg.a_at(0.5).centre()))
}

/// The finding that explains most: the one nearest the cause, at or before the frame where the paths part.
pub fn chief_finding(run: &Run) -> Option<usize> {
    let by = run.parting.map_or(f64::INFINITY, |parting| parting.time);
    let early = |index: &usize| run.legs[run.findings[*index].leg].frame as f64 <= by;
    (0..run.findings.len()).min_by_key(|index| (!early(index), run.findings[*index].flaw))
}

pub fn normal(leg: &Leg, axis: Axis) -> Vec2 {
    axis.against(leg.motion)
}

impl Moment {
    pub fn new(run: Rc<Run>, starts: Rc<[usize]>, place: Place) -> Self {
        let is_result = place.step >= starts[run.legs.len()];
        let leg = if is_result {
            let first_hit = || run.legs.iter().position(|leg| leg.hit.is_some());
            chief_finding(&run)
                .map(|index| run.findings[index].leg)
                .or_else(first_hit)
                .unwrap_or(0)
        } else {
            starts
                .partition_point(|&start| start <= place.step)
                .saturating_sub(1)
        };
        let own = findings_of(&run, leg);
        let picked = match place.pick {
            Some(Subject::Finding(index)) if own.contains(&index) => {
                Some(run.findings[index].obstacle)
            }
            Some(Subject::Body(body)) => body
                .checked_sub(1)
                .filter(|&index| index < run.scene.obstacles.len()),
            _ => None,
        };
        let against = picked.or_else(|| featured(&run, leg)).map(|index| {
            let b = run.scene.obstacles[index];
            Against {
                index,
                b,
                swept: sweep(run.legs[leg].a, run.legs[leg].motion, b),
            }
        });
        let stage = match against {
            _ if place.time.is_some() => Stage::Scrub,
            _ if place.step == 0 => Stage::Start,
            _ if is_result => Stage::Result,
            Some(against) if place.step + 1 < starts[leg + 1] => {
                // A picked obstacle may need more lines or fewer, but its last step still gives its verdict.
                let (lines, is_last) = (
                    Line::reached(against.swept.verdict),
                    place.step + 2 == starts[leg + 1],
                );
                Stage::Line(
                    lines[if is_last {
                        usize::MAX
                    } else {
                        place.step - starts[leg]
                    }
                    .min(lines.len() - 1)],
                )
            }
            _ => Stage::Respond,
        };
        let finding = match place.pick {
            Some(Subject::Finding(index)) if own.contains(&index) => Some(index),
            _ if matches!(stage, Stage::Start | Stage::Result) => chief_finding(&run),
            _ => own
                .clone()
                .find(|&index| Some(run.findings[index].obstacle) == picked)
                .or(own.min()),
        };
        let mut moment = Self {
            run,
            starts,
            place,
            stage,
            detail: place.detail,
            leg,
            against,
            time: 0.0,
            finding,
        };
        moment.time = place.time.unwrap_or_else(|| moment.natural_time());
        moment
    }

    /// The time that a step is about, unless that is so far off that A would be out of sight.
    fn natural_time(&self) -> f64 {
        let spans = self
            .against
            .map_or([None; 2], |against| against.swept.spans);
        let time = match (self.stage, spans) {
            (Stage::Respond | Stage::Result, _) => self.leg().end_time(),
            (Stage::Line(Line::Span(axis)), _) => spans[axis as usize].map_or(0.0, |span| {
                if self.detail == Some(1) {
                    span.exit
                } else {
                    span.entry
                }
            }),
            (Stage::Line(_), [Some(x), Some(y)]) => x.entry.max(y.entry),
            _ => 0.0,
        };
        // Where the intervals meet, A is at the obstacle, which is in sight.
        let at_obstacle = self.has_reached(Line::Apart)
            && self
                .against
                .is_some_and(|against| against.swept.both().is_some());
        if at_obstacle && (-1.0..=2.5).contains(&time) {
            time
        } else {
            time.clamp(0.0, 1.0)
        }
    }

    pub fn course(&self) -> &BoxScene {
        &self.run.scene
    }

    pub fn leg(&self) -> &Leg {
        &self.run.legs[self.leg]
    }

    pub fn name(&self, obstacle: usize) -> String {
        obstacle_name(self.course(), obstacle)
    }

    pub fn span(&self, axis: Axis) -> Option<Span> {
        self.against?.swept.spans[axis as usize]
    }

    /// Whether the shadows on an axis meet at the handle's time.
    pub fn overlaps_on(&self, axis: Axis) -> bool {
        self.span(axis)
            .is_some_and(|span| (span.entry..=span.exit).contains(&self.time))
    }

    /// Whether stepping has got as far as a line. Outside the routine, all of it shows.
    pub fn has_reached(&self, line: Line) -> bool {
        !matches!(self.stage, Stage::Line(current) if current < line)
    }

    pub fn findings_here(&self) -> Range<usize> {
        findings_of(&self.run, self.leg)
    }

    /// The step at which a leg has its response.
    pub fn end_of(&self, leg: usize) -> Place {
        Place::step(self.starts[leg + 1] - 1)
    }

    /// This place, against another obstacle.
    pub fn picking(&self, obstacle: usize) -> Place {
        Place {
            pick: Some(obstacle_subject(obstacle)),
            ..self.place
        }
    }
}
