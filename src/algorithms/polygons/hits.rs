//! Vertex hits: where a ray from a vertex meets the other polygon's silhouette.
//!
//! **Invariant.** If any interval holds the vertex's y, one within the probe's range does.
//! **Cost.** O(log m) for each vertex.
//! **Degenerate cases.** A y on the border of two intervals lies in both, and the silhouette may jump there.
//! Both are tried, and the outer one is taken.

use std::cmp::Ordering;

use super::{EdgeId, Gap, Interval, Pair, VertexId};

/// One comparison of the binary search, among the intervals `low..high`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Probe {
    pub low: usize,
    pub high: usize,
    pub middle: usize,
    /// Where the y is from the middle interval: `Equal` if inside it.
    pub order: Ordering,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hit {
    interval: u32,
    pub edge: EdgeId,
    /// How far off the other interval is that holds this y, or 0 if the y is on no border.
    rival: i8,
}

impl Hit {
    pub fn interval(self) -> usize {
        self.interval as usize
    }

    /// The other interval that holds this y, if it is on a border.
    pub fn rival(self) -> Option<usize> {
        self.interval()
            .checked_add_signed(self.rival.into())
            .filter(|_| self.rival != 0)
    }

    #[inline]
    pub fn gap(self, pair: &Pair, vertex: VertexId) -> Gap {
        pair.gap(vertex, self.edge)
    }
}

/// How a vertex's gap compares with the smallest one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    NoHit,
    Smaller,
    Tie,
    Larger,
    NotPositive,
}

/// All that came of one vertex's ray.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cast {
    pub vertex: VertexId,
    pub hit: Option<Hit>,
    pub verdict: Verdict,
    /// The first vertex with the smallest gap so far, this one included.
    pub best: Option<VertexId>,
}

#[inline]
pub fn shoot(
    pair: &Pair,
    vertex: VertexId,
    intervals: &[Interval],
    observer: &mut impl FnMut(Probe),
) -> Option<Hit> {
    let y = pair.point(vertex).y;
    let found = search(intervals, y, observer)?;
    let rival = if y == intervals[found].from {
        found.checked_sub(1)
    } else {
        Some(found + 1).filter(|&next| next < intervals.len() && y == intervals[next].from)
    };
    let gap = |interval: usize| pair.gap(vertex, intervals[interval].edge);
    let (interval, rival) = match rival {
        Some(rival)
            if intervals[rival].edge != intervals[found].edge
                && gap(rival).compare(&gap(found)).is_lt() =>
        {
            (rival, Some(found))
        }
        _ => (found, rival),
    };
    let rival = rival.map_or(0, |rival| rival.cmp(&interval) as i8);
    Some(Hit {
        interval: interval as u32,
        edge: intervals[interval].edge,
        rival,
    })
}

fn search(intervals: &[Interval], y: f64, observer: &mut impl FnMut(Probe)) -> Option<usize> {
    let (mut low, mut high) = (0, intervals.len());
    while low < high {
        let middle = low.midpoint(high);
        let order = match intervals[middle] {
            Interval { from, .. } if y < from => Ordering::Less,
            Interval { to, .. } if y > to => Ordering::Greater,
            _ => Ordering::Equal,
        };
        observer(Probe {
            low,
            high,
            middle,
            order,
        });
        match order {
            Ordering::Less => high = middle,
            Ordering::Greater => low = middle + 1,
            Ordering::Equal => return Some(middle),
        }
    }
    None
}

/// The smallest gap so far, and every vertex that has it.
#[derive(Default)]
pub struct Closest {
    gap: Option<Gap>,
    pub hits: Vec<(VertexId, EdgeId)>,
}

impl Closest {
    /// Whether the smallest gap is sure to be less than this.
    #[inline]
    pub fn is_below(&self, bound: f64) -> bool {
        self.gap.as_ref().is_some_and(|gap| gap.at_most() < bound)
    }

    #[inline]
    pub fn offer(&mut self, vertex: VertexId, edge: EdgeId, gap: Gap) -> Verdict {
        match self.gap.map_or(Ordering::Less, |best| gap.compare(&best)) {
            Ordering::Less if !gap.is_positive() => Verdict::NotPositive,
            Ordering::Less => {
                self.gap = Some(gap);
                self.hits.clear();
                self.hits.push((vertex, edge));
                Verdict::Smaller
            }
            Ordering::Equal => {
                self.hits.push((vertex, edge));
                Verdict::Tie
            }
            Ordering::Greater => Verdict::Larger,
        }
    }
}
