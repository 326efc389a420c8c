//! A run, and the choices that turn one of its places into a picture.

use std::rc::Rc;
use std::sync::Arc;

use super::sheet::Sheet;
use super::slide_layout;
use super::style::{Panel, Style};
use crate::algorithms::geometry::Rect;
use crate::figure::{Figure, Layers, Narration};
use crate::lab::{Place, Playback, Views};
use crate::{Error, Scene};

const MAX_MEASURED_CAPTIONS: usize = 200;

/// A run, and the view of it that an export draws.
#[derive(Clone)]
pub struct ExportSource {
    pub scene: Arc<Scene>,
    pub playback: Rc<dyn Playback>,
    pub views: Views,
    /// The part of the world to show, on every page.
    pub world: Rect,
    /// The layers that are left out, besides those of the style.
    pub hidden: Layers,
    /// Which diagram to show. With `None`, each page makes its own choice.
    pub diagram: Option<usize>,
    /// Which table to show. With `None`, or if it has no such table, each page makes its own
    /// choice.
    pub table: Option<usize>,
    /// How many lines of the pseudocode to show. With `None`, all of them.
    pub code_lines: Option<usize>,
    /// An author's words, in place of the narration.
    pub caption: Option<Narration>,
    /// Whether the notes and what the run finds are left out.
    pub hides_answers: bool,
}

impl ExportSource {
    /// Lays out the page of a place. `animation` is how far its own motion has got, from 0 to 1.
    pub fn figure(&self, place: Place, animation: f64, style: &Style) -> Figure {
        self.with_sheet(place, style, |sheet| Sheet { animation, ..sheet }.figure())
    }

    /// Refuses a style that asks for what this run lacks.
    pub(super) fn check(&self, style: &Style, place: Place) -> Result<(), Error> {
        if let Some(panel) = style.only
            && panel.is_empty_in(&*self.playback.page(place))
        {
            let name = format!("{panel:?}").to_lowercase();
            return Err(Error::new(format!("this scene has no {name}")));
        }
        Ok(())
    }

    /// The height that holds the captions of all of some pages. Of many, a fair share are measured.
    pub(super) fn caption_height(
        &self,
        places: impl ExactSizeIterator<Item = Place>,
        style: &Style,
    ) -> f64 {
        if !style.shows(Panel::Narration) || style.print.is_some() {
            return 0.0;
        }
        let stride = places.len().div_ceil(MAX_MEASURED_CAPTIONS).max(1);
        let measured = places.step_by(stride);
        measured
            .map(|place| slide_layout::caption_height(&self.playback.narration(place), style))
            .fold(0.0, f64::max)
    }

    /// Hands the sheet of a place to `draw`, which may adjust it first.
    pub(super) fn with_sheet<T>(
        &self,
        place: Place,
        style: &Style,
        draw: impl FnOnce(Sheet<'_>) -> T,
    ) -> T {
        let page = self.playback.page(place);
        let diagrams = page.diagrams();
        let tables = page.tables();
        let table = match self.table {
            Some(table) if table < tables.titles.len() => table,
            _ => tables.focus,
        };
        let diagram = self
            .diagram
            .filter(|&index| index < diagrams.titles.len())
            .unwrap_or(diagrams.focus);
        let mut style = style.clone();
        style.hidden = style.hidden.union(self.hidden);
        style.panels.retain(|panel| !panel.is_empty_in(&*page));
        if self.playback.steps() == 1 && self.playback.refusal().is_some() {
            // A drawing that cannot be run has nothing to put in these.
            style
                .panels
                .retain(|panel| !matches!(panel, Panel::Code | Panel::Diagram | Panel::Table));
        }
        if self.hides_answers {
            style.panels.retain(|panel| match panel {
                Panel::Title | Panel::Narration | Panel::Code => true,
                Panel::Diagram => page.extras().quiz_diagram == Some(diagram),
                _ => false,
            });
        }
        draw(Sheet {
            page: &*page,
            scene: &self.scene,
            caption: self.caption.as_ref(),
            world: self.world,
            style: &style,
            code: page.code().up_to(self.code_lines),
            step: place.step,
            counter: self.counter(place),
            animation: 1.0,
            diagram,
            omits_diagram: self.diagram.is_none()
                && page.extras().has_flat_plot
                && style.shows(Panel::Table),
            table,
            caption_height: 0.0,
            keeps_plot_room: false,
            hides_answers: self.hides_answers,
        })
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
