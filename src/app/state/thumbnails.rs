//! Small pictures of a lecture's slides, made as they come into view.

use std::sync::Arc;

use egui::Context;

use super::history::Document;
use super::mode::Panel;
use super::workspace::Workspace;
use crate::Scene;
use crate::algorithms::geometry::{Rect, Vec2, point, vec2};
use crate::document::lecture::{Slide, Words};
use crate::figure::{Figure, Layers, Viewport};
use crate::lab::DrawOptions;
use crate::lab::marks::Surface;

/// The size that a picture is drawn at, before it is shrunk.
const SIZE: Vec2 = vec2(400.0, 225.0);

struct Thumbnail {
    /// A slide is known by its address, since an edit makes a new one.
    slide: Arc<Slide>,
    /// The scene before it is run, or the title alone.
    bare: Figure,
    whole: Option<Figure>,
    has_been_shown: bool,
}

#[derive(Default)]
pub struct Thumbnails {
    all: Vec<Thumbnail>,
    /// One slide at a time is worked out, as a run may take much memory.
    running: Option<(Arc<Slide>, Box<Workspace>)>,
}

impl Thumbnails {
    /// A slide may answer the question before it, so a reader sees it bare until it has been on show.
    pub fn of(&mut self, slide: &Arc<Slide>, is_author: bool) -> &Figure {
        let index = self.index_of(slide);
        let thumbnail = &mut self.all[index];
        if !is_author && !thumbnail.has_been_shown {
            return &thumbnail.bare;
        }
        if thumbnail.whole.is_none() && slide.stage.is_none() {
            thumbnail.whole = Some(slide.words.alone(false).figure(SIZE));
        } else if thumbnail.whole.is_none() && self.running.is_none() {
            let workspace = Workspace::of_slide(slide);
            if workspace.run.is_busy() {
                self.running = Some((slide.clone(), Box::new(workspace)));
            } else {
                thumbnail.whole = Some(draw_whole(slide, &workspace));
            }
        }
        thumbnail.whole.as_ref().unwrap_or(&thumbnail.bare)
    }

    pub fn note_shown(&mut self, slide: &Arc<Slide>) {
        let index = self.index_of(slide);
        self.all[index].has_been_shown = true;
    }

    fn index_of(&mut self, slide: &Arc<Slide>) -> usize {
        let is_its = |thumbnail: &Thumbnail| Arc::ptr_eq(&thumbnail.slide, slide);
        self.all.iter().position(is_its).unwrap_or_else(|| {
            self.all.push(Thumbnail {
                slide: slide.clone(),
                bare: draw_bare(slide),
                whole: None,
                has_been_shown: false,
            });
            self.all.len() - 1
        })
    }

    /// Forgets any other slides than these, and lets a run go on. It is called once in each frame.
    pub fn update(&mut self, slides: &[Arc<Slide>], now: f64, ctx: &Context) {
        let is_kept = |old: &Arc<Slide>| slides.iter().any(|slide| Arc::ptr_eq(old, slide));
        self.all.retain(|thumbnail| is_kept(&thumbnail.slide));
        let Some((slide, mut workspace)) = self.running.take().filter(|(slide, _)| is_kept(slide))
        else {
            return;
        };
        workspace.tick(now, ctx);
        if workspace.run.is_busy() {
            self.running = Some((slide, workspace));
        } else {
            let index = self.index_of(&slide);
            self.all[index].whole = Some(draw_whole(&slide, &workspace));
        }
    }

    pub fn is_busy(&self) -> bool {
        self.running.is_some()
    }
}

/// It needs less margin than a canvas that is read.
fn view_of(world: Rect, y_down: bool) -> Viewport {
    Viewport {
        size: SIZE,
        hidden: Layers::GUIDES,
        ..Viewport::fit(world, SIZE + vec2(40.0, 0.0), y_down)
    }
}

fn draw_bare(slide: &Slide) -> Figure {
    let Some(stage) = &slide.stage else {
        let title = Words {
            title: slide.words.title.clone(),
            ..Words::default()
        };
        return title.alone(false).figure(SIZE);
    };
    preview(&stage.scene)
}

/// A small picture of a scene that has not been run.
fn preview(scene: &Scene) -> Figure {
    let y_down = scene.about.y_down;
    let preview = scene.lab.preview();
    let options = DrawOptions {
        y_down,
        hide_answers: true,
        ..DrawOptions::STILL
    };
    (preview.draw)(&view_of(preview.bounds, y_down), options)
}

fn draw_whole(slide: &Slide, workspace: &Workspace) -> Figure {
    let page = &*workspace.run.page;
    match slide.stage.as_ref().and_then(|stage| stage.only) {
        Some(Panel::Code) => workspace.code().figure(SIZE),
        Some(Panel::Table) => page.table(workspace.sidebar.table(page)).figure(SIZE),
        Some(Panel::Diagram) => {
            page.diagram(workspace.sidebar.diagram(page), SIZE, DrawOptions::STILL)
        }
        Some(Panel::Timeline) => match page.timeline() {
            Some(timeline) => timeline.figure(SIZE, DrawOptions::STILL),
            None => draw_canvas(workspace),
        },
        _ => draw_canvas(workspace),
    }
}

fn draw_canvas(workspace: &Workspace) -> Figure {
    let y_down = workspace.about().y_down;
    let mut view = view_of(workspace.export_source().world, y_down);
    view.hidden = view.hidden.union(workspace.hidden_layers());
    let mut figure = workspace.run.page.canvas(
        &view,
        DrawOptions {
            y_down,
            hide_answers: workspace.is_plain(),
            ..DrawOptions::STILL
        },
    );
    if workspace.hides_marks() {
        return figure;
    }
    figure.take_labels_out(&workspace.changed_labels());
    let surface = Surface {
        figure: &figure,
        view: Some(&view),
        scene: &*workspace.scene().lab,
        now: workspace.now_for_marks(),
    };
    let marks = surface.overlay(&workspace.about().marks);
    figure.inset(point(0.0, 0.0), marks);
    figure
}

/// A small picture of a scene at its start, with its arrows and none of its answers.
pub fn of_start(scene: Scene) -> Figure {
    let workspace = Workspace::new(Document::new(scene));
    let y_down = workspace.about().y_down;
    let options = DrawOptions {
        y_down,
        hide_answers: true,
        ..DrawOptions::STILL
    };
    workspace
        .run
        .page
        .canvas(&view_of(workspace.run.playback.bounds(), y_down), options)
}
