//! The boxes of a scene, as the editor selects them.

use crate::algorithms::boxes::BoxScene;
use crate::algorithms::geometry::Aabb;
use crate::figure::Subject;

/// Box A, or an obstacle by its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SceneBox {
    A,
    Obstacle(usize),
}

impl SceneBox {
    /// A comes first, and then the obstacles.
    pub fn at_place(place: usize) -> Self {
        match place {
            0 => Self::A,
            _ => Self::Obstacle(place - 1),
        }
    }

    pub fn place(self) -> usize {
        match self {
            Self::A => 0,
            Self::Obstacle(index) => index + 1,
        }
    }

    /// The box that a subject names, if the scene has it. A page may name one that an edit has
    /// removed.
    pub fn of(subject: Option<Subject>, scene: &BoxScene) -> Option<Self> {
        let Subject::Body(place) = subject? else {
            return None;
        };
        (place <= scene.obstacles.len()).then(|| Self::at_place(place))
    }

    pub fn subject(self) -> Subject {
        Subject::Body(self.place())
    }

    pub fn shape(self, scene: &BoxScene) -> Aabb {
        match self {
            Self::A => scene.a,
            Self::Obstacle(index) => scene.obstacles[index].shape,
        }
    }

    /// A copy of the scene in which this box has another shape.
    pub fn reshaped(self, shape: Aabb, scene: &BoxScene) -> BoxScene {
        let mut edited = scene.clone();
        match self {
            Self::A => edited.a = shape,
            Self::Obstacle(index) => edited.obstacles[index].shape = shape,
        }
        edited
    }
}
