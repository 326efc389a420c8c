mod reference;

use num_traits::{One, Signed, ToPrimitive};
use proptest::prelude::*;
use reference::{exact, half};

use super::*;
use crate::algorithms::avl::{Change, Node};
use crate::algorithms::geometry::{Point, PointExt, Vec2Ext, point};
use crate::task::finish;
use crate::testing::{Rational, assert_balanced, rational, seeded};

fn grid_points(size: i32, count: std::ops::Range<usize>) -> impl Strategy<Value = Vec<Point>> {
    prop::collection::vec(
        (0..size, 0..size).prop_map(|(x, y)| point(x.into(), y.into())),
        count,
    )
}

/// Grows a triangle by putting each further point into the first edge that can take it.
fn simple_ring(size: i32, most: usize) -> impl Strategy<Value = Vec<Point>> {
    grid_points(size, 3..most).prop_filter_map("no area", |points| {
        let mut ring = points[..3].to_vec();
        for (turn, &p) in points.iter().enumerate().skip(3) {
            let with = |at: usize| [&ring[..at], &[p], &ring[at..]].concat();
            let tries = (0..ring.len()).map(|i| with((i + turn * turn) % ring.len()));
            ring = tries
                .into_iter()
                .find(|ring| is_simple(ring))
                .unwrap_or(ring);
        }
        is_simple(&ring).then_some(ring)
    })
}

/// Whole numbers tie often. Tenths, far places, tiny sizes and nudges turn those ties into close calls.
fn distort(rings: [Vec<Point>; 2], shift: (i32, i32), kind: u8) -> Sides<Vec<Point>> {
    let [p, q] = rings;
    let q = q
        .iter()
        .map(|v| point(v.x + f64::from(shift.0), v.y + f64::from(shift.1)))
        .collect();
    let change = |(i, v): (usize, Point)| match kind {
        0 => point(v.x * 0.1, v.y * 0.1),
        1 => point(v.x + 1e14, v.y - 1e14),
        2 => point(v.x * 5e-324, v.y * 5e-324),
        3 if i % 3 == 0 => point((v.x + 20.0).next_up(), v.y + 20.0),
        3 => point(v.x + 20.0, v.y + 20.0),
        _ => v,
    };
    Sides([p, q].map(|ring| ring.into_iter().enumerate().map(change).collect()))
}

fn scenes() -> impl Strategy<Value = Sides<Vec<Point>>> {
    // Subnormal rationals are slow, so they are rare.
    let kind = prop_oneof![8 => Just(0), 4 => Just(1), 1 => Just(2), 8 => Just(3), 40 => Just(4)];
    (
        [simple_ring(5, 11), simple_ring(5, 11)],
        (prop_oneof![9 => 3..8, 1 => -6..3], -4..5),
        kind,
    )
        .prop_map(|(rings, shift, kind)| distort(rings, shift, kind))
}

fn check_contact(contact: &Contact, p: &[reference::P], q: &[reference::P]) {
    let shifts = reference::shifts(p, q);
    let distance = &shifts[0].0;
    assert_eq!(contact.distance, distance.to_f64().unwrap());

    let places: Vec<_> = shifts
        .iter()
        .take_while(|(d, _)| d == distance)
        .map(|(_, at)| at.clone())
        .collect();
    let on_q = reference::moved(&places, distance);
    let wanted: Vec<_> = places
        .iter()
        .zip(&on_q)
        .map(|(a, b)| [a, b].map(reference::rounded))
        .collect();
    let found: Vec<_> = contact
        .touches
        .iter()
        .map(|touch| touch.at.0.map(Point::to_array))
        .collect();
    assert_eq!(found, wanted);

    let arrived = reference::moved(p, distance);
    for (index, ends) in on_q.windows(2).enumerate() {
        let holds = |ring| {
            reference::edges(ring)
                .into_iter()
                .any(|e| ends.iter().all(|v| reference::on(v, e)))
        };
        assert_eq!(
            contact
                .flush
                .iter()
                .any(|flush| flush.touches == [index, index + 1]),
            holds(&arrived) && holds(q)
        );
    }

    let next = shifts
        .get(places.len())
        .map_or(distance + Rational::one(), |(d, _)| d.clone());
    let onward = reference::moved(p, &half(distance + next));
    assert_eq!(contact.is_graze(), !reference::overlap(&onward, q));
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn distance_contacts_and_grazes_agree_with_brute_force(rings in scenes()) {
        let (p, q) = (exact(&rings[Side::P]), exact(&rings[Side::Q]));
        let Ok(pair) = Pair::new(&rings) else {
            prop_assert!(!reference::are_valid(&p, &q));
            return Ok(());
        };
        let first_shift = reference::shifts(&p, &q).first().map(|(d, _)| d.is_positive());
        match finish(async |progress| first_contact(&pair, &mut Sides([(), ()]), progress).await.0) {
            Outcome::Miss => prop_assert_eq!(first_shift, None),
            Outcome::Entangled(_) => prop_assert_eq!(first_shift, Some(false)),
            Outcome::Contact(contact) => check_contact(&contact, &p, &q),
        }
    }

    #[test]
    fn faults_agree_with_testing_every_pair_of_edges(
        p in prop_oneof![grid_points(4, 3..7).boxed(), simple_ring(7, 12).boxed()],
        q in prop_oneof![grid_points(4, 3..6).boxed(), simple_ring(3, 6).boxed()],
        shift in (0..7, 0..4),
    ) {
        let rings = distort([p, q], shift, 4);
        let exact = Sides::from_fn(|side| exact(&rings[side]));
        let fault = Pair::new(&rings).err();
        prop_assert_eq!(fault.is_none(), reference::are_valid(&exact[Side::P], &exact[Side::Q]));
        prop_assert_eq!(is_simple(&rings[Side::P]), reference::is_simple(&exact[Side::P]));
        if let Some(Fault::Edges(ids, _)) = fault {
            let [e, f] = ids.map(|id| reference::edges(&exact[id.side])[id.index()]);
            prop_assert!(ids[0] != ids[1] && reference::meet(e, f));
        }
    }
}

fn far_apart(p: Vec<Point>, q: Vec<Point>) -> Pair {
    Pair::new(&distort([p, q], (50, 0), 4)).unwrap()
}

fn run_of(pair: Pair) -> Run {
    finish(async |progress| Run::new(pair, progress).await)
}

/// The tree after each event.
fn forward_play(pair: &Pair, mut see: impl FnMut(VertexId, &Status)) {
    for side in Side::BOTH {
        let mut line = Line::new(pair, &[side]);
        for (event, vertex) in pair[side].in_sweep_order(side).enumerate() {
            sweep::advance(&pair[side], side, event, &mut line, &mut |_, _| {});
            see(vertex, &line.status);
        }
    }
}

fn shape(status: &Status) -> Vec<(EdgeId, Option<EdgeId>)> {
    status
        .iter()
        .map(|node| (node.key(), node.parent().map(Node::key)))
        .collect()
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn after_every_event_the_tree_is_balanced_and_holds_the_crossing_edges_in_order(
        p in simple_ring(9, 36), q in simple_ring(5, 12),
    ) {
        let run = run_of(far_apart(p, q));
        for side in Side::BOTH {
            let ring = exact(run.pair[side].ring());
            let edges = reference::edges(&ring);
            for vertex in run.pair[side].in_sweep_order(side) {
                let status = run.status_after(vertex);
                assert_balanced(&status);
                let v = &ring[vertex.index()];
                let passed = |p: &reference::P| (&p.1, &p.0) <= (&v.1, &v.0);
                let mut wanted: Vec<usize> = (0..ring.len())
                    .filter(|&i| edges[i].0.1 != edges[i].1.1 && passed(edges[i].0) != passed(edges[i].1))
                    .collect();
                // Edges that share a vertex on the line are told apart half a grid step from it.
                wanted.sort_by_key(|&i| {
                    let at = |y: Rational| reference::x_at(edges[i], &y);
                    let step = half(Rational::one());
                    (at(v.1.clone()), at(&v.1 + &step).or(at(&v.1 - step)))
                });
                prop_assert_eq!(status.iter().map(|node| node.key().index()).collect::<Vec<_>>(), wanted);
            }
            let intervals = &run.silhouettes[side];
            prop_assert!(intervals.iter().all(|interval| interval.from < interval.to));
            prop_assert!(intervals.windows(2).all(|pair| pair[0].to == pair[1].from));
            prop_assert_eq!([intervals[0].from, intervals[intervals.len() - 1].to], run.pair[side].span());
        }
    }

    #[test]
    fn scattered_seeks_give_the_trees_of_forward_play(
        p in simple_ring(12, 36), q in simple_ring(5, 12), seeks in prop::collection::vec(any::<usize>(), 30),
    ) {
        let pair = far_apart(p, q);
        let mut played = Vec::new();
        forward_play(&pair, |vertex, status| played.push((vertex, shape(status))));
        let run = finish(async |progress| Run::with_budget(pair, 700, progress).await);
        for seek in seeks {
            let (vertex, wanted) = &played[seek % played.len()];
            prop_assert_eq!(&shape(&run.status_after(*vertex)), wanted);
        }
        for number in 0..run.steps() {
            prop_assert_eq!(run.number(run.step(number)), number);
        }
    }
}

#[test]
fn a_comb_of_four_thousand_vertices_needs_few_rotations_and_probes() {
    let teeth = (0..2000).flat_map(|i| {
        [
            point(f64::from(i), 1.0),
            point(f64::from(i) + 0.5, f64::from(i + 2)),
        ]
    });
    let p: Vec<Point> = teeth.chain([point(2000.0, 0.0), point(0.0, 0.0)]).collect();
    let q = vec![
        point(3000.0, 700.5),
        point(3001.0, 700.0),
        point(3001.0, 701.0),
    ];
    let run = run_of(Pair::new(&Sides([p, q])).unwrap());
    let (mut rotations, mut widest) = (0, 0);
    for vertex in run.pair[Side::P].in_sweep_order(Side::P) {
        run.replay(vertex, &mut |action, status| {
            rotations += usize::from(matches!(action, Action::Tree(Change::Rotated(_))));
            widest = widest.max(status.len());
        });
    }
    assert!(
        widest >= 4000 && rotations < 2 * 4002,
        "{widest} edges, {rotations} rotations"
    );
    assert!((1..=11).contains(&run.probes(Side::Q.vertex(0)).len()));
}

/// A thin C, opening upward, with room for a small polygon inside.
fn pocket() -> Vec<Point> {
    [
        (-2, -2),
        (7, -2),
        (7, 6),
        (5, 3),
        (6, -1),
        (-1, -1),
        (-1, 5),
        (-2, 4),
    ]
    .map(|(x, y)| point(x.into(), y.into()))
    .into()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_joint_sweep_agrees_with_brute_force_in_any_direction(
        mut rings in prop_oneof![
            scenes().boxed(),
            ([simple_ring(5, 9), simple_ring(5, 9)], (-7..8, -7..8)).prop_map(|(rings, shift)| distort(rings, shift, 4)).boxed(),
            (simple_ring(5, 9), 0..5_u8).prop_map(|(ring, kind)| distort([ring, pocket()], (0, 0), kind.max(3) * kind.min(1))).boxed(),
        ],
        swap in any::<bool>(), way in (-3..4_i32, -3..4_i32), tenths in any::<bool>(),
    ) {
        rings.0.rotate_left(usize::from(swap));
        let way = crate::algorithms::geometry::vec2(way.0.into(), way.1.into()) * if tenths { 0.1 } else { 1.0 };
        let Some(pair) = Pair::new(&rings).ok().filter(|_| way.norm() > 0.0) else { return Ok(()) };
        // In rationals, turning the plane is exact.
        let [dx, dy] = [way.x, way.y].map(rational);
        let turn = |ring: &[Point]| exact(ring).into_iter().map(|(x, y)| (&x * &dx + &y * &dy, y * &dx - x * &dy)).collect::<Vec<_>>();
        let (p, q, square) = (turn(&rings[Side::P]), turn(&rings[Side::Q]), &dx * &dx + &dy * &dy);
        let shifts: Vec<_> = reference::shifts(&p, &q).into_iter().filter(|(d, _)| d.is_positive()).collect();
        let contact = finish(async |progress| JointRun::new(pair, Heading(way), progress).await).contact;
        prop_assert_eq!(contact.is_some(), !shifts.is_empty());
        let Some(contact) = contact else { return Ok(()) };

        let distance = &shifts[0].0;
        let length = (distance / rational(way.norm())).to_f64().unwrap();
        prop_assert!((contact.distance - length).abs() <= 1e-14 * length + 1e-323);
        let back = |(u, v): &reference::P| reference::rounded(&((u * &dx - v * &dy) / &square, (u * &dy + v * &dx) / &square));
        let wanted: Vec<[f64; 2]> = shifts.iter().take_while(|(d, _)| d == distance).map(|(_, at)| back(at)).collect();
        prop_assert_eq!(contact.touches.len(), wanted.len());
        prop_assert!(contact.touches.iter().all(|touch| wanted.contains(&touch.at[Side::P].to_array())));
        let next = shifts.get(wanted.len()).map_or(distance * Rational::from_integer(2.into()), |(d, _)| d.clone());
        prop_assert_eq!(contact.is_graze(), !reference::overlap(&reference::moved(&p, &half(distance + next)), &q));
    }
}

#[test]
fn scattered_seeks_in_a_big_star_give_the_trees_of_forward_play_within_the_budget() {
    let (pair, mut played) = (
        Pair::new(&crate::shapes::Shape::Star.rings(5000)).unwrap(),
        Vec::new(),
    );
    forward_play(&pair, |vertex, status| {
        played.extend((vertex.index() % 167 == 0).then(|| (vertex, shape(status))));
    });
    fastrand::Rng::with_seed(1).shuffle(&mut played);
    let run = finish(async |progress| Run::with_budget(pair, 300_000, progress).await);
    assert!((200_000..=600_000).contains(&run.checkpoint_bytes()));
    for (vertex, wanted) in played {
        assert_eq!(shape(&run.status_after(vertex)), wanted);
    }
}

#[test]
fn both_methods_find_the_same_contact_in_every_big_shape() {
    for shape in crate::shapes::Shape::ALL {
        let pair = Pair::new(&shape.rings(3000)).unwrap();
        let joint =
            finish(async |progress| JointRun::new(pair.clone(), Heading::RIGHT, progress).await)
                .contact
                .unwrap();
        let Outcome::Contact(visible) = run_of(pair).outcome else {
            panic!("{shape:?} misses")
        };
        assert_eq!(visible, joint);
        if shape == crate::shapes::Shape::TiedCombs {
            assert_eq!(
                (visible.distance, visible.touches.len(), visible.flush.len()),
                (500.0, 1500, 750)
            );
        }
    }
}
