//! Every view of one place in a simulation.

use super::extent::arrow_seconds;
use super::formula::equation_used;
use super::moment::{Moment, MomentKind};
use super::names::{kind_name, kind_role};
use super::tables::EventFilter;
use super::{atan, canvas, narrate, pair, plots, tables, working};
use crate::algorithms::geometry::{Rect, Vec2};
use crate::algorithms::simulation::{
    CONTINUOUS_CODE, Collider, ContinuousLine, DISCRETE_CODE, Detection, DiscreteLine, Equation,
    EventKind,
};
use crate::figure::{Code, Figure, Layer, LegendEntry, Narration, Role, Subject, Swatch, Viewport};
use crate::lab::{DrawOptions, Emphasis, Extras, Page, RelatedScene, Split, Table, Tabs, Timeline};

const DIAGRAM_TITLES: &[&str] = &["Energy and momentum", "The working"];
/// At a hit of two bodies that are treated as discs.
const PAIR_DIAGRAM_TITLES: &[&str] = &["Energy and momentum", "The working", "atan"];
const PLOTS_TAB: usize = 0;
const WORKING_TAB: usize = 1;
const ATAN_TAB: usize = 2;

const TABLE_TITLES: &[&str] = &["Collisions", "Faults", "Queue", "Bodies"];
const COLLISIONS_TAB: usize = 0;
const FAULTS_TAB: usize = 1;
const QUEUE_TAB: usize = 2;
const BODIES_TAB: usize = 3;

/// The simulation lab's `Page`.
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

    /// Whether this is a bounce of two bodies that are treated as discs.
    fn uses_angles(&self) -> bool {
        let equation = equation_used(self.moment.world(), self.moment.detection());
        equation != Equation::Face && self.moment.event().is_some_and(working::is_hit_of_two)
    }
}

fn lit_discrete_lines(kind: &MomentKind) -> &'static [DiscreteLine] {
    match kind {
        MomentKind::Start => &[DiscreteLine::EachStep],
        MomentKind::Time => &[DiscreteLine::Move],
        MomentKind::Event(event) if event.entry.kind == EventKind::Tunnel => &[DiscreteLine::Move],
        MomentKind::Event(event) => match event.entry.other {
            Collider::Body(_) => &[DiscreteLine::EachPair, DiscreteLine::Bounce],
            Collider::Wall(_) => &[DiscreteLine::TurnBack],
        },
        MomentKind::End => &[],
    }
}

fn lit_continuous_lines(kind: &MomentKind) -> &'static [ContinuousLine] {
    match kind {
        MomentKind::Start => &[ContinuousLine::PredictAll],
        MomentKind::Time => &[ContinuousLine::Jump],
        MomentKind::Event(_) => &[
            ContinuousLine::Gather,
            ContinuousLine::Reflect,
            ContinuousLine::PredictAgain,
        ],
        MomentKind::End => &[],
    }
}

impl Page for SimulationPage {
    fn narration(&self) -> &Narration {
        &self.narration
    }

    fn code(&self) -> Code {
        let kind = &self.moment.kind;
        match self.moment.detection() {
            Detection::Discrete => Code::new(DISCRETE_CODE, lit_discrete_lines(kind)),
            Detection::Continuous => Code::new(CONTINUOUS_CODE, lit_continuous_lines(kind)),
        }
    }

    fn canvas(&self, view: &Viewport, options: DrawOptions) -> Figure {
        canvas::draw(&self.moment, view, options)
    }

    fn legend(&self) -> Vec<LegendEntry> {
        let moment = &self.moment;
        let [velocity, afterward] = if arrow_seconds(moment.world()) < 1.0 {
            ["velocity, scaled down", "velocity afterward, scaled down"]
        } else {
            ["velocity", "velocity afterward"]
        };
        let Some(event) = moment.event() else {
            let mut entries = vec![
                LegendEntry::new(Swatch::Arrow, Role::P, velocity).in_layer(Layer::Velocities),
            ];
            let lanes = || moment.lanes.iter();
            if lanes().any(|lane| lane.next.is_some()) {
                entries.push(LegendEntry::new(Swatch::Dashed, Role::Q, "the next impact"));
            }
            if lanes().any(|lane| lane.detection == Detection::Discrete) && !moment.is_start() {
                entries.push(LegendEntry::new(
                    Swatch::Fill,
                    Role::Active.faded(0.5),
                    "tunnelled or skipped",
                ));
                entries.push(LegendEntry::new(
                    Swatch::Fill,
                    Role::Hit.faded(0.5),
                    "stuck",
                ));
            }
            return entries;
        };
        let (role, label) = match event.entry.kind {
            EventKind::Impact => (Role::Q, "in this impact"),
            kind => (kind_role(kind), kind_name(kind)),
        };
        let mut entries = vec![
            LegendEntry::new(Swatch::Fill, role.faded(0.5), label),
            LegendEntry::new(Swatch::Arrow, Role::Text, afterward).in_layer(Layer::Velocities),
        ];
        if self.uses_angles() {
            entries.push(LegendEntry::new(
                Swatch::Line,
                Role::Active,
                "line between the centres, at angle φ",
            ));
        }
        entries
    }

    fn diagrams(&self) -> Tabs {
        let focus = if self.moment.event().is_some() {
            WORKING_TAB
        } else {
            PLOTS_TAB
        };
        Tabs {
            titles: if self.uses_angles() {
                PAIR_DIAGRAM_TITLES
            } else {
                DIAGRAM_TITLES
            },
            focus,
        }
    }

    fn diagram(&self, index: usize, size: Vec2, options: DrawOptions) -> Figure {
        let mut figure = Figure::new(size);
        match (index, self.moment.event()) {
            (PLOTS_TAB, _) => plots::draw(&mut figure, &self.moment),
            (ATAN_TAB, Some(event)) if working::is_hit_of_two(event) => {
                atan::draw(&mut figure, event, options.y_down);
            }
            _ => working::draw(&mut figure, &self.moment),
        }
        figure
    }

    fn diagram_height(&self, index: usize) -> f64 {
        match (index, self.moment.detection()) {
            (PLOTS_TAB | ATAN_TAB, _) => 250.0,
            (_, Detection::Discrete) => 200.0,
            (_, Detection::Continuous) => 150.0,
        }
    }

    fn tables(&self) -> Tabs {
        let has_queue = self.moment.detection() == Detection::Continuous;
        let focus = match self.moment.kind {
            MomentKind::Start | MomentKind::Time if has_queue => QUEUE_TAB,
            MomentKind::Start => BODIES_TAB,
            MomentKind::Event(ref event) if !event.is_logged() => FAULTS_TAB,
            MomentKind::Time | MomentKind::Event(_) | MomentKind::End => COLLISIONS_TAB,
        };
        Tabs {
            titles: TABLE_TITLES,
            focus,
        }
    }

    fn table(&self, index: usize) -> Table<'_> {
        match index {
            COLLISIONS_TAB => tables::events(&self.moment, EventFilter::All),
            FAULTS_TAB => tables::events(&self.moment, EventFilter::Faults),
            QUEUE_TAB => tables::queue(&self.moment),
            _ => tables::bodies(&self.moment),
        }
    }

    fn timeline(&self) -> Option<&dyn Timeline> {
        Some(&self.moment)
    }

    fn focus(&self) -> Option<Rect> {
        let body = if let Some(Subject::Body(picked)) = self.moment.place.pick {
            self.moment.main_lane().world_state.bodies.get(picked)?
        } else {
            &self.moment.event()?.participants[0].before
        };
        Some(body.shape.rect())
    }

    fn shows_start(&self) -> bool {
        self.moment.is_start() && !self.moment.is_side_by_side()
    }

    fn extras(&self) -> Extras<'_> {
        Extras {
            emphasis: if self.moment.is_start() {
                Emphasis::Table
            } else {
                Emphasis::Diagram
            },
            has_flat_plot: self.moment.event().is_none() && plots::is_flat(&self.moment),
            split: self.moment.is_side_by_side().then_some(Split::Halves),
            related: self.moment.event().is_some().then_some(self),
            ..Extras::default()
        }
    }
}

impl RelatedScene for SimulationPage {
    fn text(&self) -> Option<String> {
        let event = self.moment.event()?;
        Some(pair::scene(
            self.moment.world(),
            self.moment.detection(),
            event,
        ))
    }
}
