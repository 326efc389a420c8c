//! A game's frame: its claimed end, and what is made of it.

use serde_json::Value;

use crate::algorithms::geometry::{PointExt, Vec2};
use crate::figure::Narration;
use crate::labs::convex::end_claim::{EndClaim, Finding};
use crate::labs::convex::world::ConvexScene;
use crate::words::{short, short_point};

pub struct Logged {
    pub claim: EndClaim,
    pub finding: Finding,
    /// From where the scene has A to where the game leaves it, if that is a number.
    pub shift: Option<Vec2>,
}

impl Logged {
    /// It is `None` unless the claim is of an end, and the scene is one straight frame.
    pub fn new(scene: &ConvexScene, claimed: &Value) -> Option<Self> {
        let claim = EndClaim::read(claimed).filter(|_| scene.frames == 1 && !scene.turns())?;
        Some(Self {
            finding: claim.judge(scene).ok()?,
            shift: claim.end.map(|end| end - scene.a.anchor()),
            claim,
        })
    }

    /// `rest` is said of a frame that is right.
    pub fn narration(&self, scene: &ConvexScene, rest: &str) -> Narration {
        let end = self
            .claim
            .end
            .map_or(String::new(), |end| format!(", {},", short_point(end)));
        let freed = match self
            .claim
            .start
            .map(|start| start.distance_to(scene.a.anchor()))
        {
            // Rounding alone is not worth a word.
            Some(lift) if lift > 1e-4 * scene.a.bounds().width() => {
                format!(
                    " A starts in a solid, and is stepped from {} further out.",
                    short(lift)
                )
            }
            _ => String::new(),
        };
        let (Some(fault), Some(symptom)) = (self.finding.fault, &self.finding.symptom) else {
            let headline = if self.claim.allowance.is_intended {
                format!("The game marks its end{end} as intended, so it is not judged.")
            } else {
                format!("The game’s end{end} is right.")
            };
            return Narration::new(headline, format!("{rest}{freed}"));
        };
        let cause = self
            .claim
            .cause
            .map(|habit| format!(" The log fits a game that {}.", habit.cause().mistake));
        Narration::new(
            format!(
                "The game’s end{end} is wrong: {}.",
                fault.kind.title().to_lowercase()
            ),
            format!("{symptom}{}{freed}", cause.unwrap_or_default()),
        )
        .problem()
    }
}
