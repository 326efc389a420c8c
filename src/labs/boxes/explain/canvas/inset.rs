//! A magnified corner of the canvas, for when A or its move is too small to read.

use super::marks::{FaultSite, meeting_point};
use super::{BoxCanvas, draw_traits};
use crate::algorithms::geometry::{Aabb, Axis, Point, Rect, RectExt, Vec2, Vec2Ext, point, vec2};
use crate::figure::canvas::CanvasBuilder;
use crate::figure::{Align, Figure, Font, Role, Viewport, stroke};
use crate::labs::boxes::explain::moment::Moment;
use crate::labs::boxes::explain::setting::Setting;

/// A box or a move that is smaller than this on the screen cannot be read.
const MIN_READABLE: f64 = 18.0;
/// The inset's share of the canvas's height, and its limits.
const HEIGHT_SHARE: f64 = 0.42;
const MIN_HEIGHT: f64 = 90.0;
const MAX_HEIGHT: f64 = 240.0;
const MARGIN: f64 = 10.0;
/// Past this many obstacles, the inset would be no clearer than the canvas.
const MAX_OBSTACLES: usize = 400;

/// What is magnified.
#[derive(Clone, Copy)]
pub struct Inset {
    view: Viewport,
    /// Otherwise it holds the place of a fault or a hit, or else A's leading corner.
    pub holds_all_of_a: bool,
}

impl Inset {
    pub fn needed_by(moment: &Moment, view: &Viewport, setting: &Setting) -> Option<Self> {
        let height = (HEIGHT_SHARE * view.size.y).min(MAX_HEIGHT);
        let leg = moment.leg();
        let longer_side = leg.a.size.x.max(leg.a.size.y);
        let travel = leg.motion.norm();
        let is_unreadable = |length: f64| length > 0.0 && length * view.scale < MIN_READABLE;
        if height < MIN_HEIGHT || moment.is_overview() && !is_unreadable(longer_side) {
            return None;
        }
        let site = FaultSite::on_show(moment, setting);
        let holds_all_of_a = is_unreadable(longer_side) && travel < 2.0 * longer_side;
        let (center, span) = if holds_all_of_a {
            let a = site.map_or(moment.a_on_show(), |site| site.a);
            (a.center(), 2.2 * (longer_side + travel))
        } else if is_unreadable(travel) && travel > 1e-6 * longer_side {
            let corner = leading_corner(leg.a, leg.motion) + leg.motion * 0.5;
            let contact = leg.hit.map(|hit| {
                meeting_point(leg.end(), moment.run.obstacle_in(leg, hit.obstacle).shape)
            });
            (
                site.map(FaultSite::spot).or(contact).unwrap_or(corner),
                3.5 * travel,
            )
        } else {
            return None;
        };
        let magnified = Viewport {
            center,
            scale: height / span,
            size: vec2(1.2 * height, height),
            ..*view
        };
        (view.world().covers(center) && magnified.scale >= 2.0 * view.scale).then_some(Self {
            view: magnified,
            holds_all_of_a,
        })
    }

    /// Ends the canvas with the inset on top, in the upper corner where it hides least.
    pub fn finish(self, mut canvas: BoxCanvas<'_>, setting: &Setting) -> Figure {
        let view = canvas.builder.view;
        let source = Rect::centered(
            view.screen_from_world(self.view.center),
            self.view.size * (view.scale / self.view.scale),
        )
        .grow(2.0);
        let at = |left: f64| Rect::from_xywh(left, MARGIN, self.view.size.x, self.view.size.y);
        let [left, right] = [64.0, view.size.x - self.view.size.x - MARGIN].map(at);
        let corners = if source.center().x > view.size.x * 0.6 {
            [left, right]
        } else {
            [right, left]
        };
        let moment = canvas.moment;
        let hidden_by = |place: &Rect| {
            let [a, b] = [place.origin(), place.far_corner()].map(|p| view.world_from_screen(p));
            let obstacles = moment
                .run
                .obstacles
                .touching(Rect::from_points(a, b), moment.when());
            (
                place.overlaps(source),
                obstacles.take(MAX_OBSTACLES).count(),
            )
        };
        let place = corners.into_iter().min_by_key(hidden_by).unwrap_or(right);
        canvas.builder.labels.avoid(place);
        let frame = stroke(Role::Text, 1.2);
        let clear = Role::Paper.faded(0.0);
        let nearest = point(
            source.center().x.clamp(place.x0, place.x1),
            source.center().y.clamp(place.y0, place.y1),
        );
        canvas.builder.segment(
            [source.center(), nearest],
            stroke(Role::Muted, 1.0).dotted(),
        );
        canvas.builder.figure.block(source, 2.0, clear, Some(frame));

        let picture = self.picture(canvas.moment, setting);
        let mut figure = canvas.builder.finish();
        figure.block(place, 0.0, Role::Paper, None);
        figure.inset(place.origin(), picture);
        figure.block(place, 0.0, clear, Some(frame));
        let tag = Rect::from_xywh(place.x0 + 1.0, place.y1 - 19.0, 46.0, 18.0);
        figure.block(tag, 0.0, Role::Paper, None);
        let power = format!("× {:.0}", self.view.scale / view.scale);
        figure.text_in(tag, Align::Center, &power, Font::bold(12.0), Role::Text);
        figure
    }

    fn picture(&self, moment: &Moment, setting: &Setting) -> Figure {
        let mut builder = CanvasBuilder::new(&self.view);
        if let Some(backdrop) = &setting.backdrop {
            backdrop.draw(&mut builder);
        }
        for (_, obstacle) in moment
            .run
            .obstacles
            .touching(self.view.world(), moment.when())
            .take(MAX_OBSTACLES)
        {
            builder.filled_box(
                builder.rect(obstacle.shape),
                Role::Q.faded(0.16),
                stroke(Role::Q, 1.4),
            );
            draw_traits(&mut builder, obstacle);
        }
        let leg = moment.leg();
        if !moment.is_overview() {
            for shape in [leg.a, leg.a.moved(leg.motion)] {
                builder.outlined_box(builder.rect(shape), stroke(Role::P, 1.2).dashed());
            }
            // The arrow starts on A, as near the middle as it can.
            let (a, middle) = (leg.a.rect(), self.view.center - leg.motion * 0.5);
            let corner = point(middle.x.clamp(a.x0, a.x1), middle.y.clamp(a.y0, a.y1));
            builder.arrow(
                [corner, corner + leg.motion].map(|p| builder.screen(p)),
                stroke(Role::P, 2.0),
            );
        }
        builder.filled_box(
            builder.rect(moment.a_on_show()),
            Role::P.faded(0.28),
            stroke(Role::P, 2.2),
        );
        if let Some(claimed) = &setting.claimed {
            builder.outlined_box(
                builder.rect(claimed.shape(moment.scene())),
                stroke(Role::Active, 2.6).dotted(),
            );
        }
        if let Some(site) = FaultSite::on_show(moment, setting) {
            if site.a != moment.a_on_show() {
                builder.outlined_box(builder.rect(site.a), stroke(Role::P, 1.8));
            }
            site.draw(&mut builder);
            builder.place_labels();
        }
        builder.figure
    }
}

fn leading_corner(a: Aabb, motion: Vec2) -> Point {
    let [x, y] = Axis::BOTH.map(|axis| a.front(axis, motion[axis]));
    point(x, y)
}
