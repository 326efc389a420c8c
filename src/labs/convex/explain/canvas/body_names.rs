//! Where a shape's name goes, so that it is not taken for another's.

use crate::algorithms::convex::Convex;
use crate::algorithms::geometry::{Point, PointExt, Rect, RectExt, Vec2, Vec2Ext};
use crate::figure::canvas::{CanvasBuilder, Priority};
use crate::labs::convex::outline::mean;

#[derive(Clone, Copy)]
pub struct Placed<'a> {
    pub shape: &'a Convex,
    pub shift: Vec2,
}

impl Placed<'_> {
    fn middle(self) -> Point {
        mean(&self.shape.vertices) + self.shift
    }

    fn farthest(self, way: Vec2) -> Point {
        self.shape.vertices[self.shape.support(way)] + self.shift + way * self.shape.radius
    }

    /// How far inside a point is. Outside it is negative, and beside a corner only roughly right.
    fn depth(self, p: Point) -> f64 {
        let (p, vertices) = (p - self.shift, &self.shape.vertices);
        let in_the_core = match vertices[..] {
            [only] => -p.distance_to(only),
            [from, to] => -p.distance_to(p.nearest_on(from, to)),
            _ => {
                let edges = self.shape.normals.iter().zip(vertices);
                edges
                    .map(|(normal, &vertex)| normal.dot(vertex - p))
                    .fold(f64::INFINITY, f64::min)
            }
        };
        in_the_core + self.shape.radius
    }
}

/// Puts a name in a square that lies inside the shape, and on view and outside the other if it can. With no room
/// there, it goes on the side away from the other.
pub fn name_body(
    canvas: &mut CanvasBuilder,
    own: Placed<'_>,
    other: Option<Placed<'_>>,
    name: String,
    priority: Priority,
) {
    let (middle, shown) = (own.middle(), canvas.view.world());
    let clear_room = |p: Point| {
        let on_view = (p.x - shown.x0)
            .min(shown.x1 - p.x)
            .min(p.y - shown.y0)
            .min(shown.y1 - p.y);
        let outside = other.map_or(f64::INFINITY, |other| -other.depth(p));
        own.depth(p).min(outside).min(on_view)
    };
    let (mut spot, mut room) = (middle, own.depth(middle));
    if priority == Priority::Required && clear_room(middle) < 0.5 * room {
        let places = grid_in((own.shape.bounds + own.shift).intersect(shown));
        let best = places
            .map(|p| (p, clear_room(p)))
            .max_by(|p, q| p.1.total_cmp(&q.1));
        (spot, room) = best.filter(|&(_, room)| room > 0.0).unwrap_or((spot, room));
    }
    let away = match other.map(Placed::middle) {
        Some(other) if other != spot => (spot - other).unit(),
        _ => canvas.view.turned(Vec2::new(0.0, 1.0)),
    };
    let square = Rect::around(
        canvas.screen(spot),
        (0.8 * room * canvas.view.scale).max(1.0),
    );
    let outside = canvas.screen(own.farthest(away));
    let beside = canvas
        .figure
        .rect()
        .covers(outside)
        .then(|| (outside, canvas.view.turned(away)));
    canvas.name_or_beside(square, beside, name, priority);
}

fn grid_in(area: Rect) -> impl Iterator<Item = Point> {
    let shares = || (1..8).map(|step| f64::from(step) / 8.0);
    let at = move |x: f64, y: f64| area.origin() + Vec2::new(x * area.width(), y * area.height());
    shares().flat_map(move |x| shares().map(move |y| at(x, y)))
}
