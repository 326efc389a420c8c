//! Every view of one place in a run of the visible-interval method.

mod canvas;
mod code;
mod gaps;
mod moment;
mod narrate;
mod overview;
mod quiz;
mod tables;
mod textbook;
mod trace;
mod tree;

pub use moment::Moment;
pub use narrate::narrate;
pub use overview::Overview;
pub use quiz::questions;
pub use trace::trace;

use super::focus::{around_contact, around_vertex};
use super::legend;
use super::page::MethodViews;
use crate::algorithms::geometry::Rect;
use crate::algorithms::polygons::{IntervalStep, Outcome};
use crate::figure::{Layer, LegendEntry, Role, Swatch};
use crate::lab::{Emphasis, Tabs};

pub const TABLE_TITLES: &[&str] = &["Events", "Visible intervals", "Vertex hits"];

/// The moment must have its tree fetched.
pub fn views(moment: &Moment) -> MethodViews<Moment> {
    let (table_in_focus, prefers_tally) = match moment.step {
        IntervalStep::Sort => (0, false),
        IntervalStep::Sweep(_) => (1, false),
        IntervalStep::Cast(_) | IntervalStep::Smallest | IntervalStep::Result => (2, true),
    };
    MethodViews {
        code: code::code(moment),
        legend: legend(moment),
        focus: focus(moment),
        emphasis: match moment.step {
            IntervalStep::Sweep(_) if moment.test().is_some() => Emphasis::Diagram,
            IntervalStep::Sweep(_) => Emphasis::Both,
            _ => Emphasis::Table,
        },
        is_result: moment.step == IntervalStep::Result,
        prefers_tally,
        tables: Tabs {
            titles: TABLE_TITLES,
            focus: table_in_focus,
        },
        table: |moment, index| [tables::events, tables::intervals, tables::hits][index](moment),
        canvas: canvas::draw,
        tree: Some(tree::draw),
        gap_plot: gaps::has_plot(moment).then_some(gaps::plot),
    }
}

fn legend(moment: &Moment) -> Vec<LegendEntry> {
    let not_positive = LegendEntry::new(Swatch::Arrow, Role::Active, "a gap that is not positive");
    match (moment.step, &moment.run.outcome) {
        (IntervalStep::Sort, _) => Vec::new(),
        (IntervalStep::Sweep(_), _) => {
            let in_tree = LegendEntry::new(Swatch::Line, Role::Active, "in the tree")
                .in_layer(Layer::TreeEdges);
            let mut entries = vec![
                legend::sweep_line(),
                legend::current(),
                in_tree,
                legend::visible(),
            ];
            if moment.test().is_some() {
                // These take its place, so that the legend keeps to its rows.
                entries.retain(|entry| *entry != legend::current());
                entries.extend(legend::side_test());
            }
            entries
        }
        (IntervalStep::Cast(vertex), Outcome::Entangled(failed)) if vertex == *failed => {
            vec![legend::current(), legend::visible(), not_positive]
        }
        (IntervalStep::Cast(_), _) => vec![
            legend::current(),
            legend::visible(),
            legend::this_gap(),
            legend::smallest_gap(),
        ],
        (IntervalStep::Smallest, _) => vec![legend::visible(), legend::smallest_gap()],
        (IntervalStep::Result, Outcome::Entangled(_)) => vec![legend::visible(), not_positive],
        (IntervalStep::Result, outcome) => legend::ending(outcome.contact()),
    }
}

fn focus(moment: &Moment) -> Option<Rect> {
    let pair = &moment.run.pair;
    match moment.step {
        IntervalStep::Sort => None,
        IntervalStep::Sweep(vertex) | IntervalStep::Cast(vertex) => {
            Some(around_vertex(pair, vertex))
        }
        IntervalStep::Smallest => Some(around_vertex(pair, moment.best()?)),
        IntervalStep::Result => around_contact(pair, moment.run.outcome.contact()?),
    }
}
