//! What a step of the visible-interval method adds to its line of a JSON trace.

use serde_json::json;

use super::moment::RoundedHit;
use crate::algorithms::polygons::{EdgeId, IntervalRun, IntervalStep};
use crate::json::Number;
use crate::lab::trace::{Field, field};
use crate::labs::polygons::explain::tree::TreeJson;

/// `searches` has each edge that the step inserts, with the edges that it is compared with.
pub fn trace(
    run: &IntervalRun,
    step: IntervalStep,
    searches: &[(EdgeId, Vec<EdgeId>)],
) -> Vec<Field> {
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
        let search = |(edge, path): &(EdgeId, Vec<EdgeId>)| {
            let path: Vec<usize> = path.iter().map(|other| other.index()).collect();
            json!({"edge": edge.index(), "path": path})
        };
        fields.push(field(
            "searches",
            &searches.iter().map(search).collect::<Vec<_>>(),
        ));
    } else {
        let hit = RoundedHit::of(run, vertex).map(|hit| {
            json!({"edge": hit.edge.index(), "x": Number(hit.point.x), "gap": Number(hit.gap)})
        });
        fields.push(field("hit", &hit));
    }
    fields
}
