//! Which part of the world a figure shows, with equal scales on both axes.

use super::{Layer, Layers};
use crate::algorithms::geometry::{Aabb, Point, Rect, RectExt, Vec2, point, vec2};

/// The least room between grid lines, in points.
const GRID_ROOM: f64 = 22.0;

/// A narrower picture has thinner lines and smaller dots.
const FULL_WEIGHT_WIDTH: f64 = 460.0;
/// A narrower picture is a small one, such as each of four across a page.
const SMALL_WIDTH: f64 = 300.0;

/// The mapping between the world and a figure.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// The figure's size, in points.
    pub size: Vec2,
    /// The place in the world at the middle of the figure.
    pub center: Point,
    /// Points to a unit of the world.
    pub scale: f64,
    /// Whether the world's y grows down the screen.
    pub y_down: bool,
    /// The layers that are left out.
    pub hidden: Layers,
    /// Whether it is for print, where no one can zoom in to see a label that was left out.
    pub keeps_labels: bool,
    /// Whether two pictures that are compared go one above the other, and not side by side.
    pub stacks_halves: bool,
    pub pane_zoom: PaneZoom,
}

/// How the view of a canvas's pane differs from the one that fits its picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PaneZoom {
    pub(super) factor: f64,
    pub(super) shift: Vec2,
}

impl PaneZoom {
    pub const NONE: Self = Self {
        factor: 1.0,
        shift: Vec2::ZERO,
    };
}

impl Viewport {
    /// Shows all of `world`, with room around it for labels and axis numbers.
    pub fn fit(world: Rect, size: Vec2, y_down: bool) -> Self {
        let room = vec2(
            (size.x - 130.0).max(size.x * 0.76 - 10.0).max(1.0),
            (size.y - 88.0).max(size.y * 0.84 - 16.0).max(1.0),
        );
        // A single point would fit at any scale.
        let scale = if world.extent() == Vec2::ZERO {
            40.0
        } else {
            (room.x / world.width()).min(room.y / world.height())
        };
        // `Rect::center` rounds differently, which can move a grid line of a stored picture by a
        // pixel.
        let center = world.origin() + world.extent() * 0.5;
        let mut view = Self {
            size,
            center,
            scale,
            y_down,
            hidden: Layers::NONE,
            keeps_labels: false,
            stacks_halves: false,
            pane_zoom: PaneZoom::NONE,
        }
        .within_limits();
        // The numbers are on the left and at the bottom, so the world moves a little the other way.
        view.center = view.world_from_screen(point(size.x / 2.0 - 10.0, size.y / 2.0 + 8.0));
        view
    }

    /// Shows all of `world` across the width of `most`, with only the room for its labels around
    /// it. The height follows from the world's shape, up to that of `most`.
    pub fn snug(world: Rect, most: Vec2, y_down: bool, hidden: Layers) -> Self {
        let width = most.x;
        let numbers = if hidden.has(Layer::Axes) {
            Vec2::ZERO
        } else {
            vec2(24.0, 14.0)
        };
        // A small figure has its few labels above and below.
        let sides = if width < SMALL_WIDTH { 14.0 } else { 62.0 };
        let margins = vec2(sides, 56.0) + numbers;
        let across = width - margins.x;
        let scale = if world.extent() == Vec2::ZERO {
            40.0
        } else {
            (across / world.width()).min((0.9 * width).min(most.y - margins.y) / world.height())
        };
        let mut view = Self {
            size: vec2(width, (world.height() * scale + margins.y).round()),
            center: world.center(),
            scale,
            y_down,
            hidden,
            keeps_labels: true,
            stacks_halves: false,
            pane_zoom: PaneZoom::NONE,
        }
        .within_limits();
        view.center =
            view.world_from_screen(view.screen_center() + vec2(-numbers.x, numbers.y) / 2.0);
        view
    }

    /// Stops zooming where f64 has no more digits to show, or where all scenes are a dot.
    pub fn within_limits(self) -> Self {
        let center = point(
            self.center.x.clamp(-1e16, 1e16),
            self.center.y.clamp(-1e16, 1e16),
        );
        let ulp = (center.x.abs().max(center.y.abs()) * f64::EPSILON).max(1e-280);
        Self {
            center,
            scale: self.scale.clamp(1e-15, 100.0 / ulp),
            ..self
        }
    }

    pub fn shows(&self, layer: Layer) -> bool {
        !self.hidden.has(layer)
    }

    /// The size of lines and dots, as a share of the usual.
    pub fn weight(&self) -> f64 {
        (self.size.x / FULL_WEIGHT_WIDTH).clamp(0.55, 1.0)
    }

    /// Whether it has room to name only what the step is about.
    pub fn is_small(&self) -> bool {
        self.size.x < SMALL_WIDTH
    }

    /// The same view, cut or extended on the right.
    pub fn with_width(self, width: f64) -> Self {
        let shift = (width - self.size.x) / 2.0 / self.scale;
        Self {
            size: vec2(width, self.size.y),
            center: self.center + vec2(shift, 0.0),
            ..self
        }
    }

    fn screen_center(&self) -> Point {
        Rect::from_extent(self.size).center()
    }

    pub fn screen_from_world(&self, p: Point) -> Point {
        self.screen_center() + self.turned(p - self.center) * self.scale
    }

    pub fn world_from_screen(&self, p: Point) -> Point {
        self.center + self.turned(p - self.screen_center()) * (1.0 / self.scale)
    }

    /// A direction in the world as one on the screen, or the other way round.
    pub fn turned(&self, v: Vec2) -> Vec2 {
        vec2(v.x, if self.y_down { v.y } else { -v.y })
    }

    /// Where a box of the world is on the screen.
    pub fn screen_rect(&self, b: Aabb) -> Rect {
        Rect::from_points(
            self.screen_from_world(b.low),
            self.screen_from_world(b.high()),
        )
    }

    pub fn screen_x(&self, x: f64) -> f64 {
        self.screen_from_world(point(x, self.center.y)).x
    }

    pub fn screen_y(&self, y: f64) -> f64 {
        self.screen_from_world(point(self.center.x, y)).y
    }

    /// The part of the world on view.
    pub fn world(&self) -> Rect {
        Rect::centered(self.center, self.size * (1.0 / self.scale))
    }

    /// The grid's spacing: a whole number, or a half, a quarter and so on, since f64 holds those
    /// exactly.
    pub fn grid_step(&self) -> f64 {
        let least = GRID_ROOM / self.scale;
        if least <= 1.0 {
            // Halves wait until whole numbers are far apart, as most scenes want whole numbers.
            return (2.5 * least).log2().ceil().exp2().min(1.0);
        }
        round_step(least)
    }

    /// The nearest point of the grid, in the world.
    pub fn snap(&self, p: Point) -> Point {
        let step = self.grid_step();
        // Adding zero turns -0 into 0.
        point(
            (p.x / step).round() * step + 0.0,
            (p.y / step).round() * step + 0.0,
        )
    }
}

/// The least of 1, 2 or 5 times a power of ten that is at least `least`.
pub fn round_step(least: f64) -> f64 {
    let decade = 10_f64.powi(least.log10().floor() as i32);
    [1.0, 2.0, 5.0]
        .into_iter()
        .map(|factor| factor * decade)
        .find(|&step| step >= least)
        .unwrap_or(10.0 * decade)
}
