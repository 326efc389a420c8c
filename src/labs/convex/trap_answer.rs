//! The answer that each trap gives for a scene.

use super::claim::Claim;
use super::faulty::{self, Plain, Raw, Sign, Slip};
use super::outline::Outline;
use super::trap::Trap;
use super::world::ConvexScene;
use crate::algorithms::convex::{AxisTest, Course, GjkStep, Pair, advance, contact, gjk, toward_b};
use crate::algorithms::geometry::{Point, PointExt, RectExt, Vec2, Vec2Ext, ring_edges};

/// The tolerance of the trap `large-epsilon`.
const LARGE_EPSILON: f64 = 0.01;

impl Trap {
    /// For A and the first obstacle, but for the two traps that need them all.
    pub fn answer(self, scene: &ConvexScene, course: &Course) -> Option<Claim> {
        let (a, b) = (Plain::from(&scene.a), Plain::from(scene.body(1)?));
        let first_of =
            |slip: Slip, sign: Sign| faulty::answers([&a, &b], slip, sign).first().copied();
        let pair = course.pair(0, Vec2::ZERO, 0.0, 0.0);
        let sound = || first_of(Slip::None, Sign::ByShadows);
        match self {
            Self::OwnAxesOnly => first_of(Slip::OnlyEdgesOf(0), Sign::ByShadows),
            Self::ClosingEdge => first_of(Slip::NoClosingEdge, Sign::ByShadows),
            Self::NormalSign => first_of(Slip::None, Sign::AsFound { is_left: false }),
            Self::UnnormalisedAxes => first_of(
                Slip::RawAxes {
                    raw: Raw::Edges,
                    is_rescaled: true,
                },
                Sign::ByShadows,
            ),
            Self::ContainedSpan => first_of(Slip::SharedLength, Sign::ByShadows),
            Self::NoCornerAxis => first_of(Slip::NoCornerAxis, Sign::ByShadows),
            Self::Concave => {
                faulty::answers([&a, &as_one_shape(scene)], Slip::None, Sign::ByShadows)
                    .first()
                    .copied()
            }
            Self::WidestGap => widest_gap(&pair).or_else(sound),
            Self::CentreInside => by_nearest_point(&a, &b).or_else(sound),
            Self::Creeping => Some(Claim::End(pushed_out_each_frame(course))),
            Self::OriginOnSimplex if ends_on_the_simplex(&pair) => Some(Claim::Apart),
            Self::ZeroDirection if toward_b(&pair) == Vec2::ZERO => Some(Claim::Apart),
            Self::OriginOnSimplex | Self::ZeroDirection => sound(),
            Self::LargeEpsilon => stopped_early(&pair).or_else(sound),
            Self::StartsInTouch if contact(&pair).gap <= 0.0 => Some(Claim::Hit(Some(0.0))),
            Self::StartsInTouch => Some(Claim::Hit(hit_time(course))),
            Self::EndsOnly => Some(Claim::Hit(
                course.first_end_that_overlaps(0, &course.first_leg()),
            )),
            Self::BoundingBox => {
                let [a, b] = [pair.a, pair.b]
                    .map(|shape| Plain::from(&Outline::polygon(shape.bounds.corners().into())));
                faulty::answers([&a, &b], Slip::None, Sign::ByShadows)
                    .first()
                    .copied()
            }
        }
    }
}

fn ends_on_the_simplex(pair: &Pair<'_>) -> bool {
    let nearest = gjk(pair, toward_b(pair), &mut |_| {});
    nearest.distance <= pair.rounding && nearest.simplex.corners().len() < 3
}

/// GJK's distance, when it first finds a point that is near to one that it has.
fn stopped_early(pair: &Pair<'_>) -> Option<Claim> {
    let mut steps: Vec<GjkStep> = Vec::new();
    gjk(pair, toward_b(pair), &mut |step| steps.push(step));
    let [GjkStep { nearest, .. }, _] = steps.array_windows().find(|[before, step]| {
        let mut kept = before.nearest.simplex.corners().iter();
        kept.any(|corner| (corner.at - step.support.at).norm() < LARGE_EPSILON)
    })?;
    (nearest.distance > pair.radius()).then(|| Claim::Distance {
        distance: nearest.distance - pair.radius(),
        normal: -nearest.direction,
    })
}

fn hit_time(course: &Course) -> Option<f64> {
    let solid = &course.obstacles.all[0];
    let Some(spin) = course.spin else {
        return course.straight_hit_time(0, &course.first_leg());
    };
    let swing = course.swing(spin, 0, &course.first_leg());
    advance(&swing, |normal| solid.blocks(normal), &mut |_| {}).hit_time()
}

fn as_one_shape(scene: &ConvexScene) -> Plain {
    let mut whole = Plain {
        points: Vec::new(),
        edges: Vec::new(),
        radius: 0.0,
    };
    for piece in scene.bodies().skip(1).map(Plain::from) {
        whole.points.extend(piece.points);
        whole.edges.extend(piece.edges);
        whole.radius = whole.radius.max(piece.radius);
    }
    whole
}

fn widest_gap(pair: &Pair<'_>) -> Option<Claim> {
    let widest: AxisTest = pair
        .edge_tests()
        .max_by(|a, b| a.gap().total_cmp(&b.gap()))?;
    (widest.gap() > 0.0).then(|| Claim::Distance {
        distance: widest.gap(),
        normal: widest.normal(),
    })
}

/// It is `None` unless A is a circle.
fn by_nearest_point(a: &Plain, b: &Plain) -> Option<Claim> {
    let [center] = a.points[..] else { return None };
    let on_edges = ring_edges(&b.points).map(|[from, to]| center.nearest_on(from, to));
    let nearest: Point =
        on_edges.min_by(|p, q| center.distance_to(*p).total_cmp(&center.distance_to(*q)))?;
    let depth = a.radius + b.radius - center.distance_to(nearest);
    Some(if depth > 0.0 {
        Claim::Push {
            depth,
            normal: (center - nearest).unit(),
        }
    } else {
        Claim::Apart
    })
}

fn pushed_out_each_frame(course: &Course) -> Vec2 {
    let (mut shift, mut carried) = (Vec2::ZERO, course.motion);
    for frame in 1..=course.frames {
        carried += course.gravity;
        shift += carried;
        for obstacle in course
            .obstacles
            .near(course.a.bounds + shift, Vec2::ZERO, shift.norm())
        {
            let found = contact(&course.pair(obstacle, shift, frame as f64, shift.norm()));
            if found.gap < 0.0 {
                shift -= found.normal * found.gap;
                // It has landed, so its fall begins again.
                carried = course.motion;
            }
        }
    }
    shift
}
