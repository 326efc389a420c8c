//! Opening the window.

use super::args::{Source, View};
use crate::Error;
use crate::scene::nearest;

const COMMANDS: [&str; 6] = ["examples", "solve", "trace", "export", "check", "worksheet"];

pub fn open(source: &Source, view: &View) -> Result<(), Error> {
    if let Some(word) = source.files.first().filter(|name| !name.exists()).and_then(|name| name.to_str())
        && let Some(command) = nearest(word, COMMANDS)
    {
        return Err(Error::new(format!(
            "{word:?} is neither a file nor a command; did you mean \"{command}\"?"
        )));
    }
    show(source, view)?.map_err(|error| {
        Error::new(format!(
            "{error}\nThe commands `{}` work without one; see `sweeplab --help`.",
            COMMANDS.join("`, `")
        ))
    })
}

/// The outer error is bad input, and the inner one a window that cannot open.
#[cfg(feature = "gui")]
fn show(source: &Source, view: &View) -> Result<Result<(), Error>, Error> {
    use super::input;
    use crate::import::{Content, choose};
    use crate::{app, files};

    let content = match &source.files[..] {
        [] => None,
        [one] if source.direction.is_none() => {
            let (file, choice) = files::split_choice(one);
            Some(match files::named(file)? {
                Content::Shapes(shapes) if choice.is_some() => {
                    Content::Shapes(vec![choose(&shapes, choice)?.clone()])
                }
                content => content,
            })
        }
        _ => Some(Content::Scene(input::load(source)?.into())),
    };
    let content = match content {
        Some(Content::Scene(mut stamp)) => {
            stamp.lens = input::lens(view, &stamp)?;
            if view.step.is_some() || view.time.is_some() {
                stamp.place = input::place(view, &*input::answered(&stamp.scene, stamp.lens)?)?;
            }
            Some(Content::Scene(stamp))
        }
        other => other,
    };
    let path = source.files.first().filter(|_| source.files.len() == 1).cloned();
    Ok(app::run(app::Start { content, path, theme: view.theme.into(), autosave: app::autosave_folder() }))
}

#[cfg(not(feature = "gui"))]
#[expect(clippy::unnecessary_wraps, reason = "it stands in for the one above")]
fn show(_: &Source, _: &View) -> Result<Result<(), Error>, Error> {
    Ok(Err(Error::new("this build has no window, as it was made without the `gui` feature.")))
}
