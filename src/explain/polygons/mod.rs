//! The polygon lab's lesson.

mod canvas;
mod gap_plot;
mod joint;
mod moment;
mod narrate;
mod quiz;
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
pub use refusal::Refusal;

use super::{Code, Landmark, Lesson, Look, Narration, Page, Phase, Place, Question, Table, Tabs};
use crate::Error;
use crate::avl::{Hand, Node};
use crate::check::Claim;
use crate::figure::{Figure, Role, Subject, Viewport};
use crate::geometry::{Heading, Point, Rect, Vec2};
use crate::polygons::{
    Contact, EdgeId, JointRun, Outcome, Pair, Run, Side, Sides, Step, VertexId, is_simple,
};
use crate::scene::{Number, Polygons};
use joint::JointPage;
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
pub struct Drawing {
    /// The direction of motion, with length 1.
    way: Vec2,
    claimed: Option<Claim>,
    rings: Sides<Vec<Point>>,
    simple: Sides<bool>,
    bounds: Sides<Option<Rect>>,
}

/// Visible intervals come first if P slides toward +x. The joint sweep follows if they do not answer.
pub struct PolygonLesson {
    drawing: Rc<Drawing>,
    refusal: Option<Refusal>,
    run: Option<Rc<Run>>,
    joint: Option<Rc<JointRun>>,
}

impl PolygonLesson {
    pub fn new(scene: &Polygons, claimed: Option<Claim>) -> Self {
        let (pair, heading) = (Pair::new(&scene.rings), Heading(scene.direction));
        let refusal = pair.as_ref().err().copied().map(Refusal);
        let run =
            pair.as_ref().ok().filter(|_| heading.is_rightward()).map(|pair| Rc::new(Run::new(pair.clone())));
        let unanswered = run.as_ref().is_none_or(|run| matches!(run.outcome, Outcome::Entangled(_)));
        let joint = pair.ok().filter(|_| unanswered).map(|pair| Rc::new(JointRun::new(pair, heading)));
        let simple = Sides::from_fn(|side| refusal.is_none() || is_simple(&scene.rings[side]));
        let bounds = Sides::from_fn(|side| Rect::around(scene.rings[side].iter().copied()));
        let drawing =
            Drawing { rings: scene.rings.clone(), simple, bounds, way: scene.direction.unit(), claimed };
        Self { drawing: Rc::new(drawing), refusal, run, joint }
    }

    fn first_joint_step(&self) -> usize {
        self.run.as_ref().map_or(0, |run| run.steps())
    }

    fn joint_page(&self, place: Place) -> Option<JointPage> {
        let run = self.joint.clone().filter(|_| place.step >= self.first_joint_step())?;
        Some(JointPage::new(self.drawing.clone(), run, self.first_joint_step(), place))
    }

    /// For a place that has no joint page.
    fn moment(&self, place: Place) -> Result<Moment, Refusal> {
        self.run
            .clone()
            .map(|run| Moment::new(run, place))
            .ok_or_else(|| self.refusal.expect("a valid pair has a run"))
    }

    fn narrate(&self, moment: &Result<Moment, Refusal>) -> Narration {
        match moment {
            Ok(moment) => narrate::moment(moment),
            Err(refusal) => refusal.narration(&self.drawing.rings),
        }
    }

    /// The vertex that a step of the visible-interval method is about.
    fn vertex_at(&self, step: usize) -> Option<(&Run, VertexId)> {
        let run = self.run.as_deref()?;
        if let Step::Event(vertex) | Step::Cast(vertex) = run.step(step) { Some((run, vertex)) } else { None }
    }
}

impl Drawing {
    /// How far P slides at the end: to the contact, or clear past Q.
    fn travel(&self, contact: Option<&Contact>) -> f64 {
        let reach = |side: Side| {
            Rect::around(self.rings[side].iter().map(|&p| Heading(self.way).coordinates(p)))
                .unwrap_or_default()
        };
        contact.map_or_else(
            || (reach(Side::Q).max.x - reach(Side::P).min.x).max(reach(Side::P).width() * 1.25),
            |contact| contact.distance,
        )
    }
}

impl Lesson for PolygonLesson {
    fn refusal(&self) -> Option<Error> {
        self.refusal.map(|refusal| refusal.error(&self.drawing.rings))
    }

    fn phases(&self) -> Vec<Phase> {
        let mut starts = Vec::new();
        let ending = |hit: bool| [if hit { "Contact" } else { "Miss" }, "End"];
        if let Some(run) = &self.run {
            let first = Sides::from_fn(|side| run.pair[side].event(side, 0));
            let last = match run.outcome {
                Outcome::Entangled(_) => ("entangled", ["Fails", "Fails"]),
                ref outcome => ("result", ending(matches!(outcome, Outcome::Contact(_)))),
            };
            let phases = [
                ("sort", ["Sort", "Sort"], Step::Sort, Role::Muted),
                ("sweep-p", ["Sweep P", "P"], Step::Event(first[Side::P]), Role::P),
                ("sweep-q", ["Sweep Q", "Q"], Step::Event(first[Side::Q]), Role::Q),
                ("hits-p", ["P’s vertices → Q", "P → Q"], Step::Cast(first[Side::P]), Role::P),
                ("hits-q", ["Q’s vertices → P", "Q → P"], Step::Cast(first[Side::Q]), Role::Q),
                (last.0, last.1, Step::Smallest, Role::Hit),
            ];
            starts.extend(phases.map(|(name, labels, step, role)| (name, labels, run.number(step), role)));
        }
        let mut end = self.first_joint_step();
        if let Some(joint) = &self.joint {
            starts.push(("joint", ["Joint sweep", "Joint"], end, Role::Active));
            starts.push(("result", ending(joint.contact.is_some()), end + joint.levels() + 1, Role::Hit));
            end += joint.levels() + 2;
        }
        if starts.is_empty() {
            return vec![Phase::new("refused", ["Nothing to run yet", ""], 0..1, Role::Muted)];
        }
        let ends = starts.iter().skip(1).map(|phase| phase.2).chain([end]);
        let phases = starts
            .iter()
            .zip(ends)
            .map(|(&(name, labels, start, role), end)| Phase::new(name, labels, start..end, role));
        phases.filter(|phase| !phase.steps.is_empty()).collect()
    }

    fn details(&self, step: usize) -> usize {
        let parts = || self.moment(Place::step(step)).map_or(1, |moment| moment.parts.len());
        self.joint_page(Place::step(step)).map_or_else(parts, |page| page.moves.len()).max(1)
    }

    fn position(&self, place: Place) -> String {
        let words = |(run, vertex): (&Run, VertexId)| {
            format!(
                "vertex {} of {}",
                run.pair[vertex.side].event_of(vertex) + 1,
                run.pair[vertex.side].len()
            )
        };
        self.vertex_at(place.step).map(words).unwrap_or_default()
    }

    fn narration(&self, place: Place) -> Narration {
        self.joint_page(place)
            .map_or_else(|| self.narrate(&self.moment(place)), |page| page.narration().clone())
    }

    fn trace(&self, step: usize) -> Vec<(&'static str, Value)> {
        if let Some(page) = self.joint_page(Place::step(step)) {
            return page.trace();
        }
        let (Some((run, vertex)), Ok(moment)) = (self.vertex_at(step), self.moment(Place::step(step))) else {
            return Vec::new();
        };
        let mut fields =
            vec![("vertex", json!(vertex.index())), ("y", json!(Number(run.pair.point(vertex).y)))];
        if moment.step == Step::Event(vertex) {
            fields.push(("tree", tree_json(run.status_after(vertex).root(), &|edge| edge.index().into())));
            fields.extend(moment.added().map(|added| {
                (
                    "interval",
                    json!({"from": Number(added.from), "to": Number(added.to), "edge": added.edge.index()}),
                )
            }));
        } else {
            let hit = moment.hit_of(vertex).map(
                |hit| json!({"edge": hit.edge.index(), "x": Number(hit.point.x), "gap": Number(hit.gap)}),
            );
            fields.push(("hit", json!(hit)));
        }
        fields
    }

    fn bounds(&self) -> Rect {
        let travel = match (&self.joint, self.run.as_ref().map(|run| &run.outcome)) {
            (Some(joint), _) => self.drawing.travel(joint.contact.as_ref()),
            (_, Some(Outcome::Contact(contact))) => contact.distance,
            (_, Some(_)) => self.drawing.travel(None),
            _ => 0.0,
        };
        let claimed = if let Some(Claim::Distance(Some(distance))) = self.drawing.claimed {
            distance.clamp(-3.0 * travel, 3.0 * travel)
        } else {
            0.0
        };
        let [p, q] = self.drawing.bounds.0;
        let moved = [travel, claimed].map(|by| p.map(|p| p.shift(self.drawing.way * by)));
        [p, q]
            .into_iter()
            .chain(moved)
            .flatten()
            .reduce(Rect::union)
            .unwrap_or(Rect::new(0.0, 0.0, 20.0, 12.0))
    }

    fn page(&self, place: Place) -> Box<dyn Page> {
        if let Some(page) = self.joint_page(place) {
            return Box::new(page);
        }
        let moment = self.moment(place).map(Moment::with_status);
        Box::new(PolygonPage { drawing: self.drawing.clone(), narration: self.narrate(&moment), moment })
    }

    fn questions(&self, step: usize) -> Vec<Question> {
        let own =
            || self.moment(Place::step(step)).map(|moment| quiz::sweep(&moment, step)).unwrap_or_default();
        self.joint_page(Place::step(step)).map_or_else(own, |page| quiz::joint(&page, step))
    }

    fn landmark(&self, step: usize) -> Option<Landmark> {
        self.vertex_at(step).map(|(run, vertex)| (vertex.index(), run.pair.point(vertex)))
    }

    fn step_about(&self, phase: &Phase, (index, place): Landmark) -> Option<usize> {
        let (run, first) = self.vertex_at(phase.steps.start)?;
        // An insertion renumbers a vertex and a drag moves it, but no edit does both.
        let ring = run.pair[first.side].ring();
        let index = ring.iter().position(|&p| p == place).unwrap_or(index.min(ring.len() - 1));
        Some(phase.steps.start + run.pair[first.side].event_of(first.side.vertex(index)))
    }
}

fn tree_json(node: Option<Node<'_, EdgeId>>, name: &dyn Fn(EdgeId) -> Value) -> Value {
    let Some(node) = node else { return Value::Null };
    let children = [("left", Hand::Left), ("right", Hand::Right)]
        .map(|(key, hand)| (key, tree_json(node.child(hand), name)));
    [("edge", name(node.key()))].into_iter().chain(children).collect::<Value>()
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
            (Ok(moment), 0) => tree::draw_sweep(&mut figure, moment, look),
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

    fn quiz_diagram(&self) -> Option<usize> {
        Some(0)
    }

    fn moves(&self) -> bool {
        self.step() == Step::Result
    }
}
