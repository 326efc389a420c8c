//! The broad phase: which bodies could meet before the epoch ends?
//!
//! Time is cut into epochs. Each begins with a survey that sorts the bodies by place and predicts afresh. An even
//! crowd gets `lists`, and anything else a `tree`, whose epochs stretch or shrink until a survey costs about as
//! much as the work between two of them. No choice made here changes a bit of the result.

use super::lists::Lists;
use super::tree::{BoxScene, Tree};
use super::{Continuous, Queue};
use crate::algorithms::geometry::{ROUNDING, Rect, RectExt, Vec2};

/// Up to this many bodies, every pair is predicted.
const FEW: usize = 24;
/// An epoch ends early once it has taken this many tests for each body.
const ALLOWANCE: u64 = 600;
/// Lists last only as long as the fastest body takes to cross the margin, so it must not be a bullet.
const MAX_UNEVEN: f64 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    AllPairs,
    #[cfg(test)]
    Tree,
    /// Lists wherever they suit, and otherwise the tree.
    Either,
}

impl Method {
    pub fn for_bodies(count: usize) -> Self {
        if count <= FEW {
            Self::AllPairs
        } else {
            Self::Either
        }
    }
}

#[derive(Clone)]
pub enum Broad {
    AllPairs,
    /// With the greatest speed along an axis so far.
    Lists(Lists, f64),
    Tree(Tree),
}

#[derive(Clone, Copy, Default)]
pub struct Epoch {
    start: f64,
    pub end: f64,
    /// How long the tree's next epoch should be.
    length: f64,
    /// The counts at its start, and the count of tests at which it ends early.
    collisions: u64,
    tests: u64,
    pub most_tests: u64,
}

fn axis_speed(velocity: Vec2) -> f64 {
    velocity.x.abs().max(velocity.y.abs())
}

impl Continuous {
    /// Begins an epoch.
    pub(super) fn survey(&mut self) {
        let (last, count) = (self.epoch, self.flights.len());
        let mut allowance = ALLOWANCE * count.max(50) as u64;
        let (spent, lasted) = (self.tally.tests - last.tests, last.end - last.start);
        let length = match spent * 8 / allowance {
            _ if last.length == 0.0 => self.world.smallest() / self.fastest,
            0 => 4.0 * lasted.max(last.length),
            1 | 2 => 2.0 * lasted.max(last.length),
            3..8 => last.length,
            _ => lasted.clamp(last.length / 4.0, last.length * 0.7),
        };
        let rate = (self.tally.collisions - last.collisions) as f64 / lasted;
        let (start, tests) = (self.now, self.tally.tests);
        self.epoch = Epoch {
            start,
            end: self.world.duration,
            length,
            collisions: self.tally.collisions,
            tests,
            most_tests: 0,
        };
        let mut broad = match self.method {
            Method::AllPairs => Broad::AllPairs,
            Method::Either => self.lists(rate).unwrap_or_else(|| self.tree()),
            #[cfg(test)]
            Method::Tree => self.tree(),
        };
        // Paths that all cross would make every pair a prediction, so such an epoch is tried again, shorter.
        while !self.predict_all(broad, allowance) {
            (self.epoch.length, self.epoch.tests, allowance) =
                (self.epoch.length / 8.0, self.tally.tests, 2 * allowance);
            broad = self.tree();
        }
        self.epoch.most_tests = self.tally.tests + allowance;
    }

    /// Says whether that took no more tests than allowed.
    fn predict_all(&mut self, broad: Broad, allowance: u64) -> bool {
        let order = match &broad {
            Broad::AllPairs => (0..self.flights.len() as u32).collect(),
            Broad::Lists(Lists { order, .. }, _) | Broad::Tree(Tree { order, .. }) => order.clone(),
        };
        let days = if self.method == Method::AllPairs {
            1
        } else {
            order.len().div_ceil(2)
        };
        (self.queue, self.broad) = (
            Queue::new([self.epoch.start, self.epoch.end], days),
            Some(broad),
        );
        order.into_iter().all(|body| {
            self.predict(body as usize, |other| other < body as usize);
            self.tally.tests - self.epoch.tests <= allowance
        })
    }

    /// `rate` is the collisions in a second of the last epoch.
    fn lists(&mut self, rate: f64) -> Option<Broad> {
        let (count, speeds) = (
            self.flights.len(),
            self.flights
                .iter()
                .map(|flight| axis_speed(flight.velocity)),
        );
        let fastest = speeds.clone().fold(0.0, f64::max);
        if fastest * count as f64 > MAX_UNEVEN * speeds.sum::<f64>() {
            return None;
        }
        let rects: Vec<Rect> = self
            .flights
            .iter()
            .map(|flight| flight.at(self.now).rect())
            .collect();
        let lists = Lists::new(&rects, |bounds| {
            self.slack(2.0 * self.now, 2.0 * bounds.magnitude())
        })?;
        let length = lists.margin / fastest;
        // With no walls a crowd thins out, and then only the tree can take long strides.
        let is_idle = self.world.arena.is_none() && rate * length < count as f64 / 50.0;
        if is_idle || length <= 1e-9 * self.now {
            return None;
        }
        self.tally.tests += 10 * count as u64;
        (self.epoch.length, self.epoch.end) =
            (length, (self.now + length).min(self.world.duration));
        Some(Broad::Lists(lists, fastest))
    }

    fn tree(&mut self) -> Broad {
        self.epoch.length = self.epoch.length.clamp(f64::MIN_POSITIVE, f64::MAX);
        self.epoch.end = (self.now + self.epoch.length)
            .max(self.now.next_up())
            .min(self.world.duration);
        self.tally.tests += 40 * self.flights.len() as u64;
        Broad::Tree(Tree::new(
            &(0..self.flights.len())
                .map(|body| self.course(body))
                .collect::<Vec<_>>(),
        ))
    }

    fn course(&self, body: usize) -> BoxScene {
        let ends =
            [self.epoch.start, self.epoch.end].map(|time| self.flights[body].at(time).rect());
        ends.map(|rect| {
            rect.grow(self.slack(self.epoch.end, ends[0].magnitude().max(ends[1].magnitude())))
        })
    }

    /// More than anything that counts as touching, at a time and so far from the origin.
    pub(super) fn slack(&self, time: f64, magnitude: f64) -> f64 {
        2.0 * ROUNDING * self.scale(time).max(magnitude)
    }

    /// Follows a change in a body's velocity.
    pub(super) fn turned(&mut self, body: usize) {
        let speed = axis_speed(self.flights[body].velocity);
        let course = matches!(self.broad, Some(Broad::Tree(_))).then(|| self.course(body));
        match (&mut self.broad, course) {
            (Some(Broad::Tree(tree)), Some(course)) => tree.set(body, course),
            (Some(Broad::Lists(_, fastest)), _) if speed > *fastest => {
                self.epoch.end = self.now + (self.epoch.end - self.now) * (*fastest / speed);
                *fastest = speed;
            }
            _ => {}
        }
    }

    /// Fills `near` with the other bodies that may touch this one between now and a time within the epoch.
    pub(super) fn near(&mut self, body: usize, until: f64, near: &mut Vec<u32>) {
        near.clear();
        match &self.broad {
            Some(Broad::Lists(lists, _)) => near.extend_from_slice(lists.of(body)),
            Some(Broad::Tree(tree)) => {
                let share = |time: f64| {
                    (time - self.epoch.start)
                        / (self.epoch.end - self.epoch.start).max(f64::MIN_POSITIVE)
                };
                self.tally.tests +=
                    tree.meeting(&self.course(body), [self.now, until].map(share), near);
            }
            _ => near.extend(0..self.flights.len() as u32),
        }
        self.tally.tests += near.len() as u64;

        let (a, mut kept) = (self.flights[body], 0);
        let (here, ahead) = (a.at(self.now).rect(), until - self.now);
        let here = here.grow(self.slack(until, here.magnitude() + axis_speed(a.velocity) * ahead));
        for place in 0..near.len() {
            let (other, b) = (near[place], &self.flights[near[place] as usize]);
            let path = here.union(here + (a.velocity - b.velocity) * ahead);
            near[kept] = other;
            kept += usize::from(path.overlaps(b.at(self.now).rect()) & (other as usize != body));
        }
        near.truncate(kept);
    }
}
