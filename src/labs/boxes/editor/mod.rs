//! Editing box A, its move and the obstacles.

mod box_fields;
mod card;
mod form;
mod rules_menu;
mod scene;

use box_fields::BoxForm;
use egui::{CursorIcon, Ui};
use serde_json::Value;

use super::{ADD_BOX, PAINT_TILES};
use crate::algorithms::boxes::BoxScene;
use crate::figure::{Figure, Narration, Subject, Theme, Viewport};
use crate::lab::box_file::check_positive;
use crate::lab::editor::box_editor::{BoxEditor, BoxTool, handles};
use crate::lab::editor::{
    Edit, Editor, EditorCommand, EditorStatus, Gesture, Pointer, Request, Shown, ToolButton,
};
use crate::ui::field::number;

/// The swept-box lab's editor.
#[derive(Default)]
pub struct SweptBoxEditor {
    list: BoxEditor<BoxScene>,
    box_form: BoxForm,
}

impl Editor for SweptBoxEditor {
    type Scene = BoxScene;

    fn grabs(&self, pointer: &Pointer, scene: &BoxScene) -> bool {
        self.list.grabs(pointer, scene)
    }

    /// The page shows the test of the obstacle that is pressed or added. While A or its move is
    /// dragged, it stays with the obstacle that it is about.
    fn gesture(&mut self, gesture: Gesture, pointer: &Pointer, edit: &mut Edit<BoxScene>) {
        let held = self.list.held(Some(pointer), edit.scene);
        self.list.gesture(gesture, pointer, edit);
        if gesture != Gesture::Drag && !matches!(held, Some(Subject::Body(0) | Subject::Tip(0))) {
            self.list.pick_selected(edit);
        }
    }

    fn cursor(&self, pointer: &Pointer, scene: &BoxScene) -> CursorIcon {
        self.list.cursor(pointer, scene)
    }

    fn overlay(
        &self,
        figure: &mut Figure,
        view: &Viewport,
        pointer: Option<&Pointer>,
        scene: &BoxScene,
    ) {
        let tip = view.screen_from_world(scene.a.center() + scene.motion);
        let is_held = self.list.held(pointer, scene) == Some(Subject::Tip(0));
        handles::draw_tip(figure, tip, is_held);
        self.list.overlay(figure, view, pointer, scene);
    }

    fn reset(&mut self, scene: &BoxScene, draft: Option<&Value>) {
        self.list.reset(scene, draft);
    }

    fn status(&self, scene: &BoxScene) -> EditorStatus {
        let prompt = match self.list.tool {
            BoxTool::Move => None,
            BoxTool::AddBox => Some(Narration::new(
                "Drag out an obstacle.",
                "It may have no width or no height. A click or Enter adds one as large as a tile.",
            )),
            BoxTool::PaintTiles => Some(Narration::new(
                "Drag along a row or a column to fill it with tiles.",
                "They are listed in the order painted, which is how the textbook breaks a tie. Enter adds one at a time, and Escape ends the painting.",
            )),
        };
        EditorStatus {
            prompt,
            ..self.list.status(scene)
        }
    }

    fn select(&mut self, subject: Subject, scene: &BoxScene) {
        self.list.select(subject, scene);
    }

    fn tools(&self, _: &BoxScene) -> Vec<ToolButton> {
        vec![
            ToolButton::move_tool(self.list.tool == BoxTool::Move),
            ToolButton::action(ADD_BOX, self.list.tool == BoxTool::AddBox),
            ToolButton::action(PAINT_TILES, self.list.tool == BoxTool::PaintTiles),
        ]
    }

    fn can(&self, command: EditorCommand, scene: &BoxScene) -> bool {
        matches!(command, EditorCommand::Action(ADD_BOX | PAINT_TILES))
            || self.list.can(command, scene)
    }

    fn apply(&mut self, command: EditorCommand, view: &Viewport, edit: &mut Edit<BoxScene>) {
        match command {
            EditorCommand::Action(ADD_BOX) => {
                edit.push(Request::ShowStart);
                self.list.tool = BoxTool::AddBox;
            }
            EditorCommand::Action(PAINT_TILES) => self.list.tool = BoxTool::PaintTiles,
            _ => self.list.apply(command, view, edit),
        }
    }

    fn card(&mut self, ui: &mut Ui, theme: Theme, edit: &mut Edit<BoxScene>) {
        if let Some(index @ 1..) = self.list.selected {
            card::show(ui, index - 1, theme, edit);
        }
    }

    fn toolbar(&mut self, ui: &mut Ui, theme: Theme, edit: &mut Edit<BoxScene>) {
        if self.list.tool == BoxTool::PaintTiles {
            let side = self.list.typed_side.unwrap_or(scene::tile_side(edit.scene));
            let typed = number(ui, "side of a tile", side, 100.0, check_positive);
            self.list.typed_side = typed.or(self.list.typed_side);
        } else {
            rules_menu::show(ui, &mut self.box_form, theme, edit);
        }
    }

    fn form(&mut self, ui: &mut Ui, shown: Shown, theme: Theme, edit: &mut Edit<BoxScene>) {
        form::show(ui, shown, self.list.selected, self.box_form, theme, edit);
    }

    fn form_rows(&self, scene: &BoxScene, shown: Shown) -> usize {
        form::rows(scene, shown, self.box_form)
    }
}
