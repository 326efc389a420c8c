//! The picture and the table of every routine's path.

use std::rc::Rc;

use super::outcome::{RoutineOutcome, RoutineOutcomes};
use crate::algorithms::boxes::{Obstacle, Routine, Rules};
use crate::algorithms::geometry::{Point, Rect, Vec2, Vec2Ext, point, vec2};
use crate::figure::canvas::{CanvasBuilder, Priority};
use crate::figure::{
    Code, Figure, Font, LegendEntry, Narration, Paragraph, Role, Swatch, Viewport, stroke,
};
use crate::lab::{Cell, Column, DrawOptions, Page, Place, Row, Table, Tabs};
use crate::labs::boxes::explain::{code_of, draw_traits};
use crate::labs::boxes::names::{flaw_title, obstacle_name};

/// Past this many obstacles on view, they have no outlines or names.
const MAX_OUTLINED: usize = 400;
const TYPE_SIZE: f64 = 14.0;

pub struct AllRoutinesPage {
    outcomes: Rc<RoutineOutcomes>,
    /// The index of the routine on show, or `None` for all.
    current: Option<usize>,
    narration: Narration,
}

impl AllRoutinesPage {
    pub fn new(outcomes: Rc<RoutineOutcomes>, current: Option<usize>) -> Self {
        Self {
            narration: outcomes.narrate(current),
            outcomes,
            current,
        }
    }

    fn draw_obstacles(&self, builder: &mut CanvasBuilder) {
        let scene = &self.outcomes.scene;
        let world = builder.view.world();
        let mut on_view: Vec<(usize, Obstacle)> =
            scene.obstacles.iter().copied().enumerate().collect();
        on_view.retain(|(_, obstacle)| obstacle.shape.rect().overlaps(world));
        if on_view.len() > MAX_OUTLINED {
            let rects: Vec<Rect> = on_view
                .iter()
                .map(|(_, obstacle)| builder.rect(obstacle.shape))
                .collect();
            return builder.figure.blocks(rects, Role::Q.faded(0.3));
        }
        for (index, obstacle) in on_view {
            let rect = builder.rect(obstacle.shape);
            builder.filled_box(rect, Role::Q.faded(0.11), stroke(Role::Q, 1.1));
            draw_traits(builder, obstacle);
            builder.name(rect, obstacle_name(scene, index), Priority::Optional);
        }
    }

    fn draw_path(&self, builder: &mut CanvasBuilder, outcome: &RoutineOutcome) {
        let a = self.outcomes.scene.a;
        let view = builder.view;
        let center = |corner: Point| view.screen_from_world(a.at(corner).center());
        let path: Vec<Point> = outcome.path.iter().copied().map(center).collect();
        let pen = if outcome.routine == Routine::Robust {
            stroke(Role::Text, 2.4).dashed()
        } else {
            stroke(outcome.role.faded(0.7), 1.8)
        };
        builder.path(&path, pen);
        if let Some(parting) = outcome.parting {
            builder.figure.disc(
                center(parting.corner),
                7.0,
                Role::Paper.faded(0.0),
                Some(stroke(outcome.role, 2.0)),
            );
        }
    }
}

impl Page for AllRoutinesPage {
    fn narration(&self) -> &Narration {
        &self.narration
    }

    fn code(&self) -> Code {
        let routine = self
            .current
            .map_or(Routine::Robust, |index| Routine::ALL[index]);
        code_of(Rules::of(routine))
    }

    fn canvas(&self, view: &Viewport, _: DrawOptions) -> Figure {
        let RoutineOutcomes { scene, all } = &*self.outcomes;
        let mut builder = CanvasBuilder::new(view);
        self.draw_obstacles(&mut builder);
        let start = builder.rect(scene.a);
        builder.outlined_box(start, stroke(Role::P, 1.4).dashed());
        builder.hint(
            point(start.center().x, start.y0),
            vec2(0.0, -1.0),
            "start".into(),
            Role::Muted,
        );

        let is_shown = |&index: &usize| {
            self.current
                .is_none_or(|current| index == current || all[index].routine == Routine::Robust)
        };
        for mut group in self.outcomes.groups().into_iter().rev() {
            group.retain(is_shown);
            let Some(&first) = group.first() else {
                continue;
            };
            for &index in group.iter().rev() {
                self.draw_path(&mut builder, &all[index]);
            }
            let role = all[first].role;
            let end = builder.rect(scene.a.at(all[first].end));
            builder.filled_box(end, role.faded(0.1), stroke(role, 2.0));
            let names: Vec<&str> = group
                .iter()
                .map(|&index| all[index].routine.name())
                .collect();
            let text = if names.len() == all.len() {
                "every routine".into()
            } else {
                names.join(", ")
            };
            let toward = if end == start {
                vec2(0.0, 1.0)
            } else {
                (end.center() - start.center()).unit()
            };
            builder.label(
                edge_toward(end, toward),
                toward,
                text,
                role,
                Priority::Required,
            );
        }
        builder.finish()
    }

    fn legend(&self) -> Vec<LegendEntry> {
        vec![
            LegendEntry::new(Swatch::Dashed, Role::Text, "robust path"),
            LegendEntry::new(
                Swatch::Line,
                Role::Muted,
                "the others, with a ring where one parts from it",
            ),
        ]
    }

    fn diagrams(&self) -> Tabs {
        Tabs {
            titles: &["Diagnosis"],
            focus: 0,
        }
    }

    fn diagram(&self, _: usize, size: Vec2, _: DrawOptions) -> Figure {
        let mut figure = Figure::new(size);
        match self.current.map(|index| &self.outcomes.all[index].fault) {
            None => figure.placeholder(
                "Step to a routine, or click one in the table. The code above is the robust one’s.",
            ),
            Some(None) => figure.placeholder("This routine has no fault here."),
            Some(Some((flaw, advice))) => {
                let fix = format!("Fix: {}", advice.fix);
                let paragraphs = [
                    Paragraph::new(flaw_title(*flaw), Font::bold(TYPE_SIZE), Role::Hit),
                    Paragraph::new(&fix, Font::sans(TYPE_SIZE), Role::Text),
                ];
                figure.fit_paragraphs(figure.rect().inflate(-8.0, 0.0), TYPE_SIZE, &paragraphs);
            }
        }
        figure
    }

    fn tables(&self) -> Tabs {
        Tabs {
            titles: &["Routines"],
            focus: 0,
        }
    }

    fn table(&self, _: usize) -> Table<'_> {
        const COLUMNS: &[Column] = &[
            Column::left("routine", 1.2),
            Column::right("end", 1.9),
            Column::right("parts in", 1.0),
            Column::right("diagnosis", 1.5),
        ];
        let row = |index: usize| {
            let outcome = &self.outcomes.all[index];
            let end = if outcome.refusal.is_some() {
                Cell::blank()
            } else {
                Cell::point(outcome.end)
            };
            let parting = outcome.parting.map_or_else(Cell::blank, |parting| {
                Cell::text(&format!("frame {}", parting.time.floor()))
            });
            let fault = outcome
                .fault
                .as_ref()
                .map_or_else(Cell::blank, |(flaw, _)| Cell::text(flaw_title(*flaw)));
            Row {
                cells: vec![
                    Cell::text(outcome.routine.name()).colored(outcome.role),
                    end,
                    parting,
                    fault,
                ],
                subjects: Vec::new(),
                place: Place::step(index + 1),
                ahead: false,
            }
        };
        Table {
            columns: COLUMNS,
            len: self.outcomes.all.len(),
            row: Box::new(row),
            current: self.current,
            empty: "",
        }
    }

    fn shows_start(&self) -> bool {
        false
    }
}

/// The point of a rectangle's outline that lies in about a direction from its middle.
fn edge_toward(rect: Rect, toward: Vec2) -> Point {
    let reach = toward / toward.x.abs().max(toward.y.abs());
    rect.center() + vec2(reach.x * rect.width(), reach.y * rect.height()) / 2.0
}
