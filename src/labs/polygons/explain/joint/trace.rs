//! What a step of the joint sweep adds to its line of a JSON trace.

use serde_json::json;

use super::moment::JointMoment;
use crate::json::Number;
use crate::lab::trace::{Field, field};
use crate::labs::polygons::explain::tree::TreeJson;

pub fn trace(moment: &JointMoment) -> Vec<Field> {
    let Some(tree) = &moment.tree else {
        return Vec::new();
    };
    let vertices: Vec<String> = moment.vertices().iter().map(ToString::to_string).collect();
    let mut gaps = Vec::new();
    for measurement in moment.run.measurements[moment.current.clone()].iter().rev() {
        let facing = measurement.facing;
        gaps.push(json!({
            "vertex": facing.vertex.to_string(),
            "edge": facing.edge.to_string(),
            "gap": Number(moment.run.gap(facing)),
        }));
    }
    vec![
        field("vertices", &vertices),
        field("edges", &TreeJson::new(tree, |edge| edge.to_string())),
        field("gaps", &gaps),
    ]
}
