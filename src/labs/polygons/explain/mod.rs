//! The polygon lab's lesson.

mod canvas;
mod drawing;
mod gap_plot;
mod involving;
mod joint;
mod moment;
mod narrate;
mod overview;
mod page;
mod quiz;

mod strips;
mod tables;
#[cfg(test)]
mod tests;
mod textbook;
mod tree;

use std::cell::Cell;
use std::rc::Rc;

pub use canvas::draw_alone;
pub use drawing::Drawing;
use joint::JointPage;
use moment::Moment;
pub use narrate::touch_in_words;
use overview::Overview;
pub use page::CODE;
use page::PolygonPage;
use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::json;

use super::refusal::Refusal;
use super::scene::PolygonScene;
use super::subject::PolygonSubject;
use crate::Error;
use crate::algorithms::avl::{Hand, Node};
use crate::algorithms::geometry::{Heading, PointExt, Rect, RectExt, Vec2Ext};
use crate::algorithms::polygons::{
    Contact, EdgeId, JointRun, Outcome, Pair, Run, Side, Sides, Step, VertexId,
};
use crate::figure::{Narration, Role, StripTree, Subject};
use crate::json::Number;
use crate::lab::question::index_in;
use crate::lab::trace::{Field, field};
use crate::lab::{Landmark, Page, Phase, Place, Playback, Prepared, Question};
use crate::labs::polygons::claim::Claim;
use crate::task::Progress;
use crate::words::grouped;

pub fn role(side: Side) -> Role {
    [Role::P, Role::Q][side as usize]
}

fn interval_subject(side: Side, index: usize) -> Subject {
    PolygonSubject::Interval(side, index).into()
}

/// Visible intervals come first if P slides toward +x. The joint sweep follows if they do not answer.
pub struct PolygonPlayback {
    drawing: Rc<Drawing>,
    refusal: Option<Refusal>,
    run: Option<Rc<Run>>,
    joint: Option<Rc<JointRun>>,
    overview: Rc<Overview>,
    /// A step and its number of details, which the transport asks for at every frame.
    details: Cell<Option<(usize, usize)>>,
}

pub async fn prepare(
    scene: &PolygonScene,
    claimed: Option<Claim>,
    progress: &Progress,
) -> Prepared {
    let (pair, heading) = (
        Pair::checked(&scene.rings, progress).await,
        Heading(scene.direction),
    );
    let (refusal, simple) = pair
        .as_ref()
        .err()
        .map_or((None, Sides([true; 2])), |(fault, simple)| {
            (Some(Refusal(*fault)), simple.clone())
        });
    let (mut run, mut joint) = (None, None);
    if let Ok(pair) = pair {
        if heading.is_rightward() {
            run = Some(Run::new(pair.clone(), progress).await);
        }
        if run
            .as_ref()
            .is_none_or(|run| matches!(run.outcome, Outcome::Entangled(_)))
        {
            joint = Some(JointRun::new(pair, heading, progress).await);
        }
    }
    progress
        .begin(
            "Getting ready to draw",
            scene.rings.0.iter().map(Vec::len).sum(),
        )
        .await;
    let outlines = Sides(
        progress
            .both(
                scene
                    .rings
                    .0
                    .each_ref()
                    .map(async |ring| StripTree::new(ring.clone())),
            )
            .await,
    );
    progress
        .begin(
            "Plotting the gap",
            run.as_ref().map_or(0, |run| run.casts.len()),
        )
        .await;
    let overview = run.as_ref().map(Overview::new).unwrap_or_default();
    let way = scene.direction.unit();
    Box::new(move || {
        let (drawing, overview) = (
            Rc::new(Drawing::new(way, outlines, simple, claimed)),
            Rc::new(overview),
        );
        Rc::new(PolygonPlayback {
            drawing,
            refusal,
            run: run.map(Rc::new),
            joint: joint.map(Rc::new),
            overview,
            details: Cell::new(None),
        })
    })
}

impl PolygonPlayback {
    fn first_joint_step(&self) -> usize {
        self.run.as_ref().map_or(0, |run| run.steps())
    }

    fn joint_page(&self, place: Place) -> Option<JointPage> {
        let run = self
            .joint
            .clone()
            .filter(|_| place.step >= self.first_joint_step())?;
        Some(JointPage::new(
            self.drawing.clone(),
            run,
            self.first_joint_step(),
            place,
        ))
    }

    /// For a place that has no joint page.
    fn moment(&self, place: Place) -> Result<Moment, Refusal> {
        self.run
            .clone()
            .map(|run| Moment::new(run, self.overview.clone(), place))
            .ok_or_else(|| self.refusal.expect("a valid pair has a run"))
    }

    fn narrate(&self, moment: &Result<Moment, Refusal>) -> Narration {
        match moment {
            Ok(moment) => narrate::moment(moment),
            Err(refusal) => refusal.narration(&self.drawing.rings()),
        }
    }

    /// The vertex that a step of the visible-interval method is about.
    fn vertex_at(&self, step: usize) -> Option<(&Run, VertexId)> {
        let run = self.run.as_deref()?;
        if let Step::Event(vertex) | Step::Cast(vertex) = run.step(step) {
            Some((run, vertex))
        } else {
            None
        }
    }
}

impl Playback for PolygonPlayback {
    fn refusal(&self) -> Option<Error> {
        self.refusal
            .map(|refusal| refusal.error(&self.drawing.rings()))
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
                (
                    "sweep-p",
                    ["Sweep P", "P"],
                    Step::Event(first[Side::P]),
                    Role::P,
                ),
                (
                    "sweep-q",
                    ["Sweep Q", "Q"],
                    Step::Event(first[Side::Q]),
                    Role::Q,
                ),
                (
                    "hits-p",
                    ["P’s vertices → Q", "P → Q"],
                    Step::Cast(first[Side::P]),
                    Role::P,
                ),
                (
                    "hits-q",
                    ["Q’s vertices → P", "Q → P"],
                    Step::Cast(first[Side::Q]),
                    Role::Q,
                ),
                (last.0, last.1, Step::Smallest, Role::Hit),
            ];
            starts.extend(
                phases.map(|(name, labels, step, role)| (name, labels, run.number(step), role)),
            );
        }
        let mut end = self.first_joint_step();
        if let Some(joint) = &self.joint {
            starts.push(("joint", ["Joint sweep", "Joint"], end, Role::Active));
            starts.push((
                "result",
                ending(joint.contact.is_some()),
                end + joint.levels() + 1,
                Role::Hit,
            ));
            end += joint.levels() + 2;
        }
        if starts.is_empty() {
            return vec![Phase::new(
                "refused",
                ["Nothing to run yet", ""],
                0..1,
                Role::Muted,
            )];
        }
        let ends = starts.iter().skip(1).map(|phase| phase.2).chain([end]);
        let phases = starts
            .iter()
            .zip(ends)
            .map(|(&(name, labels, start, role), end)| Phase::new(name, labels, start..end, role));
        phases.filter(|phase| !phase.steps.is_empty()).collect()
    }

    fn details(&self, step: usize) -> usize {
        let parts = || {
            self.moment(Place::step(step))
                .map_or(1, |moment| moment.parts.len())
        };
        let count = || {
            (
                step,
                self.joint_page(Place::step(step))
                    .map_or_else(parts, |page| page.moves.len())
                    .max(1),
            )
        };
        let known = self
            .details
            .get()
            .filter(|known| known.0 == step)
            .unwrap_or_else(count);
        self.details.set(Some(known));
        known.1
    }

    fn position(&self, place: Place) -> String {
        let words = |(run, vertex): (&Run, VertexId)| {
            format!(
                "vertex {} of {}",
                grouped(run.pair[vertex.side].event_of(vertex) + 1),
                grouped(run.pair[vertex.side].len())
            )
        };
        self.vertex_at(place.step).map(words).unwrap_or_default()
    }

    fn narration(&self, place: Place) -> Narration {
        self.joint_page(place).map_or_else(
            || self.narrate(&self.moment(place)),
            |page| page.narration().clone(),
        )
    }

    fn trace(&self, step: usize) -> Vec<Field> {
        if let Some(page) = self.joint_page(Place::step(step)) {
            return page.trace();
        }
        let Some((run, vertex)) = self.vertex_at(step) else {
            return Vec::new();
        };
        let mut fields = vec![
            field("vertex", &vertex.index()),
            field("y", &Number(run.pair.point(vertex).y)),
        ];
        if run.step(step) == Step::Event(vertex) {
            fields.push(field(
                "tree",
                &TreeJson(run.status_after(vertex).root(), EdgeId::index),
            ));
            fields.extend(run.added(vertex).map(|added| {
                field(
                    "interval",
                    &json!({"from": Number(added.from), "to": Number(added.to), "edge": added.edge.index()}),
                )
            }));
        } else {
            let hit = self
                .moment(Place::step(step))
                .ok()
                .and_then(|moment| moment.hit_of(vertex));
            let hit = hit.map(
                |hit| json!({"edge": hit.edge.index(), "x": Number(hit.point.x), "gap": Number(hit.gap)}),
            );
            fields.push(field("hit", &hit));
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
        let claimed = if let Some(distance) = self.drawing.claimed.and_then(|claim| claim.distance)
        {
            distance.clamp(-3.0 * travel, 3.0 * travel)
        } else {
            0.0
        };
        let [p, q] = Side::BOTH.map(|side| self.drawing.bounds(side));
        let moved = [travel, claimed].map(|by| p.map(|p| p + self.drawing.way * by));
        [p, q]
            .into_iter()
            .chain(moved)
            .flatten()
            .reduce(|a, b| a.union(b))
            .unwrap_or(Rect::from_xywh(0.0, 0.0, 20.0, 12.0))
    }

    fn page(&self, place: Place) -> Box<dyn Page> {
        if let Some(page) = self.joint_page(place) {
            return Box::new(page);
        }
        let moment = self.moment(place).map(Moment::with_status);
        Box::new(PolygonPage {
            drawing: self.drawing.clone(),
            narration: self.narrate(&moment),
            moment,
        })
    }

    fn questions(&self, step: usize) -> Vec<Question> {
        let own = || {
            self.moment(Place::step(step))
                .map(|moment| quiz::sweep(&moment, step))
                .unwrap_or_default()
        };
        self.joint_page(Place::step(step))
            .map_or_else(own, |page| quiz::joint(&page, step))
    }

    fn named(&self, name: &str) -> Option<Subject> {
        Side::BOTH.into_iter().find_map(|side| {
            let index = |letters: [char; 2]| {
                index_in(name, letters[side as usize], self.drawing.ring(side).len())
            };
            index(['p', 'q'])
                .map(|index| side.vertex(index).into())
                .or_else(|| Some(side.edge(index(['e', 'f'])?).into()))
        })
    }

    fn name_of(&self, subject: Subject) -> Option<String> {
        match PolygonSubject::of(subject)? {
            PolygonSubject::Vertex(vertex) => Some(vertex.to_string()),
            PolygonSubject::Edge(edge) => Some(edge.to_string()),
            PolygonSubject::Interval(..) | PolygonSubject::Polygon(_) => None,
        }
    }

    fn step_with(&self, subject: Subject, from: usize) -> Option<usize> {
        self.steps_with(subject)
            .into_iter()
            .filter(|&step| step >= from)
            .min()
    }

    fn landmark(&self, step: usize) -> Option<Landmark> {
        self.vertex_at(step).map(|(run, vertex)| Landmark {
            index: vertex.index(),
            position: run.pair.point(vertex),
        })
    }

    fn step_about(&self, phase: &Phase, landmark: Landmark) -> Option<usize> {
        let (run, first) = self.vertex_at(phase.steps.start)?;
        // An insertion renumbers a vertex and a drag moves it, but no edit does both.
        let ring = run.pair[first.side].ring();
        let index = ring
            .iter()
            .position(|&p| p == landmark.position)
            .unwrap_or(landmark.index.min(ring.len() - 1));
        Some(phase.steps.start + run.pair[first.side].event_of(first.side.vertex(index)))
    }
}

/// A subtree, and how its edges are named.
struct TreeJson<'a, T>(Option<Node<'a, EdgeId>>, fn(EdgeId) -> T);

impl<T: Serialize> Serialize for TreeJson<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Some(node) = self.0 else {
            return serializer.serialize_none();
        };
        let mut object = serializer.serialize_map(Some(3))?;
        object.serialize_entry("edge", &self.1(node.key()))?;
        object.serialize_entry("left", &Self(node.child(Hand::Left), self.1))?;
        object.serialize_entry("right", &Self(node.child(Hand::Right), self.1))?;
        object.end()
    }
}

/// A square on a vertex, as wide as its longer edge.
fn around(pair: &Pair, vertex: VertexId) -> Rect {
    let [a, b] = pair[vertex.side]
        .edges_at(vertex)
        .map(|id| pair.edge(id).low.distance_to(pair.edge(id).high));
    Rect::from_points(pair.point(vertex), pair.point(vertex)).grow(a.max(b) / 2.0)
}

fn around_touch(pair: &Pair, contact: &Contact) -> Option<Rect> {
    let touch = &contact.touches[0];
    Some(Rect::centered(
        touch.at[Side::Q],
        around(pair, touch.vertices.0.into_iter().flatten().next()?).extent(),
    ))
}
