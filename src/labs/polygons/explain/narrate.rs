//! The sentences for each step of the polygon lab.

use std::cmp::Ordering;

use super::moment::{Measured, Moment, Part};
use super::textbook;
use crate::algorithms::avl::{Change, Hand, Node, Rotation};
use crate::algorithms::geometry::{Point, round};
use crate::algorithms::polygons::{
    Action, Contact, EdgeId, Gap, Interval, Outcome, Probe, Side, Step, Touch, Verdict, VertexId,
};
use crate::figure::Narration;
use crate::words::{counted, distinct, grouped, list, long, short, short_point, term};

pub fn moment(m: &Moment) -> Narration {
    match (m.step, m.part(), &m.run.outcome) {
        (Step::Sort, ..) => sort(m),
        (Step::Event(vertex), Some(Part::Sweep(action)), _) => sweep_action(m, vertex, action),
        (Step::Event(vertex), ..) => event(m, vertex),
        (Step::Cast(vertex), Some(Part::Probe(probe)), _) => search(m, vertex, probe),
        (Step::Cast(vertex), ..) => cast(m, vertex),
        (Step::Smallest, _, Outcome::Contact(contact)) => smallest(m, contact),
        (_, _, Outcome::Contact(contact)) => arrival(contact),
        (_, _, Outcome::Miss) => miss(m),
        (_, _, Outcome::Entangled(vertex)) => Narration::new(
            "Visible intervals cannot answer for this pair.",
            format!(
                "They hold only when every gap is positive, and {vertex}’s is not: Q is left of P there, or one \
                 sits in a pocket of the other. The joint sweep takes over from here."
            ),
        )
        .problem(),
    }
}

pub fn hand(hand: Hand) -> &'static str {
    ["left", "right"][hand as usize]
}

fn heights(interval: Interval) -> String {
    span(interval.from, interval.to)
}

fn named(m: &Moment, vertex: VertexId) -> String {
    format!("{vertex} {}", short_point(m.run.pair.point(vertex)))
}

fn sort(m: &Moment) -> Narration {
    let [n, q] = Side::BOTH.map(|side| grouped(m.run.pair[side].len()));
    Narration::new(
        "P slides toward +x. How far does it get before it touches Q?",
        format!(
            "First sort P’s {n} vertices and Q’s {q} by y. A sweep line will stop at each in that order, to find \
             which edges face the other polygon."
        ),
    )
}

/// Why the outermost edge is the visible one.
fn hiding(m: &Moment, side: Side) -> String {
    let (count, edges) = &m.crossing;
    let outermost = format!("{} is the {}most", edges[0], hand(side.facing()));
    match count {
        1 => format!("{outermost} edge, being the only one."),
        _ => format!(
            "{outermost} of the {count} edges in the tree, so it hides {}.",
            list(&edges[1..], count - 1)
        ),
    }
}

fn visible(side: Side, interval: Interval) -> String {
    format!(
        "{side} is visible from the {} along {}, {}.",
        hand(side.facing()),
        interval.edge,
        heights(interval)
    )
}

fn event(m: &Moment, vertex: VertexId) -> Narration {
    let (side, place) = (vertex.side, named(m, vertex));
    let mut changes = Vec::new();
    for (edges, one, two) in [
        (m.removed(), "leaves", "leave"),
        (m.inserted(), "enters", "enter"),
    ] {
        if !edges.is_empty() {
            changes.push(format!(
                "{} {}",
                list(&edges, edges.len()),
                if edges.len() == 1 { one } else { two }
            ));
        }
    }
    let mut then = if changes.is_empty() {
        "the tree stays as it is".into()
    } else {
        changes.join(" and ") + " the tree"
    };
    if let turns @ [first, ..] = &m.rotations()[..] {
        then += &match turns.len() {
            1 => format!(", with a {} rotation at {}", hand(first.toward), first.down),
            count => format!(", with {count} rotations"),
        };
    }
    for part in &m.parts {
        if let Part::Sweep(Action::SkipHorizontal(edge)) = part {
            then += &format!("; {edge} is horizontal and stays out");
        }
    }
    match m.added() {
        Some(interval) => Narration::new(
            visible(side, interval),
            format!("At {place}, {} Then {then}.", hiding(m, side)),
        ),
        None if m.crossing.0 == 0 && m.intervals(side).is_empty() => Narration::new(
            format!("The sweep of {side} starts at {place}, which has the least y."),
            format!("The tree is empty, so nothing is visible yet. Now {then}."),
        ),
        None => Narration::new(
            format!(
                "The sweep line stays at y = {} for {place}.",
                short(m.run.pair.point(vertex).y)
            ),
            format!("An interval here would be empty, so none is added. Now {then}."),
        ),
    }
}

fn sweep_action(m: &Moment, vertex: VertexId, action: Action) -> Narration {
    let (side, y) = (vertex.side, short(m.run.pair.point(vertex).y));
    let reached = format!("The sweep line is at {}.", named(m, vertex));
    match action {
        Action::Read(None) => Narration::new(
            reached,
            "The tree is empty, so there is no outermost edge to read.",
        ),
        Action::Read(Some(edge)) => Narration::new(
            format!("{reached} The outermost edge is {edge}."),
            format!(
                "Going {} from the root as far as possible, {}",
                hand(side.facing()),
                hiding(m, side)
            ),
        ),
        Action::Add(Some(interval)) => Narration::new(
            visible(side, interval),
            format!(
                "No edge starts, ends or crosses another between those heights, so {} is outermost all the way. \
                 That is {side}’s interval #{}.",
                interval.edge,
                m.intervals(side).len() - 1
            ),
        ),
        Action::Add(None) => Narration::new(
            "No interval is added.",
            format!("The vertex before was also at y = {y}, so the interval would be empty."),
        ),
        Action::SkipHorizontal(edge) => Narration::new(
            format!("{edge} stays out of the tree."),
            format!(
                "It is horizontal, so it has no one x at y = {y}, and spans no height over which it could be visible."
            ),
        ),
        Action::Tree(Change::Removed { key, heir, .. }) => {
            let filled = heir.map_or("It was a leaf.".into(), |heir| {
                format!("Its place goes to {heir}.")
            });
            let reason = format!(
                "It ends at {vertex}, so the line will not cross it past y = {y}. {filled}{}",
                upset(m)
            );
            Narration::new(format!("Remove {key}."), reason)
        }
        Action::Tree(Change::Inserted { key, parent }) => {
            let place = parent.map_or("as the root".into(), |(parent, on)| {
                format!("as the {} child of {parent}", hand(on))
            });
            let reason = format!(
                "It starts at {}{}.{}",
                named(m, vertex),
                between(m, key),
                upset(m)
            );
            Narration::new(format!("Insert {key} {place}."), reason)
        }
        Action::Tree(Change::Rotated(rotation)) => rotated(rotation),
    }
}

/// Where an edge lies among its neighbours on the line.
fn between(m: &Moment, key: EdgeId) -> String {
    let pair = &m.run.pair;
    let node = m
        .status
        .as_ref()
        .and_then(|status| status.find(|other| pair.edge(key).left_to_right(pair.edge(other))));
    let ended = m.done().iter().find_map(|part| match part {
        Part::Sweep(Action::Tree(Change::Removed { key, .. })) => Some(key),
        _ => None,
    });
    match [Hand::Left, Hand::Right].map(|hand| node?.neighbour(hand).map(Node::key)) {
        _ if let Some(ended) = ended => {
            format!(", where {ended} ended, so it needs no search to find its place")
        }
        [Some(left), Some(right)] => {
            format!(", and orientation tests put it between {left} and {right}")
        }
        [Some(left), None] => format!(", and an orientation test puts it right of {left}"),
        [None, Some(right)] => format!(", and an orientation test puts it left of {right}"),
        [None, None] => String::new(),
    }
}

/// Warns of the rotation that comes next.
fn upset(m: &Moment) -> String {
    match m.parts.get(m.done().len()) {
        Some(Part::Sweep(Action::Tree(Change::Rotated(next)))) => {
            format!(" Now {} is out of balance.", next.cause)
        }
        _ => String::new(),
    }
}

pub fn rotated(
    Rotation {
        down,
        up,
        toward,
        cause,
    }: Rotation<EdgeId>,
) -> Narration {
    let heavy = if cause == down {
        toward.other()
    } else {
        toward
    };
    let (balance, heavy) = (["−2", "+2"][heavy as usize], hand(heavy));
    let reason = if cause == down {
        format!(
            "{down} had balance {balance}: its {heavy} side was two levels taller. Lifting {up} evens that out, \
             and keeps the order from left to right."
        )
    } else {
        format!(
            "{cause} has balance {balance}, but its {heavy} child {down} leaned the other way. This first half \
             of a double rotation straightens the zigzag."
        )
    };
    Narration::new(
        format!(
            "Rotate {} at {down}: {up} goes up and {down} goes down.",
            hand(toward)
        ),
        reason,
    )
}

fn search(m: &Moment, vertex: VertexId, probe: Probe) -> Narration {
    let other = vertex.side.other();
    let Probe {
        low,
        high,
        middle,
        order,
    } = probe;
    let interval = m.run.silhouettes[other][middle];
    let y = m.run.pair.point(vertex).y;
    let tried = match high - low {
        1 => format!("Only #{middle} is left, {}.", heights(interval)),
        _ => format!(
            "Of {other}’s intervals #{low} to #{}, the middle one is #{middle}, {}.",
            high - 1,
            heights(interval)
        ),
    };
    let (bound, word, left) = match order {
        Ordering::Less => (interval.from, "less", middle - low),
        Ordering::Greater => (interval.to, "greater", high - middle - 1),
        Ordering::Equal => {
            let reason = format!(
                "{tried} It holds y = {}, and its edge is {}.",
                short(y),
                interval.edge
            );
            return Narration::new(
                format!("Search for {vertex}’s y: interval #{middle} holds it."),
                reason,
            );
        }
    };
    let [y, bound] = distinct(y, bound);
    Narration::new(
        format!("Search for {vertex}’s y: {y} is {word} than {bound}."),
        format!(
            "{tried} That leaves {} to search.",
            counted(left, "interval", "intervals")
        ),
    )
}

fn cast(m: &Moment, vertex: VertexId) -> Narration {
    let (other, v) = (vertex.side.other(), m.run.pair.point(vertex));
    let Some(hit) = m.hit_of(vertex) else {
        let [low, high] = m.run.pair[other].span();
        let reason = format!(
            "{other} is only visible {}, so no interval holds y = {}.",
            span(low, high),
            distinct(v.y, v.y.clamp(low, high))[0]
        );
        return Narration::new(format!("{} passes {other} by.", named(m, vertex)), reason);
    };
    let (border, neighbour) = border(m, vertex, hit);
    let [left, right] = if vertex.side == Side::P {
        [v.x, hit.point.x]
    } else {
        [hit.point.x, v.x]
    };
    let gap = format!("{} − {} = {}", short(right), term(left), short(hit.gap));
    let meets = format!(
        "{} meets {} at x = {}: its gap is {gap}.",
        named(m, vertex),
        hit.edge,
        short(hit.point.x)
    );
    let found = format!("Its y is in {other}’s interval #{}.", hit.interval);
    let edge = |id: EdgeId| (id, m.run.pair.edge(id));
    let working = Some(textbook::working(
        edge(hit.edge),
        neighbour.map(edge),
        v.y,
        hit.point.x,
    ));
    match m.part() {
        Some(Part::Border) => Narration::new(
            format!("y = {} lies in two intervals, so look at both.", short(v.y)),
            border.unwrap_or(found),
        ),
        Some(Part::Measure) => {
            let crate::algorithms::geometry::Edge { low, high } = edge(hit.edge).1;
            let reason = format!(
                "We interpolate between {}’s ends, {} and {}, which is exact at each.",
                hit.edge,
                short_point(low),
                short_point(high)
            );
            Narration {
                working,
                ..Narration::new(meets, reason)
            }
        }
        Some(_) => Narration::new(
            format!("{vertex}’s gap is {}.", short(hit.gap)),
            comparison(m, vertex),
        ),
        None => Narration {
            working,
            ..Narration::new(
                meets,
                format!("{} {}", border.unwrap_or(found), comparison(m, vertex)),
            )
        },
    }
}

/// What the second interval at a border shows, and its edge if that ends at the hit point too.
fn border(m: &Moment, vertex: VertexId, hit: Measured) -> (Option<String>, Option<EdgeId>) {
    let Some(rival) = m.run.cast(vertex).and_then(|cast| cast.hit?.rival()) else {
        return (None, None);
    };
    let (pair, edge) = (
        &m.run.pair,
        m.run.silhouettes[vertex.side.other()][rival].edge,
    );
    let both = format!(
        "Its y is on the border of #{} and #{}",
        rival.min(hit.interval),
        rival.max(hit.interval)
    );
    if edge == hit.edge {
        return (Some(format!("{both}, both on {edge}.")), None);
    }
    if pair
        .gap(vertex, edge)
        .compare(&pair.gap(vertex, hit.edge))
        .is_eq()
    {
        return (
            Some(format!("{both}, where {} and {edge} join.", hit.edge)),
            Some(edge),
        );
    }
    let [outer, inner] = distinct(hit.point.x, round(&pair.edge(edge).exact_x_at(hit.point.y)));
    let jump = format!(
        "{both}, where the silhouette jumps: {} at x = {outer} is outside {edge} at {inner}.",
        hit.edge
    );
    (Some(jump), None)
}

fn gap_of(m: &Moment, vertex: VertexId) -> Option<Gap> {
    Some(m.run.cast(vertex)?.hit?.gap(&m.run.pair, vertex))
}

/// Whether two gaps are so close that rounding the coordinates could have ordered them.
pub fn close_call(a: Gap, b: Gap) -> bool {
    let sizes = [a, b].map(|gap| [gap.vertex.x, gap.edge.low.x, gap.edge.high.x].map(f64::abs));
    let size = sizes.into_iter().flatten().fold(0.0, f64::max);
    (a.estimate() - b.estimate()).abs() <= 4.0 * f64::EPSILON * size
}

/// How a vertex's gap compares with the smallest one before it.
fn comparison(m: &Moment, vertex: VertexId) -> String {
    let rank = m.run.rank(vertex);
    let verdict = m.run.casts[rank].verdict;
    if verdict == Verdict::NotPositive {
        return "This gap is not positive, so P is not left of Q here.".into();
    }
    let best = rank
        .checked_sub(1)
        .and_then(|before| m.run.casts[before].best);
    let Some((best, (theirs, mine))) =
        best.and_then(|best| Some((best, gap_of(m, best).zip(gap_of(m, vertex))?)))
    else {
        return "It is the first gap, and so the smallest so far.".into();
    };
    let [new, old] = distinct(round(&mine.exact()), round(&theirs.exact()));
    let margin = || short(round(&(mine.exact() - theirs.exact())).abs());
    match verdict {
        Verdict::Tie if mine.estimate() != theirs.estimate() => {
            let [mine, theirs] = [mine, theirs].map(|gap| long(gap.estimate()));
            format!("It ties exactly with {best}, though f64 arithmetic gives {mine} and {theirs}.")
        }
        Verdict::Tie => format!("It ties exactly with {best} for the smallest gap."),
        Verdict::Smaller if close_call(mine, theirs) => {
            format!(
                "{best} loses by rounding alone: its gap of {old} is only {} more than {new}.",
                margin()
            )
        }
        Verdict::Smaller => format!("That beats {best}’s {old}, so it is the smallest gap so far."),
        _ if close_call(mine, theirs) => {
            format!(
                "It loses by rounding alone: {new} is only {} more than {best}’s {old}.",
                margin()
            )
        }
        _ => format!("The smallest gap is still {best}’s {old}."),
    }
}

fn smallest(m: &Moment, contact: &Contact) -> Narration {
    let (winners, count) = (
        contact
            .touches
            .iter()
            .flat_map(|touch| touch.vertices.0)
            .flatten(),
        m.run.leaders(usize::MAX).len(),
    );
    let mut reason =
        "Between vertices the gap changes linearly with y, so no other height can have less."
            .to_owned();
    if let Some(loser) = m.overview.nearly {
        reason += &format!(
            " The gap of {loser} looks the same, and loses by rounding alone: a coordinate means its f64 value."
        );
    }
    Narration::new(
        format!(
            "The smallest gap is {}, at {}.",
            short(contact.distance),
            list(winners, count)
        ),
        reason,
    )
}

pub fn touch_in_words(touch: &Touch, at: fn(Point) -> String) -> String {
    let place = at(touch.at[Side::Q]);
    match touch.vertices.0 {
        [Some(p), Some(q)] => format!("{p} meets {q} at {place}"),
        [Some(p), None] => format!("{p} meets Q at {place}"),
        [None, q] => format!("P meets {} at {place}", list(q, 1)),
    }
}

pub fn arrival(contact: &Contact) -> Narration {
    let (distance, count) = (short(contact.distance), contact.touches.len());
    let mut reason = list(
        contact
            .touches
            .iter()
            .map(|touch| touch_in_words(touch, short_point)),
        count,
    ) + ".";
    if let Some([e, f]) = contact.flush.first().map(|flush| flush.edges) {
        reason += &format!(" Edges {e} and {f} lie flush, so the whole stretch between touches.");
    }
    if contact.is_graze() {
        reason += " A touch counts as contact, but P could move on from here without the interiors overlapping.";
        return Narration::new(format!("P grazes Q after sliding {distance}."), reason);
    }
    let places = if count > 1 {
        format!(", in {} places at once", grouped(count))
    } else {
        String::new()
    };
    Narration::new(
        format!("P hits Q after sliding {distance}{places}."),
        reason + " Any further and they would overlap.",
    )
}

fn span(low: f64, high: f64) -> String {
    let [low, high] = distinct(low, high);
    format!("from y = {low} to {high}")
}

fn miss(m: &Moment) -> Narration {
    let [p, q] = Side::BOTH.map(|side| m.run.pair[side].span());
    Narration::new(
        "P slides past Q without touching it.",
        format!(
            "P reaches {} and Q {}. They share no height, with {} to spare, so no vertex has anything to hit.",
            span(p[0], p[1]),
            span(q[0], q[1]),
            short((q[0] - p[1]).max(p[0] - q[1])),
        ),
    )
}
