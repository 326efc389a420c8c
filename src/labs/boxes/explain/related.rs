//! A scene of boxes, for the lab that can also turn and round them.

use serde_json::json;

use crate::algorithms::boxes::BoxScene;
use crate::json::couple;
use crate::lab::RelatedScene;
use crate::lab::box_file::BoxFile;
use crate::labs::boxes::box_keys::ObstacleFile;

impl RelatedScene for BoxScene {
    fn text(&self) -> Option<String> {
        let obstacles: Vec<ObstacleFile> = self
            .obstacles
            .iter()
            .copied()
            .map(ObstacleFile::from)
            .collect();
        let scene = json!({
            "lab": "convex",
            "a": BoxFile::from(self.a),
            "move": couple(self.motion),
            "gravity": couple(self.gravity),
            "obstacles": obstacles,
            "response": self.response.name(),
            "frames": self.frames,
        });
        Some(scene.to_string())
    }
}
