//! Smaller scenes that might fail in the same way.

use super::Task;
use super::cases::Case;

/// Every fair case that is one simplification away, smallest first.
pub fn smaller(case: &Case, task: Task) -> Vec<Case> {
    let mut all = Vec::new();
    let mut offer = |change: &dyn Fn(&mut Case)| {
        let mut changed = case.clone();
        change(&mut changed);
        all.push(changed);
    };
    // A box scene's second item is the move, which is not a place.
    let places = |case: &mut Case, groups: &[usize], axis: usize, change: &dyn Fn(i32) -> i32| {
        let items = groups
            .iter()
            .flat_map(|&group| (0..case.0[group].len()).map(move |item| (group, item)))
            .collect::<Vec<_>>();
        for (group, item) in items
            .into_iter()
            .filter(|&at| task == Task::Polygons || at != (0, 1))
        {
            case.0[group][item][axis] = change(case.0[group][item][axis]);
        }
    };
    for (group, items) in case.0.iter().enumerate() {
        for (item, numbers) in items.iter().enumerate() {
            offer(&|case| drop(case.0[group].remove(item)));
            for other in 0..item {
                offer(&|case| {
                    [item, other]
                        .into_iter()
                        .for_each(|gone| drop(case.0[group].remove(gone)))
                });
            }
            for (slot, &n) in numbers.iter().enumerate() {
                for value in [0, 1, n / 2, n - n.signum(), -n] {
                    offer(&|case| case.0[group][item][slot] = value);
                }
            }
        }
    }
    for axis in 0..2 {
        for (groups, by) in [&[0][..], &[1], &[0, 1]]
            .into_iter()
            .flat_map(|groups| [-4, -1, 1, 4].map(|by| (groups, by)))
        {
            offer(&|case| places(case, groups, axis, &|n| n + by));
        }
        offer(&|case| places(case, &[0, 1], axis, &|n| n / 2));
        for gap in 0..20 {
            offer(&|case| places(case, &[0, 1], axis, &|n| n - i32::from(n > gap)));
        }
    }
    all.retain(|other| other.size() < case.size() && other.is_fair(task));
    all.sort_by_key(|other| (other.size(), other.clone()));
    all.dedup();
    all
}
