//! The polygon lab's three tables.

use super::moment::Moment;
use super::{interval_subject, role};
use crate::algorithms::polygons::{Side, Step, Verdict};
use crate::figure::Role;
use crate::lab::{Cell, Column, Place, Row, Table};
use crate::words::distinct;

/// Splits an index into P's items followed by Q's.
fn split(index: usize, of_p: usize) -> (Side, usize) {
    if index < of_p {
        (Side::P, index)
    } else {
        (Side::Q, index - of_p)
    }
}

/// The event queue: every vertex, in the order that the sweep line meets them.
pub fn events(m: &Moment) -> Table<'_> {
    const COLUMNS: &[Column] = &[
        Column::left("vertex", 1.0),
        Column::right("y", 1.15),
        Column::right("x", 1.15),
        Column::right("removes", 1.6),
        Column::right("inserts", 1.6),
    ];
    let pair = &m.run.pair;
    let row = move |index: usize| {
        let (side, event) = split(index, pair[Side::P].len());
        let vertex = pair[side].event(side, event);
        let (v, edges) = (pair.point(vertex), pair[side].edges_at(vertex));
        let names = |ending: bool| {
            let chosen = edges.iter().filter(|&&id| {
                !pair.edge(id).is_horizontal() && (pair.edge(id).high == v) == ending
            });
            edge_names(chosen.copied())
        };
        let step = m.run.number(Step::Event(vertex));
        Row {
            cells: vec![
                Cell::text(&vertex).coloured(role(side)),
                Cell::number(v.y),
                Cell::number(v.x),
                names(true),
                names(false),
            ],
            subjects: vec![vertex.into(), edges[0].into(), edges[1].into()],
            place: Place::step(step),
            ahead: step > m.run.number(m.step),
        }
    };
    let current = if let Step::Event(vertex) = m.step {
        Some(m.run.rank(vertex))
    } else {
        None
    };
    Table {
        columns: COLUMNS,
        len: pair[Side::P].len() + pair[Side::Q].len(),
        row: Box::new(row),
        current,
        empty: "",
    }
}

pub fn intervals(m: &Moment) -> Table<'_> {
    const COLUMNS: &[Column] = &[
        Column::left("interval", 1.0),
        Column::right("from y", 1.0),
        Column::right("to y", 1.0),
        Column::right("edge", 1.0),
    ];
    let [of_p, of_q] = Side::BOTH.map(|side| m.intervals(side).len());
    let row = move |index: usize| {
        let (side, index) = split(index, of_p);
        let interval = m.run.silhouettes[side][index];
        // A border is in two rows, and must look the same in both.
        let all = &m.run.silhouettes[side];
        let border = |y: f64, above: usize| {
            let beside = all[above.saturating_sub(1)..all.len().min(above + 1)]
                .iter()
                .flat_map(|other| [other.from, other.to]);
            beside
                .map(|other| distinct(y, other)[0].clone())
                .max_by_key(String::len)
                .unwrap_or_default()
        };
        let [from, to] = [border(interval.from, index), border(interval.to, index + 1)];
        Row {
            cells: vec![
                Cell::text(&format!("{side} #{index}")).coloured(role(side)),
                Cell {
                    text: from,
                    ..Cell::number(interval.from)
                },
                Cell {
                    text: to,
                    ..Cell::number(interval.to)
                },
                Cell::text(&interval.edge),
            ],
            subjects: vec![interval_subject(side, index), interval.edge.into()],
            place: Place::step(m.run.number(Step::Event(m.run.closer(&interval)))),
            ahead: false,
        }
    };
    let current = m
        .current_interval()
        .map(|(side, index)| if side == Side::P { index } else { of_p + index });
    let empty = "No interval yet. The first comes when the sweep line has moved.";
    Table {
        columns: COLUMNS,
        len: of_p + of_q,
        row: Box::new(row),
        current,
        empty,
    }
}

pub fn hits(m: &Moment) -> Table<'_> {
    const COLUMNS: &[Column] = &[
        Column::left("vertex", 1.0),
        Column::left("interval", 1.12),
        Column::left("edge", 0.92),
        Column::right("hit point", 2.1),
        Column::right("gap", 1.05),
        Column::right("best", 1.05),
    ];
    let row = move |index: usize| {
        let cast = m.run.casts[index];
        let vertex = cast.vertex;
        let (mut cells, mut subjects) = (
            vec![Cell::text(&vertex).coloured(role(vertex.side))],
            vec![vertex.into()],
        );
        if let Some(hit) = m.hit_of(vertex) {
            let gap = Cell::number(hit.gap).coloured(if m.leads(&cast) {
                Role::Hit
            } else {
                Role::Text
            });
            cells.extend([
                Cell::text(&format!("#{}", hit.interval)),
                Cell::text(&hit.edge),
                Cell::point(hit.point),
                gap,
            ]);
            subjects.extend([
                hit.edge.into(),
                interval_subject(vertex.side.other(), hit.interval),
            ]);
        }
        cells.resize(5, Cell::blank());
        let best = if index < m.compared().len() {
            cast.best
        } else {
            m.best()
        };
        cells.push(
            best.and_then(|best| m.hit_of(best))
                .map_or(Cell::blank(), |best| Cell::number(best.gap)),
        );
        Row {
            cells,
            subjects,
            place: Place::step(m.run.number(Step::Cast(vertex))),
            ahead: false,
        }
    };
    let len = m.casts().len();
    let current = match m.step {
        Step::Cast(vertex) => Some(m.run.rank(vertex)).filter(|&rank| rank < len),
        _ if m
            .casts()
            .last()
            .is_some_and(|cast| cast.verdict == Verdict::NotPositive) =>
        {
            Some(len - 1)
        }
        _ => m.best().map(|best| m.run.rank(best)),
    };
    Table {
        columns: COLUMNS,
        len,
        row: Box::new(row),
        current,
        empty: "No hits yet. Each vertex casts a ray once both sweeps are done.",
    }
}

pub fn edge_names(edges: impl Iterator<Item = crate::algorithms::polygons::EdgeId>) -> Cell {
    let names: Vec<String> = edges.map(|edge| edge.to_string()).collect();
    if names.is_empty() {
        Cell::blank()
    } else {
        Cell::text(&names.join(", "))
    }
}
