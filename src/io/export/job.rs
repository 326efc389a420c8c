//! An export, laid out one page at a time so that it can show progress and be cancelled.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use super::exporter::{ExportRequest, RenderedPage};
use super::format::Format;
use super::notice;
use super::plan::{self, Extent, PlannedPage};
use super::sheet::{Sheet, caption_height};
use super::style::{Panel, Style};
use crate::algorithms::geometry::Rect;
use crate::document::bookmark;
use crate::figure::Figure;
use crate::io::files;
use crate::lab::{LabView, Place, Playback};
use crate::{Error, Scene};

const MAX_MEASURED_CAPTIONS: usize = 200;

/// A run, and the view of it that an export draws.
#[derive(Clone)]
pub struct ExportSource {
    pub scene: Arc<Scene>,
    pub playback: Rc<dyn Playback>,
    pub lab_view: Option<LabView>,
    /// The part of the world to show, on every page.
    pub world: Rect,
    /// Which diagram to show. With `None`, each page makes its own choice.
    pub diagram: Option<usize>,
    /// Which table to show. With `None`, or if it has no such table, each page makes its own
    /// choice.
    pub table: Option<usize>,
}

impl ExportSource {
    /// Lays out the page of a place. `animation` is how far its own motion has got, from 0 to 1.
    pub fn figure(&self, place: Place, animation: f64, style: &Style) -> Figure {
        self.figure_with_caption(place, animation, style, 0.0)
    }

    /// The height that holds the captions of all of some pages. Of many, a fair share are measured.
    fn caption_height(&self, pages: &[PlannedPage], style: &Style) -> f64 {
        if !style.shows(Panel::Caption) {
            return 0.0;
        }
        let measured = pages
            .iter()
            .step_by(pages.len().div_ceil(MAX_MEASURED_CAPTIONS).max(1));
        measured
            .map(|page| caption_height(&self.playback.narration(page.place), style))
            .fold(0.0, f64::max)
    }

    fn figure_with_caption(
        &self,
        place: Place,
        animation: f64,
        style: &Style,
        caption_height: f64,
    ) -> Figure {
        let page = self.playback.page(place);
        let diagrams = page.diagrams();
        let tables = page.tables();
        let table = match self.table {
            Some(table) if table < tables.titles.len() => table,
            _ => tables.focus,
        };
        let sheet = Sheet {
            page: &*page,
            about: &self.scene.about,
            world: self.world,
            style,
            counter: self.counter(place),
            animation,
            diagram: self
                .diagram
                .filter(|&index| index < diagrams.titles.len())
                .unwrap_or(diagrams.focus),
            table,
            has_side_plot: self.scene.lab.kind().info().has_side_plot,
            caption_height,
        };
        sheet.figure()
    }

    /// As in "Step 3 of 12". It is empty between steps, and if there is only one.
    fn counter(&self, place: Place) -> String {
        let last_step = self.playback.steps() - 1;
        if place.time.is_some() || last_step == 0 {
            String::new()
        } else {
            format!("Step {} of {last_step}", place.step)
        }
    }
}

/// Lays out an export's pages in turn, for an `Exporter` to write.
pub struct ExportJob {
    source: ExportSource,
    pub request: ExportRequest,
    /// Whether each page's file is named after its step.
    is_numbered: bool,
    pages: Vec<PlannedPage>,
    pages_done: usize,
    caption_height: f64,
    /// The letters of those pages that no bundled font has.
    missing_letters: BTreeSet<char>,
}

impl ExportJob {
    /// Checks all that can be checked before any page is drawn.
    pub fn new(
        source: ExportSource,
        style: Style,
        extent: &Extent,
        path: &Path,
    ) -> Result<Self, Error> {
        let format = Format::of(path)?;
        style.size.checked()?;
        files::check_folder(path)?;
        if format == Format::Gif && style.transparent {
            return Err(Error::new(
                "a GIF cannot have a smooth transparent background; use PNG, SVG or PDF",
            ));
        }
        let pages = plan::pages(&*source.playback, extent, format)?;
        let caption_height = source.caption_height(&pages, &style);
        let request = ExportRequest {
            format,
            style,
            path: path.to_owned(),
            scene: source.scene.clone(),
            lab_view: source.lab_view,
        };
        Ok(Self {
            source,
            request,
            is_numbered: format.has_file_per_page() && !matches!(extent, Extent::One(_)),
            pages,
            pages_done: 0,
            caption_height,
            missing_letters: BTreeSet::new(),
        })
    }

    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    /// Lays out the next page, if there is one.
    pub fn next_page(&mut self) -> Option<RenderedPage> {
        let page = *self.pages.get(self.pages_done)?;
        self.pages_done += 1;
        let figure = self.source.figure_with_caption(
            page.place,
            page.animation,
            &self.request.style,
            self.caption_height,
        );
        self.missing_letters.extend(figure.missing_letters());
        Some(RenderedPage {
            figure,
            place: page.place,
            seconds: page.seconds,
            path: self.path_of(page.place),
        })
    }

    /// What the user should know about the pages so far.
    pub fn notices(&self) -> Vec<String> {
        let format = self.request.format;
        let mut notices = Vec::new();
        if format.has_file_per_page() && !bookmark::fits_a_picture(&self.request.scene) {
            notices.push(
                "the scene is too large to go inside the picture, so keep its own file".into(),
            );
        }
        notices.extend(notice::missing_letters(&self.missing_letters, format));
        notices
    }

    /// Every file that the export will write.
    pub fn paths(&self) -> Vec<PathBuf> {
        if self.is_numbered {
            self.pages
                .iter()
                .map(|page| self.path_of(page.place))
                .collect()
        } else {
            vec![self.request.path.clone()]
        }
    }

    /// With numbered files, it is `name-007.png` for step 7 and `name-007-02.png` for its detail 2.
    /// A comparison adds a third number.
    fn path_of(&self, place: Place) -> PathBuf {
        let path = &self.request.path;
        if !self.is_numbered {
            return path.clone();
        }
        let stem = path.file_stem().unwrap_or_default().display();
        let extension = path.extension().unwrap_or_default().display();
        let digits = self.source.playback.steps().to_string().len().max(3);
        let step = place.step;
        let mut name = format!("{stem}-{step:0digits$}");
        if let Some(detail) = place.detail {
            name += &format!("-{detail:02}");
        }
        if let Some(comparison) = place.comparison {
            name += &format!("-{comparison:02}");
        }
        path.with_file_name(format!("{name}.{extension}"))
    }
}
