//! The sweep line, the edges on it, and the silhouettes that it leaves behind.

use super::Canvas;
use crate::avl::Node;
use crate::explain::polygons::moment::{Moment, Part};
use crate::explain::words::short;
use crate::figure::{Role, stroke};
use crate::geometry::{Point, point, vec2};
use crate::polygons::{Action, EdgeId, Side, VertexId};

impl Canvas<'_> {
    pub(super) fn silhouettes(&mut self, m: &Moment) {
        for side in Side::BOTH {
            let pen = stroke(Role::Visible, if m.run.silhouettes[side].len() > 150 { 3.0 } else { 5.0 });
            let mut run: Vec<Point> = Vec::new();
            for &interval in m.intervals(side) {
                let [a, b] = self.piece(m, interval);
                if run.last().is_none_or(|last| last.distance(a) > 0.5) {
                    self.stage.figure.line(std::mem::replace(&mut run, vec![a]), pen);
                }
                run.push(b);
            }
            self.stage.figure.line(run, pen);
        }
    }

    pub(super) fn event(&mut self, m: &Moment, vertex: VertexId, column: f64) {
        let y = self.spot(vertex).y;
        if let Some(interval) =
            m.added().filter(|_| m.shown().iter().any(|part| matches!(part, Part::Sweep(Action::Add(_)))))
        {
            let [a, b] = self.piece(m, interval);
            self.stage
                .figure
                .fill(vec![a, b, point(column, b.y), point(column, a.y)], Role::Visible.faded(0.13));
        }
        self.stage.figure.level(y, stroke(Role::Text, 1.4).dashed());
        self.stage.labels.avoid_segment(point(0.0, y), point(self.stage.view.size.x, y));
        let level = format!("y = {}", short(m.run.pair.point(vertex).y));
        self.stage.wish(point(self.stage.view.size.x - 4.0, y), vec2(-1.0, -1.0), level, Role::Text, true);

        let skipped = m.shown().iter().filter_map(|part| match part {
            Part::Sweep(Action::SkipHorizontal(edge)) => Some(*edge),
            _ => None,
        });
        let removed = m.removed().into_iter().filter(|_| m.detail.is_some());
        for edge in m.inserted().into_iter().chain(skipped).chain(removed) {
            self.stage.figure.line(self.ends(edge), stroke(Role::Current.faded(0.6), 10.0));
        }
        let active: Vec<EdgeId> = m.status.iter().flat_map(|status| status.iter().map(Node::key)).collect();
        for &edge in &active {
            self.stage.figure.line(self.ends(edge), stroke(Role::Active, 3.0));
        }
        self.silhouettes(m);

        if let (Some(&edge), None | Some(Part::Sweep(Action::Read(_) | Action::Add(_)))) =
            (m.crossing.1.first(), m.part())
        {
            self.name_edge(edge, Role::Visible, true);
        }
        m.inserted().into_iter().for_each(|edge| self.name_edge(edge, Role::Active, true));
        m.removed().into_iter().for_each(|edge| self.name_edge(edge, Role::Muted, m.detail.is_some()));
        for part in m.shown() {
            if let Part::Sweep(Action::SkipHorizontal(edge)) = part {
                self.name_edge(*edge, Role::Muted, true);
            }
        }
        active.into_iter().take(200).for_each(|edge| self.name_edge(edge, Role::Active, false));
    }
}
