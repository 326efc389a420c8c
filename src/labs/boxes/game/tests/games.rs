//! Small games with one habit or one bug each, written as a beginner would, and sharing no code with
//! the routines.

use fastrand::Rng;
use serde_json::{Value, json};

use super::platformer::{Rect, room};

pub type Move = [f64; 2];
/// Moves a box among some tiles.
type Code = dyn FnMut(&mut Rect, Move, &[Rect]);

pub const LEDGE: Rect = [1780.0, 250.0, 90.0, 16.0];

pub fn overlaps(a: Rect, b: Rect) -> bool {
    a[0] < b[0] + b[2] && b[0] < a[0] + a[2] && a[1] < b[1] + b[3] && b[1] < a[1] + a[3]
}

pub fn go_back(a: &mut Rect, b: Rect, axis: usize, by: f64) {
    if by > 0.0 {
        a[axis] = b[axis] - a[axis + 2];
    } else if by < 0.0 {
        a[axis] = b[axis] + b[axis + 2];
    }
}

/// Returns whether it met a tile.
pub fn move_on(
    a: &mut Rect,
    axis: usize,
    by: f64,
    tiles: &[Rect],
    test: impl Fn(Rect, Rect) -> bool,
) -> bool {
    a[axis] += by;
    let mut has_hit = false;
    for &b in tiles {
        if by != 0.0 && test(*a, b) {
            go_back(a, b, axis, by);
            has_hit = true;
        }
    }
    has_hit
}

pub fn by_axes(a: &mut Rect, by: Move, tiles: &[Rect]) {
    for axis in [0, 1] {
        move_on(a, axis, by[axis], tiles, overlaps);
    }
}

pub struct Game {
    code: Box<Code>,
    has_gravity: bool,
    pub has_ledge: bool,
    pub speed: f64,
}

impl Game {
    pub fn new(code: impl FnMut(&mut Rect, Move, &[Rect]) + 'static) -> Self {
        Self {
            code: Box::new(code),
            has_gravity: true,
            has_ledge: false,
            speed: 2.375,
        }
    }

    pub fn seen_from_above(self) -> Self {
        Self {
            has_gravity: false,
            ..self
        }
    }

    /// The lines of its log. A starts again every 150 frames, in case it has been thrown out.
    pub fn play(mut self, frames: usize, seed: u64) -> Vec<Value> {
        let mut rng = Rng::with_seed(seed);
        let mut level = room(true);
        level.extend(self.has_ledge.then_some(LEDGE));
        let mut a = [0.0; 4];
        let mut by = [0.0; 2];
        let mut lines = Vec::new();
        for frame in 0..frames {
            if frame % 150 == 0 {
                (a, by[1]) = ([1790.0, 266.0, 12.0, 14.0], 0.0);
            }
            if frame % 25 == 0 {
                by[0] = [-1.0, -1.0, 0.0, 1.0, 1.0][rng.usize(..5)] * self.speed;
                if !self.has_gravity {
                    by[1] = [-1.0, 0.0, 1.0, 1.0][rng.usize(..4)] * self.speed;
                }
            }
            if self.has_gravity {
                by[1] = f64::min(by[1] + 0.3125, 7.0);
            }
            let start = a;
            let reach = 20.0 + by[0].abs();
            let around = [
                a[0] - reach,
                a[1] - reach,
                12.0 + 2.0 * reach,
                14.0 + 2.0 * reach,
            ];
            let near: Vec<Rect> = level
                .iter()
                .copied()
                .filter(|&b| overlaps(around, b))
                .collect();
            (self.code)(&mut a, by, &near);
            lines.push(line(start, by, &near, [a[0], a[1]]));
            let is_stopped = (a[1] - start[1] - by[1]).abs() > 1.0 || (a[1] - start[1]).abs() < 0.1;
            if self.has_gravity && is_stopped {
                by[1] = if by[1] > 0.0 && rng.usize(..20) == 0 {
                    -4.5
                } else {
                    0.0
                };
            }
        }
        lines
    }
}

pub fn line(a: Rect, by: Move, near: &[Rect], end: Move) -> Value {
    let keys = |b: &Rect| {
        let mut keys = json!({"x": b[0], "y": b[1], "w": b[2], "h": b[3]});
        if *b == LEDGE {
            keys["one_way"] = json!([0, -1]);
        }
        keys
    };
    let obstacles: Vec<Value> = near.iter().map(keys).collect();
    json!({"y_down": true, "response": "slide", "a": keys(&a), "move": by, "obstacles": obstacles, "claimed": {"end": end}})
}

/// A ball in a closed room. `code` moves it, and turns its move round.
pub fn ball(code: fn(&mut Rect, &mut Move, &[Rect])) -> Vec<Value> {
    let walls = [
        [-20.0, -20.0, 20.0, 130.0],
        [150.0, -20.0, 20.0, 130.0],
        [0.0, -20.0, 150.0, 20.0],
        [0.0, 90.0, 150.0, 20.0],
    ];
    let mut a = [61.0, 33.0, 6.0, 6.0];
    let mut by = [3.125, 2.375];
    let mut play = || {
        let (start, asked) = (a, by);
        code(&mut a, &mut by, &walls);
        let mut line = line(start, asked, &walls, [a[0], a[1]]);
        line["response"] = "bounce".into();
        line
    };
    (0..300).map(|_| play()).collect()
}
