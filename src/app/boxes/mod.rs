//! Editing box A, its move and the obstacles.

mod form;

use std::sync::Arc;

use egui::{CursorIcon, Ui};

use super::Pass;
use super::command::Command;
use super::editor::{Editor, Gesture, Pointer, cycled, edit, note};
use super::grip::{self, Drag, Grip, tidy};
use crate::Error;
use crate::algorithms::boxes::BoxScene;
use crate::algorithms::geometry::{Aabb, Axis, Point, Vec2, vec2};
use crate::document::Scene;
use crate::figure::{Figure, Narration, Role, Subject, Viewport, stroke};
use crate::lab::box_file::MAX_BOXES;
use crate::labs::AnyScene;
use crate::labs::boxes::explain::{A, obstacle_subject};
use crate::words::{counted, pair, short};

const MAX_TILES_IN_A_ROW: f64 = 2000.0;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Tool {
    #[default]
    Move,
    Add,
    Tiles,
}

#[derive(Default)]
pub struct BoxEditor {
    tool: Tool,
    selected: Option<Subject>,
    drag: Option<Drag<BoxScene>>,
    /// The side of a tile. Without one, tiles are as large as A.
    tile: Option<f64>,
}

fn course(scene: &Scene) -> &BoxScene {
    let AnyScene::Boxes(course) = &scene.lab else {
        unreachable!("each lab has its own editor")
    };
    course
}

fn changed(scene: &Scene, change: impl FnOnce(&mut BoxScene)) -> Scene {
    let mut course = course(scene).clone();
    change(&mut course);
    Scene {
        about: scene.about.clone(),
        lab: AnyScene::Boxes(course),
    }
}

fn body(course: &BoxScene, subject: Option<Subject>) -> Option<Aabb> {
    let Subject::Body(body) = subject? else {
        return None;
    };
    body.checked_sub(1)
        .map_or(Some(course.a), |index| course.obstacles.get(index).copied())
}

fn body_mut(course: &mut BoxScene, body: usize) -> &mut Aabb {
    if body == 0 {
        &mut course.a
    } else {
        &mut course.obstacles[body - 1]
    }
}

impl BoxEditor {
    /// A tile goes to the right of the selected one, so that holding the key paints a row.
    fn add_by_key(&mut self, here: Aabb, scene: &Scene) -> Scene {
        let (course, side) = (course(scene), self.tile_side(course(scene)));
        let beside = body(course, self.selected)
            .filter(|_| self.tool == Tool::Tiles)
            .map(|b| grip::shifted(b, vec2(b.size.x, 0.0)));
        let fresh = Aabb {
            size: vec2(side, side),
            ..beside.unwrap_or(here)
        };
        self.selected = Some(obstacle_subject(course.obstacles.len()));
        self.tool = if self.tool == Tool::Add {
            Tool::Move
        } else {
            self.tool
        };
        changed(scene, |course| course.obstacles.push(fresh))
    }

    fn tile_side(&self, course: &BoxScene) -> f64 {
        self.tile
            .or([course.a.size.x, course.a.size.y]
                .into_iter()
                .find(|&side| side > 0.0))
            .unwrap_or(1.0)
    }

    /// The obstacles that a drag from `from` would add. Tiles lie on a grid of their own size.
    fn fresh(&self, course: &BoxScene, from: Point, pointer: &Pointer) -> Vec<Aabb> {
        let (to, side) = (pointer.world(), self.tile_side(course));
        if self.tool == Tool::Add {
            let drawn = grip::spanning(pointer.land(from), pointer.land(to));
            return vec![if drawn.size == Vec2::ZERO {
                Aabb {
                    size: vec2(side, side),
                    ..drawn
                }
            } else {
                drawn
            }];
        }
        let along = if (to.x - from.x).abs() >= (to.y - from.y).abs() {
            Axis::X
        } else {
            Axis::Y
        };
        let cell = |p: Point| vec2((p.x / side).floor(), (p.y / side).floor());
        let count =
            (cell(to)[along] - cell(from)[along]).clamp(-MAX_TILES_IN_A_ROW, MAX_TILES_IN_A_ROW);
        let cells = (0..=count.abs() as usize)
            .map(|i| cell(from) + along.vector(i as f64 * count.signum()));
        let tiles = cells.map(|cell| {
            Aabb::new(
                tidy(cell.x * side) + 0.0,
                tidy(cell.y * side) + 0.0,
                side,
                side,
            )
        });
        tiles
            .filter(|tile| !course.obstacles.contains(tile))
            .collect()
    }

    fn dragged(&self, drag: &Drag<BoxScene>, pointer: &Pointer, scene: &Scene) -> Scene {
        changed(scene, |course| {
            course.clone_from(&drag.before);
            match drag.held {
                _ if self.tool != Tool::Move => {
                    course
                        .obstacles
                        .extend(self.fresh(&drag.before, drag.from, pointer));
                    course.obstacles.truncate(MAX_BOXES);
                }
                Some(Subject::Tip(_)) => {
                    course.motion = pointer.shift_from(drag.from - course.motion)
                }
                Some(Subject::Body(body)) => {
                    let held = body_mut(course, body);
                    *held = drag.grip.dragged(*held, drag.from, pointer);
                }
                _ => {}
            }
        })
    }

    fn grab(&mut self, pointer: &Pointer, scene: &Scene, commands: &mut Vec<Command>) {
        let held = pointer.over.filter(|_| self.tool == Tool::Move);
        let grip = body(course(scene), held)
            .map(|b| Grip::on(b, pointer))
            .unwrap_or_default();
        self.drag = Some(Drag {
            from: pointer.world(),
            held,
            grip,
            before: course(scene).clone(),
        });
        if held.is_none_or(|held| matches!(held, Subject::Body(1..))) {
            self.selected = held;
            commands.push(Command::Pick(held));
        }
    }
}

impl Editor for BoxEditor {
    fn reset(&mut self, _: &Scene) {
        *self = Self {
            tile: self.tile,
            ..Self::default()
        };
    }

    fn prompt(&self) -> Option<Narration> {
        match self.tool {
            Tool::Move => None,
            Tool::Add => Some(Narration::new(
                "Drag out an obstacle.",
                "It may have no width or no height. A click or Enter adds one as large as a tile.",
            )),
            Tool::Tiles => Some(Narration::new(
                "Drag along a row or a column to fill it with tiles.",
                "They are listed in the order painted, which is how the textbook breaks a tie. Enter adds one at a time.",
            )),
        }
    }

    fn select(&mut self, subject: Subject) {
        self.selected = Some(subject).filter(|subject| matches!(subject, Subject::Body(1..)));
    }

    fn tools(&self, _: &Scene) -> Vec<(Command, bool)> {
        let tools = [
            (Command::Select, Tool::Move),
            (Command::AddBox, Tool::Add),
            (Command::PaintTiles, Tool::Tiles),
        ];
        tools
            .into_iter()
            .map(|(command, tool)| (command, tool == self.tool))
            .collect()
    }

    fn apply(&mut self, command: &Command, scene: &Scene) -> Result<Option<Scene>, Error> {
        match (command, self.selected) {
            (Command::AddBox, _) => self.tool = Tool::Add,
            (Command::PaintTiles, _) => self.tool = Tool::Tiles,
            (Command::Select | Command::Cancel, _) => self.reset(scene),
            (Command::Cycle(forward), selected) => {
                let place = if let Some(Subject::Body(body)) = selected {
                    Some(body)
                } else {
                    None
                };
                self.selected =
                    cycled(place, course(scene).obstacles.len() + 1, *forward).map(Subject::Body);
            }
            (Command::Shift(by), Some(Subject::Body(body))) => {
                return Ok(Some(changed(scene, |course| {
                    *body_mut(course, body) = grip::shifted(*body_mut(course, body), *by);
                })));
            }
            (Command::AddHere(b), _)
                if self.tool != Tool::Move && course(scene).obstacles.len() < MAX_BOXES =>
            {
                return Ok(Some(self.add_by_key(*b, scene)));
            }
            (Command::Delete | Command::TakeBack, Some(Subject::Body(body @ 1..))) => {
                self.reset(scene);
                return Ok(Some(changed(scene, |course| {
                    drop(course.obstacles.drain(body - 1..body))
                })));
            }
            _ => {}
        }
        Ok(None)
    }

    fn grabs(&self, pointer: &Pointer, _: &Scene) -> bool {
        self.tool != Tool::Move || pointer.over.is_some()
    }

    fn cursor(&self, pointer: &Pointer, scene: &Scene) -> CursorIcon {
        match (&self.drag, body(course(scene), pointer.over)) {
            _ if self.tool != Tool::Move => CursorIcon::Crosshair,
            (Some(drag), _) => drag.grip.cursor(&pointer.view),
            (_, Some(b)) => Grip::on(b, pointer).cursor(&pointer.view),
            _ if pointer.over.is_some() => CursorIcon::Grab,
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
        if !matches!(gesture, Gesture::Drag | Gesture::Drop) {
            self.grab(pointer, scene, commands);
        }
        let Some(drag) = &self.drag else { return };
        match gesture {
            Gesture::Grab => {}
            Gesture::Drag => commands.push(Command::Adjust(Arc::new(
                self.dragged(drag, pointer, scene),
            ))),
            _ => {
                if gesture == Gesture::Drop || self.tool != Tool::Move {
                    commands.extend(edit(self.dragged(drag, pointer, scene)));
                }
                if self.tool == Tool::Add && drag.before.obstacles.len() < MAX_BOXES {
                    self.selected = Some(obstacle_subject(drag.before.obstacles.len()));
                    commands.push(Command::Pick(self.selected));
                }
                (self.tool, self.drag) = (Tool::Move, None);
            }
        }
    }

    fn selection(&self) -> Option<Subject> {
        self.selected
    }

    fn overlay(
        &self,
        figure: &mut Figure,
        view: &Viewport,
        pointer: Option<&Pointer>,
        scene: &Scene,
    ) {
        let course = course(scene);
        let held = self
            .drag
            .as_ref()
            .map_or(pointer.and_then(|pointer| pointer.over), |drag| drag.held);
        let tip = view.screen_from_world(course.a.centre() + course.motion);
        figure.disc(
            tip,
            if held == Some(Subject::Tip(0)) {
                7.0
            } else {
                5.0
            },
            Role::Paper,
            Some(stroke(Role::P, 2.0)),
        );
        if let Some(b) = body(course, held).filter(|_| self.tool == Tool::Move) {
            grip::handles(
                figure,
                view,
                b,
                if held == Some(A) { Role::P } else { Role::Q },
            );
        }
        let Some(pointer) = pointer else { return };
        let words = match (&self.drag, self.tool) {
            (None, Tool::Move) => return,
            (None, _) => {
                for b in self.fresh(course, pointer.world(), pointer) {
                    figure.block(
                        view.screen_rect(b),
                        0.0,
                        Role::Q.faded(0.1),
                        Some(stroke(Role::Q.faded(0.5), 1.0)),
                    );
                }
                return;
            }
            (Some(drag), Tool::Tiles) => {
                let count = course
                    .obstacles
                    .len()
                    .saturating_sub(drag.before.obstacles.len());
                format!(
                    "{} of side {}",
                    counted(count, "tile", "tiles"),
                    short(self.tile_side(course))
                )
            }
            (_, Tool::Add) => course
                .obstacles
                .last()
                .copied()
                .map(grip::describe)
                .unwrap_or_default(),
            _ => body(course, held)
                .map_or_else(|| format!("move {}", pair(course.motion)), grip::describe),
        };
        note(figure, view, pointer.world(), words);
    }

    fn toolbar(&mut self, ui: &mut Ui, scene: &Scene, _: &mut Pass) {
        if self.tool == Tool::Tiles {
            self.tile = form::tile_side(ui, self.tile_side(course(scene))).or(self.tile);
        }
    }

    fn form_rows(&self) -> usize {
        4
    }

    fn form(&mut self, ui: &mut Ui, scene: &Scene, subject: Option<Subject>, pass: &mut Pass) {
        form::show(ui, scene, [subject, self.selected], pass);
    }
}
