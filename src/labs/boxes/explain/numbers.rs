//! The routine's formulas, with this scene's numbers in them.

use super::measures::{SpanMeasures, depth};
use super::moment::{Moment, SpanEnd, Topic};
use super::steps::SweepStep;
use crate::algorithms::boxes::{AxisSweep, Leg, LegKind, Sweep, SweepVerdict};
use crate::algorithms::geometry::{Axis, Rect, RectExt, Span};
use crate::figure::{Align, Figure, Font, Mention, Role, Subject};
use crate::labs::boxes::names::in_frame;
use crate::words::{distinct, short, short_point, short_vec, time_text, worked};

const MARGIN: f64 = 8.0;
const FONT: Font = Font::mono(13.5);

/// How one end of a span on an axis with motion is worked out, such as "(9 − 3) / 8 = 0.75".
pub fn formula(on_axis: AxisSweep, end: SpanEnd) -> String {
    let operands = match end {
        SpanEnd::Entry => [on_axis.near, on_axis.leading, on_axis.speed],
        SpanEnd::Exit => [on_axis.far, on_axis.trailing, on_axis.speed],
    };
    let sum = worked(operands, |[b_side, a_side, speed]| {
        (b_side - a_side) / speed
    });
    format!(
        "({} − {}) / {} {}",
        sum.number(0),
        sum.term(1),
        sum.term(2),
        sum.result()
    )
}

/// How a move joins the remainder, such as "0.4 + 2.4 = 2.8".
pub fn pixel_sum(remainder: f64, asked: f64) -> String {
    let sum = worked([remainder, asked], |[remainder, asked]| remainder + asked);
    format!("{} + {} {}", sum.number(0), sum.term(1), sum.result())
}

/// One line of the working.
struct WorkingLine {
    /// The step that works it out.
    step: SweepStep,
    /// The end of a span that it gives, if it gives one.
    end: Option<SpanEnd>,
    text: String,
    role: Role,
    mentions: Vec<Mention>,
}

impl WorkingLine {
    fn new(step: SweepStep, text: String) -> Self {
        Self {
            step,
            end: None,
            text,
            role: Role::Text,
            mentions: Vec::new(),
        }
    }

    /// The comparison that makes the test a miss.
    fn miss(step: SweepStep, comparison: &str) -> Self {
        Self {
            role: Role::Hit,
            ..Self::new(step, format!("miss:     {comparison}"))
        }
    }

    fn is_lit(&self, moment: &Moment) -> bool {
        let is_other_end = self
            .end
            .zip(moment.span_end())
            .is_some_and(|(own, shown)| own != shown);
        moment.topic == Topic::Sweep(self.step) && !is_other_end
    }
}

fn span_label(axis: Axis, end: SpanEnd) -> String {
    match end {
        SpanEnd::Entry => format!("{axis} entry"),
        SpanEnd::Exit => format!("{axis} exit "),
    }
}

fn span_line(on_axis: AxisSweep, axis: Axis, end: SpanEnd) -> WorkingLine {
    let label = span_label(axis, end);
    if on_axis.span.is_some() && on_axis.speed != 0.0 {
        let (text, mentions) = SpanMeasures::new(axis, on_axis).division(&label, end);
        return WorkingLine {
            end: Some(end),
            mentions: mentions.into(),
            ..WorkingLine::new(SweepStep::Span(axis), text)
        };
    }
    let value = match (on_axis.span, end) {
        (Some(_), SpanEnd::Entry) if on_axis.is_assumed => "−∞, with no test".into(),
        (Some(_), SpanEnd::Entry) => "−∞, as they overlap already".into(),
        (Some(_), SpanEnd::Exit) => format!("∞, as d{axis} is 0"),
        (None, SpanEnd::Entry) => "never, as A is to the side".into(),
        (None, SpanEnd::Exit) => format!("never, as d{axis} is 0"),
    };

    WorkingLine {
        end: Some(end),
        ..WorkingLine::new(SweepStep::Span(axis), format!("{label} = {value}"))
    }
}

/// The lines that compare the two spans.
fn verdict_lines(sweep: &Sweep, spans: [Span; 2]) -> Vec<WorkingLine> {
    let [x, y] = spans;
    let time = spans[sweep.later].entry;
    let entries = distinct(x.entry, y.entry);
    let [x_entry, y_entry] = &entries;
    let later = WorkingLine::new(
        SweepStep::Later,
        format!(
            "t       = max({x_entry}, {y_entry}) = {}",
            entries[sweep.later]
        ),
    );
    match sweep.verdict {
        SweepVerdict::Beside(_) => Vec::new(),
        SweepVerdict::Touch => vec![WorkingLine::miss(SweepStep::Apart, "only a touch")],
        SweepVerdict::Inside => vec![later, WorkingLine::miss(SweepStep::Range, "well inside")],
        SweepVerdict::Open(_) => vec![
            later,
            WorkingLine::miss(SweepStep::Normal, "that face is open"),
        ],
        SweepVerdict::Hidden(_) => vec![
            later,
            WorkingLine::miss(SweepStep::Normal, "that face is hidden"),
        ],
        SweepVerdict::Short if time <= 1.0 => vec![
            later,
            WorkingLine::miss(SweepStep::Range, "only a touch, at the end"),
        ],
        SweepVerdict::Apart(axis) => {
            let [entry, exit] = distinct(spans[axis].entry, spans[axis.other()].exit);
            vec![WorkingLine::miss(
                SweepStep::Apart,
                &format!("{entry} > {exit}"),
            )]
        }
        SweepVerdict::Past => {
            let comparison = format!("{} < 0", short(time));
            vec![later, WorkingLine::miss(SweepStep::Range, &comparison)]
        }
        SweepVerdict::Short => {
            let comparison = format!("{} > 1", time_text(time));
            vec![later, WorkingLine::miss(SweepStep::Range, &comparison)]
        }
        SweepVerdict::Hit(hit) => {
            let text = format!("normal  = {}", short_vec(sweep.axes[hit.axis].normal));
            vec![later, WorkingLine::new(SweepStep::Normal, text)]
        }
    }
}

/// The working of a leg that was not swept.
fn working_without_sweep(leg: &Leg) -> Vec<WorkingLine> {
    let line = WorkingLine::new;
    match leg.kind {
        LegKind::Pushed { depths } => {
            let digits = distinct(depths.x, depths.y);
            let lines = Axis::BOTH.map(|axis| {
                let text = format!("overlap on {axis} = {}", digits[axis]);
                WorkingLine {
                    mentions: vec![depth(axis, depths).mention(&text)],
                    ..line(SweepStep::Depths, text)
                }
            });
            lines.into()
        }
        LegKind::Pixels {
            axis,
            remainder,
            asked,
            left_over,
        } => {
            let sum = pixel_sum(remainder, asked);
            vec![
                line(SweepStep::Remainder, format!("sum on {axis}  = {sum}")),
                line(
                    SweepStep::Whole,
                    format!("pixels    = {}", short(leg.motion[axis])),
                ),
                line(
                    SweepStep::Whole,
                    format!("remainder = {}", short(left_over)),
                ),
            ]
        }
        _ => vec![line(
            SweepStep::Depths,
            format!("moved to {}", short_point(leg.to)),
        )],
    }
}

fn working(leg: &Leg, sweep: &Sweep) -> Vec<WorkingLine> {
    if !leg.is_swept() {
        return working_without_sweep(leg);
    }
    let mut lines = Vec::new();
    for axis in Axis::BOTH {
        lines.push(span_line(sweep.axes[axis], axis, SpanEnd::Entry));
        lines.push(span_line(sweep.axes[axis], axis, SpanEnd::Exit));
    }
    if let [Some(x), Some(y)] = sweep.spans() {
        lines.extend(verdict_lines(sweep, [x, y]));
    }
    lines
}

/// Draws the working, with the current line lit. A line is blank until it is worked out.
pub fn draw(figure: &mut Figure, moment: &Moment, hover: Option<Subject>) {
    let Some(tested) = moment.tested else {
        figure.placeholder("There is no obstacle to test against.");
        return;
    };
    let leg = moment.leg();
    let width = figure.size.x;
    let lines = working(leg, &tested.sweep);
    // A line is broken only if it would not fit in the smallest type.
    let rows_of = |text: &str| Font::mono(0.75 * FONT.size).wrap(text, width - 2.0 * MARGIN);
    let row_count: usize = lines.iter().map(|line| rows_of(&line.text).len()).sum();
    let longest = lines
        .iter()
        .map(|line| &line.text)
        .max_by_key(|text| text.chars().count());
    let font = longest.map_or(FONT, |text| FONT.shrunk_to_fit(text, width - 2.0 * MARGIN));
    let usual_rows = if leg.is_swept() { 7 } else { 4 };
    let line_height = (figure.size.y / (row_count + 1).max(usual_rows) as f64).min(24.0);
    let text_rect = |top: f64| Rect::from_xywh(MARGIN, top, width - 2.0 * MARGIN, line_height);

    let mut heading = format!("A from {}", short_point(leg.a.low));
    if !matches!(leg.kind, LegKind::Pushed { .. } | LegKind::Pixels { .. }) {
        heading += &format!(" by {}", short_vec(leg.motion));
    }
    let against = if leg.is_swept() {
        Some(tested.index)
    } else {
        leg.hit.map(|hit| hit.obstacle)
    };
    if let Some(index) = against {
        heading += &format!(", against {}", moment.obstacle_name(index));
    }
    if moment.is_about_whole_run() {
        heading += &in_frame(moment.scene(), leg.frame);
    }
    figure.text_in(
        text_rect(0.0),
        Align::Left,
        &heading,
        Font::sans(13.0),
        Role::Muted,
    );
    let mut top = line_height;
    for line in &lines {
        let rows = rows_of(&line.text);
        let height = line_height * rows.len() as f64;
        if line.is_lit(moment) {
            figure.block(
                Rect::from_xywh(0.0, top, width, height),
                4.0,
                Role::Lit,
                None,
            );
        }
        match (line.step, line.end) {
            (SweepStep::Span(axis), Some(end)) if !moment.knows(axis, end) => {
                let text = format!("{} =", span_label(axis, end));
                figure.text_in(text_rect(top), Align::Left, &text, font, Role::Muted);
            }
            (step, _) if moment.has_reached(step) => {
                let rows = if rows.len() > 1 {
                    rows
                } else {
                    vec![line.text.clone()]
                };
                for (index, row) in rows.iter().enumerate() {
                    let rect = text_rect(top + line_height * index as f64);
                    figure.text_in(rect, Align::Left, row, font, line.role);
                }
            }
            _ => {}
        }
        top += height;
    }
    // Only the lengths that the canvas has at this step have its colours.
    let lit = lines.iter().filter(|line| line.is_lit(moment));
    let mentions: Vec<Mention> = lit.flat_map(|line| line.mentions.clone()).collect();
    figure.link(&mentions, hover);
}
