//! One lab's state: its scene, its run, the place in that run and the view of it.

mod moving;
mod running;

use std::rc::Rc;
use std::sync::Arc;

use super::command::Command;
use super::editor::{self, Editor};
use super::framing::Framing;
use super::history::{Document, History};
use super::player::Player;
use super::quiz::Quiz;
use super::runner::Runner;
use super::sidebar::Sidebar;
use crate::Error;
use crate::algorithms::geometry::{Aabb, Point, vec2};
use crate::algorithms::polygons::Side;
use crate::document::{Scene, examples};
use crate::figure::{Narration, Subject};
use crate::io::export;
use crate::lab::{About, DrawOptions, LabView, Page, Place, Placeholder, Playback};
use crate::labs::{AnyScene, LabKind};

/// How long a step's own motion takes, in seconds.
const MOTION: f64 = 1.1;

pub struct Workspace {
    pub history: History,
    pub editor: Box<dyn Editor>,
    pub playback: Rc<dyn Playback>,
    pub page: Rc<dyn Page>,
    pub player: Player,
    pub framing: Framing,
    pub sidebar: Sidebar,
    pub quiz: Option<Quiz>,
    pub snap: bool,
    /// Whether the view goes where the current event is.
    pub follows: bool,
    /// Whether the lab's other view is on.
    pub lab_view: Option<LabView>,
    /// Changes whenever `page` does.
    pub revision: u64,
    /// What `playback` and `page` were made from.
    made_from: (Arc<Scene>, Place),
    pub runner: Runner,
    /// A stored place that the run has yet to reach.
    awaited: Option<Place>,
    /// The place that a long seek is on its way to.
    seeking: Option<Place>,
}

impl Workspace {
    pub fn new(document: Document) -> Self {
        let mut editor = editor::for_lab(&document.scene.lab);
        editor.reset(&document.scene);
        let shown = editor.shown(&document.scene);
        let mut runner = Runner::default();
        let playback = runner
            .start(&shown, None, false)
            .unwrap_or_else(|| Rc::new(Placeholder::new(shown.lab.preview())));
        Self {
            history: History::new(document),
            editor,
            page: playback.page(Place::default()).into(),
            framing: Framing::around(playback.bounds(), runner.is_waiting),
            playback,
            player: Player::default(),
            sidebar: Sidebar::default(),
            quiz: None,
            snap: true,
            lab_view: None,
            revision: 0,
            made_from: (shown, Place::default()),
            follows: false,
            runner,
            awaited: None,
            seeking: None,
        }
    }

    pub fn document(&self) -> &Document {
        self.history.current()
    }

    pub fn about(&self) -> &About {
        &self.document().scene.about
    }

    pub fn window_title(&self) -> String {
        let file = self
            .document()
            .path
            .as_ref()
            .and_then(|path| path.file_name())
            .map(|name| name.to_string_lossy());
        let name: String = file
            .as_deref()
            .unwrap_or(&self.about().title)
            .chars()
            .filter(|c| !c.is_control())
            .take(80)
            .collect();
        if name.is_empty() {
            "sweeplab".into()
        } else {
            format!("{name} – sweeplab")
        }
    }

    pub fn narration(&self) -> Narration {
        self.quiz
            .as_ref()
            .map(|quiz| quiz.narration(self.page.narration()))
            .or_else(|| self.editor.prompt())
            .unwrap_or_else(|| self.page.narration().clone())
    }

    /// What an export draws. `as_shown` keeps the diagram and the table that are on view.
    pub fn subject(&self, as_shown: bool) -> export::ExportSource {
        let world = self
            .framing
            .chosen()
            .unwrap_or_else(|| self.playback.bounds());
        let tabs = self
            .sidebar
            .tabs(&*self.page)
            .map(|tab| as_shown.then_some(tab));
        export::ExportSource {
            scene: self.made_from.0.clone(),
            playback: self.playback.clone(),
            lab_view: self.lab_view,
            world,
            tabs,
        }
    }

    /// Puts an imported outline in place of a polygon.
    pub fn place(&mut self, side: Side, ring: Vec<Point>) {
        let mut scene = (*self.document().scene).clone();
        if let AnyScene::Polygons(polygons) = &mut scene.lab {
            polygons.rings[side] = ring;
        }
        examples::disown(&mut scene);
        self.edit(scene);
        self.start_afresh();
    }

    /// Opening is an edit like any other, so it can be undone.
    pub fn open(&mut self, document: Document) {
        self.history.open(document);
        self.start_afresh();
    }

    fn start_afresh(&mut self) {
        self.editor.reset(&self.history.current().scene);
        self.quiz = None;
        self.player.rewind();
        (self.sidebar, self.awaited) = (Sidebar::default(), None);
        self.made_from.0 = self.editor.shown(&self.history.current().scene);
        self.run(false);
        self.fit();
    }

    fn fit(&mut self) {
        self.framing = Framing::around(self.playback.bounds(), self.runner.is_waiting);
    }

    pub fn set_lens(&mut self, on: Option<LabView>) {
        self.lab_view = on;
        self.run(false);
        if self.framing.chosen().is_none() {
            self.fit();
        }
    }

    pub fn options(&self, hover: Option<Subject>, now: f64) -> DrawOptions {
        let t = if self.page.moves() {
            ((now - self.player.arrived) / MOTION).clamp(0.0, 1.0)
        } else {
            1.0
        };
        DrawOptions {
            hover: hover.or(self.editor.selection()),
            animation: t * t * (3.0 - 2.0 * t),
            y_down: self.about().y_down,
            hide_answers: self.quiz.as_ref().is_some_and(Quiz::is_blind),
            low_detail: false,
        }
    }

    /// What is selected, unless it is a whole polygon.
    fn chosen(&self) -> Option<Subject> {
        let is_polygons = self.document().scene.lab.kind() == LabKind::Polygons;
        self.editor
            .selection()
            .filter(|subject| !(is_polygons && matches!(subject, Subject::Body(_))))
    }

    pub fn can(&self, command: &Command) -> bool {
        match command {
            Command::NextFault
            | Command::OpenPair
            | Command::AskWhere
            | Command::RunUntil
            | Command::Undo
            | Command::Redo
            | Command::Select
            | Command::Draw(_)
            | Command::Swap
            | Command::AddBox
            | Command::PaintTiles
            | Command::Crowd
            | Command::ToggleWalls
            | Command::ToggleSnap
            | Command::ToggleFollow
            | Command::ToggleMinkowski
            | Command::ToggleSideBySide
                if self.quiz.is_some() =>
            {
                false
            }
            // A quiz hides what these would show.
            Command::Export | Command::CopyPicture | Command::CopyCsv | Command::CopyMarkdown => {
                !self.runner.is_waiting
                    && !self.runner.is_stale()
                    && !self.quiz.as_ref().is_some_and(Quiz::is_blind)
            }
            Command::Stop => self.runner.is_busy(),
            Command::RunAgain => self.runner.is_stopped(),
            Command::RunUntil => self.playback.steps() > 1 && self.chosen().is_some(),
            Command::Undo => self.history.can_undo() || self.editor.draft().is_some(),
            Command::Redo => self.history.can_redo(),
            Command::First | Command::Back | Command::PreviousPhase => {
                self.player.previous(&*self.playback).is_some()
            }
            Command::Forward | Command::Last | Command::NextPhase => {
                self.player.next(&*self.playback).is_some()
            }
            Command::Play | Command::Quiz | Command::AskWhere => self.playback.steps() > 1,
            Command::ToggleMinkowski => self.document().scene.lab.kind() == LabKind::Boxes,
            Command::ToggleSideBySide => self.document().scene.lab.kind() == LabKind::Simulation,
            Command::NextFault => self.playback.next_fault(self.player.place).is_some(),
            Command::OpenPair => self.page.related_scene().is_some(),
            Command::Delete => self.editor.selection().is_some(),
            _ => true,
        }
    }

    pub fn apply(&mut self, command: Command, now: f64) -> Result<(), Error> {
        let scene = self.document().scene.clone();
        if self.quiz.is_some()
            && !matches!(command, Command::Fit | Command::Zoom(_) | Command::Pan(_))
            || command == Command::Quiz
        {
            self.in_quiz(&command, now);
            return Ok(());
        }
        if command == Command::AddBox && !self.page.shows_start() {
            self.set_lens(None);
            self.apply(Command::First, now)?;
        }
        match command {
            Command::Undo if self.editor.draft().is_some() => {
                return self.apply(Command::TakeBack, now);
            }
            Command::Undo => self.travel(History::undo),
            Command::Redo => self.travel(History::redo),
            Command::Adjust(edited) => self.adjust(edited),
            Command::Settle => self.history.settle(),
            Command::ToggleSnap => self.snap = !self.snap,
            Command::ToggleYDown => {
                self.edit(Scene {
                    about: About {
                        y_down: !scene.about.y_down,
                        ..scene.about.clone()
                    },
                    lab: scene.lab.clone(),
                });
            }
            Command::Fit => self.fit(),
            Command::Zoom(factor) => self.framing.zoom(factor),
            Command::Pan(way) => self.framing.pan(way),
            Command::Nudge(_) | Command::Finish
                if self.editor.draft().is_none()
                    && let Some(view) = self.framing.current() =>
            {
                let side = view.grid_step();
                let in_the_world = match command {
                    Command::Nudge(way) => Command::Shift(view.turned(way) * side),
                    _ => Command::AddHere(Aabb {
                        low: view.snap(view.centre),
                        size: vec2(side, side),
                    }),
                };
                self.change(&in_the_world)?;
            }
            Command::ToggleFollow => {
                self.follows = !self.follows;
                self.page
                    .focus()
                    .filter(|_| self.follows)
                    .into_iter()
                    .for_each(|focus| self.framing.close_in(focus));
            }
            Command::Stop if self.can(&command) => {
                let playback = self.runner.stop();
                self.take(playback);
            }
            Command::RunAgain if self.can(&command) => self.run(false),
            Command::RunUntil => self
                .chosen()
                .map_or(Ok(()), |subject| self.run_until(subject, now))?,
            Command::Slower | Command::Faster => {
                self.player.change_speed(command == Command::Faster)
            }
            Command::Speed(speed) => self.player.speed = speed,
            Command::Play if self.player.playing => self.player.playing = false,
            Command::Play if self.can(&command) => {
                self.awaited = None;
                self.player.play(&*self.playback, now);
            }
            Command::Pick(pick) => self.player.place.pick = pick,
            Command::ToggleMinkowski | Command::ToggleSideBySide if self.can(&command) => {
                self.set_lens(
                    scene
                        .lab
                        .kind()
                        .info()
                        .views
                        .first()
                        .copied()
                        .xor(self.lab_view),
                );
            }
            Command::ToggleDetail => {
                self.player.detailed = !self.player.detailed;
                self.player.go(
                    &*self.playback,
                    Place {
                        detail: Some(0),
                        ..self.player.place
                    },
                    self.player.arrived,
                );
            }
            command => match self.destination(&command) {
                Some(place) => self.go(place, now),
                None => self.change(&command)?,
            },
        }
        self.refresh();
        Ok(())
    }

    /// Hands a command to the lab's editor.
    fn change(&mut self, command: &Command) -> Result<(), Error> {
        if matches!(
            command,
            Command::Cancel | Command::Delete | Command::TakeBack
        ) {
            self.player.place.pick = None;
        }
        let scene = self.document().scene.clone();
        if let Some(scene) = self.editor.apply(command, &scene)? {
            self.edit(scene);
        }
        if matches!(command, Command::Cycle(_) | Command::AddHere(_))
            && scene.lab.kind() != LabKind::Polygons
        {
            self.player.place.pick = self.editor.selection();
        }
        Ok(())
    }

    fn adjust(&mut self, mut edited: Arc<Scene>) {
        // Another program's answer was for the scene as it stood.
        if edited.about.claimed.is_some() && edited.lab != self.document().scene.lab {
            Arc::make_mut(&mut edited).about.claimed = None;
        }
        self.history.adjust(edited);
    }

    fn edit(&mut self, scene: Scene) {
        self.adjust(Arc::new(scene));
        self.history.settle();
    }

    fn travel(&mut self, through: fn(&mut History)) {
        let lineage = self.document().lineage;
        through(&mut self.history);
        self.player.place.pick = None;
        if self.document().lineage == lineage {
            self.editor.reset(&self.history.current().scene);
        } else {
            self.start_afresh();
        }
    }
}
