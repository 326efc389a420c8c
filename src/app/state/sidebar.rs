//! Which diagram and which table the sidebar shows, and what it remembers between frames.

use super::cache::{CanvasKey, DiagramKey, FigureCache};
use super::mode::Panel;
use crate::figure::{Figure, Subject};
use crate::lab::Page;
use crate::lab::Tabs;

/// A tab that stays on view until the run wants another than it did then.
#[derive(Clone, Copy)]
struct HeldTab {
    index: usize,
    /// The tab that the run wanted, once that is known.
    wanted_then: Option<usize>,
}

impl HeldTab {
    fn while_run_wants(self, wanted: usize) -> Option<usize> {
        self.wanted_then
            .is_none_or(|then| then == wanted)
            .then_some(self.index)
    }
}

/// A diagram on its way from one page's picture to the next's.
pub struct Glide {
    pub from: Figure,
    pub began: f64,
}

/// A table as it was last shown.
#[derive(Clone, Copy, PartialEq)]
pub struct ShownTable {
    pub revision: u64,
    pub index: usize,
    pub rows: usize,
    pub height: f32,
}

/// The height of a box of text, which grows with its text and shrinks only when its width changes.
#[derive(Clone, Copy, Default)]
pub struct GrowingHeight {
    height: f64,
    width: f64,
}

impl GrowingHeight {
    /// While `is_held` it stays as it is, so that nothing moves under a drag.
    pub fn grow(&mut self, needed: f64, width: f64, is_held: bool) -> f64 {
        if width != self.width {
            *self = Self {
                height: needed,
                width,
            };
        } else if !is_held {
            self.height = self.height.max(needed);
        }
        self.height
    }
}

/// The sidebar of one lab.
#[derive(Default)]
pub struct SidebarState {
    chosen_diagram: Option<HeldTab>,
    /// The names of the diagram and the table that a slide asks for, until another is chosen.
    named_diagram: Option<String>,
    named_table: Option<String>,
    /// A table chosen by its tab stays for good.
    chosen_table: Option<usize>,
    /// The table whose row was clicked.
    clicked_table: Option<HeldTab>,
    pub diagram_cache: FigureCache<DiagramKey>,
    /// The diagram as last painted, and the revision of the page that it was for.
    pub painted: Figure,
    pub painted_revision: u64,
    pub glide: Option<Glide>,
    /// In the compact layout, the panel that is shown in place of the figure.
    pub compact_tab: Option<Panel>,
    /// That of the page for which that was last considered.
    pub tab_revision: u64,
    pub form_width: f32,
    pub shown_table: Option<ShownTable>,
    /// What the form of numbers is about.
    pub form_subject: Option<Subject>,
    /// Whether a box is selected or a field is being typed in, so that the form must be open.
    pub is_form_in_use: bool,
    /// The sections that had no room in the last frame.
    pub folded: Vec<Panel>,
    /// The folded section that was clicked last.
    pub opened: Option<Panel>,
    /// The heights that the user has dragged these sections to.
    pub code_height: Option<f32>,
    pub diagram_height: Option<f32>,
    /// The run and the width for which the longest narration was measured.
    pub measured: Option<(u64, f64)>,
    pub narration_height: GrowingHeight,
    pub title_height: GrowingHeight,
    pub legend_height: GrowingHeight,
    /// The height that was dragged to in the side plot.
    pub pinned_height: Option<f64>,
    pub side_plot_cache: FigureCache<CanvasKey>,
}

impl SidebarState {
    pub fn diagram(&self, page: &dyn Page) -> usize {
        let tabs = page.diagrams();
        self.chosen_diagram
            .and_then(|tab| tab.while_run_wants(tabs.focus))
            .or_else(|| tabs.find("diagram", self.named_diagram.as_ref()?).ok())
            .filter(|&index| index < tabs.titles.len())
            .unwrap_or(tabs.focus)
    }

    pub fn table(&self, page: &dyn Page) -> usize {
        let tabs = page.tables();
        let clicked = self
            .clicked_table
            .and_then(|tab| tab.while_run_wants(tabs.focus));
        self.chosen_table
            .or_else(|| tabs.find("table", self.named_table.as_ref()?).ok())
            .or(clicked)
            .filter(|&index| index < tabs.titles.len())
            .unwrap_or(tabs.focus)
    }

    pub fn dragged_height(&self, panel: Panel) -> Option<f32> {
        match panel {
            Panel::Code => self.code_height,
            Panel::Diagram => self.diagram_height,
            _ => None,
        }
    }

    pub fn hold_tabs(&mut self, diagram: Option<String>, table: Option<String>) {
        self.named_diagram = diagram;
        self.named_table = table;
    }

    /// The names of the diagram and the table, where those are not left to the run.
    pub fn chosen_tabs(&self, page: &dyn Page) -> (Option<String>, Option<String>) {
        let name = |tabs: Tabs, index: usize, is_held: bool| {
            (is_held || index != tabs.focus).then(|| tabs.titles[index].to_owned())
        };
        (
            name(
                page.diagrams(),
                self.diagram(page),
                self.named_diagram.is_some(),
            ),
            name(page.tables(), self.table(page), self.named_table.is_some()),
        )
    }

    pub fn choose_diagram(&mut self, index: usize, page: &dyn Page) {
        self.named_diagram = None;
        self.chosen_diagram = Some(HeldTab {
            index,
            wanted_then: Some(page.diagrams().focus),
        });
    }

    pub fn choose_table(&mut self, index: usize) {
        self.chosen_table = Some(index);
    }

    /// The click goes to another step, so what the run wants is learnt a frame later, by
    /// `note_page`.
    pub fn note_row_clicked(&mut self, index: usize) {
        self.clicked_table = Some(HeldTab {
            index,
            wanted_then: None,
        });
    }

    pub fn note_page(&mut self, page: &dyn Page) {
        if let Some(tab) = &mut self.clicked_table {
            tab.wanted_then.get_or_insert(page.tables().focus);
        }
    }
}
