//! A student's separating axis test.

use serde_json::{Value, json};

use super::{assert_passes, cause, quick_report};

type Pair = [f64; 2];

fn points(shape: &Value) -> Vec<Pair> {
    serde_json::from_value(shape["points"].clone())
        .unwrap_or_else(|_| vec![["cx", "cy"].map(|key| shape[key].as_f64().unwrap())])
}

/// `quirk` is the name of a cause, or of a mistake that has none.
fn overlap(scene: &Value, quirk: &str) -> Value {
    let shapes = [&scene["a"], &scene["obstacles"][0]];
    let [a, b] = shapes.map(points);
    let mut axes: Vec<Pair> = Vec::new();
    let has_a_circle = a.len() == 1 || b.len() == 1;
    for ring in [&a, &b]
        .into_iter()
        .take(if quirk == "own-axes-only" && !has_a_circle {
            1
        } else {
            2
        })
    {
        for i in 0..ring.len() - usize::from(quirk == "closing-edge" || ring.len() == 1) {
            let (p, q) = (ring[i], ring[(i + 1) % ring.len()]);
            axes.push([p[1] - q[1], q[0] - p[0]]);
        }
    }
    if axes.is_empty() || (has_a_circle && quirk != "no-corner-axis") {
        let between = a
            .iter()
            .flat_map(|p| b.iter().map(move |q| [q[0] - p[0], q[1] - p[1]]));
        let nearest = between
            .min_by(|u, v| u[0].hypot(u[1]).total_cmp(&v[0].hypot(v[1])))
            .unwrap();
        axes.push(if nearest == [0.0; 2] {
            [1.0, 0.0]
        } else {
            nearest
        });
    }

    let mut best = (f64::INFINITY, [0.0; 2]);
    for [x, y] in axes {
        let length = if quirk == "unnormalised-axes" {
            1.0
        } else {
            x.hypot(y)
        };
        let [x, y] = [x / length, y / length];
        let [[a_low, a_high], [b_low, b_high]] = shapes.map(|shape| {
            let radius = shape["r"].as_f64().unwrap_or(0.0);
            let places: Vec<f64> = points(shape).iter().map(|p| p[0] * x + p[1] * y).collect();
            [f64::min, f64::max].map(|pick| {
                places
                    .iter()
                    .flat_map(|at| [at - radius, at + radius])
                    .reduce(pick)
                    .unwrap()
            })
        });
        let depth = match quirk {
            "contained-span" => a_high.min(b_high) - a_low.max(b_low),
            _ => (b_high - a_low).min(a_high - b_low),
        };
        if depth <= 0.0 {
            return json!({"depth": null});
        }
        let is_forward = quirk == "normal-sign"
            || (b_high - a_low < a_high - b_low) != (quirk == "reversed-normal");
        if depth < best.0 {
            best = (depth, if is_forward { [x, y] } else { [-x, -y] });
        }
    }
    json!({"depth": if quirk == "half" { best.0 / 2.0 } else { best.0 }, "normal": best.1})
}

#[test]
fn a_right_test_passes() {
    assert_passes(&quick_report("overlap", |scene| Some(overlap(scene, ""))));
}

#[test]
fn each_usual_mistake_is_named_and_no_other() {
    let cause_of = |quirk: &str| {
        cause(&quick_report("overlap", |scene| {
            Some(overlap(scene, quirk))
        }))
    };
    for name in [
        "own-axes-only",
        "closing-edge",
        "normal-sign",
        "unnormalised-axes",
        "contained-span",
        "no-corner-axis",
        "reversed-normal",
    ] {
        assert_eq!(cause_of(name), Some(name));
    }
    assert_eq!(cause_of("half"), None);
}
