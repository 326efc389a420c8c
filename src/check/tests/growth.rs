//! The measuring of growth, on programs whose times are given and not taken.

use serde_json::json;

use super::task_named;
use crate::check::candidate::{Batch, Candidate};
use crate::check::growth::measure;
use crate::{Answer, Error, Scene};

/// Answers rightly, and says that it took a start-up and then `cost` for each scene.
struct Timed {
    cost: fn(f64) -> f64,
    longest: f64,
}

impl Candidate for Timed {
    fn answer(&mut self, scenes: &[String]) -> Result<Batch, Error> {
        let scene = Scene::from_json(&scenes[0])?;
        let Answer::Polygons(answer) = scene.solve()? else {
            panic!()
        };
        let seconds = 0.8 + scenes.len() as f64 * (self.cost)(scene.lab.size().items as f64 / 2.0);
        self.longest = self.longest.max(seconds);
        let answers = vec![json!({"distance": answer.distance}).to_string(); scenes.len()];
        Ok(Batch {
            answers,
            trouble: None,
            seconds,
        })
    }
}

#[test]
fn a_slow_start_does_not_hide_the_exponent_and_no_run_nears_the_timeout() {
    let quadratic: fn(f64) -> f64 = |n| 1e-6 * n * n;
    for (cost, expected) in [(quadratic, 2.0), (|n| 1e-4 * n * n.ln(), 1.16)] {
        let mut program = Timed { cost, longest: 0.0 };
        let growth = measure(&mut program, task_named("polygons"), 1, 5.0).unwrap();
        assert!(
            (growth.exponent.as_ref().unwrap() - expected).abs() < 0.06,
            "{growth:?}"
        );
        assert!(program.longest < 2.5);
    }
}

#[test]
fn times_that_cannot_be_the_programs_own_give_no_exponent() {
    let mut program = Timed {
        cost: |n| {
            if n < 10.0 {
                0.0
            } else {
                (n / 1000.0).powf(0.2)
            }
        },
        longest: 0.0,
    };
    let growth = measure(&mut program, task_named("polygons"), 1, 10.0).unwrap();
    assert!(growth.exponent.unwrap_err().contains("uneven"));
}
