//! From an SVG's paths to rings of straight edges.

use kurbo::{Affine, BezPath, PathEl, Shape as _};
use resvg::usvg::tiny_skia_path::{self, PathSegment};
use resvg::usvg::{Group, Node, Path, Transform, Tree};

use super::labels::{Labels, is_from_file};
use crate::Error;
use crate::algorithms::geometry::{Point, PointExt, point};
use crate::io::import::limits::{MAX_POINTS, too_many_points};
use crate::io::import::shape::ImportedShape;

/// A curve is cut into edges that stray from it by at most this share of its shape's size.
const FLATNESS: f64 = 1e-3;
/// A ring's last point is taken for its first if they are within this share of its shape's size.
const CLOSING_GAP: f64 = 1e-5;
/// Each shape keeps a copy of its groups' names, so only the innermost ones are kept, and no long
/// ones.
const MAX_GROUP_NAMES: usize = 8;
const MAX_NAME_BYTES: usize = 200;

/// A shape for each path that has a ring. `to_file_units` is applied after the path's own
/// transforms.
pub fn shapes(
    tree: &Tree,
    to_file_units: Affine,
    labels: &Labels,
) -> Result<Vec<ImportedShape>, Error> {
    let mut collector = ShapeCollector {
        to_file_units,
        labels,
        group_names: Vec::new(),
        shapes: Vec::new(),
        points: 0,
    };
    collector.add_group(tree.root(), None, Transform::identity())?;
    Ok(collector.shapes)
}

struct ShapeCollector<'a> {
    to_file_units: Affine,
    labels: &'a Labels,
    /// The ids and labels of the groups that we are in, from the outermost.
    group_names: Vec<String>,
    shapes: Vec<ImportedShape>,
    /// How many points the shapes have in all.
    points: usize,
}

impl ShapeCollector<'_> {
    fn labels_of(&self, id: &str) -> Vec<String> {
        let labels = self.labels.get(id).into_iter().flatten();
        labels
            .filter(|label| label.len() <= MAX_NAME_BYTES)
            .cloned()
            .collect()
    }

    fn add_group(
        &mut self,
        group: &Group,
        group_name: Option<&str>,
        outer: Transform,
    ) -> Result<(), Error> {
        // usvg's own absolute transforms count that of a `use` twice if it refers to a symbol.
        let transform = outer.pre_concat(group.transform());
        let outer_names = self.group_names.len();
        if is_from_file(group.id()) && group.id().len() <= MAX_NAME_BYTES {
            self.group_names.push(group.id().to_owned());
        }
        self.group_names.extend(self.labels_of(group.id()));
        // A group's id names its shape, if it holds just one.
        let inherited = if group.children().len() == 1 {
            group_name
        } else {
            None
        };
        for node in group.children() {
            let name = if is_from_file(node.id()) {
                Some(node.id())
            } else {
                inherited
            };
            match node {
                Node::Group(inner) => self.add_group(inner, name, transform)?,
                Node::Path(path) => self.add_path(path, name, transform)?,
                _ => {}
            }
        }
        self.group_names.truncate(outer_names);
        Ok(())
    }

    fn add_path(&mut self, path: &Path, name: Option<&str>, t: Transform) -> Result<(), Error> {
        let own_transform = Affine::new([t.sx, t.ky, t.kx, t.sy, t.tx, t.ty].map(widen));
        let rings = flatten(to_bezier(path.data(), self.to_file_units * own_transform));
        self.points += rings.iter().map(Vec::len).sum::<usize>();
        if self.points > MAX_POINTS {
            return Err(too_many_points());
        }
        if !rings.is_empty() {
            let mut shape = ImportedShape::new(name.map(str::to_owned), rings);
            shape.aliases = self.labels_of(path.id());
            shape.groups = self
                .group_names
                .iter()
                .rev()
                .take(MAX_GROUP_NAMES)
                .cloned()
                .collect();
            self.shapes.push(shape);
        }
        Ok(())
    }
}

/// usvg works in f32. Its shortest decimal is what the file said, for up to seven digits.
fn widen(value: f32) -> f64 {
    value.to_string().parse().unwrap_or(value.into())
}

fn to_bezier(path: &tiny_skia_path::Path, transform: Affine) -> BezPath {
    let at = |p: tiny_skia_path::Point| transform * point(widen(p.x), widen(p.y));
    let element = |segment| match segment {
        PathSegment::MoveTo(p) => PathEl::MoveTo(at(p)),
        PathSegment::LineTo(p) => PathEl::LineTo(at(p)),
        PathSegment::QuadTo(a, p) => PathEl::QuadTo(at(a), at(p)),
        PathSegment::CubicTo(a, b, p) => PathEl::CurveTo(at(a), at(b), at(p)),
        PathSegment::Close => PathEl::ClosePath,
    };
    path.segments().map(element).collect()
}

/// A ring for each subpath that has at least three points.
fn flatten(path: BezPath) -> Vec<Vec<Point>> {
    let size = path.bounding_box().size().max_side();
    if !size.is_finite() || size <= 0.0 {
        return Vec::new();
    }
    // SVG's y grows downward. Subtracting from 0, unlike negating, makes no −0.
    let flipped = |p: Point| point(p.x, 0.0 - p.y);
    let mut rings: Vec<Vec<Point>> = Vec::new();
    kurbo::flatten(path, FLATNESS * size, |element| {
        match (element, rings.last_mut()) {
            (PathEl::MoveTo(p), _) => rings.push(vec![flipped(p)]),
            (PathEl::LineTo(p), Some(ring)) => ring.push(flipped(p)),
            _ => {}
        }
    });
    // Relative moves add up to a last point that misses the first by rounding, and would cross its
    // edge.
    for ring in &mut rings {
        if ring.len() > 3 && ring[0].distance_to(ring[ring.len() - 1]) <= CLOSING_GAP * size {
            ring.pop();
        }
    }
    rings.retain(|ring| ring.len() >= 3);
    rings
}
