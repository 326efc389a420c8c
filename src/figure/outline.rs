//! A ring that can be drawn at any zoom in time that follows what is seen, and not how many vertices it has.
//!
//! It is a strip tree (Ballard, 1981). Each stretch of the ring knows a segment and how far it strays from that.
//! A stretch that strays too little to see is drawn as its segment, and one that is out of view as a short cut.
//! Boxes would not do in place of strips: a thousand spikes side by side are long, but together still thin.

use crate::algorithms::geometry::{Point, PointExt, Rect, RectExt, twice_area};

/// How many edges the shortest stretches have.
const LEAF: usize = 4;

#[derive(Clone, Copy)]
struct Strip {
    /// Two vertices far apart, in the ring's order.
    ends: [u32; 2],
    stray: f64,
}

pub struct Outline {
    pub ring: Vec<Point>,
    pub bounds: Option<Rect>,
    pub is_anticlockwise: bool,
    /// Stretches of `LEAF` edges, then of twice as many, and so on up to one.
    levels: Vec<Vec<Strip>>,
}

/// What a walk along the ring meets.
enum Piece {
    Edge(usize),
    /// A stretch that is out of view, with its last vertex.
    Unseen(usize),
    Thin(Strip, usize),
}

fn square_to(p: Point, [a, b]: [Point; 2]) -> f64 {
    let away = p - p.nearest_on(a, b);
    away.dot(away)
}

impl Outline {
    pub fn new(ring: Vec<Point>) -> Self {
        let (bounds, is_anticlockwise) = (
            Rect::enclosing(ring.iter().copied()),
            twice_area(&ring) > 0.0,
        );
        let mut outline = Self {
            ring,
            bounds,
            is_anticlockwise,
            levels: Vec::new(),
        };
        let leaf = |first: usize| {
            let vertex = |step: usize| ((first + step).min(outline.ring.len()) as u32, 0.0);
            outline.around(&std::array::from_fn::<_, { LEAF + 1 }, _>(vertex))
        };
        let mut level: Vec<Strip> = (0..outline.ring.len()).step_by(LEAF).map(leaf).collect();
        while level.len() > 1 {
            let join = |two: &[Strip]| {
                let halves = [two[0], two[two.len() - 1]]
                    .map(|strip| strip.ends.map(|end| (end, strip.stray)));
                outline.around(halves.as_flattened())
            };
            let above = level.chunks(2).map(join).collect();
            outline.levels.push(std::mem::replace(&mut level, above));
        }
        outline.levels.push(level);
        outline
    }

    /// A vertex, where the one after the last is the first again.
    fn at(&self, index: usize) -> Point {
        *self.ring.get(index).unwrap_or(&self.ring[0])
    }

    fn segment(&self, ends: [u32; 2]) -> [Point; 2] {
        ends.map(|end| self.at(end as usize))
    }

    /// The strip around some vertices, each with how far the ring strays from it.
    fn around(&self, vertices: &[(u32, f64)]) -> Strip {
        let (mut ends, mut longest) = ([vertices[0].0; 2], 0.0);
        for (place, &(first, _)) in vertices.iter().enumerate() {
            for &(second, _) in &vertices[place + 1..] {
                let apart = self.at(second as usize) - self.at(first as usize);
                if apart.dot(apart) > longest {
                    (ends, longest) = ([first, second], apart.dot(apart));
                }
            }
        }
        let stray = |&(vertex, own): &(u32, f64)| {
            square_to(self.at(vertex as usize), self.segment(ends)).sqrt() + own
        };
        Strip {
            ends,
            stray: vertices.iter().map(stray).fold(0.0, f64::max),
        }
    }

    /// Goes round the ring for as long as `visit` says to, and says whether it got to the end.
    fn walk(&self, seen: Rect, tolerance: f64, mut visit: impl FnMut(Piece) -> bool) -> bool {
        let mut stack = vec![(self.levels.len() - 1, 0)];
        while let Some((level, place)) = stack.pop() {
            let Some(&strip) = self.levels[level].get(place) else {
                continue;
            };
            let edges =
                place * (LEAF << level)..((place + 1) * (LEAF << level)).min(self.ring.len());
            let [a, b] = self.segment(strip.ends);
            let goes_on = if seen.grow(strip.stray).clip_segment(a, b).is_none() {
                visit(Piece::Unseen(edges.end))
            } else if strip.stray < tolerance {
                visit(Piece::Thin(strip, edges.end))
            } else if level == 0 {
                edges.map(Piece::Edge).all(&mut visit)
            } else {
                stack.extend([(level - 1, 2 * place + 1), (level - 1, 2 * place)]);
                true
            };
            if !goes_on {
                return false;
            }
        }
        true
    }

    /// A ring that looks the same within `seen`, to about `tolerance`, unless it would have over `most` points.
    pub fn simplified(&self, seen: Rect, tolerance: f64, most: usize) -> Option<Vec<Point>> {
        let mut ring: Vec<Point> = self.ring.first().copied().into_iter().collect();
        // Whether the last point only joins two strips, and so can go if it lies on the way.
        let mut is_joint = false;
        let ended = self.walk(seen, tolerance, |piece| {
            let (Piece::Unseen(last) | Piece::Thin(_, last)) = piece else {
                let Piece::Edge(edge) = piece else {
                    return true;
                };
                ring.push(self.at(edge + 1));
                is_joint = false;
                return ring.len() <= most;
            };
            if let Piece::Thin(strip, _) = piece {
                let [a, b] = self.segment(strip.ends);
                if let [.., before, joint] = ring[..]
                    && is_joint
                    && square_to(joint, [before, a]) < tolerance * tolerance
                {
                    ring.pop();
                }
                ring.extend(
                    [a, b]
                        .into_iter()
                        .skip(usize::from(ring.last() == Some(&a))),
                );
            }
            is_joint = ring.last() != Some(&self.at(last));
            ring.extend(is_joint.then(|| self.at(last)));
            ring.len() <= most
        });
        ring.pop_if(|last| *last == self.ring[0]);
        ended.then_some(ring)
    }

    /// The edges that may be within `seen`, unless there are over `most`.
    pub fn edges_in(&self, seen: Rect, most: usize) -> Option<Vec<usize>> {
        let mut edges = Vec::new();
        let ended = self.walk(seen, 0.0, |piece| {
            edges.extend(if let Piece::Edge(edge) = piece {
                Some(edge)
            } else {
                None
            });
            edges.len() <= most
        });
        ended.then_some(edges)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::algorithms::geometry::{encloses, point, sides};
    use crate::shapes::Shape;

    fn distance(p: Point, ring: &[Point]) -> f64 {
        sides(ring)
            .map(|edge| square_to(p, edge))
            .fold(f64::MAX, f64::min)
            .sqrt()
    }

    #[test]
    fn a_simplified_ring_looks_the_same_where_it_is_seen() {
        let mut random = fastrand::Rng::with_seed(1);
        for (shape, zoom) in Shape::ALL
            .into_iter()
            .flat_map(|shape| [(shape, 1.0), (shape, 6.0)])
        {
            let outline = Outline::new(shape.rings(1500).0[0].clone());
            let size = outline.bounds.unwrap().extent() * (2.0 / zoom);
            let (seen, tolerance) = (Rect::centered(outline.ring[200], size), size.x / 150.0);
            let simple = outline.simplified(seen, tolerance, usize::MAX).unwrap();
            assert!(simple.len() < 1000, "{shape:?} keeps {}", simple.len());
            assert_eq!(outline.simplified(seen, tolerance, 10), None);
            let edges = outline.edges_in(seen, usize::MAX).unwrap();
            for (index, [a, b]) in sides(&outline.ring).enumerate().step_by(7) {
                assert!(seen.clip_segment(a, b).is_none() || edges.contains(&index));
                assert!(
                    !seen.covers(a) || distance(a, &simple) <= 2.0 * tolerance,
                    "{shape:?}"
                );
            }
            for _ in 0..100 {
                let p = point(
                    seen.x0 + random.f64() * size.x,
                    seen.y0 + random.f64() * size.y,
                );
                let is_clear = distance(p, &outline.ring) > 2.0 * tolerance;
                assert!(
                    !is_clear || encloses(&simple, p) == encloses(&outline.ring, p),
                    "{shape:?}"
                );
            }
        }
    }
}
