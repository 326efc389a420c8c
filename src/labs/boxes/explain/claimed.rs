//! Another program's answer, and what is to be said of it.

use serde_json::Value;

use crate::algorithms::boxes::{Allowance, BoxRun, BoxScene, Numbers};
use crate::algorithms::geometry::{Aabb, Axis, Point};
use crate::figure::Narration;
use crate::labs::boxes::check::BoxTask;
use crate::labs::boxes::claim::{Claim, allowance};
use crate::labs::boxes::names::{fault_title, obstacle_name, time_text};
use crate::labs::boxes::symptoms;
use crate::words::{distinct, short_point, short_vec};

/// A claim that has been judged.
pub struct Claimed {
    pub claim: Claim,
    pub is_wrong: bool,
    headline: String,
    /// What is wrong with it, if that can be said.
    detail: String,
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
            Claim::End(end) => Self::of_an_end(run, end, allowance(answer)),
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
            headline,
            detail: String::new(),
        }
    }

    fn wrong(claim: Claim, headline: String, detail: String) -> Self {
        Self {
            claim,
            is_wrong: true,
            headline,
            detail,
        }
    }

    fn of_an_end(run: &BoxRun, end: Point, allowance: Allowance) -> Self {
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
            let is_wrong_too = scene
                .frame_ending_at(run.routine_end())
                .judge(allowance)
                .is_some();
            let ours = if agrees_with(run.routine_end()) && is_wrong_too {
                "The routine on show makes the same mistake."
            } else {
                "The routine on show does not end there."
            };
            let headline = format!(
                "The claimed end, ({x}, {y}), is wrong: {}.",
                fault_title(fault.kind).to_lowercase()
            );
            return Self::wrong(
                claim,
                headline,
                format!("{symptom} {ours} The robust rules end at ({robust_x}, {robust_y})."),
            );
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
