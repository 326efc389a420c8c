//! Editing the two polygons, and the way that P slides.

mod dial;
mod scene;

use egui::{CursorIcon, Ui};
use serde_json::Value;

use super::scene::PolygonScene;
use super::{DRAW_P, DRAW_Q, SWAP};
use crate::figure::{Figure, Subject, Theme, Viewport};
use crate::lab::editor::ring_editor::RingEditor;
use crate::lab::editor::{
    Edit, Editor, EditorCommand, EditorStatus, Gesture, Pointer, Shown, ToolButton,
};

/// The polygon lab's editor.
#[derive(Default)]
pub struct PolygonEditor {
    rings: RingEditor<PolygonScene>,
}

impl Editor for PolygonEditor {
    type Scene = PolygonScene;

    fn grabs(&self, pointer: &Pointer, scene: &PolygonScene) -> bool {
        self.rings.grabs(pointer, scene)
    }

    fn gesture(&mut self, gesture: Gesture, pointer: &Pointer, edit: &mut Edit<PolygonScene>) {
        self.rings.gesture(gesture, pointer, edit);
    }

    fn cursor(&self, pointer: &Pointer, scene: &PolygonScene) -> CursorIcon {
        self.rings.cursor(pointer, scene)
    }

    fn overlay(
        &self,
        figure: &mut Figure,
        view: &Viewport,
        pointer: Option<&Pointer>,
        scene: &PolygonScene,
    ) {
        self.rings.overlay(figure, view, pointer, scene);
    }

    fn reset(&mut self, scene: &PolygonScene, draft: Option<&Value>) {
        self.rings.reset(scene, draft);
    }

    fn status(&self, scene: &PolygonScene) -> EditorStatus {
        self.rings.status(scene)
    }

    fn select(&mut self, subject: Subject, scene: &PolygonScene) {
        self.rings.select(subject, scene);
    }

    fn tools(&self, _: &PolygonScene) -> Vec<ToolButton> {
        let drawn = self.rings.drawn_ring();
        vec![
            ToolButton::action(DRAW_P, drawn == Some(0)),
            ToolButton::action(DRAW_Q, drawn == Some(1)),
            ToolButton::move_tool(drawn.is_none()),
            ToolButton::action(SWAP, false),
        ]
    }

    fn can(&self, command: EditorCommand, scene: &PolygonScene) -> bool {
        matches!(command, EditorCommand::Action(DRAW_P | DRAW_Q | SWAP))
            || self.rings.can(command, scene)
    }

    fn apply(&mut self, command: EditorCommand, view: &Viewport, edit: &mut Edit<PolygonScene>) {
        match command {
            EditorCommand::Action(DRAW_P) => self.rings.begin_drawing(0),
            EditorCommand::Action(DRAW_Q) => self.rings.begin_drawing(1),
            EditorCommand::Action(SWAP) => {
                let swap = |scene: &mut PolygonScene| scene.rings.0.reverse();
                self.rings.change_and_reset(edit, swap);
            }
            _ => self.rings.apply(command, view, edit),
        }
    }

    fn card(&mut self, ui: &mut Ui, theme: Theme, edit: &mut Edit<PolygonScene>) {
        self.rings.card(ui, theme, edit);
    }

    fn toolbar(&mut self, ui: &mut Ui, theme: Theme, edit: &mut Edit<PolygonScene>) {
        self.rings.toolbar(ui, theme, edit);
    }

    fn form(&mut self, ui: &mut Ui, shown: Shown, theme: Theme, edit: &mut Edit<PolygonScene>) {
        dial::show(ui, shown, theme, edit);
    }

    fn form_rows(&self, _: &PolygonScene, _: Shown) -> usize {
        1
    }
}
