//! The simulation against rapier, and its growth.

use rapier2d_f64::prelude::{ColliderBuilder, PhysicsWorld, RigidBodyBuilder, Vector};
use serde_json::Value;
use sweeplab::Scene;
use sweeplab::probe::Crowd;

use crate::{heading, process, timed};

/// A unit box's lowest corner and velocity.
type State = (Vector, Vector);

fn json(scene: &Scene) -> Value {
    serde_json::from_str(&scene.to_json()).expect("a scene is JSON")
}

fn states(of: &Value) -> Vec<State> {
    let pair = |body: &Value, keys: [&str; 2]| {
        Vector::from(keys.map(|key| body[key].as_f64().expect("a number")))
    };
    let bodies = of["bodies"].as_array().expect("a list of bodies");
    bodies
        .iter()
        .map(|body| (pair(body, ["x", "y"]), pair(body, ["vx", "vy"])))
        .collect()
}

fn energy(states: &[State]) -> f64 {
    states
        .iter()
        .map(|(_, velocity)| velocity.length_squared() / 2.0)
        .sum()
}

fn with_rapier(start: &[State], side: f64, steps: usize) -> Vec<State> {
    let (mut world, half) = (PhysicsWorld::new(), Vector::splat(0.5));
    (world.gravity, world.integration_parameters.dt) = (Vector::ZERO, 1.0 / 60.0);
    let slab = |half: f64| {
        ColliderBuilder::cuboid(half, half)
            .restitution(1.0)
            .friction(0.0)
    };
    for [x, y] in [[-0.5, 0.5], [1.5, 0.5], [0.5, -0.5], [0.5, 1.5]] {
        world.insert(
            RigidBodyBuilder::fixed().translation(Vector::new(x, y) * side),
            slab(side / 2.0),
        );
    }
    let add = |&(corner, velocity): &State| {
        let body = RigidBodyBuilder::dynamic()
            .translation(corner + half)
            .linvel(velocity);
        world
            .insert(
                body.lock_rotations().ccd_enabled(true).can_sleep(false),
                slab(0.5),
            )
            .0
    };
    let handles: Vec<_> = start.iter().map(add).collect();
    (0..steps).for_each(|_| world.step());
    handles
        .into_iter()
        .map(|handle| {
            (
                world.bodies[handle].translation() - half,
                world.bodies[handle].linvel(),
            )
        })
        .collect()
}

pub fn rapier() {
    let scene = Crowd::Even.scene(10_000);
    let mut file = json(&scene);
    let (start, side) = (
        states(&file),
        file["arena"]["w"].as_f64().expect("an arena"),
    );
    let (theirs, peer) = timed(|| with_rapier(&start, side, 600));
    let solved = process::solve(&scene, 7);
    let (ours, own) = (states(&solved.answer), solved.milliseconds);
    let [their_share, our_share] = [&theirs, &ours].map(|end| energy(end) / energy(&start));
    assert!((our_share - 1.0).abs() < 1e-9);
    heading(
        "10,000 boxes for 10 s",
        &["", "ms", "Times as fast", "Energy kept"],
    );
    println!("| rapier | {peer:.0} | 1 | {:.1}% |", 100.0 * their_share);
    println!(
        "| Ours, whole process | {own:.0} | {:.1} | to {:.0e} |",
        peer / own,
        (our_share - 1.0).abs().max(f64::EPSILON)
    );

    // Two runs of a gas soon part for good, so they are compared early, on the bodies that have bounced by then.
    file["duration"] = 0.1.into();
    let early = process::solve(&Scene::from_json(&file.to_string()).expect("a scene"), 1);
    let pairs = states(&early.answer)
        .into_iter()
        .zip(with_rapier(&start, side, 6))
        .zip(&start);
    let bounced = pairs.filter(|((ours, _), start)| ours.1 != start.1);
    let apart: Vec<f64> = bounced
        .map(|((ours, theirs), _)| ours.1.distance(theirs.1))
        .collect();
    let agreeing = apart.iter().filter(|&&apart| apart < 0.05).count();
    assert!(
        2 * agreeing > apart.len(),
        "rapier agrees on only {agreeing} of {} bodies",
        apart.len()
    );
    println!(
        "\nOurs has {} collisions. By 0.1 s, {} bodies have bounced, and rapier gives {agreeing} of them the same velocity to 0.05.",
        solved.answer["collisions"],
        apart.len()
    );
}

pub fn growth() {
    heading(
        "Microseconds for a collision, whole process",
        &["Crowd", "Boxes", "µs", "Boxes", "µs", "Times as much"],
    );
    for crowd in Crowd::ALL {
        // With no walls, 100,000 boxes would pass the budget of impacts.
        let most = if crowd == Crowd::Even {
            100_000
        } else {
            16_000
        };
        let [small, large] = [(1_000, 11), (most, 3)].map(|(count, runs)| {
            let solved = process::solve(&crowd.scene(count), runs);
            1e3 * solved.milliseconds / solved.answer["collisions"].as_f64().expect("a count")
        });
        println!(
            "| {crowd:?} | 1000 | {small:.2} | {most} | {large:.2} | {:.1} |",
            large / small
        );
    }
}
