//! Every view of one place in a simulation.

use super::moment::{Moment, Stage};
use super::{canvas, narrate, pair, plots, tables, working};
use crate::algorithms::geometry::{Rect, Vec2};
use crate::algorithms::simulation::{Detection, Kind};
use crate::figure::{Code, Figure, Narration, Subject, Viewport};
use crate::lab::{DrawOptions, Page, Table, Tabs, Timeline};

const DISCRETE: &[&str] = &[
    "for each time step",
    "  move every body",
    "  for each pair that overlaps",
    "    unless the guard skips it: bounce",
    "  turn back any body past a wall",
];

pub const CONTINUOUS: &[&str] = &[
    "predict each pair’s next contact",
    "jump to the earliest in the queue",
    "  gather all that touch",
    "  reflect them until none approach",
    "  predict again for those that changed",
];

pub struct SimulationPage {
    moment: Moment,
    narration: Narration,
}

impl SimulationPage {
    pub fn new(moment: Moment) -> Self {
        Self {
            narration: narrate::moment(&moment),
            moment,
        }
    }
}

impl Page for SimulationPage {
    fn narration(&self) -> &Narration {
        &self.narration
    }

    fn code(&self) -> Code {
        let discrete = self.moment.detection() == Detection::Discrete;
        let lit = match (&self.moment.stage, discrete) {
            (Stage::Start, _) => vec![0],
            (Stage::Time, _) => vec![1],
            (Stage::Event(event), true) if event.entry.kind == Kind::Tunnel => vec![1],
            (Stage::Event(event), true) => {
                if event.before.len() == 2 {
                    vec![2, 3]
                } else {
                    vec![4]
                }
            }
            (Stage::Event(_), false) => vec![2, 3, 4],
            (Stage::Result, _) => Vec::new(),
        };
        Code {
            lines: if discrete { DISCRETE } else { CONTINUOUS }.to_vec(),
            lit,
        }
    }

    fn canvas(&self, view: &Viewport, options: DrawOptions) -> Figure {
        canvas::draw(&self.moment, view, options)
    }

    fn diagrams(&self) -> Tabs {
        Tabs {
            titles: &["Energy and momentum", "The working"],
            focus: usize::from(self.moment.event().is_some()),
        }
    }

    fn diagram(&self, index: usize, size: Vec2, _: DrawOptions) -> Figure {
        let mut figure = Figure::new(size);
        [plots::draw, working::draw][index](&mut figure, &self.moment);
        figure
    }

    fn tables(&self) -> Tabs {
        let focus = match self.moment.stage {
            Stage::Start | Stage::Time if self.moment.detection() == Detection::Continuous => 2,
            Stage::Start => 3,
            _ => 0,
        };
        Tabs {
            titles: &["Collisions", "Faults", "Queue", "Bodies"],
            focus,
        }
    }

    fn table(&self, index: usize) -> Table<'_> {
        match index {
            0 | 1 => tables::events(&self.moment, index == 1),
            2 => tables::queue(&self.moment),
            _ => tables::bodies(&self.moment),
        }
    }

    fn timeline(&self) -> Option<&dyn Timeline> {
        Some(&self.moment)
    }

    fn focus(&self) -> Option<Rect> {
        let picked = if let Some(Subject::Body(index)) = self.moment.place.pick {
            Some(index)
        } else {
            None
        };
        let bodies = picked.or(self.moment.event().map(|event| event.entry.body as usize));
        Some(self.moment.views[0].state.bodies.get(bodies?)?.shape.rect())
    }

    fn shows_start(&self) -> bool {
        matches!(self.moment.stage, Stage::Start) && self.moment.views.len() == 1
    }

    fn related_scene(&self) -> Option<String> {
        Some(pair::scene(
            self.moment.world(),
            self.moment.detection(),
            self.moment.event()?,
        ))
    }
}
