//! The polygon lab's scene.

use std::rc::Rc;

use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::explain;
use crate::algorithms::geometry::{Point, PointExt, Vec2, Vec2Ext, point, vec2};
use crate::algorithms::polygons::{Side, Sides, is_simple_paced};
use crate::figure::{Code, Role, StripTree};
use crate::json::{Couple, Number, Object};
use crate::lab::scene::scene_file;
use crate::lab::{
    About, LabScene, OutlineSlot, Outlines, Prepared, Preview, RunOptions, SceneSize,
};
use crate::labs::polygons::claim::Claim;
use crate::task::{BoxFuture, Progress};
use crate::words::grouped;
use crate::{Error, json};

pub const MAX_VERTICES: usize = 1_000_000;
const RIGHTWARD: Vec2 = vec2(1.0, 0.0);

#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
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

pub fn read(text: &str) -> Result<(About, PolygonScene), Error> {
    let mut file: File = json::parse(text)?;
    let about = file.take_about();
    let direction = file.direction.map_or(RIGHTWARD, |direction| direction.0);
    Ok((
        about,
        PolygonScene {
            rings: Sides([file.p.0, file.q.0]),
            direction,
        },
    ))
}

fn couple(p: &Point) -> [Number; 2] {
    [Number(p.x), Number(p.y)]
}

impl PolygonScene {
    async fn write(&self, object: &mut Object, progress: &Progress) {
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

impl LabScene for PolygonScene {
    fn size(&self) -> SceneSize {
        let items = self.rings.0.iter().map(Vec::len).sum();
        SceneSize {
            items,
            numbers: 2 * items,
        }
    }

    fn describe(&self, draft: Option<&Value>) -> String {
        let mut counts = Sides::from_fn(|side| self.rings[side].len());
        if let Some(draft) = draft.and_then(Draft::from_json) {
            counts[draft.side] = draft.points.len();
        }
        format!(
            "polygons of {} and {} vertices",
            grouped(counts[Side::P]),
            grouped(counts[Side::Q])
        )
    }

    fn write<'a>(&'a self, object: &'a mut Object, progress: &'a Progress) -> BoxFuture<'a, ()> {
        Box::pin(Self::write(self, object, progress))
    }

    fn prepare<'a>(
        &'a self,
        options: RunOptions<'a>,
        progress: &'a Progress,
    ) -> BoxFuture<'a, Prepared> {
        let claimed = options.claimed.and_then(Claim::read);
        Box::pin(explain::prepare(self, claimed, progress))
    }

    fn preview(&self) -> Preview {
        let outlines = Sides::from_fn(|side| StripTree::new(self.rings[side].clone()));
        let bounds = outlines
            .0
            .iter()
            .filter_map(|outline| outline.bounds)
            .reduce(|a, b| a.union(b));
        let drawing =
            explain::Drawing::new(self.direction.unit(), outlines, Sides::default(), None);
        Preview {
            bounds: bounds.unwrap_or_default(),
            code: Code {
                lines: explain::CODE.to_vec(),
                lit: Vec::new(),
            },
            draw: Rc::new(move |view, options| explain::draw_alone(&drawing, view, options)),
        }
    }

    fn outlines(&self) -> Option<&dyn Outlines> {
        Some(self)
    }

    fn outlines_mut(&mut self) -> Option<&mut dyn Outlines> {
        Some(self)
    }
}

impl Outlines for PolygonScene {
    fn slots(&self) -> [OutlineSlot; 2] {
        [
            OutlineSlot {
                name: "P",
                role: Role::P,
            },
            OutlineSlot {
                name: "Q",
                role: Role::Q,
            },
        ]
    }

    fn outline(&self, slot: usize) -> &[Point] {
        &self.rings.0[slot]
    }

    fn set_outline(&mut self, slot: usize, ring: Vec<Point>) {
        self.rings.0[slot] = ring;
    }

    fn set_direction(&mut self, direction: Vec2) {
        self.direction = direction;
    }

    fn simplicity_test(&self) -> for<'a> fn(&'a [Point], &'a Progress) -> BoxFuture<'a, bool> {
        |ring, progress| Box::pin(is_simple_paced(ring, progress))
    }
}

pub fn blank() -> PolygonScene {
    PolygonScene::default()
}

/// A polygon that is still being drawn.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub side: Side,
    pub points: Vec<Point>,
}

impl Draft {
    pub fn new(side: Side) -> Self {
        Self {
            side,
            points: Vec::new(),
        }
    }

    /// As an autosave holds it: 0 for P or 1 for Q, and then the vertices.
    pub fn to_json(&self) -> Value {
        let points: Vec<[f64; 2]> = self.points.iter().map(|p| p.to_array()).collect();
        serde_json::json!([self.side as usize, points])
    }

    /// Leaves out any vertex that is past the limit on numbers.
    pub fn from_json(value: &Value) -> Option<Self> {
        let (side, points) = <(usize, Vec<[f64; 2]>)>::deserialize(value).ok()?;
        let in_range = points
            .into_iter()
            .filter(|p| p.iter().all(|&value| Number::checked(value).is_ok()));
        Some(Self {
            side: Side::BOTH[side % 2],
            points: in_range.map(|[x, y]| point(x, y)).collect(),
        })
    }
}
