//! What the tests of several modules share.

use proptest::test_runner::{Config, RngSeed};

use crate::algorithms::avl::{Hand, NodeRef, Tree};

/// The reference solutions use another library's rationals than the code that they check.
pub type Rational = num_rational::BigRational;

pub fn rational(value: f64) -> Rational {
    Rational::from_float(value).unwrap()
}

/// The same cases on every run. `PROPTEST_CASES` asks for another number of them.
pub fn seeded(default_cases: u32) -> Config {
    let cases = std::env::var("PROPTEST_CASES")
        .ok()
        .and_then(|count| count.parse().ok())
        .unwrap_or(default_cases);
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Checks that every node's balance factor is true, and is −1, 0 or +1.
pub fn assert_balanced<K: Copy>(tree: &Tree<K>) {
    balanced_height(tree.root());
}

/// Counts a subtree's height afresh, checking each balance factor on the way.
fn balanced_height<K: Copy>(subtree: Option<NodeRef<'_, K>>) -> i32 {
    let Some(node) = subtree else { return 0 };
    let left = balanced_height(node.child(Hand::Left));
    let right = balanced_height(node.child(Hand::Right));
    assert_eq!(node.balance(), right - left);
    assert!(node.balance().abs() <= 1);
    1 + left.max(right)
}
