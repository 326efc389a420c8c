//! The edges that are on the sweep line.

use super::Canvas;
use crate::algorithms::avl::NodeRef;
use crate::algorithms::geometry::{Point, Vec2, ring_edges};
use crate::algorithms::polygons::{EdgeId, Side, StatusTree};
use crate::figure::{Ink, Layer, Stroke, stroke};

/// The most edges of one polygon that are drawn, and the most of all that are offered for naming.
const MAX_DRAWN: usize = 200;
const MAX_NAMED: usize = 60;

/// The sweep line on screen.
#[derive(Clone, Copy)]
pub struct ScreenLine {
    pub through: Point,
    pub along: Vec2,
}

impl ScreenLine {
    fn meets(self, [a, b]: [Point; 2]) -> bool {
        let height = |p: Point| (p - self.through).dot(self.along.turn_90());
        height(a) * height(b) <= 0.0
    }
}

impl Canvas<'_> {
    /// Draws the edges in the tree, and returns those that may be named. `pen` is `None` for a
    /// polygon that has no edges there.
    pub fn draw_active_edges(
        &mut self,
        tree: &StatusTree,
        line: ScreenLine,
        is_in_tree: impl Fn(EdgeId) -> bool,
        pen: impl Fn(Side) -> Option<Stroke>,
    ) -> Vec<EdgeId> {
        let mut edges = Vec::new();
        if !self.builder.view.shows(Layer::TreeEdges) {
            return edges;
        }
        if tree.len() <= MAX_DRAWN {
            edges.extend(tree.iter().map(NodeRef::key));
        } else {
            for side in Side::BOTH {
                let Some(pen) = pen(side) else { continue };
                match self.few_on_view(side, &is_in_tree) {
                    Some(on_view) => edges.extend(on_view),
                    None => self.draw_sample_of_crossing(side, line, pen.ink),
                }
            }
        }
        for &edge in &edges {
            if let Some(pen) = pen(edge.side) {
                self.draw_edge(edge, pen);
            }
        }
        edges.truncate(MAX_NAMED);
        edges
    }

    /// A polygon's edges that are in the tree and on view, unless they are too many to tell apart.
    fn few_on_view(&self, side: Side, is_in_tree: impl Fn(EdgeId) -> bool) -> Option<Vec<EdgeId>> {
        let on_view = self.sketches[side].edges.as_ref()?;
        let edges: Vec<EdgeId> = on_view
            .iter()
            .map(|&index| side.edge(index))
            .filter(|&edge| is_in_tree(edge))
            .take(MAX_DRAWN + 1)
            .collect();
        if edges.len() <= MAX_DRAWN {
            Some(edges)
        } else {
            None
        }
    }

    /// Draws a fair share of the sketch's own edges that meet the line, to stand for them all.
    fn draw_sample_of_crossing(&mut self, side: Side, line: ScreenLine, ink: Ink) {
        let crossing: Vec<(usize, [Point; 2])> = ring_edges(&self.sketches[side].ring)
            .enumerate()
            .filter(|&(_, ends)| line.meets(ends))
            .collect();
        // Choosing by index in the ring keeps the same edges from one step to the next.
        let stride = crossing.len().div_ceil(MAX_DRAWN).next_power_of_two();
        for (index, ends) in crossing {
            if index % stride == 0 {
                self.builder.figure.line(ends, stroke(ink, 1.6));
            }
        }
    }
}
