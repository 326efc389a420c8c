//! Lays a page's views out in a picture of a given shape, such as a slide.

use super::sheet::{Sheet, blank};
use super::style::{Panel, Style};
use crate::algorithms::geometry::{Rect, RectExt, Vec2, point, vec2};
use crate::figure::{Align, Figure, Font, Narration, Role, Viewport, legend, stroke};
use crate::lab::{Table, Timeline, is_tall, side_plot_width};

const MARGIN: f64 = 20.0;
const MIN_CAPTION_HEIGHT: f64 = 104.0;
/// Beside a tall scene.
const MIN_TIMELINE_WIDTH: f64 = 310.0;
const CAPTION_TYPE_SIZE: f64 = 17.0;
/// Only a caption that would take half the picture shrinks, and no further than this.
const MIN_TYPE_SIZE: f64 = 6.0;
/// An author's words are fewer than ours, and all that the slide says.
const AUTHORS_TYPE_SIZE: f64 = 21.0;

/// The column is on the right. It has a section for each of the code, the diagram and the table.
const COLUMN_WIDTH: f64 = 372.0;
/// Its width when the diagram has it alone.
const WIDE_COLUMN_WIDTH: f64 = 430.0;
const COLUMN_TOP: f64 = 8.0;
const HEADING_HEIGHT: f64 = 32.0;
const SECTION_PADDING: f64 = 10.0;
const CODE_LINE_HEIGHT: f64 = 17.5;
/// A diagram with more room than this is drawn larger.
const DIAGRAM_ROOM: Vec2 = vec2(340.0, 260.0);
const LONE_PANEL_SCALE: f64 = 1.4;
/// The widths that a lone panel is tried at. The narrowest that fits has the largest type.
const LONE_PANEL_WIDTHS: [f64; 6] = [460.0, 560.0, 680.0, 820.0, 1000.0, 1400.0];

impl Sheet<'_> {
    /// Each panel takes a strip of the room that is left, and the canvas gets the rest.
    pub(super) fn slide(&self) -> Figure {
        let mut figure = blank(size(self.style, self.timeline().is_some()), self.style);
        let mut room = figure.rect();
        if column_width(self.style) > 0.0 {
            self.add_column(&mut figure, &mut room);
        }
        room = room.grow(-MARGIN);
        self.add_heading(&mut figure, &mut room);
        if self.style.shows(Panel::Narration) {
            self.add_caption(&mut figure, &mut room);
        }
        if let Some(only) = self.style.only {
            self.add_lone_panel(only, &mut figure, room);
            return figure;
        }
        if let Some(timeline) = self.timeline() {
            self.add_timeline(timeline, &mut figure, &mut room);
        }
        if self.style.shows(Panel::Legend) {
            let legend = legend(&self.page.legend_without(self.style.hidden), room.width());
            room.y1 -= legend.size.y + 4.0;
            figure.inset(point(room.x0, room.y1 + 2.0), legend);
        }
        self.add_canvas(&mut figure, room);
        figure
    }

    /// One panel with no canvas, as large as it fits, in the middle of the picture.
    pub(super) fn lone_panel_slide(&self) -> Figure {
        let shape = f64::from(self.style.size.height) / f64::from(self.style.size.width);
        let mut content = Figure::default();
        for width in LONE_PANEL_WIDTHS {
            content = self.stacked(width);
            if content.size.y <= width * shape && content.dropped_labels == 0 {
                break;
            }
        }
        let width = (content.size.x + MARGIN).max((content.size.y + MARGIN) / shape);
        let mut figure = blank(vec2(width, width * shape), self.style);
        figure.inset(((figure.size - content.size) / 2.0).to_point(), content);
        figure
    }

    /// A panel in the canvas's place, drawn large.
    fn add_lone_panel(&self, panel: Panel, figure: &mut Figure, room: Rect) {
        let size = room.extent() / LONE_PANEL_SCALE;
        let content = match (panel, self.page.timeline()) {
            (Panel::Timeline, Some(timeline)) => {
                timeline.figure(vec2(size.x, timeline.height().min(size.y)), self.options())
            }
            (Panel::Code, _) => self.code.figure(size),
            (Panel::Table, _) => self.page.table(self.table).figure(size),
            _ => self.diagram_figure(size),
        };
        let content = content.scaled(LONE_PANEL_SCALE);
        figure.inset(room.center() - content.size / 2.0, content);
    }

    /// The scene is at the same place on every page, with a side plot or without.
    fn add_canvas(&self, figure: &mut Figure, room: Rect) {
        let plot_width = if self.has_side_plot() {
            side_plot_width(room.width())
        } else {
            0.0
        };
        let size = room.extent() - vec2(plot_width, 0.0);
        let mut view = Viewport {
            hidden: self.style.hidden,
            ..Viewport::fit(self.world, size, self.scene.about.y_down)
        };
        match self.page.extras().side_plot {
            Some(plot) if plot_width > 0.0 => {
                let at = point(room.x1 - plot_width, room.y0);
                figure.inset(at, plot.figure(&view, plot_width, self.options()));
            }
            _ => view = view.with_width(room.width()),
        }
        figure.inset(room.origin(), self.canvas(&view));
    }

    /// The title with the step's number, and the notes.
    fn add_heading(&self, figure: &mut Figure, room: &mut Rect) {
        if self.style.shows(Panel::Title) {
            let corner = point(room.x1, room.y0 + 12.0);
            figure.text(
                corner,
                Align::Right,
                &self.counter,
                Font::sans(14.0),
                Role::Muted,
            );
            let title = self.title(Font::bold(22.0), room.width() - 150.0);
            let at = room.origin();
            room.y0 += title.size.y.max(28.0) + 10.0;
            figure.inset(at, title);
        }
        if self.style.shows(Panel::Notes) && !self.scene.about.notes.is_empty() {
            let notes = self.notes(Font::sans(CAPTION_TYPE_SIZE), room.width());
            let at = point(room.x0, room.y0 - 4.0);
            room.y0 += notes.size.y + 4.0;
            figure.inset(at, notes);
        }
    }

    fn add_caption(&self, figure: &mut Figure, room: &mut Rect) {
        let (needed, mut type_size) = match self.caption {
            Some(words) => (authors_caption_height(words, self.style), AUTHORS_TYPE_SIZE),
            None => (
                caption_height(self.narration(), self.style),
                CAPTION_TYPE_SIZE,
            ),
        };
        let height = needed.max(self.caption_height).min(0.5 * room.height());
        while self.narration().height(room.width(), type_size) > height && type_size > MIN_TYPE_SIZE
        {
            type_size -= 0.5;
        }
        let caption = self.caption_figure(vec2(room.width(), height), type_size);
        figure.inset(point(room.x0, room.y1 - height), caption);
        room.y1 -= height + 10.0;
    }

    fn add_timeline(&self, timeline: &dyn Timeline, figure: &mut Figure, room: &mut Rect) {
        let height = if room.height() > 600.0 {
            timeline.height()
        } else {
            timeline.compact_height()
        };
        let area = if is_tall(self.world) && room.width() >= 2.0 * MIN_TIMELINE_WIDTH {
            let right = room.x1;
            room.x1 = room.center().x;
            let top = room.center().y - height / 2.0;
            Rect::new(room.x1, top, right, top + height)
        } else {
            room.y1 -= height;
            Rect::from_xywh(room.x0, room.y1, room.width(), height)
        };
        figure.inset(
            area.origin(),
            timeline.figure(area.extent(), self.options()),
        );
    }

    /// The code gets the height that it needs, and the diagram and the table share the rest.
    fn add_column(&self, figure: &mut Figure, room: &mut Rect) {
        let style = self.style;
        let area = Rect::new(room.x1 - column_width(style), 0.0, room.x1, room.y1);
        room.x1 = area.x0;
        figure.line(
            [area.origin(), point(area.x0, area.y1)],
            stroke(Role::Rule, 1.0),
        );
        let mut column = SideColumn {
            figure,
            area,
            top: COLUMN_TOP,
        };
        let mut height_left = area.height() - COLUMN_TOP;

        if style.shows(Panel::Code) {
            let code = &self.code;
            let is_alone = !style.shows(Panel::Diagram) && !style.shows(Panel::Table);
            let line_height = if is_alone { 21.0 } else { CODE_LINE_HEIGHT };
            let height = HEADING_HEIGHT + SECTION_PADDING + line_height * code.lines.len() as f64;
            let height = height.min(height_left);
            column.add_section("Algorithm", height, |size| code.figure(size));
            height_left -= height;
        }
        let has_diagram = style.shows(Panel::Diagram) && !self.omits_diagram;
        let table_height = match (has_diagram, style.shows(Panel::Table)) {
            (_, false) => 0.0,
            (false, true) => height_left,
            (true, true) => (height_left * 0.42)
                .max(6.0 * Table::ROW_HEIGHT)
                .min(height_left / 2.0),
        };
        if has_diagram {
            let title = self.page.diagrams().titles[self.diagram];
            column.add_section(title, height_left - table_height, |size| {
                let scale = (size.x / DIAGRAM_ROOM.x)
                    .min(size.y / DIAGRAM_ROOM.y)
                    .max(1.0);
                self.diagram_figure(size / scale).scaled(scale)
            });
        }
        if style.shows(Panel::Table) {
            let title = self.page.tables().titles[self.table];
            column.add_section(title, table_height, |size| {
                self.page.table(self.table).figure(size)
            });
        }
    }
}

/// The smallest size of the picture's shape that has room for the panels. So the layout depends on
/// that shape alone, and more pixels only make it sharper.
fn size(style: &Style, has_timeline: bool) -> Vec2 {
    let least = if sections(style) > 1 {
        vec2(1120.0, 700.0)
    } else if sections(style) == 1 {
        vec2(1120.0, 630.0)
    } else if style.shows(Panel::Narration) {
        vec2(760.0, 640.0)
    } else if has_timeline {
        vec2(560.0, 500.0)
    } else {
        vec2(560.0, 400.0)
    };
    let pixels = vec2(style.size.width.into(), style.size.height.into());
    pixels * (least.x / pixels.x).max(least.y / pixels.y)
}

/// How many panels the column has.
fn sections(style: &Style) -> usize {
    [Panel::Code, Panel::Diagram, Panel::Table]
        .into_iter()
        .filter(|&panel| style.shows(panel) && style.only.is_none())
        .count()
}

fn column_width(style: &Style) -> f64 {
    match sections(style) {
        0 => 0.0,
        1 if style.shows(Panel::Diagram) => WIDE_COLUMN_WIDTH,
        _ => COLUMN_WIDTH,
    }
}

/// The height that holds a caption at full size.
pub fn caption_height(narration: &Narration, style: &Style) -> f64 {
    narration
        .height(caption_width(style), CAPTION_TYPE_SIZE)
        .max(MIN_CAPTION_HEIGHT)
}

/// The same, for an author's own words.
pub fn authors_caption_height(words: &Narration, style: &Style) -> f64 {
    words.height(caption_width(style), AUTHORS_TYPE_SIZE) + 14.0
}

fn caption_width(style: &Style) -> f64 {
    size(style, false).x - column_width(style) - 2.0 * MARGIN
}

/// The column, while it is being filled from the top.
struct SideColumn<'a> {
    figure: &'a mut Figure,
    area: Rect,
    /// Where the next section starts.
    top: f64,
}

impl SideColumn<'_> {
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
            area.width() - 2.0 * SECTION_PADDING,
            height - HEADING_HEIGHT - SECTION_PADDING,
        );
        self.figure.inset(
            point(area.x0 + SECTION_PADDING, top + HEADING_HEIGHT),
            draw(size),
        );
        self.top += height;
    }
}
