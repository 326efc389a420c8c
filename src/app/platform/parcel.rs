//! What was read from a file, in a form that leaves a browser's worker without being parsed again.

use serde::{Deserialize, Serialize};

use crate::algorithms::geometry::{Aabb, Point, PointExt, point, vec2};
use crate::algorithms::simulation::Body;
use crate::document::bookmark::Bookmark;
use crate::io::import::{Content, Shape};
use crate::labs::AnyScene;
use crate::{Error, document as scene, task};

/// All but the long lists, as JSON. Those follow as bare numbers, each list after its length.
pub struct Parcel {
    pub label: String,
    pub numbers: Vec<f64>,
}

#[derive(Deserialize, Serialize)]
enum Label {
    Refusal(String),
    Bookmark(String),
    /// Each one's name, how many rings and holes it has, and its notices.
    Shapes(Vec<(Option<String>, usize, usize, Vec<String>)>),
}

fn put<T, const N: usize>(numbers: &mut Vec<f64>, list: &mut Vec<T>, flat: fn(T) -> [f64; N]) {
    numbers.push(list.len() as f64);
    numbers.extend(list.drain(..).flat_map(flat));
}

fn take<T, const N: usize>(numbers: &mut &[f64], whole: fn([f64; N]) -> T) -> Vec<T> {
    let (list, rest) = numbers[1..].split_at(numbers[0] as usize * N);
    *numbers = rest;
    list.as_chunks().0.iter().copied().map(whole).collect()
}

fn take_ring(numbers: &mut &[f64]) -> Vec<Point> {
    take(numbers, |[x, y]| point(x, y))
}

impl Parcel {
    pub fn pack(read: Result<Content, Error>) -> Self {
        let mut numbers = Vec::new();
        let label = match read {
            Err(error) => Label::Refusal(error.to_string()),
            Ok(Content::Scene(mut bookmark)) => {
                match &mut bookmark.scene.lab {
                    AnyScene::Polygons(polygons) => {
                        polygons
                            .rings
                            .0
                            .iter_mut()
                            .for_each(|ring| put(&mut numbers, ring, Point::to_array));
                    }
                    AnyScene::Boxes(course) => {
                        put(&mut numbers, &mut course.obstacles, |Aabb { low, size }| {
                            [low.x, low.y, size.x, size.y]
                        });
                    }
                    AnyScene::Simulation(world) => {
                        put(
                            &mut numbers,
                            &mut world.bodies,
                            |Body {
                                 shape: Aabb { low, size },
                                 velocity,
                                 mass,
                             }| {
                                [low.x, low.y, size.x, size.y, velocity.x, velocity.y, mass]
                            },
                        );
                    }
                }
                Label::Bookmark(task::finish(async |progress| {
                    Bookmark::json(&bookmark.scene, bookmark.place, bookmark.lab_view, progress)
                        .await
                }))
            }
            Ok(Content::Shapes(shapes)) => {
                let describe = |Shape {
                                    name,
                                    mut rings,
                                    holes,
                                    notices,
                                }| {
                    rings
                        .iter_mut()
                        .for_each(|ring| put(&mut numbers, ring, Point::to_array));
                    (name, rings.len(), holes, notices)
                };
                Label::Shapes(shapes.into_iter().map(describe).collect())
            }
        };
        Self {
            label: crate::json::compact(&label),
            numbers,
        }
    }

    pub fn unpack(self) -> Result<Content, Error> {
        let numbers = &mut &self.numbers[..];
        match crate::json::parse(&self.label)? {
            Label::Refusal(cause) => Err(Error::new(cause)),
            Label::Bookmark(json) => {
                let mut bookmark = Bookmark::from_json(&json)?;
                match &mut bookmark.scene.lab {
                    AnyScene::Polygons(polygons) => {
                        polygons.rings.0.fill_with(|| take_ring(numbers))
                    }
                    AnyScene::Boxes(course) => {
                        course.obstacles = take(numbers, |[x, y, w, h]| Aabb::new(x, y, w, h));
                    }
                    AnyScene::Simulation(world) => {
                        world.bodies = take(numbers, |[x, y, w, h, vx, vy, mass]| Body {
                            shape: Aabb::new(x, y, w, h),
                            velocity: vec2(vx, vy),
                            mass,
                        });
                    }
                }
                Ok(Content::Scene(bookmark.into()))
            }
            Label::Shapes(shapes) => {
                let shape = |(name, rings, holes, notices)| Shape {
                    name,
                    rings: std::iter::repeat_with(|| take_ring(numbers))
                        .take(rings)
                        .collect(),
                    holes,
                    notices,
                };
                Ok(Content::Shapes(shapes.into_iter().map(shape).collect()))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::io::import::read_text;
    use crate::lab::Place;

    #[test]
    fn scenes_shapes_and_refusals_arrive_as_they_were_read() {
        let places = [
            None,
            Some(Place {
                time: Some(0.1),
                ..Place::step(3)
            }),
        ]
        .into_iter()
        .cycle();
        let stamps = scene::examples::all().zip(places).map(|(example, place)| {
            Ok(Content::Scene(
                Bookmark {
                    scene: example.scene(),
                    place,
                    lab_view: None,
                }
                .into(),
            ))
        });
        let texts = [
            "POINT(1 2) MULTIPOLYGON(((0 0,9 0,9 9,0 0),(5 1,8 1,8 4,5 1)),((0 1,0.1 5,1 5,0 1))) LINESTRING(0 0,1 0,1 1)",
            r#"{"heron": [[0,0],[1e300,0],[1,1]]}"#,
            r#"{"lab":"polygons","p":[],"q":[[1,2]],"claimed":{"distance":0.1}}"#,
            r#"{"lab":"boxs"}"#,
        ];
        for read in stamps.chain(texts.map(read_text)) {
            assert_eq!(Parcel::pack(read.clone()).unpack(), read);
        }
    }
}
