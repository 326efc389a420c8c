//! The canvas. `egui_plot` pans and zooms it with equal axes, and the page's figure is painted over
//! that.

use egui::{PointerButton, Pos2, Response, Ui, UiBuilder};
use egui_plot::Plot;

use super::frame::FrameContext;
use super::{card, marks, pan_zoom, side_plot, title};
use crate::algorithms::geometry::{Point, RectExt, point};
use crate::app::state::{CanvasKey, Panel, Workspace};
use crate::figure::{Figure, Pane, Role, Subject, Viewport};
use crate::lab::editor::{Edit, Gesture, Pointer};
use crate::lab::marks::Surface;
use crate::lab::{DrawOptions, Playback, side_plot_width};
use crate::ui::FigurePainter;
use crate::ui::style::color;
use crate::ui::widgets::figure_size;

/// A canvas narrower or lower than this, in points, is not drawn.
const MIN_SIDE: f32 = 80.0;

/// What the pointer may do to the scene.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Editing {
    Allowed,
    /// The picture is an earlier scene's, so what it names may be gone. Only a draft can be added
    /// to.
    DraftOnly,
    /// In a quiz, while marking, inside another page, or on a phone with no tool in hand.
    Forbidden,
}

impl Editing {
    fn of(workspace: &Workspace, frame: &FrameContext) -> Self {
        // A lecture's slides ask the reader to drag things, wherever they are shown.
        let is_for_reading = frame.mode.is_embedded()
            || (frame.is_compact && workspace.editor_status().prompt.is_none());
        let is_only_read = is_for_reading && frame.slide.is_none();
        let is_marking = workspace.tools.mark_tool.is_some();
        if !workspace.is_editable() || is_marking || is_only_read {
            Self::Forbidden
        } else if workspace.run.runner.is_stale() {
            Self::DraftOnly
        } else {
            Self::Allowed
        }
    }
}

/// What the user is doing on the canvas in this frame.
struct Input {
    response: Response,
    /// The new view, if they have panned or zoomed.
    moved_view: Option<Viewport>,
    pointer: Option<Pointer>,
    /// The pane that the pointer is in, or was pressed in. Nothing is edited there.
    pane: Option<Pane>,
    /// Where the button went down, while it is held.
    pressed: Option<Pointer>,
    /// Whether a drag edits the scene, rather than panning.
    grabs: bool,
    is_pinch: bool,
}

/// With no `plot_column`, a side plot that is wanted takes its room from the canvas.
pub fn show(
    ui: &mut Ui,
    workspace: &mut Workspace,
    mut plot_column: Option<egui::Rect>,
    frame: &mut FrameContext,
) {
    ui.painter().rect_filled(
        ui.available_rect_before_wrap(),
        0.0,
        color(frame.theme, Role::Paper),
    );
    ui.spacing_mut().item_spacing.y = 0.0;
    if frame.shows(Panel::Title) {
        title::show(ui, workspace, frame);
    }
    let mut area = ui.available_rect_before_wrap();
    if area.width() < MIN_SIDE || area.height() < MIN_SIDE {
        return;
    }
    let has_plot = side_plot::is_wanted(workspace, frame)
        && side_plot::of(&*workspace.run.page, frame).is_some();
    if has_plot && plot_column.is_none() {
        let width =
            (side_plot_width(area.width().into()) as f32).max(0.35 * area.width().min(420.0));
        plot_column = Some(area.with_min_x(area.max.x - width));
        area.max.x -= width;
    }
    let split = workspace.run.page.extras().split;
    let camera = &mut workspace.canvas.camera;
    camera.hold(workspace.tools.is_dragging);
    camera.set_canvas(figure_size(area), frame.options.y_down, split);
    if let Some(column) = plot_column {
        let plot_area = egui::Rect::from_x_y_ranges(column.x_range(), area.y_range());
        side_plot::show(ui, plot_area, workspace, frame);
    }
    // An id of its own lets a drag go on when the edit brings in a panel.
    let scope = UiBuilder::new().scope_id(egui::Id::unique("canvas"));
    let ui = &mut ui.new_child(scope.max_rect(area));
    // The card is first, since a click on the canvas may put it away, and what was typed in it must
    // count.
    card::show(ui, area, workspace, frame);

    let painter = FigurePainter::at(area.min, frame.theme);
    let editing = Editing::of(workspace, frame);
    let input = read_input(ui, workspace, painter, editing);
    if let Some(view) = input.moved_view {
        match input.pane {
            Some(pane) => workspace.canvas.camera.move_pane(pane, view),
            None => workspace.canvas.camera.move_to(view),
        }
        // The next frame draws it in full.
        ui.ctx().request_repaint();
    }
    edit(ui, workspace, &input, editing, frame);
    paint_page(ui, workspace, &input, painter, frame);
    if editing != Editing::Forbidden {
        paint_editor(ui, workspace, &input, painter);
    }
    if let Some(figure) = workspace.canvas.cache.last() {
        let view = workspace.canvas.camera.view();
        let surface = Surface {
            figure,
            view: Some(&view),
            scene: &*workspace.scene().lab,
            now: workspace.now_for_marks(),
        };
        marks::show(ui, &input.response, surface, painter, workspace, frame);
    }
}

fn last_pane(workspace: &Workspace) -> Option<Pane> {
    workspace.canvas.cache.last()?.pane
}

fn read_input(
    ui: &mut Ui,
    workspace: &Workspace,
    painter: FigurePainter,
    editing: Editing,
) -> Input {
    let pointer_at = |position: Pos2, view: Viewport| {
        let screen = painter.figure_from_window(position);
        let target = workspace
            .canvas
            .cache
            .last()
            .and_then(|figure| figure.target_at(screen));
        Pointer {
            screen,
            over: target.map(|target| target.subject),
            view,
            snaps_to_grid: workspace.tools.snaps_to_grid,
            is_at_start: workspace.run.page.shows_start(),
        }
    };
    let view = workspace.canvas.camera.view();
    let pressed = ui
        .input(|input| input.pointer.press_origin())
        .map(|position| pointer_at(position, view));
    let start = ui.input(|input| input.pointer.press_origin().or(input.pointer.latest_pos()));
    let pane = last_pane(workspace).filter(|pane| {
        !workspace.tools.is_dragging
            && start.is_some_and(|start| pane.area.covers(painter.figure_from_window(start)))
    });
    let is_pinch = ui.input(|input| input.multi_touch().is_some());
    let is_on_a_shape = || {
        pressed.is_some_and(|pressed| {
            workspace
                .tools
                .editor
                .grabs(&pressed, &workspace.scene().lab)
        })
    };
    let grabs = workspace.tools.is_dragging
        || (editing == Editing::Allowed && !is_pinch && pane.is_none() && is_on_a_shape());

    let (response, moved_view) = pan_and_zoom(
        ui,
        pane.map_or(view, |pane| pane.view),
        !grabs && workspace.tools.mark_tool.is_none(),
    );
    let position = response.interact_pointer_pos().or(response.hover_pos());
    let pointer = position.map(|position| pointer_at(position, moved_view.unwrap_or(view)));
    Input {
        response,
        moved_view,
        pointer,
        pane,
        pressed,
        grabs,
        is_pinch,
    }
}

/// Tells the editor what the pointer has done.
fn edit(
    ui: &Ui,
    workspace: &mut Workspace,
    input: &Input,
    editing: Editing,
    frame: &mut FrameContext,
) {
    let response = &input.response;
    let mut gestures: Vec<(Gesture, Option<Pointer>)> = Vec::new();
    if input.grabs && response.drag_started_by(PointerButton::Primary) {
        workspace.tools.is_dragging = true;
        gestures.push((Gesture::Grab, input.pressed));
    }
    if workspace.tools.is_dragging {
        workspace.tools.is_dragging = response.dragged() && !input.is_pinch;
        let gesture = if workspace.tools.is_dragging {
            Gesture::Drag
        } else {
            Gesture::Drop
        };
        // The first finger of a pinch puts back what it had picked up.
        let pointer = if input.is_pinch {
            input.pressed
        } else {
            input.pointer.or(input.pressed)
        };
        gestures.push((gesture, pointer));
    } else if response.clicked() && input.pane.is_none() {
        let is_allowed = match editing {
            Editing::Allowed => true,
            Editing::DraftOnly => workspace.editor_status().draft.is_some(),
            Editing::Forbidden => false,
        };
        if is_allowed {
            // egui counts a double click as a triple one if any click came just before it.
            let gesture = if response.double_clicked() || response.triple_clicked() {
                Gesture::DoubleClick
            } else {
                Gesture::Click
            };
            gestures.push((gesture, input.pointer));
        }
    }

    // A drag must end even if the pointer has gone, and a key can click with no pointer.
    let corner = Pointer {
        screen: point(0.0, 0.0),
        over: None,
        view: workspace.canvas.camera.view(),
        snaps_to_grid: workspace.tools.snaps_to_grid,
        is_at_start: workspace.run.page.shows_start(),
    };
    let scene = workspace.scene().clone();
    let mut edit = Edit::of(&scene.lab);
    for (gesture, pointer) in gestures {
        workspace
            .tools
            .editor
            .gesture(gesture, &pointer.unwrap_or(corner), &mut edit);
        ui.ctx().request_repaint();
    }
    frame.push_requests(edit.requests);
}

fn paint_page(
    ui: &Ui,
    workspace: &mut Workspace,
    input: &Input,
    painter: FigurePainter,
    frame: &mut FrameContext,
) {
    let view = Viewport {
        hidden: workspace.hidden_layers(),
        ..workspace.canvas.camera.view()
    };
    let options = DrawOptions {
        low_detail: input.moved_view.is_some(),

        ..frame.options
    };
    let changed_labels = workspace.changed_labels();
    let key = CanvasKey {
        changed_labels: changed_labels.clone(),
        revision: workspace.run.revision,
        view,
        options,
    };
    let figure = workspace.canvas.cache.get_or_draw(key, || {
        let mut figure = workspace.run.page.canvas(&view, options);
        figure.take_labels_out(&changed_labels);
        figure
    });
    let painter = FigurePainter {
        low_detail: options.low_detail,
        ..painter
    };
    painter.paint(ui.painter(), figure);
    if !input.response.dragged() {
        frame.note_hover(input.response.clone(), figure, painter);
        if workspace.quiz.is_some()
            && let Some(pointer) = input.pointer.filter(|_| input.response.hovered())
        {
            frame.hover =
                labelled_at(figure, pointer.screen, &*workspace.run.playback).or(frame.hover);
        }
    }
}

/// What the label under the pointer names. In a quiz, a click on it answers.
fn labelled_at(figure: &Figure, pointer: Point, playback: &dyn Playback) -> Option<Subject> {
    let mut under = figure
        .words()
        .into_iter()
        .rev()
        .filter(|(_, rect)| rect.grow(2.0).covers(pointer));
    under.find_map(|(text, _)| playback.named(text.split([' ', ':']).next()?))
}

/// Paints the editor's handles, and sets the cursor.
fn paint_editor(ui: &Ui, workspace: &Workspace, input: &Input, painter: FigurePainter) {
    let scene = &workspace.scene().lab;
    let pointer = input.pointer.as_ref().filter(|_| input.pane.is_none());
    if workspace.run.page.shows_start() {
        let view = workspace.canvas.camera.view();
        let mut overlay = Figure::new(view.size);
        workspace
            .tools
            .editor
            .overlay(&mut overlay, &view, pointer, scene);
        let mut world = input.response.rect;
        if let Some(pane) = last_pane(workspace) {
            world.set_width(pane.area.x0 as f32);
        }
        painter.paint(&ui.painter().with_clip_rect(world), &overlay);
    }
    let is_panning = input.response.dragged() && !workspace.tools.is_dragging;
    if let Some(pointer) = pointer
        && !is_panning
    {
        ui.ctx()
            .set_cursor_icon(workspace.tools.editor.cursor(pointer, scene));
    }
}

/// Lets the user pan and zoom, and returns the new view if they did.
fn pan_and_zoom(ui: &mut Ui, view: Viewport, may_pan: bool) -> (Response, Option<Viewport>) {
    let plot = Plot::new("canvas").data_aspect(1.0).invert_y(view.y_down);
    let (response, moved) = pan_zoom::with_plot(ui, plot, view.world(), may_pan);
    let moved = moved.map(|bounds| Viewport {
        center: bounds.center(),
        scale: view.size.x / bounds.width(),
        ..view
    });
    (
        response.accessible_name("Canvas"),
        moved.map(Viewport::within_limits),
    )
}
