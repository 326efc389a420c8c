//! One slide: an author's words, and perhaps a scene at some of its steps.

use std::rc::Rc;
use std::sync::Arc;

use crate::algorithms::geometry::Rect;
use crate::document::panel::Panel;
use crate::figure::{Layers, Narration, TextSlide};
use crate::lab::{Grain, Place, Playback, Views};
use crate::{Error, Scene};

/// With no stage, it is words alone.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Slide {
    pub words: Words,
    pub stage: Option<Stage>,
}

/// Any of these may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Words {
    pub title: String,
    /// A line under the title.
    pub notes: String,
    /// In place of the narration.
    pub text: String,
    /// With this, the text is a question for the class.
    pub answer: String,
}

/// A scene, and how a slide shows it.
#[derive(Clone, Debug, PartialEq)]
pub struct Stage {
    /// Its title and notes are empty, as the slide has those.
    pub scene: Arc<Scene>,
    pub place: Place,
    /// Where a stretch of steps ends, or where a question is answered.
    pub last: Option<Place>,
    pub views: Views,
    /// The part of the world on view. With none, all of the run is.
    pub area: Option<Rect>,
    /// The layers of the canvas that it leaves out.
    pub hidden: Layers,
    pub panels: Vec<Panel>,
    /// One of those that takes the place of the canvas.
    pub only: Option<Panel>,
    /// How many lines of the pseudocode have been introduced. With none, all have.
    pub lines: Option<usize>,
    /// The names of the diagram and the table. With none, each step makes its own choice.
    pub diagram: Option<String>,
    pub table: Option<String>,
    /// Whether the run starts to play when the slide is reached.
    pub plays: bool,
    /// Whether it hides its notes and what the run finds, as a quiz does, until any answer is shown.
    pub is_plain: bool,
}

/// What one press of a clicker leads to.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stop {
    pub place: Place,
    pub shows_answer: bool,
}

impl Stop {
    /// Whether it comes before another. A whole step comes after its parts.
    pub fn is_before(self, other: Self) -> bool {
        let key = |Self {
                       place,
                       shows_answer,
                   }: Self| {
            let [detail, comparison] =
                [place.detail, place.comparison].map(|part| part.unwrap_or(usize::MAX));
            (shows_answer, place.step, detail, comparison)
        };
        key(self) < key(other)
    }
}

impl Words {
    /// As a slide that has no scene shows them.
    pub fn alone(&self, shows_answer: bool) -> TextSlide<'_> {
        TextSlide {
            title: &self.title,
            notes: &self.notes,
            text: &self.text,
            answer: &self.answer,
            shows_answer,
        }
    }
}

impl Slide {
    pub fn is_question(&self) -> bool {
        !self.words.answer.is_empty()
    }

    pub fn is_plain(&self, shows_answer: bool) -> bool {
        !shows_answer && self.stage.as_ref().is_some_and(|stage| stage.is_plain)
    }

    /// A plain question keeps its marks for the answer.
    pub fn hides_marks(&self, shows_answer: bool) -> bool {
        self.is_question() && self.is_plain(shows_answer)
    }

    pub(super) fn numbers(&self) -> usize {
        self.stage.as_ref().map_or(0, |stage| stage.scene.numbers())
    }

    /// Its scene, under the slide's title and notes.
    pub fn scene(&self) -> Option<Scene> {
        let mut scene = Scene::clone(&self.stage.as_ref()?.scene);
        scene.about.title.clone_from(&self.words.title);
        scene.about.notes.clone_from(&self.words.notes);
        Some(scene)
    }

    /// The author's words in place of the narration, if there are any.
    pub fn caption(&self, shows_answer: bool) -> Option<Narration> {
        let Words { text, answer, .. } = &self.words;
        if self.is_question() {
            let question = if text.is_empty() { "?" } else { text };
            Some(Narration::new(
                question,
                if shows_answer { answer } else { "" },
            ))
        } else {
            (!text.is_empty()).then(|| Narration::new("", text))
        }
    }

    /// A question has two: it is asked at its first place, and answered at its last. `playback` is
    /// unused for words alone.
    pub fn stops(&self, playback: Option<&dyn Playback>) -> Vec<Stop> {
        let places = match (&self.stage, playback) {
            (Some(stage), Some(playback)) => stage.places(playback),
            _ => vec![Place::default()],
        };
        let stop = |place: Place, shows_answer: bool| Stop {
            place,
            shows_answer,
        };
        if self.is_question() {
            vec![stop(places[0], false), stop(places[places.len() - 1], true)]
        } else {
            places.into_iter().map(|place| stop(place, false)).collect()
        }
    }
}

impl Stage {
    pub const USUAL_PANELS: [Panel; 3] = [Panel::Title, Panel::Narration, Panel::Timeline];

    /// The start of a scene, with the usual panels.
    pub fn new(scene: Scene) -> Self {
        Self {
            scene: Self::untitled(scene),
            place: Place::default(),
            last: None,
            views: Views::USUAL,
            area: None,
            hidden: Layers::NONE,
            panels: Self::USUAL_PANELS.into(),
            only: None,
            lines: None,
            diagram: None,
            table: None,
            plays: false,
            is_plain: false,
        }
    }

    /// The panels of a slide on which one takes the place of the canvas.
    pub fn panels_with_only(only: Panel) -> Vec<Panel> {
        vec![Panel::Title, Panel::Narration, only]
    }

    /// A scene as a stage holds it.
    pub fn untitled(mut scene: Scene) -> Arc<Scene> {
        scene.about.title.clear();
        scene.about.notes.clear();
        scene.about.backdrop = None;
        Arc::new(scene)
    }

    /// Its first place, and then those of the stretch that the run has, at the first one's grain.
    fn places(&self, playback: &dyn Playback) -> Vec<Place> {
        if playback.refusal().is_some() {
            return vec![Place::default()];
        }
        let mut places = vec![self.place];
        let Some(last) = self.last else { return places };
        let stop = |place: Place| Stop {
            place,
            shows_answer: false,
        };
        for step in self.place.step..=last.step.min(playback.steps() - 1) {
            let of_step = Grain::of(self.place).places(playback, step).into_iter();
            places.extend(of_step.filter(|&place| {
                stop(self.place).is_before(stop(place)) && !stop(last).is_before(stop(place))
            }));
        }
        places
    }

    /// Works its scene out to the end.
    pub fn whole_run(&self) -> Rc<dyn Playback> {
        self.scene.play_to_end(self.views)
    }

    /// The same, and checks it against that run.
    pub fn run(&self) -> Result<Rc<dyn Playback>, Error> {
        let playback = self.whole_run();
        self.check(&*playback)?;
        Ok(playback)
    }

    /// Refuses a place, a diagram or a table that a finished run lacks. A scene that has no answer
    /// shows why, and keeps its places for when it is mended.
    pub fn check(&self, playback: &dyn Playback) -> Result<(), Error> {
        if playback.refusal().is_some() {
            return Ok(());
        }
        for place in [Some(self.place), self.last].into_iter().flatten() {
            place.check(playback)?;
        }
        if let Some(time) = self.place.time {
            let clock = playback
                .clock()
                .ok_or_else(|| Error::new("this scene has steps but no time"))?;
            clock.at(time)?;
        }
        let page = playback.page(self.place);
        if let Some(panel) = self.only.filter(|panel| panel.is_empty_in(&*page)) {
            return Err(Error::new(
                format!("this scene has no {panel:?}").to_lowercase(),
            ));
        }
        if let Some(name) = &self.diagram {
            page.diagrams().find("diagram", name)?;
        }
        if let Some(name) = &self.table {
            page.tables().find("table", name)?;
        }
        Ok(())
    }
}
