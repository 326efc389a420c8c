//! All that the two tests report of A and one obstacle.

use crate::algorithms::convex::{
    AxisTest, Cast, Contact, Course, Leg, Pair, Row, cast, contact, separate,
};
use crate::algorithms::geometry::{Span, Vec2};

pub struct Study {
    pub obstacle: usize,
    /// The move that is studied. It need not be made.
    pub leg: Leg,
    pub tests: Vec<AxisTest>,
    /// The first with a gap, or else the one with the least overlap.
    pub deciding: AxisTest,
    pub contact: Contact,
    /// The move as the obstacle sees it. If that is zero, there are no rows.
    pub motion: Vec2,
    pub rows: Vec<Row>,
    pub cast: Option<Cast>,
}

/// The first move, made in full.
pub fn first_move(course: &Course) -> Leg {
    Leg {
        frame: 0,
        start: 0.0,
        from: Vec2::ZERO,
        asked: course.first_move(),
        motion: course.first_move(),
        obstruction: None,
        hit: None,
        scale: 0.0,
    }
}

fn pair_at<'a>(course: &'a Course, obstacle: usize, leg: &Leg, share: f64) -> Pair<'a> {
    course.pair(
        obstacle,
        leg.from + leg.motion * share,
        leg.run_time(share),
        leg.scale,
    )
}

impl Study {
    pub fn new(course: &Course, obstacle: usize, leg: Leg) -> Self {
        let pair = pair_at(course, obstacle, &leg, 0.0);
        let motion = leg.motion - course.obstacles.all[obstacle].motion * (1.0 - leg.start);
        let (mut tests, mut rows) = (Vec::new(), Vec::new());
        Self {
            deciding: separate(&pair, &mut |test| tests.push(test)),
            contact: contact(&pair),
            cast: (motion != Vec2::ZERO)
                .then(|| cast(&pair, motion, &mut |row| rows.push(row)))
                .flatten(),
            obstacle,
            leg,
            tests,
            motion,
            rows,
        }
    }

    /// The two, at a share of the move.
    pub fn pair_at<'a>(&self, course: &'a Course, share: f64) -> Pair<'a> {
        pair_at(course, self.obstacle, &self.leg, share)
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
