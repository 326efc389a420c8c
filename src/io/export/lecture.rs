//! A lecture as a deck of slides, or as handouts.

use std::path::Path;
use std::rc::Rc;

use super::deck::Deck;
use super::exporter::{ExportRequest, RenderedPage};
use super::format::Format;
use super::handout;
use super::job::{ExportJob, numbered};
use super::plan::MAX_PAGES;
use super::style::Style;
use crate::Error;
use crate::document::lecture::{Lecture, Stop};
use crate::io::files;
use crate::task::Progress;

/// How long a GIF shows each page.
const PAGE_SECONDS: f64 = 4.0;

/// What a lecture is exported as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LectureForm {
    /// A page for each press of a clicker.
    Slides,
    /// Each slide once, laid out for A4, with the answers at the end.
    Handouts,
}

impl ExportJob {
    /// The style's panels are unused, as each slide has its own.
    pub async fn of_lecture(
        lecture: &Lecture,
        form: LectureForm,
        style: Style,
        path: &Path,
        progress: &Progress,
    ) -> Result<Self, Error> {
        let request = ExportRequest::new(path, style.clone(), &lecture.title)?;
        files::check_folder(path)?;
        if form == LectureForm::Handouts && request.format != Format::Pdf {
            return Err(Error::new(
                "handouts are a PDF, so the name must end in .pdf",
            ));
        }
        let deck = Deck::new(lecture, progress).await?;
        match form {
            LectureForm::Slides => Self::of_slides(deck, style, request),
            LectureForm::Handouts => Ok(handout::job(deck, style, request).await),
        }
    }

    fn of_slides(deck: Deck, style: Style, request: ExportRequest) -> Result<Self, Error> {
        let mut pages: Vec<(usize, Stop)> = Vec::new();
        for (index, stops) in deck.stops.iter().enumerate() {
            pages.extend(stops.iter().map(|&stop| (index, stop)));
        }
        if pages.len() > MAX_PAGES {
            return Err(Error::new(format!(
                "that would be {} pages, past the limit of {MAX_PAGES}",
                pages.len()
            )));
        }
        let path_of = |page: usize| {
            if request.format.has_file_per_page() {
                numbered(&request.path, &format!("{:03}", page + 1))
            } else {
                request.path.clone()
            }
        };
        let paths: Vec<_> = (0..pages.len()).map(path_of).collect();
        let deck = Rc::new(deck);
        Ok(Self::of_pages(request, paths.clone(), move |page| {
            let (index, stop) = pages[page];
            let (deck, style, path) = (deck.clone(), style.clone(), paths[page].clone());
            async move {
                let (figure, origin) = deck.draw(index, stop, &style).await;
                RenderedPage {
                    figure,
                    origin,
                    seconds: PAGE_SECONDS,
                    path,
                }
            }
        }))
    }
}
