//! Adding, selecting, moving, resizing and deleting boxes, for every lab that has a list of them.

pub mod handles;
mod scene;
mod tiles;

use egui::CursorIcon;
use handles::{ResizeHandle, describe, shifted, spanning, square};
pub use scene::BoxList;
use serde_json::Value;

use super::{Edit, Editor, EditorCommand, EditorStatus, Gesture, Pointer, Request, draw_readout};
use crate::algorithms::geometry::{Aabb, Point, Vec2, vec2};
use crate::figure::{Figure, Subject, Viewport, stroke};
use crate::lab::box_file::MAX_BOXES;
use crate::words::{counted, short};

/// What a press on the canvas does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoxTool {
    Move,
    AddBox,
    PaintTiles,
}

/// A drag under way.
struct Drag<S> {
    /// Where in the world it began.
    from: Point,
    held: Option<Subject>,
    handle: ResizeHandle,
    /// The scene as it was then.
    before: S,
}

/// Edits a scene's boxes. A lab's editor holds one, hands it a tool, and passes on what is not its
/// own.
pub struct BoxEditor<S> {
    pub tool: BoxTool,
    /// The side of new squares, in place of the scene's usual one.
    pub typed_side: Option<f64>,
    pub selected: Option<usize>,
    drag: Option<Drag<S>>,
}

impl<S> Default for BoxEditor<S> {
    fn default() -> Self {
        Self {
            tool: BoxTool::Move,
            typed_side: None,
            selected: None,
            drag: None,
        }
    }
}

fn has_room<S: BoxList>(scene: &S) -> bool {
    scene.count() < S::PERMANENT + MAX_BOXES
}

impl<S: BoxList> BoxEditor<S> {
    /// The box or the tip that is being dragged, or else that a press would take hold of.
    pub fn held(&self, pointer: Option<&Pointer>, scene: &S) -> Option<Subject> {
        if let Some(drag) = &self.drag {
            return drag.held;
        }
        let over = pointer?.over?;
        let exists = matches!(over, Subject::Body(i) | Subject::Tip(i) if i < scene.count());
        (exists && self.tool == BoxTool::Move).then_some(over)
    }

    /// Has the page show the selected box.
    pub fn pick_selected(&self, edit: &mut Edit<S>) {
        edit.push(Request::Pick(self.selected.map(Subject::Body)));
    }

    fn side(&self, scene: &S, view: &Viewport) -> f64 {
        self.typed_side.unwrap_or_else(|| scene.usual_side(view))
    }

    /// A tile goes to the right of the selected box, so that holding the key paints a row.
    fn add_by_key(&mut self, view: &Viewport, edit: &mut Edit<S>) {
        let corner = match self.selected {
            Some(index) if self.tool == BoxTool::PaintTiles => {
                let neighbour = edit.scene.shape(index);
                shifted(neighbour, vec2(neighbour.size.x, 0.0)).low
            }
            _ => view.snap(view.center),
        };
        edit.change(|scene| scene.add(square(corner, self.side(scene, view))));
        self.selected = Some(edit.scene.count());
        self.pick_selected(edit);
        if self.tool == BoxTool::AddBox {
            self.tool = BoxTool::Move;
        }
    }

    /// The boxes that the tool in hand would add, by a drag from `from`.
    fn new_boxes(&self, scene: &S, from: Point, pointer: &Pointer) -> Vec<Aabb> {
        let side = self.side(scene, &pointer.view);
        match self.tool {
            BoxTool::Move => Vec::new(),
            BoxTool::AddBox => {
                let drawn = spanning(pointer.land(from), pointer.landing());
                let is_flat = drawn.size.x * drawn.size.y == 0.0;
                if drawn.size == Vec2::ZERO || (is_flat && !S::ALLOWS_FLAT) {
                    vec![square(drawn.low, side)]
                } else {
                    vec![drawn]
                }
            }
            BoxTool::PaintTiles => {
                let mut tiles = tiles::along_drag(from, pointer.world(), side);
                tiles.retain(|&tile| (S::PERMANENT..scene.count()).all(|i| scene.shape(i) != tile));
                tiles
            }
        }
    }

    fn dragged(&self, drag: &Drag<S>, pointer: &Pointer) -> S {
        let mut scene = drag.before.clone();
        match drag.held {
            Some(Subject::Body(index)) => {
                let shape = drag.handle.dragged(scene.shape(index), drag.from, pointer);
                scene.reshape(index, shape);
            }
            Some(Subject::Tip(index)) => scene.drag_arrow(index, drag.from, pointer),
            _ => {
                for shape in self.new_boxes(&drag.before, drag.from, pointer) {
                    if has_room(&scene) {
                        scene.add(shape);
                    }
                }
            }
        }
        scene
    }

    fn begin_drag(&mut self, pointer: &Pointer, scene: &S) {
        self.drag = None;
        let held = self.held(Some(pointer), scene);
        match held {
            Some(Subject::Body(index) | Subject::Tip(index)) if index < S::PERMANENT => {}
            Some(Subject::Body(index) | Subject::Tip(index)) => self.selected = Some(index),
            _ => self.selected = None,
        }
        let handle_of = |index| ResizeHandle::under(pointer, scene.shape(index));
        self.drag = Some(Drag {
            from: pointer.world(),
            held,
            handle: scene.box_of(held).map(handle_of).unwrap_or_default(),
            before: scene.clone(),
        });
    }

    fn end_drag(&mut self, pointer: &Pointer, edit: &mut Edit<S>) {
        let Some(drag) = self.drag.take() else { return };
        edit.commit(self.dragged(&drag, pointer));
        if self.tool == BoxTool::AddBox && has_room(&drag.before) {
            self.selected = Some(drag.before.count());
        }
        // A level takes many strokes.
        if self.tool != BoxTool::PaintTiles {
            self.tool = BoxTool::Move;
        }
    }

    /// The numbers of what is being dragged or added.
    fn readout(&self, drag: &Drag<S>, scene: &S, view: &Viewport) -> Option<String> {
        Some(match drag.held {
            Some(Subject::Body(index)) => describe(scene.shape(index)),
            Some(Subject::Tip(index)) => scene.describe_arrow(index),
            _ if self.tool == BoxTool::PaintTiles => {
                let count = scene.count().saturating_sub(drag.before.count());
                let side = short(self.side(scene, view));
                format!("{} of side {side}", counted(count, "tile", "tiles"))
            }
            _ => describe(scene.shape(scene.count().checked_sub(1)?)),
        })
    }
}

impl<S: BoxList> Editor for BoxEditor<S> {
    type Scene = S;

    fn grabs(&self, pointer: &Pointer, scene: &S) -> bool {
        self.tool != BoxTool::Move || self.held(Some(pointer), scene).is_some()
    }

    fn gesture(&mut self, gesture: Gesture, pointer: &Pointer, edit: &mut Edit<S>) {
        match gesture {
            Gesture::Grab => self.begin_drag(pointer, edit.scene),
            Gesture::Drag => {
                if let Some(drag) = &self.drag {
                    edit.push(Request::Adjust(self.dragged(drag, pointer)));
                }
            }
            Gesture::Drop => self.end_drag(pointer, edit),
            // With a tool that adds, a click is a drag of no length. Otherwise it only selects.
            Gesture::Click | Gesture::DoubleClick => {
                self.begin_drag(pointer, edit.scene);
                if self.tool == BoxTool::Move {
                    self.drag = None;
                } else {
                    self.end_drag(pointer, edit);
                }
            }
        }
    }

    fn cursor(&self, pointer: &Pointer, scene: &S) -> CursorIcon {
        match (self.held(Some(pointer), scene), &self.drag) {
            _ if self.tool != BoxTool::Move => CursorIcon::Crosshair,
            (Some(Subject::Body(_)), Some(drag)) => drag.handle.cursor(&pointer.view),
            (Some(Subject::Body(index)), None) => {
                ResizeHandle::under(pointer, scene.shape(index)).cursor(&pointer.view)
            }
            (Some(_), _) => CursorIcon::Grab,
            (None, _) => CursorIcon::Default,
        }
    }

    fn overlay(&self, figure: &mut Figure, view: &Viewport, pointer: Option<&Pointer>, scene: &S) {
        if let Some(index) = scene.box_of(self.held(pointer, scene)) {
            handles::draw_handles(figure, view, scene.shape(index), S::role(index));
        }
        let Some(pointer) = pointer else { return };
        let Some(drag) = &self.drag else {
            let role = S::role(scene.count());
            for ghost in self.new_boxes(scene, pointer.world(), pointer) {
                let outline = stroke(role.faded(0.5), 1.0);
                figure.block(view.screen_rect(ghost), 0.0, role.faded(0.1), Some(outline));
            }
            return;
        };
        if let Some(words) = self.readout(drag, scene, view) {
            draw_readout(figure, view, pointer.world(), words);
        }
    }

    fn reset(&mut self, _: &S, _: Option<&Value>) {
        *self = Self {
            typed_side: self.typed_side,
            ..Self::default()
        };
    }

    fn status(&self, scene: &S) -> EditorStatus {
        let selection = self.selected.map(Subject::Body);
        let carded = scene
            .box_of(selection)
            .filter(|&index| index >= S::PERMANENT && self.tool == BoxTool::Move);
        EditorStatus {
            selection,
            followable: selection,
            card_anchor: carded.map(|index| scene.shape(index).rect()),
            ..EditorStatus::default()
        }
    }

    fn select(&mut self, subject: Subject, scene: &S) {
        let index = scene.box_of(Some(subject));
        self.selected = index.filter(|&index| index >= S::PERMANENT);
    }

    fn can(&self, command: EditorCommand, scene: &S) -> bool {
        match command {
            EditorCommand::Action(_) => false,
            EditorCommand::UseMoveTool => true,
            EditorCommand::Confirm => self.tool != BoxTool::Move && has_room(scene),
            EditorCommand::Cancel => self.tool != BoxTool::Move || self.selected.is_some(),
            EditorCommand::SelectNext | EditorCommand::SelectPrevious => {
                (0..scene.count()).any(|index| self.selected != Some(index))
            }
            EditorCommand::Nudge(_) => self.selected.is_some(),
            EditorCommand::Delete | EditorCommand::TakeBack => {
                self.selected.is_some_and(|index| index >= S::PERMANENT)
            }
        }
    }

    fn apply(&mut self, command: EditorCommand, view: &Viewport, edit: &mut Edit<S>) {
        match (command, self.selected) {
            (EditorCommand::UseMoveTool | EditorCommand::Cancel, _) => self.reset(edit.scene, None),
            (EditorCommand::Confirm, _) => self.add_by_key(view, edit),
            (EditorCommand::SelectNext | EditorCommand::SelectPrevious, selected) => {
                self.selected = Some(command.index_from(selected, edit.scene.count()));
                self.pick_selected(edit);
            }
            (EditorCommand::Nudge(direction), Some(index)) => {
                let by = direction.in_world(view) * view.grid_step();
                edit.change(|scene| scene.reshape(index, shifted(scene.shape(index), by)));
            }
            (EditorCommand::Delete | EditorCommand::TakeBack, Some(index)) => {
                edit.change(|scene| scene.remove(index));
                self.reset(edit.scene, None);
            }
            _ => {}
        }
    }
}
