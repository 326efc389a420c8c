//! The silhouettes that the sweeps leave behind.

use crate::algorithms::geometry::{Point, PointExt, RectExt, point};
use crate::algorithms::polygons::{Interval, IntervalRun, Pair, Side};
use crate::figure::{Layer, Role, stroke};
use crate::labs::polygons::explain::canvas::Canvas;
use crate::labs::polygons::explain::drawing::{SilhouettePiece, SketchQuality};
use crate::labs::polygons::explain::intervals::moment::Moment;

/// A silhouette with more intervals than this gets a finer pen.
const MAX_BOLD_INTERVALS: usize = 150;
/// With more than this, those that share a row on screen are drawn together.
const MAX_SEPARATE_INTERVALS: usize = 200;
/// The width of the finer pen.
const ROW_HEIGHT: f64 = 3.0;
/// The most intervals of a row that a rough sketch looks at.
const MAX_ROUGH_SAMPLES: usize = 5;
/// The most pieces that are drawn for one row.
const MAX_SPECKS: usize = 3;

/// The visible part of an interval's edge, from its bottom to its top.
pub fn on_screen(canvas: &Canvas<'_>, pair: &Pair, interval: Interval) -> [Point; 2] {
    let edge = pair.edge(interval.edge);
    [interval.from, interval.to]
        .map(|y| canvas.on_screen(interval.edge.side, point(edge.x_at(y), y)))
}

/// Draws as much of each silhouette as has been found.
pub fn draw_both(canvas: &mut Canvas<'_>, moment: &Moment) {
    for side in Side::BOTH {
        let found = moment.intervals(side).len();
        if found > 0 && canvas.builder.view.shows(Layer::Silhouettes) {
            draw(canvas, &moment.run, side, found);
        }
    }
}

/// Draws the first `count` intervals, joining pieces that touch into one line.
fn draw(canvas: &mut Canvas<'_>, run: &IntervalRun, side: Side, count: usize) {
    let is_dense = run.silhouettes[side].len() > MAX_BOLD_INTERVALS;
    let pen = stroke(Role::Visible, if is_dense { 3.0 } else { 5.0 });
    let max_jump = if is_dense { ROW_HEIGHT } else { 0.5 };
    let sketch = canvas.sketches[side].clone();
    let pieces = sketch
        .silhouette
        .get_or_init(|| pieces_on_view(canvas, run, side));

    let mut line: Vec<Point> = Vec::new();
    for piece in pieces
        .iter()
        .take_while(|piece| piece.last_interval < count)
    {
        let [a, b] = piece.ends;
        if line
            .last()
            .is_none_or(|last| last.distance_to(a) > max_jump)
        {
            canvas.builder.figure.line(line, pen);
            line = vec![a];
        }
        line.push(b);
    }
    canvas.builder.figure.line(line, pen);
}

/// A whole silhouette, with only the detail that can be seen.
fn pieces_on_view(canvas: &Canvas<'_>, run: &IntervalRun, side: Side) -> Vec<SilhouettePiece> {
    let intervals = &run.silhouettes[side];
    let view = canvas.sketches[side].view;
    let world = view.world().grow(5.0 / view.scale);

    let mut pieces = Vec::new();
    let mut first = intervals.partition_point(|interval| interval.to < world.y0);
    while first < intervals.len() && intervals[first].from <= world.y1 {
        let mut count = 1;
        if intervals.len() > MAX_SEPARATE_INTERVALS {
            let row_top = intervals[first].from + ROW_HEIGHT / view.scale;
            count = intervals[first..]
                .partition_point(|interval| interval.to <= row_top)
                .max(1);
        }
        let last_interval = first + count - 1;
        for ends in row_segments(canvas, &run.pair, &intervals[first..=last_interval]) {
            pieces.push(SilhouettePiece {
                ends,
                last_interval,
            });
        }
        first += count;
    }
    pieces
}

/// A stretch of x on screen.
struct ScreenSpan {
    left: f64,
    right: f64,
}

/// The segments that stand for a row of intervals.
fn row_segments(canvas: &Canvas<'_>, pair: &Pair, row: &[Interval]) -> Vec<[Point; 2]> {
    let [start, _] = on_screen(canvas, pair, row[0]);
    let [_, end] = on_screen(canvas, pair, row[row.len() - 1]);
    let stretches = covered_stretches(canvas, pair, row);
    if let [only] = stretches.as_slice()
        && only.right - only.left <= (start.x - end.x).abs() + ROW_HEIGHT
    {
        return vec![[start, end]];
    }

    // Scattered specks would be too many to draw, so the outermost stand for them.
    let skipped = match row[0].edge.side {
        Side::P => stretches.len().saturating_sub(MAX_SPECKS),
        Side::Q => 0,
    };
    let outermost = stretches[skipped..].iter().take(MAX_SPECKS);
    outermost
        .map(|stretch| [point(stretch.left, start.y), point(stretch.right, end.y)])
        .collect()
}

/// What a row of intervals covers from left to right, with small breaks closed.
fn covered_stretches(canvas: &Canvas<'_>, pair: &Pair, row: &[Interval]) -> Vec<ScreenSpan> {
    let stride = match canvas.sketches[row[0].edge.side].quality {
        SketchQuality::Rough => row.len().div_ceil(MAX_ROUGH_SAMPLES),
        SketchQuality::Fine => 1,
    };
    let mut stretches = Vec::new();
    for &interval in row.iter().step_by(stride) {
        let [a, b] = on_screen(canvas, pair, interval);
        stretches.push(ScreenSpan {
            left: a.x.min(b.x),
            right: a.x.max(b.x),
        });
    }
    stretches.sort_unstable_by(|a, b| a.left.total_cmp(&b.left));

    let mut merged: Vec<ScreenSpan> = Vec::new();
    for next in stretches {
        match merged.last_mut() {
            Some(last) if next.left <= last.right + 2.0 * ROW_HEIGHT => {
                last.right = last.right.max(next.right);
            }
            _ => merged.push(next),
        }
    }
    merged
}
