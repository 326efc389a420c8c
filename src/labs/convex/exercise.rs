//! The convex lab's exercises: run the separating axis test by hand.

use fastrand::Rng;

use super::names::{self, cleaned, unit_vector};
use super::outline::Outline;
use super::refusal::convex;
use super::world::{ConvexScene, Method};
use crate::Error;
use crate::algorithms::convex::{AxisTest, Pair, contact, hull, separate};
use crate::algorithms::geometry::{Point, point};
use crate::lab::exercise::{
    ExerciseOptions, ExerciseScene, ShortQuestion, Worksheet, WorksheetTable, needs,
};
use crate::lab::{Place, Playback};
use crate::words::{short, tidy, tidy_vec};

const MAX_CORNERS: usize = 10;
const HEADER: [&str; 7] = ["edge", "axis", "a.lo", "a.hi", "b.lo", "b.hi", "gap"];

/// Whole points near a circle. Fewer than `count` may be corners.
fn random_polygon(count: usize, center: Point, reach: f64, rng: &mut Rng) -> Vec<Point> {
    let phase = rng.f64();
    let on_circle = |index: usize| {
        let turn = (phase + index as f64 + 0.5 * rng.f64()) / count as f64;
        let (sin, cos) = (std::f64::consts::TAU * turn).sin_cos();
        point(
            (center.x + reach * cos).round() + 0.0,
            (center.y + reach * sin).round() + 0.0,
        )
    };
    let cloud: Vec<Point> = (0..count).map(on_circle).collect();
    hull(&cloud).into_iter().map(|index| cloud[index]).collect()
}

fn tests_of(pair: &Pair<'_>) -> Vec<AxisTest> {
    let mut tests = Vec::new();
    separate(pair, &mut |test| tests.push(test));
    tests
}

impl ExerciseScene for ConvexScene {
    /// A is a triangle that overlaps B. In a degenerate one they touch, or two pushes tie.
    fn attempt(options: ExerciseOptions, rng: &mut Rng) -> Option<Self> {
        let count = options.size.clamp(3, MAX_CORNERS);
        let reach = 2.5 + 0.4 * count as f64;
        let a = random_polygon(3, point(3.0, 4.0), 3.0, rng);
        let b = random_polygon(count, point(3.0 + reach, 2.0 + 5.0 * rng.f64()), reach, rng);
        if a.len() != 3 || b.len() != count {
            return None;
        }
        let scene = Self::still(Outline::polygon(a), [Outline::polygon(b)]);
        let [a, b] = [convex(&scene, 0).ok()?, convex(&scene, 1).ok()?];
        let pair = Pair::new(&a, &b);
        let gap = contact(&pair).gap;
        let rivals = |within: f64| {
            tests_of(&pair)
                .iter()
                .filter(|test| (test.gap() - gap).abs() <= within)
                .count()
        };
        let is_as_asked = if options.degenerate {
            gap == 0.0 || (gap < 0.0 && rivals(pair.rounding) > 1)
        } else {
            gap < -0.3 && rivals(0.1) == 1
        };
        is_as_asked.then_some(scene)
    }

    /// Each of its edges gives an axis, so every sheet has as many axes.
    fn suits_a_class(&self, options: ExerciseOptions) -> bool {
        let (Ok(a), Ok(b)) = (convex(self, 0), convex(self, 1)) else {
            return false;
        };
        options.degenerate
            || tests_of(&Pair::new(&a, &b)).len() == a.vertices.len() + b.vertices.len()
    }

    fn check_for_worksheet(&self) -> Result<(), Error> {
        if self.moves() || self.obstacles.len() != 1 {
            return Err(needs("two shapes that stand still"));
        }
        if self.method != Method::Sat {
            return Err(needs("the method sat"));
        }
        if self
            .bodies()
            .any(|outline| outline.vertex_count() > MAX_CORNERS)
        {
            return Err(needs("shapes of at most 10 vertices"));
        }
        Ok(())
    }

    fn worksheet(&self, playback: &dyn Playback) -> Result<Worksheet, Error> {
        let [a, b] = [convex(self, 0)?, convex(self, 1)?];
        let pair = Pair::new(&a, &b);
        let mut given = Vec::new();
        for (outline, [name, letter]) in self.bodies().zip([['A', 'p'], ['B', 'q']]) {
            let vertex =
                |(index, p): (usize, Point)| format!("{letter}{index} {}", tidy_vec(p.to_vec2()));
            given.extend(outline.points().into_iter().enumerate().map(vertex));
            if outline.radius() > 0.0 {
                given.push(format!("{name} has radius {}", tidy(outline.radius())));
            }
        }
        let row = |test: AxisTest| {
            let numbers = [test.a.low, test.a.high, test.b.low, test.b.high, test.gap()];
            let mut row = vec![
                names::short_axis(&pair, test.source),
                unit_vector(test.axis),
            ];
            row.extend(numbers.map(|number| short(cleaned(number, pair.rounding))));
            row
        };
        let result = Place::step(playback.steps() - 1);
        Ok(Worksheet {
            instructions: "For each edge, take its outward normal of length 1 as the axis, and find both shadows on it to two decimals. The gap is the greater of a.lo − b.hi and b.lo − a.hi. Edge e0 goes from p0 to p1, and f0 from q0 to q1.".into(),
            given,
            tables: vec![WorksheetTable {
                title: "Axes",
                header: HEADER.map(String::from).to_vec(),
                rows: tests_of(&pair).into_iter().map(row).collect(),
            }],
            key_step: result.step,
            drawing: None,
            questions: vec![ShortQuestion {
                title: "push",
                prompt: "Do they overlap? If so, what is the shortest push on A that parts them?".into(),
                answer: playback.narration(result).headline,
            }],
        })
    }
}
