//! GJK and EPA in words.

use super::moment::Moment;
use super::search::Search;
use super::stage::Stage;
use super::study::Study;
use super::subjects;
use crate::algorithms::convex::{Cores, Corner, EpaStep, GjkStep, Pair, Simplex, toward_b};
use crate::algorithms::geometry::Vec2;
use crate::figure::{Mention, Narration, Role, Tone};
use crate::labs::convex::names::{self, cleaned, cleaned_vec, unit_vector};
use crate::words::{list, round_to_tidy, short, short_vec, worked};

fn place(pair: &Pair<'_>, corner: Corner) -> String {
    short_vec(cleaned_vec(corner.at, pair.rounding))
}

/// Says which two vertices make a support point.
pub fn farthest(pair: &Pair<'_>, corner: Corner, obstacle: &str) -> String {
    format!(
        "{} is A’s farthest vertex along d, and {} is {obstacle}’s farthest against it.",
        names::vertex(pair.a, 0, corner.of_a),
        names::vertex(pair.b, 1, corner.of_b)
    )
}

pub fn own_direction(
    moment: &Moment,
    study: &Study,
    pair: &Pair<'_>,
    direction: Vec2,
) -> Narration {
    let corner = pair.support(direction);
    Narration::new(
        format!(
            "Along d = {}, the support point is {} = {}.",
            unit_vector(direction),
            names::corner(pair, corner),
            place(pair, corner)
        ),
        format!(
            "{} Swing d by its handle.",
            farthest(pair, corner, &moment.obstacle_name(study.obstacle))
        ),
    )
}

/// What the sentences measure between.
fn the_two(pair: &Pair<'_>) -> &'static str {
    if pair.radius() > 0.0 {
        "the cores"
    } else {
        "the shapes"
    }
}

pub fn support(moment: &Moment, study: &Study, pair: &Pair<'_>, index: usize) -> Narration {
    let search = &study.search;
    let narration = match (search.expansion(index), moment.stage()) {
        (Some(step), Stage::Direction) => nearest_edge(search, pair, index, step),
        (Some(step), _) => expansion(search, pair, index, step),
        (None, Stage::Direction) => direction(search, pair, index),
        (None, Stage::Support) => Narration::new(
            found(search, pair, index),
            format!(
                "{} It is further along d than the old v, so it joins the simplex.",
                farthest(
                    pair,
                    search.gjk[index].support,
                    &moment.obstacle_name(study.obstacle)
                )
            ),
        ),
        (None, Stage::Region) => region(search, &search.gjk[index]),
        (None, _) => whole_round(search, pair, index),
    };
    let [lower, upper] = search.bounds[index].map(|bound| short(bound.abs()));
    // A depth is minus a gap, so the bounds of one are the other's the other way round.
    let [first, second] = if index < search.gjk.len() {
        [
            (lower, subjects::LOWER_BOUND, Role::Text),
            (upper, subjects::UPPER_BOUND, Role::Visible),
        ]
    } else {
        [
            (upper, subjects::UPPER_BOUND, Role::Visible),
            (lower, subjects::LOWER_BOUND, Role::Text),
        ]
    };
    let mention = |(words, subject, role), before: &str| {
        Mention::new(words, subject).after(before).coloured(role)
    };
    narration.mentioning([mention(first, "at least "), mention(second, "at most ")])
}

fn direction(search: &Search, pair: &Pair<'_>, index: usize) -> Narration {
    let (order, reason) = match index {
        0 if toward_b(pair) == Vec2::ZERO => (
            "first",
            "The middles of the two shapes’ bounds are in one place, so they give none. Any direction will do, but zero will not.",
        ),
        0 => (
            "first",
            "It is from the middle of A’s bounds toward the obstacle’s. Any other would do, and might take a step or two more.",
        ),
        _ => (
            "next",
            "It is from v, the simplex’s nearest point, toward the origin. Can A − B get any further that way?",
        ),
    };
    let direction = unit_vector(search.gjk[index].direction);
    Narration::new(format!("The {order} direction is d = {direction}."), reason)
}

fn found(search: &Search, pair: &Pair<'_>, index: usize) -> String {
    let (direction, support) = search.support(index);
    let (direction, name) = (unit_vector(direction), search.name(support));
    if search.number(support) < index {
        return format!("Along d = {direction}, the support point is {name} again.");
    }
    format!(
        "Along d = {direction}, the support point is {name} = {} = {}.",
        names::corner(pair, support),
        place(pair, support)
    )
}

/// Where the origin is, for a simplex that has just grown.
pub fn where_the_origin_is(search: &Search, step: &GjkStep) -> String {
    let kept = step.nearest.simplex.corners();
    match kept.len() {
        1 => format!("The origin is in the region of {}", search.names(kept)),
        2 => format!(
            "The origin is in the region of the edge {}",
            search.names(kept)
        ),
        _ => "The triangle holds the origin".into(),
    }
}

pub fn dropped(step: &GjkStep) -> Vec<Corner> {
    let grown = step.grown.iter().flat_map(Simplex::corners);
    grown
        .filter(|corner| !step.nearest.simplex.corners().contains(corner))
        .copied()
        .collect()
}

fn region(search: &Search, step: &GjkStep) -> Narration {
    let reason = match step.nearest.simplex.corners().len() {
        1 => {
            "From anywhere in the shaded region, the nearest point of the simplex is that corner. So v is that corner."
        }
        2 => {
            "From anywhere in the shaded region, the nearest point of the simplex is straight across, on that edge. So that is where v is."
        }
        _ => "Its nearest point to the origin is the origin itself, so v = 0.",
    };
    Narration::new(format!("{}.", where_the_origin_is(search, step)), reason)
}

fn whole_round(search: &Search, pair: &Pair<'_>, index: usize) -> Narration {
    let step = &search.gjk[index];
    let ([lower, upper], two) = (search.bounds[index], the_two(pair));
    let headline = found(search, pair, index);
    if step.grown.is_none() {
        let reason = format!(
            "It is no further along d than v is, so nothing in A − B is nearer to the origin. The bounds meet, and {two} are {} apart.",
            short(upper)
        );
        return Narration::new(headline, reason);
    }
    if upper == 0.0 {
        let reason = match step.nearest.simplex.corners() {
            [_] => {
                format!("That is the origin itself, on the outline of A − B, so {two} just touch.")
            }
            ends @ [_, _] => format!(
                "The origin is on the edge {}, so {two} meet. EPA will find how deep.",
                search.names(ends)
            ),
            _ => format!("The triangle holds the origin, so {two} meet. EPA will find how deep."),
        };
        return Narration::new(headline, reason);
    }
    let dropped: Vec<String> = dropped(step)
        .into_iter()
        .map(|corner| search.name(corner))
        .collect();
    let kept = match dropped.len() {
        _ if index == 0 => "It is the whole simplex so far.".into(),
        0 => format!(
            "{}, so both ends are kept.",
            where_the_origin_is(search, step)
        ),
        count => format!(
            "{}, so {} {} dropped.",
            where_the_origin_is(search, step),
            list(&dropped, count),
            if count == 1 { "is" } else { "are" }
        ),
    };
    let bounds = if lower > 0.0 {
        format!(
            "at least {} apart, and at most {}",
            short(lower),
            short(upper)
        )
    } else {
        format!("at most {} apart, and may yet meet", short(upper))
    };
    Narration::new(headline, format!("{kept} Now {two} are {bounds}."))
}

fn nearest_edge(search: &Search, pair: &Pair<'_>, index: usize, step: EpaStep) -> Narration {
    let start = match search.nearest().simplex.corners().len() {
        _ if index > search.gjk.len() => "",
        2 => "EPA starts from GJK’s last edge, as a polygon with two sides. ",
        _ => "EPA starts from GJK’s last triangle. ",
    };
    Narration::new(
        format!(
            "The polygon’s nearest edge is {}, at {} from the origin.",
            search.names(&step.edge.ends),
            short(cleaned(step.edge.distance, pair.rounding))
        ),
        format!(
            "{start}That edge’s outward normal is d = {}. Does A − B reach beyond it?",
            unit_vector(step.edge.normal)
        ),
    )
}

fn expansion(search: &Search, pair: &Pair<'_>, index: usize, step: EpaStep) -> Narration {
    let edge = search.names(&step.edge.ends);
    let [most, least] = search.bounds[index].map(|bound| short(0.0 - bound));
    let two = the_two(pair);
    let reason = if step.is_beyond {
        format!(
            "It is beyond the nearest edge, {edge}, so it goes between those two. The depth of {two} is at least {least}, and at most {most}."
        )
    } else {
        format!(
            "It is not beyond the nearest edge, {edge}, so that edge is on the outline of A − B. The depth of {two} is {least}."
        )
    };
    Narration::new(found(search, pair, index), reason)
}

/// Where one core's closest point is, from the vertices that make the simplex.
fn closest_point(search: &Search, pair: &Pair<'_>, side: usize) -> String {
    let nearest = search.nearest();
    let mut vertices: Vec<String> = (nearest.simplex.corners().iter())
        .map(|corner| {
            names::vertex(
                [pair.a, pair.b][side],
                side,
                [corner.of_a, corner.of_b][side],
            )
        })
        .collect();
    vertices.dedup();
    match &vertices[..] {
        [from, to] => format!("{} of the way from {from} to {to}", short(nearest.share())),
        _ => vertices.concat(),
    }
}

/// What the support points have shown.
pub fn verdict(study: &Study, pair: &Pair<'_>, obstacle: &str) -> Narration {
    let search = &study.search;
    let [_, of_cores] = search.bounds[search.len() - 1];
    let nearest = search.nearest();
    let mut reason = if of_cores > 0.0 {
        let v = match *nearest.simplex.corners() {
            [from, to] => format!(
                "{} of the way from {} to {}",
                short(nearest.share()),
                search.name(from),
                search.name(to)
            ),
            _ => search.names(nearest.simplex.corners()),
        };
        let core = if pair.radius() > 0.0 {
            "On the cores, "
        } else {
            ""
        };
        format!(
            "v is {v}. {core}A’s closest point is {}, and {obstacle}’s is {}.",
            closest_point(search, pair, 0),
            closest_point(search, pair, 1)
        )
    } else if of_cores == 0.0 {
        format!(
            "The origin is on the outline of A − B, so {} just touch.",
            the_two(pair)
        )
    } else {
        "The shortest way out of A − B is to EPA’s last edge. A push on A the opposite way brings that edge to the origin.".into()
    };
    if pair.radius() > 0.0 {
        reason += " The radii count only now.";
    }
    if study.contact.gap < 0.0 && study.deciding.normal().dot(study.contact.normal) > 1.0 - 1e-9 {
        let axis = names::axis(pair, study.deciding.source);
        reason += &format!(" SAT finds the same push, on {axis}.");
    }
    let narration = Narration::new("", reason);
    if pair.radius() == 0.0 {
        return narration;
    }
    let mut operands = [of_cores, pair.radius()].map(round_to_tidy);
    if study.contact.gap == 0.0 {
        operands[0] = operands[1];
    }
    let sum = worked(operands, |[cores, radii]| cores - radii);
    let formula = format!(
        "gap = cores − radii = {} − {} {}",
        sum.number(0),
        sum.term(1),
        sum.result()
    );
    narration.with_formula(formula, Tone::Plain)
}
