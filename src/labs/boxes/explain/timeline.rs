//! When A overlaps an obstacle on x, on y and on both, over the window from t = 0 to 1.

use super::axis_role;
use super::moment::{Line, Moment, Stage};
use super::numbers::time;
use crate::algorithms::boxes::Leg;
use crate::algorithms::geometry::Span;
use crate::algorithms::geometry::{Axis, Point, Rect, RectExt, Vec2, point, vec2};
use crate::figure::grid::multiples;
use crate::figure::{Align, Figure, Font, Ink, Role, stroke};
use crate::lab::page::handle_tag;
use crate::lab::{DrawOptions, Place, Timeline};
use crate::words::short;

const LEFT: f64 = 118.0;
const LEGS: f64 = 30.0;
const SNAP: f64 = 7.0;
const LABEL: Font = Font::bold(12.0);
const SMALL: Font = Font::sans(11.5);

/// Maps time to x: evenly near the window, and past a break one slot for each time that is far off.
struct Scale {
    knots: Vec<(f64, f64)>,
    /// The times between which it is even.
    even: [f64; 2],
    edges: [f64; 2],
}

impl Scale {
    fn new(times: &[f64], width: f64) -> Self {
        let near = times.iter().filter(|t| (-1.5..=3.0).contains(*t));
        let [low, high] = near.fold([0.0_f64, 1.0_f64], |[low, high], &t| {
            [low.min(t), high.max(t)]
        });
        let even = [low - 0.13 * (high - low), high + 0.13 * (high - low)];
        let mut all: Vec<f64> = times
            .iter()
            .copied()
            .filter(|t| t.is_finite() && !(even[0]..=even[1]).contains(t))
            .chain(even)
            .collect();
        all.sort_by(f64::total_cmp);
        all.dedup();
        let edges = [LEFT, width - 16.0];
        let slot = ((edges[1] - edges[0]) * 0.11).min(80.0);
        let margins = [all[0] < even[0], all[all.len() - 1] > even[1]]
            .map(|far| if far { 0.5 * slot } else { 0.0 });
        let room = edges[1] - edges[0] - margins[0] - margins[1] - slot * (all.len() - 2) as f64;
        let knots = all.into_iter().scan(edges[0] + margins[0], |x, t| {
            let knot = (t, *x);
            *x += if t == even[0] { room } else { slot };
            Some(knot)
        });
        Self {
            knots: knots.collect(),
            even,
            edges,
        }
    }

    /// Reads the knots from one of their two columns to the other.
    fn read(&self, value: f64, columns: fn((f64, f64)) -> (f64, f64)) -> f64 {
        let next = self
            .knots
            .partition_point(|&knot| columns(knot).0 < value)
            .clamp(1, self.knots.len() - 1);
        let ((from, start), (to, end)) = (columns(self.knots[next - 1]), columns(self.knots[next]));
        start + (end - start) * ((value - from) / (to - from)).clamp(0.0, 1.0)
    }

    fn x(&self, t: f64) -> f64 {
        if t.is_infinite() {
            self.edges[usize::from(t > 0.0)]
        } else {
            self.read(t, |knot| knot)
        }
    }

    /// Where the scale stops being even.
    fn breaks(&self) -> impl Iterator<Item = f64> {
        self.knots
            .windows(2)
            .filter(|pair| pair[0].0 != self.even[0])
            .map(|pair| pair[0].1.midpoint(pair[1].1))
    }

    fn time(&self, x: f64) -> f64 {
        self.read(x, |(t, x)| (x, t))
    }
}

impl Moment {
    fn marks(&self) -> Vec<f64> {
        let ends = Axis::BOTH
            .into_iter()
            .filter_map(|axis| self.span(axis))
            .flat_map(|span| [span.entry, span.exit]);
        ends.chain([self.leg().end_time(), 0.0, 1.0]).collect()
    }

    /// The height of the row of legs, which a run of one leg does without.
    fn legs_height(&self) -> f64 {
        if self.run.legs.len() > 1 { LEGS } else { 0.0 }
    }

    /// This frame's legs, each with its stretch of a row. One that takes no time still gets room.
    fn leg_blocks(&self, width: f64) -> Vec<(usize, Rect)> {
        let first = self.leg - self.leg().number;
        let legs: Vec<&Leg> = self.run.legs[first..]
            .iter()
            .take_while(|leg| leg.frame == self.leg().frame)
            .collect();
        let room = width - 16.0 - LEFT;
        let least = (room * 0.7 / legs.len() as f64).min(112.0);
        let mut left = LEFT;
        let block = |(i, leg): (usize, &&Leg)| {
            let until = legs.get(i + 1).map_or(1.0, |next| next.start);
            let width = least + (room - least * legs.len() as f64) * (until - leg.start);
            left += width;
            (
                first + i,
                Rect::from_xywh(left - width, 6.0, width - 3.0, LEGS - 10.0),
            )
        };
        legs.iter().enumerate().map(block).collect()
    }

    fn draw_legs(&self, figure: &mut Figure) {
        figure.text(
            point(18.0, LEGS / 2.0 + 1.0),
            Align::Left,
            format!("Frame {}", self.leg().frame),
            Font::sans(13.5),
            Role::Text,
        );
        for (index, rect) in self.leg_blocks(figure.size.x) {
            let (leg, current) = (&self.run.legs[index], index == self.leg);
            figure.block(
                rect,
                4.0,
                Role::P.faded(if current { 1.0 } else { 0.2 }),
                None,
            );
            let ending = leg.hit.map_or("is free".into(), |hit| {
                format!("hits {}", self.name(hit.obstacle))
            });
            let label = if rect.width() > 90.0 {
                format!("leg {} {ending}", leg.number)
            } else {
                leg.number.to_string()
            };
            figure.text_in(
                rect.grow(-2.0),
                Align::Centre,
                &label,
                Font::sans(12.0),
                if current { Role::Paper } else { Role::Text },
            );
        }
    }
}

impl Timeline for Moment {
    fn height(&self) -> f64 {
        168.0 + self.legs_height()
    }

    fn compact_height(&self) -> f64 {
        134.0 + self.legs_height()
    }

    fn figure(&self, size: Vec2, _: DrawOptions) -> Figure {
        let (mut figure, scale) = (Figure::new(size), Scale::new(&self.marks(), size.x));
        let (top, bottom) = (self.legs_height() + 10.0, size.y - 22.0);
        if self.legs_height() > 0.0 {
            self.draw_legs(&mut figure);
        }
        figure.block(
            Rect::from_points(point(scale.x(0.0), top), point(scale.x(1.0), bottom)),
            3.0,
            Role::Rule.faded(0.4),
            None,
        );
        let handle = scale.x(self.time);
        let mut labels: Vec<Rect> = Vec::new();
        let pitch = (bottom - top) / 3.0;
        let swept = self.against.map(|against| against.swept);
        let rows = [
            (
                "Overlap on x",
                self.span(Axis::X),
                axis_role(Axis::X),
                Line::Span(Axis::X),
            ),
            (
                "Overlap on y",
                self.span(Axis::Y),
                axis_role(Axis::Y),
                Line::Span(Axis::Y),
            ),
            (
                "On both",
                swept.and_then(|swept| swept.both()),
                Role::Hit,
                Line::Apart,
            ),
        ];
        for (i, (name, span, role, line)) in rows.into_iter().enumerate() {
            let y = top + pitch * (i as f64 + 0.5) + 5.0;
            let opacity = if self.has_reached(line) { 1.0 } else { 0.18 };
            figure.text(
                point(18.0, y),
                Align::Left,
                name,
                Font::sans(13.5),
                Role::Text.faded(f64::max(opacity, 0.45)),
            );
            figure.line(scale.edges.map(|x| point(x, y)), stroke(Role::Rule, 1.0));
            match span {
                Some(span) => {
                    let row = Rect::centered(point(0.0, y), vec2(0.0, (pitch * 0.38).min(18.0)));
                    labels.extend(bar(&mut figure, &scale, span, row, role.faded(opacity)));
                }
                None if swept.is_some() => {
                    let words = if i == 2 {
                        "never at once"
                    } else {
                        "never: no motion and no overlap"
                    };
                    labels.push(write(
                        &mut figure,
                        point(scale.x(0.0) + 10.0, y - 10.0),
                        words,
                        role.faded(opacity),
                    ));
                }
                None => {}
            }
        }
        // The result of several legs shows A at its end, which is no time of the leg on view.
        let is_timed = self.stage != Stage::Result || self.run.legs.len() == 1;
        axis(
            &mut figure,
            &scale,
            bottom,
            if is_timed { handle } else { f64::INFINITY },
        );
        if !is_timed {
            return figure;
        }
        // The handle breaks for any label in its way.
        let mut from = top - 2.0;
        for label in labels
            .iter()
            .filter(|label| (label.x0..label.x1).contains(&handle))
        {
            figure.line(
                [point(handle, from), point(handle, label.y0.max(from))],
                stroke(Role::Text, 1.8),
            );
            from = label.y1;
        }
        figure.line(
            [point(handle, from), point(handle, bottom + 2.0)],
            stroke(Role::Text, 1.8),
        );
        handle_tag(
            &mut figure,
            handle,
            [top, bottom],
            format!("t = {}", time(self.time)),
        );
        figure
    }

    fn place_at(&self, size: Vec2, pressed: Point, pointer: Point) -> Place {
        if pressed.y < self.legs_height() - 3.0 {
            let under = self
                .leg_blocks(size.x)
                .into_iter()
                .rfind(|(_, rect)| rect.x0 <= pointer.x);
            return under.map_or(self.place, |(leg, _)| self.end_of(leg));
        }
        let (marks, x) = (self.marks(), pointer.x);
        let scale = Scale::new(&marks, size.x);
        let away = |t: &f64| (scale.x(*t) - x).abs();
        let snapped = marks
            .into_iter()
            .filter(|t| t.is_finite() && away(t) <= SNAP)
            .min_by(|a, b| away(a).total_cmp(&away(b)));
        let free = || format!("{:.3}", scale.time(x)).parse().unwrap_or(0.0) + 0.0;
        let from = if self.stage == Stage::Result {
            self.end_of(self.leg)
        } else {
            self.place
        };
        Place {
            time: Some(snapped.unwrap_or_else(free)),
            pick: self.place.pick,
            ..from
        }
    }
}

fn write(figure: &mut Figure, at: Point, words: &str, ink: Ink) -> Rect {
    figure.text(at, Align::Left, words, LABEL, ink);
    Rect::from_xywh(at.x - 2.0, at.y - 7.0, LABEL.width(words) + 4.0, 15.0)
}

/// `row` gives the bar's top and bottom. Returns where its labels are.
fn bar(figure: &mut Figure, scale: &Scale, span: Span, row: Rect, ink: Ink) -> [Rect; 2] {
    let [from, to] = [span.entry, span.exit].map(|t| scale.x(t));
    let [left, right] = [span.entry, span.exit].map(|t| if t.is_infinite() { 9.0 } else { 0.0 });
    let middle = from.midpoint(to);
    let rect = Rect::from_points(
        point((from + left).min(middle - 1.5), row.y0),
        point((to - right).max(middle + 1.5), row.y1),
    );
    figure.block(rect, if left + right > 0.0 { 0.0 } else { 3.0 }, ink, None);
    for (tip, base) in [(from, from + left), (to, to - right)]
        .into_iter()
        .filter(|(tip, base)| tip != base)
    {
        figure.fill(
            vec![
                point(tip, row.center().y),
                point(base, row.y0),
                point(base, row.y1),
            ],
            ink,
        );
    }
    for x in scale.breaks().filter(|x| (from..to).contains(x)) {
        figure.block(
            Rect::from_xywh(x - 2.5, row.y0 - 0.5, 5.0, row.height() + 1.0),
            0.0,
            Role::Paper,
            None,
        );
    }
    let [entry, exit] = crate::words::apart(span.entry, span.exit);
    let [entry, exit] = [format!("entry {entry}"), format!("exit {exit}")];
    // Each label stands outside its end, and moves in only as far as the edges push it.
    let (widths, y) = (
        [&entry, &exit].map(|label| LABEL.width(label)),
        row.y0 - 7.0,
    );
    let exit_at = (to + 6.0).min(scale.edges[1] - widths[1]);
    let entry_at = (from - 6.0 - widths[0])
        .min(exit_at - 10.0 - widths[0])
        .max(scale.edges[0]);
    [
        (entry_at, entry),
        (exit_at.max(entry_at + widths[0] + 10.0), exit),
    ]
    .map(|(x, words)| write(figure, point(x, y), &words, ink))
}

fn axis(figure: &mut Figure, scale: &Scale, bottom: f64, handle: f64) {
    let unit = scale.x(1.0) - scale.x(0.0);
    let step = [0.25, 0.5]
        .into_iter()
        .find(|step| step * unit >= 70.0)
        .unwrap_or(1.0);
    for t in multiples(step, scale.even[0], scale.even[1])
        .filter(|&t| (scale.x(t) - handle).abs() > 46.0)
    {
        figure.text(
            point(scale.x(t), bottom + 11.0),
            Align::Centre,
            short(t),
            SMALL,
            Role::Muted,
        );
    }
    for x in scale.breaks() {
        for side in [-3.0, 3.0] {
            figure.line(
                [
                    point(x + side - 3.0, bottom + 16.0),
                    point(x + side + 3.0, bottom + 4.0),
                ],
                stroke(Role::Muted, 1.3),
            );
        }
    }
}
