//! Writes the settings soon after they change.

use egui::Context;

use super::debounce::{Debounce, WRITE_DELAY};
use crate::Error;
use crate::app::platform::Storage;
use crate::app::state::Settings;

/// Keeps the stored settings up to date.
pub struct SettingsSaver {
    storage: Storage,
    stored: Settings,
    debounce: Debounce,
}

impl SettingsSaver {
    pub fn new(storage: Storage, stored: Settings) -> Self {
        Self {
            storage,
            stored,
            debounce: Debounce::default(),
        }
    }

    /// It is called once in each frame.
    pub fn save_soon(&mut self, settings: &Settings, now: f64, ctx: &Context) -> Result<(), Error> {
        if *settings != self.stored
            && let Some(wait) = self.debounce.remaining(WRITE_DELAY, now)
        {
            ctx.request_repaint_after_secs(wait as f32);
            return Ok(());
        }
        self.save_now(settings)
    }

    pub fn save_now(&mut self, settings: &Settings) -> Result<(), Error> {
        if *settings == self.stored {
            return Ok(());
        }
        self.stored = settings.clone();
        settings
            .store(&self.storage)
            .map_err(|error| error.within("The layout could not be remembered"))
    }
}
