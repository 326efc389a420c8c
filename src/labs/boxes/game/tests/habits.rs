//! Each habit is named for the game that has it, and for no other.

use serde_json::Value;

use super::games::{Game, LEDGE, Move, ball, by_axes, go_back, move_on, overlaps};
use super::platformer::{Rect, depth};
use super::{judge_lines, report};

const FRAMES: usize = 450;

fn assert_causes(lines: &[Value], passes: bool, causes: &[&str]) -> String {
    let judged = judge_lines(lines);
    let report = report(&judged);
    let log = judged.timeline.unwrap();
    assert_eq!(
        (judged.faults.is_empty(), &log.causes()[..]),
        (passes, causes),
        "{report}"
    );
    assert!(
        causes.is_empty() || report.contains("Tried on the whole log"),
        "{report}"
    );
    assert!(
        !report.contains("f32") && !report.contains("mover"),
        "{report}"
    );
    report
}

fn assert_habit(game: impl Fn() -> Game, cause: &str) {
    for seed in 0..2 {
        let report = assert_causes(&game().play(FRAMES, seed), false, &[cause]);
        assert!(report.contains("that mends all"), "{report}");
    }
}

#[test]
fn a_sound_game_has_no_fault_and_no_cause() {
    assert_causes(&Game::new(by_axes).play(FRAMES, 0), true, &[]);
    assert_causes(
        &Game::new(by_axes).seen_from_above().play(FRAMES, 0),
        true,
        &[],
    );
    assert_causes(&with_ledge(true).play(FRAMES, 0), true, &[]);
}

#[test]
fn both_axes_in_either_form() {
    let each_in_turn = |a: &mut Rect, by: Move, tiles: &[Rect]| {
        (a[0], a[1]) = (a[0] + by[0], a[1] + by[1]);
        for axis in [0, 1] {
            for &b in tiles {
                if overlaps(*a, b) {
                    go_back(a, b, axis, by[axis]);
                }
            }
        }
    };
    let at_once = |a: &mut Rect, by: Move, tiles: &[Rect]| {
        (a[0], a[1]) = (a[0] + by[0], a[1] + by[1]);
        for &b in tiles {
            if overlaps(*a, b) {
                go_back(a, b, 0, by[0]);
                go_back(a, b, 1, by[1]);
            }
        }
    };
    assert_habit(|| Game::new(each_in_turn).seen_from_above(), "both-axes");
    assert_habit(|| Game::new(at_once).seen_from_above(), "both-axes");
}

#[test]
fn undoing_an_axis_or_the_whole_move() {
    let undo = |a: &mut Rect, by: Move, tiles: &[Rect]| {
        let moved = [a[0] + by[0], a[1] + by[1], a[2], a[3]];
        if !tiles.iter().any(|&b| overlaps(moved, b)) {
            *a = moved;
        }
    };
    let each_axis = move |a: &mut Rect, by: Move, tiles: &[Rect]| {
        undo(a, [by[0], 0.0], tiles);
        undo(a, [0.0, by[1]], tiles);
    };
    assert_habit(|| Game::new(undo).seen_from_above(), "undo");
    assert_habit(|| Game::new(each_axis), "undo");
}

fn with_test(test: fn(Rect, Rect) -> bool) -> Game {
    Game::new(move |a, by, tiles| {
        for axis in [0, 1] {
            move_on(a, axis, by[axis], tiles, test);
        }
    })
}

#[test]
fn a_touch_that_counts_and_a_short_edge() {
    let touches = |a, b| depth(a, b, 0) >= 0.0 && depth(a, b, 1) >= 0.0;
    assert_habit(|| with_test(touches).seen_from_above(), "touch-is-overlap");
    let short = |a: Rect, b| overlaps([a[0], a[1], a[2] - 1.0, a[3] - 1.0], b);
    assert_habit(|| with_test(short), "short-edge");
}

fn with_ledge(asks_where_a_began: bool) -> Game {
    let mut game = Game::new(move |a, by, tiles| {
        let is_solid = by[1] > 0.0 && (!asks_where_a_began || a[1] + a[3] <= LEDGE[1]);
        move_on(a, 0, by[0], tiles, |a, b| b != LEDGE && overlaps(a, b));
        move_on(a, 1, by[1], tiles, |a, b| {
            (b != LEDGE || is_solid) && overlaps(a, b)
        });
    });
    game.has_ledge = true;
    game
}

#[test]
fn a_ledge_that_goes_by_the_sign_of_the_move() {
    let report = assert_causes(
        &with_ledge(false).play(FRAMES, 0),
        false,
        &["one-way-by-sign"],
    );
    assert!(report.contains("and ends against"), "{report}");
}

#[test]
fn a_dash() {
    let mut game = Game::new(by_axes);
    game.speed = 45.5;
    assert_causes(&game.play(FRAMES, 0), false, &["no-sweep"]);
}

#[test]
fn a_dropped_fraction_is_a_note_and_a_kept_one_is_nothing() {
    for whole in [f64::trunc, f64::floor, f64::round] {
        let dropping = Game::new(move |a, by, tiles| {
            by_axes(
                a,
                [0, 1].map(|axis| whole(a[axis] + by[axis]) - a[axis]),
                tiles,
            );
        });
        let lines = dropping.play(FRAMES, 0);
        assert_causes(&lines, true, &["dropped-fraction"]);
        assert!(judge_lines(&lines).timeline.unwrap().routines().is_empty());

        let mut rest = [0.0; 2];
        let keeping = Game::new(move |a, by, tiles| {
            let sums = [rest[0] + by[0], rest[1] + by[1]];
            rest = sums.map(|sum| sum - whole(sum));
            by_axes(a, sums.map(whole), tiles);
        });
        assert_causes(&keeping.play(FRAMES, 0), true, &[]);
    }
}

#[test]
fn a_ball_must_leave_what_it_hits_and_turn_round() {
    let stays_inside = ball(|a, by, walls| {
        (a[0], a[1]) = (a[0] + by[0], a[1] + by[1]);
        for &b in walls.iter().filter(|&&b| overlaps(*a, b)) {
            by[usize::from(b[2] > b[3])] *= -1.0;
        }
    });
    assert_causes(&stays_inside, false, &["no-separation"]);
    let stops_at_the_face = ball(|a, by, walls| {
        for axis in [0, 1] {
            if move_on(a, axis, by[axis], walls, overlaps) {
                by[axis] *= -1.0;
            }
        }
    });
    assert_causes(&stops_at_the_face, true, &[]);
    let never_collides = ball(|a, by, _| (a[0], a[1]) = (a[0] + by[0], a[1] + by[1]));
    assert_causes(&never_collides, false, &[]);
}

#[test]
fn a_bug_that_is_no_habit_gets_no_cause() {
    let shove = Game::new(|a, by, tiles| {
        if move_on(a, 0, by[0], tiles, overlaps) {
            a[0] -= 3.0 * by[0].signum();
        }
        move_on(a, 1, by[1], tiles, overlaps);
    });
    let mut frame = 0;
    let doubled = Game::new(move |a, by, tiles| {
        frame += 1;
        for _ in 0..if frame % 40 == 0 { 2 } else { 1 } {
            by_axes(a, by, tiles);
        }
    });
    let small_tiles = with_test(|a, b| overlaps(a, [b[0] + 2.0, b[1] + 2.0, 12.0, 12.0]));
    for game in [shove, doubled, small_tiles] {
        let report = assert_causes(&game.play(2 * FRAMES, 0), false, &[]);
        assert!(
            report.contains("No cause is shown") && !report.contains("Fix:"),
            "{report}"
        );
    }
}
