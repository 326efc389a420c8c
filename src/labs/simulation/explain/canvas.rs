//! The main picture: the bodies under one detection, or under both side by side.

use std::collections::BTreeMap;

use super::extent::arrow_seconds;
use super::formula::equation_used;
use super::moment::{LaneState, Moment};
use super::names::{kind_name, kind_role, seconds};
use super::push::{Push, bouncing, speed_into_wall, velocity_after};
use super::scoreboard;
use crate::algorithms::geometry::{
    Axis, Point, PointExt, Rect, RectExt, Vec2, Vec2Ext, point, vec2,
};
use crate::algorithms::simulation::{
    Body, Detection, Equation, Event, EventKind, InvalidWorld, LogEntry, Participant,
};
use crate::figure::canvas::{CanvasBuilder, Priority, side_by_side};
use crate::figure::{Figure, HitArea, Layer, Role, Subject, Viewport, stroke};
use crate::lab::DrawOptions;
use crate::words::{full_point, short, short_vec};

/// In a scene of up to this many bodies, each has its name and its arrow.
pub const MAX_NAMES: usize = 16;
/// In a scene of up to this many, each has its arrow at the start and in a quiz.
const MAX_ARROWS: usize = 100;
/// Up to this many of an event's bodies are named, in any scene.
const MAX_FEATURED: usize = 6;

/// Directions on the screen, for labels.
const UP: Vec2 = vec2(0.0, -1.0);
const DOWN: Vec2 = vec2(0.0, 1.0);

pub fn draw(moment: &Moment, view: &Viewport, options: DrawOptions) -> Figure {
    if !moment.is_side_by_side() {
        return LaneCanvas::new(moment, moment.main_lane(), view, options).draw();
    }
    side_by_side(view, |half, view| {
        LaneCanvas::new(moment, &moment.lanes[half], view, options).draw()
    })
}

/// One lane's picture, while it is being drawn.
struct LaneCanvas<'a> {
    canvas: CanvasBuilder,
    moment: &'a Moment,
    lane: &'a LaneState,
    /// The moment's event, if it happened in this lane.
    event: Option<&'a Event>,
    options: DrawOptions,
    /// How many seconds of travel an arrow shows.
    arrow_seconds: f64,
}

impl<'a> LaneCanvas<'a> {
    fn new(moment: &'a Moment, lane: &'a LaneState, view: &Viewport, options: DrawOptions) -> Self {
        let is_explained = lane.detection == moment.detection();
        Self {
            canvas: CanvasBuilder::new(view),
            moment,
            lane,
            event: if is_explained { moment.event() } else { None },
            options,
            arrow_seconds: arrow_seconds(moment.world()),
        }
    }

    fn draw(mut self) -> Figure {
        if let Some(arena) = self.moment.world().arena {
            let walls = self.canvas.rect(arena).grow(1.2);
            self.canvas.outlined_box(walls, stroke(Role::Text, 2.4));
        }
        if let Some(event) = self.event {
            if self.lane.detection == Detection::Discrete {
                self.draw_previous_step(event);
            }
        } else if let Some(next) = self.lane.next
            && !self.options.hides_the_run()
        {
            self.draw_next_impact(next);
        }
        self.draw_bodies();
        if let Some(event) = self.event {
            self.draw_event(event);
        }
        if self.canvas.view.shows(Layer::Counters) {
            scoreboard::draw(&mut self.canvas, self.lane, self.moment.world());
        }
        self.canvas.finish()
    }

    fn bodies(&self) -> &'a [Body] {
        &self.lane.world_state.bodies
    }

    fn has_few_bodies(&self) -> bool {
        self.bodies().len() <= MAX_NAMES
    }

    /// Whether a body of this size on screen is drawn as a plain block, with no outline.
    fn is_speck(&self, rect: Rect) -> bool {
        self.bodies().len() > MAX_ARROWS && shorter_side(rect) < 14.0
    }

    fn is_hovered(&self, index: usize) -> bool {
        self.options.hover == Some(Subject::Body(index))
    }

    /// Whether a body is one of the first few in the event.
    fn is_featured(&self, index: usize) -> bool {
        let Some(event) = self.event else {
            return false;
        };
        event
            .participants
            .iter()
            .take(MAX_FEATURED)
            .any(|participant| participant.index == index)
    }

    /// Whether a body gets an arrow, and its numbers on hover.
    fn shows_motion(&self, index: usize) -> bool {
        let most = if self.moment.is_start() || self.options.hide_answers {
            MAX_ARROWS
        } else {
            MAX_NAMES
        };
        self.bodies().len() <= most || self.is_hovered(index)
    }

    /// Where the arrow of a body with this velocity ends.
    fn arrow_tip(&self, body: Body, velocity: Vec2) -> Point {
        self.canvas
            .screen(body.shape.center() + velocity * self.arrow_seconds)
    }

    /// The colour of each body that stands out. A later reason overrides an earlier one.
    fn highlights(&self) -> BTreeMap<usize, Role> {
        let mut roles = BTreeMap::new();
        for index in self.lane.tunnelled.iter().flat_map(LogEntry::named_bodies) {
            roles.insert(index, kind_role(EventKind::Tunnel));
        }
        for &index in self.lane.world_state.skipped.iter().flatten() {
            roles.insert(index, kind_role(EventKind::Skip));
        }
        for &index in self.lane.world_state.stuck.iter().flatten() {
            roles.insert(index, kind_role(EventKind::Stuck));
        }
        let misplaced = match self.lane.invalid {
            Some(InvalidWorld::Outside(_)) => self.moment.world().outside(),
            Some(InvalidWorld::TooSmall(small)) => vec![small.index],
            Some(InvalidWorld::Overlap(a, b)) => vec![a, b],
            None => Vec::new(),
        };
        for index in misplaced {
            roles.insert(index, Role::Hit);
        }
        if let Some(event) = self.event {
            let kind = event.entry.kind;
            let role = if kind == EventKind::Impact {
                Role::Q
            } else {
                kind_role(kind)
            };
            for participant in &event.participants {
                roles.insert(participant.index, role);
            }
        }
        roles
    }

    /// Draws the bodies that are on view. The ordinary specks of a crowd go first, as one shape.
    fn draw_bodies(&mut self) {
        let highlights = self.highlights();
        let on_view = self.canvas.figure.rect().grow(30.0);
        let mut specks = Vec::new();
        let mut others = Vec::new();
        for (index, body) in self.bodies().iter().enumerate() {
            let rect = self.canvas.rect(body.shape);
            if !rect.overlaps(on_view) {
                continue;
            }
            if self.is_speck(rect) && !highlights.contains_key(&index) && !self.is_hovered(index) {
                specks.push(rect);
                self.add_target(index, rect, None);
            } else {
                others.push(index);
            }
        }
        if !specks.is_empty() {
            self.canvas.figure.blocks(specks, Role::P.faded(0.55));
        }
        for index in others {
            self.draw_body(index, highlights.get(&index).copied().unwrap_or(Role::P));
        }
    }

    fn draw_body(&mut self, index: usize, role: Role) {
        let body = self.bodies()[index];
        let rect = self.canvas.rect(body.shape);
        if self.is_hovered(index) {
            self.canvas.outlined_box(rect, stroke(Role::Hover, 9.0));
        }
        self.draw_box(rect, role);
        self.draw_name(index, rect, role);

        if !self.shows_motion(index) {
            self.add_target(index, rect, None);
            return;
        }
        // `draw_event` gives a featured body its arrow.
        if !self.is_featured(index) && self.canvas.view.shows(Layer::Velocities) {
            let opacity = if self.has_few_bodies() { 0.85 } else { 0.5 };
            let tip = self.arrow_tip(body, body.velocity);
            self.canvas
                .arrow([rect.center(), tip], stroke(role.faded(opacity), 1.5));
        }
        let tooltip = format!(
            "b{index} at {}, velocity {}, mass {}",
            full_point(body.shape.low),
            short_vec(body.velocity),
            short(body.mass)
        );
        self.add_target(index, rect, Some(tooltip));
    }

    fn draw_box(&mut self, rect: Rect, role: Role) {
        let is_ordinary = role == Role::P;
        if self.is_speck(rect) {
            let opacity = if is_ordinary { 0.55 } else { 1.0 };
            self.canvas
                .figure
                .block(rect, 0.0, role.faded(opacity), None);
        } else if is_ordinary {
            self.canvas
                .filled_box(rect, role.faded(0.2), stroke(role, 1.5));
        } else {
            let mut outline = stroke(role, 2.2);
            if role == kind_role(EventKind::Tunnel) {
                outline = outline.dotted();
            }
            self.canvas.filled_box(rect, role.faded(0.38), outline);
        }
    }

    fn draw_name(&mut self, index: usize, rect: Rect, role: Role) {
        let name = format!("b{index}");
        let is_featured = self.is_featured(index);
        // A quiz is answered with the names.
        let is_needed = is_featured
            || self.bodies().len() <= MAX_FEATURED
            || (self.options.hide_answers && self.has_few_bodies());
        if is_needed && shorter_side(rect) < 30.0 {
            self.canvas
                .label(top_middle(rect), UP, name, role, Priority::Required);
        } else if self.has_few_bodies() || is_featured || self.is_hovered(index) {
            self.canvas.tag(rect, name, role);
        }
    }

    fn add_target(&mut self, index: usize, rect: Rect, tooltip: Option<String>) {
        self.canvas
            .figure
            .target(Subject::Body(index), HitArea::Rect(rect.grow(3.0)), tooltip);
    }

    /// Outlines the bodies of the next impact where they will meet.
    fn draw_next_impact(&mut self, next: LogEntry) {
        let wait = next.time - self.moment.time;
        for &index in &self.lane.next_bodies {
            let body = self.bodies()[index];
            let from = self.canvas.rect(body.shape);
            let to = self.canvas.rect(body.after(wait).shape);
            self.canvas.segment(
                [from.center(), to.center()],
                stroke(Role::Q.faded(0.7), 1.0).dotted(),
            );
            self.canvas.outlined_box(to, stroke(Role::Q, 1.5).dashed());
            if index == next.body as usize && self.has_few_bodies() {
                let label = format!("next: t = {}", seconds(next.time));
                self.canvas.hint(top_middle(to), UP, label, Role::Q);
            }
        }
    }

    /// Outlines an event's bodies where they were one discrete step ago.
    fn draw_previous_step(&mut self, event: &Event) {
        for (participant, start) in event.participants.iter().zip(&event.step_start) {
            let from = self.canvas.rect(start.shape);
            let to = self.canvas.rect(participant.before.shape);
            if from.center().distance_to(to.center()) > 4.0 {
                self.canvas
                    .outlined_box(from, stroke(Role::Muted, 1.2).dashed());
                self.canvas.segment(
                    [from.center(), to.center()],
                    stroke(Role::Muted, 1.0).dotted(),
                );
                let below = point(from.center().x, from.y1);
                self.canvas
                    .hint(below, DOWN, "a step ago".into(), Role::Muted);
            }
        }
    }

    fn draw_event(&mut self, event: &Event) {
        let kind = event.entry.kind;
        let first = self.canvas.rect(event.participants[0].before.shape);
        let mut around = first;
        for participant in &event.participants {
            around = around.union(self.canvas.rect(participant.before.shape));
        }

        if self.is_speck(first) {
            // The crowd is everywhere, so each label here needs a patch of paper behind it.
            self.canvas.labels.avoid(around.grow(90.0));
        }
        if !self.has_few_bodies() {
            let radius = around.extent().norm() / 2.0 + 12.0;
            let ring = Some(stroke(Role::Current, 2.5));
            self.canvas
                .figure
                .disc(around.center(), radius, Role::Current.faded(0.1), ring);
        }
        if kind != EventKind::Impact {
            let above = top_middle(around) + UP * 4.0;
            self.canvas.label(
                above,
                UP,
                kind_name(kind).into(),
                kind_role(kind),
                Priority::Required,
            );
        }
        let world = self.moment.world();
        let equation = equation_used(world, self.lane.detection);
        let shows_measures = self.has_few_bodies() && !self.options.hide_answers;
        if let Some(push) = Push::new(event, equation, world.restitution) {
            if equation != Equation::Face {
                self.draw_angle(push.bodies[0].before, push.bodies[1].before);
            }
            if shows_measures {
                self.draw_push(&push);
            }
        } else if let [only] = bouncing(event)[..]
            && shows_measures
        {
            self.draw_speed_into_wall(only, event.axis);
        }
        if !self.canvas.view.shows(Layer::Velocities) {
            return;
        }
        for participant in event.participants.iter().take(MAX_ARROWS) {
            let from = self.canvas.screen(participant.before.shape.center());
            let to = self.arrow_tip(participant.before, participant.velocity_after);
            let subject = velocity_after(participant.index);
            if self.options.hover == Some(subject) {
                self.canvas
                    .figure
                    .line([from, to], stroke(Role::Hover, 12.0));
            }
            self.canvas.arrow([from, to], stroke(Role::Text, 2.2));
            // Inside its body, the pointer means the body.
            if !self.canvas.rect(participant.before.shape).covers(to) {
                let tip = HitArea::Rect(Rect::around(to, 8.0));
                self.canvas.figure.target(subject, tip, None);
            }
        }
    }

    /// The closing speed, to the scale of the velocities. On the other side, the impulse on each body,
    /// both as long as the change in the lighter body's velocity. All lie along the normal.
    fn draw_push(&mut self, push: &Push) {
        let [a, b] = push.bodies.map(|body| self.canvas.rect(body.before.shape));
        let along = self.canvas.view.turned(push.normal);
        let side = along.turn_90();
        let side = if side.y > 0.0 { -side } else { side };
        let points_per_speed = self.arrow_seconds * self.canvas.view.scale;
        let meeting = a
            .grow(1.0)
            .intersection(b.grow(1.0))
            .unwrap_or(a.union(b))
            .center();
        let corners = [a.corners(), b.corners()].concat();
        let beside = |side: Vec2| {
            let reach = corners.iter().map(|&corner| (corner - meeting).dot(side));
            meeting + side * (reach.fold(0.0, f64::max) + 16.0)
        };
        let hover = self.options.hover;

        let (middle, half) = (
            beside(side),
            along * (push.closing_speed.value * points_per_speed / 2.0),
        );
        self.canvas.measure(
            push.closing_speed,
            [middle - half, middle + half],
            side,
            hover,
        );
        let [a_mass, b_mass] = push.bodies.map(|body| body.before.mass);
        let change = push.impulse.value / a_mass.min(b_mass);
        for (body, sign) in push.bodies.into_iter().zip([-1.0, 1.0]) {
            let from = beside(-side);
            let ends = [from, from + along * (sign * change * points_per_speed)];
            let text = format!("impulse {} on b{}", short(push.impulse.value), body.index);
            self.canvas
                .labelled_measure(push.impulse, text, ends, -side, hover);
        }
    }

    /// An arrow beside the body, which ends where that has met the wall.
    fn draw_speed_into_wall(&mut self, body: Participant, axis: Axis) {
        let speed = speed_into_wall(body, axis);
        let rect = self.canvas.rect(body.before.shape);
        let view = self.canvas.view;
        let travel = view.turned(axis.vector(speed.value)) * (self.arrow_seconds * view.scale);
        let across = axis.other();
        let side = across.vector((view.size[across] / 2.0 - rect.center()[across]).signum());
        let tip = rect.center()
            + travel.unit() * (rect.extent()[axis] / 2.0)
            + side * (rect.extent()[across] / 2.0 + 14.0);
        self.canvas
            .measure(speed, [tip - travel, tip], side, self.options.hover);
    }

    /// The line between two centres, and its angle φ from the x axis.
    fn draw_angle(&mut self, a: Body, b: Body) {
        let from = self.canvas.screen(a.shape.center());
        let to = self.canvas.screen(b.shape.center());
        let length = from.distance_to(to);
        if length < 30.0 {
            return;
        }
        let between = b.shape.center() - a.shape.center();
        let phi = between.y.atan2(between.x);
        let radius = (length * 0.55).min(44.0);
        let toward = |angle: f64| self.canvas.view.turned(Vec2::from_angle(angle));
        let arc: Vec<Point> = (0..=20)
            .map(|i| from + toward(phi * f64::from(i) / 20.0) * radius)
            .collect();
        let middle = toward(phi / 2.0);

        self.canvas.segment([from, to], stroke(Role::Active, 1.8));
        let along_x = from + vec2(radius + 10.0, 0.0);
        self.canvas
            .segment([from, along_x], stroke(Role::Active, 1.0).dotted());
        self.canvas.path(&arc, stroke(Role::Active, 1.5));
        self.canvas.figure.disc(to, 3.0, Role::Active, None);
        let label = format!("φ = {}°", short((phi.to_degrees() * 10.0).round() / 10.0));
        self.canvas.label(
            from + middle * radius,
            middle,
            label,
            Role::Active,
            Priority::Required,
        );
    }
}

fn shorter_side(rect: Rect) -> f64 {
    rect.width().min(rect.height())
}

fn top_middle(rect: Rect) -> Point {
    point(rect.center().x, rect.y0)
}
