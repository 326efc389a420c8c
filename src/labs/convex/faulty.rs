//! The separating axis test as students write it, with one slip or none. It shares no code with ours.

use super::claim::Claim;
use super::outline::{Outline, mean};
use crate::algorithms::geometry::{Point, Vec2, Vec2Ext, ring_edges, vec2};
use crate::lab::check::agree;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    None,
    /// Of A if it is 0, and of B if it is 1.
    OnlyEdgesOf(usize),
    NoClosingEdge,
    /// The axes keep their edges' lengths. The least overlap may be divided by that afterwards.
    RawAxes {
        raw: Raw,
        is_rescaled: bool,
    },
    SharedLength,
    NoCornerAxis,
}

/// Which axes are not divided by their lengths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Raw {
    Edges,
    All,
    /// And a radius is multiplied by the length, so that the shadows are right for their axis.
    AllWithRadii,
}

/// How the push's sign is chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    ByShadows,
    ByCentres,
    /// An edge's normal is taken to its left, or to its right, and left so.
    AsFound {
        is_left: bool,
    },
    Reversed,
}

/// A shape as such a program holds it.
pub struct Plain {
    pub points: Vec<Point>,
    pub edges: Vec<Vec2>,
    pub radius: f64,
}

impl From<&Outline> for Plain {
    fn from(outline: &Outline) -> Self {
        let points = outline.points();
        Self {
            edges: ring_edges(&points).map(|[from, to]| to - from).collect(),
            radius: outline.radius(),
            points,
        }
    }
}

impl Plain {
    fn shadow(&self, axis: Vec2, scale: f64) -> [f64; 2] {
        let places = self.points.iter().map(|p| p.to_vec2().dot(axis));
        [
            places.clone().fold(f64::INFINITY, f64::min) - self.radius * scale,
            places.fold(f64::NEG_INFINITY, f64::max) + self.radius * scale,
        ]
    }
}

/// An axis as it was found, and whether an edge gave it.
fn axes(shapes: [&Plain; 2], slip: Slip) -> Vec<(Vec2, bool)> {
    let mut axes = Vec::new();
    for (side, shape) in shapes.into_iter().enumerate() {
        let count = match slip {
            Slip::OnlyEdgesOf(only) if only != side => 0,
            Slip::NoClosingEdge => shape.edges.len() - 1,
            _ => shape.edges.len(),
        };
        axes.extend(
            shape.edges[..count]
                .iter()
                .map(|edge| (-edge.turn_90(), true)),
        );
    }
    axes.retain(|&(axis, _)| axis != Vec2::ZERO);
    let [a, b] = shapes;
    if axes.is_empty() || (a.radius + b.radius > 0.0 && slip != Slip::NoCornerAxis) {
        let between = a
            .points
            .iter()
            .flat_map(|&p| b.points.iter().map(move |&q| p - q));
        let nearest = between.min_by(|u, v| u.hypot2().total_cmp(&v.hypot2()));
        axes.push((
            nearest
                .filter(|&axis| axis != Vec2::ZERO)
                .unwrap_or(vec2(1.0, 0.0)),
            false,
        ));
    }
    axes
}

/// Each answer that such a program may give, since programs differ on ties and on touches.
pub fn answers(shapes @ [a, b]: [&Plain; 2], slip: Slip, sign: Sign) -> Vec<Claim> {
    let overlap_on = |(found, is_an_edge): (Vec2, bool)| {
        let (axis, scale) = match slip {
            Slip::RawAxes {
                raw: Raw::AllWithRadii,
                ..
            } => (found, found.norm()),
            Slip::RawAxes { raw, .. } if is_an_edge || raw == Raw::All => (found, 1.0),
            _ => (found.unit(), 1.0),
        };
        let ([a_low, a_high], [b_low, b_high]) = (a.shadow(axis, scale), b.shadow(axis, scale));
        let (forward, back) = (b_high - a_low, a_high - b_low);
        let overlap = match slip {
            Slip::SharedLength => a_high.min(b_high) - a_low.max(b_low),
            _ => forward.min(back),
        };
        let lean = match sign {
            Sign::ByShadows => back - forward,
            Sign::Reversed => forward - back,
            Sign::ByCentres => (mean(&a.points) - mean(&b.points)).dot(axis),
            Sign::AsFound { is_left: true } if is_an_edge => -1.0,
            Sign::AsFound { .. } => f64::from(is_an_edge),
        };
        (overlap, axis, lean)
    };
    let overlaps: Vec<(f64, Vec2, f64)> = axes(shapes, slip).into_iter().map(overlap_on).collect();
    let least = overlaps
        .iter()
        .map(|&(overlap, ..)| overlap)
        .fold(f64::INFINITY, f64::min);
    let is_touch = agree(least, 0.0);
    if least < 0.0 && !is_touch {
        return vec![Claim::Apart];
    }

    let mut answers = Vec::new();
    for (overlap, axis, lean) in overlaps
        .into_iter()
        .filter(|&(overlap, ..)| agree(overlap, least))
    {
        let depth = match slip {
            Slip::RawAxes {
                is_rescaled: true, ..
            } => overlap / axis.norm(),
            _ => overlap,
        };
        for way in [1.0, -1.0]
            .into_iter()
            .filter(|way| way * lean > 0.0 || agree(lean, 0.0))
        {
            answers.push(Claim::Push {
                depth,
                normal: axis.unit() * way,
            });
            if matches!(
                slip,
                Slip::RawAxes {
                    is_rescaled: false,
                    ..
                }
            ) {
                answers.push(Claim::Push {
                    depth,
                    normal: axis * way,
                });
            }
        }
    }
    answers.extend(is_touch.then_some(Claim::Apart));
    answers
}
