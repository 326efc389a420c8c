//! Every view of one place in a run of the visible-interval method.

use std::rc::Rc;

use super::moment::Moment;
use super::{Drawing, around, around_touch, canvas, gap_plot, tables, tree};
use crate::algorithms::geometry::{Rect, Vec2};
use crate::algorithms::polygons::{Outcome, Step};
use crate::figure::{Code, Figure, Narration, Viewport};
use crate::lab::{DrawOptions, Page, Table, Tabs};
use crate::labs::polygons::refusal::Refusal;

pub const CODE: &[&str] = &[
    "sort the vertices by y",
    "for each vertex v of P, then of Q",
    "  e ← outermost edge in the tree",
    "  add interval (previous y, v.y, e)",
    "  remove the edges that end at v",
    "  insert the edges that start at v",
    "    rotate wherever balance is ±2",
    "for each vertex v of P, then of Q",
    "  search the other’s intervals for v.y",
    "  gap ← distance in x to that edge",
    "  keep the smallest gap",
    "slide P by the smallest gap",
];

pub struct PolygonPage {
    pub drawing: Rc<Drawing>,
    pub moment: Result<Moment, Refusal>,
    pub narration: Narration,
}

impl PolygonPage {
    fn step(&self) -> Step {
        self.moment
            .as_ref()
            .map_or(Step::Sort, |moment| moment.step)
    }
}

impl Page for PolygonPage {
    fn narration(&self) -> &Narration {
        &self.narration
    }

    fn code(&self) -> Code {
        Code {
            lines: CODE.to_vec(),
            lit: self
                .moment
                .as_ref()
                .map(Moment::lit_lines)
                .unwrap_or_default(),
        }
    }

    fn canvas(&self, view: &Viewport, options: DrawOptions) -> Figure {
        canvas::draw(&self.drawing, &self.moment, view, options)
    }

    fn diagrams(&self) -> Tabs {
        let focus = usize::from(!matches!(self.step(), Step::Sort | Step::Event(_)));
        Tabs {
            titles: &["Status tree", "Gap against y"],
            focus,
        }
    }

    fn diagram(&self, index: usize, size: Vec2, options: DrawOptions) -> Figure {
        let mut figure = Figure::new(size);
        match (&self.moment, index) {
            (Err(_), _) => figure.placeholder("This needs two simple polygons that do not touch."),
            (Ok(moment), 0) => tree::draw_sweep(&mut figure, moment, options),
            (Ok(moment), _) => gap_plot::draw(&mut figure, moment, options),
        }
        figure
    }

    fn tables(&self) -> Tabs {
        let focus = match self.step() {
            Step::Sort => 0,
            Step::Event(_) => 1,
            _ => 2,
        };
        Tabs {
            titles: &["Events", "Visible intervals", "Vertex hits"],
            focus,
        }
    }

    fn table(&self, index: usize) -> Table<'_> {
        match &self.moment {
            Err(_) => Table::empty(&[], "The tables fill in as the run goes."),
            Ok(moment) => [tables::events, tables::intervals, tables::hits][index](moment),
        }
    }

    fn focus(&self) -> Option<Rect> {
        let m = self.moment.as_ref().ok()?;
        match (m.step, &m.run.outcome) {
            (Step::Event(vertex) | Step::Cast(vertex), _) => Some(around(&m.run.pair, vertex)),
            (Step::Smallest, _) => Some(around(&m.run.pair, m.best()?)),
            (Step::Result, Outcome::Contact(contact)) => around_touch(&m.run.pair, contact),
            _ => None,
        }
    }

    fn quiz_diagram(&self) -> Option<usize> {
        Some(0)
    }

    fn moves(&self) -> bool {
        self.step() == Step::Result
    }
}
