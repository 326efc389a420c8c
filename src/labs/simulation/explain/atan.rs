//! Why the angle equation fails when it is written with atan in place of atan2.

use crate::algorithms::geometry::Vec2;
use crate::algorithms::simulation::{Event, Participant};
use crate::figure::{Figure, Font, Paragraph, Role};
use crate::words::{short, short_vec};

const TYPE_SIZE: f64 = 15.0;
const INTRODUCTION: &str = "The angle equation needs each body’s direction. Tutorials take atan(vy / vx), which fails for a body at rest or moving toward −x.";
const FIX: &str = "Fix: use atan2(vy, vx), which sees both signs.";

/// What atan makes of one body's velocity, and whether that is wrong.
pub fn verdict(body: Participant) -> (String, bool) {
    let name = format!("b{}", body.index);
    let velocity = body.before.velocity;
    if velocity == Vec2::ZERO {
        return (
            format!("{name} is at rest: 0 / 0 is NaN, and so is every sum with it."),
            true,
        );
    }
    let with_atan = (velocity.y / velocity.x).atan().to_degrees();
    let with_atan2 = velocity.y.atan2(velocity.x).to_degrees();
    let moves = format!("{name} moves by {}", short_vec(velocity));
    if (with_atan - with_atan2).abs() < 90.0 {
        return (
            format!("{moves}: atan gives {}°, which is right.", short(with_atan)),
            false,
        );
    }
    let text = format!(
        "{moves}, at {}°. {} has the same vy / vx, so atan gives {}°: the opposite way.",
        short(with_atan2),
        short_vec(-velocity),
        short(with_atan)
    );
    (text, true)
}

/// `event` is a hit of two bodies.
pub fn draw(figure: &mut Figure, event: &Event) {
    let verdicts = [0, 1].map(|place| verdict(event.participants[place]));
    let area = figure.rect().inflate(-8.0, 0.0);
    let font = Font::sans(TYPE_SIZE);
    let mut paragraphs = vec![Paragraph::new(INTRODUCTION, font, Role::Muted)];
    for (text, is_wrong) in &verdicts {
        paragraphs.push(Paragraph::new(
            text,
            font,
            if *is_wrong { Role::Hit } else { Role::Text },
        ));
    }
    paragraphs.push(Paragraph::new(FIX, Font::bold(TYPE_SIZE), Role::Text));
    figure.fit_paragraphs(area, TYPE_SIZE, &paragraphs);
}
