//! Editing the bodies of a simulation.

mod form;

use std::sync::Arc;

use egui::{CursorIcon, Ui};

use super::Pass;
use super::command::Command;
use super::editor::{Editor, Gesture, Pointer, cycled, edit, note};
use super::grip::{self, Drag, Grip, tidy};
use crate::Error;
use crate::algorithms::geometry::{Aabb, Point, PointExt, RectExt, Vec2, vec2};
use crate::algorithms::simulation::{Body, World};
use crate::document::Scene;
use crate::figure::{Figure, Narration, Role, Subject, Viewport, stroke};
use crate::lab::box_file::MAX_BOXES;
use crate::labs::AnyScene;
use crate::labs::simulation::explain::arrow_seconds;
use crate::words::pair;

/// With more bodies than this, only the selected one has a handle on its arrow.
const MAX_HANDLES: usize = 16;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Tool {
    #[default]
    Move,
    Add,
    Crowd,
}

#[derive(Default)]
pub struct SimulationEditor {
    tool: Tool,
    selected: Option<usize>,
    drag: Option<Drag<World>>,
    crowd: form::Crowd,
}

fn world(scene: &Scene) -> &World {
    let AnyScene::Simulation(world) = &scene.lab else {
        unreachable!("each lab has its own editor")
    };
    world
}

fn changed(scene: &Scene, change: impl FnOnce(&mut World)) -> Scene {
    let mut world = world(scene).clone();
    change(&mut world);
    Scene {
        about: scene.about.clone(),
        lab: AnyScene::Simulation(world),
    }
}

/// A mass that was the area follows the area. One that was typed stays.
fn reshape(body: &mut Body, shape: Aabb) {
    let resized = Body::new(shape, body.velocity);
    if resized.mass > 0.0 {
        *body = if *body == Body::new(body.shape, body.velocity) {
            resized
        } else {
            Body { shape, ..*body }
        };
    }
}

/// Walls for a world that has none, with some room around its bodies.
fn walls_around(world: &World) -> Option<Aabb> {
    let Some(bodies) = world
        .bodies
        .iter()
        .map(|body| body.shape.rect())
        .reduce(|a, b| a.union(b))
    else {
        return World::default().arena;
    };
    let walls = bodies.grow(bodies.width().max(bodies.height()) * 0.2);
    let corner = |p: Point, round: fn(f64) -> f64| {
        super::editor::in_range(Point {
            x: round(p.x),
            y: round(p.y),
        })
    };
    Some(grip::spanning(
        corner(walls.origin(), f64::floor),
        corner(walls.far_corner(), f64::ceil),
    ))
}

impl SimulationEditor {
    /// The bodies whose arrows can be dragged, and where on screen each one's tip is.
    fn tips(&self, world: &World, view: &Viewport) -> Vec<(usize, Point)> {
        let (seconds, few) = (arrow_seconds(world), world.bodies.len() <= MAX_HANDLES);
        let tip = |index: usize| {
            Some((
                index,
                world.bodies.get(index).map(|body| {
                    view.screen_from_world(body.shape.centre() + body.velocity * seconds)
                })?,
            ))
        };
        // A body at rest has its tip in its middle, where a drag should move it unless it is selected.
        let moving = (0..if few { world.bodies.len() } else { 0 })
            .filter(|&index| world.bodies[index].velocity != Vec2::ZERO);
        self.selected
            .into_iter()
            .chain(moving)
            .filter_map(tip)
            .collect()
    }

    fn held(&self, pointer: &Pointer, world: &World) -> Option<Subject> {
        let tip = self
            .tips(world, &pointer.view)
            .into_iter()
            .find(|(_, tip)| pointer.editable && tip.distance_to(pointer.screen) <= 8.0);
        tip.map(|(index, _)| Subject::Tip(index)).or(pointer
            .over
            .filter(|over| matches!(over, Subject::Body(index) if *index < world.bodies.len())))
    }

    fn dragged(&self, drag: &Drag<World>, pointer: &Pointer, scene: &Scene) -> Scene {
        changed(scene, |world| {
            world.clone_from(&drag.before);
            match drag.held {
                _ if self.tool == Tool::Add && world.bodies.len() < MAX_BOXES => {
                    let (drawn, side) = (
                        grip::spanning(pointer.land(drag.from), pointer.land(pointer.world())),
                        pointer.view.grid_step(),
                    );
                    let shape = if drawn.size.x * drawn.size.y > 0.0 {
                        drawn
                    } else {
                        Aabb {
                            size: vec2(side, side),
                            ..drawn
                        }
                    };
                    world.bodies.push(Body::new(shape, Vec2::ZERO));
                }
                Some(Subject::Tip(index)) => {
                    let shown = pointer.shift_from(world.bodies[index].shape.centre())
                        * (1.0 / arrow_seconds(&drag.before));
                    world.bodies[index].velocity = vec2(tidy(shown.x), tidy(shown.y));
                }
                Some(Subject::Body(index)) => reshape(
                    &mut world.bodies[index],
                    drag.grip
                        .dragged(drag.before.bodies[index].shape, drag.from, pointer),
                ),
                _ => {}
            }
        })
    }
}

impl Editor for SimulationEditor {
    fn reset(&mut self, _: &Scene) {
        *self = Self {
            crowd: self.crowd,
            ..Self::default()
        };
    }

    fn prompt(&self) -> Option<Narration> {
        (self.tool == Tool::Add).then(|| {
            Narration::new(
                "Drag out a body, or click or press Enter to add a small one.",
                "Then drag the ring in its middle to give it a velocity.",
            )
        })
    }

    fn select(&mut self, subject: Subject) {
        self.selected = if let Subject::Body(index) = subject {
            Some(index)
        } else {
            None
        };
    }

    fn tools(&self, scene: &Scene) -> Vec<(Command, bool)> {
        let tools = [
            (Command::Select, Tool::Move),
            (Command::AddBox, Tool::Add),
            (Command::Crowd, Tool::Crowd),
        ];
        tools
            .into_iter()
            .map(|(command, tool)| (command, tool == self.tool))
            .chain([(Command::ToggleWalls, world(scene).arena.is_some())])
            .collect()
    }

    fn apply(&mut self, command: &Command, scene: &Scene) -> Result<Option<Scene>, Error> {
        match (command, self.selected) {
            (Command::AddBox, _) => (self.tool, self.selected) = (Tool::Add, None),
            (Command::Crowd, _) if self.tool == Tool::Crowd => self.reset(scene),
            (Command::Crowd, _) => (self.tool, self.selected) = (Tool::Crowd, None),
            (Command::Select | Command::Cancel, _) => self.reset(scene),
            (Command::ToggleWalls, _) => {
                return Ok(Some(changed(scene, |world| {
                    world.arena = walls_around(world).filter(|_| world.arena.is_none());
                })));
            }
            (Command::Cycle(forward), selected) => {
                self.selected = cycled(selected, world(scene).bodies.len(), *forward);
            }
            (Command::Shift(by), Some(index)) => {
                return Ok(Some(changed(scene, |world| {
                    world.bodies[index].shape = grip::shifted(world.bodies[index].shape, *by);
                })));
            }
            (Command::AddHere(b), _)
                if self.tool == Tool::Add && world(scene).bodies.len() < MAX_BOXES =>
            {
                (self.tool, self.selected) = (Tool::Move, Some(world(scene).bodies.len()));
                return Ok(Some(changed(scene, |world| {
                    world.bodies.push(Body::new(*b, Vec2::ZERO))
                })));
            }
            (Command::Delete | Command::TakeBack, Some(index)) => {
                self.reset(scene);
                return Ok(Some(changed(scene, |world| {
                    drop(world.bodies.drain(index..=index))
                })));
            }
            _ => {}
        }
        Ok(None)
    }

    fn grabs(&self, pointer: &Pointer, scene: &Scene) -> bool {
        pointer.editable && (self.tool == Tool::Add || self.held(pointer, world(scene)).is_some())
    }

    fn cursor(&self, pointer: &Pointer, scene: &Scene) -> CursorIcon {
        match self
            .held(pointer, world(scene))
            .filter(|_| pointer.editable)
        {
            _ if self.tool == Tool::Add => CursorIcon::Crosshair,
            Some(Subject::Body(index)) => {
                Grip::on(world(scene).bodies[index].shape, pointer).cursor(&pointer.view)
            }
            Some(_) => CursorIcon::Grab,
            None => CursorIcon::Default,
        }
    }

    fn gesture(
        &mut self,
        gesture: Gesture,
        pointer: &Pointer,
        scene: &Scene,
        commands: &mut Vec<Command>,
    ) {
        if !matches!(gesture, Gesture::Drag | Gesture::Drop) {
            let (before, from) = (world(scene).clone(), pointer.world());
            let held = self
                .held(pointer, &before)
                .filter(|_| self.tool != Tool::Add);
            self.selected = if let Some(Subject::Body(index) | Subject::Tip(index)) = held {
                Some(index)
            } else {
                None
            };
            let grip = self
                .selected
                .map(|index| Grip::on(before.bodies[index].shape, pointer))
                .unwrap_or_default();
            self.drag = Some(Drag {
                from,
                held,
                grip,
                before,
            });
        }
        let Some(drag) = &self.drag else { return };
        match gesture {
            Gesture::Grab => {}
            Gesture::Drag => commands.push(Command::Adjust(Arc::new(
                self.dragged(drag, pointer, scene),
            ))),
            _ => {
                let adding = self.tool == Tool::Add && pointer.editable;
                if gesture == Gesture::Drop || adding {
                    commands.extend(edit(self.dragged(drag, pointer, scene)));
                }
                if adding {
                    self.selected = Some(drag.before.bodies.len().min(MAX_BOXES - 1));
                }
                (self.tool, self.drag) = (Tool::Move, None);
            }
        }
    }

    fn selection(&self) -> Option<Subject> {
        self.selected.map(Subject::Body)
    }

    fn overlay(
        &self,
        figure: &mut Figure,
        view: &Viewport,
        pointer: Option<&Pointer>,
        scene: &Scene,
    ) {
        let world = world(scene);
        let held = self
            .drag
            .as_ref()
            .map_or_else(|| self.held(pointer?, world), |drag| drag.held);
        if let Some(Subject::Body(index)) = held {
            grip::handles(figure, view, world.bodies[index].shape, Role::P);
        }
        for (index, tip) in self.tips(world, view) {
            figure.disc(
                tip,
                if held == Some(Subject::Tip(index)) {
                    7.0
                } else {
                    4.5
                },
                Role::Paper,
                Some(stroke(Role::P, 1.8)),
            );
        }
        let words = match held {
            Some(Subject::Tip(index)) => {
                Some(format!("velocity {}", pair(world.bodies[index].velocity)))
            }
            Some(Subject::Body(index)) => Some(grip::describe(world.bodies[index].shape)),
            _ => world.bodies.last().map(|body| grip::describe(body.shape)),
        };
        if let (Some(_), Some(pointer), Some(words)) = (&self.drag, pointer, words) {
            note(figure, view, pointer.world(), words);
        }
    }

    fn card_for(&self, scene: &Scene) -> Option<Point> {
        let selected = self
            .selected
            .and_then(|index| world(scene).bodies.get(index))
            .map(|body| body.shape.centre());
        selected.or((self.tool == Tool::Crowd).then(Point::default))
    }

    fn card(&mut self, ui: &mut Ui, scene: &Scene, pass: &mut Pass) {
        ui.set_width(290.0);
        match self.selected {
            Some(index) => form::body(ui, scene, index, pass),
            None => self.crowd.show(ui, scene, pass),
        }
    }

    fn form_rows(&self) -> usize {
        5
    }

    fn form(&mut self, ui: &mut Ui, scene: &Scene, _: Option<Subject>, pass: &mut Pass) {
        form::settings(ui, scene, pass);
    }
}
