//! Opening the window.

use clap::CommandFactory;

use super::args::Cli;
use crate::Error;
use crate::words::closest_name;

pub fn open(cli: &Cli) -> Result<(), Error> {
    refuse_misspelt_command(cli)?;
    show(cli)
}

fn command_names() -> Vec<String> {
    Cli::command()
        .get_subcommands()
        .map(|command| command.get_name().to_owned())
        .collect()
}

/// clap takes a misspelt command for the name of a scene. `example:pi` is none, however like
/// `examples` it looks.
fn refuse_misspelt_command(cli: &Cli) -> Result<(), Error> {
    let commands = command_names();
    if let Some(first) = cli.source.files.first()
        && !first.exists()
        && let Some(word) = first.to_str()
        && !word.contains(':')
        && let Some(command) = closest_name(word, commands.iter().map(String::as_str))
    {
        return Err(Error::new(format!(
            "{word:?} is neither a file nor a command; did you mean \"{command}\"?"
        )));
    }
    Ok(())
}

/// Adds what still works to the reason why there is no window.
fn no_window(cause: impl std::fmt::Display) -> Error {
    let commands = command_names().join("`, `");
    Error::new(format!(
        "{cause}\nThe commands `{commands}` work without one; see `sweeplab --help`."
    ))
}

#[cfg(not(feature = "gui"))]
fn show(_: &Cli) -> Result<(), Error> {
    Err(no_window(
        "this build has no window, as it was made without the `gui` feature.",
    ))
}

#[cfg(feature = "gui")]
fn show(cli: &Cli) -> Result<(), Error> {
    use super::input;
    use super::piped::{self, Piped};
    use crate::{app, open};

    let is_piped = matches!(&cli.source.files[..], [only] if only.as_os_str() == "-");
    // It lives as long as the window, which follows its file.
    let piped = is_piped.then(piped::read).transpose()?;
    let content = match &piped {
        Some(Piped::Log(file)) => Some(log_content(file.path(), cli)?),
        Some(Piped::Other(bytes)) => match open::bytes("standard input".as_ref(), bytes)? {
            open::Content::Scene(mut bookmark) => {
                input::apply_source(&mut bookmark, &cli.source)?;
                Some(input::apply_view(*bookmark, &cli.view)?.into())
            }
            other => Some(other),
        },
        None => first_content(cli)?,
    };
    let path = match &cli.source.files[..] {
        // With a level added, the scene is no longer what its file holds.
        [only] if cli.source.game.level.is_none() && cli.source.game.one_way.is_none() => {
            Some(only.clone())
        }
        _ => None,
    };
    let start = app::Start {
        content,
        path,
        theme: cli.view.theme.map(Into::into),
        storage: app::Storage::of_user(),
        mode: if cli.present {
            app::Mode::Presenting
        } else {
            app::Mode::Desk
        },
    };
    app::run(start).map_err(no_window)
}

#[cfg(feature = "gui")]
fn log_content(path: &std::path::Path, cli: &Cli) -> Result<crate::open::Content, Error> {
    let level = super::input::load_level(&cli.source.game)?;
    let options = cli.source.game.log_options(level.as_ref());
    crate::open::followed_log(path, options).map_err(|error| error.within(path.display()))
}

/// What the window opens on. Unlike the commands, it takes a single outline file, and offers to
/// import it.
#[cfg(feature = "gui")]
fn first_content(cli: &Cli) -> Result<Option<crate::open::Content>, Error> {
    use super::input;
    use crate::io::import;
    use crate::open::{self, Content, ShapePath};

    let is_plain = cli.source.direction.is_none();
    let bookmark = match &cli.source.files[..] {
        [] => {
            let level = input::load_level(&cli.source.game)?;
            return Ok(level.map(|level| Content::Level(vec![level])));
        }
        [only] if open::is_log(only) && is_plain && !input::asks_for_place(&cli.view) => {
            return log_content(only, cli).map(Some);
        }
        [only] if is_plain && !open::is_log(only) && cli.source.game.is_empty() => {
            let ShapePath { file, choice } = ShapePath::parse(only);
            match open::named(file)? {
                Content::Scene(bookmark) => *bookmark,
                Content::Lecture(lecture) => {
                    let Some(number) = choice else {
                        input::refuse_view(&cli.view)?;
                        return Ok(Some(Content::Lecture(lecture)));
                    };
                    input::slide_of(&lecture, number)?
                }
                Content::Level(layers) if choice.is_some() => {
                    let level = import::level::choose(&layers, choice, None)?;
                    return Ok(Some(Content::Level(vec![level])));
                }
                content @ (Content::Level(_) | Content::Log { .. }) => return Ok(Some(content)),
                Content::Shapes(mut shapes) => {
                    if choice.is_some() {
                        shapes = vec![import::choose(&shapes, choice)?];
                    }
                    return Ok(Some(Content::Shapes(shapes)));
                }
            }
        }
        _ => input::load(&cli.source)?,
    };
    Ok(Some(input::apply_view(bookmark, &cli.view)?.into()))
}
