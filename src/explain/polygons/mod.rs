//! The polygon lab's lesson.

mod canvas;
mod gap_plot;
mod moment;
mod narrate;
mod refusal;
mod strips;
mod tables;
#[cfg(test)]
mod tests;
mod textbook;
mod tree;

use std::rc::Rc;

use serde_json::{Value, json};

pub use narrate::touch_in_words;
pub use refusal::{Refusal, admit, entangled};

use super::{Code, Landmark, Lesson, Look, Narration, Page, Phase, Place, Table, Tabs};
use crate::Error;
use crate::avl::{Hand, Node};
use crate::figure::{Figure, Role, Subject, Viewport};
use crate::geometry::{Point, Rect, Vec2, vec2};
use crate::polygons::{EdgeId, Outcome, Run, Side, Sides, Step, VertexId, is_simple};
use crate::scene::{Number, Polygons};
use moment::Moment;

const CODE: &[&str] = &[
    "sort the vertices by y",
    "for each vertex v of P, then of Q",
    "  e ← outermost edge in the tree",
    "  add interval (previous y, v.y, e)",
    "  remove the edges that end at v",
    "  insert the edges that start at v",
    "    rotate wherever balance is ±2",
    "for each vertex v of P, then of Q",
    "  search the other’s intervals for v.y",
    "  gap ← distance in x to that edge",
    "  keep the smallest gap",
    "slide P by the smallest gap",
];

pub fn role(side: Side) -> Role {
    [Role::P, Role::Q][side as usize]
}

impl From<VertexId> for Subject {
    fn from(vertex: VertexId) -> Self {
        Self::Vertex { ring: vertex.side as usize, index: vertex.index() }
    }
}

impl From<EdgeId> for Subject {
    fn from(edge: EdgeId) -> Self {
        Self::Edge { ring: edge.side as usize, index: edge.index() }
    }
}

fn interval_subject(side: Side, index: usize) -> Subject {
    Subject::Interval { ring: side as usize, index }
}

/// What is drawn, whether or not it has a run.
struct Drawing {
    rings: Sides<Vec<Point>>,
    simple: Sides<bool>,
    bounds: Sides<Option<Rect>>,
}

pub struct PolygonLesson {
    drawing: Rc<Drawing>,
    run: Result<Rc<Run>, Refusal>,
}

impl PolygonLesson {
    pub fn new(scene: &Polygons) -> Self {
        let run = admit(scene).map(|pair| Rc::new(Run::new(pair)));
        let simple = Sides::from_fn(|side| run.is_ok() || is_simple(&scene.rings[side]));
        let bounds = Sides::from_fn(|side| Rect::around(scene.rings[side].iter().copied()));
        Self { drawing: Rc::new(Drawing { rings: scene.rings.clone(), simple, bounds }), run }
    }

    fn moment(&self, place: Place) -> Result<Moment, Refusal> {
        self.run.clone().map(|run| Moment::new(run, place))
    }

    fn narrate(&self, moment: &Result<Moment, Refusal>) -> Narration {
        match moment {
            Ok(moment) => narrate::moment(moment),
            Err(refusal) => refusal.narration(&self.drawing.rings),
        }
    }
}

impl Drawing {
    /// How far P slides at the end: to the contact, or clear past Q.
    fn travel(&self, outcome: &Outcome) -> f64 {
        match (outcome, self.bounds.0) {
            (Outcome::Contact(contact), _) => contact.distance,
            (Outcome::Miss, [Some(p), Some(q)]) => (q.max.x - p.min.x).max(p.width() * 1.25),
            _ => 0.0,
        }
    }
}

impl Lesson for PolygonLesson {
    fn refusal(&self) -> Option<Error> {
        match &self.run {
            Err(refusal) => Some(refusal.error(&self.drawing.rings)),
            Ok(run) => matches!(run.outcome, Outcome::Entangled(_))
                .then(|| entangled(&run.pair, run.casts[run.casts.len() - 1].vertex)),
        }
    }

    fn phases(&self) -> Vec<Phase> {
        let Ok(run) = &self.run else {
            return vec![Phase::new("refused", ["Nothing to run yet", ""], 0..1, Role::Muted)];
        };
        let first = Sides::from_fn(|side| run.pair[side].event(side, 0));
        let ending = match run.outcome {
            Outcome::Contact(_) => "Contact",
            Outcome::Miss => "Miss",
            Outcome::Entangled(_) => "Stopped",
        };
        let phases = [
            ("sort", ["Sort", "Sort"], Step::Sort, Role::Muted),
            ("sweep-p", ["Sweep P", "P"], Step::Event(first[Side::P]), Role::P),
            ("sweep-q", ["Sweep Q", "Q"], Step::Event(first[Side::Q]), Role::Q),
            ("hits-p", ["P’s vertices → Q", "P → Q"], Step::Cast(first[Side::P]), Role::P),
            ("hits-q", ["Q’s vertices → P", "Q → P"], Step::Cast(first[Side::Q]), Role::Q),
            ("result", [ending, "End"], Step::Smallest, Role::Hit),
        ];
        let ends = phases.iter().skip(1).map(|phase| run.number(phase.2)).chain([run.steps()]);
        (phases.iter().zip(ends))
            .map(|(&(name, labels, step, role), end)| Phase::new(name, labels, run.number(step)..end, role))
            .filter(|phase| !phase.steps.is_empty())
            .collect()
    }

    fn details(&self, step: usize) -> usize {
        self.moment(Place::step(step)).map_or(1, |moment| moment.parts.len().max(1))
    }

    fn position(&self, place: Place) -> String {
        let Ok(run) = &self.run else { return String::new() };
        let (Step::Event(vertex) | Step::Cast(vertex)) = run.step(place.step) else { return String::new() };
        let polygon = &run.pair[vertex.side];
        format!("vertex {} of {}", polygon.event_of(vertex) + 1, polygon.len())
    }

    fn narration(&self, place: Place) -> Narration {
        self.narrate(&self.moment(place))
    }

    fn trace(&self, step: usize) -> Vec<(&'static str, Value)> {
        let Ok(moment) = self.moment(Place::step(step)) else { return Vec::new() };
        let run = &moment.run;
        match moment.step {
            Step::Event(vertex) => {
                let mut fields = vec![
                    ("vertex", json!(vertex.index())),
                    ("y", json!(Number(run.pair.point(vertex).y))),
                    ("tree", tree_json(run.status_after(vertex).root())),
                ];
                fields.extend(moment.added().map(|added| {
                    ("interval", json!({"from": Number(added.from), "to": Number(added.to), "edge": added.edge.index()}))
                }));
                fields
            }
            Step::Cast(vertex) => {
                let hit = moment.hit_of(vertex).map(
                    |hit| json!({"edge": hit.edge.index(), "x": Number(hit.point.x), "gap": Number(hit.gap)}),
                );
                vec![
                    ("vertex", json!(vertex.index())),
                    ("y", json!(Number(run.pair.point(vertex).y))),
                    ("hit", json!(hit)),
                ]
            }
            _ => Vec::new(),
        }
    }

    fn bounds(&self) -> Rect {
        let [p, q] = self.drawing.bounds.0;
        let travel = self.run.as_ref().map_or(0.0, |run| self.drawing.travel(&run.outcome));
        let all = [p, q, p.map(|p| p.shift(vec2(travel, 0.0)))];
        all.into_iter().flatten().reduce(Rect::union).unwrap_or(Rect::new(0.0, 0.0, 20.0, 12.0))
    }

    fn page(&self, place: Place) -> Box<dyn Page> {
        let moment = self.moment(place).map(Moment::with_status);
        Box::new(PolygonPage { drawing: self.drawing.clone(), narration: self.narrate(&moment), moment })
    }

    fn landmark(&self, step: usize) -> Option<Landmark> {
        let run = self.run.as_ref().ok()?;
        let (Step::Event(vertex) | Step::Cast(vertex)) = run.step(step) else { return None };
        Some((vertex.index(), run.pair.point(vertex)))
    }

    fn step_about(&self, phase: &Phase, (index, place): Landmark) -> Option<usize> {
        let run = self.run.as_ref().ok()?;
        let (Step::Event(first) | Step::Cast(first)) = run.step(phase.steps.start) else { return None };
        // An insertion renumbers a vertex and a drag moves it, but no edit does both.
        let ring = run.pair[first.side].ring();
        let index = ring.iter().position(|&p| p == place).unwrap_or(index.min(ring.len() - 1));
        Some(phase.steps.start + run.pair[first.side].event_of(first.side.vertex(index)))
    }
}

fn tree_json(node: Option<Node<'_, EdgeId>>) -> Value {
    let Some(node) = node else { return Value::Null };
    let children =
        [("left", Hand::Left), ("right", Hand::Right)].map(|(key, hand)| (key, tree_json(node.child(hand))));
    [("edge", node.key().index().into())].into_iter().chain(children).collect::<Value>()
}

struct PolygonPage {
    drawing: Rc<Drawing>,
    moment: Result<Moment, Refusal>,
    narration: Narration,
}

impl PolygonPage {
    fn step(&self) -> Step {
        self.moment.as_ref().map_or(Step::Sort, |moment| moment.step)
    }
}

impl Page for PolygonPage {
    fn narration(&self) -> &Narration {
        &self.narration
    }

    fn code(&self) -> Code {
        Code { lines: CODE, lit: self.moment.as_ref().map(Moment::lit_lines).unwrap_or_default() }
    }

    fn canvas(&self, view: &Viewport, look: Look) -> Figure {
        canvas::draw(&self.drawing, &self.moment, view, look)
    }

    fn diagrams(&self) -> Tabs {
        let focus = usize::from(!matches!(self.step(), Step::Sort | Step::Event(_)));
        Tabs { titles: &["Status tree", "Gap against y"], focus }
    }

    fn diagram(&self, index: usize, size: Vec2, look: Look) -> Figure {
        let mut figure = Figure::new(size);
        match (&self.moment, index) {
            (Err(_), _) => figure.placeholder("This needs two simple polygons that do not touch."),
            (Ok(moment), 0) => tree::draw(&mut figure, moment, look),
            (Ok(moment), _) => gap_plot::draw(&mut figure, moment, look),
        }
        figure
    }

    fn tables(&self) -> Tabs {
        let focus = match self.step() {
            Step::Sort => 0,
            Step::Event(_) => 1,
            _ => 2,
        };
        Tabs { titles: &["Events", "Visible intervals", "Vertex hits"], focus }
    }

    fn table(&self, index: usize) -> Table<'_> {
        match &self.moment {
            Err(_) => Table::nothing(&[], "The tables fill in as the run goes."),
            Ok(moment) => [tables::events, tables::intervals, tables::hits][index](moment),
        }
    }

    fn moves(&self) -> bool {
        self.step() == Step::Result
    }
}
