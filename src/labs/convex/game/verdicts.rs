//! Which of a log's frames a player would see to be wrong. Some of that shows only over time.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::frames::Viewer;
use crate::algorithms::convex::{Allowance, Frame, Near, Routine};
use crate::algorithms::geometry::{
    FaultKind, MIN_PIXELS, Margin, RESTING_SHARE, Vec2, Vec2Ext, widest_gap,
};
use crate::lab::log::frames::STEADY_FRAMES;
use crate::lab::log::{Episode, episodes};
use crate::words::round_to_digits;

/// An episode's visibility is measured on at most so many of its frames.
const MAX_MEASURED: usize = 4;
/// So many landings show whether a ball has friction.
const MIN_LANDINGS: usize = 5;
/// So many frames show that a game walks up a slope.
const MIN_CLIMBS: usize = 10;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Verdicts {
    /// For any frame, but for what is its own.
    pub allowance: Allowance,
    /// The game's own margin, and in how many frames it shows.
    pub margin: Option<(Margin, usize)>,
    stuck: Vec<Range<usize>>,
    /// The indices of the wrong frames, and their kinds.
    pub wrong: Vec<usize>,
    pub kinds: Vec<FaultKind>,
    /// The most visible first.
    pub episodes: Vec<Episode>,
    /// The frames that do not begin where the last one ended.
    pub jumps: Vec<usize>,
}

/// What a log shows of how its game rests against solids.
#[derive(Default)]
pub struct Survey {
    /// The gap of each frame in which A rests near a solid, but not flush with it.
    gaps: Vec<f64>,
    /// The frames in which it is stopped away from all.
    far: usize,
    /// Those in which it goes along a solid, along a flat face, and along one more slowly than asked.
    sliding: usize,
    on_the_flat: usize,
    slowed: usize,
    /// Those in which it comes from the air onto a flat face, and is slowed as it does.
    landings: usize,
    slowed_landings: usize,
    /// The rise over a run of 1, of each frame in which it walks up a slope.
    climbs: Vec<f64>,
}

impl Survey {
    pub fn of(viewer: &Viewer<'_>) -> Self {
        let mut survey = Self::default();
        for index in viewer.record.common.frames.indices() {
            let logged = &viewer.record.frames()[index];
            let miss = (logged.end - logged.a.low - logged.motion).norm();
            if miss > 1e-9 * logged.motion.norm() && !logged.is_intended {
                viewer.with(index, |frame| survey.add(&frame));
            }
        }
        survey
    }

    fn add(&mut self, frame: &Frame<'_>) {
        let (size, rounding) = (frame.size(), frame.rounding());
        if frame.is_made_in_full() {
            return;
        }
        // A game in pixels may near a slope a pixel at a time.
        let widest = widest_gap(size).max(if size >= MIN_PIXELS { 1.0 } else { 0.0 });
        let blocks = |near: &Near| {
            let solid = &frame.solids[near.index];
            near.normal.dot(frame.motion - solid.motion) < 0.0
                && solid.blocks(near.normal)
                && near.gap >= -RESTING_SHARE * size
        };
        let nears: Vec<Near> = frame
            .within(frame.shift, 1.0, widest)
            .into_iter()
            .filter(blocks)
            .collect();
        let Some(gap) = nears.iter().map(|near| near.gap).reduce(f64::min) else {
            self.far += usize::from(frame.shift.norm() < 0.5 * frame.motion.norm());
            return;
        };
        // A that has only just landed, or has been turned on its way, is not resting.
        let before = frame.within(Vec2::ZERO, 0.0, widest);
        let normal = nears[0].normal;
        let [asked, made] = [frame.motion, frame.shift].map(|by| by.cross(normal).abs());
        let is_flat = |near: &Near| {
            near.normal.x.abs().min(near.normal.y.abs()) < 1e-6 && near.normal.dot(normal) > 0.5
        };
        let (is_on_the_flat, is_slowed) = (
            nears.iter().all(is_flat) && made > rounding,
            (asked - made).abs() > rounding,
        );
        if before.is_empty() && is_on_the_flat {
            self.landings += 1;
            self.slowed_landings += usize::from(is_slowed);
        }
        if before.iter().any(|old| old.normal.dot(normal) > 0.999) {
            self.gaps.extend((gap.abs() > rounding).then_some(gap));
            self.sliding += usize::from(made > widest);
            let goes_up = frame.motion.x * normal.x < 0.0 && frame.shift.x / frame.motion.x >= 0.3;
            let is_pressed = frame.motion.y * normal.y < 0.0;
            if goes_up && is_pressed && nears.len() == 1 && normal.x.abs().min(normal.y.abs()) > 0.1
            {
                self.climbs.push(normal.x.abs() / normal.y);
            }
            self.on_the_flat += usize::from(is_on_the_flat);
            self.slowed += usize::from(is_on_the_flat && is_slowed);
        }
    }

    /// A ball that rolls shows friction only as it lands, so it has it until its landings show none.
    fn has_friction(&self, is_round: bool) -> bool {
        let may_roll =
            is_round && (self.landings < MIN_LANDINGS || 4 * self.slowed_landings >= self.landings);
        may_roll || self.slowed >= STEADY_FRAMES.max(self.on_the_flat / 4)
    }

    /// The steepest slope that many frames climb.
    fn steepest_climb(&self) -> Option<f64> {
        // Most are of the ground, and the rest of ceilings.
        let up: f64 = self.climbs.iter().map(|rise| rise.signum()).sum();
        let mut climbs = self.climbs.clone();
        climbs.retain(|rise| rise * up > 0.0);
        climbs.sort_by(|a, b| b.abs().total_cmp(&a.abs()));
        climbs
            .get(MIN_CLIMBS - 1)
            .map(|&rise| round_to_digits(rise, 3))
    }

    pub fn slides(&self) -> bool {
        self.sliding >= STEADY_FRAMES
    }

    fn steady_margin(&self) -> Option<(Margin, usize)> {
        let mut sizes: Vec<f64> = self.gaps.iter().map(|gap| gap.abs()).collect();
        sizes.sort_by(f64::total_cmp);
        // A few gaps that are far wider than the rest are no part of the margin.
        let widest = 1.5 * sizes.get(9 * sizes.len() / 10)?;
        let (mut margin, mut count) = (Margin::default(), 0);
        for &gap in self.gaps.iter().filter(|gap| gap.abs() <= widest) {
            margin.outside = margin.outside.max(gap);
            margin.inside = margin.inside.max(-gap);
            count += 1;
        }
        (count >= STEADY_FRAMES.max(self.far)).then_some((margin, count))
    }
}

impl Verdicts {
    /// Finds what the game is to be allowed, and judges it by that.
    pub fn of_a_game(viewer: &Viewer<'_>, survey: &Survey, tolerance: Option<f64>) -> Self {
        let common = &viewer.record.common;
        if let Some(stated) = common.stated {
            return Self::new(
                viewer,
                Allowance {
                    skin: tolerance.or(stated.skin),
                    ..stated
                },
            );
        }
        let margin = survey.steady_margin();
        let whole_pixels =
            common.frames.are_on_whole_pixels() && common.frames.all[0].a.size.y >= MIN_PIXELS;
        let allowance = Allowance {
            skin: tolerance,
            margin: margin.map(|(margin, _)| margin).unwrap_or_default(),
            whole_pixels,
            climbs: survey.steepest_climb(),
            has_friction: survey.has_friction(viewer.record.shapes[0].radius() > 0.0)
                && !whole_pixels,
            ..Allowance::default()
        };
        Self {
            margin,
            ..Self::new(viewer, allowance)
        }
    }

    pub fn new(viewer: &Viewer<'_>, allowance: Allowance) -> Self {
        let frames = &viewer.record.common.frames;
        let is_held =
            |index: usize| viewer.with(index, |frame| frame.is_held(allowance)) == Some(true);
        let mut verdicts = Self {
            allowance,
            stuck: frames.steady_runs(is_held),
            jumps: frames.jumps(|frame| Vec2::splat(1e-6 * frame.a.magnitude().max(1.0))),
            ..Self::default()
        };
        for index in frames.indices() {
            if let Some(kind) = verdicts.judge(viewer, index) {
                verdicts.wrong.push(index);
                verdicts.kinds.push(kind);
            }
        }
        verdicts.episodes = episodes::find(&verdicts.wrong, &verdicts.kinds, |episode, kind| {
            visibility(viewer, episode, kind)
        });
        verdicts
    }

    /// The kind of a frame's fault, as a viewer sees it.
    pub fn judge(&self, viewer: &Viewer<'_>, index: usize) -> Option<FaultKind> {
        let fault = viewer.with(index, |frame| frame.judge(self.allowance_at(viewer, index)));
        fault.map_or(Some(FaultKind::NotANumber), |fault| {
            fault.map(|fault| fault.kind)
        })
    }

    pub fn allowance_at(&self, viewer: &Viewer<'_>, index: usize) -> Allowance {
        let frames = viewer.record.frames();
        let run = self
            .stuck
            .get(self.stuck.partition_point(|run| run.end <= index));
        let next_move = frames
            .get(index + 1)
            .map(|next| next.motion)
            .filter(|next| next.is_finite());
        Allowance {
            is_intended: self.allowance.is_intended || frames[index].is_intended,
            is_stuck: self.allowance.is_stuck || run.is_some_and(|run| run.contains(&index)),
            next_move: next_move.or(self.allowance.next_move),
            ..self.allowance
        }
    }

    pub fn kind_at(&self, index: usize) -> Option<FaultKind> {
        Some(self.kinds[self.wrong.binary_search(&index).ok()?])
    }
}

/// About how far A is from where a sweep would leave it, summed over the frames in which a player
/// sees that.
fn visibility(viewer: &Viewer<'_>, episode: Episode, kind: FaultKind) -> f64 {
    let length = episode.last + 1 - episode.first;
    let measured = (episode.first..=episode.last).step_by(length.div_ceil(MAX_MEASURED));
    let error = |frame: Frame<'_>| (frame.shift - frame.replay(Routine::Sweep)).norm();
    let errors: Vec<f64> = measured
        .map(|index| viewer.with(index, error).unwrap_or(f64::INFINITY))
        .collect();
    // A stays on the wrong side.
    let afterward = if kind == FaultKind::Tunnels {
        STEADY_FRAMES
    } else {
        0
    };
    errors.iter().sum::<f64>() / errors.len() as f64 * (length + afterward) as f64
}
