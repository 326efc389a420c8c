//! Turns an export's pages into files. This is the slow half, and can be done on any thread.
//!
//! Nothing is written where the user asked until every page is made. Dropping a press cancels it.

use std::path::PathBuf;
use std::sync::Arc;

use super::{Format, Style, gif, pdf, png, svg};
use crate::document::bookmark;
use crate::document::bookmark::Bookmark;
use crate::figure::Figure;
use crate::io::files;
use crate::lab::{LabView, Place};
use crate::{Error, Scene};

/// A page that is laid out.
pub struct RenderedPage {
    pub figure: Figure,
    pub place: Place,
    /// How long a GIF shows it.
    pub seconds: f64,
    pub path: PathBuf,
}

enum Sink {
    Pdf(Box<pdf::Deck>),
    Gif(gif::GifWriter),
    /// Files that are made and waiting for their names.
    Files(Vec<files::Draft>),
}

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
    /// What the user should know about the files.
    pub fn notice(&self) -> Option<&'static str> {
        (matches!(self.format, Format::Png | Format::Svg) && !bookmark::fits_a_picture(&self.scene))
            .then_some("the scene is too large to go inside the picture, so keep its own file")
    }
}

pub struct Exporter {
    request: ExportRequest,
    sink: Sink,
}

impl Exporter {
    pub fn new(request: ExportRequest) -> Result<Self, Error> {
        let sink = match request.format {
            Format::Pdf => Sink::Pdf(Box::new(pdf::Deck::new(&request.scene.about.title))),
            Format::Gif => Sink::Gif(gif::GifWriter::new(request.style.size)?),
            Format::Png | Format::Svg => Sink::Files(Vec::new()),
        };
        Ok(Self { request, sink })
    }

    pub async fn print(
        &mut self,
        RenderedPage {
            figure,
            place,
            seconds,
            path,
        }: &RenderedPage,
    ) -> Result<(), Error> {
        let ExportRequest {
            format,
            style,
            scene,
            lab_view,
            ..
        } = &self.request;
        match &mut self.sink {
            Sink::Pdf(deck) => deck.page(figure, style),
            Sink::Gif(writer) => writer.frame(png::rasterise(figure, style).await?, *seconds)?,
            Sink::Files(drafts) => {
                let bookmark = Bookmark::for_picture(scene, *place, *lab_view).await;
                let bytes = match format {
                    Format::Svg => svg::write(figure, style, Some(&bookmark)).into_bytes(),
                    _ => {
                        png::encode(
                            style.size.0,
                            &png::rasterise(figure, style).await?,
                            &bookmark,
                        )
                        .await?
                    }
                };
                drafts.push(files::Draft::new(path, &bytes)?);
            }
        }
        Ok(())
    }

    /// Puts the files in place.
    pub fn finish(self) -> Result<(), Error> {
        match self.sink {
            Sink::Pdf(deck) => files::save(&self.request.path, &deck.finish()?),
            Sink::Gif(writer) => files::save(&self.request.path, &writer.finish()?),
            Sink::Files(drafts) => files::commit(drafts),
        }
    }
}
