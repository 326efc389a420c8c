//! The rays that vertices cast at the other polygon.

use super::silhouette;
use crate::algorithms::geometry::{Point, Rect, RectExt, Vec2, Vec2Ext, point, vec2};
use crate::algorithms::polygons::{Cast, GapVerdict, IntervalStep, Pair, Side, VertexId};
use crate::figure::canvas::{LABEL, Priority};
use crate::figure::{HitArea, LabelSpace, Layer, Role, stroke};
use crate::labs::polygons::explain::canvas::Canvas;
use crate::labs::polygons::explain::intervals::moment::Moment;
use crate::words::{full_point, short};

/// More rays than this would paint the picture solid, so only about `SAMPLE_SIZE` are drawn.
const MAX_RAYS: usize = 60;
const SAMPLE_SIZE: usize = 12;

/// What a ray's arrow says.
#[derive(Clone, Copy)]
enum Caption {
    None,
    Smallest,
    /// Its gap, and the name of the edge that it hits.
    Gap,
}

/// A ray from its vertex to its hit, if it has one.
pub fn on_screen(canvas: &Canvas<'_>, pair: &Pair, cast: &Cast) -> Option<[Point; 2]> {
    let from = pair.point(cast.vertex);
    let to = point(pair.edge(cast.hit?.edge).x_at(from.y), from.y);
    Some([canvas.builder.screen(from), canvas.builder.screen(to)])
}

pub fn draw(canvas: &mut Canvas<'_>, moment: &Moment) {
    draw_earlier_rays(canvas, moment);
    silhouette::draw_both(canvas, moment);
    draw_leaders(canvas, moment);

    let last = moment.casts().last();
    match (moment.caster(), last) {
        (Some(vertex), Some(cast)) if cast.vertex == vertex && cast.hit.is_some() => {
            draw_arrow(canvas, moment, cast, moment.ray_role(), Caption::Gap);
        }
        (Some(vertex), _) => draw_open_ray(canvas, vertex),
        (None, Some(cast)) if cast.verdict == GapVerdict::NotPositive => {
            draw_arrow(canvas, moment, cast, Role::Active, Caption::Gap);
        }
        (None, _) => {}
    }
}

fn draw_earlier_rays(canvas: &mut Canvas<'_>, moment: &Moment) {
    let mut casts = moment.casts();
    if moment.run.casts.len() > MAX_RAYS {
        casts = &casts[casts.len().saturating_sub(SAMPLE_SIZE)..];
    }
    for (age, cast) in casts.iter().rev().enumerate() {
        if moment.caster() != Some(cast.vertex)
            && let Some(ray) = on_screen(canvas, &moment.run.pair, cast)
        {
            let age = if moment.caster().is_some() {
                age
            } else {
                usize::MAX
            };
            canvas.draw_old_ray(ray, cast.vertex.side, age);
            canvas
                .builder
                .figure
                .target(cast.vertex.into(), HitArea::Segment(ray), None);
        }
    }
}

/// The earlier rays that share the smallest gap so far.
fn draw_leaders(canvas: &mut Canvas<'_>, moment: &Moment) {
    let leaders = moment.run.leaders_among(moment.compared().len());
    let stride = if leaders.len() > MAX_RAYS {
        leaders.len() / SAMPLE_SIZE
    } else {
        1
    };
    for (nth, &turn) in leaders.iter().step_by(stride).enumerate() {
        let cast = &moment.run.casts[turn];
        if moment.caster() != Some(cast.vertex) {
            let caption = if nth == 0 {
                Caption::Smallest
            } else {
                Caption::None
            };
            draw_arrow(canvas, moment, cast, Role::Hit, caption);
        }
    }
}

/// Only the way that a ray sets out, for a question about where it ends.
pub fn draw_start(canvas: &mut Canvas<'_>, vertex: VertexId) {
    let from = canvas.vertex_on_screen(vertex);
    let length = if vertex.side == Side::P { 36.0 } else { -36.0 };
    canvas.builder.arrow(
        [from, point(from.x + length, from.y)],
        stroke(Role::Text, 2.4),
    );
}

/// A ray that has met nothing, or nothing yet.
fn draw_open_ray(canvas: &mut Canvas<'_>, vertex: VertexId) {
    let from = canvas.vertex_on_screen(vertex);
    let far_x = match vertex.side {
        Side::P => canvas.builder.view.size.x,
        Side::Q => 0.0,
    };
    canvas.builder.segment(
        [from, point(far_x, from.y)],
        stroke(Role::Text, 1.4).dashed(),
    );
}

fn draw_arrow(canvas: &mut Canvas<'_>, moment: &Moment, cast: &Cast, role: Role, caption: Caption) {
    if !canvas.builder.view.shows(Layer::Measures) {
        return;
    }
    let Some(ray) = on_screen(canvas, &moment.run.pair, cast) else {
        return;
    };
    let Some(hit) = moment.hit_of(cast.vertex) else {
        return;
    };
    canvas.draw_gap_arrow(ray, role);
    let builder = &mut canvas.builder;
    let tip = format!("hits {}", full_point(hit.point));
    builder
        .figure
        .target(cast.vertex.into(), HitArea::Segment(ray), Some(tip));

    let text = match caption {
        Caption::None => return,
        Caption::Smallest => format!("smallest {}", short(hit.gap)),
        Caption::Gap => format!("gap {}", short(hit.gap)),
    };
    let (anchor, toward) = roomy_place(&builder.labels, ray, &text);
    if moment.step == IntervalStep::Smallest {
        builder.headline(anchor, toward, text, role);
    } else {
        builder.label(anchor, toward, text, role, Priority::Required);
    }
    if let Caption::Gap = caption {
        if !builder.view.is_small() {
            let at = builder.screen(hit.point);
            let beyond = (at - builder.screen(moment.run.pair.point(cast.vertex))).unit();
            let text = format!("x = {}", short(hit.point.x));
            builder.label(at, beyond, text, Role::Visible, Priority::Required);
        }
        canvas.name_edge(hit.edge, Role::Visible, Priority::Required);
    }
}

/// A point of a ray, and a side of it, with room for a text. Failing that, above its middle.
fn roomy_place(labels: &LabelSpace, [from, to]: [Point; 2], text: &str) -> (Point, Vec2) {
    const ABOVE: Vec2 = vec2(0.0, -1.0);
    const BELOW: Vec2 = vec2(0.0, 1.0);
    let size = vec2(LABEL.width(text) + 6.0, 16.0);
    for t in [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8, 0.12, 0.88] {
        let anchor = from.lerp(to, t);
        for toward in [ABOVE, BELOW] {
            if labels.is_free(Rect::centered(anchor + toward * 16.0, size)) {
                return (anchor, toward);
            }
        }
    }
    (from.lerp(to, 0.5), ABOVE)
}
