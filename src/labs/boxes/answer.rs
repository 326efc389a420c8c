//! The swept-box lab's answer.

use serde_json::{Value, json};

use super::explain::{Report, exhausted};
use crate::Error;
use crate::algorithms::boxes::{BoxScene, Run, sweep};
use crate::algorithms::geometry::PointExt;
use crate::json::Number;
use crate::words::{exactly_at, full};

/// Where box A ends up under both sets of rules, and what the textbook's get wrong.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct BoxAnswer {
    /// A's lowest corner after all frames, under the robust rules.
    pub end: [f64; 2],
    /// The same under the textbook rules.
    pub textbook_end: [f64; 2],
    /// The textbook test of the first move against each obstacle.
    pub sweeps: Vec<BoxSweep>,
    /// The first time that each kind of fault shows against each obstacle.
    pub diagnoses: Vec<Diagnosis>,
    pub(crate) words: String,
}

/// The textbook test of one move against one obstacle.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct BoxSweep {
    /// Entry and exit on x, which may be infinite. `None` if they never overlap on x.
    pub x: Option<[f64; 2]>,
    /// The same on y.
    pub y: Option<[f64; 2]>,
    /// The time of the hit, from 0 to 1. `None` on a miss.
    pub time: Option<f64>,
    /// The normal of the face hit. `None` on a miss.
    pub normal: Option<[f64; 2]>,
}

/// A classic bug, found along the textbook run.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnosis {
    /// `tunnels`, `starts-inside`, `rounding`, `graze`, `corner-tie` or `seam`.
    pub kind: &'static str,
    /// Counted from 0.
    pub frame: usize,
    /// An index into the scene's obstacles.
    pub obstacle: usize,
    /// What happened, and how to fix it.
    pub message: String,
}

impl BoxAnswer {
    pub(crate) fn new(course: &BoxScene) -> Result<Self, Error> {
        let run = Run::new(course.clone());
        exhausted(&run).map_or(Ok(()), Err)?;
        let test = |&b| {
            let swept = sweep(course.a, course.motion, b);
            let [x, y] = swept
                .spans
                .map(|span| span.map(|span| [span.entry, span.exit]));
            let normal = swept.hit().map(|(_, axis)| axis.against(course.motion));
            BoxSweep {
                x,
                y,
                time: swept.hit().map(|(time, _)| time),
                normal: normal.map(|normal| [normal.x, normal.y]),
            }
        };
        let diagnoses: Vec<Diagnosis> = (run.findings.iter())
            .map(|finding| {
                let Report { happened, fix, .. } = Report::new(&run, finding);
                let (frame, obstacle) = (run.legs[finding.leg].frame, finding.obstacle);
                Diagnosis {
                    kind: finding.flaw.name(),
                    frame,
                    obstacle,
                    message: format!("{happened} Fix: {fix}"),
                }
            })
            .collect();
        let (end, textbook_end) = (run.robust_end(), run.textbook_end());
        let mut lines = vec![
            run.legs[0]
                .hit
                .map_or("The first move hits nothing.".into(), |hit| {
                    format!(
                        "The first move hits obstacle {} at t = {}, on {}.",
                        hit.obstacle,
                        full(hit.time),
                        hit.axis
                    )
                }),
            format!(
                "A ends at {} under the robust rules, and at {} under the textbook rules.",
                exactly_at(end),
                exactly_at(textbook_end)
            ),
        ];
        lines.extend(diagnoses.iter().map(|d| {
            format!(
                "  {} (frame {}, obstacle {}): {}",
                d.kind, d.frame, d.obstacle, d.message
            )
        }));
        let sweeps = course.obstacles.iter().map(test).collect();
        Ok(Self {
            end: end.to_array(),
            textbook_end: textbook_end.to_array(),
            sweeps,
            diagnoses,
            words: lines.join("\n"),
        })
    }

    pub(crate) fn json(&self) -> Value {
        let time = |t: f64| {
            if t.is_finite() {
                json!(Number(t))
            } else {
                json!(t.to_string())
            }
        };
        let sweep = |s: &BoxSweep| {
            let [x, y] = [s.x, s.y].map(|span| span.map(|ends| ends.map(time)));
            json!({"x": x, "y": y, "hit": s.time.is_some(), "time": s.time.map(Number), "normal": s.normal.map(|n| n.map(Number))})
        };
        let diagnosis = |d: &Diagnosis| json!({"kind": d.kind, "frame": d.frame, "obstacle": d.obstacle, "message": d.message});
        json!({
            "lab": "boxes",
            "end": self.end.map(|v| Number(v + 0.0)),
            "textbook_end": self.textbook_end.map(|v| Number(v + 0.0)),
            "sweeps": self.sweeps.iter().map(sweep).collect::<Value>(),
            "diagnoses": self.diagnoses.iter().map(diagnosis).collect::<Value>(),
        })
    }
}
