//! The main picture's parts that both methods use: the polygons, their names, and how a run ends.

mod active;
mod edge_names;
mod ending;
mod graze;
mod vertices;

use std::rc::Rc;

pub use active::ScreenLine;
use edge_names::EdgeName;

use super::drawing::{Drawing, Sketch, SketchQuality};
use super::role;
use crate::algorithms::geometry::{Point, Rect, RectExt, Vec2, Vec2Ext, point, vec2};
use crate::algorithms::polygons::{Contact, EdgeId, Flaw, Side, Sides, VertexId};
use crate::figure::canvas::{CanvasBuilder, Priority};
use crate::figure::{Figure, Font, Label, Layer, PlacedLabel, Role, Stroke, Viewport, stroke};
use crate::lab::DrawOptions;
use crate::labs::polygons::subject::PolygonSubject;

/// An edge shorter than this on screen gets no optional name, nor a vertex so close to the next.
const MIN_NAMED_LENGTH: f64 = 21.0;
/// A ring with no more vertices than this never counts as crowded.
const FEW_VERTICES: usize = 40;

/// The polygons, with no run.
pub fn draw_alone(drawing: &Drawing, view: &Viewport, options: DrawOptions) -> Figure {
    let mut canvas = Canvas::with_polygons(drawing, 0.0, view, options);
    canvas.draw_vertices();
    canvas.finish()
}

/// The polygons, with what is wrong with them marked.
pub fn draw_refused(
    drawing: &Drawing,
    fault: Flaw,
    view: &Viewport,
    options: DrawOptions,
) -> Figure {
    let mut canvas = Canvas::with_polygons(drawing, 0.0, view, options);
    canvas.draw_fault(fault);
    canvas.draw_vertices();
    canvas.finish()
}

/// The last step of a method that works in any direction: P slides to `contact`, or away.
pub fn draw_result(
    drawing: &Drawing,
    contact: Option<&Contact>,
    view: &Viewport,
    options: DrawOptions,
) -> Figure {
    let mut canvas = Canvas::with_polygons(drawing, drawing.travel(contact), view, options);
    if let Some(contact) = contact {
        canvas.draw_contact(contact);
    } else {
        canvas.draw_heading();
        canvas.draw_vertices();
    }
    canvas.draw_claim();
    canvas.finish()
}

/// The pen that lights whatever is pointed at.
pub fn hover_pen() -> Stroke {
    stroke(Role::Hover, 13.0)
}

/// The main picture while it is being drawn.
pub struct Canvas<'a> {
    pub builder: CanvasBuilder,
    pub drawing: &'a Drawing,
    pub options: DrawOptions,
    /// The rings on screen, with P where it has slid to.
    pub sketches: Sides<Rc<Sketch>>,
    edge_names: Vec<EdgeName>,
}

impl<'a> Canvas<'a> {
    /// `travel` is how far P slides by the end of this step's animation.
    pub fn new(drawing: &'a Drawing, travel: f64, view: &Viewport, options: DrawOptions) -> Self {
        let slid = travel * options.animation;
        let quality = SketchQuality::asked_by(options);
        let is_sliding = slid > 0.0 && options.animation < 1.0;
        let quality_of_p = if is_sliding {
            SketchQuality::Rough
        } else {
            quality
        };
        let sketches = Sides([
            drawing.sketch(Side::P, slid, view, quality_of_p),
            drawing.sketch(Side::Q, 0.0, view, quality),
        ]);
        let mut canvas = Self {
            builder: CanvasBuilder::new(view),
            drawing,
            options,
            sketches,
            edge_names: Vec::new(),
        };
        if slid > 0.0 {
            canvas.draw_start_of_slide();
        }
        canvas
    }

    /// The same, with the polygons drawn over whatever is pointed at.
    pub fn with_polygons(
        drawing: &'a Drawing,
        travel: f64,
        view: &Viewport,
        options: DrawOptions,
    ) -> Self {
        let mut canvas = Self::new(drawing, travel, view, options);
        canvas.draw_hover();
        canvas.draw_polygons();
        canvas
    }

    /// Places the labels, and then the letters P and Q in the room that is left.
    pub fn finish(mut self) -> Figure {
        match self.asked() {
            Some(PolygonSubject::Vertex(vertex)) => self.light_vertex(vertex, vec2(0.5, -1.0)),
            Some(PolygonSubject::Edge(edge)) => {
                self.highlight_edge(edge);
                self.name_edge(edge, Role::Text, Priority::Required);
            }
            _ => {}
        }
        if let Some(PolygonSubject::Edge(edge)) = self.hovered() {
            self.name_edge(edge, Role::Text, Priority::Required);
        }
        if self.options.is_exercise && !self.names_only_its_subject() {
            self.name_every_edge();
            if self.builder.view.keeps_labels {
                self.builder.max_leaders = FEW_VERTICES;
            }
        }
        self.draw_edge_names();
        self.builder.place_labels();
        if self.builder.view.shows(Layer::Names) {
            for side in Side::BOTH {
                self.draw_letter(side);
            }
        }
        self.builder.finish()
    }

    /// Where a point of one polygon is on screen, now that P may have slid.
    pub fn on_screen(&self, side: Side, p: Point) -> Point {
        self.sketches[side].view.screen_from_world(p)
    }

    pub fn vertex_on_screen(&self, vertex: VertexId) -> Point {
        self.on_screen(vertex.side, self.drawing.ring(vertex.side)[vertex.index()])
    }

    fn edge_on_screen(&self, edge: EdgeId) -> [Point; 2] {
        edge.ends(self.drawing.ring(edge.side))
            .map(|p| self.on_screen(edge.side, p))
    }

    /// The direction on screen that leads out of a polygon through an edge.
    fn outward(&self, edge: EdgeId) -> Vec2 {
        let [a, b] = self.edge_on_screen(edge);
        let normal = (b - a).unit().turn_90();
        if self.drawing.outlines[edge.side].is_anticlockwise == self.builder.view.y_down {
            -normal
        } else {
            normal
        }
    }

    /// A worksheet names all that an answer may name, however small it is.
    fn names_only_its_subject(&self) -> bool {
        let view = self.builder.view;
        view.is_small() && !(self.options.is_exercise && view.keeps_labels)
    }

    /// What an open question is about.
    pub fn asked(&self) -> Option<PolygonSubject> {
        PolygonSubject::of(self.options.asked?)
    }

    /// What is pointed at, unless it is a vertex or an edge that an edit has since taken away.
    pub fn hovered(&self) -> Option<PolygonSubject> {
        let subject = PolygonSubject::of(self.options.hover?)?;
        match subject {
            PolygonSubject::Vertex(vertex)
                if vertex.index() >= self.drawing.ring(vertex.side).len() =>
            {
                None
            }
            PolygonSubject::Edge(edge) if edge.index() >= self.drawing.ring(edge.side).len() => {
                None
            }
            _ => Some(subject),
        }
    }

    /// Lights the vertex, edge or polygon that is pointed at. It goes under the lines that draw it.
    pub fn draw_hover(&mut self) {
        match self.hovered() {
            Some(PolygonSubject::Vertex(vertex)) => {
                self.builder
                    .figure
                    .disc(self.vertex_on_screen(vertex), 13.0, Role::Hover, None);
            }
            Some(PolygonSubject::Edge(edge)) => {
                self.draw_edge(edge, hover_pen());
            }
            Some(PolygonSubject::Polygon(side)) if self.drawing.is_simple[side] => {
                let fill = role(side).faded(0.06);
                self.sketches[side].draw(&mut self.builder.figure, Some(fill), None);
            }
            _ => {}
        }
    }

    /// Only a simple polygon has an inside to fill.
    pub fn draw_polygons(&mut self) {
        for side in Side::BOTH {
            let sketch = &self.sketches[side];
            let fill = if self.drawing.is_simple[side] {
                Some(role(side).faded(0.13))
            } else {
                None
            };
            sketch.draw(&mut self.builder.figure, fill, Some(sketch.pen));
            self.builder.labels.avoid_all(&sketch.occupied);
        }
    }

    /// Draws a ring's outline, and keeps labels off it.
    fn draw_outline(&mut self, sketch: &Sketch, pen: Stroke) {
        sketch.draw(&mut self.builder.figure, None, Some(pen));
        self.builder.labels.avoid_all(&sketch.occupied);
    }

    pub fn draw_edge(&mut self, edge: EdgeId, pen: Stroke) {
        self.builder.figure.line(self.edge_on_screen(edge), pen);
    }

    /// An arrow across a gap, with a clear margin. The smallest gap's is the heaviest.
    pub fn draw_gap_arrow(&mut self, ray: [Point; 2], role: Role) {
        let width = if role == Role::Hit { 4.0 } else { 2.4 };
        self.builder
            .figure
            .line(ray, stroke(Role::Paper.faded(0.85), width + 4.0));
        self.builder.arrow(ray, stroke(role, width));
    }

    /// A ray that is over. `age` is how many have come after it, and fades it.
    pub fn draw_old_ray(&mut self, ray: [Point; 2], side: Side, age: usize) {
        let opacity = (0.6 / (age as f64 + 1.0)).max(0.12);
        self.builder
            .figure
            .line(ray, stroke(role(side).faded(opacity), 1.2));
    }

    /// Marks an edge that the step is about.
    pub fn highlight_edge(&mut self, edge: EdgeId) {
        self.draw_edge(edge, stroke(Role::Current.faded(0.6), 10.0));
    }

    /// An arrow for the way that P will go. It stands between the polygons if there is room, and
    /// otherwise starts at P's leading vertex.
    pub fn draw_heading(&mut self) {
        let Some(bounds) = self.drawing.bounds(Side::P) else {
            return;
        };
        let view = self.builder.view;
        let direction = view.turned(self.drawing.direction);
        let beside_p = self.builder.screen(point(bounds.x1, bounds.center().y)) + vec2(34.0, 0.0);
        let room = match self.drawing.bounds(Side::Q) {
            Some(q) => view.screen_x(q.x0) - beside_p.x - 24.0,
            None => 0.0,
        };

        let arrow = if room >= 24.0 && direction.x == 1.0 {
            [beside_p, beside_p + direction * room.min(90.0)]
        } else {
            let ring = self.sketches[Side::P].ring.iter().copied();
            let lead = ring.max_by(|&a, &b| (a - b).dot(direction).total_cmp(&0.0));
            let from = lead.unwrap_or(beside_p) + direction * 8.0;
            [from, from + direction * 40.0]
        };
        self.builder.arrow(arrow, stroke(Role::P, 3.0));
    }

    /// Writes P or Q where its polygon is widest, or else above it.
    fn draw_letter(&mut self, side: Side) {
        let sketch = &self.sketches[side];
        let CanvasBuilder {
            figure,
            labels,
            view,
            ..
        } = &mut self.builder;
        let text = side.to_string();
        let font = Font::bold(if view.is_small() { 17.0 } else { 24.0 });
        let mut rects = sketch
            .letter_places
            .iter()
            .map(|&center| Rect::centered(center, vec2(font.size, font.size + 2.0)));
        if let Some(rect) = rects.find(|&rect| labels.is_free(rect)) {
            figure.label(PlacedLabel {
                text,
                font,
                ink: role(side).into(),
                anchor: rect.center(),
                rect,
                leader: None,
            });
            labels.avoid(rect);
        } else if let Some(anchor) = sketch.top() {
            let label = Label {
                anchor,
                toward: vec2(-1.0, -1.0),
                text,
                font,
                ink: role(side).into(),
            };
            let is_drawn = label.draw_if_room(figure, labels)
                || (view.keeps_labels && label.draw_with_leader(figure, labels));
            if !is_drawn {
                figure.dropped_labels += 1;
            }
        }
    }
}
