//! Every view of one place in a run of the visible-interval method.

mod canvas;
mod code;
mod diagrams;
mod moment;
mod narrate;
mod overview;
mod quiz;
mod tables;
mod textbook;
mod trace;

use std::rc::Rc;

pub use moment::Moment;
pub use narrate::narrate;
pub use overview::Overview;
pub use quiz::questions;
pub use trace::trace;

use super::canvas::draw_refused;
use super::drawing::Drawing;
use super::focus::{around_contact, around_vertex};
use crate::algorithms::geometry::{Rect, Vec2};
use crate::algorithms::polygons::{INTERVAL_CODE, IntervalStep};
use crate::figure::{Code, Figure, Narration, Viewport};
use crate::lab::{DrawOptions, Page, Table, Tabs};
use crate::labs::polygons::refusal::Refusal;

const TREE_DIAGRAM: usize = 0;
const GAP_DIAGRAM: usize = 1;

const EVENTS_TABLE: usize = 0;
const INTERVALS_TABLE: usize = 1;
const HITS_TABLE: usize = 2;

/// A page of the visible-interval method. A refused scene shows the same panels, empty.
pub struct IntervalPage {
    drawing: Rc<Drawing>,
    moment: Result<Moment, Refusal>,
    narration: Narration,
}

impl IntervalPage {
    pub fn new(drawing: Rc<Drawing>, mut moment: Moment) -> Self {
        moment.fetch_tree();
        Self {
            drawing,
            narration: narrate(&moment),
            moment: Ok(moment),
        }
    }

    pub fn refused(drawing: Rc<Drawing>, refusal: Refusal) -> Self {
        Self {
            narration: refusal.narration(&drawing.rings()),
            drawing,
            moment: Err(refusal),
        }
    }

    fn step(&self) -> IntervalStep {
        self.moment
            .as_ref()
            .map_or(IntervalStep::Sort, |moment| moment.step)
    }
}

impl Page for IntervalPage {
    fn narration(&self) -> &Narration {
        &self.narration
    }

    fn code(&self) -> Code {
        let lit = self
            .moment
            .as_ref()
            .map(code::lit_lines)
            .unwrap_or_default();
        Code::new(INTERVAL_CODE, &lit)
    }

    fn canvas(&self, view: &Viewport, options: DrawOptions) -> Figure {
        match &self.moment {
            Ok(moment) => canvas::draw(&self.drawing, moment, view, options),
            Err(refusal) => draw_refused(&self.drawing, refusal.0, view, options),
        }
    }

    fn diagrams(&self) -> Tabs {
        let focus = match self.step() {
            IntervalStep::Sort | IntervalStep::Sweep(_) => TREE_DIAGRAM,
            IntervalStep::Cast(_) | IntervalStep::Smallest | IntervalStep::Result => GAP_DIAGRAM,
        };
        Tabs {
            titles: &["Status tree", "Gap against y"],
            focus,
        }
    }

    fn diagram(&self, index: usize, size: Vec2, options: DrawOptions) -> Figure {
        let mut figure = Figure::new(size);
        match (&self.moment, index) {
            (Err(_), _) => figure.placeholder("This needs two simple polygons that do not touch."),
            (Ok(moment), TREE_DIAGRAM) => diagrams::draw_tree(&mut figure, moment, options),
            (Ok(moment), _) => diagrams::draw_gaps(&mut figure, moment, options),
        }
        figure
    }

    fn tables(&self) -> Tabs {
        let focus = match self.step() {
            IntervalStep::Sort => EVENTS_TABLE,
            IntervalStep::Sweep(_) => INTERVALS_TABLE,
            IntervalStep::Cast(_) | IntervalStep::Smallest | IntervalStep::Result => HITS_TABLE,
        };
        Tabs {
            titles: &["Events", "Visible intervals", "Vertex hits"],
            focus,
        }
    }

    fn table(&self, index: usize) -> Table<'_> {
        match (&self.moment, index) {
            (Err(_), _) => Table::empty(&[], "The tables fill in as the run goes."),
            (Ok(moment), EVENTS_TABLE) => tables::events(moment),
            (Ok(moment), INTERVALS_TABLE) => tables::intervals(moment),
            (Ok(moment), _) => tables::hits(moment),
        }
    }

    fn focus(&self) -> Option<Rect> {
        let moment = self.moment.as_ref().ok()?;
        let pair = &moment.run.pair;
        match moment.step {
            IntervalStep::Sort => None,
            IntervalStep::Sweep(vertex) | IntervalStep::Cast(vertex) => {
                Some(around_vertex(pair, vertex))
            }
            IntervalStep::Smallest => Some(around_vertex(pair, moment.best()?)),
            IntervalStep::Result => around_contact(pair, moment.run.outcome.contact()?),
        }
    }

    fn quiz_diagram(&self) -> Option<usize> {
        Some(TREE_DIAGRAM)
    }

    fn moves(&self) -> bool {
        self.step() == IntervalStep::Result
    }
}
