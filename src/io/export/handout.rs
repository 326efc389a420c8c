//! A lecture on A4: each slide laid out for paper, with lines to write on, and then the answers.

use std::rc::Rc;

use super::deck::Deck;
use super::exporter::{ExportRequest, RenderedPage};
use super::handout_layout::{heading, paragraph, words_rows};
use super::job::ExportJob;
use super::print_size::{Length, PrintSize};
use super::sheet::blank;
use super::style::Style;
use crate::algorithms::geometry::{Vec2, point, vec2};
use crate::document::lecture::Lecture;
use crate::figure::{Align, Figure, Font, Role, stroke};

/// The points on paper to a figure's unit. A plain label is then 9 points.
const SCALE: f64 = 0.7;
/// No type is smaller on paper, in points.
const MIN_TYPE_SIZE: f64 = 7.0;
/// A4, in a figure's units, as are all other lengths here.
const PAGE: Vec2 = vec2(595.28 / SCALE, 841.89 / SCALE);
const MARGIN: f64 = 60.0;
const WIDTH: f64 = PAGE.x - 2.0 * MARGIN;
const TOP: f64 = 74.0;
const BOTTOM: f64 = PAGE.y - 48.0;
const ROW_GAP: f64 = 6.0;
const BLOCK_GAP: f64 = 20.0;
/// The distance between the lines to write on. Two follow each slide.
const WRITING_HEIGHT: f64 = 30.0;

pub(super) async fn job(deck: Deck, style: Style, mut request: ExportRequest) -> ExportJob {
    request.style.print = Some(PrintSize {
        width: Length::millimetres(210.0),
        ..PrintSize::PAGE
    });
    let pages = Rc::new(pages(&deck, &style).await);
    let path = request.path.clone();
    ExportJob::of_pages(request, vec![path.clone(); pages.len()], move |index| {
        std::future::ready(RenderedPage {
            figure: pages[index].clone(),
            origin: None,
            seconds: 0.0,
            path: path.clone(),
        })
    })
}

/// In points.
async fn pages(deck: &Deck, style: &Style) -> Vec<Figure> {
    let mut flow = Flow::new(&deck.lecture.title, style);
    for index in 0..deck.stops.len() {
        flow.add_block(slide_rows(deck, index, style).await);
        flow.add_writing_lines();
    }
    let answers = answer_blocks(&deck.lecture);
    if !answers.is_empty() {
        flow.turn_page();
        flow.add_block(vec![paragraph(
            "Answers",
            Font::bold(20.0),
            Role::Text,
            WIDTH,
        )]);
    }
    for block in answers {
        flow.add_block(block);
    }
    let on_paper = |page: Figure| {
        let mut page = page.scaled(SCALE);
        page.enlarge_type_to(MIN_TYPE_SIZE);
        // The size of a handout's figures is not the user's to change.
        page.dropped_labels = 0;
        page
    };
    flow.pages.into_iter().map(on_paper).collect()
}

/// A question is shown as it is asked, and a stretch at its last step.
async fn slide_rows(deck: &Deck, index: usize, style: &Style) -> Vec<Figure> {
    let (slide, stops) = (&deck.lecture.slides[index], &deck.stops[index]);
    let stop = if slide.is_question() {
        stops[0]
    } else {
        stops[stops.len() - 1]
    };
    let mut rows = vec![heading(index + 1, &slide.words.title, WIDTH)];
    rows.extend(match deck.source(index, stop, style).await {
        Some((source, style)) => {
            source.with_sheet(stop.place, &style, |sheet| sheet.handout_rows(WIDTH))
        }
        None => words_rows(&slide.words, WIDTH),
    });
    rows
}

/// Each question under its slide's number, and then its answer.
fn answer_blocks(lecture: &Lecture) -> Vec<Vec<Figure>> {
    let mut blocks = Vec::new();
    for (index, slide) in lecture.slides.iter().enumerate() {
        if slide.is_question() {
            let question = format!("{}. {}", index + 1, slide.words.text);
            blocks.push(vec![
                paragraph(&question, Font::bold(15.0), Role::Text, WIDTH),
                paragraph(&slide.words.answer, Font::sans(15.0), Role::Text, WIDTH),
            ]);
        }
    }
    blocks
}

/// Pages that are filled from the top.
struct Flow<'a> {
    title: &'a str,
    style: &'a Style,
    pages: Vec<Figure>,
    /// Where the next row goes on the last page.
    top: f64,
}

impl<'a> Flow<'a> {
    fn new(title: &'a str, style: &'a Style) -> Self {
        let mut flow = Self {
            title,
            style,
            pages: Vec::new(),
            top: TOP,
        };
        flow.turn_page();
        flow
    }

    fn page(&mut self) -> &mut Figure {
        self.pages.last_mut().expect("a flow starts with a page")
    }

    fn turn_page(&mut self) {
        let mut page = blank(PAGE, self.style);
        let font = Font::sans(12.5);
        let title = font.cut(self.title, WIDTH - 60.0);
        page.text(point(MARGIN, 48.0), Align::Left, title, font, Role::Muted);
        let number = (self.pages.len() + 1).to_string();
        page.text(
            point(MARGIN + WIDTH, 48.0),
            Align::Right,
            number,
            font,
            Role::Muted,
        );
        self.pages.push(page);
        self.top = TOP;
    }

    fn make_room(&mut self, height: f64) {
        if self.top + height > BOTTOM && self.top > TOP {
            self.turn_page();
        }
    }

    /// The rows stay on one page, if a page can hold them.
    fn add_block(&mut self, mut rows: Vec<Figure>) {
        rows.retain(|row| row.size.y > 0.0);
        self.make_room(rows.iter().map(|row| row.size.y + ROW_GAP).sum());
        for row in rows {
            self.make_room(row.size.y);
            let at = point(MARGIN, self.top);
            self.top += row.size.y + ROW_GAP;
            self.page().inset(at, row);
        }
        self.top += BLOCK_GAP;
    }

    /// As many of them as the page has room for.
    fn add_writing_lines(&mut self) {
        for _ in 0..2 {
            let y = self.top + WRITING_HEIGHT - BLOCK_GAP;
            if y <= BOTTOM {
                let ends = [point(MARGIN, y), point(MARGIN + WIDTH, y)];
                self.page().line(ends, stroke(Role::Rule, 0.8));
                self.top += WRITING_HEIGHT;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::document::lecture::course;
    use crate::figure::Shape;
    use crate::task;

    fn least_type(figure: &Figure) -> f64 {
        let sizes = figure.shapes.iter().map(|shape| match shape {
            Shape::Text { font, .. } => font.size,
            Shape::Inset { figure, .. } => least_type(figure),
            _ => f64::INFINITY,
        });
        sizes.fold(f64::INFINITY, f64::min)
    }

    #[test]
    fn the_course_has_every_slide_inside_the_margins_in_type_of_7_points_or_more() {
        for built_in in course::ALL {
            let lecture = built_in.lecture();
            let pages = task::finish(async |progress| {
                let deck = Deck::new(&lecture, progress).await.unwrap();
                pages(&deck, &Style::default()).await
            });
            let words: Vec<_> = pages.iter().flat_map(Figure::words).collect();
            for (index, slide) in lecture.slides.iter().enumerate() {
                let heading = format!("{}. {}", index + 1, slide.words.title);
                assert!(words.iter().any(|(text, _)| *text == heading), "{heading}");
            }
            assert!(words.iter().all(|(_, rect)| rect.y1 <= BOTTOM * SCALE));
            assert!(pages.iter().all(|page| least_type(page) >= 7.0));
        }
    }
}
