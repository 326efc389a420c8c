//! Editing box A, its move and the obstacles.

mod body;
mod box_fields;
mod card;
mod form;
mod rules_menu;
mod tiles;

use body::SceneBox;
use box_fields::BoxForm;
use egui::{CursorIcon, Ui};

use super::{ADD_BOX, PAINT_TILES};
use crate::algorithms::boxes::{BoxScene, Obstacle};
use crate::algorithms::geometry::{Aabb, Point, Vec2, vec2};
use crate::figure::{Figure, Narration, Role, Subject, Theme, Viewport, stroke};
use crate::lab::box_file::{MAX_BOXES, check_positive};
use crate::lab::editor::box_handles::{self, Drag, ResizeHandle, square};
use crate::lab::editor::{
    Editor, EditorCommand, Gesture, Pointer, Request, Requests, Shown, ToolButton, draw_readout,
    next_index, previous_index,
};
use crate::ui::field::number;
use crate::words::{counted, short, short_vec};

/// The tip of the arrow that shows A's move.
const MOVE_TIP: Subject = Subject::Tip(0);

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Tool {
    #[default]
    Move,
    AddBox,
    PaintTiles,
}

/// The swept-box lab's editor.
#[derive(Default)]
pub struct BoxEditor {
    tool: Tool,
    selected: Option<SceneBox>,
    drag: Option<Drag<BoxScene>>,
    /// Until one is typed, tiles are as large as A.
    typed_tile_side: Option<f64>,
    box_form: BoxForm,
}

impl BoxEditor {
    fn tile_side(&self, scene: &BoxScene) -> f64 {
        let side_of_a = [scene.a.size.x, scene.a.size.y]
            .into_iter()
            .find(|&side| side > 0.0);
        self.typed_tile_side.or(side_of_a).unwrap_or(1.0)
    }

    /// Selects a box, and has the page show its test.
    fn pick(&mut self, selected: Option<SceneBox>, requests: &mut Requests<BoxScene>) {
        self.selected = selected;
        requests.push(Request::Pick(self.selection()));
    }

    fn move_selection(
        &mut self,
        step: fn(Option<usize>, usize) -> usize,
        scene: &BoxScene,
        requests: &mut Requests<BoxScene>,
    ) {
        let place = step(
            self.selected.map(SceneBox::place),
            scene.obstacles.len() + 1,
        );
        self.pick(Some(SceneBox::at_place(place)), requests);
    }

    /// A tile goes to the right of the selected one, so that holding the key paints a row.
    fn add_by_key(&mut self, scene: &BoxScene, view: &Viewport, requests: &mut Requests<BoxScene>) {
        let corner = match self.selected {
            Some(selected) if self.tool == Tool::PaintTiles => {
                let neighbour = selected.shape(scene);
                box_handles::shifted(neighbour, vec2(neighbour.size.x, 0.0)).low
            }
            _ => view.snap(view.center),
        };
        let mut edited = scene.clone();
        edited
            .obstacles
            .push(square(corner, self.tile_side(scene)).into());
        requests.commit(edited);
        self.pick(Some(SceneBox::Obstacle(scene.obstacles.len())), requests);
        if self.tool == Tool::AddBox {
            self.tool = Tool::Move;
        }
    }

    /// The obstacles that the tool in hand would add, by a drag from `from`.
    fn new_obstacles(&self, scene: &BoxScene, from: Point, pointer: &Pointer) -> Vec<Aabb> {
        let side = self.tile_side(scene);
        match self.tool {
            Tool::Move => Vec::new(),
            Tool::AddBox => {
                let drawn = box_handles::spanning(pointer.land(from), pointer.landing());
                if drawn.size == Vec2::ZERO {
                    vec![square(drawn.low, side)]
                } else {
                    vec![drawn]
                }
            }
            Tool::PaintTiles => {
                let mut tiles = tiles::along_drag(from, pointer.world(), side);
                tiles.retain(|tile| {
                    scene
                        .obstacles
                        .iter()
                        .all(|obstacle| obstacle.shape != *tile)
                });
                tiles
            }
        }
    }

    fn dragged(&self, drag: &Drag<BoxScene>, pointer: &Pointer) -> BoxScene {
        let before = &drag.before;
        if let Some(held) = SceneBox::of(drag.held, before) {
            let shape = drag.handle.dragged(held.shape(before), drag.from, pointer);
            return held.reshaped(shape, before);
        }
        let mut edited = before.clone();
        if drag.held == Some(MOVE_TIP) {
            edited.motion = pointer.shift_from(drag.from - before.motion);
        }
        edited.obstacles.extend(
            self.new_obstacles(before, drag.from, pointer)
                .into_iter()
                .map(Obstacle::from),
        );
        edited.obstacles.truncate(MAX_BOXES);
        edited
    }

    fn begin_drag(
        &mut self,
        pointer: &Pointer,
        scene: &BoxScene,
        requests: &mut Requests<BoxScene>,
    ) {
        let held = if self.tool == Tool::Move {
            pointer.over
        } else {
            None
        };
        let held_box = SceneBox::of(held, scene);
        let handle = held_box.map(|held| ResizeHandle::under(pointer, held.shape(scene)));
        self.drag = Some(Drag {
            from: pointer.world(),
            held,
            handle: handle.unwrap_or_default(),
            before: scene.clone(),
        });
        // While A or its move is dragged, the page stays with the obstacle that it is about.
        if held.is_none() || matches!(held_box, Some(SceneBox::Obstacle(_))) {
            self.pick(held_box, requests);
        }
    }

    fn end_drag(&mut self, pointer: &Pointer, requests: &mut Requests<BoxScene>) {
        let Some(drag) = self.drag.take() else { return };
        requests.commit(self.dragged(&drag, pointer));
        let count_before = drag.before.obstacles.len();
        if self.tool == Tool::AddBox && count_before < MAX_BOXES {
            self.pick(Some(SceneBox::Obstacle(count_before)), requests);
        }
        self.tool = Tool::Move;
    }

    /// The numbers of what is being dragged.
    fn readout(&self, drag: &Drag<BoxScene>, scene: &BoxScene) -> String {
        match self.tool {
            Tool::Move => match SceneBox::of(drag.held, scene) {
                Some(held) => box_handles::describe(held.shape(scene)),
                None => format!("move {}", short_vec(scene.motion)),
            },
            Tool::AddBox => scene
                .obstacles
                .last()
                .map(|obstacle| box_handles::describe(obstacle.shape))
                .unwrap_or_default(),
            Tool::PaintTiles => {
                let count = scene
                    .obstacles
                    .len()
                    .saturating_sub(drag.before.obstacles.len());
                format!(
                    "{} of side {}",
                    counted(count, "tile", "tiles"),
                    short(self.tile_side(scene))
                )
            }
        }
    }
}

impl Editor for BoxEditor {
    type Scene = BoxScene;

    fn reset(&mut self, _: &BoxScene) {
        *self = Self {
            typed_tile_side: self.typed_tile_side,
            box_form: self.box_form,
            ..Self::default()
        };
    }

    fn prompt(&self) -> Option<Narration> {
        match self.tool {
            Tool::Move => None,
            Tool::AddBox => Some(Narration::new(
                "Drag out an obstacle.",
                "It may have no width or no height. A click or Enter adds one as large as a tile.",
            )),
            Tool::PaintTiles => Some(Narration::new(
                "Drag along a row or a column to fill it with tiles.",
                "They are listed in the order painted, which is how the textbook breaks a tie. Enter adds one at a time.",
            )),
        }
    }

    fn select(&mut self, subject: Subject, scene: &BoxScene) {
        self.selected =
            SceneBox::of(Some(subject), scene).filter(|&selected| selected != SceneBox::A);
    }

    fn selection(&self) -> Option<Subject> {
        self.selected.map(SceneBox::subject)
    }

    fn tools(&self, _: &BoxScene) -> Vec<ToolButton> {
        vec![
            ToolButton::move_tool(self.tool == Tool::Move),
            ToolButton::action(ADD_BOX, self.tool == Tool::AddBox),
            ToolButton::action(PAINT_TILES, self.tool == Tool::PaintTiles),
        ]
    }

    fn can(&self, command: EditorCommand, scene: &BoxScene) -> bool {
        match command {
            EditorCommand::Action(action) => [ADD_BOX, PAINT_TILES].contains(&action),
            EditorCommand::UseMoveTool => true,
            EditorCommand::SelectNext | EditorCommand::SelectPrevious => {
                self.selected.is_none() || !scene.obstacles.is_empty()
            }
            EditorCommand::Confirm => self.tool != Tool::Move && scene.obstacles.len() < MAX_BOXES,
            EditorCommand::Cancel => self.tool != Tool::Move || self.selected.is_some(),
            EditorCommand::Nudge(_) => self.selected.is_some(),
            EditorCommand::Delete | EditorCommand::TakeBack => {
                matches!(self.selected, Some(SceneBox::Obstacle(_)))
            }
        }
    }

    fn apply(
        &mut self,
        command: EditorCommand,
        scene: &BoxScene,
        view: &Viewport,
        requests: &mut Requests<BoxScene>,
    ) {
        match command {
            EditorCommand::Action(ADD_BOX) => {
                requests.push(Request::ShowStart);
                self.tool = Tool::AddBox;
            }
            EditorCommand::Action(PAINT_TILES) => self.tool = Tool::PaintTiles,
            // Another lab's.
            EditorCommand::Action(_) => {}
            EditorCommand::UseMoveTool | EditorCommand::Cancel => self.reset(scene),
            EditorCommand::Confirm => self.add_by_key(scene, view, requests),
            EditorCommand::SelectNext => self.move_selection(next_index, scene, requests),
            EditorCommand::SelectPrevious => self.move_selection(previous_index, scene, requests),
            EditorCommand::Nudge(direction) => {
                if let Some(selected) = self.selected {
                    let shape = box_handles::nudged(selected.shape(scene), direction, view);
                    requests.commit(selected.reshaped(shape, scene));
                }
            }
            EditorCommand::Delete | EditorCommand::TakeBack => {
                if let Some(SceneBox::Obstacle(index)) = self.selected {
                    let mut edited = scene.clone();
                    edited.obstacles.remove(index);
                    self.reset(&edited);
                    requests.commit(edited);
                }
            }
        }
    }

    fn grabs(&self, pointer: &Pointer, _: &BoxScene) -> bool {
        self.tool != Tool::Move || pointer.over.is_some()
    }

    fn cursor(&self, pointer: &Pointer, scene: &BoxScene) -> CursorIcon {
        if self.tool != Tool::Move {
            CursorIcon::Crosshair
        } else if let Some(drag) = &self.drag {
            drag.handle.cursor(&pointer.view)
        } else if let Some(over) = SceneBox::of(pointer.over, scene) {
            ResizeHandle::under(pointer, over.shape(scene)).cursor(&pointer.view)
        } else if pointer.over.is_some() {
            CursorIcon::Grab
        } else {
            CursorIcon::Default
        }
    }

    fn gesture(
        &mut self,
        gesture: Gesture,
        pointer: &Pointer,
        scene: &BoxScene,
        requests: &mut Requests<BoxScene>,
    ) {
        match gesture {
            Gesture::Grab => self.begin_drag(pointer, scene, requests),
            Gesture::Drag => {
                if let Some(drag) = &self.drag {
                    requests.push(Request::Adjust(self.dragged(drag, pointer)));
                }
            }
            Gesture::Drop => self.end_drag(pointer, requests),
            // With a tool that adds, a click is a drag of no length. Otherwise it only selects.
            Gesture::Click | Gesture::DoubleClick => {
                self.begin_drag(pointer, scene, requests);
                if self.tool == Tool::Move {
                    self.drag = None;
                } else {
                    self.end_drag(pointer, requests);
                }
            }
        }
    }

    fn overlay(
        &self,
        figure: &mut Figure,
        view: &Viewport,
        pointer: Option<&Pointer>,
        scene: &BoxScene,
    ) {
        let held = match &self.drag {
            Some(drag) => drag.held,
            None => pointer.and_then(|pointer| pointer.over),
        };
        let tip = view.screen_from_world(scene.a.center() + scene.motion);
        let radius = if held == Some(MOVE_TIP) { 7.0 } else { 5.0 };
        figure.disc(tip, radius, Role::Paper, Some(stroke(Role::P, 2.0)));
        if self.tool == Tool::Move
            && let Some(held) = SceneBox::of(held, scene)
        {
            let role = if held == SceneBox::A {
                Role::P
            } else {
                Role::Q
            };
            box_handles::draw_handles(figure, view, held.shape(scene), role);
        }
        let Some(pointer) = pointer else { return };
        if let Some(drag) = &self.drag {
            draw_readout(figure, view, pointer.world(), self.readout(drag, scene));
        } else {
            let outline = stroke(Role::Q.faded(0.5), 1.0);
            for ghost in self.new_obstacles(scene, pointer.world(), pointer) {
                figure.block(
                    view.screen_rect(ghost),
                    0.0,
                    Role::Q.faded(0.1),
                    Some(outline),
                );
            }
        }
    }

    fn card_anchor(&self, scene: &BoxScene) -> Option<Point> {
        let selected =
            SceneBox::of(self.selection(), scene).filter(|&selected| selected != SceneBox::A)?;
        (self.tool == Tool::Move).then(|| selected.shape(scene).center())
    }

    fn card(
        &mut self,
        ui: &mut Ui,
        scene: &BoxScene,
        theme: Theme,
        requests: &mut Requests<BoxScene>,
    ) {
        if let Some(SceneBox::Obstacle(index)) = self.selected {
            card::show(ui, index, scene, theme, requests);
        }
    }

    fn toolbar(
        &mut self,
        ui: &mut Ui,
        scene: &BoxScene,
        theme: Theme,
        requests: &mut Requests<BoxScene>,
    ) {
        if self.tool != Tool::PaintTiles {
            rules_menu::show(ui, scene, &mut self.box_form, theme, requests);
        }
        if self.tool == Tool::PaintTiles
            && let Some(side) = number(
                ui,
                "side of a tile",
                self.tile_side(scene),
                100.0,
                check_positive,
            )
        {
            self.typed_tile_side = Some(side);
        }
    }

    fn form_rows(&self, scene: &BoxScene, shown: Shown) -> usize {
        form::rows(scene, SceneBox::of(shown.subject, scene), self.box_form)
    }

    fn form(
        &mut self,
        ui: &mut Ui,
        scene: &BoxScene,
        shown: Shown,
        theme: Theme,
        requests: &mut Requests<BoxScene>,
    ) {
        form::show(
            ui,
            scene,
            SceneBox::of(shown.subject, scene),
            self.selected,
            self.box_form,
            theme,
            requests,
        );
    }
}
