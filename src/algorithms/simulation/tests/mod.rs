mod reference;
mod tolerance;

use std::sync::Arc;

use num_traits::{ToPrimitive, Zero};
use proptest::prelude::*;
use reference::{Pair, State};

use super::continuous::{BroadPhaseKind, Continuous};
use super::joint::pooling::pool;
use super::tally::MAX_TESTS;
use super::tally::Tally;
use super::{AxisContact, Body, Detection, Engine, Recording, World, by_angles, crowd};
use crate::algorithms::geometry::{Aabb, Axis, RectExt, Vec2, Vec2Ext, vec2};
use crate::shapes::Crowd;
use crate::testing::{Rational, rational, seeded};

const BROAD_PHASES: [BroadPhaseKind; 3] = [
    BroadPhaseKind::AllPairs,
    BroadPhaseKind::TreeOnly,
    BroadPhaseKind::ListsOrTree,
];

/// The arena of `grid_worlds`.
const GRID: Aabb = Aabb::new(0.0, 0.0, 6.0, 5.0);

prop_compose! {
    fn grid_bodies()(
        x in 0..5,
        y in 0..4,
        w in 1..3,
        h in 1..3,
        vx in -2..3,
        vy in -2..3,
        mass in 1..4,
    ) -> Body {
        Body {
            shape: Aabb::new(f64::from(x), f64::from(y), f64::from(w), f64::from(h)),
            velocity: vec2(f64::from(vx), f64::from(vy)),
            mass: f64::from(mass),
        }
    }
}

prop_compose! {
    /// Boxes on a small grid with whole speeds, so that corners, rows and ties are common.
    fn grid_worlds()(
        offered in prop::collection::vec(grid_bodies(), 2..8),
        has_walls in any::<bool>(),
        restitution in prop::sample::select(&[1.0, 1.0, 1.0, 0.5, 0.0][..]),
    ) -> World {
        World {
            arena: has_walls.then_some(GRID),
            bodies: without_overlaps(offered),
            // No impact falls on an end time like this one.
            duration: 1.234_567,
            restitution,
            ..World::default()
        }
    }
}

fn without_overlaps(offered: Vec<Body>) -> Vec<Body> {
    let mut bodies: Vec<Body> = Vec::new();
    for body in offered {
        if !bodies.iter().any(|other| other.shape.overlaps(body.shape)) {
            bodies.push(body);
        }
    }
    bodies
}

/// The same world at a tenth of the size, where its coordinates are no longer exact.
fn in_tenths(mut world: World) -> World {
    let shrink =
        |Aabb { low, size }| Aabb::new(low.x / 10.0, low.y / 10.0, size.x / 10.0, size.y / 10.0);
    world.arena = world.arena.map(shrink);
    world.duration /= 10.0;
    for body in &mut world.bodies {
        body.shape = shrink(body.shape);
    }
    world
}

/// The bodies in reverse order, and each mirrored within `GRID`.
fn reversed_and_mirrored(bodies: &[Body], axis: Axis) -> Vec<Body> {
    let mut bodies = bodies.to_vec();
    bodies.reverse();
    for body in &mut bodies {
        body.shape.low[axis] = GRID.size[axis] - body.shape.high()[axis];
        body.velocity[axis] = -body.velocity[axis];
    }
    bodies
}

/// A random crowd in the usual arena, for about the time that it takes to cross it.
fn gas(count: usize, speed: f64, seed: u64) -> World {
    let arena = Aabb::new(0.0, 0.0, 20.0, 10.0);
    World {
        arena: Some(arena),
        bodies: crowd(arena, count, speed, seed),
        duration: 10.0 / speed,
        ..World::default()
    }
}

/// How a run ends.
struct Outcome {
    bodies: Vec<Body>,
    tally: Tally,
}

/// Runs to the end under continuous detection. `watch` sees the bodies after every impact, and at
/// the end.
fn run_watched(
    world: &World,
    broad_phase: BroadPhaseKind,
    mut watch: impl FnMut(&[Body]),
) -> Outcome {
    let continuous = Continuous::new(Arc::new(world.clone()), broad_phase);
    let mut engine = Engine::Continuous(Box::new(continuous));
    let mut has_impact = false;
    while engine.advance(world.duration, &mut |_| has_impact = true) {
        if has_impact {
            watch(&engine.bodies(engine.time()));
            has_impact = false;
        }
    }
    assert!(!engine.tally().is_over_budget());
    let bodies = engine.bodies(world.duration);
    watch(&bodies);
    Outcome {
        bodies,
        tally: *engine.tally(),
    }
}

fn run(world: &World, broad_phase: BroadPhaseKind) -> Outcome {
    run_watched(world, broad_phase, |_| {})
}

fn states(bodies: &[Body]) -> Vec<State> {
    let state = |body: &Body| State {
        position: body.shape.low,
        velocity: body.velocity,
    };
    bodies.iter().map(state).collect()
}

fn assert_close(found: &[State], wanted: &[State]) {
    assert_eq!(found.len(), wanted.len());
    for (found, wanted) in found.iter().zip(wanted) {
        let position_error = (found.position - wanted.position).norm();
        let velocity_error = (found.velocity - wanted.velocity).norm();
        assert!(
            position_error < 1e-6 && velocity_error < 1e-6,
            "{found:?}, not {wanted:?}"
        );
    }
}

fn assert_no_overlap_or_escape(bodies: &[Body], arena: Option<Aabb>) {
    for (index, body) in bodies.iter().enumerate() {
        let a = body.shape;
        for b in bodies[..index].iter().map(|other| other.shape) {
            assert!(a.depth(b, a.shallowest(b)) < 1e-9, "{a:?} overlaps {b:?}");
        }
        if let Some(arena) = arena {
            let room = arena.rect().grow(1e-9);
            assert!(
                room.covers(a.low) && room.covers(a.high()),
                "{a:?} has escaped"
            );
        }
    }
}

/// Nothing overlaps or escapes, and energy and momentum are kept.
fn assert_sound(world: &World, broad_phase: BroadPhaseKind) {
    let Outcome { bodies, tally } = run_watched(world, broad_phase, |bodies| {
        assert_no_overlap_or_escape(bodies, world.arena);
    });

    let energy = |bodies: &[Body]| bodies.iter().map(Body::energy).sum::<f64>();
    assert!(energy(&bodies) <= energy(&world.bodies) * (1.0 + 1e-9));
    if world.restitution == 1.0 && tally.jams == 0 {
        assert!(energy(&bodies) >= energy(&world.bodies) * (1.0 - 1e-9));
    }

    let momentum = |bodies: &[Body]| {
        bodies
            .iter()
            .map(Body::momentum)
            .fold(Vec2::ZERO, |sum, one| sum + one)
    };
    let drift = momentum(&bodies) + tally.wall_momentum - momentum(&world.bodies);
    assert!(drift.norm() <= 1e-9 * (1.0 + world.top_speed()));
    if world.arena.is_none() {
        assert_eq!(tally.wall_momentum, Vec2::ZERO);
    }
}

/// Checks `pool` on a line of bodies. Each is a mass and a velocity. In `pairs`, place 0 is the low
/// wall, the bodies follow, and the high wall is last.
fn assert_pools_exactly(bodies: &[(i32, i32)], pairs: &[Pair]) {
    let high_wall = bodies.len() + 1;
    let mut masses = vec![0.0; high_wall + 1];
    let mut velocities = vec![0.0; high_wall + 1];
    let mut inverse_masses = vec![Rational::zero(); high_wall + 1];
    for (place, &(mass, velocity)) in (1..).zip(bodies) {
        masses[place] = f64::from(mass);
        velocities[place] = f64::from(velocity);
        inverse_masses[place] = rational(masses[place]).recip();
    }
    let exact_velocities: Vec<Rational> = velocities.iter().copied().map(rational).collect();
    let wanted = reference::inelastic(&inverse_masses, &exact_velocities, pairs);

    let end = |place: usize| (1..high_wall).contains(&place).then_some(place);
    let contacts: Vec<AxisContact> = pairs
        .iter()
        .map(|pair| AxisContact::face(end(pair.low), end(pair.high)))
        .collect();
    let pooled = pool(&masses, &velocities, &contacts, &mut Tally::default());
    for body in 1..high_wall {
        let found = pooled.get(&body).unwrap_or(&velocities[body]);
        assert!((found - wanted[body].to_f64().unwrap()).abs() < 1e-12);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn nothing_overlaps_or_escapes_and_energy_and_momentum_are_kept(
        world in grid_worlds(),
        is_in_tenths in any::<bool>(),
        broad_phase in prop::sample::select(&BROAD_PHASES[..]),
    ) {
        let mut world = World { duration: 6.0, ..world };
        if is_in_tenths {
            world = in_tenths(world);
        }
        assert_sound(&world, broad_phase);
    }

    #[test]
    fn a_run_agrees_with_testing_all_pairs_in_exact_rationals(world in grid_worlds()) {
        let outcome = run(&world, BroadPhaseKind::ListsOrTree);
        prop_assume!(outcome.tally.jams == 0);
        let wanted = reference::simulate(&world);
        prop_assume!(wanted.is_some());
        assert_close(&states(&outcome.bodies), &wanted.unwrap());
    }

    #[test]
    fn reordering_or_mirroring_the_bodies_changes_nothing(
        world in grid_worlds(),
        axis in prop::sample::select(&Axis::BOTH[..]),
    ) {
        let image = World { bodies: reversed_and_mirrored(&world.bodies, axis), ..world.clone() };
        let end = run(&world, BroadPhaseKind::TreeOnly).bodies;
        let image_end = run(&image, BroadPhaseKind::AllPairs).bodies;
        assert_close(&states(&end), &states(&reversed_and_mirrored(&image_end, axis)));
    }

    #[test]
    fn pooling_agrees_with_trying_every_set_of_contacts(
        bodies in prop::collection::vec((1..5, -4..5), 5),
        ends in prop::collection::btree_set((0..6_usize, 1..7_usize), 1..7),
    ) {
        // A contact leads upward, and not from wall to wall.
        let pairs: Vec<Pair> = ends
            .into_iter()
            .map(|(low, high)| Pair { low, high })
            .filter(|pair| pair.low < pair.high && pair.high - pair.low < 6)
            .collect();
        assert_pools_exactly(&bodies, &pairs);
    }
}

#[test]
fn a_crowd_stays_sound_at_any_speed_and_restitution() {
    for (speed, restitution) in [(5.0, 1.0), (1e12, 1.0), (5.0, 0.3), (5.0, 0.0)] {
        let world = World {
            restitution,
            ..gas(40, speed, 3)
        };
        assert_sound(&world, BroadPhaseKind::ListsOrTree);
    }
}

#[test]
fn the_broad_phase_changes_no_bit() {
    let mut worlds = vec![gas(60, 5.0, 1)];
    for crowd in Crowd::ALL {
        let mut world = crowd.world(80);
        world.duration = world.duration.min(1e3) / 2.0;
        worlds.push(world);
    }
    // Light bodies fly off faster than any began, which cuts an epoch of lists short.
    let mut mixed = gas(60, 5.0, 1);
    for body in mixed.bodies.iter_mut().step_by(3) {
        body.mass = 0.01;
    }
    worlds.push(mixed);

    for world in &worlds {
        let wanted = run(world, BroadPhaseKind::AllPairs);
        assert!(wanted.tally.collisions > 50);
        for broad_phase in [BroadPhaseKind::TreeOnly, BroadPhaseKind::ListsOrTree] {
            let found = run(world, broad_phase);
            assert_eq!(found.tally.collisions, wanted.tally.collisions);
            assert!(found.bodies == wanted.bodies, "{broad_phase:?}");
        }
    }
}

#[test]
fn no_kind_of_crowd_makes_the_work_follow_the_pairs() {
    let tests_per_collision = |crowd: Crowd, count: usize| {
        let mut world = crowd.world(count);
        if crowd != Crowd::Open {
            world.duration = 2.0;
        }
        let end = world.duration;
        let mut engine = Engine::new(Arc::new(world), Detection::Continuous).unwrap();
        while engine.advance(end, &mut |_| {}) {}
        engine.tally().tests / engine.tally().collisions
    };
    for crowd in Crowd::ALL {
        let small = tests_per_collision(crowd, 100);
        let large = tests_per_collision(crowd, 1600);
        // Testing every pair would make it 16 times as much.
        assert!(
            large < 3 * small,
            "{crowd:?}: {small} and {large} tests for each collision"
        );
    }
}

#[test]
fn seeking_gives_the_same_bits_as_playing() {
    let world = Arc::new(gas(60, 5.0, 4));
    let times: Vec<f64> = (0..20)
        .map(|tenth| f64::from(tenth) / 10.0 + 0.001)
        .collect();
    for &detection in Detection::ALL {
        let mut engine = Engine::new(world.clone(), detection).unwrap();
        let mut events = Vec::new();
        let mut played = Vec::new();
        for &time in &times {
            while engine.advance(time, &mut |event| events.push(event.clone())) {}
            played.push(engine.bodies(time));
        }

        let (mut recording, mut recorder) = Recording::new(&world, detection).unwrap();
        recording.append(recorder.work(MAX_TESTS));
        let checkpoints = &recording.coverage.checkpoints;
        let midway = checkpoints.last_before(|cursor| cursor.engine.time() > 1.5);
        assert!(midway.events > 0, "no checkpoint would be used");

        // These strides jump both forward and back.
        for turn in 0..40 {
            let moment = turn * 7 % times.len();
            assert_eq!(recording.at_time(times[moment]).bodies, played[moment]);
            let index = turn * 37 % events.len();
            assert_eq!(recording.event(index), events[index]);
        }
    }
}

#[test]
fn atan_turns_leftward_motion_into_rightward_and_rest_into_nan() {
    let body = |x: f64, vx: f64| Body::new(Aabb::new(x, 0.0, 1.0, 1.0), vec2(vx, 0.0));
    let atan = |v: Vec2| (v.y / v.x).atan();

    // Equal masses swap their velocities, so the first should end with −1.
    let [head_on, _] = by_angles([body(0.0, 2.0), body(1.0, -1.0)], 1.0, atan);
    assert_eq!(head_on, vec2(1.0, 0.0));

    let [against_rest, _] = by_angles([body(0.0, 2.0), body(1.0, 0.0)], 1.0, atan);
    assert!(against_rest.x.is_nan());
}
