//! A picture that marks are drawn on, and where each spot is in it.

use super::{Mark, Now, Parts, Spot};
use crate::algorithms::geometry::{Point, Rect, RectExt, Vec2};
use crate::figure::{Figure, HitArea, Pane, Viewport};

/// The canvas or the diagram, as it has been drawn.
#[derive(Clone, Copy)]
pub struct Surface<'a> {
    pub figure: &'a Figure,
    /// The canvas's view. The diagram has none.
    pub view: Option<&'a Viewport>,
    pub scene: &'a dyn Parts,
    pub now: Now,
}

impl Surface<'_> {
    pub(super) fn has(&self, mark: &Mark) -> bool {
        mark.is_in_diagram == self.view.is_none() && mark.timing.includes(self.now)
    }

    /// What a spot covers, which is a mere point unless it is right on a part. `None` if that part
    /// is not in the picture.
    pub(super) fn locate(&self, spot: &Spot) -> Option<Rect> {
        match spot {
            Spot::Free(p) => {
                let p = self.view?.screen_from_world(*p);
                self.pane_at(p).is_none().then(|| Rect::around(p, 0.0))
            }
            Spot::InPane(p) => {
                let p = self.figure.pane?.view.screen_from_world(*p);
                self.pane_at(p).map(|_| Rect::around(p, 0.0))
            }
            Spot::OfLabel { .. } => None,
            Spot::On { name, offset } => {
                let area = self.area_of(name)?;
                if *offset == Vec2::ZERO {
                    return Some(area);
                }
                // A smaller picture has less room beside the part.
                let room = self.figure.rect().grow(-4.0);
                let p = area.center() + *offset;
                let p = Point::new(p.x.min(room.x1).max(room.x0), p.y.min(room.y1).max(room.y0));
                Some(Rect::around(p, 0.0))
            }
        }
    }

    pub(super) fn area_of(&self, name: &str) -> Option<Rect> {
        let subject = self.scene.part_named(&name.to_lowercase())?;
        match *self.figure.area_of(subject)? {
            HitArea::Rect(rect) => Some(rect),
            HitArea::Segment([a, b]) => Some(Rect::around(a.midpoint(b), 5.0)),
            HitArea::Inside(ref ring) => Rect::enclosing(ring.iter().copied()),
        }
    }

    /// The name of the part under a point.
    pub(super) fn part_at(&self, p: Point) -> Option<String> {
        let target = self.figure.target_at(p)?;
        // A vertex's ray stands for it too, but is not where it is.
        if self.figure.area_of(target.subject) != Some(&target.area) {
            return None;
        }
        Some(self.scene.part(target.subject)?.name)
    }

    pub(super) fn pane_at(&self, p: Point) -> Option<Pane> {
        self.figure.pane.filter(|pane| pane.area.covers(p))
    }

    /// A step of the surface's own, in the picture at a point.
    pub(super) fn on_screen(&self, step: Vec2, at: Point) -> Vec2 {
        self.view.map_or(step, |view| view.turned(step)) * self.scale_at(at)
    }

    pub(super) fn scale_at(&self, p: Point) -> f64 {
        match self.pane_at(p) {
            Some(pane) => pane.view.scale,
            None => self.view.map_or(1.0, |view| view.scale),
        }
    }
}
