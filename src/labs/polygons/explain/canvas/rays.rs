//! The rays that vertices cast at the other polygon.

use super::Canvas;
use crate::algorithms::geometry::{Point, Rect, RectExt, point, vec2};
use crate::algorithms::polygons::{Cast, Side, Step, Verdict};
use crate::figure::canvas::LABEL;
use crate::figure::canvas::Priority;
use crate::figure::{HitArea, Role, stroke};
use crate::labs::polygons::explain::moment::Moment;
use crate::labs::polygons::explain::role;
use crate::words::{full_point, short};

const MAX_RAYS: usize = 60;

impl Canvas<'_> {
    pub(super) fn ray(&self, m: &Moment, cast: &Cast) -> Option<[Point; 2]> {
        let v = m.run.pair.point(cast.vertex);
        Some(
            [v, point(m.run.pair.edge(cast.hit?.edge).x_at(v.y), v.y)]
                .map(|p| self.stage.screen(p)),
        )
    }

    pub(super) fn rays(&mut self, m: &Moment) {
        let casts = m.casts();
        // Old rays would paint a big scene solid, so only the latest stay.
        let recent = if m.run.casts.len() > MAX_RAYS {
            casts.len().saturating_sub(MAX_RAYS / 5)
        } else {
            0
        };
        for cast in &casts[recent..] {
            if let Some([from, to]) = self
                .ray(m, cast)
                .filter(|_| m.step != Step::Cast(cast.vertex))
            {
                self.stage
                    .segment([from, to], stroke(role(cast.vertex.side).faded(0.4), 1.2));
                self.stage
                    .figure
                    .target(cast.vertex.into(), HitArea::Segment([from, to]), None);
            }
        }
        self.silhouettes(m);
        let current = if let Step::Cast(vertex) = m.step {
            Some(vertex)
        } else {
            None
        };
        let leaders = m.run.leaders(m.compared().len());
        let leaders = leaders
            .iter()
            .step_by(if leaders.len() > MAX_RAYS {
                leaders.len() / 12
            } else {
                1
            })
            .map(|&rank| &casts[rank]);
        for (i, cast) in leaders
            .enumerate()
            .filter(|(_, cast)| Some(cast.vertex) != current)
        {
            self.measured_ray(m, cast, Role::Hit, (i == 0).then_some("smallest"));
        }
        match casts
            .last()
            .filter(|cast| current.is_none_or(|vertex| vertex == cast.vertex))
        {
            Some(cast) if cast.verdict == Verdict::NotPositive => {
                self.measured_ray(m, cast, Role::Hit, Some("gap"));
            }
            Some(cast) if current.is_some() && cast.hit.is_some() => {
                self.measured_ray(
                    m,
                    cast,
                    if m.leads(cast) { Role::Hit } else { Role::Text },
                    Some("gap"),
                );
            }
            _ => {
                let Some(vertex) = current else { return };
                let from = self.spot(vertex);
                let beyond = if vertex.side == Side::P {
                    self.stage.view.size.x
                } else {
                    0.0
                };
                self.stage.segment(
                    [from, point(beyond, from.y)],
                    stroke(Role::Text, 1.4).dashed(),
                );
            }
        }
    }

    fn measured_ray(&mut self, m: &Moment, cast: &Cast, role: Role, word: Option<&str>) {
        let (Some([from, to]), Some(hit)) = (self.ray(m, cast), m.hit_of(cast.vertex)) else {
            return;
        };
        self.stage.arrow([from, to], stroke(role, 2.4));
        self.stage.figure.target(
            cast.vertex.into(),
            HitArea::Segment([from, to]),
            Some(format!("hits {}", full_point(hit.point))),
        );
        let Some(word) = word else { return };
        let text = format!("{word} {}", short(hit.gap));
        let size = vec2(LABEL.width(&text) + 6.0, 16.0);
        let along = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8, 0.12, 0.88].map(|t| from.lerp(to, t));
        let mut spots = along
            .into_iter()
            .flat_map(|p| [(p, vec2(0.0, -1.0)), (p, vec2(0.0, 1.0))]);
        let roomy = spots.find(|&(p, way)| {
            self.stage
                .labels
                .is_free(Rect::centered(p + way * 16.0, size))
        });
        let (anchor, toward) = roomy.unwrap_or((along[0], vec2(0.0, -1.0)));
        self.stage
            .label(anchor, toward, text, role, Priority::Required);
        if word == "gap" {
            self.name_edge(hit.edge, Role::Visible, true);
        }
    }
}
