//! Reads a lecture's file. Every error inside a slide names that slide.

use std::sync::Arc;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use super::{Lecture, MAX_LETTERS, MAX_STRETCH, Slide, Stage, Stop, Words, check_size, slide_name};
use crate::document::area::AreaFile;
use crate::document::panel::Panel;
use crate::document::{check_version, examples};
use crate::figure::{Layers, Subject};
use crate::json::{self, Number, RawObject};
use crate::lab::marks::{self, Mark};
use crate::lab::{LabView, Place, ViewNames, Views};
use crate::{Error, Scene};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LectureFile<'a> {
    #[serde(rename = "version")]
    _version: Option<IgnoredAny>,
    #[serde(default)]
    title: String,
    #[serde(borrow)]
    slides: Vec<&'a RawValue>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a slide, which is a JSON object")]
struct SlideFile<'a> {
    title: Option<String>,
    notes: Option<String>,
    #[serde(default)]
    text: String,
    #[serde(default)]
    answer: String,
    #[serde(borrow)]
    scene: Option<&'a RawValue>,
    #[serde(default)]
    marks: Vec<Mark>,
    step: Option<usize>,
    detail: Option<usize>,
    comparison: Option<usize>,
    time: Option<Number>,
    body: Option<usize>,
    finding: Option<usize>,
    last_step: Option<usize>,
    last_detail: Option<usize>,
    view: Option<ViewNames>,
    area: Option<AreaFile>,
    #[serde(default)]
    hide: Layers,
    #[serde(borrow)]
    panels: Option<&'a RawValue>,
    lines: Option<usize>,
    diagram: Option<String>,
    table: Option<String>,
    #[serde(default)]
    plays: bool,
    #[serde(default)]
    plain: bool,
}

/// The keys of a slide that need no scene.
const WORD_KEYS: [&str; 4] = ["title", "notes", "text", "answer"];

impl Lecture {
    pub fn from_json(text: &str) -> Result<Self, Error> {
        let text = text.trim_start_matches('\u{feff}');
        let object = RawObject::parse(text).map_err(|error| match broken_slide(text) {
            Some(index) => error.within(slide_name(index, "")),
            None => error,
        })?;
        // The version comes first: a newer file may differ in any other way.
        if let Some(version) = object.get("version") {
            check_version(version, "lecture").map_err(|cause| object.error_at("version", cause))?;
        }
        let file: LectureFile<'_> = json::parse(text)?;
        if file.slides.is_empty() {
            return Err(object.error_at("slides", "this lecture has no slides".into()));
        }
        check_length("title", &file.title)?;

        let mut slides = Vec::new();
        let mut numbers = 0;
        for (index, raw) in file.slides.iter().enumerate() {
            let slide = json::read_in_place(text, raw.get(), read_slide)
                .map_err(|error| error.within(slide_name(index, &title_of(raw.get()))))?;
            numbers += slide.numbers();
            check_size(file.slides.len(), numbers)?;
            slides.push(Arc::new(slide));
        }
        Ok(Self {
            title: file.title,
            slides,
        })
    }
}

/// In a text that is not sound JSON, the first slide that is not.
fn broken_slide(text: &str) -> Option<usize> {
    let (_, after_key) = text.split_once("\"slides\"")?;
    let mut rest = after_key
        .trim_start()
        .strip_prefix(':')?
        .trim_start()
        .strip_prefix('[')?;
    let mut index = 0;
    loop {
        let mut values = serde_json::Deserializer::from_str(rest).into_iter::<IgnoredAny>();
        if !matches!(values.next(), Some(Ok(_))) {
            // After a last comma, there is no further slide to blame.
            return Some(if rest.trim_start().starts_with(']') {
                index.max(1) - 1
            } else {
                index
            });
        }
        rest = rest[values.byte_offset()..].trim_start();
        match rest.strip_prefix(',') {
            Some(next) => rest = next,
            None => return (!rest.starts_with(']')).then_some(index),
        }
        index += 1;
    }
}

fn title_of(slide: &str) -> String {
    let title = RawObject::parse(slide)
        .ok()
        .and_then(|object| object.get("title"));
    title
        .and_then(|title| serde_json::from_str(title).ok())
        .unwrap_or_default()
}

fn check_length(key: &str, text: &str) -> Result<(), Error> {
    if text.chars().count() > MAX_LETTERS {
        return Err(Error::new(format!(
            "{key:?} is past the limit of 1,000 letters"
        )));
    }
    Ok(())
}

impl Words {
    /// Refuses words that could not be read back.
    pub fn check(&self) -> Result<(), Error> {
        let texts = [&self.title, &self.notes, &self.text, &self.answer];
        for (key, text) in WORD_KEYS.into_iter().zip(texts) {
            check_length(key, text)?;
        }
        Ok(())
    }
}

fn read_slide(text: &str) -> Result<Slide, Error> {
    let mut file: SlideFile<'_> = json::parse(text)?;
    let scene = match file.scene {
        Some(raw) => Some(json::read_in_place(text, raw.get(), read_scene)?),
        None => None,
    };
    // A slide with no title of its own has its scene's, and the notes that go with that.
    let inherited = scene
        .as_ref()
        .filter(|_| file.title.is_none())
        .map(|scene| &scene.about);
    let words = Words {
        notes: file
            .notes
            .take()
            .or(inherited.map(|about| about.notes.clone()))
            .unwrap_or_default(),
        title: file
            .title
            .take()
            .or(inherited.map(|about| about.title.clone()))
            .unwrap_or_default(),
        text: std::mem::take(&mut file.text),
        answer: std::mem::take(&mut file.answer),
    };
    words.check()?;
    let Some(scene) = scene else {
        let object = RawObject::parse(text)?;
        if let Some(key) = object.keys().find(|key| !WORD_KEYS.contains(key)) {
            return Err(object.error_at(key, format!("{key:?} needs a \"scene\"")));
        }
        return Ok(Slide { words, stage: None });
    };
    let (panels, only) = match file.panels {
        Some(raw) => json::read_in_place(text, raw.get(), read_panels)?,
        None => (Stage::USUAL_PANELS.into(), None),
    };
    Ok(Slide {
        words,
        stage: Some(Stage {
            panels,
            only,
            ..file.into_stage(scene)?
        }),
    })
}

/// A list is of the panels beside the canvas. A lone name is of one that takes its place.
fn read_panels(text: &str) -> Result<(Vec<Panel>, Option<Panel>), Error> {
    if !text.trim_start().starts_with('"') {
        return Ok((json::parse(text)?, None));
    }
    let only: Panel = json::parse(text)?;
    if !Panel::ALONE.contains(&only) {
        return Err(Error::new(
            "the panel that a slide shows alone is \"diagram\", \"table\", \"code\" or \"timeline\"",
        ));
    }
    Ok((Stage::panels_with_only(only), Some(only)))
}

fn read_scene(text: &str) -> Result<Scene, Error> {
    let Ok(name) = serde_json::from_str::<String>(text) else {
        return Scene::from_json(text);
    };
    match name.strip_prefix("example:") {
        Some(example) => Ok(examples::find(example)?.scene()),
        None => Err(Error::new(
            "\"scene\" is a whole scene, or \"example:NAME\"; a lecture refers to no other file",
        )),
    }
}

impl SlideFile<'_> {
    fn into_stage(mut self, mut scene: Scene) -> Result<Stage, Error> {
        scene.about.marks.append(&mut self.marks);
        marks::check(&scene.about.marks, &*scene.lab)?;
        let place = self.place()?;
        let views = scene.lab.kind().info().views;
        Ok(Stage {
            place,
            last: self.last(place)?,
            views: self.views(views)?,
            area: self.area.map(AreaFile::read).transpose()?,
            lines: self.lines,
            hidden: self.hide,
            diagram: self.diagram,
            table: self.table,
            plays: self.plays,
            is_plain: self.plain,
            ..Stage::new(scene)
        })
    }

    fn place(&self) -> Result<Place, Error> {
        if self.comparison.is_some() && self.detail.is_none() {
            return Err(Error::new("\"comparison\" needs a \"detail\""));
        }
        Ok(Place {
            step: self.step.unwrap_or(0),
            detail: self.detail,
            comparison: self.comparison,
            time: self.time.map(|Number(time)| time),
            pick: self
                .body
                .map(Subject::Body)
                .or(self.finding.map(Subject::Finding)),
        })
    }

    fn last(&self, first: Place) -> Result<Option<Place>, Error> {
        if self.last_step.is_none() && self.last_detail.is_none() {
            return Ok(None);
        }
        if self.last_detail.is_some() && first.detail.is_none() {
            return Err(Error::new("\"last_detail\" needs a \"detail\""));
        }
        let last = Place {
            detail: self.last_detail,
            ..Place::step(self.last_step.unwrap_or(first.step))
        };
        let stop = |place: Place| Stop {
            place,
            shows_answer: false,
        };
        if stop(last).is_before(stop(first)) {
            Err(Error::new("this stretch of steps ends before it starts"))
        } else if last.step - first.step > MAX_STRETCH {
            Err(Error::new(format!(
                "a slide goes through at most {MAX_STRETCH} steps"
            )))
        } else {
            Ok(Some(last))
        }
    }

    fn views(&self, offered: &[LabView]) -> Result<Views, Error> {
        let mut views = Vec::new();
        for name in self.view.iter().flat_map(ViewNames::as_slice) {
            views.push(json::choice("view", name, offered, |view| view.flag).map_err(Error::new)?);
        }
        Views::of(&views)
    }
}
