//! A shape as a file gives it, and the one outline that is taken from it.

use crate::Error;
use crate::algorithms::geometry::{Point, twice_area};
use crate::json::Number;
use crate::labs::polygons::scene::{MAX_VERTICES, drop_repeats};
use crate::words::{counted, excerpt, nearest};

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Shape {
    pub name: Option<String>,
    /// The rings that may be outer ones.
    pub rings: Vec<Vec<Point>>,
    /// How many more are known to be holes.
    pub holes: usize,
    /// What the reader had to assume.
    pub notices: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Outline {
    pub ring: Vec<Point>,
    pub notices: Vec<String>,
}

/// Names compare, and are shown, with any run of white space as one space.
fn plain(name: &str) -> String {
    name.split(|c: char| c.is_whitespace() || c.is_control())
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
}

impl Shape {
    pub fn of(rings: Vec<Vec<Point>>) -> Self {
        Self {
            rings,
            ..Self::default()
        }
    }

    /// Adds a polygon given as its outer ring and then its holes.
    pub fn add_polygon(&mut self, rings: impl IntoIterator<Item = Vec<Point>>) {
        let mut rings = rings.into_iter();
        self.rings.extend(rings.next());
        self.holes += rings.count();
    }

    pub fn add_line(&mut self, line: Vec<Point>) {
        if line.first() != line.last() && self.notices.is_empty() {
            self.notices
                .push("a line that does not end where it starts was closed".into());
        }
        self.rings.push(line);
    }

    pub fn label(&self, index: usize) -> String {
        self.name
            .as_deref()
            .map(plain)
            .filter(|name| !name.is_empty())
            .map_or_else(|| format!("shape {index}"), |name| excerpt(&name))
    }

    /// The outer ring with the largest area.
    pub fn outline(&self) -> Result<Outline, Error> {
        for p in self.rings.iter().flatten() {
            Number::checked(p.x)
                .and(Number::checked(p.y))
                .map_err(Error::new)?;
        }
        let largest = self
            .rings
            .iter()
            .rev()
            .max_by(|a, b| twice_area(a).abs().total_cmp(&twice_area(b).abs()));
        let mut ring = largest
            .cloned()
            .ok_or_else(|| Error::new("this shape has no outline"))?;
        drop_repeats(&mut ring);
        if ring.len() < 3 {
            return Err(Error::new(format!(
                "the outline has {}, and needs at least 3",
                counted(ring.len(), "vertex", "vertices")
            )));
        }
        if ring.len() > MAX_VERTICES {
            return Err(Error::new(format!(
                "the outline has {} vertices, past the limit of 1,000,000",
                ring.len()
            )));
        }
        let others = [
            (self.rings.len() - 1, "smaller ring", "smaller rings"),
            (self.holes, "hole", "holes"),
        ];
        let left: Vec<String> = others
            .into_iter()
            .filter(|other| other.0 > 0)
            .map(|(count, one, many)| counted(count, one, many))
            .collect();
        let notice = (!left.is_empty()).then(|| {
            format!(
                "took the largest outer ring, and left out {}",
                left.join(" and ")
            )
        });
        Ok(Outline {
            ring,
            notices: self.notices.iter().cloned().chain(notice).collect(),
        })
    }
}

/// The shape that `FILE#NAME` or `FILE#INDEX` means.
pub fn choose<'a>(shapes: &'a [Shape], wanted: Option<&str>) -> Result<&'a Shape, Error> {
    let listed = |indices: &[usize]| {
        let lines = indices
            .iter()
            .take(200)
            .map(|&index| format!("\n  #{index}  {}", shapes[index].label(index)));
        lines
            .chain((indices.len() > 200).then(|| "\n  …".to_owned()))
            .collect::<String>()
    };
    let all: Vec<usize> = (0..shapes.len())
        .filter(|&index| !shapes[index].rings.is_empty())
        .collect();
    let Some(wanted) = wanted else {
        if let [only] = all[..] {
            return Ok(&shapes[only]);
        }
        return Err(Error::new(format!(
            "there are {} shapes here; pick one as FILE#NAME or FILE#INDEX:{}",
            all.len(),
            listed(&all)
        )));
    };
    let names: Vec<String> = shapes
        .iter()
        .map(|shape| plain(shape.name.as_deref().unwrap_or_default()).to_lowercase())
        .collect();
    let key = plain(wanted).to_lowercase();
    let named: Vec<usize> = (0..shapes.len())
        .filter(|&index| names[index] == key)
        .collect();
    match (&named[..], wanted.parse::<usize>()) {
        (&[index], _) => Ok(&shapes[index]),
        (_, Ok(index)) => shapes.get(index).ok_or_else(|| {
            Error::new(format!(
                "there is no shape {index}: the last is {}",
                shapes.len() - 1
            ))
        }),
        ([], _) => Err(Error::new(
            match nearest(&key, names.iter().map(String::as_str))
                .and_then(|near| names.iter().position(|name| name == near))
            {
                Some(index) => format!(
                    "there is no shape named {wanted:?}; did you mean {:?}?",
                    shapes[index].label(index)
                ),
                None => format!(
                    "there is no shape named {wanted:?}; there are:{}",
                    listed(&all)
                ),
            },
        )),
        _ => Err(Error::new(format!(
            "{} shapes are named {wanted:?}; pick one as FILE#INDEX:{}",
            named.len(),
            listed(&named)
        ))),
    }
}
