//! Brute force in exact rationals. It shares no code with the sweep.

use num_rational::BigRational as R;
use num_traits::{One, Signed, ToPrimitive, Zero};

pub type P = (R, R);

pub fn exact(ring: &[crate::algorithms::geometry::Point]) -> Vec<P> {
    ring.iter()
        .map(|p| (R::from_float(p.x).unwrap(), R::from_float(p.y).unwrap()))
        .collect()
}

pub fn rounded(p: &P) -> [f64; 2] {
    [p.0.to_f64().unwrap(), p.1.to_f64().unwrap()]
}

pub fn edges(ring: &[P]) -> Vec<(&P, &P)> {
    ring.iter().zip(ring.iter().cycle().skip(1)).collect()
}

fn cross(o: &P, a: &P, b: &P) -> R {
    (&a.0 - &o.0) * (&b.1 - &o.1) - (&a.1 - &o.1) * (&b.0 - &o.0)
}

fn between(v: &R, a: &R, b: &R) -> bool {
    a.min(b) <= v && v <= a.max(b)
}

pub fn on(p: &P, (a, b): (&P, &P)) -> bool {
    between(&p.0, &a.0, &b.0) && between(&p.1, &a.1, &b.1) && cross(a, b, p).is_zero()
}

pub fn meet(e: (&P, &P), f: (&P, &P)) -> bool {
    let splits =
        |e: (&P, &P), f: (&P, &P)| (cross(e.0, e.1, f.0) * cross(e.0, e.1, f.1)).is_negative();
    on(e.0, f) || on(e.1, f) || on(f.0, e) || on(f.1, e) || (splits(e, f) && splits(f, e))
}

pub fn x_at((a, b): (&P, &P), y: &R) -> Option<R> {
    (a.1 != b.1 && between(y, &a.1, &b.1))
        .then(|| &a.0 + (&b.0 - &a.0) * (y - &a.1) / (&b.1 - &a.1))
}

pub fn is_simple(ring: &[P]) -> bool {
    let (edges, n) = (edges(ring), ring.len());
    let apart = |i: usize, j: usize| match (edges[i], edges[j]) {
        (e, f) if j == i + 1 => !on(e.0, f) && !on(f.1, e),
        (e, f) if (i, j) == (0, n - 1) => !on(e.1, f) && !on(f.0, e),
        (e, f) => !meet(e, f),
    };
    n >= 3 && (0..n).all(|j| (0..j).all(|i| apart(i, j)))
}

fn inside(p: &P, ring: &[P]) -> bool {
    let spanning = edges(ring)
        .into_iter()
        .filter(|(a, b)| (a.1 > p.1) != (b.1 > p.1));
    spanning
        .filter(|&edge| x_at(edge, &p.1).unwrap() < p.0)
        .count()
        % 2
        == 1
}

pub fn are_valid(p: &[P], q: &[P]) -> bool {
    let touch = || {
        edges(p)
            .into_iter()
            .any(|e| edges(q).into_iter().any(|f| meet(e, f)))
    };
    is_simple(p) && is_simple(q) && !touch() && !inside(&p[0], q) && !inside(&q[0], p)
}

/// Every shift along x, of either sign, that puts a vertex on an edge, with the place on P.
pub fn shifts(p: &[P], q: &[P]) -> Vec<(R, P)> {
    let mut all = Vec::new();
    for v in p {
        all.extend(
            edges(q)
                .into_iter()
                .filter_map(|f| x_at(f, &v.1))
                .map(|x| (x - &v.0, v.clone())),
        );
        all.extend(
            q.iter()
                .filter(|w| w.1 == v.1)
                .map(|w| (&w.0 - &v.0, v.clone())),
        );
    }
    for w in q {
        all.extend(
            edges(p)
                .into_iter()
                .filter_map(|e| x_at(e, &w.1))
                .map(|x| (&w.0 - &x, (x, w.1.clone()))),
        );
        all.extend(
            p.iter()
                .filter(|v| v.1 == w.1)
                .map(|v| (&w.0 - &v.0, v.clone())),
        );
    }
    all.sort_by(|a, b| (&a.0, &a.1.1).cmp(&(&b.0, &b.1.1)));
    all.dedup();
    all
}

pub fn moved(ring: &[P], by: &R) -> Vec<P> {
    ring.iter().map(|(x, y)| (x + by, y.clone())).collect()
}

/// Whether the interiors overlap, by slicing both between every two heights at which anything happens.
pub fn overlap(p: &[P], q: &[P]) -> bool {
    let mut heights: Vec<R> = p.iter().chain(q).map(|v| v.1.clone()).collect();
    for e in edges(p) {
        for f in edges(q) {
            let (from, to) = (cross(f.0, f.1, e.0), cross(f.0, f.1, e.1));
            if (&from * &to).is_negative() {
                heights.push(&e.0.1 + (&e.1.1 - &e.0.1) * &from / (&from - to));
            }
        }
    }
    heights.sort();
    heights.dedup();
    heights.windows(2).any(|pair| {
        let y = half(&pair[0] + &pair[1]);
        let [p, q] = [p, q].map(|ring| {
            let mut xs: Vec<R> = edges(ring)
                .into_iter()
                .filter_map(|edge| x_at(edge, &y))
                .collect();
            xs.sort();
            xs
        });
        p.chunks(2)
            .any(|a| q.chunks(2).any(|b| a[0] < b[1] && b[0] < a[1]))
    })
}

pub fn half(value: R) -> R {
    value / (R::one() + R::one())
}
