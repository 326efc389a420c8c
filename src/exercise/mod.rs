//! Seeded exercises with small whole numbers, and worksheets made from them.

mod worksheet;

use fastrand::Rng;
pub use worksheet::{key_path, save};

use crate::algorithms::boxes::{BoxScene, Flaw, Response};
use crate::algorithms::geometry::{Aabb, Heading, Point, PointExt, point, sides, vec2};
use crate::algorithms::polygons::{Pair, Sides, is_simple};
use crate::algorithms::simulation::{Body, Detection, World};
use crate::algorithms::{boxes, polygons, simulation};
use crate::document::Scene;
use crate::lab::About;
use crate::labs::polygons::scene::PolygonScene;
use crate::labs::{AnyScene, LabKind};

pub const SIZES: std::ops::RangeInclusive<usize> = 3..=10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exercise {
    pub lab: LabKind,
    pub seed: u64,
    /// Vertices in each polygon, obstacles, or bodies.
    pub size: usize,
    pub degenerate: bool,
}

/// A simple polygon on a grid, grown from a triangle by putting random points into its edges.
pub fn ring(count: usize, grid: i32, rng: &mut Rng, fits: impl Fn(&[Point]) -> bool) -> Vec<Point> {
    let mut ring: Vec<Point> = Vec::new();
    for attempt in 1.. {
        let mut grown = ring.clone();
        grown.insert(
            rng.usize(..=ring.len()),
            point(rng.i32(0..=grid).into(), rng.i32(0..=grid).into()),
        );
        if grown.len() < 3 || (fits(&grown) && is_simple(&grown)) {
            ring = grown;
        } else if ring.len() < 3 || attempt % 500 == 0 {
            ring.clear();
        }
        if ring.len() == count {
            break;
        }
    }
    ring
}

/// Whether every vertex is well clear of the edges that it is not on, so that the picture can be read.
fn is_roomy(ring: &[Point]) -> bool {
    ring.iter().all(|&v| {
        sides(ring).all(|[a, b]| v == a || v == b || v.distance_to(v.nearest_on(a, b)) >= 1.2)
    })
}

/// Whether two vertices share a height, or an edge is vertical.
fn has_ties(ring: &[Point]) -> bool {
    ring.iter()
        .enumerate()
        .any(|(i, a)| ring[..i].iter().any(|b| a.y == b.y) || a.x == ring[(i + 1) % ring.len()].x)
}

impl Exercise {
    pub fn scene(self) -> Scene {
        let mut rng = Rng::with_seed(self.seed);
        let attempt = || match self.lab {
            LabKind::Polygons => self.polygons(&mut rng),
            LabKind::Boxes => self.boxes(&mut rng),
            LabKind::Simulation => self.simulation(&mut rng),
        };
        let lab = std::iter::repeat_with(attempt)
            .flatten()
            .next()
            .expect("the attempts never end");
        let title = format!(
            "Exercise {}, size {}{}",
            self.seed,
            self.size,
            if self.degenerate {
                ", with degenerate cases"
            } else {
                ""
            }
        );
        Scene {
            about: About {
                title,
                ..About::default()
            },
            lab,
        }
    }

    fn polygons(self, rng: &mut Rng) -> Option<AnyScene> {
        let grid = self.size as i32 + 3;
        // Without degenerate cases, P takes even heights and Q odd ones, each only once.
        let fits = |ring: &[Point]| is_roomy(ring) && (self.degenerate || !has_ties(ring));
        let rings = Sides([0.0, 1.0].map(|side| {
            let (stretch, lift) = if self.degenerate {
                (1.0, 0.0)
            } else {
                (2.0, side)
            };
            let place = |p: Point| {
                point(
                    stretch * p.x + side * (stretch * f64::from(grid) + 3.0),
                    stretch * p.y + lift,
                )
            };
            ring(self.size, grid, rng, fits)
                .into_iter()
                .map(place)
                .collect::<Vec<Point>>()
        }));
        (has_ties(&rings.0[0]) == self.degenerate).then_some(())?;
        let pair = Pair::new(&rings).ok()?;
        let contact = crate::task::finish(async |progress| {
            polygons::solve(pair, Heading::RIGHT, progress).await
        })?;
        (self.degenerate || contact.touches.len() == 1).then_some(AnyScene::Polygons(
            PolygonScene {
                rings,
                ..PolygonScene::default()
            },
        ))
    }

    fn boxes(self, rng: &mut Rng) -> Option<AnyScene> {
        let (a, motion) = (
            Aabb::new(0.0, 0.0, 2.0, 2.0),
            vec2(
                [10.0, 16.0, 20.0][rng.usize(..3)],
                [4.0, 5.0, 8.0, 10.0][rng.usize(..4)],
            ),
        );
        let mut obstacles: Vec<Aabb> = Vec::new();
        while obstacles.len() < self.size {
            let b = Aabb::new(
                rng.i32(-4..24).into(),
                rng.i32(-3..13).into(),
                rng.i32(2..5).into(),
                rng.i32(2..4).into(),
            );
            if obstacles
                .iter()
                .chain([&a])
                .all(|other| !other.rect().overlaps(b.rect()))
            {
                obstacles.push(b);
            }
        }
        let course = BoxScene {
            a,
            motion,
            obstacles,
            response: Response::Stop,
            frames: 1,
        };
        let tie = |&b: &Aabb| matches!(boxes::sweep(a, motion, b).spans, [Some(x), Some(y)] if x.entry == y.entry || x.entry == y.exit || y.entry == x.exit || x.entry.max(y.entry) == 1.0);
        let run = boxes::Run::new(course.clone());
        let odd = run
            .findings
            .iter()
            .any(|finding| finding.flaw != Flaw::Tunnels);
        (run.legs[0].hit.is_some()
            && if self.degenerate {
                odd
            } else {
                !course.obstacles.iter().any(tie)
            })
        .then_some(AnyScene::Boxes(course))
    }

    fn simulation(self, rng: &mut Rng) -> Option<AnyScene> {
        let mut world = World {
            duration: 3.0,
            ..World::default()
        };
        while world.bodies.len() < self.size {
            let shape = Aabb::new(rng.i32(1..18).into(), rng.i32(1..8).into(), 2.0, 2.0);
            let body = Body {
                shape,
                velocity: vec2(rng.i32(-3..=3).into(), rng.i32(-2..=2).into()),
                mass: 1.0,
            };
            if world
                .bodies
                .iter()
                .all(|other| !other.shape.rect().overlaps(shape.rect()))
            {
                world.bodies.push(body);
            }
            if rng.u16(..2000) == 0 {
                return None;
            }
        }
        let (_, mut front) =
            simulation::Run::new(&world.clone().into(), Detection::Continuous).ok()?;
        let log = front.work(1_000_000).log;
        let first = log.get(..worksheet::IMPACTS + 1)?;
        let joint = first[..worksheet::IMPACTS]
            .iter()
            .any(|entry| entry.bodies > 2);
        let tied = first
            .windows(2)
            .any(|pair| pair[1].time - pair[0].time < 1e-9);
        (first.iter().any(|entry| entry.bodies > 1)
            && if self.degenerate {
                joint
            } else {
                !joint && !tied
            })
        .then_some(AnyScene::Simulation(world))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_always_gives_the_same_solvable_scene_of_whole_numbers_and_another_seed_another() {
        for (lab, size, degenerate) in LabKind::ALL
            .into_iter()
            .flat_map(|lab| [(lab, 3, true), (lab, 10, false), (lab, 10, true)])
        {
            let scene = |seed| {
                Exercise {
                    lab,
                    seed,
                    size,
                    degenerate,
                }
                .scene()
            };
            let first = scene(1);
            assert!(
                first == scene(1)
                    && first.lab != scene(2).lab
                    && first.solve().is_ok()
                    && !first.to_json().contains('.')
            );
        }
    }
}
