//! Seeded scenes of any size, for tests and benchmarks.

use std::f64::consts::TAU;

use crate::algorithms::geometry::{Aabb, Point, Vec2, point, vec2};
use crate::algorithms::polygons::{Side, Sides};
use crate::algorithms::simulation::{Body, World};
use crate::document::Scene;
use crate::lab::About;
use crate::labs::AnyScene;
use crate::labs::polygons::scene::PolygonScene;

/// A kind of pair of polygons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Random radii, so that a sweep line crosses a third of all edges.
    Star,
    /// Smooth waves on waves, each half as long and 0.6 times as high.
    Coast,
    /// Teeth of random lengths, tip to tip.
    Combs,
    /// Teeth of one length, so that half of all vertices touch at once.
    TiedCombs,
}

impl Shape {
    /// Every kind.
    pub const ALL: [Self; 4] = [Self::Star, Self::Coast, Self::Combs, Self::TiedCombs];

    pub(crate) fn rings(self, vertices: usize) -> Sides<Vec<Point>> {
        Sides::from_fn(|side| {
            let mut random = fastrand::Rng::with_seed(side as u64 + 1);
            let (centre, facing) = if side == Side::P {
                (point(0.0, 0.0), 1.0)
            } else {
                (point(2500.0, 0.0), -1.0)
            };
            let angles = (0..vertices).map(|i| TAU * i as f64 / vertices as f64);
            let at = |angle: f64, radius: f64| centre + Vec2::from_angle(angle) * radius;
            match self {
                Self::Star => angles
                    .map(|angle| at(angle, 500.0 + 500.0 * random.f64()))
                    .collect(),
                Self::Coast => {
                    let phases: Vec<f64> =
                        (2..vertices.ilog2()).map(|_| TAU * random.f64()).collect();
                    let height = |angle: f64| {
                        let wave = |(phase, k): (&f64, i32)| {
                            0.6_f64.powi(k) * (2_f64.powi(k + 1) * angle + phase).sin()
                        };
                        phases.iter().zip(0..).map(wave).sum::<f64>()
                    };
                    angles
                        .map(|angle| at(angle, 750.0 + 120.0 * height(angle)))
                        .collect()
                }
                Self::Combs | Self::TiedCombs => {
                    let (teeth, mut ring) = (vertices / 4, Vec::new());
                    let y = |half: usize| 2000.0 * half as f64 / (2 * teeth) as f64;
                    for tooth in 0..teeth {
                        let tip = if self == Self::Combs {
                            500.0 + 500.0 * random.f64()
                        } else {
                            1000.0
                        };
                        let back = |is_end: bool| if is_end { -200.0 } else { 0.0 };
                        let corners = [
                            (back(tooth == 0), 0),
                            (tip, 0),
                            (tip, 1),
                            (back(tooth + 1 == teeth), 1),
                        ];
                        ring.extend(
                            corners.map(|(x, half)| centre + vec2(facing * x, y(2 * tooth + half))),
                        );
                    }
                    ring
                }
            }
        })
    }

    /// A pair with so many vertices each.
    #[must_use]
    pub fn scene(self, vertices: usize) -> Scene {
        let polygons = PolygonScene {
            rings: self.rings(vertices),
            ..PolygonScene::default()
        };
        Scene {
            about: About::default(),
            lab: AnyScene::Polygons(polygons),
        }
    }
}

/// Unit boxes that cover a quarter of a square arena, with speeds up to 5 on each axis, for 10 s.
pub fn gas(count: usize) -> World {
    let (mut random, columns) = (
        fastrand::Rng::with_seed(1),
        (count as f64).sqrt().ceil() as usize,
    );
    let (side, mut cells) = (
        2.0 * (count as f64).sqrt(),
        (0..columns * columns).collect::<Vec<_>>(),
    );
    random.shuffle(&mut cells);
    let body = |cell: usize| {
        let width = side / columns as f64;
        let [x, y] = [cell % columns, cell / columns]
            .map(|nth| width * nth as f64 + (width - 1.0) * random.f64());
        let [vx, vy] = [(); 2].map(|()| 10.0 * random.f64() - 5.0);
        Body::new(Aabb::new(x, y, 1.0, 1.0), vec2(vx, vy))
    };
    let bodies = cells.into_iter().take(count).map(body).collect();
    World {
        arena: Some(Aabb::new(0.0, 0.0, side, side)),
        bodies,
        ..World::default()
    }
}

/// A kind of crowd that a simple broad phase would make quadratic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crowd {
    /// None of these.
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
        let (mut world, side) = (gas(count), 2.0 * (count as f64).sqrt());
        match self {
            Self::Even => {}
            Self::Giants => {
                for share in [0.05, 0.38, 0.7] {
                    let giant = Aabb::new(side * share, side * share, side / 4.0, side / 4.0);
                    world
                        .bodies
                        .retain(|body| !body.shape.rect().overlaps(giant.rect()));
                    world.bodies.push(Body::new(giant, vec2(1.0, -0.5)));
                }
            }
            Self::Floor => {
                let length = 2.0 * count as f64;
                (world.bodies.iter_mut().zip(0..)).for_each(|(body, i)| {
                    body.shape.low = point(2.0 * f64::from(i), 3.0 + body.shape.low.y % 2.0);
                });
                world
                    .bodies
                    .push(Body::new(Aabb::new(0.0, 1.0, length, 1.0), Vec2::ZERO));
                world.arena = Some(Aabb::new(0.0, 0.0, length, 7.0));
            }
            Self::Open => (world.arena, world.duration) = (None, 1e6),
        }
        world
    }

    /// About so many bodies.
    #[must_use]
    pub fn scene(self, count: usize) -> Scene {
        Scene {
            about: About::default(),
            lab: AnyScene::Simulation(self.world(count)),
        }
    }
}

/// A box that bounces for 600 frames among about so many unit tiles.
#[must_use]
pub fn tiles(count: usize) -> Scene {
    let side = (count as f64 * 1.25).sqrt() as usize;
    let is_tile =
        |&(x, y): &(usize, usize)| x.abs_diff(side / 2).max(y.abs_diff(side / 2)) > side * 2 / 9;
    let cells = (0..side * side)
        .map(|cell| (cell % side, cell / side))
        .filter(is_tile);
    let course = crate::algorithms::boxes::BoxScene {
        a: Aabb::new((side / 2) as f64, (side / 2) as f64, 0.75, 0.75),
        motion: vec2(0.875, 0.375),
        obstacles: cells
            .map(|(x, y)| Aabb::new(x as f64, y as f64, 1.0, 1.0))
            .collect(),
        response: crate::algorithms::boxes::Response::Bounce,
        frames: 600,
    };
    Scene {
        about: About::default(),
        lab: AnyScene::Boxes(course),
    }
}
