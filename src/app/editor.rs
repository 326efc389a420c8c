//! What a lab adds to the window: its tools, and what the pointer does on the canvas.

use std::sync::Arc;

use egui::{CursorIcon, Ui};

use super::Pass;
use super::boxes::BoxEditor;
use super::command::Command;
use super::polygons::PolygonEditor;
use super::simulation::SimulationEditor;
use crate::Error;
use crate::algorithms::geometry::{Point, Rect, RectExt, Vec2, point, vec2};
use crate::algorithms::polygons::Side;
use crate::document::Scene;
use crate::figure::{Align, Figure, Font, Narration, Role, Subject, Viewport};
use crate::json::LARGEST;
use crate::labs::AnyScene;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Click,
    DoubleClick,
    /// A drag begins. The pointer is given where the button went down.
    Grab,
    Drag,
    Drop,
}

/// The pointer on the canvas.
#[derive(Clone, Copy)]
pub struct Pointer {
    pub screen: Point,
    pub over: Option<Subject>,
    pub view: Viewport,
    pub snap: bool,
    /// Whether the canvas shows the scene as given, so that things are where an edit expects them.
    pub editable: bool,
}

impl Pointer {
    pub fn world(&self) -> Point {
        self.view.world_from_screen(self.screen)
    }

    /// Where something put at `p` lands: on the grid, or else on a number no longer than the zoom warrants.
    pub fn land(&self, p: Point) -> Point {
        let decimals = self.view.scale.log10().ceil().max(0.0) as usize;
        let tidy = |value: f64| format!("{value:.decimals$}").parse().unwrap_or(value) + 0.0;
        in_range(if self.snap {
            self.view.snap(p)
        } else {
            point(tidy(p.x), tidy(p.y))
        })
    }

    /// How far a whole shape has been dragged since the pointer was at `from` in the world.
    pub fn shift_from(&self, from: Point) -> Vec2 {
        let landed = self.land(Point::ZERO + (self.world() - from));
        vec2(landed.x, landed.y)
    }
}

pub fn in_range(p: Point) -> Point {
    point(p.x.clamp(-LARGEST, LARGEST), p.y.clamp(-LARGEST, LARGEST))
}

pub trait Editor {
    /// Forgets what no longer fits, after the scene was replaced or an edit undone.
    fn reset(&mut self, scene: &Scene);

    /// The scene to run and draw, which lacks whatever is being drawn anew.
    fn shown(&self, scene: &Arc<Scene>) -> Arc<Scene> {
        scene.clone()
    }

    /// What to say in place of the narration.
    fn prompt(&self) -> Option<Narration>;

    /// Follows a pick made in a table.
    fn select(&mut self, subject: Subject);

    /// The tools for the toolbar and the Edit menu, each with whether it is switched on.
    fn tools(&self, scene: &Scene) -> Vec<(Command, bool)>;

    /// The polygon being drawn, if it has a vertex yet.
    fn draft(&self) -> Option<(Side, &[Point])> {
        None
    }

    /// Acts on a command of its own, and returns the scene if that changes it.
    fn apply(&mut self, command: &Command, scene: &Scene) -> Result<Option<Scene>, Error>;

    /// Whether a drag from here edits the scene, rather than panning.
    fn grabs(&self, pointer: &Pointer, scene: &Scene) -> bool;

    fn cursor(&self, pointer: &Pointer, scene: &Scene) -> CursorIcon;

    fn gesture(
        &mut self,
        gesture: Gesture,
        pointer: &Pointer,
        scene: &Scene,
        commands: &mut Vec<Command>,
    );

    /// What is selected, to be lit while nothing is pointed at.
    fn selection(&self) -> Option<Subject>;

    /// Draws work in progress over the canvas.
    fn overlay(
        &self,
        figure: &mut Figure,
        view: &Viewport,
        pointer: Option<&Pointer>,
        scene: &Scene,
    );

    /// The place in the world that the card of typed numbers must not cover, if there is a card.
    fn card_for(&self, _scene: &Scene) -> Option<Point> {
        None
    }

    /// Adds its own fields to the toolbar.
    fn toolbar(&mut self, _ui: &mut Ui, _scene: &Scene, _pass: &mut Pass) {}

    fn card(&mut self, _ui: &mut Ui, _scene: &Scene, _pass: &mut Pass) {}

    /// How many rows of fields it keeps in the sidebar.
    fn form_rows(&self) -> usize;

    /// `subject` is the body that the page is about.
    fn form(&mut self, ui: &mut Ui, scene: &Scene, subject: Option<Subject>, pass: &mut Pass);
}

pub fn for_lab(lab: &AnyScene) -> Box<dyn Editor> {
    match lab {
        AnyScene::Boxes(_) => Box::new(BoxEditor::default()),
        AnyScene::Simulation(_) => Box::new(SimulationEditor::default()),
        AnyScene::Polygons(_) => Box::new(PolygonEditor::default()),
    }
}

/// A change that is one undo.
pub fn edit(scene: Scene) -> [Command; 2] {
    [Command::Adjust(Arc::new(scene)), Command::Settle]
}

/// A tag beside a place in the world, for the numbers of what is being drawn or dragged.
pub fn note(figure: &mut Figure, view: &Viewport, p: Point, words: String) {
    let font = Font::sans(13.0);
    let (spot, width) = (view.screen_from_world(p), font.width(&words) + 10.0);
    let rect = Rect::from_xywh(
        (spot.x + 9.0).min(view.size.x - width),
        (spot.y - 26.0).max(0.0),
        width,
        20.0,
    );
    figure.block(rect, 4.0, Role::Text, None);
    figure.text(rect.center(), Align::Centre, words, font, Role::Paper);
}

/// The place after or before another among so many, going round. From none, it is the first or the last.
pub fn cycled(place: Option<usize>, count: usize, forward: bool) -> Option<usize> {
    let last = count.checked_sub(1)?;
    Some(place.map_or(if forward { 0 } else { last }, |place| {
        (place + if forward { 1 } else { last }) % count
    }))
}
