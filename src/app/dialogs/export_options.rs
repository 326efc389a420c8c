//! The choices for an export and a worksheet, which last until the window closes.

use std::path::Path;

use crate::Error;
use crate::app::state::Workspace;
use crate::document::exercise::Exercise;
use crate::figure::{Figure, Layers, Theme};
use crate::io::export::{ExportJob, ExportSource, Extent, Format, Panel, PrintSize, Size, Style};
use crate::lab::Grain;
use crate::labs::LabKind;

const WEB_SIZE: Size = Size::new(1200, 750);

/// Which steps are exported.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Steps {
    Current,
    /// A page for each of a list.
    Several,
    /// The same list, as one figure.
    Lettered,
    AsItPlays,
}

/// Where a picture is going. Choosing one sets all the options that suit it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Preset {
    Slide,
    PaperColumn,
    Web,
}

impl Preset {
    pub(super) const ALL: [Self; 3] = [Self::Slide, Self::PaperColumn, Self::Web];

    pub(super) fn label(self) -> &'static str {
        match self {
            Self::Slide => "Slide",
            Self::PaperColumn => "Paper column",
            Self::Web => "Web",
        }
    }

    pub(super) fn format(self) -> Format {
        match self {
            Self::Slide => Format::Png,
            Self::PaperColumn => Format::Pdf,
            Self::Web => Format::Svg,
        }
    }

    fn style(self) -> Style {
        match self {
            Self::Slide => Style {
                panels: Panel::usual(Size::SLIDE),
                ..Style::default()
            },
            Self::PaperColumn => Style {
                print: Some(PrintSize::COLUMN),
                panels: vec![Panel::Timeline],
                hidden: Layers::GUIDES,
                ..Style::default()
            },
            Self::Web => Style {
                size: WEB_SIZE,
                panels: vec![Panel::Legend, Panel::Timeline],
                ..Style::default()
            },
        }
    }
}

/// What was last chosen in the dialogs for exports and worksheets.
pub struct ExportOptions {
    pub exercise: Exercise,
    /// Whether a worksheet is of the scene on show, in place of `exercise`.
    pub uses_own_scene: bool,
    pub(super) preset: Preset,
    pub(super) format: Format,
    pub(super) steps: Steps,
    /// As it was typed.
    pub(super) step_list: String,
    pub(super) grain: Grain,
    pub(super) columns: usize,
    /// Its theme is unused.
    pub(super) style: Style,
    /// `None` follows the window.
    pub(super) theme: Option<Theme>,
    pub(super) shows_more: bool,
    /// The panels that are switched on in the window, and those of them that are folded.
    switched_on: Vec<Panel>,
    folded: Vec<Panel>,
}

impl Default for ExportOptions {
    fn default() -> Self {
        Self {
            uses_own_scene: false,
            exercise: Exercise {
                lab: LabKind::ALL[0],
                seed: 1,
                size: 5,
                degenerate: false,
            },
            preset: Preset::Slide,
            format: Format::Png,
            steps: Steps::Current,
            step_list: String::new(),
            grain: Grain::Steps,
            columns: 2,
            style: Preset::Slide.style(),
            theme: None,
            shows_more: false,
            switched_on: Panel::usual(Size::SLIDE),
            folded: Vec::new(),
        }
    }
}

impl ExportOptions {
    /// Makes the list the whole of the run that is about to be exported.
    pub fn reset_range(&mut self, workspace: &Workspace) {
        self.step_list = format!("0-{}", workspace.run.playback.steps() - 1);
        if self.steps == Steps::Lettered {
            self.set_steps(Steps::Lettered, workspace);
        }
    }

    /// Gives a slide the panels that are on show, if those are not what they were last time.
    pub fn follow_window(&mut self, shown: Vec<Panel>, folded: Vec<Panel>) {
        let before = self.window_panels();
        self.switched_on = Panel::with_companions(shown);
        self.folded = folded;
        let is_a_slide = self.preset == Preset::Slide && self.style.print.is_none();
        if is_a_slide && self.style.only.is_none() && self.window_panels() != before {
            self.style.panels = self.window_panels();
        }
    }

    /// A section that is folded at this step may be what another step is about.
    fn window_panels(&self) -> Vec<Panel> {
        let mut panels = self.switched_on.clone();
        if self.steps == Steps::Current {
            panels.retain(|panel| !self.folded.contains(panel));
        }
        panels
    }

    /// Panels that the user has not changed go on following the window.
    fn change_steps(&mut self, steps: Steps) {
        let is_following = self.style.panels == self.window_panels();
        self.steps = steps;
        if is_following && self.preset == Preset::Slide && self.style.print.is_none() {
            self.style.panels = self.window_panels();
        }
    }

    /// The format is left to the caller, as the file's name follows it.
    pub(super) fn set_preset(&mut self, preset: Preset) {
        self.preset = preset;
        let only = self.style.only;
        self.style = preset.style();
        if self.format == Format::Tex && self.style.print.is_none() {
            // A slide in TikZ goes on one of Beamer's, which has its own title and words.
            self.style = Style {
                print: Some(PrintSize::TEXT),
                ..Preset::PaperColumn.style()
            };
        }
        self.set_only(only);
        // Paper is white, whatever the window is.
        self.theme = (preset == Preset::PaperColumn).then_some(Theme::Light);
        if self.steps == Steps::Lettered {
            self.steps = Steps::Several;
        }
    }

    pub(super) fn set_only(&mut self, only: Option<Panel>) {
        self.style.only = only;
        self.style.panels = match (only, self.style.print) {
            (Some(_), _) => Vec::new(),
            (None, Some(_)) => Preset::PaperColumn.style().panels,
            (None, None) if self.preset == Preset::Slide => self.window_panels(),
            (None, None) => self.preset.style().panels,
        };
    }

    /// A lettered figure starts on the next few steps, across a whole page.
    pub(super) fn set_steps(&mut self, steps: Steps, workspace: &Workspace) {
        if steps == Steps::Lettered {
            let last =
                (workspace.run.player.place.step + 3).min(workspace.run.playback.steps() - 1);
            self.step_list = format!("{}-{last}", last.saturating_sub(3));
            if self.style.print.is_none() {
                self.set_preset(Preset::PaperColumn);
            }
            if self.style.print == Some(PrintSize::COLUMN) {
                self.style.print = Some(PrintSize::PAGE);
            }
        }
        self.change_steps(steps);
    }

    /// A GIF plays the run, at a smaller size. A list or a size that the user has chosen stays.
    pub(super) fn set_format(&mut self, format: Format) {
        if format == self.format {
            return;
        }
        let was_tex = std::mem::replace(&mut self.format, format) == Format::Tex;
        let is_gif = format == Format::Gif;
        if is_gif && self.style.print.is_some() {
            self.set_preset(Preset::Slide);
        } else if (was_tex || format == Format::Tex) && self.preset != Preset::PaperColumn {
            self.set_preset(self.preset);
        }
        if matches!(self.steps, Steps::Current | Steps::AsItPlays) {
            self.change_steps(if is_gif {
                Steps::AsItPlays
            } else {
                Steps::Current
            });
        }
        if [Size::SLIDE, Size::HALF_SLIDE].contains(&self.style.size) {
            self.style.size = if is_gif {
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
            Steps::Current => format!("step-{}.{extension}", workspace.run.player.place.step),
            Steps::Several | Steps::Lettered | Steps::AsItPlays => format!("run.{extension}"),
        }
    }

    pub fn style(&self, window_theme: Theme) -> Result<Style, Error> {
        Style {
            theme: self.theme.unwrap_or(window_theme),
            transparent: self.style.transparent && self.format != Format::Gif,
            ..self.style.clone()
        }
        .checked()
    }

    fn source(&self, workspace: &Workspace) -> ExportSource {
        // A lone diagram or table is the one on view, at every step.
        if self.steps == Steps::Current || self.style.only.is_some() {
            workspace.export_source_as_shown()
        } else {
            workspace.export_source()
        }
    }

    fn extent(&self, workspace: &Workspace) -> Result<Extent, Error> {
        Ok(match self.steps {
            Steps::Current => Extent::One(workspace.run.player.place),
            Steps::Several | Steps::Lettered => Extent::Steps {
                steps: self.step_list.parse()?,
                grain: self.grain,
                columns: (self.steps == Steps::Lettered).then_some(self.columns),
            },
            Steps::AsItPlays => Extent::Play,
        })
    }

    /// The export's first page, exactly as it will be laid out.
    pub(super) fn preview(
        &self,
        workspace: &Workspace,
        window_theme: Theme,
    ) -> Result<Figure, Error> {
        let style = self.style(window_theme)?;
        ExportJob::preview(
            self.source(workspace),
            style,
            &self.extent(workspace)?,
            self.format,
        )
    }

    pub fn job(
        &self,
        workspace: &Workspace,
        window_theme: Theme,
        path: &Path,
    ) -> Result<ExportJob, Error> {
        ExportJob::new(
            self.source(workspace),
            self.style(window_theme)?,
            &self.extent(workspace)?,
            path,
        )
    }
}
