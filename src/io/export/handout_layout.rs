//! Lays a slide out for a handout, as rows that can be parted between pages.

use super::print_layout::stack;
use super::sheet::{Sheet, users_words};
use super::style::Panel;
use crate::algorithms::geometry::{point, vec2};
use crate::document::lecture::Words;
use crate::figure::{Align, Figure, Font, Role, legend};
use crate::lab::Split;

const TITLE_FONT: Font = Font::bold(17.0);
const TYPE_SIZE: f64 = 14.0;
/// Two slides then fit on most pages. A timeline takes its room from this.
const MAX_CANVAS_HEIGHT: f64 = 365.0;
const MAX_TABLE_ROWS: usize = 9;
/// The width of a panel beside the canvas, and the gap between two that are side by side.
const PANEL_WIDTH: f64 = 290.0;
const GAP: f64 = 16.0;

impl Sheet<'_> {
    pub(super) fn handout_rows(&self, width: f64) -> Vec<Figure> {
        let mut rows = Vec::new();
        if self.style.shows(Panel::Notes) {
            rows.push(self.notes(Font::sans(TYPE_SIZE), width));
        }
        match self.style.only {
            Some(only) => rows.extend(self.lone_panel(only, width, MAX_TABLE_ROWS)),
            None => rows.extend(self.picture_rows(width)),
        }
        if self.style.shows(Panel::Narration) {
            let height = self.narration().height(width, TYPE_SIZE);
            rows.push(self.caption_figure(vec2(width, height), TYPE_SIZE));
        }
        rows
    }

    /// The panels go two to a row. An odd one goes beside the canvas, unless a plot or a pane is there.
    fn picture_rows(&self, width: f64) -> Vec<Figure> {
        let mut panels = vec![Panel::Diagram, Panel::Table, Panel::Code];
        panels.retain(|&panel| self.style.shows(panel));
        let max_height = MAX_CANVAS_HEIGHT
            - if self.timeline().is_some() {
                105.0
            } else {
                0.0
            };
        let mut rows = Vec::new();
        if panels.len() % 2 == 1
            && !self.has_side_plot()
            && self.page.extras().split != Some(Split::Pane)
        {
            let canvas = self.snug_canvas(width - PANEL_WIDTH - GAP, max_height);
            rows.push(side_by_side(vec![
                canvas,
                self.headed(panels.remove(0), PANEL_WIDTH),
            ]));
        } else {
            rows.push(self.snug_canvas(width, max_height));
        }
        if self.style.shows(Panel::Legend) {
            rows.push(legend(&self.page.legend_without(self.style.hidden), width));
        }
        rows.extend(self.lone_panel(Panel::Timeline, width, MAX_TABLE_ROWS));
        for pair in panels.chunks(2) {
            let halves = pair
                .iter()
                .map(|&panel| self.headed(panel, (width - GAP) / 2.0));
            rows.push(side_by_side(halves.collect()));
        }
        rows
    }

    fn headed(&self, panel: Panel, width: f64) -> Figure {
        let title = match panel {
            Panel::Diagram => self.page.diagrams().titles[self.diagram],
            Panel::Table => self.page.tables().titles[self.table],
            _ => "Algorithm",
        };
        let mut heading = Figure::new(vec2(width, 14.0));
        heading.text(
            point(8.0, 7.0),
            Align::Left,
            title,
            Font::bold(13.0),
            Role::Muted,
        );
        let mut parts = vec![heading];
        parts.extend(self.lone_panel(panel, width, MAX_TABLE_ROWS));
        stack(parts, width)
    }
}

/// A slide's number, and its title.
pub(super) fn heading(number: usize, title: &str, width: f64) -> Figure {
    paragraph(
        &format!("{number}.  {title}"),
        TITLE_FONT,
        Role::Text,
        width,
    )
}

/// The rows of a slide that has no scene.
pub(super) fn words_rows(words: &Words, width: f64) -> Vec<Figure> {
    let font = Font::sans(TYPE_SIZE);
    let mut rows = vec![paragraph(&words.notes, font, Role::Muted, width)];
    rows.extend(
        words
            .text
            .lines()
            .map(|line| paragraph(line, font, Role::Text, width)),
    );
    rows
}

/// An author's text, as high as it needs to be.
pub(super) fn paragraph(text: &str, font: Font, role: Role, width: f64) -> Figure {
    users_words(text, font, role, width, usize::MAX)
}

fn side_by_side(parts: Vec<Figure>) -> Figure {
    let mut row = Figure::new(vec2(-GAP, 0.0));
    for part in parts {
        let at = point(row.size.x + GAP, 0.0);
        row.size = vec2(at.x + part.size.x, row.size.y.max(part.size.y));
        row.inset(at, part);
    }
    row
}
