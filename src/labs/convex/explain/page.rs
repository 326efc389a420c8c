//! Every view of one place in a convex run.

use super::moment::{Moment, Stage};
use super::narrate_moves::narrate;
use super::run::Step;
use super::{canvas, plots, tables};
use crate::algorithms::convex::{
    AxisSource, CAST_CODE, CastLine, MOVE_CODE, MoveLine, SAT_CODE, SatLine,
};
use crate::algorithms::geometry::Vec2;
use crate::figure::{Code, Figure, LegendEntry, Narration, Subject, Viewport};
use crate::lab::{DrawOptions, Emphasis, Extras, Page, Table, Tabs, Timeline};

/// A scene that stands still has only the first of each.
const DIAGRAMS: &[&str] = &["Gap by direction", "Gap in time"];
const TABLES: &[&str] = &["Axes", "Times", "Legs"];

pub struct ConvexPage {
    moment: Moment,
    narration: Narration,
}

impl ConvexPage {
    pub fn new(moment: Moment) -> Self {
        Self {
            narration: narrate(&moment),
            moment,
        }
    }

    /// Whether the step is about the axes at the start, their times, or the legs.
    fn chapter(&self) -> usize {
        match self.moment.step {
            Step::Row { .. } | Step::Span { .. } => 1,
            Step::Leg(_) => 2,
            Step::Result if self.moment.run.moves() => 2,
            _ => 0,
        }
    }

    fn tabs(&self, titles: &'static [&'static str]) -> Tabs {
        let count = if self.moment.run.moves() {
            titles.len()
        } else {
            1
        };
        Tabs {
            titles: &titles[..count],
            focus: self.chapter().min(count - 1),
        }
    }
}

fn sat_lines(moment: &Moment) -> Vec<SatLine> {
    let Some(study) = moment.study() else {
        return Vec::new();
    };
    let Step::Axis { index, .. } = moment.step else {
        let verdict = if study.contact.gap > 0.0 {
            SatLine::Apart
        } else {
            SatLine::Push
        };
        return moment.is_verdict().then_some(verdict).into_iter().collect();
    };
    let ends_it = study.contact.gap > 0.0 && index + 1 == study.tests.len();
    match moment.stage() {
        Stage::Axis if matches!(study.tests[index].source, AxisSource::Corners(..)) => {
            vec![SatLine::CornerAxis]
        }
        Stage::Axis => vec![SatLine::EdgeAxes],
        Stage::ShadowOfA => vec![SatLine::ShadowOfA],
        Stage::ShadowOfB => vec![SatLine::ShadowOfB],
        Stage::Gap if ends_it => vec![SatLine::Gap, SatLine::Apart],
        Stage::Gap => vec![SatLine::Gap, SatLine::Keep],
    }
}

fn cast_lines(moment: &Moment) -> &'static [CastLine] {
    let Some(study) = moment.study() else {
        return &[];
    };
    match moment.step {
        Step::Row { index, .. } => match study.rows[index].test.source {
            AxisSource::Meeting(..) | AxisSource::Parting(..) | AxisSource::AcrossTheMove => {
                &[CastLine::Corners]
            }
            _ if study.rows[index].speed == 0.0 => &[CastLine::Speed, CastLine::Still],
            _ => &[CastLine::Speed, CastLine::Times],
        },
        _ if study.cast.is_none() => &[CastLine::Latest, CastLine::Apart],
        _ => &[CastLine::Latest, CastLine::Range],
    }
}

fn move_lines(moment: &Moment) -> &'static [MoveLine] {
    match moment.step {
        Step::Result => &[],
        _ if moment.leg().obstruction.is_some() => {
            &[MoveLine::Respond, MoveLine::Cast, MoveLine::Advance]
        }
        _ => &[MoveLine::Cast, MoveLine::Advance],
    }
}

impl Page for ConvexPage {
    fn narration(&self) -> &Narration {
        &self.narration
    }

    fn code(&self) -> Code {
        match self.chapter() {
            0 => Code::new(SAT_CODE, &sat_lines(&self.moment)),
            1 => Code::new(CAST_CODE, cast_lines(&self.moment)),
            _ => Code::new(MOVE_CODE, move_lines(&self.moment)),
        }
    }

    fn canvas(&self, view: &Viewport, options: DrawOptions) -> Figure {
        canvas::draw(&self.moment, view, options)
    }

    fn legend(&self) -> Vec<LegendEntry> {
        canvas::legend(&self.moment)
    }

    fn diagrams(&self) -> Tabs {
        self.tabs(DIAGRAMS)
    }

    fn diagram(&self, index: usize, size: Vec2, options: DrawOptions) -> Figure {
        let chart = match index {
            _ if options.hides_the_run() => Err("It would give the answer away."),
            0 => plots::by_direction(&self.moment).ok_or("There is no obstacle."),
            _ => plots::in_time(&self.moment).ok_or("There is no obstacle."),
        };
        chart.map_or_else(
            |why| {
                let mut figure = Figure::new(size);
                figure.placeholder(why);
                figure
            },
            |chart| chart.figure(size),
        )
    }

    fn tables(&self) -> Tabs {
        self.tabs(TABLES)
    }

    fn table(&self, index: usize) -> Table<'_> {
        match index {
            0 => tables::axes(&self.moment),
            1 => tables::times(&self.moment),
            _ => tables::legs(&self.moment),
        }
    }

    fn timeline(&self) -> Option<&dyn Timeline> {
        self.moment.run.moves().then_some(&self.moment)
    }

    fn extras(&self) -> Extras<'_> {
        Extras {
            emphasis: if self.moment.step == Step::Start {
                Emphasis::Diagram
            } else {
                Emphasis::Table
            },
            subject: self
                .moment
                .study()
                .map(|study| Subject::Body(study.obstacle + 1)),
            ..Extras::default()
        }
    }
}
