//! Lays a page's views out as one picture, fit for a slide.

use super::{Size, Style};
use crate::algorithms::geometry::{Rect, RectExt, Vec2, point, vec2};
use crate::figure::{Align, Figure, Font, Role, Viewport, stroke};
use crate::lab::{About, DrawOptions, Page};

const MARGIN: f64 = 20.0;
const COLUMN: f64 = 372.0;
const HEADING: f64 = 32.0;

/// A part of a picture besides the canvas.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Panel {
    /// The scene's title
    Title,
    /// The narration
    Caption,
    /// The timeline, in labs that have one
    Timeline,
    /// The pseudocode
    Code,
    /// The diagram in use, such as the status tree
    #[value(alias = "tree")]
    Diagram,
    /// The table in use
    Table,
    /// None of these: the canvas alone
    None,
}

impl Panel {
    /// A paper's column has no room for side panels, and the paper has its own caption.
    pub fn usual(size: Size) -> Vec<Self> {
        if size == Size::COLUMN {
            vec![Self::Timeline]
        } else {
            vec![
                Self::Title,
                Self::Caption,
                Self::Timeline,
                Self::Diagram,
                Self::Table,
            ]
        }
    }
}

/// A panel, its heading, its height and how to draw it at a size.
type Section<'a> = (Panel, &'a str, f64, &'a dyn Fn(Vec2) -> Figure);

pub struct Sheet<'a> {
    pub page: &'a dyn Page,
    pub about: &'a About,
    /// The part of the world to show.
    pub world: Rect,
    pub style: &'a Style,
    /// Which step this is, in words.
    pub counter: String,
    pub animation: f64,
    /// Which diagram and which table.
    pub tabs: [usize; 2],
}

impl Sheet<'_> {
    /// The layout depends on the picture's shape alone, so more pixels only make it sharper.
    pub fn figure(&self) -> Figure {
        let pixels = vec2(self.style.size.0[0].into(), self.style.size.0[1].into());
        let has_column = [Panel::Code, Panel::Diagram, Panel::Table]
            .iter()
            .any(|panel| self.style.panels.contains(panel));
        let has_timeline =
            self.page.timeline().is_some() && self.style.panels.contains(&Panel::Timeline);
        let least = match (has_column, self.style.panels.contains(&Panel::Caption)) {
            (true, _) => vec2(1120.0, 700.0),
            (_, true) => vec2(760.0, 640.0),
            _ => vec2(560.0, if has_timeline { 500.0 } else { 400.0 }),
        };
        let mut figure = Figure::new(pixels * (least.x / pixels.x).max(least.y / pixels.y));
        if !self.style.transparent {
            figure.block(figure.rect(), 0.0, Role::Paper, None);
        }

        let mut room = figure.rect();
        if has_column {
            room.x1 -= COLUMN;
            self.column(
                &mut figure,
                Rect::from_xywh(room.x1, 0.0, COLUMN, room.height()),
            );
        }
        room = room.grow(-MARGIN);
        let title = self
            .about
            .title
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ");
        if self.style.panels.contains(&Panel::Title) {
            figure.text(
                point(room.x1, room.y0 + 12.0),
                Align::Right,
                &self.counter,
                Font::sans(14.0),
                Role::Muted,
            );
            figure.text_in(
                Rect::from_xywh(room.x0, room.y0 - 4.0, room.width() - 150.0, 32.0),
                Align::Left,
                &title,
                Font::bold(22.0),
                Role::Text,
            );
            room.y0 += 38.0;
        }
        if self.style.panels.contains(&Panel::Caption) {
            let size = vec2(room.width(), 104.0);
            figure.inset(
                point(room.x0, room.y1 - size.y),
                self.page.narration().figure(size, 17.0),
            );
            room.y1 -= size.y + 10.0;
        }
        if let Some(timeline) = self.page.timeline().filter(|_| has_timeline) {
            let height = timeline.heights()[usize::from(room.height() > 600.0)];
            room.y1 -= height;
            figure.inset(
                point(room.x0, room.y1),
                timeline.figure(vec2(room.width(), height), self.options()),
            );
        }
        let view = Viewport::fit(self.world, room.extent(), self.about.y_down);
        figure.inset(room.origin(), self.page.canvas(&view, self.options()));
        figure
    }

    fn options(&self) -> DrawOptions {
        DrawOptions {
            y_down: self.about.y_down,
            animation: self.animation,
            ..DrawOptions::STILL
        }
    }

    fn column(&self, figure: &mut Figure, area: Rect) {
        if !self.style.transparent {
            figure.block(area, 0.0, Role::Panel, None);
        }
        figure.line(
            [area.origin(), point(area.x0, area.y1)],
            stroke(Role::Rule, 1.0),
        );
        let code = self.page.code();
        let code_height = if self.style.panels.contains(&Panel::Code) {
            HEADING + 10.0 + 17.5 * code.lines.len() as f64
        } else {
            0.0
        };
        let sharing = [Panel::Diagram, Panel::Table]
            .iter()
            .filter(|panel| self.style.panels.contains(panel))
            .count();
        let share = (area.height() - 8.0 - code_height) / sharing.max(1) as f64;

        let [diagram, table] = self.tabs;
        let sections: [Section<'_>; 3] = [
            (Panel::Code, "Algorithm", code_height, &|size| {
                code.figure(size)
            }),
            (
                Panel::Diagram,
                self.page.diagrams().titles[diagram],
                share,
                &|size| self.page.diagram(diagram, size, self.options()),
            ),
            (
                Panel::Table,
                self.page.tables().titles[table],
                share,
                &|size| self.page.table(table).figure(size),
            ),
        ];
        let mut top = 8.0;
        for (_, title, height, draw) in sections
            .into_iter()
            .filter(|section| self.style.panels.contains(&section.0))
        {
            if top > 8.0 {
                figure.line(
                    [point(area.x0, top), point(area.x1, top)],
                    stroke(Role::Rule, 1.0),
                );
            }
            figure.text(
                point(area.x0 + 18.0, top + 19.0),
                Align::Left,
                title,
                Font::bold(14.0),
                Role::Muted,
            );
            figure.inset(
                point(area.x0 + 10.0, top + HEADING),
                draw(vec2(COLUMN - 20.0, height - HEADING - 10.0)),
            );
            top += height;
        }
    }
}
