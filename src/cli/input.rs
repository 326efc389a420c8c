//! From a command's arguments to a scene and a place in its run.

use std::path::Path;
use std::rc::Rc;

use super::args::{GameArgs, SourceArgs, ViewArgs};
use super::error::notify;
use super::lab_args::{outline_names, wrong_lab};
use crate::Error;
use crate::algorithms::geometry::Point;
use crate::check::JudgedLog;
use crate::document::bookmark::Bookmark;
use crate::document::{Scene, examples};
use crate::io::import;
use crate::json::Number;
use crate::lab::level::Level;
use crate::lab::log::LogOptions;
use crate::lab::{LabView, Place, Playback};
use crate::labs::LabKind;
use crate::open::{self, Content, ShapePath};

/// The scene that the arguments name, with the place and view that were stored with it.
pub fn load(source: &SourceArgs) -> Result<Bookmark, Error> {
    let mut bookmark = match &source.files[..] {
        [scene] => load_scene(scene, &source.game)?,
        [_, _] if source.game.level.is_some() => {
            return Err(Error::new(
                "--level goes with a scene of swept boxes, or a log",
            ));
        }
        [moving, still] => scene_of_outlines(load_outline(moving)?, load_outline(still)?).into(),
        _ => return Err(Error::new("give a scene, or two outline files")),
    };
    if let Some(direction) = source.direction {
        let Some(outlines) = bookmark.scene.lab.outlines_mut() else {
            return Err(wrong_lab("direction", LabKind::FOR_OUTLINES));
        };
        outlines.set_direction(direction);
        examples::disown(&mut bookmark.scene.about);
        // The stored place belongs to another run.
        bookmark.place = None;
    }
    Ok(bookmark)
}

/// The level that the flags name, if they name one. It prints what the reader left out.
pub fn load_level(args: &GameArgs) -> Result<Option<Level>, Error> {
    let Some(argument) = &args.level else {
        return Ok(None);
    };
    let level = open::level(argument)?;
    notify_of(&level, argument);
    Ok(Some(level))
}

fn notify_of(level: &Level, argument: &Path) {
    if !level.notices.is_empty() {
        notify(format_args!(
            "{}: {}",
            argument.display(),
            level.notices.join("; ")
        ));
    }
}

/// Judges the log in a file, with the level and the tolerance that the flags give.
pub fn load_log(path: &Path, args: &GameArgs) -> Result<JudgedLog, Error> {
    let level = load_level(args)?;
    open::log(
        path,
        LogOptions {
            level: level.as_ref(),
            tolerance: args.tolerance,
        },
    )
}

/// A log gives its first wrong frame.
pub fn load_scene(argument: &Path, args: &GameArgs) -> Result<Bookmark, Error> {
    if open::is_log(argument) {
        let judged = load_log(argument, args)?;
        if let Some(notice) = &judged.notice {
            notify(format_args!("{}: {notice}", argument.display()));
        }
        return open::first_wrong_frame(judged).map_err(|error| error.within(argument.display()));
    }
    let mut bookmark = load_file(argument)?;
    if let Some(level) = load_level(args)? {
        bookmark.scene.lab.add_level(&level)?;
        bookmark.scene.about.y_down = true;
        examples::disown(&mut bookmark.scene.about);
        // The stored place belongs to another run.
        bookmark.place = None;
    }
    if let Some(tolerance) = args.tolerance {
        let claim = bookmark
            .scene
            .about
            .claimed
            .as_mut()
            .and_then(|claimed| claimed.as_object_mut());
        let claim = claim.ok_or_else(|| {
            Error::new("--tolerance goes with a log, or a scene that has a claim")
        })?;
        claim.insert("tolerance".into(), tolerance.into());
    }
    Ok(bookmark)
}

fn load_file(argument: &Path) -> Result<Bookmark, Error> {
    let ShapePath { file, choice } = ShapePath::parse(argument);
    match open::named(file)? {
        Content::Scene(bookmark) => Ok(*bookmark),
        Content::Level(layers) => {
            let level = import::level::choose(layers, choice)
                .map_err(|error| error.within(file.display()))?;
            notify_of(&level, argument);
            Ok(Scene::of_level(&level).into())
        }
        Content::Log { .. } => {
            Err(Error::new("a log has no parts to pick with #").within(argument.display()))
        }
        Content::Shapes(_) => {
            let [moving, still] = outline_names();
            let cause = format!(
                "this holds an outline, not a scene; give two of them, for {moving} and for {still}"
            );
            Err(Error::new(cause).within(argument.display()))
        }
    }
}

/// An outline, and the name of the shape that it came from.
struct NamedRing {
    ring: Vec<Point>,
    name: Option<String>,
}

/// Reads `FILE`, `FILE#NAME` or `FILE#INDEX`, and prints what the reader had to assume.
fn load_outline(argument: &Path) -> Result<NamedRing, Error> {
    let ShapePath { file, choice } = ShapePath::parse(argument);
    let Content::Shapes(shapes) = open::named(file)? else {
        return Err(Error::new("this is a whole scene, so give it alone").within(file.display()));
    };
    let shape = import::choose(&shapes, choice).map_err(|error| error.within(file.display()))?;
    let outline = shape
        .outline()
        .map_err(|error| error.within(argument.display()))?;
    for notice in outline.notices {
        notify(format_args!("{}: {notice}", argument.display()));
    }
    if let last @ 1.. = shape.rings.len().saturating_sub(1) {
        let whole = format!("{}#{}", file.display(), choice.unwrap_or_default());
        notify(format_args!(
            "its parts can be picked as {whole}/0 to {whole}/{last}"
        ));
    }
    let name = if shape.name.is_some() {
        Some(shape.label(0))
    } else {
        None
    };
    Ok(NamedRing {
        ring: outline.ring,
        name,
    })
}

fn scene_of_outlines(moving: NamedRing, still: NamedRing) -> Scene {
    let mut lab = LabKind::FOR_OUTLINES.blank();
    let outlines = lab.outlines_mut().expect("this lab is for outlines");
    outlines.set_outline(0, moving.ring);
    outlines.set_outline(1, still.ring);
    let title = match (moving.name, still.name) {
        (Some(first), Some(second)) => format!("{first} and {second}"),
        _ => String::new(),
    };
    Scene::titled(title, lab)
}

/// Works a scene's run out to its end. It is an error if the scene has no answer.
pub fn whole_run(scene: &Scene, lab_view: Option<LabView>) -> Result<Rc<dyn Playback>, Error> {
    let playback = scene.play(lab_view);
    loop {
        if let Some(refusal) = playback.refusal() {
            return Err(refusal);
        }
        if !playback.work() {
            return Ok(playback);
        }
    }
}

/// The lab's view that the flags ask for, or else the one that was stored with the scene.
pub fn lab_view(args: &ViewArgs, bookmark: &Bookmark) -> Result<Option<LabView>, Error> {
    let asked = args.lab_views.view_for(bookmark.scene.lab.kind())?;
    Ok(asked.or(bookmark.lab_view))
}

pub fn asks_for_place(args: &ViewArgs) -> bool {
    args.step.is_some() || args.time.is_some()
}

/// The place that the flags ask for, if they ask for one.
pub fn place(args: &ViewArgs, playback: &dyn Playback) -> Result<Option<Place>, Error> {
    if let Some(time) = args.time {
        place_at_time(time, playback).map(Some)
    } else if let Some(step) = args.step {
        let place = place_at_step(step, args.detail, playback)?;
        with_comparison(place, args.comparison, playback).map(Some)
    } else {
        Ok(None)
    }
}

fn place_at_time(time: f64, playback: &dyn Playback) -> Result<Place, Error> {
    let Some(clock) = playback.clock() else {
        return Err(Error::new(
            "this scene has steps but no time, so use --step",
        ));
    };
    Number::checked(time).map_err(|cause| Error::new(cause).within("--time"))?;
    clock.at(time)
}

fn place_at_step(
    step: usize,
    detail: Option<usize>,
    playback: &dyn Playback,
) -> Result<Place, Error> {
    let last_step = playback.steps() - 1;
    if step > last_step {
        return Err(Error::new(format!(
            "there is no step {step}: this run has steps 0 to {last_step}"
        )));
    }
    if let Some(detail) = detail {
        let last_detail = playback.details(step) - 1;
        if detail > last_detail {
            return Err(Error::new(format!(
                "there is no detail {detail}: step {step} has details 0 to {last_detail}"
            )));
        }
    }
    Ok(Place {
        detail,
        ..Place::step(step)
    })
}

fn with_comparison(
    place: Place,
    comparison: Option<usize>,
    playback: &dyn Playback,
) -> Result<Place, Error> {
    let (Some(detail), Some(index)) = (place.detail, comparison) else {
        return Ok(place);
    };
    let known = match playback.comparisons(place.step, detail) {
        0 => "none".into(),
        count if index >= count => format!("comparisons 0 to {}", count - 1),
        _ => {
            return Ok(Place {
                comparison,
                ..place
            });
        }
    };
    Err(Error::new(format!(
        "there is no comparison {index}: detail {detail} of step {} has {known}",
        place.step
    )))
}

/// Moves a bookmark to the place and the view that the flags ask for. The scene is run only if it
/// must be.
pub fn apply_view(mut bookmark: Bookmark, args: &ViewArgs) -> Result<Bookmark, Error> {
    bookmark.lab_view = lab_view(args, &bookmark)?;
    if asks_for_place(args) {
        let playback = whole_run(&bookmark.scene, bookmark.lab_view)?;
        bookmark.place = place(args, &*playback)?;
    }
    Ok(bookmark)
}
