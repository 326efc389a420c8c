//! The inner parts that the benchmarks in `bench/` time. None of this is public API.

use std::rc::Rc;

use crate::algorithms::avl::Balancing;
use crate::algorithms::geometry::{Heading, PointExt};
use crate::algorithms::polygons;
use crate::algorithms::polygons::{IntervalRun, Pair};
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
