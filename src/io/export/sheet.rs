//! Lays a page's views out as one picture, fit for a slide.

use super::style::{Panel, Style};
use crate::algorithms::geometry::{Rect, RectExt, Vec2, point, vec2};
use crate::figure::{Align, Figure, Font, Narration, Role, Viewport, legend, stroke};
use crate::lab::{About, DrawOptions, Page, Timeline, side_plot_width};

const MARGIN: f64 = 20.0;
const MIN_CAPTION_HEIGHT: f64 = 104.0;
const CAPTION_TYPE_SIZE: f64 = 17.0;
const MAX_TITLE_LINES: usize = 3;
/// The column is on the right. It has a section for each of the code, the diagram and the table.
const COLUMN_WIDTH: f64 = 372.0;
const COLUMN_TOP: f64 = 8.0;
const HEADING_HEIGHT: f64 = 32.0;
const SECTION_PADDING: f64 = 10.0;
const CODE_LINE_HEIGHT: f64 = 17.5;

/// A page, and all the choices about how to draw it.
pub struct Sheet<'a> {
    pub page: &'a dyn Page,
    pub about: &'a About,
    /// The part of the world to show.
    pub world: Rect,
    pub style: &'a Style,
    /// Which step this is, in words.
    pub counter: String,
    /// How far the page's own motion has got, from 0 to 1.
    pub animation: f64,
    /// Which of the page's diagrams to show.
    pub diagram: usize,
    /// Which of the page's tables to show.
    pub table: usize,
    /// Whether any page of its lab has a side plot.
    pub has_side_plot: bool,
    /// The least height of the caption, so that the pages of one export line up.
    pub caption_height: f64,
}

impl Sheet<'_> {
    /// Each panel takes a strip of the room that is left, and the canvas gets the rest.
    pub fn figure(&self) -> Figure {
        let mut figure = Figure::new(size(self.style, self.timeline().is_some()));
        if !self.style.transparent {
            figure.block(figure.rect(), 0.0, Role::Paper, None);
        }

        let mut room = figure.rect();
        if has_column(self.style) {
            self.add_column(&mut figure, &mut room);
        }
        room = room.grow(-MARGIN);
        if self.style.shows(Panel::Title) {
            self.add_title(&mut figure, &mut room);
        }
        if self.style.shows(Panel::Caption) {
            self.add_caption(&mut figure, &mut room);
        }
        if let Some(timeline) = self.timeline() {
            self.add_timeline(timeline, &mut figure, &mut room);
        }
        if self.style.shows(Panel::Legend) {
            let legend = legend(&self.page.legend(), room.width());
            room.y1 -= legend.size.y + 4.0;
            figure.inset(point(room.x0, room.y1 + 2.0), legend);
        }
        self.add_canvas(&mut figure, room);
        figure
    }

    /// The scene is at the same place on every page, with a side plot or without.
    fn add_canvas(&self, figure: &mut Figure, room: Rect) {
        let plot_width = if self.has_side_plot && self.style.shows(Panel::Diagram) {
            side_plot_width(room.width())
        } else {
            0.0
        };
        let mut view = Viewport::fit(
            self.world,
            room.extent() - vec2(plot_width, 0.0),
            self.about.y_down,
        );
        match self.page.side_plot() {
            Some(plot) if plot_width > 0.0 => {
                let at = point(room.x1 - plot_width, room.y0);
                figure.inset(at, plot.figure(&view, plot_width, self.options()));
            }
            _ => view = view.with_width(room.width()),
        }
        figure.inset(room.origin(), self.page.canvas(&view, self.options()));
    }

    /// The timeline, if the page has one and the style shows it.
    fn timeline(&self) -> Option<&dyn Timeline> {
        if self.style.shows(Panel::Timeline) {
            self.page.timeline()
        } else {
            None
        }
    }

    fn options(&self) -> DrawOptions {
        DrawOptions {
            y_down: self.about.y_down,
            animation: self.animation,
            ..DrawOptions::STILL
        }
    }

    fn add_title(&self, figure: &mut Figure, room: &mut Rect) {
        figure.text(
            point(room.x1, room.y0 + 12.0),
            Align::Right,
            &self.counter,
            Font::sans(14.0),
            Role::Muted,
        );
        let font = Font::bold(22.0);
        let width = room.width() - 150.0;
        let mut lines = font.wrap(&self.about.title, width);
        if lines.len() > MAX_TITLE_LINES {
            let rest = lines.split_off(MAX_TITLE_LINES - 1).join(" ");
            lines.push(font.cut(&rest, width));
        }
        let height = 28.0 * lines.len().max(1) as f64;
        for (index, line) in lines.into_iter().enumerate() {
            let at = point(room.x0, room.y0 + 12.0 + 28.0 * index as f64);
            figure.text(at, Align::Left, line, font, Role::Text);
        }
        room.y0 += height + 10.0;
    }

    fn add_caption(&self, figure: &mut Figure, room: &mut Rect) {
        let narration = self.page.narration();
        let height = caption_height(narration, self.style).max(self.caption_height);
        let caption = narration.figure(vec2(room.width(), height), CAPTION_TYPE_SIZE);
        figure.inset(point(room.x0, room.y1 - height), caption);
        room.y1 -= height + 10.0;
    }

    fn add_timeline(&self, timeline: &dyn Timeline, figure: &mut Figure, room: &mut Rect) {
        let height = if room.height() > 600.0 {
            timeline.height()
        } else {
            timeline.compact_height()
        };
        room.y1 -= height;
        let strip = timeline.figure(vec2(room.width(), height), self.options());
        figure.inset(point(room.x0, room.y1), strip);
    }

    /// The code gets the height that it needs, and the diagram and the table share the rest.
    fn add_column(&self, figure: &mut Figure, room: &mut Rect) {
        room.x1 -= COLUMN_WIDTH;
        let area = Rect::from_xywh(room.x1, 0.0, COLUMN_WIDTH, room.height());
        if !self.style.transparent {
            figure.block(area, 0.0, Role::Panel, None);
        }
        figure.line(
            [area.origin(), point(area.x0, area.y1)],
            stroke(Role::Rule, 1.0),
        );

        let mut column = Column {
            figure,
            area,
            top: COLUMN_TOP,
        };
        let mut height_left = area.height() - COLUMN_TOP;
        if self.style.shows(Panel::Code) {
            let code = self.page.code();
            let height =
                HEADING_HEIGHT + SECTION_PADDING + CODE_LINE_HEIGHT * code.lines.len() as f64;
            column.add_section("Algorithm", height, |size| code.figure(size));
            height_left -= height;
        }
        let height = if self.style.shows(Panel::Diagram) && self.style.shows(Panel::Table) {
            height_left / 2.0
        } else {
            height_left
        };
        if self.style.shows(Panel::Diagram) {
            let title = self.page.diagrams().titles[self.diagram];
            column.add_section(title, height, |size| {
                self.page.diagram(self.diagram, size, self.options())
            });
        }
        if self.style.shows(Panel::Table) {
            let title = self.page.tables().titles[self.table];
            column.add_section(title, height, |size| {
                self.page.table(self.table).figure(size)
            });
        }
    }
}

/// The smallest size of the picture's shape that has room for the panels. So the layout depends on
/// that shape alone, and more pixels only make it sharper.
fn size(style: &Style, has_timeline: bool) -> Vec2 {
    let least = if has_column(style) {
        vec2(1120.0, 700.0)
    } else if style.shows(Panel::Caption) {
        vec2(760.0, 640.0)
    } else if has_timeline {
        vec2(560.0, 500.0)
    } else {
        vec2(560.0, 400.0)
    };
    let pixels = vec2(style.size.width.into(), style.size.height.into());
    pixels * (least.x / pixels.x).max(least.y / pixels.y)
}

fn has_column(style: &Style) -> bool {
    [Panel::Code, Panel::Diagram, Panel::Table]
        .into_iter()
        .any(|panel| style.shows(panel))
}

/// The height that holds a caption at full size.
pub fn caption_height(narration: &Narration, style: &Style) -> f64 {
    let column_width = if has_column(style) { COLUMN_WIDTH } else { 0.0 };
    let width = size(style, false).x - column_width - 2.0 * MARGIN;
    narration
        .height(width, CAPTION_TYPE_SIZE)
        .max(MIN_CAPTION_HEIGHT)
}

/// The column, while it is being filled from the top.
struct Column<'a> {
    figure: &'a mut Figure,
    area: Rect,
    /// Where the next section starts.
    top: f64,
}

impl Column<'_> {
    /// Adds a heading, and under it what `draw` makes for the size that is left of `height`.
    fn add_section(&mut self, title: &str, height: f64, draw: impl FnOnce(Vec2) -> Figure) {
        let Self { area, top, .. } = *self;
        if top > COLUMN_TOP {
            self.figure.line(
                [point(area.x0, top), point(area.x1, top)],
                stroke(Role::Rule, 1.0),
            );
        }
        self.figure.text(
            point(area.x0 + 18.0, top + 19.0),
            Align::Left,
            title,
            Font::bold(14.0),
            Role::Muted,
        );
        let size = vec2(
            COLUMN_WIDTH - 2.0 * SECTION_PADDING,
            height - HEADING_HEIGHT - SECTION_PADDING,
        );
        self.figure.inset(
            point(area.x0 + SECTION_PADDING, top + HEADING_HEIGHT),
            draw(size),
        );
        self.top += height;
    }
}
