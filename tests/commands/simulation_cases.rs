//! Small simulations with their right answers.

use serde_json::{Value, json};

use crate::{assert_holds, refusal, solve};

/// Each body is `[x, y, w, h, vx, vy, mass]`.
fn scene(bodies: &Value, mut settings: Value) -> Value {
    let keys = ["x", "y", "w", "h", "vx", "vy", "mass"];
    let body = |numbers: &Value| {
        keys.into_iter()
            .zip(numbers.as_array().unwrap().clone())
            .collect::<Value>()
    };
    settings["bodies"] = bodies.as_array().unwrap().iter().map(body).collect();
    settings["lab"] = "simulation".into();
    settings
}

macro_rules! answers {
    ($($name:ident: $bodies:tt $settings:tt => $wanted:tt;)*) => {$(
        #[test]
        fn $name() {
            assert_holds(&solve(&scene(&json!($bodies), json!($settings))), &json!($wanted), 1e-9);
        }
    )*};
}

answers! {
    one_wall:
        [[1,1,1,1,3,0,1]] {"duration":10,"arena":{"x":0,"y":0,"w":20,"h":10}}
        => {"collisions":1,"bodies":[{"x":7,"y":1,"vx":-3,"vy":0}]};
    unequal_masses:
        [[0,0,1,1,2,0,1],[3,0,1,1,-1,0,3]] {"duration":2}
        => {"collisions":1,"bodies":[{"x":-2,"y":0,"vx":-2.5,"vy":0},{"x":3,"y":0,"vx":0.5,"vy":0}]};
    offset_faces_do_not_deflect:
        [[0,0,2,2,4,0,1],[4,1,2,2,0,0,1]] {"duration":1}
        => {"collisions":1,"bodies":[{"x":2,"y":0,"vx":0,"vy":0},{"x":6,"y":1,"vx":4,"vy":0}]};
    cradle:
        [[0,0,1,1,1,0,1],[2,0,1,1,0,0,1],[3,0,1,1,0,0,1],[4,0,1,1,0,0,1]] {"duration":3}
        => {"bodies":[{"vx":0},{"vx":0},{"vx":0},{"vx":1}]};
    squeezed_from_both_sides:
        [[0,0,1,1,1,0,1],[2,0,1,1,0,0,1],[4,0,1,1,-1,0,1]] {"duration":2}
        => {"bodies":[{"vx":-1},{"vx":0},{"vx":1}]};
    two_hit_one:
        [[0,0,1,1,1,0,1],[0,2,1,1,1,0,1],[2,0,1,3,0,0,1]] {"duration":2}
        => {"bodies":[{"vx":0.3333333333333333},{"vx":0.3333333333333333},{"vx":1.3333333333333333}]};
    touching_and_approaching_at_the_start:
        [[0,0,1,1,2,0,1],[1,0,1,1,1,0,1],[2,0,1,1,-3,0,1]] {"duration":1}
        => {"bodies":[{"vx":-2},{"vx":-1},{"vx":3}]};
    half_restitution:
        [[0,0,1,1,2,0,1],[3,0,1,1,0,0,1]] {"duration":2,"restitution":0.5}
        => {"bodies":[{"vx":0.5},{"vx":1.5}]};
    inelastic_collapse_ends:
        [[0,0,1,1,1,0,1],[2,0,1,1,0,0,1],[4,0,1,1,0,0,1]] {"duration":10,"restitution":0.05}
        => {"time":10};
    wedged_between_walls:
        [[0,0,1,1,1,0,1],[1,0,1,1,0,0,1],[2,0,1,1,0,0,1]] {"duration":1,"arena":{"x":0,"y":-1,"w":3,"h":3}}
        => {"bodies":[{"vx":0},{"vx":0},{"vx":0}]};
    pi_from_collisions_mass_ratio_100_to_the_0:
        [[2,1,1,1,0,0,1],[5,0.5,2,2,-1,0,1]] {"duration":2000,"arena":{"x":0,"y":0,"w":1000000,"h":10}}
        => {"collisions":3};
    pi_from_collisions_mass_ratio_100_to_the_1:
        [[2,1,1,1,0,0,1],[5,0.5,2,2,-1,0,100]] {"duration":2000,"arena":{"x":0,"y":0,"w":1000000,"h":10}}
        => {"collisions":31};
    pi_from_collisions_mass_ratio_100_to_the_2:
        [[2,1,1,1,0,0,1],[5,0.5,2,2,-1,0,10000]] {"duration":2000,"arena":{"x":0,"y":0,"w":1000000,"h":10}}
        => {"collisions":314};
    bullet_continuous:
        [[0,0,1,1,600,0,1],[24,0,1,1,0,0,1]] {"duration":0.1}
        => {"bodies":[{"vx":0},{"vx":600}]};
    bullet_discrete:
        [[0,0,1,1,600,0,1],[24,0,1,1,0,0,1]] {"duration":0.1,"detection":"discrete"}
        => {"tunnelled":1,"collisions":0};
    already_parting_guarded:
        [[0,0,10,10,-1,0,1],[7,0,10,10,1,0,1]] {"duration":4,"detection":"discrete","step":1,"guard":"approaching"}
        => {"collisions":0,"stuck":0};
    corner_on_corner:
        [[0,0,1,1,1,1,1],[2,2,1,1,0,0,1]] {"duration":2}
        => {"collisions":1,"bodies":[{"vx":1,"vy":0},{"vx":0,"vy":1}]};
    faces_before_corners:
        [[0,2,1,1,1,-1,1],[1,0,1,1,0,0,1],[2,0,1,1,0,0,1]] {"duration":2}
        => {"collisions":1,"bodies":[{"vx":1,"vy":0},{"vx":0,"vy":-1},{"vx":0,"vy":0}]};
    cradle_at_half_restitution:
        [[0,0,1,1,3,0,1],[4,0,1,1,0,0,1],[5,0,1,1,0,0,1]] {"duration":2,"restitution":0.5}
        => {"collisions":2,"bodies":[{"vx":0.5,"vy":0},{"vx":0.5,"vy":0},{"vx":2,"vy":0}]};
    pi_in_one_instant:
        [[0,1,1,1,0,0,1],[3,1,1,1,-1,0,100]] {"duration":3,"arena":{"x":0,"y":0,"w":100,"h":3}}
        => {"collisions":31};
    wedged_decimal_sizes:
        [[0,0,0.1,0.1,1,1,1],[0.1,0,0.1,0.1,0,1,1],[0.2,0,0.1,0.1,0,1,1]] {"duration":1,"arena":{"x":0,"y":-1,"w":0.3,"h":5}}
        => {"bodies":[{"x":0,"y":1,"vx":0,"vy":1},{"x":0.1,"y":1,"vx":0,"vy":1},{"x":0.2,"y":1,"vx":0,"vy":1}]};
    no_guard_sticks:
        [[0,0,10,10,1,0,1],[5,0,10,10,-1,0,1]] {"duration":8,"detection":"discrete","step":1}
        => {"collisions":8,"stuck":1,"bodies":[{"x":0,"vx":1},{"x":5,"vx":-1}]};
    last_pair_frees_one_pair:
        [[0,0,10,10,1,0,1],[5,0,10,10,-1,0,1]] {"duration":8,"guard":"last-pair","detection":"discrete","step":1}
        => {"collisions":1,"stuck":0,"bodies":[{"x":-6,"vx":-1},{"x":11,"vx":1}]};
    last_pair_fails_with_two:
        [[0,0,10,10,1,0,1],[5,0,10,10,-1,0,1],[0,20,10,10,1,0,1],[5,20,10,10,-1,0,1]] {"duration":8,"guard":"last-pair","detection":"discrete","step":1}
        => {"collisions":16,"stuck":2,"bodies":[{"x":0,"vx":1},{"x":5,"vx":-1},{"x":0,"vx":1},{"x":5,"vx":-1}]};
    offset_boxes_face:
        [[0,0,4,4,5,0,1],[7,1,4,4,0,0,1]] {"duration":1,"equation":"face","detection":"discrete","step":1}
        => {"collisions":1,"bodies":[{"vx":0,"vy":0},{"vx":5,"vy":0}]};
    offset_boxes_vector:
        [[0,0,4,4,5,0,1],[7,1,4,4,0,0,1]] {"duration":1,"equation":"vector","detection":"discrete","step":1}
        => {"collisions":1,"bodies":[{"vx":1,"vy":-2},{"vx":4,"vy":2}]};
    offset_boxes_angle:
        [[0,0,4,4,5,0,1],[7,1,4,4,0,0,1]] {"duration":1,"equation":"angle","detection":"discrete","step":1}
        => {"collisions":1,"bodies":[{"vx":1,"vy":-2},{"vx":4,"vy":2}]};
    discrete_wall:
        [[1,1,1,1,3,0,1]] {"duration":3,"arena":{"x":0,"y":0,"w":7,"h":3},"detection":"discrete","step":1}
        => {"collisions":1,"bodies":[{"x":4,"vx":-3}]};
    six_steps_not_seven:
        [[0,0,1,1,60,0,1]] {"duration":0.1,"detection":"discrete"}
        => {"bodies":[{"x":6,"vx":60}]};
    sticks_from_a_clean_start:
        [[0,0,10,10,4,0,1],[11,0,10,10,0,0,1]] {"duration":8,"restitution":0.5,"detection":"discrete","step":1}
        => {"collisions":8,"stuck":1,"bodies":[{"x":17.328125,"vx":2.0078125},{"x":25.671875,"vx":1.9921875}]};
    a_mass_ratio_of_1e8_against_a_wall_takes_31415_rounds:
        [[0,1,1,1,0,0,1],[3,1,1,1,-1,0,1e8]] {"duration":3,"arena":{"x":0,"y":0,"w":100,"h":3}}
        => {"collisions":31415};
}

#[test]
fn overlap_at_the_start_continuous() {
    let scene = scene(
        &json!([[0, 0, 1, 1], [0.5, 0, 1, 1]]),
        json!({"duration": 1}),
    );
    assert!(
        refusal(&["solve", "-"], &scene.to_string())
            .contains("body 0 (b0) at (0, 0) and body 1 (b1) at (0.5, 0) overlap")
    );
}

#[test]
fn a_body_outside_the_arena_is_named() {
    let scene = scene(
        &json!([[0, 0, 1, 1], [4.5, 0, 1, 1]]),
        json!({"duration": 1, "arena": {"x": 0, "y": 0, "w": 5, "h": 5}}),
    );
    assert!(
        refusal(&["solve", "-"], &scene.to_string())
            .contains("body 1 (b1) at (4.5, 0) is not wholly inside the arena")
    );
}

#[test]
fn a_run_past_its_budget_stops_and_says_so() {
    let steps = scene(
        &json!([[0, 0, 1, 1]]),
        json!({"duration": 1e15, "detection": "discrete"}),
    );
    for command in ["solve", "trace"] {
        assert!(refusal(&[command, "-"], &steps.to_string()).contains("past its budget"));
    }
}
