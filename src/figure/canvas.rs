//! A canvas being drawn: the grid first, then lines, and labels last, wherever the lines leave
//! room.

use super::{
    Figure, Font, Ink, Label, LabelSpace, Layer, PlacedLabel, Role, Stroke, Viewport, grid, stroke,
};
use crate::algorithms::geometry::{Aabb, Point, Rect, RectExt, Vec2, point, vec2};

/// The font of a bold label.
pub const LABEL: Font = Font::bold(13.5);
const HINT: Font = Font::sans(13.0);

/// Labels keep off only this many segments of a path.
const MAX_AVOIDED_SEGMENTS: usize = 500;
/// Room is sought for only this many optional labels.
const MAX_OPTIONAL_LABELS: usize = 400;
/// More optional labels on leaders than this would be a tangle.
const MAX_LEADERS: usize = 6;

/// Where a name may go inside its box, best first, as shares of the box's width and height.
const NAME_SPOTS: [Vec2; 7] = [
    vec2(0.5, 0.5),
    vec2(0.5, 0.25),
    vec2(0.5, 0.75),
    vec2(0.25, 0.25),
    vec2(0.75, 0.25),
    vec2(0.25, 0.75),
    vec2(0.75, 0.75),
];

/// What becomes of a label that has no room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Priority {
    /// It is drawn anyway, over any lines that are there.
    Required,
    /// It is dropped.
    Optional,
}

/// A name that is waiting for a place inside its box.
struct BoxName {
    rect: Rect,
    /// Its anchor and its direction, if there is no room there. By default it goes below.
    beside: Option<(Point, Vec2)>,
    text: String,
    priority: Priority,
}

/// Builds the figure of a part of the world. Its methods take points on the screen.
pub struct CanvasBuilder {
    pub figure: Figure,
    /// What labels must keep off.
    pub labels: LabelSpace,
    pub view: Viewport,
    /// If more optional labels than this need a leader, none of them is drawn.
    pub max_leaders: usize,
    names: Vec<BoxName>,
    /// Required labels that could be taken for another line's, and so have a leader.
    joined_labels: Vec<Label>,
    required_labels: Vec<Label>,
    optional_labels: Vec<Label>,
}

impl CanvasBuilder {
    /// A canvas with only the grid on it.
    pub fn new(view: &Viewport) -> Self {
        let mut figure = Figure::with_weight(view.size, view.weight());
        grid::draw_lines(&mut figure, view);
        Self {
            figure,
            labels: LabelSpace::new(view.size),
            view: *view,
            max_leaders: if view.keeps_labels && !view.is_small() {
                MAX_LEADERS
            } else {
                0
            },
            names: Vec::new(),
            joined_labels: Vec::new(),
            required_labels: Vec::new(),
            optional_labels: Vec::new(),
        }
    }

    /// Where a point of the world is on the screen.
    pub fn screen(&self, p: Point) -> Point {
        self.view.screen_from_world(p)
    }

    /// Where a box of the world is on the screen.
    pub fn rect(&self, b: Aabb) -> Rect {
        self.view.screen_rect(b)
    }

    /// Draws a segment and keeps labels off it.
    pub fn segment(&mut self, [a, b]: [Point; 2], stroke: Stroke) {
        self.figure.line([a, b], stroke);
        self.labels.avoid_segment(a, b);
    }

    /// Draws an arrow and keeps labels off it.
    pub fn arrow(&mut self, [from, to]: [Point; 2], stroke: Stroke) {
        self.figure.arrow(from, to, stroke);
        self.labels.avoid_segment(from, to);
    }

    /// Draws a polyline and keeps labels off it.
    pub fn path(&mut self, points: &[Point], stroke: Stroke) {
        self.figure.line(points.iter().copied(), stroke);
        for &[a, b] in points.array_windows().take(MAX_AVOIDED_SEGMENTS) {
            self.labels.avoid_segment(a, b);
        }
    }

    /// A box's outline. One of no width or height is a line, and one of neither a dot.
    pub fn outlined_box(&mut self, rect: Rect, stroke: Stroke) {
        if rect.width().max(rect.height()) < 1.0 {
            self.figure
                .disc(rect.origin(), 2.5 + stroke.width, stroke.ink, None);
        } else {
            let [a, b, c, d] = rect.corners();
            self.path(&[a, b, c, d, a], stroke);
        }
    }

    /// A box that is filled as well as outlined.
    pub fn filled_box(&mut self, rect: Rect, fill: Ink, stroke: Stroke) {
        self.figure.block(rect, 0.0, fill, None);
        self.outlined_box(rect, stroke);
    }

    /// Names a box, inside it if there is room. Otherwise a required name goes beside it. It has
    /// the colour of text, because the box's own is too faint on its fill.
    pub fn name(&mut self, rect: Rect, text: String, priority: Priority) {
        self.name_or_beside(rect, None, text, priority);
    }

    /// The same, with an anchor and a direction for a name that has to go outside.
    pub fn name_or_beside(
        &mut self,
        rect: Rect,
        beside: Option<(Point, Vec2)>,
        text: String,
        priority: Priority,
    ) {
        self.names.push(BoxName {
            rect,
            beside,
            text,
            priority,
        });
    }

    /// Names a box in small type, if there is room: inside a large box, and above a small one.
    pub fn tag(&mut self, rect: Rect, text: String, role: Role) {
        if rect.width().min(rect.height()) >= 30.0 {
            self.name(rect, text, Priority::Optional);
        } else {
            let top = point(rect.center().x, rect.y0 + 3.0);
            self.hint(top, vec2(0.0, -1.0), text, role);
        }
    }

    /// Asks for a bold label beside `anchor`, in about the direction `toward`.
    pub fn label(
        &mut self,
        anchor: Point,
        toward: Vec2,
        text: String,
        role: Role,
        priority: Priority,
    ) {
        let label = Label {
            anchor,
            toward,
            text,
            font: LABEL,
            ink: role.into(),
        };
        match priority {
            Priority::Required => self.required_labels.push(label),
            Priority::Optional => self.optional_labels.push(label),
        }
    }

    /// Asks for a required label that is joined to `anchor` by a thin line.
    pub fn joined_label(&mut self, anchor: Point, toward: Vec2, text: String, role: Role) {
        self.joined_labels.push(Label {
            anchor,
            toward,
            text,
            font: LABEL,
            ink: role.into(),
        });
    }

    /// Asks for a large label, for the one number that a picture is about. It is placed first.
    pub fn headline(&mut self, anchor: Point, toward: Vec2, text: String, role: Role) {
        let font = if self.view.is_small() {
            LABEL
        } else {
            Font::bold(19.0)
        };
        self.required_labels.insert(
            0,
            Label {
                anchor,
                toward,
                text,
                font,
                ink: role.into(),
            },
        );
    }

    /// Asks for a quiet label, which is always optional.
    pub fn hint(&mut self, anchor: Point, toward: Vec2, text: String, role: Role) {
        self.optional_labels.push(Label {
            anchor,
            toward,
            text,
            font: HINT,
            ink: role.into(),
        });
    }

    /// Whether a label with this text is waiting to be placed.
    pub fn has_label(&self, text: &str) -> bool {
        self.required_labels
            .iter()
            .chain(&self.joined_labels)
            .chain(&self.optional_labels)
            .any(|label| label.text == text)
    }

    /// Draws all that was asked for so far: names, then required labels, then optional ones.
    pub fn place_labels(&mut self) {
        if !self.view.shows(Layer::Names) {
            self.names.clear();
            self.required_labels.retain(|label| !is_name(&label.text));
            self.optional_labels.retain(|label| !is_name(&label.text));
        }
        for rect in self.figure.kept_clear() {
            self.labels.avoid(rect);
        }
        // The box that was drawn last is on top, so its name has the first choice.
        while let Some(name) = self.names.pop() {
            self.place_name(name);
        }
        let required = std::mem::take(&mut self.required_labels);
        for label in &required {
            let Self { figure, labels, .. } = self;
            // A leader is better than a patch over the lines.
            let is_drawn = label.draw_if_room(figure, labels)
                || label.draw_with_leader(figure, labels)
                || label.draw(figure, labels);
            if !is_drawn {
                figure.dropped_labels += 1;
            }
        }
        for label in std::mem::take(&mut self.joined_labels) {
            let Self { figure, labels, .. } = self;
            if !label.draw_with_leader(figure, labels) && !label.draw(figure, labels) {
                figure.dropped_labels += 1;
            }
        }
        let mut optional = std::mem::take(&mut self.optional_labels);
        optional.retain(|label| required.iter().all(|placed| placed.text != label.text));
        self.figure.dropped_labels += optional.len().saturating_sub(MAX_OPTIONAL_LABELS);
        optional.truncate(MAX_OPTIONAL_LABELS);
        // Those with room beside their anchors go first, so that no leader takes that room.
        optional.retain(|label| !label.draw_if_room(&mut self.figure, &mut self.labels));
        if optional.len() <= self.max_leaders {
            optional.retain(|label| !label.draw_with_leader(&mut self.figure, &mut self.labels));
        }
        self.figure.dropped_labels += optional.len();
    }

    fn place_name(&mut self, name: BoxName) {
        let Some(seen) = name.rect.intersection(self.figure.rect().grow(-3.0)) else {
            return;
        };
        let fonts: &[Font] = match name.priority {
            Priority::Required if self.view.is_small() => &[LABEL],
            Priority::Required => &[Font::bold(20.0), LABEL],
            Priority::Optional => &[Font::sans(12.5)],
        };
        for &font in fonts {
            if let Some(spot) = self.room_inside(seen, &name.text, font) {
                self.figure.label(PlacedLabel {
                    text: name.text,
                    font,
                    ink: Role::Text.into(),
                    anchor: seen.center(),
                    rect: spot,
                    leader: None,
                });
                self.labels.avoid(spot);
                return;
            }
        }
        if name.priority == Priority::Required || self.view.keeps_labels {
            let below = (point(seen.center().x, seen.y1), vec2(0.0, 1.0));
            let (anchor, toward) = name.beside.unwrap_or(below);
            self.label(anchor, toward, name.text, Role::Text, name.priority);
        }
    }

    /// A free place for some text inside a box.
    fn room_inside(&self, rect: Rect, text: &str, font: Font) -> Option<Rect> {
        let size = vec2(font.width(text) + 2.0, font.size + 1.0);
        NAME_SPOTS
            .into_iter()
            .map(|share| rect.origin() + vec2(rect.width() * share.x, rect.height() * share.y))
            .map(|center| Rect::centered(center, size))
            .find(|&spot| rect.contains_rect(spot) && self.labels.is_free(spot))
    }

    /// Places the labels, and then the grid's numbers in the room that is left.
    pub fn finish(mut self) -> Figure {
        self.place_labels();
        grid::draw_numbers(&mut self.figure, &mut self.labels, &self.view);
        self.figure
    }
}

/// A name is one letter, perhaps with a number.
fn is_name(text: &str) -> bool {
    text.trim_end_matches(char::is_numeric).len() == 1
}

/// Draws two pictures of the same part of the world, each in a half. `draw` is given 0 for the
/// left or upper one.
pub fn side_by_side(view: &Viewport, draw: impl Fn(usize, &Viewport) -> Figure) -> Figure {
    let (size, second) = if view.stacks_halves {
        (
            vec2(view.size.x, view.size.y / 2.0),
            point(0.0, view.size.y / 2.0),
        )
    } else {
        (
            vec2(view.size.x / 2.0, view.size.y),
            point(view.size.x / 2.0, 0.0),
        )
    };
    let mut figure = Figure::new(view.size);
    for (half, at) in [Point::ZERO, second].into_iter().enumerate() {
        figure.inset(at, draw(half, &Viewport { size, ..*view }));
    }
    figure.line([second, size.to_point()], stroke(Role::Rule, 1.5));
    figure
}
