//! The choices for an export and a worksheet, which last until the window closes.

use std::ops::RangeInclusive;
use std::path::Path;

use crate::Error;
use crate::app::state::Workspace;
use crate::document::exercise::Exercise;
use crate::figure::Theme;
use crate::io::export::{ExportJob, ExportSource, Extent, Format, Panel, Size, Style};
use crate::lab::Grain;
use crate::labs::LabKind;

/// Which steps are exported.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Steps {
    Current,
    Range,
    AsItPlays,
}

/// What was last chosen in the dialogs for exports and worksheets.
pub struct ExportOptions {
    pub exercise: Exercise,
    pub(super) format: Format,
    pub(super) steps: Steps,
    pub(super) first_step: usize,
    pub(super) last_step: usize,
    pub(super) grain: Grain,
    pub(super) size: Size,
    pub(super) panels: Vec<Panel>,
    /// `None` follows the window.
    pub(super) theme: Option<Theme>,
    pub(super) is_transparent: bool,
}

impl Default for ExportOptions {
    fn default() -> Self {
        Self {
            exercise: Exercise {
                lab: LabKind::ALL[0],
                seed: 1,
                size: 5,
                degenerate: false,
            },
            format: Format::Png,
            steps: Steps::Current,
            first_step: 0,
            last_step: 0,
            grain: Grain::Steps,
            size: Size::SLIDE,
            panels: Panel::usual(Size::SLIDE),
            theme: None,
            is_transparent: false,
        }
    }
}

impl ExportOptions {
    /// Makes the range the whole of the run that is about to be exported.
    pub fn reset_range(&mut self, workspace: &Workspace) {
        self.first_step = 0;
        self.last_step = workspace.playback.steps() - 1;
    }

    pub(super) fn range(&self) -> RangeInclusive<usize> {
        self.first_step..=self.last_step
    }

    /// A GIF plays the run, at a smaller size. A range or a size that the user has chosen stays.
    pub(super) fn set_format(&mut self, format: Format) {
        if format == self.format {
            return;
        }
        self.format = format;
        let is_gif = format == Format::Gif;
        if self.steps != Steps::Range {
            self.steps = if is_gif {
                Steps::AsItPlays
            } else {
                Steps::Current
            };
        }
        if self.size == Size::SLIDE || self.size == Size::HALF_SLIDE {
            self.size = if is_gif {
                Size::HALF_SLIDE
            } else {
                Size::SLIDE
            };
        }
    }

    /// The end of a suggested file name.
    pub(super) fn name_ending(&self, workspace: &Workspace) -> String {
        let extension = self.format.extension();
        match self.steps {
            Steps::Current => format!("step-{}.{extension}", workspace.player.place.step),
            Steps::Range | Steps::AsItPlays => format!("run.{extension}"),
        }
    }

    pub fn style(&self, window_theme: Theme) -> Result<Style, Error> {
        Ok(Style {
            size: self.size.checked()?,
            theme: self.theme.unwrap_or(window_theme),
            panels: self.panels.clone(),
            transparent: self.is_transparent && self.format != Format::Gif,
        })
    }

    pub(super) fn source(&self, workspace: &Workspace) -> ExportSource {
        match self.steps {
            Steps::Current => workspace.export_source_as_shown(),
            Steps::Range | Steps::AsItPlays => workspace.export_source(),
        }
    }

    pub fn job(
        &self,
        workspace: &Workspace,
        window_theme: Theme,
        path: &Path,
    ) -> Result<ExportJob, Error> {
        let extent = match self.steps {
            Steps::Current => Extent::One(workspace.player.place),
            Steps::Range => Extent::Steps {
                steps: self.range(),
                grain: self.grain,
            },
            Steps::AsItPlays => Extent::Play,
        };
        ExportJob::new(
            self.source(workspace),
            self.style(window_theme)?,
            &extent,
            path,
        )
    }
}
