//! Short logs with their first wrong frames.

use serde_json::{Value, json};

use crate::support::pipe;

/// `first` is null, or the first wrong frame and the kinds that it may be given.
fn assert_verdict(frames: &Value, first: &Value) {
    let line = |frame: &Value| {
        frame
            .as_str()
            .map_or_else(|| frame.to_string(), str::to_owned)
    };
    let lines: Vec<String> = frames.as_array().unwrap().iter().map(line).collect();
    let outcome = pipe("check --json -", &lines.join("\n"));
    let status = i32::from(!first.is_null());
    assert_eq!(outcome.status, Some(status), "{outcome:?}");
    let report = outcome.json();
    let fault = &report["faults"][0];
    assert_eq!(fault["frame"], first["frame"]);
    if let Some(kinds) = first["kinds"].as_array() {
        assert!(kinds.contains(&fault["kind"]), "{fault}");
    }
    let routines = report["routines"].as_array().unwrap();
    assert!(first["routine"].is_null() || routines.contains(&first["routine"]));
}

/// Makes a test of each `name: frames => first;`.
macro_rules! verdicts {
    ($($name:ident: $frames:tt => $first:tt;)*) => {$(
        #[test]
        fn $name() {
            assert_verdict(&json!($frames), &json!($first));
        }
    )*};
}

verdicts! {
    standing_flush_in_f32:
        [{"lab":"boxes","y_down":true,"a":{"x":2112.40039,"y":273.600006,"w":11.1999998,"h":14.3999996},"move":[2.1833334,0.25000003],"response":"slide","obstacles":[{"x":2096,"y":288,"w":16,"h":16},{"x":2112,"y":288,"w":16,"h":16},{"x":2128,"y":288,"w":16,"h":16},{"x":2096,"y":304,"w":16,"h":16},{"x":2112,"y":304,"w":16,"h":16},{"x":2128,"y":304,"w":16,"h":16}],"claimed":{"end":[2114.58374,273.600006]}}]
        => null;
    stopping_at_a_wall_that_it_is_one_f32_step_inside:
        [{"lab":"boxes","a":{"x":255.99998474121094,"y":0,"w":0.6,"h":1.8},"move":[-0.2,0],"response":"slide","obstacles":[{"x":255,"y":0,"w":1,"h":2}],"claimed":{"end":[255.99998474121094,0]}}]
        => null;
    a_skin:
        [{"lab":"boxes","y_down":true,"a":{"x":2110.21704,"y":269,"w":12,"h":14},"move":[2.1833334,6.00000095],"response":"slide","obstacles":[{"x":2080,"y":288,"w":16,"h":16},{"x":2096,"y":288,"w":16,"h":16},{"x":2112,"y":288,"w":16,"h":16},{"x":2128,"y":288,"w":16,"h":16},{"x":2080,"y":304,"w":16,"h":16},{"x":2096,"y":304,"w":16,"h":16},{"x":2112,"y":304,"w":16,"h":16},{"x":2128,"y":304,"w":16,"h":16}],"claimed":{"end":[2112.40015,273.98999]}}]
        => null;
    x_then_y_off_a_ledge:
        [{"lab":"boxes","y_down":true,"a":{"x":2174.91675,"y":258,"w":12,"h":14},"move":[2.1833334,0.25000003],"response":"slide","obstacles":[{"x":2160,"y":272,"w":16,"h":16},{"x":2144,"y":288,"w":16,"h":16},{"x":2160,"y":288,"w":16,"h":16},{"x":2176,"y":288,"w":16,"h":16},{"x":2192,"y":288,"w":16,"h":16}],"claimed":{"end":[2177.1001,258.25]}}]
        => null;
    pushed_out_of_an_overlap:
        [{"lab":"boxes","a":{"x":0,"y":2.25,"w":1,"h":1},"move":[0,0.1],"response":"slide","obstacles":[{"x":0,"y":3,"w":1,"h":1}],"claimed":{"end":[0,2]}}]
        => null;
    either_normal_at_a_true_corner:
        [{"move":[-9,-9],"response":"bounce","obstacles":[{"x":0,"y":0,"h":8,"w":8}],"a":{"x":10,"y":10,"h":2,"w":2},"lab":"boxes","claimed":{"end":[15.0,1.0]}}]
        => null;
    up_through_a_one_way_ledge_then_onto_it:
        [{"lab":"boxes","y_down":true,"a":{"x":4,"y":38,"w":12,"h":14},"move":[0,-24],"response":"slide","obstacles":[{"x":0,"y":32,"w":48,"h":4,"one_way":[0,-1]}],"claimed":{"end":[4,14]}},
         {"lab":"boxes","y_down":true,"a":{"x":4,"y":14,"w":12,"h":14},"move":[0,8],"response":"slide","obstacles":[{"x":0,"y":32,"w":48,"h":4,"one_way":[0,-1]}],"claimed":{"end":[4,18]}}]
        => null;
    a_respawn_between_frames:
        [{"lab":"boxes","y_down":true,"a":{"x":4,"y":14,"w":12,"h":14},"move":[0,8],"response":"slide","obstacles":[{"x":0,"y":32,"w":48,"h":4,"one_way":[0,-1]}],"claimed":{"end":[4,18]}},
         {"lab":"boxes","y_down":true,"a":{"x":4,"y":100,"w":12,"h":14},"move":[0,8],"response":"slide","obstacles":[{"x":0,"y":32,"w":48,"h":4,"one_way":[0,-1]}],"claimed":{"end":[4,108]}}]
        => null;
    a_correct_slide_over_a_seam_reached_within_rounding:
        [{"lab":"boxes","a":{"x":1353.999999999864,"y":1,"w":1,"h":1},"move":[0.1,-1],"response":"slide","obstacles":[{"x":1354,"y":0,"w":1,"h":1},{"x":1355,"y":0,"w":1,"h":1}],"claimed":{"end":[1354.099999999864,1.0]}}]
        => null;
    engine_chatter_the_game_s_own_keys_and_a_last_line_cut_off:
        ["[info] level loaded",
         {"lab":"boxes","y_down":true,"a":{"x":2112.40039,"y":273.600006,"w":11.1999998,"h":14.3999996},"move":[2.1833334,0.25000003],"response":"slide","obstacles":[{"x":2096,"y":288,"w":16,"h":16},{"x":2112,"y":288,"w":16,"h":16},{"x":2128,"y":288,"w":16,"h":16},{"x":2096,"y":304,"w":16,"h":16},{"x":2112,"y":304,"w":16,"h":16},{"x":2128,"y":304,"w":16,"h":16}],"claimed":{"end":[2114.58374,273.600006]},"frame":812,"entity":"player"},
         "",
         "{\"lab\": \"boxes\", \"y_down\": true, \"a\": {\"x\": 2112.40039, \"y\": 273.60000"]
        => null;
    falling_through_a_floor_by_f32_rounding:
        [{"lab":"boxes","y_down":true,"a":{"x":1842.83252,"y":255.550003,"w":12,"h":31.7000008},"move":[-2.1833334,5.75000095],"response":"slide","obstacles":[{"x":1824,"y":288,"w":16,"h":16},{"x":1840,"y":288,"w":16,"h":16},{"x":1856,"y":288,"w":16,"h":16},{"x":1824,"y":304,"w":16,"h":16},{"x":1840,"y":304,"w":16,"h":16},{"x":1856,"y":304,"w":16,"h":16}],"claimed":{"end":[1840.64917,256.300018]}},
         {"lab":"boxes","y_down":true,"a":{"x":1840.64917,"y":256.300018,"w":12,"h":31.7000008},"move":[-2.1833334,0.25000003],"response":"slide","obstacles":[{"x":1808,"y":288,"w":16,"h":16},{"x":1824,"y":288,"w":16,"h":16},{"x":1840,"y":288,"w":16,"h":16},{"x":1856,"y":288,"w":16,"h":16},{"x":1808,"y":304,"w":16,"h":16},{"x":1824,"y":304,"w":16,"h":16},{"x":1840,"y":304,"w":16,"h":16},{"x":1856,"y":304,"w":16,"h":16}],"claimed":{"end":[1840,256.550018]}},
         {"lab":"boxes","y_down":true,"a":{"x":1840,"y":256.550018,"w":12,"h":31.7000008},"move":[-2.1833334,0.50000006],"response":"slide","obstacles":[{"x":1808,"y":288,"w":16,"h":16},{"x":1824,"y":288,"w":16,"h":16},{"x":1840,"y":288,"w":16,"h":16},{"x":1856,"y":288,"w":16,"h":16},{"x":1808,"y":304,"w":16,"h":16},{"x":1824,"y":304,"w":16,"h":16},{"x":1840,"y":304,"w":16,"h":16},{"x":1856,"y":304,"w":16,"h":16}],"claimed":{"end":[1840,257.050018]}},
         {"lab":"boxes","y_down":true,"a":{"x":1840,"y":257.050018,"w":12,"h":31.7000008},"move":[-2.1833334,0.750000119],"response":"slide","obstacles":[{"x":1808,"y":288,"w":16,"h":16},{"x":1824,"y":288,"w":16,"h":16},{"x":1840,"y":288,"w":16,"h":16},{"x":1856,"y":288,"w":16,"h":16},{"x":1808,"y":304,"w":16,"h":16},{"x":1824,"y":304,"w":16,"h":16},{"x":1840,"y":304,"w":16,"h":16},{"x":1856,"y":304,"w":16,"h":16}],"claimed":{"end":[1840,257.800018]}}]
        => {"frame":1,"kinds":["rounding"]};
    walking_through_a_wall_by_f32_rounding:
        [{"lab":"boxes","a":{"x":255.99998474121094,"y":0,"w":0.6,"h":1.8},"move":[-0.2,0],"response":"slide","obstacles":[{"x":255,"y":0,"w":1,"h":2}],"claimed":{"end":[255.79998779296875,0]}}]
        => {"frame":0,"kinds":["rounding"]};
    a_floor_seam_with_ties_going_to_x:
        [{"lab":"boxes","y_down":true,"a":{"x":2080,"y":274,"w":12,"h":14},"move":[-2,0.25000003],"response":"slide","obstacles":[{"x":2048,"y":288,"w":16,"h":16},{"x":2064,"y":288,"w":16,"h":16},{"x":2080,"y":288,"w":16,"h":16},{"x":2096,"y":288,"w":16,"h":16},{"x":2048,"y":304,"w":16,"h":16},{"x":2064,"y":304,"w":16,"h":16},{"x":2080,"y":304,"w":16,"h":16},{"x":2096,"y":304,"w":16,"h":16}],"claimed":{"end":[2080,274]}}]
        => {"frame":0,"kinds":["seam"]};
    a_seam_between_tiles_of_unequal_size:
        [{"lab":"boxes","a":{"x":0,"y":-2,"w":1,"h":2},"move":[-1,1],"obstacles":[{"x":0,"y":0,"w":1,"h":2},{"x":-1,"y":0,"w":1,"h":1}],"response":"slide","frames":1,"claimed":{"end":[0.0,-2.0]}}]
        => {"frame":0,"kinds":["seam"]};
    pushed_out_along_the_least_overlap_at_a_seam:
        [{"lab":"boxes","a":{"x":176.5,"y":176,"w":16,"h":16},"move":[-1,2],"obstacles":[{"x":160,"y":192,"w":16,"h":16},{"x":176,"y":192,"w":16,"h":16},{"x":192,"y":192,"w":16,"h":16}],"response":"slide","frames":1,"y_down":true,"claimed":{"end":[176,176]}}]
        => {"frame":0,"kinds":["seam"],"routine":"push-out"};
    pushed_to_the_far_side_of_a_ceiling:
        [{"lab":"boxes","y_down":true,"a":{"x":2167.2666,"y":242.5,"w":12,"h":14},"move":[0,-3.50000024],"response":"slide","obstacles":[{"x":2176,"y":224,"w":16,"h":16},{"x":2192,"y":224,"w":16,"h":16},{"x":2160,"y":272,"w":16,"h":16}],"claimed":{"end":[2167.2666,210]}}]
        => {"frame":0,"kinds":["tunnels","jump"]};
    each_axis_tested_from_the_old_place:
        [{"lab":"boxes","a":{"x":0,"y":0,"w":8,"h":8},"move":[6,5],"obstacles":[{"x":10,"y":10,"w":16,"h":16}],"response":"slide","frames":1,"y_down":true,"claimed":{"end":[6,5]}}]
        => {"frame":0,"kinds":["ends-inside"]};
    stopped_by_a_wall_far_off_to_the_side:
        [{"lab":"boxes","a":{"x":0,"y":0,"w":2,"h":2},"move":[10,0],"obstacles":[{"x":6,"y":50,"w":2,"h":2}],"response":"stop","frames":1,"claimed":{"end":[4,0]}}]
        => {"frame":0,"kinds":["phantom"],"routine":"tutorial"};
    down_through_a_one_way_ledge:
        [{"lab":"boxes","y_down":true,"a":{"x":4,"y":14,"w":12,"h":14},"move":[0,30],"response":"slide","obstacles":[{"x":0,"y":32,"w":48,"h":4,"one_way":[0,-1]}],"claimed":{"end":[4,44]}}]
        => {"frame":0,"kinds":["tunnels"]};
    deep_in_a_wall_far_from_the_origin:
        [{"lab":"boxes","a":{"x":999998,"y":0,"w":1,"h":1},"move":[1.9,0],"response":"slide","obstacles":[{"x":1000000,"y":0,"w":1,"h":1}],"claimed":{"end":[999999.9,0]}}]
        => {"frame":0,"kinds":["ends-inside"]};
    a_position_that_is_not_a_number:
        [{"lab":"boxes","y_down":true,"a":{"x":2112.40039,"y":273.600006,"w":11.1999998,"h":14.3999996},"move":[2.1833334,0.25000003],"response":"slide","obstacles":[{"x":2096,"y":288,"w":16,"h":16},{"x":2112,"y":288,"w":16,"h":16},{"x":2128,"y":288,"w":16,"h":16},{"x":2096,"y":304,"w":16,"h":16},{"x":2112,"y":304,"w":16,"h":16},{"x":2128,"y":304,"w":16,"h":16}],"claimed":{"end":[2114.58374,273.600006]}},
         "{\"lab\": \"boxes\", \"y_down\": true, \"a\": {\"x\": 2112.40039, \"y\": 273.600006, \"w\": 11.1999998, \"h\": 14.3999996}, \"move\": [2.1833334, 0.25000003], \"response\": \"slide\", \"obstacles\": [{\"x\": 2096, \"y\": 288, \"w\": 16, \"h\": 16}, {\"x\": 2112, \"y\": 288, \"w\": 16, \"h\": 16}, {\"x\": 2128, \"y\": 288, \"w\": 16, \"h\": 16}, {\"x\": 2096, \"y\": 304, \"w\": 16, \"h\": 16}, {\"x\": 2112, \"y\": 304, \"w\": 16, \"h\": 16}, {\"x\": 2128, \"y\": 304, \"w\": 16, \"h\": 16}], \"claimed\": {\"end\": [NaN, 0]}}"]
        => {"frame":1,"kinds":["not-a-number"]};
    starting_a_little_inside_the_floor_does_not_excuse_a_leap:
        [{"lab":"boxes","y_down":true,"response":"slide","a":{"x":100,"y":354.1,"w":24,"h":30},"move":[3,0.5],"obstacles":[{"x":0,"y":384,"w":1000,"h":32}],"claimed":{"end":[500,354]}}]
        => {"frame":0,"kinds":["jump"]};
    starting_a_little_inside_the_floor_does_not_excuse_falling_through:
        [{"lab":"boxes","y_down":true,"response":"slide","a":{"x":50,"y":170.01,"w":24,"h":30},"move":[0,1],"obstacles":[{"x":0,"y":200,"w":600,"h":32}],"claimed":{"end":[50,171.01]}},
         {"lab":"boxes","y_down":true,"response":"slide","a":{"x":50,"y":171.01,"w":24,"h":30},"move":[0,2],"obstacles":[{"x":0,"y":200,"w":600,"h":32}],"claimed":{"end":[50,173.01]}}]
        => {"frame":0,"kinds":["ends-inside","rounding","tunnels"]};
    a_solver_s_box_at_rest_a_little_deep_stops_at_a_seam:
        [{"lab":"boxes","y_down":true,"response":"slide","a":{"x":168.12905079553488,"y":354.1572165848413,"w":24,"h":30},"move":[3.3,0.5],"obstacles":[{"x":160,"y":384,"w":32,"h":32},{"x":192,"y":384,"w":32,"h":32}],"claimed":{"end":[168.1261457154378,354.15149492514206]}},
         {"lab":"boxes","y_down":true,"response":"slide","a":{"x":168.1261457154378,"y":354.15149492514206,"w":24,"h":30},"move":[3.3,0.5],"obstacles":[{"x":160,"y":384,"w":32,"h":32},{"x":192,"y":384,"w":32,"h":32}],"claimed":{"end":[168.12353114341965,354.14634543154915]}}]
        => {"frame":0,"kinds":["seam"]};
    a_move_applied_twice_is_no_seam:
        [{"lab":"boxes","y_down":true,"response":"slide","a":{"x":825.5986328125,"y":354.0,"w":24.0,"h":30.0},"move":[3.3,0.5],"obstacles":[{"x":800,"y":384,"w":32,"h":32},{"x":832,"y":384,"w":32,"h":32}],"claimed":{"end":[832.1986083984375,354.0]}}]
        => {"frame":0,"kinds":["jump"]};
    a_rider_is_carried_by_its_platform:
        [{"lab":"boxes","y_down":true,"response":"slide","a":{"x":110,"y":120,"w":24,"h":30},"move":[0,0.5],"obstacles":[{"x":0,"y":200,"w":600,"h":32},{"x":100,"y":150,"w":64,"h":12,"move":[1.5,0]}],"claimed":{"end":[111.5,120]}}]
        => null;
    a_move_that_the_game_marks_as_meant:
        [{"lab":"boxes","y_down":true,"response":"slide","a":{"x":29,"y":32,"w":24,"h":30},"move":[0,-6],"obstacles":[{"x":0,"y":0,"w":32,"h":32}],"claimed":{"end":[32,26]},"intended":true}]
        => null;
    being_inside_one_solid_does_not_open_another:
        [{"lab":"boxes","y_down":true,"response":"slide","a":{"x":0,"y":0,"w":16,"h":16},"move":[60,0],"obstacles":[{"x":-4,"y":8,"w":16,"h":16},{"x":30,"y":-40,"w":4,"h":90}],"claimed":{"end":[60,0]}}]
        => {"frame":0,"kinds":["tunnels"]};
}
