//! Turns an export's pages into files. This is the slow half, and can be done on any thread.

use std::path::PathBuf;
use std::sync::Arc;

use super::format::Format;
use super::gif::GifWriter;
use super::pdf::PdfWriter;
use super::style::Style;
use super::{png, svg};
use crate::document::bookmark::Bookmark;
use crate::figure::Figure;
use crate::io::files::{self, PendingFile};
use crate::lab::{LabView, Place};
use crate::{Error, Scene};

/// What is to be made.
#[derive(Clone)]
pub struct ExportRequest {
    pub format: Format,
    pub style: Style,
    pub path: PathBuf,
    pub scene: Arc<Scene>,
    pub lab_view: Option<LabView>,
}

impl ExportRequest {
    /// The text inside a picture, from which its place can be opened again.
    async fn bookmark(&self, place: Place) -> String {
        Bookmark::for_picture(&self.scene, place, self.lab_view).await
    }
}

/// A page that is laid out, and needs nothing more of the run.
pub struct RenderedPage {
    pub figure: Figure,
    pub place: Place,
    /// How long a GIF shows it.
    pub seconds: f64,
    /// The file that it goes in.
    pub path: PathBuf,
}

/// The pages so far. A PNG's or an SVG's are files that wait to be put in place.
enum Output {
    Png(Vec<PendingFile>),
    Svg(Vec<PendingFile>),
    Pdf(Box<PdfWriter>),
    Gif(GifWriter),
}

/// Writes pages to files.
///
/// Nothing is put where the user asked until `finish`, so dropping it cancels the export.
pub struct Exporter {
    request: ExportRequest,
    output: Output,
}

impl Exporter {
    pub fn new(request: ExportRequest) -> Result<Self, Error> {
        let output = match request.format {
            Format::Png => Output::Png(Vec::new()),
            Format::Svg => Output::Svg(Vec::new()),
            Format::Pdf => Output::Pdf(Box::new(PdfWriter::new(&request.scene.about.title))),
            Format::Gif => Output::Gif(GifWriter::new(request.style.size)?),
        };
        Ok(Self { request, output })
    }

    pub async fn add_page(&mut self, page: &RenderedPage) -> Result<(), Error> {
        let style = &self.request.style;
        match &mut self.output {
            Output::Png(drafts) => {
                let bookmark = self.request.bookmark(page.place).await;
                let rgba = png::rasterise(&page.figure, style).await?;
                let bytes = png::encode(style.size, &rgba, &bookmark).await?;
                drafts.push(PendingFile::new(&page.path, &bytes)?);
            }
            Output::Svg(drafts) => {
                let bookmark = self.request.bookmark(page.place).await;
                let text = svg::write(
                    &page.figure,
                    style,
                    svg::Purpose::File {
                        bookmark: &bookmark,
                    },
                );
                drafts.push(PendingFile::new(&page.path, text.as_bytes())?);
            }
            Output::Pdf(writer) => writer.add_page(&page.figure, style),
            Output::Gif(writer) => {
                let rgba = png::rasterise(&page.figure, style).await?;
                writer.add_frame(rgba, page.seconds)?;
            }
        }
        Ok(())
    }

    /// Puts the files in place.
    pub fn finish(self) -> Result<(), Error> {
        match self.output {
            Output::Png(drafts) | Output::Svg(drafts) => files::commit(drafts),
            Output::Pdf(writer) => files::save(&self.request.path, &writer.finish()?),
            Output::Gif(writer) => files::save(&self.request.path, &writer.finish()?),
        }
    }
}
