//! The routine's formulas, with this scene's numbers in them.

use super::moment::{Against, Line, Moment, Stage, normal};
use crate::algorithms::boxes::FaceHit;
use crate::algorithms::boxes::{Leg, Verdict};
use crate::algorithms::geometry::{Axis, Rect, RectExt};
use crate::figure::{Align, Figure, Font, Role};
use crate::words::{apart, pair, short, term};

/// The entry's formula and the exit's, on an axis with motion.
pub fn formulas(leg: &Leg, against: Against, axis: Axis) -> [String; 2] {
    let speed = leg.motion[axis];
    [-speed, speed].map(|side| {
        let [b, a] = apart(against.b.front(axis, side), leg.a.front(axis, -side));
        let a = if a.starts_with('−') {
            format!("({a})")
        } else {
            a
        };
        format!("({b} − {a}) / {}", term(speed))
    })
}

/// A time, with enough digits to tell it from 0 and 1.
pub fn time(t: f64) -> String {
    let [shown, _] = apart(t, 1.0);
    shown
}

fn rows(m: &Moment, against: Against) -> Vec<(Line, Option<usize>, String)> {
    let (leg, mut rows) = (m.leg(), Vec::new());
    for axis in Axis::BOTH {
        let texts = match m.span(axis) {
            Some(span) if leg.motion[axis] != 0.0 => {
                let [entry, exit] = formulas(leg, against, axis);
                [
                    format!("{entry} = {}", time(span.entry)),
                    format!("{exit} = {}", time(span.exit)),
                ]
            }
            Some(_) => [
                "−∞, as they overlap already".into(),
                format!("∞, as d{axis} is 0"),
            ],
            None => [
                "never, as they do not overlap".into(),
                format!("never, as d{axis} is 0"),
            ],
        };
        let labelled = ["entry", "exit "].into_iter().zip(texts).enumerate();
        rows.extend(labelled.map(|(part, (label, text))| {
            (
                Line::Span(axis),
                Some(part),
                format!("{axis} {label} = {text}"),
            )
        }));
    }
    let [Some(x), Some(y)] = against.swept.spans else {
        return rows;
    };
    if let Verdict::Apart(late) = against.swept.verdict {
        let [entry, exit] = if late == Axis::X {
            apart(x.entry, y.exit)
        } else {
            apart(y.entry, x.exit)
        };
        rows.push((Line::Apart, None, format!("miss:     {entry} > {exit}")));
        return rows;
    }
    let ([a, b], later) = (apart(x.entry, y.entry), time(x.entry.max(y.entry)));
    rows.push((
        Line::Later,
        None,
        format!("t       = max({a}, {b}) = {later}"),
    ));
    rows.push(match against.swept.verdict {
        Verdict::Hit(FaceHit { axis, .. }) => (
            Line::Normal,
            None,
            format!("normal  = {}", pair(normal(leg, axis))),
        ),
        Verdict::Past => (
            Line::Range,
            None,
            format!("miss:     {} < 0", short(x.entry.max(y.entry))),
        ),
        _ => (Line::Range, None, format!("miss:     {later} > 1")),
    });
    rows
}

pub fn draw(figure: &mut Figure, m: &Moment) {
    let Some(against) = m.against else {
        return figure.placeholder("There is no obstacle to test against.");
    };
    let (leading, width) = ((figure.size.y / 7.0).min(24.0), figure.size.x);
    let heading = format!(
        "A from {} by {}, against {}",
        crate::words::at(m.leg().a.low),
        pair(m.leg().motion),
        m.name(against.index)
    );
    figure.text_in(
        Rect::from_xywh(8.0, 0.0, width - 16.0, leading),
        Align::Left,
        &heading,
        Font::sans(13.0),
        Role::Muted,
    );
    for (i, (line, part, text)) in rows(m, against).into_iter().enumerate() {
        let rect = Rect::from_xywh(0.0, leading * (i + 1) as f64, width, leading);
        if m.stage == Stage::Line(line)
            && (m.detail.is_none() || part.is_none() || m.detail == part)
        {
            figure.block(rect, 4.0, Role::Lit, None);
        }
        let role = if text.starts_with("miss") {
            Role::Hit
        } else {
            Role::Text
        };
        let ink = role.faded(if m.has_reached(line) { 1.0 } else { 0.25 });
        figure.text_in(
            Rect::from_xywh(8.0, rect.y0, width - 16.0, leading),
            Align::Left,
            &text,
            Font::mono(13.5),
            ink,
        );
    }
}
