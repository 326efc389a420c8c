//! The broad phase: which bodies are near enough to be worth testing?
//!
//! Bodies far apart cannot meet soon, so time is cut into epochs and only the contacts within one
//! are predicted. Each epoch begins by indexing the bodies by place. An even crowd gets `lists`.
//! Anything else gets a `tree`, whose epochs stretch or shrink until building it costs about as
//! much as using it. No choice made here changes a bit of the result.

mod branchless;
mod epoch;
mod lists;
mod tree;

use epoch::Epoch;
use lists::NeighbourLists;
use tree::{MovingBox, MovingBoxTree};

use super::flights::{Flight, Flights};
use crate::algorithms::geometry::{Rect, RectExt, Vec2};
use crate::algorithms::simulation::tally::Tally;

/// Up to this many bodies, every pair is predicted.
const MAX_BODIES_FOR_ALL_PAIRS: usize = 24;
/// Lists last only as long as the fastest body takes to cross their margin, so they are not used
/// if it is more than this many times as fast as the mean.
const MAX_SPEED_RATIO: f64 = 8.0;
/// What it costs to put one body in each kind of index, in tests.
const LISTS_COST: u64 = 10;
const TREE_COST: u64 = 40;

/// Which indexes a run may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BroadPhaseKind {
    /// None: the whole run is one epoch, in which every pair is tested.
    AllPairs,
    #[cfg(test)]
    TreeOnly,
    /// Lists in any epoch that they suit, and otherwise the tree.
    ListsOrTree,
}

impl BroadPhaseKind {
    pub fn for_bodies(count: usize) -> Self {
        if count <= MAX_BODIES_FOR_ALL_PAIRS {
            Self::AllPairs
        } else {
            Self::ListsOrTree
        }
    }
}

/// The bodies by place, for one epoch.
#[derive(Clone)]
enum SpatialIndex {
    AllPairs,
    Lists {
        lists: NeighbourLists,
        /// The greatest speed along an axis in this epoch so far.
        top_speed: f64,
    },
    Tree(MovingBoxTree),
}

/// Finds the bodies near a body, within the current epoch.
#[derive(Clone)]
pub struct BroadPhase {
    kind: BroadPhaseKind,
    pub epoch: Epoch,
    /// `None` between two epochs.
    index: Option<SpatialIndex>,
}

impl BroadPhase {
    pub fn new(kind: BroadPhaseKind) -> Self {
        Self {
            kind,
            epoch: Epoch::default(),
            index: None,
        }
    }

    pub fn is_between_epochs(&self) -> bool {
        self.index.is_none()
    }

    /// Indexes the bodies where they are now, and decides when the new epoch ends.
    pub fn begin_epoch(&mut self, flights: &Flights, tally: &mut Tally) {
        let collision_rate = self.epoch.collision_rate(tally);
        self.epoch = self.epoch.next(flights, tally);
        self.index = Some(match self.kind {
            BroadPhaseKind::AllPairs => SpatialIndex::AllPairs,
            #[cfg(test)]
            BroadPhaseKind::TreeOnly => self.build_tree(flights, tally),
            BroadPhaseKind::ListsOrTree => match self.build_lists(collision_rate, flights, tally) {
                Some(lists) => lists,
                None => self.build_tree(flights, tally),
            },
        });
    }

    /// Begins the same epoch again, but shorter.
    pub fn restart_shorter(&mut self, flights: &Flights, tally: &mut Tally) {
        self.epoch.shorten(tally);
        self.index = Some(self.build_tree(flights, tally));
    }

    pub fn end_epoch(&mut self, time: f64) {
        self.epoch.end = time;
        self.index = None;
    }

    /// Every body, with those that are close in space close together, which suits the cache.
    pub fn visiting_order(&self, flights: &Flights) -> Vec<u32> {
        match &self.index {
            Some(SpatialIndex::Lists { lists, .. }) => lists.order.clone(),
            Some(SpatialIndex::Tree(tree)) => tree.order.clone(),
            Some(SpatialIndex::AllPairs) | None => (0..flights.len() as u32).collect(),
        }
    }

    /// How many buckets the queue needs, for each to hold only a few predictions.
    pub fn queue_buckets(&self, flights: &Flights) -> usize {
        if self.kind == BroadPhaseKind::AllPairs {
            1
        } else {
            flights.len().div_ceil(2)
        }
    }

    /// Keeps the index true after a body's velocity has changed.
    pub fn follow_bounce(&mut self, body: usize, flights: &Flights) {
        match &mut self.index {
            Some(SpatialIndex::Tree(tree)) => {
                tree.set(body, moving_box(body, &self.epoch, flights));
            }
            Some(SpatialIndex::Lists { top_speed, .. }) => {
                let speed = axis_speed(flights[body].velocity);
                if speed > *top_speed {
                    // It crosses what is left of the margin sooner, so the epoch must end sooner.
                    let time_left = (self.epoch.end - flights.now) * (*top_speed / speed);
                    self.epoch.end = flights.now + time_left;
                    *top_speed = speed;
                }
            }
            Some(SpatialIndex::AllPairs) | None => {}
        }
    }

    /// Fills `near` with the other bodies that may touch this one between now and `until`, which is
    /// within the epoch.
    pub fn find_near(
        &self,
        body: usize,
        until: f64,
        flights: &Flights,
        tally: &mut Tally,
        near: &mut Vec<u32>,
    ) {
        near.clear();
        let reach = Reach::new(body, until, flights);
        match &self.index {
            Some(SpatialIndex::Lists { lists, .. }) => {
                let neighbours = lists.neighbours_of(body);
                tally.tests += neighbours.len() as u64;
                for &other in neighbours {
                    branchless::push_if(near, other, reach.includes(&flights[other as usize]));
                }
                return;
            }
            Some(SpatialIndex::Tree(tree)) => {
                let path = moving_box(body, &self.epoch, flights);
                let during = self.epoch.fraction_at(flights.now)..=self.epoch.fraction_at(until);
                tally.tests += tree.find_touching(&path, &during, near);
            }
            Some(SpatialIndex::AllPairs) | None => near.extend(0..flights.len() as u32),
        }
        tally.tests += near.len() as u64;
        near.retain(|&other| other as usize != body && reach.includes(&flights[other as usize]));
    }

    /// Returns `None` if lists do not suit. `collision_rate` is that of the last epoch.
    fn build_lists(
        &mut self,
        collision_rate: f64,
        flights: &Flights,
        tally: &mut Tally,
    ) -> Option<SpatialIndex> {
        let count = flights.len() as f64;
        let now = flights.now;
        let speeds = || flights.iter().map(|flight| axis_speed(flight.velocity));
        let top_speed = speeds().fold(0.0, f64::max);
        if top_speed * count > MAX_SPEED_RATIO * speeds().sum::<f64>() {
            return None;
        }

        let rects: Vec<Rect> = flights
            .iter()
            .map(|flight| flight.shape_at(now).rect())
            .collect();
        let lists = NeighbourLists::new(&rects, |bounds| {
            padding(flights, 2.0 * now, 2.0 * bounds.magnitude())
        })?;
        let length = lists.margin / top_speed;
        // With no walls a crowd thins out, and then only the tree allows long epochs.
        let has_thinned_out =
            flights.world.arena.is_none() && collision_rate * length < count / 50.0;
        if has_thinned_out || length <= 1e-9 * now {
            return None;
        }

        tally.tests += LISTS_COST * flights.len() as u64;
        self.epoch.planned_length = length;
        self.epoch.end = (now + length).min(flights.world.duration);
        Some(SpatialIndex::Lists { lists, top_speed })
    }

    fn build_tree(&mut self, flights: &Flights, tally: &mut Tally) -> SpatialIndex {
        let length = self.epoch.planned_length.clamp(f64::MIN_POSITIVE, f64::MAX);
        // However short the epoch, it must move the clock.
        let end = (flights.now + length).max(flights.now.next_up());
        self.epoch.planned_length = length;
        self.epoch.end = end.min(flights.world.duration);

        tally.tests += TREE_COST * flights.len() as u64;
        let boxes: Vec<MovingBox> = (0..flights.len())
            .map(|body| moving_box(body, &self.epoch, flights))
            .collect();
        SpatialIndex::Tree(MovingBoxTree::new(&boxes))
    }
}

/// The greater of the speeds along x and along y.
fn axis_speed(velocity: Vec2) -> f64 {
    velocity.x.abs().max(velocity.y.abs())
}

/// How much to grow a box by, so that it meets all that counts as touching it.
fn padding(flights: &Flights, time: f64, magnitude: f64) -> f64 {
    2.0 * flights.touching_gap(time, magnitude)
}

/// A body's present flight, extended over the whole epoch.
fn moving_box(body: usize, epoch: &Epoch, flights: &Flights) -> MovingBox {
    let start = flights[body].shape_at(epoch.start).rect();
    let end = flights[body].shape_at(epoch.end).rect();
    let padding = padding(flights, epoch.end, start.magnitude().max(end.magnitude()));
    MovingBox {
        start: start.grow(padding),
        end: end.grow(padding),
    }
}

/// What one body could touch, from now until some time. Asking it is far cheaper than the slab
/// test, and rules out most bodies.
struct Reach {
    /// Where the body is now, with padding.
    here: Rect,
    velocity: Vec2,
    now: f64,
    time_ahead: f64,
}

impl Reach {
    fn new(body: usize, until: f64, flights: &Flights) -> Self {
        let flight = &flights[body];
        let time_ahead = until - flights.now;
        let here = flight.shape_at(flights.now).rect();
        let furthest = here.magnitude() + axis_speed(flight.velocity) * time_ahead;
        Self {
            here: here.grow(padding(flights, until, furthest)),
            velocity: flight.velocity,
            now: flights.now,
            time_ahead,
        }
    }

    /// Whether another body lies in the rectangle around this one's path, as the other sees it.
    #[inline]
    fn includes(&self, other: &Flight) -> bool {
        let there = self.here + (self.velocity - other.velocity) * self.time_ahead;
        let path = branchless::union(self.here, there);
        branchless::overlaps(path, other.shape_at(self.now).rect())
    }
}
