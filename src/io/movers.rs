//! The robust mover that games copy, in each language.

/// Each language's name, and its source.
pub const MOVERS: [(&str, &str); 4] = [
    ("Python", include_str!("../../assets/movers/mover.py")),
    ("JavaScript", include_str!("../../assets/movers/mover.mjs")),
    ("Lua", include_str!("../../assets/movers/mover.lua")),
    ("C", include_str!("../../assets/movers/mover.c")),
];
