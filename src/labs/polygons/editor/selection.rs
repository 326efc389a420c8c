//! What can be selected in a pair of polygons, and the edits that apply to it.

use crate::algorithms::geometry::{Point, PointExt, Vec2, ring_edges};
use crate::algorithms::polygons::{EdgeId, Side, VertexId};
use crate::figure::Subject;
use crate::lab::editor::{Pointer, in_range};
use crate::labs::polygons::scene::PolygonScene;
use crate::labs::polygons::subject::PolygonSubject;

/// A part of a scene that can be edited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selection {
    Vertex(VertexId),
    Edge(EdgeId),
    Polygon(Side),
}

impl Selection {
    pub fn of(subject: Subject) -> Option<Self> {
        match PolygonSubject::of(subject)? {
            PolygonSubject::Vertex(vertex) => Some(Self::Vertex(vertex)),
            PolygonSubject::Edge(edge) => Some(Self::Edge(edge)),
            PolygonSubject::Polygon(side) => Some(Self::Polygon(side)),
            PolygonSubject::Interval(..) => None,
        }
    }

    pub fn under(pointer: &Pointer) -> Option<Self> {
        pointer.over.and_then(Self::of)
    }

    pub fn subject(self) -> Subject {
        match self {
            Self::Vertex(vertex) => vertex.into(),
            Self::Edge(edge) => edge.into(),
            Self::Polygon(side) => PolygonSubject::Polygon(side).into(),
        }
    }

    pub fn side(self) -> Side {
        match self {
            Self::Vertex(vertex) => vertex.side,
            Self::Edge(edge) => edge.side,
            Self::Polygon(side) => side,
        }
    }

    /// The index of the vertex, or of the edge and its first vertex.
    pub fn index(self) -> Option<usize> {
        match self {
            Self::Vertex(vertex) => Some(vertex.index()),
            Self::Edge(edge) => Some(edge.index()),
            Self::Polygon(_) => None,
        }
    }

    /// How many places the keys go through: P as a whole, its vertices, Q as a whole, and its
    /// vertices.
    pub fn places(scene: &PolygonScene) -> usize {
        scene.rings[Side::P].len() + scene.rings[Side::Q].len() + 2
    }

    /// Its place in that order.
    pub fn place(self, scene: &PolygonScene) -> usize {
        let within = self.index().map_or(0, |index| index + 1);
        match self.side() {
            Side::P => within,
            Side::Q => scene.rings[Side::P].len() + 1 + within,
        }
    }

    pub fn at_place(place: usize, scene: &PolygonScene) -> Self {
        let (side, within) = match place.checked_sub(scene.rings[Side::P].len() + 1) {
            Some(within) => (Side::Q, within),
            None => (Side::P, place),
        };
        match within {
            0 => Self::Polygon(side),
            _ => Self::Vertex(side.vertex(within - 1)),
        }
    }

    /// The scene with a vertex, or else the whole polygon, moved. `None` if two vertices would
    /// merge.
    pub fn shifted(self, by: Vec2, scene: &PolygonScene) -> Option<PolygonScene> {
        let mut edited = scene.clone();
        let ring = &mut edited.rings[self.side()];
        let moving = match self {
            Self::Vertex(vertex) => &mut ring[vertex.index()..=vertex.index()],
            Self::Edge(_) | Self::Polygon(_) => &mut ring[..],
        };
        for p in moving {
            *p = in_range(*p + by);
        }
        let merges = ring_edges(ring).any(|[a, b]| a == b);
        if merges { None } else { Some(edited) }
    }

    /// Adds a vertex on the edge, or after the vertex: at the pointer, or else half way. Returns
    /// the scene and the new vertex, unless there is no room for one.
    pub fn with_vertex_inserted(
        self,
        scene: &PolygonScene,
        pointer: Option<&Pointer>,
    ) -> Option<(PolygonScene, Self)> {
        let side = self.side();
        let index = self.index()?;
        let [a, b] = side.edge(index).ends(&scene.rings[side]);
        let pointed = pointer.map(|pointer| pointer.land(pointer.world().nearest_on(a, b)));
        let new = pointed
            .into_iter()
            .chain([a.lerp(b, 0.5)])
            .find(|&p| p != a && p != b)?;
        let mut edited = scene.clone();
        edited.rings[side].insert(index + 1, new);
        Some((edited, Self::Vertex(side.vertex(index + 1))))
    }
}

/// A drag of a vertex or of a whole polygon.
pub struct RingDrag {
    pub held: Selection,
    /// Where in the world it began, and the ring as it was then.
    from: Point,
    before: Vec<Point>,
}

impl RingDrag {
    pub fn new(held: Selection, pointer: &Pointer, scene: &PolygonScene) -> Self {
        Self {
            held,
            from: pointer.world(),
            before: scene.rings[held.side()].clone(),
        }
    }

    pub fn dragged(&self, pointer: &Pointer, scene: &PolygonScene) -> PolygonScene {
        let mut edited = scene.clone();
        let ring = &mut edited.rings[self.held.side()];
        if let Selection::Vertex(vertex) = self.held {
            ring[vertex.index()] =
                pointer.land(self.before[vertex.index()] + (pointer.world() - self.from));
        } else {
            let shift = pointer.shift_from(self.from);
            *ring = self.before.iter().map(|&p| in_range(p + shift)).collect();
        }
        edited
    }
}
