mod reference;

use continuous::Method;
use num_traits::ToPrimitive;
use proptest::prelude::*;

use super::*;
use crate::algorithms::geometry::{Aabb, RectExt, Vec2Ext, vec2};
use crate::shapes::Crowd;
use crate::testing::{rational, seeded};

const METHODS: [Method; 3] = [Method::AllPairs, Method::Tree, Method::Either];

/// Boxes on a small grid with whole speeds, so that corners, rows and ties are common.
fn worlds() -> impl Strategy<Value = World> {
    let body = (0..5, 0..4, 1..3, 1..3, -2..3, -2..3, 1..4).prop_map(
        |(x, y, w, h, vx, vy, mass): (i32, i32, i32, i32, i32, i32, i32)| Body {
            shape: Aabb::new(x.into(), y.into(), w.into(), h.into()),
            velocity: vec2(vx.into(), vy.into()),
            mass: mass.into(),
        },
    );
    let restitution = prop::sample::select(&[1.0, 1.0, 1.0, 0.5, 0.0][..]);
    (
        prop::collection::vec(body, 2..8),
        any::<bool>(),
        restitution,
    )
        .prop_map(|(offered, walls, restitution)| {
            let mut bodies: Vec<Body> = Vec::new();
            for body in offered {
                if !bodies.iter().any(|other| other.shape.overlaps(body.shape)) {
                    bodies.push(body);
                }
            }
            // No impact falls on an end time like this one.
            World {
                arena: walls.then_some(Aabb::new(0.0, 0.0, 6.0, 5.0)),
                bodies,
                duration: 1.234_567,
                restitution,
                ..World::default()
            }
        })
}

/// Runs to the end, showing `watch` the bodies after every impact.
fn finish(world: &World, method: Method, mut watch: impl FnMut(&[Body])) -> (Vec<Body>, Tally) {
    let mut engine =
        Engine::Continuous(continuous::Continuous::new(Arc::new(world.clone()), method));
    let mut happened = false;
    while engine.advance(world.duration, &mut |_| happened = true) {
        if std::mem::take(&mut happened) {
            watch(&engine.bodies(engine.time()));
        }
    }
    assert!(!engine.tally().is_spent());
    watch(&engine.bodies(world.duration));
    (engine.bodies(world.duration), *engine.tally())
}

fn numbers(body: &Body) -> [f64; 4] {
    [
        body.shape.low.x,
        body.shape.low.y,
        body.velocity.x,
        body.velocity.y,
    ]
}

fn assert_close(found: &[Body], wanted: impl IntoIterator<Item = [f64; 4]>) {
    for (found, wanted) in found.iter().map(numbers).zip(wanted) {
        assert!(
            found.iter().zip(wanted).all(|(a, b)| (a - b).abs() < 1e-6),
            "{found:?}, not {wanted:?}"
        );
    }
}

fn assert_sound(world: &World, method: Method) {
    let (end, tally) = finish(world, method, |bodies| {
        for (i, a) in bodies.iter().map(|body| body.shape).enumerate() {
            assert!(
                bodies[..i]
                    .iter()
                    .all(|b| a.depth(b.shape, a.shallowest(b.shape)) < 1e-9),
                "overlap"
            );
            assert!(
                world.arena.is_none_or(|arena| [a.low, a.high()]
                    .iter()
                    .all(|&p| arena.rect().grow(1e-9).covers(p))),
                "escape"
            );
        }
    });
    let energy = |bodies: &[Body]| bodies.iter().map(Body::energy).sum::<f64>();
    let momentum = |bodies: &[Body]| {
        bodies
            .iter()
            .fold(Vec2::ZERO, |sum, body| sum + body.momentum())
    };
    let (before, after) = (energy(&world.bodies), energy(&end));
    assert!(after <= before * (1.0 + 1e-9));
    assert!(world.restitution < 1.0 || tally.jams > 0 || after >= before * (1.0 - 1e-9));
    assert!(world.arena.is_some() || tally.walls == Vec2::ZERO);
    assert!(
        (momentum(&end) + tally.walls - momentum(&world.bodies)).norm()
            <= 1e-9 * (1.0 + world.fastest())
    );
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn nothing_overlaps_or_escapes_and_energy_and_momentum_are_kept(mut world in worlds(), tenths in any::<bool>(), method in prop::sample::select(&METHODS[..])) {
        let shrink = |b: Aabb| if tenths { Aabb::new(b.low.x / 10.0, b.low.y / 10.0, b.size.x / 10.0, b.size.y / 10.0) } else { b };
        (world.arena, world.duration) = (world.arena.map(shrink), if tenths { 0.6 } else { 6.0 });
        world.bodies.iter_mut().for_each(|body| body.shape = shrink(body.shape));
        assert_sound(&world, method);
    }

    #[test]
    fn a_run_agrees_with_testing_all_pairs_in_exact_rationals(world in worlds()) {
        let (end, tally) = finish(&world, Method::Either, |_| {});
        let wanted = reference::simulate(&world).filter(|_| tally.jams == 0);
        prop_assume!(wanted.is_some());
        assert_close(&end, wanted.unwrap());
    }

    #[test]
    fn reordering_or_mirroring_the_bodies_changes_nothing(world in worlds(), axis in prop::sample::select(&Axis::BOTH[..])) {
        let mirror = |mut body: Body| {
            body.shape.low[axis] = [6.0, 5.0][axis as usize] - body.shape.high()[axis];
            body.velocity[axis] = -body.velocity[axis];
            body
        };
        let other = World { bodies: world.bodies.iter().rev().copied().map(mirror).collect(), ..world.clone() };
        let (end, _) = finish(&other, Method::AllPairs, |_| {});
        assert_close(&finish(&world, Method::Tree, |_| {}).0, end.into_iter().rev().map(|body| numbers(&mirror(body))));
    }

    #[test]
    fn pooling_agrees_with_trying_every_set_of_contacts(
        bodies in prop::collection::vec((1..5, -4..5), 5), links in prop::collection::btree_set((0..6_usize, 1..7_usize), 1..7),
    ) {
        // Places 0 and 6 are the walls.
        let links: Vec<[usize; 2]> = links.into_iter().filter(|&(a, b)| a < b && b - a < 6).map(<[usize; 2]>::from).collect();
        let all: Vec<(f64, f64)> = [(0, 0)].into_iter().chain(bodies).chain([(0, 0)]).map(|(m, v)| (m.into(), v.into())).collect();
        let (masses, velocities): (Vec<f64>, Vec<f64>) = all.into_iter().unzip();
        let lightness: Vec<_> = masses.iter().map(|&m| if m == 0.0 { rational(0.0) } else { rational(m).recip() }).collect();
        let wanted = reference::inelastic(&lightness, &velocities.iter().map(|&v| rational(v)).collect::<Vec<_>>(), &links);
        let body = |place: usize| Some(place).filter(|place| place % 6 != 0);
        let contacts: Vec<Contact> = links.iter().map(|&[low, high]| Contact { low: body(low), high: body(high), is_corner: false }).collect();
        for (body, found) in pooling::pool(&masses, &velocities, &contacts, &mut 0) {
            prop_assert!((found - wanted[body].to_f64().unwrap()).abs() < 1e-12);
        }
    }
}

fn gas(count: usize, speed: f64, seed: u64) -> World {
    let arena = Aabb::new(0.0, 0.0, 20.0, 10.0);
    World {
        bodies: crowd(arena, count, speed, seed),
        duration: 10.0 / speed,
        ..World::default()
    }
}

#[test]
fn a_crowd_stays_sound_at_any_speed_and_restitution() {
    for (speed, restitution) in [(5.0, 1.0), (1e12, 1.0), (5.0, 0.3), (5.0, 0.0)] {
        assert_sound(
            &World {
                restitution,
                ..gas(40, speed, 3)
            },
            Method::Either,
        );
    }
}

#[test]
fn the_broad_phase_changes_no_bit() {
    let crowds = Crowd::ALL.map(|crowd| World {
        duration: crowd.world(1).duration.min(1e3) / 2.0,
        ..crowd.world(80)
    });
    // Light bodies fly off faster than any began, which cuts an epoch of lists short.
    let mut mixed = gas(60, 5.0, 1);
    mixed
        .bodies
        .iter_mut()
        .step_by(3)
        .for_each(|body| body.mass = 0.01);
    for world in crowds.into_iter().chain([gas(60, 5.0, 1), mixed]) {
        let [all, tree, either] = METHODS
            .map(|method| finish(&world, method, |_| {}))
            .map(|(end, tally)| (end, tally.collisions));
        assert!(all.1 > 50);
        assert!(all == tree && all == either);
    }
}

#[test]
fn no_kind_of_crowd_makes_the_work_follow_the_pairs() {
    for crowd in Crowd::ALL {
        let [small, large] = [100, 1600].map(|count| {
            let mut world = crowd.world(count);
            world.duration = if crowd == Crowd::Open {
                world.duration
            } else {
                2.0
            };
            let mut engine = Engine::new(Arc::new(world.clone()), Detection::Continuous).unwrap();
            while engine.advance(world.duration, &mut |_| {}) {}
            engine.tally().tests / engine.tally().collisions
        });
        // Testing every pair would make it 16 times as much.
        assert!(
            large < 3 * small,
            "{crowd:?}: {small} and {large} tests for each collision"
        );
    }
}

#[test]
fn seeking_gives_the_same_bits_as_playing() {
    for &detection in Detection::ALL {
        let world = Arc::new(gas(60, 5.0, 4));
        let (mut engine, mut events) = (Engine::new(world.clone(), detection).unwrap(), Vec::new());
        let play = |tenth: i32| {
            let time = f64::from(tenth) / 10.0 + 0.001;
            while engine.advance(time, &mut |event| events.push(event.clone())) {}
            (time, engine.bodies(time))
        };
        let played: Vec<(f64, Vec<Body>)> = (0..20).map(play).collect();
        let (mut run, mut front) = Run::new(&world, detection).unwrap();
        run.absorb(front.work(MAX_TESTS));
        assert!(run.reach.checkpoints.len() > 2);
        for turn in 0..40 {
            let ((time, bodies), event) = (&played[turn * 7 % 20], turn * 37 % events.len());
            assert_eq!(
                (&run.at_time(*time).bodies, &run.event(event)),
                (bodies, &events[event])
            );
        }
    }
}

#[test]
fn atan_turns_leftward_motion_into_rightward_and_rest_into_nan() {
    let body = |x: f64, vx: f64| Body::new(Aabb::new(x, 0.0, 1.0, 1.0), vec2(vx, 0.0));
    let atan = |v: Vec2| (v.y / v.x).atan();
    assert_eq!(
        by_angles([body(0.0, 2.0), body(1.0, -1.0)], 1.0, atan)[0],
        vec2(1.0, 0.0)
    );
    assert!(
        by_angles([body(0.0, 2.0), body(1.0, 0.0)], 1.0, atan)[0]
            .x
            .is_nan()
    );
}
