//! A control is enabled exactly when it would act.

use egui::Context;
use egui_kittest::kittest::NodeT;

use super::*;
use crate::app::state::command::{
    AppCommand, Command, FileCommand, PlaybackCommand, QuizCommand, ViewCommand,
};
use crate::app::state::shortcuts;
use crate::lab::editor::EditorCommand;
use crate::labs::LabKind;

/// All that a user could see change.
fn visible_state(controller: &Controller) -> String {
    let workspace = controller.workspace();
    let player = &workspace.run.player;
    let window = (
        controller.theme(),
        &controller.mode,
        controller.shown_panels(),
        controller.enlarged_panel(),
        controller.dialog.is_some(),
        controller.toast.is_some(),
        controller.is_busy(),
        controller
            .lecture
            .as_ref()
            .map(|open| (open.count(), open.index)),
    );
    let run = (
        player.place,
        player.is_playing,
        player.grain,
        player.speed,
        workspace.narration(),
        workspace.quiz.is_some(),
        workspace.game.playing.is_some(),
    );
    let view = (
        workspace.canvas.camera.view(),
        workspace.canvas.follows_event,
        workspace.canvas.hidden,
        workspace.run.views,
    );
    let scene = &workspace.scene().lab;
    let editor = &workspace.tools.editor;
    let editing = (
        workspace.scene(),
        workspace.history.documents().len(),
        workspace.tools.snaps_to_grid,
        workspace.tools.mark_tool,
        editor.tools(scene),
        editor.status(scene).selection,
        editor.status(scene).draft,
    );
    format!("{window:?} {run:?} {view:?} {editing:?}")
}

/// Whether it chooses the tab or the tool that is already shown as chosen.
fn is_already_chosen(command: &Command, workspace: &Workspace) -> bool {
    let tools = workspace.tools.editor.tools(&workspace.scene().lab);
    *command == AppCommand::SwitchLab(workspace.lab()).into()
        || tools
            .iter()
            .any(|tool| tool.is_on && *command == tool.command.into())
}

/// `None` if the lab lacks one of the commands, as one with no quiz does.
fn controller_after(example: &str, commands: &[Command], ctx: &Context) -> Option<Controller> {
    let content = Some(Content::Scene(Box::new(
        examples::find(example).unwrap().scene().into(),
    )));
    let mut controller = Controller::new(Start {
        content,
        ..Start::default()
    });
    while controller.is_busy() {
        controller.workspace_mut().tick(0.0, ctx);
    }
    // This gives Fit something to do.
    controller.apply(ViewCommand::ZoomIn, ctx);
    for command in commands {
        if !controller.can(command) {
            return None;
        }
        controller.apply(command.clone(), ctx);
    }
    Some(controller)
}

#[test]
fn every_enabled_command_changes_what_the_user_sees() {
    let quiz = || Command::from(QuizCommand::Start);
    let situations: [Vec<Command>; 6] = [
        vec![],
        vec![PlaybackCommand::Last.into()],
        vec![EditorCommand::SelectNext.into()],
        vec![quiz()],
        vec![quiz(), QuizCommand::Reveal.into()],
        vec![quiz(), QuizCommand::End.into()],
    ];
    // Only a real window shows what these do.
    let left_out: [Command; 2] = [AppCommand::Quit.into(), FileCommand::Screenshot.into()];
    let ctx = Context::default();
    let mut tried = 0;
    let mut dead = Vec::new();
    for situation in &situations {
        let tried_before = tried;
        for example in LabKind::ALL.map(|lab| lab.info().examples[0].name) {
            let Some(untouched) = controller_after(example, situation, &ctx) else {
                continue;
            };
            for shortcuts::Shortcut { command, .. } in shortcuts::entries() {
                if !untouched.can(command)
                    || left_out.contains(command)
                    || is_already_chosen(command, untouched.workspace())
                {
                    continue;
                }
                let mut controller = controller_after(example, situation, &ctx).unwrap();
                controller.apply(command.clone(), &ctx);
                tried += 1;
                if visible_state(&controller) == visible_state(&untouched) {
                    dead.push(format!("{example} after {situation:?}: {command:?}"));
                }
            }
        }
        assert!(tried > tried_before, "no lab allows {situation:?}");
    }
    assert!(tried > 500, "only {tried} were enabled");
    assert!(dead.is_empty(), "{dead:#?}");
}

#[test]
fn a_quiz_disables_what_would_change_the_scene_or_the_place() {
    let is_enabled = |window: &Window, label: &str| {
        let control = window.0.query_by_label_contains(label);
        control.is_some_and(|control| !control.accesskit_node().is_disabled())
    };
    for (example, field) in [
        ("two-triangles", "dx of the direction"),
        ("plain-hit", "dx of the move"),
        ("bullet", "duration"),
    ] {
        for is_quiz in [false, true] {
            let mut window = Window::on(example);
            if is_quiz {
                window.press("Quiz me");
            }
            assert_eq!(is_enabled(&window, field), !is_quiz, "{field}");
            for (menu, label) in [
                ("View", "y grows downward"),
                ("Run", "Step in detail"),
                ("Run", "Next phase"),
            ] {
                window.choose(&[menu]);
                assert_eq!(is_enabled(&window, label), !is_quiz, "{example}: {label}");
                window.press("Menu");
            }
        }
    }
}
