//! A workspace as a slide of a lecture, and the other way round.

use std::ops::Range;

use super::Workspace;
use crate::Scene;
use crate::algorithms::geometry::Rect;
use crate::app::state::history::Document;
use crate::app::state::mode::Panel;
use crate::document::area::can_be_stored;
use crate::document::lecture::{MAX_STRETCH, Slide, Stage, Stop, Words};
use crate::figure::{Code, Narration, Subject};
use crate::lab::{Grain, Place};
use crate::labs::LabKind;

/// How a slide shows its scene.
#[derive(Default)]
pub struct SlideLook {
    /// Its own words, in place of the narration.
    caption: Option<Narration>,
    /// Its words before and after its answer.
    pub captions: Vec<Narration>,
    /// The steps that it goes through.
    pub(super) steps: Range<usize>,
    /// Whether it hides its notes and what the run finds.
    is_plain: bool,
    /// How many lines of the pseudocode it shows, if not all.
    pub(super) code_lines: Option<usize>,
    /// `None` unless it is a question.
    pub(super) shows_answer: Option<bool>,
    /// Whether it keeps its marks for its answer.
    pub(super) withholds_marks: bool,
    /// The part of the world that it shows, in place of all of it.
    pub(super) area: Option<Rect>,
    /// The panel that it shows in place of the canvas.
    pub only: Option<Panel>,
}

impl Workspace {
    pub fn caption(&self) -> Option<&Narration> {
        self.slide.as_ref()?.caption.as_ref()
    }

    pub(super) fn code_lines(&self) -> Option<usize> {
        self.slide.as_ref()?.code_lines
    }

    pub fn code(&self) -> Code {
        self.run.page.code().up_to(self.code_lines())
    }

    pub fn is_plain(&self) -> bool {
        self.slide.as_ref().is_some_and(|slide| slide.is_plain)
    }

    pub(super) fn slide_area(&self) -> Option<Rect> {
        self.slide.as_ref()?.area
    }

    /// At the slide's first place. A slide of words alone gets a blank scene, which is never shown.
    pub fn of_slide(slide: &Slide) -> Self {
        let blank = || Scene::titled(slide.words.title.clone(), LabKind::DEFAULT.blank());
        let mut workspace = Self::new(Document::new(slide.scene().unwrap_or_else(blank)));
        workspace.slide = Some(SlideLook {
            area: slide.stage.as_ref().and_then(|stage| stage.area),
            ..SlideLook::default()
        });
        workspace.show_words_of(slide, false);
        if let Some(stage) = &slide.stage {
            workspace
                .sidebar
                .hold_tabs(stage.diagram.clone(), stage.table.clone());
            workspace.canvas.hidden = stage.hidden;
            // On a phone, it opens on the panel that it is about.
            let tabs = [
                Panel::Plot,
                Panel::Table,
                Panel::Diagram,
                Panel::Code,
                Panel::Timeline,
            ];
            workspace.sidebar.compact_tab = tabs.into_iter().find(|tab| stage.panels.contains(tab));
            workspace.restore_place(Some(stage.place), stage.views);
            workspace.fit();
        }
        workspace
    }

    pub fn show_words_of(&mut self, slide: &Slide, shows_answer: bool) {
        self.slide = Some(SlideLook {
            caption: slide.caption(shows_answer),
            captions: [false, true]
                .into_iter()
                .filter_map(|is_answered| slide.caption(is_answered))
                .collect(),
            steps: slide.stage.as_ref().map_or(0..0, |stage| {
                stage.place.step..stage.last.unwrap_or(stage.place).step.saturating_add(1)
            }),
            is_plain: slide.is_plain(shows_answer),
            code_lines: slide.stage.as_ref().and_then(|stage| stage.lines),
            shows_answer: slide.is_question().then_some(shows_answer),
            withholds_marks: slide.hides_marks(shows_answer),
            area: self.slide_area(),
            only: slide.stage.as_ref().and_then(|stage| stage.only),
        });
    }

    /// Goes to a place at its own grain, and starts any motion that it has.
    pub fn go_to_stop(&mut self, place: Place, now: f64) {
        if self.run.runner.is_busy() {
            self.restore_place(Some(place), self.run.views);
        } else {
            self.run.player.grain = Grain::of(place);
            self.go(place, now);
        }
        self.run.player.arrived = now;
    }

    /// Where a clicker is.
    pub fn stop(&self, shows_answer: bool) -> Stop {
        Stop {
            place: self.run.place_to_store(),
            shows_answer,
        }
    }

    /// What is on show, as a slide.
    pub fn to_slide(&self, panels: Vec<Panel>) -> Slide {
        let stage = Stage {
            panels,
            ..Stage::new(self.scene_as_marked())
        };
        Slide {
            words: Words {
                title: self.about().title.clone(),
                notes: self.about().notes.clone(),
                ..Words::default()
            },
            stage: Some(self.viewed(stage)),
        }
    }

    /// A stage with the place and the view that are on show. A stretch keeps its end if that is
    /// still ahead.
    pub fn viewed(&self, stage: Stage) -> Stage {
        let here = self.run.place_to_store();
        let pick = here
            .pick
            .filter(|pick| matches!(pick, Subject::Body(_) | Subject::Finding(_)));
        let (diagram, table) = self.sidebar.chosen_tabs(&*self.run.page);
        let is_ahead = |last: &Place| {
            (here.step + 1..=here.step + MAX_STRETCH).contains(&last.step)
                && (last.detail.is_none() || here.detail.is_some())
        };
        Stage {
            place: Place { pick, ..here },
            last: if here == stage.place {
                stage.last
            } else {
                stage.last.filter(is_ahead)
            },
            views: self.run.views,
            hidden: self.canvas.hidden,
            area: self
                .canvas
                .camera
                .chosen_area()
                .or(self.slide_area())
                .filter(can_be_stored),
            diagram,
            table,
            ..stage
        }
    }
}
