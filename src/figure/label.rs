//! Places a label near its anchor, where it covers no line and no other label.

use std::f64::consts::PI;

use super::{Figure, Font, Ink, LabelSpace, PlacedLabel, Role, stroke};
use crate::algorithms::geometry::{Point, Rect, RectExt, Vec2, Vec2Ext, point, vec2};

/// The directions to try, in twelfths of a turn from the one that was asked for.
const TURNS: [f64; 12] = [
    0.0, 1.0, -1.0, 2.0, -2.0, 3.0, -3.0, 4.0, -4.0, 5.0, -5.0, 6.0,
];

/// A label that is further from its anchor than this is joined to it by a line.
const MAX_DISTANCE_WITHOUT_LEADER: f64 = 21.0;

/// Some text that belongs beside a point. Nothing is drawn if the point is out of view.
#[derive(Clone, Debug)]
pub struct Label {
    pub anchor: Point,
    /// The direction from the anchor that suits it best.
    pub toward: Vec2,
    pub text: String,
    pub font: Font,
    pub ink: Ink,
}

impl Label {
    /// Draws the label close to its anchor. Returns false if there is no room there.
    pub fn draw_if_room(&self, figure: &mut Figure, space: &mut LabelSpace) -> bool {
        if !space.area().covers(self.anchor) {
            return true;
        }
        let spot = self.spots(&[7.0, 12.0]).find(|&spot| space.is_free(spot));
        if let Some(spot) = spot {
            self.draw_at(spot, None, figure, space);
        }
        spot.is_some()
    }

    /// Draws the label further off, with a thin line to its anchor. Returns false if even that has
    /// no room.
    pub fn draw_with_leader(&self, figure: &mut Figure, space: &mut LabelSpace) -> bool {
        let distances = [17.0, 23.0, 30.0, 39.0, 50.0, 64.0];
        // A short leader is best, but one that crosses nothing is worth some length.
        let cost = |spot: Rect| {
            let [start, end] = self.leader(spot);
            (start - end).norm() as usize + 9 * space.taken_along(start, end)
        };
        let free = self.spots(&distances).filter(|&spot| space.is_free(spot));
        let Some(spot) = free.min_by_key(|&spot| cost(spot)) else {
            return false;
        };
        self.draw_at(spot, Some(self.leader(spot)), figure, space);
        true
    }

    /// Draws a label that must be seen: further off if need be, and on a patch of paper over the
    /// lines if all else fails. Returns false if it would hide a dot or a word wherever it went.
    pub fn draw(&self, figure: &mut Figure, space: &mut LabelSpace) -> bool {
        if !space.area().covers(self.anchor) {
            return true;
        }
        let kept_clear = figure.kept_clear();
        let hides_nothing = |&spot: &Rect| {
            space.area().contains_rect(spot) && kept_clear.iter().all(|rect| !rect.overlaps(spot))
        };
        let least_covered = |distances: &[f64]| {
            self.spots(distances)
                .filter(hides_nothing)
                .min_by_key(|&spot| space.taken_cells(spot))
        };
        let bands: [&[f64]; 3] = [&[8.0, 13.0, 20.0], &[28.0, 38.0], &[52.0, 70.0, 95.0]];
        let Some(spot) = bands.into_iter().find_map(least_covered) else {
            return false;
        };
        if !space.is_free(spot) {
            figure.block(spot, 3.0, Role::Paper.faded(0.88), None);
        }
        let leader = self.leader(spot);
        let is_far = (leader[1] - self.anchor).norm() > MAX_DISTANCE_WITHOUT_LEADER;
        self.draw_at(spot, is_far.then_some(leader), figure, space);
        true
    }

    /// From just off its anchor to the nearest point of a spot.
    fn leader(&self, spot: Rect) -> [Point; 2] {
        let end = point(
            self.anchor.x.clamp(spot.x0, spot.x1),
            self.anchor.y.clamp(spot.y0, spot.y1),
        );
        [self.anchor + (end - self.anchor).unit() * 4.5, end]
    }

    fn draw_at(
        &self,
        rect: Rect,
        leader: Option<[Point; 2]>,
        figure: &mut Figure,
        space: &mut LabelSpace,
    ) {
        if let Some([start, end]) = leader {
            figure.line([start, end], stroke(self.ink, 0.8));
            space.avoid_segment(start, end);
        }
        figure.label(PlacedLabel {
            text: self.text.clone(),
            font: self.font,
            ink: self.ink,
            anchor: self.anchor,
            rect,
            leader,
        });
        space.avoid(rect);
    }

    /// The places that it could have at each of these distances from its anchor, best first.
    fn spots(&self, distances: &[f64]) -> impl Iterator<Item = Rect> {
        let size = vec2(self.font.width(&self.text) + 4.0, self.font.size + 2.0);
        let angle = self.toward.atan2();
        distances.iter().flat_map(move |&distance| {
            TURNS.map(|turn| {
                let direction = Vec2::from_angle(angle + turn * PI / 6.0);
                // Push the rectangle out until its nearest side or corner is `distance` away.
                let push = |along: f64, side: f64| (along * 1.5).clamp(-1.0, 1.0) * side / 2.0;
                let clearance = vec2(push(direction.x, size.x), push(direction.y, size.y));
                Rect::centered(self.anchor + direction * distance + clearance, size)
            })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::algorithms::geometry::point;
    use crate::figure::Shape;

    #[test]
    fn labels_at_one_place_spread_out_and_then_give_up() {
        let size = vec2(200.0, 200.0);
        let mut figure = Figure::new(size);
        let mut space = LabelSpace::new(size);
        space.avoid_segment(point(0.0, 100.0), point(200.0, 100.0));
        let label = Label {
            anchor: point(100.0, 100.0),
            toward: vec2(1.0, 0.0),
            text: "p10".into(),
            font: Font::sans(12.0),
            ink: Role::P.into(),
        };
        for _ in 0..20 {
            label.draw_if_room(&mut figure, &mut space);
        }
        assert!((2..20).contains(&figure.shapes.len()));

        let mut placed: Vec<Rect> = Vec::new();
        for shape in &figure.shapes {
            let Shape::Text { at, text, font, .. } = shape else {
                panic!("{shape:?} is not a label");
            };
            let rect = Rect::centered(*at, vec2(font.width(text), font.size));
            assert!(rect.y1 < 100.0 || rect.y0 > 100.0, "it covers the line");
            assert!(placed.iter().all(|other| !other.overlaps(rect)));
            placed.push(rect);
        }
    }
}
