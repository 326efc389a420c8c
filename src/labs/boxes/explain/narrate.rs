//! The sentences for each step of the swept-box lab.

use super::diagnosis::title;
use super::moment::{Against, Line, Moment, Stage, normal};
use super::numbers::{formulas, time};
use crate::algorithms::boxes::Waypoint;
use crate::algorithms::boxes::{MAX_HITS, Response, Verdict};
use crate::algorithms::geometry::Span;
use crate::algorithms::geometry::{Axis, Point, PointExt, Vec2};
use crate::figure::{Narration, Tone};
use crate::words::{apart, at, counted, list, pair, sentence, short};

pub fn moment(m: &Moment) -> Narration {
    match (m.stage, m.against) {
        (Stage::Start, _) => start(m),
        (Stage::Line(Line::Span(axis)), Some(against)) => span(m, against, axis),
        (Stage::Line(line), Some(against)) => verdict(m, against, line),
        (Stage::Scrub, _) => scrubbed(m),
        (Stage::Result, _) => result(m),
        _ => respond(m),
    }
}

fn during(span: Span) -> String {
    if span.entry == f64::NEG_INFINITY && span.exit == f64::INFINITY {
        return "at all times".into();
    }
    let [entry, exit] = apart(span.entry, span.exit);
    if span.entry == span.exit {
        format!("only at t = {entry}")
    } else {
        format!("from t = {entry} to {exit}")
    }
}

/// The kinds of flaw among some findings, each once.
fn flaws(m: &Moment, findings: std::ops::Range<usize>) -> Option<String> {
    let kinds: std::collections::BTreeSet<_> = m.run.findings[findings]
        .iter()
        .map(|finding| finding.flaw)
        .collect();
    let names = kinds.iter().map(|&flaw| title(flaw).to_lowercase());
    (!kinds.is_empty()).then(|| format!(" Diagnosed: {}.", list(names, kinds.len())))
}

fn start(m: &Moment) -> Narration {
    let course = m.course();
    let repeats = if course.frames > 1 {
        format!(" in each of {} frames", course.frames)
    } else {
        " as t goes from 0 to 1".into()
    };
    let reason = if course.obstacles.is_empty() {
        "There is nothing in its way yet. Add an obstacle, or paint a row of tiles.".to_owned()
    } else {
        "Two boxes overlap only while they overlap on x and on y at once. So find when they overlap on each axis, and compare.".to_owned()
    };
    Narration::new(
        format!(
            "A moves by {}{repeats}. What does it hit, and when?",
            pair(course.motion)
        ),
        reason + &flaws(m, 0..m.run.findings.len()).unwrap_or_default(),
    )
}

fn span(m: &Moment, against: Against, axis: Axis) -> Narration {
    let (leg, b, name) = (m.leg(), against.b, m.name(against.index));
    let speed = leg.motion[axis];
    let Some(span) = m.span(axis).filter(|_| speed != 0.0) else {
        let ([a_low, b_high], [a_high, b_low]) = (
            apart(leg.a.low[axis], b.high()[axis]),
            apart(leg.a.high()[axis], b.low[axis]),
        );
        let extents = format!(
            "A does not move on {axis}. It spans {a_low} to {a_high} there, and {name} spans {b_low} to {b_high}"
        );
        return match m.span(axis) {
            Some(_) => Narration::new(
                format!("On {axis}, A overlaps {name} at all times."),
                format!("{extents}, so the interval is from −∞ to ∞."),
            ),
            None => Narration::new(
                format!("Miss: A never overlaps {name} on {axis}."),
                format!(
                    "{extents}. {}",
                    if leg.a.depth(b, axis) == 0.0 {
                        "They only touch, which is not overlap."
                    } else {
                        "That gap never closes."
                    }
                ),
            ),
        };
    };
    let [entry, exit] = formulas(leg, against, axis);
    let [front, near, back, far] = [
        leg.a.front(axis, speed),
        b.front(axis, -speed),
        leg.a.front(axis, -speed),
        b.front(axis, speed),
    ]
    .map(short);
    let entering =
        format!("A’s leading side, at {axis} = {front}, meets {name}’s near side, at {near}");
    let leaving = format!("trailing side, at {back}, clears {name}’s far side, at {far}");
    let [entry, exit] = [
        format!("entry = {entry} = {}", time(span.entry)),
        format!("exit = {exit} = {}", time(span.exit)),
    ];
    let (headline, reason, working) = match m.detail {
        None => (
            format!("On {axis}, A overlaps {name} {}.", during(span)),
            format!("It begins when {entering}, and ends when its {leaving}."),
            format!("{entry}, {exit}"),
        ),
        Some(0) => (
            format!("On {axis}, A enters {name} at t = {}.", time(span.entry)),
            format!("That is when {entering}: the distance over the speed."),
            entry,
        ),
        Some(_) => (
            format!("On {axis}, A leaves {name} at t = {}.", time(span.exit)),
            format!("That is when A’s {leaving}."),
            exit,
        ),
    };
    Narration {
        working: Some((working, Tone::Plain)),
        ..Narration::new(headline, reason)
    }
}

/// The lines that compare the two intervals.
fn verdict(m: &Moment, against: Against, line: Line) -> Narration {
    let (leg, name) = (m.leg(), m.name(against.index));
    let [Some(x), Some(y)] = against.swept.spans else {
        return respond(m);
    };
    let (late, spans) = (if x.entry > y.entry { Axis::X } else { Axis::Y }, [x, y]);
    let (later, earlier) = (spans[late as usize], spans[late.other() as usize]);
    let ([t, sooner], early) = (apart(later.entry, earlier.entry), late.other());
    let (headline, reason) = match (line, against.swept.verdict) {
        (Line::Apart, Verdict::Apart(_)) => {
            let [entry, exit] = apart(later.entry, earlier.exit);
            (
                "Miss: the two intervals are apart.".into(),
                format!(
                    "A leaves {name} on {early} at t = {exit}, before it enters on {late} at t = {entry}. It passes by a corner."
                ),
            )
        }
        (Line::Apart, _) => (
            format!(
                "The two intervals meet, {}.",
                against.swept.both().map(during).unwrap_or_default()
            ),
            format!(
                "Neither axis enters after the other has left, so the line that A moves along does reach {name}."
            ),
        ),
        (Line::Later, _) if x.entry == y.entry => (
            format!("Both axes enter at once, at t = {t}."),
            "Neither entry is later, so that is the time whichever we take.".into(),
        ),
        (Line::Later, _) => (
            format!(
                "The later entry wins: t = {}, on {late}.",
                time(later.entry)
            ),
            format!(
                "They overlap on {early} from t = {sooner}, but on {late} only from t = {t}. A collision needs both."
            ),
        ),
        (_, Verdict::Past) => (
            format!(
                "Miss: t = {} is before the move begins.",
                short(later.entry)
            ),
            if leg.a.overlaps(against.b) {
                format!(
                    "Yet A overlaps {name} right now. The textbook only looks for an entry, and this one is in the past."
                )
            } else {
                format!(
                    "A is moving away from {name}, and would have had to run backward to meet it."
                )
            },
        ),
        (_, Verdict::Short) => (
            format!("Miss: t = {} is after the move ends.", time(later.entry)),
            format!(
                "A is heading for {name}, but stops at t = 1, {} short on {late}.",
                short((later.entry - 1.0) * leg.motion[late].abs())
            ),
        ),
        (Line::Range, _) => (
            format!(
                "t = {} is within the move, so it is a hit.",
                time(later.entry)
            ),
            "It is neither below 0, in the past, nor above 1, beyond this move.".into(),
        ),
        _ => (
            format!(
                "A hits {name}’s face at {late} = {}, with normal {}.",
                short(against.b.front(late, -leg.motion[late])),
                pair(normal(leg, late))
            ),
            if x.entry == y.entry {
                "Corner meets corner, so no face is right. The textbook takes y unless x is strictly later."
                    .into()
            } else {
                format!(
                    "The gap on {late} closed last, so that is the face that A runs into. The normal points back against the motion."
                )
            },
        ),
    };
    Narration::new(headline, reason)
}

fn respond(m: &Moment) -> Narration {
    let (leg, course) = (m.leg(), m.course());
    let diagnosed = flaws(m, m.findings_here()).unwrap_or_default();
    let Some(hit) = leg.hit else {
        let reason = match course.obstacles.len() {
            0 => "There is no obstacle.".to_owned(),
            1 => "The routine found no hit.".to_owned(),
            count => format!("The routine misses all {count} obstacles."),
        };
        return Narration::new(
            format!(
                "A moves all of {}, to {}.",
                pair(leg.motion),
                at(leg.end().low)
            ),
            reason + &diagnosed,
        );
    };
    let (name, rest, after) = (
        m.name(hit.obstacle),
        pair(leg.motion * (1.0 - hit.time)),
        leg.rest(course.response),
    );
    let first = if course.obstacles.len() > 1 {
        format!("{name} is the earliest hit. ")
    } else {
        String::new()
    };
    let (verb, how) = match course.response {
        Response::Stop => (
            "stops",
            format!("The rest of the move, {rest}, is dropped."),
        ),
        Response::Slide => (
            "slides",
            format!(
                "Of the rest of the move, {rest}, the {} part is zeroed.",
                hit.axis
            ),
        ),
        Response::Bounce => (
            "bounces",
            format!(
                "Of the rest of the move, {rest}, the {} part is flipped.",
                hit.axis
            ),
        ),
    };
    let next = match course.response {
        Response::Stop => String::new(),
        _ if after == Vec2::ZERO => " Nothing is left.".into(),
        _ if leg.number + 1 == MAX_HITS => {
            format!(" After {MAX_HITS} hits in one frame, the textbook drops what is left.")
        }
        _ => format!(" That leaves {} to sweep again.", pair(after)),
    };
    Narration::new(
        format!(
            "A reaches {name} at t = {}, at {}, and {verb}.",
            time(hit.time),
            at(leg.end().low)
        ),
        format!("{first}{how}{next}{diagnosed}"),
    )
}

fn scrubbed(m: &Moment) -> Narration {
    let (leg, now) = (m.leg(), format!("At t = {}", time(m.time)));
    let Some(against) = m.against else {
        return Narration::new(
            format!("{now}, A is at {}.", at(leg.a_at(m.time).low)),
            "There is no obstacle.",
        );
    };
    let name = m.name(against.index);
    let headline = match (
        Axis::BOTH.map(|axis| m.overlaps_on(axis)),
        against.swept.both(),
    ) {
        ([true, true], Some(both)) if m.time == both.entry => {
            format!("{now}, A first touches {name}: now they meet on both axes.")
        }
        ([true, true], Some(both)) if m.time == both.exit => {
            format!("{now}, A last touches {name}.")
        }
        ([true, true], _) => format!("{now}, A overlaps {name} on both axes."),
        ([false, false], _) => format!("{now}, A is clear of {name} on both axes."),
        ([x, _], _) => format!(
            "{now}, A overlaps {name} on {} only.",
            if x { Axis::X } else { Axis::Y }
        ),
    };
    let [x, y] = Axis::BOTH.map(|axis| m.span(axis).map_or("never".into(), during));
    let aside = match leg.hit {
        _ if m.time < 0.0 => " This is before the move begins.".into(),
        Some(hit) if m.time > hit.time => {
            format!(
                " The outline shows A going on past its hit at t = {}.",
                time(hit.time)
            )
        }
        _ if m.time > 1.0 => " This is after the move ends.".into(),
        _ => String::new(),
    };
    Narration::new(
        headline,
        format!(
            "Their shadows meet on x {x}, and on y {y}. A collision needs both at once.{aside}"
        ),
    )
}

fn result(m: &Moment) -> Narration {
    let run = &m.run;
    if let Some(error) = super::exhausted(run) {
        return Narration::new(
            "This run would not end in any reasonable time.",
            sentence(&error.to_string()),
        )
        .problem();
    }
    let (textbook, robust) = (run.textbook_end(), run.robust_end());
    let diagnosed = flaws(m, 0..run.findings.len());
    let Some(Waypoint { time: when, corner }) = run.parting else {
        let hits = match run.legs.iter().filter(|leg| leg.hit.is_some()).count() {
            0 => "no hit".into(),
            count => counted(count, "hit", "hits"),
        };
        let reason = format!(
            "The textbook rules and the robust ones agree.{}",
            diagnosed.unwrap_or(" Nothing is wrong.".into())
        );
        return Narration::new(format!("A ends at {}, after {hits}.", at(robust)), reason);
    };
    let [[x0, x1], [y0, y1]] = Axis::BOTH.map(|axis| apart(textbook[axis], robust[axis]));
    let headline = if close(textbook, robust) {
        format!(
            "A ends at {} under both rules, but by different paths.",
            at(robust)
        )
    } else {
        format!("The textbook leaves A at ({x0}, {y0}), where it should be at ({x1}, {y1}).")
    };
    let gave_up = run
        .legs
        .iter()
        .any(|leg| leg.number + 1 == MAX_HITS)
        .then(|| format!(" The textbook gives up after {MAX_HITS} hits in a frame."));
    let reason = format!(
        "The paths part at {}, in frame {}.{}",
        at(corner),
        when.floor(),
        diagnosed.or(gave_up).unwrap_or_default()
    );
    Narration::new(headline, reason).problem()
}

fn close(a: Point, b: Point) -> bool {
    a.distance_to(b) <= 1e-9 * a.x.abs().max(a.y.abs())
}
