//! The joint sweep's two tables.

use super::moment::JointMoment;
use crate::algorithms::polygons::{JointStep, VertexEdge};
use crate::figure::Role;
use crate::lab::{Cell, Column, Row, Table};
use crate::labs::polygons::explain::cells::{edges_cell, vertex_cell};

/// The event queue: every vertex of both polygons, in the order that the sweep line meets them.
pub fn events(moment: &JointMoment) -> Table<'_> {
    const COLUMNS: &[Column] = &[
        Column::left("vertex", 1.0),
        Column::right("height", 1.2),
        Column::right("inserts", 1.7),
        Column::right("removes", 1.7),
    ];
    let levels = &moment.run.levels;
    let current = match moment.step {
        JointStep::Level(level) => Some(levels.range(level).start),
        JointStep::Sort | JointStep::Result => None,
    };
    Table {
        columns: COLUMNS,
        len: levels.vertices.len(),
        row: Box::new(|index| event_row(moment, index)),
        current,
        empty: "",
    }
}

fn event_row(moment: &JointMoment, index: usize) -> Row {
    let levels = &moment.run.levels;
    let vertex = levels.vertices[index];
    let level = levels.level_of(index);
    let ahead = match moment.step {
        JointStep::Sort => true,
        JointStep::Level(current) => level > current,
        JointStep::Result => false,
    };
    Row {
        cells: vec![
            vertex_cell(vertex),
            Cell::number(moment.height(vertex)),
            edges_cell(levels.edges_starting_at(vertex)),
            edges_cell(levels.edges_ending_at(vertex)),
        ],
        subjects: vec![vertex.into()],
        place: moment.place_of(level),
        ahead,
    }
}

/// The gaps measured so far.
pub fn hits(moment: &JointMoment) -> Table<'_> {
    const COLUMNS: &[Column] = &[
        Column::left("vertex", 1.0),
        Column::left("edge", 0.9),
        Column::right("hit point", 2.1),
        Column::right("gap", 1.1),
        Column::right("best", 1.1),
    ];
    let current = match moment.step {
        JointStep::Result => moment.best(),
        JointStep::Sort | JointStep::Level(_) => moment.current.clone().next_back(),
    };
    Table {
        columns: COLUMNS,
        len: moment.measurements().len(),
        row: Box::new(|index| hit_row(moment, index)),
        current,
        empty: "No gap yet: no edge of P has been just behind an edge of Q.",
    }
}

fn hit_row(moment: &JointMoment, index: usize) -> Row {
    let run = &moment.run;
    let measurement = run.measurements[index];
    let VertexEdge { vertex, edge } = measurement.facing;
    let best = run.measurements[measurement.best];
    let gap_role = if moment.leads(&measurement) {
        Role::Hit
    } else {
        Role::Text
    };
    Row {
        cells: vec![
            vertex_cell(vertex),
            Cell::text(&edge),
            Cell::point(moment.hit_point(vertex, edge)),
            Cell::number(run.gap(measurement.facing)).colored(gap_role),
            Cell::number(run.gap(best.facing)),
        ],
        subjects: vec![vertex.into(), edge.into()],
        place: moment.place_of(measurement.level),
        ahead: false,
    }
}
