//! The examples as pictures, grouped by what they teach.

use egui::accesskit::Role as AccessRole;
use egui::{
    CursorIcon, Id, InputState, Rect, ScrollArea, Sense, StrokeKind, TextEdit, Ui, WidgetInfo,
};

use super::action::DialogAction;
use super::buttons::fit_width;
use crate::algorithms::geometry::{point, vec2};
use crate::app::panels::FrameContext;
use crate::app::state::command::{AppCommand, FileCommand};
use crate::app::state::thumbnails;
use crate::figure::{Align, Figure, Font, Role, Shape, Theme};
use crate::lab::{About, Example};
use crate::labs::LabKind;
use crate::ui::style::color;
use crate::ui::widgets::{edit_choice, text};
use crate::ui::{FigurePainter, field, focus};

const MIN_TILE_WIDTH: f32 = 150.0;
const MAX_COLUMNS: f32 = 5.0;
const GAP: f32 = 12.0;
const TITLE_FONT: Font = Font::sans(13.0);
const LINE_HEIGHT: f64 = 16.0;
const MAX_SEARCH_LETTERS: usize = 80;

struct Tile {
    lab: LabKind,
    example: Example,
    about: About,
    /// It is drawn when it first comes into view.
    picture: Option<Figure>,
}

impl Tile {
    /// Whether every word that was typed is somewhere in its own.
    fn matches(&self, search: &str) -> bool {
        let Example { name, group, .. } = self.example;
        let About { title, notes, .. } = &self.about;
        let lab = self.lab.info().label;
        let words = format!("{lab} {group} {name} {title} {notes}").to_lowercase();
        let search = search.to_lowercase();
        search.split_whitespace().all(|word| words.contains(word))
    }

    /// Says whether it was clicked.
    fn show(&mut self, ui: &mut Ui, width: f32, theme: Theme) -> bool {
        let picture_size = egui::vec2(width, (width * 9.0 / 16.0).round());
        let title_height = 2.0 * LINE_HEIGHT + 4.0;
        let size = picture_size + egui::vec2(0.0, title_height as f32);
        let (area, _) = ui.allocate_exact_size(size, Sense::hover());
        let response = ui.interact(area, Id::unique(self.example.name), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(AccessRole::Button, true, &self.about.title));
        if response.gained_focus() {
            ui.scroll_to_rect(area, None);
        }
        if ui.is_rect_visible(area) {
            let frame = Rect::from_min_size(area.min, picture_size);
            self.paint_picture(ui, frame, theme);
            let rim = if response.hovered() {
                Role::Text
            } else {
                Role::Rule
            };
            ui.painter()
                .rect_stroke(frame, 4.0, (1.0, color(theme, rim)), StrokeKind::Inside);

            let mut title = Figure::new(vec2(width.into(), title_height));
            for (index, line) in TITLE_FONT
                .wrap(&self.about.title, width.into())
                .into_iter()
                .enumerate()
            {
                let at = point(1.0, 12.0 + LINE_HEIGHT * index as f64);
                title.text(at, Align::Left, line, TITLE_FONT, Role::Text);
            }
            FigurePainter::at(frame.left_bottom(), theme).paint(ui.painter(), &title);
        }
        response
            .on_hover_cursor(CursorIcon::PointingHand)
            .on_hover_text(&self.about.notes)
            .clicked()
    }

    fn paint_picture(&mut self, ui: &Ui, area: Rect, theme: Theme) {
        let picture = self.picture.get_or_insert_with(|| {
            let mut figure = thumbnails::of_start(self.example.scene());
            // Small labels could not be read at this size.
            let is_small_text =
                |shape: &Shape| matches!(shape, Shape::Text { font, .. } if font.size < 18.0);
            figure.shapes.retain(|shape| !is_small_text(shape));
            figure
        });
        ui.painter()
            .rect_filled(area, 4.0, color(theme, Role::Paper));
        let painter = FigurePainter {
            scale: f64::from(area.width()) / picture.size.x,
            ..FigurePainter::at(area.min, theme)
        };
        painter.paint(ui.painter(), picture);
    }
}

pub struct Gallery {
    /// The lab whose examples are on show. A search looks in all of them.
    lab: LabKind,
    search: String,
    tiles: Vec<Tile>,
}

impl Gallery {
    pub fn new(shown: LabKind) -> Self {
        let mut tiles = Vec::new();
        for lab in LabKind::ALL {
            tiles.extend(lab.info().examples.iter().map(|&example| Tile {
                lab,
                example,
                about: example.scene().about,
                picture: None,
            }));
        }
        Self {
            lab: shown,
            search: String::new(),
            tiles,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, frame: &mut FrameContext) -> Option<DialogAction> {
        fit_width(ui, 960.0);
        let top = ui.cursor().min.y;
        let is_entered = ui
            .horizontal_wrapped(|ui| self.choices(ui, frame.theme))
            .inner;
        let search = self.search.trim();
        let is_shown = |tile: &&mut Tile| match search {
            "" => tile.lab == self.lab,
            _ => tile.matches(search),
        };
        let mut shown: Vec<&mut Tile> = self.tiles.iter_mut().filter(is_shown).collect();
        let mut chosen = shown
            .first()
            .filter(|_| is_entered && !search.is_empty())
            .map(|tile| tile.example);

        // The dialog keeps its size, whatever is found.
        let room = ui.ctx().content_rect().height() - 150.0 - (ui.cursor().min.y - top);
        let height = room.clamp(100.0, 680.0);
        let area = ScrollArea::vertical()
            .id_salt((self.lab.name(), search))
            .auto_shrink(false)
            .max_height(height)
            .min_scrolled_height(height);
        area.show(ui, |ui| {
            if shown.is_empty() {
                ui.weak("No example has all of those words.");
            }
            for group in
                shown.chunk_by_mut(|a, b| (a.lab, a.example.group) == (b.lab, b.example.group))
            {
                chosen = show_group(ui, group, !search.is_empty(), frame.theme).or(chosen);
            }
        });
        if let Some(example) = chosen {
            frame.push(FileCommand::OpenExample(example));
        }
        let is_closed = ui.horizontal(|ui| self.buttons(ui, frame)).inner;
        (is_closed || chosen.is_some()).then_some(DialogAction::Close)
    }

    /// Says whether either was pressed.
    fn buttons(&self, ui: &mut Ui, frame: &mut FrameContext) -> bool {
        let wants_blank = ui.button("Blank drawing").clicked();
        if wants_blank {
            frame.push(AppCommand::SwitchLab(self.lab));
            frame.push(FileCommand::New);
        }
        ui.button("Close").clicked() || wants_blank
    }

    /// The labs, and the search. Says whether Enter was pressed in that.
    fn choices(&mut self, ui: &mut Ui, theme: Theme) -> bool {
        let before = self.lab;
        edit_choice(
            ui,
            &LabKind::ALL,
            &mut self.lab,
            |lab| lab.info().label,
            theme,
        );
        if self.lab != before {
            self.search.clear();
        }
        let search = field::limited_text(ui, &mut self.search, MAX_SEARCH_LETTERS, |search| {
            TextEdit::singleline(search)
                .id(Id::unique("search"))
                .desired_width(240.0)
                .hint_text("Search all labs")
                .margin(egui::vec2(6.0, 5.0))
        });
        let search = search.accessible_name("Search");
        let is_entered = focus::is_entered(&search);
        // On a touch screen, that would raise a keyboard over the pictures.
        if focus::is_free(ui.ctx()) && !ui.input(InputState::has_touch_screen) {
            search.request_focus();
        }
        is_entered
    }
}

/// Returns the example that was clicked.
fn show_group(
    ui: &mut Ui,
    tiles: &mut [&mut Tile],
    names_lab: bool,
    theme: Theme,
) -> Option<Example> {
    let mut heading = tiles[0].example.group.to_owned();
    if names_lab {
        heading = format!("{}: {heading}", tiles[0].lab.info().label);
    }
    ui.label(text(heading, Font::bold(15.0), Role::Text, theme));
    let room = ui.available_width() - 8.0 + GAP;
    let columns = (room / (MIN_TILE_WIDTH + GAP))
        .floor()
        .clamp(1.0, MAX_COLUMNS);
    let width = (room / columns - GAP).floor();
    let mut chosen = None;
    for row in tiles.chunks_mut(columns as usize) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            for tile in row {
                if tile.show(ui, width, theme) {
                    chosen = Some(tile.example);
                }
            }
        });
    }
    chosen
}
