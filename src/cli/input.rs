//! From a command's arguments to a scene and a place in its run.

use std::io::{self, Write};
use std::path::Path;
use std::rc::Rc;

use super::args::{Source, View};
use crate::algorithms::geometry::{Point, Vec2, vec2};
use crate::algorithms::polygons::Sides;
use crate::document::Scene;
use crate::document::bookmark::Bookmark;
use crate::io::import;
use crate::io::import::Content;
use crate::json::Number;
use crate::lab::{About, LabView, Place, Playback};
use crate::labs::polygons::scene::PolygonScene;
use crate::labs::{AnyScene, LabKind};
use crate::{Error, open};

pub fn direction(text: &str) -> Result<Vec2, String> {
    let number = |part: &str| {
        part.trim()
            .parse()
            .ok()
            .and_then(|value| Number::checked(value).ok())
    };
    match text
        .split_once(',')
        .and_then(|(x, y)| number(x).zip(number(y)))
    {
        Some((x, y)) if x.0 != 0.0 || y.0 != 0.0 => Ok(vec2(x.0, y.0)),
        _ => Err("a direction is DX,DY, such as 1,0: two numbers that are not both 0".into()),
    }
}

/// One polygon from `FILE`, `FILE#NAME` or `FILE#INDEX`, and what to call it.
fn outline(name: &Path) -> Result<(Vec<Point>, Option<String>), Error> {
    let (file, choice) = open::split_choice(name);
    let Content::Shapes(shapes) = open::named(file)? else {
        return Err(Error::new("this is a whole scene, so give it alone").within(file.display()));
    };
    let shape = import::choose(&shapes, choice).map_err(|error| error.within(file.display()))?;
    let outline = shape
        .outline()
        .map_err(|error| error.within(name.display()))?;
    for notice in outline.notices {
        writeln!(io::stderr(), "sweeplab: {}: {notice}", name.display()).ok();
    }
    Ok((outline.ring, shape.name.as_ref().map(|_| shape.label(0))))
}

pub fn load(source: &Source) -> Result<Bookmark, Error> {
    let mut bookmark = match &source.files[..] {
        [p, q] => {
            let ((p, first), (q, second)) = (outline(p)?, outline(q)?);
            let title = first
                .zip(second)
                .map(|(p, q)| format!("{p} and {q}"))
                .unwrap_or_default();
            Scene {
                about: About {
                    title,
                    ..About::default()
                },
                lab: AnyScene::Polygons(PolygonScene {
                    rings: Sides([p, q]),
                    ..PolygonScene::default()
                }),
            }
            .into()
        }
        [one] => match open::named(open::split_choice(one).0)? {
            Content::Scene(bookmark) => *bookmark,
            Content::Shapes(_) => {
                return Err(Error::new(
                    "this holds an outline, not a scene; give two of them, for P and for Q",
                )
                .within(one.display()));
            }
        },
        _ => return Err(Error::new("give a scene, or two outline files")),
    };
    match (&mut bookmark.scene.lab, source.direction) {
        (AnyScene::Polygons(polygons), Some(direction)) => {
            (polygons.direction, bookmark.place) = (direction, None)
        }
        (_, Some(_)) => return Err(Error::new("--direction is for scenes of the polygons lab")),
        _ => {}
    }
    Ok(bookmark)
}

/// A scene's whole run, if it has an answer.
pub fn answered(scene: &Scene, lab_view: Option<LabView>) -> Result<Rc<dyn Playback>, Error> {
    let playback = scene.play(lab_view);
    while playback
        .refusal()
        .map_or(Ok(()), Err)
        .map(|()| playback.work())?
    {}
    Ok(playback)
}

/// Whether the flags, or the picture that the scene came from, ask for the lab's other view.
pub fn lab_view(view: &View, bookmark: &Bookmark) -> Result<Option<LabView>, Error> {
    let flags = [
        ("--minkowski", view.minkowski, LabKind::Boxes),
        ("--side-by-side", view.side_by_side, LabKind::Simulation),
    ];
    match flags
        .into_iter()
        .find(|&(_, asked, kind)| asked && bookmark.scene.lab.kind() != kind)
    {
        Some((flag, _, kind)) => Err(Error::new(format!(
            "{flag} is for scenes of the {} lab",
            kind.name()
        ))),
        None if view.minkowski || view.side_by_side => {
            Ok(bookmark.scene.lab.kind().info().views.first().copied())
        }
        None => Ok(bookmark.lab_view),
    }
}

/// The place that the flags ask for, if they ask for one.
pub fn place(view: &View, playback: &dyn Playback) -> Result<Option<Place>, Error> {
    if let Some(time) = view.time {
        let clock = playback
            .clock()
            .ok_or_else(|| Error::new("this scene has steps but no time, so use --step"))?;
        return clock
            .at(Number::checked(time)
                .map_err(|cause| Error::new(cause).within("--time"))?
                .0)
            .map(Some);
    }
    let Some(step) = view.step else {
        return Ok(None);
    };
    if step >= playback.steps() {
        return Err(Error::new(format!(
            "there is no step {step}: this run has steps 0 to {}",
            playback.steps() - 1
        )));
    }
    if let Some(detail) = view
        .detail
        .filter(|&detail| detail >= playback.details(step))
    {
        let last = playback.details(step) - 1;
        return Err(Error::new(format!(
            "there is no detail {detail}: step {step} has details 0 to {last}"
        )));
    }
    Ok(Some(Place {
        detail: view.detail,
        ..Place::step(step)
    }))
}

/// A scene at the place and in the view that the flags ask for.
pub fn viewed(mut bookmark: Bookmark, view: &View) -> Result<Bookmark, Error> {
    bookmark.lab_view = lab_view(view, &bookmark)?;
    if view.step.is_some() || view.time.is_some() {
        bookmark.place = place(view, &*answered(&bookmark.scene, bookmark.lab_view)?)?;
    }
    Ok(bookmark)
}
