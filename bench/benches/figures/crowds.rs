//! The simulation against rapier, and its growth.

use rapier2d_f64::prelude::{ColliderBuilder, PhysicsWorld, RigidBodyBuilder, Vector};
use serde_json::Value;
use sweeplab::Scene;
use sweeplab::probe::Crowd;

use crate::process;
use crate::report::heading;
use crate::timing::time;

/// rapier's fixed step, in seconds.
const TIME_STEP: f64 = 1.0 / 60.0;

/// A box of unit size and mass.
struct Body {
    /// Its lowest corner.
    corner: Vector,
    velocity: Vector,
}

fn to_value(scene: &Scene) -> Value {
    serde_json::from_str(&scene.to_json()).expect("a scene is JSON")
}

/// The bodies of a scene or of an answer.
fn read_bodies(json: &Value) -> Vec<Body> {
    let read_body = |body: &Value| {
        let number = |key: &str| body[key].as_f64().expect("a number");
        Body {
            corner: Vector::new(number("x"), number("y")),
            velocity: Vector::new(number("vx"), number("vy")),
        }
    };
    let bodies = json["bodies"].as_array().expect("a list of bodies");
    bodies.iter().map(read_body).collect()
}

fn energy(bodies: &[Body]) -> f64 {
    bodies
        .iter()
        .map(|body| body.velocity.length_squared() / 2.0)
        .sum()
}

fn elastic_square(side: f64) -> ColliderBuilder {
    ColliderBuilder::cuboid(side / 2.0, side / 2.0)
        .restitution(1.0)
        .friction(0.0)
}

/// The bodies after so many of rapier's steps, in a square arena with its lowest corner at the
/// origin.
fn run_rapier(start: &[Body], arena_side: f64, steps: usize) -> Vec<Body> {
    let mut world = PhysicsWorld::new();
    world.gravity = Vector::ZERO;
    world.integration_parameters.dt = TIME_STEP;

    // Each wall is a square of the arena's size, beside it.
    for [x, y] in [[-0.5, 0.5], [1.5, 0.5], [0.5, -0.5], [0.5, 1.5]] {
        let wall = RigidBodyBuilder::fixed().translation(Vector::new(x, y) * arena_side);
        world.insert(wall, elastic_square(arena_side));
    }
    let corner_to_centre = Vector::splat(0.5);
    let mut handles = Vec::new();
    for body in start {
        let builder = RigidBodyBuilder::dynamic()
            .translation(body.corner + corner_to_centre)
            .linvel(body.velocity)
            .lock_rotations()
            .ccd_enabled(true)
            .can_sleep(false);
        let (handle, _collider) = world.insert(builder, elastic_square(1.0));
        handles.push(handle);
    }

    for _ in 0..steps {
        world.step();
    }
    handles
        .into_iter()
        .map(|handle| Body {
            corner: world.bodies[handle].translation() - corner_to_centre,
            velocity: world.bodies[handle].linvel(),
        })
        .collect()
}

pub fn rapier() {
    let scene = Crowd::Even.scene(10_000);
    let file = to_value(&scene);
    let start = read_bodies(&file);
    let arena_side = file["arena"]["w"].as_f64().expect("an arena");

    let theirs = time(|| run_rapier(&start, arena_side, 600));
    let ours = process::solve(&scene, 7);
    let their_energy_kept = energy(&theirs.result) / energy(&start);
    let our_energy_error = (energy(&read_bodies(&ours.answer)) / energy(&start) - 1.0).abs();
    assert!(our_energy_error < 1e-9);

    heading(
        "10,000 boxes for 10 s",
        &["", "ms", "Times as fast", "Energy kept"],
    );
    println!(
        "| rapier | {:.0} | 1 | {:.1}% |",
        theirs.milliseconds,
        100.0 * their_energy_kept
    );
    println!(
        "| Ours, whole process | {:.0} | {:.1} | to {:.0e} |",
        ours.milliseconds,
        theirs.milliseconds / ours.milliseconds,
        our_energy_error.max(f64::EPSILON)
    );

    let Agreement { bounced, agreeing } = early_agreement(file, arena_side);
    assert!(
        2 * agreeing > bounced,
        "rapier agrees on only {agreeing} of {bounced} bodies"
    );
    println!(
        "\nOurs has {} collisions. By 0.1 s, {bounced} bodies have bounced, and rapier gives {agreeing} of them the same velocity to 0.05.",
        ours.answer["collisions"]
    );
}

/// How many bodies have bounced in our run, and how many of those have the same velocity in
/// rapier's.
#[derive(Default)]
struct Agreement {
    bounced: usize,
    agreeing: usize,
}

/// Two runs of a gas soon part for good, so they are compared after 0.1 s.
fn early_agreement(mut file: Value, arena_side: f64) -> Agreement {
    file["duration"] = 0.1.into();
    let scene = Scene::from_json(&file.to_string()).expect("a scene");
    let start = read_bodies(&file);
    let ours = read_bodies(&process::solve(&scene, 1).answer);
    let theirs = run_rapier(&start, arena_side, 6);

    let mut agreement = Agreement::default();
    for (index, body) in ours.iter().enumerate() {
        if body.velocity == start[index].velocity {
            continue;
        }
        agreement.bounced += 1;
        if body.velocity.distance(theirs[index].velocity) < 0.05 {
            agreement.agreeing += 1;
        }
    }
    agreement
}

pub fn growth() {
    heading(
        "Microseconds for a collision, whole process",
        &["Crowd", "Boxes", "µs", "Boxes", "µs", "Times as much"],
    );
    for crowd in Crowd::ALL {
        // With no walls, 100,000 boxes would pass the budget of impacts.
        let large_count = if crowd == Crowd::Even {
            100_000
        } else {
            16_000
        };
        let small = microseconds_per_collision(&crowd.scene(1_000), 11);
        let large = microseconds_per_collision(&crowd.scene(large_count), 3);
        println!(
            "| {crowd:?} | 1000 | {small:.2} | {large_count} | {large:.2} | {:.1} |",
            large / small
        );
    }
}

fn microseconds_per_collision(scene: &Scene, runs: usize) -> f64 {
    let solved = process::solve(scene, runs);
    1e3 * solved.milliseconds / solved.answer["collisions"].as_f64().expect("a count")
}
