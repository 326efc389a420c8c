//! The swept-box lab's three tables.

use super::diagnosis::title;
use super::moment::{Moment, normal};
use super::obstacle_subject;
use crate::algorithms::boxes::FaceHit;
use crate::algorithms::boxes::{Verdict, sweep};
use crate::figure::{Role, Subject};
use crate::lab::{Cell, Column, Place, Row, Table};

/// The obstacles that this leg hits, by time; then those on its line, by time; then the rest.
pub fn ranking(m: &Moment) -> Vec<usize> {
    let rank = |(index, &b)| {
        let swept = sweep(m.leg().a, m.leg().motion, b);
        let class = match swept.verdict {
            Verdict::Hit { .. } => 0,
            Verdict::Short => 1,
            Verdict::Past => 2,
            _ => 3,
        };
        (
            class,
            swept.both().map_or(0.0, |both| both.entry.abs()).to_bits(),
            index,
        )
    };
    let mut ranks: Vec<(u8, u64, usize)> =
        m.course().obstacles.iter().enumerate().map(rank).collect();
    ranks.sort_unstable();
    ranks.into_iter().map(|(_, _, index)| index).collect()
}

pub fn obstacles<'a>(m: &'a Moment, ranking: &'a [usize]) -> Table<'a> {
    const COLUMNS: &[Column] = &[
        Column::left("obstacle", 1.0),
        Column::right("t", 1.1),
        Column::right("normal", 1.1),
        Column::right("verdict", 1.7),
    ];
    let row = move |rank: usize| {
        let (index, leg) = (ranking[rank], m.leg());
        let b = m.course().obstacles[index];
        let swept = sweep(leg.a, leg.motion, b);
        let verdict = match swept.verdict {
            Verdict::Hit { .. } if rank == 0 => Cell::text("first hit").coloured(Role::Hit),
            Verdict::Hit(FaceHit { time, .. }) => Cell::text(if time == leg.end_time() {
                "hit, tied"
            } else {
                "hit, later"
            }),
            Verdict::Short => Cell::text("out of reach"),
            Verdict::Past => Cell::text(if leg.a.overlaps(b) {
                "already inside"
            } else {
                "behind"
            }),
            Verdict::Apart(_) => Cell::text("passed by"),
            Verdict::Beside(axis) => Cell::text(&format!("never on {axis}")),
        };
        let cells = vec![
            Cell::text(&m.name(index)).coloured(Role::Q),
            swept
                .both()
                .map_or(Cell::blank(), |both| Cell::number(both.entry)),
            swept
                .hit()
                .map_or(Cell::blank(), |(_, axis)| Cell::pair(normal(leg, axis))),
            verdict,
        ];
        Row {
            cells,
            subjects: vec![obstacle_subject(index)],
            place: m.picking(index),
            ahead: false,
        }
    };
    let current = m
        .against
        .and_then(|against| ranking.iter().position(|&index| index == against.index));
    Table {
        columns: COLUMNS,
        len: ranking.len(),
        row: Box::new(row),
        current,
        empty: "There are no obstacles.",
    }
}

pub fn findings(m: &Moment) -> Table<'_> {
    const COLUMNS: &[Column] = &[
        Column::left("diagnosis", 1.6),
        Column::right("obstacle", 1.0),
        Column::right("frame", 0.9),
        Column::right("times seen", 1.3),
    ];
    let row = move |index: usize| {
        let finding = m.run.findings[index];
        Row {
            cells: vec![
                Cell::text(title(finding.flaw)).coloured(Role::Hit),
                Cell::text(&m.name(finding.obstacle)),
                Cell::text(&m.run.legs[finding.leg].frame),
                Cell::text(&finding.frames),
            ],
            subjects: vec![obstacle_subject(finding.obstacle)],
            place: Place {
                pick: Some(Subject::Finding(index)),
                ..m.end_of(finding.leg)
            },
            ahead: false,
        }
    };
    Table {
        columns: COLUMNS,
        len: m.run.findings.len(),
        row: Box::new(row),
        current: m.finding,
        empty: "Nothing is wrong with this scene.",
    }
}

pub fn legs(m: &Moment) -> Table<'_> {
    const COLUMNS: &[Column] = &[
        Column::left("frame", 0.9),
        Column::left("leg", 0.6),
        Column::right("from", 1.9),
        Column::right("move", 1.9),
        Column::right("hits", 0.8),
        Column::right("t", 1.0),
    ];
    let row = move |index: usize| {
        let leg = &m.run.legs[index];
        let mut cells = vec![
            Cell::text(&leg.frame),
            Cell::text(&leg.number),
            Cell::point(leg.a.low),
            Cell::pair(leg.motion),
        ];
        cells.extend(leg.hit.into_iter().flat_map(|hit| {
            [
                Cell::text(&m.name(hit.obstacle)).coloured(Role::Q),
                Cell::number(hit.time),
            ]
        }));
        cells.resize(COLUMNS.len(), Cell::blank());
        let subjects = leg
            .hit
            .map(|hit| obstacle_subject(hit.obstacle))
            .into_iter()
            .collect();
        Row {
            cells,
            subjects,
            place: m.end_of(index),
            ahead: index > m.leg,
        }
    };
    Table {
        columns: COLUMNS,
        len: m.run.legs.len(),
        row: Box::new(row),
        current: Some(m.leg),
        empty: "",
    }
}
