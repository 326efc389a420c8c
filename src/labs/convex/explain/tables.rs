//! The axes or the support points, the times or the advances, and the legs, as far as the run has got.

use super::moment::Moment;
use super::run::Step;
use super::stage::Stage;
use super::subjects;
use crate::algorithms::convex::{AxisSource, Pace, Pair};
use crate::algorithms::geometry::Vec2Ext;
use crate::figure::{Role, Subject};
use crate::lab::{Cell, Column, Place, Row, Table};
use crate::labs::convex::names::{self, cleaned, cleaned_time, cleaned_vec};

const NO_OBSTACLE: &str = "There is no obstacle.";

/// The cell that names an axis, and the edge that gives it.
fn source(pair: &Pair<'_>, source: AxisSource) -> (Cell, Vec<Subject>) {
    let name = names::short_axis(pair, source);
    let role = match source {
        AxisSource::EdgeOfA(_) => Role::P,
        AxisSource::EdgeOfB(_) => Role::Q,
        _ => Role::Text,
    };
    (
        Cell::text(&name).colored(role),
        subjects::named(&name).into_iter().collect(),
    )
}

/// The step of the first of a kind, if the page's pair is one that is stepped.
fn first_step(moment: &Moment, step: impl Fn(usize) -> Step) -> Option<usize> {
    let obstacle = moment.study()?.obstacle;
    let study = moment
        .run
        .studies
        .iter()
        .position(|study| study.obstacle == obstacle)?;
    moment
        .run
        .step_of(step(study))
        .filter(|_| !matches!(moment.step, Step::Leg(_)))
}

/// A row that is yet to come has only its name.
fn row(
    moment: &Moment,
    first: Option<usize>,
    index: usize,
    (name, subjects): (Cell, Vec<Subject>),
    values: [Cell; 3],
) -> Row {
    let step = first.map(|first| first + index);
    let ahead = step.is_some_and(|step| {
        step > moment.place.step || (step == moment.place.step && moment.stage() < Stage::Whole)
    });
    let values = values.map(|cell| if ahead { Cell::text("") } else { cell });
    Row {
        cells: [name].into_iter().chain(values).collect(),
        subjects,
        place: step.map_or(moment.place, Place::step),
        ahead,
    }
}

pub fn axes(moment: &Moment) -> Table<'_> {
    const COLUMNS: &[Column] = &[
        Column::left("from", 0.8),
        Column::right("axis", 1.9),
        Column::right("gap", 1.0),
        Column::right("", 1.0),
    ];
    let (Some(study), Some(pair)) = (moment.study(), moment.pair_at(0.0)) else {
        return Table::empty(COLUMNS, NO_OBSTACLE);
    };
    let first = first_step(moment, |study| Step::Axis { study, index: 0 });
    let is_decided = !matches!(moment.step, Step::Axis { .. });
    let row = move |index: usize| {
        let test = study.tests[index];
        let note = match test == study.deciding {
            true if test.gap() > pair.rounding => "apart",
            true if is_decided => "largest",
            _ => "",
        };
        let values = [
            Cell::pair(cleaned_vec(test.axis, 1e-9)),
            Cell::number(cleaned(test.gap(), pair.rounding)),
            Cell::text(note).colored(Role::Hit),
        ];
        row(moment, first, index, source(&pair, test.source), values)
    };
    let current = match moment.step {
        Step::Axis { index, .. } => Some(index),
        Step::Start => None,
        _ => study.tests.iter().position(|&test| test == study.deciding),
    };
    Table {
        columns: COLUMNS,
        len: study.tests.len(),
        row: Box::new(row),
        current,
        empty: "",
    }
}

pub fn supports(moment: &Moment) -> Table<'_> {
    const COLUMNS: &[Column] = &[
        Column::left("point", 1.7),
        Column::right("at", 1.7),
        Column::right("lower", 1.0),
        Column::right("upper", 1.0),
    ];
    let (Some(study), Some(pair)) = (moment.study(), moment.pair_at(0.0)) else {
        return Table::empty(COLUMNS, NO_OBSTACLE);
    };
    let first = first_step(moment, |study| Step::Support { study, index: 0 });
    let row = move |index: usize| {
        let (_, support) = study.search.support(index);
        let number = study.search.number(support);
        let [lower, upper] = study.search.bounds[index].map(Cell::number);
        let name = Cell::text(&format!("w{number} = {}", names::corner(&pair, support)));
        let values = [
            Cell::pair(cleaned_vec(support.at, pair.rounding)),
            lower,
            upper,
        ];
        let mut row = row(
            moment,
            first,
            index,
            (name, vec![subjects::support(number)]),
            values,
        );
        if row.ahead {
            row.cells[0] = Cell::text("…");
        }
        row
    };
    Table {
        columns: COLUMNS,
        len: study.search.len(),
        row: Box::new(row),
        current: match moment.step {
            Step::Support { index, .. } => Some(index),
            _ => None,
        },
        empty: "",
    }
}

pub fn advances(moment: &Moment) -> Table<'_> {
    const COLUMNS: &[Column] = &[
        Column::left("t", 1.0),
        Column::right("gap", 1.0),
        Column::right("bound", 1.0),
        Column::right("step", 1.0),
    ];
    let Some(study) = moment.study() else {
        return Table::empty(COLUMNS, NO_OBSTACLE);
    };
    let first = first_step(moment, |study| Step::Advance { study, index: 0 });
    let row = move |index: usize| {
        let advance = study.advances[index];
        let [bound, step] = match advance.pace {
            Pace::Bound => [advance.bound, advance.step].map(Cell::number),
            Pace::CloseUp => [Cell::text("by vertex"), Cell::number(advance.step)],
            Pace::Passing => [Cell::text("inside"), Cell::number(advance.step)],
            Pace::End => [Cell::blank(), Cell::blank()],
        };
        let values = [Cell::number(advance.contact.gap), bound, step];
        row(
            moment,
            first,
            index,
            (Cell::number(advance.time), Vec::new()),
            values,
        )
    };
    Table {
        columns: COLUMNS,
        len: study.advances.len(),
        row: Box::new(row),
        current: match moment.step {
            Step::Advance { index, .. } => Some(index),
            _ => None,
        },
        empty: "",
    }
}

pub fn times(moment: &Moment) -> Table<'_> {
    const COLUMNS: &[Column] = &[
        Column::left("from", 1.0),
        Column::right("speed", 1.0),
        Column::right("entry", 1.0),
        Column::right("exit", 1.0),
    ];
    let (Some(study), Some(pair)) = (moment.study(), moment.pair_at(0.0)) else {
        return Table::empty(COLUMNS, NO_OBSTACLE);
    };
    let first = first_step(moment, |study| Step::Row { study, index: 0 });
    let row = move |index: usize| {
        let timed = study.rows[index];
        let [entry, exit] = match timed.span {
            Some(span) => [span.entry, span.exit].map(|time| Cell::number(cleaned_time(time))),
            None => [Cell::text("never"), Cell::blank()],
        };
        row(
            moment,
            first,
            index,
            source(&pair, timed.test.source),
            [Cell::number(timed.speed), entry, exit],
        )
    };
    let current = match moment.step {
        Step::Row { index, .. } => Some(index),
        Step::Span { .. } => study.tightest(study.rows.len()).map(|[last_in, _]| last_in),
        _ => None,
    };
    Table {
        columns: COLUMNS,
        len: study.rows.len(),
        row: Box::new(row),
        current,
        empty: "No axis has times here.",
    }
}

pub fn legs(moment: &Moment) -> Table<'_> {
    const COLUMNS: &[Column] = &[
        Column::left("frame", 0.8),
        Column::right("move", 1.9),
        Column::right("meets", 0.9),
        Column::right("leg’s t", 0.9),
    ];
    let run = &moment.run;
    let row = move |index: usize| {
        let leg = run.legs[index];
        let [name, time] = match leg.hit {
            Some((_, time)) if leg.is_given_up => [Cell::text("?"), Cell::number(time)],
            Some((obstacle, time)) => [
                Cell::text(&moment.obstacle_name(obstacle)).colored(Role::Q),
                Cell::number(time),
            ],
            None => [Cell::blank(), Cell::blank()],
        };
        Row {
            cells: vec![
                Cell::text(&leg.frame),
                Cell::pair(cleaned_vec(leg.motion, 1e-11 * leg.asked.norm())),
                name,
                time,
            ],
            subjects: leg
                .hit
                .map(|(obstacle, _)| Subject::Body(obstacle + 1))
                .into_iter()
                .collect(),
            place: Place::step(run.step_of_leg(index)),
            ahead: run.step_of_leg(index) > moment.place.step,
        }
    };
    let current = match moment.step {
        Step::Leg(index) => Some(index),
        _ => None,
    };
    Table {
        columns: COLUMNS,
        len: run.legs.len(),
        row: Box::new(row),
        current,
        empty: "Nothing moves.",
    }
}
