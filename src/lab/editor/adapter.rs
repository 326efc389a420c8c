//! Lets the window hold the editor of any lab, while each editor sees only its own type of scene.

use std::any::Any;
use std::ops::Deref;

use egui::{CursorIcon, Ui};
use serde_json::Value;

use super::{Editor, EditorCommand, Gesture, Pointer, Requests, Shown, ToolButton};
use crate::algorithms::geometry::Point;
use crate::figure::{Figure, Narration, Subject, Theme, Viewport};
use crate::lab::LabScene;

/// Makes the editor `E` an editor of `A`, a type that can hold any lab's scene.
pub struct Adapter<E: Editor, A> {
    editor: E,
    wrap: fn(E::Scene) -> A,
}

fn own<S: Any>(scene: &impl Deref<Target = dyn LabScene>) -> &S {
    let scene: &dyn Any = &**scene;
    scene
        .downcast_ref()
        .expect("an editor is given only its own lab's scenes")
}

impl<E, A> Adapter<E, A>
where
    E: Editor<Scene: Any> + 'static,
    A: Deref<Target = dyn LabScene> + 'static,
{
    pub fn boxed(editor: E, wrap: fn(E::Scene) -> A) -> Box<dyn Editor<Scene = A>> {
        Box::new(Self { editor, wrap })
    }

    /// Calls the editor, and passes its requests on.
    fn relay(
        &mut self,
        requests: &mut Requests<A>,
        call: impl FnOnce(&mut E, &mut Requests<E::Scene>),
    ) {
        let mut own_requests = Requests::default();
        call(&mut self.editor, &mut own_requests);
        for request in own_requests.into_vec() {
            requests.push(request.map_scene(self.wrap));
        }
    }
}

impl<E, A> Editor for Adapter<E, A>
where
    E: Editor<Scene: Any> + 'static,
    A: Deref<Target = dyn LabScene> + 'static,
{
    type Scene = A;

    fn reset(&mut self, scene: &A) {
        self.editor.reset(own(scene));
    }

    fn substitute(&self, scene: &A) -> Option<A> {
        self.editor.substitute(own(scene)).map(self.wrap)
    }

    fn prompt(&self) -> Option<Narration> {
        self.editor.prompt()
    }

    fn select(&mut self, subject: Subject, scene: &A) {
        self.editor.select(subject, own(scene));
    }

    fn selection(&self) -> Option<Subject> {
        self.editor.selection()
    }

    fn followable(&self) -> Option<Subject> {
        self.editor.followable()
    }

    fn draft(&self) -> Option<Value> {
        self.editor.draft()
    }

    fn restore_draft(&mut self, draft: &Value) {
        self.editor.restore_draft(draft);
    }

    fn tools(&self, scene: &A) -> Vec<ToolButton> {
        self.editor.tools(own(scene))
    }

    fn can(&self, command: EditorCommand, scene: &A) -> bool {
        self.editor.can(command, own(scene))
    }

    fn apply(
        &mut self,
        command: EditorCommand,
        scene: &A,
        view: &Viewport,
        requests: &mut Requests<A>,
    ) {
        self.relay(requests, |editor, requests| {
            editor.apply(command, own(scene), view, requests);
        });
    }

    fn grabs(&self, pointer: &Pointer, scene: &A) -> bool {
        self.editor.grabs(pointer, own(scene))
    }

    fn cursor(&self, pointer: &Pointer, scene: &A) -> CursorIcon {
        self.editor.cursor(pointer, own(scene))
    }

    fn gesture(
        &mut self,
        gesture: Gesture,
        pointer: &Pointer,
        scene: &A,
        requests: &mut Requests<A>,
    ) {
        self.relay(requests, |editor, requests| {
            editor.gesture(gesture, pointer, own(scene), requests);
        });
    }

    fn overlay(&self, figure: &mut Figure, view: &Viewport, pointer: Option<&Pointer>, scene: &A) {
        self.editor.overlay(figure, view, pointer, own(scene));
    }

    fn card_anchor(&self, scene: &A) -> Option<Point> {
        self.editor.card_anchor(own(scene))
    }

    fn card(&mut self, ui: &mut Ui, scene: &A, theme: Theme, requests: &mut Requests<A>) {
        self.relay(requests, |editor, requests| {
            editor.card(ui, own(scene), theme, requests);
        });
    }

    fn toolbar(&mut self, ui: &mut Ui, scene: &A, theme: Theme, requests: &mut Requests<A>) {
        self.relay(requests, |editor, requests| {
            editor.toolbar(ui, own(scene), theme, requests);
        });
    }

    fn form_rows(&self, scene: &A, shown: Shown) -> usize {
        self.editor.form_rows(own(scene), shown)
    }

    fn form(
        &mut self,
        ui: &mut Ui,
        scene: &A,
        shown: Shown,
        theme: Theme,
        requests: &mut Requests<A>,
    ) {
        self.relay(requests, |editor, requests| {
            editor.form(ui, own(scene), shown, theme, requests);
        });
    }
}
