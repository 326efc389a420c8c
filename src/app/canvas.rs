//! The canvas. `egui_plot` pans and zooms it with equal axes, and the page's figure is painted over that.

use egui::{Align2, Frame, Response, Ui};
use egui_plot::{Plot, PlotBounds};

use super::command::Command;
use super::editor::Gesture;
use super::layout::{Mode, Part};
use super::runner::Activity;
use super::workspace::Workspace;
use super::{Pass, widgets};
use crate::algorithms::geometry::{PointExt, Rect, RectExt, point, vec2};
use crate::figure::{Align, Figure, Font, Role, Viewport};
use crate::lab::{About, DrawOptions};
use crate::ui::FigurePainter;
use crate::ui::style::color;

pub fn show(ui: &mut Ui, workspace: &mut Workspace, progress: Option<Activity>, pass: &mut Pass) {
    ui.painter()
        .rect_filled(ui.max_rect(), 0.0, color(pass.theme, Role::Paper));
    ui.spacing_mut().item_spacing.y = 0.0;
    // A title or a note may tell what a quiz is about to ask.
    let quizzing = workspace.quiz.is_some();
    if !quizzing && pass.parts.contains(&Part::Title) {
        caption(ui, workspace.about(), pass);
    }
    let area = ui.available_rect_before_wrap();
    if area.width() < 80.0 || area.height() < 80.0 {
        return;
    }
    // First, since a click on the canvas may put the card away, and what was typed in it must count.
    card(ui, area, workspace, pass);
    let (easel, scene) = (
        FigurePainter::at(area.min, pass.theme),
        workspace.document().scene.clone(),
    );
    let is_fixed = quizzing || matches!(pass.mode, Mode::Embedded(_));
    // What an earlier scene's picture names may be gone.
    let is_locked = is_fixed || workspace.runner.is_stale();
    let Workspace {
        framing,
        editor,
        page,
        snap,
        revision,
        ..
    } = workspace;
    let view = framing.view(
        vec2(area.width().into(), area.height().into()),
        pass.options.y_down,
    );

    let modes = [*snap, page.shows_start()];
    let pressed_at = ui
        .input(|input| input.pointer.press_origin())
        .map(|p| framing.pointer(easel.figure_from_window(p), view, modes));
    let is_pinch = ui.input(|input| input.multi_touch().is_some());
    let grabs = framing.editing
        || pressed_at
            .is_some_and(|pointer| !is_locked && !is_pinch && editor.grabs(&pointer, &scene));
    let (response, moved) = plot(ui, view, !grabs);
    framing.moved = moved.or(framing.moved);
    let view = moved.unwrap_or(view);

    let pointer = response.interact_pointer_pos().or(response.hover_pos());
    let pointer = pointer.map(|p| framing.pointer(easel.figure_from_window(p), view, modes));
    let mut gestures = Vec::new();
    if grabs && response.drag_started_by(egui::PointerButton::Primary) {
        framing.editing = true;
        gestures.push((Gesture::Grab, pressed_at));
    }
    if framing.editing && is_pinch {
        // The first finger of a pinch puts back what it had picked up.
        framing.editing = false;
        gestures.push((Gesture::Drop, pressed_at));
    } else if framing.editing {
        framing.editing = response.dragged();
        gestures.push((
            if framing.editing {
                Gesture::Drag
            } else {
                Gesture::Drop
            },
            pointer.or(pressed_at),
        ));
    } else if response.clicked() && !is_fixed && !(is_locked && editor.draft().is_none()) {
        gestures.push((
            if response.double_clicked() {
                Gesture::DoubleClick
            } else {
                Gesture::Click
            },
            pointer,
        ));
    }
    for (gesture, pointer) in gestures {
        editor.gesture(
            gesture,
            &pointer.unwrap_or(framing.pointer(point(0.0, 0.0), view, modes)),
            &scene,
            &mut pass.commands,
        );
        ui.ctx().request_repaint();
    }

    let options = DrawOptions {
        low_detail: moved.is_some(),
        ..pass.options
    };
    if options.low_detail {
        ui.ctx().request_repaint();
    }
    let key = (*revision, view, options);
    framing.drawn.take_if(|(drawn_from, _)| *drawn_from != key);
    let (_, figure) = framing
        .drawn
        .get_or_insert_with(|| (key, page.canvas(&view, options)));
    easel.paint(ui.painter(), figure);
    let mut overlay = Figure::new(view.size);
    if page.shows_start() && !is_fixed {
        editor.overlay(&mut overlay, &view, pointer.as_ref(), &scene);
    }
    easel.paint(ui.painter(), &overlay);
    if let Some(pointer) = pointer.filter(|_| !is_fixed && (!response.dragged() || framing.editing))
    {
        ui.ctx().set_cursor_icon(editor.cursor(&pointer, &scene));
    }
    if !response.dragged() {
        widgets::point_at(response, figure, easel, pass);
    }

    shortcuts(ui, area, workspace, pass);
    progress
        .into_iter()
        .for_each(|progress| show_progress(ui, area, &progress, pass));
}

/// The numbers of what is selected, in a corner that it is not in.
fn card(ui: &Ui, area: egui::Rect, workspace: &mut Workspace, pass: &mut Pass) {
    let scene = workspace.document().scene.clone();
    let Workspace {
        framing,
        editor,
        page,
        ..
    } = workspace;
    let is_shown = !framing.editing && pass.mode == Mode::Desk;
    let Some((subject, view)) = editor
        .card_for(&scene)
        .zip(framing.current())
        .filter(|_| is_shown)
    else {
        return;
    };
    widgets::offer_tab(ui, pass);
    let spot = view.screen_from_world(subject);
    let (corner, at) = if spot.x > view.size.x - 350.0 && spot.y < 224.0 {
        (Align2::LEFT_TOP, area.left_top() + egui::vec2(40.0, 50.0))
    } else {
        (
            Align2::RIGHT_TOP,
            area.right_top() + egui::vec2(-10.0, 50.0),
        )
    };
    egui::Area::new(egui::Id::unique("card"))
        .pivot(corner)
        .fixed_pos(at)
        .show(ui.ctx(), |ui| {
            Frame::popup(ui.style()).inner_margin(10).show(ui, |ui| {
                editor.card(ui, &scene, pass);
                if !page.shows_start() && editor.selection().is_some() {
                    ui.weak("To drag it, go to the start, in a single view.");
                }
            });
        });
}

fn show_progress(ui: &Ui, area: egui::Rect, progress: &Activity, pass: &mut Pass) {
    let (words, button) = match *progress {
        Activity::Going(what, _) => (format!("{what}…"), Some(("Stop", Command::Stop))),
        Activity::Seeking => ("Replaying to that step…".into(), None),
        Activity::Stopped => (
            "Stopped.".into(),
            Some((Command::RunAgain.label(), Command::RunAgain)),
        ),
    };
    let card = egui::Area::new(egui::Id::unique("progress")).pivot(Align2::CENTER_BOTTOM);
    card.fixed_pos(area.center_bottom() - egui::vec2(0.0, 36.0))
        .show(ui.ctx(), |ui| {
            Frame::popup(ui.style())
                .inner_margin(egui::vec2(14.0, 8.0))
                .show(ui, |ui| {
                    ui.horizontal(|ui| {
                        ui.add(egui::Label::new(words).extend());
                        if let Activity::Going(_, share @ 0.001..) = *progress {
                            ui.visuals_mut().extreme_bg_color = color(pass.theme, Role::Rule);
                            let bar = egui::ProgressBar::new(share as f32)
                                .desired_width(120.0)
                                .desired_height(8.0);
                            ui.add(bar.fill(color(pass.theme, Role::P)))
                                .accessible_name("Progress");
                        }
                        pass.commands.extend(
                            button
                                .filter(|(label, _)| ui.button(*label).clicked())
                                .map(|(_, command)| command),
                        );
                    });
                });
        });
}

/// What can be done from this step, as buttons in a corner of the canvas.
fn shortcuts(ui: &mut Ui, area: egui::Rect, workspace: &Workspace, pass: &mut Pass) {
    let corner = egui::Rect::from_min_max(
        area.left_bottom() - egui::vec2(0.0, 32.0),
        area.max - egui::vec2(10.0, 4.0),
    );
    let mut ui = ui.new_child(
        egui::UiBuilder::new()
            .max_rect(corner)
            .layout(egui::Layout::right_to_left(egui::Align::Center)),
    );
    for command in [Command::NextFault, Command::OpenPair, Command::RunUntil]
        .into_iter()
        .filter(|command| workspace.can(command) && command.suits(&pass.mode))
    {
        if ui
            .button(command.label())
            .on_hover_text(command.keys(ui.ctx()))
            .clicked()
        {
            pass.commands.push(command);
        }
    }
}

/// The scene's title and what it teaches.
fn caption(ui: &mut Ui, about: &About, pass: &mut Pass) {
    let one_line = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    let (title, notes) = (one_line(&about.title), one_line(&about.notes));
    if title.is_empty() && notes.is_empty() {
        return;
    }
    let width = f64::from(ui.available_width()) - 36.0;
    let (bold, plain) = (Font::bold(14.0), Font::sans(13.0));
    let after_title = bold.width(&title) + 12.0;
    let stacked = !notes.is_empty() && after_title + plain.width(&notes) > width;
    let mut figure = Figure::new(vec2(width + 36.0, if stacked { 48.0 } else { 30.0 }));
    figure.text_in(
        Rect::from_xywh(18.0, 6.0, width, 22.0),
        Align::Left,
        &title,
        bold,
        Role::Text,
    );
    let rect = if stacked {
        Rect::from_xywh(18.0, 25.0, width, 22.0)
    } else {
        Rect::from_xywh(18.0 + after_title, 6.0, width, 22.0)
    };
    figure.text_in(rect, Align::Left, &notes, plain, Role::Muted);
    widgets::figure(ui, &figure, &format!("{title}: {notes}"), pass);
}

/// Lets the user pan and zoom, and returns the new view if they did.
fn plot(ui: &mut Ui, view: Viewport, may_pan: bool) -> (Response, Option<Viewport>) {
    let (wheel, pinch) = ui.input(|input| (input.smooth_scroll_delta.y, input.zoom_delta()));
    let world = view.world();
    let plot = Plot::new("canvas")
        .data_aspect(1.0)
        .invert_y(view.y_down)
        .show_axes(false)
        .show_grid(false)
        .show_background(false)
        .show_x(false)
        .show_y(false)
        .show_crosshair(false)
        .allow_drag(may_pan)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_double_click_reset(false);
    let shown = plot.show(ui, |plot| {
        plot.set_plot_bounds(PlotBounds::from_min_max(
            world.origin().to_array(),
            world.far_corner().to_array(),
        ));
        if wheel != 0.0 && plot.response().hovered() {
            plot.zoom_bounds_around_hovered(egui::Vec2::splat((wheel / 240.0).exp()));
        }
    });
    let response = shown.response.accessible_name("Canvas");
    let panned = may_pan && response.drag_delta() != egui::Vec2::ZERO;
    let zoomed = response.hovered() && (wheel != 0.0 || pinch != 1.0);
    let bounds = shown.transform.bounds();
    let moved = Viewport {
        centre: point(bounds.center().x, bounds.center().y),
        scale: view.size.x / bounds.width(),
        ..view
    };
    (
        response,
        (bounds.is_valid() && (panned || zoomed)).then(|| moved.within_limits()),
    )
}
