//! Names on filled boxes can be read, by the contrast ratio of WCAG 2.

use crate::algorithms::geometry::{Point, RectExt, vec2};
use crate::document::examples;
use crate::figure::{Figure, Ink, Role, Shape, Theme, Viewport};
use crate::lab::{DrawOptions, Place};

const MIN_CONTRAST: f64 = 4.5;

type Color = [f64; 3];

fn painted(under: Color, ink: Ink, theme: Theme) -> Color {
    let over = theme.rgb(ink.role);
    [0, 1, 2].map(|i| under[i] + (f64::from(over[i]) / 255.0 - under[i]) * ink.opacity)
}

fn contrast(a: Color, b: Color) -> f64 {
    let luminance = |color: Color| {
        let [red, green, blue] = color.map(|value| {
            if value <= 0.04045 {
                value / 12.92
            } else {
                ((value + 0.055) / 1.055).powf(2.4)
            }
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    };
    let ratio = luminance(a) / luminance(b);
    ratio.max(1.0 / ratio)
}

/// The fills at a point, from back to front.
fn fills_at(p: Point, shapes: &[Shape]) -> Vec<Ink> {
    let fill = |shape: &Shape| match shape {
        Shape::Block { rect, fill, .. } if rect.covers(p) => Some(*fill),
        Shape::Blocks { rects, ink } if rects.iter().any(|rect| rect.covers(p)) => Some(*ink),
        _ => None,
    };
    shapes.iter().filter_map(fill).collect()
}

/// Each name, such as B0 or e3, that lies on a fill, with its contrast.
fn names_on_boxes(figure: &Figure, theme: Theme) -> Vec<(String, f64)> {
    let mut names = Vec::new();
    for (index, shape) in figure.shapes.iter().enumerate() {
        let Shape::Text { at, text, ink, .. } = shape else {
            continue;
        };
        let shapes_under = &figure.shapes[..index];
        let stem = text.trim_end_matches(char::is_numeric);
        let is_name = matches!(stem, "A" | "B" | "b" | "e" | "f" | "#");
        if is_name
            && fills_at(*at, shapes_under)
                .iter()
                .any(|fill| fill.role != Role::Paper)
        {
            let paper = painted([0.0; 3], Role::Paper.into(), theme);
            let under = fills_at(*at, shapes_under)
                .into_iter()
                .fold(paper, |under, fill| painted(under, fill, theme));
            names.push((text.clone(), contrast(painted(under, *ink, theme), under)));
        }
    }
    names
}

#[test]
fn every_name_on_a_filled_box_can_be_read_in_every_theme() {
    let mut count = 0;
    let mut faint = Vec::new();
    for example in examples::all() {
        let scene = example.scene();
        let playback = scene.play(None);
        while playback.work() {}
        let view = Viewport::fit(playback.bounds(), vec2(900.0, 520.0), scene.about.y_down);
        for step in (0..playback.steps()).step_by(playback.steps().div_ceil(12)) {
            let page = playback.page(Place::step(step));
            let figure = page.canvas(&view, DrawOptions::STILL);
            let diagram = page.diagram(0, vec2(400.0, 300.0), DrawOptions::STILL);
            for theme in [Theme::Light, Theme::Dark, Theme::Print] {
                let names = [&figure, &diagram].map(|figure| names_on_boxes(figure, theme));
                for (name, ratio) in names.concat() {
                    count += 1;
                    if ratio < MIN_CONTRAST {
                        faint.push(format!(
                            "{} {step} {theme:?} {name} {ratio:.1}",
                            example.name
                        ));
                    }
                }
            }
        }
    }
    assert!(count > 1000, "only {count} names");
    assert!(
        faint.is_empty(),
        "{} of {count}: {:?}",
        faint.len(),
        faint
            .iter()
            .step_by(faint.len() / 20 + 1)
            .collect::<Vec<_>>()
    );
}
