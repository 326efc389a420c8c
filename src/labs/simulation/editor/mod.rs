//! Editing the bodies of a simulation.

mod crowd;
mod edits;
mod form;

use crowd::CrowdForm;
use egui::{CursorIcon, Ui};

use super::SIDE_BY_SIDE;
use super::explain::arrow_seconds;
use super::{ADD_BOX, CROWD, WALLS};
use crate::algorithms::geometry::{Point, PointExt, Vec2, vec2};
use crate::algorithms::simulation::{Body, World};
use crate::figure::{Figure, Narration, Role, Subject, Theme, Viewport, stroke};
use crate::lab::box_file::MAX_BOXES;
use crate::lab::editor::box_handles::{self, Drag, ResizeHandle, square, tidy};
use crate::lab::editor::{
    Editor, EditorCommand, Gesture, Pointer, Request, Requests, Shown, ToolButton, draw_readout,
    next_index, previous_index,
};
use crate::words::short_vec;

/// With more bodies than this, only the selected one has a handle on its arrow.
const MAX_HANDLES: usize = 16;
/// How near an arrow's tip the pointer holds it, in points.
const TIP_REACH: f64 = 8.0;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Tool {
    #[default]
    Move,
    AddBox,
    Crowd,
}

/// The simulation lab's editor.
#[derive(Default)]
pub struct SimulationEditor {
    tool: Tool,
    /// A body, by its index.
    selected: Option<usize>,
    drag: Option<Drag<World>>,
    crowd: CrowdForm,
}

/// The handle on a body's velocity arrow.
struct ArrowTip {
    body: usize,
    screen: Point,
}

impl SimulationEditor {
    fn take_tool(&mut self, tool: Tool) {
        self.tool = tool;
        self.selected = None;
    }

    /// The arrows that can be dragged.
    fn arrow_tips(&self, world: &World, view: &Viewport) -> Vec<ArrowTip> {
        let count = world.bodies.len();
        let mut bodies: Vec<usize> = self
            .selected
            .into_iter()
            .filter(|&index| index < count)
            .collect();
        if count <= MAX_HANDLES {
            // A body at rest has its tip in its middle, where a drag should move it unless it is
            // selected.
            bodies.extend((0..count).filter(|&index| world.bodies[index].velocity != Vec2::ZERO));
        }
        let seconds = arrow_seconds(world);
        let tip = |index: usize| {
            let body = world.bodies[index];
            ArrowTip {
                body: index,
                screen: view.screen_from_world(body.shape.center() + body.velocity * seconds),
            }
        };
        bodies.into_iter().map(tip).collect()
    }

    /// The arrow's tip, or else the body, that a press would take hold of.
    fn under(&self, pointer: &Pointer, world: &World) -> Option<Subject> {
        if pointer.is_at_start {
            let tips = self.arrow_tips(world, &pointer.view);
            if let Some(tip) = tips
                .iter()
                .find(|tip| tip.screen.distance_to(pointer.screen) <= TIP_REACH)
            {
                return Some(Subject::Tip(tip.body));
            }
        }
        pointer
            .over
            .filter(|&over| matches!(over, Subject::Body(index) if index < world.bodies.len()))
    }

    fn move_selection(
        &mut self,
        step: fn(Option<usize>, usize) -> usize,
        world: &World,
        requests: &mut Requests<World>,
    ) {
        self.selected = Some(step(self.selected, world.bodies.len()));
        requests.push(Request::Pick(self.selection()));
    }

    fn add_by_key(&mut self, world: &World, view: &Viewport, requests: &mut Requests<World>) {
        let shape = square(view.snap(view.center), view.grid_step());
        let mut edited = world.clone();
        edited.bodies.push(Body::new(shape, Vec2::ZERO));
        self.tool = Tool::Move;
        self.selected = Some(world.bodies.len());
        requests.commit(edited);
        requests.push(Request::Pick(self.selection()));
    }

    fn dragged(&self, drag: &Drag<World>, pointer: &Pointer) -> World {
        let mut edited = drag.before.clone();
        if self.tool == Tool::AddBox && edited.bodies.len() < MAX_BOXES {
            let mut shape = box_handles::spanning(pointer.land(drag.from), pointer.landing());
            if shape.size.x * shape.size.y == 0.0 {
                shape = square(shape.low, pointer.view.grid_step());
            }
            edited.bodies.push(Body::new(shape, Vec2::ZERO));
        } else if let Some(Subject::Tip(index)) = drag.held {
            let body = &mut edited.bodies[index];
            let velocity =
                pointer.shift_from(body.shape.center()) * (1.0 / arrow_seconds(&drag.before));
            body.velocity = vec2(tidy(velocity.x), tidy(velocity.y));
        } else if let Some(Subject::Body(index)) = drag.held {
            let body = &mut edited.bodies[index];
            edits::reshape(body, drag.handle.dragged(body.shape, drag.from, pointer));
        }
        edited
    }

    fn begin_drag(&mut self, pointer: &Pointer, world: &World) {
        let held = if self.tool == Tool::AddBox {
            None
        } else {
            self.under(pointer, world)
        };
        self.selected = None;
        let mut handle = ResizeHandle::default();
        if let Some(Subject::Body(index) | Subject::Tip(index)) = held {
            self.selected = Some(index);
            handle = ResizeHandle::under(pointer, world.bodies[index].shape);
        }
        self.drag = Some(Drag {
            from: pointer.world(),
            held,
            handle,
            before: world.clone(),
        });
    }

    fn end_drag(&mut self, pointer: &Pointer, requests: &mut Requests<World>) {
        let Some(drag) = self.drag.take() else { return };
        let edited = self.dragged(&drag, pointer);
        if self.tool == Tool::AddBox {
            self.selected = edited.bodies.len().checked_sub(1);
        }
        self.tool = Tool::Move;
        requests.commit(edited);
    }
}

/// The numbers of what is being dragged. With nothing held, that is the body being added.
fn readout(held: Option<Subject>, world: &World) -> Option<String> {
    match held {
        Some(Subject::Tip(index)) => Some(format!(
            "velocity {}",
            short_vec(world.bodies[index].velocity)
        )),
        Some(Subject::Body(index)) => Some(box_handles::describe(world.bodies[index].shape)),
        _ => world
            .bodies
            .last()
            .map(|body| box_handles::describe(body.shape)),
    }
}

impl Editor for SimulationEditor {
    type Scene = World;

    fn reset(&mut self, _: &World) {
        *self = Self {
            crowd: self.crowd,
            ..Self::default()
        };
    }

    fn prompt(&self) -> Option<Narration> {
        match self.tool {
            Tool::Move | Tool::Crowd => None,
            Tool::AddBox => Some(Narration::new(
                "Drag out a body, or click or press Enter to add a small one.",
                "Then drag the ring in its middle to give it a velocity.",
            )),
        }
    }

    fn select(&mut self, subject: Subject, world: &World) {
        self.selected = match subject {
            Subject::Body(index) if index < world.bodies.len() => Some(index),
            _ => None,
        };
    }

    fn selection(&self) -> Option<Subject> {
        self.selected.map(Subject::Body)
    }

    fn tools(&self, world: &World) -> Vec<ToolButton> {
        vec![
            ToolButton::move_tool(self.tool == Tool::Move),
            ToolButton::action(ADD_BOX, self.tool == Tool::AddBox),
            ToolButton::action(CROWD, self.tool == Tool::Crowd),
            ToolButton::action(WALLS, world.arena.is_some()),
        ]
    }

    fn can(&self, command: EditorCommand, world: &World) -> bool {
        match command {
            EditorCommand::Action(action) => [ADD_BOX, CROWD, WALLS].contains(&action),
            EditorCommand::UseMoveTool => true,
            EditorCommand::Confirm => self.tool == Tool::AddBox && world.bodies.len() < MAX_BOXES,
            EditorCommand::Cancel => self.tool != Tool::Move || self.selected.is_some(),
            EditorCommand::SelectNext | EditorCommand::SelectPrevious => {
                (0..world.bodies.len()).any(|index| self.selected != Some(index))
            }
            EditorCommand::Nudge(_) | EditorCommand::Delete | EditorCommand::TakeBack => {
                self.selected.is_some()
            }
        }
    }

    fn apply(
        &mut self,
        command: EditorCommand,
        world: &World,
        view: &Viewport,
        requests: &mut Requests<World>,
    ) {
        match command {
            EditorCommand::Action(ADD_BOX) => {
                requests.push(Request::ShowStart);
                self.take_tool(Tool::AddBox);
            }
            EditorCommand::Action(CROWD) if self.tool == Tool::Crowd => self.reset(world),
            EditorCommand::Action(CROWD) => self.take_tool(Tool::Crowd),
            EditorCommand::Action(WALLS) => {
                let arena = match world.arena {
                    Some(_) => None,
                    None => edits::walls_around(world),
                };
                requests.commit(World {
                    arena,
                    ..world.clone()
                });
            }
            // Another lab's.
            EditorCommand::Action(_) => {}
            EditorCommand::UseMoveTool | EditorCommand::Cancel => self.reset(world),
            EditorCommand::Confirm => self.add_by_key(world, view, requests),
            EditorCommand::SelectNext => self.move_selection(next_index, world, requests),
            EditorCommand::SelectPrevious => self.move_selection(previous_index, world, requests),
            EditorCommand::Nudge(direction) => {
                if let Some(index) = self.selected {
                    let mut edited = world.clone();
                    let shape = &mut edited.bodies[index].shape;
                    *shape = box_handles::nudged(*shape, direction, view);
                    requests.commit(edited);
                }
            }
            EditorCommand::Delete | EditorCommand::TakeBack => {
                if let Some(index) = self.selected {
                    let mut edited = world.clone();
                    edited.bodies.remove(index);
                    self.reset(&edited);
                    requests.commit(edited);
                }
            }
        }
    }

    fn grabs(&self, pointer: &Pointer, world: &World) -> bool {
        pointer.is_at_start && (self.tool == Tool::AddBox || self.under(pointer, world).is_some())
    }

    fn cursor(&self, pointer: &Pointer, world: &World) -> CursorIcon {
        if self.tool == Tool::AddBox {
            return CursorIcon::Crosshair;
        }
        if !pointer.is_at_start {
            return CursorIcon::Default;
        }
        match self.under(pointer, world) {
            Some(Subject::Body(index)) => {
                ResizeHandle::under(pointer, world.bodies[index].shape).cursor(&pointer.view)
            }
            Some(_) => CursorIcon::Grab,
            None => CursorIcon::Default,
        }
    }

    fn gesture(
        &mut self,
        gesture: Gesture,
        pointer: &Pointer,
        world: &World,
        requests: &mut Requests<World>,
    ) {
        match gesture {
            Gesture::Grab => self.begin_drag(pointer, world),
            Gesture::Drag => {
                if let Some(drag) = &self.drag {
                    requests.push(Request::Adjust(self.dragged(drag, pointer)));
                }
            }
            Gesture::Drop => self.end_drag(pointer, requests),
            // With the tool that adds, a click is a drag of no length. Otherwise it only selects.
            Gesture::Click | Gesture::DoubleClick => {
                self.begin_drag(pointer, world);
                if self.tool == Tool::AddBox && pointer.is_at_start {
                    self.end_drag(pointer, requests);
                } else {
                    self.drag = None;
                    self.tool = Tool::Move;
                }
            }
        }
    }

    fn overlay(
        &self,
        figure: &mut Figure,
        view: &Viewport,
        pointer: Option<&Pointer>,
        world: &World,
    ) {
        let held = match &self.drag {
            Some(drag) => drag.held,
            None => pointer.and_then(|pointer| self.under(pointer, world)),
        };
        if let Some(Subject::Body(index)) = held {
            box_handles::draw_handles(figure, view, world.bodies[index].shape, Role::P);
        }
        for tip in self.arrow_tips(world, view) {
            let radius = if held == Some(Subject::Tip(tip.body)) {
                7.0
            } else {
                4.5
            };
            figure.disc(tip.screen, radius, Role::Paper, Some(stroke(Role::P, 1.8)));
        }
        if self.drag.is_some()
            && let Some(pointer) = pointer
            && let Some(words) = readout(held, world)
        {
            draw_readout(figure, view, pointer.world(), words);
        }
    }

    fn card_anchor(&self, world: &World) -> Option<Point> {
        match self.selected {
            Some(index) => world.bodies.get(index).map(|body| body.shape.center()),
            None if self.tool == Tool::Crowd => Some(Point::ZERO),
            None => None,
        }
    }

    fn card(&mut self, ui: &mut Ui, world: &World, theme: Theme, requests: &mut Requests<World>) {
        ui.set_width(290.0);
        match self.selected {
            Some(index) => form::body(ui, world, index, theme, requests),
            None => self.crowd.show(ui, world, theme, requests),
        }
    }

    fn form_rows(&self, _: &World, _: Shown) -> usize {
        form::SETTINGS_ROWS
    }

    fn form(
        &mut self,
        ui: &mut Ui,
        world: &World,
        shown: Shown,
        theme: Theme,
        requests: &mut Requests<World>,
    ) {
        let is_side_by_side = shown.lab_view == Some(SIDE_BY_SIDE);
        form::settings(ui, world, is_side_by_side, theme, requests);
    }
}
