//! Every view of one place in a run of brute force.

use super::canvas;
use super::moment::{BruteForceMoment, BruteForceStep};
use crate::algorithms::geometry::Rect;
use crate::algorithms::polygons::{BRUTE_FORCE_CODE, BruteForceCodeLine as Line, EdgeVerdict};
use crate::figure::{Code, LegendEntry, Role, Swatch};
use crate::lab::{Cell, Column, Emphasis, Row, Table, Tabs};
use crate::labs::polygons::explain::cells::vertex_cell;
use crate::labs::polygons::explain::focus::{around_contact, around_vertex};
use crate::labs::polygons::explain::legend;
use crate::labs::polygons::explain::page::MethodViews;
use crate::labs::polygons::explain::questions::at_detail;

const COLUMNS: &[Column] = &[
    Column::left("vertex", 1.0),
    Column::left("edge", 1.0),
    Column::left("outcome", 1.6),
    Column::right("gap", 1.2),
];

pub fn views(moment: &BruteForceMoment) -> MethodViews<BruteForceMoment> {
    MethodViews {
        code: Code::new(BRUTE_FORCE_CODE, &lit_lines(moment)),
        legend: legend(moment),
        focus: focus(moment),
        emphasis: Emphasis::Table,
        is_result: moment.step == BruteForceStep::Result,
        prefers_tally: true,
        tables: Tabs::first_of(&["This vertex’s tests"]),
        table: |moment, _| table(moment),
        canvas: canvas::draw,
        tree: None,
        gap_plot: None,
    }
}

fn lit_lines(moment: &BruteForceMoment) -> Vec<Line> {
    match moment.step {
        BruteForceStep::Start => vec![Line::VertexLoop, Line::EdgeLoop],
        BruteForceStep::Vertex(_) => moment
            .shown()
            .iter()
            .flat_map(|test| lines_of(test.verdict))
            .copied()
            .collect(),
        BruteForceStep::Result if moment.run.contact.is_some() => vec![Line::Slide],
        BruteForceStep::Result => vec![Line::Miss],
    }
}

fn lines_of(verdict: EdgeVerdict) -> &'static [Line] {
    match verdict {
        EdgeVerdict::Parallel | EdgeVerdict::Misses => &[Line::PassBy],
        EdgeVerdict::Behind => &[Line::Measure, Line::Behind],
        EdgeVerdict::Measured(_) => &[Line::Measure, Line::KeepSmallest],
    }
}

fn legend(moment: &BruteForceMoment) -> Vec<LegendEntry> {
    match moment.step {
        BruteForceStep::Start => Vec::new(),
        BruteForceStep::Vertex(_) => vec![
            legend::current(),
            LegendEntry::new(Swatch::Dashed, Role::Text, "its path"),
            LegendEntry::new(Swatch::Line, Role::Active, "tested against it"),
            legend::smallest_gap(),
        ],
        BruteForceStep::Result => legend::ending(moment.run.contact.as_ref()),
    }
}

fn focus(moment: &BruteForceMoment) -> Option<Rect> {
    let run = &moment.run;
    match moment.step {
        BruteForceStep::Start => None,
        BruteForceStep::Vertex(vertex) => Some(around_vertex(&run.pair, vertex)),
        BruteForceStep::Result => around_contact(&run.pair, run.contact.as_ref()?),
    }
}

fn table(moment: &BruteForceMoment) -> Table<'_> {
    let len = moment.tests.len();
    Table {
        columns: COLUMNS,
        len,
        row: Box::new(|index| row(moment, index)),
        current: moment.is_detail.then(|| len - 1),
        empty: "At each vertex, this lists its test against every edge.",
    }
}

fn row(moment: &BruteForceMoment, index: usize) -> Row {
    let test = moment.tests[index];
    let gap = || Cell::number(moment.run.gap(test.facing));
    let (outcome, gap) = match test.verdict {
        EdgeVerdict::Parallel => ("parallel", Cell::blank()),
        EdgeVerdict::Misses => ("miss", Cell::blank()),
        EdgeVerdict::Behind => ("wrong way", gap()),
        EdgeVerdict::Measured(_) if moment.best() == Some(test.facing) => {
            ("smallest", gap().colored(Role::Hit))
        }
        EdgeVerdict::Measured(_) => ("hit", gap()),
    };
    Row {
        cells: vec![
            vertex_cell(test.facing.vertex),
            Cell::text(&test.facing.edge),
            Cell::text(outcome),
            gap,
        ],
        subjects: vec![test.facing.edge.into()],
        place: at_detail(moment.number, index),
        ahead: false,
    }
}
