//! Turns an export's pages into files. This is the slow half, and can be done on any thread.
//!
//! Nothing is written where the user asked until every page is made. Dropping a press cancels it.

use std::path::PathBuf;
use std::sync::Arc;

use super::{Format, Style, gif, pdf, png, svg};
use crate::explain::Place;
use crate::figure::Figure;
use crate::stamp::{self, Stamp};
use crate::{Error, Scene, files};

/// A page that is laid out.
pub struct Proof {
    pub figure: Figure,
    pub place: Place,
    /// How long a GIF shows it.
    pub seconds: f64,
    pub path: PathBuf,
}

enum Sink {
    Pdf(Box<pdf::Deck>),
    Gif(gif::Film),
    /// Files that are made and waiting for their names.
    Files(Vec<files::Draft>),
}

/// What is to be made.
#[derive(Clone)]
pub struct Order {
    pub format: Format,
    pub style: Style,
    pub path: PathBuf,
    pub scene: Arc<Scene>,
    pub lens: bool,
}

impl Order {
    /// What the user should know about the files.
    pub fn notice(&self) -> Option<&'static str> {
        (matches!(self.format, Format::Png | Format::Svg) && !stamp::fits_a_picture(&self.scene))
            .then_some("the scene is too large to go inside the picture, so keep its own file")
    }
}

pub struct Press {
    order: Order,
    sink: Sink,
}

impl Press {
    pub fn new(order: Order) -> Result<Self, Error> {
        let sink = match order.format {
            Format::Pdf => Sink::Pdf(Box::new(pdf::Deck::new(&order.scene.about.title))),
            Format::Gif => Sink::Gif(gif::Film::new(order.style.size)?),
            Format::Png | Format::Svg => Sink::Files(Vec::new()),
        };
        Ok(Self { order, sink })
    }

    pub async fn print(
        &mut self,
        Proof {
            figure,
            place,
            seconds,
            path,
        }: &Proof,
    ) -> Result<(), Error> {
        let Order {
            format,
            style,
            scene,
            lens,
            ..
        } = &self.order;
        match &mut self.sink {
            Sink::Pdf(deck) => deck.page(figure, style),
            Sink::Gif(film) => film.frame(png::rasterise(figure, style).await?, *seconds)?,
            Sink::Files(drafts) => {
                let stamp = Stamp::for_picture(scene, *place, *lens).await;
                let bytes = match format {
                    Format::Svg => svg::write(figure, style, Some(&stamp)).into_bytes(),
                    _ => {
                        png::encode(style.size.0, &png::rasterise(figure, style).await?, &stamp)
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
            Sink::Pdf(deck) => files::save(&self.order.path, &deck.finish()?),
            Sink::Gif(film) => files::save(&self.order.path, &film.finish()?),
            Sink::Files(drafts) => files::commit(drafts),
        }
    }
}
