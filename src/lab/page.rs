//! Every view of one place in a run.

use super::{DrawOptions, Place, Table};
use crate::Error;
use crate::algorithms::geometry::{Point, Rect, Vec2};
use crate::figure::{Code, Figure, Layers, LegendEntry, Narration, Subject, Viewport};

/// The names of a set of panels that share one slot, and which of them matters now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tabs {
    pub titles: &'static [&'static str],
    pub focus: usize,
}

impl Tabs {
    /// Their panel is then left out.
    pub const NONE: Self = Self::first_of(&[]);

    pub const fn first_of(titles: &'static [&'static str]) -> Self {
        Self { titles, focus: 0 }
    }

    /// The one with this title, or else the first that has `name` in its title. `kind` is for the
    /// error, as in "table".
    pub fn find(self, kind: &str, name: &str) -> Result<usize, Error> {
        let words = name.to_lowercase().replace('-', " ");
        let titles = || self.titles.iter().map(|title| title.to_lowercase());
        let exact = titles().position(|title| title == words);
        exact
            .or_else(|| titles().position(|title| title.contains(&words)))
            .ok_or_else(|| {
                let known = match self.titles {
                    [] => "none".into(),
                    titles => titles.join(", ").to_lowercase(),
                };
                Error::new(format!("there is no {kind} {name:?}; this lab has {known}"))
            })
    }
}

/// Every view of one place. A lab must give `narration`, `code` and `canvas`.
pub trait Page {
    /// What happens here, in words.
    fn narration(&self) -> &Narration;

    /// The pseudocode, with this place's lines lit.
    fn code(&self) -> Code;

    /// The main picture, of the part of the world that is in `view`.
    fn canvas(&self, view: &Viewport, options: DrawOptions) -> Figure;

    /// What the colours and marks on the canvas mean. About six short entries fill a row.
    fn legend(&self) -> Vec<LegendEntry> {
        Vec::new()
    }

    /// The pictures beside the canvas, such as a tree or a plot.
    fn diagrams(&self) -> Tabs {
        Tabs::NONE
    }

    /// Draws the one at `index` in `diagrams`.
    fn diagram(&self, _index: usize, size: Vec2, _options: DrawOptions) -> Figure {
        Figure::new(size)
    }

    /// The least height at which that diagram is easy to read.
    fn diagram_height(&self, _index: usize) -> f64 {
        160.0
    }

    fn tables(&self) -> Tabs {
        Tabs::NONE
    }

    /// The one at `index` in `tables`.
    fn table(&self, _index: usize) -> Table<'_> {
        Table::empty(&[], "There is no table here.")
    }

    fn timeline(&self) -> Option<&dyn Timeline> {
        None
    }

    /// Where in the world this page's event is, and about how large.
    fn focus(&self) -> Option<Rect> {
        None
    }

    /// Whether the canvas shows the scene as given, so that it can be edited there.
    fn shows_start(&self) -> bool {
        true
    }

    fn extras(&self) -> Extras<'_> {
        Extras::default()
    }
}

/// Which panel a step is about. It keeps its room when others must be folded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Emphasis {
    #[default]
    Diagram,
    Table,
    Both,
}

impl dyn Page + '_ {
    /// Its legend, without the marks of some layers.
    pub fn legend_without(&self, hidden: Layers) -> Vec<LegendEntry> {
        let mut entries = self.legend();
        entries.retain(|entry| !entry.is_hidden_by(hidden));
        entries
    }
}

/// How a canvas is parted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Split {
    /// It is two pictures of the world to compare.
    Halves,
    /// The world has the left half, and a `Pane` the right. In a view that stacks its halves, the
    /// world has all of it, and the pane is added underneath.
    Pane,
}

/// What only some pages have.
#[derive(Clone, Copy, Default)]
pub struct Extras<'a> {
    /// Whether the canvas changes with `DrawOptions::animation`.
    pub moves: bool,
    pub split: Option<Split>,
    pub emphasis: Emphasis,
    /// Whether the diagram in focus is a plot of something that never changes.
    pub has_flat_plot: bool,
    pub side_plot: Option<&'a dyn SidePlot>,
    /// The diagram that questions are about, which stays on view while one is open.
    pub quiz_diagram: Option<usize>,
    /// The body that the page is about, whose numbers are offered for typing.
    pub subject: Option<Subject>,
    pub related: Option<&'a dyn RelatedScene>,
}

/// What a page shows, as a scene for another lab. `LabInfo::open_related` opens it.
pub trait RelatedScene {
    /// The text of a scene file, so that no lab depends on another.
    fn text(&self) -> Option<String>;
}

/// A plot right of the canvas, whose upright axis follows the canvas's view.
pub trait SidePlot {
    /// It is as high as `view`.
    fn figure(&self, view: &Viewport, width: f64, options: DrawOptions) -> Figure;

    /// The height that a y in the figure stands for.
    fn height_at(&self, view: &Viewport, y: f64) -> f64;
}

/// How much of a picture's width goes to a side plot. A narrow picture has none.
pub fn side_plot_width(width: f64) -> f64 {
    if width < 480.0 {
        0.0
    } else {
        (0.24 * width).clamp(150.0, 260.0).round()
    }
}

/// Whether a scene leaves more room at its side than under it, so that a timeline goes there.
pub fn is_tall(bounds: Rect) -> bool {
    bounds.height() > 1.1 * bounds.width()
}

/// A strip beside or under the canvas that shows time and can be scrubbed. A `TimeChart` draws it.
pub trait Timeline {
    /// Its height when there is room.
    fn height(&self) -> f64;

    /// Its height when room is tight.
    fn compact_height(&self) -> f64 {
        self.height()
    }

    /// Whether the method on show works with these times. If not, it is shown only when asked for.
    fn is_used(&self) -> bool {
        true
    }

    fn figure(&self, size: Vec2, options: DrawOptions) -> Figure;

    /// Where a drag that began at `pressed` has got to.
    fn place_at(&self, size: Vec2, pressed: Point, pointer: Point) -> Place;
}
