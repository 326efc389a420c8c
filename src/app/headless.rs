//! The window with no display, for timing its frames.

use egui::{Context, Event, RawInput};

use super::command::Command;
use super::{App, Start};
use crate::document::Scene;
use crate::io::import::Content;
use crate::lab::Place;

/// A window of 1440 by 900 points, whose clock goes on by a sixtieth of a second at each frame.
pub struct Window {
    app: App,
    ctx: Context,
    frames: u32,
    events: Vec<Event>,
}

impl Window {
    /// Returns once the scene is worked out.
    #[must_use]
    pub fn new(scene: Scene) -> Self {
        let start = Start {
            content: Some(Content::Scene(Box::new(scene.into()))),
            ..Start::default()
        };
        let mut window = Self {
            app: App::new(start),
            ctx: Context::default(),
            frames: 0,
            events: Vec::new(),
        };
        while window.frames < 3 || window.app.is_busy() {
            window.frame();
        }
        window
    }

    /// All that the CPU does for a frame, as far as triangles. Returns how many there are.
    pub fn frame(&mut self) -> usize {
        self.frames += 1;
        let screen = egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(1440.0, 900.0));
        let (time, events) = (
            Some(f64::from(self.frames) / 60.0),
            std::mem::take(&mut self.events),
        );
        let input = RawInput {
            screen_rect: Some(screen),
            time,
            events,
            ..RawInput::default()
        };
        let mut output = self.ctx.run_ui(input, |ui| self.app.show(ui));
        output.textures_delta.clear();
        let triangles = |clipped: &egui::ClippedPrimitive| match &clipped.primitive {
            egui::epaint::Primitive::Mesh(mesh) => mesh.indices.len() / 3,
            _ => 0,
        };
        self.ctx
            .tessellate(output.shapes, output.pixels_per_point)
            .iter()
            .map(triangles)
            .sum()
    }

    /// Pauses at a share of the run.
    pub fn go(&mut self, share: f64) {
        let step = (share * self.app.workspaces[self.app.lab].playback.steps() as f64) as usize;
        self.app.apply(Command::GoTo(Place::step(step)), &self.ctx);
    }

    /// Plays so fast that each frame shows a new step, or at normal speed in a run that happens in time.
    pub fn play(&mut self) {
        let is_timed = self.app.workspaces[self.app.lab].playback.clock().is_some();
        self.app
            .apply(Command::Speed(if is_timed { 1.0 } else { 72.0 }), &self.ctx);
        self.app.apply(Command::Play, &self.ctx);
    }

    /// Zooms a little in the next frame, with the pointer on the canvas.
    pub fn zoom(&mut self) {
        self.events = vec![
            Event::PointerMoved(egui::pos2(420.0, 330.0)),
            Event::Zoom(1.02),
        ];
    }
}
