//! Small pictures of a lecture's slides, made as they come into view.

use std::sync::Arc;

use egui::Context;

use super::workspace::Workspace;
use crate::algorithms::geometry::{Vec2, point, vec2};
use crate::document::lecture::Slide;
use crate::figure::{Figure, Guides, Viewport};
use crate::lab::DrawOptions;
use crate::lab::marks::Surface;

/// The size that a picture is drawn at, before it is shrunk.
const SIZE: Vec2 = vec2(400.0, 225.0);

enum Thumbnail {
    /// Its run is being worked out.
    Waiting(Box<Workspace>),
    Drawn(Figure),
}

/// A slide is known by its address, since an edit makes a new one.
#[derive(Default)]
pub struct Thumbnails(Vec<(Arc<Slide>, Thumbnail)>);

impl Thumbnails {
    /// `None` until the slide's run has got to its place.
    pub fn of(&mut self, slide: &Arc<Slide>, now: f64, ctx: &Context) -> Option<&Figure> {
        let found = self.0.iter().position(|(old, _)| Arc::ptr_eq(old, slide));
        let index = found.unwrap_or_else(|| {
            let thumbnail = match slide.stage {
                Some(_) => Thumbnail::Waiting(Box::new(Workspace::of_slide(slide))),
                None => Thumbnail::Drawn(slide.words.alone(false).figure(SIZE)),
            };
            self.0.push((slide.clone(), thumbnail));
            self.0.len() - 1
        });
        let (_, thumbnail) = &mut self.0[index];
        if let Thumbnail::Waiting(workspace) = thumbnail {
            workspace.tick(now, ctx);
            if workspace.is_busy() {
                ctx.request_repaint_after_secs(0.05);
            } else {
                *thumbnail = Thumbnail::Drawn(draw(workspace));
            }
        }
        match thumbnail {
            Thumbnail::Waiting(_) => None,
            Thumbnail::Drawn(figure) => Some(figure),
        }
    }

    /// Forgets those of any other slides.
    pub fn keep_only(&mut self, slides: &[Arc<Slide>]) {
        self.0
            .retain(|(old, _)| slides.iter().any(|slide| Arc::ptr_eq(old, slide)));
    }
}

fn draw(workspace: &Workspace) -> Figure {
    let y_down = workspace.about().y_down;
    // It needs less margin than a canvas that is read.
    let roomy = Viewport::fit(
        workspace.export_source().world,
        SIZE + vec2(110.0, 20.0),
        y_down,
    );
    let view = Viewport {
        size: SIZE,
        guides: Guides::NONE,
        ..roomy
    };
    let mut figure = workspace.page.canvas(
        &view,
        DrawOptions {
            y_down,
            hide_answers: workspace.is_plain,
            ..DrawOptions::STILL
        },
    );
    let surface = Surface {
        figure: &figure,
        view: Some(&view),
        scene: &*workspace.scene().lab,
    };
    let marks = surface.overlay(&workspace.about().marks);
    figure.inset(point(0.0, 0.0), marks);
    figure
}
