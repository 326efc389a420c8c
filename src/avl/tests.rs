use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::testing::{assert_balanced, seeded, true_height};

fn rotations_on_inserting(keys: &[u8]) -> Vec<(u8, Hand)> {
    let (mut tree, mut seen) = (Tree::default(), Vec::new());
    for &key in keys {
        tree.insert(key, |other| key.cmp(&other), &mut |change, _| {
            if let Change::Rotated(rotation) = change {
                seen.push((rotation.down, rotation.toward));
            }
        });
    }
    seen
}

#[test]
fn a_straight_line_takes_one_rotation_and_a_zigzag_two() {
    assert_eq!(rotations_on_inserting(&[2, 1, 3]), []);
    assert_eq!(rotations_on_inserting(&[1, 2, 3]), [(1, Hand::Left)]);
    assert_eq!(rotations_on_inserting(&[3, 1, 2]), [(1, Hand::Left), (3, Hand::Right)]);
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
                true_height(tree.root());
            };
            let found = if present {
                tree.remove(|other| key.cmp(&other), &mut observer)
            } else {
                Some(tree.insert(key, |other| key.cmp(&other), &mut observer))
            };
            prop_assert_eq!(found, Some(neighbours));
            prop_assert_eq!(tree.len(), set.len());
            assert_balanced(&tree);
        }
    }
}
