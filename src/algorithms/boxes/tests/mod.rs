mod reference;

use num_traits::ToPrimitive;
use proptest::prelude::*;
use reference::Exact;

use super::*;
use crate::algorithms::geometry::{PointExt, point, vec2};
use crate::testing::{Rational, seeded};

/// A course in whole numbers of a unit, which is a number of hundredths.
#[derive(Clone, Debug)]
struct Plan {
    a: [i64; 4],
    motion: [i64; 2],
    obstacles: Vec<[i64; 4]>,
    response: Response,
    frames: usize,
    unit: i64,
    origin: i64,
}

impl Plan {
    /// As typed: the decimal itself, not the f64 nearest to it.
    fn exact(&self, units: i64) -> Rational {
        Rational::new((units * self.unit).into(), 100.into())
    }

    fn exact_box(&self, [x, y, w, h]: [i64; 4]) -> Exact {
        Exact {
            low: [x, y].map(|v| self.exact(v + self.origin)),
            size: [w, h].map(|v| self.exact(v)),
        }
    }

    fn course(&self) -> BoxScene {
        let typed = |units: i64| self.exact(units).to_f64().unwrap();
        let aabb = |[x, y, w, h]: [i64; 4]| {
            Aabb::new(
                typed(x + self.origin),
                typed(y + self.origin),
                typed(w),
                typed(h),
            )
        };
        let (obstacles, motion) = (
            self.obstacles.iter().copied().map(aabb).collect(),
            vec2(typed(self.motion[0]), typed(self.motion[1])),
        );
        BoxScene {
            a: aabb(self.a),
            motion,
            obstacles,
            response: self.response,
            frames: self.frames,
        }
    }
}

fn plans() -> impl Strategy<Value = Plan> {
    let size = || prop_oneof![1 => Just(0_i64), 6 => 1..4_i64];
    let aabb = move || (-5..6_i64, -5..6_i64, size(), size()).prop_map(<[i64; 4]>::from);
    let tile = (-3..3_i64, -3..3_i64).prop_map(|(x, y)| [2 * x, 2 * y, 2, 2]);
    let room = vec![
        [-7, -7, 14, 1],
        [-7, 6, 14, 1],
        [-7, -6, 1, 12],
        [6, -6, 1, 12],
    ];
    let obstacles = (
        prop::collection::vec(prop_oneof![aabb(), tile], 1..12),
        any::<bool>(),
    )
        .prop_map(move |(some, walled)| {
            if walled {
                [some, room.clone()].concat()
            } else {
                some
            }
        });
    let responses = prop::sample::select(&Response::ALL[..]);
    let (units, origins) = (
        prop::sample::select(&[100, 10, 30, 7, 1610][..]),
        prop::sample::select(&[0, 0, 1003][..]),
    );
    (
        aabb(),
        [-9..10_i64, -9..10_i64],
        obstacles,
        responses,
        1..9_usize,
        units,
        origins,
    )
        .prop_map(
            |(a, motion, obstacles, response, frames, unit, origin)| Plan {
                a,
                motion,
                obstacles,
                response,
                frames,
                unit,
                origin,
            },
        )
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn the_robust_mover_agrees_with_exact_rationals(plan in plans()) {
        let obstacles: Vec<Exact> = plan.obstacles.iter().map(|&b| plan.exact_box(b)).collect();
        let ends = reference::ends(plan.exact_box(plan.a), plan.motion.map(|v| plan.exact(v)), &obstacles, plan.response, plan.frames);
        let run = Run::new(plan.course());
        for (frame, end) in ends.iter().enumerate() {
            let (found, wanted) = (run.robust_at(frame as f64 + 1.0), point(end[0].to_f64().unwrap(), end[1].to_f64().unwrap()));
            prop_assert!(found.distance_to(wanted) < 1e-7, "frame {}: {:?}, not {:?}", frame, found, wanted);
        }
    }

    #[test]
    fn it_never_ends_inside_an_obstacle_that_it_began_outside(plan in plans(), nudge in [-1.0..1.0_f64, -1.0..1.0_f64]) {
        let mut course = plan.course();
        (course.motion, course.frames) = (course.motion + vec2(nudge[0], nudge[1]) * course.a.size.x, 30);
        let run = Run::new(course.clone());
        let depth = |a: Aabb, b: Aabb| a.depth(b, a.shallowest(b));
        for &b in course.obstacles.iter().filter(|&&b| depth(course.a, b) < 1e-9) {
            for &(_, corner) in &run.robust {
                prop_assert!(depth(course.a.at(corner), b) < 1e-7);
            }
        }
    }

    #[test]
    fn the_order_of_the_obstacles_changes_no_bit(plan in plans(), turn in 0..16_usize) {
        let mut other = plan.course();
        other.obstacles.reverse();
        other.obstacles.rotate_left(turn % plan.obstacles.len());
        prop_assert_eq!(Run::new(other).robust, Run::new(plan.course()).robust);
    }

    #[test]
    fn the_broad_phase_loses_no_textbook_hit(plan in plans()) {
        let run = Run::new(plan.course());
        for leg in &run.legs {
            let hits = run.field.course.obstacles.iter().enumerate().filter_map(|(i, &b)| Some((sweep(leg.a, leg.motion, b).hit()?.0, i)));
            prop_assert_eq!(leg.hit.map(|hit| (hit.time, hit.obstacle)), hits.min_by(|a, b| a.0.total_cmp(&b.0)));
        }
    }

    #[test]
    fn where_the_paths_part_something_is_diagnosed(plan in plans()) {
        // The textbook gives up after 16 hits and cannot tell the sides of a line apart. Neither is a diagnosis.
        let run = Run::new(plan.course());
        let excused = run.legs.iter().any(|leg| leg.number + 1 == MAX_HITS) || plan.a[2] * plan.a[3] == 0;
        prop_assert!(run.parting.is_none() || excused || !run.findings.is_empty());
    }
}

fn course(
    a: Aabb,
    motion: Vec2,
    obstacles: &[Aabb],
    response: Response,
    frames: usize,
) -> BoxScene {
    BoxScene {
        a,
        motion,
        obstacles: obstacles.to_vec(),
        response,
        frames,
    }
}

const UNIT: Aabb = Aabb::new(0.0, 0.0, 1.0, 1.0);

#[test]
fn a_run_that_would_not_end_stops_at_its_budget() {
    let walls = [
        Aabb::new(-1.0, 0.0, 1.0, 1.0),
        Aabb::new(2.0, 0.0, 1.0, 1.0),
    ];
    let run = crate::task::finish(async |progress| {
        Run::with_budget(
            course(UNIT, vec2(1e15, 0.0), &walls, Response::Bounce, 5),
            1000,
            progress,
        )
        .await
    });
    assert!(run.exhausted && run.last_leg().frame == 0);
}

#[test]
fn a_vast_floor_holds_a_box_near_either_end() {
    for x in [-0.5, 1.5 - 1e15] {
        let floor = [Aabb::new(x, -2.0, 1e15, 1.0)];
        assert_eq!(
            Run::new(course(UNIT, vec2(0.0, -5.0), &floor, Response::Slide, 3)).robust_end(),
            point(0.0, -1.0)
        );
    }
}

#[test]
fn walking_on_a_tiled_floor_has_no_diagnosis() {
    let tiles: Vec<Aabb> = (0..30)
        .map(|i| Aabb::new(f64::from(i) - 0.25, -1.0, 1.0, 1.0))
        .collect();
    let run = Run::new(course(UNIT, vec2(4.0, -0.5), &tiles, Response::Slide, 5));
    assert_eq!((run.findings, run.parting), (vec![], None));
}

#[test]
fn a_flaw_that_repeats_is_one_finding_and_the_paths_part_at_it() {
    let wall = [Aabb::new(1.0, 3.0, 1.0, 3.0), Aabb::new(1.0, 0.0, 1.0, 3.0)];
    let run = Run::new(course(UNIT, vec2(0.5, 1.0), &wall, Response::Slide, 5));
    assert_eq!(
        run.findings[0],
        Finding {
            flaw: Flaw::Seam,
            obstacle: 0,
            neighbour: Some(1),
            leg: 4,
            frames: 3
        }
    );
    assert_eq!(run.parting, Some((2.0, point(0.0, 2.0))));
}
