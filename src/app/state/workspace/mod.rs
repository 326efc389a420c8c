//! One lab's state: its scene, its run, the place in that run and the view of it.
//!
//! Each kind of command that acts on a workspace has a file here.

mod debugging;
mod edit;
mod log;
mod marks;
mod narration;
mod playback;
mod quiz;
mod slide;
mod view;

use std::sync::Arc;

use edit::Tools;
use egui::Context;
use log::GameState;
use slide::SlideLook;
use view::CanvasState;

use super::history::{Document, History};
use super::kept::KeptScene;
use super::quiz::Quiz;
use super::run::Run;
use super::sidebar::SidebarState;
use super::work::SceneWork;
use crate::document::Scene;
use crate::figure::Subject;
use crate::io::export::ExportSource;
use crate::lab::{About, DrawOptions, Place, Views};
use crate::labs::LabKind;

/// All that the window holds for one lab, or for a slide.
pub struct Workspace {
    pub history: History<SceneWork>,
    pub tools: Tools,
    pub run: Run,
    /// The document's attempt while it is on show, which is once the run has reached its questions.
    pub quiz: Option<Quiz>,
    pub game: GameState,
    pub slide: Option<SlideLook>,
    pub canvas: CanvasState,
    pub sidebar: SidebarState,
    /// The run's last step as the marks number it, while an edit may have given it another number.
    marked_last_step: Option<usize>,
}

impl Workspace {
    pub fn new(document: Document<SceneWork>) -> Self {
        let tools = Tools::new(&document.work.scene);
        let run = Run::new(tools.scene_to_run(&document.work.scene));
        Self {
            history: History::new(document),
            tools,
            quiz: None,
            game: GameState::default(),
            slide: None,
            canvas: CanvasState::new(&run),
            sidebar: SidebarState::default(),
            marked_last_step: None,
            run,
        }
    }

    pub fn document(&self) -> &Document<SceneWork> {
        self.history.current()
    }

    pub fn work(&self) -> &SceneWork {
        &self.document().work
    }

    pub fn scene(&self) -> &Arc<Scene> {
        &self.work().scene
    }

    pub fn about(&self) -> &About {
        &self.scene().about
    }

    pub fn lab(&self) -> LabKind {
        self.scene().lab.kind()
    }

    /// Its document, with any half-drawn shape and the place in its run.
    pub fn kept(&self, is_shown: bool) -> KeptScene {
        let mut document = self.document().clone();
        document.work.draft = self.editor_status().draft.or(document.work.draft);
        KeptScene {
            document,
            place: Some(self.run.place_to_store()),
            views: self.run.views,
            is_shown,
        }
    }

    /// Goes back to the place, the quiz and the draft of kept work whose document it has.
    pub fn resume(&mut self, kept: &KeptScene) {
        self.restore_place(kept.place, kept.views);
        self.pick_draft_up();
        self.refresh();
        self.resume_quiz_if_ready();
    }

    pub fn window_title(&self) -> String {
        let name = match self
            .document()
            .path
            .as_ref()
            .and_then(|path| path.file_name())
        {
            Some(file) => file.to_string_lossy(),
            None => self.about().title.as_str().into(),
        };
        let name: String = name.chars().filter(|c| !c.is_control()).take(80).collect();
        if name.is_empty() {
            "sweeplab".into()
        } else {
            format!("{name} – sweeplab")
        }
    }

    fn is_being_quizzed(&self) -> bool {
        self.quiz.as_ref().is_some_and(|quiz| !quiz.is_over())
    }

    pub fn hides_answers(&self) -> bool {
        self.quiz.as_ref().is_some_and(Quiz::hides_answers)
    }

    pub fn draw_options(&self, hover: Option<Subject>, now: f64) -> DrawOptions {
        DrawOptions {
            hover: hover.or(self.editor_status().selection),
            animation: self.run.animation(now),
            y_down: self.about().y_down,
            hide_answers: self.hides_answers() || self.is_plain(),
            is_exercise: self.is_being_quizzed(),
            asked: self.quiz.as_ref().and_then(Quiz::asked),
            low_detail: false,
            probe: None,
        }
    }

    /// Whether the run on show is the scene's own, with nothing that a quiz hides.
    pub fn can_export(&self) -> bool {
        self.run.is_worked_out() && !self.is_being_quizzed()
    }

    /// What an export of several steps draws. Each page chooses its own diagram and table.
    pub fn export_source(&self) -> ExportSource {
        ExportSource {
            scene: self.scene_to_export(),
            playback: self.run.playback.clone(),
            views: self.run.views,
            hidden: self.hidden_layers(),
            code_lines: self.code_lines(),
            world: self
                .canvas
                .camera
                .chosen_area()
                .unwrap_or_else(|| self.bounds_to_fit()),
            diagram: None,
            table: None,
            caption: self.caption().cloned(),
            hides_answers: self.is_plain(),
        }
    }

    /// The same, with the diagram and the table that are on view.
    pub fn export_source_as_shown(&self) -> ExportSource {
        let diagram = self.sidebar.diagram(&*self.run.page);
        let table = self.sidebar.table(&*self.run.page);
        ExportSource {
            diagram: Some(diagram),
            table: Some(table),
            ..self.export_source()
        }
    }

    /// Lets a replay and the run go on. It is called once in each frame.
    pub fn tick(&mut self, now: f64, ctx: &Context) {
        self.replay_on(now);
        self.try_on();
        self.run.tick(now, ctx);
        self.resume_quiz_if_ready();
        self.refresh();
        if self.run.is_seeking()
            || self.game.replay.is_some()
            || self.is_trying()
            || self.run.animation(now) < 1.0
        {
            ctx.request_repaint();
        }
    }

    /// Has the run follow the document, and the camera the run.
    fn refresh(&mut self) {
        self.run.follow(self.tools.scene_to_run(self.scene()));
        self.follow_run();
        self.keep_marks_on_the_result();
    }

    /// Goes back to a stored place in some views, as soon as the run has got that far.
    pub fn restore_place(&mut self, place: Option<Place>, views: Views) {
        if views != self.run.views {
            self.set_views(views);
        }
        self.run.restore_place(place);
    }

    /// Opening is an edit like any other, so it can be undone.
    pub fn open(&mut self, document: Document<SceneWork>) {
        self.put_draft_down();
        self.history.open(document);
        self.start_afresh();
    }

    fn reset_editor(&mut self) {
        self.tools
            .editor
            .reset(&self.history.current().work.scene.lab, None);
    }

    fn start_afresh(&mut self) {
        self.sidebar = SidebarState::default();
        self.restart();
        self.fit();
    }

    /// Runs the current document from its start, and leaves the view as it is.
    fn restart(&mut self) {
        self.marked_last_step = None;
        self.reset_editor();
        self.tools.is_dragging = false;
        self.tools.mark_tool = None;
        self.hide_quiz();
        self.game.playing = None;
        self.game.replay = None;
        self.run.player.rewind();
        self.run.awaited = None;
        self.run.scene = self.tools.scene_to_run(self.scene());
        self.run.start();
    }
}
