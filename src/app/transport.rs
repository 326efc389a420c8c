//! The transport bar: buttons, a scrubber cut into phases, the grain and the speed.

use egui::{Align, Button, Layout, Sense, Ui, UiBuilder, WidgetInfo};

use super::command::Command;
use super::layout::Mode;
use super::player::{SPEEDS, start_of};
use super::widgets::{strong, text, toggle};
use super::workspace::Workspace;
use super::{Pass, menu};
use crate::algorithms::geometry::{Rect, RectExt, point, vec2};
use crate::figure::{self, Figure, Font, Role, stroke};
use crate::lab::{Phase, Place, Timeline};
use crate::ui::FigurePainter;
use crate::words::grouped;

const BUTTONS: f32 = 252.0;
const LABEL: Font = Font::sans(12.0);
const TRACK: f64 = 33.0;

pub fn show(ui: &mut Ui, workspace: &Workspace, pass: &mut Pass) {
    if pass.mode != Mode::Desk {
        return slim(ui, workspace, pass);
    }
    let (left, right) = ui
        .max_rect()
        .split_left_right_at_x(ui.max_rect().min.x + BUTTONS);
    let split = |rect: egui::Rect| rect.split_top_bottom_at_y(rect.min.y + 52.0);
    let row = |rect: egui::Rect, layout: Layout| UiBuilder::new().max_rect(rect).layout(layout);
    let (forward, backward) = (
        Layout::left_to_right(Align::Center),
        Layout::right_to_left(Align::Center),
    );
    let ((top, below), (track, status)) = (split(left), split(right));
    let lift = egui::vec2(0.0, -4.0);
    ui.scope_builder(row(top.translate(egui::vec2(0.0, 3.0)), forward), |ui| {
        buttons(ui, workspace, pass)
    });
    ui.scope_builder(row(below.translate(lift), forward), |ui| {
        grain(ui, workspace, pass)
    });
    scrubber(ui, track, workspace, pass);
    ui.scope_builder(
        row(
            status.translate(lift).shrink2(egui::vec2(10.0, 0.0)),
            forward,
        ),
        |ui| {
            ui.set_max_width((ui.available_width() - 170.0).max(0.0));
            ui.add(
                egui::Label::new(text(
                    position(workspace),
                    Font::sans(13.0),
                    Role::Muted,
                    pass.theme,
                ))
                .truncate(),
            );
        },
    );
    ui.scope_builder(row(status.translate(lift), backward), |ui| {
        speed(ui, workspace, pass)
    });
}

/// One row, for a lecture hall or another page.
fn slim(ui: &mut Ui, workspace: &Workspace, pass: &mut Pass) {
    ui.horizontal_centered(|ui| {
        buttons(ui, workspace, pass);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if pass.mode == Mode::Presenting {
                pass.commands.extend(
                    ui.button("Leave")
                        .on_hover_text("Escape")
                        .clicked()
                        .then_some(Command::Present),
                );
                menu::panels(ui, workspace, pass);
            }
            let track = ui
                .available_rect_before_wrap()
                .shrink2(egui::vec2(4.0, 0.0));
            scrubber(ui, track, workspace, pass);
        });
    });
}

fn buttons(ui: &mut Ui, workspace: &Workspace, pass: &mut Pass) {
    ui.spacing_mut().item_spacing.x = 4.0;
    for command in [
        Command::First,
        Command::Back,
        Command::Play,
        Command::Forward,
        Command::Last,
    ] {
        let button = match command {
            Command::Play => strong(
                if workspace.player.playing {
                    "Pause"
                } else {
                    "Play"
                },
                pass.theme,
            )
            .min_size(egui::vec2(64.0, 32.0)),
            _ => Button::new("").min_size(egui::vec2(39.0, 32.0)),
        };
        let enabled = workspace.can(&command);
        let mut response = ui.add_enabled(enabled, button);
        if command != Command::Play {
            response = response.accessible_name(command.label());
            FigurePainter::at(response.rect.center() - egui::vec2(10.0, 10.0), pass.theme)
                .paint(ui.painter(), &icon(&command, enabled));
        }
        if response
            .on_hover_text(format!("{} ({})", command.label(), command.keys(ui.ctx())))
            .clicked()
        {
            pass.commands.push(command);
        }
    }
}

fn icon(command: &Command, enabled: bool) -> Figure {
    let mut figure = Figure::new(vec2(20.0, 20.0));
    let way = if matches!(command, Command::Forward | Command::Last) {
        1.0
    } else {
        -1.0
    };
    let (ink, to_end) = (
        Role::Text.faded(if enabled { 1.0 } else { 0.3 }),
        matches!(command, Command::First | Command::Last),
    );
    let at = |x: f64, y: f64| point(10.0 + way * (x - if to_end { 2.0 } else { 0.0 }), 10.0 + y);
    figure.fill(vec![at(-4.0, -5.5), at(6.0, 0.0), at(-4.0, 5.5)], ink);
    if to_end {
        figure.line([at(7.5, -5.5), at(7.5, 5.5)], stroke(ink, 2.0));
    }
    figure
}

fn grain(ui: &mut Ui, workspace: &Workspace, pass: &mut Pass) {
    ui.spacing_mut().button_padding.y = 3.0;
    ui.spacing_mut().interact_size.y = 22.0;
    ui.add_space(22.0);
    for (label, detailed) in workspace.playback.grains().into_iter().zip([false, true]) {
        let on = workspace.player.detailed == detailed;
        if toggle(ui, label, on, pass.theme)
            .on_hover_text(Command::ToggleDetail.keys(ui.ctx()))
            .clicked()
            && !on
        {
            pass.commands.push(Command::ToggleDetail);
        }
    }
}

fn speed(ui: &mut Ui, workspace: &Workspace, pass: &mut Pass) {
    ui.spacing_mut().button_padding.y = 3.0;
    ui.spacing_mut().interact_size.y = 22.0;
    let label = text(
        format!("Speed {}×", workspace.player.speed),
        Font::sans(13.0),
        Role::Text,
        pass.theme,
    );
    let go_to = Button::new(text(
        Command::AskWhere.label(),
        Font::sans(13.0),
        Role::Text,
        pass.theme,
    ));
    ui.menu_button(label, |ui| {
        for speed in SPEEDS {
            if ui
                .selectable_label(speed == workspace.player.speed, format!("{speed}×"))
                .clicked()
            {
                ui.close();
                pass.commands.push(Command::Speed(speed));
            }
        }
    });
    if ui
        .add_enabled(workspace.can(&Command::AskWhere), go_to)
        .on_hover_text(Command::AskWhere.keys(ui.ctx()))
        .clicked()
    {
        pass.commands.push(Command::AskWhere);
    }
}

fn position(workspace: &Workspace) -> String {
    let (playback, Place { step, detail, .. }) = (&*workspace.playback, workspace.player.place);
    if playback.steps() == 1 {
        return String::new();
    }
    let detail = detail
        .filter(|_| playback.details(step) > 1)
        .map(|detail| format!(", detail {detail}"));
    let mut parts = vec![format!(
        "Step {} of {}{}",
        grouped(step),
        grouped(playback.steps() - 1),
        detail.unwrap_or_default()
    )];
    parts.extend(Some(playback.position(workspace.player.place)).filter(|words| !words.is_empty()));
    parts.join("  ·  ")
}

/// Each phase's stretch of the track: room for its name, and the rest by its number of steps.
fn stretches(phases: &[Phase], width: f64) -> Vec<(Rect, &str)> {
    let needs = |brevity: usize| {
        phases
            .iter()
            .map(move |phase| LABEL.width(&phase.labels[brevity]) + 12.0)
    };
    let brevity = usize::from(needs(0).sum::<f64>() > width);
    let spare = (width - needs(brevity).sum::<f64>())
        / phases.iter().map(|phase| phase.steps.len()).sum::<usize>() as f64;
    let mut left = 10.0;
    let mut stretches = Vec::new();
    for (phase, least) in phases.iter().zip(needs(brevity)) {
        let width = least + spare * phase.steps.len() as f64;
        stretches.push((
            Rect::from_xywh(left, TRACK - 4.0, width - 3.0, 8.0),
            phase.labels[brevity].as_str(),
        ));
        left += width;
    }
    stretches
}

fn scrubber(ui: &mut Ui, area: egui::Rect, workspace: &Workspace, pass: &mut Pass) {
    let (phases, place) = (workspace.playback.phases(), workspace.player.place);
    let easel = FigurePainter::at(area.min, pass.theme);
    let mut figure = Figure::new(vec2(area.width().into(), area.height().into()));
    let stretches = stretches(&phases, figure.size.x - 18.0);

    let band = easel.window_rect(Rect::from_xywh(0.0, TRACK - 10.0, figure.size.x, 24.0));
    let response = ui.interact(band, egui::Id::unique("scrubber"), Sense::click_and_drag());
    response.widget_info(|| WidgetInfo::slider(true, place.step as f64, "Place in the run"));
    if let Some(x) = response
        .interact_pointer_pos()
        .map(|p| easel.figure_from_window(p).x)
    {
        let index = stretches
            .iter()
            .rposition(|(rect, _)| rect.x0 <= x)
            .unwrap_or(0);
        let (rect, steps) = (stretches[index].0, &phases[index].steps);
        let along = ((x - rect.x0) / rect.width()).clamp(0.0, 0.999_999) * steps.len() as f64;
        let step = steps.start + along as usize;
        let detail = Some((along.fract() * workspace.playback.details(step) as f64) as usize);
        pass.commands.push(Command::GoTo(Place {
            detail,
            ..Place::step(step)
        }));
    }

    let mut handle = None;
    for (phase, &(rect, label)) in phases.iter().zip(&stretches) {
        let within = place.detail.map_or(0.5, |detail| {
            (detail as f64 + 0.5) / workspace.playback.details(place.step) as f64
        });
        let within = if workspace.can(&Command::Forward) {
            within
        } else {
            1.0
        };
        let done = ((place.step as f64 + within - phase.steps.start as f64)
            / phase.steps.len() as f64)
            .clamp(0.0, 1.0);
        figure.block(rect, 3.0, phase.role.faded(0.28), None);
        if done > 0.0 && workspace.playback.steps() > 1 {
            figure.block(
                Rect::from_xywh(rect.x0, rect.y0, rect.width() * done, rect.height()),
                3.0,
                phase.role,
                None,
            );
        }
        let current = phase.steps.contains(&place.step);
        if current && workspace.playback.steps() > 1 {
            handle = Some(point(rect.x0 + rect.width() * done, TRACK));
        }
        let name = Rect::from_xywh(rect.x0, 5.0, rect.width(), 17.0);
        let jump = ui.interact(
            easel.window_rect(name),
            egui::Id::unique(("phase", phase.steps.start)),
            Sense::click(),
        );
        jump.widget_info(|| {
            WidgetInfo::labeled(egui::accesskit::Role::Button, true, &phase.labels[0])
        });
        let role = if current || jump.hovered() || jump.has_focus() {
            Role::Text
        } else {
            Role::Muted
        };
        figure.text_in(name, figure::Align::Left, label, LABEL, role);
        if jump
            .on_hover_cursor(egui::CursorIcon::PointingHand)
            .clicked()
        {
            pass.commands
                .push(Command::GoTo(start_of(phase.steps.start)));
        }
    }
    if let Some(handle) = handle {
        figure.disc(
            handle,
            8.5,
            Role::Paper,
            Some(stroke(
                Role::Text,
                if response.has_focus() { 3.0 } else { 1.8 },
            )),
        );
    }
    easel.paint(ui.painter(), &figure);
}

pub fn timeline(ui: &mut Ui, timeline: &dyn Timeline, pass: &mut Pass) {
    let (area, response) = ui.allocate_exact_size(ui.available_size(), Sense::click_and_drag());
    response.widget_info(|| WidgetInfo::labeled(egui::accesskit::Role::Slider, true, "Timeline"));
    let (easel, size) = (
        FigurePainter::at(area.min, pass.theme),
        vec2(area.width().into(), area.height().into()),
    );
    easel.paint(ui.painter(), &timeline.figure(size, pass.options));
    // On release the press is forgotten, so only a click, which never left it, acts then.
    let pressed = ui.input(|input| input.pointer.press_origin()).or(response
        .interact_pointer_pos()
        .filter(|_| response.clicked()));
    if let Some((pressed, pointer)) = pressed.zip(response.interact_pointer_pos()) {
        let [pressed, pointer] = [pressed, pointer].map(|p| easel.figure_from_window(p));
        pass.commands
            .push(Command::GoTo(timeline.place_at(size, pressed, pointer)));
    }
    response.on_hover_cursor(egui::CursorIcon::ResizeHorizontal);
}
