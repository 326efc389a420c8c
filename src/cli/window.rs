//! Opening the window.

use super::args::Cli;
use crate::Error;
use crate::words::nearest;

pub fn open(cli: &Cli) -> Result<(), Error> {
    let grammar = <Cli as clap::CommandFactory>::command();
    let commands: Vec<&str> = grammar
        .get_subcommands()
        .map(clap::Command::get_name)
        .collect();
    if let Some(word) = cli
        .source
        .files
        .first()
        .filter(|name| !name.exists())
        .and_then(|name| name.to_str())
        && let Some(command) = nearest(word, commands.iter().copied())
    {
        return Err(Error::new(format!(
            "{word:?} is neither a file nor a command; did you mean \"{command}\"?"
        )));
    }
    show(cli)?.map_err(|error| {
        Error::new(format!(
            "{error}\nThe commands `{}` work without one; see `sweeplab --help`.",
            commands.join("`, `")
        ))
    })
}

/// The outer error is bad input, and the inner one a window that cannot open.
#[cfg(feature = "gui")]
fn show(
    Cli {
        source,
        view,
        present,
        ..
    }: &Cli,
) -> Result<Result<(), Error>, Error> {
    use super::input;
    use crate::io::import::{Content, choose};
    use crate::{app, open};

    let content = match &source.files[..] {
        [] => None,
        [one] if source.direction.is_none() => {
            let (file, choice) = open::split_choice(one);
            Some(match open::named(file)? {
                Content::Shapes(shapes) if choice.is_some() => {
                    Content::Shapes(vec![choose(&shapes, choice)?.clone()])
                }
                content => content,
            })
        }
        _ => Some(Content::Scene(input::load(source)?.into())),
    };
    let content = match content {
        Some(Content::Scene(bookmark)) => {
            Some(Content::Scene(input::viewed(*bookmark, view)?.into()))
        }
        other => other,
    };
    let path = source
        .files
        .first()
        .filter(|_| source.files.len() == 1)
        .cloned();
    let mode = if *present {
        app::Mode::Presenting
    } else {
        app::Mode::Desk
    };
    Ok(app::run(app::Start {
        content,
        path,
        theme: view.theme.map(Into::into),
        shelf: app::Shelf::usual(),
        mode,
    }))
}

#[cfg(not(feature = "gui"))]
#[expect(clippy::unnecessary_wraps, reason = "it stands in for the one above")]
fn show(_: &Cli) -> Result<Result<(), Error>, Error> {
    Ok(Err(Error::new(
        "this build has no window, as it was made without the `gui` feature.",
    )))
}
