//! The slide on show: bringing it up, going through it, and keeping what is done to it.

use std::sync::Arc;

use egui::Context;

use super::{Controller, now};
use crate::Error;
use crate::app::state::command::{
    AppCommand, Command, EditCommand, FileCommand, LectureCommand, PlaybackCommand,
};
use crate::app::state::{Mode, OpenLecture, Panel, Workspace, anchor};
use crate::document::lecture::{Lecture, Slide, Stage, Stop, slide_name};
use crate::document::link::LinkForm;
use crate::io::export::LectureForm;
use crate::{Scene, words};

impl Controller {
    /// The open lecture, if its slide is on show and not a lab.
    pub fn lecture_on_show(&self) -> Option<&OpenLecture> {
        self.lecture
            .as_ref()
            .filter(|_| self.workspaces.slide.is_some())
    }

    /// Whether what is done to the slide on show becomes part of the lecture.
    pub fn is_editing_slide(&self) -> bool {
        self.mode == Mode::Desk && self.lecture_on_show().is_some_and(|open| open.is_editing)
    }

    fn shows_words_alone(&self) -> bool {
        self.lecture_on_show()
            .is_some_and(|open| open.slide().stage.is_none())
    }

    /// While a slide is on show, some commands are about the lecture. `None` is one that has no
    /// scene to act on.
    pub(super) fn route(&self, command: Command) -> Option<Command> {
        if self.lecture_on_show().is_none() {
            return Some(command);
        }
        let edits = self.is_editing_slide() && self.workspace().is_editable();
        let has_draft = self.workspace().editor_status().draft.is_some();
        let is_words = self.shows_words_alone();
        Some(Command::Lecture(match command {
            Command::Edit(EditCommand::Undo) if edits && !has_draft => LectureCommand::Undo,
            Command::Edit(EditCommand::Redo) if edits && !self.workspace().history.can_redo() => {
                LectureCommand::Redo
            }
            Command::App(AppCommand::AskForTitle) => LectureCommand::AskForWords,
            Command::File(FileCommand::Save) => LectureCommand::Save,
            Command::File(FileCommand::SaveAs) => LectureCommand::SaveAs,
            Command::File(FileCommand::CopyLink) => LectureCommand::CopyLink(LinkForm::Address),
            Command::File(FileCommand::CopyEmbedCode) => {
                LectureCommand::CopyLink(LinkForm::EmbedCode)
            }
            Command::File(FileCommand::Export) if is_words => {
                LectureCommand::Export(LectureForm::Slides)
            }
            Command::Playback(_)
            | Command::View(_)
            | Command::Edit(_)
            | Command::Quiz(_)
            | Command::Log(_)
            | Command::File(FileCommand::CopyPicture | FileCommand::CopyTable(_))
            | Command::App(AppCommand::TogglePanel(_) | AppCommand::ToggleEnlarged(_))
                if is_words =>
            {
                return None;
            }
            other => return Some(other),
        }))
    }

    /// A clicker's keys go through the lecture, unless a slide's scene is being worked on.
    pub fn clicker_meaning(&self, command: Command) -> Command {
        let is_clicking = self.lecture_on_show().is_some()
            && (!self.is_editing_slide() || self.shows_words_alone())
            && !self.workspace().tools.is_dragging;
        match command {
            Command::Playback(PlaybackCommand::Forward) if is_clicking => {
                LectureCommand::Next.into()
            }
            Command::Playback(PlaybackCommand::Back) if is_clicking => {
                LectureCommand::Previous.into()
            }
            other => other,
        }
    }

    /// Shows the current slide as the lecture has it.
    pub(super) fn show_slide(&mut self, now: f64) {
        self.workspace_mut().run.player.is_playing = false;
        self.is_first_visit = false;
        let Some(open) = &mut self.lecture else {
            return;
        };
        let slide = open.slide().clone();
        let mut workspace = Workspace::of_slide(&slide);
        workspace.run.player.arrived = now;
        open.thumbnails.note_shown(&slide);
        open.shows_answer = false;
        self.enlarged = slide.stage.as_ref().and_then(|stage| stage.only);
        open.panels = slide
            .stage
            .as_ref()
            .map(|stage| stage.panels.clone())
            .unwrap_or_default();
        self.slide_scene = Some(workspace.scene().clone());
        self.slide_run = None;
        self.is_slide_new = true;
        self.workspaces.slide = Some(workspace);
    }

    /// The same after an edit, which leaves the tool in hand.
    pub(super) fn show_edited_slide(&mut self) {
        let tool = self
            .workspaces
            .slide
            .as_ref()
            .map(|workspace| (workspace.tools.mark_tool, workspace.tools.mark_lifetime));
        self.show_slide(f64::NEG_INFINITY);
        let tools = &mut self.workspace_mut().tools;
        (tools.mark_tool, tools.mark_lifetime) = tool.unwrap_or_default();
    }

    /// The stop that a clicker goes to within the slide, if it has one left that way.
    pub(super) fn neighbouring_stop(&self, is_forward: bool) -> Option<Stop> {
        let open = self.lecture_on_show()?;
        let workspace = self.workspace();
        let stops = open.slide().stops(Some(&*workspace.run.playback));
        if open.slide().is_question() {
            return (open.shows_answer != is_forward).then(|| stops[usize::from(is_forward)]);
        }
        // With one stop there is nothing to go through, wherever the run has been taken.
        let here = workspace.stop(false);
        match stops[..] {
            [_] => None,
            _ if is_forward => stops.into_iter().find(|&stop| here.is_before(stop)),
            _ => stops.into_iter().rfind(|stop| stop.is_before(here)),
        }
    }

    pub(super) fn click(&mut self, is_forward: bool, now: f64) {
        if let Some(stop) = self.neighbouring_stop(is_forward) {
            return self.go_to_stop(stop, now);
        }
        let Some(open) = &mut self.lecture else {
            return;
        };
        open.index = if is_forward {
            open.index + 1
        } else {
            open.index - 1
        };
        let slide = open.slide().clone();
        self.show_slide(now);
        if !is_forward
            && let Some(&last) = slide.stops(Some(&*self.workspace().run.playback)).last()
        {
            self.go_to_stop(last, f64::NEG_INFINITY);
        }
    }

    fn go_to_stop(&mut self, stop: Stop, now: f64) {
        let Some(open) = &mut self.lecture else {
            return;
        };
        open.shows_answer = stop.shows_answer;
        let workspace = self.workspaces.current_mut();
        workspace.show_words_of(open.slide(), stop.shows_answer);
        workspace.go_to_stop(stop.place, now);
    }

    /// The slide with the place, the view and the panels that are on show.
    pub(super) fn slide_as_viewed(&self) -> Option<Slide> {
        let open = self.lecture_on_show()?;
        let stage = Stage {
            panels: open.panels.clone(),
            ..open.slide().stage.clone()?
        };
        Some(Slide {
            words: open.slide().words.clone(),
            stage: Some(self.workspace().viewed(stage)),
        })
    }

    pub(super) fn toggle_slide_panel(&mut self, panel: Panel) {
        let is_kept = self.is_editing_slide();
        let open = self.open_lecture_mut();
        panel.toggle_in(&mut open.panels);
        let mut slide = Slide::clone(open.slide());
        if is_kept && let Some(stage) = &mut slide.stage {
            stage.panels.clone_from(&open.panels);
            if let Err(error) = open.replace_slide(slide) {
                self.show_error(&error);
            }
        }
    }

    /// A slide that is being edited follows the layers on show.
    pub(super) fn keep_layers(&mut self) -> Result<(), Error> {
        if !self.is_editing_slide() {
            return Ok(());
        }
        let hidden = self.workspace().canvas.hidden;
        let open = self.open_lecture_mut();
        let mut slide = Slide::clone(open.slide());
        if let Some(stage) = &mut slide.stage {
            stage.hidden = hidden;
        }
        open.replace_slide(slide)
    }

    /// Whether the slide on show is no longer as its author left it.
    pub(super) fn has_strayed(&self) -> bool {
        let Some(open) = self
            .lecture_on_show()
            .filter(|open| open.slide().stage.is_some())
        else {
            return false;
        };
        let workspace = self.workspace();
        let is_edited = self
            .slide_scene
            .as_ref()
            .is_some_and(|scene| !Arc::ptr_eq(scene, workspace.scene()));
        is_edited || workspace.canvas.camera.is_moved() || !is_at_a_stop(open.slide(), workspace)
    }

    /// Starts a new slide once its run is known, and keeps an edit. It is called once in each frame.
    pub fn follow_slide(&mut self, ctx: &Context) {
        if self.lecture_on_show().is_none() || self.workspace().run.runner.is_busy() {
            return;
        }
        if std::mem::take(&mut self.is_slide_new)
            && let Err(error) = self.start_slide(ctx)
        {
            self.show_error(&error);
        }
        self.keep_edit();
    }

    fn start_slide(&mut self, ctx: &Context) -> Result<(), Error> {
        let Some(open) = self.lecture_on_show() else {
            return Ok(());
        };
        let Some(stage) = &open.slide().stage else {
            return Ok(());
        };
        let name = slide_name(open.index, &open.slide().words.title);
        stage
            .check(&*self.workspace().run.playback)
            .map_err(|error| Error::new(words::sentence(&error.within(name).to_string())))?;
        let plays = stage.plays && !self.is_editing_slide();
        let workspace = self.workspace();
        let is_own_run = workspace.run.views == stage.views
            && workspace.scene().lab == stage.scene.lab
            && workspace.run.has_several_steps();
        self.slide_run = is_own_run.then(|| workspace.run.playback.clone());
        if plays {
            let workspace = self.workspace_mut();
            workspace
                .run
                .player
                .play(&*workspace.run.playback, now(ctx));
            ctx.request_repaint();
        }
        Ok(())
    }

    /// Puts a change of the scene or its marks into the slide, once any drag is over. The slide stays
    /// at its own moment of the run, whichever is being looked at.
    pub(super) fn keep_edit(&mut self) {
        if let Err(error) = self.try_keep_edit() {
            self.show_error(&error);
        }
    }

    fn try_keep_edit(&mut self) -> Result<(), Error> {
        let workspace = self.workspace();
        let is_changed = self
            .slide_scene
            .as_ref()
            .is_some_and(|old| !Arc::ptr_eq(old, workspace.work().own_scene()));
        let is_dragged = workspace.history.is_adjusting() && self.dialog.is_none();
        if !is_changed || !self.is_editing_slide() || is_dragged {
            return Ok(());
        }
        let Some(open) = &self.lecture else {
            return Ok(());
        };
        let mut slide = Slide::clone(open.slide());
        let Some(stage) = slide.stage.take() else {
            return Ok(());
        };
        let scene = workspace.work().own_scene().clone();
        let mut edited = Stage {
            scene: Stage::untitled(Scene::clone(&scene)),
            ..stage.clone()
        };
        if scene.lab != stage.scene.lab {
            let is_at_hand = workspace.run.views == stage.views
                && workspace.work().play.is_none()
                && workspace.can_export()
                && !workspace.run.runner.is_busy()
                && !workspace.run.runner.is_stopped();
            let run = if is_at_hand {
                workspace.run.playback.clone()
            } else {
                edited.whole_run()
            };
            // A scene that has no answer keeps its places for when it is mended.
            if run.refusal().is_none() {
                let old_run = self.slide_run.take().or_else(|| stage.run().ok());
                let old_run = old_run.filter(|old| old.refusal().is_none());
                anchor::carry_over(&mut edited, old_run.as_deref(), &*run);
                self.slide_run = Some(run);
            }
        }
        let are_marks_renumbered = renumber_marks(&stage, &mut edited);
        slide.stage = Some(edited);
        slide.words.title.clone_from(&scene.about.title);
        slide.words.notes.clone_from(&scene.about.notes);
        self.slide_scene = Some(scene);
        let open = self.open_lecture_mut();
        let mut lecture = Lecture::clone(open.lecture());
        lecture.slides[open.index] = Arc::new(slide);
        open.adjust(open.index, lecture)?;
        if self.dialog.is_none() {
            self.open_lecture_mut().history.settle();
        }
        if are_marks_renumbered {
            self.show_edited_slide();
        }
        Ok(())
    }
}

/// Keeps the marks of a slide's first and last step with those steps. Says whether any has changed.
fn renumber_marks(before: &Stage, after: &mut Stage) -> bool {
    let last = |stage: &Stage| stage.last.unwrap_or(stage.place).step;
    let steps = [
        [before.place.step, after.place.step],
        [last(before), last(after)],
    ];
    let mut marks = after.scene.about.marks.clone();
    for mark in &mut marks {
        mark.timing.renumber(&steps);
    }
    let is_changed = marks != after.scene.about.marks;
    if is_changed {
        Arc::make_mut(&mut after.scene).about.marks = marks;
    }
    is_changed
}

fn is_at_a_stop(slide: &Slide, workspace: &Workspace) -> bool {
    let here = workspace.run.place_to_store();
    let stops = slide.stops(Some(&*workspace.run.playback));
    stops.iter().any(|stop| {
        let place = stop.place;
        (place.step, place.detail, place.comparison, place.time)
            == (here.step, here.detail, here.comparison, here.time)
    })
}
