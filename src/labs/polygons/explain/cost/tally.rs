//! The count so far, as a row and a bar for each phase.

use super::{Costs, Spent};
use crate::algorithms::geometry::{Rect, RectExt, Vec2, point};
use crate::figure::{Align, Figure, Font, Paragraph, Role, paragraphs_height, stroke};
use crate::words::grouped_u64;

const MARGIN: f64 = 8.0;
const MIN_ROW_HEIGHT: f64 = 14.0;
const MAX_ROW_HEIGHT: f64 = 26.0;
const VERDICT_SIZE: f64 = 12.5;
const WHAT_COUNTS: &str = "A vertex’s count includes comparing its gap with the smallest.";
/// With less room than this between the names and the numbers, there are no bars.
const MIN_BAR_WIDTH: f64 = 24.0;

pub(super) struct TallyRow {
    pub label: String,
    /// `None` for a method that is not the one on show.
    pub so_far: Option<u64>,
    pub total: u64,
    role: Role,
    is_sum: bool,
}

impl TallyRow {
    fn sum(label: impl Into<String>, so_far: Option<u64>, total: u64) -> Self {
        let role = if so_far.is_some() {
            Role::Text
        } else {
            Role::Muted
        };
        Self {
            label: label.into(),
            so_far,
            total,
            role,
            is_sum: true,
        }
    }

    fn font(&self, row_height: f64) -> Font {
        let size = if row_height < 17.0 { 11.5 } else { 13.0 };
        if self.is_sum {
            Font::bold(size)
        } else {
            Font::sans(size)
        }
    }
}

pub(super) fn rows(costs: &Costs, spent: Spent) -> Vec<TallyRow> {
    let brute_force = format!("Brute force, {}", costs.brute_force_product());
    let comparisons = match spent {
        Spent::Comparisons(comparisons) => comparisons,
        Spent::BruteForceTests(tests) => {
            return vec![
                TallyRow::sum(brute_force, Some(tests), costs.brute_force),
                TallyRow::sum("The sweep", None, costs.total()),
            ];
        }
    };
    let mut rows = Vec::new();
    for phase in &costs.phases {
        let start = costs.before[phase.steps.start];
        let end = costs.before[phase.steps.end];
        rows.push(TallyRow {
            label: phase.label.clone(),
            so_far: Some(comparisons.clamp(start, end) - start),
            total: end - start,
            role: phase.role,
            is_sum: false,
        });
    }
    rows.push(TallyRow::sum("The sweep", Some(comparisons), costs.total()));
    if let Some(balanced) = costs.with_balancing {
        rows.push(TallyRow::sum("With balancing", None, balanced));
    }
    rows.push(TallyRow::sum(brute_force, None, costs.brute_force));
    rows
}

/// The verdict goes under the rows, if there is room.
pub fn draw(costs: &Costs, spent: Spent, size: Vec2) -> Figure {
    let mut figure = Figure::new(size);
    let rows = rows(costs, spent);
    let line_count = rows.len() as f64 + 1.0;
    let width = size.x - 2.0 * MARGIN;

    let verdict = format!("{} {WHAT_COUNTS}", costs.verdict());
    let verdict = [Paragraph::new(
        &verdict,
        Font::sans(VERDICT_SIZE),
        Role::Text,
    )];
    let verdict_height = paragraphs_height(&verdict, VERDICT_SIZE, width) + 6.0;
    let has_verdict = size.y - verdict_height >= MIN_ROW_HEIGHT * line_count;
    let room = if has_verdict {
        size.y - verdict_height
    } else {
        size.y
    };
    let row_height = (room / line_count).min(MAX_ROW_HEIGHT);

    let columns = Columns::new(&rows, size.x, row_height);
    columns.draw_heading(&mut figure, spent);
    for (index, row) in rows.iter().enumerate() {
        let top = row_height * (index as f64 + 1.0);
        if row.is_sum && (index == 0 || !rows[index - 1].is_sum) {
            figure.line(
                [point(MARGIN, top), point(size.x - MARGIN, top)],
                stroke(Role::Rule, 1.0),
            );
        }
        columns.draw_row(&mut figure, row, top + row_height / 2.0);
    }
    if has_verdict {
        let area = Rect::from_xywh(MARGIN, row_height * line_count, width, verdict_height);
        figure.fit_paragraphs(area, VERDICT_SIZE, &verdict);
    }
    figure
}

/// Where the parts of a row go.
struct Columns {
    row_height: f64,
    bar_left: f64,
    bar_width: f64,
    /// The count that fills a bar.
    largest: u64,
    so_far_right: f64,
    total_right: f64,
}

impl Columns {
    fn new(rows: &[TallyRow], width: f64, row_height: f64) -> Self {
        let widest = |text: &dyn Fn(&TallyRow) -> String| {
            let widths = rows
                .iter()
                .map(|row| row.font(row_height).width(&text(row)));
            widths.fold(32.0, f64::max) + MARGIN
        };
        let total_right = width - MARGIN;
        let so_far_right = total_right - widest(&|row| grouped_u64(row.total));
        let bar_left = MARGIN + widest(&|row| row.label.clone());
        let bar_right =
            so_far_right - widest(&|row| grouped_u64(row.so_far.map_or(0, |_| row.total)));
        Self {
            row_height,
            bar_left,
            bar_width: bar_right - bar_left,
            largest: rows.iter().map(|row| row.total).max().unwrap_or(1),
            so_far_right,
            total_right,
        }
    }

    fn draw_heading(&self, figure: &mut Figure, spent: Spent) {
        let unit = match spent {
            Spent::Comparisons(_) => "comparisons",
            Spent::BruteForceTests(_) => "tests",
        };
        for (x, align, text) in [
            (MARGIN, Align::Left, unit),
            (self.so_far_right, Align::Right, "so far"),
            (self.total_right, Align::Right, "in all"),
        ] {
            figure.text(
                point(x, self.row_height / 2.0),
                align,
                text,
                Font::sans(11.5),
                Role::Muted,
            );
        }
    }

    fn draw_row(&self, figure: &mut Figure, row: &TallyRow, y: f64) {
        let font = row.font(self.row_height);
        figure.text(point(MARGIN, y), Align::Left, &row.label, font, Role::Text);
        if let Some(so_far) = row.so_far {
            figure.text(
                point(self.so_far_right, y),
                Align::Right,
                grouped_u64(so_far),
                font,
                Role::Text,
            );
        }
        figure.text(
            point(self.total_right, y),
            Align::Right,
            grouped_u64(row.total),
            font,
            Role::Muted,
        );

        if self.bar_width < MIN_BAR_WIDTH {
            return;
        }
        for (count, opacity) in [(row.total, 0.25), (row.so_far.unwrap_or(0), 1.0)] {
            if count > 0 {
                let length = self.bar_width * count as f64 / self.largest as f64;
                let bar = Rect::from_xywh(self.bar_left, y - 4.0, length.max(1.0), 8.0);
                figure.block(bar, 1.5, row.role.faded(opacity), None);
            }
        }
    }
}
