//! Why a pair of polygons gets no answer, in words.

use crate::Error;
use crate::algorithms::geometry::Point;
use crate::algorithms::polygons::{EdgeId, Fault, Meeting, Sides};
use crate::figure::Narration;
use crate::words::{counted, full_point, sentence, short_point};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Refusal(pub Fault);

impl Refusal {
    pub fn error(self, rings: &Sides<&[Point]>) -> Error {
        let (verdict, cause, _) = self.parts(rings, full_point);
        Error::new(format!("{verdict}: {cause}"))
    }

    pub fn narration(self, rings: &Sides<&[Point]>) -> Narration {
        let (verdict, cause, advice) = self.parts(rings, short_point);
        Narration::new(sentence(&verdict), format!("{} {advice}", sentence(&cause))).problem()
    }

    /// What is wrong, how we know, and what to do about it.
    fn parts(
        self,
        rings: &Sides<&[Point]>,
        at: fn(Point) -> String,
    ) -> (String, String, &'static str) {
        match self.0 {
            Fault::TooFewVertices(side) => (
                format!("{side} is not a polygon"),
                format!(
                    "it has {}, and needs at least 3",
                    counted(rings[side].len(), "vertex", "vertices")
                ),
                "Draw it with the toolbar.",
            ),
            Fault::NoArea(side) => (
                format!("{side} is not simple"),
                format!(
                    "it has no area, as all its edges, {} to {}, lie on one line",
                    side.edge(0),
                    side.edge(rings[side].len() - 1)
                ),
                "Drag a vertex off the line.",
            ),
            Fault::Inside(side) => (
                "P and Q are not disjoint".into(),
                format!(
                    "{side} lies inside {}, although no edges meet",
                    side.other()
                ),
                "Drag it out.",
            ),
            Fault::Edges([a, b], meeting) => {
                let named = |edge: EdgeId| {
                    let [from, to] = edge.ends(rings[edge.side]).map(at);
                    format!("edge {edge} of {}, from {from} to {to}", edge.side)
                };
                let (first, second) = (named(a), named(b));
                let cause = match meeting {
                    Meeting::Cross => format!("{first}, crosses {second}"),
                    Meeting::Touch(p) => format!("{first}, touches {second}, at {}", at(p)),
                    Meeting::DoubleBack(_) => format!("{second}, runs back along {first}"),
                };
                if a.side == b.side {
                    (
                        format!("{} is not simple", a.side),
                        cause,
                        "Drag a vertex until the marked edges part.",
                    )
                } else {
                    ("P and Q are not disjoint".into(), cause, "Drag them apart.")
                }
            }
        }
    }
}
