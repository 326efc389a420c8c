//! One frame of the window: take the input, show the panels, and apply what they ask for.

use egui::{Context, Ui};

use super::controller::{Controller, Start};
use super::dialogs::DialogAction;
use super::double_click::DoubleClickGuard;
use super::late_escape::LateEscape;
use super::panels::{self, FrameContext, SlideUse};
use super::state::Quiz;
use super::state::command::{AppCommand, Command, QuizCommand};
use super::state::{Mode, shortcuts};
use super::style::StyleState;
use super::{keyboard, platform};
use crate::Error;
use crate::figure::Subject;
use crate::ui::{field, focus};

/// The window.
pub struct App {
    pub controller: Controller,
    /// What the pointer was over in the last frame.
    pub hover: Option<Subject>,
    pub late_escape: LateEscape,
    style: StyleState,
    double_click: DoubleClickGuard,
    was_fullscreen: bool,
}

impl App {
    pub fn new(start: Start) -> Self {
        Self {
            controller: Controller::new(start),
            hover: None,
            late_escape: LateEscape::default(),
            style: StyleState::default(),
            double_click: DoubleClickGuard::default(),
            was_fullscreen: false,
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let ctx = &ui.ctx().clone();
        let controller = &self.controller;
        let title = controller.workspace().window_title();
        if !self
            .style
            .update(ctx, controller.theme(), &controller.mode, title)
        {
            return;
        }
        let now = ctx.input(|input| input.time);
        let lab_before = self.controller.workspaces.current_lab;

        focus::watch_for_tab(ctx);
        let after_typing = self.take_input(ctx);
        if self.controller.workspaces.current_lab != lab_before {
            self.hover = None;
        }
        self.controller.workspace_mut().tick(now, ctx);
        self.controller.follow_slide(ctx);

        let mut frame = self.frame_context(now);
        let dialog_action = self.show_panels(ui, &mut frame);
        self.double_click
            .watch(self.controller.dialog.is_some(), now, ctx);
        self.run_toast(ctx, now);
        focus::paint_ring(ctx, frame.theme);
        self.controller.poll_screenshot(ctx);

        self.controller.follow_dialog();
        self.apply_frame(frame, ctx);
        if let Some(action) = dialog_action {
            self.controller.finish_dialog(action, ctx);
        }
        if let Some(refusal) = field::take_refusal(ctx) {
            // The shortcut would act as if what was typed had been taken.
            self.controller.report(&Error::new(refusal));
            ctx.request_repaint();
        } else if let Some(shortcut) = after_typing {
            self.press(shortcut, ctx);
            ctx.request_repaint();
        }
        self.poll_background(ctx);
        if self.controller.workspaces.current_lab != lab_before {
            self.hover = None;
        }
    }

    /// Takes in files, keys and changes to the window. Returns a shortcut that must wait for the
    /// panels.
    fn take_input(&mut self, ctx: &Context) -> Option<Command> {
        self.follow_window(ctx);
        self.controller.accept(platform::arrivals(ctx), ctx);
        // A game that is being played reads the keys itself.
        if self.controller.dialog.is_some() || self.controller.workspace().game.playing.is_some() {
            return None;
        }
        let lab = self.controller.workspace().lab();
        let mut waiting = keyboard::take_shortcut_while_typing(lab, ctx);
        // A drag that ends in this frame is finished by the panels, and a key comes after that.
        let is_dropping = self.controller.workspace().tools.is_dragging
            && !ctx.input(|input| input.pointer.any_down());
        for shortcut in keyboard::take_shortcuts(lab, ctx) {
            if is_dropping {
                waiting = Some(shortcut);
            } else {
                self.press(shortcut, ctx);
            }
        }
        waiting
    }

    fn press(&mut self, shortcut: Command, ctx: &Context) {
        let controller = &mut self.controller;
        if let Some(command) = keyboard::interpret(
            shortcut,
            controller.workspace(),
            &controller.mode,
            controller.panel_to_shrink(),
        ) {
            controller.apply(controller.clicker_meaning(command), ctx);
        }
    }

    fn follow_window(&mut self, ctx: &Context) {
        let controller = &mut self.controller;
        let is_fullscreen = platform::is_fullscreen(ctx);
        if controller.mode == Mode::Desk
            && !is_fullscreen
            && let Some(size) = self.style.settled_window_size(ctx)
        {
            controller.settings.window = size.into();
        }
        // A browser keeps Escape for itself, and only leaves the full screen.
        if controller.mode == Mode::Presenting && self.was_fullscreen && !is_fullscreen {
            controller.apply(AppCommand::TogglePresenting, ctx);
        }
        self.was_fullscreen = is_fullscreen;
    }

    fn frame_context(&mut self, now: f64) -> FrameContext {
        let file_activity = self.controller.io_queue.activity(now);
        let activity = file_activity.or_else(|| self.controller.workspace().run.activity(now));
        let controller = &self.controller;
        let named_commands = || shortcuts::entries().map(|entry| &entry.command);
        FrameContext {
            theme: controller.theme(),
            mode: controller.mode.clone(),
            is_compact: self.style.is_compact,
            slide: controller.lecture_on_show().map(|_| {
                if controller.is_editing_slide() {
                    SlideUse::Edited
                } else {
                    SlideUse::Shown
                }
            }),
            is_first_visit: controller.is_first_visit,
            toast: controller.toast.clone().filter(|_| !self.toast_floats()),
            activity,
            panels: controller.shown_panels(),
            timeline_is_on_show: false,
            enlarged: controller.enlarged_panel(),
            options: controller.workspace().draw_options(self.hover, now),
            now,
            switched_on: named_commands()
                .filter(|command| controller.is_on(command))
                .collect(),
            enabled: named_commands()
                .filter(|command| controller.can(command))
                .collect(),
            commands: Vec::new(),
            hover: None,
        }
    }

    fn show_panels(&mut self, ui: &mut Ui, frame: &mut FrameContext) -> Option<DialogAction> {
        let controller = &mut self.controller;
        let workspace = controller.workspaces.current_mut();
        panels::show(ui, workspace, controller.lecture.as_mut(), frame);
        let dialog = controller.dialog.as_mut()?;
        dialog.show(ui.ctx(), workspace, &mut controller.export_options, frame)
    }

    /// Whether the panels are out of reach, and so have no room to give a message.
    fn toast_floats(&self) -> bool {
        self.controller.dialog.is_some() || self.controller.workspace().game.playing.is_some()
    }

    fn run_toast(&mut self, ctx: &Context, now: f64) {
        let (theme, floats) = (self.controller.theme(), self.toast_floats());
        let Some(toast) = &mut self.controller.toast else {
            return;
        };
        if floats {
            toast.float(ctx, theme);
        }
        if !toast.stays(ctx, now) {
            self.controller.toast = None;
            ctx.request_repaint();
        }
    }

    fn apply_frame(&mut self, mut frame: FrameContext, ctx: &Context) {
        // In a quiz, a click on anything in any panel answers with its name.
        let workspace = self.controller.workspace();
        if workspace.quiz.as_ref().is_some_and(Quiz::takes_clicks)
            && ctx.input(|input| input.pointer.primary_clicked())
            && let Some(name) = frame.hover.and_then(|subject| {
                workspace
                    .run
                    .playback
                    .abilities()
                    .questions?
                    .name_of(subject)
            })
        {
            frame.push(QuizCommand::Choose(name));
        }
        if frame.hover != self.hover || !frame.commands.is_empty() {
            ctx.request_repaint();
        }
        self.hover = frame.hover;
        for command in frame.commands {
            self.controller.apply(command, ctx);
        }
    }

    fn poll_background(&mut self, ctx: &Context) {
        let controller = &mut self.controller;
        // This is asked first, so that one more frame shows what ends now.
        let was_busy = controller.is_busy();
        controller.poll_io(ctx);
        if controller.io_queue.needs_frames() {
            ctx.request_repaint();
        } else if was_busy {
            platform::repaint_soon(ctx);
        }
        controller.autosave_soon(ctx);
        controller.guard_closing(ctx);
    }
}
