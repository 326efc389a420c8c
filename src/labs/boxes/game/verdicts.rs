//! Which of a log's frames a player would see to be wrong. Some of that shows only over time.

use serde::{Deserialize, Serialize};

use super::frames::{Frames, LoggedFrame, STEADY_FRAMES};
use super::margin::SteadyMargin;
use super::record::Record;
use super::{episodes, remainders};
use crate::algorithms::boxes::{Allowance, FaultKind, Fraction, Hindsight, Numbers, Response};
use crate::algorithms::geometry::{Axis, Vec2};
use crate::lab::log::Episode;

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

/// NaN says nothing either way.
pub fn is_whole(v: Vec2) -> bool {
    [v.x, v.y]
        .iter()
        .all(|part| !part.is_finite() || part.fract() == 0.0)
}

impl Verdicts {
    /// Finds what the game is to be allowed, and judges it by that.
    pub fn of_a_game(record: &Record, tolerance: Option<f64>) -> Self {
        let frames = &record.frames;
        if let Some(stated) = record.stated {
            let skin = tolerance.or(stated.skin);
            return Self::new(frames, Allowance { skin, ..stated }, None);
        }
        let is_on_pixels =
            |frame: &LoggedFrame| is_whole(frame.a.low.to_vec2()) && is_whole(frame.end.to_vec2());
        let whole_pixels = frames.all.iter().all(is_on_pixels)
            && !frames.all.iter().all(|frame| is_whole(frame.motion));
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
        let jumps = jumps(frames);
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
        verdicts.episodes = episodes::find(frames, &verdicts.wrong, &verdicts.kinds);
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
            hindsight[index] = Hindsight::Drifts;
        }
    }
    let is_held = |index: usize| {
        !frames.all[index].is_intended
            && frames.with(index, |frame| frame.axis_held_on(allowance).is_some())
    };
    // Any run that is long enough has one of these frames, so most need never be tested.
    let mut end = 0;
    for probe in frames.indices().step_by(STEADY_FRAMES) {
        if probe < end || !is_held(probe) {
            continue;
        }
        let start = (0..probe)
            .rfind(|&index| !is_held(index))
            .map_or(0, |free| free + 1);
        end = (probe..frames.all.len())
            .find(|&index| !is_held(index))
            .unwrap_or(frames.all.len());
        if end - start >= STEADY_FRAMES {
            hindsight[start..end].fill(Hindsight::Stuck);
        }
    }
    hindsight
}

fn jumps(frames: &Frames) -> Vec<usize> {
    let is_after_jump = |&index: &usize| {
        let (before, frame) = (&frames.all[index - 1], &frames.all[index]);
        let agreement = frame.among(&[]).agreement(Numbers::F32);
        Axis::BOTH
            .into_iter()
            .any(|axis| (frame.a.low[axis] - before.end[axis]).abs() > agreement[axis])
    };
    frames.indices().skip(1).filter(is_after_jump).collect()
}
