//! The polygon lab's scene.

use serde::{Deserialize, Deserializer};

use super::json::{self, Couple, Number, Object, scene_file};
use super::{Lab, Scene};
use crate::Error;
use crate::algorithms::geometry::{Point, Vec2, point, vec2};
use crate::algorithms::polygons::{Side, Sides};
use crate::task::Progress;

pub const MAX_VERTICES: usize = 1_000_000;
const RIGHTWARD: Vec2 = vec2(1.0, 0.0);

#[derive(Clone, Debug, PartialEq)]
pub struct PolygonScene {
    pub rings: Sides<Vec<Point>>,
    pub direction: Vec2,
}

impl Default for PolygonScene {
    fn default() -> Self {
        Self {
            rings: Sides::default(),
            direction: RIGHTWARD,
        }
    }
}

scene_file! {
    struct File {
        p: Ring,
        q: Ring,
        direction: Option<Direction>,
    }
}

struct Ring(Vec<Point>);

impl<'de> Deserialize<'de> for Ring {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut ring: Vec<Point> = Vec::new();
        json::each(
            deserializer,
            "a list of points, as in [[0,0], [3,2], [0,4]]",
            |Couple([x, y])| {
                let p = point(x, y);
                if ring.last() != Some(&p) {
                    ring.push(p);
                }
                if ring.len() - usize::from(ring[0] == p) > MAX_VERTICES {
                    return Err("this polygon is past the limit of 1,000,000 vertices".into());
                }
                Ok(())
            },
        )?;
        drop_repeats(&mut ring);
        Ok(Self(ring))
    }
}

#[derive(Deserialize)]
#[serde(try_from = "Couple")]
struct Direction(Vec2);

impl TryFrom<Couple> for Direction {
    type Error = &'static str;
    fn try_from(Couple([x, y]): Couple) -> Result<Self, Self::Error> {
        if x == 0.0 && y == 0.0 {
            Err("the direction is [0, 0], which points nowhere")
        } else {
            Ok(Self(vec2(x, y)))
        }
    }
}

/// Drops each point that repeats the one before it, and a last point that repeats the first.
pub fn drop_repeats(ring: &mut Vec<Point>) {
    ring.dedup();
    if ring.len() > 1 && ring.first() == ring.last() {
        ring.pop();
    }
}

pub fn read(text: &str) -> Result<Scene, Error> {
    let mut file: File = json::parse(text)?;
    let about = file.take_about();
    let direction = file.direction.map_or(RIGHTWARD, |direction| direction.0);
    Ok(Scene {
        about,
        lab: Lab::Polygons(PolygonScene {
            rings: Sides([file.p.0, file.q.0]),
            direction,
        }),
    })
}

fn couple(p: &Point) -> [Number; 2] {
    [Number(p.x), Number(p.y)]
}

impl PolygonScene {
    pub(super) async fn write(&self, object: &mut Object, progress: &Progress) {
        for (key, side) in [("p", Side::P), ("q", Side::Q)] {
            object
                .put_each(key, self.rings[side].iter().map(couple), false, progress)
                .await;
        }
        if self.direction != RIGHTWARD {
            object.put(
                "direction",
                &[Number(self.direction.x), Number(self.direction.y)],
            );
        }
    }
}
