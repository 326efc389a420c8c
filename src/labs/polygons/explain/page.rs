//! The page that every method has. A method gives it the views that are its own.

use std::rc::Rc;

use super::cost::{CostView, GROWTH_TITLE};
use super::drawing::Drawing;
use super::gap_plot::{GapPlot, Heights};
use crate::algorithms::geometry::{Rect, Vec2};
use crate::figure::{Code, Figure, LegendEntry, Narration, Viewport};
use crate::lab::{DrawOptions, Emphasis, Extras, Page, SidePlot, Table, Tabs};
use crate::labs::polygons::views::TALLY_TITLE;

pub const DIAGRAM_TITLES: &[&str] = &["Status tree", TALLY_TITLE, GROWTH_TITLE];

/// What one method shows of a moment of type `M`. The costly views are drawn only when asked for.
pub struct MethodViews<M> {
    pub code: Code,
    pub legend: Vec<LegendEntry>,
    pub focus: Option<Rect>,
    pub emphasis: Emphasis,
    /// Whether this is the last step, in which P slides.
    pub is_result: bool,
    /// Whether the tally of comparisons matters more now than the tree.
    pub prefers_tally: bool,
    pub tables: Tabs,
    pub table: fn(&M, usize) -> Table<'_>,
    pub canvas: fn(&Drawing, &M, &Viewport, DrawOptions) -> Figure,
    /// `None` for a method that has no status tree.
    pub tree: Option<fn(&M, Vec2, DrawOptions) -> Figure>,
    /// `None` at a step that has no plot of the gap.
    pub gap_plot: Option<fn(&M, Heights, DrawOptions) -> GapPlot>,
}

/// Every view of one place in a run of any method.
pub struct MethodPage<M> {
    pub views: MethodViews<M>,
    pub moment: M,
    pub drawing: Rc<Drawing>,
    pub narration: Narration,
    pub cost: CostView,
}

impl<M> Page for MethodPage<M> {
    fn narration(&self) -> &Narration {
        &self.narration
    }

    fn code(&self) -> Code {
        self.views.code.clone()
    }

    fn canvas(&self, view: &Viewport, options: DrawOptions) -> Figure {
        (self.views.canvas)(&self.drawing, &self.moment, view, options)
    }

    fn legend(&self) -> Vec<LegendEntry> {
        self.views.legend.clone()
    }

    fn diagrams(&self) -> Tabs {
        match self.views.tree {
            Some(_) => Tabs {
                titles: DIAGRAM_TITLES,
                focus: self.views.prefers_tally.into(),
            },
            None => Tabs::first_of(&[TALLY_TITLE, GROWTH_TITLE]),
        }
    }

    fn diagram(&self, index: usize, size: Vec2, options: DrawOptions) -> Figure {
        match (index, self.views.tree) {
            (0, Some(tree)) => tree(&self.moment, size, options),
            (0, None) | (1, Some(_)) => self.cost.tally(size),
            _ => self.cost.growth(size),
        }
    }

    fn tables(&self) -> Tabs {
        self.views.tables
    }

    fn table(&self, index: usize) -> Table<'_> {
        (self.views.table)(&self.moment, index)
    }

    fn focus(&self) -> Option<Rect> {
        self.views.focus
    }

    fn extras(&self) -> Extras<'_> {
        Extras {
            moves: self.views.is_result,
            emphasis: self.views.emphasis,
            side_plot: self.views.gap_plot.is_some().then_some(self),
            quiz_diagram: self.views.tree.is_some().then_some(0),
            ..Extras::default()
        }
    }
}

impl<M> SidePlot for MethodPage<M> {
    fn figure(&self, view: &Viewport, width: f64, options: DrawOptions) -> Figure {
        let plot = self
            .views
            .gap_plot
            .expect("only a page with a plot offers it");
        let heights = Heights::new(self.drawing.direction, view);
        plot(&self.moment, heights, options).figure(width, options)
    }

    fn height_at(&self, view: &Viewport, y: f64) -> f64 {
        Heights::new(self.drawing.direction, view).at(y)
    }
}
