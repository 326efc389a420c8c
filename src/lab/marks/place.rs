//! Finds where each mark is in a picture. Its words hide no dot and no other words.

use super::{Mark, MarkShape, Spot, Surface};
use crate::algorithms::geometry::{Point, Rect, RectExt, Vec2, Vec2Ext, point, vec2};
use crate::figure::{Font, Ink, PlacedLabel, Role};

const FONT: Font = Font::bold(14.5);
const MAX_LABEL_WIDTH: f64 = 200.0;
/// Words look for a clear place on a grid this fine, and this many steps each way.
const SEARCH_STEP: f64 = 4.0;
const SEARCH_STEPS: i32 = 40;

/// A mark where it is in the picture.
#[derive(Default)]
pub(super) struct Placed {
    /// Among all the marks.
    pub index: usize,
    pub line: Vec<Point>,
    pub has_head: bool,
    pub words: Option<Words>,
    /// It takes no room, and is drawn only for its author.
    pub is_hidden: bool,
}

/// The words of a mark, or a label that has been moved.
pub(super) struct Words {
    pub lines: Vec<String>,
    pub font: Font,
    pub ink: Ink,
    pub rect: Rect,
    /// The point that they are about, if they could be taken to be about another.
    pub anchor: Option<Point>,
}

impl Surface<'_> {
    /// The marks of this surface whose parts are in the picture, from back to front.
    pub(super) fn place_all(&self, marks: &[Mark]) -> Vec<Placed> {
        if !marks.iter().any(|mark| self.has(mark)) {
            return Vec::new();
        }
        let labels = self.figure.labels();
        let mut taken = self.figure.kept_clear();
        let mut all = Vec::new();
        for (index, mark) in marks.iter().enumerate().filter(|(_, mark)| self.has(mark)) {
            let places: Vec<Placed> = match &mark.at {
                Spot::OfLabel { text, offset } => labels
                    .iter()
                    .filter(|label| label.text == *text)
                    .map(|label| place_label(label, *offset, mark.shape == MarkShape::Hidden))
                    .collect(),
                _ => self.place(mark, &taken).into_iter().collect(),
            };
            for mut placed in places {
                if let Some(words) = placed.words.as_mut().filter(|_| !placed.is_hidden) {
                    self.step_aside(words, &taken);
                    taken.push(words.rect);
                }
                all.push(Placed { index, ..placed });
            }
        }
        all
    }

    /// Moves words to the nearest place in the picture that is clear, if there is one.
    fn step_aside(&self, words: &mut Words, taken: &[Rect]) {
        let wanted = words.rect;
        let reach = wanted.grow(SEARCH_STEP * f64::from(SEARCH_STEPS));
        let near: Vec<&Rect> = taken.iter().filter(|rect| rect.overlaps(reach)).collect();
        let is_clear = |shift: &Vec2| {
            let rect = wanted + *shift;
            self.figure.rect().contains_rect(rect) && near.iter().all(|other| !other.overlaps(rect))
        };
        let nearest = (0..=SEARCH_STEPS).find_map(|steps| {
            square(steps)
                .filter(is_clear)
                .min_by(|a, b| a.norm().total_cmp(&b.norm()))
        });
        if let Some(shift) = nearest.filter(|&shift| shift != Vec2::ZERO) {
            words.rect = wanted + shift;
            words.anchor = words.anchor.or(Some(wanted.center()));
        }
    }

    /// `None` for a mark whose part is not in the picture.
    fn place(&self, mark: &Mark, taken: &[Rect]) -> Option<Placed> {
        let at = self.locate(&mark.at)?;
        let mut placed = Placed::default();
        match &mark.shape {
            MarkShape::Arrow { from } => {
                let from = self.locate(from)?;
                let direction = (at.center() - from.center()).unit();
                let tail = leave(from, direction);
                placed.line = vec![tail, leave(at, -direction)];
                placed.has_head = true;
                placed.words = self.words(&mark.text, tail, -direction);
            }
            MarkShape::Ring {
                radius: Some(radius),
            } => {
                placed.line = ellipse(Rect::around(
                    at.center(),
                    radius * self.scale_at(at.center()),
                ));
            }
            MarkShape::Ring { radius: None } => {
                // An ellipse must be wider than a box to clear its corners, but not than a dot.
                let factor = if at.width().max(at.height()) > 40.0 {
                    1.35
                } else {
                    1.0
                };
                placed.line = ellipse(Rect::centered(at.center(), at.extent() * factor).grow(7.0));
            }
            MarkShape::Pen { path } => {
                placed.line = path
                    .iter()
                    .map(|&step| at.center() + self.on_screen(step, at.center()))
                    .collect();
            }
            MarkShape::Label if at.width() > 0.0 => {
                placed = self.label_beside(at, &mark.text, taken);
            }
            MarkShape::Label => placed.words = self.words(&mark.text, at.center(), Vec2::ZERO),
            MarkShape::Moved | MarkShape::Hidden => return None,
        }
        Some(placed)
    }

    /// A label on a short stalk, on the side of its part where it covers least.
    fn label_beside(&self, part: Rect, text: &str, taken: &[Rect]) -> Placed {
        let on_side = |toward: Vec2| {
            let foot = leave(part, toward);
            Placed {
                line: vec![foot + toward * 10.0, foot - toward * 2.0],
                words: self.words(text, foot + toward * 10.0, toward),
                ..Placed::default()
            }
        };
        let covered = |placed: &Placed| {
            let rect = placed.words.as_ref().map(|words| words.rect);
            let is_covered = |other: &&Rect| rect.is_some_and(|rect| rect.overlaps(**other));
            taken.iter().filter(is_covered).count()
        };
        let sides = [
            vec2(0.0, -1.0),
            vec2(0.0, 1.0),
            vec2(-1.0, 0.0),
            vec2(1.0, 0.0),
        ];
        sides
            .map(on_side)
            .into_iter()
            .min_by_key(covered)
            .unwrap_or_default()
    }

    /// Words beside a point that is on view, inside the picture.
    fn words(&self, text: &str, anchor: Point, toward: Vec2) -> Option<Words> {
        let room = self.figure.rect();
        let lines = FONT.wrap(text, MAX_LABEL_WIDTH.min(room.width() - 16.0));
        if lines.is_empty() || !room.grow(20.0).covers(anchor) {
            return None;
        }
        let width = lines
            .iter()
            .map(|line| FONT.width(line))
            .fold(0.0, f64::max);
        let size = vec2(width + 10.0, 18.0 * lines.len() as f64 + 4.0);
        let along = |anchor: f64, toward: f64, side: f64, room: f64| {
            let middle = anchor + (toward * 1.5).clamp(-1.0, 1.0) * (side / 2.0 + 2.0);
            middle.min(room - side / 2.0 - 1.0).max(side / 2.0 + 1.0)
        };
        let center = point(
            along(anchor.x, toward.x, size.x, room.x1),
            along(anchor.y, toward.y, size.y, room.y1),
        );
        Some(Words {
            lines,
            font: FONT,
            ink: Role::Mark.into(),
            rect: Rect::centered(center, size),
            anchor: (toward != Vec2::ZERO).then_some(anchor),
        })
    }
}

/// One of the canvas's own labels: at an offset from its anchor, or hidden where it would be.
fn place_label(label: &PlacedLabel, offset: Vec2, is_hidden: bool) -> Placed {
    let rect = if is_hidden {
        label.rect
    } else {
        Rect::centered(label.anchor + offset, label.rect.extent())
    };
    Placed {
        words: Some(Words {
            lines: vec![label.text.clone()],
            font: label.font,
            ink: label.ink,
            rect,
            anchor: (!is_hidden).then_some(label.anchor),
        }),
        is_hidden,
        ..Placed::default()
    }
}

/// The shifts that are this many steps away along one axis, and no more along the other.
fn square(steps: i32) -> impl Iterator<Item = Vec2> {
    (-steps..=steps)
        .flat_map(move |along| {
            [
                [along, -steps],
                [along, steps],
                [-steps, along],
                [steps, along],
            ]
        })
        .map(|[x, y]| vec2(x.into(), y.into()) * SEARCH_STEP)
}

/// Where a ray from the middle of a rectangle leaves it.
fn leave(rect: Rect, direction: Vec2) -> Point {
    let reach = (rect.width() / direction.x.abs()).min(rect.height() / direction.y.abs()) / 2.0;
    if reach.is_finite() {
        rect.center() + direction * reach
    } else {
        rect.center()
    }
}

fn ellipse(rect: Rect) -> Vec<Point> {
    const SIDES: u32 = 48;
    let corner = |index: u32| {
        let unit = Vec2::from_angle(std::f64::consts::TAU * f64::from(index) / f64::from(SIDES));
        rect.center() + vec2(unit.x * rect.width(), unit.y * rect.height()) / 2.0
    };
    (0..=SIDES).map(corner).collect()
}
