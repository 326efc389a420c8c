//! One lab's state: its scene, its run, the place in that run and the view of it.

use std::rc::Rc;
use std::sync::Arc;

use egui::Context;

use super::canvas::Framing;
use super::command::Command;
use super::editor::{self, Editor};
use super::history::{Document, History};
use super::platform;
use super::player::{Player, phase_of, start_of};
use super::quiz::Quiz;
use super::runner::{Progress, Runner};
use super::sidebar::Sidebar;
use crate::Error;
use crate::explain::{Lesson, Look, Narration, Page, Place, Waiting};
use crate::export;
use crate::figure::Subject;
use crate::geometry::Point;
use crate::polygons::Side;
use crate::scene::{About, Lab, LabKind, Scene, examples, excerpt};

/// How long a step's own motion takes, in seconds.
const MOTION: f64 = 1.1;

pub struct Workspace {
    pub history: History,
    pub editor: Box<dyn Editor>,
    pub lesson: Rc<dyn Lesson>,
    pub page: Box<dyn Page>,
    pub player: Player,
    pub framing: Framing,
    pub sidebar: Sidebar,
    pub quiz: Option<Quiz>,
    pub snap: bool,
    /// Whether the view goes where the current event is.
    pub follows: bool,
    /// Whether the lab's other view is on.
    pub lens: bool,
    /// Changes whenever `page` does.
    pub revision: u64,
    /// What `lesson` and `page` were made from.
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
        let lesson =
            runner.start(&shown, false, false).unwrap_or_else(|| Rc::new(Waiting::new(shown.clone())));
        Self {
            history: History::new(document),
            editor,
            page: lesson.page(Place::default()),
            framing: Framing::around(lesson.bounds(), runner.is_waiting),
            lesson,
            player: Player::default(),
            sidebar: Sidebar::default(),
            quiz: None,
            snap: true,
            lens: false,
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
        if name.is_empty() { "sweeplab".into() } else { format!("{name} – sweeplab") }
    }

    pub fn narration(&self) -> Narration {
        self.quiz
            .as_ref()
            .map(|quiz| quiz.narration(self.page.narration()))
            .or_else(|| self.editor.prompt())
            .unwrap_or_else(|| self.page.narration().clone())
    }

    /// Goes back to a stored place, as soon as the run has got that far.
    pub fn restore(&mut self, place: Option<Place>, lens: bool) {
        if lens != self.lens {
            self.set_lens(lens);
        }
        self.awaited = place;
        self.rerun();
    }

    pub fn place_to_keep(&self) -> Place {
        self.awaited.unwrap_or(self.player.place)
    }

    pub fn is_busy(&self) -> bool {
        self.runner.is_busy() || self.seeking.is_some()
    }

    pub fn progress(&self, now: f64) -> Option<Progress> {
        let seeking = self.seeking.is_some() && !self.player.playing && now - self.player.arrived > 0.2;
        self.runner.progress(&*self.lesson, now).or(seeking.then_some(Progress::Seeking))
    }

    /// What an export draws. `as_shown` keeps the diagram and the table that are on view.
    pub fn subject(&self, as_shown: bool) -> export::Subject {
        let world = self.framing.chosen().unwrap_or_else(|| self.lesson.bounds());
        let tabs = self.sidebar.tabs(&*self.page).map(|tab| as_shown.then_some(tab));
        export::Subject {
            scene: self.made_from.0.clone(),
            lesson: self.lesson.clone(),
            lens: self.lens,
            world,
            tabs,
        }
    }

    /// Puts an imported outline in place of a polygon.
    pub fn place(&mut self, side: Side, ring: Vec<Point>) {
        let mut scene = (*self.document().scene).clone();
        if let Lab::Polygons(polygons) = &mut scene.lab {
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
        self.framing = Framing::around(self.lesson.bounds(), self.runner.is_waiting);
    }

    pub fn set_lens(&mut self, on: bool) {
        self.lens = on;
        self.run(false);
        if self.framing.chosen().is_none() {
            self.fit();
        }
    }

    /// Works the scene out afresh.
    fn run(&mut self, may_keep_old: bool) {
        let lesson = self.runner.start(&self.made_from.0, self.lens, may_keep_old);
        self.take(lesson);
    }

    fn take(&mut self, lesson: Option<Rc<dyn Lesson>>) {
        let Some(lesson) = lesson else { return };
        self.lesson = lesson;
        if self.framing.is_provisional && self.framing.chosen().is_none() {
            self.fit();
        }
        self.player.playing &= !self.runner.is_waiting;
        // The old page must not outlive its scene, however long the seek to the new one takes.
        self.rerun();
        if self.seeking.is_some() {
            (self.page, self.revision) = (self.lesson.page(Place::default()), self.revision + 1);
        }
    }

    /// Finds the place again in a run that has changed or grown.
    fn rerun(&mut self) {
        let ready = |place: &mut Place| {
            !self.runner.is_waiting
                && (!self.runner.is_busy() || self.lesson.steps() > place.step.saturating_add(2))
        };
        if let Some(place) = self.awaited.take_if(ready) {
            self.player.detailed = place.detail.is_some();
            self.player.go(&*self.lesson, place, f64::NEG_INFINITY);
        } else {
            self.player.resume(&*self.lesson);
        }
        self.turn_page();
    }

    /// A long seek goes on over several frames, and the old page stays until it ends.
    fn turn_page(&mut self) {
        let place = self.player.place;
        self.seeking = (!platform::within_a_slice(|| self.lesson.approach(place))).then_some(place);
        if self.seeking.is_none() {
            (self.page, self.made_from.1) = (self.lesson.page(place), place);
            self.revision += 1;
            if let Some(focus) = self.page.focus().filter(|_| self.follows && !self.framing.editing) {
                self.framing.follow(focus);
            }
        }
    }

    pub fn tick(&mut self, now: f64, ctx: &Context) {
        let (was_busy, lesson) = (self.runner.is_busy(), self.runner.poll(now));
        self.take(lesson);
        if self.lesson.work() || was_busy != self.runner.is_busy() {
            self.rerun();
        }
        if let Some(wait) = self.player.tick(&*self.lesson, now) {
            ctx.request_repaint_after_secs(wait as f32);
        }
        self.refresh();
        if self.seeking.is_some() || self.look(None, now).progress < 1.0 {
            ctx.request_repaint();
        }
    }

    /// Goes to a step by its number, or to the next one that involves something, by its name.
    pub fn find(&mut self, typed: &str, now: f64) -> Result<(), Error> {
        let (name, last) = (typed.to_lowercase().replace([' ', ',', '_'], ""), self.lesson.steps() - 1);
        match (name.parse::<u128>(), self.lesson.named(&name)) {
            (Ok(step), _) if step <= last as u128 => self.apply(Command::GoTo(start_of(step as usize)), now),
            (Ok(step), _) => {
                Err(Error::new(format!("There is no step {step}: this run has steps 0 to {last}.")))
            }
            (_, Some(subject)) => self.run_until(subject, now),
            _ => Err(Error::new(format!(
                "“{}” is neither a step nor the name of anything here.",
                excerpt(typed.trim())
            ))),
        }
    }

    /// Past its last step, it goes round to its first.
    fn run_until(&mut self, subject: Subject, now: f64) -> Result<(), Error> {
        let step =
            [self.player.place.step + 1, 0].into_iter().find_map(|from| self.lesson.step_with(subject, from));
        let step = step.ok_or_else(|| Error::new("It takes part in no step of this run."))?;
        self.editor.select(subject);
        let pick = matches!(subject, Subject::Body(_)).then_some(subject);
        self.apply(Command::GoTo(Place { pick, ..Place::step(step) }), now)
    }

    pub fn look(&self, hover: Option<Subject>, now: f64) -> Look {
        let t = if self.page.moves() { ((now - self.player.arrived) / MOTION).clamp(0.0, 1.0) } else { 1.0 };
        Look {
            hover: hover.or(self.editor.selection()),
            progress: t * t * (3.0 - 2.0 * t),
            y_down: self.about().y_down,
            blind: self.quiz.as_ref().is_some_and(Quiz::is_blind),
            hurried: false,
        }
    }

    /// What is selected, unless it is a whole polygon.
    fn chosen(&self) -> Option<Subject> {
        let is_polygons = self.document().scene.lab.kind() == LabKind::Polygons;
        self.editor.selection().filter(|subject| !(is_polygons && matches!(subject, Subject::Body(_))))
    }

    pub fn can(&self, command: &Command) -> bool {
        match command {
            Command::NextFault | Command::OpenPair | Command::AskWhere | Command::RunUntil
                if self.quiz.is_some() =>
            {
                false
            }
            Command::Export | Command::CopyPicture => !self.runner.is_waiting && !self.runner.is_stale(),
            Command::Stop => self.runner.is_busy(),
            Command::RunAgain => self.runner.is_stopped(),
            Command::RunUntil => self.lesson.steps() > 1 && self.chosen().is_some(),
            Command::Undo => self.history.can_undo() || self.editor.draft().is_some(),
            Command::Redo => self.history.can_redo(),
            Command::First | Command::Back | Command::PreviousPhase => {
                self.player.previous(&*self.lesson).is_some()
            }
            Command::Forward | Command::Last | Command::NextPhase => {
                self.player.next(&*self.lesson).is_some()
            }
            Command::Play | Command::Quiz | Command::AskWhere => self.lesson.steps() > 1,
            Command::ToggleMinkowski => self.document().scene.lab.kind() == LabKind::Boxes,
            Command::ToggleSideBySide => self.document().scene.lab.kind() == LabKind::Simulation,
            Command::NextFault => self.lesson.next_fault(self.player.place).is_some(),
            Command::OpenPair => self.page.as_swept_boxes().is_some(),
            Command::Delete => self.editor.selection().is_some(),
            _ => true,
        }
    }

    pub fn apply(&mut self, command: Command, now: f64) -> Result<(), Error> {
        let scene = self.document().scene.clone();
        if self.quiz.is_some() && !matches!(command, Command::Fit) || command == Command::Quiz {
            self.in_quiz(&command, now);
            return Ok(());
        }
        if command == Command::AddBox && !self.page.shows_start() {
            self.set_lens(false);
            self.apply(Command::First, now)?;
        }
        match command {
            Command::Undo if self.editor.draft().is_some() => return self.apply(Command::TakeBack, now),
            Command::Undo => self.travel(History::undo),
            Command::Redo => self.travel(History::redo),
            Command::Adjust(edited) => self.adjust(edited),
            Command::Settle => self.history.settle(),
            Command::ToggleSnap => self.snap = !self.snap,
            Command::ToggleYDown => {
                self.edit(Scene {
                    about: About { y_down: !scene.about.y_down, ..scene.about.clone() },
                    lab: scene.lab.clone(),
                });
            }
            Command::Fit => self.fit(),
            Command::ToggleFollow => {
                self.follows = !self.follows;
                self.page
                    .focus()
                    .filter(|_| self.follows)
                    .into_iter()
                    .for_each(|focus| self.framing.close_in(focus));
            }
            Command::Stop if self.can(&command) => {
                let lesson = self.runner.stop();
                self.take(lesson);
            }
            Command::RunAgain if self.can(&command) => self.run(false),
            Command::RunUntil => self.chosen().map_or(Ok(()), |subject| self.run_until(subject, now))?,
            Command::Slower | Command::Faster => self.player.change_speed(command == Command::Faster),
            Command::Speed(speed) => self.player.speed = speed,
            Command::Play if self.player.playing => self.player.playing = false,
            Command::Play if self.can(&command) => self.player.play(&*self.lesson, now),
            Command::Pick(pick) => self.player.place.pick = pick,
            Command::ToggleMinkowski | Command::ToggleSideBySide if self.can(&command) => {
                self.set_lens(!self.lens);
            }
            Command::ToggleDetail => {
                self.player.detailed = !self.player.detailed;
                self.player.go(
                    &*self.lesson,
                    Place { detail: Some(0), ..self.player.place },
                    self.player.arrived,
                );
            }
            command => {
                if let Some(place) = self.destination(&command) {
                    (self.player.playing, self.awaited) = (false, None);
                    // A picked body stays picked while stepping.
                    let kept = self.player.place.pick.filter(|pick| matches!(pick, Subject::Body(_)));
                    if let Some(pick) = place.pick.filter(|&pick| Some(pick) != kept) {
                        self.editor.select(pick);
                    }
                    self.player.go(&*self.lesson, Place { pick: place.pick.or(kept), ..place }, now);
                } else {
                    if matches!(command, Command::Cancel | Command::Delete | Command::TakeBack) {
                        self.player.place.pick = None;
                    }
                    if let Some(scene) = self.editor.apply(&command, &scene)? {
                        self.edit(scene);
                    }
                }
            }
        }
        self.refresh();
        Ok(())
    }

    /// A quiz holds the scene still and chooses the place, so it takes only its own commands.
    fn in_quiz(&mut self, command: &Command, now: f64) {
        let lesson = self.lesson.clone();
        match (&mut self.quiz, command) {
            (None, _) if lesson.steps() > 1 => {
                let here = self.player.place.step;
                self.quiz = Some(Quiz::new(&*lesson, if here + 2 >= lesson.steps() { 0 } else { here + 1 }));
                self.editor.reset(&self.history.current().scene);
                self.sidebar = Sidebar::default();
            }
            (Some(quiz), Command::Finish | Command::Quiz | Command::Cancel) if quiz.is_over() => {
                (self.quiz, self.player.detailed) = (None, false);
                return;
            }
            (Some(quiz), Command::Quiz | Command::Cancel) => quiz.finish(),
            (Some(quiz), Command::Answer(part)) => quiz.answer(part.as_deref()),
            (Some(quiz), Command::Finish | Command::Forward | Command::Play) if !quiz.is_open() => {
                quiz.next(&*lesson);
            }
            _ => return,
        }
        let Some(place) = self.quiz.as_ref().map(Quiz::place) else { return };
        (self.player.playing, self.player.detailed) = (false, place.detail.is_some());
        self.player.go(&*lesson, place, now);
        self.refresh();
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

    /// Where a command goes, if it is one that moves through the run.
    fn destination(&self, command: &Command) -> Option<Place> {
        let (lesson, here) = (&*self.lesson, self.player.place);
        Some(match command {
            Command::GoTo(place) => *place,
            Command::First => start_of(0),
            Command::NextFault => lesson.next_fault(here)?,
            Command::Last => Place::step(usize::MAX),
            Command::Forward => self.player.next(lesson).unwrap_or(here),
            Command::Back => self.player.previous(&*self.lesson).unwrap_or(here),
            Command::NextPhase => start_of(phase_of(lesson, here.step).steps.end),
            Command::PreviousPhase => start_of(phase_of(lesson, here.step.saturating_sub(1)).steps.start),
            _ => return None,
        })
    }

    /// Runs the scene again if it changed, and makes the page again if that or the place did.
    fn refresh(&mut self) {
        let shown = self.editor.shown(&self.document().scene);
        let edited = !Arc::ptr_eq(&shown, &self.made_from.0)
            && (&shown.lab, &shown.about.claimed) != (&self.made_from.0.lab, &self.made_from.0.about.claimed);
        self.made_from.0 = shown;
        if edited {
            self.run(true);
        } else if self.seeking.is_some() || self.player.place != self.made_from.1 {
            self.turn_page();
        }
    }
}
