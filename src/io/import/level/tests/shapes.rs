//! Tiled's slopes and round shapes.

use super::*;

fn objects(inside: &str) -> Vec<LevelShape> {
    shapes(&map(&format!(
        r#"<objectgroup name="O" offsetx="100">{inside}</objectgroup>"#
    )))
}

fn points(coordinates: &[[f64; 2]]) -> Vec<Point> {
    coordinates.iter().map(|&[x, y]| Point::new(x, y)).collect()
}

#[test]
fn a_tile_s_own_slope_follows_each_flip() {
    let [x, y, diagonal] = [1 << 31, 1 << 30, 1 << 29];
    for (flips, wanted) in [
        (0, [[0., 16.], [16., 0.], [16., 16.]]),
        (x, [[16., 16.], [0., 0.], [0., 16.]]),
        (y, [[0., 0.], [16., 16.], [16., 0.]]),
        (diagonal | x, [[0., 0.], [16., 16.], [0., 16.]]),
    ] {
        assert_eq!(
            shapes(&row(&[3 | flips])),
            [LevelShape::Polygon(points(&wanted))]
        );
    }
}

#[test]
fn lines_circles_capsules_and_turned_boxes_are_where_tiled_draws_them() {
    let round = |core: &[[f64; 2]], radius: f64| LevelShape::Round {
        core: points(core),
        radius,
    };
    assert_eq!(
        objects(
            r#"<object x="1" y="2" rotation="90"><polyline points="0,0 5,0 5,3"/></object>
            <object x="10" y="20" width="8" height="8" rotation="180"><ellipse/></object>
            <object width="4" height="10"><capsule/></object>"#
        ),
        [
            LevelShape::Line(points(&[[101., 2.], [101., 7.], [98., 7.]])),
            round(&[[106., 16.]], 4.0),
            round(&[[102., 2.], [102., 8.]], 2.0),
        ]
    );
    // It turns clockwise on the screen, about its first corner.
    let turned = &objects(r#"<object width="10" height="2" rotation="30"/>"#)[0];
    let corner = Point::new(100.0 + 75.0_f64.sqrt(), 5.0);
    assert!(turned.points().iter().any(|p| p.distance_to(corner) < 1e-9));
}

#[test]
fn an_ellipse_is_followed_as_closely_as_its_notice_says() {
    for (width, height, within) in [(9.0, 5.0, 0.1), (900.0, 130.0, 0.1), (2e5, 9e4, 2e-5 * 1e5)] {
        let ellipse = &objects(&format!(
            r#"<object x="-100" width="{width}" height="{height}"><ellipse/></object>"#
        ))[0];
        for step in 0..999 {
            let (sin, cos) = f64::from(step).sin_cos();
            let on_it = Point::new(width * (1.0 + cos) / 2.0, height * (1.0 + sin) / 2.0);
            let to_edges = ring_edges(ellipse.points())
                .map(|[a, b]| on_it.distance_to(on_it.nearest_on(a, b)));
            assert!(to_edges.fold(f64::INFINITY, f64::min) <= within, "{width}");
        }
    }
}

#[test]
fn a_layer_of_slopes_that_is_not_chosen_is_named() {
    let slope = r#"<objectgroup name="Slopes"><object><polygon points="0,0 9,0 9,9"/></object></objectgroup></map>"#;
    let level = choose(
        &layers(&row(&[2]).replace("</map>", slope)).unwrap(),
        None,
        None,
    )
    .unwrap();
    assert_eq!(
        level.notices,
        [r#"the layer "Slopes" is not used; add #0,1 to take it too"#]
    );
}
