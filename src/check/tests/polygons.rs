//! A student's first contact, by brute force.

use serde_json::{Value, json};

use super::{assert_passes, report, shrunk_failure};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fault {
    None,
    /// Casts rays from P only.
    OneWay,
    /// Leaves out the ends of an edge's range of y.
    OpenEnds,
    /// Computes each edge's slope, and crashes on a vertical one.
    Slope,
}

type Ring = Vec<[f64; 2]>;

/// How far each vertex is to the left of each edge at its height. `None` is a crash.
fn gaps(vertices: &Ring, ring: &Ring, fault: Fault) -> Option<Vec<f64>> {
    let mut gaps = Vec::new();
    for &[x, y] in vertices {
        for (index, &[ax, ay]) in ring.iter().enumerate() {
            let [bx, by] = ring[(index + 1) % ring.len()];
            let low = ay.min(by);
            let high = ay.max(by);
            let is_at_an_end = y == low || y == high;
            if low == high || y < low || y > high || (fault == Fault::OpenEnds && is_at_an_end) {
                continue;
            }
            if fault == Fault::Slope && ax == bx {
                return None;
            }
            gaps.push(ax + (bx - ax) * (y - ay) / (by - ay) - x);
        }
    }
    Some(gaps)
}

fn first_contact(scene: &Value, fault: Fault) -> Option<Value> {
    let p: Ring = serde_json::from_value(scene["p"].clone()).unwrap();
    let q: Ring = serde_json::from_value(scene["q"].clone()).unwrap();
    let mut all = gaps(&p, &q, fault)?;
    if fault != Fault::OneWay {
        all.extend(gaps(&q, &p, fault)?.into_iter().map(|gap| -gap));
    }
    Some(json!({"distance": all.into_iter().reduce(f64::min)}))
}

#[test]
fn a_right_program_passes() {
    assert_passes(&report("polygons", |scene| {
        first_contact(scene, Fault::None)
    }));
}

#[test]
fn classic_faults_are_caught_named_and_shrunk() {
    for (fault, trap) in [
        (Fault::OneWay, "vertex of Q"),
        (Fault::OpenEnds, "shared height"),
        (Fault::Slope, "vertical edge"),
    ] {
        let report = report("polygons", |scene| first_contact(scene, fault));
        assert_eq!(shrunk_failure(report, 6).trap.name, trap, "{fault:?}");
    }
}
