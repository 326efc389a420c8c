//! GJK's simplex and EPA's polygon, in A − B.

use super::shapes::MAX_NAMED;
use super::supports::draw_direction;
use crate::algorithms::convex::{Cores, Corner, EpaStep, Feature, Pair, Simplex};
use crate::algorithms::geometry::{Point, Rect, RectExt, Vec2, Vec2Ext, ring_edges};
use crate::figure::canvas::{CanvasBuilder, Priority};
use crate::figure::{HitArea, Measure, Role, Subject, stroke};
use crate::lab::DrawOptions;
use crate::labs::convex::explain::moment::Moment;
use crate::labs::convex::explain::run::Step;
use crate::labs::convex::explain::search::Search;
use crate::labs::convex::explain::stage::Stage;
use crate::labs::convex::explain::subjects;
use crate::labs::convex::names;

struct Painter<'a> {
    canvas: &'a mut CanvasBuilder,
    search: &'a Search,
    pair: &'a Pair<'a>,
    /// That of A − B. Names go on the side away from it.
    middle: Point,
    hover: Option<Subject>,
}

pub fn draw(
    canvas: &mut CanvasBuilder,
    moment: &Moment,
    search: &Search,
    pair: &Pair<'_>,
    middle: Point,
    options: DrawOptions,
) {
    let mut painter = Painter {
        canvas,
        search,
        pair,
        middle,
        hover: options.hover,
    };
    match moment.step {
        Step::Support { index, .. } => match search.expansion(index) {
            Some(step) => painter.expansion(index, step, moment.stage()),
            None => painter.round(index, moment.stage()),
        },
        _ if moment.is_verdict() && !options.hide_answers => painter.ending(),
        _ => {
            if let Some(direction) = moment.own_direction() {
                let corner = pair.support(direction);
                painter.support_line(direction, corner);
                painter.dot(corner, names::corner(pair, corner), Role::Text);
            }
        }
    }
}

/// The part of a convex ring that is on the `inward` side of the line through a point.
fn clipped(ring: &[Point], through: Point, inward: Vec2) -> Vec<Point> {
    let mut part = Vec::new();
    for [from, to] in ring_edges(ring) {
        let [start, end] = [from, to].map(|p| (p - through).dot(inward));
        if start >= 0.0 {
            part.push(from);
        }
        if start * end < 0.0 {
            part.push(from.lerp(to, start / (start - end)));
        }
    }
    part
}

/// The places in `area` whose nearest part of a simplex is `part`.
fn region(area: Rect, simplex: &[Point], part: &[Point]) -> Vec<Point> {
    let others = simplex.iter().filter(|p| !part.contains(p));
    let sides: Vec<(Point, Vec2)> = match *part {
        [corner] => others.map(|&other| (corner, corner - other)).collect(),
        [from, to] => {
            let across = (to - from).turn_90();
            let outward = others.map(|&third| (from, across * (from - third).dot(across).signum()));
            outward
                .chain([(from, to - from), (to, from - to)])
                .collect()
        }
        _ => return part.to_vec(),
    };
    let clip = |ring: Vec<Point>, (through, inward): (Point, Vec2)| clipped(&ring, through, inward);
    sides.into_iter().fold(area.corners().to_vec(), clip)
}

impl Painter<'_> {
    fn spots(&self, corners: &[Corner]) -> Vec<Point> {
        corners
            .iter()
            .map(|corner| self.canvas.screen(corner.at.to_point()))
            .collect()
    }

    fn dot(&mut self, corner: Corner, text: String, role: Role) {
        let spot = self.canvas.screen(corner.at.to_point());
        self.canvas.figure.disc(spot, 5.5, role, None);
        self.canvas.labels.avoid(Rect::around(spot, 6.5));
        let outward = self
            .canvas
            .view
            .turned((corner.at.to_point() - self.middle).unit());
        self.canvas
            .label(spot, outward, text, role, Priority::Required);
    }

    /// A support point, which leads back to its two vertices.
    fn point(&mut self, corner: Corner, note: &str, role: Role) {
        let subject = subjects::support(self.search.number(corner));
        let spot = self.canvas.screen(corner.at.to_point());
        if self.hover == Some(subject) {
            self.canvas.figure.disc(spot, 11.0, Role::Hover, None);
        }
        let name = self.search.name(corner);
        let tip = format!("{name} = {}", names::corner(self.pair, corner));
        self.canvas
            .figure
            .target(subject, HitArea::Rect(Rect::around(spot, 8.0)), Some(tip));
        self.dot(corner, name + note, role);
    }

    fn polygon(&mut self, corners: &[Corner]) {
        let ring = self.spots(corners);
        if ring.len() > 2 {
            self.canvas
                .figure
                .fill(ring.clone(), Role::Active.faded(0.16));
        }
        if ring.len() > 1 {
            self.canvas
                .path(&[&ring[..], &ring[..1]].concat(), stroke(Role::Active, 2.6));
        }
    }

    /// `newest` is the point that the step has found.
    fn points(&mut self, corners: &[Corner], newest: Option<Corner>) {
        for &corner in corners {
            let role = if Some(corner) == newest {
                Role::Text
            } else {
                Role::Active
            };
            self.point(corner, "", role);
        }
    }

    /// No point of A − B is beyond this line.
    fn support_line(&mut self, direction: Vec2, corner: Corner) {
        let spot = self.canvas.screen(corner.at.to_point());
        let across = self.canvas.view.turned(direction.turn_90()) * self.canvas.view.size.norm();
        self.canvas.segment(
            [spot - across, spot + across],
            stroke(Role::Text, 1.4).dashed(),
        );
    }

    /// From the origin to a point.
    fn bound(&mut self, name: &'static str, to: Vec2, subject: Subject) {
        self.bound_beside(name, to, subject, Vec2::ZERO);
    }

    /// The same, with its label on the side away from another.
    fn bound_beside(&mut self, name: &'static str, to: Vec2, subject: Subject, other: Vec2) {
        let role = if subject == subjects::UPPER_BOUND {
            Role::Visible
        } else {
            Role::Text
        };
        let sign = if to.cross(other) > 0.0 { -1.0 } else { 1.0 };
        let measure = Measure {
            name,
            value: to.norm(),
            role,
            subject,
        };
        let ends = [Point::ZERO, to.to_point()].map(|end| self.canvas.screen(end));
        let side = self.canvas.view.turned(to.turn_90().unit()) * sign;
        if to.norm() > self.pair.rounding {
            self.canvas.measure(measure, ends, side, self.hover);
        }
    }

    /// The way to a step's support line, if no other line has given a better bound.
    fn way_to_the_line(&self, index: usize) -> Option<Vec2> {
        let own = self.search.own_lower_bound(index);
        (own >= self.search.bounds[index][0]).then(|| self.search.support(index).0 * -own)
    }

    fn nearest_point(&mut self, nearest: Feature) {
        self.named_nearest_point(nearest, "v");
    }

    fn named_nearest_point(&mut self, nearest: Feature, name: &str) {
        if nearest.distance <= self.pair.rounding {
            return;
        }
        let spot = self.canvas.screen(nearest.point().to_point());
        self.canvas.figure.disc(spot, 3.5, Role::Visible, None);
        let toward = -self.canvas.view.turned(nearest.direction);
        self.canvas
            .label(spot, toward, name.into(), Role::Visible, Priority::Required);
    }

    /// The borders of all the regions, with the origin's shaded.
    fn regions(&mut self, grown: Simplex, kept: Simplex) {
        let (area, simplex) = (
            self.canvas.figure.rect().grow(4.0),
            self.spots(grown.corners()),
        );
        let shaded = region(area, &simplex, &self.spots(kept.corners()));
        if shaded.len() > 2 {
            self.canvas.figure.fill(shaded, Role::Lit.faded(0.55));
        }
        let is_inside = kept.corners().len() == 3;
        for part in grown
            .parts()
            .into_iter()
            .filter(|part| part.len() == 1 && !is_inside)
        {
            let ring = region(area, &simplex, &self.spots(&part));
            self.canvas
                .figure
                .outline(&ring, stroke(Role::Muted, 1.0).dotted());
        }
    }

    /// One of GJK's rounds.
    fn round(&mut self, index: usize, stage: Stage) {
        let step = self.search.gjk[index];
        if stage == Stage::Direction {
            let before = index
                .checked_sub(1)
                .map(|before| self.search.gjk[before].nearest);
            if let Some(before) = before {
                self.polygon(before.simplex.corners());
                self.points(before.simplex.corners(), None);
                self.nearest_point(before);
            }
            let from = before.map_or(self.middle, |before| before.point().to_point());
            return draw_direction(self.canvas, self.canvas.screen(from), step.direction, "d");
        }
        let (grown, kept) = (
            step.grown.unwrap_or(step.nearest.simplex),
            step.nearest.simplex,
        );
        if stage >= Stage::Region && index > 0 && step.grown.is_some() {
            self.regions(grown, kept);
        }
        if stage != Stage::Region {
            self.support_line(step.direction, step.support);
        }
        if stage < Stage::Whole {
            self.polygon(grown.corners());
            self.points(grown.corners(), Some(step.support));
            match stage {
                Stage::Support => {
                    self.named_nearest_point(self.search.gjk[index - 1].nearest, "old v");
                }
                _ => self.nearest_point(step.nearest),
            }
            return;
        }

        let ring = self.spots(grown.corners());
        self.canvas
            .figure
            .outline(&ring, stroke(Role::Muted, 1.6).dashed());
        self.polygon(kept.corners());
        for &corner in grown
            .corners()
            .iter()
            .filter(|corner| !kept.corners().contains(corner))
        {
            self.point(corner, ", dropped", Role::Muted);
        }
        self.points(kept.corners(), Some(step.support));
        if step.grown.is_none() {
            if !kept.corners().contains(&step.support) {
                self.point(step.support, "", Role::Text);
            }
            self.bound("both bounds", step.nearest.point(), subjects::UPPER_BOUND);
        } else {
            let upper = step.nearest.point();
            let lower = self
                .way_to_the_line(index)
                .filter(|_| self.search.bounds[index][0] > 0.0)
                .unwrap_or_default();
            self.bound_beside("upper", upper, subjects::UPPER_BOUND, lower);
            self.bound_beside("lower", lower, subjects::LOWER_BOUND, upper);
        }
        self.nearest_point(step.nearest);
    }

    fn heavy_edge(&mut self, step: EpaStep, role: Role) {
        let ends = self.spots(&step.edge.ends);
        self.canvas.figure.line(ends, stroke(role, 5.0));
    }

    /// One of EPA's rounds.
    fn expansion(&mut self, index: usize, step: EpaStep, stage: Stage) {
        let is_found = stage == Stage::Whole;
        let polygon = self.search.polygon(index + usize::from(is_found));
        self.polygon(&polygon);
        let foot = step.edge.normal * step.edge.distance;
        let mut named = if polygon.len() <= MAX_NAMED {
            polygon
        } else {
            Vec::new()
        };
        for corner in step
            .edge
            .ends
            .into_iter()
            .chain(is_found.then_some(step.support))
        {
            if !named.contains(&corner) {
                named.push(corner);
            }
        }
        if !is_found {
            self.heavy_edge(step, Role::Active);
            self.bound("nearest", foot, subjects::UPPER_BOUND);
            draw_direction(
                self.canvas,
                self.canvas.screen(foot.to_point()),
                step.edge.normal,
                "d",
            );
        } else if step.is_beyond {
            let ends = self.spots(&step.edge.ends);
            self.canvas
                .figure
                .line(ends, stroke(Role::Muted, 1.6).dashed());
            self.support_line(step.edge.normal, step.support);
            if let Some(way) = self.way_to_the_line(index) {
                self.bound_beside("at most", way, subjects::LOWER_BOUND, way.turn_90());
            }
            self.bound("at least", foot, subjects::UPPER_BOUND);
        } else {
            self.heavy_edge(step, Role::Active);
            self.support_line(step.edge.normal, step.support);
            self.bound("depth", foot, subjects::UPPER_BOUND);
        }
        self.points(&named, is_found.then_some(step.support));
    }

    fn ending(&mut self) {
        let name = |of_shapes: &'static str| {
            if self.pair.radius() > 0.0 {
                "cores"
            } else {
                of_shapes
            }
        };
        if let Some(&step) = self.search.epa.last() {
            let name = name("depth");
            self.polygon(&self.search.polygon(self.search.len()));
            self.heavy_edge(step, Role::Active);
            self.bound(
                name,
                step.edge.normal * step.edge.distance,
                subjects::UPPER_BOUND,
            );
            return self.points(&step.edge.ends, None);
        }
        let (name, nearest) = (name("distance"), self.search.nearest());
        self.polygon(nearest.simplex.corners());
        self.bound(name, nearest.point(), subjects::UPPER_BOUND);
        self.points(nearest.simplex.corners(), None);
        self.nearest_point(nearest);
    }
}
