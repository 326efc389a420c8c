//! The event queue: predictions, earliest first.
//!
//! It is a calendar queue. An epoch is cut into buckets of equal length, a prediction is filed in
//! its bucket in O(1), and only those of the current bucket are kept in order, in a heap. With a
//! single bucket it is the textbook's priority queue.

use std::cmp::{Ordering, Reverse};
use std::collections::BinaryHeap;
use std::ops::Range;

use super::flights::Flights;
use crate::algorithms::simulation::event::Collider;

/// A contact that will happen unless one of its bodies bounces first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prediction {
    pub time: f64,
    /// The index of a body. Of two bodies, it is the lower.
    pub body: u32,
    pub other: Collider,
    /// How often each of the two had bounced when this was predicted.
    bounces: [u32; 2],
}

impl Prediction {
    pub(super) fn new(time: f64, body: usize, other: Collider, flights: &Flights) -> Self {
        Self {
            time,
            body: body as u32,
            other,
            bounces: bounce_counts(body, other, flights),
        }
    }

    /// Whether one of its bodies has bounced since it was made.
    pub(super) fn is_stale(&self, flights: &Flights) -> bool {
        self.bounces != bounce_counts(self.body as usize, self.other, flights)
    }
}

/// A wall never bounces, so the body's own count stands in for it.
fn bounce_counts(body: usize, other: Collider, flights: &Flights) -> [u32; 2] {
    let other = other.body().unwrap_or(body);
    [flights[body].bounces, flights[other].bounces]
}

impl Eq for Prediction {}

impl Ord for Prediction {
    /// By time. Ties are broken by every other field, so the order of pushing never matters.
    fn cmp(&self, other: &Self) -> Ordering {
        self.time
            .total_cmp(&other.time)
            .then_with(|| self.other.cmp(&other.other))
            .then_with(|| self.body.cmp(&other.body))
            .then_with(|| self.bounces.cmp(&other.bounces))
    }
}

impl PartialOrd for Prediction {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// A priority queue of the predictions of one epoch.
#[derive(Clone, Default)]
pub struct Queue {
    /// The predictions of the buckets up to and including `current`.
    heap: BinaryHeap<Reverse<Prediction>>,
    current: usize,
    buckets: Buckets,
    start: f64,
    buckets_per_second: f64,
}

impl Queue {
    pub fn new(epoch: Range<f64>, buckets: usize) -> Self {
        Self {
            heap: BinaryHeap::new(),
            current: 0,
            buckets: Buckets::new(buckets),
            start: epoch.start,
            buckets_per_second: buckets as f64 / (epoch.end - epoch.start),
        }
    }

    pub fn push(&mut self, prediction: Prediction) {
        let bucket = ((prediction.time - self.start) * self.buckets_per_second) as usize;
        let bucket = bucket.min(self.buckets.len() - 1);
        if bucket <= self.current {
            self.heap.push(Reverse(prediction));
        } else {
            self.buckets.add(bucket, prediction);
        }
    }

    /// Takes the earliest prediction, unless it is after `until`.
    pub fn pop(&mut self, until: f64) -> Option<Prediction> {
        while self.heap.is_empty() && self.current + 1 < self.buckets.len() {
            self.current += 1;
            for prediction in self.buckets.contents(self.current) {
                self.heap.push(Reverse(prediction));
            }
        }
        let &Reverse(next) = self.heap.peek()?;
        if next.time <= until {
            self.heap.pop();
            Some(next)
        } else {
            None
        }
    }

    /// The first `count` predictions, in order.
    pub fn earliest(&self, count: usize) -> Vec<Prediction> {
        let mut found: Vec<Prediction> = self.heap.iter().map(|&Reverse(next)| next).collect();
        for bucket in self.current + 1..self.buckets.len() {
            if found.len() >= count {
                break;
            }
            found.extend(self.buckets.contents(bucket));
        }
        found.sort_unstable();
        found.truncate(count);
        found
    }
}

/// A linked list for each bucket. All share one vector, so a bucket needs no allocation of its own.
#[derive(Clone, Default)]
struct Buckets {
    /// The place in `links` of each bucket's newest prediction.
    heads: Vec<Option<u32>>,
    links: Vec<Link>,
}

#[derive(Clone)]
struct Link {
    prediction: Prediction,
    /// The place of the prediction that was added to the same bucket before it.
    next: Option<u32>,
}

impl Buckets {
    fn new(count: usize) -> Self {
        Self {
            heads: vec![None; count],
            links: Vec::with_capacity(4 * count),
        }
    }

    fn len(&self) -> usize {
        self.heads.len()
    }

    fn add(&mut self, bucket: usize, prediction: Prediction) {
        let next = self.heads[bucket].replace(self.links.len() as u32);
        self.links.push(Link { prediction, next });
    }

    fn contents(&self, bucket: usize) -> impl Iterator<Item = Prediction> {
        let follow = |place: Option<u32>| place.map(|place| &self.links[place as usize]);
        std::iter::successors(follow(self.heads[bucket]), move |link| follow(link.next))
            .map(|link| link.prediction)
    }
}
