//! The slides of a lecture, each of which can be drawn at any of its stops.

use std::sync::Arc;

use super::exporter::Origin;
use super::job::origin;
use super::sheet::{Sheet, on_paper};
use super::slide_layout::authors_caption_height;
use super::source::ExportSource;
use super::style::{Panel, Style};
use crate::Error;
use crate::algorithms::geometry::{point, vec2};
use crate::document::lecture::{LastRun, Lecture, Slide, Stage, Stop};
use crate::figure::{Align, Figure, Font, Role};
use crate::lab::{Place, Playback, marks};
use crate::task::Progress;

/// The width of a slide of words alone, in its own units.
const TEXT_SLIDE_WIDTH: f64 = 1120.0;

/// A lecture that has been checked against its runs. Those are made again as its slides are drawn.
pub(super) struct Deck {
    pub lecture: Lecture,
    /// Each slide's.
    pub stops: Vec<Vec<Stop>>,
    last_run: LastRun,
}

impl Deck {
    pub async fn new(lecture: &Lecture, progress: &Progress) -> Result<Self, Error> {
        let last_run = LastRun::default();
        let mut stops = Vec::new();
        let note_stops = |index: usize, playback: Option<&dyn Playback>| {
            stops.push(stops_on_paper(&lecture.slides[index], playback));
        };
        lecture.check_runs(&last_run, progress, note_stops).await?;
        Ok(Self {
            lecture: lecture.clone(),
            stops,
            last_run,
        })
    }

    /// The picture of a slide at a stop, and what it is a picture of.
    pub async fn draw(&self, index: usize, stop: Stop, style: &Style) -> (Figure, Option<Origin>) {
        let slide = &self.lecture.slides[index];
        let counter = format!("{} / {}", index + 1, self.lecture.slides.len());
        let Some((source, style)) = self.source(index, stop, style).await else {
            return (words_alone(slide, stop, &counter, style), None);
        };
        // The pages of one slide line up.
        let places = self.stops[index].iter().map(|stop| stop.place);
        let caption_height = match slide.caption(true) {
            Some(words) => authors_caption_height(&words, &style),
            None => source.caption_height(places, &style),
        };
        let figure = source.with_sheet(stop.place, &style, |sheet| {
            Sheet {
                counter,
                caption_height,
                ..sheet
            }
            .figure()
        });
        (figure, Some(origin(&source, stop.place)))
    }

    /// What a slide is drawn from at a stop, and the style with its panels. `None` for words alone.
    pub async fn source(
        &self,
        index: usize,
        stop: Stop,
        style: &Style,
    ) -> Option<(ExportSource, Style)> {
        let slide = &self.lecture.slides[index];
        let (stage, mut scene) = slide.stage.as_ref().zip(slide.scene())?;
        let playback = self.last_run.of(stage).await;
        let page = playback.page(stage.place);
        let world = stage.area.unwrap_or_else(|| scene.bounds(&*playback));
        if slide.is_question() && !stop.shows_answer {
            marks::remove_answers(&mut scene.about.marks, stop.place.step);
        }
        let source = ExportSource {
            world,
            scene: Arc::new(if slide.hides_marks(stop.shows_answer) {
                scene.without_hints()
            } else {
                scene
            }),
            playback,
            views: stage.views,
            hidden: stage.hidden,
            code_lines: stage.lines,
            diagram: stage
                .diagram
                .as_ref()
                .and_then(|name| page.diagrams().find("diagram", name).ok()),
            table: stage
                .table
                .as_ref()
                .and_then(|name| page.tables().find("table", name).ok()),
            caption: slide.caption(stop.shows_answer),
            hides_answers: slide.is_plain(stop.shows_answer),
        };
        let style = Style {
            panels: panels(stage, source.caption.is_some()),
            only: stage.only,
            ..style.clone()
        };
        Some((source, style))
    }
}

/// Paper cannot play, so it shows what the playing leads to.
fn stops_on_paper(slide: &Slide, playback: Option<&dyn Playback>) -> Vec<Stop> {
    let mut stops = slide.stops(playback);
    if let ([only], Some(playback)) = (&mut stops[..], playback)
        && slide.stage.as_ref().is_some_and(|stage| stage.plays)
    {
        only.place = Place::step(playback.steps() - 1);
    }
    stops
}

fn words_alone(slide: &Slide, stop: Stop, counter: &str, style: &Style) -> Figure {
    let shape = f64::from(style.size.height) / f64::from(style.size.width);
    let size = vec2(1.0, shape) * TEXT_SLIDE_WIDTH;
    let mut figure = on_paper(slide.words.alone(stop.shows_answer).figure(size), style);
    figure.text(
        point(size.x - 20.0, 32.0),
        Align::Right,
        counter,
        Font::sans(14.0),
        Role::Muted,
    );
    figure
}

/// The legend goes with our narration, as it is in our words too.
fn panels(stage: &Stage, has_own_caption: bool) -> Vec<Panel> {
    let mut panels = Panel::with_companions(stage.panels.clone());
    if has_own_caption {
        panels.retain(|&panel| panel != Panel::Legend);
        panels.push(Panel::Narration);
    }
    panels
}
