//! Names what is wrong with an end that no sound mover reaches.

use super::{Fault, FaultKind, RESTING_SHARE, Trial};
use crate::algorithms::boxes::blocker::Blocker;
use crate::algorithms::boxes::rules::scale_for;
use crate::algorithms::boxes::{Numbers, Obstacle, Response};
use crate::algorithms::geometry::{Aabb, Axis, Vec2};

impl Trial<'_> {
    /// The first kind that fits. It is `None` only for a box that starts well inside something.
    pub(super) fn fault(&self) -> Option<Fault> {
        if self.is_deep() {
            return self.fault_from_inside();
        }
        let of_a_stop = || {
            let unexplained: Vec<Axis> = Axis::BOTH
                .into_iter()
                .filter(|&axis| self.is_unexplained(axis))
                .collect();
            let seam = unexplained.iter().find_map(|&axis| self.seam(axis));
            seam.unwrap_or_else(|| self.phantom_or_jump(&unexplained))
        };
        Some(self.passage(|_| true).unwrap_or_else(of_a_stop))
    }

    /// A fault in which A goes into or through one of the solids that `counts`.
    pub(super) fn passage(&self, counts: impl Fn(Aabb) -> bool) -> Option<Fault> {
        let solids = self.solids().filter(|(_, b)| counts(b.shape));
        let faults = solids.filter_map(|(index, b)| self.passage_of(index, b));
        faults
            .min_by_key(|fault| fault.kind)
            .or_else(|| self.cut_corner(&counts))
    }

    /// A's straight way from start to end, as one obstacle sees it, if that sinks into the obstacle.
    fn entry_into(&self, index: usize, b: Obstacle) -> Option<Blocker> {
        let start = self.frame.a.moved(self.frame.obstacles[index].motion);
        Blocker::new(
            start,
            self.frame.end - start.low,
            (index, b),
            scale_for(self.rounding),
            Axis::Y,
        )
        .ok()
    }

    fn passage_of(&self, index: usize, b: Obstacle) -> Option<Fault> {
        let entry = self.entry_into(index, b)?;
        let axis = entry.axis;
        let sign = entry.motion[axis].signum();
        let start = self.frame.obstacles[index].shape;
        let starts_inside = self.lift == Vec2::ZERO
            && Numbers::ALL
                .into_iter()
                .any(|numbers| numbers.overlaps(numbers.shape(self.frame.a), numbers.shape(start)));
        let is_beyond =
            (self.end().front(axis, -sign) - b.shape.front(axis, sign)) * sign >= -self.rounding;
        let kind = if starts_inside
            && (is_beyond || self.has_sunk_into(b.shape) || self.margin.inside == 0.0)
        {
            FaultKind::Rounding
        } else if is_beyond {
            FaultKind::Tunnels
        } else if self.has_sunk_into(b.shape) {
            FaultKind::EndsInside
        } else {
            return None;
        };
        // A way that only clips a solid on its own is a slide's, seen as a straight line.
        let has_gone_round = kind != FaultKind::EndsInside
            && !self.is_well_inside(self.end(), b.shape)
            && self.has_a_clear_way();
        (!has_gone_round).then_some(Fault::new(kind, axis, Some(index)))
    }

    /// An end that is clear of every solid, with no clear way to it.
    fn cut_corner(&self, counts: impl Fn(Aabb) -> bool) -> Option<Fault> {
        let mut solids = self.solids().filter(|(_, b)| counts(b.shape));
        let entry = solids.find_map(|(index, b)| self.entry_into(index, b))?;
        (!self.has_a_clear_way()).then_some(Fault::new(
            FaultKind::Tunnels,
            entry.axis,
            Some(entry.index),
        ))
    }

    /// Whether A could have got to its end along one axis and then the other.
    fn has_a_clear_way(&self) -> bool {
        let shift = self.frame.end - self.frame.a.low;
        let scale = scale_for(self.rounding + self.margin.inside);
        let is_clear = |from: Aabb, by: Vec2| {
            self.solids()
                .all(|listed| Blocker::new(from, by, listed, scale, Axis::Y).is_err())
        };
        Axis::BOTH.into_iter().any(|first| {
            let first_part = first.vector(shift[first]);
            is_clear(self.frame.a, first_part)
                && is_clear(self.frame.a.moved(first_part), shift - first_part)
        })
    }

    /// How far the end may be from the one asked for on an axis, with nothing to explain.
    fn leeway(&self, axis: Axis) -> f64 {
        self.agreement[axis] + if self.whole_pixels { 1.0 } else { 0.0 }
    }

    /// Whether the end is further than was asked on an axis, or backward, by more than `push`.
    pub(super) fn overshoots(&self, axis: Axis, push: f64) -> bool {
        let asked = self.frame.motion[axis];
        let travelled = self.frame.end[axis] - self.frame.a.low[axis];
        let leeway = self.leeway(axis) + self.skin + push;
        !(asked.min(0.0) - leeway..=asked.max(0.0) + leeway).contains(&travelled)
    }

    /// The obstacles whose face the end rests on, for a move toward `sign` on an axis.
    fn faces_at_end(&self, axis: Axis, sign: f64) -> impl Iterator<Item = (usize, Obstacle)> {
        let end = self.end();
        let resting = RESTING_SHARE * self.frame.smaller_side();
        let furthest = if self.margin.outside > 0.0 {
            resting.max(self.margin.outside)
        } else {
            self.skin
        };
        let gaps = -self.agreement[axis] - resting..=self.agreement[axis] + furthest;
        let beside = self.agreement[axis.other()] + self.margin.outside;
        self.solids().filter(move |(_, b)| {
            let gap = (b.shape.front(axis, -sign) - end.front(axis, sign)) * sign;
            let is_level = |a: Aabb| a.depth(b.shape, axis.other()) >= -beside;
            gaps.contains(&gap) && b.faces(axis, sign) && (is_level(end) || is_level(self.frame.a))
        })
    }

    fn hider_at_end(&self, b: Obstacle, axis: Axis, sign: f64) -> Option<usize> {
        self.hider(self.end(), b.shape, axis, sign, self.rounding + self.skin)
    }

    /// Whether the move on an axis was changed, with no face in the open to have stopped it there.
    fn is_unexplained(&self, axis: Axis) -> bool {
        let is_stopped_on = |axis: Axis| {
            let sign = self.frame.motion[axis].signum();
            self.frame.motion[axis] != 0.0
                && self
                    .faces_at_end(axis, sign)
                    .any(|(_, b)| self.hider_at_end(b, axis, sign).is_none())
        };
        let asked = self.frame.a.low[axis] + self.frame.motion[axis];
        let is_changed = (self.frame.end[axis] - asked).abs() > self.leeway(axis);
        let is_stopped = is_stopped_on(axis)
            || (self.frame.response == Response::Stop && is_stopped_on(axis.other()));
        is_changed && (self.overshoots(axis, 0.0) || !is_stopped)
    }

    /// A face that a neighbour hides, and that has stopped A or pushed it on.
    fn seam(&self, axis: Axis) -> Option<Fault> {
        let sign =
            (self.frame.a.low[axis] + self.frame.motion[axis] - self.frame.end[axis]).signum();
        let asked = self.frame.a.moved(self.frame.motion);
        self.faces_at_end(axis, sign).find_map(|(index, b)| {
            // A leap may end on a seam by chance. A push by that face is the shorter way out.
            let push = (self.frame.end[axis] - asked.low[axis]).abs();
            let other_way = asked.depth(b.shape, axis.other()) + self.lift[axis.other()].abs();
            if self.overshoots(axis, 0.0) && push > other_way + self.leeway(axis) {
                return None;
            }
            // A box that has walked past the face was not stopped by it.
            let past = (self.end().front(axis, sign) - b.shape.front(axis, -sign)) * sign;
            let travelled = (self.frame.end[axis] - self.frame.a.low[axis]) * sign;
            if self.margin.inside == 0.0
                && past > self.agreement[axis]
                && travelled > self.agreement[axis] + self.skin
            {
                return None;
            }
            let neighbour = Some(self.hider_at_end(b, axis, sign)?);
            Some(Fault {
                neighbour,
                ..Fault::new(FaultKind::Seam, axis, Some(index))
            })
        })
    }

    /// The axis on which the end falls further short of the move.
    fn shortest_axis(&self) -> Axis {
        let shortfall = self.frame.a.low + self.frame.motion - self.frame.end;
        if shortfall.x.abs() >= shortfall.y.abs() {
            Axis::X
        } else {
            Axis::Y
        }
    }

    /// The nearest face in the open that the rest of the move on an axis would have reached.
    fn short_stop(&self, axis: Axis) -> Option<Fault> {
        let (end, asked) = (self.end(), self.frame.a.moved(self.frame.motion));
        let sign = self.frame.motion[axis].signum();
        let rest = (asked.low[axis] - end.low[axis]) * sign;
        let gap_to = |(index, b): (usize, Obstacle)| {
            let gap = (b.shape.front(axis, -sign) - end.front(axis, sign)) * sign;
            let is_level = |a: Aabb| a.depth(b.shape, axis.other()) > self.rounding;
            let flush = end.moved(axis.vector(gap * sign));
            let is_ahead = b.faces(axis, sign)
                && [self.frame.a, end, asked].into_iter().any(is_level)
                && gap > self.agreement[axis]
                && gap <= rest + self.leeway(axis)
                && self
                    .hider(flush, b.shape, axis, sign, self.rounding)
                    .is_none();
            is_ahead.then_some((index, gap))
        };
        let (index, _) = self
            .solids()
            .filter_map(gap_to)
            .min_by(|a, b| a.1.total_cmp(&b.1))?;
        Some(Fault::new(FaultKind::StopsShort, axis, Some(index)))
    }

    /// A move that is made in full, though a corner was in its way.
    fn clipped_corner(&self) -> Option<Fault> {
        let shortfall = self.frame.a.low + self.frame.motion - self.frame.end;
        let is_whole = Axis::BOTH
            .into_iter()
            .all(|axis| shortfall[axis].abs() <= self.leeway(axis));
        let entry = self
            .solids()
            .find_map(|(index, b)| self.entry_into(index, b))?;
        is_whole.then_some(Fault::new(
            FaultKind::Tunnels,
            entry.axis,
            Some(entry.index),
        ))
    }

    fn phantom_or_jump(&self, unexplained: &[Axis]) -> Fault {
        // A skin excuses a small step back, but no step further.
        let has_jumped = |axis: Axis| {
            let travelled = self.frame.end[axis] - self.frame.a.low[axis];
            let is_further = travelled * self.frame.motion[axis] > 0.0
                && travelled.abs() > self.frame.motion[axis].abs() + self.leeway(axis);
            let is_backward = unexplained.contains(&axis)
                && travelled * self.frame.motion[axis] < 0.0
                && travelled.abs() > self.agreement[axis] + self.skin;
            is_further || is_backward || self.overshoots(axis, 0.0)
        };
        let mut stops = unexplained.iter().filter(|&&axis| !has_jumped(axis));
        if let Some(fault) = stops.clone().find_map(|&axis| self.short_stop(axis)) {
            return fault;
        }
        let stopped = stops.next();
        let jumped = Axis::BOTH.into_iter().find(|&axis| has_jumped(axis));
        match (stopped, jumped) {
            (Some(&axis), _) => Fault::new(FaultKind::Phantom, axis, None),
            (None, Some(axis)) => Fault::new(FaultKind::Jump, axis, None),
            (None, None) => self.clipped_corner().unwrap_or(Fault::new(
                FaultKind::Phantom,
                self.shortest_axis(),
                None,
            )),
        }
    }
}
