//! The menus.

use std::sync::LazyLock;

use egui::containers::menu::{MenuButton, MenuConfig, SubMenuButton};
use egui::{Button, PopupCloseBehavior, Response, ScrollArea, Ui};

use super::frame::FrameContext;
use super::icons::{self, Icon};
use crate::app::platform::IS_BROWSER;
use crate::app::state::command::{
    AppCommand, Command, EditCommand, FileCommand, LectureCommand, LogCommand, PlaybackCommand,
    QuizCommand, ViewCommand,
};
use crate::app::state::{Mode, OpenLecture, Panel, Workspace};
use crate::document::lecture::course;
use crate::document::link::LinkForm;
use crate::figure::{Font, Role};
use crate::io::export::LectureForm;
use crate::io::export::table;
use crate::lab::editor::EditorCommand;
use crate::labs::LabKind;
use crate::ui::widgets::{dropdown_label, text};

/// A line of a menu. A command is ticked while it is on.
enum MenuItem {
    Command(Command),
    Separator,
}

fn item(command: impl Into<Command>) -> MenuItem {
    MenuItem::Command(command.into())
}

/// The one menu that leads to every command.
pub fn main(ui: &mut Ui, workspace: &Workspace, frame: &mut FrameContext) {
    let button = Button::new("").min_size(icons::BUTTON_SIZE);
    let response = root(ui, button, |ui| {
        set_spacing(ui, if frame.is_compact { 270.0 } else { 120.0 });
        group(ui, "File", frame, |ui, frame| {
            show_items(ui, file_items(), frame);
        });
        group(ui, "Edit", frame, |ui, frame| {
            show_items(ui, edit_items(workspace), frame);
        });
        group(ui, "View", frame, |ui, frame| {
            view_list(ui, workspace, frame);
        });
        group(ui, "Run", frame, |ui, frame| {
            show_items(ui, run_items(workspace), frame);
        });
        group(ui, "Learn", frame, course_list);
        group(ui, "Help", frame, |ui, frame| {
            show_items(
                ui,
                vec![item(AppCommand::ShowTerms), item(AppCommand::ShowHelp)],
                frame,
            );
        });
    });
    Icon::Menu.paint_on(ui, &response, Role::Text, frame.theme);
    response.accessible_name("Menu").on_hover_text("Menu");
}

/// A menu in a bar. Its lines close it themselves, so that a click on a heading does not.
pub fn root(ui: &mut Ui, button: Button<'_>, lines: impl FnOnce(&mut Ui)) -> Response {
    MenuButton::from_button(button.frame_when_inactive(false))
        .config(MenuConfig::new().close_behavior(PopupCloseBehavior::CloseOnClickOutside))
        .ui(ui, |ui| scrolled(ui, lines))
        .0
}

/// A part of a menu. It opens at the side, or on a phone in its place.
fn group(
    ui: &mut Ui,
    title: &str,
    frame: &mut FrameContext,
    lines: impl FnOnce(&mut Ui, &mut FrameContext),
) {
    if frame.is_compact {
        ui.collapsing(title, |ui| lines(ui, frame));
    } else {
        SubMenuButton::new(title).ui(ui, |ui| scrolled(ui, |ui| lines(ui, frame)));
    }
}

/// Lines that are scrolled only if the window is too low for them.
fn scrolled(ui: &mut Ui, lines: impl FnOnce(&mut Ui)) {
    let height = ui.ctx().content_rect().height() - 70.0;
    ScrollArea::vertical()
        .max_height(height)
        .min_scrolled_height(height)
        .show(ui, lines);
}

/// Stands in for the labs' tabs where they have no room.
pub fn labs(ui: &mut Ui, workspace: &Workspace, frame: &mut FrameContext) {
    let label = match frame.slide {
        Some(_) => "Labs",
        None => workspace.lab().info().label,
    };
    let button = Button::new(text(
        dropdown_label(label),
        Font::bold(14.0),
        Role::Text,
        frame.theme,
    ));
    let labs = LabKind::ALL.map(|lab| item(AppCommand::SwitchLab(lab)));
    root(ui, button, |ui| show_items(ui, labs.into(), frame)).accessible_name("Labs");
}

pub fn learn(ui: &mut Ui, frame: &mut FrameContext) {
    root(ui, Button::new("Learn"), |ui| course_list(ui, frame)).accessible_name("Lectures");
}

/// For a presentation, which has no other menu.
pub fn view_menu(ui: &mut Ui, workspace: &Workspace, frame: &mut FrameContext) {
    root(ui, Button::new("View"), |ui| {
        view_list(ui, workspace, frame);
        ui.separator();
        group(ui, "Run", frame, |ui, frame| {
            show_items(ui, run_items(workspace), frame);
        });
    });
}

fn view_list(ui: &mut Ui, workspace: &Workspace, frame: &mut FrameContext) {
    let first = match frame.mode {
        Mode::Presenting => AppCommand::ToggleBar,
        _ => AppCommand::TogglePresenting,
    };
    show_items(ui, vec![item(first)], frame);
    // It stays open while they are chosen.
    group(ui, "Panels", frame, |ui, frame| {
        set_spacing(ui, 200.0);
        for panel in Panel::ALL {
            menu_button(ui, &AppCommand::TogglePanel(panel).into(), frame);
        }
    });
    group(ui, "Layers", frame, |ui, frame| {
        set_spacing(ui, 200.0);
        for layer in workspace.lab().info().all_layers() {
            menu_button(ui, &ViewCommand::ToggleLayer(layer).into(), frame);
        }
    });
    show_items(ui, view_items(workspace), frame);
}

fn course_list(ui: &mut Ui, frame: &mut FrameContext) {
    static TITLES: LazyLock<Vec<String>> = LazyLock::new(|| {
        course::ALL
            .iter()
            .map(|built_in| built_in.lecture().title)
            .collect()
    });
    set_spacing(ui, 200.0);
    let back = Command::from(LectureCommand::Reset);
    if frame.slide.is_none() && frame.can(&back) {
        if frame
            .button(ui, &back, Button::new("Back to the lecture"))
            .clicked()
        {
            ui.close();
        }
        ui.separator();
    }
    for (built_in, title) in course::ALL.into_iter().zip(&*TITLES) {
        if ui.button(title).clicked() {
            ui.close();
            frame.push(LectureCommand::OpenBuiltIn(built_in));
        }
    }
    let rest = vec![
        MenuItem::Separator,
        item(QuizCommand::Start),
        item(LectureCommand::Close),
    ];
    show_items(ui, rest, frame);
}

/// The menu over the strip of slides.
pub fn lecture_menu(ui: &mut Ui, open: &OpenLecture, frame: &mut FrameContext) {
    let mut items = vec![
        item(AppCommand::TogglePresenting),
        item(LectureCommand::ToggleEditing),
        MenuItem::Separator,
    ];
    if open.is_editing {
        items.extend([
            item(LectureCommand::AddView),
            item(LectureCommand::AddText),
            item(LectureCommand::AskForTitle),
            item(LectureCommand::Undo),
            item(LectureCommand::Redo),
            MenuItem::Separator,
        ]);
    }
    items.extend([
        item(LectureCommand::Save),
        item(LectureCommand::SaveAs),
        item(LectureCommand::Export(LectureForm::Slides)),
        item(LectureCommand::Export(LectureForm::Handouts)),
        item(LectureCommand::CopyLink(LinkForm::Address)),
        item(LectureCommand::CopyLink(LinkForm::EmbedCode)),
        MenuItem::Separator,
        item(LectureCommand::Close),
    ]);
    ui.menu_button("Lecture", |ui| show_items(ui, items, frame));
}

fn file_items() -> Vec<MenuItem> {
    let mut items = vec![
        item(FileCommand::New),
        item(FileCommand::Open),
        item(FileCommand::Import),
        item(FileCommand::EarlierWork),
        MenuItem::Separator,
        item(FileCommand::Save),
        item(FileCommand::SaveAs),
        MenuItem::Separator,
        item(LectureCommand::AddView),
        MenuItem::Separator,
        item(FileCommand::CopyLink),
        item(FileCommand::CopyEmbedCode),
        MenuItem::Separator,
        item(FileCommand::Export),
        item(FileCommand::Screenshot),
        item(FileCommand::Worksheet),
    ];
    if !IS_BROWSER {
        items.extend([MenuItem::Separator, item(AppCommand::Quit)]);
    }
    items
}

fn edit_items(workspace: &Workspace) -> Vec<MenuItem> {
    let mut items = vec![
        item(EditCommand::Undo),
        item(EditCommand::Redo),
        item(AppCommand::AskForTitle),
        item(EditCommand::ToggleMarking),
        item(EditCommand::ClearMarks),
        MenuItem::Separator,
        item(FileCommand::CopyPicture),
        item(FileCommand::CopyTable(table::TableFormat::Csv)),
        item(FileCommand::CopyTable(table::TableFormat::Markdown)),
        MenuItem::Separator,
    ];
    for tool in workspace.tools.editor.tools(&workspace.scene().lab) {
        items.push(item(tool.command));
    }
    items.extend([
        MenuItem::Separator,
        item(EditorCommand::Delete),
        item(EditCommand::ToggleSnap),
    ]);
    items
}

fn view_items(workspace: &Workspace) -> Vec<MenuItem> {
    let mut items = vec![
        MenuItem::Separator,
        item(ViewCommand::Fit),
        item(ViewCommand::ToggleFollow),
    ];
    for &view in workspace.lab().info().views {
        items.push(item(ViewCommand::ToggleLabView(view)));
    }
    items.extend([
        item(EditCommand::ToggleYDown),
        item(AppCommand::ToggleTheme),
    ]);
    items
}

fn run_items(workspace: &Workspace) -> Vec<MenuItem> {
    let mut items = vec![
        item(PlaybackCommand::ToggleDetail),
        item(PlaybackCommand::ToggleComparisons),
        item(PlaybackCommand::PreviousPhase),
        item(PlaybackCommand::NextPhase),
        item(AppCommand::AskWhereToGo),
        item(PlaybackCommand::RunUntilSelected),
        item(PlaybackCommand::NextFault),
        item(LogCommand::TogglePlayIt),
    ];
    if let Some(related) = workspace.lab().info().open_related {
        items.push(item(FileCommand::OpenRelated(related)));
    }
    if workspace.log().is_some() {
        items.extend([
            MenuItem::Separator,
            item(LogCommand::ToggleReplay),
            item(LogCommand::ToggleWholePath),
            item(AppCommand::ShowReport),
            item(LogCommand::Close),
        ]);
    }
    items
}

fn set_spacing(ui: &mut Ui, min_width: f32) {
    ui.set_min_width(min_width);
    ui.spacing_mut().button_padding.x = 8.0;
    ui.spacing_mut().item_spacing.y = 2.0;
}

fn menu_button(ui: &mut Ui, command: &Command, frame: &mut FrameContext) -> Response {
    let tick = if frame.is_on(command) { "  ✓" } else { "" };
    let mut button = Button::new(format!("{}{tick}", command.label()));
    if !frame.is_compact {
        button = button.shortcut_text(command.shortcut_text(ui.ctx()));
    }
    frame.button(ui, command, button)
}

fn show_items(ui: &mut Ui, items: Vec<MenuItem>, frame: &mut FrameContext) {
    set_spacing(ui, 200.0);
    for item in items {
        let response = match item {
            MenuItem::Command(command) => menu_button(ui, &command, frame),
            MenuItem::Separator => ui.separator(),
        };
        // egui closes a menu on a click, but not on Enter.
        if response.clicked() {
            ui.close();
        }
    }
}
