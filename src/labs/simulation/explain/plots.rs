//! Energy and momentum over time.

use super::moment::Moment;
use crate::algorithms::geometry::{Axis, point, vec2};
use crate::algorithms::simulation::{Detection, Recording, Sample};
use crate::figure::chart::{Callout, Chart, ChartAxis, Scale, Series, SeriesStyle};
use crate::figure::{Figure, Role, Stroke, stroke};

/// The share of the height that energy gets. Momentum has more curves, and a longer legend.
const ENERGY_SHARE: f64 = 0.43;

pub fn draw(figure: &mut Figure, moment: &Moment) {
    let Some(recording) = moment.runs.main() else {
        figure.placeholder("There is no run to plot.");
        return;
    };
    let recording = recording.borrow();
    let chart = |title: &str, series: Vec<Series>| Chart {
        x: ChartAxis::new("t", Scale::Linear)
            .including(0.0)
            .including(recording.end),
        y: ChartAxis::new(title, Scale::Linear).including(0.0),
        series,
        marks: vec![Callout::Line {
            x: moment.time,
            label: String::new(),
            stroke: stroke(Role::Text, 1.2),
        }],
    };
    let energy = chart("Energy", energy_series(moment));
    let momentum = chart("Momentum", momentum_series(moment, &recording));

    let size = figure.size;
    let split = (size.y * ENERGY_SHARE).round();
    figure.inset(point(0.0, 0.0), energy.figure(vec2(size.x, split)));
    figure.inset(
        point(0.0, split),
        momentum.figure(vec2(size.x, size.y - split)),
    );
}

/// Whether every run keeps its energy, to a part in a thousand.
pub fn is_flat(moment: &Moment) -> bool {
    moment.runs.recordings().all(|recording| {
        let recording = recording.borrow();
        let samples = recording.coverage.samples.as_slice();
        let first = samples.first().map_or(0.0, |sample| sample.energy);
        samples
            .iter()
            .all(|sample| (sample.energy - first).abs() <= 1e-3 * first)
    })
}

/// One for each run.
fn energy_series(moment: &Moment) -> Vec<Series> {
    let mut all = Vec::new();
    for recording in moment.runs.recordings() {
        let recording = recording.borrow();
        let mut energy = series("energy", &recording, stroke(Role::P, 1.8), |sample| {
            sample.energy
        });
        if moment.is_side_by_side() {
            energy.name = recording.detection.name().into();
            if recording.detection == Detection::Discrete {
                energy.stroke = stroke(Role::Q, 3.5);
            }
        }
        all.push(energy);
    }
    all
}

/// For each axis, the bodies' momentum, and that plus what the walls have taken.
fn momentum_series(moment: &Moment, recording: &Recording) -> Vec<Series> {
    let axes = [(Axis::X, "x", Role::X), (Axis::Y, "y", Role::Y)];
    let mut all = Vec::new();
    for (axis, name, role) in axes {
        all.push(series(name, recording, stroke(role, 1.5), |sample| {
            sample.momentum[axis]
        }));
    }
    if moment.world().arena.is_some() {
        for (axis, name, role) in axes {
            all.push(series(
                &format!("{name} with the walls"),
                recording,
                stroke(role, 2.2).dotted(),
                |sample| sample.momentum[axis] + sample.wall_momentum[axis],
            ));
        }
    }
    all
}

/// A value of each sample. The last one holds for as far as the run has been recorded.
fn series(
    name: &str,
    recording: &Recording,
    stroke: Stroke,
    value: impl Fn(&Sample) -> f64,
) -> Series {
    let samples = recording.coverage.samples.as_slice();
    let end = samples
        .last()
        .map(|last| point(recording.coverage.time, value(last)));
    let points = samples
        .iter()
        .map(|sample| point(sample.time, value(sample)));
    Series {
        name: name.into(),
        style: SeriesStyle::Steps,
        stroke,
        points: points.chain(end).collect(),
    }
}
