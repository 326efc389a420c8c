//! Why a pair of polygons gets no answer, in words.

use crate::Error;
use crate::algorithms::geometry::Point;
use crate::algorithms::polygons::{EdgeId, Flaw, Meeting, Sides};
use crate::figure::Narration;
use crate::words::{counted, full_point, sentence, short_point};

const NOT_DISJOINT: &str = "P and Q are not disjoint";

/// A fault of the polygons, to be told to the user.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Refusal(pub Flaw);

struct Wording {
    /// What is wrong.
    verdict: String,
    /// How we know.
    cause: String,
    /// What would mend it.
    advice: &'static str,
}

impl Refusal {
    /// For a command, with every digit.
    pub fn error(self, rings: &Sides<&[Point]>) -> Error {
        let Wording { verdict, cause, .. } = self.wording(rings, full_point);
        Error::new(format!("{verdict}: {cause}"))
    }

    /// For the window, with short numbers and advice.
    pub fn narration(self, rings: &Sides<&[Point]>) -> Narration {
        let Wording {
            verdict,
            cause,
            advice,
        } = self.wording(rings, short_point);
        Narration::new(sentence(&verdict), format!("{} {advice}", sentence(&cause))).problem()
    }

    fn wording(self, rings: &Sides<&[Point]>, format_point: fn(Point) -> String) -> Wording {
        match self.0 {
            Flaw::TooFewVertices(side) => Wording {
                verdict: format!("{side} is not a polygon"),
                cause: format!(
                    "it has {}, and needs at least 3",
                    counted(rings[side].len(), "vertex", "vertices")
                ),
                advice: "Draw it with the toolbar.",
            },
            Flaw::NoArea(side) => Wording {
                verdict: format!("{side} is not simple"),
                cause: format!(
                    "it has no area, as all its edges, {} to {}, lie on one line",
                    side.edge(0),
                    side.edge(rings[side].len() - 1)
                ),
                advice: "One vertex must be off that line.",
            },
            Flaw::Inside(side) => Wording {
                verdict: NOT_DISJOINT.into(),
                cause: format!(
                    "{side} lies inside {}, although no edges meet",
                    side.other()
                ),
                advice: "They must start apart.",
            },
            Flaw::Edges([a, b], meeting) => {
                let describe = |edge: EdgeId| {
                    let [from, to] = edge.ends(rings[edge.side]).map(format_point);
                    format!("edge {edge} of {}, from {from} to {to}", edge.side)
                };
                let first = describe(a);
                let second = describe(b);
                let cause = match meeting {
                    Meeting::Cross => format!("{first}, crosses {second}"),
                    Meeting::Touch(p) => {
                        format!("{first}, touches {second}, at {}", format_point(p))
                    }
                    Meeting::DoubleBack(_) => format!("{second}, runs back along {first}"),
                };
                if a.side == b.side {
                    Wording {
                        verdict: format!("{} is not simple", a.side),
                        cause,
                        advice: "The marked edges must not meet.",
                    }
                } else {
                    Wording {
                        verdict: NOT_DISJOINT.into(),
                        cause,
                        advice: "They must start apart.",
                    }
                }
            }
        }
    }
}
