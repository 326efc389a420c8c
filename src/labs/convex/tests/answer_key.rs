//! Works out each quiz question on polygons from their points alone, in whole numbers.

use std::collections::BTreeSet;

use fastrand::Rng;
use serde_json::json;

use crate::Scene;

type Pair = [i32; 2];

fn dot(a: Pair, b: Pair) -> i32 {
    a[0] * b[0] + a[1] * b[1]
}

/// An edge's normal, at the edge's own length.
fn normal(ring: &[Pair; 3], edge: usize) -> Pair {
    let (from, to) = (ring[edge], ring[(edge + 1) % 3]);
    [to[1] - from[1], from[0] - to[0]]
}

fn triangle(rng: &mut Rng) -> [Pair; 3] {
    loop {
        let ring = [0; 3].map(|_| [rng.i32(0..9), rng.i32(0..9)]);
        if dot(normal(&ring, 0), ring[2]) != dot(normal(&ring, 0), ring[0]) {
            return ring;
        }
    }
}

struct Key {
    rings: [[Pair; 3]; 2],
    motion: Pair,
}

const EDGES: [&str; 6] = ["e0", "e1", "e2", "f0", "f1", "f2"];

impl Key {
    fn axis(&self, name: &str) -> Pair {
        let index = EDGES.iter().position(|edge| *edge == name).unwrap();
        normal(&self.rings[index / 3], index % 3)
    }

    /// The least and the greatest of B's places minus A's.
    fn differences(&self, axis: Pair) -> [f64; 2] {
        let [a, b] = self.rings;
        let all = a
            .iter()
            .flat_map(|&p| b.map(|q| dot(q, axis) - dot(p, axis)));
        [all.clone().min(), all.max()].map(|end| f64::from(end.unwrap()))
    }

    fn gap(&self, name: &str) -> f64 {
        let axis = self.axis(name);
        let [low, high] = self.differences(axis);
        low.max(-high) / f64::from(dot(axis, axis)).sqrt()
    }

    fn entry(&self, name: &str) -> Option<f64> {
        let speed = f64::from(dot(self.motion, self.axis(name)));
        let [low, high] = self.differences(self.axis(name));
        (speed != 0.0).then(|| (low / speed).min(high / speed))
    }

    fn hits(&self) -> bool {
        let [left, right] = self.differences([-self.motion[1], self.motion[0]]);
        let entry = EDGES
            .iter()
            .filter_map(|edge| self.entry(edge))
            .fold(f64::NEG_INFINITY, f64::max);
        left < 0.0 && right > 0.0 && (0.0..=1.0).contains(&entry)
    }
}

#[test]
fn the_quiz_marks_as_the_key_does() {
    let mut rng = Rng::with_seed(9);
    let mut topics = BTreeSet::new();
    for _ in 0..150 {
        let key = Key {
            rings: [triangle(&mut rng), triangle(&mut rng)],
            motion: [rng.i32(1..9), rng.i32(-6..7)],
        };
        let text = json!({"lab": "convex", "a": {"points": key.rings[0]}, "move": key.motion, "obstacles": [{"points": key.rings[1]}]}).to_string();
        let playback = Scene::from_json(&text).unwrap().play(None);
        for question in (0..playback.steps()).flat_map(|step| playback.questions(step)) {
            let edge = question
                .prompt
                .trim_end_matches('?')
                .rsplit(' ')
                .next()
                .unwrap();
            let least = EDGES
                .map(|edge| key.gap(edge))
                .into_iter()
                .fold(f64::NEG_INFINITY, f64::max);
            let marks: Vec<(String, bool)> = match question.topic {
                "shadows" => vec![
                    ("gap".into(), key.gap(edge) > 0.0),
                    ("no gap".into(), key.gap(edge) <= 0.0),
                ],
                "push" => question
                    .choices
                    .iter()
                    .map(|edge| (edge.clone(), key.gap(edge) > least - 1e-9))
                    .collect(),
                "entry" => {
                    let entry = key.entry(edge).unwrap();
                    vec![
                        (format!("{entry:.2}"), true),
                        ((entry + 0.1 * entry.abs().max(1.0)).to_string(), false),
                    ]
                }
                _ => vec![("hit".into(), key.hits()), ("miss".into(), !key.hits())],
            };
            for (answer, is_right) in marks {
                assert_eq!(
                    question.verdict(&answer).unwrap().is_ok(),
                    is_right,
                    "{} {answer} {text}",
                    question.prompt
                );
            }
            topics.insert(question.topic);
        }
    }
    assert_eq!(topics.len(), 4);
}
