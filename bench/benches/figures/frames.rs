//! The CPU's work for a frame of the whole window.

use sweeplab::Scene;
use sweeplab::probe::{self, Crowd, PolygonFamily, Window};

use crate::report::heading;
use crate::timing::time;

/// Frames are timed at so many places along the run, and so many at each.
pub const PLACES: u32 = 8;
const FRAMES_AT_A_PLACE: u32 = 20;
/// Frames that are not timed after a jump, so that the window comes to rest.
const SETTLING_FRAMES: u32 = 40;
/// The share of the run by which scrubbing moves back in a frame.
const SCRUB_SPEED: f64 = 0.002;

/// The mean milliseconds for a frame, by what the user is doing.
#[derive(Default)]
struct FrameTimes {
    paused: f64,
    playing: f64,
    scrubbing: f64,
    zooming: f64,
}

impl FrameTimes {
    fn measure(scene: Scene) -> Self {
        let mut window = Window::new(scene);
        let mut times = Self::default();
        let shares = (0..PLACES).map(|place| (f64::from(place) + 0.4) / f64::from(PLACES));
        for share in shares.clone() {
            window.go(share);
            for _ in 0..SETTLING_FRAMES {
                _ = window.frame();
            }
            times.paused += time_one_place(&mut window, |_, _| {});
            window.play();
            times.playing += time_one_place(&mut window, |_, _| {});
            times.scrubbing += time_one_place(&mut window, |window, frame| {
                window.go(share - SCRUB_SPEED * f64::from(frame));
            });
        }
        // Zooming comes last, as it changes the view for all that follows.
        for share in shares {
            window.go(share);
            times.zooming += time_one_place(&mut window, |window, _| window.zoom());
        }
        times
    }
}

/// Times the frames at one place, with `input` before each. Returns that place's part of the mean.
pub fn time_one_place(window: &mut Window, input: impl Fn(&mut Window, u32)) -> f64 {
    let mut total = 0.0;
    for frame in 0..FRAMES_AT_A_PLACE {
        let timed = time(|| {
            input(window, frame);
            window.frame()
        });
        total += timed.milliseconds;
    }
    total / f64::from(PLACES * FRAMES_AT_A_PLACE)
}

fn print_row(name: &str, small: Scene, large: Scene) {
    let small = FrameTimes::measure(small);
    let large = FrameTimes::measure(large);
    let cell = |small: f64, large: f64| format!("{large:.1} ({:.1}×)", large / small);
    println!(
        "| {name} | {} | {} | {} | {} |",
        cell(small.paused, large.paused),
        cell(small.playing, large.playing),
        cell(small.scrubbing, large.scrubbing),
        cell(small.zooming, large.zooming),
    );
}

pub fn all() {
    heading(
        "Milliseconds for a frame, and how many times that with 100",
        &["Scene", "Paused", "Playing", "Scrubbing", "Zooming"],
    );
    for shape in PolygonFamily::ALL {
        let name = format!("{shape:?}, 100,000 vertices each");
        print_row(&name, shape.scene(100), shape.scene(100_000));
    }
    print_row("10,000 tiles", probe::tiles(100), probe::tiles(10_000));
    print_row(
        "10,000 bodies",
        Crowd::Even.scene(100),
        Crowd::Even.scene(10_000),
    );
}
