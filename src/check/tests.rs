//! Programs written as a student would, each with a switch for one classic fault.

use serde_json::json;

use super::*;

struct Student(fn(&Value, &str) -> Option<Value>, &'static str);

impl Candidate for Student {
    fn answer(&mut self, scenes: &[String]) -> Result<Batch, Error> {
        let answers: Vec<String> = scenes
            .iter()
            .map_while(|scene| self.0(&serde_json::from_str(scene).unwrap(), self.1))
            .map(|v| v.to_string())
            .collect();
        // A crash loses all that was in the buffer.
        let crashed = answers.len() < scenes.len();
        Ok(Batch {
            lines: if crashed { Vec::new() } else { answers },
            trouble: crashed.then(|| Trouble::Ended("crashed".into())),
        })
    }
}

fn polygons(scene: &Value, fault: &str) -> Option<Value> {
    let [p, q]: [Vec<[f64; 2]>; 2] =
        ["p", "q"].map(|key| serde_json::from_value(scene[key].clone()).unwrap());
    let mut gaps = Vec::new();
    for (vertices, ring, sign) in [(&p, &q, 1.0), (&q, &p, -1.0)]
        .into_iter()
        .take(if fault == "one way" { 1 } else { 2 })
    {
        for (v, (a, b)) in vertices.iter().flat_map(|v| {
            ring.iter()
                .zip(ring.iter().cycle().skip(1))
                .map(move |edge| (v, edge))
        }) {
            let (low, high) = (a[1].min(b[1]), a[1].max(b[1]));
            if low < high
                && if fault == "open ends" {
                    low < v[1] && v[1] < high
                } else {
                    low <= v[1] && v[1] <= high
                }
            {
                (fault != "slope" || a[0] != b[0]).then_some(())?;
                gaps.push(sign * (a[0] + (b[0] - a[0]) * (v[1] - a[1]) / (b[1] - a[1]) - v[0]));
            }
        }
    }
    Some(json!({"distance": gaps.into_iter().reduce(f64::min)}))
}

/// The time, the axis, and whether it is a corner.
fn swept(a: [f64; 4], motion: [f64; 2], b: [f64; 4], fault: &str) -> Option<(f64, usize, bool)> {
    let mut spans = [[f64::NEG_INFINITY, f64::INFINITY]; 2];
    for i in 0..2 {
        let ends = [b[i] - a[i] - a[i + 2], b[i] + b[i + 2] - a[i]];
        if motion[i] != 0.0 {
            spans[i] = ends.map(|end| end / motion[i]);
            spans[i].sort_by(f64::total_cmp);
        } else if fault != "still axis" && !(ends[0] < 0.0 && ends[1] > 0.0) {
            return None;
        }
    }
    let (entry, exit) = (spans[0][0].max(spans[1][0]), spans[0][1].min(spans[1][1]));
    let meet = fault == "never apart" || entry < exit || (entry == exit && fault == "grazes hit");
    let axis = usize::from(if fault == "ties on x" {
        spans[0][0] < spans[1][0]
    } else {
        spans[0][0] <= spans[1][0]
    });
    (meet && (0.0..=1.0).contains(&entry)).then_some((
        entry + 0.0,
        axis,
        spans[0][0] == spans[1][0],
    ))
}

fn boxes(scene: &Value) -> ([f64; 4], [f64; 2], Vec<[f64; 4]>) {
    let numbers = |b: &Value| ["x", "y", "w", "h"].map(|key| b[key].as_f64().unwrap());
    (
        numbers(&scene["a"]),
        serde_json::from_value(scene["move"].clone()).unwrap(),
        scene["obstacles"]
            .as_array()
            .unwrap()
            .iter()
            .map(numbers)
            .collect(),
    )
}

#[expect(clippy::unnecessary_wraps, reason = "a student's program may crash")]
fn sweep(scene: &Value, fault: &str) -> Option<Value> {
    let (a, motion, obstacles) = boxes(scene);
    Some(
        swept(a, motion, obstacles[0], fault).map_or(json!({"hit": false}), |(time, axis, _)| {
            let mut normal = [0.0; 2];
            normal[axis] = if fault == "one normal" {
                -1.0
            } else {
                -motion[axis].signum()
            };
            json!({"hit": true, "time": time, "normal": normal})
        }),
    )
}

#[expect(clippy::unnecessary_wraps, reason = "a student's program may crash")]
fn slide(scene: &Value, fault: &str) -> Option<Value> {
    let (mut a, mut motion, obstacles) = boxes(scene);
    for leg in 0..3 {
        let mut hits: Vec<_> = obstacles
            .iter()
            .filter_map(|&b| swept(a, motion, b, fault))
            .filter(|_| fault != "one sweep" || leg == 0)
            .collect();
        if fault != "first listed" {
            hits.sort_by(|a, b| {
                a.0.total_cmp(&b.0).then(if fault == "seam" {
                    std::cmp::Ordering::Equal
                } else {
                    a.2.cmp(&b.2)
                })
            });
        }
        let (time, axis, _) = hits.first().copied().unwrap_or((1.0, 0, false));
        (0..2).for_each(|i| {
            (a[i], motion[i]) = (
                a[i] + motion[i] * time,
                if i == axis {
                    0.0
                } else {
                    motion[i] * (1.0 - time)
                },
            );
        });
    }
    Some(json!({"end": [a[0], a[1]]}))
}

#[test]
fn a_right_program_passes_whatever_its_conventions() {
    for (task, mut student) in [
        (Task::Polygons, Student(polygons, "")),
        (Task::Sweep, Student(sweep, "")),
        (Task::Sweep, Student(sweep, "grazes hit")),
        (Task::Sweep, Student(sweep, "ties on x")),
        (Task::Move, Student(slide, "")),
        (Task::Move, Student(slide, "grazes hit")),
        (Task::Move, Student(slide, "ties on x")),
    ] {
        let report = check(&mut student, task, 1, || true).unwrap();
        assert!(
            report.passed() && report.counts.len() >= 6,
            "{task:?} {}: {:?}",
            student.1,
            report.failure.map(|f| f.scene.to_json())
        );
    }
}

#[test]
fn classic_faults_are_caught_named_and_shrunk() {
    for (task, mut student, trap, most_items) in [
        (
            Task::Polygons,
            Student(polygons, "one way"),
            "vertex of Q",
            6,
        ),
        (
            Task::Polygons,
            Student(polygons, "open ends"),
            "shared height",
            6,
        ),
        (
            Task::Polygons,
            Student(polygons, "slope"),
            "vertical edge",
            6,
        ),
        (Task::Sweep, Student(sweep, "still axis"), "still axis", 1),
        (
            Task::Sweep,
            Student(sweep, "never apart"),
            "intervals apart",
            1,
        ),
        (
            Task::Sweep,
            Student(sweep, "one normal"),
            "negative motion",
            1,
        ),
        (Task::Move, Student(slide, "seam"), "seam", 2),
        (Task::Move, Student(slide, "one sweep"), "second hit", 2),
        (Task::Move, Student(slide, "first listed"), "", 2),
    ] {
        let failure = check(&mut student, task, 1, || true)
            .unwrap()
            .failure
            .expect(student.1);
        let scene: Value = serde_json::from_str(&failure.scene.to_json()).unwrap();
        let items: usize = ["p", "q", "obstacles"]
            .iter()
            .filter_map(|key| scene[key].as_array())
            .map(Vec::len)
            .sum();
        let digits = ["p", "q", "a", "move", "obstacles"]
            .map(|key| scene[key].to_string())
            .concat();
        assert!(
            items <= most_items
                && digits
                    .split(|c: char| !c.is_ascii_digit())
                    .all(|n| n.len() <= 1),
            "{}: {scene}",
            student.1
        );
        assert!(
            trap.is_empty() || failure.trap.name == trap,
            "{}: {scene}",
            student.1
        );
    }
}

#[test]
fn a_graze_may_be_passed_over_until_the_block_but_no_further() {
    let scene = r#"{"lab":"polygons","p":[[0,0],[4,0],[4,2],[1,2],[1,4],[0,4]],"q":[[6,2],[9,2],[9,0],[11,0],[11,4],[6,4]]}"#;
    let accepted = [Some(2.0), Some(5.0), Some(3.0), None]
        .map(|d| judge::accepts(&Scene::from_json(scene).unwrap(), Claim::Distance(d)).unwrap());
    assert_eq!(accepted, [true, true, false, false]);
}
