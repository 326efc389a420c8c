//! A slide's words, its stretch of steps and its panels.

use std::sync::Arc;

use egui::{DragValue, Response, ScrollArea, TextEdit, Ui};

use super::action::DialogAction;
use super::buttons::{button_row, fit_width, wide};
use crate::app::state::Panel;
use crate::document::lecture::{Lecture, MAX_LETTERS, MAX_STRETCH, Slide, Stage};
use crate::figure::Theme;
use crate::lab::{Place, Playback};
use crate::ui::widgets::primary_button;
use crate::ui::{field, focus};

/// The lecture follows it as it is typed in, and Cancel takes that back.
pub struct SlideDialog {
    /// As it was when the dialog opened.
    lecture: Arc<Lecture>,
    pub index: usize,
    slide: Slide,
    is_new: bool,
    last_step_of_run: usize,
    has_clock: bool,
    /// For how many more frames the title asks for the keyboard. A new dialog is not drawn in its first.
    frames_to_focus: u8,
}

impl SlideDialog {
    /// For a slide of words alone, which is put in at `index` once it has any.
    pub fn for_new(lecture: Arc<Lecture>, index: usize) -> Self {
        Self {
            lecture,
            index,
            slide: Slide::default(),
            is_new: true,
            last_step_of_run: 0,
            has_clock: false,
            frames_to_focus: 2,
        }
    }

    pub fn new(lecture: Arc<Lecture>, index: usize, playback: &dyn Playback) -> Self {
        Self {
            slide: Slide::clone(&lecture.slides[index]),
            lecture,
            index,
            is_new: false,
            last_step_of_run: playback.steps() - 1,
            has_clock: playback.clock().is_some(),
            frames_to_focus: 2,
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, theme: Theme) -> Option<DialogAction> {
        fit_width(ui, 560.0);
        let height = ui.ctx().content_rect().height() - 190.0;
        let is_entered = ScrollArea::vertical()
            .max_height(height)
            .show(ui, |ui| self.form(ui))
            .inner;
        button_row(ui, |ui| {
            let is_clicked = ui.add(wide(primary_button("Done", theme))).clicked();
            (is_clicked || is_entered).then_some(DialogAction::KeepEdit)
        })
    }

    /// The lecture with what has been typed so far.
    pub fn edited_lecture(&self) -> Lecture {
        let mut lecture = Lecture::clone(&self.lecture);
        let slide = Arc::new(self.slide.clone());
        if !self.is_new {
            lecture.slides[self.index] = slide;
        } else if *slide != Slide::default() {
            lecture.slides.insert(self.index, slide);
        }
        lecture
    }

    /// Returns whether Enter was pressed in a field of one line.
    fn form(&mut self, ui: &mut Ui) -> bool {
        let Slide { words, stage } = &mut self.slide;
        let title = text_field(ui, &mut words.title, "Slide title", "Title", 1);
        let notes = text_field(
            ui,
            &mut words.notes,
            "Slide notes",
            "A line under the title",
            1,
        );
        let is_entered = focus::is_entered(&title) || focus::is_entered(&notes);
        if self.frames_to_focus > 0 {
            self.frames_to_focus -= 1;
            title.request_focus();
        }
        let hint = if stage.is_some() {
            "Your own text, in place of the narration"
        } else {
            "Text"
        };
        text_field(ui, &mut words.text, "Slide text", hint, 3);
        let hint = "An answer, which makes the text a question for the class";
        text_field(ui, &mut words.answer, "Slide answer", hint, 2);

        if let Some(stage) = stage {
            ui.add_space(4.0);
            ui.horizontal(|ui| {
                stretch_fields(ui, stage, self.last_step_of_run, !words.answer.is_empty());
                if self.has_clock {
                    ui.add_space(12.0);
                    ui.checkbox(&mut stage.plays, "Play on arriving");
                }
            });
            ui.checkbox(
                &mut stage.is_plain,
                "Hide the notes and what the run finds, until any answer is shown",
            );
            ui.horizontal_wrapped(|ui| lone_panel_choice(ui, stage, self.has_clock));
            if stage.only.is_none() {
                ui.horizontal_wrapped(|ui| panel_boxes(ui, &mut stage.panels));
            }
            if stage.panels.contains(&Panel::Code) {
                ui.horizontal(|ui| lines_field(ui, &mut stage.lines));
            }
        }
        is_entered
    }
}

fn text_field(ui: &mut Ui, text: &mut String, name: &str, hint: &str, rows: usize) -> Response {
    field::limited_text(ui, text, MAX_LETTERS, |text| {
        let field = if rows == 1 {
            TextEdit::singleline(text)
        } else {
            TextEdit::multiline(text).desired_rows(rows)
        };
        field
            .hint_text(hint.to_owned())
            .desired_width(f32::INFINITY)
            .margin(egui::vec2(8.0, 6.0))
    })
    .accessible_name(name)
}

fn stretch_fields(ui: &mut Ui, stage: &mut Stage, last_step_of_run: usize, is_question: bool) {
    let mut first = stage.place.step;
    let mut last = stage.last.map_or(first, |last| last.step);

    ui.label(if is_question {
        "Ask at step"
    } else {
        "From step"
    });
    if ui
        .add(step_field(&mut first).range(0..=last_step_of_run))
        .accessible_name("First step")
        .changed()
    {
        stage.place = Place::step(first);
        last = stage
            .last
            .map_or(first, |_| last.clamp(first, first + MAX_STRETCH));
        stage.last = (last > first).then_some(Place::step(last));
    }
    ui.label(if is_question { "and answer at" } else { "to" });
    let latest = last_step_of_run.clamp(first, first + MAX_STRETCH);
    if ui
        .add(step_field(&mut last).range(first..=latest))
        .accessible_name("Last step")
        .changed()
    {
        stage.last = (last > first).then_some(Place::step(last));
    }
}

fn step_field(step: &mut usize) -> DragValue<'_> {
    DragValue::new(step)
        .speed(0.1)
        .clamp_existing_to_range(false)
}

fn panel_boxes(ui: &mut Ui, panels: &mut Vec<Panel>) {
    for panel in Panel::of_slides() {
        let mut is_on = panels.contains(&panel);
        if ui.checkbox(&mut is_on, panel.label()).changed() {
            panel.toggle_in(panels);
        }
    }
}

/// A run that has a clock has a timeline.
fn lone_panel_choice(ui: &mut Ui, stage: &mut Stage, has_timeline: bool) {
    ui.radio_value(&mut stage.only, None, "The canvas");
    for panel in Panel::ALONE {
        let label = format!("{} alone", panel.label());
        if (panel != Panel::Timeline || has_timeline)
            && ui
                .radio_value(&mut stage.only, Some(panel), label)
                .changed()
        {
            stage.panels = Stage::panels_with_only(panel);
        }
    }
}

fn lines_field(ui: &mut Ui, lines: &mut Option<usize>) {
    let mut is_partial = lines.is_some();
    if ui
        .checkbox(&mut is_partial, "Only the first lines of the pseudocode")
        .changed()
    {
        *lines = is_partial.then_some(1);
    }
    if let Some(count) = lines {
        ui.add(step_field(count).range(1..=30))
            .accessible_name("Lines of pseudocode");
    }
}
