//! The command line's grammar.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum};

use crate::export::{Panel, Size};
use crate::figure::Theme;

const AFTER_HELP: &str = "\
SCENE is a scene file, - for standard input, or example:NAME.
Exit status: 0 done (a miss too), 2 bad input or usage.

Examples:
  sweeplab example:spiral --step 8
  sweeplab solve example:hook
  sweeplab export example:hook --step 6 -o slide.png";

/// Step through 2D collision algorithms, and export pictures of every step.
///
/// With no command, opens the window. The commands need no display.
#[derive(Parser)]
#[command(name = "sweeplab", version, after_help = AFTER_HELP, args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// The scene to open in the window
    pub scene: Option<PathBuf>,
    #[command(flatten)]
    pub view: View,
}

#[derive(Subcommand)]
pub enum Command {
    /// List the built-in scenes
    Examples {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Print a scene's answer
    Solve(Report),
    /// Print every step, as a Markdown table or as JSON Lines
    Trace(Report),
    /// Draw one step, by default the result, as a picture
    Export(Export),
}

#[derive(Args)]
pub struct Report {
    /// A scene file, - for standard input, or example:NAME
    pub scene: PathBuf,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Export {
    /// A scene file, - for standard input, or example:NAME
    pub scene: PathBuf,
    /// The file to write; the format follows its extension, .png or .svg
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
    #[command(flatten)]
    pub view: View,
    /// The picture's size in pixels
    #[arg(long, value_name = "WIDTHxHEIGHT", default_value = "1920x1080")]
    pub size: Size,
    /// What to draw besides the canvas, separated by commas
    #[arg(long, value_delimiter = ',', default_value = "title,caption,timeline,diagram,table")]
    pub panels: Vec<Panel>,
}

#[derive(Args)]
pub struct View {
    /// The step to show, counted from 0 as in the window and in `trace`
    #[arg(long, value_name = "N")]
    pub step: Option<usize>,
    /// One detail of that step, counted from 0
    #[arg(long, value_name = "N", requires = "step")]
    pub detail: Option<usize>,
    /// The time to show: in frames for swept boxes, and in seconds for a simulation
    #[arg(long, value_name = "T", conflicts_with = "step", allow_negative_numbers = true)]
    pub time: Option<f64>,
    /// Show a swept box as a ray against grown obstacles
    #[arg(long)]
    pub minkowski: bool,
    /// Show a simulation under discrete and continuous detection at once
    #[arg(long)]
    pub side_by_side: bool,
    /// The colours
    #[arg(long, default_value = "light")]
    pub theme: ThemeName,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum ThemeName {
    Light,
    Dark,
}

impl From<ThemeName> for Theme {
    fn from(name: ThemeName) -> Self {
        match name {
            ThemeName::Light => Self::Light,
            ThemeName::Dark => Self::Dark,
        }
    }
}
