//! All that GJK and EPA report of a pair, as one list of support points.

use crate::algorithms::convex::{
    Contact, Corner, EpaStep, Feature, GjkStep, Pair, contact_by_gjk, hull, toward_b,
};
use crate::algorithms::geometry::{Point, Vec2};
use crate::labs::convex::names::cleaned;

pub struct Search {
    pub gjk: Vec<GjkStep>,
    /// It is empty unless the cores meet.
    pub epa: Vec<EpaStep>,
    pub contact: Contact,
    /// After each support point, the least and the most that the gap of the cores can be.
    pub bounds: Vec<[f64; 2]>,
}

impl Search {
    pub fn new(pair: &Pair<'_>) -> Self {
        let (mut gjk, mut epa) = (Vec::new(), Vec::new());
        let contact = contact_by_gjk(
            pair,
            toward_b(pair),
            &mut |step| gjk.push(step),
            &mut |step| epa.push(step),
        );
        let mut search = Self {
            gjk,
            epa,
            contact,
            bounds: Vec::new(),
        };
        let of_gjk = search.gjk.iter().map(|step| step.nearest.distance);
        let uppers = of_gjk.chain(search.epa.iter().map(|step| -step.edge.distance));
        let mut lower = f64::NEG_INFINITY;
        let bounds = uppers.enumerate().map(|(index, upper)| {
            lower = lower.max(search.own_lower_bound(index));
            [lower, upper].map(|bound| cleaned(bound, pair.rounding))
        });
        search.bounds = bounds.collect();
        search
    }

    /// How many support points were asked for. GJK's are first.
    pub fn len(&self) -> usize {
        self.gjk.len() + self.epa.len()
    }

    /// The direction that was asked, and the point that was found.
    pub fn support(&self, index: usize) -> (Vec2, Corner) {
        match self.expansion(index) {
            Some(step) => (step.edge.normal, step.support),
            None => (self.gjk[index].direction, self.gjk[index].support),
        }
    }

    pub fn expansion(&self, index: usize) -> Option<EpaStep> {
        self.epa.get(index.checked_sub(self.gjk.len())?).copied()
    }

    /// Nothing of A − B is further along a direction than its support point.
    pub fn own_lower_bound(&self, index: usize) -> f64 {
        let (direction, support) = self.support(index);
        -support.at.dot(direction)
    }

    /// A point has the number of the step that first found it.
    pub fn number(&self, corner: Corner) -> usize {
        let is_it = |&index: &usize| self.support(index).1 == corner;
        (0..self.len()).find(is_it).expect("a point was found")
    }

    pub fn name(&self, corner: Corner) -> String {
        format!("w{}", self.number(corner))
    }

    /// As in "w0–w2", with the older first.
    pub fn names(&self, corners: &[Corner]) -> String {
        let mut numbers: Vec<usize> = corners.iter().map(|&corner| self.number(corner)).collect();
        numbers.sort_unstable();
        let names: Vec<String> = numbers.iter().map(|number| format!("w{number}")).collect();
        names.join("–")
    }

    /// What GJK ends with.
    pub fn nearest(&self) -> Feature {
        self.gjk[self.gjk.len() - 1].nearest
    }

    /// On A's core and on B's: the same share of the way between the vertices that make the simplex.
    pub fn closest_points(&self, pair: &Pair<'_>) -> [Point; 2] {
        let nearest = self.nearest();
        let corners = nearest.simplex.corners();
        let [starts, ends] = [corners[0], corners[corners.len() - 1]]
            .map(|corner| pair.vertices(corner.of_a, corner.of_b));
        [0, 1].map(|side| starts[side].lerp(ends[side], nearest.share()))
    }

    /// EPA's polygon, once it has taken in the points before this one.
    pub fn polygon(&self, index: usize) -> Vec<Corner> {
        let mut corners = self.nearest().simplex.corners().to_vec();
        let steps = self.epa.iter().take(index - self.gjk.len());
        corners.extend(steps.filter(|step| step.is_beyond).map(|step| step.support));
        let points: Vec<Point> = corners.iter().map(|corner| corner.at.to_point()).collect();
        hull(&points).into_iter().map(|at| corners[at]).collect()
    }
}
