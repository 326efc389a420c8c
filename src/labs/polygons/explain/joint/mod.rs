//! Every view of one place in a joint sweep, which has a step for each height and then the result.

mod canvas;
mod gaps;
mod moment;
mod narrate;
mod quiz;
mod tables;
mod trace;
mod tree;

pub use moment::JointMoment;
pub use narrate::narrate;
pub use quiz::questions;
pub use trace::trace;

use super::focus::{around_contact, around_vertex};
use super::legend;
use super::page::MethodViews;
use crate::algorithms::avl::Balancing;
use crate::algorithms::geometry::Rect;
use crate::algorithms::polygons::{JOINT_CODE, JointCodeLine as Line, JointStep};
use crate::figure::{Code, Layer, LegendEntry, Role, Swatch};
use crate::lab::{Emphasis, Tabs};

pub fn views(moment: &JointMoment) -> MethodViews<JointMoment> {
    let is_result = moment.step == JointStep::Result;
    MethodViews {
        code: code(moment),
        legend: legend(moment),
        focus: focus(moment),
        emphasis: match moment.step {
            JointStep::Level(_) if moment.test().is_some() => Emphasis::Diagram,
            JointStep::Level(_) => Emphasis::Both,
            JointStep::Sort | JointStep::Result => Emphasis::Table,
        },
        is_result,
        prefers_tally: is_result,
        tables: Tabs {
            titles: &["Events", "Vertex hits"],
            focus: usize::from(moment.step != JointStep::Sort),
        },
        table: |moment, index| [tables::events, tables::hits][index](moment),
        canvas: canvas::draw,
        tree: Some(tree::draw),
        gap_plot: gaps::has_plot(moment).then_some(gaps::plot),
    }
}

fn code(moment: &JointMoment) -> Code {
    let mut listing = JOINT_CODE.to_vec();
    if moment.run.balancing == Balancing::Off {
        listing.retain(|(line, _)| {
            !matches!(line, Line::RotateAfterInserting | Line::RotateAfterRemoving)
        });
    }
    Code::new(&listing, &moment.lit_lines())
}

fn legend(moment: &JointMoment) -> Vec<LegendEntry> {
    match moment.step {
        JointStep::Sort => Vec::new(),
        JointStep::Level(_) => {
            let mut entries = vec![
                legend::sweep_line(),
                legend::current(),
                LegendEntry::new(Swatch::Line, Role::P, "P’s edges in the tree")
                    .in_layer(Layer::TreeEdges),
                LegendEntry::new(Swatch::Line, Role::Q, "Q’s").in_layer(Layer::TreeEdges),
            ];
            if moment.test().is_some() {
                entries.extend(legend::side_test());
            } else {
                entries.push(legend::this_gap());
            }
            entries.push(legend::smallest_gap());
            entries
        }
        JointStep::Result => legend::ending(moment.run.contact.as_ref()),
    }
}

fn focus(moment: &JointMoment) -> Option<Rect> {
    let pair = moment.pair();
    match moment.step {
        JointStep::Sort => None,
        JointStep::Level(_) => Some(around_vertex(pair, moment.vertices()[0])),
        JointStep::Result => around_contact(pair, moment.run.contact.as_ref()?),
    }
}
