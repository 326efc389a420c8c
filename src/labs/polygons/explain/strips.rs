//! The visible intervals as a column of blocks beside each polygon.

use super::moment::{Moment, Part};
use super::{Drawing, interval_subject};
use crate::algorithms::geometry::{Rect, RectExt, point};
use crate::algorithms::polygons::{Side, Sides, Step};
use crate::figure::{Align, Figure, Font, HitArea, LabelSpace, Role, Viewport, stroke};
use crate::lab::DrawOptions;
use crate::words::full;

const WIDTH: f64 = 32.0;
/// Room for a vertex's label between a polygon and its strip.
const CLEARANCE: f64 = 34.0;

/// The middle of each strip: between the polygons if there is room, and otherwise outside them.
pub fn columns(drawing: &Drawing, view: &Viewport) -> Sides<f64> {
    let [p, q] = Side::BOTH.map(|side| drawing.bounds(side).unwrap_or_default());
    let room = view.screen_x(q.x0) - view.screen_x(p.x1);
    let columns = if room >= 2.0 * WIDTH + 30.0 {
        let offset = CLEARANCE.min((room - 2.0 * WIDTH - 6.0) / 2.0) + WIDTH / 2.0;
        [view.screen_x(p.x1) + offset, view.screen_x(q.x0) - offset]
    } else {
        let both = p.union(q);
        [
            view.screen_x(both.x0) - CLEARANCE - WIDTH / 2.0,
            view.screen_x(both.x1) + CLEARANCE + WIDTH / 2.0,
        ]
    };
    let (first, last) = (WIDTH / 2.0 + 32.0, view.size.x - WIDTH / 2.0 - 6.0);
    Sides([
        columns[0].min(last - WIDTH - 6.0).max(first),
        columns[1].max(first + WIDTH + 6.0).min(last),
    ])
}

/// Keeps labels out of the strips' full height, so that they do not move as the strips grow.
pub fn reserve(labels: &mut LabelSpace, m: &Moment, columns: &Sides<f64>, view: &Viewport) {
    for side in Side::BOTH {
        let [low, high] = m.run.pair[side].span();
        labels.avoid(block(
            columns[side],
            view.screen_y(low),
            view.screen_y(high),
        ));
    }
}

fn block(column: f64, from: f64, to: f64) -> Rect {
    Rect::from_points(
        point(column - WIDTH / 2.0, from),
        point(column + WIDTH / 2.0, to),
    )
}

pub fn draw(
    figure: &mut Figure,
    m: &Moment,
    side: Side,
    column: f64,
    view: &Viewport,
    options: DrawOptions,
) {
    let intervals = m.intervals(side);
    let (Some(first), Some(last)) = (intervals.first(), intervals.last()) else {
        return;
    };
    let rect_of = |from: usize, to: usize| {
        block(
            column,
            view.screen_y(intervals[from].from),
            view.screen_y(intervals[to].to),
        )
    };
    figure.block(
        block(column, view.screen_y(first.from), view.screen_y(last.to)),
        3.0,
        Role::Paper,
        None,
    );

    let searching = matches!(m.step, Step::Cast(vertex) if vertex.side != side);
    let candidates = match m.part() {
        Some(Part::Probe(probe)) if searching => probe.low..probe.high,
        _ => 0..intervals.len(),
    };
    let current = m
        .current_interval()
        .filter(|&(of, _)| of == side)
        .map(|(_, index)| index);
    let rival = match (m.step, m.part()) {
        (Step::Cast(vertex), Some(Part::Border)) if searching => {
            m.run.cast(vertex).and_then(|cast| cast.hit?.rival())
        }
        _ => None,
    };

    let world = view.world();
    let mut index = intervals.partition_point(|interval| interval.to < world.y0);
    while index < intervals.len() && intervals[index].from <= world.y1 {
        // Intervals too thin to tell apart share a block.
        let reach = intervals[index].from + 3.0 / view.scale;
        let end = (index + intervals[index..].partition_point(|interval| interval.to < reach))
            .max(index + 1);
        let (rect, interval) = (rect_of(index, end - 1), intervals[index]);
        let subject = interval_subject(side, index);
        let live = index < candidates.end && end > candidates.start;
        let (fill, ink) =
            if options.hover == Some(subject) || options.hover == Some(interval.edge.into()) {
                (Role::Hover.into(), Role::Text)
            } else if [current, rival].contains(&Some(index)) {
                (Role::Visible.into(), Role::Paper)
            } else if live {
                (Role::Visible.faded(0.26), Role::Text)
            } else {
                (Role::Rule.faded(0.55), Role::Muted)
            };
        let seam = if rect.height() > 5.0 { 0.8 } else { 0.0 };
        figure.block(
            block(column, rect.y0 + seam, rect.y1 - seam),
            3.0 * seam,
            fill,
            None,
        );
        if let Some(seen) = rect
            .intersection(figure.rect())
            .filter(|seen| seen.height() >= 13.0)
        {
            // A search is told by interval numbers, and everything else by edges.
            let probing = searching && matches!(m.part(), Some(Part::Probe(_) | Part::Border));
            let name = if probing {
                format!("#{index}")
            } else {
                interval.edge.to_string()
            };
            figure.text_in(seen.grow(-1.0), Align::Centre, &name, Font::sans(12.0), ink);
        }
        let tip = format!(
            "{side}’s interval #{index}: {} from y = {} to {}",
            interval.edge,
            full(interval.from),
            full(interval.to)
        );
        figure.target(subject, HitArea::Rect(rect), Some(tip));
        index = end;
    }
    if let Some(rect) = current
        .map(|index| rect_of(index, index))
        .filter(|rect| rect.height() < 4.0)
    {
        figure.block(
            block(column, rect.center().y - 2.0, rect.center().y + 2.0),
            1.0,
            Role::Visible,
            None,
        );
    }
    if searching && matches!(m.part(), Some(Part::Probe(_))) {
        let range = rect_of(candidates.start, candidates.end - 1).grow(2.5);
        figure.block(
            range,
            5.0,
            Role::Paper.faded(0.0),
            Some(stroke(Role::Text, 1.5)),
        );
    }
}
