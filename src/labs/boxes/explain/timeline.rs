//! When A overlaps an obstacle on x, on y and on both, drawn over the move from t = 0 to 1.

use super::axis_role;
use super::moment::{Moment, SpanEnd, Topic};
use super::steps::SweepStep;
use super::time_scale::TimeScale;
use crate::algorithms::boxes::LegKind;
use crate::algorithms::geometry::{Axis, Point, Rect, RectExt, Span, Vec2, point, vec2};
use crate::figure::grid::multiples;
use crate::figure::{Align, Figure, Font, Ink, Role, stroke};
use crate::lab::page::handle_tag;
use crate::lab::{DrawOptions, Place, Timeline};
use crate::labs::boxes::names::time_text;
use crate::words::{distinct, short};

/// Where the name of each row begins.
const NAME_X: f64 = 18.0;
/// The room left of the scale, which holds the names.
const LEFT_MARGIN: f64 = 118.0;
const RIGHT_MARGIN: f64 = 16.0;
const LEG_ROW_HEIGHT: f64 = 30.0;
/// How near the pointer must be to a marked time to snap to it.
const SNAP_DISTANCE: f64 = 7.0;
/// The length of the arrowhead that means infinity.
const ARROWHEAD: f64 = 9.0;

const NAME_FONT: Font = Font::sans(13.5);
const LABEL_FONT: Font = Font::bold(12.0);
const TICK_FONT: Font = Font::sans(11.5);

impl Timeline for Moment {
    fn height(&self) -> f64 {
        168.0 + leg_row_height(self)
    }

    fn compact_height(&self) -> f64 {
        134.0 + leg_row_height(self)
    }

    fn figure(&self, size: Vec2, _: DrawOptions) -> Figure {
        let mut figure = Figure::new(size);
        if leg_row_height(self) > 0.0 {
            draw_legs(&mut figure, self);
        }
        let mut chart = SpanChart {
            figure,
            scale: time_scale(self, size.x),
            top: leg_row_height(self) + 10.0,
            bottom: size.y - 22.0,
            labels: Vec::new(),
        };
        chart.shade_move();
        if !self.leg().is_swept() {
            let at = point(NAME_X, chart.bottom + 11.0);
            chart
                .figure
                .text(at, Align::Left, "unused by routine", TICK_FONT, Role::Muted);
        }
        for (index, row) in span_rows(self).iter().enumerate() {
            chart.draw_row(index, row, self);
        }
        // An overview shows A at its end, which is no time of the leg on view, so it has no handle.
        if self.is_overview() {
            chart.draw_ticks(None);
        } else {
            chart.draw_ticks(Some(self.time));
            chart.draw_handle(self.time);
        }
        chart.figure
    }

    fn place_at(&self, size: Vec2, pressed: Point, pointer: Point) -> Place {
        if pressed.y < leg_row_height(self) - 3.0 {
            let blocks = leg_blocks(self, size.x);
            return match blocks.iter().rfind(|block| block.rect.x0 <= pointer.x) {
                Some(block) => self.response_of(block.leg_index),
                None => self.place,
            };
        }
        let scale = time_scale(self, size.x);
        let distance = |time: f64| (scale.x_of(time) - pointer.x).abs();
        let snapped = marked_times(self)
            .into_iter()
            .filter(|&time| time.is_finite() && distance(time) <= SNAP_DISTANCE)
            .min_by(|&a, &b| distance(a).total_cmp(&distance(b)));
        let time = snapped.unwrap_or_else(|| to_three_decimals(scale.time_at(pointer.x)));
        let from = if self.topic == Topic::Result {
            self.response_of(self.leg_index)
        } else {
            self.place
        };
        Place {
            time: Some(time),
            pick: self.place.pick,
            ..from
        }
    }
}

fn to_three_decimals(time: f64) -> f64 {
    // Adding zero turns -0 into 0.
    format!("{time:.3}").parse().unwrap_or(0.0) + 0.0
}

/// The times that the scale has room for, and that the handle snaps to.
fn marked_times(moment: &Moment) -> Vec<f64> {
    let mut times = Vec::new();
    for axis in Axis::BOTH {
        if let Some(span) = moment.span(axis) {
            times.extend([span.entry, span.exit]);
        }
    }
    times.extend([moment.leg().end_time(), 0.0, 1.0]);
    times
}

fn time_scale(moment: &Moment, width: f64) -> TimeScale {
    TimeScale::new(&marked_times(moment), LEFT_MARGIN, width - RIGHT_MARGIN)
}

/// The height of the row of legs, which a run of one leg does without.
fn leg_row_height(moment: &Moment) -> f64 {
    if moment.run.legs.len() > 1 {
        LEG_ROW_HEIGHT
    } else {
        0.0
    }
}

/// A leg's stretch of the row of legs.
struct LegBlock {
    leg_index: usize,
    rect: Rect,
}

/// This frame's legs, each wider the longer it lasts. One that takes no time still gets room.
fn leg_blocks(moment: &Moment, width: f64) -> Vec<LegBlock> {
    let first = moment.leg_index - moment.leg().number;
    let legs = &moment.run.legs[moment.run.legs_of(moment.leg().frame)];
    let room = width - RIGHT_MARGIN - LEFT_MARGIN;
    let min_width = (room * 0.7 / legs.len() as f64).min(112.0);
    let spare = room - min_width * legs.len() as f64;

    let mut blocks = Vec::new();
    let mut right = LEFT_MARGIN;
    for (number, leg) in legs.iter().enumerate() {
        let until = legs.get(number + 1).map_or(1.0, |next| next.start);
        let width = min_width + spare * (until - leg.start);
        right += width;
        blocks.push(LegBlock {
            leg_index: first + number,
            rect: Rect::from_xywh(right - width, 6.0, width - 3.0, LEG_ROW_HEIGHT - 10.0),
        });
    }
    blocks
}

fn draw_legs(figure: &mut Figure, moment: &Moment) {
    let name_at = point(NAME_X, LEG_ROW_HEIGHT / 2.0 + 1.0);
    let name = if moment.scene().frames > 1 {
        format!("Frame {}", moment.leg().frame)
    } else {
        "Legs".into()
    };
    figure.text(name_at, Align::Left, name, NAME_FONT, Role::Text);
    for LegBlock { leg_index, rect } in leg_blocks(moment, figure.size.x) {
        let leg = &moment.run.legs[leg_index];
        let label = if rect.width() <= 90.0 {
            leg.number.to_string()
        } else if leg_index >= moment.known_legs() {
            format!("leg {}", leg.number)
        } else {
            let other = leg.hit.map(|hit| moment.obstacle_name(hit.obstacle));
            match (leg.kind, other) {
                (LegKind::Pushed { .. }, Some(other)) => format!("{other} pushes"),
                (_, Some(other)) => format!("leg {} hits {other}", leg.number),
                (LegKind::Moved(Some(axis)), None) => format!("move on {axis}"),
                (LegKind::Moved(None) | LegKind::Unswept, None) => "move, untested".into(),
                (_, None) => format!("leg {} is free", leg.number),
            }
        };
        let is_current = leg_index == moment.leg_index;
        let opacity = if is_current { 1.0 } else { 0.2 };
        let text_role = if is_current { Role::Paper } else { Role::Text };
        figure.block(rect, 4.0, Role::P.faded(opacity), None);
        figure.text_in(
            rect.grow(-2.0),
            Align::Center,
            &label,
            Font::sans(12.0),
            text_role,
        );
    }
}

/// One of the three rows of the chart.
struct SpanRow {
    name: String,
    span: Option<Span>,
    /// What to say if there is no span.
    never: &'static str,
    role: Role,
    /// Whether stepping has worked out its entry, and its exit.
    knows_entry: bool,
    knows_exit: bool,
}

fn span_rows(moment: &Moment) -> [SpanRow; 3] {
    let on_axis = |axis: Axis| SpanRow {
        name: if moment
            .tested
            .is_some_and(|tested| tested.assumes_overlap[axis])
        {
            format!("Assumed on {axis}")
        } else {
            format!("Overlap on {axis}")
        },
        span: moment.span(axis),
        never: "never: no motion and no overlap",
        role: axis_role(axis),
        knows_entry: moment.knows(axis, SpanEnd::Entry),
        knows_exit: moment.knows(axis, SpanEnd::Exit),
    };
    let on_both = SpanRow {
        name: "On both".into(),
        span: moment.span_on_both(),
        never: "never at once",
        role: Role::Hit,
        knows_entry: moment.has_reached(SweepStep::Apart),
        knows_exit: moment.has_reached(SweepStep::Apart),
    };
    [on_axis(Axis::X), on_axis(Axis::Y), on_both]
}

/// The rows, the ticks and the handle, while they are being drawn.
struct SpanChart {
    figure: Figure,
    scale: TimeScale,
    top: f64,
    bottom: f64,
    /// Where the labels are, from the top down. The handle breaks for any that is in its way.
    labels: Vec<Rect>,
}

impl SpanChart {
    /// Shades the times from 0 to 1.
    fn shade_move(&mut self) {
        let rect = Rect::from_points(
            point(self.scale.x_of(0.0), self.top),
            point(self.scale.x_of(1.0), self.bottom),
        );
        self.figure.block(rect, 3.0, Role::Rule.faded(0.4), None);
    }

    fn draw_row(&mut self, index: usize, row: &SpanRow, moment: &Moment) {
        let row_height = (self.bottom - self.top) / 3.0;
        let y = self.top + row_height * (index as f64 + 0.5) + 5.0;
        let name_ink = Role::Text.faded(if row.knows_entry { 1.0 } else { 0.45 });
        self.figure.text(
            point(NAME_X, y),
            Align::Left,
            &row.name,
            NAME_FONT,
            name_ink,
        );
        let rule = [point(self.scale.left, y), point(self.scale.right, y)];
        self.figure.line(rule, stroke(Role::Rule, 1.0));

        if !row.knows_entry {
            return;
        }
        let ink = row.role.into();
        if let Some(span) = row.span {
            let thickness = (row_height * 0.38).min(18.0);
            let lane = Rect::centered(point(0.0, y), vec2(0.0, thickness));
            let exit = if row.knows_exit {
                span.exit
            } else {
                span.entry
            };
            self.draw_bar(Span { exit, ..span }, lane, ink);
            self.label_ends(span, row.knows_exit, lane.y0 - 7.0, ink);
        } else if moment.tested.is_some() {
            self.label(point(self.scale.x_of(0.0) + 10.0, y - 10.0), row.never, ink);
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

    /// The times along the bottom, but for any that the handle's tag would cover, and `//` at each
    /// break.
    fn draw_ticks(&mut self, handle_time: Option<f64>) {
        let scale = &self.scale;
        let unit = scale.x_of(1.0) - scale.x_of(0.0);
        let step = [0.25, 0.5]
            .into_iter()
            .find(|step| step * unit >= 70.0)
            .unwrap_or(1.0);
        for time in multiples(step, *scale.even.start(), *scale.even.end()) {
            let x = scale.x_of(time);
            if handle_time.is_none_or(|handle| (x - scale.x_of(handle)).abs() > 38.0) {
                let at = point(x, self.bottom + 11.0);
                self.figure
                    .text(at, Align::Center, short(time), TICK_FONT, Role::Muted);
            }
        }
        for x in scale.breaks() {
            for slash_x in [x - 3.0, x + 3.0] {
                let slash = [
                    point(slash_x - 3.0, self.bottom + 16.0),
                    point(slash_x + 3.0, self.bottom + 4.0),
                ];
                self.figure.line(slash, stroke(Role::Muted, 1.3));
            }
        }
    }

    fn draw_handle(&mut self, time: f64) {
        let x = self.scale.x_of(time);
        let pen = stroke(Role::Text, 1.8);
        let mut from = self.top - 2.0;
        for label in &self.labels {
            if (label.x0..label.x1).contains(&x) {
                self.figure
                    .line([point(x, from), point(x, label.y0.max(from))], pen);
                from = label.y1;
            }
        }
        self.figure
            .line([point(x, from), point(x, self.bottom + 2.0)], pen);
        let text = format!("t = {}", time_text(time));
        handle_tag(&mut self.figure, x, [self.top, self.bottom], text);
    }
}
