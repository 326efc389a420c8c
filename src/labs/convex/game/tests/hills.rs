//! Small games on tiled hills, which share no code with the judge. y grows upward.

use fastrand::Rng;
use serde_json::{Value, json};

use super::{first_fault, judge, report};

const TILE: f64 = 32.0;
/// The ground's height at each side of each tile.
const HEIGHTS: [f64; 15] = [
    0., 0., 0., 16., 32., 64., 64., 64., 32., 16., 0., 0., 16., 16., 16.,
];
const WIDTH: f64 = 13.3;
const FRAMES: usize = 1500;

#[derive(Clone, Copy, PartialEq)]
enum Style {
    /// It keeps its speed on x, is lifted, and snaps down.
    Sound,
    BoundingBoxes,
    /// It is stopped at the side of the next tile, whenever that rises.
    CatchesOnSeams,
    UnseenWall,
    TwiceOnSlopes,
    /// It stands a fifth of its width above the ground.
    Floats,
}

fn tile_of(x: f64) -> usize {
    ((x / TILE) as usize).min(HEIGHTS.len() - 2)
}

/// The highest ground under a box whose left side is at x.
fn ground(x: f64, style: Style) -> f64 {
    let height = |x: f64| {
        let (tile, share) = (tile_of(x), x / TILE - tile_of(x) as f64);
        match style {
            Style::BoundingBoxes => HEIGHTS[tile].max(HEIGHTS[tile + 1]),
            _ => HEIGHTS[tile] + share * (HEIGHTS[tile + 1] - HEIGHTS[tile]),
        }
    };
    let (left, right) = (x + 1e-9, x + WIDTH - 1e-9);
    let between = if tile_of(left) == tile_of(right) {
        0.0
    } else {
        HEIGHTS[tile_of(right)]
    };
    height(left).max(height(right)).max(between)
        + if style == Style::Floats {
            0.2 * WIDTH
        } else {
            0.0
        }
}

/// Where a move on x ends.
fn walk([x, y]: [f64; 2], dx: f64, style: Style) -> f64 {
    let front = |x: f64| if dx > 0.0 { x + WIDTH - 1e-9 } else { x + 1e-9 };
    let (from, to) = (tile_of(front(x)), tile_of(front(x + dx)));
    let flush = if dx > 0.0 {
        to as f64 * TILE - WIDTH
    } else {
        from as f64 * TILE
    };
    let is_on_ground = y <= ground(x, style) + 1e-9;
    match style {
        Style::BoundingBoxes if ground(x + dx, style) > y + 1e-9 => flush,
        Style::CatchesOnSeams
            if from != to && is_on_ground && [3, 8].contains(&to) && ground(x + dx, style) > y =>
        {
            flush
        }
        Style::UnseenWall if (x + WIDTH <= 210.0) != (x + dx + WIDTH <= 210.0) && dx > 0.0 => {
            210.0 - WIDTH
        }
        Style::TwiceOnSlopes if is_on_ground && ground(x + dx, style) != y => x + 2.0 * dx,
        _ => x + dx,
    }
}

/// Returns its lines, and the first frame that ends visibly unlike the sound game's.
fn play(style: Style, seed: u64) -> (Vec<Value>, Option<usize>) {
    let tiles: Vec<Value> = (HEIGHTS.array_windows().zip(0..))
        .map(|([left, right], tile)| {
            let [x0, x1] = [tile, tile + 1].map(|side| TILE * f64::from(side));
            json!({"points": [[x0, -32.0], [x1, -32.0], [x1, right], [x0, left]]})
        })
        .collect();
    let step = |at @ [x, y]: [f64; 2], [dx, dy]: [f64; 2], style: Style| {
        let to = walk(at, dx, style);
        let snaps = y <= ground(x, style) + 1e-9
            && dy < 0.0
            && y - ground(to, style) <= 2.0 * dx.abs() + 1e-9;
        [
            to,
            if snaps {
                ground(to, style)
            } else {
                (y + dy).max(ground(to, style))
            },
        ]
    };
    let mut rng = Rng::with_seed(seed);
    let (mut at, mut dx, mut dy) = ([20.7, ground(20.7, style)], 2.9, 0.0);
    let (mut lines, mut first_wrong) = (Vec::new(), None);
    for frame in 0..FRAMES {
        if rng.u8(0..70) == 0 || !(10.0..420.0).contains(&(at[0] + dx)) {
            dx = if at[0] < 30.0 || (at[0] < 400.0 && rng.u8(0..3) > 0) {
                2.9
            } else {
                -2.9
            };
        }
        if at[1] <= ground(at[0], style) + 1e-9 {
            dy = if rng.u8(0..40) == 0 { 7.1 } else { 0.0 };
        }
        dy -= 0.47;
        let [end, right] = [style, Style::Sound].map(|style| step(at, [dx, dy], style));
        if (end[0] - right[0]).hypot(end[1] - right[1]) > 0.05 * WIDTH {
            first_wrong = first_wrong.or(Some(frame));
        }
        let a = json!({"x": at[0], "y": at[1], "w": WIDTH, "h": 21.5});
        let near = &tiles[tile_of(at[0]).saturating_sub(1)..tiles.len().min(tile_of(at[0]) + 3)];
        lines.push(json!({"lab": "convex", "response": "slide", "a": a, "move": [dx, dy], "obstacles": near, "claimed": {"end": end}}));
        at = end;
    }
    (lines, first_wrong)
}

#[test]
fn a_game_that_keeps_its_speed_and_snaps_down_is_not_accused() {
    for seed in 0..4 {
        let judged = judge(&play(Style::Sound, seed).0);
        assert_eq!(first_fault(&judged), None, "{}", report(&judged));
        assert!(judged.timeline.unwrap().causes().is_empty());
    }
}

#[test]
fn a_planted_fault_is_found_at_its_first_frame_with_its_own_cause_or_none() {
    for (style, causes) in [
        (Style::BoundingBoxes, &["bounding-box"][..]),
        (Style::CatchesOnSeams, &["hidden-face"]),
        (Style::UnseenWall, &[]),
        (Style::TwiceOnSlopes, &[]),
        (Style::Floats, &[]),
    ] {
        for seed in 0..3 {
            let (lines, first_wrong) = play(style, seed);
            let judged = judge(&lines);
            let (found, _) = first_fault(&judged).unwrap();
            assert!(
                found <= first_wrong.unwrap() + 1,
                "{first_wrong:?} {}",
                report(&judged)
            );
            assert_eq!(
                judged.timeline.as_ref().unwrap().causes(),
                causes,
                "{}",
                report(&judged)
            );
        }
    }
}

#[test]
fn a_mistake_in_the_logging_is_named() {
    let (mut lines, _) = play(Style::Sound, 0);
    for line in &mut lines {
        let [x, y] = [0, 1].map(|axis| line["claimed"]["end"][axis].as_f64().unwrap());
        line["claimed"]["end"] = json!([x + WIDTH / 2.0, y + 10.75]);
    }
    assert!(
        judge(&lines)
            .problem()
            .unwrap()
            .contains("the centre of A, and it should be A’s anchor")
    );
}
