//! The joint sweep's part of a lesson: one step for each height, and then the result.

mod narrate;
mod tables;

use std::rc::Rc;

use serde_json::json;

use super::gap_plot::{self, Dot, Plot};
use super::tree::{self, TreeView};
use super::{Drawing, TreeJson, around, around_touch, canvas};
use crate::algorithms::avl::Change;
use crate::algorithms::geometry::{Point, Rect, Vec2, point};
use crate::algorithms::polygons::{EdgeId, JointRun, Measure, Move, Status, VertexId};
use crate::figure::{Code, Figure, Narration, Viewport};
use crate::json::Number;
use crate::lab::trace::{Field, field};
use crate::lab::{DrawOptions, Page, Place, Table, Tabs};

const CODE: &[&str] = &[
    "sort all vertices across the motion",
    "for each height",
    "  insert the edges that start there",
    "    rotate wherever balance is ±2",
    "  for each vertex v at that height",
    "    look at its neighbour in the tree",
    "    if P is just behind Q: measure",
    "    keep the smallest gap",
    "  remove the edges that end there",
    "slide P by the smallest gap",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Sort,
    Level(usize),
    Result,
}

pub struct JointPage {
    pub drawing: Rc<Drawing>,
    pub run: Rc<JointRun>,
    /// The number of this part's first step.
    pub first: usize,
    pub stage: Stage,
    pub moves: Vec<Move>,
    pub detail: Option<usize>,
    /// The tree at the detail on show, or for a whole height while its gaps are measured.
    pub status: Option<Status>,
    narration: Narration,
    /// The places in the run's measures of those on show. Those before them are over.
    current: std::ops::Range<usize>,
}

impl JointPage {
    pub fn new(drawing: Rc<Drawing>, run: Rc<JointRun>, first: usize, place: Place) -> Self {
        let stage = match place.step - first {
            0 => Stage::Sort,
            step if step <= run.levels() => Stage::Level(step - 1),
            _ => Stage::Result,
        };
        let (mut moves, mut status) = (Vec::new(), None);
        if let Stage::Level(level) = stage {
            run.replay(level, &mut |seen, tree| {
                if place.detail.map_or(
                    status.is_none() && matches!(seen, Move::DrawOptions(..)),
                    |detail| detail == moves.len(),
                ) {
                    status = Some(tree.clone());
                }
                moves.push(seen);
            });
        }
        let detail = place.detail.filter(|&detail| detail < moves.len());
        let count = |moves: &[Move]| {
            moves
                .iter()
                .filter(|seen| matches!(seen, Move::DrawOptions(vertex, Some(edge)) if vertex.side != edge.side))
                .count()
        };
        let before = run
            .measures
            .partition_point(|measure| measure.level + 1 < place.step - first);
        let shown = detail.map_or(0..moves.len(), |detail| detail..detail + 1);
        let current = before + count(&moves[..shown.start])..before + count(&moves[..shown.end]);
        let mut page = Self {
            drawing,
            run,
            first,
            stage,
            moves,
            detail,
            status,
            narration: Narration::default(),
            current,
        };
        page.narration = narrate::page(&page);
        page
    }

    /// The current move, or all of them for a whole height.
    pub fn shown(&self) -> &[Move] {
        self.detail
            .map_or(&self.moves, |detail| &self.moves[detail..=detail])
    }

    pub fn vertices(&self) -> &[VertexId] {
        if let Stage::Level(level) = self.stage {
            &self.run.events[self.run.level(level)]
        } else {
            &[]
        }
    }

    /// The gaps measured so far.
    pub fn measures(&self) -> &[Measure] {
        &self.run.measures[..self.current.end]
    }

    pub fn is_current(&self, measure: &Measure) -> bool {
        let current = &self.run.measures[self.current.clone()];
        current.first().is_some_and(|first| {
            first == measure || (self.detail.is_none() && first.level == measure.level)
        })
    }

    /// Whether a measure has the smallest gap so far.
    pub fn leads(&self, measure: &Measure) -> bool {
        measure.order.is_le()
            && self
                .measures()
                .last()
                .is_some_and(|last| last.best == measure.best)
    }

    /// Where a vertex's line of motion meets an edge.
    pub fn hit(&self, vertex: VertexId, edge: EdgeId) -> Point {
        self.run
            .heading
            .meeting(self.run.pair.point(vertex), self.run.pair.edge(edge))
    }

    pub fn height(&self, vertex: VertexId) -> f64 {
        self.run.heading.coordinates(self.run.pair.point(vertex)).y
    }

    /// The last few changes to the tree that are on show.
    pub fn changes(&self) -> Vec<Change<EdgeId>> {
        let changes = self.shown().iter().filter_map(|seen| {
            if let Move::Tree(change) = seen {
                Some(*change)
            } else {
                None
            }
        });
        let mut last: Vec<Change<EdgeId>> = changes.rev().take(100).collect();
        last.reverse();
        last
    }

    pub fn trace(&self) -> Vec<Field> {
        let Some(status) = &self.status else {
            return Vec::new();
        };
        let gap = |m: &Measure| json!({"vertex": m.vertex.to_string(), "edge": m.edge.to_string(), "gap": Number(self.run.gap(m.vertex, m.edge))});
        vec![
            field(
                "vertices",
                &self
                    .vertices()
                    .iter()
                    .map(ToString::to_string)
                    .collect::<Vec<_>>(),
            ),
            field("edges", &TreeJson(status.root(), |edge| edge.to_string())),
            field(
                "gaps",
                &self.run.measures[self.current.clone()]
                    .iter()
                    .rev()
                    .map(gap)
                    .collect::<Vec<_>>(),
            ),
        ]
    }

    fn gap_plot(&self, figure: &mut Figure, options: DrawOptions) {
        let dot = |index: usize| {
            let m = &self.run.measures[index];
            let at = point(self.run.gap(m.vertex, m.edge), self.height(m.vertex));
            Dot {
                vertex: m.vertex,
                at,
                seen: index < self.current.end,
                current: self.is_current(m),
                leads: self.leads(m),
            }
        };
        let wanted = self
            .current
            .clone()
            .take(20)
            .chain(self.measures().last().map(|last| last.best));
        let dots = gap_plot::sampled(self.run.measures.len(), wanted)
            .map(dot)
            .collect();
        let level = self.vertices().first().map(|&vertex| self.height(vertex));
        gap_plot::plot(
            figure,
            &Plot {
                curve: &[],
                dots,
                level,
                axis: "height",
            },
            options,
        );
    }
}

impl Page for JointPage {
    fn narration(&self) -> &Narration {
        &self.narration
    }

    fn code(&self) -> Code {
        let lines = |seen: &Move| match seen {
            Move::Tree(Change::Inserted { .. }) => vec![2],
            Move::Tree(Change::Rotated(_)) => vec![3],
            Move::Tree(Change::Removed { .. }) => vec![8],
            Move::DrawOptions(vertex, Some(edge)) if vertex.side != edge.side => vec![5, 6, 7],
            Move::DrawOptions(..) => vec![5],
        };
        let lit = match self.stage {
            Stage::Sort => vec![0],
            Stage::Level(_) => self
                .shown()
                .iter()
                .step_by(self.shown().len() / 500 + 1)
                .flat_map(lines)
                .collect(),
            Stage::Result => vec![9],
        };
        Code {
            lines: CODE.to_vec(),
            lit,
        }
    }

    fn canvas(&self, view: &Viewport, options: DrawOptions) -> Figure {
        canvas::draw_joint(self, view, options)
    }

    fn diagrams(&self) -> Tabs {
        Tabs {
            titles: &["Status tree", "Gap against height"],
            focus: usize::from(self.stage == Stage::Result),
        }
    }

    fn diagram(&self, index: usize, size: Vec2, options: DrawOptions) -> Figure {
        let (mut figure, run) = (Figure::new(size), &self.run);
        match (index, &self.status, self.vertices().first()) {
            (0, Some(status), Some(&vertex)) => {
                let place = |edge: EdgeId| run.heading.coordinates(self.hit(vertex, edge)).x;
                let view = TreeView { status, changes: self.changes(), detailed: self.detail.is_some(), facing: None, order: &|a, b| run.order(a, b), place: &place };
                tree::draw(&mut figure, &view, options);
            }
            (0, ..) => figure.placeholder("During the joint sweep, one tree holds both polygons’ edges on the sweep line, from back to front."),
            _ => self.gap_plot(&mut figure, options),
        }
        figure
    }

    fn tables(&self) -> Tabs {
        Tabs {
            titles: &["Events", "Vertex hits"],
            focus: usize::from(self.stage != Stage::Sort),
        }
    }

    fn table(&self, index: usize) -> Table<'_> {
        if index == 0 {
            tables::events(self)
        } else {
            tables::hits(self)
        }
    }

    fn focus(&self) -> Option<Rect> {
        let contact = || {
            around_touch(
                &self.run.pair,
                self.run
                    .contact
                    .as_ref()
                    .filter(|_| self.stage == Stage::Result)?,
            )
        };
        self.vertices()
            .first()
            .map(|&vertex| around(&self.run.pair, vertex))
            .or_else(contact)
    }

    fn quiz_diagram(&self) -> Option<usize> {
        Some(0)
    }

    fn moves(&self) -> bool {
        self.stage == Stage::Result
    }
}
