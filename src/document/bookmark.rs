//! A scene and a place in its run: what a picture or an autosave carries.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::figure::Subject;
use crate::json::Number;
use crate::lab::{LabView, Place};
use crate::task::Progress;
use crate::{Error, Scene};

/// The keyword of the PNG text chunk, and the namespace of the SVG element, that hold a stamp.
pub const KEYWORD: &str = "sweeplab";
pub const NAMESPACE: &str = "urn:sweeplab";

/// What a picture holds in place of a scene that would be most of its size.
const LEFT_OUT: &str = r#"{"scene":null}"#;

/// That is about 2 MB of JSON.
pub fn fits_a_picture(scene: &Scene) -> bool {
    scene.numbers() <= 100_000
}

#[derive(Clone, Debug, PartialEq)]
pub struct Bookmark {
    pub scene: Scene,
    pub place: Option<Place>,
    /// One of the lab's views, or `None` for the usual one.
    pub lab_view: Option<LabView>,
}

/// The scene inside has the format's version. Keys that this release does not know are passed over.
#[derive(Deserialize, Serialize)]
struct File<'a> {
    #[serde(borrow, skip_serializing)]
    scene: &'a RawValue,
    step: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    detail: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    time: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    body: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    finding: Option<usize>,
    #[serde(default)]
    lens: bool,
}

impl From<Scene> for Bookmark {
    fn from(scene: Scene) -> Self {
        Self {
            scene,
            place: None,
            lab_view: None,
        }
    }
}

impl Bookmark {
    pub fn from_json(text: &str) -> Result<Self, Error> {
        if text == LEFT_OUT {
            return Err(Error::new(
                "this picture's scene was too large to go inside it",
            ));
        }
        let File {
            scene,
            step,
            detail,
            time,
            body,
            finding,
            lens,
        } = crate::json::parse(text)?;
        let pick = body.map(Subject::Body).or(finding.map(Subject::Finding));
        let time = time
            .and_then(|time| Number::checked(time).ok())
            .map(|time| time.0);
        let scene = Scene::from_json(scene.get())?;
        let lab_view = if lens {
            scene.lab.kind().info().views.first().copied()
        } else {
            None
        };
        Ok(Self {
            scene,
            place: step.map(|step| Place {
                step,
                detail,
                time,
                pick,
            }),
            lab_view,
        })
    }

    pub async fn for_picture(scene: &Scene, place: Place, lab_view: Option<LabView>) -> String {
        if !fits_a_picture(scene) {
            return LEFT_OUT.into();
        }
        let json = Self::json(scene, Some(place), lab_view, &Progress::default()).await;
        // XML cannot hold these two, and they can only be inside a string.
        json.replace('\u{fffe}', "\\ufffe")
            .replace('\u{ffff}', "\\uffff")
    }

    pub async fn json(
        scene: &Scene,
        place: Option<Place>,
        lab_view: Option<LabView>,
        progress: &Progress,
    ) -> String {
        let Place {
            detail, time, pick, ..
        } = place.unwrap_or_default();
        let (body, finding) = match pick {
            Some(Subject::Body(index)) => (Some(index), None),
            Some(Subject::Finding(index)) => (None, Some(index)),
            _ => (None, None),
        };
        let step = place.map(|place| place.step);
        let rest = crate::json::compact(&File {
            scene: RawValue::NULL,
            step,
            detail,
            time,
            body,
            finding,
            lens: lab_view.is_some(),
        });
        // Joined as text, which spares a second pass over a big scene.
        [
            "{\"scene\":",
            scene.write(progress).await.trim_end(),
            ",",
            &rest[1..],
        ]
        .concat()
    }
}
