//! What the narration says, and how much room it needs.

use super::Workspace;
use crate::figure::Narration;
use crate::lab::Place;

/// A run with more steps than this is not read ahead. Its narration's box grows as it must.
const MAX_MEASURED_STEPS: usize = 120;
const MIN_HEIGHT: f64 = 64.0;

impl Workspace {
    pub fn narration(&self) -> Narration {
        match &self.quiz {
            Some(quiz) => quiz.narration(self.run.page.narration()),
            None => self
                .editor_status()
                .prompt
                .or_else(|| self.caption().cloned())
                .unwrap_or_else(|| self.run.page.narration().clone()),
        }
    }

    /// The height of a box that holds the narration at any step, so that the canvas above it keeps
    /// its size.
    pub fn narration_room(&mut self, width: f64, type_size: f64) -> f64 {
        // What a quiz will say depends on the answers, so its box is of one height and scrolls.
        if self.quiz.is_some() {
            let lines = if width < 600.0 { 5.0 } else { 4.0 };
            return (1.4 * type_size * lines + 14.0).round();
        }
        let mut narrations = vec![self.narration()];
        let is_held = self.tools.is_dragging;
        let key = Some((self.run.generation, width));
        if !is_held && !self.run.is_busy() && self.sidebar.measured != key {
            self.sidebar.measured = key;
            narrations.extend(self.narrations_to_come());
        }
        let needed = narrations
            .iter()
            .map(|narration| narration.height(width, type_size))
            .fold(MIN_HEIGHT, f64::max);
        self.sidebar.narration_height.grow(needed, width, is_held)
    }

    fn narrations_to_come(&self) -> Vec<Narration> {
        let playback = &self.run.playback;
        let mut steps = 0..playback.steps();
        if let Some(slide) = &self.slide {
            if !slide.captions.is_empty() {
                return slide.captions.clone();
            }
            steps = slide.steps.start..slide.steps.end.min(steps.end);
        }
        if playback.steps() > MAX_MEASURED_STEPS {
            return Vec::new();
        }
        steps
            .map(|step| playback.narration(Place::step(step)))
            .collect()
    }
}
