//! Editing the bodies of a simulation.

mod crowd;
mod form;
mod scene;

use crowd::CrowdForm;
use egui::{CursorIcon, Ui};
use serde_json::Value;

use super::explain::arrow_seconds;
use super::{ADD_BOX, CROWD, SIDE_BY_SIDE, WALLS};
use crate::algorithms::geometry::{Point, PointExt, Vec2};
use crate::algorithms::simulation::World;
use crate::figure::{Figure, Narration, Subject, Theme, Viewport};
use crate::lab::editor::box_editor::{BoxEditor, BoxTool, handles};
use crate::lab::editor::{
    Edit, Editor, EditorCommand, EditorStatus, Gesture, Pointer, Request, Shown, ToolButton,
};

/// With more bodies than this, only the selected one has a handle on its arrow.
const MAX_HANDLES: usize = 16;
/// How near an arrow's tip the pointer holds it, in points.
const TIP_REACH: f64 = 8.0;

/// The simulation lab's editor. Bodies can be dragged only at the start of the run.
#[derive(Default)]
pub struct SimulationEditor {
    list: BoxEditor<World>,
    crowd: CrowdForm,
    shows_crowd: bool,
}

impl SimulationEditor {
    fn is_adding(&self) -> bool {
        self.list.tool == BoxTool::AddBox
    }

    /// The tips of the arrows that can be dragged, and where they are on screen.
    fn arrow_tips(&self, world: &World, view: &Viewport) -> Vec<(Subject, Point)> {
        let count = world.bodies.len();
        let mut bodies = Vec::from_iter(self.list.selected.filter(|&index| index < count));
        if count <= MAX_HANDLES {
            // A body at rest has its tip in its middle, where a drag should move it unless it is
            // selected.
            bodies.extend((0..count).filter(|&index| world.bodies[index].velocity != Vec2::ZERO));
        }
        let seconds = arrow_seconds(world);
        let tip = |index: usize| {
            let body = world.bodies[index];
            let tip = body.shape.center() + body.velocity * seconds;
            (Subject::Tip(index), view.screen_from_world(tip))
        };
        bodies.into_iter().map(tip).collect()
    }

    /// The pointer, over an arrow's tip if it is near one. The page knows only of bodies.
    fn with_tips(&self, pointer: &Pointer, world: &World) -> Pointer {
        let mut tips = self.arrow_tips(world, &pointer.view).into_iter();
        let near = tips.find(|(_, spot)| spot.distance_to(pointer.screen) <= TIP_REACH);
        let tip = near.filter(|_| pointer.is_at_start).map(|(tip, _)| tip);
        Pointer {
            over: tip.or(pointer.over),
            ..*pointer
        }
    }
}

impl Editor for SimulationEditor {
    type Scene = World;

    fn grabs(&self, pointer: &Pointer, world: &World) -> bool {
        pointer.is_at_start && self.list.grabs(&self.with_tips(pointer, world), world)
    }

    fn gesture(&mut self, gesture: Gesture, pointer: &Pointer, edit: &mut Edit<World>) {
        self.shows_crowd = false;
        let is_click = matches!(gesture, Gesture::Click | Gesture::DoubleClick);
        if is_click && self.is_adding() && !pointer.is_at_start {
            self.reset(edit.scene, None);
        } else {
            let pointer = self.with_tips(pointer, edit.scene);
            self.list.gesture(gesture, &pointer, edit);
        }
    }

    fn cursor(&self, pointer: &Pointer, world: &World) -> CursorIcon {
        if pointer.is_at_start || self.is_adding() {
            self.list.cursor(&self.with_tips(pointer, world), world)
        } else {
            CursorIcon::Default
        }
    }

    fn overlay(
        &self,
        figure: &mut Figure,
        view: &Viewport,
        pointer: Option<&Pointer>,
        world: &World,
    ) {
        let pointer = pointer.map(|pointer| self.with_tips(pointer, world));
        let held = self.list.held(pointer.as_ref(), world);
        for (tip, spot) in self.arrow_tips(world, view) {
            handles::draw_tip(figure, spot, held == Some(tip));
        }
        self.list.overlay(figure, view, pointer.as_ref(), world);
    }

    fn reset(&mut self, world: &World, draft: Option<&Value>) {
        self.shows_crowd = false;
        self.list.reset(world, draft);
    }

    fn status(&self, world: &World) -> EditorStatus {
        let mut status = self.list.status(world);
        if self.is_adding() {
            status.prompt = Some(Narration::new(
                "Drag out a body, or click or press Enter to add a small one.",
                "Then drag the ring in its middle to give it a velocity.",
            ));
        }
        if self.shows_crowd {
            status.card_anchor.get_or_insert_default();
        }
        status
    }

    fn select(&mut self, subject: Subject, world: &World) {
        self.list.select(subject, world);
    }

    fn tools(&self, world: &World) -> Vec<ToolButton> {
        vec![
            ToolButton::move_tool(!self.is_adding() && !self.shows_crowd),
            ToolButton::action(ADD_BOX, self.is_adding()),
            ToolButton::action(CROWD, self.shows_crowd),
            ToolButton::action(WALLS, world.arena.is_some()),
        ]
    }

    fn can(&self, command: EditorCommand, world: &World) -> bool {
        match command {
            EditorCommand::Action(ADD_BOX | CROWD | WALLS) => true,
            EditorCommand::Cancel if self.shows_crowd => true,
            _ => self.list.can(command, world),
        }
    }

    fn apply(&mut self, command: EditorCommand, view: &Viewport, edit: &mut Edit<World>) {
        match command {
            EditorCommand::Action(ADD_BOX) => {
                edit.push(Request::ShowStart);
                self.reset(edit.scene, None);
                self.list.tool = BoxTool::AddBox;
            }
            EditorCommand::Action(CROWD) => {
                self.list.reset(edit.scene, None);
                self.shows_crowd = !self.shows_crowd;
            }
            EditorCommand::Action(WALLS) => edit.change(|world| {
                world.arena = match world.arena {
                    Some(_) => None,
                    None => scene::walls_around(world),
                };
            }),
            _ => {
                self.shows_crowd = false;
                self.list.apply(command, view, edit);
            }
        }
    }

    fn card(&mut self, ui: &mut Ui, theme: Theme, edit: &mut Edit<World>) {
        ui.set_width(290.0);
        match self.list.selected {
            Some(index) => form::body(ui, index, theme, edit),
            None => self.crowd.show(ui, theme, edit),
        }
    }

    fn form(&mut self, ui: &mut Ui, shown: Shown, theme: Theme, edit: &mut Edit<World>) {
        form::settings(ui, shown.views.has(SIDE_BY_SIDE), theme, edit);
    }

    fn form_rows(&self, _: &World, _: Shown) -> usize {
        form::SETTINGS_ROWS
    }
}
