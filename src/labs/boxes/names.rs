//! What the swept-box lab calls things, in its answer and in the window alike.

use crate::algorithms::boxes::{BoxScene, Flaw};
use crate::words::distinct;

/// "B" for a lone obstacle, and otherwise "B0", "B1" and so on.
pub fn obstacle_name(scene: &BoxScene, index: usize) -> String {
    if scene.obstacles.len() == 1 {
        "B".into()
    } else {
        format!("B{index}")
    }
}

/// A flaw's name as a heading.
pub fn flaw_title(flaw: Flaw) -> &'static str {
    match flaw {
        Flaw::Rounding => "Rounding",
        Flaw::Seam => "Seam",
        Flaw::Graze => "Graze",
        Flaw::StartsInside => "Starts inside",
        Flaw::CornerTie => "Corner tie",
        Flaw::Tunnels => "Would tunnel",
    }
}

/// A time, with enough digits to tell it from 0 and 1.
pub fn time_text(time: f64) -> String {
    let [text, _] = distinct(time, 1.0);
    text
}
