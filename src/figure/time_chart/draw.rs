//! Draws the parts of a time chart.

use super::row::{TimeGlyph, TimeMark, TimeRow};
use super::scale::TimeScale;
use crate::algorithms::geometry::{Point, Rect, RectExt, Span, point, vec2};
use crate::figure::{Align, Figure, Font, Ink, Role, stroke};
use crate::words::distinct;

/// The length of the arrowhead that means infinity.
const ARROWHEAD: f64 = 9.0;
/// The least distance between two marks of one shape.
const MARK_SPACING: f64 = 7.0;
const LABEL_FONT: Font = Font::bold(12.0);
const NAME_FONT: Font = Font::sans(13.5);
const TICK_FONT: Font = Font::sans(11.5);

/// A time chart while it is being drawn.
pub(super) struct Painter<'a> {
    pub figure: &'a mut Figure,
    pub scale: &'a TimeScale,
    /// Where the labels are, from the top down. The handle breaks for any that is in its way.
    pub labels: Vec<Rect>,
}

impl Painter<'_> {
    pub fn shade(&mut self, span: Span, [top, bottom]: [f64; 2], ink: Ink) {
        let [from, to] = [span.entry, span.exit].map(|time| self.scale.x_of(time));
        self.figure
            .block(Rect::new(from, top, to, bottom), 3.0, ink, None);
    }

    pub fn draw_row(&mut self, row: &TimeRow, top: f64, height: f64) {
        // A rule is below the middle, to leave room for labels.
        let has_rule = row.bands.is_empty();
        let y = top + height / 2.0 + if has_rule { 5.0 } else { 0.0 };
        let name_ink = Role::Text.faded(if row.is_pending { 0.45 } else { 1.0 });
        self.figure
            .text(point(18.0, y), Align::Left, &row.name, NAME_FONT, name_ink);
        if has_rule {
            let rule = [point(self.scale.left, y), point(self.scale.right, y)];
            self.figure.line(rule, stroke(Role::Rule, 1.0));
        }
        let band = [top + 2.0, top + height - 2.0];
        for &(span, ink) in &row.bands {
            self.shade(span, band, ink);
        }
        let lane = Rect::centered(point(0.0, y), vec2(0.0, (height * 0.38).min(18.0)));
        for bar in &row.bars {
            let Span { entry, exit } = bar.span;
            let exit = if bar.shows_exit { exit } else { entry };
            self.draw_bar(Span { entry, exit }, lane, bar.ink);
            self.label_ends(bar.span, bar.shows_exit, lane.y0 - 7.0, bar.ink);
        }
        self.draw_marks(&row.marks, band);
        if let Some((note, ink)) = &row.note {
            self.label(point(self.scale.x_of(0.0) + 10.0, y - 10.0), note, *ink);
        }
    }

    /// Draws a span as a bar, with an arrowhead at an infinite end. `lane` gives its top and
    /// bottom.
    fn draw_bar(&mut self, span: Span, lane: Rect, ink: Ink) {
        let from = self.scale.x_of(span.entry);
        let to = self.scale.x_of(span.exit);
        let head = |time: f64| if time.is_infinite() { ARROWHEAD } else { 0.0 };
        let body_from = from + head(span.entry);
        let body_to = to - head(span.exit);
        // A span of no length is still wide enough to see.
        let middle = from.midpoint(to);
        let body = Rect::from_points(
            point(body_from.min(middle - 1.5), lane.y0),
            point(body_to.max(middle + 1.5), lane.y1),
        );
        let has_head = span.entry.is_infinite() || span.exit.is_infinite();
        let radius = if has_head { 0.0 } else { 3.0 };
        self.figure.block(body, radius, ink, None);

        for (tip, base) in [(from, body_from), (to, body_to)] {
            if tip != base {
                let head = vec![
                    point(tip, lane.center().y),
                    point(base, lane.y0),
                    point(base, lane.y1),
                ];
                self.figure.fill(head, ink);
            }
        }
        for x in self.scale.breaks().filter(|x| (from..to).contains(x)) {
            let gap = Rect::from_xywh(x - 2.5, lane.y0 - 0.5, 5.0, lane.height() + 1.0);
            self.figure.block(gap, 0.0, Role::Paper, None);
        }
    }

    /// Each label stands outside its end of the bar, and moves in only as far as the edges push it.
    fn label_ends(&mut self, span: Span, shows_exit: bool, y: f64, ink: Ink) {
        let [entry, exit] = distinct(span.entry, span.exit);
        let entry = format!("entry {entry}");
        let exit = format!("exit {exit}");
        let entry_width = LABEL_FONT.width(&entry);
        let exit_width = LABEL_FONT.width(&exit);

        let exit_x = (self.scale.x_of(span.exit) + 6.0).min(self.scale.right - exit_width);
        let entry_x = (self.scale.x_of(span.entry) - 6.0 - entry_width)
            .min(exit_x - 10.0 - entry_width)
            .max(self.scale.left);
        let exit_x = exit_x.max(entry_x + entry_width + 10.0);
        self.label(point(entry_x, y), &entry, ink);
        if shows_exit {
            self.label(point(exit_x, y), &exit, ink);
        }
    }

    fn label(&mut self, at: Point, text: &str, ink: Ink) {
        self.figure.text(at, Align::Left, text, LABEL_FONT, ink);
        let width = LABEL_FONT.width(text) + 4.0;
        self.labels
            .push(Rect::from_xywh(at.x - 2.0, at.y - 7.0, width, 15.0));
    }

    fn draw_marks(&mut self, marks: &[TimeMark], [top, bottom]: [f64; 2]) {
        let mut last_x = [f64::NEG_INFINITY; 4];
        for &TimeMark { time, glyph, ink } in marks {
            let x = self.scale.x_of(time);
            if glyph != TimeGlyph::Stroke && x < last_x[glyph as usize] + MARK_SPACING {
                continue;
            }
            last_x[glyph as usize] = x;
            let at = |(dx, dy): (f64, f64)| point(x + dx, top + 5.0 + dy);
            match glyph {
                TimeGlyph::Stroke => {
                    let ends = [point(x, top + 11.0), point(x, bottom - 1.0)];
                    self.figure.line(ends, stroke(ink, 1.5));
                }
                TimeGlyph::Triangle => {
                    let corners = [(-4.5, -4.0), (4.5, -4.0), (0.0, 5.0)];
                    self.figure.fill(corners.map(at).to_vec(), ink);
                }
                TimeGlyph::Diamond => {
                    let corners = [(-4.5, 0.0), (0.0, -5.5), (4.5, 0.0), (0.0, 5.5)];
                    self.figure.fill(corners.map(at).to_vec(), ink);
                }
                TimeGlyph::Dot => self.figure.disc(at((0.0, 9.0)), 3.6, ink, None),
            }
        }
    }

    /// The times along the bottom, but for any that `tag` would cover, and `//` at each break.
    pub fn draw_ticks(&mut self, bottom: f64, tag: Option<Rect>) {
        for (time, text) in &self.scale.ticks {
            let at = point(self.scale.x_of(*time), bottom + 11.0);
            let reach = TICK_FONT.width(text) / 2.0 + 3.0;
            if tag.is_none_or(|tag| at.x + reach < tag.x0 || at.x - reach > tag.x1) {
                self.figure
                    .text(at, Align::Center, text, TICK_FONT, Role::Muted);
            }
        }
        for x in self.scale.breaks().flat_map(|x| [x - 3.0, x + 3.0]) {
            let slash = [point(x - 3.0, bottom + 16.0), point(x + 3.0, bottom + 4.0)];
            self.figure.line(slash, stroke(Role::Muted, 1.3));
        }
    }

    /// Draws a line with a knob at its top and a tag at its foot. Returns where the tag is.
    pub fn draw_handle(&mut self, time: f64, text: &str, [top, bottom]: [f64; 2]) -> Rect {
        let x = self.scale.x_of(time);
        let pen = stroke(Role::Text, 1.8);
        let mut from = top - 2.0;
        for label in &self.labels {
            if (label.x0..label.x1).contains(&x) {
                self.figure
                    .line([point(x, from), point(x, label.y0.max(from))], pen);
                from = label.y1;
            }
        }
        self.figure
            .line([point(x, from), point(x, bottom + 2.0)], pen);
        self.figure.disc(point(x, top - 3.0), 6.0, Role::Text, None);

        let width = LABEL_FONT.width(text) + 12.0;
        // Near the right edge, the tag stops while the handle goes on.
        let center = point(x.min(self.figure.size.x - width / 2.0), bottom + 11.0);
        let tag = Rect::centered(center, vec2(width, 18.0));
        self.figure.block(tag, 5.0, Role::Text, None);
        self.figure
            .text(center, Align::Center, text, LABEL_FONT, Role::Paper);
        tag
    }
}
