//! Writes a lecture's file, with one key to a line and none that has its usual value.

use super::{Lecture, Slide, Stage};
use crate::document::VERSION;
use crate::document::area::AreaFile;
use crate::figure::{Layers, Subject};
use crate::json::{LARGEST, Number, Object};
use crate::lab::Views;

impl Lecture {
    pub fn to_json(&self) -> String {
        let slides: Vec<String> = self
            .slides
            .iter()
            .map(|slide| write_slide(slide).trim_end().to_owned())
            .collect();
        let mut object = Object::default();
        object.put("version", &VERSION);
        put_text(&mut object, "title", &self.title);
        object.put_json(
            "slides",
            &format!("[\n  {}\n]", slides.join(",\n").replace('\n', "\n  ")),
        );
        object.finish()
    }
}

fn write_slide(slide: &Slide) -> String {
    let mut object = Object::default();
    object.put("title", &slide.words.title);
    put_text(&mut object, "notes", &slide.words.notes);
    put_text(&mut object, "text", &slide.words.text);
    put_text(&mut object, "answer", &slide.words.answer);
    if let Some(stage) = &slide.stage {
        put_places(&mut object, stage);
        put_view(&mut object, stage);
        object.put_json("scene", stage.scene.to_json().trim_end());
    }
    object.finish()
}

fn put_text(object: &mut Object, key: &str, text: &str) {
    if !text.is_empty() {
        object.put(key, &text);
    }
}

fn put_some(object: &mut Object, key: &str, value: Option<impl serde::Serialize>) {
    if let Some(value) = value {
        object.put(key, &value);
    }
}

fn put_places(object: &mut Object, stage: &Stage) {
    let place = stage.place;
    object.put("step", &place.step);
    put_some(object, "detail", place.detail);
    put_some(object, "comparison", place.comparison);
    put_some(
        object,
        "time",
        place.time.map(|time| Number(time.clamp(-LARGEST, LARGEST))),
    );
    match place.pick {
        Some(Subject::Body(index)) => object.put("body", &index),
        Some(Subject::Finding(index)) => object.put("finding", &index),
        Some(Subject::Tip(_) | Subject::Custom { .. }) | None => {}
    }
    put_some(object, "last_step", stage.last.map(|last| last.step));
    put_some(
        object,
        "last_detail",
        stage.last.and_then(|last| last.detail),
    );
    put_some(object, "plays", stage.plays.then_some(true));
}

fn put_view(object: &mut Object, stage: &Stage) {
    put_some(
        object,
        "view",
        (stage.views != Views::USUAL).then_some(stage.views),
    );
    put_some(object, "area", stage.area.map(AreaFile::new));
    put_some(
        object,
        "hide",
        (stage.hidden != Layers::NONE).then_some(stage.hidden),
    );
    put_some(object, "plain", stage.is_plain.then_some(true));
    match stage.only {
        Some(only) => object.put("panels", &only),
        None => object.put("panels", &stage.panels),
    }
    put_some(object, "lines", stage.lines);
    put_some(object, "diagram", stage.diagram.as_ref());
    put_some(object, "table", stage.table.as_ref());
}
