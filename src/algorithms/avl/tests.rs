use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::testing::{assert_balanced, seeded, true_height};

fn in_order(node: Option<Node<'_, u8>>) -> Vec<u8> {
    node.map_or(Vec::new(), |node| {
        [
            in_order(node.child(Hand::Left)),
            vec![node.key()],
            in_order(node.child(Hand::Right)),
        ]
        .concat()
    })
}

fn rotations_on_inserting(keys: &[u8]) -> Vec<(u8, Hand)> {
    let (mut tree, mut seen) = (Tree::default(), Vec::new());
    for &key in keys {
        tree.insert(
            key,
            tree.opening(|other| key.cmp(&other)),
            &mut |change, _| {
                if let Change::Rotated(rotation) = change {
                    seen.push((rotation.down, rotation.toward));
                }
            },
        );
    }
    seen
}

#[test]
fn a_straight_line_takes_one_rotation_and_a_zigzag_two() {
    assert_eq!(rotations_on_inserting(&[2, 1, 3]), []);
    assert_eq!(rotations_on_inserting(&[1, 2, 3]), [(1, Hand::Left)]);
    assert_eq!(
        rotations_on_inserting(&[3, 1, 2]),
        [(1, Hand::Left), (3, Hand::Right)]
    );
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_tree_agrees_with_a_sorted_set(keys in prop::collection::vec(0..60_u8, 0..200)) {
        let (mut tree, mut set) = (Tree::default(), BTreeSet::new());
        for key in keys {
            let neighbours = [set.range(..key).next_back().copied(), set.range(key + 1..).next().copied()];
            let present = !set.insert(key) && set.remove(&key);
            let mut observer = |_, tree: &Tree<u8>| {
                assert!(tree.iter().map(Node::key).eq(set.iter().copied()));
                assert_eq!(in_order(tree.root()), set.iter().copied().collect::<Vec<_>>());
                true_height(tree.root());
            };
            let opening = if present {
                let (id, _) = tree.entries().find(|&(_, other)| other == key).unwrap();
                tree.remove(id, &mut observer)
            } else {
                let opening = tree.opening(|other| key.cmp(&other));
                let id = tree.insert(key, opening, &mut observer);
                prop_assert_eq!(tree.opening_beside(id, Hand::Left), [opening[0], Some(id)]);
                opening
            };
            prop_assert_eq!(opening.map(|id| id.map(|id| tree.key(id))), neighbours);
            prop_assert_eq!(tree.len(), set.len());
            assert_balanced(&tree);
        }
    }
}
