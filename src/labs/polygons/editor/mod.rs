//! Drawing and editing the two polygons.

mod card;
mod dial;
mod drawing;
mod selection;

use egui::{CursorIcon, Ui};
use selection::{RingDrag, Selection};
use serde_json::Value;

use super::scene::{Draft, PolygonScene};
use super::{DRAW_P, DRAW_Q, INSERT, SWAP};
use crate::algorithms::geometry::Point;
use crate::algorithms::polygons::Side;
use crate::figure::{Figure, Narration, Subject, Theme, Viewport};
use crate::lab::editor::{
    Editor, EditorCommand, Gesture, Pointer, Request, Requests, Shown, ToolButton, draw_readout,
    next_index, previous_index,
};
use crate::lab::outline::drop_repeats;
use crate::words::short_point;

/// The polygon lab's editor. It is either drawing a polygon or editing the two.
#[derive(Default)]
pub struct PolygonEditor {
    draft: Option<Draft>,
    /// The coordinates typed for the draft's next vertex.
    typed: String,
    selected: Option<Selection>,
    drag: Option<RingDrag>,
    /// Whether the direction's arrow is being dragged.
    is_turning: bool,
}

impl PolygonEditor {
    fn drawing(draft: Draft) -> Self {
        Self {
            draft: Some(draft),
            ..Self::default()
        }
    }

    fn is_drawing(&self, side: Side) -> bool {
        self.draft.as_ref().is_some_and(|draft| draft.side == side)
    }

    /// The draft, once it has a vertex.
    fn begun_draft(&self) -> Option<&Draft> {
        self.draft.as_ref().filter(|draft| !draft.points.is_empty())
    }

    fn begin_drawing(&mut self, side: Side) {
        if !self.is_drawing(side) {
            *self = Self::drawing(Draft::new(side));
        }
    }

    /// Requests an edit after which nothing stays selected.
    fn commit_and_reset(&mut self, edited: PolygonScene, requests: &mut Requests<PolygonScene>) {
        self.reset(&edited);
        requests.commit(edited);
    }

    fn close_draft(&mut self, scene: &PolygonScene, requests: &mut Requests<PolygonScene>) {
        let Some(Draft { side, mut points }) = self.draft.clone() else {
            return;
        };
        drop_repeats(&mut points);
        if points.len() < 3 {
            requests.complain(format!(
                "A polygon needs at least 3 vertices, and {side} has {} so far.",
                points.len()
            ));
            return;
        }
        let mut edited = scene.clone();
        edited.rings[side] = points;
        self.commit_and_reset(edited, requests);
    }

    fn delete(&mut self, scene: &PolygonScene, requests: &mut Requests<PolygonScene>) {
        let Some(selected) = self.selected else {
            return;
        };
        let mut edited = scene.clone();
        let ring = &mut edited.rings[selected.side()];
        match selected {
            Selection::Vertex(_) if ring.len() <= 3 => {
                requests.complain("A polygon needs at least 3 vertices. To remove all of it, click inside it and delete that.");
                return;
            }
            Selection::Vertex(vertex) => {
                ring.remove(vertex.index());
                drop_repeats(ring);
            }
            Selection::Polygon(_) => ring.clear(),
            Selection::Edge(_) => return,
        }
        self.commit_and_reset(edited, requests);
    }

    fn insert_vertex(
        &mut self,
        scene: &PolygonScene,
        pointer: Option<&Pointer>,
        requests: &mut Requests<PolygonScene>,
    ) {
        if let Some(selected) = self.selected
            && let Some((edited, vertex)) = selected.with_vertex_inserted(scene, pointer)
        {
            self.selected = Some(vertex);
            requests.commit(edited);
        }
    }

    fn move_selection(&mut self, step: fn(Option<usize>, usize) -> usize, scene: &PolygonScene) {
        let place = self.selected.map(|selected| selected.place(scene));
        self.selected = Some(Selection::at_place(
            step(place, Selection::places(scene)),
            scene,
        ));
    }

    fn click(&mut self, pointer: &Pointer, requests: &mut Requests<PolygonScene>) {
        match &mut self.draft {
            Some(draft) if drawing::closes(draft, pointer) => {
                requests.push(Request::Command(EditorCommand::Confirm));
            }
            Some(draft) => drawing::add_vertex(draft, pointer.landing()),
            None => self.selected = Selection::under(pointer),
        }
    }

    /// Takes the second click of two. The first has been taken as an ordinary one.
    fn double_click(
        &mut self,
        pointer: &Pointer,
        scene: &PolygonScene,
        requests: &mut Requests<PolygonScene>,
    ) {
        match &self.draft {
            Some(draft) if draft.points.len() >= 3 => {
                requests.push(Request::Command(EditorCommand::Confirm));
            }
            // If the first click closed a polygon, this one must not begin the next.
            Some(_) => {}
            None => {
                self.selected = Selection::under(pointer);
                if matches!(self.selected, Some(Selection::Edge(_))) {
                    self.insert_vertex(scene, Some(pointer), requests);
                }
            }
        }
    }

    fn end_drag(
        &mut self,
        pointer: &Pointer,
        scene: &PolygonScene,
        requests: &mut Requests<PolygonScene>,
    ) {
        let Some(drag) = self.drag.take() else { return };
        let mut edited = drag.dragged(pointer, scene);
        // A vertex dropped on its neighbour merges with it, as it would on saving.
        let ring = &mut edited.rings[drag.held.side()];
        let length_before = ring.len();
        drop_repeats(ring);
        if ring.len() < length_before || !matches!(drag.held, Selection::Vertex(_)) {
            self.selected = None;
        }
        requests.commit(edited);
    }
}

impl Editor for PolygonEditor {
    type Scene = PolygonScene;

    fn reset(&mut self, scene: &PolygonScene) {
        let missing = Side::BOTH
            .into_iter()
            .find(|&side| scene.rings[side].is_empty());
        *self = Self {
            draft: missing.map(Draft::new),
            ..Self::default()
        };
    }

    fn substitute(&self, scene: &PolygonScene) -> Option<PolygonScene> {
        let side = self.draft.as_ref()?.side;
        let mut without = scene.clone();
        without.rings[side].clear();
        Some(without)
    }

    fn prompt(&self) -> Option<Narration> {
        self.draft.as_ref().map(drawing::prompt)
    }

    fn select(&mut self, subject: Subject, scene: &PolygonScene) {
        if self.draft.is_none()
            && let Some(selection) = Selection::of(subject)
            && selection
                .index()
                .is_none_or(|index| index < scene.rings[selection.side()].len())
        {
            self.selected = Some(selection);
        }
    }

    fn selection(&self) -> Option<Subject> {
        self.selected.map(Selection::subject)
    }

    fn followable(&self) -> Option<Subject> {
        match self.selected? {
            Selection::Vertex(_) | Selection::Edge(_) => self.selection(),
            Selection::Polygon(_) => None,
        }
    }

    fn draft(&self) -> Option<Value> {
        self.begun_draft().map(Draft::to_json)
    }

    fn restore_draft(&mut self, draft: &Value) {
        if let Some(draft) = Draft::from_json(draft) {
            *self = Self::drawing(draft);
        }
    }

    fn tools(&self, _: &PolygonScene) -> Vec<ToolButton> {
        vec![
            ToolButton::action(DRAW_P, self.is_drawing(Side::P)),
            ToolButton::action(DRAW_Q, self.is_drawing(Side::Q)),
            ToolButton::move_tool(self.draft.is_none()),
            ToolButton::action(SWAP, false),
        ]
    }

    fn can(&self, command: EditorCommand, _: &PolygonScene) -> bool {
        let can_delete = matches!(
            self.selected,
            Some(Selection::Vertex(_) | Selection::Polygon(_))
        );
        match command {
            EditorCommand::Action(INSERT) => self.selected.and_then(Selection::index).is_some(),
            EditorCommand::Action(action) => [DRAW_P, DRAW_Q, SWAP].contains(&action),
            EditorCommand::UseMoveTool => true,
            EditorCommand::Confirm => self.begun_draft().is_some(),
            EditorCommand::TakeBack => self.begun_draft().is_some() || can_delete,
            EditorCommand::Cancel => self.draft.is_some() || self.selected.is_some(),
            EditorCommand::SelectNext | EditorCommand::SelectPrevious => self.draft.is_none(),
            EditorCommand::Nudge(_) => self.selected.is_some(),
            EditorCommand::Delete => can_delete,
        }
    }

    fn apply(
        &mut self,
        command: EditorCommand,
        scene: &PolygonScene,
        view: &Viewport,
        requests: &mut Requests<PolygonScene>,
    ) {
        match command {
            EditorCommand::Action(DRAW_P) => self.begin_drawing(Side::P),
            EditorCommand::Action(DRAW_Q) => self.begin_drawing(Side::Q),
            EditorCommand::Action(INSERT) => self.insert_vertex(scene, None, requests),
            EditorCommand::Action(SWAP) => {
                let mut edited = scene.clone();
                edited.rings.0.reverse();
                self.commit_and_reset(edited, requests);
            }
            // Another lab's.
            EditorCommand::Action(_) => {}
            EditorCommand::Cancel if self.begun_draft().is_some() => self.reset(scene),
            EditorCommand::Cancel | EditorCommand::UseMoveTool => *self = Self::default(),
            EditorCommand::Confirm => self.close_draft(scene, requests),
            EditorCommand::TakeBack => match &mut self.draft {
                Some(draft) => {
                    draft.points.pop();
                }
                None => self.delete(scene, requests),
            },
            EditorCommand::Delete => self.delete(scene, requests),
            EditorCommand::SelectNext => self.move_selection(next_index, scene),
            EditorCommand::SelectPrevious => self.move_selection(previous_index, scene),
            EditorCommand::Nudge(direction) => {
                let by = direction.in_world(view) * view.grid_step();
                if let Some(edited) = self
                    .selected
                    .and_then(|selected| selected.shifted(by, scene))
                {
                    requests.commit(edited);
                }
            }
        }
    }

    fn grabs(&self, pointer: &Pointer, _: &PolygonScene) -> bool {
        self.draft.is_none() && (dial::is_under(pointer) || Selection::under(pointer).is_some())
    }

    fn cursor(&self, pointer: &Pointer, scene: &PolygonScene) -> CursorIcon {
        if self.draft.is_some() {
            CursorIcon::Crosshair
        } else if self.drag.is_some() {
            CursorIcon::Grabbing
        } else if matches!(Selection::under(pointer), Some(Selection::Vertex(_))) {
            CursorIcon::Grab
        } else if self.grabs(pointer, scene) {
            CursorIcon::Move
        } else {
            CursorIcon::Default
        }
    }

    fn gesture(
        &mut self,
        gesture: Gesture,
        pointer: &Pointer,
        scene: &PolygonScene,
        requests: &mut Requests<PolygonScene>,
    ) {
        match gesture {
            Gesture::Click => self.click(pointer, requests),
            Gesture::DoubleClick => self.double_click(pointer, scene, requests),
            Gesture::Grab if dial::is_under(pointer) => self.is_turning = true,
            Gesture::Grab => {
                self.selected = Selection::under(pointer);
                self.drag = self
                    .selected
                    .map(|held| RingDrag::new(held, pointer, scene));
            }
            Gesture::Drag if self.is_turning => {
                requests.push(Request::Adjust(dial::turned(scene, pointer)));
            }
            Gesture::Drag => {
                if let Some(drag) = &self.drag {
                    requests.push(Request::Adjust(drag.dragged(pointer, scene)));
                }
            }
            Gesture::Drop if self.is_turning => {
                self.is_turning = false;
                requests.commit(dial::turned(scene, pointer));
            }
            Gesture::Drop => self.end_drag(pointer, scene, requests),
        }
    }

    fn overlay(
        &self,
        figure: &mut Figure,
        view: &Viewport,
        pointer: Option<&Pointer>,
        scene: &PolygonScene,
    ) {
        if let Some(drag) = &self.drag
            && let Selection::Vertex(vertex) = drag.held
            && let Some(pointer) = pointer
        {
            draw_readout(
                figure,
                view,
                pointer.world(),
                short_point(scene.rings[vertex.side][vertex.index()]),
            );
        }
        match &self.draft {
            Some(draft) => drawing::draw(draft, figure, view, pointer, scene),
            None => dial::draw(figure, view, scene),
        }
    }

    fn card_anchor(&self, scene: &PolygonScene) -> Option<Point> {
        let selected = self.selected?;
        scene.rings[selected.side()]
            .get(selected.index().unwrap_or(0))
            .copied()
    }

    fn card(
        &mut self,
        ui: &mut Ui,
        scene: &PolygonScene,
        theme: Theme,
        requests: &mut Requests<PolygonScene>,
    ) {
        if let Some(selected) = self.selected {
            card::show(ui, selected, scene, theme, requests);
        }
    }

    fn toolbar(
        &mut self,
        ui: &mut Ui,
        _: &PolygonScene,
        _: Theme,
        requests: &mut Requests<PolygonScene>,
    ) {
        if let Some(draft) = &mut self.draft {
            card::next_vertex_field(ui, &mut self.typed, draft, requests);
        }
    }

    fn form_rows(&self, _: &PolygonScene, _: Shown) -> usize {
        1
    }

    fn form(
        &mut self,
        ui: &mut Ui,
        scene: &PolygonScene,
        _: Shown,
        theme: Theme,
        requests: &mut Requests<PolygonScene>,
    ) {
        dial::fields(ui, scene, theme, requests);
    }
}
