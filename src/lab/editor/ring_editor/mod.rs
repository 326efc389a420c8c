//! Drawing rings, and selecting, moving, inserting and deleting their vertices, for every lab that
//! has rings.

mod card;
mod drawing;
mod edits;
mod scene;

use edits::RingDrag;
use egui::{CursorIcon, Ui};
pub use scene::{RingList, RingPart};
use serde_json::Value;

use super::{Edit, Editor, EditorCommand, EditorStatus, Gesture, Pointer, Request, draw_readout};
use crate::algorithms::geometry::{Rect, RectExt, ring_edges};
use crate::figure::{Figure, Subject, Theme, Viewport};
use crate::lab::draft::Draft;
use crate::lab::outline::drop_repeats;
use crate::words::short_point;

/// It is either drawing one of a scene's rings or editing them. A lab's editor holds one, and
/// passes on what is not its own.
#[derive(Default)]
pub struct RingEditor<S> {
    draft: Option<Draft>,
    /// The coordinates typed for the draft's next vertex.
    typed: String,
    selected: Option<RingPart>,
    drag: Option<RingDrag<S>>,
}

fn under<S: RingList>(pointer: &Pointer) -> Option<RingPart> {
    pointer.over.and_then(S::part)
}

impl<S: RingList> RingEditor<S> {
    /// The ring that is being drawn.
    pub fn drawn_ring(&self) -> Option<usize> {
        self.draft.as_ref().map(|draft| draft.ring)
    }

    /// Begins to draw a ring anew, unless that is under way.
    pub fn begin_drawing(&mut self, ring: usize) {
        if self.drawn_ring() != Some(ring) {
            *self = Self::default();
            self.draft = Some(Draft::new(ring));
        }
    }

    /// Requests an edit after which nothing stays selected.
    pub fn change_and_reset(&mut self, edit: &mut Edit<S>, change: impl FnOnce(&mut S)) {
        edit.change(|scene| {
            change(scene);
            self.reset(scene, None);
        });
    }

    /// The draft, once it has a vertex.
    fn begun_draft(&self) -> Option<&Draft> {
        self.draft.as_ref().filter(|draft| !draft.points.is_empty())
    }

    fn close_draft(&mut self, edit: &mut Edit<S>) {
        let Some(Draft { ring, mut points }) = self.draft.clone() else {
            return;
        };
        drop_repeats(&mut points);
        if points.len() < 3 {
            edit.complain(format!(
                "A polygon needs at least 3 vertices, and {} has {} so far.",
                edit.scene.name(RingPart::Whole(ring)),
                points.len()
            ));
        } else {
            self.change_and_reset(edit, |scene| *scene.ring_mut(ring) = points);
        }
    }

    fn delete(&mut self, edit: &mut Edit<S>) {
        match self.selected {
            Some(RingPart::Vertex(ring, _)) if edit.scene.ring(ring).len() <= 3 => {
                edit.complain("A polygon needs at least 3 vertices. To remove all of it, click inside it and delete that.");
            }
            Some(RingPart::Vertex(ring, index)) => self.change_and_reset(edit, |scene| {
                scene.ring_mut(ring).remove(index);
                drop_repeats(scene.ring_mut(ring));
            }),
            Some(RingPart::Whole(ring)) => {
                self.change_and_reset(edit, |scene| scene.ring_mut(ring).clear());
            }
            Some(RingPart::Edge(..)) | None => {}
        }
    }

    /// Adds a vertex on the selected edge, or after the selected vertex.
    fn insert_vertex(&mut self, pointer: Option<&Pointer>, edit: &mut Edit<S>) {
        if let Some(RingPart::Vertex(ring, index) | RingPart::Edge(ring, index)) = self.selected
            && let Some(vertex) = edits::point_on_edge(edit.scene.ring(ring), index, pointer)
        {
            edit.change(|scene| scene.ring_mut(ring).insert(index + 1, vertex));
            self.selected = Some(RingPart::Vertex(ring, index + 1));
        }
    }

    fn end_drag(&mut self, pointer: &Pointer, edit: &mut Edit<S>) {
        let Some(drag) = self.drag.take() else { return };
        let mut edited = drag.dragged(pointer);
        // A vertex dropped on its neighbour merges with it, as it would on saving.
        let ring = edited.ring_mut(drag.held.ring());
        let length_before = ring.len();
        drop_repeats(ring);
        if ring.len() < length_before || !matches!(drag.held, RingPart::Vertex(..)) {
            self.selected = None;
        }
        edit.commit(edited);
    }
}

impl<S: RingList> Editor for RingEditor<S> {
    type Scene = S;

    fn grabs(&self, pointer: &Pointer, _: &S) -> bool {
        self.draft.is_none() && under::<S>(pointer).is_some()
    }

    /// A double click follows a click, which has been taken as an ordinary one.
    fn gesture(&mut self, gesture: Gesture, pointer: &Pointer, edit: &mut Edit<S>) {
        let close = Request::Command(EditorCommand::Confirm);
        match (gesture, &mut self.draft) {
            (Gesture::Click, Some(draft)) if drawing::closes(draft, pointer) => edit.push(close),
            (Gesture::Click, Some(draft)) => drawing::add_vertex(draft, pointer.landing()),
            (Gesture::Click, None) => self.selected = under::<S>(pointer),
            (Gesture::DoubleClick, Some(draft)) if draft.points.len() >= 3 => edit.push(close),
            // If the first click closed a polygon, this one must not begin the next.
            (Gesture::DoubleClick, Some(_)) => {}
            (Gesture::DoubleClick, None) => {
                self.selected = under::<S>(pointer);
                if matches!(self.selected, Some(RingPart::Edge(..))) {
                    self.insert_vertex(Some(pointer), edit);
                }
            }
            (Gesture::Grab, _) => {
                self.selected = under::<S>(pointer);
                self.drag = self.selected.map(|held| RingDrag {
                    held,
                    from: pointer.world(),
                    before: edit.scene.clone(),
                });
            }
            (Gesture::Drag, _) => {
                if let Some(drag) = &self.drag {
                    edit.push(Request::Adjust(drag.dragged(pointer)));
                }
            }
            (Gesture::Drop, _) => self.end_drag(pointer, edit),
        }
    }

    fn cursor(&self, pointer: &Pointer, _: &S) -> CursorIcon {
        match under::<S>(pointer) {
            _ if self.draft.is_some() => CursorIcon::Crosshair,
            _ if self.drag.is_some() => CursorIcon::Grabbing,
            Some(RingPart::Vertex(..)) => CursorIcon::Grab,
            Some(_) => CursorIcon::Move,
            None => CursorIcon::Default,
        }
    }

    fn overlay(&self, figure: &mut Figure, view: &Viewport, pointer: Option<&Pointer>, scene: &S) {
        if let Some(drag) = &self.drag
            && let RingPart::Vertex(ring, index) = drag.held
            && let Some(pointer) = pointer
        {
            let words = short_point(scene.ring(ring)[index]);
            draw_readout(figure, view, pointer.world(), words);
        }
        if let Some(draft) = &self.draft {
            drawing::draw(draft, figure, view, pointer, scene);
        }
    }

    /// With no draft to go on with, it begins to draw the first ring that is empty.
    fn reset(&mut self, scene: &S, draft: Option<&Value>) {
        let stored = draft.and_then(|draft| Draft::from_json(draft, scene.ring_count()));
        let empty = (0..scene.ring_count()).find(|&ring| scene.ring(ring).is_empty());
        *self = Self::default();
        self.draft = stored.or(empty.map(Draft::new));
    }

    fn status(&self, scene: &S) -> EditorStatus {
        let prompt = |draft| drawing::prompt(draft, scene);
        let vertex_or_edge = self.selected.filter(|part| part.index().is_some());
        let first_vertex = |part: RingPart| scene.ring(part.ring()).get(part.index().unwrap_or(0));
        EditorStatus {
            prompt: self.draft.as_ref().map(prompt),
            selection: self.selected.map(S::subject),
            followable: vertex_or_edge.map(S::subject),
            card_anchor: self
                .selected
                .and_then(first_vertex)
                .map(|&vertex| Rect::around(vertex, 0.0)),
            redrawn: self.drawn_ring(),
            draft: self.begun_draft().map(Draft::to_json),
        }
    }

    fn select(&mut self, subject: Subject, scene: &S) {
        if self.draft.is_none()
            && let Some(part) = S::part(subject)
            && part.ring() < scene.ring_count()
            && part.index() < Some(scene.ring(part.ring()).len())
        {
            self.selected = Some(part);
        }
    }

    fn can(&self, command: EditorCommand, _: &S) -> bool {
        let can_insert = self.selected.and_then(RingPart::index).is_some();
        let can_delete = !matches!(self.selected, Some(RingPart::Edge(..)) | None);
        match command {
            EditorCommand::Action(action) => action == S::INSERT && can_insert,
            EditorCommand::UseMoveTool => true,
            EditorCommand::Confirm => self.begun_draft().is_some(),
            EditorCommand::TakeBack => self.begun_draft().is_some() || can_delete,
            EditorCommand::Cancel => self.draft.is_some() || self.selected.is_some(),
            EditorCommand::SelectNext | EditorCommand::SelectPrevious => self.draft.is_none(),
            EditorCommand::Nudge(_) => self.selected.is_some(),
            EditorCommand::Delete => can_delete,
        }
    }

    fn apply(&mut self, command: EditorCommand, view: &Viewport, edit: &mut Edit<S>) {
        match command {
            EditorCommand::Action(_) => self.insert_vertex(None, edit),
            EditorCommand::Cancel if self.begun_draft().is_some() => self.reset(edit.scene, None),
            EditorCommand::Cancel | EditorCommand::UseMoveTool => *self = Self::default(),
            EditorCommand::Confirm => self.close_draft(edit),
            EditorCommand::TakeBack => match &mut self.draft {
                Some(draft) => drop(draft.points.pop()),
                None => self.delete(edit),
            },
            EditorCommand::Delete => self.delete(edit),
            EditorCommand::SelectNext | EditorCommand::SelectPrevious => {
                self.selected = Some(edits::step(command, self.selected, edit.scene));
            }
            EditorCommand::Nudge(direction) => {
                let Some(part) = self.selected else { return };
                let by = direction.in_world(view) * view.grid_step();
                let edited = edits::shifted(part, by, edit.scene);
                // A nudge never merges two vertices.
                if ring_edges(edited.ring(part.ring())).all(|[a, b]| a != b) {
                    edit.commit(edited);
                }
            }
        }
    }

    fn card(&mut self, ui: &mut Ui, theme: Theme, edit: &mut Edit<S>) {
        if let Some(part) = self.selected {
            card::show(ui, part, theme, edit);
        }
    }

    fn toolbar(&mut self, ui: &mut Ui, _: Theme, edit: &mut Edit<S>) {
        if let Some(draft) = &mut self.draft {
            card::next_vertex_field(ui, &mut self.typed, draft, edit);
        }
    }
}
