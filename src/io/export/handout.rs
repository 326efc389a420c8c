//! A lecture on A4: two slides to a sheet, with lines to write on, and then the answers.

use super::exporter::{ExportRequest, RenderedPage};
use super::job::ExportJob;
use super::lecture::ReadySlide;
use super::print_size::{Length, PrintSize};
use super::sheet::blank;
use super::style::{Size, Style};
use crate::algorithms::geometry::{Point, Rect, RectExt, Vec2, point, vec2};
use crate::figure::{Align, Figure, Font, Role, stroke};

/// A4, in points.
const PAGE: Vec2 = vec2(595.28, 841.89);
const MARGIN: f64 = 42.0;
const WIDTH: f64 = PAGE.x - 2.0 * MARGIN;
const TOP: f64 = 56.0;
const SLIDES_PER_PAGE: usize = 2;
const WRITING_LINES: u32 = 3;
const ANSWER_FONT: Font = Font::sans(11.0);
const ANSWER_LINE_HEIGHT: f64 = 16.0;
const ANSWER_LINES_PER_PAGE: usize = 45;

pub fn job(
    slides: Vec<ReadySlide>,
    title: &str,
    style: Style,
    mut request: ExportRequest,
) -> ExportJob {
    request.style.print = Some(PrintSize {
        width: Length::millimetres(210.0),
        ..PrintSize::PAGE
    });
    let style = Style {
        size: Size::SLIDE,
        ..style
    };
    let answers = answer_lines(&slides);
    let slide_pages = slides.len().div_ceil(SLIDES_PER_PAGE);
    let count = slide_pages + answers.len().div_ceil(ANSWER_LINES_PER_PAGE);
    let title = title.to_owned();
    let path = request.path.clone();
    ExportJob::of_pages(request, vec![path.clone(); count], move |index| {
        let mut figure = blank(PAGE, &style);
        let font = Font::sans(9.0);
        figure.text(
            point(MARGIN, 38.0),
            Align::Left,
            font.cut(&title, WIDTH - 40.0),
            font,
            Role::Muted,
        );
        figure.text(
            point(PAGE.x - MARGIN, 38.0),
            Align::Right,
            (index + 1).to_string(),
            font,
            Role::Muted,
        );
        if let Some(pair) = slides.chunks(SLIDES_PER_PAGE).nth(index) {
            for (row, slide) in pair.iter().enumerate() {
                add_slide(
                    &mut figure,
                    point(MARGIN, TOP + 382.0 * row as f64),
                    slide,
                    &style,
                );
            }
        } else if let Some(lines) = answers
            .chunks(ANSWER_LINES_PER_PAGE)
            .nth(index - slide_pages)
        {
            for (row, (line, font)) in lines.iter().enumerate() {
                let at = point(MARGIN, TOP + ANSWER_LINE_HEIGHT * (row + 1) as f64);
                figure.text(at, Align::Left, line, *font, Role::Text);
            }
        }
        // A slide is laid out as it is shown, and not for print.
        figure.dropped_labels = 0;
        RenderedPage {
            figure,
            origin: None,
            seconds: 0.0,
            path: path.clone(),
        }
    })
}

/// A question is shown as it is asked, and a stretch at its last step.
fn add_slide(page: &mut Figure, at: Point, slide: &ReadySlide, style: &Style) {
    let index = if slide.slide.is_question() {
        0
    } else {
        slide.stops.len() - 1
    };
    let figure = slide.figure(slide.stops[index], style);
    let factor = WIDTH / figure.size.x;
    let figure = figure.scaled(factor);
    let frame = Rect::from_xywh(at.x, at.y, WIDTH, figure.size.y);
    page.inset(at, figure);
    page.outline(&frame.corners(), stroke(Role::Muted, 0.5));
    for line in 1..=WRITING_LINES {
        let y = frame.y1 + 24.0 * f64::from(line);
        page.line(
            [point(frame.x0, y), point(frame.x1, y)],
            stroke(Role::Rule, 0.6),
        );
    }
}

/// Each question under its slide's number, and then its answer.
fn answer_lines(slides: &[ReadySlide]) -> Vec<(String, Font)> {
    let mut lines = Vec::new();
    for (index, ready) in slides
        .iter()
        .enumerate()
        .filter(|(_, ready)| ready.slide.is_question())
    {
        let words = &ready.slide.words;
        let question = format!("{}. {}", index + 1, words.text);
        for (text, font) in [
            (&question, Font::bold(ANSWER_FONT.size)),
            (&words.answer, ANSWER_FONT),
        ] {
            lines.extend(font.wrap(text, WIDTH).into_iter().map(|line| (line, font)));
        }
        lines.push((String::new(), ANSWER_FONT));
    }
    if lines.pop().is_some() {
        lines.splice(
            0..0,
            [
                ("Answers".into(), Font::bold(15.0)),
                (String::new(), ANSWER_FONT),
            ],
        );
    }
    lines
}
