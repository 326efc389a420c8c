//! A case's groups are A and B. Each is a polygon's vertices as `x y`, or one circle as `x y r`.

use fastrand::Rng;

use crate::algorithms::convex::hull;
use crate::algorithms::geometry::{Point, point};
use crate::lab::check::{Case, CaseItem};
use crate::labs::convex::outline::Outline;
use crate::labs::convex::world::ConvexScene;

pub fn outline(items: &[CaseItem]) -> Outline {
    let place = |item: &CaseItem| point(item[0].into(), item[1].into());
    match items {
        [circle] if circle.len() == 3 => Outline::Circle {
            center: place(circle),
            radius: circle[2].into(),
        },
        _ => Outline::polygon(items.iter().map(place).collect()),
    }
}

pub fn scene(case: &Case) -> ConvexScene {
    ConvexScene::still(outline(&case.groups[0]), [outline(&case.groups[1])])
}

pub fn random_shape(rng: &mut Rng) -> Vec<CaseItem> {
    let [x, y] = [0, 1].map(|_| rng.i32(0..6));
    if rng.u8(..4) == 0 {
        return vec![vec![x + 2, y + 2, rng.i32(1..5)]];
    }
    let size = rng.i32(3..9);
    let cloud: Vec<CaseItem> = (0..rng.usize(3..8))
        .map(|_| vec![x + rng.i32(0..size), y + rng.i32(0..size)])
        .collect();
    let points: Vec<Point> = outline(&cloud).points();
    let mut ring: Vec<CaseItem> = hull(&points)
        .into_iter()
        .map(|index| cloud[index].clone())
        .collect();
    if rng.bool() {
        ring.reverse();
    }
    ring
}
