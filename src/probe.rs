//! The inner parts that the benchmarks in `bench/` time. None of this is public API.

use std::rc::Rc;

use crate::algorithms::avl::Balancing;
use crate::algorithms::geometry::{Heading, Point, PointExt, Vec2};
use crate::algorithms::polygons::{IntervalRun, Pair};
use crate::algorithms::{convex, polygons};
#[cfg(feature = "gui")]
pub use crate::app::headless::Window;
use crate::document::Scene;

use crate::lab::Place;
use crate::labs::AnyScene;
use crate::labs::polygons::scene::PolygonScene;
pub use crate::shapes::{Crowd, PolygonFamily, tiles};
use crate::task::finish;

fn polygons(scene: &Scene) -> &PolygonScene {
    let AnyScene::Polygons(polygons) = &scene.lab else {
        unreachable!("the benchmark chose a polygon scene")
    };
    polygons
}

/// P's vertices and Q's.
#[must_use]
pub fn rings(scene: &Scene) -> [Vec<[f64; 2]>; 2] {
    polygons(scene)
        .rings
        .0
        .each_ref()
        .map(|ring| ring.iter().map(|&p| p.to_array()).collect())
}

/// The distance to the first contact, from the bare rings, with the validity check or without.
#[must_use]
pub fn first_contact(scene: &Scene, is_checked: bool) -> Option<f64> {
    let PolygonScene {
        rings, direction, ..
    } = polygons(scene);
    finish(async |progress| {
        let pair = if is_checked {
            Pair::checked(rings, progress).await.ok()?
        } else {
            Pair::unchecked(rings, progress).await
        };
        Some(
            polygons::solve(pair, Heading(*direction), progress)
                .await?
                .distance,
        )
    })
}

/// The memory that a run's checkpoints take.
#[must_use]
pub fn checkpoint_bytes(scene: &Scene) -> usize {
    finish(async |progress| {
        IntervalRun::new(
            Pair::unchecked(&polygons(scene).rings, progress).await,
            Balancing::On,
            progress,
        )
        .await
        .checkpoint_bytes()
    })
}

/// A run to seek in.
pub struct Playback(Rc<dyn crate::lab::Playback>);

impl Playback {
    /// Works the scene out.
    #[must_use]
    pub fn new(scene: &Scene) -> Self {
        Self(scene.play(None))
    }

    /// How many steps there are.
    #[must_use]
    pub fn steps(&self) -> usize {
        self.0.steps()
    }

    /// Makes the page for a step, and returns its sentence.
    #[must_use]
    pub fn seek(&self, step: usize) -> String {
        self.0.page(Place::step(step)).narration().text()
    }
}

/// A convex polygon, made ready for many queries.
pub struct ConvexShape(convex::Convex);

impl ConvexShape {
    #[must_use]
    pub fn new(ring: &[[f64; 2]]) -> Option<Self> {
        let points: Vec<Point> = ring.iter().map(|&[x, y]| Point::new(x, y)).collect();
        convex::Convex::new(&points, 0.0).ok().map(Self)
    }

    /// The distance to another, or minus the depth, and the normal.
    #[must_use]
    pub fn contact(&self, other: &Self) -> (f64, [f64; 2]) {
        let found = convex::contact(&convex::Pair::new(&self.0, &other.0));
        (found.gap, [found.normal.x, found.normal.y])
    }

    /// The distance to another that it does not overlap, by GJK.
    #[must_use]
    pub fn distance(&self, other: &Self) -> f64 {
        let pair = convex::Pair::new(&self.0, &other.0);
        convex::gjk(&pair, convex::toward_b(&pair), &mut |_| {}).distance
    }

    /// When it hits another, from 0 to 1, if it also turns by some radians about the origin.
    #[must_use]
    pub fn turning_cast(&self, other: &Self, [x, y]: [f64; 2], angle: f64) -> Option<f64> {
        let spin = convex::Spin::new(&self.0, angle, Point::ZERO);
        let pair = convex::Pair::new(&self.0, &other.0);
        let swing = convex::Swing::new(pair, spin, 0, Vec2::new(x, y));
        convex::advance(&swing, |_| true, &mut |_| {}).hit_time()
    }

    /// When it hits another, from 0 to 1.
    #[must_use]
    pub fn cast(&self, other: &Self, [x, y]: [f64; 2]) -> Option<f64> {
        convex::cast(
            &convex::Pair::new(&self.0, &other.0),
            Vec2::new(x, y),
            &mut |_| {},
        )?
        .hit_time()
    }
}
