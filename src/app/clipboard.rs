//! What the window copies: a picture, a link or a table.

use egui::{ColorImage, Context};

use super::chores::{Kind, Sequel, then};
use super::{App, platform};
use crate::Error;
use crate::document::link;
use crate::io::export;
use crate::io::export::table;
use crate::task::Task;
use crate::words::grouped;

/// X11 hands over no more than about 16 MB, and the program that pastes more would wait for ever.
const MAX_ROWS: usize = 50_000;

impl App {
    pub(super) fn copy_picture(&mut self, ctx: &Context) -> Result<(), Error> {
        let workspace = &self.workspaces[self.lab];
        let style = self.export.style(self.theme())?;
        let figure = workspace
            .subject(true)
            .figure(workspace.player.place, 1.0, &style);
        self.chore(Kind::Copying, ctx, |_| async move {
            let rgba = export::rasterise(&figure, &style).await?;
            let picture =
                ColorImage::from_rgba_unmultiplied(style.size.0.map(|side| side as usize), &rgba);
            Ok(then(|app, ctx| {
                ctx.copy_image(picture);
                app.tell("Copied the picture, as Export would draw it".into());
            }))
        })
    }

    pub(super) fn copy_link(&mut self, embedded: bool, ctx: &Context) -> Result<(), Error> {
        let (workspace, site) = (&self.workspaces[self.lab], platform::site());
        let words = match (&site, embedded) {
            (Some(_), true) => "Copied the HTML for a course page",
            (Some(_), false) => "Copied a link to this scene and step",
            (None, false) => {
                "Copied a link to paste into sweeplab. Set SWEEPLAB_SITE for one that opens in a browser"
            }
            (None, true) => {
                return Err(Error::new(
                    "To embed a scene, set SWEEPLAB_SITE to the address of your browser build.",
                ));
            }
        };
        let (scene, place, lab_view) = (
            workspace.document().scene.clone(),
            workspace.place_to_keep(),
            workspace.lab_view,
        );
        self.chore(Kind::Copying, ctx, move |progress| async move {
            let site = site.as_deref().unwrap_or(link::NO_SITE);
            let link = link::write(site, &scene, (place, lab_view), embedded, &progress).await?;
            Ok(copied(
                if embedded { link::frame(&link) } else { link },
                words.into(),
            ))
        })
    }

    pub(super) fn copy_table(&mut self, form: table::Form, ctx: &Context) -> Result<(), Error> {
        let workspace = &self.workspaces[self.lab];
        let (page, [_, index]) = (
            workspace.page.clone(),
            workspace.sidebar.tabs(&*workspace.page),
        );
        let rows = page.table(index).len;
        if rows > MAX_ROWS {
            return Err(Error::new(format!(
                "This table has {} rows, and at most {} can be copied. Save the scene, and write the table \
                 to a file with “sweeplab export --table”.",
                grouped(rows),
                grouped(MAX_ROWS)
            )));
        }
        self.queue(Kind::Copying, ctx, move || {
            Task::start_local(|progress| async move {
                let words = format!(
                    "Copied the table of {}",
                    page.tables().titles[index].to_lowercase()
                );
                Ok(copied(
                    table::write(&page.table(index), form, &progress).await,
                    words,
                ))
            })
        })
    }
}

fn copied(text: String, words: String) -> Sequel {
    then(|app, ctx| {
        ctx.copy_text(text);
        app.tell(words);
    })
}
