//! Drawing and editing convex shapes.

mod card;
mod form;
mod handles;
mod play_menu;
mod tool;
mod turn;
mod typed;

use egui::{CursorIcon, Ui};
use serde_json::Value;

use super::OWN_AXIS;
use super::explain::TurnArc;
use super::explain::subjects::{OWN_AXIS_KIND, ROLES};
use super::outline::{Outline, degrees_of};
use super::world::{ConvexScene, MAX_OBSTACLES};
use crate::algorithms::geometry::{Point, PointExt, Rect, RectExt, Vec2, Vec2Ext};
use crate::figure::{Figure, Subject, Theme, Viewport};
use crate::lab::draft::Draft;
use crate::lab::editor::box_editor::handles::draw_tip;
use crate::lab::editor::{
    Edit, Editor, EditorCommand, EditorStatus, Gesture, Pointer, Request, Shown, ToolButton,
};
use handles::Handle;
use tool::Tool;
use turn::TurnHandle;

/// What a drag has hold of.
#[derive(Clone, Copy, PartialEq)]
enum Grip {
    Body(usize),
    Handle(usize, Handle),
    /// The tip of A's move.
    Tip,
    Turn(TurnHandle),
    /// The user's own axis, which swings round this body and A.
    Axis(usize),
}

struct Drag {
    grip: Grip,
    from: Point,
    /// The held body as it was, so that rounding never builds up.
    before: Outline,
    pivot_before: Option<Point>,
}

#[derive(Default)]
pub struct ConvexEditor {
    tool: Option<Tool>,
    /// The vertices of a polygon that is being drawn, or the two ends of a tool's drag.
    draft: Vec<Point>,
    selected: Option<usize>,
    drag: Option<Drag>,
}

fn tip_of(scene: &ConvexScene) -> Point {
    scene.carried_point() + scene.motion
}

impl ConvexEditor {
    fn selection<'a>(&self, scene: &'a ConvexScene) -> Option<(usize, &'a Outline)> {
        Some((self.selected?, scene.body(self.selected?)?))
    }

    /// With no move, the tip is in the middle of A, where A itself would be dragged.
    fn has_tip(&self, scene: &ConvexScene) -> bool {
        scene.motion != Vec2::ZERO || self.selected == Some(0)
    }

    fn grip(&self, pointer: &Pointer, scene: &ConvexScene) -> Option<Grip> {
        if let Some(Subject::Custom {
            kind: OWN_AXIS_KIND,
            index,
        }) = pointer.over
        {
            return scene.body(index + 1).map(|_| Grip::Axis(index + 1));
        }
        let body = match pointer.over {
            Some(Subject::Body(body)) if scene.body(body).is_some() => Some(body),
            _ => handles::body_near(pointer, scene),
        };
        let handle_of = |body: usize| {
            Some(Grip::Handle(
                body,
                handles::under(pointer, scene.body(body)?, self.selected == Some(body))?,
            ))
        };
        let is_on_tip = self.has_tip(scene)
            && pointer
                .view
                .screen_from_world(tip_of(scene))
                .distance_to(pointer.screen)
                <= handles::REACH;
        turn::under(pointer, scene, self.selected == Some(0))
            .map(Grip::Turn)
            .or(self.selected.and_then(handle_of))
            .or(is_on_tip.then_some(Grip::Tip))
            .or(body.and_then(handle_of))
            .or(body.map(Grip::Body))
    }

    fn select_body(&mut self, body: Option<usize>, edit: &mut Edit<ConvexScene>) {
        self.selected = body;
        if body != Some(0) {
            edit.push(Request::Pick(body.map(Subject::Body)));
        }
    }

    fn add(&mut self, outline: Outline, edit: &mut Edit<ConvexScene>) {
        (self.tool, self.draft) = (None, Vec::new());
        if edit.scene.obstacles.len() == MAX_OBSTACLES {
            return edit.complain("A scene may have at most 100,000 obstacles");
        }
        edit.change(|scene| scene.obstacles.push(outline.into()));
        self.select_body(Some(edit.scene.obstacles.len() + 1), edit);
    }

    fn draw_with(
        &mut self,
        tool: Tool,
        gesture: Gesture,
        pointer: &Pointer,
        edit: &mut Edit<ConvexScene>,
    ) {
        let at = pointer.landing();
        match (tool, gesture) {
            (Tool::Polygon, Gesture::Click | Gesture::DoubleClick) => {
                if tool::closes(&self.draft, pointer)
                    || (gesture == Gesture::DoubleClick && self.draft.len() >= 3)
                {
                    self.add(Outline::polygon(self.draft.clone()), edit);
                } else if self.draft.last() != Some(&at) {
                    self.draft.push(at);
                }
            }
            (Tool::Polygon, _) | (_, Gesture::DoubleClick | Gesture::Drag) => {}
            (_, Gesture::Click) => self.add(tool.shape(at, at, &pointer.view), edit),
            (_, Gesture::Grab) => self.draft = vec![at],
            (_, Gesture::Drop) => {
                if let Some(&from) = self.draft.first() {
                    self.add(tool.shape(from, at, &pointer.view), edit);
                }
            }
        }
    }

    fn drag_on(drag: &Drag, pointer: &Pointer, edit: &mut Edit<ConvexScene>) {
        let mut scene = edit.scene.clone();
        match drag.grip {
            Grip::Body(body) => {
                scene.set_body(body, drag.before.clone());
                scene.pivot = drag.pivot_before;
                handles::move_body(&mut scene, body, pointer.shift_from(drag.from));
            }
            Grip::Handle(body, handle) => {
                scene.set_body(body, handle.dragged(&drag.before, pointer));
            }
            Grip::Tip => scene.motion = pointer.shift_from(scene.carried_point()),
            Grip::Turn(handle) => handle.drag(&mut scene, pointer),
            Grip::Axis(_) => {
                let pivot = scene.a.center().midpoint(drag.before.center());
                scene.own_axis = Some(degrees_of(pointer.world() - pivot).round());
            }
        }
        if scene != *edit.scene {
            edit.push(Request::Adjust(scene));
        }
    }
}

impl Editor for ConvexEditor {
    type Scene = ConvexScene;

    fn grabs(&self, pointer: &Pointer, scene: &ConvexScene) -> bool {
        match self.tool {
            Some(tool) => tool != Tool::Polygon,
            None => self.grip(pointer, scene).is_some(),
        }
    }

    fn gesture(&mut self, gesture: Gesture, pointer: &Pointer, edit: &mut Edit<ConvexScene>) {
        if let Some(tool) = self.tool {
            return self.draw_with(tool, gesture, pointer, edit);
        }
        let grip = self.grip(pointer, edit.scene);
        let body = match grip {
            Some(Grip::Body(body) | Grip::Handle(body, _) | Grip::Axis(body)) => Some(body),
            Some(Grip::Tip | Grip::Turn(_)) => Some(0),
            None => None,
        };
        match gesture {
            Gesture::Click if !matches!(grip, Some(Grip::Axis(_))) => self.select_body(body, edit),
            Gesture::Click | Gesture::DoubleClick => {}
            Gesture::Grab => {
                let before = body.and_then(|body| edit.scene.body(body)).cloned();
                self.drag = grip.zip(before).map(|(grip, before)| Drag {
                    grip,
                    from: pointer.world(),
                    before,
                    pivot_before: edit.scene.pivot,
                });
            }
            Gesture::Drag | Gesture::Drop => {
                if let Some(drag) = &self.drag {
                    Self::drag_on(drag, pointer, edit);
                }
                if let Some(drag) = self.drag.take_if(|_| gesture == Gesture::Drop) {
                    edit.push(Request::Settle);
                    // The arc's handle swings out with the pivot.
                    if matches!(drag.grip, Grip::Turn(TurnHandle::Pivot)) {
                        edit.push(Request::Reveal(None));
                    }
                }
            }
        }
    }

    fn cursor(&self, pointer: &Pointer, scene: &ConvexScene) -> CursorIcon {
        match (self.tool, self.grip(pointer, scene)) {
            (Some(_), _) => CursorIcon::Crosshair,
            (None, Some(Grip::Body(_))) => CursorIcon::Move,
            (None, Some(_)) => CursorIcon::Grab,
            (None, None) => CursorIcon::Default,
        }
    }

    fn overlay(
        &self,
        figure: &mut Figure,
        view: &Viewport,
        pointer: Option<&Pointer>,
        scene: &ConvexScene,
    ) {
        if let Some(tool) = self.tool {
            return tool.draw_draft(&self.draft, figure, view, pointer);
        }
        let grip = self
            .drag
            .as_ref()
            .map(|drag| drag.grip)
            .or_else(|| self.grip(pointer?, scene));
        if self.has_tip(scene) || grip == Some(Grip::Tip) {
            draw_tip(
                figure,
                view.screen_from_world(tip_of(scene)),
                grip == Some(Grip::Tip),
            );
        }
        let held = match grip {
            Some(Grip::Turn(handle)) => Some(handle),
            _ => None,
        };
        turn::draw(figure, view, scene, self.selected == Some(0), held);
        let hovered = match grip {
            Some(Grip::Body(body) | Grip::Handle(body, _)) if self.selected != Some(body) => {
                Some(body)
            }
            _ => None,
        };
        for body in hovered.into_iter().chain(self.selected) {
            if let Some(outline) = scene.body(body) {
                handles::draw(
                    figure,
                    view,
                    outline,
                    self.selected == Some(body),
                    ROLES[body.min(1)],
                );
            }
        }
    }

    fn reset(&mut self, scene: &ConvexScene, draft: Option<&Value>) {
        self.draft = draft
            .and_then(|draft| Draft::from_json(draft, 1))
            .map(|draft| draft.points)
            .unwrap_or_default();
        self.tool = (!self.draft.is_empty()).then_some(Tool::Polygon);
        self.selected = self.selection(scene).map(|(body, _)| body);
        self.drag = None;
    }

    fn status(&self, scene: &ConvexScene) -> EditorStatus {
        let selection = self.selection(scene).filter(|_| self.tool.is_none());
        let has_draft = self.tool == Some(Tool::Polygon) && !self.draft.is_empty();
        EditorStatus {
            prompt: self.tool.map(|tool| tool.prompt(self.draft.len())),
            selection: selection.map(|(body, _)| Subject::Body(body)),
            followable: selection
                .filter(|&(body, _)| body > 0)
                .map(|(body, _)| Subject::Body(body)),
            card_anchor: selection.filter(|_| self.drag.is_none()).map(
                |(body, outline)| match body {
                    0 => outline.bounds().union_pt(TurnArc::of(scene).at(scene.turn)),
                    _ => outline.bounds(),
                },
            ),
            draft: has_draft.then(|| {
                Draft {
                    ring: 0,
                    points: self.draft.clone(),
                }
                .to_json()
            }),
            redrawn: None,
        }
    }

    fn select(&mut self, subject: Subject, scene: &ConvexScene) {
        if let Subject::Body(body) = subject {
            self.selected = scene.body(body).map(|_| body);
        }
    }

    fn tools(&self, scene: &ConvexScene) -> Vec<ToolButton> {
        let mut tools = vec![ToolButton::move_tool(self.tool.is_none())];
        tools.extend(
            Tool::ALL.map(|tool| ToolButton::action(tool.action(), self.tool == Some(tool))),
        );
        tools.push(ToolButton::action(OWN_AXIS, scene.own_axis.is_some()));
        tools
    }

    fn can(&self, command: EditorCommand, scene: &ConvexScene) -> bool {
        let selected = self
            .selection(scene)
            .filter(|_| self.tool.is_none())
            .map(|(body, _)| body);
        let has_draft = self.tool == Some(Tool::Polygon) && !self.draft.is_empty();
        match command {
            EditorCommand::Action(OWN_AXIS) => !scene.obstacles.is_empty(),
            // A polygon that is half drawn is finished or cancelled first.
            EditorCommand::Action(action) => {
                !has_draft && Tool::ALL.iter().any(|tool| tool.action() == action)
            }
            EditorCommand::UseMoveTool => !has_draft,
            EditorCommand::Confirm => self
                .tool
                .is_some_and(|tool| tool != Tool::Polygon || has_draft),
            EditorCommand::TakeBack => has_draft || selected.is_some_and(|body| body > 0),
            EditorCommand::Cancel => self.tool.is_some() || selected.is_some(),
            EditorCommand::SelectNext | EditorCommand::SelectPrevious => self.tool.is_none(),
            EditorCommand::Nudge(_) => selected.is_some(),
            EditorCommand::Delete => selected.is_some_and(|body| body > 0),
        }
    }

    fn apply(&mut self, command: EditorCommand, view: &Viewport, edit: &mut Edit<ConvexScene>) {
        let scene = edit.scene;
        match (command, self.tool, self.selection(scene)) {
            (EditorCommand::Action(OWN_AXIS), ..) => {
                edit.change(|scene| scene.own_axis = scene.own_axis.is_none().then_some(30.0));
                edit.push(Request::GoToStart);
                // The axis is drawn beside the pair, and swings right round it.
                let pair = scene
                    .bodies()
                    .take(2)
                    .fold(scene.a.bounds(), |bounds, outline| {
                        bounds.union(outline.bounds())
                    });
                let room = Rect::around(pair.center(), 0.65 * pair.extent().norm());
                edit.push(Request::Reveal(scene.own_axis.is_none().then_some(room)));
            }
            (EditorCommand::Action(action), ..) => {
                self.tool = Tool::ALL.into_iter().find(|tool| tool.action() == action);
            }
            (EditorCommand::Confirm, Some(Tool::Polygon), _) => {
                self.add(Outline::polygon(self.draft.clone()), edit);
            }
            (EditorCommand::Confirm, Some(tool), _) => self.add(
                tool.shape(view.snap(view.center), view.snap(view.center), view),
                edit,
            ),
            (EditorCommand::TakeBack, Some(_), _) => drop(self.draft.pop()),
            (EditorCommand::Cancel | EditorCommand::UseMoveTool, Some(_), _) => {
                (self.tool, self.draft) = (None, Vec::new());
            }
            (EditorCommand::Cancel, None, _) => self.select_body(None, edit),
            (EditorCommand::SelectNext | EditorCommand::SelectPrevious, ..) => {
                self.select_body(
                    Some(command.index_from(self.selected, scene.obstacles.len() + 1)),
                    edit,
                );
            }
            (EditorCommand::Nudge(way), _, Some((body, _))) => {
                edit.change(|scene| {
                    handles::move_body(scene, body, way.in_world(view) * view.grid_step());
                });
            }
            (EditorCommand::Delete | EditorCommand::TakeBack, _, Some((body @ 1.., _))) => {
                edit.change(|scene| drop(scene.obstacles.remove(body - 1)));
                self.select_body(None, edit);
            }
            _ => {}
        }
    }

    fn toolbar(&mut self, ui: &mut Ui, theme: Theme, edit: &mut Edit<ConvexScene>) {
        if edit.scene.moves() && !edit.scene.turns() {
            play_menu::show(ui, theme, edit);
        }
    }

    fn card(&mut self, ui: &mut Ui, theme: Theme, edit: &mut Edit<ConvexScene>) {
        if let Some((body, _)) = self.selection(edit.scene) {
            card::show(ui, body, theme, edit);
        }
    }

    fn form(&mut self, ui: &mut Ui, _: Shown, theme: Theme, edit: &mut Edit<ConvexScene>) {
        form::show(ui, theme, edit);
    }

    fn form_rows(&self, scene: &ConvexScene, _: Shown) -> usize {
        form::rows(scene)
    }
}
