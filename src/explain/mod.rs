//! Turns a run into things to look at: figures, sentences, tables and a lit line of pseudocode.
//!
//! Steps hold only ids and numbers. All of this is made on demand, for the step on view.

pub mod boxes;
mod code;
mod grid;
mod narration;
pub mod polygons;
pub mod question;
pub mod simulation;
mod stage;
mod table;
#[cfg(test)]
pub mod tests;
pub mod trace;
mod waiting;
pub mod words;

use std::ops::Range;
use std::rc::Rc;

pub use code::Code;
pub use narration::{Narration, Tone};
pub use question::Question;
pub use table::{Cell, Column, Row, Table};
pub use waiting::Waiting;

use crate::algorithms::geometry::{Point, Rect, RectExt, Vec2, point, vec2};
use crate::figure::{Align, Figure, Font, Role, Subject, Viewport};
use crate::scene::{Lab, Scene};
use crate::task::{BoxFuture, Progress};
use crate::{Error, task};

/// A place in a run.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Place {
    pub step: usize,
    /// One of the step's parts, or `None` for all of it at once.
    pub detail: Option<usize>,
    /// A time chosen by hand or reached in play, as the lab's timeline counts it.
    pub time: Option<f64>,
    /// What the user has asked to look at, in place of what the step would show.
    pub pick: Option<Subject>,
}

impl Place {
    pub fn step(step: usize) -> Self {
        Self {
            step,
            ..Self::default()
        }
    }
}

/// A stretch of steps with one purpose.
#[derive(Clone, Debug, PartialEq)]
pub struct Phase {
    /// Its name in a trace.
    pub name: &'static str,
    /// Its name in the window, and a shorter one for when room is tight.
    pub labels: [String; 2],
    pub steps: Range<usize>,
    pub role: Role,
}

impl Phase {
    pub fn new(name: &'static str, labels: [&str; 2], steps: Range<usize>, role: Role) -> Self {
        Self {
            name,
            labels: labels.map(str::to_owned),
            steps,
            role,
        }
    }
}

/// The vertex or body that a step is about: its index, and where it is.
pub type Landmark = (usize, Point);

/// A scene's run, ready to be read at any place.
pub trait Playback {
    /// Works out a little more of a long run, or takes in what a worker has. Says whether the run grew.
    fn work(&self) -> bool {
        false
    }

    /// Hands the rest of a long run to a worker.
    fn rest(&self) -> Option<BoxFuture<()>> {
        None
    }

    /// Does a little of what it takes to reach a place. Says whether its page is now quick to make.
    fn approach(&self, _place: Place) -> bool {
        true
    }

    /// Why the scene has no answer, if it has none. There is still something to show.
    fn refusal(&self) -> Option<Error>;

    /// At least one, together covering the steps from 0.
    fn phases(&self) -> Vec<Phase>;

    fn steps(&self) -> usize {
        self.phases().last().map_or(1, |phase| phase.steps.end)
    }

    /// How many parts a step has: at least one.
    fn details(&self, step: usize) -> usize;

    /// What the coarse and the fine way of stepping are called.
    fn grains(&self) -> [&'static str; 2] {
        ["By event", "In detail"]
    }

    /// A few words on where a place is, besides its step number.
    fn position(&self, place: Place) -> String;

    fn narration(&self, place: Place) -> Narration;

    /// What a step's line in a JSON trace holds besides `step`, `phase` and `text`.
    fn trace(&self, _step: usize) -> Vec<trace::Field> {
        Vec::new()
    }

    /// The part of the world that the whole run happens in.
    fn bounds(&self) -> Rect;

    fn page(&self, place: Place) -> Box<dyn Page>;

    /// Present if the run also happens in time, and so plays smoothly.
    fn clock(&self) -> Option<&dyn Clock> {
        None
    }

    /// What to predict before a step is shown.
    fn questions(&self, step: usize) -> Vec<Question>;

    fn next_fault(&self, _place: Place) -> Option<Place> {
        None
    }

    /// The vertex, edge or body that has this name, in lower case.
    fn named(&self, _name: &str) -> Option<Subject> {
        None
    }

    /// The first step from `from` on in which something takes part.
    fn step_with(&self, _subject: Subject, _from: usize) -> Option<usize> {
        None
    }

    fn landmark(&self, _step: usize) -> Option<Landmark> {
        None
    }

    /// The step of a phase that is about a landmark from before an edit.
    fn step_about(&self, _phase: &Phase, _landmark: Landmark) -> Option<usize> {
        None
    }
}

/// Time in a run, from 0 to its duration.
pub trait Clock {
    fn duration(&self) -> f64;
    /// How much of it has been worked out.
    fn ready(&self) -> f64 {
        self.duration()
    }
    /// If the fine way of stepping is by frame, a frame's length.
    fn frame(&self) -> Option<f64> {
        None
    }
    /// How much of it passes in a second of play at normal speed.
    fn rate(&self) -> f64;
    fn time_of(&self, place: Place) -> f64;
    fn playing_at(&self, time: f64) -> Place;
    /// The place for a time that a user has asked for.
    fn at(&self, time: f64) -> Result<Place, Error>;
}

/// A strip under the canvas that shows time and can be scrubbed.
pub trait Timeline {
    /// Its height when room is tight, and when it is not.
    fn heights(&self) -> [f64; 2];
    fn figure(&self, size: Vec2, options: DrawOptions) -> Figure;
    /// Where a drag that began at `pressed` has got to.
    fn place_at(&self, size: Vec2, pressed: Point, pointer: Point) -> Place;
}

/// The knob at the top of a timeline's handle, and the time at its foot.
fn handle_tag(figure: &mut Figure, x: f64, [top, bottom]: [f64; 2], label: String) {
    let font = Font::bold(12.0);
    let half = font.width(&label) / 2.0 + 6.0;
    let tag = Rect::centered(
        point(x.min(figure.size.x - half), bottom + 11.0),
        vec2(2.0 * half, 18.0),
    );
    figure.disc(point(x, top - 3.0), 6.0, Role::Text, None);
    figure.block(tag, 5.0, Role::Text, None);
    figure.text(tag.center(), Align::Centre, label, font, Role::Paper);
}

/// What changes a picture without changing the place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DrawOptions {
    pub hover: Option<Subject>,
    /// How far the step's own motion has got, from 0 to 1.
    pub animation: f64,
    pub y_down: bool,
    /// Leaves out all that would give a quiz's answer away.
    pub hide_answers: bool,
    /// The view is on the move, so a rough picture will do.
    pub low_detail: bool,
}

impl DrawOptions {
    pub const STILL: Self = Self {
        hover: None,
        animation: 1.0,
        y_down: false,
        hide_answers: false,
        low_detail: false,
    };
}

/// The names of a set of panels that share one slot, and which of them matters now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tabs {
    pub titles: &'static [&'static str],
    pub focus: usize,
}

/// Every view of one place.
pub trait Page {
    fn narration(&self) -> &Narration;
    fn code(&self) -> Code;
    fn canvas(&self, view: &Viewport, options: DrawOptions) -> Figure;
    fn diagrams(&self) -> Tabs;
    fn diagram(&self, index: usize, size: Vec2, options: DrawOptions) -> Figure;
    fn tables(&self) -> Tabs;
    fn table(&self, index: usize) -> Table<'_>;
    /// Whether the canvas changes with `DrawOptions::animation`.
    fn moves(&self) -> bool {
        false
    }
    fn timeline(&self) -> Option<&dyn Timeline> {
        None
    }
    /// Where in the world this page's event is, and about how large.
    fn focus(&self) -> Option<Rect> {
        None
    }
    /// The diagram that questions are about, which stays on view while one is open.
    fn quiz_diagram(&self) -> Option<usize> {
        None
    }
    /// Whether the canvas shows the scene as given, so that it can be edited there.
    fn shows_start(&self) -> bool {
        true
    }
    /// The collision on this page as a scene for the swept-box lab.
    fn as_swept_boxes(&self) -> Option<Scene> {
        None
    }
    /// The body that this page is about, whose numbers are offered for typing.
    fn subject(&self) -> Option<Subject> {
        None
    }
}

/// A lesson whose long work is done. Unlike a lesson, it can cross from one thread to another.
pub type Prepared = Box<dyn FnOnce() -> Rc<dyn Playback> + Send>;

/// With `lens`, the lesson is in the lab's other view: Minkowski for swept boxes, side by side for a simulation.
pub async fn prepare(scene: &Scene, lens: bool, progress: &Progress) -> Prepared {
    let claimed = scene
        .about
        .claimed
        .as_ref()
        .and_then(crate::scene::Claim::read);
    match &scene.lab {
        Lab::Boxes(course) => boxes::prepare(course, lens, claimed, progress).await,
        Lab::Simulation(world) => simulation::prepare(world, lens, progress).await,
        Lab::Polygons(polygons) => polygons::prepare(polygons, claimed, progress).await,
    }
}

pub fn playback(scene: &Scene, lens: bool) -> Rc<dyn Playback> {
    task::finish(async |progress| prepare(scene, lens, progress).await)()
}
