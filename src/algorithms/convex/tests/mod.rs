mod gjk;
mod moves;
mod pairs;
mod reference;
mod turns;

use fastrand::Rng;

use super::*;
use crate::algorithms::geometry::{Point, encloses, point, twice_area};

fn points(coordinates: &[[f64; 2]]) -> Vec<Point> {
    coordinates.iter().map(|&[x, y]| point(x, y)).collect()
}

fn shape(coordinates: &[[f64; 2]], radius: f64) -> Convex {
    Convex::new(&points(coordinates), radius).unwrap()
}

/// Its points are multiples of `unit`, up to `steps` of them from `origin`.
fn random_shape(rng: &mut Rng, origin: f64, unit: f64, steps: i32) -> Convex {
    let mut number = || origin + unit * f64::from(rng.i32(0..=steps));
    let cloud: Vec<Point> = (0..7).map(|_| point(number(), number())).collect();
    let cloud = &cloud[..rng.usize(1..=7)];
    let mut ring: Vec<Point> = hull(cloud).into_iter().map(|index| cloud[index]).collect();
    if rng.bool() {
        ring.reverse();
    }
    let radius = unit * f64::from(rng.i32(-steps / 2..=steps / 3).max(0));
    Convex::new(&ring, radius).unwrap()
}

#[test]
fn an_outline_that_is_not_convex_is_refused_with_its_vertex() {
    let refusal = |coordinates: &[[f64; 2]]| Convex::new(&points(coordinates), 0.0).err();
    assert_eq!(
        refusal(&[[0., 0.], [4., 0.], [1., 1.], [0., 4.]]),
        Some(NotConvex::Dent(2))
    );
    assert_eq!(
        refusal(&[[1., 1.], [4., 0.], [0., 0.], [0., 4.]]),
        Some(NotConvex::Dent(0))
    );
    let pentagram = [[0., 5.], [3., -4.], [-5., 2.], [5., 2.], [-3., -4.]];
    assert!(matches!(refusal(&pentagram), Some(NotConvex::Crossing(_))));
    let triangle = [[0., 0.], [4., 0.], [0., 4.]];
    assert!(refusal(&[triangle, triangle].concat()).is_some());
}

#[test]
fn repeated_points_and_decimals_in_line_are_no_corners() {
    let ring = [
        [0.1, 0.3],
        [0.2, 0.6],
        [0.2, 0.6],
        [0.3, 0.9],
        [0.7, 2.1],
        [5.0, 0.0],
        [0.1, 0.3],
    ];
    let triangle = shape(&ring, 0.0);
    let numbers: Vec<usize> = (0..triangle.vertices.len())
        .map(|vertex| triangle.vertex_number(vertex))
        .collect();
    assert_eq!(numbers, [0, 5, 4]);
    assert_eq!([0, 1, 2].map(|edge| triangle.edge_number(edge)), [5, 4, 0]);
}

#[test]
fn pieces_are_convex_and_cover_the_outline_once() {
    let mut rng = Rng::with_seed(4);
    for _ in 0..300 {
        let count = rng.u32(4..14);
        let star = |index: u32| {
            let (sin, cos) =
                (std::f64::consts::TAU * f64::from(index) / f64::from(count)).sin_cos();
            let reach = f64::from(rng.u32(6..20));
            point((reach * cos).round(), (reach * sin).round())
        };
        let outline: Vec<Point> = (0..count).map(star).collect();
        let pieces = pieces(&outline).unwrap();
        assert!(pieces.iter().all(|piece| Convex::new(piece, 0.0).is_ok()));
        assert_eq!(
            pieces.iter().map(|piece| twice_area(piece)).sum::<f64>(),
            twice_area(&outline)
        );
        let probe = point(40.0 * rng.f64() - 20.0, 40.0 * rng.f64() - 20.0);
        let holders = pieces.iter().filter(|piece| encloses(piece, probe)).count();
        assert_eq!(holders, usize::from(encloses(&outline, probe)));
    }
    assert_eq!(
        pieces(&points(&[[0., 0.], [2., 2.], [2., 0.], [0., 2.]])),
        None
    );
}
