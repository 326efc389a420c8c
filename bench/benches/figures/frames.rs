//! The CPU's work for a frame of the whole window.

use sweeplab::Scene;
use sweeplab::probe::{self, Crowd, Shape, Window};

use crate::{heading, timed};

/// The mean milliseconds for a frame: paused, playing, scrubbing and zooming, at places all along the run.
fn frames(scene: Scene) -> [f64; 4] {
    let (mut window, mut sums) = (Window::new(scene), [0.0; 4]);
    let mut measure = |kind: usize, window: &mut Window, before: &dyn Fn(&mut Window, usize)| {
        for frame in 0..20 {
            sums[kind] += timed(|| (before(window, frame), window.frame())).1 / 160.0;
        }
    };
    let shares = (0..8).map(|eighth| (f64::from(eighth) + 0.4) / 8.0);
    for share in shares.clone() {
        window.go(share);
        (0..40).for_each(|_| _ = window.frame());
        measure(0, &mut window, &|_, _| {});
        window.play();
        measure(1, &mut window, &|_, _| {});
        measure(2, &mut window, &|window, frame| {
            window.go(share - 0.002 * frame as f64)
        });
    }
    for share in shares {
        window.go(share);
        measure(3, &mut window, &|window, _| window.zoom());
    }
    sums
}

fn row(name: &str, small: Scene, large: Scene) {
    let cell = |(small, large): (f64, f64)| format!("{large:.1} ({:.1}×)", large / small);
    let cells: Vec<String> = frames(small)
        .into_iter()
        .zip(frames(large))
        .map(cell)
        .collect();
    println!("| {name} | {} |", cells.join(" | "));
}

pub fn all() {
    heading(
        "Milliseconds for a frame, and how many times that with 100",
        &["Scene", "Paused", "Playing", "Scrubbing", "Zooming"],
    );
    for shape in Shape::ALL {
        row(
            &format!("{shape:?}, 100,000 vertices each"),
            shape.scene(100),
            shape.scene(100_000),
        );
    }
    row("10,000 tiles", probe::tiles(100), probe::tiles(10_000));
    row(
        "10,000 bodies",
        Crowd::Even.scene(100),
        Crowd::Even.scene(10_000),
    );
}
