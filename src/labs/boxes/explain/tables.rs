//! The swept-box lab's three tables.

use super::moment::{Moment, Topic};
use super::obstacle_subject;
use super::steps::SweepStep;
use crate::algorithms::boxes::{LegKind, Sweep, SweepVerdict};
use crate::figure::{Role, Subject};
use crate::lab::{Cell, Column, Place, Row, Table};
use crate::labs::boxes::names::flaw_title;

/// Where an obstacle lies from a leg, in the order that the table lists them.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Bearing {
    Hit,
    OutOfReach,
    Behind,
    OffTheLine,
}

/// Sorts the table of obstacles.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    group: Bearing,
    /// How far the entry is from t = 0. The bits of a number that is not negative sort as it does.
    time_bits: u64,
    index: usize,
}

impl Rank {
    fn new(index: usize, sweep: Sweep) -> Self {
        let group = match sweep.verdict {
            SweepVerdict::Hit(_) => Bearing::Hit,
            SweepVerdict::Short | SweepVerdict::Open(_) | SweepVerdict::Hidden(_) => {
                Bearing::OutOfReach
            }
            SweepVerdict::Past | SweepVerdict::Inside | SweepVerdict::Touch => Bearing::Behind,
            SweepVerdict::Apart(_) | SweepVerdict::Beside(_) => Bearing::OffTheLine,
        };
        let time = sweep.both().map_or(0.0, |both| both.entry.abs());
        Self {
            group,
            time_bits: time.to_bits(),
            index,
        }
    }
}

/// The obstacles that this leg hits, by time; then the others on its line, by time; then the rest.
pub fn ranking(moment: &Moment) -> Vec<usize> {
    let indices = 0..moment.scene().obstacles.len();
    let mut ranks: Vec<Rank> = indices
        .map(|index| Rank::new(index, moment.run.sweep_of(moment.leg(), index)))
        .collect();
    ranks.sort_unstable();
    ranks.into_iter().map(|rank| rank.index).collect()
}

/// This leg against each obstacle, in the order of `ranking`. During the steps of a test, it has only
/// what those have found.
pub fn obstacles<'a>(moment: &'a Moment, ranking: &'a [usize]) -> Table<'a> {
    const COLUMNS: &[Column] = &[
        Column::left("obstacle", 1.0),
        Column::right("t", 1.1),
        Column::right("normal", 1.1),
        Column::right("verdict", 1.7),
    ];
    let row = move |position: usize| {
        let index = ranking[position];
        let leg = moment.leg();
        let b = moment.run.obstacle_in(leg, index).shape;
        let sweep = moment.run.sweep_of(leg, index);
        let is_the_hit = leg.hit.is_some_and(|hit| hit.obstacle == index);
        let verdict = match sweep.verdict {
            _ if is_the_hit && matches!(leg.kind, LegKind::Pushed { .. }) => {
                Cell::text("pushes A").colored(Role::Hit)
            }
            SweepVerdict::Hit(_) if !leg.is_swept() => Cell::text("in the way"),
            SweepVerdict::Hit(_) if is_the_hit => Cell::text("first hit").colored(Role::Hit),
            SweepVerdict::Hit(hit) if hit.time < leg.end_time() => Cell::text("passed over"),
            SweepVerdict::Open(_) => Cell::text("open face"),
            SweepVerdict::Hidden(_) => Cell::text("hidden face"),
            SweepVerdict::Touch => Cell::text("only touched"),
            SweepVerdict::Inside => Cell::text("already inside"),
            SweepVerdict::Hit(hit) if hit.time == leg.end_time() => Cell::text("hit, tied"),
            SweepVerdict::Hit(_) => Cell::text("hit, later"),
            SweepVerdict::Short => Cell::text("out of reach"),
            SweepVerdict::Past if leg.a.overlaps(b) => Cell::text("already inside"),
            SweepVerdict::Past => Cell::text("behind"),
            SweepVerdict::Apart(_) => Cell::text("passed by"),
            SweepVerdict::Beside(axis) => Cell::text(&format!("never on {axis}")),
        };
        let name = Cell::text(&moment.obstacle_name(index)).colored(Role::Q);
        let time = sweep
            .both()
            .filter(|_| leg.is_swept())
            .map_or_else(Cell::blank, |both| Cell::number(both.entry));
        let normal = sweep
            .face_hit()
            .filter(|_| leg.is_swept())
            .map_or_else(Cell::blank, |hit| Cell::pair(sweep.axes[hit.axis].normal));
        let mut cells = vec![name, time, normal, verdict];
        if let Topic::Sweep(step) = moment.topic
            && leg.is_swept()
        {
            let is_tested = moment.tested.is_some_and(|tested| tested.index == index);
            let last = SweepStep::leading_to(sweep.verdict)
                .last()
                .map_or(step, |&last| last.min(SweepStep::Range));
            for (cell, needed) in
                cells[1..]
                    .iter_mut()
                    .zip([SweepStep::Later, SweepStep::Normal, last])
            {
                if !is_tested || step < needed {
                    *cell = Cell::text("");
                }
            }
        }
        Row {
            cells,
            subjects: vec![obstacle_subject(index)],
            place: moment.picking(index),
            ahead: false,
        }
    };
    let current = moment
        .tested
        .and_then(|tested| ranking.iter().position(|&index| index == tested.index));
    Table {
        columns: COLUMNS,
        len: ranking.len(),
        row: Box::new(row),
        current,
        empty: "There are no obstacles.",
    }
}

/// Every finding of the run.
pub fn findings(moment: &Moment) -> Table<'_> {
    const COLUMNS: &[Column] = &[
        Column::left("diagnosis", 1.6),
        Column::right("obstacle", 1.0),
        Column::right("frame", 0.9),
        Column::right("times seen", 1.3),
    ];
    let row = move |index: usize| {
        let finding = moment.run.findings[index];
        Row {
            cells: vec![
                Cell::text(flaw_title(finding.flaw)).colored(Role::Hit),
                Cell::text(&moment.obstacle_name(finding.obstacle)),
                frame_cell(moment, moment.run.legs[finding.leg].frame),
                Cell::text(&finding.frames),
            ],
            subjects: vec![obstacle_subject(finding.obstacle)],
            place: Place {
                pick: Some(Subject::Finding(index)),
                ..moment.response_of(finding.leg)
            },
            ahead: false,
        }
    };
    Table {
        columns: COLUMNS,
        len: moment.run.findings.len(),
        row: Box::new(row),
        current: moment.finding,
        empty: "The routine shows no classic bug here.",
    }
}

/// Every leg of the run.
pub fn legs(moment: &Moment) -> Table<'_> {
    const COLUMNS: &[Column] = &[
        Column::left("frame", 0.9),
        Column::left("leg", 0.6),
        Column::right("from", 1.9),
        Column::right("move", 1.9),
        Column::right("hits", 0.8),
        Column::right("t", 1.0),
    ];
    let row = move |index: usize| {
        let leg = &moment.run.legs[index];
        let mut cells = vec![
            frame_cell(moment, leg.frame),
            Cell::text(&leg.number),
            Cell::point(leg.a.low),
            Cell::pair(leg.motion),
        ];
        let mut subjects = Vec::new();
        if index >= moment.known_legs() {
            cells.resize(COLUMNS.len(), Cell::text(""));
        } else if let Some(hit) = leg.hit {
            cells.push(Cell::text(&moment.obstacle_name(hit.obstacle)).colored(Role::Q));
            cells.push(Cell::number(hit.time));
            subjects.push(obstacle_subject(hit.obstacle));
        } else {
            cells.resize(COLUMNS.len(), Cell::blank());
        }
        Row {
            cells,
            subjects,
            place: moment.response_of(index),
            ahead: index > moment.leg_index,
        }
    };
    Table {
        columns: COLUMNS,
        len: moment.run.legs.len(),
        row: Box::new(row),
        current: Some(moment.leg_index),
        empty: "",
    }
}

/// A scene of one frame may be any frame of a log, so its own is not numbered.
fn frame_cell(moment: &Moment, frame: usize) -> Cell {
    if moment.scene().frames > 1 {
        Cell::text(&frame)
    } else {
        Cell::blank()
    }
}
