//! The simulation lab's tables.

use super::moment::Moment;
use super::{kind_name, kind_role, party_name, seconds};
use crate::algorithms::simulation::{Detection, Kind, Party};
use crate::figure::{Role, Subject};
use crate::lab::{Cell, Clock, Column, Place, Row, Table};
use crate::words::long;

/// A long run's events are close together, and need more digits to be told apart.
fn time(m: &Moment, time: f64) -> Cell {
    let text = if m.playback.events() < 10_000 {
        seconds(time)
    } else {
        long(format!("{time:.6e}").parse().unwrap_or(time))
    };
    Cell {
        text,
        ..Cell::number(time)
    }
}

fn subjects(body: usize, party: Party) -> Vec<Subject> {
    let other = party.body();
    [body].into_iter().chain(other).map(Subject::Body).collect()
}

/// Every event, or only the faults.
pub fn events(m: &Moment, faults: bool) -> Table<'_> {
    const COLUMNS: &[Column] = &[
        Column::left("step", 1.15),
        Column::right("t", 1.2),
        Column::right("between", 2.2),
        Column::right("kind", 1.3),
    ];
    let empty = if faults {
        "Nothing tunnels, sticks, jams or collapses."
    } else {
        "Nothing collides."
    };
    let Some(run) = m.playback.run() else {
        return Table::nothing(COLUMNS, empty);
    };
    let row = move |row: usize| {
        let index = if faults {
            run.borrow().faults[row]
        } else {
            row
        };
        let entry = run.borrow().log[index];
        let more = Some(entry.bodies as usize - entry.pair().count())
            .filter(|&more| more > 0)
            .map(|more| format!(" and {more} more"));
        let kind = match entry.kind {
            Kind::Impact if entry.bodies > 2 => Cell::text("joint impact"),
            Kind::Impact => Cell::text("impact"),
            kind => Cell::text(kind_name(kind)).coloured(kind_role(kind)),
        };
        let cells = vec![
            Cell::text(&(index + 1)),
            time(m, entry.time),
            Cell::text(&format!(
                "b{}, {}{}",
                entry.body,
                party_name(entry.party),
                more.unwrap_or_default()
            )),
            kind,
        ];
        Row {
            cells,
            subjects: subjects(entry.body as usize, entry.party),
            place: Place::step(index + 1),
            ahead: index >= m.place.step,
        }
    };
    let run = run.borrow();
    let (len, over) = if faults {
        (
            run.faults.len(),
            run.faults.partition_point(|&index| index < m.place.step),
        )
    } else {
        (run.log.len(), m.place.step.min(run.log.len()))
    };
    Table {
        columns: COLUMNS,
        len,
        row: Box::new(row),
        current: over.checked_sub(1),
        empty,
    }
}

pub fn queue(m: &Moment) -> Table<'_> {
    const COLUMNS: &[Column] = &[
        Column::left("t", 1.2),
        Column::left("predicted contact", 1.9),
        Column::right("status", 1.5),
    ];
    let Some(view) = m
        .views
        .iter()
        .find(|view| view.detection == Detection::Continuous)
    else {
        return Table::nothing(
            COLUMNS,
            "Discrete detection predicts nothing, so it has no queue.",
        );
    };
    let queue = &view.state.queue;
    let next = queue.iter().position(|&(_, stale)| !stale);
    let row = move |index: usize| {
        let (prediction, stale) = queue[index];
        let party = prediction.party;
        let status = if stale {
            "stale"
        } else if Some(index) == next {
            "next"
        } else {
            "if nothing first"
        };
        let cells = vec![
            time(m, prediction.time),
            Cell::text(&format!("b{}, {}", prediction.body, party_name(party))),
            Cell::text(status),
        ];
        Row {
            cells,
            subjects: subjects(prediction.body as usize, party),
            place: m.playback.playing_at(prediction.time),
            ahead: stale,
        }
    };
    Table {
        columns: COLUMNS,
        len: queue.len(),
        row: Box::new(row),
        current: next,
        empty: "No contact is predicted.",
    }
}

pub fn bodies(m: &Moment) -> Table<'_> {
    const COLUMNS: &[Column] = &[
        Column::left("body", 0.8),
        Column::right("at", 1.9),
        Column::right("velocity", 1.9),
        Column::right("mass", 0.9),
    ];
    let bodies = &m.views[0].state.bodies;
    let row = move |index: usize| {
        let body = bodies[index];
        let cells = vec![
            Cell::text(&format!("b{index}")).coloured(Role::P),
            Cell::point(body.shape.low),
            Cell::pair(body.velocity),
            Cell::number(body.mass),
        ];
        Row {
            cells,
            subjects: vec![Subject::Body(index)],
            place: Place {
                pick: Some(Subject::Body(index)),
                ..m.place
            },
            ahead: false,
        }
    };
    Table {
        columns: COLUMNS,
        len: bodies.len(),
        row: Box::new(row),
        current: None,
        empty: "There are no bodies.",
    }
}
