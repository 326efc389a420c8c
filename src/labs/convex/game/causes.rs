//! The habits behind a log's faults. One is named only where the rest of the log bears it out.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::frames::Viewer;
use super::verdicts::Verdicts;
use crate::algorithms::convex::{Frame, Near, Routine};
use crate::algorithms::geometry::{FaultKind, Vec2, Vec2Ext};
use crate::lab::log::frames::{STEADY_FRAMES, sample};
use crate::labs::convex::symptoms::{Boxed, Habit};

/// A habit is tried on at most so many frames of each sort, before it is tried on all.
const MAX_TRIED: usize = 600;
/// A habit must hold in all but one of so many frames that could show it.
const ONE_IN: usize = 20;
/// A creeps, once it has been seen to in so many frames.
const MIN_CREEPS: usize = 10;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Causes {
    /// For each wrong frame.
    pub of_faults: Vec<Option<Habit>>,
    /// What the game takes for its bounding box, if that is a cause. There are several if the log
    /// cannot tell them apart.
    pub boxed: Vec<Boxed>,
    /// The frames in which A creeps down a slope, if it steadily does.
    pub creeping: Vec<usize>,
    /// Whether each of those is its move with the part along the normal taken out.
    pub creeps_by_the_normal: bool,
}

struct Inquiry<'a> {
    viewer: &'a Viewer<'a>,
    verdicts: &'a Verdicts,
}

impl Causes {
    pub fn find(viewer: &Viewer<'_>, verdicts: &Verdicts) -> Self {
        let inquiry = Inquiry { viewer, verdicts };
        let mut causes = Self {
            of_faults: vec![None; verdicts.wrong.len()],
            boxed: inquiry.boxed(),
            ..Self::default()
        };
        if let Some(&boxed) = causes.boxed.first() {
            let boxes = Viewer::with_boxes(viewer.record, boxed);
            causes.blame(verdicts, Habit::BoundingBox, |index, kind| {
                is_a_stop(kind) && verdicts.judge(&boxes, index).is_none()
            });
        }
        if inquiry.catches_on_seams(&causes) {
            causes.blame(verdicts, Habit::HiddenFace, |_, kind| {
                kind == FaultKind::Seam
            });
        }
        if inquiry.never_sweeps() {
            causes.blame(verdicts, Habit::NoSweep, |index, kind| {
                !matches!(kind, FaultKind::Seam | FaultKind::Stuck) && inquiry.is_pushed_out(index)
            });
        }
        causes.carry_on(verdicts);
        (causes.creeping, causes.creeps_by_the_normal) = inquiry.creeping();
        causes
    }

    /// Gives a habit to the faults that it `explains`, unless they have a cause already.
    fn blame(
        &mut self,
        verdicts: &Verdicts,
        habit: Habit,
        explains: impl Fn(usize, FaultKind) -> bool,
    ) {
        for ((cause, &index), &kind) in self
            .of_faults
            .iter_mut()
            .zip(&verdicts.wrong)
            .zip(&verdicts.kinds)
        {
            if cause.is_none() && explains(index, kind) {
                *cause = Some(habit);
            }
        }
    }

    /// A that is stuck where a fault has left it has that fault's cause.
    fn carry_on(&mut self, verdicts: &Verdicts) {
        for place in 1..verdicts.wrong.len() {
            let follows = verdicts.wrong[place - 1] + 1 == verdicts.wrong[place];
            if follows && verdicts.kinds[place] == FaultKind::Stuck {
                self.of_faults[place] = self.of_faults[place].or(self.of_faults[place - 1]);
            }
        }
    }

    pub fn named(&self) -> Vec<Habit> {
        let is_named = |&habit: &Habit| {
            self.of_faults.contains(&Some(habit))
                || (habit == Habit::Creeping && self.creeps_by_the_normal)
        };
        Habit::ALL.into_iter().filter(is_named).collect()
    }
}

fn is_a_stop(kind: FaultKind) -> bool {
    kind >= FaultKind::Seam
}

fn is_sloped(near: &Near) -> bool {
    near.normal.x.abs() > 0.05 && near.normal.y.abs() > 0.25
}

impl Inquiry<'_> {
    fn wrong_by(&self, test: impl Fn(FaultKind) -> bool) -> Vec<usize> {
        let faults = self.verdicts.wrong.iter().zip(&self.verdicts.kinds);
        faults
            .filter(|&(_, &kind)| test(kind))
            .map(|(&index, _)| index)
            .collect()
    }

    /// The right frames in which A does not move as asked.
    fn right_stops(&self) -> Vec<usize> {
        let frames = self.viewer.record.frames();
        let is_one = |&index: &usize| {
            let frame = &frames[index];
            let miss = (frame.end - frame.a.low - frame.motion).norm();
            frame.is_judged()
                && miss > 0.01 * frame.motion.norm()
                && self.verdicts.kind_at(index).is_none()
        };
        (0..frames.len()).filter(is_one).collect()
    }

    /// The fewest kinds of shape whose boxes explain most of the stops, and leave the right frames right.
    fn boxed(&self) -> Vec<Boxed> {
        let wrong = sample(&self.wrong_by(is_a_stop), MAX_TRIED);
        if wrong.is_empty() {
            return Vec::new();
        }
        let right = sample(&self.right_stops(), MAX_TRIED);
        let explained_by = |boxed: Boxed| {
            let boxes = Viewer::with_boxes(self.viewer.record, boxed);
            let is_right = |index: &&usize| self.verdicts.judge(&boxes, **index).is_none();
            let explained = wrong.iter().filter(is_right).count();
            let holds = 2 * explained > wrong.len()
                && ONE_IN * (right.len() - right.iter().filter(is_right).count())
                    <= right.len() + explained
                && !self.ever_goes_into_a_box(&boxes);
            holds.then_some((explained, boxed))
        };
        let choices = [1, 2, 4, 3, 5, 6, 7].map(|bits: u8| Boxed {
            a: bits & 1 != 0,
            polygons: bits & 2 != 0,
            round: bits & 4 != 0,
        });
        let mut candidates: Vec<(usize, Boxed)> =
            choices.into_iter().filter_map(explained_by).collect();
        let kinds =
            |boxed: Boxed| u8::from(boxed.a) + u8::from(boxed.polygons) + u8::from(boxed.round);
        let merit = |&(explained, boxed): &(usize, Boxed)| (explained, Reverse(kinds(boxed)));
        let best = candidates.iter().map(merit).max();
        candidates.retain(|candidate| Some(merit(candidate)) == best);
        candidates.into_iter().map(|(_, boxed)| boxed).collect()
    }

    /// Whether A is seen well inside a bounding box, in more than a stray frame or two.
    fn ever_goes_into_a_box(&self, boxes: &Viewer<'_>) -> bool {
        let all: Vec<usize> = self.viewer.record.common.frames.indices().collect();
        let tried = sample(&all, 5 * MAX_TRIED);
        let is_inside = |frame: Frame<'_>| {
            let is_deep = |near: &Near| {
                frame.solids[near.index].one_way.is_none() && near.gap < -0.1 * frame.size()
            };
            frame.within(frame.shift, 1.0, 0.0).iter().any(is_deep)
        };
        let inside = tried
            .iter()
            .filter(|&&index| boxes.with(index, is_inside) == Some(true));
        5 * ONE_IN * inside.count() > tried.len()
    }

    /// A stop at one seam might be an unseen wall that happens to be there. And a game that climbs no
    /// slope at all stops at a ramp's foot, whatever is hidden there.
    fn catches_on_seams(&self, causes: &Causes) -> bool {
        let unexplained = |wanted: &[FaultKind]| -> Vec<usize> {
            let firsts = self.verdicts.episodes.iter().map(|episode| episode.first);
            let is_one = |index: &usize| {
                let place = self.verdicts.wrong.binary_search(index).unwrap_or_default();
                causes.of_faults[place].is_none() && wanted.contains(&self.verdicts.kinds[place])
            };
            firsts.filter(is_one).collect()
        };
        let seams = unexplained(&[FaultKind::Seam]);
        let others = unexplained(&[FaultKind::Phantom, FaultKind::StopsShort]);
        let touches_a_slope = |frame: Frame<'_>| {
            frame
                .within(frame.shift, 1.0, 0.05 * frame.size())
                .iter()
                .any(|near| {
                    let mut faces = frame.solids[near.index].shape.normals.iter();
                    faces.any(|&normal| is_sloped(&Near { normal, ..*near }))
                })
        };
        let is_on_the_flat =
            |&index: &usize| self.viewer.with(index, touches_a_slope) == Some(false);
        seams.len() > others.len()
            && (self.verdicts.allowance.climbs.is_some() || seams.iter().any(is_on_the_flat))
    }

    /// Whether the whole move, and then a push out of each solid, ends a frame where the game does.
    fn is_pushed_out(&self, index: usize) -> bool {
        let ends_alike = |frame: Frame<'_>| {
            (frame.replay(Routine::PushOut) - frame.shift).norm()
                <= frame.leeway(self.verdicts.allowance)
        };
        self.viewer.with(index, ends_alike) == Some(true)
    }

    /// Whether A passes through solids where a test of the end alone would let it, and is never seen to
    /// be stopped there. A game that leaves A inside what it ends in does not even make that test.
    fn never_sweeps(&self) -> bool {
        let frames = self.viewer.record.frames();
        let is_whole = |index: &usize| {
            let frame = &frames[*index];
            (frame.end - frame.a.low - frame.motion).norm() <= 1e-3 * frame.motion.norm()
        };
        let tunnels = self.wrong_by(|kind| kind == FaultKind::Tunnels);
        let explained = tunnels
            .into_iter()
            .filter(|&index| self.is_pushed_out(index))
            .count();
        let sinkings = self.wrong_by(|kind| kind == FaultKind::EndsInside);
        let untested = sinkings
            .into_iter()
            .filter(is_whole)
            .filter(|&index| !self.is_pushed_out(index));
        let would_pass = |frame: Frame<'_>| {
            let fault = Frame {
                shift: frame.motion,
                ..frame
            }
            .judge(self.verdicts.allowance);
            let crossed = fault
                .filter(|fault| fault.kind == FaultKind::Tunnels)
                .and_then(|fault| fault.obstacle);
            let ends_free = frame.within(frame.motion, 1.0, 0.0).is_empty();
            ends_free && crossed.is_some_and(|index| frame.solids[index].one_way.is_none())
        };
        let is_fast = |index: &usize| {
            frames[*index].motion.norm() > frames[*index].a.size.x.min(frames[*index].a.size.y)
        };
        let stopped = self
            .right_stops()
            .into_iter()
            .filter(is_fast)
            .filter(|&index| self.viewer.with(index, would_pass) == Some(true));
        explained > 0
            && untested.take(explained).count() < explained
            && 2 * stopped.take(explained).count() < explained
    }

    /// The frames in which A goes down a slope with no move but gravity, and whether the normal explains them.
    fn creeping(&self) -> (Vec<usize>, bool) {
        let frames = &self.viewer.record.common.frames;
        let is_free = |index: &usize| {
            frames.all[*index].a.low + frames.all[*index].motion == frames.all[*index].end
        };
        let goes_on_y = |index: &usize| frames.all[*index].motion.y != 0.0;
        // Seen from above, a move on y is the player's own.
        if frames.gravity() == Vec2::ZERO
            && frames.indices().filter(is_free).filter(goes_on_y).count() >= STEADY_FRAMES
        {
            return (Vec::new(), false);
        }
        let by_the_normal = |frame: Frame<'_>| {
            let reach = frame.leeway(self.verdicts.allowance);
            let is_still_slope = |near: &Near| {
                is_sloped(near)
                    && frame.solids[near.index].motion == Vec2::ZERO
                    && near.normal.y.abs() > 0.65
            };
            let ground = frame
                .within(frame.shift, 1.0, reach)
                .into_iter()
                .find(is_still_slope)?;
            let was_on_it = frame
                .within(Vec2::ZERO, 0.0, reach)
                .iter()
                .any(|near| near.normal.dot(ground.normal) > 0.999);
            let goes_down = was_on_it
                && frame.shift.x * ground.normal.x > 0.0
                && frame.shift.x.abs() > frame.rounding();
            let slid = frame.motion - ground.normal * frame.motion.dot(ground.normal);
            (goes_down && frame.motion.dot(ground.normal) < 0.0)
                .then(|| (frame.shift.x - slid.x).abs() <= 0.1 * slid.x.abs() + frame.rounding())
        };
        let only_falls = |&index: &usize| {
            frames.all[index].motion.x == 0.0
                && frames.all[index].end.x != frames.all[index].a.low.x
        };
        let candidates = self.right_stops().into_iter().filter(only_falls);
        let found: Vec<(usize, bool)> = candidates
            .filter_map(|index| Some((index, self.viewer.with(index, by_the_normal)??)))
            .collect();
        if found.len() < MIN_CREEPS {
            return (Vec::new(), false);
        }
        let misses = found.iter().filter(|(_, fits)| !fits).count();
        (
            found.iter().map(|&(index, _)| index).collect(),
            ONE_IN * misses <= 2 * found.len(),
        )
    }
}
