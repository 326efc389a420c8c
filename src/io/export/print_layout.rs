//! Lays a page's views out for paper: one under another, each as high as it needs to be.

use super::sheet::Sheet;
use super::style::Panel;
use crate::algorithms::geometry::{point, vec2};
use crate::figure::{Figure, Font, Viewport, legend};
use crate::lab::{Split, Table, side_plot_width};

const GAP: f64 = 8.0;
const TYPE_SIZE: f64 = 13.0;
const CODE_LINE_HEIGHT: f64 = 18.0;
const MAX_TABLE_ROWS: usize = 24;
/// The height at which a diagram is first drawn, to learn what height it wants.
const TRIAL_HEIGHT: f64 = 520.0;
/// A narrower figure has its pane under the world.
const MIN_WIDTH_FOR_A_PANE: f64 = 480.0;

impl Sheet<'_> {
    /// The figure of this width, with no background.
    pub(super) fn stacked(&self, width: f64) -> Figure {
        let style = self.style;
        let mut parts = Vec::new();
        if style.shows(Panel::Title) {
            parts.push(self.title(Font::bold(15.0), width));
        }
        if style.shows(Panel::Notes) {
            parts.push(self.notes(Font::sans(TYPE_SIZE), width));
        }
        if style.only.is_none() {
            parts.push(self.snug_canvas(width, f64::INFINITY));
            if style.shows(Panel::Legend) {
                parts.push(legend(&self.page.legend_without(self.style.hidden), width));
            }
        }
        for panel in Panel::ALONE {
            if style.only.map_or(style.shows(panel), |only| only == panel) {
                parts.extend(self.lone_panel(panel, width, MAX_TABLE_ROWS));
            }
        }
        if style.shows(Panel::Narration) {
            let height = self.narration().height(width, TYPE_SIZE);
            parts.push(self.caption_figure(vec2(width, height), TYPE_SIZE));
        }
        stack(parts, width)
    }

    /// Only a handout has a `max_height`.
    pub(super) fn snug_canvas(&self, width: f64, max_height: f64) -> Figure {
        let plot = self
            .page
            .extras()
            .side_plot
            .filter(|_| self.has_side_plot());
        let plot_width = plot.map_or(0.0, |_| side_plot_width(width));
        let y_down = self.scene.about.y_down;
        let most = vec2(width - plot_width, max_height);
        let stacks_halves =
            self.page.extras().split == Some(Split::Pane) && width < MIN_WIDTH_FOR_A_PANE;
        let mut world = self.world;
        if stacks_halves {
            world.x1 = world.center().x;
        }
        // A slide names what it has room for, on a handout as on a screen.
        let view = Viewport {
            keeps_labels: max_height.is_infinite(),
            stacks_halves,
            ..Viewport::snug(world, most, y_down, self.style.hidden)
        };
        let canvas = self.canvas(&view);
        let mut figure = Figure::new(vec2(width, canvas.size.y));
        figure.inset(point(0.0, 0.0), canvas);
        if let Some(plot) = plot
            && plot_width > 0.0
        {
            figure.inset(
                point(view.size.x, 0.0),
                plot.figure(&view, plot_width, self.options()),
            );
        }
        figure.trimmed()
    }

    /// A longer table than `max_rows` shows those around its current one, and says so.
    pub(super) fn lone_panel(&self, panel: Panel, width: f64, max_rows: usize) -> Option<Figure> {
        let figure = match panel {
            Panel::Diagram => {
                let wanted = self.diagram_figure(vec2(width, TRIAL_HEIGHT)).wanted_height;
                let height = wanted.unwrap_or((0.62 * width).clamp(220.0, 340.0));
                self.diagram_figure(vec2(width, height))
            }
            Panel::Timeline => {
                let is_alone = self.style.only.is_some();
                let timeline = if is_alone {
                    self.page.timeline()
                } else {
                    self.timeline()
                }?;
                timeline.figure(vec2(width, timeline.compact_height()), self.options())
            }
            Panel::Table => {
                let table = self.page.table(self.table);
                // The header takes a line too.
                let lines = table.len.clamp(1, max_rows) + 1;
                table.figure(vec2(width, Table::ROW_HEIGHT * lines as f64))
            }
            Panel::Code => {
                let code = &self.code;
                code.figure(vec2(width, CODE_LINE_HEIGHT * code.lines.len() as f64))
            }
            _ => return None,
        };
        Some(figure.trimmed())
    }
}

pub(super) fn stack(parts: Vec<Figure>, width: f64) -> Figure {
    let mut figure = Figure::new(vec2(width, 0.0));
    let mut top = 0.0;
    for part in parts.into_iter().filter(|part| part.size.y > 0.0) {
        figure.size.y = top + part.size.y;
        figure.inset(point(0.0, top), part);
        top = figure.size.y + GAP;
    }
    figure
}
