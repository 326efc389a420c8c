//! The cases that a program is tested on, and their order.

use fastrand::Rng;

use crate::lab::check::{Case, CheckTask};

const RANDOM_CASES: usize = 600;

/// Orders cases from simple to complex: by how many items they have, and then by how large their
/// numbers are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Complexity {
    items: usize,
    magnitude: u32,
}

impl Complexity {
    pub fn of(case: &Case) -> Self {
        // The order of simplicity is 0, 1, −1, 2, −2 and so on.
        let magnitude = |&number: &i32| 2 * number.unsigned_abs() + u32::from(number < 0);
        let items = || case.groups.iter().flatten();
        Self {
            items: items().count(),
            magnitude: items().flatten().map(magnitude).sum(),
        }
    }
}

/// The task's catalogue and seeded random cases, simplest first.
pub fn all(task: &dyn CheckTask, seed: u64) -> Vec<Case> {
    let is_fair = |case: &Case| task.is_fair(case);
    let mut rng = Rng::with_seed(seed);
    let catalogue = task
        .catalogue()
        .lines()
        .filter_map(Case::parse)
        .filter(is_fair);
    let random = std::iter::repeat_with(|| task.random_case(&mut rng)).filter(is_fair);
    let mut cases: Vec<Case> = catalogue.chain(random.take(RANDOM_CASES)).collect();
    cases.sort_by_key(Complexity::of);
    cases
}
