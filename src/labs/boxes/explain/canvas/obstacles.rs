//! Draws the obstacles that are on view.

use super::{BoxCanvas, BoxView, tooltip};
use crate::algorithms::geometry::{Rect, RectExt};
use crate::figure::canvas::Priority;
use crate::figure::{HitArea, Role, stroke};
use crate::labs::boxes::explain::moment::Topic;
use crate::labs::boxes::explain::obstacle_subject;

/// Past this many obstacles on view, they are drawn as plain tiles with no names.
const MAX_OUTLINED: usize = 400;

pub fn draw(canvas: &mut BoxCanvas<'_>) {
    let moment = canvas.moment;
    // A grown obstacle can reach into view from as far off as A is large.
    let reach = moment.scene().a.size;
    let seen = canvas.builder.view.world().grow(reach.x.max(reach.y));
    let mut on_view: Vec<usize> = moment.run.obstacles.touching(seen).collect();
    // At the start, the tested obstacle is the one that is hit, which would give the answer away.
    let tested = if canvas.options.hide_answers && moment.topic == Topic::Start {
        None
    } else {
        moment.tested.map(|tested| tested.index)
    };

    let is_crowded = on_view.len() > MAX_OUTLINED;
    if is_crowded {
        let hover = canvas.options.hover;
        let is_plain =
            |index: &mut usize| Some(*index) != tested && hover != Some(obstacle_subject(*index));
        let plain: Vec<usize> = on_view.extract_if(.., is_plain).collect();
        draw_tiles(canvas, &plain);
    }

    // The tested obstacle goes last, so that it is on top.
    on_view.sort_unstable_by_key(|&index| (Some(index) == tested, index));
    for index in on_view {
        let style = if Some(index) == tested {
            ObstacleStyle::tested(canvas.view)
        } else if is_crowded {
            ObstacleStyle::UNNAMED
        } else {
            ObstacleStyle::NAMED
        };
        draw_outlined(canvas, index, &style);
    }
}

/// How strongly an obstacle is drawn.
struct ObstacleStyle {
    fill_opacity: f64,
    outline_width: f64,
    grown_fill_opacity: f64,
    grown_outline_opacity: f64,
    /// `None` for no name.
    name: Option<Priority>,
}

impl ObstacleStyle {
    const UNNAMED: Self = Self {
        fill_opacity: 0.11,
        outline_width: 1.1,
        grown_fill_opacity: 0.05,
        grown_outline_opacity: 0.5,
        name: None,
    };

    const NAMED: Self = Self {
        name: Some(Priority::Optional),
        ..Self::UNNAMED
    };

    fn tested(view: BoxView) -> Self {
        Self {
            fill_opacity: 0.22,
            outline_width: match view {
                BoxView::Boxes => 2.2,
                BoxView::Minkowski => 1.1,
            },
            grown_fill_opacity: 0.12,
            grown_outline_opacity: 1.0,
            name: Some(Priority::Required),
        }
    }
}

fn draw_outlined(canvas: &mut BoxCanvas<'_>, index: usize, style: &ObstacleStyle) {
    let b = canvas.moment.scene().obstacles[index];
    let name = canvas.moment.obstacle_name(index);
    let subject = obstacle_subject(index);
    let grown = canvas.obstacle_rect(b);
    let builder = &mut canvas.builder;
    let rect = builder.rect(b);

    if canvas.options.hover == Some(subject) {
        builder.outlined_box(rect, stroke(Role::Hover, 9.0));
    }
    if canvas.view == BoxView::Minkowski {
        let outline = stroke(Role::Q.faded(style.grown_outline_opacity), 1.6).dashed();
        builder.filled_box(grown, Role::Q.faded(style.grown_fill_opacity), outline);
    }
    let outline = stroke(Role::Q, style.outline_width);
    builder.filled_box(rect, Role::Q.faded(style.fill_opacity), outline);
    let area = HitArea::Rect(rect.grow(4.0));
    builder
        .figure
        .target(subject, area, Some(tooltip(&name, b)));
    if let Some(priority) = style.name {
        builder.name(rect, name, Role::Q, priority);
    }
}

/// Draws many obstacles, with a crack between them in place of outlines.
fn draw_tiles(canvas: &mut BoxCanvas<'_>, indices: &[usize]) {
    let obstacles = &canvas.moment.scene().obstacles;
    if canvas.view == BoxView::Minkowski {
        let grown: Vec<Rect> = indices
            .iter()
            .map(|&index| canvas.obstacle_rect(obstacles[index]))
            .collect();
        canvas.builder.figure.blocks(grown, Role::Q.faded(0.06));
    }
    let mut tiles = Vec::with_capacity(indices.len());
    for &index in indices {
        let rect = canvas.builder.rect(obstacles[index]);
        let has_room_for_crack = rect.width().min(rect.height()) >= 3.5;
        tiles.push(if has_room_for_crack {
            rect.grow(-0.5)
        } else {
            rect
        });
        let area = HitArea::Rect(rect.grow(2.0));
        canvas
            .builder
            .figure
            .target(obstacle_subject(index), area, None);
    }
    canvas.builder.figure.blocks(tiles, Role::Q.faded(0.3));
}
