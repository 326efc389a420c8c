//! The panel that shows one finding and its advice.

use super::moment::Moment;
use crate::algorithms::boxes::Finding;
use crate::algorithms::geometry::{Rect, RectExt, point};
use crate::figure::{Align, Figure, Font, Paragraph, Role};
use crate::labs::boxes::advice::{Advice, SideDigits};
use crate::labs::boxes::names::{flaw_title, in_frame};

const MARGIN: f64 = 8.0;
const HEADING_HEIGHT: f64 = 24.0;
const DIGITS_LINE_HEIGHT: f64 = 17.0;

/// Draws the finding on show, or says that there is none.
pub fn draw(figure: &mut Figure, moment: &Moment) {
    let Some(index) = moment.finding else {
        figure.placeholder(if moment.run.findings.is_empty() {
            "The routine shows no classic bug here."
        } else {
            "Nothing new goes wrong in this leg. The Diagnoses table lists the others."
        });
        return;
    };
    let finding = &moment.run.findings[index];
    let advice = Advice::new(&moment.run, finding);
    let width = figure.size.x - 2.0 * MARGIN;

    draw_heading(figure, moment, finding, width);
    let mut top = HEADING_HEIGHT;
    if let Some(sides) = &advice.sides {
        draw_sides(figure, sides, width);
        top += 2.0 * DIGITS_LINE_HEIGHT + 2.0;
    }

    let type_size = if figure.size.y > 230.0 { 16.0 } else { 14.0 };
    let fix = format!("Fix: {}", advice.fix);
    let paragraphs = [
        Paragraph::new(&advice.happened, Font::sans(type_size), Role::Text),
        Paragraph::new(&fix, Font::bold(type_size), Role::Text),
    ];
    let rect = Rect::from_xywh(MARGIN, top, width, figure.size.y - top);
    figure.fit_paragraphs(rect, type_size, &paragraphs);
}

/// The flaw on the left, and where it shows on the right.
fn draw_heading(figure: &mut Figure, moment: &Moment, finding: &Finding, width: f64) {
    let title = flaw_title(finding.flaw);
    figure.text(
        point(MARGIN, 11.0),
        Align::Left,
        title,
        Font::bold(15.0),
        Role::Hit,
    );

    let name = moment.obstacle_name(finding.obstacle);
    let frame = moment.run.legs[finding.leg].frame;
    let place = if finding.frames > 1 {
        format!("{name}, frame {frame} and {} more", finding.frames - 1)
    } else {
        name + &in_frame(moment.scene(), frame)
    };
    figure.text(
        point(MARGIN + width, 11.0),
        Align::Right,
        place,
        Font::sans(12.5),
        Role::Muted,
    );
}

/// Two coordinates, one over the other, coloured from the first digit in which they differ.
fn draw_sides(figure: &mut Figure, sides: &[SideDigits; 2], width: f64) {
    let [a, b] = sides;
    let font = Font::mono(13.0).shrunk_to_fit(&format!("a.y + a.h = {}", a.digits), width);
    let digit_pairs = a.digits.bytes().zip(b.digits.bytes());
    let shared_count = digit_pairs.take_while(|(a, b)| a == b).count();
    let mut y = HEADING_HEIGHT + 8.0;
    for side in sides {
        let (shared, different) = side.digits.split_at(shared_count);
        let start = format!("{:<9} = {shared}", side.label);
        let after_start = point(MARGIN + font.width(&start), y);
        figure.text(after_start, Align::Left, different, font, Role::Hit);
        figure.text(point(MARGIN, y), Align::Left, start, font, Role::Text);
        y += DIGITS_LINE_HEIGHT;
    }
}
