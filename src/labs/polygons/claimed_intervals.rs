//! Another program's visible intervals, and the first place where they are not ours.

use serde_json::{Value, json};

use crate::algorithms::polygons::{Interval, IntervalRun, IntervalStep, Side, Sides};
use crate::json::Number;
use crate::lab::check::{agree, claimed_number};
use crate::lab::question::index_in;
use crate::words::{list, short};

/// Each polygon's intervals from the lowest up, with none empty and with neighbours on one edge
/// merged. An edge need not exist.
#[derive(Clone, Debug, PartialEq)]
pub struct ClaimedIntervals(Sides<Vec<Interval>>);

/// One of our intervals that a claim gets wrong.
#[derive(Clone, Debug)]
pub struct WrongInterval {
    pub ours: Interval,
    /// What is claimed at those heights, and past them if ours is the lowest or the highest.
    pub claimed: Vec<Interval>,
    /// The step that adds ours.
    pub step: usize,
}

impl ClaimedIntervals {
    pub fn new(intervals: Sides<Vec<Interval>>) -> Self {
        Self(intervals.map(|_, intervals| merged(intervals)))
    }

    /// Reads `{"p": [{"from", "to", "edge"}], "q": [...]}`. An edge is its index, or its name.
    pub fn read(answer: &Value) -> Option<Self> {
        let of_side = |side: Side| -> Option<Vec<Interval>> {
            let items = answer.get(side.vertex_letter().to_string())?.as_array()?;
            items.iter().map(|item| read_interval(item, side)).collect()
        };
        Some(Self::new(Sides([of_side(Side::P)?, of_side(Side::Q)?])))
    }

    pub fn json(&self) -> Value {
        let of_side = |side: Side| -> Vec<Value> {
            let item = |i: &Interval| json!({"from": Number(i.from), "to": Number(i.to), "edge": i.edge.index()});
            self.0[side].iter().map(item).collect()
        };
        json!({"p": of_side(Side::P), "q": of_side(Side::Q)})
    }

    /// The first in the order of the sweeps, if any is wrong.
    pub fn first_wrong(&self, run: &IntervalRun) -> Option<WrongInterval> {
        for side in Side::BOTH {
            let all = &run.silhouettes[side];
            let mut rest = &self.0[side][..];
            for (index, &ours) in all.iter().enumerate() {
                // Another program's numbers cannot tell so thin an interval's ends apart.
                if agree(ours.from, ours.to) {
                    continue;
                }
                let bottom = if index == 0 { f64::MIN } else { ours.from };
                let top = if index + 1 == all.len() {
                    f64::MAX
                } else {
                    ours.to
                };
                let passed = rest
                    .iter()
                    .take_while(|claimed| !is_below(bottom, claimed.to))
                    .count();
                rest = &rest[passed..];
                let here = rest
                    .iter()
                    .take_while(|claimed| is_below(claimed.from, top));
                let claimed: Vec<Interval> = here
                    .filter(|claimed| is_below(bottom, claimed.to))
                    .map(|&claimed| Interval {
                        from: claimed.from.max(bottom),
                        to: claimed.to.min(top),
                        ..claimed
                    })
                    .collect();
                if !matches!(claimed[..], [only] if is_same(only, ours)) {
                    let step = run.number_of(IntervalStep::Sweep(run.vertex_that_added(ours)));
                    return Some(WrongInterval {
                        ours,
                        claimed,
                        step,
                    });
                }
            }
        }
        None
    }
}

impl WrongInterval {
    /// What the claim has, as in "e2 from y = 3 to 5".
    pub fn claimed_words(&self) -> String {
        if self.claimed.is_empty() {
            return "no edge".into();
        }
        let words =
            |i: &Interval| format!("{} from y = {} to {}", i.edge, short(i.from), short(i.to));
        list(self.claimed.iter().map(words), self.claimed.len())
    }

    pub fn sentence(&self) -> String {
        let Interval { from, to, edge } = self.ours;
        format!(
            "The first wrong interval is {}’s from y = {} to {}, at step {}. The visible edge is {edge}, and the answer has {}.",
            edge.side,
            short(from),
            short(to),
            self.step,
            self.claimed_words()
        )
    }
}

fn read_interval(item: &Value, side: Side) -> Option<Interval> {
    let edge = item.get("edge")?;
    let index = match edge.as_str() {
        Some(name) => index_in(name, side.edge_letter(), u32::MAX as usize)?,
        None => edge
            .as_f64()
            .filter(|index| index.fract() == 0.0 && (0.0..4e9).contains(index))?
            as usize,
    };
    let edge = side.edge(index);
    Some(Interval {
        from: claimed_number(item.get("from")?)?,
        to: claimed_number(item.get("to")?)?,
        edge,
    })
}

fn merged(mut intervals: Vec<Interval>) -> Vec<Interval> {
    intervals.retain(|interval| !agree(interval.from, interval.to));
    intervals.sort_by(|a, b| a.from.total_cmp(&b.from));
    intervals.dedup_by(|next, kept| {
        let joins = next.edge == kept.edge && agree(next.from, kept.to);
        if joins {
            kept.to = next.to;
        }
        joins
    });
    intervals
}

/// Whether `a` is less than `b` by more than another program's rounding.
fn is_below(a: f64, b: f64) -> bool {
    a < b && !agree(a, b)
}

fn is_same(a: Interval, b: Interval) -> bool {
    a.edge == b.edge && agree(a.from, b.from) && agree(a.to, b.to)
}
