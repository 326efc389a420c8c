//! The joint sweep: its line, both polygons' edges on it, and the gaps measured so far.

use super::Canvas;
use crate::algorithms::avl::Change;
use crate::algorithms::geometry::{PointExt, Vec2Ext, vec2};
use crate::algorithms::polygons::Side;
use crate::figure::canvas::Priority;
use crate::figure::{Figure, HitArea, Role, Viewport, stroke};
use crate::lab::DrawOptions;
use crate::labs::polygons::explain::joint::{JointPage, Stage};
use crate::labs::polygons::explain::role;
use crate::words::short;

const MAX_RAYS: usize = 40;

pub fn draw_joint(p: &JointPage, view: &Viewport, options: DrawOptions) -> Figure {
    let travel = if p.stage == Stage::Result {
        p.drawing.travel(p.run.contact.as_ref())
    } else {
        0.0
    };
    let mut canvas = Canvas::new(&p.drawing, travel, view, options);
    canvas.polygons(None);
    match (p.stage, &p.run.contact) {
        (Stage::Result, Some(contact)) => canvas.contact(contact),
        (Stage::Level(_), _) => canvas.level(p),
        _ => {
            canvas.heading();
            canvas.vertices();
        }
    }
    canvas.finish(p.stage == Stage::Result)
}

impl Canvas<'_> {
    fn level(&mut self, p: &JointPage) {
        let (spot, way) = (
            self.spot(p.vertices()[0]),
            self.stage.view.turned(p.run.heading.0.unit()),
        );
        let reach =
            spot.distance_to(self.stage.figure.rect().center()) + self.stage.view.size.norm();
        self.stage.segment(
            [spot - way * reach, spot + way * reach],
            stroke(Role::Text, 1.4).dashed(),
        );
        for change in p.changes() {
            if let Change::Inserted { key, .. } = change {
                self.stage
                    .figure
                    .line(self.ends(key), stroke(Role::Current.faded(0.6), 10.0));
            }
        }
        let Some(status) = &p.status else { return };
        let holds = |edge| status.find(|other| p.run.order(edge, other)).is_some();
        let active = self.active(status, (spot, way), holds, |side| {
            Some(stroke(role(side), 4.0))
        });
        let measures = p.measures();
        let best = measures.last().map(|last| &measures[last.best]);
        for measure in measures[measures.len().saturating_sub(MAX_RAYS)..]
            .iter()
            .filter(|&m| Some(m) != best)
            .chain(best)
        {
            let mut ray = [
                self.spot(measure.vertex),
                self.stage.screen(p.hit(measure.vertex, measure.edge)),
            ];
            self.stage
                .figure
                .target(measure.vertex.into(), HitArea::Segment(ray), None);
            if !p.is_current(measure) && Some(measure) != best {
                self.stage
                    .segment(ray, stroke(role(measure.vertex.side).faded(0.4), 1.2));
                continue;
            }
            if measure.vertex.side == Side::Q {
                ray.reverse();
            }
            let (ink, word) = if p.leads(measure) {
                (Role::Hit, "smallest")
            } else {
                (Role::Text, "gap")
            };
            self.stage.arrow(ray, stroke(ink, 2.4));
            let text = format!("{word} {}", short(p.run.gap(measure.vertex, measure.edge)));
            if !self.stage.has_label(&text) {
                self.stage.label(
                    ray[0].lerp(ray[1], 0.5),
                    -way.turn_90(),
                    text,
                    ink,
                    Priority::Required,
                );
            }
        }
        for edge in active.into_iter().take(60) {
            self.name_edge(edge, role(edge.side), false);
        }
        self.vertices();
        for &vertex in p.vertices().iter().take(MAX_RAYS) {
            self.stage.figure.disc(
                self.spot(vertex),
                7.5,
                Role::Current,
                Some(stroke(Role::Text, 1.5)),
            );
            self.stage.label(
                self.spot(vertex),
                vec2(0.5, -1.0),
                vertex.to_string(),
                Role::Text,
                Priority::Required,
            );
        }
    }
}
