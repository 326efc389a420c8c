//! Seeded exercises with small whole numbers.

use std::ops::RangeInclusive;

use super::Scene;
use crate::lab::exercise::ExerciseOptions;
use crate::labs::LabKind;

/// The sizes that every lab can make, and that fit a worksheet.
pub const SIZES: RangeInclusive<usize> = 3..=10;

/// All that decides an exercise's scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exercise {
    pub lab: LabKind,
    pub seed: u64,
    /// One of `SIZES`. The lab says what it counts.
    pub size: usize,
    /// Whether the scene must have a tie or the like, or must have none.
    pub degenerate: bool,
}

impl Exercise {
    pub fn scene(self) -> Scene {
        let Self {
            lab,
            seed,
            size,
            degenerate,
        } = self;
        let mut title = format!("Exercise {seed}, size {size}");
        if degenerate {
            title += ", with degenerate cases";
        }
        Scene::titled(
            title,
            lab.exercise(ExerciseOptions {
                seed,
                size,
                degenerate,
            }),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_decides_a_solvable_scene_of_whole_numbers() {
        for lab in LabKind::ALL {
            for (size, degenerate) in [(3, true), (10, false), (10, true)] {
                let exercise = Exercise {
                    lab,
                    seed: 1,
                    size,
                    degenerate,
                };
                let scene = exercise.scene();
                assert_eq!(scene, exercise.scene());
                assert_ne!(
                    scene.lab,
                    Exercise {
                        seed: 2,
                        ..exercise
                    }
                    .scene()
                    .lab
                );
                assert!(scene.solve().is_ok(), "{exercise:?}");
                assert!(!scene.to_json().contains('.'), "{exercise:?}");
            }
        }
    }
}
