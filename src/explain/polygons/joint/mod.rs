//! The joint sweep's part of a lesson: one step for each height, and then the result.

mod narrate;
mod tables;

use std::rc::Rc;

use serde_json::{Value, json};

use super::gap_plot::{self, Dot, Plot};
use super::tree::{self, TreeView};
use super::{Drawing, canvas, tree_json};
use crate::avl::Change;
use crate::explain::{Code, Look, Narration, Page, Place, Table, Tabs};
use crate::figure::{Figure, Viewport};
use crate::geometry::{Point, Vec2, point};
use crate::polygons::{EdgeId, JointRun, Measure, Move, Status, VertexId};
use crate::scene::Number;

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
                if place.detail.map_or(status.is_none() && matches!(seen, Move::Look(..)), |detail| {
                    detail == moves.len()
                }) {
                    status = Some(tree.clone());
                }
                moves.push(seen);
            });
        }
        let detail = place.detail.filter(|&detail| detail < moves.len());
        let mut page =
            Self { drawing, run, first, stage, moves, detail, status, narration: Narration::default() };
        page.narration = narrate::page(&page);
        page
    }

    /// The current move, or all of them for a whole height.
    pub fn shown(&self) -> &[Move] {
        self.detail.map_or(&self.moves, |detail| &self.moves[detail..=detail])
    }

    pub fn vertices(&self) -> &[VertexId] {
        if let Stage::Level(level) = self.stage { &self.run.events[self.run.level(level)] } else { &[] }
    }

    /// The gaps measured so far.
    pub fn measures(&self) -> &[Measure] {
        let all = &self.run.measures[..];
        let Stage::Level(level) = self.stage else {
            return if self.stage == Stage::Sort { &[] } else { all };
        };
        let done = &self.moves[..self.detail.map_or(self.moves.len(), |detail| detail + 1)];
        let here = done
            .iter()
            .filter(|seen| matches!(seen, Move::Look(vertex, Some(edge)) if vertex.side != edge.side))
            .count();
        &all[..all.partition_point(|measure| measure.level < level) + here]
    }

    pub fn is_current(&self, measure: &Measure) -> bool {
        self.stage == Stage::Level(measure.level)
            && self.shown().contains(&Move::Look(measure.vertex, Some(measure.edge)))
    }

    /// Whether a measure has the smallest gap so far.
    pub fn leads(&self, measure: &Measure) -> bool {
        measure.order.is_le() && self.measures().last().is_some_and(|last| last.best == measure.best)
    }

    /// Where a vertex's line of motion meets an edge.
    pub fn hit(&self, vertex: VertexId, edge: EdgeId) -> Point {
        let (run, v) = (&self.run, self.run.pair.point(vertex));
        let [x, y] = run
            .heading
            .moved(v, &run.heading.steps_to(v, run.pair.edge(edge)))
            .map(|value| crate::geometry::round(&value));
        point(x, y)
    }

    pub fn height(&self, vertex: VertexId) -> f64 {
        self.run.heading.coordinates(self.run.pair.point(vertex)).y
    }

    pub fn changes(&self) -> Vec<Change<EdgeId>> {
        self.shown()
            .iter()
            .filter_map(|seen| if let Move::Tree(change) = seen { Some(*change) } else { None })
            .collect()
    }

    pub fn trace(&self) -> Vec<(&'static str, Value)> {
        let Some(status) = &self.status else { return Vec::new() };
        let gap = |m: &Measure| json!({"vertex": m.vertex.to_string(), "edge": m.edge.to_string(), "gap": Number(self.run.gap(m.vertex, m.edge))});
        let gaps = self
            .measures()
            .iter()
            .rev()
            .take_while(|measure| self.stage == Stage::Level(measure.level))
            .map(gap);
        vec![
            ("vertices", self.vertices().iter().map(ToString::to_string).collect()),
            ("edges", tree_json(status.root(), &|edge| edge.to_string().into())),
            ("gaps", gaps.collect()),
        ]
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
            Move::Look(vertex, Some(edge)) if vertex.side != edge.side => vec![5, 6, 7],
            Move::Look(..) => vec![5],
        };
        let lit = match self.stage {
            Stage::Sort => vec![0],
            Stage::Level(_) => self.shown().iter().flat_map(lines).collect(),
            Stage::Result => vec![9],
        };
        Code { lines: CODE, lit }
    }

    fn canvas(&self, view: &Viewport, look: Look) -> Figure {
        canvas::draw_joint(self, view, look)
    }

    fn diagrams(&self) -> Tabs {
        Tabs {
            titles: &["Status tree", "Gap against height"],
            focus: usize::from(self.stage == Stage::Result),
        }
    }

    fn diagram(&self, index: usize, size: Vec2, look: Look) -> Figure {
        let (mut figure, run) = (Figure::new(size), &self.run);
        match (index, &self.status, self.vertices().first()) {
            (0, Some(status), Some(&vertex)) => {
                let place = |edge: EdgeId| run.heading.coordinates(self.hit(vertex, edge)).x;
                let view = TreeView { status, changes: self.changes(), detailed: self.detail.is_some(), facing: None, order: &|a, b| run.order(a, b), place: &place };
                tree::draw(&mut figure, &view, look);
            }
            (0, ..) => figure.placeholder("During the joint sweep, one tree holds both polygons’ edges on the sweep line, from back to front."),
            _ => {
                let stride = run.measures.len().div_ceil(gap_plot::MOST_DOTS).max(1);
                let dot = |(index, m): (usize, &Measure)| {
                    let at = || point(run.gap(m.vertex, m.edge), self.height(m.vertex));
                    (index % stride == 0 || self.leads(m)).then(|| Dot { vertex: m.vertex, at: at(), seen: index < self.measures().len(), current: self.is_current(m), leads: self.leads(m) })
                };
                let dots = run.measures.iter().enumerate().filter_map(dot).take(2 * gap_plot::MOST_DOTS).collect();
                let plot = Plot { curve: Vec::new(), dots, level: self.vertices().first().map(|&vertex| self.height(vertex)), axis: "height" };
                gap_plot::plot(&mut figure, &plot, look);
            }
        }
        figure
    }

    fn tables(&self) -> Tabs {
        Tabs { titles: &["Events", "Vertex hits"], focus: usize::from(self.stage != Stage::Sort) }
    }

    fn table(&self, index: usize) -> Table<'_> {
        if index == 0 { tables::events(self) } else { tables::hits(self) }
    }

    fn quiz_diagram(&self) -> Option<usize> {
        Some(0)
    }

    fn moves(&self) -> bool {
        self.stage == Stage::Result
    }
}
