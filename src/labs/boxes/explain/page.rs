//! Every view of one place in a swept-box run.

use std::cell::OnceCell;

use super::moment::{Line, Moment, Stage};
use super::{canvas, diagnosis, narrate, numbers, obstacle_subject, tables};
use crate::algorithms::geometry::{Rect, Vec2};
use crate::figure::{Code, Figure, Narration, Subject, Viewport};
use crate::lab::{DrawOptions, Page, Table, Tabs, Timeline};
use crate::labs::boxes::claim::Claim;

pub const CODE: &[&str] = &[
    "for each axis, x and then y",
    "  if still: overlap always, or miss",
    "  entry ← near gap / speed",
    "  exit  ← far gap / speed",
    "if the intervals are apart: miss",
    "t ← the later entry",
    "if t < 0 or t > 1: miss",
    "normal ← against the later axis",
    "advance to the first hit, and respond",
];

pub struct BoxPage {
    moment: Moment,
    narration: Narration,
    minkowski: bool,
    claimed: Option<Claim>,
    /// The obstacles in order of time of impact, sorted only if their table is on view.
    ranking: OnceCell<Vec<usize>>,
}

impl BoxPage {
    pub fn new(moment: Moment, minkowski: bool, claimed: Option<Claim>) -> Self {
        Self {
            narration: narrate::moment(&moment),
            moment,
            minkowski,
            claimed,
            ranking: OnceCell::new(),
        }
    }
}

impl Page for BoxPage {
    fn narration(&self) -> &Narration {
        &self.narration
    }

    fn code(&self) -> Code {
        let m = &self.moment;
        let lit = match m.stage {
            Stage::Line(Line::Span(axis)) if m.leg().motion[axis] == 0.0 => vec![1],
            Stage::Line(Line::Span(_)) => m.detail.map_or(vec![2, 3], |detail| vec![2 + detail]),
            Stage::Line(Line::Apart) => vec![4],
            Stage::Line(Line::Later) => vec![5],
            Stage::Line(Line::Range) => vec![6],
            Stage::Line(Line::Normal) => vec![7],
            Stage::Respond => vec![8],
            Stage::Start | Stage::Scrub | Stage::Result => Vec::new(),
        };
        Code {
            lines: CODE.to_vec(),
            lit,
        }
    }

    fn canvas(&self, view: &Viewport, options: DrawOptions) -> Figure {
        canvas::draw(&self.moment, view, options, self.minkowski, self.claimed)
    }

    fn diagrams(&self) -> Tabs {
        let diagnosed = matches!(self.moment.stage, Stage::Respond | Stage::Result)
            && self.moment.finding.is_some();
        Tabs {
            titles: &["The numbers", "Diagnosis"],
            focus: usize::from(diagnosed),
        }
    }

    fn diagram(&self, index: usize, size: Vec2, _: DrawOptions) -> Figure {
        let mut figure = Figure::new(size);
        [numbers::draw, diagnosis::draw][index](&mut figure, &self.moment);
        figure
    }

    fn tables(&self) -> Tabs {
        let overview = matches!(self.moment.stage, Stage::Start | Stage::Result)
            && !self.moment.run.findings.is_empty();
        Tabs {
            titles: &["Obstacles", "Diagnoses", "Legs"],
            focus: usize::from(overview),
        }
    }

    fn table(&self, index: usize) -> Table<'_> {
        match index {
            0 => tables::obstacles(
                &self.moment,
                self.ranking.get_or_init(|| tables::ranking(&self.moment)),
            ),
            1 => tables::findings(&self.moment),
            _ => tables::legs(&self.moment),
        }
    }

    fn timeline(&self) -> Option<&dyn Timeline> {
        Some(&self.moment)
    }

    fn focus(&self) -> Option<Rect> {
        let m = &self.moment;
        Some(
            if m.stage == Stage::Result {
                m.run.last_leg().end()
            } else {
                m.leg().a_at(m.time.clamp(0.0, m.leg().end_time()))
            }
            .rect(),
        )
    }

    fn subject(&self) -> Option<Subject> {
        self.moment
            .against
            .map(|against| obstacle_subject(against.index))
    }
}
