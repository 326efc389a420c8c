//! GJK's trace and its quiz, held to keys that are worked out from the scene's points alone.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use serde_json::{Value, json};

use super::scene;
use crate::algorithms::convex::hull;
use crate::algorithms::geometry::{Point, PointExt, Vec2, Vec2Ext, encloses, point, vec2};
use crate::figure::Viewport;
use crate::lab::{DrawOptions, Place};

fn cloud(rng: &mut Rng, most: usize) -> Vec<Point> {
    let all: Vec<Point> = (0..rng.usize(1..=most))
        .map(|_| point(rng.i32(0..7).into(), rng.i32(0..7).into()))
        .collect();
    hull(&all).into_iter().map(|index| all[index]).collect()
}

fn shape(points: &[Point], radius: u8) -> Value {
    json!({"points": points.iter().map(|p| p.to_array()).collect::<Vec<_>>(), "r": radius})
}

fn vector(value: &Value) -> Vec2 {
    vec2(value[0].as_f64().unwrap(), value[1].as_f64().unwrap())
}

fn distance(part: &[Point]) -> f64 {
    match *part {
        [_, _, _] if encloses(part, Point::ZERO) => 0.0,
        [_, _, _] => f64::INFINITY,
        _ => Point::ZERO
            .nearest_on(part[0], part[part.len() - 1])
            .to_vec2()
            .norm(),
    }
}

#[test]
fn the_trace_has_true_support_points_and_the_quiz_marks_as_the_key_does() {
    let mut rng = Rng::with_seed(6);
    let mut topics = BTreeSet::new();
    for _ in 0..300 {
        let (a, b) = (cloud(&mut rng, 5), cloud(&mut rng, 5));
        let keys = format!(
            r#""method":"gjk","a":{},"obstacles":[{}]"#,
            shape(&a, 0),
            shape(&b, 0)
        );
        let playback = scene(&keys).unwrap().play(None);
        let mut found: BTreeMap<String, Point> = BTreeMap::new();
        for step in 1..playback.steps() - 1 {
            let fields: BTreeMap<&str, Value> = (playback.trace(step).into_iter())
                .map(|(key, value)| (key, serde_json::from_str(value.get()).unwrap()))
                .collect();
            let (direction, support) = (vector(&fields["direction"]), vector(&fields["support"]));
            let reaches = a
                .iter()
                .flat_map(|&p| b.iter().map(move |&q| (p - q).dot(direction)));
            let most = reaches.fold(f64::NEG_INFINITY, f64::max);
            assert!((support.dot(direction) - most).abs() < 1e-9, "{keys}");
            found.insert(format!("w{}", step - 1), support.to_point());

            for question in playback.questions(step) {
                let is_right = |choice: &String| question.verdict(choice).unwrap().is_ok();
                let part = |name: &str| -> Vec<Point> {
                    let names = if name == "inside" {
                        question.choices[..3].join("-")
                    } else {
                        name.into()
                    };
                    names.split('-').map(|name| found[name]).collect()
                };
                for choice in &question.choices {
                    let expected = match question.topic {
                        "support" => {
                            let [p, q] = [1, choice.len() - 1]
                                .map(|at| choice[at..=at].parse::<usize>().unwrap());
                            (a[p] - b[q]).dot(direction) > most - 1e-9
                        }
                        // The smallest part that is as near as any.
                        "region" => {
                            let least = question
                                .choices
                                .iter()
                                .map(|name| distance(&part(name)))
                                .fold(f64::INFINITY, f64::min);
                            question
                                .choices
                                .iter()
                                .find(|name| distance(&part(name)) < least + 1e-12)
                                == Some(choice)
                        }
                        _ => {
                            let kept: Vec<Vec2> = fields["simplex"]
                                .as_array()
                                .unwrap()
                                .iter()
                                .map(vector)
                                .collect();
                            found
                                .get(choice)
                                .map_or(kept.len() + 1 == question.choices.len(), |at| {
                                    !kept.contains(&at.to_vec2())
                                })
                        }
                    };
                    assert_eq!(
                        is_right(choice),
                        expected,
                        "{} {choice} {keys}",
                        question.prompt
                    );
                }
                topics.insert(question.topic);
            }
        }
    }
    assert_eq!(topics.len(), 3);
}

#[test]
fn every_page_of_an_awkward_pair_has_finite_numbers() {
    let mut rng = Rng::with_seed(8);
    for _ in 0..60 {
        let [a, b] = [0, 1].map(|_| shape(&cloud(&mut rng, 4), rng.u8(0..4) / 3));
        let (turn, dx) = (rng.choice([0, 90, -400]).unwrap(), rng.i32(0..2) * 5);
        let keys = format!(
            r#""method":"gjk","a":{a},"obstacles":[{b}],"turn":{turn},"move":[{dx},0],"axis":90"#
        );
        let playback = scene(&keys).unwrap().play(None);
        let view = Viewport::fit(playback.bounds(), vec2(900.0, 500.0), false);
        for step in (0..playback.steps()).filter(|&step| step < 9 || step + 4 > playback.steps()) {
            for detail in 0..playback.details(step) {
                let page = playback.page(Place {
                    detail: Some(detail),
                    ..Place::step(step)
                });
                let mut figures = vec![page.canvas(&view, DrawOptions::STILL)];
                if step == 0 {
                    let diagrams = 0..page.diagrams().titles.len();
                    figures.extend(
                        diagrams.map(|index| {
                            page.diagram(index, vec2(380.0, 240.0), DrawOptions::STILL)
                        }),
                    );
                }
                let words = figures.iter().flat_map(|figure| figure.words());
                let text = words.fold(page.narration().text(), |all, (word, _)| all + word);
                assert!(
                    !text.contains("NaN") && !text.contains('∞'),
                    "{text} {keys}"
                );
            }
        }
    }
}
