//! What the tests of several modules share.

use proptest::test_runner::{Config, RngSeed};

use crate::algorithms::avl::{Hand, Node, Tree};

/// The references work in another library's rationals than the code that they check.
pub type Rational = num_rational::BigRational;

pub fn rational(value: f64) -> Rational {
    Rational::from_float(value).unwrap()
}

/// The same cases on every run. `PROPTEST_CASES` asks for more.
pub fn seeded(cases: u32) -> Config {
    let cases = std::env::var("PROPTEST_CASES")
        .ok()
        .and_then(|n| n.parse().ok())
        .unwrap_or(cases);
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Counts a subtree's height afresh, checking each balance factor on the way.
pub fn true_height<K: Copy>(node: Option<Node<'_, K>>) -> i8 {
    let Some(node) = node else { return 0 };
    let [left, right] = [Hand::Left, Hand::Right].map(|hand| true_height(node.child(hand)));
    assert_eq!(node.balance(), right - left);
    1 + left.max(right)
}

pub fn assert_balanced<K: Copy>(tree: &Tree<K>) {
    true_height(tree.root());
    assert!(tree.iter().all(|node| node.balance().abs() <= 1));
}
