//! Axis-aligned rectangles, for bounds, layout and clipping.

use super::{Point, Vec2, point, sides, vec2};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub min: Point,
    pub max: Point,
}

impl Rect {
    pub fn new(x: f64, y: f64, width: f64, height: f64) -> Self {
        Self {
            min: point(x, y),
            max: point(x + width, y + height),
        }
    }

    pub fn sized(size: Vec2) -> Self {
        Self::new(0.0, 0.0, size.x, size.y)
    }

    pub fn centred(centre: Point, size: Vec2) -> Self {
        Self {
            min: centre - size * 0.5,
            max: centre + size * 0.5,
        }
    }

    pub fn between(a: Point, b: Point) -> Self {
        Self {
            min: point(a.x.min(b.x), a.y.min(b.y)),
            max: point(a.x.max(b.x), a.y.max(b.y)),
        }
    }

    pub fn around(points: impl IntoIterator<Item = Point>) -> Option<Self> {
        points
            .into_iter()
            .map(|p| Self { min: p, max: p })
            .reduce(Self::union)
    }

    pub fn union(self, other: Self) -> Self {
        // `f64::min` also looks for NaN, which triples its cost in the broad phase.
        let (least, most) = (
            |a: f64, b: f64| if a < b { a } else { b },
            |a: f64, b: f64| if a > b { a } else { b },
        );
        Self {
            min: point(
                least(self.min.x, other.min.x),
                least(self.min.y, other.min.y),
            ),
            max: point(most(self.max.x, other.max.x), most(self.max.y, other.max.y)),
        }
    }

    /// Whether the two have a point in common. It has no branches, for loops where none could be predicted.
    pub fn touches(self, other: Self) -> bool {
        (self.min.x <= other.max.x)
            & (self.min.y <= other.max.y)
            & (other.min.x <= self.max.x)
            & (other.min.y <= self.max.y)
    }

    /// What the two have in common, which may be only a side or a corner.
    pub fn intersection(self, other: Self) -> Option<Self> {
        let min = point(self.min.x.max(other.min.x), self.min.y.max(other.min.y));
        let max = point(self.max.x.min(other.max.x), self.max.y.min(other.max.y));
        (min.x <= max.x && min.y <= max.y).then_some(Self { min, max })
    }

    pub fn width(self) -> f64 {
        self.max.x - self.min.x
    }

    pub fn height(self) -> f64 {
        self.max.y - self.min.y
    }

    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    pub fn centre(self) -> Point {
        self.min.lerp(self.max, 0.5)
    }

    /// The size of its largest coordinate.
    pub fn magnitude(self) -> f64 {
        self.min
            .x
            .abs()
            .max(self.min.y.abs())
            .max(self.max.x.abs())
            .max(self.max.y.abs())
    }

    pub fn grow(self, by: f64) -> Self {
        Self {
            min: self.min - vec2(by, by),
            max: self.max + vec2(by, by),
        }
    }

    pub fn shift(self, by: Vec2) -> Self {
        Self {
            min: self.min + by,
            max: self.max + by,
        }
    }

    pub fn contains(self, p: Point) -> bool {
        (self.min.x..=self.max.x).contains(&p.x) && (self.min.y..=self.max.y).contains(&p.y)
    }

    /// The part of a segment that lies inside.
    pub fn clip_segment(self, mut a: Point, mut b: Point) -> Option<[Point; 2]> {
        for depth in self.depths() {
            match (depth(a), depth(b)) {
                (da, db) if da < 0.0 && db < 0.0 => return None,
                (da, db) if da < 0.0 => a = b.lerp(a, db / (db - da)),
                (da, db) if db < 0.0 => b = a.lerp(b, da / (da - db)),
                _ => {}
            }
        }
        Some([a, b])
    }

    /// A ring that fills the same part of this rectangle as `ring` does.
    pub fn clip_ring(self, ring: &[Point]) -> Vec<Point> {
        self.depths().iter().fold(ring.to_vec(), |ring, depth| {
            let mut kept = Vec::with_capacity(ring.len());
            for [a, b] in sides(&ring) {
                let (da, db) = (depth(a), depth(b));
                if da >= 0.0 {
                    kept.push(a);
                }
                if (da < 0.0) != (db < 0.0) {
                    kept.push(a.lerp(b, da / (da - db)));
                }
            }
            kept
        })
    }

    /// For each side, how far inside it a point is.
    fn depths(self) -> [impl Fn(Point) -> f64; 4] {
        [
            (self.min, 1.0, 0.0),
            (self.min, 0.0, 1.0),
            (self.max, -1.0, 0.0),
            (self.max, 0.0, -1.0),
        ]
        .map(|(corner, x, y)| move |p: Point| (p - corner).dot(vec2(x, y)))
    }
}
