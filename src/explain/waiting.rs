//! What stands in for a lesson that is not worked out yet: the scene alone, which can still be edited.

use std::rc::Rc;
use std::sync::Arc;

use super::stage::Stage;
use super::{
    Code, DrawOptions, Narration, Page, Phase, Place, Playback, Question, Table, Tabs, polygons,
};
use crate::Error;
use crate::algorithms::geometry::{Aabb, Rect, Vec2, Vec2Ext};
use crate::algorithms::polygons::Sides;
use crate::figure::{Area, Figure, Outline, Role, Subject, Viewport};
use crate::scene::{Lab, Scene};

#[derive(Clone)]
pub struct Waiting {
    scene: Arc<Scene>,
    drawing: Option<Rc<polygons::Drawing>>,
    narration: Narration,
}

impl Waiting {
    pub fn new(scene: Arc<Scene>) -> Self {
        let drawing = if let Lab::Polygons(polygons) = &scene.lab {
            let outlines = Sides::from_fn(|side| Outline::new(polygons.rings[side].clone()));
            Some(Rc::new(polygons::Drawing::new(
                polygons.direction.unit(),
                outlines,
                Sides::default(),
                None,
            )))
        } else {
            None
        };
        let narration = Narration::new(
            "This scene is not worked out yet.",
            "You can look around it, or go on editing.",
        );
        Self {
            scene,
            drawing,
            narration,
        }
    }

    /// In the order of their subjects.
    fn boxes(&self) -> Vec<Aabb> {
        match &self.scene.lab {
            Lab::Polygons(_) => Vec::new(),
            Lab::Boxes(course) => [course.a]
                .into_iter()
                .chain(course.obstacles.iter().copied())
                .collect(),
            Lab::Simulation(world) => world.bodies.iter().map(|body| body.shape).collect(),
        }
    }
}

impl Playback for Waiting {
    fn refusal(&self) -> Option<Error> {
        None
    }

    fn phases(&self) -> Vec<Phase> {
        vec![Phase::new(
            "waiting",
            ["Not worked out yet", ""],
            0..1,
            Role::Muted,
        )]
    }

    fn details(&self, _: usize) -> usize {
        1
    }

    fn position(&self, _: Place) -> String {
        String::new()
    }

    fn narration(&self, _: Place) -> Narration {
        self.narration.clone()
    }

    fn bounds(&self) -> Rect {
        let rings = self
            .drawing
            .iter()
            .flat_map(|drawing| &drawing.outlines.0)
            .filter_map(|outline| outline.bounds);
        rings
            .chain(self.boxes().into_iter().map(Aabb::rect))
            .reduce(|a, b| a.union(b))
            .unwrap_or_default()
    }

    fn page(&self, _: Place) -> Box<dyn Page> {
        Box::new(self.clone())
    }

    fn questions(&self, _: usize) -> Vec<Question> {
        Vec::new()
    }
}

impl Page for Waiting {
    fn narration(&self) -> &Narration {
        &self.narration
    }

    fn code(&self) -> Code {
        let lines = [
            polygons::CODE,
            super::boxes::CODE,
            super::simulation::CONTINUOUS,
        ][self.scene.lab.kind() as usize];
        Code {
            lines,
            lit: Vec::new(),
        }
    }

    fn canvas(&self, view: &Viewport, options: DrawOptions) -> Figure {
        if let Some(drawing) = &self.drawing {
            return polygons::draw_alone(drawing, view, options);
        }
        let mut stage = Stage::new(view);
        let mut rects: Vec<Rect> = self.boxes().into_iter().map(|b| stage.rect(b)).collect();
        for (index, &rect) in rects.iter().enumerate() {
            stage
                .figure
                .target(Subject::Body(index), Area::Rect(rect), None);
        }
        if matches!(self.scene.lab, Lab::Boxes(_)) {
            stage.figure.blocks(rects.drain(1..), Role::Q.faded(0.35));
        }
        stage.figure.blocks(rects, Role::P.faded(0.55));
        stage.finish()
    }

    fn diagrams(&self) -> Tabs {
        Tabs {
            titles: &["Diagram"],
            focus: 0,
        }
    }

    fn diagram(&self, _: usize, size: Vec2, _: DrawOptions) -> Figure {
        Figure::new(size)
    }

    fn tables(&self) -> Tabs {
        Tabs {
            titles: &["Tables"],
            focus: 0,
        }
    }

    fn table(&self, _: usize) -> Table<'_> {
        Table::nothing(&[], "The tables fill in as the run goes.")
    }
}
