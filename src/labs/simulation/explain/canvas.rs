//! The main picture: the bodies under one detection, or under both side by side, each with its scoreboard.

use std::collections::BTreeMap;

use super::moment::{Moment, Stage as Step, View, energy_left};
use super::{arrow_seconds, kind_name, kind_role, seconds};
use crate::algorithms::geometry::{Point, PointExt, Rect, RectExt, Vec2, Vec2Ext, point, vec2};
use crate::algorithms::simulation::{Body, Detection, Event, Invalid, Kind};
use crate::figure::canvas::CanvasBuilder;
use crate::figure::{Align, Area, Figure, Font, Role, Subject, Viewport, stroke};
use crate::lab::DrawOptions;
use crate::words::{counted, exactly_at, grouped, pair, short};

/// Up to this many bodies have names, and up to this many have arrows.
const MAX_NAMES: usize = 16;
const MAX_ARROWS: usize = 100;

struct Canvas<'a> {
    stage: CanvasBuilder,
    m: &'a Moment,
    view: &'a View,
    event: Option<&'a Event>,
    options: DrawOptions,
    arrow: f64,
}

pub fn draw(m: &Moment, viewport: &Viewport, options: DrawOptions) -> Figure {
    let size = vec2(viewport.size.x / m.views.len() as f64, viewport.size.y);
    let mut sides = m.views.iter().enumerate().map(|(side, view)| {
        let (stage, event) = (
            CanvasBuilder::new(&Viewport { size, ..*viewport }),
            m.event().filter(|_| side == 0),
        );
        Canvas {
            stage,
            m,
            view,
            event,
            options,
            arrow: arrow_seconds(m.world()),
        }
        .finish()
    });
    if m.views.len() == 1 {
        return sides.next().unwrap_or_default();
    }
    let mut figure = Figure::new(viewport.size);
    sides
        .enumerate()
        .for_each(|(side, half)| figure.inset(point(size.x * side as f64, 0.0), half));
    figure.line(
        [point(size.x, 0.0), point(size.x, size.y)],
        stroke(Role::Rule, 1.5),
    );
    figure
}

impl Canvas<'_> {
    fn finish(mut self) -> Figure {
        if let Some(arena) = self.m.world().arena {
            self.stage
                .ghost(self.stage.rect(arena).grow(1.2), stroke(Role::Text, 2.4));
        }
        match self.event {
            Some(event) if self.view.detection == Detection::Discrete => self.step_before(event),
            Some(_) => {}
            None => self.ghost(),
        }
        self.bodies();
        if let Some(event) = self.event {
            self.collision(event);
        }
        self.scoreboard();
        self.stage.finish()
    }

    /// The bodies that stand out, and why.
    fn marked(&self) -> BTreeMap<usize, Role> {
        let mut marked: BTreeMap<usize, Role> = BTreeMap::new();
        marked.extend(
            self.view
                .tunnelled
                .iter()
                .flat_map(crate::algorithms::simulation::Entry::pair)
                .map(|index| (index, kind_role(Kind::Tunnel))),
        );
        marked.extend(
            self.view
                .state
                .stuck
                .iter()
                .flatten()
                .map(|&index| (index, kind_role(Kind::Stuck))),
        );
        match self.view.invalid {
            Some(Invalid::Outside(_)) => {
                marked.extend(self.m.world().outside().map(|index| (index, Role::Hit)));
            }
            Some(Invalid::Overlap(a, b)) => marked.extend([(a, Role::Hit), (b, Role::Hit)]),
            None => {}
        }
        if let Some(event) = self.event {
            let role = if event.entry.kind == Kind::Impact {
                Role::Q
            } else {
                kind_role(event.entry.kind)
            };
            marked.extend(event.before.iter().map(|&(index, _)| (index, role)));
        }
        marked
    }

    fn is_plain(&self, rect: Rect) -> bool {
        self.view.state.bodies.len() > MAX_ARROWS && rect.width().min(rect.height()) < 14.0
    }

    /// Draws the small, unmarked bodies of a crowd all at once, and returns the others that are on view.
    fn crowd(&mut self, marked: &BTreeMap<usize, Role>, area: Rect) -> Vec<usize> {
        let (mut plain, mut others, mut marked) =
            (Vec::new(), Vec::new(), marked.keys().peekable());
        for (index, body) in self.view.state.bodies.iter().enumerate() {
            let (rect, subject, is_marked) = (
                self.stage.rect(body.shape),
                Subject::Body(index),
                marked.next_if_eq(&&index).is_some(),
            );
            if !rect.overlaps(area) {
                continue;
            }
            if self.is_plain(rect) && !is_marked && self.options.hover != Some(subject) {
                plain.push(rect);
                self.stage
                    .figure
                    .target(subject, Area::Rect(rect.grow(3.0)), None);
            } else {
                others.push(index);
            }
        }
        if !plain.is_empty() {
            self.stage.figure.blocks(plain, Role::P.faded(0.55));
        }
        others
    }

    fn bodies(&mut self) {
        let (bodies, marked, area) = (
            &self.view.state.bodies,
            self.marked(),
            self.stage.figure.rect().grow(30.0),
        );
        let is_start = matches!(self.m.stage, Step::Start);
        for index in self.crowd(&marked, area) {
            let (body, subject) = (bodies[index], Subject::Body(index));
            let rect = self.stage.rect(body.shape);
            let (role, involved) = (
                marked.get(&index).copied().unwrap_or(Role::P),
                self.event
                    .is_some_and(|e| e.before.iter().take(6).any(|b| b.0 == index)),
            );
            let hovered = self.options.hover == Some(subject);
            if hovered {
                self.stage.ghost(rect, stroke(Role::Hover, 9.0));
            }
            if self.is_plain(rect) {
                self.stage.figure.block(
                    rect,
                    0.0,
                    role.faded(if role == Role::P { 0.55 } else { 1.0 }),
                    None,
                );
            } else {
                let pen = stroke(role, if role == Role::P { 1.5 } else { 2.2 });
                let pen = if role == kind_role(Kind::Tunnel) {
                    pen.dotted()
                } else {
                    pen
                };
                self.stage.solid(
                    rect,
                    role.faded(if role == Role::P { 0.2 } else { 0.38 }),
                    pen,
                );
            }
            let is_needed = involved || (self.options.hide_answers && bodies.len() <= MAX_NAMES);
            if is_needed && rect.width().min(rect.height()) < 30.0 {
                self.stage.wish(
                    point(rect.center().x, rect.y0),
                    vec2(0.0, -1.0),
                    format!("b{index}"),
                    role,
                    true,
                );
            } else if bodies.len() <= MAX_NAMES || involved || hovered {
                self.stage.tag(rect, format!("b{index}"), role);
            }
            let few = bodies.len()
                <= if is_start || self.options.hide_answers {
                    MAX_ARROWS
                } else {
                    MAX_NAMES
                };
            let tip = self
                .stage
                .screen(body.shape.centre() + body.velocity * self.arrow);
            if (few || hovered) && !involved {
                self.stage.arrow(
                    [rect.center(), tip],
                    stroke(
                        role.faded(if bodies.len() > MAX_NAMES { 0.5 } else { 0.85 }),
                        1.5,
                    ),
                );
            }
            let words = || {
                format!(
                    "b{index} at {}, velocity {}, mass {}",
                    exactly_at(body.shape.low),
                    pair(body.velocity),
                    short(body.mass)
                )
            };
            self.stage.figure.target(
                subject,
                Area::Rect(rect.grow(3.0)),
                (few || hovered).then(words),
            );
        }
    }

    /// The next impact, drawn ahead of time.
    fn ghost(&mut self) {
        let Some(next) = self
            .view
            .next
            .as_ref()
            .filter(|_| !self.options.hide_answers)
        else {
            return;
        };
        let (bodies, wait) = (&self.view.state.bodies, next.time - self.m.time);
        for body in next.pair().map(|index| bodies[index]) {
            let [from, to] = [body, body.after(wait)].map(|body| self.stage.rect(body.shape));
            self.stage.segment(
                [from.center(), to.center()],
                stroke(Role::Q.faded(0.7), 1.0).dotted(),
            );
            self.stage.ghost(to, stroke(Role::Q, 1.5).dashed());
        }
        if self.view.state.bodies.len() <= MAX_NAMES {
            let rect = self
                .stage
                .rect(bodies[next.body as usize].after(wait).shape);
            self.stage.hint(
                point(rect.center().x, rect.y0),
                vec2(0.0, -1.0),
                format!("next: t = {}", seconds(next.time)),
                Role::Q,
            );
        }
    }

    /// Where the pair was one discrete step ago.
    fn step_before(&mut self, event: &Event) {
        for &(_, body) in &event.before {
            let [from, to] =
                [body.after(-self.m.world().step), body].map(|body| self.stage.rect(body.shape));
            if from.center().distance_to(to.center()) > 4.0 {
                self.stage.ghost(from, stroke(Role::Muted, 1.2).dashed());
                self.stage.segment(
                    [from.center(), to.center()],
                    stroke(Role::Muted, 1.0).dotted(),
                );
                self.stage.hint(
                    point(from.center().x, from.y1),
                    vec2(0.0, 1.0),
                    "a step ago".into(),
                    Role::Muted,
                );
            }
        }
    }

    fn collision(&mut self, event: &Event) {
        let rects: Vec<Rect> = event
            .before
            .iter()
            .map(|(_, body)| self.stage.rect(body.shape))
            .collect();
        let Some(all) = rects.iter().copied().reduce(|a, b| a.union(b)) else {
            return;
        };
        if self.is_plain(rects[0]) {
            // The crowd is everywhere, so each label here needs a patch of paper.
            self.stage.labels.avoid(all.grow(90.0));
        }
        if self.view.state.bodies.len() > MAX_NAMES {
            self.stage.figure.disc(
                all.center(),
                all.extent().norm() / 2.0 + 12.0,
                Role::Current.faded(0.18),
                Some(stroke(Role::Current, 2.5)),
            );
        }
        if event.entry.kind != Kind::Impact {
            self.stage.wish(
                point(all.center().x, all.y0 - 4.0),
                vec2(0.0, -1.0),
                kind_name(event.entry.kind).into(),
                kind_role(event.entry.kind),
                true,
            );
        }
        if let ([(_, a), (_, b)], false) = (&event.before[..], event.entry.kind == Kind::Tunnel) {
            self.angle([*a, *b]);
        }
        for (&(_, body), &after) in event.before.iter().zip(&event.after).take(MAX_ARROWS) {
            let [from, to] = [Vec2::ZERO, after]
                .map(|v| self.stage.screen(body.shape.centre() + v * self.arrow));
            self.stage.arrow([from, to], stroke(Role::Text, 2.2));
        }
    }

    /// The line between the centres, and its angle φ from the x axis.
    fn angle(&mut self, bodies: [Body; 2]) {
        let [from, to] = bodies.map(|body| self.stage.screen(body.shape.centre()));
        let (between, length) = (
            bodies[1].shape.centre() - bodies[0].shape.centre(),
            from.distance_to(to),
        );
        if length < 30.0 {
            return;
        }
        let (phi, radius) = (between.y.atan2(between.x), (length * 0.55).min(44.0));
        let toward = |angle: f64| self.stage.view.turned(Vec2::from_angle(angle));
        let (arc, middle): (Vec<Point>, Vec2) = (
            (0..=20)
                .map(|i| from + toward(phi * f64::from(i) / 20.0) * radius)
                .collect(),
            toward(phi / 2.0),
        );
        self.stage.segment([from, to], stroke(Role::Active, 1.8));
        self.stage.segment(
            [from, from + vec2(radius + 10.0, 0.0)],
            stroke(Role::Active, 1.0).dotted(),
        );
        self.stage.path(&arc, stroke(Role::Active, 1.5));
        self.stage.figure.disc(to, 3.0, Role::Active, None);
        self.stage.wish(
            from + middle * radius,
            middle,
            format!("φ = {}°", short((phi.to_degrees() * 10.0).round() / 10.0)),
            Role::Active,
            true,
        );
    }

    fn scoreboard(&mut self) {
        let (tally, world) = (self.view.state.tally, self.m.world());
        let quiet = |count: u64, role: Role| if count > 0 { role } else { Role::Muted };
        let mut parts = vec![
            (
                if self.view.detection == Detection::Discrete {
                    "Discrete"
                } else {
                    "Continuous"
                }
                .to_owned(),
                Role::Text,
            ),
            (
                counted(tally.collisions as usize, "collision", "collisions"),
                Role::Muted,
            ),
            (
                format!("{} tunnelled", grouped(tally.tunnelled as usize)),
                quiet(tally.tunnelled, kind_role(Kind::Tunnel)),
            ),
            (
                format!("{} stuck", grouped(tally.stuck as usize)),
                quiet(tally.stuck, kind_role(Kind::Stuck)),
            ),
            (
                format!("energy {}", energy_left(&self.view.state, world)),
                Role::Muted,
            ),
        ];
        if self.view.invalid.is_some() {
            parts.splice(
                1..,
                [("cannot start from the marked bodies".to_owned(), Role::Hit)],
            );
        }
        let all: String = parts.iter().flat_map(|(text, _)| [text, "     "]).collect();
        let size = Font::bold(14.0)
            .shrunk_to_fit(&all, self.stage.view.size.x - 16.0)
            .size;
        let font = |role: Role| {
            if role == Role::Muted {
                Font::sans(size)
            } else {
                Font::bold(size)
            }
        };
        let width: f64 = parts
            .iter()
            .map(|(text, role)| font(*role).width(text) + size)
            .sum();
        let board = Rect::centered(
            point(self.stage.view.size.x / 2.0, 17.0),
            vec2(width + 8.0, 26.0),
        );
        self.stage
            .figure
            .block(board, 7.0, Role::Panel, Some(stroke(Role::Rule, 1.0)));
        self.stage.labels.avoid(board);
        let mut left = board.x0 + 4.0 + size / 2.0;
        for (text, role) in parts {
            self.stage
                .figure
                .text(point(left, 17.0), Align::Left, &text, font(role), role);
            left += font(role).width(&text) + size;
        }
    }
}
