//! The sentences for a vertex that casts its ray.

use std::cmp::Ordering;

use super::heights;
use crate::algorithms::geometry::round;
use crate::algorithms::polygons::{
    EdgeId, GapVerdict, Hit, IntervalRun, Pair, Probe, Side, VertexId,
};
use crate::figure::{Mention, Narration, Role};
use crate::labs::polygons::explain::intervals::moment::{Detail, Moment, RoundedHit};
use crate::labs::polygons::explain::intervals::overview::is_close_call;
use crate::labs::polygons::explain::intervals::textbook;
use crate::labs::polygons::explain::sentences::vertex_and_point;
use crate::words::{counted, distinct, long, short, short_point, worked};

/// One comparison of the binary search.
pub fn probe(run: &IntervalRun, vertex: VertexId, probe: Probe) -> Narration {
    let Probe {
        low,
        high,
        middle,
        order,
    } = probe;
    let other = vertex.side.other();
    let interval = run.silhouettes[other][middle];
    let span = heights(interval.from, interval.to);
    let tried = if high - low == 1 {
        format!("Only #{middle} is left, {span}.")
    } else {
        let last = high - 1;
        format!("Of {other}’s intervals #{low} to #{last}, the middle one is #{middle}, {span}.")
    };

    let y = run.pair.point(vertex).y;
    let go_on = |relation: &str, bound: f64, remaining: usize| {
        let [y, bound] = distinct(y, bound);
        let remaining = counted(remaining, "interval", "intervals");
        Narration::new(
            format!("Search for {vertex}’s y: {y} is {relation} than {bound}."),
            format!("{tried} That leaves {remaining} to search."),
        )
    };
    match order {
        Ordering::Less => go_on("less", interval.from, middle - low),
        Ordering::Greater => go_on("greater", interval.to, high - middle - 1),
        Ordering::Equal => Narration::new(
            format!("Search for {vertex}’s y: interval #{middle} holds it."),
            format!(
                "{tried} It holds y = {}, and its edge is {}.",
                short(y),
                interval.edge
            ),
        ),
    }
}

/// What came of the search: as a whole step, or as one of the details after the last probe.
pub fn outcome(moment: &Moment, vertex: VertexId) -> Narration {
    let narration = words_of_outcome(moment, vertex);
    let Some(hit) = moment.hit_of(vertex) else {
        return narration;
    };
    let gap = Mention::new(short(hit.gap), vertex.into()).coloured(moment.ray_role());
    let ending = narration
        .headline
        .rsplit_once("gap is ")
        .and_then(|(_, sum)| sum.rsplit_once(' '));
    let before_gap = ending.map_or("gap is ".into(), |(sum, _)| format!("{sum} "));
    narration.mentioning([
        gap.after(before_gap),
        Mention::new(format!("x = {}", short(hit.point.x)), hit.edge.into())
            .coloured(Role::Visible)
            .after("at "),
    ])
}

fn words_of_outcome(moment: &Moment, vertex: VertexId) -> Narration {
    let run = &moment.run;
    let Some(hit) = moment.hit_of(vertex) else {
        return no_hit(&run.pair, vertex);
    };
    let landing = landing(run, vertex, hit);
    let is_topic = moment.overview.is_about_slopes;
    let with_formula = |narration: Narration| {
        let (formula, tone) = textbook::formula(&run.pair, hit, landing.joining, is_topic);
        narration.with_formula(formula, tone)
    };
    let meets = meeting(&run.pair, vertex, hit);
    match moment.detail() {
        Some(Detail::Border) => {
            let y = short(hit.point.y);
            Narration::new(
                format!("y = {y} lies in two intervals, so look at both."),
                &landing.sentence,
            )
        }
        Some(Detail::Measure) => {
            let edge = run.pair.edge(hit.edge);
            let reason = format!(
                "We interpolate between {}’s ends, {} and {}, which is exact at each.",
                hit.edge,
                short_point(edge.low),
                short_point(edge.high)
            );
            with_formula(Narration::new(meets, reason))
        }
        Some(_) => Narration::new(
            format!("{vertex}’s gap is {}.", short(hit.gap)),
            format!("{} {}", comparison(run, vertex), cost(moment, vertex)),
        ),
        None => {
            let reason = format!("{} {}", landing.sentence, comparison(run, vertex));
            let narration = Narration::new(meets, reason);
            if is_topic {
                with_formula(narration)
            } else {
                narration
            }
        }
    }
}

fn no_hit(pair: &Pair, vertex: VertexId) -> Narration {
    let other = vertex.side.other();
    let low = pair[other].min_y();
    let high = pair[other].max_y();
    let y = pair.point(vertex).y;
    let [y, _] = distinct(y, y.clamp(low, high));
    Narration::new(
        format!("{} passes {other} by.", vertex_and_point(pair, vertex)),
        format!(
            "{other} is only visible {}, so no interval holds y = {y}.",
            heights(low, high)
        ),
    )
}

/// "p1 (4, 3) meets f2 at x = 10: its gap is 10 − 4 = 6."
fn meeting(pair: &Pair, vertex: VertexId, hit: RoundedHit) -> String {
    let x = pair.point(vertex).x;
    let (operands, hit_index) = match vertex.side {
        Side::P => ([hit.point.x, x], 0),
        Side::Q => ([x, hit.point.x], 1),
    };
    let gap = worked(operands, |[on_q, on_p]| on_q - on_p);
    let verb = if pair.gap(vertex, hit.edge).is_positive() {
        "meets"
    } else {
        "is already past"
    };
    format!(
        "{} {verb} {} at x = {}: its gap is {} − {} {}.",
        vertex_and_point(pair, vertex),
        hit.edge,
        gap.number(hit_index),
        gap.number(0),
        gap.term(1),
        gap.result()
    )
}

/// Where among the intervals a ray lands.
struct RayLanding {
    sentence: String,
    /// A second edge that ends at the point hit.
    joining: Option<EdgeId>,
}

fn landing(run: &IntervalRun, vertex: VertexId, hit: RoundedHit) -> RayLanding {
    let pair = &run.pair;
    let other = vertex.side.other();
    let Some(rival) = run.hit(vertex).and_then(Hit::rival) else {
        let sentence = format!("Its y is in {other}’s interval #{}.", hit.interval);
        return RayLanding {
            sentence,
            joining: None,
        };
    };

    let edge = hit.edge;
    let rival_edge = run.silhouettes[other][rival].edge;
    let border = format!(
        "Its y is on the border of #{} and #{}",
        rival.min(hit.interval),
        rival.max(hit.interval)
    );
    if rival_edge == edge {
        RayLanding {
            sentence: format!("{border}, both on {edge}."),
            joining: None,
        }
    } else if pair
        .gap(vertex, rival_edge)
        .compare(&pair.gap(vertex, edge))
        .is_eq()
    {
        RayLanding {
            sentence: format!("{border}, where {edge} and {rival_edge} join."),
            joining: Some(rival_edge),
        }
    } else {
        let rival_x = round(&pair.edge(rival_edge).exact_x_at(hit.point.y));
        let [outer, inner] = distinct(hit.point.x, rival_x);
        let sentence = format!(
            "{border}, where the silhouette jumps: {edge} at x = {outer} is outside {rival_edge} \
             at {inner}."
        );
        RayLanding {
            sentence,
            joining: None,
        }
    }
}

/// How a vertex's gap compares with the smallest one before it.
fn comparison(run: &IntervalRun, vertex: VertexId) -> String {
    let turn = run.turn_of(vertex);
    let verdict = run.casts[turn].verdict;
    if verdict == GapVerdict::NotPositive {
        return "This gap is not positive, so P is not left of Q here.".into();
    }
    let Some(best) = run.casts[..turn].last().and_then(|previous| previous.best) else {
        return "It is the first gap, and so the smallest so far.".into();
    };

    let [gap, best_gap] = [vertex, best].map(|vertex| run.gap(vertex).expect("both rays hit"));
    let [new, old] = distinct(round(&gap.exact()), round(&best_gap.exact()));
    let margin = || short(round(&(gap.exact() - best_gap.exact())).abs());
    let is_close = is_close_call(gap, best_gap);
    match verdict {
        GapVerdict::Tie if gap.estimate() != best_gap.estimate() => format!(
            "It ties exactly with {best}, though f64 arithmetic gives {} and {}.",
            long(gap.estimate()),
            long(best_gap.estimate())
        ),
        GapVerdict::Tie => format!("It ties exactly with {best} for the smallest gap."),
        GapVerdict::Smaller if is_close => format!(
            "{best} loses by rounding alone: its gap of {old} is only {} more than {new}.",
            margin()
        ),
        GapVerdict::Smaller => {
            format!("That beats {best}’s {old}, so it is the smallest gap so far.")
        }
        _ if is_close => format!(
            "It loses by rounding alone: {new} is only {} more than {best}’s {old}.",
            margin()
        ),
        _ => format!("The smallest gap is still {best}’s {old}."),
    }
}

/// What the cost view counts for a ray that hits.
fn cost(moment: &Moment, vertex: VertexId) -> String {
    let is_probe = |detail: &&Detail| matches!(detail, Detail::Probe(_));
    let probes = moment.details.iter().filter(is_probe).count();
    let intervals = &moment.run.silhouettes[vertex.side.other()];
    let of_gaps = moment
        .run
        .hit(vertex)
        .map_or(0, |hit| hit.gaps_compared(intervals));
    format!(
        "This vertex cost {}: {probes} in the search, and {of_gaps} for its gap.",
        counted(probes + of_gaps, "comparison", "comparisons")
    )
}
