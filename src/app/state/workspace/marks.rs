//! Which of an author's marks are on show, and at which steps.

use std::sync::Arc;

use super::Workspace;
use crate::Scene;
use crate::lab::marks::{self, Lifetime, Now};

impl Workspace {
    /// A mark may tell what is being asked. An author sees a question's marks while marking it.
    pub fn hides_marks(&self) -> bool {
        let is_withheld = self
            .slide
            .as_ref()
            .is_some_and(|slide| slide.withholds_marks);
        self.quiz.is_some() || (is_withheld && self.tools.mark_tool.is_none())
    }

    pub fn is_question(&self) -> bool {
        self.slide
            .as_ref()
            .is_some_and(|slide| slide.shows_answer.is_some())
    }

    pub fn now_for_marks(&self) -> Now {
        let is_unanswered = self
            .slide
            .as_ref()
            .is_some_and(|slide| slide.shows_answer == Some(false));
        Now {
            step: self.run.player.place.step,
            is_asking: is_unanswered && self.tools.mark_tool.is_none(),
        }
    }

    pub fn mark_lifetime(&self) -> Lifetime {
        match self.tools.mark_lifetime {
            Lifetime::Answer if !self.is_question() => Lifetime::default(),
            chosen => chosen,
        }
    }

    /// That of the scene's own run, once it is known. A slide numbers its marks by its own steps.
    pub(super) fn last_step(&self) -> Option<usize> {
        let run = &self.run;
        let is_known = run.is_worked_out() && !run.runner.is_busy() && run.has_several_steps();
        (is_known && self.slide.is_none() && !run.views.is_another_method())
            .then(|| run.playback.steps() - 1)
    }

    /// Once an edit is over, the marks of the old last step go to the new one, as part of that edit.
    pub(super) fn keep_marks_on_the_result(&mut self) {
        let new = self.last_step().filter(|_| !self.history.is_adjusting());
        let Some((old, new)) = self.marked_last_step.zip(new) else {
            return;
        };
        self.marked_last_step = None;
        let mut marks = self.about().marks.clone();
        for mark in &mut marks {
            mark.timing.renumber(&[[old, new]]);
        }
        if marks != self.about().marks {
            Arc::make_mut(&mut self.history.current_mut().work.scene)
                .about
                .marks = marks;
            self.run.follow(self.tools.scene_to_run(self.scene()));
        }
    }

    /// The texts of the canvas's labels that the marks on show move or hide.
    pub fn changed_labels(&self) -> Vec<String> {
        if self.hides_marks() {
            Vec::new()
        } else {
            marks::changed_labels(&self.about().marks, self.now_for_marks())
        }
    }

    /// The scene that is run, with nothing in it that tells an open question's answer.
    pub(super) fn scene_to_export(&self) -> Arc<Scene> {
        let now = self.now_for_marks();
        if self.hides_marks() {
            Arc::new(self.run.scene.without_hints())
        } else if now.is_asking {
            let mut scene = Scene::clone(&self.run.scene);
            marks::remove_answers(&mut scene.about.marks, now.step);
            Arc::new(scene)
        } else {
            self.run.scene.clone()
        }
    }

    /// The scene for a new slide, with only the marks that are drawn at this step.
    pub(super) fn scene_as_marked(&self) -> Scene {
        let mut scene = Scene::clone(self.scene());
        let now = self.now_for_marks();
        scene.about.marks.retain(|mark| mark.timing.includes(now));
        scene
    }
}
