//! The `export` command.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::Ordering;

use indicatif::{ProgressBar, ProgressStyle};

use super::args::Export;
use super::{Failure, input};
use crate::io::export::{ExportSource, Exporter, Extent, Format, Job, Panel, Size, Style, table};
use crate::io::files;
use crate::lab::{Page, Place};
use crate::{Error, task};

pub fn run(export: &Export) -> Result<(), Failure> {
    let extension = export
        .output
        .extension()
        .unwrap_or_default()
        .to_ascii_lowercase();
    let as_text = [("csv", table::Form::Csv), ("md", table::Form::Markdown)]
        .into_iter()
        .find(|(name, _)| extension == *name);
    let is_gif = as_text.is_none() && Format::of(&export.output)? == Format::Gif;
    let bookmark = input::load(&export.source)?;
    let lab_view = input::lab_view(&export.view, &bookmark)?;
    let playback = input::answered(&bookmark.scene, lab_view)?;

    let (last, asked) = (
        playback.steps() - 1,
        input::place(&export.view, &*playback)?,
    );
    let place = asked
        .or(bookmark.place.filter(|place| place.step <= last))
        .unwrap_or(Place::step(last));
    let page = playback.page(place);
    let table = export
        .table
        .as_deref()
        .map(|name| table_named(&*page, name))
        .transpose()?;
    if let Some((_, form)) = as_text {
        let table = page.table(table.unwrap_or(page.tables().focus));
        let text = task::finish(async |progress| table::write(&table, form, progress).await);
        return Ok(files::save(&export.output, text.as_bytes())?);
    }
    let extent = match &export.steps {
        Some(steps) => Extent::Steps(steps.clone(), export.in_detail),
        None if export.all_steps || export.in_detail => Extent::Steps(0..=last, export.in_detail),
        None if is_gif && asked.is_none() => Extent::Play,
        None => Extent::One(place),
    };
    let size = export.size.unwrap_or(if is_gif {
        Size::HALF_SLIDE
    } else {
        Size::SLIDE
    });
    let panels = export.panels.clone().unwrap_or_else(|| Panel::usual(size));
    let style = Style {
        size,
        theme: export.view.theme.map(Into::into).unwrap_or_default(),
        panels,
        transparent: export.transparent,
    };
    let source = ExportSource {
        scene: Arc::new(bookmark.scene),
        world: playback.bounds(),
        playback,
        lab_view,
        tabs: [None, table],
    };
    finish(Job::new(source, style, &extent, &export.output)?)
}

fn table_named(page: &dyn Page, name: &str) -> Result<usize, Error> {
    let titles = page.tables().titles;
    let found = titles.iter().position(|title| {
        title
            .to_lowercase()
            .contains(&name.to_lowercase().replace('-', " "))
    });
    found.ok_or_else(|| {
        Error::new(format!(
            "there is no table {name:?}; this lab has {}",
            titles.join(", ").to_lowercase()
        ))
    })
}

fn finish(mut job: Job) -> Result<(), Failure> {
    let mut exporter = Exporter::new(job.request.clone())?;
    let cancelled = super::on_ctrl_c();
    let bar = if job.pages() > 1 {
        ProgressBar::new(job.pages() as u64)
    } else {
        ProgressBar::hidden()
    };
    if let Ok(style) =
        ProgressStyle::with_template("page {pos} of {len} {wide_bar} {eta} left; Ctrl+C cancels")
    {
        bar.set_style(style);
    }
    while let Some(page) = job.next_page() {
        task::finish(async |_| exporter.print(&page).await)?;
        bar.inc(1);
        if cancelled.load(Ordering::Relaxed) {
            return Err(Failure::Cancelled);
        }
    }
    bar.finish_and_clear();
    if let Some(notice) = job.request.notice() {
        writeln!(io::stderr(), "sweeplab: {notice}").ok();
    }
    Ok(exporter.finish()?)
}
