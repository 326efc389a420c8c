//! The `export` command.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use indicatif::{ProgressBar, ProgressStyle};

use super::args::ExportArgs;
use super::error::{CliError, catch_signals, notify};
use super::input::{self, Loaded};
use super::outputs;
use crate::document::lecture::Lecture;
use crate::figure::{Layer, Layers};
use crate::io::export::{
    ExportJob, ExportSource, Exporter, Extent, Format, LectureForm, Panel, PrintSize, Size, Style,
    table,
};
use crate::io::files;
use crate::lab::{Grain, Place};
use crate::open::{self, ShapePath};
use crate::{Error, task};

/// What the name of the output asks for.
#[derive(Clone, Copy)]
enum OutputKind {
    Table(table::TableFormat),
    Picture(Format),
}

impl OutputKind {
    fn of(path: &Path) -> Result<Self, Error> {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        match extension.to_str() {
            Some("csv") => Ok(Self::Table(table::TableFormat::Csv)),
            Some("md") => Ok(Self::Table(table::TableFormat::Markdown)),
            _ => Format::of(path).map(Self::Picture),
        }
    }
}

pub fn run(args: &ExportArgs) -> Result<(), CliError> {
    let kind = OutputKind::of(&args.output)?;
    let bookmark = match input::load_any(&args.source)? {
        Loaded::Lecture(lecture) => return export_lecture(&lecture, args, kind),
        Loaded::Scene(_) if args.handouts => {
            return Err(Error::new("--handouts is for a lecture").into());
        }
        Loaded::Scene(bookmark) => *bookmark,
    };
    let views = input::views(&args.view, &bookmark)?;
    let playback = bookmark.scene.play_to_end(views);
    if let Some(refusal) = playback.refusal() {
        // A picture can show why a scene has no answer. A table cannot, nor can a view that the
        // scene is too large for.
        if matches!(kind, OutputKind::Table(_)) || bookmark.scene.solve().is_ok() {
            return Err(refusal.into());
        }
        notify(format_args!("this scene has no answer: {refusal}"));
    }

    let last_step = playback.steps() - 1;
    let stored_place = bookmark.place.filter(|place| place.step <= last_step);
    let place = input::place(&args.view, &*playback)?
        .or(stored_place)
        .unwrap_or(Place::step(last_step));
    let page = playback.page(place);
    let table = match &args.table {
        Some(name) => Some(page.tables().find("table", name)?),
        None => None,
    };
    let diagram = match &args.diagram {
        Some(name) => Some(page.diagrams().find("diagram", name)?),
        None => None,
    };
    match kind {
        OutputKind::Table(form) => {
            let table = page.table(table.unwrap_or(page.tables().focus));
            let replaced = outputs::check(std::slice::from_ref(&args.output), &inputs(args, kind))?;
            let text = task::finish(async |progress| table::write(&table, form, progress).await);
            catch_signals();
            files::save(&args.output, text.as_bytes())?;
            replaced.announce();
        }
        OutputKind::Picture(format) => {
            let source = ExportSource {
                hidden: Layers::NONE,
                code_lines: None,
                world: bookmark
                    .area
                    .unwrap_or_else(|| bookmark.scene.bounds(&*playback)),
                scene: Arc::new(bookmark.scene),
                playback,
                views,
                diagram,
                table,
                caption: None,
                hides_answers: false,
            };
            let extent = extent(args, format, place, last_step);
            extent
                .check(&*source.playback, format)
                .map_err(|error| Error::new(format!("{error} (see --steps)")))?;
            let job = ExportJob::new(source, style(args, format), &extent, &args.output)?;
            write_pages(job, &inputs(args, kind))?;
        }
    }
    Ok(())
}

fn export_lecture(lecture: &Lecture, args: &ExportArgs, kind: OutputKind) -> Result<(), CliError> {
    input::refuse_view(&args.view)?;
    let flags_for_one_scene = [
        ("--steps", args.steps.is_some()),
        ("--in-detail", args.in_detail),
        ("--by-comparison", args.by_comparison),
        ("--columns", args.columns.is_some()),
        ("--width", args.width.is_some()),
        ("--font-size", args.font_size.is_some()),
        ("--only", args.only.is_some()),
        ("--panels", args.panels.is_some()),
        ("--diagram", args.diagram.is_some()),
        ("--table", args.table.is_some()),
    ];
    let stray = flags_for_one_scene
        .into_iter()
        .find(|&(_, is_given)| is_given);
    let refusal = |what: &str| {
        Error::new(format!(
            "{what} is for one scene; pick a slide, as in LECTURE#3"
        ))
    };
    let format = match (stray, kind) {
        (Some((flag, _)), _) => return Err(refusal(flag).into()),
        (None, OutputKind::Table(_)) => return Err(refusal("a table").into()),
        (None, OutputKind::Picture(Format::Tex)) => return Err(refusal("a .tex file").into()),
        (None, OutputKind::Picture(format)) => format,
    };
    let form = if args.handouts {
        LectureForm::Handouts
    } else {
        LectureForm::Slides
    };
    let job = task::finish(async |progress| {
        ExportJob::of_lecture(lecture, form, style(args, format), &args.output, progress).await
    })?;
    write_pages(job, &inputs(args, kind))
}

/// The files that an export must not replace. A picture may be drawn again in its own place, as its
/// scene goes back inside it.
fn inputs(args: &ExportArgs, kind: OutputKind) -> Vec<&Path> {
    let files = &args.source.files;
    if let [only] = &files[..]
        && let OutputKind::Picture(Format::Png | Format::Svg) = kind
        && args.source.direction.is_none()
        && !open::holds_a_scene(only)
    {
        return Vec::new();
    }
    files
        .iter()
        .chain(&args.source.game.level)
        .map(|argument| ShapePath::parse(argument).file)
        .collect()
}

/// Which part of the run to draw. `place` is used if that is a single page.
fn extent(args: &ExportArgs, format: Format, place: Place, last_step: usize) -> Extent {
    let grain = if args.by_comparison {
        Grain::Comparisons
    } else if args.in_detail {
        Grain::Details
    } else {
        Grain::Steps
    };
    if args.steps.is_some() || args.all_steps || args.columns.is_some() || grain != Grain::Steps {
        let steps = args.steps.clone().unwrap_or((0..=last_step).into());
        Extent::Steps {
            steps,
            grain,
            columns: args.columns.map(usize::from),
        }
    } else if format == Format::Gif && !input::asks_for_place(&args.view) {
        Extent::Play
    } else {
        Extent::One(place)
    }
}

fn style(args: &ExportArgs, format: Format) -> Style {
    let usual_size = if format == Format::Gif {
        Size::HALF_SLIDE
    } else {
        Size::SLIDE
    };
    let size = args.size.unwrap_or(usual_size);
    let print = print_size(args, format);
    let usual_panels = match (args.only, print) {
        (Some(_), _) => Vec::new(),
        (None, Some(_)) => Panel::usual(Size::COLUMN),
        (None, None) => Panel::usual(size),
    };
    Style {
        size,
        print,
        theme: args.view.theme.map(Into::into).unwrap_or_default(),
        panels: args.panels.clone().unwrap_or(usual_panels),
        only: args.only,
        hidden: hidden_layers(args),
        transparent: args.transparent,
        svg_text: args.svg_text,
    }
}

/// A `.tex` file, a lone panel and a lettered figure are for print, unless they are given pixels.
fn print_size(args: &ExportArgs, format: Format) -> Option<PrintSize> {
    let is_asked_for = args.width.is_some() || args.font_size.is_some() || args.columns.is_some();
    let is_implied = format == Format::Tex || (args.only.is_some() && format != Format::Gif);
    if args.size.is_some() || !(is_asked_for || is_implied) {
        return None;
    }
    let usual = if args.columns.is_some() {
        PrintSize::PAGE
    } else {
        PrintSize::TEXT
    };
    Some(PrintSize {
        width: args.width.unwrap_or(usual.width),
        font_size: args.font_size.unwrap_or(usual.font_size),
    })
}

/// Runs a job to its end, unless a signal cancels it.
fn write_pages(mut job: ExportJob, inputs: &[&Path]) -> Result<(), CliError> {
    let replaced = outputs::check(&job.paths(), inputs)?;
    let mut exporter = Exporter::new(job.request.clone())?;
    let cancelled = catch_signals();
    let bar = progress_bar(job.page_count());
    while let Some(page) = task::finish(async |_| job.next_page().await) {
        task::finish(async |_| exporter.add_page(&page).await)?;
        bar.inc(1);
        if cancelled.load(Ordering::Relaxed) {
            return Err(CliError::Cancelled);
        }
    }
    bar.finish_and_clear();
    job.notices().into_iter().for_each(notify);
    exporter.finish()?;
    replaced.announce();
    Ok(())
}

fn progress_bar(pages: usize) -> ProgressBar {
    if pages <= 1 {
        return ProgressBar::hidden();
    }
    let template = "page {pos} of {len} {wide_bar} {eta} left; Ctrl+C cancels";
    let style = ProgressStyle::with_template(template).expect("the template is sound");
    ProgressBar::new(pages as u64).with_style(style)
}

fn hidden_layers(args: &ExportArgs) -> Layers {
    let mut hidden = args.hide.clone();
    hidden.extend(args.no_grid.then_some(Layer::Grid));
    hidden.extend(args.no_axes.then_some(Layer::Axes));
    hidden.into()
}
