//! The event queue: predictions, earliest first.
//!
//! A crowd's queue is a calendar. An epoch is cut into short days, a prediction is filed under its day in O(1),
//! and only today's are kept in order, in a heap. With a single day it is the textbook's priority queue.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use crate::algorithms::simulation::Party;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prediction {
    pub time: f64,
    pub body: u32,
    pub party: Party,
    /// How often each of the two had bounced when this was predicted.
    pub(super) bounces: [u32; 2],
}

impl Eq for Prediction {}

impl Ord for Prediction {
    /// Earliest is greatest, as the heap pops the greatest.
    fn cmp(&self, other: &Self) -> Ordering {
        let rest = |p: &Self| (p.party, p.body, p.bounces);
        other
            .time
            .total_cmp(&self.time)
            .then_with(|| rest(other).cmp(&rest(self)))
    }
}

impl PartialOrd for Prediction {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

const NONE: u32 = u32::MAX;

#[derive(Clone, Default)]
pub struct Queue {
    heap: BinaryHeap<Prediction>,
    today: usize,
    /// Each day's list: the place in `filed` of its last prediction, which links to the one before.
    days: Vec<u32>,
    filed: Vec<(Prediction, u32)>,
    start: f64,
    days_in_a_second: f64,
}

impl Queue {
    pub fn new([start, end]: [f64; 2], days: usize) -> Self {
        let (filed, days_in_a_second) = (Vec::with_capacity(4 * days), days as f64 / (end - start));
        Self {
            days: vec![NONE; days],
            filed,
            start,
            days_in_a_second,
            ..Self::default()
        }
    }

    pub fn push(&mut self, prediction: Prediction) {
        let day = (((prediction.time - self.start) * self.days_in_a_second) as usize)
            .min(self.days.len() - 1);
        if day <= self.today {
            return self.heap.push(prediction);
        }
        let before = std::mem::replace(&mut self.days[day], self.filed.len() as u32);
        self.filed.push((prediction, before));
    }

    /// Takes the earliest prediction, unless it is after `until`.
    pub fn pop(&mut self, until: f64) -> Option<Prediction> {
        while self.heap.is_empty() && self.today + 1 < self.days.len() {
            self.today += 1;
            list(&self.filed, self.days[self.today])
                .for_each(|prediction| self.heap.push(prediction));
        }
        self.heap.peek().filter(|next| next.time <= until)?;
        self.heap.pop()
    }

    /// The first few, in order.
    pub fn first(&self, most: usize) -> Vec<Prediction> {
        let mut first: Vec<Prediction> = self.heap.iter().copied().collect();
        let mut later = self.days.iter().skip(self.today + 1);
        while first.len() < most
            && let Some(&day) = later.next()
        {
            first.extend(list(&self.filed, day));
        }
        first.sort_unstable_by(|a, b| b.cmp(a));
        first.truncate(most);
        first
    }
}

fn list(filed: &[(Prediction, u32)], last: u32) -> impl Iterator<Item = Prediction> {
    std::iter::successors(filed.get(last as usize), |(_, before)| {
        filed.get(*before as usize)
    })
    .map(|entry| entry.0)
}
