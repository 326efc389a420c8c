//! Each diagnosis in plain words: what happened here, and how to fix it.

use super::moment::{Moment, normal};
use super::numbers::time;
use super::obstacle_name;
use crate::algorithms::boxes::{Finding, Flaw, Leg, Run, sweep};
use crate::algorithms::geometry::{Aabb, Axis, RectExt, point};
use crate::figure::{Align, Figure, Font, Role};
use crate::words::{at, counted, long, pair, short};

pub fn title(flaw: Flaw) -> &'static str {
    [
        "Rounding",
        "Seam",
        "Graze",
        "Starts inside",
        "Corner tie",
        "Tunnelling",
    ][flaw as usize]
}

pub struct Report {
    pub happened: String,
    pub fix: String,
    /// Two sides that differ too little to draw: each one's name, and its digits.
    digits: Option<[(String, String); 2]>,
}

impl Report {
    pub fn new(run: &Run, finding: &Finding) -> Self {
        let (leg, course) = (&run.legs[finding.leg], &run.scene);
        let (b, name) = (
            course.obstacles[finding.obstacle],
            obstacle_name(course, finding.obstacle),
        );
        let swept = sweep(leg.a, leg.motion, b);
        let (t, axis) = swept.hit().unwrap_or((0.0, leg.a.shallowest(b)));
        let (t, face) = (time(t), short(b.front(axis, -leg.motion[axis])));
        let (happened, fix) = match finding.flaw {
            Flaw::Rounding => return Self::rounding(leg, b, &name),
            Flaw::Tunnels => (
                format!(
                    "A hits {name} at t = {t}, but at t = 1 it would be at {}, clear of it. A test of the end position alone sees nothing.",
                    at(leg.a_at(1.0).low)
                ),
                "Sweep the whole move, as this routine does, rather than moving first and testing for overlap.",
            ),
            Flaw::StartsInside => (
                format!(
                    "A starts {} deep inside {name} on {axis}. Its entry is in the past, so the textbook calls it a miss and A moves freely.",
                    short(leg.a.depth(b, axis))
                ),
                "Test for overlap before you sweep. Push A out along the axis of least overlap, or ignore that obstacle until A has left it.",
            ),
            Flaw::Graze => (
                format!(
                    "A only brushes {name} at t = {t}, entering on one axis just as it leaves on the other. The interiors never overlap, yet the textbook reports a hit."
                ),
                "Call it a miss unless the later entry is before the earlier exit by more than rounding: use >= where the routine has >.",
            ),
            Flaw::CornerTie => (
                format!(
                    "A meets {name} corner to corner at t = {t}: x and y enter at once. The normal {} is only a convention.",
                    pair(normal(leg, axis))
                ),
                "Choose one axis for ties and keep to it, and let any face that is hit at the same instant go first.",
            ),
            Flaw::Seam => (
                format!(
                    "At t = {t}, A catches on {name}’s face at {axis} = {face}. That face lies against {}, so it is inside the wall and cannot really be hit.",
                    finding
                        .neighbour
                        .map(|index| obstacle_name(course, index))
                        .unwrap_or_default()
                ),
                "Among hits at one instant, take faces before corners and then sweep again. Or merge the tiles, or skip faces that have a neighbour.",
            ),
        };
        Self {
            happened,
            fix: fix.into(),
            digits: None,
        }
    }

    fn rounding(leg: &Leg, b: Aabb, name: &str) -> Self {
        let (a, axis) = (leg.a, leg.a.shallowest(b));
        let toward = if a.high()[axis] - b.low[axis] <= b.high()[axis] - a.low[axis] {
            1.0
        } else {
            -1.0
        };
        let (ours, theirs, size) = (
            a.front(axis, toward),
            b.front(axis, -toward),
            if axis == Axis::X { "w" } else { "h" },
        );
        let largest = ours.abs().max(theirs.abs());
        let ulps = ((ours - theirs).abs() / (largest.next_up() - largest))
            .round()
            .max(1.0);
        let amount = if ulps < 1e4 {
            format!(" ({})", counted(ulps as usize, "ulp", "ulps"))
        } else {
            String::new()
        };
        let outcome = if leg.motion[axis] * toward > 0.0 {
            format!(
                "So its entry is {}, below 0, and the textbook calls it a miss.",
                short((theirs - ours) / leg.motion[axis])
            )
        } else {
            "The textbook would call any move into it a miss.".to_owned()
        };
        let happened = format!(
            "A’s side at {axis} = {} is {}{amount} inside {name}’s, at {}. {outcome}",
            long(ours),
            short((ours - theirs).abs()),
            long(theirs)
        );
        let flush = if toward > 0.0 {
            format!("b.{axis} − a.{size}")
        } else {
            format!("b.{axis} + b.{size}")
        };
        let fix = format!(
            "After a hit, set a.{axis} = {flush}, and count an overlap under 1e-12 of the coordinates as touching."
        );
        let decimals = (16.0 - largest.log10().floor()).clamp(1.0, 24.0) as usize;
        let side = |owner: &str, far: bool, value: f64| {
            let label = if far {
                format!("{owner}.{axis} + {owner}.{size}")
            } else {
                format!("{owner}.{axis}")
            };
            (label, format!("{value:.decimals$}"))
        };
        Self {
            happened,
            fix,
            digits: Some([
                side("a", toward > 0.0, ours),
                side("b", toward < 0.0, theirs),
            ]),
        }
    }
}

pub fn draw(figure: &mut Figure, m: &Moment) {
    let Some(finding) = m.finding.map(|index| &m.run.findings[index]) else {
        let clean = m.run.findings.is_empty();
        return figure.placeholder(if clean {
            "Nothing is wrong with this scene."
        } else {
            "Nothing new goes wrong in this leg. The Diagnoses table lists the others."
        });
    };
    let (report, width) = (Report::new(&m.run, finding), figure.size.x - 16.0);
    figure.text(
        point(8.0, 11.0),
        Align::Left,
        title(finding.flaw),
        Font::bold(15.0),
        Role::Hit,
    );
    let again = if finding.frames > 1 {
        format!(" and {} more", finding.frames - 1)
    } else {
        String::new()
    };
    let place = format!(
        "{}, frame {}{again}",
        m.name(finding.obstacle),
        m.run.legs[finding.leg].frame
    );
    figure.text(
        point(width + 8.0, 11.0),
        Align::Right,
        place,
        Font::sans(12.5),
        Role::Muted,
    );

    let mut top = 24.0;
    if let Some(sides) = &report.digits {
        let font = Font::mono(13.0).shrunk_to_fit(&format!("a.y + a.h = {}", sides[0].1), width);
        let shared = sides[0]
            .1
            .bytes()
            .zip(sides[1].1.bytes())
            .take_while(|(a, b)| a == b)
            .count();
        for (label, digits) in sides {
            let same = format!("{label:<9} = {}", &digits[..shared]);
            figure.text(
                point(8.0 + font.width(&same), top + 8.0),
                Align::Left,
                &digits[shared..],
                font,
                Role::Hit,
            );
            figure.text(point(8.0, top + 8.0), Align::Left, same, font, Role::Text);
            top += 17.0;
        }
        top += 2.0;
    }
    let fix = format!("Fix: {}", report.fix);
    let parts = |size: f64| {
        [
            (report.happened.as_str(), Font::sans(size), Role::Text),
            (fix.as_str(), Font::sans(size), Role::X),
        ]
    };
    figure.paragraphs(
        crate::algorithms::geometry::Rect::from_xywh(8.0, top, width, figure.size.y - top),
        if figure.size.y > 230.0 { 16.0 } else { 14.0 },
        parts,
    );
}
