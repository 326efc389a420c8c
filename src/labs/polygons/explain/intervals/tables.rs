//! The three tables of the visible-interval method. Each lists P's rows, and then Q's.

use super::moment::Moment;
use crate::algorithms::polygons::{EdgeId, GapVerdict, Interval, IntervalStep, Side};
use crate::figure::Role;
use crate::lab::{Cell, Column, Place, Row, Table};
use crate::labs::polygons::explain::cells::{edges_cell, vertex_cell};
use crate::labs::polygons::explain::role;
use crate::labs::polygons::subject::PolygonSubject;
use crate::words::distinct;

/// The event queue: every vertex, in the order that the sweep line meets them.
pub fn events(moment: &Moment) -> Table<'_> {
    const COLUMNS: &[Column] = &[
        Column::left("vertex", 1.0),
        Column::right("y", 1.15),
        Column::right("x", 1.15),
        Column::right("removes", 1.6),
        Column::right("inserts", 1.6),
    ];
    let current = match moment.step {
        IntervalStep::Sweep(vertex) => Some(moment.run.turn_of(vertex)),
        _ => None,
    };
    Table {
        columns: COLUMNS,
        len: moment.run.pair.len(),
        row: Box::new(|turn| event_row(moment, turn)),
        current,
        empty: "",
    }
}

fn event_row(moment: &Moment, turn: usize) -> Row {
    let run = &moment.run;
    let vertex = run.vertex_of_turn(turn);
    let polygon = &run.pair[vertex.side];
    let point = polygon.point(vertex);
    let enters_tree = |&edge: &EdgeId| !polygon.edge(edge).is_horizontal();
    let [before, after] = polygon.edges_at(vertex);
    let step = run.number_of(IntervalStep::Sweep(vertex));
    Row {
        cells: vec![
            vertex_cell(vertex),
            Cell::number(point.y),
            Cell::number(point.x),
            edges_cell(polygon.edges_ending_at(vertex).filter(enters_tree)),
            edges_cell(polygon.edges_starting_at(vertex).filter(enters_tree)),
        ],
        subjects: vec![vertex.into(), before.into(), after.into()],
        place: Place::step(step),
        ahead: step > run.number_of(moment.step),
    }
}

/// The visible intervals found so far.
pub fn intervals(moment: &Moment) -> Table<'_> {
    const COLUMNS: &[Column] = &[
        Column::left("interval", 1.0),
        Column::right("from y", 1.0),
        Column::right("to y", 1.0),
        Column::right("edge", 1.0),
    ];
    let rows_of_p = moment.intervals(Side::P).len();
    let row = move |row: usize| match row.checked_sub(rows_of_p) {
        None => interval_row(moment, Side::P, row),
        Some(index) => interval_row(moment, Side::Q, index),
    };
    let current_of_q = moment
        .current_interval(Side::Q)
        .map(|index| rows_of_p + index);
    Table {
        columns: COLUMNS,
        len: rows_of_p + moment.intervals(Side::Q).len(),
        row: Box::new(row),
        current: moment.current_interval(Side::P).or(current_of_q),
        empty: "No interval yet. The first comes when the sweep line has moved.",
    }
}

fn interval_row(moment: &Moment, side: Side, index: usize) -> Row {
    let run = &moment.run;
    let silhouette = &run.silhouettes[side];
    let interval = silhouette[index];
    let step = IntervalStep::Sweep(run.vertex_that_added(interval));
    Row {
        cells: vec![
            Cell::text(&format!("{side} #{index}")).colored(role(side)),
            border_cell(silhouette, index, interval.from),
            border_cell(silhouette, index + 1, interval.to),
            Cell::text(&interval.edge),
        ],
        subjects: vec![
            PolygonSubject::Interval(side, index).into(),
            interval.edge.into(),
        ],
        place: Place::step(run.number_of(step)),
        ahead: false,
    }
}

/// The height `y` of the border below the interval `above`. A border is in two rows and must look
/// the same in both, so it gets enough digits to differ from the borders on either side.
fn border_cell(silhouette: &[Interval], above: usize, y: f64) -> Cell {
    let beside = &silhouette[above.saturating_sub(1)..silhouette.len().min(above + 1)];
    let text = beside
        .iter()
        .flat_map(|interval| [interval.from, interval.to])
        .map(|other| distinct(y, other)[0].clone())
        .max_by_key(String::len)
        .unwrap_or_default();
    Cell {
        text,
        ..Cell::number(y)
    }
}

/// The rays cast so far.
pub fn hits(moment: &Moment) -> Table<'_> {
    const COLUMNS: &[Column] = &[
        Column::left("vertex", 1.0),
        Column::left("interval", 1.12),
        Column::left("edge", 0.92),
        Column::right("hit point", 2.1),
        Column::right("gap", 1.05),
        Column::right("best", 1.05),
    ];
    let casts = moment.casts();
    let current = if let Some(vertex) = moment.caster() {
        Some(moment.run.turn_of(vertex)).filter(|&turn| turn < casts.len())
    } else if casts
        .last()
        .is_some_and(|cast| cast.verdict == GapVerdict::NotPositive)
    {
        Some(casts.len() - 1)
    } else {
        moment.best().map(|best| moment.run.turn_of(best))
    };
    Table {
        columns: COLUMNS,
        len: casts.len(),
        row: Box::new(|turn| hit_row(moment, turn)),
        current,
        empty: "No hits yet. Each vertex casts a ray once both sweeps are done.",
    }
}

fn hit_row(moment: &Moment, turn: usize) -> Row {
    let cast = moment.run.casts[turn];
    let vertex = cast.vertex;
    let mut cells = vec![vertex_cell(vertex)];
    let mut subjects = vec![vertex.into()];
    if let Some(hit) = moment.hit_of(vertex) {
        let gap_role = if moment.leads(&cast) {
            Role::Hit
        } else {
            Role::Text
        };
        cells.extend([
            Cell::text(&format!("#{}", hit.interval)),
            Cell::text(&hit.edge),
            Cell::point(hit.point),
            Cell::number(hit.gap).colored(gap_role),
        ]);
        subjects.push(hit.edge.into());
        subjects.push(PolygonSubject::Interval(vertex.side.other(), hit.interval).into());
    } else {
        cells.extend(std::iter::repeat_n(Cell::blank(), 4));
    }

    let best = if turn < moment.compared().len() {
        cast.best
    } else {
        moment.best()
    };
    cells.push(match best.and_then(|best| moment.hit_of(best)) {
        Some(hit) => Cell::number(hit.gap),
        None => Cell::blank(),
    });
    Row {
        cells,
        subjects,
        place: Place::step(moment.run.number_of(IntervalStep::Cast(vertex))),
        ahead: false,
    }
}
