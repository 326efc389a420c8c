//! What a step of the visible-interval method adds to its line of a JSON trace.

use serde_json::json;

use super::moment::RoundedHit;
use crate::algorithms::polygons::{EdgeId, IntervalRun, IntervalStep};
use crate::json::Number;
use crate::lab::trace::{Field, field};
use crate::labs::polygons::explain::tree::TreeJson;

pub fn trace(run: &IntervalRun, step: IntervalStep) -> Vec<Field> {
    let Some(vertex) = step.vertex() else {
        return Vec::new();
    };
    let mut fields = vec![
        field("vertex", &vertex.index()),
        field("y", &Number(run.pair.point(vertex).y)),
    ];
    if step == IntervalStep::Sweep(vertex) {
        let tree = run.tree_after(vertex);
        fields.push(field("tree", &TreeJson::new(&tree, EdgeId::index)));
        if let Some(added) = run.interval_added_at(vertex) {
            let interval = json!({
                "from": Number(added.from),
                "to": Number(added.to),
                "edge": added.edge.index(),
            });
            fields.push(field("interval", &interval));
        }
    } else {
        let hit = RoundedHit::of(run, vertex).map(|hit| {
            json!({"edge": hit.edge.index(), "x": Number(hit.point.x), "gap": Number(hit.gap)})
        });
        fields.push(field("hit", &hit));
    }
    fields
}
