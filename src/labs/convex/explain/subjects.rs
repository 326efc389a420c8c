//! What can be pointed at. A `side` is 0 for A, and 1 for the obstacle that a page is about.

use crate::figure::{Role, Subject};

pub const ROLES: [Role; 2] = [Role::P, Role::Q];

const fn custom(kind: usize, index: usize) -> Subject {
    Subject::Custom {
        kind: kind as u8,
        index,
    }
}

pub const GAP: Subject = custom(4, 0);
pub const TRAVEL: Subject = custom(4, 1);
pub const UPPER_BOUND: Subject = custom(4, 2);
pub const LOWER_BOUND: Subject = custom(4, 3);
pub const REACH: Subject = custom(4, 4);
/// A support point. Its index is the number in its name.
pub const SUPPORT_KIND: u8 = 8;
/// The handle of the user's own axis. Its index is that of the obstacle that it swings round.
pub const OWN_AXIS_KIND: u8 = 5;

/// By the number in its name.
pub const fn vertex(side: usize, number: usize) -> Subject {
    custom(side, number)
}

pub const fn edge(side: usize, number: usize) -> Subject {
    custom(2 + side, number)
}

pub const fn shadow(side: usize) -> Subject {
    custom(7, side)
}

pub const fn own_axis(obstacle: usize) -> Subject {
    custom(OWN_AXIS_KIND as usize, obstacle)
}

/// By its place round the difference.
pub const fn corner(index: usize) -> Subject {
    custom(6, index)
}

pub const fn support(number: usize) -> Subject {
    custom(SUPPORT_KIND as usize, number)
}

/// The vertex, edge or support point that has a name in lower case.
pub fn named(name: &str) -> Option<Subject> {
    if let Some(number) = name.strip_prefix('w') {
        return number.parse().ok().map(support);
    }
    let kind = ['p', 'q', 'e', 'f']
        .iter()
        .position(|&letter| name.starts_with(letter))?;
    Some(custom(kind, name[1..].parse().ok()?))
}
