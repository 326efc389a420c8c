//! Another program's answer, and what is to be said of it.

use serde_json::Value;

use crate::algorithms::boxes::{
    Allowance, BoxRun, BoxScene, Fault, Frame, Habit, Hindsight, Numbers, Routine,
};
use crate::algorithms::geometry::{Aabb, Axis, Point};
use crate::figure::Narration;
use crate::labs::boxes::check::BoxTask;
use crate::labs::boxes::claim::{Claim, allowance, cause};
use crate::labs::boxes::names::obstacle_name;
use crate::labs::boxes::symptoms;
use crate::words::{distinct, short_point, short_vec, time_text};

/// A claim that has been judged.
pub struct Claimed {
    pub claim: Claim,
    pub is_wrong: bool,
    /// What is wrong with the end of a single frame.
    pub fault: Option<Fault>,
    headline: String,
    /// What is wrong with it, if that can be said.
    detail: String,
}

/// What the routine on show makes of a frame whose claimed end is wrong.
fn what_the_routine_does(run: &BoxRun, frame: &Frame<'_>, allowance: Allowance) -> String {
    let rules = run.scene.rules;
    let end = short_point(run.routine_end());
    if frame.is_repeated_by(rules, allowance) {
        "The routine on show makes the same mistake.".into()
    } else if rules.routine == Routine::Robust {
        String::new()
    } else if frame.is_right_under(rules, allowance) {
        format!("The routine on show ends at {end}, which is right.")
    } else {
        format!("The routine on show ends at {end}, which is wrong too.")
    }
}

impl Claimed {
    pub fn new(run: &BoxRun, answer: &Value) -> Option<Self> {
        let claim = Claim::read(answer)?;
        let of_a_sweep =
            |words: String| match BoxTask::Sweep.judge_of(run.scene.clone()).accepts(answer) {
                Ok(true) => Self::right(claim, format!("The claimed {words} is right.")),
                Ok(false) => Self::wrong(
                    claim,
                    format!("The claimed {words} is wrong."),
                    String::new(),
                ),
                Err(_) => Self::right(
                    claim,
                    format!("The claimed {words} cannot be judged in this scene."),
                ),
            };
        Some(match claim {
            Claim::End(end) => Self::of_an_end(run, end, allowance(answer), cause(answer)),
            Claim::NotANumber => Self::wrong(
                claim,
                "The claimed end is NaN or infinite.".into(),
                String::new(),
            ),
            Claim::Miss => of_a_sweep("miss".into()),
            Claim::Hit { time, normal } => of_a_sweep(format!(
                "hit at t = {}, with normal {},",
                time_text(time),
                short_vec(normal)
            )),
        })
    }

    fn right(claim: Claim, headline: String) -> Self {
        Self {
            claim,
            is_wrong: false,
            fault: None,
            headline,
            detail: String::new(),
        }
    }

    fn wrong(claim: Claim, headline: String, detail: String) -> Self {
        Self {
            claim,
            is_wrong: true,
            fault: None,
            headline,
            detail,
        }
    }

    fn of_an_end(run: &BoxRun, end: Point, allowance: Allowance, cause: Option<Habit>) -> Self {
        let claim = Claim::End(end);
        let scene = &run.scene;
        let frame = scene.frame_ending_at(end);
        let agreement = frame.agreement(Numbers::F32);
        let agrees_with = |other: Point| {
            Axis::BOTH
                .into_iter()
                .all(|axis| (end[axis] - other[axis]).abs() <= agreement[axis])
        };
        let robust = run.robust_end();
        let fault = frame.judge(allowance).filter(|_| scene.frames == 1);
        let [[x, robust_x], [y, robust_y]] = Axis::BOTH.map(|axis| {
            let is_rounding = (end[axis] - robust[axis]).abs() <= agreement[axis]
                && fault.is_none_or(|fault| fault.axis != axis);
            distinct(
                end[axis],
                if is_rounding { end[axis] } else { robust[axis] },
            )
        });

        if let Some(fault) = fault {
            let symptom = symptoms::describe(&frame, fault, |index| obstacle_name(scene, index));
            let ours = what_the_routine_does(run, &frame, allowance);
            let comparison = match cause.filter(|&habit| scene.rules.has(habit)) {
                Some(habit) => format!(
                    "Its habit is {}, which the pseudocode marks.",
                    habit.cause_name()
                ),
                // From inside a solid, the robust rules are no guide.
                None if frame.freed_start() != frame.a => String::new(),
                None => format!("The robust rules end at ({robust_x}, {robust_y})."),
            };
            let headline = format!(
                "The claimed end, ({x}, {y}), is wrong: {}.",
                fault.kind.title().to_lowercase()
            );
            let mut sentences = vec![symptom, ours, comparison];
            sentences.retain(|sentence| !sentence.is_empty());
            return Self {
                fault: Some(fault),
                ..Self::wrong(claim, headline, sentences.join(" "))
            };
        }
        if allowance.hindsight == Hindsight::Intended {
            let headline = format!(
                "The game marks its end, {}, as intended, so it is not judged.",
                short_point(end)
            );
            return Self::right(claim, headline);
        }
        if allowance.hindsight == Hindsight::NearLeftOut {
            let headline = "This frame comes near a shape of the level that is not a box, so it is not judged.";
            return Self::right(claim, headline.into());
        }
        if agrees_with(robust) {
            return Self::right(
                claim,
                format!("The claimed end, {}, is right.", short_point(end)),
            );
        }
        let differs = format!(
            "The claimed end, ({x}, {y}), is not the robust rules’ ({robust_x}, {robust_y})"
        );
        if scene.frames == 1 {
            Self::right(claim, format!("{differs}, but a game may end there."))
        } else {
            Self::wrong(claim, format!("{differs}."), String::new())
        }
    }

    /// Where it puts A.
    pub fn shape(&self, scene: &BoxScene) -> Aabb {
        match self.claim {
            Claim::End(corner) => scene.a.at(corner),
            Claim::Hit { time, .. } => scene.a.moved(scene.motion * time),
            Claim::Miss => scene.a.moved(scene.motion),
            Claim::NotANumber => scene.a,
        }
    }

    /// Works it into the sentences of the start or the result. A wrong claim comes first.
    pub fn told_with(&self, narration: Narration) -> Narration {
        if !self.is_wrong {
            return Narration {
                reason: format!("{} {}", narration.reason, self.headline),
                ..narration
            };
        }
        let reason = if self.detail.is_empty() {
            format!("{} {}", narration.headline, narration.reason)
        } else {
            self.detail.clone()
        };
        Narration::new(&self.headline, reason).problem()
    }
}
