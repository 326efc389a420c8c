//! The sweep line, the edges on it, and the silhouettes that it leaves behind.

use super::Canvas;
use crate::algorithms::avl::Node;
use crate::algorithms::geometry::{Point, PointExt, RectExt, Vec2, point, ring_edges, vec2};
use crate::algorithms::polygons::{Action, EdgeId, Side, Status, VertexId};
use crate::figure::canvas::Priority;
use crate::figure::{Role, Stroke, stroke};
use crate::labs::polygons::explain::moment::{Moment, Part};
use crate::words::short;

/// The most edges on the sweep line that are drawn.
const MAX_ACTIVE: usize = 200;
/// Pieces of a silhouette that share a row this high are drawn as one.
const ROW: f64 = 2.0;

impl Canvas<'_> {
    /// The pieces on view of a whole silhouette.
    fn pieces(&self, m: &Moment, side: Side) -> Vec<(usize, [Point; 2])> {
        let (intervals, view) = (&m.run.silhouettes[side], self.sketches[side].view);
        let (world, mut pieces) = (view.world().grow(5.0 / view.scale), Vec::new());
        let mut first = intervals.partition_point(|interval| interval.to < world.y0);
        while first < intervals.len() && intervals[first].from <= world.y1 {
            let count = intervals[first..].partition_point(|interval| {
                interval.to <= intervals[first].from + ROW / view.scale
            });
            let row = &intervals[first
                ..first
                    + if intervals.len() > MAX_ACTIVE {
                        count.max(1)
                    } else {
                        1
                    }];
            first += row.len();
            let [start, end] = [
                self.piece(m, row[0])[0],
                self.piece(m, row[row.len() - 1])[1],
            ];
            let mut spans: Vec<[f64; 2]> = row
                .iter()
                .step_by(if self.sketches[side].is_rough {
                    row.len().div_ceil(8)
                } else {
                    1
                })
                .map(|&interval| self.piece(m, interval))
                .map(|[a, b]| [a.x.min(b.x), a.x.max(b.x)])
                .collect();
            spans.sort_unstable_by(|a, b| a[0].total_cmp(&b[0]));
            spans.dedup_by(|next, span| {
                let joins = next[0] <= span[1] + 2.0 * ROW;
                span[1] = if joins { span[1].max(next[1]) } else { span[1] };
                joins
            });
            match spans[..] {
                [[left, right]] if right - left <= (start.x - end.x).abs() + ROW => {
                    pieces.push((first - 1, [start, end]));
                }
                // Scattered specks would be too many to draw, so the outermost stand for them.
                _ => {
                    let outer = if side == Side::P {
                        spans.len().saturating_sub(3)
                    } else {
                        0
                    };
                    let level = |span: &[f64; 2]| {
                        (first - 1, [point(span[0], start.y), point(span[1], end.y)])
                    };
                    pieces.extend(spans[outer..].iter().take(3).map(level));
                }
            }
        }
        pieces
    }

    pub(super) fn silhouettes(&mut self, m: &Moment) {
        for (side, sketch) in Side::BOTH.into_iter().zip(self.sketches.clone().0) {
            let (found, is_dense) = (m.intervals(side).len(), m.run.silhouettes[side].len() > 150);
            let (pen, mut run) = (
                stroke(Role::Visible, if is_dense { 3.0 } else { 5.0 }),
                Vec::<Point>::new(),
            );
            let pieces = if found == 0 {
                &[][..]
            } else {
                sketch.silhouette.get_or_init(|| self.pieces(m, side))
            };
            for &(_, [a, b]) in pieces.iter().take_while(|(last, _)| *last < found) {
                if run
                    .last()
                    .is_none_or(|last| last.distance_to(a) > if is_dense { ROW } else { 0.5 })
                {
                    self.stage
                        .figure
                        .line(std::mem::replace(&mut run, vec![a]), pen);
                }
                run.push(b);
            }
            self.stage.figure.line(run, pen);
        }
    }

    /// Draws the edges in the tree, and returns those that can be named. `line` is a point of the sweep line on
    /// screen and its direction. `holds` says whether an edge is in the tree.
    pub(super) fn active(
        &mut self,
        status: &Status,
        (spot, way): (Point, Vec2),
        holds: impl Fn(EdgeId) -> bool,
        pen: impl Fn(Side) -> Option<Stroke>,
    ) -> Vec<EdgeId> {
        let mut named: Vec<EdgeId> = if status.len() <= MAX_ACTIVE {
            status.iter().map(Node::key).collect()
        } else {
            Vec::new()
        };
        for (side, sketch) in Side::BOTH
            .into_iter()
            .zip(self.sketches.clone().0)
            .filter(|_| status.len() > MAX_ACTIVE)
        {
            let Some(pen) = pen(side) else { continue };
            let height = |p: Point| (p - spot).dot(way.turn_90());
            let crosses = |[a, b]: [Point; 2]| height(a) * height(b) <= 0.0;
            let on_view = sketch.edges.iter().flatten().map(|&index| side.edge(index));
            let on_view: Vec<EdgeId> = on_view
                .filter(|&edge| holds(edge))
                .take(MAX_ACTIVE + 1)
                .collect();
            if sketch.edges.is_some() && on_view.len() <= MAX_ACTIVE {
                named.extend(on_view);
                continue;
            }
            // Too many to tell apart: a fair share of the sketch's own edges stands for them.
            let crossing: Vec<(usize, [Point; 2])> = ring_edges(&sketch.ring)
                .enumerate()
                .filter(|&(_, ends)| crosses(ends))
                .collect();
            let stride = crossing.len().div_ceil(MAX_ACTIVE).next_power_of_two();
            for (_, ends) in crossing
                .into_iter()
                .filter(|(index, _)| index % stride == 0)
            {
                self.stage.figure.line(ends, stroke(pen.ink, 1.6));
            }
        }
        for (edge, pen) in named
            .iter()
            .filter_map(|&edge| Some((edge, pen(edge.side)?)))
        {
            self.stage.figure.line(self.ends(edge), pen);
        }
        named
    }

    pub(super) fn event(&mut self, m: &Moment, vertex: VertexId, column: f64) {
        let y = self.spot(vertex).y;
        if let Some(interval) = m.added().filter(|_| {
            m.shown()
                .iter()
                .any(|part| matches!(part, Part::Sweep(Action::Add(_))))
        }) {
            let [a, b] = self.piece(m, interval);
            self.stage.figure.fill(
                vec![a, b, point(column, b.y), point(column, a.y)],
                Role::Visible.faded(0.13),
            );
        }
        self.stage
            .figure
            .horizontal_line(y, stroke(Role::Text, 1.4).dashed());
        self.stage
            .labels
            .avoid_segment(point(0.0, y), point(self.stage.view.size.x, y));
        let level = format!("y = {}", short(m.run.pair.point(vertex).y));
        self.stage.label(
            point(self.stage.view.size.x - 4.0, y),
            vec2(-1.0, -1.0),
            level,
            Role::Text,
            Priority::Required,
        );

        let skipped = m.shown().iter().filter_map(|part| match part {
            Part::Sweep(Action::SkipHorizontal(edge)) => Some(*edge),
            _ => None,
        });
        let removed = m.removed().into_iter().filter(|_| m.detail.is_some());
        for edge in m.inserted().into_iter().chain(skipped).chain(removed) {
            self.stage
                .figure
                .line(self.ends(edge), stroke(Role::Current.faded(0.6), 10.0));
        }
        let Some(status) = &m.status else { return };
        let pair = &m.run.pair;
        let holds = |edge| {
            status
                .find(|other| pair.edge(edge).left_to_right(pair.edge(other)))
                .is_some_and(|node| node.key() == edge)
        };
        let pen = |side| (side == vertex.side).then(|| stroke(Role::Active, 3.0));
        let active = self.active(status, (self.spot(vertex), vec2(1.0, 0.0)), holds, pen);
        self.silhouettes(m);

        if let (Some(&edge), None | Some(Part::Sweep(Action::Read(_) | Action::Add(_)))) =
            (m.crossing.1.first(), m.part())
        {
            self.name_edge(edge, Role::Visible, true);
        }
        m.inserted()
            .into_iter()
            .for_each(|edge| self.name_edge(edge, Role::Active, true));
        m.removed()
            .into_iter()
            .for_each(|edge| self.name_edge(edge, Role::Muted, m.detail.is_some()));
        for part in m.shown() {
            if let Part::Sweep(Action::SkipHorizontal(edge)) = part {
                self.name_edge(*edge, Role::Muted, true);
            }
        }
        active
            .into_iter()
            .take(60)
            .for_each(|edge| self.name_edge(edge, Role::Active, false));
    }
}
