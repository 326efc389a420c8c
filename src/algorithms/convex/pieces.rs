//! Cutting a concave outline into convex pieces.

use std::cmp::Ordering;

use crate::algorithms::geometry::{Point, orient, ring_edges, twice_area};

/// The cutting takes time that grows with the cube of this.
pub const MAX_CUT_VERTICES: usize = 500;

/// Whether two edges of a ring cross, each passing from one side of the other to its far side.
fn crosses_itself(ring: &[Point]) -> bool {
    let parts = |[a, b]: [Point; 2], [c, d]: [Point; 2]| {
        let side = orient(a, b, c);
        side != Ordering::Equal && orient(a, b, d) == side.reverse()
    };
    ring_edges(ring)
        .any(|first| ring_edges(ring).any(|second| parts(first, second) && parts(second, first)))
}

/// Whether `pieces` is worth trying.
pub fn can_be_cut(outline: &[Point]) -> bool {
    outline.len() <= MAX_CUT_VERTICES && !crosses_itself(outline)
}

/// Convex rings that together make the outline. It is `None` if that crosses or touches itself.
pub fn pieces(outline: &[Point]) -> Option<Vec<Vec<Point>>> {
    let mut ring = outline.to_vec();
    ring.dedup();
    if ring.len() > 1 && ring.first() == ring.last() {
        ring.pop();
    }
    if ring.len() < 3 || crosses_itself(&ring) {
        return None;
    }
    if twice_area(&ring) < 0.0 {
        ring.reverse();
    }

    // Cut off ears, and join each to an earlier piece wherever the two stay convex.
    let mut pieces: Vec<Vec<Point>> = Vec::new();
    while ring.len() >= 3 {
        let tip = (0..ring.len()).find(|&tip| is_ear(&ring, tip))?;
        let [before, at, after] = corner(&ring, tip);
        ring.remove(tip);
        if orient(before, at, after) == Ordering::Equal {
            continue;
        }
        let mut piece = vec![before, at, after];
        while let Some((index, both)) = pieces
            .iter()
            .enumerate()
            .find_map(|(index, other)| Some((index, joined(&piece, other)?)))
        {
            pieces.remove(index);
            piece = both;
        }
        pieces.push(piece);
    }
    Some(pieces)
}

fn corner(ring: &[Point], index: usize) -> [Point; 3] {
    [ring.len() - 1, 0, 1].map(|step| ring[(index + step) % ring.len()])
}

/// Whether a corner can be cut off. One that is straight can.
fn is_ear(ring: &[Point], tip: usize) -> bool {
    let ear @ [before, at, after] = corner(ring, tip);
    let holds = |p: &Point| {
        !ear.contains(p) && ring_edges(&ear).all(|[a, b]| orient(a, b, *p) != Ordering::Less)
    };
    match orient(before, at, after) {
        Ordering::Greater => !ring.iter().any(holds),
        Ordering::Equal => true,
        Ordering::Less => false,
    }
}

/// Two rings as one, if they share an edge and that one is convex.
fn joined(first: &[Point], second: &[Point]) -> Option<Vec<Point>> {
    let (i, j) = ring_edges(first)
        .enumerate()
        .find_map(|(i, [a, b])| Some((i, ring_edges(second).position(|edge| edge == [b, a])?)))?;
    let after = |ring: &[Point], edge: usize| -> Vec<Point> {
        ring.iter()
            .copied()
            .cycle()
            .skip(edge + 1)
            .take(ring.len() - 1)
            .collect()
    };
    let both = [after(first, i), after(second, j)].concat();
    let is_convex = (0..both.len()).all(|index| {
        let [a, b, c] = corner(&both, index);
        orient(a, b, c) != Ordering::Less
    });
    is_convex.then_some(both)
}
