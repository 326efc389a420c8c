//! The command line's grammar.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum};

use crate::algorithms::geometry::Vec2;
use crate::figure::Theme;
use crate::io::export::{Panel, Size};

const AFTER_HELP: &str = "\
SCENE is a scene file, a PNG or SVG that sweeplab wrote, a link, - for standard input, or example:NAME.
Exit status: 0 done (a miss too), 1 `check` found a difference, 2 bad input or usage.

Examples:
  sweeplab example:spiral --step 8
  sweeplab example:hook --present
  sweeplab solve example:hook
  sweeplab export example:hook --all-steps -o lecture.pdf

Each command has examples of its own, as in `sweeplab export --help`.";

/// The end of a command's help.
fn examples(lines: &[&str]) -> String {
    lines
        .iter()
        .fold("Examples:".into(), |all, line| all + "\n  sweeplab " + line)
}

/// Step through 2D collision algorithms, and export pictures of every step.
///
/// With no command, opens the window. The commands need no display.
#[derive(Parser)]
#[command(name = "sweeplab", version, after_help = AFTER_HELP, args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub source: Source,
    #[command(flatten)]
    pub view: View,
    /// Start in presentation mode
    #[arg(long)]
    pub present: bool,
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
    #[command(after_help = examples(&["solve example:hook", "solve --json scene.json", "solve countries.geojson#Brazil countries.geojson#Angola"]))]
    Solve(Report),
    /// Print every step, as a Markdown table or as JSON Lines
    #[command(after_help = examples(&["trace example:two-triangles", "trace --json example:gas | head"]))]
    Trace(Report),
    /// Draw a step, by default the result; or a whole run as slides or an animation
    #[command(after_help = examples(&["export example:hook --step 6 -o slide.png", "export example:hook --all-steps -o lecture.pdf", "export example:bullet --side-by-side -o run.gif", "export example:hook --table hits -o hits.csv"]))]
    Export(Export),
    /// Test another program, or find the first wrong frame in a game's log
    #[command(after_help = examples(&["check --task polygons --save fault.json -- python3 mine.py", "check log.jsonl"]))]
    Check(Check),
    /// Make a printable exercise with blank tables, and its answer key
    #[command(after_help = examples(&["worksheet --seed 7 -o sheet.pdf", "worksheet --lab boxes --degenerate -o boxes.pdf"]))]
    Worksheet(Worksheet),
    /// Print a link that opens a scene at a step
    #[command(after_help = examples(&["link example:hook --step 8 --site https://example.org/sweeplab/", "link scene.json --embed --site https://example.org/sweeplab/"]))]
    Link(Link),
    /// Print a shell's completions
    #[command(after_help = examples(&["completions bash > ~/.local/share/bash-completion/completions/sweeplab", "completions fish > ~/.config/fish/completions/sweeplab.fish"]))]
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
#[command(mut_arg("theme", |theme| theme.hide(true)))]
pub struct Link {
    #[command(flatten)]
    pub source: Source,
    #[command(flatten)]
    pub view: View,
    /// The address of the browser build. Without one, the link can only be pasted into sweeplab
    #[arg(long, value_name = "URL", env = "SWEEPLAB_SITE")]
    pub site: Option<String>,
    /// Print the HTML for a course page, which shows only the figure and the transport
    #[arg(long, requires = "site")]
    pub embed: bool,
}

#[derive(Args)]
pub struct Check {
    /// A log with one scene and its "claimed" answer on each line
    #[arg(conflicts_with_all = ["task", "program"])]
    pub log: Option<PathBuf>,
    /// What the program does. It reads one scene a line, and prints one answer a line
    #[arg(long)]
    pub task: Option<crate::check::Task>,
    /// Write the smallest failing scene here, with the program's answer
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// Print JSON, with the counts for each kind of case
    #[arg(long)]
    pub json: bool,
    /// Chooses the random scenes
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    /// How many seconds the program has for one batch
    #[arg(long, value_name = "SECONDS", default_value_t = 10, value_parser = clap::value_parser!(u64).range(1..=3600))]
    pub timeout: u64,
    /// The program and its arguments
    #[arg(last = true)]
    pub program: Vec<std::ffi::OsString>,
}

#[derive(Args)]
pub struct Worksheet {
    /// The sheet to write, as a PDF. The key goes beside it, as NAME-key.pdf
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
    #[arg(long, default_value = "polygons")]
    pub lab: crate::labs::LabKind,
    /// The same seed always gives the same sheet
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    /// Vertices in each polygon, obstacles, or bodies: 3 to 10
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u8).range(3..=10))]
    pub size: u8,
    /// Include ties, level vertices and the like
    #[arg(long)]
    pub degenerate: bool,
    /// Also save the exercise as a scene
    #[arg(long, value_name = "FILE")]
    pub scene: Option<PathBuf>,
}

#[derive(Args)]
pub struct Source {
    /// A scene; or two outline files for P and Q, each as FILE, FILE#NAME or FILE#INDEX
    #[arg(value_name = "SCENE", num_args = 0..=2)]
    pub files: Vec<PathBuf>,
    /// The way that P slides
    #[arg(long, value_name = "DX,DY", allow_hyphen_values = true, value_parser = super::input::direction)]
    pub direction: Option<Vec2>,
}

#[derive(Args)]
pub struct Report {
    #[command(flatten)]
    pub source: Source,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Export {
    #[command(flatten)]
    pub source: Source,
    /// The file to write; the format follows its extension: .png, .svg, .pdf or .gif, or .csv or .md for a table
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
    #[command(flatten)]
    pub view: View,
    /// Draw every step: as the pages of a PDF, the frames of a GIF, or numbered PNG or SVG files
    #[arg(long, conflicts_with_all = ["step", "time"])]
    pub all_steps: bool,
    /// The same for a range of steps
    #[arg(long, value_name = "FIRST-LAST", conflicts_with_all = ["step", "time"], value_parser = range)]
    pub steps: Option<RangeInclusive<usize>>,
    /// Give each detail of those steps its own page
    #[arg(long, conflicts_with_all = ["step", "time"])]
    pub in_detail: bool,
    /// The size: slide, column, or `WIDTHxHEIGHT` in pixels [default: slide, and half that for a GIF]
    #[arg(long)]
    pub size: Option<Size>,
    /// What to draw besides the canvas, separated by commas [default: all but code]
    #[arg(long, value_delimiter = ',')]
    pub panels: Option<Vec<Panel>>,
    /// Leave out the background
    #[arg(long)]
    pub transparent: bool,
    /// Which table to draw or write, by a word of its name [default: the one in use]
    #[arg(long, value_name = "NAME")]
    pub table: Option<String>,
}

fn range(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let ends = text
        .split_once("..")
        .or_else(|| text.split_once(['-', ':']))
        .and_then(|(first, last)| Some(first.parse().ok()?..=last.parse().ok()?));
    ends.ok_or("a range is FIRST-LAST, such as 0-20")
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
    #[arg(
        long,
        value_name = "T",
        conflicts_with = "step",
        allow_negative_numbers = true
    )]
    pub time: Option<f64>,
    /// Show a swept box as a ray against grown obstacles
    #[arg(long)]
    pub minkowski: bool,
    /// Show a simulation under discrete and continuous detection at once
    #[arg(long)]
    pub side_by_side: bool,
    /// The colours [default: light, or in the window the last chosen]
    #[arg(long)]
    pub theme: Option<ThemeName>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum ThemeName {
    Light,
    Dark,
    /// Greys, for printing
    #[value(aliases = ["grey", "gray", "greyscale", "grayscale"])]
    Print,
}

impl From<ThemeName> for Theme {
    fn from(name: ThemeName) -> Self {
        match name {
            ThemeName::Light => Self::Light,
            ThemeName::Dark => Self::Dark,
            ThemeName::Print => Self::Print,
        }
    }
}
