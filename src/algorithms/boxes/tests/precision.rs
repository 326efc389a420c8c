//! Small boxes among large numbers.

use crate::algorithms::boxes::{BoxRun, BoxScene, Flaw, Response};
use crate::algorithms::geometry::{Aabb, Axis, Vec2, point, vec2};

fn run(a: Aabb, motion: Vec2, b: Aabb) -> BoxRun {
    BoxRun::new(BoxScene::new(a, motion, [b], Response::Stop))
}

#[test]
fn a_far_x_hides_no_hit_on_y() {
    let a = Aabb::new(1e11, 0.0, 1.0, 1.0);
    let run = run(a, vec2(0.0, 3.01), Aabb::new(1e11, 4.0, 4.0, 4.0));
    assert_eq!(run.robust_end(), point(1e11, 3.0));
    assert_eq!(run.small_box, None);
}

#[test]
fn a_far_x_hides_no_start_inside_on_y() {
    let a = Aabb::new(1e11, 3.01, 1.0, 1.0);
    let run = run(a, vec2(0.0, 1.0), Aabb::new(1e11, 4.0, 4.0, 4.0));
    assert_eq!(run.findings[0].flaw, Flaw::StartsInside);
}

#[test]
fn far_paths_that_differ_by_more_than_the_box_have_parted() {
    let a = Aabb::new(1e11, 1.0, 1.0, 1.0);
    let run = run(a, vec2(2.0, -2.0), Aabb::new(1e11 - 1.0, 0.0, 1.0, 1.0));
    assert!(run.parting.is_some() && !run.ends_agree);
}

#[test]
fn a_box_that_meets_an_obstacle_where_rounding_reaches_its_size_is_noticed() {
    let wall = Aabb::new(1e13, -50.0, 100.0, 100.0);
    for x in [0.0, 1e13 - 5.0] {
        let run = run(Aabb::new(x, 0.0, 1.0, 1.0), vec2(2e13, 0.0), wall);
        let small = run.small_box.unwrap();
        assert_eq!((small.obstacle, small.cause.axis), (None, Axis::X));
    }
}

#[test]
fn an_obstacle_that_is_lost_in_the_rounding_of_a_vast_box_is_noticed() {
    let a = Aabb::new(-1e15, 0.0, 1e15, 1.0);
    let run = run(a, vec2(9.0, 0.0), Aabb::new(2.0, 0.0, 1.0, 1.0));
    assert_eq!(run.small_box.unwrap().obstacle, Some(0));
}

#[test]
fn large_numbers_do_no_harm_away_from_a_meeting_or_to_a_size_of_zero() {
    let a = Aabb::new(0.0, 0.0, 1.0, 1.0);
    for b in [Aabb::new(5.0, 0.0, 1.0, 1.0), Aabb::new(5.0, 1.0, 1.0, 1.0)] {
        assert_eq!(run(a, vec2(1e15, 0.0), b).small_box, None);
    }
    let far = Aabb::new(1e15, 0.0, 1.0, 1.0);
    assert_eq!(run(a, vec2(3.0, 0.0), far).small_box, None);

    let line = Aabb::new(1e13, 0.0, 0.0, 1.0);
    let run = run(line, vec2(100.0, 0.0), line.moved(vec2(50.0, 0.0)));
    assert_eq!(run.small_box, None);
    assert_eq!(run.robust_end(), point(1e13 + 50.0, 0.0));
}
