//! Seeded scenes of any size, for tests and benchmarks.

use std::f64::consts::TAU;

use fastrand::Rng;

use crate::algorithms::boxes::{BoxScene, Response};
use crate::algorithms::geometry::{Aabb, Point, Vec2, point, vec2};
use crate::algorithms::polygons::{Side, Sides};
use crate::algorithms::simulation::{Body, World};
use crate::document::Scene;
use crate::lab::About;
use crate::labs::AnyScene;
use crate::labs::polygons::scene::PolygonScene;

/// A kind of pair of polygons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PolygonFamily {
    /// Random radii, so that a sweep line crosses a third of all edges.
    Star,
    /// Smooth waves on waves, each half as long and 0.6 times as high.
    Coast,
    /// Teeth of random lengths, tip to tip.
    Combs,
    /// Teeth of one length, so that half of all vertices touch at once.
    TiedCombs,
}

impl PolygonFamily {
    /// Every kind.
    pub const ALL: [Self; 4] = [Self::Star, Self::Coast, Self::Combs, Self::TiedCombs];

    /// P and Q, with so many vertices each. Q lies to the right of P.
    pub(crate) fn rings(self, vertices: usize) -> Sides<Vec<Point>> {
        Sides::from_fn(|side| {
            let Placement {
                seed,
                center,
                facing,
            } = Placement::of(side);
            let mut random = Rng::with_seed(seed);
            let offsets = match self {
                Self::Star => radial_ring(vertices, |_| 500.0 + 500.0 * random.f64()),
                Self::Coast => coast(vertices, &mut random),
                Self::Combs => comb(vertices, facing, || 500.0 + 500.0 * random.f64()),
                Self::TiedCombs => comb(vertices, facing, || 1000.0),
            };
            offsets.into_iter().map(|offset| center + offset).collect()
        })
    }

    /// A pair with so many vertices each.
    #[must_use]
    pub fn scene(self, vertices: usize) -> Scene {
        let polygons = PolygonScene {
            rings: self.rings(vertices),
            ..PolygonScene::default()
        };
        untitled(AnyScene::Polygons(polygons))
    }
}

/// What makes one polygon of a pair differ from the other.
struct Placement {
    seed: u64,
    center: Point,
    /// The direction along x in which the other lies: 1 or −1.
    facing: f64,
}

impl Placement {
    fn of(side: Side) -> Self {
        match side {
            Side::P => Self {
                seed: 1,
                center: point(0.0, 0.0),
                facing: 1.0,
            },
            Side::Q => Self {
                seed: 2,
                center: point(2500.0, 0.0),
                facing: -1.0,
            },
        }
    }
}

/// Vertices at even angles around the origin, each as far from it as `radius_at` its angle.
fn radial_ring(vertices: usize, mut radius_at: impl FnMut(f64) -> f64) -> Vec<Vec2> {
    (0..vertices)
        .map(|vertex| TAU * vertex as f64 / vertices as f64)
        .map(|angle| Vec2::from_angle(angle) * radius_at(angle))
        .collect()
}

fn coast(vertices: usize, random: &mut Rng) -> Vec<Vec2> {
    let phases: Vec<f64> = (2..vertices.ilog2()).map(|_| TAU * random.f64()).collect();
    radial_ring(vertices, |angle| {
        let mut height = 0.0;
        for (octave, phase) in (0..).zip(&phases) {
            let frequency = 2_f64.powi(octave + 1);
            height += 0.6_f64.powi(octave) * (frequency * angle + phase).sin();
        }
        750.0 + 120.0 * height
    })
}

/// A comb 2000 high whose teeth point along x, in the direction `facing`. Each has four vertices.
fn comb(vertices: usize, facing: f64, mut tooth_length: impl FnMut() -> f64) -> Vec<Vec2> {
    /// The x of the comb's back, which its first and last vertices reach.
    const BACK: f64 = -200.0;
    let teeth = vertices / 4;
    // Teeth and gaps take a row each.
    let at = |x: f64, row: usize| vec2(facing * x, 2000.0 * row as f64 / (2 * teeth) as f64);
    let mut ring = Vec::new();
    for tooth in 0..teeth {
        let tip = tooth_length();
        let start = if tooth == 0 { BACK } else { 0.0 };
        let end = if tooth + 1 == teeth { BACK } else { 0.0 };
        let row = 2 * tooth;
        ring.extend([
            at(start, row),
            at(tip, row),
            at(tip, row + 1),
            at(end, row + 1),
        ]);
    }
    ring
}

/// The side of the square that so many unit boxes cover a quarter of.
fn arena_side(count: usize) -> f64 {
    2.0 * (count as f64).sqrt()
}

/// Unit boxes that cover a quarter of a square arena, with speeds up to 5 on each axis, for 10 s.
fn gas(count: usize) -> World {
    let side = arena_side(count);
    let columns = (count as f64).sqrt().ceil() as usize;
    let cell_width = side / columns as f64;

    // Each body has a cell of its own, so none overlap.
    let mut random = Rng::with_seed(1);
    let mut cells: Vec<usize> = (0..columns * columns).collect();
    random.shuffle(&mut cells);

    let mut bodies = Vec::new();
    for cell in cells.into_iter().take(count) {
        let x = cell_width * (cell % columns) as f64 + (cell_width - 1.0) * random.f64();
        let y = cell_width * (cell / columns) as f64 + (cell_width - 1.0) * random.f64();
        let vx = 10.0 * random.f64() - 5.0;
        let vy = 10.0 * random.f64() - 5.0;
        bodies.push(Body::new(Aabb::new(x, y, 1.0, 1.0), vec2(vx, vy)));
    }
    World {
        arena: Some(Aabb::new(0.0, 0.0, side, side)),
        bodies,
        ..World::default()
    }
}

/// A kind of crowd. A simple broad phase would take quadratic time on all but the even one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crowd {
    /// Equal bodies, evenly spread.
    Even,
    /// Three bodies, each a quarter of the arena wide, among the small ones.
    Giants,
    /// A single row, over one body as long as all of it.
    Floor,
    /// No walls, for a million seconds.
    Open,
}

impl Crowd {
    /// Every kind.
    pub const ALL: [Self; 4] = [Self::Even, Self::Giants, Self::Floor, Self::Open];

    pub(crate) fn world(self, count: usize) -> World {
        match self {
            Self::Even => gas(count),
            Self::Giants => gas_with_giants(count),
            Self::Floor => row_over_floor(count),
            Self::Open => World {
                arena: None,
                duration: 1e6,
                ..gas(count)
            },
        }
    }

    /// About so many bodies.
    #[must_use]
    pub fn scene(self, count: usize) -> Scene {
        untitled(AnyScene::Simulation(self.world(count)))
    }
}

/// The giants lie along the diagonal, in place of the small bodies there.
fn gas_with_giants(count: usize) -> World {
    let side = arena_side(count);
    let mut world = gas(count);
    for share in [0.05, 0.38, 0.7] {
        let giant = Aabb::new(side * share, side * share, side / 4.0, side / 4.0);
        world
            .bodies
            .retain(|body| !body.shape.rect().overlaps(giant.rect()));
        world.bodies.push(Body::new(giant, vec2(1.0, -0.5)));
    }
    world
}

fn row_over_floor(count: usize) -> World {
    let length = 2.0 * count as f64;
    let mut world = gas(count);
    for (index, body) in world.bodies.iter_mut().enumerate() {
        body.shape.low = point(2.0 * index as f64, 3.0 + body.shape.low.y % 2.0);
    }
    let floor = Aabb::new(0.0, 1.0, length, 1.0);
    world.bodies.push(Body::new(floor, Vec2::ZERO));
    world.arena = Some(Aabb::new(0.0, 0.0, length, 7.0));
    world
}

/// A box that bounces for 600 frames in a square room, walled in by about so many unit tiles.
#[must_use]
pub fn tiles(count: usize) -> Scene {
    let side = (count as f64 * 1.25).sqrt() as usize;
    let middle = side / 2;
    let room_radius = side * 2 / 9;
    let mut obstacles = Vec::new();
    for y in 0..side {
        for x in 0..side {
            if x.abs_diff(middle).max(y.abs_diff(middle)) > room_radius {
                obstacles.push(Aabb::new(x as f64, y as f64, 1.0, 1.0));
            }
        }
    }
    let a = Aabb::new(middle as f64, middle as f64, 0.75, 0.75);
    untitled(AnyScene::Boxes(BoxScene {
        frames: 600,
        ..BoxScene::new(a, vec2(0.875, 0.375), obstacles, Response::Bounce)
    }))
}

fn untitled(lab: AnyScene) -> Scene {
    Scene {
        about: About::default(),
        lab,
    }
}
