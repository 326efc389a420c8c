//! Why the angle equation fails when it is written with atan in place of atan2.

use crate::algorithms::geometry::{Rect, Vec2, Vec2Ext, point, vec2};
use crate::algorithms::simulation::{Event, Participant};
use crate::figure::{Align, Figure, Font, Paragraph, Role, stroke};
use crate::words::{short, short_vec, worked};

const TYPE_SIZE: f64 = 14.0;
const FIX: &str = "Fix: use atan2(y, x), which sees both signs.";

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
pub fn draw(figure: &mut Figure, event: &Event, y_down: bool) {
    let [a, b] = [0, 1].map(|place| event.participants[place]);
    let height = (0.55 * figure.size.y).min(220.0);
    draw_compass(figure, [a, b], height, y_down);

    let verdicts = [0, 1].map(|place| verdict(event.participants[place]));
    let area = Rect::new(8.0, height, figure.size.x - 8.0, figure.size.y);
    let font = Font::sans(TYPE_SIZE);
    let mut paragraphs = Vec::new();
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

/// The way from each centre to the other. The two have one ratio y / x, so atan gives one angle for both.
fn draw_compass(figure: &mut Figure, [a, b]: [Participant; 2], height: f64, y_down: bool) {
    let center = point(figure.size.x / 2.0, height / 2.0);
    let radius = (height / 2.0 - 20.0)
        .min(figure.size.x / 2.0 - 125.0)
        .max(20.0);
    let rim = |degrees: i32| center + Vec2::from_angle(f64::from(degrees).to_radians()) * radius;
    figure.fill(
        (-90..=90).step_by(5).map(rim).collect(),
        Role::Visible.faded(0.15),
    );
    figure.line((0..=360).step_by(5).map(rim), stroke(Role::Rule, 1.2));
    for degrees in [0, 90] {
        figure.line([rim(degrees), rim(degrees + 180)], stroke(Role::Rule, 1.2));
    }
    let font = Font::sans(12.5);
    let note = "atan answers only in the green half";
    figure.text(
        point(center.x, center.y + radius + 11.0),
        Align::Center,
        note,
        font,
        Role::Muted,
    );

    for [from, to] in [[a, b], [b, a]] {
        let way = to.before.shape.center() - from.before.shape.center();
        if way == Vec2::ZERO {
            return;
        }
        let [with_atan, with_atan2] = [(way.y / way.x).atan(), way.atan2()].map(f64::to_degrees);
        let is_lost = way.x < 0.0;
        let role = if is_lost { Role::Hit } else { Role::Visible };
        let on_screen = vec2(way.x, if y_down { way.y } else { -way.y }).unit();
        figure.arrow(center, center + on_screen * radius, stroke(role, 2.4));
        let (x, align) = if is_lost || (way.x == 0.0 && way.y < 0.0) {
            (center.x - radius - 8.0, Align::Right)
        } else {
            (center.x + radius + 8.0, Align::Left)
        };
        let shown = worked([way.x, way.y], |[x, y]| y.atan2(x).to_degrees());
        let lines = [
            (format!("b{} to b{}", from.index, to.index), Role::Text),
            (
                format!("({}, {})", shown.number(0), shown.number(1)),
                Role::Text,
            ),
            (format!("atan2: {}°", short(with_atan2)), Role::Text),
            (format!("atan: {}°", short(with_atan)), role),
        ];
        for (index, (text, role)) in lines.into_iter().enumerate() {
            let at = point(x, center.y - 24.0 + 16.0 * index as f64);
            figure.text(at, align, text, font, role);
        }
    }
}
