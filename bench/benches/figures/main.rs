//! sweeplab's speed, each figure a ratio from this one run. A peer's answer is checked against ours.

mod crowds;
mod frames;
mod polygons;
mod process;

use std::process::ExitCode;
use std::time::Instant;

const SECTIONS: [(&str, fn()); 6] = [
    ("contact", polygons::contact),
    ("scale", polygons::scale),
    ("rapier", crowds::rapier),
    ("crowds", crowds::growth),
    ("seek", polygons::seek),
    ("frames", frames::all),
];

fn main() -> ExitCode {
    if let Some(status) = process::stand_in() {
        return status;
    }
    let wanted: Vec<String> = std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with("--"))
        .collect();
    if let Some(unknown) = wanted
        .iter()
        .find(|word| SECTIONS.iter().all(|(name, _)| name != word))
    {
        eprintln!(
            "there is no section {unknown:?}; there are {}",
            SECTIONS.map(|(name, _)| name).join(", ")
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

/// A result, and the milliseconds that it took.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let began = Instant::now();
    let result = std::hint::black_box(work());
    (result, began.elapsed().as_secs_f64() * 1e3)
}

fn median(times: impl IntoIterator<Item = f64>) -> f64 {
    let mut times: Vec<f64> = times.into_iter().collect();
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

/// The last result of so many runs, and their median time.
fn repeated<T>(runs: usize, mut work: impl FnMut() -> T) -> (T, f64) {
    let (mut results, times): (Vec<T>, Vec<f64>) = (0..runs).map(|_| timed(&mut work)).unzip();
    (
        results.pop().expect("there is at least one run"),
        median(times),
    )
}

fn heading(title: &str, columns: &[&str]) {
    println!(
        "\n## {title}\n\n| {} |\n|---|{}",
        columns.join(" | "),
        "---:|".repeat(columns.len() - 1)
    );
}
