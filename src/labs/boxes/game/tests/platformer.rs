//! Small platformers in each style, which share no code with the routines that they are compared with.

use fastrand::Rng;

/// x, y, w and h, with y down.
pub type Rect = [f64; 4];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    /// Moves on one axis, goes back flush, and then does the other. It starts with this axis.
    Axes(usize),
    /// Sweeps each axis, and stops this far short.
    SweptAxes {
        skin: f64,
    },
    /// Sweeps the whole move, with no allowance for rounding.
    Swept,
    /// The same, but it never tests an axis with no motion, nor the rest of the move.
    Tutorial,
    PushOut,
    Pixels {
        keeps_remainder: bool,
    },
}

#[derive(Clone)]
pub struct Platformer {
    pub style: Style,
    pub is_f32: bool,
    pub level: Vec<Rect>,
    pub a: Rect,
    pub max_fall: f64,
    remainder: [f64; 2],
}

#[derive(Clone)]
pub struct Step {
    pub a: Rect,
    pub motion: [f64; 2],
    pub near: Vec<Rect>,
    pub end: [f64; 2],
}

/// A room far from the origin, with a floor of tiles. `has_ledges` adds steps and thin ledges.
pub fn room(has_ledges: bool) -> Vec<Rect> {
    let tile = |column: i32, row: i32| {
        [
            1600.0 + 16.0 * f64::from(column),
            288.0 + 16.0 * f64::from(row),
            16.0,
            16.0,
        ]
    };
    let mut level: Vec<Rect> = (0..30).map(|column| tile(column, 0)).collect();
    level.extend((-12..0).flat_map(|row| [tile(0, row), tile(29, row)]));
    if has_ledges {
        level.extend(
            [
                (8, -1),
                (9, -1),
                (9, -2),
                (15, -4),
                (16, -4),
                (17, -4),
                (22, -1),
                (5, -5),
            ]
            .map(|(column, row)| tile(column, row)),
        );
    }
    level
}

pub fn depth(a: Rect, b: Rect, axis: usize) -> f64 {
    (a[axis] + a[axis + 2] - b[axis]).min(b[axis] + b[axis + 2] - a[axis])
}

impl Platformer {
    pub fn new(style: Style, is_f32: bool, level: Vec<Rect>, [width, height]: [f64; 2]) -> Self {
        let mut game = Self {
            style,
            is_f32,
            level,
            a: [1800.0, 230.0, width, height],
            max_fall: 7.0,
            remainder: [0.0; 2],
        };
        game.a = game.a.map(|value| game.round(value));
        game
    }

    fn round(&self, value: f64) -> f64 {
        if self.is_f32 {
            f64::from(value as f32)
        } else {
            value
        }
    }

    fn high(&self, rect: Rect, axis: usize) -> f64 {
        self.round(rect[axis] + rect[axis + 2])
    }

    fn overlap(&self, a: Rect, b: Rect, axis: usize) -> f64 {
        (self.high(a, axis) - b[axis]).min(self.high(b, axis) - a[axis])
    }

    /// A sound game counts an overlap of less than this as a touch.
    fn overlaps(&self, a: Rect, b: Rect, slack: f64) -> bool {
        self.overlap(a, b, 0) > slack && self.overlap(a, b, 1) > slack
    }

    fn flush(&self, a: Rect, b: Rect, axis: usize, is_forward: bool) -> f64 {
        if is_forward {
            self.round(b[axis] - a[axis + 2])
        } else {
            self.high(b, axis)
        }
    }

    /// Plays with random keys.
    pub fn play(mut self, frames: usize, seed: u64) -> Vec<Step> {
        let mut rng = Rng::with_seed(seed);
        let mut motion = [0.0; 2];
        let mut steps = Vec::new();
        for _ in 0..frames {
            if rng.usize(..25) == 0 {
                motion[0] = self.round([-2.183, -1.31, 0.0, 1.31, 2.183][rng.usize(..5)]);
            }
            motion[1] = self.round((motion[1] + 0.27).min(self.max_fall));
            let a = self.a;
            let is_near =
                |b: &Rect| (0..2).all(|axis| depth(a, *b, axis) > -20.0 - motion[axis].abs());
            let near: Vec<Rect> = self.level.iter().copied().filter(is_near).collect();
            let is_blocked = self.advance(motion, &near);
            steps.push(Step {
                a,
                motion,
                near,
                end: [self.a[0], self.a[1]],
            });
            if is_blocked {
                motion[1] = if motion[1] > 0.0 && rng.usize(..30) == 0 {
                    self.round(-6.1)
                } else {
                    0.0
                };
            }
            if self.a[1] > 400.0 {
                (self.a[0], self.a[1], motion[1]) = (1800.0, 230.0, 0.0);
            }
        }
        steps
    }

    /// Returns whether y was blocked.
    fn advance(&mut self, motion: [f64; 2], near: &[Rect]) -> bool {
        match self.style {
            Style::Axes(first) => [first, 1 - first]
                .map(|axis| self.move_and_go_back(axis, motion[axis], near))[1 - first],
            Style::SweptAxes { skin } => {
                [0, 1].map(|axis| self.sweep_axis(axis, motion[axis], skin, near))[1]
            }
            Style::Swept | Style::Tutorial => self.sweep(motion, near),
            Style::PushOut => self.push_out(motion, near),
            Style::Pixels { keeps_remainder } => {
                [0, 1].map(|axis| self.step_pixels(axis, motion[axis], keeps_remainder, near))[1]
            }
        }
    }

    fn move_and_go_back(&mut self, axis: usize, by: f64, near: &[Rect]) -> bool {
        self.a[axis] = self.round(self.a[axis] + by);
        let mut is_blocked = false;
        for &b in near {
            if by != 0.0
                && self.overlap(self.a, b, axis) > 0.0
                && self.overlap(self.a, b, 1 - axis) > 2e-4
            {
                self.a[axis] = self.flush(self.a, b, axis, by > 0.0);
                is_blocked = true;
            }
        }
        is_blocked
    }

    fn sweep_axis(&mut self, axis: usize, by: f64, skin: f64, near: &[Rect]) -> bool {
        let mut travel = by.abs();
        for &b in near
            .iter()
            .filter(|&&b| self.overlap(self.a, b, 1 - axis) > 2e-4)
        {
            let gap = (self.flush(self.a, b, axis, by > 0.0) - self.a[axis]) * by.signum();
            if gap > -2e-4 {
                travel = travel.min((gap - skin).max(0.0));
            }
        }
        self.a[axis] = self.round(self.a[axis] + travel * by.signum());
        travel < by.abs()
    }

    fn entry(&self, motion: [f64; 2], b: Rect) -> Option<(f64, usize)> {
        let mut spans = [(f64::NEG_INFINITY, f64::INFINITY); 2];
        for axis in 0..2 {
            if motion[axis] != 0.0 {
                let gaps = [
                    b[axis] - self.high(self.a, axis),
                    self.high(b, axis) - self.a[axis],
                ];
                let [first, second] = gaps.map(|gap| self.round(self.round(gap) / motion[axis]));
                spans[axis] = (first.min(second), first.max(second));
            } else if self.style == Style::Swept && self.overlap(self.a, b, axis) <= 0.0 {
                return None;
            }
        }
        let time = spans[0].0.max(spans[1].0);
        (time <= spans[0].1.min(spans[1].1) && (0.0..=1.0).contains(&time))
            .then_some((time, usize::from(spans[1].0 >= spans[0].0)))
    }

    fn sweep(&mut self, mut rest: [f64; 2], near: &[Rect]) -> bool {
        let mut is_blocked = false;
        for pass in 0..3 {
            let hits = near
                .iter()
                .filter(|_| self.style == Style::Swept || pass == 0)
                .filter_map(|&b| self.entry(rest, b));
            let hit = hits.min_by(|a, b| a.0.partial_cmp(&b.0).unwrap());
            let time = hit.map_or(1.0, |hit| hit.0);
            for (axis, part) in rest.iter_mut().enumerate() {
                self.a[axis] = self.round(self.a[axis] + self.round(*part * time));
                *part = self.round(*part * self.round(1.0 - time));
            }
            let Some((_, axis)) = hit else { break };
            rest[axis] = 0.0;
            is_blocked |= axis == 1;
        }
        is_blocked
    }

    fn push_out(&mut self, motion: [f64; 2], near: &[Rect]) -> bool {
        for (axis, by) in motion.into_iter().enumerate() {
            self.a[axis] = self.round(self.a[axis] + by);
        }
        let mut is_blocked = false;
        for &b in near {
            if self.overlaps(self.a, b, 0.0) {
                let axis = usize::from(self.overlap(self.a, b, 1) <= self.overlap(self.a, b, 0));
                let is_before =
                    2.0 * self.a[axis] + self.a[axis + 2] <= 2.0 * b[axis] + b[axis + 2];
                self.a[axis] = self.flush(self.a, b, axis, is_before);
                is_blocked |= axis == 1;
            }
        }
        is_blocked
    }

    fn step_pixels(&mut self, axis: usize, by: f64, keeps_remainder: bool, near: &[Rect]) -> bool {
        let sum = self.remainder[axis] + by;
        let pixels = sum.round_ties_even();
        self.remainder[axis] = if keeps_remainder { sum - pixels } else { 0.0 };
        for _ in 0..pixels.abs() as usize {
            let mut next = self.a;
            next[axis] += pixels.signum();
            if near.iter().any(|&b| self.overlaps(next, b, 0.0)) {
                return true;
            }
            self.a = next;
        }
        false
    }
}

impl Step {
    /// With 9 digits for an f32, as C prints one.
    pub fn line(&self, is_f32: bool) -> String {
        let number = |value: f64| {
            if is_f32 && value.is_finite() {
                format!("{value:.8e}")
            } else {
                value.to_string()
            }
        };
        let pair = |pair: [f64; 2]| pair.map(number).join(",");
        let rect = |rect: &Rect| {
            let [x, y, w, h] = rect.map(number);
            format!(r#"{{"x":{x},"y":{y},"w":{w},"h":{h}}}"#)
        };
        let near: Vec<String> = self.near.iter().map(rect).collect();
        format!(
            r#"{{"lab":"boxes","y_down":true,"response":"slide","a":{},"move":[{}],"obstacles":[{}],"claimed":{{"end":[{}]}}}}"#,
            rect(&self.a),
            pair(self.motion),
            near.join(","),
            pair(self.end)
        )
    }
}
