//! The menu bar and the toolbar.

use egui::containers::menu::{MenuButton, MenuConfig, SubMenuButton};
use egui::{Align, Button, Layout, Ui};

use super::Pass;
use super::command::Command;
use super::layout::Part;
use super::widgets::{strong, text, toggle};
use super::workspace::Workspace;
use crate::document::examples;
use crate::figure::{Font, Role, Theme};
use crate::labs::LabKind;

/// `None` is a separator.
fn items(
    ui: &mut Ui,
    commands: impl IntoIterator<Item = Option<Command>>,
    workspace: &Workspace,
    pass: &mut Pass,
) {
    ui.set_min_width(200.0);
    ui.spacing_mut().button_padding.x = 8.0;
    ui.spacing_mut().item_spacing.y = 2.0;
    for command in commands {
        let Some(command) = command else {
            ui.separator();
            continue;
        };
        let on = match command {
            Command::Toggle(part) => pass.parts.contains(&part),
            Command::ToggleTheme => pass.theme == Theme::Dark,
            Command::ToggleYDown => workspace.about().y_down,
            Command::ToggleSnap => workspace.snap,
            Command::ToggleFollow => workspace.follows,
            Command::ToggleMinkowski | Command::ToggleSideBySide => {
                workspace.lab_view.is_some() && workspace.can(&command)
            }
            Command::ToggleDetail => workspace.player.detailed,
            _ => false,
        };
        let label = if on {
            format!("{}  ✓", command.label())
        } else {
            command.label().to_owned()
        };
        let button = Button::new(label).shortcut_text(command.keys(ui.ctx()));
        if ui.add_enabled(workspace.can(&command), button).clicked() {
            // egui closes a menu on a click, but not on Enter.
            if !matches!(command, Command::Toggle(_)) {
                ui.close();
            }
            pass.commands.push(command);
        }
    }
}

/// The menu of panels to show or put away.
pub fn panels(ui: &mut Ui, workspace: &Workspace, pass: &mut Pass) {
    let stays_open =
        MenuConfig::new().close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside);
    let list = |ui: &mut Ui| {
        items(
            ui,
            Part::ALL.map(|part| Some(Command::Toggle(part))),
            workspace,
            pass,
        )
    };
    if egui::containers::menu::is_in_menu(ui) {
        SubMenuButton::new("Panels").config(stays_open).ui(ui, list);
    } else {
        MenuButton::new("Panels").config(stays_open).ui(ui, list);
    }
}

pub fn show(ui: &mut Ui, workspace: &Workspace, pass: &mut Pass) {
    use Command as C;
    let bar = ui.max_rect().shrink2(egui::vec2(0.0, 9.0));
    ui.scope_builder(egui::UiBuilder::new().max_rect(bar), |ui| {
        egui::MenuBar::new().ui(ui, |ui| menus(ui, workspace, pass));
    });
    let tab = egui::vec2(118.0, bar.height());
    for (i, kind) in LabKind::ALL.into_iter().enumerate() {
        let (command, on) = (C::Lab(kind), kind == workspace.document().scene.lab.kind());
        let offset = (i as f32 - (LabKind::ALL.len() - 1) as f32 / 2.0) * (tab.x + 4.0) + 50.0;
        let button = if on {
            strong(command.label(), pass.theme)
        } else {
            Button::new(command.label()).frame_when_inactive(false)
        };
        if ui
            .put(
                egui::Rect::from_center_size(bar.center() + egui::vec2(offset, 0.0), tab),
                button,
            )
            .clicked()
        {
            pass.commands.push(command);
        }
    }
    ui.scope_builder(
        egui::UiBuilder::new()
            .max_rect(bar)
            .layout(Layout::right_to_left(Align::Center)),
        |ui| {
            for command in [C::Export, C::Quiz] {
                if ui
                    .add_enabled(
                        workspace.can(&command),
                        Button::new(command.label()).min_size(egui::vec2(88.0, 28.0)),
                    )
                    .clicked()
                {
                    pass.commands.push(command);
                }
            }
        },
    );
}

fn menus(ui: &mut Ui, workspace: &Workspace, pass: &mut Pass) {
    use Command as C;
    ui.spacing_mut().button_padding = egui::vec2(8.0, 5.0);
    let groups = |groups: &[&[Command]]| -> Vec<Option<Command>> {
        groups
            .iter()
            .filter(|group| group.iter().any(Command::is_offered))
            .flat_map(|group| [None].into_iter().chain(group.iter().cloned().map(Some)))
            .skip(1)
            .collect()
    };
    let tools: Vec<Command> = workspace
        .editor
        .tools(&workspace.document().scene)
        .into_iter()
        .map(|(command, _)| command)
        .collect();
    for (name, commands) in [
        (
            "File",
            groups(&[
                &[C::New, C::Open, C::Import, C::EarlierWork],
                &[C::Save, C::SaveAs],
                &[C::CopyLink, C::CopyEmbed],
                &[C::Export, C::Screenshot, C::Worksheet],
                &[C::Quit],
            ]),
        ),
        (
            "Edit",
            groups(&[
                &[C::Undo, C::Redo],
                &[C::CopyPicture, C::CopyCsv, C::CopyMarkdown],
                &tools,
                &[C::Delete, C::ToggleSnap],
            ]),
        ),
        (
            "View",
            groups(&[
                &[
                    C::Fit,
                    C::ToggleFollow,
                    C::ToggleMinkowski,
                    C::ToggleSideBySide,
                    C::ToggleYDown,
                    C::ToggleTheme,
                ],
                &[
                    C::ToggleDetail,
                    C::PreviousPhase,
                    C::NextPhase,
                    C::AskWhere,
                    C::RunUntil,
                    C::NextFault,
                    C::OpenPair,
                ],
            ]),
        ),
    ] {
        ui.menu_button(name, |ui| {
            if name == "View" {
                items(ui, [Some(C::Present)], workspace, pass);
                panels(ui, workspace, pass);
                ui.separator();
            }
            items(ui, commands, workspace, pass);
        });
    }
    ui.menu_button("Examples", |ui| example_list(ui, workspace, pass));
    ui.menu_button("Help", |ui| items(ui, [Some(C::Help)], workspace, pass));
}

fn example_list(ui: &mut Ui, workspace: &Workspace, pass: &mut Pass) {
    ui.set_min_width(280.0);
    ui.spacing_mut().button_padding.x = 8.0;
    ui.spacing_mut().item_spacing.y = 2.0;
    for example in examples::all() {
        let scene = example.scene();
        if scene.lab.kind() == workspace.document().scene.lab.kind()
            && ui
                .button(scene.about.title)
                .on_hover_text(scene.about.notes)
                .clicked()
        {
            ui.close();
            pass.commands.push(Command::Example(example));
        }
    }
}

pub fn toolbar(ui: &mut Ui, workspace: &mut Workspace, pass: &mut Pass) {
    ui.horizontal_centered(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.spacing_mut().button_padding.x = if ui.available_width() < 760.0 {
            5.0
        } else {
            8.0
        };
        let groups = [
            vec![(Command::New, false)],
            workspace.editor.tools(&workspace.document().scene),
            [
                (Command::ToggleMinkowski, workspace.lab_view.is_some()),
                (Command::ToggleSideBySide, workspace.lab_view.is_some()),
                (Command::ToggleSnap, workspace.snap),
                (Command::Fit, false),
                (Command::ToggleFollow, workspace.follows),
            ]
            .into_iter()
            .filter(|(command, _)| workspace.can(command))
            .collect(),
        ];
        for (i, group) in groups.into_iter().enumerate() {
            if i > 0 {
                ui.add(egui::Separator::default().shrink(12.0).spacing(12.0));
            }
            tool_buttons(ui, group, workspace, pass);
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            workspace
                .editor
                .toolbar(ui, &workspace.history.current().scene, pass);
            // With no room for them, Undo and Redo are still in the Edit menu.
            let fitting = [(Command::Redo, 100.0), (Command::Undo, 50.0)]
                .into_iter()
                .filter(|&(_, needed)| ui.available_width() > needed);
            let fitting = fitting.map(|(command, _)| (command, false)).collect();
            tool_buttons(ui, fitting, workspace, pass);
        });
    });
}

fn tool_buttons(ui: &mut Ui, group: Vec<(Command, bool)>, workspace: &Workspace, pass: &mut Pass) {
    for (command, on) in group {
        let button = ui
            .add_enabled_ui(workspace.can(&command), |ui| {
                toggle(ui, command.label(), on, pass.theme)
            })
            .inner;
        if button
            .on_hover_text(text(
                command.keys(ui.ctx()),
                Font::sans(13.0),
                Role::Muted,
                pass.theme,
            ))
            .clicked()
        {
            pass.commands.push(command);
        }
    }
}
