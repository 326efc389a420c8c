//! One axis beside the pair: what gives it, both shadows on it, and their gap.

use super::shapes::{MAX_NAMED, draw_ghost, draw_named_arrow, name_vertex};
use crate::algorithms::convex::{AxisSource, AxisTest, Pair};
use crate::algorithms::geometry::{Point, Rect, RectExt, Vec2, Vec2Ext};
use crate::figure::canvas::CanvasBuilder;
use crate::figure::{HitArea, Layer, Measure, Role, stroke};
use crate::lab::DrawOptions;
use crate::labs::convex::explain::moment::Moment;
use crate::labs::convex::explain::run::Step;
use crate::labs::convex::explain::stage::Stage;
use crate::labs::convex::explain::study::Study;
use crate::labs::convex::explain::subjects::{self, ROLES};
use crate::labs::convex::names::{self, cleaned};
use crate::labs::convex::outline::mean;
use crate::words::short;

/// How far each shadow is drawn from the axis, in points. A's is on the side of the shapes.
const SHADOW_OFFSETS: [f64; 2] = [-4.0, 4.0];
const GAP_OFFSET: f64 = 18.0;
/// The length of the arrow that shows an axis's direction, in points.
const ARROW: f64 = 36.0;

/// Where an axis is drawn: just clear of both shapes, and below them unless it takes less room above.
#[derive(Clone, Copy)]
pub struct Rail {
    axis: Vec2,
    outward: Vec2,
    offset: f64,
}

impl Rail {
    pub fn beside(pair: &Pair<'_>, test: AxisTest) -> Self {
        let bounds = pair.a.bounds.union(pair.b.bounds);
        let on_side = |outward: Vec2| {
            let AxisTest { a, b, .. } = pair.test(AxisSource::Chosen, outward);
            Self {
                axis: test.axis,
                outward,
                offset: a.high.max(b.high) + 0.07 * bounds.extent().norm(),
            }
        };
        let height_with = |rail: Self| {
            rail.ends(test)
                .into_iter()
                .fold(bounds, |bounds, end| bounds.union_pt(end))
                .height()
        };
        let across = test.axis.turn_90();
        let down = if across.y + 0.01 * across.x > 0.0 {
            -across
        } else {
            across
        };
        let [below, above] = [down, -down].map(on_side);
        // An axis that is being swung must not leap from side to side.
        if test.source != AxisSource::Chosen && height_with(above) < 0.95 * height_with(below) {
            above
        } else {
            below
        }
    }

    /// Of the part that has a shadow on it, or lies between the two.
    pub fn ends(self, AxisTest { a, b, .. }: AxisTest) -> [Point; 2] {
        [a.low.min(b.low), a.high.max(b.high)].map(|place| self.at(place))
    }

    fn at(self, place: f64) -> Point {
        (self.outward * self.offset + self.axis * place).to_point()
    }

    /// On the screen, so many points further from the shapes.
    fn spot(self, canvas: &CanvasBuilder, place: f64, further: f64) -> Point {
        canvas.screen(self.at(place)) + canvas.view.turned(self.outward) * further
    }
}

/// `pair` is where things are drawn, and `start` the test as the move begins.
pub fn draw(
    canvas: &mut CanvasBuilder,
    moment: &Moment,
    study: &Study,
    pair: &Pair<'_>,
    start: AxisTest,
    options: DrawOptions,
) {
    let test = pair.test(start.source, start.axis);
    let rail = Rail::beside(&study.pair_at(&moment.run.course, 0.0), start);
    draw_source(canvas, moment, study, pair, test);
    if !canvas.view.shows(Layer::Shadows) {
        return;
    }

    let along = canvas.view.turned(test.axis);
    let low = rail.spot(canvas, test.a.low.min(test.b.low).min(start.a.low), 0.0) - along * 16.0;
    let high =
        rail.spot(canvas, test.a.high.max(test.b.high).max(start.a.high), 0.0) + along * 26.0;
    canvas.arrow([low, high], stroke(Role::Muted, 1.4));
    for (side, stage) in [Stage::ShadowOfA, Stage::ShadowOfB].into_iter().enumerate() {
        if moment.stage() >= stage {
            draw_shadow(
                canvas,
                pair,
                rail,
                test,
                side,
                moment.stage() == stage,
                options,
            );
        }
    }
    if moment.stage() < Stage::Whole || options.hide_answers {
        return;
    }

    let row = match moment.step {
        Step::Row { index, .. } => Some(study.rows[index]).filter(|row| row.speed != 0.0),
        _ => None,
    };
    let (name, subject, [from, to]) = if row.is_some() {
        ("near", subjects::TRAVEL, [start.a.high, start.b.low])
    } else {
        let ends = if test.normal() == test.axis {
            [test.a.low, test.b.high]
        } else {
            [test.a.high, test.b.low]
        };
        (
            if test.gap() < -pair.rounding {
                "overlap"
            } else {
                "gap"
            },
            subjects::GAP,
            ends,
        )
    };
    let value = cleaned(
        if row.is_some() {
            to - from
        } else {
            (to - from).abs()
        },
        pair.rounding,
    );
    let ends = [from, to].map(|place| rail.spot(canvas, place, GAP_OFFSET));
    canvas.measure(
        Measure {
            name,
            value,
            role: Role::Hit,
            subject,
        },
        ends,
        canvas.view.turned(rail.outward),
        options.hover,
    );
}

/// Returns where the handle is on the screen.
pub fn draw_own_handle(
    canvas: &mut CanvasBuilder,
    study: &Study,
    pair: &Pair<'_>,
    axis: Vec2,
) -> Point {
    let pivot = canvas.screen(mean(&pair.a.vertices).midpoint(mean(&pair.b.vertices)));
    let handle = pivot + canvas.view.turned(axis) * 2.0 * ARROW;
    canvas.segment([pivot, handle], stroke(Role::Active, 2.4));
    canvas
        .figure
        .disc(handle, 7.0, Role::Paper, Some(stroke(Role::Active, 2.4)));
    canvas.labels.avoid(Rect::around(handle, 8.0));
    canvas.figure.target(
        subjects::own_axis(study.obstacle),
        HitArea::Rect(Rect::around(handle, 12.0)),
        None,
    );
    handle
}

fn draw_source(
    canvas: &mut CanvasBuilder,
    moment: &Moment,
    study: &Study,
    pair: &Pair<'_>,
    test: AxisTest,
) {
    let (side, edge) = match test.source {
        AxisSource::EdgeOfA(edge) => (0, edge),
        AxisSource::EdgeOfB(edge) => (1, edge),
        AxisSource::Corners(p, q) | AxisSource::Meeting(p, q) | AxisSource::Parting(p, q) => {
            let span = study
                .rows
                .iter()
                .find(|row| row.test.source == test.source)
                .and_then(|row| row.span);
            let is_meeting = matches!(test.source, AxisSource::Meeting(..));
            let time = span.map_or(0.0, |span| if is_meeting { span.entry } else { span.exit });
            let then = study.pair_at(&moment.run.course, time);
            if span.is_some() {
                draw_ghost(canvas, then.a, then.shifts[0], Role::Active);
            }
            canvas.segment(
                then.vertices(p, q)
                    .map(|vertex| canvas.view.screen_from_world(vertex)),
                stroke(Role::Active, 2.4),
            );
            name_vertex(canvas, pair, 0, p);
            name_vertex(canvas, pair, 1, q);
            return;
        }
        AxisSource::AcrossTheMove => return,
        AxisSource::Chosen => {
            draw_own_handle(canvas, study, pair, test.axis);
            return;
        }
    };
    let shape = [pair.a, pair.b][side];
    let ends = shape
        .edge(edge)
        .map(|end| canvas.screen(end + pair.shifts[side] + shape.normals[edge] * shape.radius));
    let middle = ends[0].midpoint(ends[1]);
    canvas.figure.line(ends, stroke(ROLES[side], 5.5));
    let name = (names::edge(shape, side, edge), ROLES[side]);
    draw_named_arrow(
        canvas,
        middle,
        test.axis,
        ARROW,
        stroke(Role::Text, 2.0),
        name,
    );
}

/// While a shadow `is_new`, every vertex is seen to drop. Afterwards only its two ends are.
fn draw_shadow(
    canvas: &mut CanvasBuilder,
    pair: &Pair<'_>,
    rail: Rail,
    test: AxisTest,
    side: usize,
    is_new: bool,
    options: DrawOptions,
) {
    let (shape, shadow) = [(pair.a, test.a), (pair.b, test.b)][side];
    let (role, offset) = (ROLES[side], SHADOW_OFFSETS[side]);
    let mut dropped = Vec::new();
    for (way, end) in [(-test.axis, shadow.low), (test.axis, shadow.high)] {
        let vertex = shape.support(way);
        dropped.push(shape.vertices[vertex] + way * shape.radius);
        let toward =
            canvas.view.turned(rail.outward) * offset.signum() + canvas.view.turned(way) * 0.6;
        if !canvas.view.is_small() {
            canvas.hint(
                rail.spot(canvas, end, offset),
                toward.unit(),
                short(cleaned(end, pair.rounding)),
                role,
            );
        }
        if is_new {
            name_vertex(canvas, pair, side, vertex);
        }
    }
    if is_new && shape.vertices.len() <= MAX_NAMED {
        dropped.extend(&shape.vertices);
    }
    for from in dropped.into_iter().map(|p| p + pair.shifts[side]) {
        let foot = rail.spot(canvas, from.to_vec2().dot(test.axis), offset);
        canvas.figure.line(
            [canvas.screen(from), foot],
            stroke(role.faded(0.75), 1.3).dotted(),
        );
        if is_new {
            canvas.figure.disc(foot, 4.0, role, None);
        }
    }

    let ends = [shadow.low, shadow.high].map(|end| rail.spot(canvas, end, offset));
    if options.hover == Some(subjects::shadow(side)) {
        canvas.figure.line(ends, stroke(Role::Hover, 13.0));
    }
    canvas.segment(ends, stroke(role, 5.0));
    canvas
        .figure
        .target(subjects::shadow(side), HitArea::Segment(ends), None);
}
