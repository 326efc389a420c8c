//! The trees and events of a run, played forward and reached by seeking.

use num_traits::One;
use proptest::prelude::*;

use super::reference::{self, ExactPoint, Segment, exact, half};
use super::scenes::{simple_ring, with_q_shifted};
use crate::algorithms::avl::{Balancing, Change, NodeRef, TreeEvent};
use crate::algorithms::geometry::{Point, point, vec2};
use crate::algorithms::polygons::sweep_line::SweepLine;
use crate::algorithms::polygons::{
    EdgeId, IntervalRun, Pair, Side, Sides, StatusTree, SweepEvent, VertexId, sweep,
};
use crate::shapes::PolygonFamily;
use crate::task::finish;
use crate::testing::{Rational, assert_balanced, seeded};

fn far_apart(p: Vec<Point>, q: Vec<Point>) -> Pair {
    Pair::new(&with_q_shifted(p, q, vec2(50.0, 0.0))).unwrap()
}

fn run_of(pair: Pair) -> IntervalRun {
    finish(async |progress| IntervalRun::new(pair, Balancing::On, progress).await)
}

/// Each edge from left to right, with its parent.
type TreeShape = Vec<(EdgeId, Option<EdgeId>)>;

fn shape_of(tree: &StatusTree) -> TreeShape {
    tree.iter()
        .map(|node| (node.key(), node.parent().map(NodeRef::key)))
        .collect()
}

/// The tree after each vertex whose index is a multiple of `stride`, with no use of checkpoints.
fn play_forward(pair: &Pair, stride: usize) -> Vec<(VertexId, TreeShape)> {
    let mut trees = Vec::new();
    for side in Side::BOTH {
        let mut line = SweepLine::new(pair, &[side], Balancing::On);
        for (rank, vertex) in pair[side].in_sweep_order().enumerate() {
            sweep::advance(&pair[side], rank, &mut line, &mut |_, _| {});
            if vertex.index().is_multiple_of(stride) {
                trees.push((vertex, shape_of(line.tree())));
            }
        }
    }
    trees
}

/// The indices of the edges that cross the sweep line just after a vertex, from left to right. The
/// ring must have whole coordinates.
fn crossing_edges(ring: &[ExactPoint], vertex: &ExactPoint) -> Vec<usize> {
    let edges = reference::edges(ring);
    let is_passed = |p: &ExactPoint| (&p.y, &p.x) <= (&vertex.y, &vertex.x);
    let crosses = |Segment { from, to }| from.y != to.y && is_passed(from) != is_passed(to);
    let mut crossing: Vec<usize> = (0..ring.len()).filter(|&i| crosses(edges[i])).collect();

    // Edges that share a vertex on the line are told apart half a grid step from it.
    let above = &vertex.y + half(Rational::one());
    let below = &vertex.y - half(Rational::one());
    crossing.sort_by_key(|&i| {
        let nearby = edges[i].x_at(&above).or_else(|| edges[i].x_at(&below));
        (edges[i].x_at(&vertex.y), nearby)
    });
    crossing
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn after_every_vertex_the_tree_is_balanced_and_holds_the_crossing_edges_in_order(
        p in simple_ring(9, 36),
        q in simple_ring(5, 12),
    ) {
        let run = run_of(far_apart(p, q));
        for side in Side::BOTH {
            let ring = exact(run.pair[side].ring());
            for vertex in run.pair[side].in_sweep_order() {
                let tree = run.tree_after(vertex);
                assert_balanced(&tree);
                let held: Vec<usize> = tree.iter().map(|node| node.key().index()).collect();
                prop_assert_eq!(held, crossing_edges(&ring, &ring[vertex.index()]));
            }
        }
    }

    #[test]
    fn the_intervals_cover_a_polygons_heights_with_no_gap_and_none_is_empty(
        p in simple_ring(9, 36),
        q in simple_ring(5, 12),
    ) {
        let run = run_of(far_apart(p, q));
        for side in Side::BOTH {
            let mut reached = run.pair[side].min_y();
            for interval in &run.silhouettes[side] {
                prop_assert_eq!(interval.from, reached);
                prop_assert!(interval.to > reached);
                reached = interval.to;
            }
            prop_assert_eq!(reached, run.pair[side].max_y());
        }
    }

    #[test]
    fn scattered_seeks_give_the_trees_of_forward_play(
        p in simple_ring(12, 36),
        q in simple_ring(5, 12),
        seeks in prop::collection::vec(any::<usize>(), 30),
    ) {
        let pair = far_apart(p, q);
        let played = play_forward(&pair, 1);
        let run = finish(async |progress| IntervalRun::with_budget(pair, Balancing::On, 700, progress).await);
        for seek in seeks {
            let (vertex, expected) = &played[seek % played.len()];
            prop_assert_eq!(&shape_of(&run.tree_after(*vertex)), expected);
        }
        for number in 0..run.step_count() {
            prop_assert_eq!(run.number_of(run.step(number)), number);
        }
    }
}

#[test]
fn scattered_seeks_in_a_big_star_give_the_trees_of_forward_play_within_the_budget() {
    let pair = Pair::new(&PolygonFamily::Star.rings(5000)).unwrap();
    let mut played = play_forward(&pair, 167);
    assert_eq!(played.len(), 60);
    fastrand::Rng::with_seed(1).shuffle(&mut played);
    let run = finish(async |progress| {
        IntervalRun::with_budget(pair, Balancing::On, 300_000, progress).await
    });
    assert!((200_000..=600_000).contains(&run.checkpoint_bytes()));
    for (vertex, expected) in played {
        assert_eq!(shape_of(&run.tree_after(vertex)), expected);
    }
}

#[test]
fn a_comb_of_four_thousand_vertices_needs_few_comparisons_rotations_and_probes() {
    let mut p = Vec::new();
    for tooth in (0..2000).map(f64::from) {
        p.extend([point(tooth, 1.0), point(tooth + 0.5, tooth + 2.0)]);
    }
    p.extend([point(2000.0, 0.0), point(0.0, 0.0)]);
    let count = p.len();
    let q = vec![
        point(3000.0, 700.5),
        point(3001.0, 700.0),
        point(3001.0, 701.0),
    ];
    let run = run_of(Pair::new(&Sides([p, q])).unwrap());

    let mut comparisons = 0;
    let mut rotations = 0;
    let mut widest = 0;
    for vertex in run.pair[Side::P].in_sweep_order() {
        run.replay(vertex, &mut |event, tree| {
            match event {
                SweepEvent::Tree(TreeEvent::Compared(_)) => comparisons += 1,
                SweepEvent::Tree(TreeEvent::Changed(Change::Rotated(_))) => rotations += 1,
                _ => {}
            }
            widest = widest.max(tree.len());
        });
    }
    assert!(widest >= 4000, "{widest} edges");
    // Each insertion descends from the root, through about log₂ 4000 = 12 levels.
    assert!(
        (8 * count..14 * count).contains(&comparisons),
        "{comparisons} comparisons"
    );
    assert!(rotations < 2 * count, "{rotations} rotations");
    assert!((1..=11).contains(&run.probes(Side::Q.vertex(0)).len()));
}
