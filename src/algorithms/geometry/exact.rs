//! Signs and numbers with no rounding error.

use std::cmp::Ordering;

use super::Point;

/// A fraction that is not kept in lowest terms, which would cost more than all the arithmetic.
pub type Rational = dashu_ratio::Relaxed;

/// Below this size, products underflow and `robust` is no longer exact.
const TINY: f64 = 1e-120;

/// Orders two numbers that are not NaN. Unlike `total_cmp`, it takes -0 and 0 as equal.
pub fn compare(a: f64, b: f64) -> Ordering {
    a.partial_cmp(&b).unwrap_or(Ordering::Equal)
}

/// The exact value of a finite number.
pub fn rational(value: f64) -> Rational {
    Rational::try_from(value).expect("scenes hold finite numbers only")
}

/// The nearest f64.
pub fn round(value: &Rational) -> f64 {
    value.to_f64().value()
}

/// `Greater` if `c` is left of the line from `a` to `b`, `Less` if it is right of it, `Equal` if on it.
#[inline]
pub fn orient(a: Point, b: Point, c: Point) -> Ordering {
    let (left, right) = ((b.x - a.x) * (c.y - a.y), (b.y - a.y) * (c.x - a.x));
    // Four roundings of half an epsilon each, with room to spare, and a floor for underflow.
    if (left - right).abs() > 3.0 * f64::EPSILON * (left.abs() + right.abs()) + 1e-300 {
        return (i8::from(left > right) - i8::from(left < right)).cmp(&0);
    }
    orient_closely(a, b, c)
}

#[cold]
fn orient_closely(a: Point, b: Point, c: Point) -> Ordering {
    if c == a || c == b {
        return Ordering::Equal;
    }
    let all = [a.x, a.y, b.x, b.y, c.x, c.y];
    if all.iter().any(|&v| v != 0.0 && v.abs() < TINY) {
        let [ax, ay, bx, by, cx, cy] = all.map(rational);
        return ((bx - &ax) * (cy - &ay) - (by - ay) * (cx - ax)).cmp(&Rational::ZERO);
    }
    let [a, b, c] = [a, b, c].map(|p| robust::Coord { x: p.x, y: p.y });
    compare(robust::orient2d(a, b, c), 0.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::algorithms::geometry::point;

    #[test]
    fn orientation_survives_underflow() {
        let (a, b) = (point(0.0, 0.0), point(1e-200, 1e-200));
        assert_eq!(orient(a, b, point(0.0, 5e-324)), Ordering::Greater);
        assert_eq!(orient(a, b, point(5e-324, 0.0)), Ordering::Less);
        assert_eq!(orient(a, b, point(3.0, 3.0)), Ordering::Equal);
    }
}
