//! Lays out an exercise as a printable sheet with blank tables, and as its answer key.

use std::path::{Path, PathBuf};

use super::export::{Format, PdfWriter, Size, Style};
use super::files::{self, PendingFile};
use crate::Error;
use crate::algorithms::geometry::{Rect, RectExt, Vec2, point, vec2};
use crate::document::exercise::Exercise;
use crate::figure::{Align, Figure, Font, Paragraph, Role, Theme, Viewport, stroke};
use crate::lab::exercise::{Worksheet, WorksheetTable};
use crate::lab::{DrawOptions, Place, Playback};

/// An A4 page in the figure's units, and in the exporter's pixels.
const PAGE: Vec2 = vec2(794.0, 1123.0);
const PAGE_PIXELS: Size = Size::new(1190, 1684);
const MARGIN: f64 = 48.0;

/// The parts of the page, from top to bottom.
const TITLE_Y: f64 = MARGIN;
const INSTRUCTIONS: Rect = band(66.0, 44.0);
const PICTURE: Rect = band(114.0, 370.0);
const GIVEN: Rect = band(488.0, 70.0);
const TABLES: Rect = band(574.0, 466.0);
const ANSWER_Y: f64 = 1066.0;

const TABLE_GAP: f64 = 20.0;
const TABLE_TITLE_HEIGHT: f64 = 12.0;
const MAX_ROW_HEIGHT: f64 = 34.0;

/// A strip of the page from margin to margin.
const fn band(top: f64, height: f64) -> Rect {
    Rect::new(MARGIN, top, PAGE.x - MARGIN, top + height)
}

/// Where the answer key goes: beside the sheet, as `NAME-key.pdf`.
pub fn key_path(sheet: &Path) -> PathBuf {
    let stem = sheet.file_stem().unwrap_or_default();
    sheet.with_file_name(format!("{}-key.pdf", stem.display()))
}

/// Writes the sheet and its key, and returns their paths in that order.
pub fn save(exercise: Exercise, path: &Path) -> Result<[PathBuf; 2], Error> {
    if Format::of(path) != Ok(Format::Pdf) {
        return Err(Error::new(
            "a worksheet is a PDF, so its name must end in .pdf",
        ));
    }
    let scene = exercise.scene();
    let playback = scene.play(None);
    while playback.work() {}
    let layout = Layout {
        title: &scene.about.title,
        content: scene.lab.worksheet(&*playback),
        playback: &*playback,
    };
    let key = key_path(path);
    files::commit(vec![
        PendingFile::new(path, &layout.pdf(Edition::Blank)?)?,
        PendingFile::new(&key, &layout.pdf(Edition::Key)?)?,
    ])?;
    Ok([path.to_owned(), key])
}

/// Whom a page is for: the student, or whoever marks it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Edition {
    Blank,
    Key,
}

/// All that goes on a page.
struct Layout<'a> {
    title: &'a str,
    content: Worksheet,
    playback: &'a dyn Playback,
}

impl Layout<'_> {
    fn pdf(&self, edition: Edition) -> Result<Vec<u8>, Error> {
        let style = Style {
            size: PAGE_PIXELS,
            theme: Theme::Print,
            ..Style::default()
        };
        let mut writer = PdfWriter::new(self.title);
        writer.add_page(&self.figure(edition), &style);
        writer.finish()
    }

    fn figure(&self, edition: Edition) -> Figure {
        let Worksheet {
            instructions,
            given,
            ..
        } = &self.content;
        let mut figure = Figure::new(PAGE);
        self.draw_heading(&mut figure, edition);
        let instructions = Paragraph::new(instructions, Font::sans(13.5), Role::Text);
        figure.fit_paragraphs(INSTRUCTIONS, 13.5, &[instructions]);
        figure.inset(PICTURE.origin(), self.picture(edition));
        let given = Paragraph::new(given, Font::sans(12.0), Role::Text);
        figure.fit_paragraphs(GIVEN, 12.0, &[given]);
        self.draw_tables(&mut figure, edition);
        self.draw_answer(&mut figure, edition);
        figure
    }

    fn draw_heading(&self, figure: &mut Figure, edition: Edition) {
        let note = match edition {
            Edition::Blank => "Name: ______________________",
            Edition::Key => "Answer key",
        };
        let left = point(MARGIN, TITLE_Y);
        let right = point(PAGE.x - MARGIN, TITLE_Y);
        figure.text(left, Align::Left, self.title, Font::bold(19.0), Role::Text);
        figure.text(right, Align::Right, note, Font::sans(13.0), Role::Muted);
    }

    fn picture(&self, edition: Edition) -> Figure {
        let step = match edition {
            Edition::Blank => 0,
            Edition::Key => self.content.key_step,
        };
        let options = DrawOptions {
            hide_answers: edition == Edition::Blank,
            ..DrawOptions::STILL
        };
        let view = Viewport::fit(
            self.playback.bounds(),
            PICTURE.size().to_vec2(),
            options.y_down,
        );
        self.playback.page(Place::step(step)).canvas(&view, options)
    }

    /// Draws the tables side by side, in equal widths.
    fn draw_tables(&self, figure: &mut Figure, edition: Edition) {
        let tables = &self.content.tables;
        let pitch = (TABLES.width() + TABLE_GAP) / tables.len() as f64;
        for (index, table) in tables.iter().enumerate() {
            let left = TABLES.x0 + pitch * index as f64;
            let area = Rect::from_xywh(left, TABLES.y0, pitch - TABLE_GAP, TABLES.height());
            draw_table(figure, area, table, edition);
        }
    }

    fn draw_answer(&self, figure: &mut Figure, edition: Edition) {
        let Some(answer) = &self.content.answer else {
            return;
        };
        let text = match edition {
            Edition::Blank => format!("Answer: {}", "_".repeat(70)),
            Edition::Key => format!("Answer: {answer}"),
        };
        figure.text(
            point(MARGIN, ANSWER_Y),
            Align::Left,
            text,
            Font::sans(14.0),
            Role::Text,
        );
    }
}

fn draw_table(figure: &mut Figure, area: Rect, table: &WorksheetTable, edition: Edition) {
    figure.text(
        area.origin(),
        Align::Left,
        table.title,
        Font::bold(13.0),
        Role::Text,
    );
    let row_count = 1 + table.rows.len();
    let width = area.width() / table.header.len() as f64;
    let height = ((area.height() - TABLE_TITLE_HEIGHT) / row_count as f64).min(MAX_ROW_HEIGHT);
    let rows = std::iter::once(&table.header).chain(&table.rows);
    for (row, texts) in rows.enumerate() {
        let is_header = row == 0;
        let fill = if is_header { Role::Panel } else { Role::Paper };
        let top = area.y0 + TABLE_TITLE_HEIGHT + height * row as f64;
        for (column, text) in texts.iter().enumerate() {
            let cell = Rect::from_xywh(area.x0 + width * column as f64, top, width, height);
            figure.block(cell, 0.0, fill, Some(stroke(Role::Muted, 0.6)));
            if edition == Edition::Key || is_header || column == 0 {
                figure.text_in(
                    cell.grow(-3.0),
                    Align::Center,
                    text,
                    Font::sans(12.0),
                    Role::Text,
                );
            }
        }
    }
}
