//! Whether a depth and a normal are right, and what in a scene can trip a program up.

use serde_json::Value;

use crate::Error;
use crate::algorithms::convex::{AxisSource, Convex, Pair, contact, separate};
use crate::algorithms::geometry::{Vec2, Vec2Ext};
use crate::lab::check::{Judge, Trap, agree};
use crate::labs::convex::claim::Claim;
use crate::labs::convex::refusal::convex;
use crate::labs::convex::world::ConvexScene;
use crate::words::short;

const ZERO_AXIS: Trap = Trap::new("centre-on-vertex", "A circle’s centre is on a vertex or a centre of the other shape, so the line between them has no direction.").dividing_by_zero();
const TOUCH: Trap = Trap::new("touch", "The two only touch.");
const CORNER: Trap = Trap::new(
    "round-corner",
    "The axis that decides goes through a circle’s centre, and is no edge’s normal.",
);
const APART: Trap = Trap::new("apart", "The two are apart.");
const NESTED: Trap = Trap::new(
    "nested-shadows",
    "On some axis, one shadow lies inside the other.",
);

/// It judges A against the first obstacle.
pub struct OverlapJudge(pub ConvexScene);

impl OverlapJudge {
    fn shapes(&self) -> Result<[Convex; 2], Error> {
        if self.0.obstacles.len() != 1 {
            return Err(Error::new(
                "a depth is an answer for a scene with one obstacle",
            ));
        }
        Ok([convex(&self.0, 0)?, convex(&self.0, 1)?])
    }
}

/// Whether the axis through a circle's centre and the nearest vertex has no length.
pub(super) fn has_zero_axis(scene: &ConvexScene) -> bool {
    let points = scene.a.points();
    scene.bodies().any(|outline| outline.radius() > 0.0)
        && scene
            .bodies()
            .skip(1)
            .any(|b| b.points().iter().any(|q| points.contains(q)))
}

impl Judge for OverlapJudge {
    fn accepts(&self, answer: &Value) -> Result<bool, Error> {
        let [a, b] = self.shapes()?;
        Ok(Claim::read(answer).is_some_and(|claim| claim.is_true_of(&Pair::new(&a, &b))))
    }

    fn expected(&self) -> Value {
        let Ok([a, b]) = self.shapes() else {
            return Value::Null;
        };
        let found = contact(&Pair::new(&a, &b));
        if found.gap < 0.0 {
            Claim::Push {
                depth: -found.gap,
                normal: found.normal,
            }
        } else {
            Claim::Apart
        }
        .json()
    }

    fn traps(&self) -> Vec<Trap> {
        let Ok([a, b]) = self.shapes() else {
            return Vec::new();
        };
        let pair = Pair::new(&a, &b);
        let mut is_nested = false;
        let deciding = separate(&pair, &mut |test| {
            is_nested |= (test.a.low - test.b.low) * (test.a.high - test.b.high) < 0.0;
        });
        let gap = contact(&pair).gap;
        let traps = [
            (ZERO_AXIS, has_zero_axis(&self.0)),
            (TOUCH, gap == 0.0),
            (CORNER, matches!(deciding.source, AxisSource::Corners(..))),
            (APART, gap > 0.0),
            (NESTED, is_nested && gap < 0.0),
        ];
        traps
            .into_iter()
            .filter_map(|(trap, is_shown)| is_shown.then_some(trap))
            .collect()
    }

    fn symptom(&self, answer: &Value) -> Option<String> {
        let [a, b] = self.shapes().ok()?;
        let Claim::Push { depth, normal } = Claim::read(answer)? else {
            return None;
        };
        let gap = contact(&Pair::new(&a, &b)).gap;
        let after = contact(&Pair {
            shifts: [normal * depth, Vec2::ZERO],
            ..Pair::new(&a, &b)
        })
        .gap;
        Some(if gap > 0.0 {
            format!("A and B are {} apart.", short(gap))
        } else if gap == 0.0 {
            "A and B only touch.".into()
        } else if !agree(normal.norm(), 1.0) {
            format!("Its normal is {} long, and not 1.", short(normal.norm()))
        } else if after < 0.0 && !agree(after, 0.0) {
            format!("After its push, A is still {} deep in B.", short(-after))
        } else {
            format!("Its push parts them, but one of {} is enough.", short(-gap))
        })
    }
}
