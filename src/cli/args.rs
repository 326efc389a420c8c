//! The command line's grammar. The doc comments on commands and fields are their help.

use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::builder::PossibleValue;
use clap::{Args, Parser, Subcommand, ValueEnum, value_parser};

use super::lab_args::{self, LabViewFlags};
use crate::algorithms::geometry::{Vec2, vec2};
use crate::document::exercise::SIZES;
use crate::figure::{Layer, Theme};
use crate::io::export::{Length, Panel, Size, StepList};
use crate::json::Number;
use crate::lab::level::Level;
use crate::lab::log::LogOptions;
use crate::labs::LabKind;
use crate::labs::abilities::AnyTask;

const AFTER_HELP: &str = "\
SCENE is a scene file, a PNG or SVG that sweeplab wrote, a link, - for standard input, or example:NAME.
A lecture is a file, a link or lecture:NAME. LECTURE#3 is the scene of its third slide.
Exit status: 0 done (a miss too), 1 `check` found a difference, 2 bad input or usage.

Examples:
  sweeplab example:spiral --step 8
  sweeplab example:hook --present
  sweeplab lecture:first-contact
  sweeplab solve example:hook
  sweeplab export example:hook --all-steps -o lecture.pdf

Each command has examples of its own, as in `sweeplab export --help`.";

/// The end of a command's help.
fn examples(lines: &[&str]) -> String {
    let mut text = String::from("Examples:");
    for line in lines {
        text += &format!("\n  sweeplab {line}");
    }
    text
}

/// Step through 2D collision algorithms, and export pictures of every step.
///
/// With no command, opens the window. The commands need no display.
#[derive(Parser)]
#[command(name = "sweeplab", version, after_help = AFTER_HELP, args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<CliCommand>,
    #[command(flatten)]
    pub source: SourceArgs,
    #[command(flatten)]
    pub view: ViewArgs,
    /// Start in presentation mode
    #[arg(long)]
    pub present: bool,
}

/// What to do in place of opening the window.
#[derive(Subcommand)]
pub enum CliCommand {
    /// List the built-in scenes
    Examples {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// List the built-in lectures
    Lectures {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Print a scene's answer
    #[command(after_help = examples(&[
        "solve example:hook",
        "solve --json scene.json",
        "solve countries.geojson#Brazil countries.geojson#Angola",
    ]))]
    Solve(PrintArgs),
    /// Print every step, as a Markdown table or as JSON Lines
    #[command(after_help = examples(&[
        "trace example:two-triangles",
        "trace --json example:gas | head",
    ]))]
    Trace(PrintArgs),
    /// Draw a step, by default the result; or a whole run or a lecture as slides
    #[command(after_help = examples(&[
        "export example:hook --step 6 -o slide.png",
        "export example:hook --all-steps -o lecture.pdf",
        "export example:bullet --side-by-side -o run.gif",
        "export example:hook --table hits -o hits.csv",
        "export lecture:first-contact --handouts -o handouts.pdf",
        "export example:hook --step 8 --width 84mm --font-size 9 -o figure.tex",
        "export example:rotations --only diagram --steps 3,5-6 --columns 3 -o trees.pdf",
    ]))]
    Export(ExportArgs),
    /// Test another program, or name the faults in a game's log
    #[command(after_help = examples(&[
        "check --task polygons --save fault.json -- python3 mine.py",
        "check --task intervals --growth --junit report.xml -- python3 mine.py",
        "check log.jsonl",
        "check log.jsonl --level map.tmx#Walls",
        "check --task game fault.json log.jsonl -- python3 mine.py",
    ]))]
    Check(CheckArgs),
    /// Print a robust mover, and the lines that write a log, to copy into a game
    #[command(after_help = examples(&["mover python > mover.py", "mover c --lab convex"]))]
    Mover(MoverArgs),
    /// Make a printable exercise with blank tables, and its answer key
    #[command(after_help = examples(&[
        "worksheet --seed 7 -o sheet.pdf",
        "worksheet --lab boxes --degenerate -o boxes.pdf",
        "worksheet --roster class.csv -o sheets.pdf",
        "worksheet scene.json -o sheet.pdf",
    ]))]
    Worksheet(WorksheetArgs),
    /// Mark a folder of handed-in quiz results into a CSV
    #[command(after_help = examples(&["mark handed-in -o marks.csv", "mark handed-in --roster class.csv -o marks.csv"]))]
    Mark(MarkArgs),
    /// Print a link that opens a scene at a step, or a lecture
    #[command(after_help = examples(&[
        "link example:hook --step 8 --site https://example.org/sweeplab/",
        "link scene.json --embed --site https://example.org/sweeplab/",
        "link scene.json --quiz --site https://example.org/sweeplab/",
    ]))]
    Link(LinkArgs),
    /// Print a shell's completions
    #[command(after_help = examples(&[
        "completions bash > ~/.local/share/bash-completion/completions/sweeplab",
        "completions fish > ~/.config/fish/completions/sweeplab.fish",
    ]))]
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct MoverArgs {
    pub language: Language,
    /// boxes is for a box among boxes, and convex for a circle or a box among slopes and balls
    #[arg(long, default_value = "boxes", hide_possible_values = true)]
    pub lab: LabKind,
}

/// A language that a mover comes in, in the order of `MOVER_LANGUAGES`.
#[derive(Clone, Copy, ValueEnum)]
pub enum Language {
    Python,
    #[value(alias = "js")]
    Javascript,
    Lua,
    C,
}

/// Where the scene comes from.
#[derive(Args)]
pub struct SourceArgs {
    #[arg(value_name = "SCENE", num_args = 0..=2, help = lab_args::scene_help())]
    pub files: Vec<PathBuf>,
    #[arg(long, value_name = "DX,DY", allow_hyphen_values = true, value_parser = parse_direction)]
    #[arg(help = lab_args::direction_help())]
    pub direction: Option<Vec2>,
    #[command(flatten)]
    pub game: GameArgs,
}

/// What goes with a game's scene or log.
#[derive(Args, Clone, Default)]
pub struct GameArgs {
    #[arg(long, value_name = "FILE[#LAYERS]")]
    #[arg(
        help = "Add the tiles of a Tiled or LDtk level to the obstacles of a swept box, or of a log"
    )]
    pub level: Option<PathBuf>,
    /// A layer or value of the same level that is solid from above alone
    #[arg(long, value_name = "LAYER")]
    pub one_way: Option<String>,
    /// How far short of a face a game may stop [default: the log's own margin, or 1% of its box]
    #[arg(long, value_name = "DISTANCE", value_parser = parse_non_negative)]
    pub tolerance: Option<f64>,
}

impl GameArgs {
    pub fn is_empty(&self) -> bool {
        self.level.is_none() && self.one_way.is_none() && self.tolerance.is_none()
    }

    /// `level` is the one that these flags name, once it is loaded.
    pub fn log_options<'a>(&self, level: Option<&'a Level>) -> LogOptions<'a> {
        let tolerance = self.tolerance;
        LogOptions { level, tolerance }
    }
}

/// Where in the run to look, and how.
#[derive(Args)]
pub struct ViewArgs {
    /// The step to show, counted from 0 as in the window and in `trace`
    #[arg(long, value_name = "N")]
    pub step: Option<usize>,
    /// One detail of that step, counted from 0
    #[arg(long, value_name = "N", requires = "step")]
    pub detail: Option<usize>,
    /// One of the comparisons that lead to that detail, counted from 0
    #[arg(long, value_name = "N", requires = "detail")]
    pub comparison: Option<usize>,
    #[arg(
        long,
        value_name = "T",
        conflicts_with = "step",
        allow_negative_numbers = true
    )]
    #[arg(help = lab_args::time_help())]
    pub time: Option<f64>,
    #[command(flatten)]
    pub lab_views: LabViewFlags,
    /// The colours [default: light, or in the window the last chosen]
    #[arg(long)]
    pub theme: Option<ThemeName>,
}

/// The arguments of `solve` and `trace`.
#[derive(Args)]
pub struct PrintArgs {
    #[command(flatten)]
    pub source: SourceArgs,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

/// The arguments of `export`.
#[derive(Args)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub struct ExportArgs {
    #[command(flatten)]
    pub source: SourceArgs,
    /// The file to write; the format follows its extension: .png, .svg, .pdf, .tex or .gif, or .csv or
    /// .md for a table
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
    #[command(flatten)]
    pub view: ViewArgs,
    /// Draw every step: as the pages of a PDF, the frames of a GIF, or numbered PNG or SVG files
    #[arg(long, conflicts_with_all = ["step", "time"])]
    pub all_steps: bool,
    /// The same for some steps, such as 3,7,10-12
    #[arg(long, value_name = "LIST", conflicts_with_all = ["step", "time"])]
    pub steps: Option<StepList>,
    /// Put those steps in one figure, lettered (a), (b), (c), with so many to a row
    #[arg(long, value_name = "N", conflicts_with_all = ["step", "time", "size"], value_parser = value_parser!(u8).range(1..=26))]
    pub columns: Option<u8>,
    /// Give each detail of those steps its own page
    #[arg(long, conflicts_with_all = ["step", "time"])]
    pub in_detail: bool,
    /// The same, with a page for each comparison in the tree too
    #[arg(long, conflicts_with_all = ["step", "time"])]
    pub by_comparison: bool,
    /// The size: slide, column, or `WIDTHxHEIGHT` in pixels [default: slide, and half that for a
    /// GIF]
    #[arg(long)]
    pub size: Option<Size>,
    /// Lay the figure out for print at this width, in mm, cm, in or pt, and crop it to its content
    #[arg(long, conflicts_with = "size")]
    pub width: Option<Length>,
    /// The size of a printed figure's labels [default: 9]
    #[arg(long, value_name = "POINTS", conflicts_with = "size")]
    pub font_size: Option<f64>,
    /// Draw this panel alone, with no canvas
    #[arg(long, value_name = "PANEL", value_parser = lone_panel())]
    pub only: Option<Panel>,
    /// What to draw besides the canvas, separated by commas [default: all but notes and code; in
    /// print, the timeline]
    #[arg(long, value_delimiter = ',')]
    pub panels: Option<Vec<Panel>>,
    /// Put a lecture on A4, two slides to a sheet
    #[arg(long, conflicts_with = "size")]
    pub handouts: bool,
    /// Leave out these layers of the canvas, separated by commas
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    pub hide: Vec<Layer>,
    /// Leave out the grid
    #[arg(long)]
    pub no_grid: bool,
    /// Leave out the axes and their numbers
    #[arg(long)]
    pub no_axes: bool,
    /// Give an SVG real text alone, for LaTeX and editors
    #[arg(long)]
    pub svg_text: bool,
    /// Which diagram to draw, by a word of its name [default: the one in use]
    #[arg(long, value_name = "NAME")]
    pub diagram: Option<String>,
    /// Leave out the background
    #[arg(long)]
    pub transparent: bool,
    /// Which table to draw or write, by a word of its name [default: the one in use]
    #[arg(long, value_name = "NAME")]
    pub table: Option<String>,
}

/// The arguments of `check`.
#[derive(Args)]
pub struct CheckArgs {
    /// A log with one scene and its "claimed" answer on each line. With a program, any saved scenes
    /// and logs to replay against it
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    #[command(flatten)]
    pub game: GameArgs,
    /// What the program does. It reads one scene a line, and prints one answer a line
    #[arg(long)]
    pub task: Option<AnyTask>,
    /// Write the smallest failing scene here, with the program's answer
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// Write a small failing scene of each kind into this folder
    #[arg(
        long,
        value_name = "FOLDER",
        requires = "task",
        conflicts_with = "files"
    )]
    pub save_all: Option<PathBuf>,
    /// Write the report as XML for autograders, in JUnit's format
    #[arg(long, value_name = "FILE", requires = "task")]
    pub junit: Option<PathBuf>,
    /// Also time ever larger scenes, and say how the time grows
    #[arg(long, requires = "task", conflicts_with = "files")]
    pub growth: bool,
    /// The same, and fail a program whose exponent is above this, such as 1.5
    #[arg(long, value_name = "EXPONENT", requires = "task", conflicts_with = "files", value_parser = parse_non_negative)]
    pub max_growth: Option<f64>,
    /// Print JSON, with the counts for each kind of case
    #[arg(long)]
    pub json: bool,
    /// Chooses the random scenes
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    /// How many seconds the program has for one batch
    #[arg(long, value_name = "SECONDS", default_value_t = 10, value_parser = value_parser!(u64).range(1..=3600))]
    pub timeout: u64,
    /// The program and its arguments
    #[arg(last = true)]
    pub program: Vec<OsString>,
}

/// `SIZES` in the type that clap checks ranges in.
const SIZE_RANGE: RangeInclusive<i64> = *SIZES.start() as i64..=*SIZES.end() as i64;

/// The arguments of `worksheet`.
#[derive(Args)]
pub struct WorksheetArgs {
    /// Your own scene, in place of a random one
    #[arg(value_name = "SCENE", conflicts_with_all = ["lab", "seed", "size", "degenerate", "scene"])]
    pub own_scene: Option<PathBuf>,
    /// A CSV of names. Each gets a sheet, and the answers also go to NAME-answers.csv
    #[arg(long, value_name = "FILE", conflicts_with = "scene")]
    pub roster: Option<PathBuf>,
    /// The roster's name columns, by heading or by number from 1, such as Nome,Sobrenome
    #[arg(long, value_name = "LIST", value_delimiter = ',', requires = "roster")]
    pub name_columns: Vec<String>,
    /// The sheet to write, as a PDF. The key goes beside it, as NAME-key.pdf
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
    #[arg(long, default_value = LabKind::DEFAULT.name())]
    pub lab: LabKind,
    /// The same seed always gives the same sheets. It is 1. With --roster it is that of the class
    /// already written to these files, or else a random one
    #[arg(long)]
    pub seed: Option<u64>,
    #[arg(long, default_value_t = 5, value_parser = value_parser!(u8).range(SIZE_RANGE))]
    #[arg(help = lab_args::exercise_size_help())]
    pub size: u8,
    /// Include ties, level vertices and the like
    #[arg(long)]
    pub degenerate: bool,
    /// Also save the exercise as a scene
    #[arg(long, value_name = "FILE")]
    pub scene: Option<PathBuf>,
}

/// The arguments of `mark`.
#[derive(Args)]
pub struct MarkArgs {
    /// The folder of results. Folders inside it are read too
    pub folder: PathBuf,
    /// The CSV to write
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
    /// A CSV of the class's names. The marks then follow it, and show who is missing
    #[arg(long, value_name = "FILE")]
    pub roster: Option<PathBuf>,
    /// The roster's name columns, by heading or by number from 1, such as Nome,Sobrenome
    #[arg(long, value_name = "LIST", value_delimiter = ',', requires = "roster")]
    pub name_columns: Vec<String>,
}

/// The arguments of `link`.
#[derive(Args)]
#[command(mut_arg("theme", |theme| theme.hide(true)))]
pub struct LinkArgs {
    #[command(flatten)]
    pub source: SourceArgs,
    #[command(flatten)]
    pub view: ViewArgs,
    /// The address of the browser build. Without one, the link can only be pasted into sweeplab
    #[arg(long, value_name = "URL", env = "SWEEPLAB_SITE")]
    pub site: Option<String>,
    /// Print the HTML for a course page, which shows only the figure and the transport
    #[arg(long, requires = "site")]
    pub embed: bool,
    /// Set a short quiz on the scene, from its step on
    #[arg(long)]
    pub quiz: bool,
}

/// A value of `--theme`.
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

impl ValueEnum for AnyTask {
    fn value_variants<'a>() -> &'a [Self] {
        Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()).help(self.help()))
    }
}

fn parse_non_negative(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|&value| value >= 0.0 && Number::checked(value).is_ok())
        .ok_or("it must be a number of 0 or more")
}

fn parse_direction(text: &str) -> Result<Vec2, &'static str> {
    let number = |part: &str| Number::checked(part.trim().parse().ok()?).ok();
    if let Some((x, y)) = text.split_once(',')
        && let Some(Number(x)) = number(x)
        && let Some(Number(y)) = number(y)
        && (x != 0.0 || y != 0.0)
    {
        return Ok(vec2(x, y));
    }
    Err("a direction is DX,DY, such as 1,0: two numbers that are not both 0")
}

fn lone_panel() -> impl clap::builder::TypedValueParser<Value = Panel> {
    use clap::ValueEnum;
    use clap::builder::{PossibleValuesParser, TypedValueParser};

    let names = Panel::ALONE.iter().filter_map(Panel::to_possible_value);
    PossibleValuesParser::new(names).try_map(|name| Panel::from_str(&name, false))
}
