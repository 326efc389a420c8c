//! Which of a log's frames a player would see to be wrong. Some of that shows only over time.

use serde::{Deserialize, Serialize};

use super::frames::{Frames, Record};
use super::margin::SteadyMargin;
use super::remainders;
use super::visibility::visibility;
use crate::algorithms::boxes::{Allowance, Fraction, Hindsight, Numbers, Response};
use crate::algorithms::geometry::{Axis, FaultKind};
use crate::lab::log::frames::LoggedFrame;
use crate::lab::log::{Episode, episodes};

/// Nothing is said of a game that is true of fewer in a hundred of its frames.
pub const MIN_PERCENT: usize = 95;

pub fn allowed_misses(frames: usize) -> usize {
    frames * (100 - MIN_PERCENT) / 100
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Verdicts {
    /// For any frame, but for its hindsight.
    pub allowance: Allowance,
    pub margin: Option<SteadyMargin>,
    /// For each frame.
    hindsight: Vec<Hindsight>,
    /// The indices of the wrong frames, and their kinds.
    pub wrong: Vec<usize>,
    pub kinds: Vec<FaultKind>,
    /// The most visible first.
    pub episodes: Vec<Episode>,
    /// The frames that do not begin where the last one ended.
    pub jumps: Vec<usize>,
}

impl Verdicts {
    /// Finds what the game is to be allowed, and judges it by that.
    pub fn of_a_game(record: &Record, tolerance: Option<f64>) -> Self {
        let frames = &record.frames;
        if let Some(stated) = record.stated {
            let skin = tolerance.or(stated.skin);
            return Self::new(frames, Allowance { skin, ..stated }, None);
        }
        let whole_pixels = frames.are_on_whole_pixels();
        let margin = SteadyMargin::find(frames);
        let allowance = Allowance {
            skin: tolerance,
            margin: margin
                .map(|steady| steady.within(tolerance))
                .unwrap_or_default(),
            whole_pixels,
            ..Allowance::default()
        };
        Self::new(frames, allowance, margin)
    }

    pub fn new(frames: &Frames, allowance: Allowance, margin: Option<SteadyMargin>) -> Self {
        let jumps = frames.jumps(|frame| frame.among(&[]).agreement(Numbers::F32));
        let mut verdicts = Self {
            allowance,
            margin,
            hindsight: hindsight(frames, &jumps, allowance),
            jumps,
            ..Self::default()
        };
        for index in frames.indices() {
            if let Some(fault) =
                frames.with(index, |frame| frame.judge(verdicts.allowance_at(index)))
            {
                verdicts.wrong.push(index);
                verdicts.kinds.push(fault.kind);
            }
        }
        verdicts.episodes = episodes::find(&verdicts.wrong, &verdicts.kinds, |episode, kind| {
            visibility(frames, episode, kind)
        });
        verdicts
    }

    pub fn allowance_at(&self, index: usize) -> Allowance {
        Allowance {
            hindsight: self.hindsight.get(index).copied().unwrap_or_default(),
            ..self.allowance
        }
    }

    pub fn kind_at(&self, index: usize) -> Option<FaultKind> {
        Some(self.kinds[self.wrong.binary_search(&index).ok()?])
    }
}

fn hindsight(frames: &Frames, jumps: &[usize], allowance: Allowance) -> Vec<Hindsight> {
    let misfits = allowance
        .whole_pixels
        .then(|| remainders::misfits(frames, jumps, Fraction::Cut));
    let misfits = misfits.filter(|misfits| misfits.len() <= allowed_misses(frames.all.len()));
    let has_cut_remainder = |index: usize| {
        misfits
            .as_ref()
            .is_some_and(|misfits| misfits.binary_search(&index).is_err())
    };
    let on_its_own = |index: usize| {
        let frame = &frames.all[index];
        let is_reversed = |next: &LoggedFrame| {
            Axis::BOTH
                .into_iter()
                .any(|axis| frame.motion[axis] * next.motion[axis] < 0.0)
        };
        let turns_round = frames.all.get(index + 1).is_some_and(is_reversed);
        if frame.is_intended {
            Hindsight::Intended
        } else if frame.is_near_left_out {
            Hindsight::NearLeftOut
        } else if turns_round && frame.response == Some(Response::Bounce) {
            Hindsight::TurnsRound
        } else if frames.all.len() > 1 && has_cut_remainder(index) {
            Hindsight::CutRemainder
        } else {
            allowance.hindsight
        }
    };
    let mut hindsight: Vec<Hindsight> = frames.indices().map(on_its_own).collect();
    if allowance.whole_pixels {
        for index in Axis::BOTH
            .into_iter()
            .flat_map(|axis| remainders::drifts(frames, axis))
        {
            if !frames.all[index].is_near_left_out {
                hindsight[index] = Hindsight::Drifts;
            }
        }
    }
    let is_held =
        |index: usize| frames.with(index, |frame| frame.axis_held_on(allowance).is_some());
    for run in frames.steady_runs(is_held) {
        hindsight[run].fill(Hindsight::Stuck);
    }
    hindsight
}
