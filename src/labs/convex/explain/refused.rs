//! A scene as it is drawn, while it is being worked out or when it has no answer.

use std::rc::Rc;

use serde_json::json;

use super::canvas::draw_outlines;
use crate::Error;
use crate::algorithms::convex::{SAT_CODE, can_be_cut};
use crate::algorithms::geometry::{Point, Rect, Vec2};
use crate::figure::{Code, Figure, Narration, Role, Viewport};
use crate::json::couple;
use crate::lab::{DrawOptions, Extras, Page, Phase, Place, Playback, Preview, RelatedScene};
use crate::labs::convex::names;
use crate::labs::convex::outline::Outline;
use crate::labs::convex::refusal::Refusal;
use crate::labs::convex::world::ConvexScene;
use crate::words::sentence;

/// `fault` is a body that is not convex, and its vertex.
pub fn preview(scene: &ConvexScene, fault: Option<(usize, Point)>) -> Preview {
    let bounds = scene
        .bodies()
        .map(Outline::bounds)
        .fold(scene.a.bounds() + scene.motion, |a, b| a.union(b));
    let scene = scene.clone();
    Preview {
        bounds,
        code: Code::new(SAT_CODE, &[]),
        draw: Rc::new(move |view, _| draw_outlines(&scene, fault, view)),
    }
}

#[derive(Clone)]
pub struct Refused {
    preview: Preview,
    cause: String,
    narration: Narration,
    as_polygons: Option<String>,
}

impl Refused {
    pub fn new(scene: &ConvexScene, Refusal { cause, fault }: Refusal) -> Self {
        let narration = match fault {
            Some((body, _)) => {
                let is_cuttable = scene
                    .body(body)
                    .is_some_and(|outline| can_be_cut(&outline.points()));
                let pieces = if body == 0 || !is_cuttable {
                    ""
                } else {
                    ", or cut it into convex pieces"
                };
                let advice = format!(
                    "Drag the vertex, or click {} to take its hull{pieces}.",
                    names::body(scene, body)
                );
                Narration::new(sentence(&cause), advice)
            }
            None => Narration::new("This scene has no answer.", sentence(&cause)),
        };
        Self {
            preview: preview(scene, fault),
            narration: narration.problem(),
            as_polygons: fault.and_then(|(body, _)| as_polygons(scene, body.max(1))),
            cause,
        }
    }
}

/// A and an obstacle as a scene of the lab that takes concave polygons, if both are polygons.
fn as_polygons(scene: &ConvexScene, body: usize) -> Option<String> {
    let ring = |outline: &Outline| {
        let points: Vec<_> = outline
            .points()
            .into_iter()
            .map(|p| couple(p.to_vec2()))
            .collect();
        (points.len() >= 3 && outline.radius() == 0.0).then_some(points)
    };
    let mut text = json!({"lab": "polygons", "p": ring(&scene.a)?, "q": ring(scene.body(body)?)?});
    if scene.motion != Vec2::ZERO {
        text["direction"] = json!(couple(scene.motion));
    }
    Some(text.to_string())
}

impl Playback for Refused {
    fn refusal(&self) -> Option<Error> {
        Some(Error::new(self.cause.clone()))
    }

    fn phases(&self) -> Vec<Phase> {
        vec![Phase::new("refused", ["No answer", ""], 0..1, Role::Hit)]
    }

    fn bounds(&self) -> Rect {
        self.preview.bounds
    }

    fn page(&self, _: Place) -> Box<dyn Page> {
        Box::new(self.clone())
    }
}

impl Page for Refused {
    fn narration(&self) -> &Narration {
        &self.narration
    }

    fn code(&self) -> Code {
        self.preview.code.clone()
    }

    fn canvas(&self, view: &Viewport, options: DrawOptions) -> Figure {
        (self.preview.draw)(view, options)
    }

    fn extras(&self) -> Extras<'_> {
        Extras {
            related: self.as_polygons.is_some().then_some(self),
            ..Extras::default()
        }
    }
}

impl RelatedScene for Refused {
    fn text(&self) -> Option<String> {
        self.as_polygons.clone()
    }
}
