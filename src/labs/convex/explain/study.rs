//! All that the tests report of A and one obstacle.

use std::borrow::Cow;

use super::search::Search;
use crate::algorithms::convex::{
    Advance, AxisTest, Cast, Contact, Convex, Course, Impact, Leg, Pair, Row, advance, cast,
    contact, separate,
};
use crate::algorithms::geometry::{Span, Vec2};
use crate::labs::convex::world::Method;

pub struct Study {
    pub obstacle: usize,
    /// The move that is studied. It need not be made.
    pub leg: Leg,
    /// A as that move begins, if it has turned by then.
    turned_a: Option<Convex>,
    pub tests: Vec<AxisTest>,
    /// The first with a gap, or else the one with the least overlap.
    pub deciding: AxisTest,
    pub search: Search,
    /// By the scene's method.
    pub contact: Contact,
    /// The move as the obstacle sees it. If that is zero, or A turns, there are no rows.
    pub motion: Vec2,
    pub rows: Vec<Row>,
    pub cast: Option<Cast>,
    /// These are only for an A that turns.
    pub advances: Vec<Advance>,
    pub impact: Option<Impact>,
}

fn pair_at<'a>(
    course: &'a Course,
    a: &'a Convex,
    obstacle: usize,
    leg: &Leg,
    share: f64,
) -> Pair<'a> {
    let shift = leg.from + leg.motion * share;
    Pair {
        a,
        ..course.pair(obstacle, shift, leg.run_time(share), leg.scale)
    }
}

impl Study {
    pub fn new(course: &Course, method: Method, obstacle: usize, leg: Leg) -> Self {
        let solid = &course.obstacles.all[obstacle];
        let a = course.a_at(leg.run_time(0.0));
        let pair = pair_at(course, &a, obstacle, &leg, 0.0);
        let motion = leg.motion - solid.motion * (1.0 - leg.start);
        let (mut tests, mut rows, mut advances) = (Vec::new(), Vec::new(), Vec::new());
        let search = Search::new(&pair);
        Self {
            deciding: separate(&pair, &mut |test| tests.push(test)),
            contact: match method {
                Method::Sat => contact(&pair),
                Method::Gjk => search.contact,
            },
            cast: (motion != Vec2::ZERO && course.spin.is_none())
                .then(|| cast(&pair, motion, &mut |row| rows.push(row)))
                .flatten(),
            impact: course.spin.map(|spin| {
                let swing = course.swing(spin, obstacle, &leg);
                advance(&swing, |normal| solid.blocks(normal), &mut |step| {
                    advances.push(step);
                })
            }),
            turned_a: match a {
                Cow::Owned(turned) => Some(turned),
                Cow::Borrowed(_) => None,
            },
            obstacle,
            leg,
            tests,
            search,
            motion,
            rows,
            advances,
        }
    }

    /// The two, at a share of the move. A is turned only as far as it was when the move began.
    pub fn pair_at<'a>(&'a self, course: &'a Course, share: f64) -> Pair<'a> {
        let a = self.turned_a.as_ref().unwrap_or(&course.a);
        pair_at(course, a, self.obstacle, &self.leg, share)
    }

    /// The different normals that give the shortest push.
    pub fn pushes(&self, rounding: f64) -> Vec<Vec2> {
        let mut pushes = vec![self.contact.normal];
        for test in &self.tests {
            for (gap, normal) in test.gaps().into_iter().zip([test.axis, -test.axis]) {
                if gap >= self.contact.gap - rounding
                    && pushes.iter().all(|other| other.dot(normal) < 1.0 - 1e-4)
                {
                    pushes.push(normal);
                }
            }
        }
        pushes
    }

    /// Among the first rows, the one with the latest entry and the one with the earliest exit. A row
    /// that never overlaps is both.
    pub fn tightest(&self, count: usize) -> Option<[usize; 2]> {
        let never = Span {
            entry: f64::INFINITY,
            exit: f64::NEG_INFINITY,
        };
        let span = |index: usize| self.rows[index].span.unwrap_or(never);
        Some([
            (0..count)
                .rev()
                .max_by(|&i, &j| span(i).entry.total_cmp(&span(j).entry))?,
            (0..count).min_by(|&i, &j| span(i).exit.total_cmp(&span(j).exit))?,
        ])
    }
}
