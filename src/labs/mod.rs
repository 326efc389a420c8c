//! The list of labs, and all that every one of them does. What only some do is in `abilities`.

pub mod abilities;
pub mod boxes;
pub mod convex;
pub mod polygons;
pub mod simulation;
#[cfg(test)]
pub mod tests;

use std::fmt;
use std::ops::Deref;

use crate::Error;
#[cfg(feature = "gui")]
use crate::lab::editor::{Adapter, Editor};
use crate::lab::{About, LabInfo, LabScene};

/// Makes the three enums that have a variant for each lab, and the matches on them.
macro_rules! labs {
    ($($(#[$doc:meta])* $lab:ident in $folder:ident { scene: $scene:ty, answer: $answer:ty, editor: $editor:ty, })*) => {
        /// One of the labs.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
        pub enum LabKind {
            $($lab,)*
        }

        /// The scene of any lab. It dereferences to that lab's `LabScene`.
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        pub enum AnyScene {
            $($lab($scene),)*
        }

        /// A scene's answer. It displays in words.
        #[derive(Clone, Debug, PartialEq)]
        #[non_exhaustive]
        pub enum Answer {
            $($(#[$doc])* $lab($answer),)*
        }

        impl LabKind {
            /// In the order of the window's tabs.
            pub const ALL: [Self; [$(Self::$lab),*].len()] = [$(Self::$lab),*];

            pub fn info(self) -> &'static LabInfo {
                match self {
                    $(Self::$lab => &$folder::INFO,)*
                }
            }

            /// Reads the text of a scene file that is known to be for this lab.
            pub fn read(self, text: &str) -> Result<(About, AnyScene), Error> {
                match self {
                    $(Self::$lab => {
                        let (about, scene) = $folder::scene::read(text)?;
                        Ok((about, AnyScene::$lab(scene)))
                    })*
                }
            }

            /// The scene that a new drawing starts from.
            pub fn blank(self) -> AnyScene {
                match self {
                    $(Self::$lab => AnyScene::$lab($folder::scene::blank()),)*
                }
            }

            #[cfg(feature = "gui")]
            pub fn editor(self) -> Box<dyn Editor<Scene = AnyScene>> {
                match self {
                    $(Self::$lab => Adapter::boxed(<$editor>::default(), AnyScene::$lab),)*
                }
            }
        }

        impl AnyScene {
            pub fn kind(&self) -> LabKind {
                match self {
                    $(Self::$lab(_) => LabKind::$lab,)*
                }
            }

            pub fn solve(&self) -> Result<Answer, Error> {
                match self {
                    $(Self::$lab(scene) => <$answer>::new(scene).map(Answer::$lab),)*
                }
            }
        }

        impl Deref for AnyScene {
            type Target = dyn LabScene;

            fn deref(&self) -> &Self::Target {
                match self {
                    $(Self::$lab(scene) => scene,)*
                }
            }
        }

        impl Answer {
            /// The answer as `sweeplab solve --json` prints it.
            #[must_use]
            pub fn to_json(&self) -> String {
                match self {
                    $(Self::$lab(answer) => answer.json().to_string(),)*
                }
            }
        }

        impl fmt::Display for Answer {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self {
                    $(Self::$lab(answer) => write!(f, "{}", answer.words()),)*
                }
            }
        }
    };
}

labs! {
    /// The first contact of two polygons.
    Polygons in polygons {
        scene: polygons::scene::PolygonScene,
        answer: polygons::answer::PolygonAnswer,
        editor: polygons::editor::PolygonEditor,
    }
    /// Where a swept box ends up, and what goes wrong on the way.
    Boxes in boxes {
        scene: crate::algorithms::boxes::BoxScene,
        answer: boxes::answer::BoxAnswer,
        editor: boxes::editor::SweptBoxEditor,
    }
    /// How a simulation ends.
    Simulation in simulation {
        scene: crate::algorithms::simulation::World,
        answer: simulation::answer::SimulationAnswer,
        editor: simulation::editor::SimulationEditor,
    }
    /// How a convex shape stands to each obstacle, and where it ends up.
    Convex in convex {
        scene: convex::world::ConvexScene,
        answer: convex::answer::ConvexAnswer,
        editor: convex::editor::ConvexEditor,
    }
}

impl LabKind {
    /// The lab that is meant where none is named.
    pub const DEFAULT: Self = Self::ALL[0];

    /// The value of the `lab` key.
    pub fn name(self) -> &'static str {
        self.info().name
    }
}
