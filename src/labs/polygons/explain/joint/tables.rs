//! The joint sweep's two tables.

use super::{JointPage, Stage};
use crate::figure::Role;
use crate::lab::{Cell, Column, Place, Row, Table};
use crate::labs::polygons::explain::role;
use crate::labs::polygons::explain::tables::edge_names;

pub fn events(p: &JointPage) -> Table<'_> {
    const COLUMNS: &[Column] = &[
        Column::left("vertex", 1.0),
        Column::right("height", 1.2),
        Column::right("inserts", 1.7),
        Column::right("removes", 1.7),
    ];
    let row = move |index: usize| {
        let (vertex, level) = (p.run.events[index], p.run.level_of(index));
        let [inserts, removes] =
            [false, true].map(|ending| edge_names(p.run.edges(vertex, ending)));
        let ahead = p.stage == Stage::Sort || matches!(p.stage, Stage::Level(now) if level > now);
        let cells = vec![
            Cell::text(&vertex).coloured(role(vertex.side)),
            Cell::number(p.height(vertex)),
            inserts,
            removes,
        ];
        Row {
            cells,
            subjects: vec![vertex.into()],
            place: Place::step(p.first + 1 + level),
            ahead,
        }
    };
    let current = if let Stage::Level(level) = p.stage {
        Some(p.run.level(level).start)
    } else {
        None
    };
    Table {
        columns: COLUMNS,
        len: p.run.events.len(),
        row: Box::new(row),
        current,
        empty: "",
    }
}

pub fn hits(p: &JointPage) -> Table<'_> {
    const COLUMNS: &[Column] = &[
        Column::left("vertex", 1.0),
        Column::left("edge", 0.9),
        Column::right("hit point", 2.1),
        Column::right("gap", 1.1),
        Column::right("best", 1.1),
    ];
    let measures = p.measures();
    let row = move |index: usize| {
        let (m, best) = (measures[index], measures[measures[index].best]);
        let gap = Cell::number(p.run.gap(m.vertex, m.edge)).coloured(if p.leads(&m) {
            Role::Hit
        } else {
            Role::Text
        });
        let name = Cell::text(&m.vertex).coloured(role(m.vertex.side));
        let cells = vec![
            name,
            Cell::text(&m.edge),
            Cell::point(p.hit(m.vertex, m.edge)),
            gap,
            Cell::number(p.run.gap(best.vertex, best.edge)),
        ];
        Row {
            cells,
            subjects: vec![m.vertex.into(), m.edge.into()],
            place: Place::step(p.first + 1 + m.level),
            ahead: false,
        }
    };
    let current = measures.last().and_then(|last| {
        if p.stage == Stage::Result {
            Some(last.best)
        } else {
            p.is_current(last).then(|| measures.len() - 1)
        }
    });
    Table {
        columns: COLUMNS,
        len: measures.len(),
        row: Box::new(row),
        current,
        empty: "No gap yet: no edge of P has been just behind an edge of Q.",
    }
}
