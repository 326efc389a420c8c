//! Commands that change the scene.

use std::sync::Arc;

use super::Workspace;
use crate::Error;
use crate::algorithms::geometry::Point;
use crate::app::state::command::{EditCommand, ViewCommand};
use crate::app::state::history::{Document, History};
use crate::app::state::player::start_of;
use crate::app::state::work::SceneWork;
use crate::document::{Scene, examples};
use crate::lab::About;
use crate::lab::Views;
use crate::lab::editor::{Edit, Editor, EditorCommand, EditorStatus, Request};
use crate::lab::marks::{self, Lifetime, Mark, MarkTool};
use crate::labs::AnyScene;

/// What the pointer and the keys edit with.
pub struct Tools {
    pub editor: Box<dyn Editor<Scene = AnyScene>>,
    pub snaps_to_grid: bool,
    /// While the pointer draws marks, and leaves the scene alone.
    pub mark_tool: Option<MarkTool>,
    pub mark_lifetime: Lifetime,
    /// Whether a drag that edits the scene is under way.
    pub is_dragging: bool,
}

impl Tools {
    pub(super) fn new(scene: &Scene) -> Self {
        let mut editor = scene.lab.kind().editor();
        editor.reset(&scene.lab, None);
        Self {
            editor,
            snaps_to_grid: true,
            mark_tool: None,
            mark_lifetime: Lifetime::default(),
            is_dragging: false,
        }
    }

    /// The scene without any outline that is being drawn anew.
    pub(super) fn scene_to_run(&self, scene: &Arc<Scene>) -> Arc<Scene> {
        let Some(slot) = self.editor.status(&scene.lab).redrawn else {
            return scene.clone();
        };
        let mut without = Scene::clone(scene);
        without.set_outline(slot, Vec::new());
        Arc::new(without)
    }
}

impl Workspace {
    /// Whether the scene may change. A quiz holds it still.
    pub fn is_editable(&self) -> bool {
        self.quiz.is_none()
    }

    pub fn editor_status(&self) -> EditorStatus {
        self.tools.editor.status(&self.scene().lab)
    }

    pub fn can_edit(&self, command: &EditCommand) -> bool {
        match command {
            EditCommand::Undo => self.history.can_undo() || self.editor_status().draft.is_some(),
            EditCommand::Redo => self.history.can_redo(),
            _ if !self.is_editable() => false,
            EditCommand::SetLevel(_) => self.work().play.is_some(),
            EditCommand::TryRoutine(_) => self.log().is_some(),
            EditCommand::Editor(command) => self.can_use_editor(*command),
            EditCommand::ClearMarks => {
                let now = self.now_for_marks();
                self.about()
                    .marks
                    .iter()
                    .any(|mark| mark.timing.includes(now))
            }
            EditCommand::ToggleSnap
            | EditCommand::ToggleMarking
            | EditCommand::UseMarkTool(_)
            | EditCommand::SetMarkLifetime(_)
            | EditCommand::SetMarks(_)
            | EditCommand::ToggleYDown
            | EditCommand::SetTitle(_)
            | EditCommand::SetNotes(_)
            | EditCommand::Request(_) => true,
        }
    }

    pub fn apply_edit(&mut self, command: EditCommand, now: f64) -> Result<(), Error> {
        match command {
            EditCommand::Undo if self.editor_status().draft.is_some() => {
                self.use_editor(EditorCommand::TakeBack, now)?;
            }
            EditCommand::Undo => self.move_in_history(History::undo),
            EditCommand::Redo => self.move_in_history(History::redo),
            EditCommand::ToggleSnap => self.tools.snaps_to_grid = !self.tools.snaps_to_grid,
            EditCommand::ToggleYDown => {
                let mut edited = Scene::clone(self.scene());
                edited.about.y_down = !edited.about.y_down;
                self.commit(edited);
            }
            EditCommand::SetTitle(title) => {
                let mut edited = Scene::clone(self.scene());
                edited.about.title = title;
                self.adjust(edited);
            }
            EditCommand::SetNotes(notes) => {
                let mut edited = Scene::clone(self.scene());
                edited.about.notes = notes;
                self.adjust(edited);
            }
            EditCommand::SetMarks(marks) => self.set_marks(marks),
            EditCommand::SetLevel(level) => self.set_level(level),
            EditCommand::TryRoutine(scene) => self.try_routine(Some(scene)),
            EditCommand::ClearMarks => {
                let now = self.now_for_marks();
                let mut marks = self.about().marks.clone();
                marks.retain(|mark| !mark.timing.includes(now));
                self.set_marks(marks);
                self.history.settle();
            }
            EditCommand::ToggleMarking if self.tools.mark_tool.is_some() => {
                self.tools.mark_tool = None;
            }
            EditCommand::ToggleMarking => self.tools.mark_tool = Some(MarkTool::Arrow),
            EditCommand::SetMarkLifetime(lifetime) => self.tools.mark_lifetime = lifetime,
            EditCommand::UseMarkTool(tool) => self.tools.mark_tool = Some(tool),
            EditCommand::Editor(command) => self.use_editor(command, now)?,
            EditCommand::Request(request) => self.grant(request, now)?,
        }
        self.refresh();
        self.resume_quiz_if_ready();
        Ok(())
    }

    fn set_marks(&mut self, marks: Vec<Mark>) {
        let mut edited = Scene::clone(self.scene());
        edited.about.marks = marks;
        self.adjust(edited);
    }

    fn can_use_editor(&self, command: EditorCommand) -> bool {
        let drops_pick = command == EditorCommand::Cancel && self.run.player.place.pick.is_some();
        drops_pick || self.tools.editor.can(command, &self.scene().lab)
    }

    fn use_editor(&mut self, command: EditorCommand, now: f64) -> Result<(), Error> {
        if matches!(
            command,
            EditorCommand::Cancel | EditorCommand::Delete | EditorCommand::TakeBack
        ) {
            self.run.player.place.pick = None;
        }
        // Choosing one of the editor's tools puts down those for marks.
        if matches!(
            command,
            EditorCommand::Action(_) | EditorCommand::UseMoveTool
        ) {
            self.tools.mark_tool = None;
        }
        let draft_before = self.editor_status().draft;
        let scene = self.scene().clone();
        let mut edit = Edit::of(&scene.lab);
        if self.tools.editor.can(command, &scene.lab) {
            self.tools
                .editor
                .apply(command, &self.canvas.camera.view(), &mut edit);
        }
        // A draft that is finished, or taken back to nothing, is not lost.
        let is_used_up = matches!(command, EditorCommand::Confirm | EditorCommand::TakeBack);
        if let Some(draft) = draft_before
            && self.editor_status().draft.is_none()
            && !is_used_up
        {
            self.history.current_mut().work.draft = Some(draft);
        }
        let granted = edit
            .requests
            .into_iter()
            .try_for_each(|request| self.grant(request, now));
        // Undo brings back a draft that was put down, even if nothing else has changed.
        if self.work().draft.is_some() {
            self.history.step_to(self.work().cleared());
        }
        granted
    }

    /// Does what the editor has asked for.
    fn grant(&mut self, request: Request<AnyScene>, now: f64) -> Result<(), Error> {
        match request {
            Request::Adjust(lab) => self.adjust(self.scene_with(lab)),
            Request::Settle => drop(self.history.settle()),
            Request::Replace(lab) => {
                self.commit(self.scene_with(lab));
                self.reset_editor();
                self.refresh();
                self.go(start_of(0), now);
                self.fit();
            }
            Request::Pick(subject) => self.run.player.place.pick = subject,
            Request::ShowStart if self.run.page.shows_start() => {}
            Request::ShowStart => {
                self.set_views(Views::USUAL);
                self.go(start_of(0), now);
            }
            Request::GoToStart => self.go(start_of(0), now),
            Request::ToggleView(view) => self.apply_view(ViewCommand::ToggleLabView(view)),
            Request::Reveal(part) => self.reveal(part),
            Request::Command(command) => self.use_editor(command, now)?,
            Request::Complain(message) => return Err(Error::new(message)),
        }
        Ok(())
    }

    /// Puts an imported outline in place of one of the scene's.
    pub fn import_outline(&mut self, slot: usize, ring: Vec<Point>) {
        let mut edited = Scene::clone(self.scene());
        // The marks on the old outline go with it.
        edited.set_outline(slot, Vec::new());
        marks::remove_detached(&mut edited.about.marks, &*edited.lab);
        edited.set_outline(slot, ring);
        examples::disown(&mut edited.about);
        edited.about.claimed = None;
        // It is opened over the old drawing, so that any unsaved work goes to Earlier work.
        self.open(Document {
            path: self.document().path.clone(),
            checksum: self.document().checksum,
            is_unsaved: true,
            ..Document::new(edited)
        });
    }

    /// Keeps any half-drawn shape for Undo, before the editor is reset.
    pub(super) fn put_draft_down(&mut self) {
        if let Some(draft) = self.editor_status().draft {
            self.history.current_mut().work.draft = Some(draft);
        }
    }

    pub(super) fn pick_draft_up(&mut self) {
        if let Some(draft) = self.history.current_mut().work.draft.take() {
            let scene = &self.history.current().work.scene.lab;
            self.tools.editor.reset(scene, Some(&draft));
        }
    }

    fn scene_with(&self, lab: AnyScene) -> Scene {
        let mut about = self.about().clone();
        marks::follow_edit(&mut about.marks, &*self.scene().lab, &*lab);
        Scene { about, lab }
    }

    fn adjust(&mut self, mut edited: Scene) {
        if edited.lab != self.scene().lab {
            // Another program's answer was for the scene as it stood.
            if edited.about.claimed.take().is_some() && self.log().is_some() {
                let frame = edited.about.title.split(':').next().unwrap_or_default();
                edited.about.title = format!("{frame}, edited");
                edited.about.notes.clear();
            }
            self.game.replay = None;
            self.marked_last_step = self.marked_last_step.or(self.last_step());
            self.disown(&mut edited.about);
        }
        self.history.adjust(self.work().edited_to(Arc::new(edited)));
    }

    /// A slide keeps its title, even one that came from an example.
    pub(super) fn disown(&self, about: &mut About) {
        let title = about.title.clone();
        examples::disown(about);
        if self.slide.is_some() {
            about.title = title;
        }
    }

    fn commit(&mut self, edited: Scene) {
        self.adjust(edited);
        self.history.settle();
    }

    fn move_in_history(&mut self, step: fn(&mut History<SceneWork>)) {
        let subject = |workspace: &Self| {
            let frame = workspace.log().map(|open| open.frame);
            (workspace.document().id, frame)
        };
        let subject_before = subject(self);
        self.put_draft_down();
        step(&mut self.history);
        self.marked_last_step = None;
        self.run.player.place.pick = None;
        if subject(self) == subject_before {
            self.hide_quiz();
            self.reset_editor();
        } else {
            self.start_afresh();
        }
        self.pick_draft_up();
    }
}
