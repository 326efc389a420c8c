//! sweeplab's speed, each figure a ratio from this one run. A peer's answer is checked against
//! ours.

mod convex;
mod crowds;
mod frames;
mod logs;
mod polygons;
mod process;
mod report;
mod timing;

use std::process::ExitCode;

/// Each section's name on the command line, and what prints it.
const SECTIONS: [(&str, fn()); 8] = [
    ("contact", polygons::contact),
    ("scale", polygons::scale),
    ("rapier", crowds::rapier),
    ("crowds", crowds::growth),
    ("convex", convex::queries),
    ("seek", polygons::seek),
    ("frames", frames::all),
    ("logs", logs::all),
];

fn main() -> ExitCode {
    if process::is_stand_in() {
        return process::run_as_sweeplab();
    }
    // `cargo bench` adds flags of its own.
    let wanted: Vec<String> = std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with("--"))
        .collect();
    let names = SECTIONS.map(|(name, _)| name);
    if let Some(unknown) = wanted.iter().find(|word| !names.contains(&word.as_str())) {
        eprintln!(
            "there is no section {unknown:?}; there are {}",
            names.join(", ")
        );
        return ExitCode::from(2);
    }
    for (name, section) in SECTIONS {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            section();
        }
    }
    ExitCode::SUCCESS
}
