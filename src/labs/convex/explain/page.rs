//! Every view of one place in a convex run.

use std::rc::Rc;

use super::gap_timeline::GapTimeline;
use super::moment::{Chapter, Moment};
use super::narrate::narrate;
use super::run::Step;
use super::{canvas, cost, lit_lines, plots, shortcuts, tables};
use crate::algorithms::geometry::{Rect, Vec2};
use crate::figure::chart::Chart;
use crate::figure::{Code, Figure, LegendEntry, Narration, Subject, Viewport};
use crate::lab::{DrawOptions, Emphasis, Extras, Page, Split, Table, Tabs, Timeline};

/// The titles for SAT and for GJK, each for a straight move and for a turn.
type Titles = [[[&'static str; 3]; 2]; 2];

static DIAGRAMS: Titles = [
    [
        ["Gap by direction", "Cost", "Gap in time"],
        ["Gap by direction", "Cost", "Shortcuts"],
    ],
    [
        ["Bounds", "Cost", "Gap in time"],
        ["Bounds", "Cost", "Shortcuts"],
    ],
];
/// For a frame of a log, in place of all those.
static OF_A_LOG: [&str; 2] = ["Gap in time", "Plot"];
static TABLES: Titles = [
    [["Axes", "Times", "Legs"], ["Axes", "Advances", "Legs"]],
    [
        ["Supports", "Times", "Legs"],
        ["Supports", "Advances", "Legs"],
    ],
];

pub struct ConvexPage {
    moment: Rc<Moment>,
    gap_timeline: GapTimeline,
    narration: Narration,
}

impl ConvexPage {
    pub fn new(moment: Moment) -> Self {
        let moment = Rc::new(moment);
        Self {
            narration: narrate(&moment),
            gap_timeline: GapTimeline(moment.clone()),
            moment,
        }
    }

    /// A scene that stands still has only the first few.
    fn tabs(&self, titles: &'static Titles, when_still: usize, focus: usize) -> Tabs {
        let run = &self.moment.run;
        let titles = &titles[usize::from(self.moment.is_by_gjk())][usize::from(run.scene.turns())];
        Tabs {
            titles: if run.moves() {
                titles
            } else {
                &titles[..when_still]
            },
            focus,
        }
    }
}

fn placeholder(size: Vec2, why: &str) -> Figure {
    let mut figure = Figure::new(size);
    figure.placeholder(why);
    figure
}

impl Page for ConvexPage {
    fn narration(&self) -> &Narration {
        &self.narration
    }

    fn code(&self) -> Code {
        lit_lines::code(&self.moment, self.moment.chapter())
    }

    fn canvas(&self, view: &Viewport, options: DrawOptions) -> Figure {
        canvas::draw(&self.moment, view, options)
    }

    fn legend(&self) -> Vec<LegendEntry> {
        canvas::legend(&self.moment)
    }

    fn diagrams(&self) -> Tabs {
        if let Some(backdrop) = &self.moment.run.backdrop {
            return Tabs {
                titles: &OF_A_LOG,
                focus: usize::from(backdrop.plot.is_some()),
            };
        }
        let focus = if self.moment.chapter() == Chapter::Start {
            0
        } else {
            2
        };
        self.tabs(&DIAGRAMS, 2, focus)
    }

    fn diagram(&self, index: usize, size: Vec2, options: DrawOptions) -> Figure {
        if options.hides_the_run() {
            return placeholder(size, "It would give the answer away.");
        }
        let moment = &self.moment;
        let drawn = |chart: Chart| chart.figure(size);
        let figure = match index {
            1 if let Some(backdrop) = &moment.run.backdrop => Some(backdrop.plot_figure(size)),
            _ if moment.run.backdrop.is_some() => plots::in_time(moment).map(drawn),
            0 if moment.is_by_gjk() => plots::bounds(moment).map(drawn),
            0 => plots::by_direction(moment).map(drawn),
            1 => cost::figure(moment, size),
            _ if moment.run.scene.turns() => shortcuts::figure(moment, size, options),
            _ => plots::in_time(moment).map(drawn),
        };
        figure.unwrap_or_else(|| placeholder(size, "There is no obstacle."))
    }

    fn diagram_height(&self, index: usize) -> f64 {
        if index == 1 && self.moment.run.backdrop.is_none() {
            cost::HEIGHT
        } else {
            160.0
        }
    }

    fn tables(&self) -> Tabs {
        self.tabs(&TABLES, 1, self.moment.chapter() as usize)
    }

    fn table(&self, index: usize) -> Table<'_> {
        match index {
            0 if self.moment.is_by_gjk() => tables::supports(&self.moment),
            0 => tables::axes(&self.moment),
            1 if self.moment.run.scene.turns() => tables::advances(&self.moment),
            1 => tables::times(&self.moment),
            _ => tables::legs(&self.moment),
        }
    }

    fn timeline(&self) -> Option<&dyn Timeline> {
        if self.moment.run.scene.turns() {
            return Some(&self.gap_timeline);
        }
        self.moment.run.moves().then_some(&*self.moment)
    }

    fn focus(&self) -> Option<Rect> {
        let run = &self.moment.run;
        run.backdrop.as_ref().map(|_| run.course.a.bounds)
    }

    fn extras(&self) -> Extras<'_> {
        let is_plotted = matches!(
            self.moment.step,
            Step::Start | Step::Support { .. } | Step::Impact { .. }
        );
        Extras {
            split: self.moment.run.shows_minkowski().then_some(Split::Pane),
            emphasis: if is_plotted {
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
