//! Every view of one place in a swept-box run.

use std::cell::OnceCell;
use std::rc::Rc;

use super::code::code_at;
use super::moment::{Moment, Topic};
use super::setting::Setting;
use super::steps::SweepStep;
use super::{axis_role, canvas, diagnosis, numbers, obstacle_subject, tables};

use crate::algorithms::geometry::{Axis, Rect, Vec2};
use crate::figure::{Code, Figure, Layer, LegendEntry, Narration, Role, Swatch, Viewport};
use crate::lab::{DrawOptions, Extras, Page, Split, Table, Tabs, Timeline};

/// Only a frame of a log has the last.
const DIAGRAM_TITLES: &[&str] = &["The numbers", "Diagnosis", "Plot"];
const NUMBERS_DIAGRAM: usize = 0;
const DIAGNOSIS_DIAGRAM: usize = 1;
const PLOT_DIAGRAM: usize = 2;

const TABLE_TITLES: &[&str] = &["Obstacles", "Diagnoses", "Legs"];
const OBSTACLES_TABLE: usize = 0;
const FINDINGS_TABLE: usize = 1;

/// The swept-box lab's page.
pub struct BoxPage {
    moment: Moment,
    narration: Narration,
    setting: Rc<Setting>,
    /// The order of the table of obstacles, worked out only if that is on view.
    ranking: OnceCell<Vec<usize>>,
}

impl BoxPage {
    pub fn new(moment: Moment, setting: Rc<Setting>) -> Self {
        Self {
            narration: setting.narrate(&moment),
            moment,
            setting,
            ranking: OnceCell::new(),
        }
    }
}

impl Page for BoxPage {
    fn narration(&self) -> &Narration {
        &self.narration
    }

    fn code(&self) -> Code {
        code_at(&self.moment, self.setting.guilty)
    }

    fn canvas(&self, viewport: &Viewport, options: DrawOptions) -> Figure {
        canvas::draw(&self.moment, viewport, options, &self.setting)
    }

    fn legend(&self) -> Vec<LegendEntry> {
        let moment = &self.moment;
        let mut entries = Vec::new();
        if moment.tested.is_some() && !moment.is_overview() {
            entries.push(LegendEntry::new(
                Swatch::Fill,
                Role::P.faded(0.15),
                "A’s whole move",
            ));
            for (axis, label) in [
                (Axis::X, "shadows touch on x"),
                (Axis::Y, "shadows touch on y"),
            ] {
                if moment.lights_overlap(axis) {
                    let entry = LegendEntry::new(Swatch::Fill, axis_role(axis).faded(0.55), label);
                    entries.push(entry.in_layer(Layer::Shadows));
                }
            }
            if moment.has_reached(SweepStep::Normal)
                && moment.leg().is_swept()
                && moment
                    .tested
                    .is_some_and(|tested| tested.sweep.face_hit().is_some())
            {
                entries.push(LegendEntry::new(Swatch::Arrow, Role::Hit, "normal"));
            }
        }
        if (moment.run.legs.len() > 1 || moment.run.parting.is_some()) && moment.known_legs() > 0 {
            entries.push(LegendEntry::new(
                Swatch::Line,
                Role::P,
                "the routine’s path",
            ));
        }
        if moment.parting().is_some() {
            entries.push(
                LegendEntry::new(Swatch::Dashed, Role::Text, "robust path")
                    .in_layer(Layer::RobustPath),
            );
        }
        if self.setting.backdrop.is_some() {
            entries.push(LegendEntry::new(
                Swatch::Line,
                Role::Active,
                "the game’s path",
            ));
        }
        entries
    }

    fn diagrams(&self) -> Tabs {
        let is_outcome = matches!(self.moment.topic, Topic::Respond | Topic::Result);
        let backdrop = self.setting.backdrop.as_ref();
        let focus = if backdrop.is_some_and(|backdrop| backdrop.plot.is_some()) {
            PLOT_DIAGRAM
        } else if is_outcome && self.moment.finding.is_some() {
            DIAGNOSIS_DIAGRAM
        } else {
            NUMBERS_DIAGRAM
        };
        Tabs {
            titles: &DIAGRAM_TITLES[..PLOT_DIAGRAM + usize::from(backdrop.is_some())],
            focus,
        }
    }

    fn diagram(&self, index: usize, size: Vec2, options: DrawOptions) -> Figure {
        let mut figure = Figure::new(size);
        match (index, &self.setting.backdrop) {
            (PLOT_DIAGRAM, Some(backdrop)) => return backdrop.plot_figure(size),
            (NUMBERS_DIAGRAM, _) => numbers::draw(&mut figure, &self.moment, options.hover),
            _ => diagnosis::draw(&mut figure, &self.moment),
        }
        figure
    }

    fn diagram_height(&self, index: usize) -> f64 {
        match index {
            NUMBERS_DIAGRAM if self.moment.scene().rules.routine.sweeps() => 135.0,
            NUMBERS_DIAGRAM => 80.0,
            _ => 180.0,
        }
    }

    fn tables(&self) -> Tabs {
        let focus = if self.moment.is_about_whole_run() && !self.moment.run.findings.is_empty() {
            FINDINGS_TABLE
        } else {
            OBSTACLES_TABLE
        };
        Tabs {
            titles: TABLE_TITLES,
            focus,
        }
    }

    fn table(&self, index: usize) -> Table<'_> {
        match index {
            OBSTACLES_TABLE => {
                let ranking = self.ranking.get_or_init(|| tables::ranking(&self.moment));
                tables::obstacles(&self.moment, ranking)
            }
            FINDINGS_TABLE => tables::findings(&self.moment),
            _ => tables::legs(&self.moment),
        }
    }

    fn timeline(&self) -> Option<&dyn Timeline> {
        Some(&self.moment)
    }

    fn focus(&self) -> Option<Rect> {
        let moment = &self.moment;
        let a = if moment.topic == Topic::Result {
            moment.run.last_leg().end()
        } else {
            moment.leg().a_at(moment.travelled_time())
        };
        Some(a.rect())
    }

    fn shows_start(&self) -> bool {
        !self.setting.is_beside_boxes
    }

    fn extras(&self) -> Extras<'_> {
        Extras {
            split: self.setting.is_beside_boxes.then_some(Split::Halves),
            related: (self.moment.place.step == 0 && self.setting.claimed.is_none())
                .then_some(self.moment.scene()),
            subject: self
                .moment
                .tested
                .map(|tested| obstacle_subject(tested.index)),
            ..Extras::default()
        }
    }
}
