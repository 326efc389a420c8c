//! Drawing and editing the two polygons.

mod card;
mod dial;

use std::sync::Arc;

use egui::{CursorIcon, Ui};

use super::Pass;
use super::command::Command;
use super::editor::{Editor, Gesture, Pointer, cycled, edit, in_range, note};
use crate::Error;
use crate::algorithms::geometry::{Point, PointExt, Vec2, sides};
use crate::algorithms::polygons::{Side, Sides};
use crate::document::Scene;
use crate::figure::{Align, Figure, Font, Narration, Role, Subject, Viewport, stroke};
use crate::labs::AnyScene;
use crate::labs::polygons::explain::role;
use crate::labs::polygons::scene::{PolygonScene, drop_repeats};
use crate::labs::polygons::subject::PolygonSubject;
use crate::words::{at, counted};

/// How near the first vertex a click closes the polygon, in points.
const CLOSING_REACH: f64 = 10.0;

#[derive(Default)]
pub struct PolygonEditor {
    /// The polygon being drawn, and its vertices so far.
    draft: Option<(Side, Vec<Point>)>,
    selected: Option<Part>,
    /// Where in the world a drag began, and the dragged ring as it was then.
    drag: Option<(Point, Vec<Point>)>,
    /// The coordinates typed for the next vertex.
    typed: String,
    /// Whether the direction's arrow is being dragged.
    turning: bool,
}

fn rings(scene: &Scene) -> &Sides<Vec<Point>> {
    let AnyScene::Polygons(polygons) = &scene.lab else {
        unreachable!("each lab has its own editor")
    };
    &polygons.rings
}

fn changed(scene: &Scene, change: impl FnOnce(&mut Sides<Vec<Point>>)) -> Scene {
    let mut scene = scene.clone();
    if let AnyScene::Polygons(polygons) = &mut scene.lab {
        change(&mut polygons.rings);
    }
    scene
}

/// The polygon that a subject is part of, if it is something that can be edited.
fn side_of(subject: Part) -> Option<Side> {
    match subject {
        Part::Vertex { ring, .. } | Part::Edge { ring, .. } | Part::Body(ring) => {
            Some(Side::BOTH[ring])
        }
        _ => None,
    }
}

impl PolygonEditor {
    fn closes(&self, pointer: &Pointer) -> bool {
        let Some((_, draft)) = self.draft.as_ref().filter(|(_, draft)| draft.len() >= 3) else {
            return false;
        };
        pointer
            .view
            .screen_from_world(draft[0])
            .distance_to(pointer.screen)
            <= CLOSING_REACH
            || pointer.land(pointer.world()) == draft[0]
    }

    fn finish(&mut self, scene: &Scene) -> Result<Option<Scene>, Error> {
        let Some((side, mut ring)) = self.draft.clone() else {
            return Ok(None);
        };
        drop_repeats(&mut ring);
        if ring.len() < 3 {
            return Err(Error::new(format!(
                "A polygon needs at least 3 vertices, and {side} has {} so far.",
                ring.len()
            )));
        }
        let scene = changed(scene, |rings| rings[side] = ring);
        self.reset(&scene);
        Ok(Some(scene))
    }

    fn delete(&mut self, scene: &Scene) -> Result<Option<Scene>, Error> {
        let scene = match self.selected {
            Some(Part::Vertex { ring, .. }) if rings(scene).0[ring].len() <= 3 => {
                return Err(Error::new(
                    "A polygon needs at least 3 vertices. To remove all of it, click inside it and delete that.",
                ));
            }
            Some(Part::Vertex { ring, index }) => changed(scene, |rings| {
                rings.0[ring].remove(index);
                drop_repeats(&mut rings.0[ring]);
            }),
            Some(Part::Body(ring)) => changed(scene, |rings| rings.0[ring].clear()),
            _ => return Ok(None),
        };
        self.reset(&scene);
        Ok(Some(scene))
    }

    /// Adds a vertex to the selected edge, or after the selected vertex: at the pointer, or else half way.
    fn insert(&mut self, scene: &Scene, pointer: Option<&Pointer>) -> Option<Scene> {
        let (Part::Vertex { ring, index } | Part::Edge { ring, index }) = self.selected? else {
            return None;
        };
        let [a, b] = Side::BOTH[ring].edge(index).ends(&rings(scene).0[ring]);
        let pointed = pointer.map(|pointer| pointer.land(pointer.world().nearest_on(a, b)));
        let new = [pointed, Some(a.lerp(b, 0.5))]
            .into_iter()
            .flatten()
            .find(|&p| p != a && p != b)?;
        self.selected = Some(Part::Vertex {
            ring,
            index: index + 1,
        });
        Some(changed(scene, |rings| rings.0[ring].insert(index + 1, new)))
    }

    /// The order is P as a whole, its vertices, Q as a whole, and its vertices.
    fn cycle(&mut self, forward: bool, scene: &Scene) {
        let [of_p, of_q] = rings(scene).0.each_ref().map(|ring| ring.len() + 1);
        let place = match self.selected {
            Some(Part::Vertex { ring, index } | Part::Edge { ring, index }) => {
                Some(ring * of_p + index + 1)
            }
            Some(Part::Body(ring)) => Some(ring * of_p),
            _ => None,
        };
        self.selected = cycled(place, of_p + of_q, forward).map(|place| {
            let ring = usize::from(place >= of_p);
            (place - ring * of_p)
                .checked_sub(1)
                .map_or(Part::Body(ring), |index| Part::Vertex { ring, index })
        });
    }

    /// A vertex stops short of its neighbour, with which it would merge.
    fn shifted(&self, by: Vec2, scene: &Scene) -> Option<Scene> {
        let side = side_of(self.selected?)?;
        let moves = |other: usize| !matches!(self.selected, Some(Part::Vertex { index, .. }) if index != other);
        let moved = |(index, &p): (usize, &Point)| if moves(index) { in_range(p + by) } else { p };
        let ring: Vec<Point> = rings(scene)[side].iter().enumerate().map(moved).collect();
        let is_sound = sides(&ring).all(|[a, b]| a != b);
        is_sound.then(|| changed(scene, |rings| rings[side] = ring))
    }

    fn dragged(&self, pointer: &Pointer, scene: &Scene) -> Option<Scene> {
        let ((from, before), selected) = (self.drag.as_ref()?, self.selected?);
        let side = side_of(selected)?;
        Some(changed(scene, |rings| {
            if let Part::Vertex { index, .. } = selected {
                rings[side][index] = pointer.land(before[index] + (pointer.world() - *from));
            } else {
                let shift = pointer.shift_from(*from);
                rings[side] = before.iter().map(|&p| in_range(p + shift)).collect();
            }
        }))
    }
}

impl Editor for PolygonEditor {
    fn reset(&mut self, scene: &Scene) {
        let missing = Side::BOTH
            .into_iter()
            .find(|&side| rings(scene)[side].is_empty());
        *self = Self {
            draft: missing.map(|side| (side, Vec::new())),
            ..Self::default()
        };
    }

    fn shown(&self, scene: &Arc<Scene>) -> Arc<Scene> {
        self.draft.as_ref().map_or_else(
            || scene.clone(),
            |(side, _)| Arc::new(changed(scene, |rings| rings[*side].clear())),
        )
    }

    fn prompt(&self) -> Option<Narration> {
        let (side, draft) = self.draft.as_ref()?;
        let part = if *side == Side::P {
            "the polygon that slides to the right"
        } else {
            "the polygon that stands still, to the right of P"
        };
        Some(match draft.len() {
            0 => Narration::new(
                format!("Click to place the first vertex of {side}."),
                format!(
                    "{side} is {part}. Drag to pan, scroll to zoom, or press Tab to type the vertices."
                ),
            ),
            count => Narration::new(
                format!(
                    "{side} has {}. Click to add the next.",
                    counted(count, "vertex", "vertices")
                ),
                "Click the first vertex or press Enter to close it. Backspace takes a vertex back, and Escape cancels.",
            ),
        })
    }

    fn select(&mut self, subject: Subject) {
        self.selected = part(subject).filter(|_| self.draft.is_none());
    }

    fn tools(&self, _: &Scene) -> Vec<(Command, bool)> {
        let drawing = self.draft.as_ref().map(|(side, _)| *side);
        let draw = Side::BOTH.map(|side| (Command::Draw(side), drawing == Some(side)));
        draw.into_iter()
            .chain([(Command::Select, drawing.is_none()), (Command::Swap, false)])
            .collect()
    }

    fn draft(&self) -> Option<(Side, &[Point])> {
        self.draft
            .as_ref()
            .map(|(side, draft)| (*side, &draft[..]))
            .filter(|(_, draft)| !draft.is_empty())
    }

    fn apply(&mut self, command: &Command, scene: &Scene) -> Result<Option<Scene>, Error> {
        match (command, &mut self.draft) {
            (Command::Draw(side), Some((drawing, _))) if side == drawing => {}
            (Command::Draw(side), _) => {
                *self = Self {
                    draft: Some((*side, Vec::new())),
                    ..Self::default()
                }
            }
            (Command::AddVertex(p), Some((_, draft))) if draft.last() != Some(p) => draft.push(*p),
            (Command::TakeBack, Some((_, draft))) => drop(draft.pop()),
            (Command::Cancel, Some((_, draft))) if !draft.is_empty() => self.reset(scene),
            (Command::Cancel | Command::Select, _) => *self = Self::default(),
            (Command::Finish, _) => return self.finish(scene),
            (Command::Delete | Command::TakeBack, _) => return self.delete(scene),
            (Command::Insert, _) => return Ok(self.insert(scene, None)),
            (Command::Cycle(forward), None) => self.cycle(*forward, scene),
            (Command::Shift(by), None) => return Ok(self.shifted(*by, scene)),
            (Command::Swap, _) => {
                let scene = changed(scene, |rings| rings.0.swap(0, 1));
                self.reset(&scene);
                return Ok(Some(scene));
            }
            _ => {}
        }
        Ok(None)
    }

    fn grabs(&self, pointer: &Pointer, _: &Scene) -> bool {
        self.draft.is_none()
            && (dial::is_under(pointer) || pointer.over.and_then(part).and_then(side_of).is_some())
    }

    fn cursor(&self, pointer: &Pointer, scene: &Scene) -> CursorIcon {
        match pointer.over.and_then(part) {
            _ if self.draft.is_some() => CursorIcon::Crosshair,
            _ if self.drag.is_some() => CursorIcon::Grabbing,
            Some(Part::Vertex { .. }) => CursorIcon::Grab,
            _ if self.grabs(pointer, scene) => CursorIcon::Move,
            _ => CursorIcon::Default,
        }
    }

    fn gesture(
        &mut self,
        gesture: Gesture,
        pointer: &Pointer,
        scene: &Scene,
        commands: &mut Vec<Command>,
    ) {
        let over = pointer
            .over
            .and_then(part)
            .filter(|&subject| side_of(subject).is_some());
        match gesture {
            Gesture::Grab if dial::is_under(pointer) => self.turning = true,
            Gesture::Drag | Gesture::Drop if self.turning => {
                self.turning = gesture == Gesture::Drag;
                commands.extend(
                    edit(dial::turned(scene, pointer))
                        .into_iter()
                        .take(if self.turning { 1 } else { 2 }),
                );
            }
            Gesture::Click | Gesture::DoubleClick if self.draft.is_some() => {
                commands.push(if self.closes(pointer) {
                    Command::Finish
                } else {
                    Command::AddVertex(pointer.land(pointer.world()))
                });
            }
            Gesture::DoubleClick if matches!(over, Some(Part::Edge { .. })) => {
                self.selected = over;
                commands.extend(self.insert(scene, Some(pointer)).into_iter().flat_map(edit));
            }
            Gesture::Click | Gesture::DoubleClick => self.selected = over,
            Gesture::Grab => {
                self.selected = over;
                self.drag = over
                    .and_then(side_of)
                    .map(|side| (pointer.world(), rings(scene)[side].clone()));
            }
            Gesture::Drag => {
                commands.extend(
                    self.dragged(pointer, scene)
                        .map(|scene| Command::Adjust(Arc::new(scene))),
                );
            }
            Gesture::Drop => {
                // A vertex dropped on its neighbour merges with it, as it would on saving.
                let dropped = self
                    .dragged(pointer, scene)
                    .unwrap_or_else(|| scene.clone());
                let tidy = changed(&dropped, |rings| rings.0.iter_mut().for_each(drop_repeats));
                self.drag = None;
                self.selected.take_if(|selected| {
                    tidy != dropped || !matches!(selected, Part::Vertex { .. })
                });
                commands.extend(edit(tidy));
            }
        }
    }

    fn selection(&self) -> Option<Subject> {
        self.selected.map(|part| match part {
            Part::Vertex { ring, index } => Side::BOTH[ring].vertex(index).into(),
            Part::Edge { ring, index } => Side::BOTH[ring].edge(index).into(),
            Part::Body(ring) => Subject::Body(ring),
        })
    }

    fn overlay(
        &self,
        figure: &mut Figure,
        view: &Viewport,
        pointer: Option<&Pointer>,
        scene: &Scene,
    ) {
        if let (Some(Part::Vertex { ring, index }), Some(_), Some(pointer)) =
            (self.selected, &self.drag, pointer)
        {
            note(
                figure,
                view,
                pointer.world(),
                at(rings(scene).0[ring][index]),
            );
        }
        let Some((side, draft)) = &self.draft else {
            return dial::draw(figure, view, scene);
        };
        let (role, spots): (_, Vec<Point>) = (
            role(*side),
            draft.iter().map(|&p| view.screen_from_world(p)).collect(),
        );
        let closing = pointer.is_some_and(|pointer| self.closes(pointer));
        let next = pointer.map(|pointer| {
            if closing {
                draft[0]
            } else {
                pointer.land(pointer.world())
            }
        });
        figure.line(spots.iter().copied(), stroke(role, 2.2));
        if let Some(next) = next {
            let spot = view.screen_from_world(next);
            figure.line(
                spots.last().copied().into_iter().chain([spot]),
                stroke(role, 1.6).dashed(),
            );
            figure.disc(
                spot,
                if closing { 11.0 } else { 5.0 },
                role.faded(0.4),
                None,
            );
            note(
                figure,
                view,
                next,
                if closing {
                    format!("Close {side}")
                } else {
                    at(next)
                },
            );
        } else if draft.is_empty() && rings(scene)[side.other()].is_empty() {
            figure.text(
                figure.rect().center(),
                Align::Centre,
                format!("Click anywhere to start drawing {side}"),
                Font::sans(18.0),
                Role::Muted,
            );
        }
        for (i, &spot) in spots.iter().enumerate() {
            figure.disc(
                spot,
                if i == 0 { 6.0 } else { 4.0 },
                if i == 0 { role } else { Role::Paper },
                Some(stroke(role, 1.8)),
            );
        }
    }

    fn card_for(&self, scene: &Scene) -> Option<Point> {
        match self.selected? {
            Part::Vertex { ring, index } | Part::Edge { ring, index } => {
                rings(scene).0[ring].get(index).copied()
            }
            Part::Body(ring) => rings(scene).0[ring].first().copied(),
            _ => None,
        }
    }

    fn card(&mut self, ui: &mut Ui, scene: &Scene, pass: &mut Pass) {
        if let Some(selected) = self.selected {
            card::selection(ui, selected, scene, pass);
        }
    }

    fn form_rows(&self) -> usize {
        1
    }

    fn form(&mut self, ui: &mut Ui, scene: &Scene, _: Option<Subject>, pass: &mut Pass) {
        dial::fields(ui, scene, pass);
    }

    fn toolbar(&mut self, ui: &mut Ui, _: &Scene, pass: &mut Pass) {
        if self.draft.is_some() {
            card::next_vertex(ui, &mut self.typed, pass);
        }
    }
}

#[derive(Clone, Copy)]
pub enum Part {
    Vertex { ring: usize, index: usize },
    Edge { ring: usize, index: usize },
    Body(usize),
}

fn part(subject: Subject) -> Option<Part> {
    match PolygonSubject::of(subject)? {
        PolygonSubject::Vertex(v) => Some(Part::Vertex {
            ring: v.side as usize,
            index: v.index(),
        }),
        PolygonSubject::Edge(e) => Some(Part::Edge {
            ring: e.side as usize,
            index: e.index(),
        }),
        PolygonSubject::Polygon(side) => Some(Part::Body(side as usize)),
        PolygonSubject::Interval(..) => None,
    }
}

pub fn is_in(scene: &PolygonScene, subject: Subject) -> bool {
    match part(subject) {
        Some(Part::Vertex { ring, index } | Part::Edge { ring, index }) => {
            index < scene.rings.0[ring].len()
        }
        _ => true,
    }
}
