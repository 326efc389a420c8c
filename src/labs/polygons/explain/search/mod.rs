//! The descent that finds an edge's place in the tree, one comparison at a time.

mod narrate;
mod picture;

use std::cmp::Ordering;

pub use narrate::{narrate_test, summary};

use crate::algorithms::avl::{Comparison, Hand};
use crate::algorithms::geometry::{Edge, Heading};
use crate::algorithms::polygons::{EdgeId, Pair, VertexId};

/// The comparisons that lead to an insertion, as the tree reported them.
#[derive(Clone, Default)]
pub struct Search {
    pub comparisons: Vec<Comparison<EdgeId>>,
    /// The index of the one on show, or `None` once the edge is in.
    pub current: Option<usize>,
}

impl Search {
    /// Takes the next comparison. Says whether it is the `wanted` one, which is then on show.
    pub fn push(&mut self, comparison: Comparison<EdgeId>, wanted: Option<usize>) -> bool {
        let is_wanted = wanted == Some(self.comparisons.len());
        if is_wanted {
            self.current = wanted;
        }
        self.comparisons.push(comparison);
        is_wanted
    }

    /// The comparisons so far, the one on show included.
    pub fn made(&self) -> &[Comparison<EdgeId>] {
        match self.current {
            Some(index) => &self.comparisons[..=index],
            None => &self.comparisons,
        }
    }

    pub fn on_show(&self) -> Option<Comparison<EdgeId>> {
        Some(self.comparisons[self.current?])
    }

    /// The test behind the comparison on show.
    pub fn test(&self, pair: &Pair, heading: Heading) -> Option<SideTest> {
        Some(SideTest::new(self.on_show()?, pair, heading))
    }
}

/// Why an entering edge's start does not tell its side of another edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tie {
    /// Both edges start there.
    SharedStart,
    /// The other edge ends there.
    OtherEnds,
    /// The same, and the two are in one straight line, so the far end does not tell either.
    InLine,
}

/// Which side of an edge in the tree an entering edge is on.
#[derive(Clone, Copy, Debug)]
pub struct SideTest {
    pub comparison: Comparison<EdgeId>,
    pub heading: Heading,
    /// The edge in the tree, from the end that the sweep met first.
    pub line: Edge,
    /// The ends of the entering edge.
    pub start: VertexId,
    pub end: VertexId,
    pub tie: Option<Tie>,
}

impl SideTest {
    fn new(comparison: Comparison<EdgeId>, pair: &Pair, heading: Heading) -> Self {
        let Comparison { key, with, .. } = comparison;
        let entering = heading.edge(pair.ends(key));
        let line = heading.edge(pair.ends(with));
        let mut ends = [key.index(), (key.index() + 1) % pair[key.side].len()]
            .map(|index| key.side.vertex(index));
        if pair.point(ends[0]) != entering.low {
            ends.reverse();
        }
        let tie = match [line.side(entering.low), line.side(entering.high)] {
            [Ordering::Equal, Ordering::Equal] => Some(Tie::InLine),
            [Ordering::Equal, _] if line.low == entering.low => Some(Tie::SharedStart),
            [Ordering::Equal, _] => Some(Tie::OtherEnds),
            _ => None,
        };
        let [start, end] = ends;
        Self {
            comparison,
            heading,
            line,
            start,
            end,
            tie,
        }
    }

    /// The vertex whose side decides, if one does.
    pub fn deciding_vertex(&self) -> Option<VertexId> {
        match self.tie {
            None => Some(self.start),
            Some(Tie::SharedStart | Tie::OtherEnds) => Some(self.end),
            Some(Tie::InLine) => None,
        }
    }

    /// That side, in words that go before the other edge's name.
    pub fn side(&self) -> &'static str {
        side_name(self.comparison.hand, self.heading)
    }
}

/// Left in the tree is left on the page only if P slides rightward.
fn side_name(hand: Hand, heading: Heading) -> &'static str {
    match (hand, heading.is_rightward()) {
        (Hand::Left, true) => "left of",
        (Hand::Right, true) => "right of",
        (Hand::Left, false) => "behind",
        (Hand::Right, false) => "ahead of",
    }
}
