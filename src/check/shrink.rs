//! Simpler cases that might fail in the same way.

use super::cases::Complexity;
use crate::lab::check::{Case, CheckTask};

const BOTH_GROUPS: &[usize] = &[0, 1];
/// Gaps are closed at the coordinates from 0 up to this one.
const MAX_COORDINATE: i32 = 20;

/// Every fair case that is one change away and simpler, simplest first.
pub fn simpler_cases(case: &Case, task: &dyn CheckTask) -> Vec<Case> {
    let mut cases = with_fewer_items(case);
    cases.extend(with_one_number_changed(case));
    for axis in 0..2 {
        cases.extend(with_positions_moved(case, task, axis));
    }
    let complexity = Complexity::of(case);
    cases.retain(|other| Complexity::of(other) < complexity && task.is_fair(other));
    // Sorted in full first, so that equal cases lie side by side.
    cases.sort();
    cases.dedup();
    cases.sort_by_key(Complexity::of);
    cases
}

/// Removes one item, or two of the same group.
fn with_fewer_items(case: &Case) -> Vec<Case> {
    let mut cases = Vec::new();
    for (group, items) in case.groups.iter().enumerate() {
        for index in 0..items.len() {
            let mut without_one = case.clone();
            without_one.groups[group].remove(index);
            for earlier in 0..index {
                let mut without_two = without_one.clone();
                without_two.groups[group].remove(earlier);
                cases.push(without_two);
            }
            cases.push(without_one);
        }
    }
    cases
}

/// Brings one number nearer to 0, or flips its sign.
fn with_one_number_changed(case: &Case) -> Vec<Case> {
    let mut cases = Vec::new();
    for (group, items) in case.groups.iter().enumerate() {
        for (index, item) in items.iter().enumerate() {
            for (slot, &number) in item.iter().enumerate() {
                for simpler in [0, 1, number / 2, number - number.signum(), -number] {
                    let mut changed = case.clone();
                    changed.groups[group][index][slot] = simpler;
                    cases.push(changed);
                }
            }
        }
    }
    cases
}

/// Along one axis: shifts either group or both, halves every position, or closes a gap by 1.
fn with_positions_moved(case: &Case, task: &dyn CheckTask, axis: usize) -> Vec<Case> {
    let moved = |groups: &[usize], change: &dyn Fn(i32) -> i32| {
        let mut moved = case.clone();
        for &group in groups {
            for (index, item) in moved.groups[group].iter_mut().enumerate() {
                if task.is_position(group, index) {
                    item[axis] = change(item[axis]);
                }
            }
        }
        moved
    };
    let mut cases = Vec::new();
    for groups in [&[0], &[1], BOTH_GROUPS] {
        for shift in [-4, -1, 1, 4] {
            cases.push(moved(groups, &|at| at + shift));
        }
    }
    cases.push(moved(BOTH_GROUPS, &|at| at / 2));
    for gap in 0..MAX_COORDINATE {
        cases.push(moved(BOTH_GROUPS, &|at| if at > gap { at - 1 } else { at }));
    }
    cases
}
