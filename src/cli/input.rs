//! From a command's arguments to a scene and a place in its run.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::rc::Rc;

use serde_json::Value;

use super::args::{GameArgs, SourceArgs, ViewArgs};
use super::error::{notify, notify_of};
use super::lab_args::{outline_names, wrong_lab};
use crate::Error;
use crate::algorithms::geometry::Point;
use crate::check::JudgedLog;
use crate::document::bookmark::Bookmark;
use crate::document::lecture::{Lecture, slide_name};
use crate::document::{Scene, examples};
use crate::io::import::{self, roster};
use crate::json::Number;
use crate::lab::level::Level;

use crate::lab::{Place, Playback, Views};
use crate::labs::LabKind;
use crate::open::{self, Content, ShapePath};

/// What a command's arguments name.
pub enum Loaded {
    Scene(Box<Bookmark>),
    Lecture(Lecture),
}

/// The lecture or the scene that the arguments name.
pub fn load_any(source: &SourceArgs) -> Result<Loaded, Error> {
    let is_plain = source.direction.is_none() && source.game.is_empty();
    match &source.files[..] {
        [only] if is_plain && !open::is_log(only) => load_file(only),
        _ => Ok(Loaded::Scene(Box::new(load(source)?))),
    }
}

/// Each slide of a lecture has its own place and view.
pub fn refuse_view(args: &ViewArgs) -> Result<(), Error> {
    if asks_for_place(args) || !args.lab_views.is_empty() {
        return Err(Error::new(
            "a lecture's slides have their own steps and views; pick one slide, as in LECTURE#3",
        ));
    }
    Ok(())
}

/// The scene of the slide with this number.
pub fn slide_of(lecture: &Lecture, number: &str) -> Result<Bookmark, Error> {
    let count = lecture.slides.len();
    let Some(index) = (0..count).find(|index| number.parse() == Ok(index + 1)) else {
        return Err(Error::new(format!(
            "there is no slide {number:?}: this lecture has slides 1 to {count}"
        )));
    };
    let slide = &lecture.slides[index];
    let in_slide = |error: Error| error.within(slide_name(index, &slide.words.title));
    let Some((scene, stage)) = slide.scene().zip(slide.stage.as_ref()) else {
        return Err(in_slide(Error::new("it has words alone, and no scene")));
    };
    stage.run().map_err(in_slide)?;
    Ok(Bookmark {
        scene: if slide.hides_marks(false) {
            scene.without_hints()
        } else {
            scene
        },
        place: Some(stage.place),
        views: stage.views,
        area: None,
        quiz: None,
    })
}

/// The scene that the arguments name, with the place and view that were stored with it.
pub fn load(source: &SourceArgs) -> Result<Bookmark, Error> {
    let mut bookmark = match &source.files[..] {
        [scene] => load_scene(scene, &source.game)?,
        [_, _] if source.game.level.is_some() => {
            return Err(Error::new(
                "--level goes with a scene of swept boxes or of convex shapes, or a log",
            ));
        }
        [moving, still] => scene_of_outlines(load_outline(moving)?, load_outline(still)?).into(),
        _ => return Err(Error::new("give a scene, or two outline files")),
    };
    apply_direction(&mut bookmark, source)?;
    Ok(bookmark)
}

/// Changes a scene that has been read already, as the flags ask.
pub fn apply_source(bookmark: &mut Bookmark, source: &SourceArgs) -> Result<(), Error> {
    apply_game(bookmark, &source.game)?;
    apply_direction(bookmark, source)
}

fn apply_direction(bookmark: &mut Bookmark, source: &SourceArgs) -> Result<(), Error> {
    if let Some(direction) = source.direction {
        let Some(outlines) = bookmark.scene.lab.outlines_mut() else {
            return Err(wrong_lab("direction", LabKind::FOR_OUTLINES));
        };
        outlines.set_direction(direction);
        examples::disown(&mut bookmark.scene.about);
        // The stored place belongs to another run.
        bookmark.place = None;
    }
    Ok(())
}

/// The level that the flags name, if they name one. It prints what the reader left out.
pub fn load_level(args: &GameArgs) -> Result<Option<Level>, Error> {
    let Some(argument) = &args.level else {
        return match args.one_way {
            Some(_) => Err(Error::new(
                "--one-way names a layer of the file that --level gives",
            )),
            None => Ok(None),
        };
    };
    let level = open::level(argument, args.one_way.as_deref())?;
    tell_of_level(&level, argument);
    Ok(Some(level))
}

fn tell_of_level(level: &Level, argument: &Path) {
    if !level.notices.is_empty() {
        notify_of(argument, [level.notices.join("; ")]);
    }
}

/// Judges the log in a file, with the level and the tolerance that the flags give.
fn load_log(path: &Path, args: &GameArgs) -> Result<JudgedLog, Error> {
    let level = load_level(args)?;
    open::log(path, args.log_options(level.as_ref()))
}

/// A log gives its first wrong frame.
pub fn load_scene(argument: &Path, args: &GameArgs) -> Result<Bookmark, Error> {
    if open::is_log(argument) {
        let judged = load_log(argument, args)?;
        notify_of(argument, &judged.notice);
        return open::first_wrong_frame(judged).map_err(|error| error.within(argument.display()));
    }
    if let (None, Some(one_way)) = (&args.level, &args.one_way) {
        let level = open::level(argument, Some(one_way))?;
        tell_of_level(&level, argument);
        return Ok(Scene::of_level(&level).into());
    }
    let Loaded::Scene(mut bookmark) = load_file(argument)? else {
        return Err(Error::new(
            "this is a whole lecture; pick one slide's scene, as in LECTURE#3",
        ));
    };
    apply_game(&mut bookmark, args)?;
    Ok(*bookmark)
}

fn apply_game(bookmark: &mut Bookmark, args: &GameArgs) -> Result<(), Error> {
    if let Some(level) = load_level(args)? {
        if let Some(notice) = bookmark.scene.lab.add_level(&level)? {
            notify(notice);
        }
        bookmark.scene.about.y_down = true;
        examples::disown(&mut bookmark.scene.about);
        // The stored place belongs to another run.
        bookmark.place = None;
    }
    if let Some(tolerance) = args.tolerance {
        let claimed = bookmark.scene.about.claimed.as_mut();
        let claim = claimed.and_then(Value::as_object_mut).ok_or_else(|| {
            Error::new("--tolerance goes with a log, or a scene that has a claim")
        })?;
        claim.insert("tolerance".into(), tolerance.into());
    }
    Ok(())
}

fn load_file(argument: &Path) -> Result<Loaded, Error> {
    let ShapePath { file, choice } = ShapePath::parse(argument);
    match open::named(file)? {
        Content::Scene(bookmark) => Ok(Loaded::Scene(bookmark)),
        Content::Lecture(lecture) => match choice {
            Some(number) => Ok(Loaded::Scene(Box::new(slide_of(&lecture, number)?))),
            None => Ok(Loaded::Lecture(lecture)),
        },
        Content::Level(layers) => {
            let level = import::level::choose(&layers, choice, None)
                .map_err(|error| error.within(file.display()))?;
            tell_of_level(&level, argument);
            Ok(Loaded::Scene(Box::new(Scene::of_level(&level).into())))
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
    notify_of(argument, outline.notices);
    if let last @ 1.. = shape.rings.len().saturating_sub(1) {
        let whole = format!("{}#{}", file.display(), choice.unwrap_or_default());
        notify(format_args!(
            "its parts can be picked as {whole}/0 to {whole}/{last}"
        ));
    }
    Ok(NamedRing {
        ring: outline.ring,
        name: shape.name.is_some().then(|| shape.label(0)),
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
pub fn whole_run(scene: &Scene, views: Views) -> Result<Rc<dyn Playback>, Error> {
    let playback = scene.play(views);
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
pub fn views(args: &ViewArgs, bookmark: &Bookmark) -> Result<Views, Error> {
    if args.lab_views.is_empty() {
        return Ok(bookmark.views);
    }
    args.lab_views.views_for(bookmark.scene.lab.kind())
}

pub fn asks_for_place(args: &ViewArgs) -> bool {
    args.step.is_some() || args.time.is_some()
}

/// The place that the flags ask for, if they ask for one.
pub fn place(args: &ViewArgs, playback: &dyn Playback) -> Result<Option<Place>, Error> {
    if let Some(time) = args.time {
        place_at_time(time, playback).map(Some)
    } else if let Some(step) = args.step {
        let place = Place {
            detail: args.detail,
            comparison: args.comparison,
            ..Place::step(step)
        };
        place.check(playback)?;
        Ok(Some(place))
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

/// Moves a bookmark to the place and the view that the flags ask for. The scene is run only if it
/// must be.
pub fn apply_view(mut bookmark: Bookmark, args: &ViewArgs) -> Result<Bookmark, Error> {
    bookmark.views = views(args, &bookmark)?;
    if asks_for_place(args) {
        let playback = whole_run(&bookmark.scene, bookmark.views)?;
        bookmark.place = place(args, &*playback)?;
    }
    Ok(bookmark)
}

/// Reads a file, as far as one byte past a limit.
pub fn read_up_to(path: &Path, limit: usize) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes))
        .map_err(Error::io)?;
    Ok(bytes)
}

/// The names on the roster, if one is given.
pub fn load_roster(
    path: Option<&Path>,
    name_columns: &[String],
) -> Result<Option<Vec<String>>, Error> {
    let Some(path) = path else { return Ok(None) };
    let roster = read_up_to(path, roster::MAX_BYTES)
        .and_then(|bytes| roster::read(&bytes, name_columns))
        .map_err(|error| error.within(path.display()))?;
    notify_of(path, roster.notices);
    Ok(Some(roster.names))
}
