//! Timing a piece of work.

use std::hint::black_box;
use std::time::Instant;

/// What some work gave, and how long it took.
pub struct Timed<T> {
    pub result: T,
    pub milliseconds: f64,
}

pub fn time<T>(work: impl FnOnce() -> T) -> Timed<T> {
    let began = Instant::now();
    let result = black_box(work());
    Timed {
        result,
        milliseconds: began.elapsed().as_secs_f64() * 1e3,
    }
}

/// The last result of so many runs, and their median time.
pub fn time_median<T>(runs: usize, mut work: impl FnMut() -> T) -> Timed<T> {
    let mut timings: Vec<Timed<T>> = (0..runs).map(|_| time(&mut work)).collect();
    let milliseconds = median(timings.iter().map(|timed| timed.milliseconds));
    let last = timings.pop().expect("there is at least one run");
    Timed {
        result: last.result,
        milliseconds,
    }
}

/// The middle value, or the greater of the two in the middle.
pub fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
