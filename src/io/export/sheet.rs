//! A page with the choices about how to draw it, and the parts that every layout is made from.

use super::style::{Panel, Style};
use crate::Scene;
use crate::algorithms::geometry::{Rect, Vec2, point, vec2};
use crate::figure::{Align, Code, Figure, Font, Narration, Role, Viewport};
use crate::lab::marks::{Now, Surface, changed_labels};
use crate::lab::{DrawOptions, Page, Timeline};

const MAX_TITLE_LINES: usize = 3;
const MAX_NOTES_LINES: usize = 6;

/// A page, and all the choices about how to draw it.
pub struct Sheet<'a> {
    pub page: &'a dyn Page,
    pub scene: &'a Scene,
    /// An author's words, in place of the narration.
    pub caption: Option<&'a Narration>,
    /// The part of the world to show.
    pub world: Rect,
    pub style: &'a Style,
    pub code: Code,
    pub step: usize,
    /// Which step this is, in words.
    pub counter: String,
    /// How far the page's own motion has got, from 0 to 1.
    pub animation: f64,
    /// Which of the page's diagrams to show.
    pub diagram: usize,
    /// Whether that diagram was not asked for, and has too little to say to take the table's room.
    pub omits_diagram: bool,
    /// Which of the page's tables to show.
    pub table: usize,
    /// The least height of the caption, so that the pages of one export line up.
    pub caption_height: f64,
    /// Whether to keep room for a side plot that only other pages have, for the same reason.
    pub keeps_plot_room: bool,
    /// Whether the canvas leaves out what the run finds.
    pub hides_answers: bool,
}

impl Sheet<'_> {
    /// The whole picture, laid out for its style.
    pub fn figure(&self) -> Figure {
        match self.style.print {
            Some(print) => on_paper(self.stacked(print.units()), self.style),
            None if self.style.only.is_some() && !self.style.shows(Panel::Title) => {
                self.lone_panel_slide()
            }
            None => self.slide(),
        }
    }

    pub(super) fn options(&self) -> DrawOptions {
        DrawOptions {
            y_down: self.scene.about.y_down,
            animation: self.animation,
            ..DrawOptions::STILL
        }
    }

    /// Whether the layout keeps room for a side plot, which only some pages have.
    pub(super) fn has_side_plot(&self) -> bool {
        let is_kept = self.keeps_plot_room && self.scene.lab.kind().info().has_side_plot;
        (is_kept || self.page.extras().side_plot.is_some())
            && (self.style.shows(Panel::Diagram) || self.style.shows(Panel::Plot))
    }

    /// The timeline, if the method uses one and the style shows it.
    pub(super) fn timeline(&self) -> Option<&dyn Timeline> {
        let is_shown = self.style.shows(Panel::Timeline);
        self.page
            .timeline()
            .filter(|timeline| is_shown && timeline.is_used())
    }

    pub(super) fn narration(&self) -> &Narration {
        self.caption.unwrap_or(self.page.narration())
    }

    pub(super) fn caption_figure(&self, size: Vec2, type_size: f64) -> Figure {
        let mut figure = self.narration().figure(size, type_size);
        figure.is_verbatim = self.caption.is_some();
        figure
    }

    pub(super) fn canvas(&self, view: &Viewport) -> Figure {
        let options = DrawOptions {
            hide_answers: self.hides_answers,
            ..self.options()
        };
        self.marked(self.page.canvas(view, options), Some(view))
    }

    pub(super) fn diagram_figure(&self, size: Vec2) -> Figure {
        self.marked(self.page.diagram(self.diagram, size, self.options()), None)
    }

    fn marked(&self, mut figure: Figure, view: Option<&Viewport>) -> Figure {
        // The scene of an open question has lost its answer's marks already.
        let now = Now {
            step: self.step,
            is_asking: false,
        };
        figure.take_labels_out(&changed_labels(&self.scene.about.marks, now));
        let surface = Surface {
            figure: &figure,
            view,
            scene: &*self.scene.lab,
            now,
        };
        let overlay = surface.overlay(&self.scene.about.marks);
        if !overlay.shapes.is_empty() {
            figure.inset(point(0.0, 0.0), overlay);
        }
        figure
    }

    pub(super) fn title(&self, font: Font, width: f64) -> Figure {
        users_words(
            &self.scene.about.title,
            font,
            Role::Text,
            width,
            MAX_TITLE_LINES,
        )
    }

    pub(super) fn notes(&self, font: Font, width: f64) -> Figure {
        users_words(
            &self.scene.about.notes,
            font,
            Role::Muted,
            width,
            MAX_NOTES_LINES,
        )
    }
}

/// A figure on the style's background.
pub(super) fn on_paper(content: Figure, style: &Style) -> Figure {
    let mut figure = blank(content.size, style);
    figure.inset(point(0.0, 0.0), content);
    figure
}

pub(super) fn blank(size: Vec2, style: &Style) -> Figure {
    let mut figure = Figure::new(size);
    if !style.transparent {
        figure.block(figure.rect(), 0.0, Role::Paper, None);
    }
    figure
}

/// Wrapped text, as high as it needs to be. What is past `max_lines` is cut, with an ellipsis.
pub(super) fn users_words(
    text: &str,
    font: Font,
    role: Role,
    width: f64,
    max_lines: usize,
) -> Figure {
    let mut lines = font.wrap(text, width);
    if lines.len() > max_lines {
        let rest = lines.split_off(max_lines - 1).join(" ");
        lines.push(font.cut(&rest, width));
    }
    let line_height = (1.3 * font.size).floor();
    let mut figure = Figure::new(vec2(width, line_height * lines.len() as f64));
    figure.is_verbatim = true;
    for (index, line) in lines.into_iter().enumerate() {
        let at = point(0.0, line_height * (index as f64 + 0.45));
        figure.text(at, Align::Left, line, font, role);
    }
    figure
}
