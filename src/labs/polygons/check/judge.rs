//! Whether a distance is right. A graze may count as a hit, or as nothing until the interiors would
//! overlap.

use serde_json::{Value, json};

use super::traps;
use crate::algorithms::avl::Balancing;
use crate::algorithms::geometry::{Vec2Ext, vec2};
use crate::algorithms::polygons::{IntervalRun, Outcome, Pair};
use crate::json::Number;
use crate::lab::check::{Judge, Trap, agree};
use crate::labs::polygons::answer::PolygonAnswer;
use crate::labs::polygons::claim::Claim;
use crate::labs::polygons::scene::PolygonScene;
use crate::{Error, task};

/// Judges distances claimed for one scene.
pub struct PolygonJudge {
    scene: PolygonScene,
}

impl PolygonJudge {
    pub fn new(scene: PolygonScene) -> Self {
        Self { scene }
    }

    /// The run by visible intervals, or `None` if that method does not hold for the scene.
    fn run(&self) -> Option<IntervalRun> {
        if self.scene.direction.unit() != vec2(1.0, 0.0) {
            return None;
        }
        let pair = Pair::new(&self.scene.rings).ok()?;
        let run =
            task::finish(async |progress| IntervalRun::new(pair, Balancing::On, progress).await);
        match run.outcome {
            Outcome::Contact(_) | Outcome::Miss => Some(run),
            Outcome::Entangled(_) => None,
        }
    }

    /// Whether a claim is right for a program that passes over the graze at the distance `graze`.
    fn accepts_past_graze(&self, claimed: Option<f64>, graze: f64) -> bool {
        let Some(run) = self.run() else {
            // Where P is blocked is not known, so anything later than the graze will do.
            return claimed.is_none_or(|claimed| claimed > graze);
        };
        // The curve covers the heights at which both polygons have some depth, so its minimum
        // blocks P.
        let blocked_at = run
            .gap_curve()
            .into_iter()
            .map(|gap| gap.x)
            .reduce(f64::min);
        distances_agree(claimed, blocked_at)
    }
}

/// `None` is a miss, which agrees only with a miss.
fn distances_agree(a: Option<f64>, b: Option<f64>) -> bool {
    match (a, b) {
        (Some(a), Some(b)) => agree(a, b),
        (None, None) => true,
        (Some(_), None) | (None, Some(_)) => false,
    }
}

impl Judge for PolygonJudge {
    fn accepts(&self, answer: &Value) -> Result<bool, Error> {
        let Some(claim) = Claim::read(answer) else {
            return Ok(false);
        };
        let ours = PolygonAnswer::new(&self.scene)?;
        if distances_agree(claim.distance, ours.distance) {
            return Ok(true);
        }
        Ok(ours.graze
            && ours
                .distance
                .is_some_and(|graze| self.accepts_past_graze(claim.distance, graze)))
    }

    fn expected(&self) -> Value {
        match PolygonAnswer::new(&self.scene) {
            Ok(ours) => json!({"distance": ours.distance.map(Number)}),
            Err(_) => Value::Null,
        }
    }

    fn traps(&self) -> Vec<Trap> {
        self.run()
            .map(|run| traps::shown_by(&run))
            .unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lab::check::{Case, CheckTask};
    use crate::labs::polygons::check::PolygonTask;

    #[test]
    fn a_graze_may_be_passed_over_until_the_block_but_no_further() {
        let case =
            Case::parse("0 0, 4 0, 4 2, 1 2, 1 4, 0 4 | 6 2, 9 2, 9 0, 11 0, 11 4, 6 4").unwrap();
        let judge = PolygonTask::Distance.judge(&case);
        let accepts =
            |distance: Option<f64>| judge.accepts(&json!({"distance": distance})).unwrap();
        assert!(accepts(Some(2.0)), "the graze");
        assert!(accepts(Some(5.0)), "the block");
        assert!(!accepts(Some(3.0)));
        assert!(!accepts(None));
    }
}
