//! Whether an answer is right, allowing for honest conventions, and which trap a scene shows.
//!
//! A tie may have either normal. A graze may count as a hit, or as nothing until the interiors would overlap.

use serde_json::{Value, json};

use super::Task;
use crate::algorithms::boxes;
use crate::algorithms::boxes::{BoxScene, Flaw, Response, Verdict, sweep};
use crate::algorithms::geometry::{
    Aabb, Axis, Entry, Point, Slab, Vec2, Vec2Ext, point, slab, vec2,
};
use crate::algorithms::polygons::{Outcome, Pair, Run, Side};
use crate::document::Scene;
use crate::json::Number;
use crate::lab::Claim;
use crate::labs::AnyScene;
use crate::labs::polygons::scene::PolygonScene;
use crate::{Answer, Error};

impl Claim {
    pub fn task(self) -> Task {
        match self {
            Self::Distance(_) => Task::Polygons,
            Self::Sweep(_) => Task::Sweep,
            Self::End(_) => Task::Move,
        }
    }
}

fn agree(a: f64, b: f64) -> bool {
    (a - b).abs() <= 1e-6 * a.abs().max(b.abs()).max(1.0)
}

fn blocking(a: Aabb, motion: Vec2, b: Aabb) -> Option<Entry> {
    if let Slab::Hit(entry) = slab(a, motion, b, a.magnitude()) {
        entry.is_within(1.0).then_some(entry)
    } else {
        None
    }
}

/// When two boxes first touch, counting a touch that never becomes an overlap.
fn touching(a: Aabb, motion: Vec2, b: Aabb) -> Option<f64> {
    let spare = 1e-11 * a.magnitude().max(motion.norm());
    let both = sweep(
        a,
        motion,
        Aabb {
            low: b.low - vec2(spare, spare),
            size: b.size + vec2(spare, spare) * 2.0,
        },
    )
    .both()?;
    (both.entry <= 1.0 && both.exit >= 0.0).then_some(both.entry.max(0.0))
}

/// Every place where a slide can honestly end. Each hit stops one axis, so this goes two deep at most.
fn slides(a: Aabb, motion: Vec2, obstacles: &[Aabb]) -> Vec<Point> {
    let hits: Vec<Entry> = obstacles
        .iter()
        .filter_map(|&b| blocking(a, motion, b))
        .collect();
    let time = hits.iter().map(|hit| hit.time).fold(1.0, f64::min);
    let faces: Vec<Axis> = hits
        .iter()
        .filter(|hit| hit.has_arrived(time))
        .filter_map(Entry::face)
        .collect();
    let mut turns = match (hits.is_empty(), faces.is_empty()) {
        (true, _) => vec![(1.0, Axis::BOTH.to_vec())],
        (_, true) => [&[Axis::X][..], &[Axis::Y], &Axis::BOTH]
            .map(|axes| (time, axes.to_vec()))
            .into(),
        _ => vec![(time, faces)],
    };
    let grazes = obstacles
        .iter()
        .map(|&b| sweep(a, motion, b))
        .filter(|swept| {
            swept
                .both()
                .is_some_and(|both| both.exit - both.entry <= 1e-12)
        });
    turns.extend(
        grazes
            .filter_map(|swept| swept.hit())
            .filter(|hit| hit.0 <= time)
            .map(|(time, axis)| (time, vec![axis])),
    );
    turns.dedup();
    let onward = |(time, axes): (f64, Vec<Axis>)| {
        let (a, rest) = (
            a.moved(motion * time),
            axes.into_iter().fold(motion * (1.0 - time), |rest, axis| {
                Response::Slide.apply(rest, axis)
            }),
        );
        if rest == Vec2::ZERO {
            vec![a.low]
        } else {
            slides(a, rest, obstacles)
        }
    };
    turns.into_iter().flat_map(onward).collect()
}

fn visible(polygons: &PolygonScene) -> Option<Run> {
    Pair::new(&polygons.rings)
        .ok()
        .map(|pair| crate::task::finish(async |progress| Run::new(pair, progress).await))
        .filter(|run| {
            polygons.direction.unit() == vec2(1.0, 0.0)
                && !matches!(run.outcome, Outcome::Entangled(_))
        })
}

pub fn accepts(scene: &Scene, claim: Claim) -> Result<bool, Error> {
    let same = |a: Point, b: Point| agree(a.x, b.x) && agree(a.y, b.y);
    Ok(match (&scene.lab, claim, scene.solve()?) {
        (AnyScene::Polygons(polygons), Claim::Distance(claimed), Answer::Polygons(answer)) => {
            let matches = |right: Option<f64>| {
                right
                    .zip(claimed)
                    .map_or(right == claimed, |(a, b)| agree(a, b))
            };
            // Where both silhouettes go on to one side of a height, closing the gap makes the interiors overlap.
            let blocked = || {
                visible(polygons)
                    .map(|run| run.gap_curve().into_iter().map(|p| p.x).reduce(f64::min))
            };
            let later = || claimed.is_none_or(|claimed| Some(claimed) > answer.distance);
            matches(answer.distance) || (answer.graze && blocked().map_or_else(later, matches))
        }
        (
            AnyScene::Boxes(BoxScene {
                a,
                motion,
                obstacles,
                ..
            }),
            Claim::Sweep(claimed),
            _,
        ) => {
            let [b] = obstacles[..] else {
                return Err(Error::new(
                    "an answer with \"hit\" is for a scene with one obstacle",
                ));
            };
            let faces = |normal: Vec2, axis: Axis| {
                same(Point::ZERO + normal, Point::ZERO + axis.against(*motion))
            };
            match (blocking(*a, *motion, b), claimed) {
                // Programs differ on a start well inside.
                _ if slab(*a, Vec2::ZERO, b, a.magnitude()) == Slab::Inside => true,
                (Some(entry), Some((time, normal))) => {
                    let opposes = || {
                        normal != Vec2::ZERO
                            && Axis::BOTH
                                .into_iter()
                                .all(|axis| normal[axis] * motion[axis] <= 0.0)
                    };
                    agree(time, entry.time)
                        && entry
                            .face()
                            .map_or_else(opposes, |axis| faces(normal, axis))
                }
                (None, Some((time, _))) => {
                    touching(*a, *motion, b).is_some_and(|touch| agree(time, touch))
                }
                (entry, None) => entry.is_none(),
            }
        }
        (AnyScene::Boxes(course), Claim::End(end), Answer::Boxes(answer)) => {
            let [robust, textbook] = [answer.end, answer.textbook_end].map(|[x, y]| point(x, y));
            let conventional = answer
                .diagnoses
                .iter()
                .all(|diagnosis| ["graze", "corner-tie", "tunnels"].contains(&diagnosis.kind));
            let is_slide = course.response == Response::Slide && course.frames == 1;
            same(end, robust)
                || if is_slide {
                    slides(course.a, course.motion, &course.obstacles)
                        .into_iter()
                        .any(|other| same(end, other))
                } else {
                    conventional && same(end, textbook)
                }
        }
        _ => return Err(Error::new("\"claimed\" is an answer for another lab")),
    })
}

/// Our own answer, in the form that a program gives.
pub fn expected(scene: &Scene, task: Task) -> Value {
    match (&scene.lab, scene.solve()) {
        (_, Ok(Answer::Polygons(answer))) => json!({"distance": answer.distance.map(Number)}),
        (AnyScene::Boxes(course), _) if task == Task::Sweep => {
            match blocking(course.a, course.motion, course.obstacles[0]) {
                Some(entry) => {
                    let axis = entry.face().unwrap_or(Axis::Y);
                    let normal = axis.against(course.motion);
                    json!({"hit": true, "time": Number(entry.time + 0.0), "normal": [Number(normal.x), Number(normal.y)]})
                }
                None => json!({"hit": false}),
            }
        }
        (_, Ok(Answer::Boxes(answer))) => json!({"end": answer.end.map(|v| Number(v + 0.0))}),
        _ => Value::Null,
    }
}

/// A kind of case, and what it teaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trap {
    pub name: &'static str,
    pub lesson: &'static str,
}

/// Every trap that a scene shows, the most telling first. There is at least one.
pub fn traps(scene: &Scene, task: Task) -> Vec<Trap> {
    let all = match &scene.lab {
        AnyScene::Polygons(polygons) => visible(polygons)
            .map(|run| polygon_traps(&run))
            .unwrap_or_default(),
        AnyScene::Boxes(course) => box_traps(course, task),
        AnyScene::Simulation(_) => Vec::new(),
    };
    let shown: Vec<Trap> = all
        .into_iter()
        .filter(|trap| trap.0)
        .map(|(_, name, lesson)| Trap { name, lesson })
        .collect();
    if shown.is_empty() {
        vec![Trap {
            name: "plain hit",
            lesson: "Nothing here is degenerate, so check the main formula.",
        }]
    } else {
        shown
    }
}

/// Whether a scene shows a trap, and the trap's name and lesson.
type Sign = (bool, &'static str, &'static str);

fn polygon_traps(run: &Run) -> Vec<Sign> {
    let Outcome::Contact(contact) = &run.outcome else {
        return vec![(
            true,
            "miss",
            "The polygons share no height, so the distance is null.",
        )];
    };
    let winners = || {
        contact
            .touches
            .iter()
            .flat_map(|touch| touch.vertices.0)
            .flatten()
            .filter_map(|vertex| Some((vertex, run.cast(vertex)?.hit?)))
    };
    let jumps = |(vertex, hit): (
        crate::algorithms::polygons::VertexId,
        crate::algorithms::polygons::Hit,
    )| {
        hit.rival().is_some_and(|rival| {
            run.pair
                .gap(vertex, run.silhouettes[vertex.side.other()][rival].edge)
                .compare(&hit.gap(&run.pair, vertex))
                .is_ne()
        })
    };
    let only_vertex = |side: Side| winners().all(|(vertex, _)| vertex.side == side);
    let edges = || {
        Side::BOTH.into_iter().flat_map(|side| {
            (0..run.pair[side].len()).map(move |index| run.pair.edge(side.edge(index)))
        })
    };
    let is_vertical = |edge: crate::algorithms::geometry::Edge| edge.low.x == edge.high.x;
    vec![
        (
            contact.is_graze(),
            "graze",
            "P touches Q without being blocked. Report that touch, or else the first real overlap.",
        ),
        (
            winners().any(jumps),
            "silhouette jump",
            "The contact is on the border of two intervals, and only the outer edge is right.",
        ),
        (
            only_vertex(Side::Q),
            "vertex of Q",
            "A vertex of Q meets an edge of P, so rays must be cast from both polygons.",
        ),
        (
            !only_vertex(Side::P),
            "shared height",
            "Vertices of both polygons decide this, so an edge's range of y must include both its ends.",
        ),
        (
            edges().any(is_vertical),
            "vertical edge",
            "A vertical edge has no slope, so interpolate between its ends.",
        ),
        (
            edges().any(crate::algorithms::geometry::Edge::is_horizontal),
            "horizontal edge",
            "A horizontal edge has no one x at its height, and must be skipped.",
        ),
    ]
}

fn box_traps(course: &BoxScene, task: Task) -> Vec<Sign> {
    let run = boxes::Run::new(course.clone());
    let has = |flaw: Flaw| run.findings.iter().any(|finding| finding.flaw == flaw);
    let first = course
        .obstacles
        .first()
        .filter(|_| task == Task::Sweep)
        .map(|&b| sweep(course.a, course.motion, b).verdict);
    let hits = run.legs.iter().filter(|leg| leg.hit.is_some()).count();
    vec![
        (
            has(Flaw::Rounding),
            "rounding",
            "A starts inside by a rounding error, which must count as touching.",
        ),
        (
            has(Flaw::Seam) || (has(Flaw::CornerTie) && run.parting.is_some() && !has(Flaw::Graze)),
            "seam",
            "A corner and a face are hit at one instant, and the face must go first.",
        ),
        (
            has(Flaw::Graze),
            "graze",
            "A only brushes a corner, and the interiors never overlap.",
        ),
        (
            has(Flaw::CornerTie),
            "corner tie",
            "Both axes enter at once. Either normal is right, but it is a hit.",
        ),
        (
            matches!(first, Some(Verdict::Beside(_))),
            "still axis",
            "With no motion on an axis, the boxes must already overlap on it.",
        ),
        (
            matches!(first, Some(Verdict::Apart(_))),
            "intervals apart",
            "One axis is left before the other is entered, which is a miss.",
        ),
        (
            first == Some(Verdict::Past),
            "moving away",
            "The entry is before t = 0, which is a miss.",
        ),
        (
            first == Some(Verdict::Short),
            "out of reach",
            "The entry is after t = 1, which is a miss.",
        ),
        (
            hits > 1,
            "second hit",
            "What is left of the move after a hit must be swept again.",
        ),
        (
            has(Flaw::Tunnels),
            "tunnelling",
            "A is clear of the obstacle at both ends of its move, and hits it in between.",
        ),
        (hits == 0, "miss", "Nothing is in A's way."),
        (
            course.motion.x < 0.0 || course.motion.y < 0.0,
            "negative motion",
            "Toward −x or −y, the near and far sides swap, and so does the normal.",
        ),
    ]
}
