//! A shape as a file gives it, and the one outline that is taken from it.

use crate::Error;
use crate::algorithms::geometry::{Point, twice_area};
use crate::json::Number;
use crate::lab::outline::{MAX_VERTICES, drop_repeats};
use crate::words::{counted, excerpt};

/// One thing in a file of outlines, such as a country with its islands. Nothing about it is checked
/// yet.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ImportedShape {
    pub name: Option<String>,
    /// Its other names and ids.
    pub aliases: Vec<String>,
    /// The names of the groups that it is in. Each picks all of its members, as one shape.
    pub groups: Vec<String>,
    /// The rings that may be outer ones.
    pub rings: Vec<Vec<Point>>,
    /// How many more are known to be holes.
    pub holes: usize,
    /// What the reader had to assume.
    pub notices: Vec<String>,
}

/// The ring of a shape that goes into a scene. It is within the limits, but may cross itself.
#[derive(Clone, Debug, PartialEq)]
pub struct Outline {
    pub ring: Vec<Point>,
    /// What was assumed or left out.
    pub notices: Vec<String>,
}

/// A name as it is compared and shown: with any run of white space as one space.
pub fn tidy_name(name: &str) -> String {
    let words = name.split(|letter: char| letter.is_whitespace() || letter.is_control());
    words
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
}

impl ImportedShape {
    pub fn new(name: Option<String>, rings: Vec<Vec<Point>>) -> Self {
        Self {
            name,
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

    /// Adds a line as a ring, whether or not it is closed.
    pub fn add_line(&mut self, line: Vec<Point>) {
        if line.first() != line.last() && self.notices.is_empty() {
            self.notices
                .push("a line that does not end where it starts was closed".into());
        }
        self.rings.push(line);
    }

    /// Its name, or else an alias, or else its place in the file, which is `index`.
    pub fn label(&self, index: usize) -> String {
        let name = tidy_name(self.name.as_deref().unwrap_or_default());
        if !name.is_empty() {
            return excerpt(&name);
        }
        let mut aliases = self.aliases.iter().map(|alias| tidy_name(alias));
        match aliases.find(|alias| !alias.is_empty()) {
            Some(id) if id.parse::<u64>().is_ok() => format!("id {id}"),
            Some(alias) => excerpt(&alias),
            None => format!("shape {index}"),
        }
    }

    /// One of its outer rings as a shape, counted from 0 in the file's order.
    pub fn part(&self, index: usize) -> Result<Self, Error> {
        let Some(ring) = self.rings.get(index) else {
            return Err(Error::new(match self.rings.len() {
                0 => "this shape has no outline".into(),
                count => format!("there is no part {index}: the last is {}", count - 1),
            }));
        };
        let mut part = Self::new(self.name.clone(), vec![ring.clone()]);
        part.aliases.clone_from(&self.aliases);
        part.notices.clone_from(&self.notices);
        if self.holes > 0 {
            let holes = counted(self.holes, "hole", "holes");
            part.notices.push(format!(
                "the whole shape has {holes}, and holes are left out"
            ));
        }
        Ok(part)
    }

    /// The index of the outer ring with the largest area, or of the first of equals.
    pub fn largest_part(&self) -> Option<usize> {
        let size = |index: usize| twice_area(&self.rings[index]).abs();
        (0..self.rings.len())
            .rev()
            .max_by(|&a, &b| size(a).total_cmp(&size(b)))
    }

    /// Its name, its aliases and the names of its groups.
    pub fn names(&self) -> impl Iterator<Item = &String> {
        self.name.iter().chain(&self.aliases).chain(&self.groups)
    }

    /// Its largest outer ring.
    pub fn outline(&self) -> Result<Outline, Error> {
        for vertex in self.rings.iter().flatten() {
            Number::checked(vertex.x).map_err(Error::new)?;
            Number::checked(vertex.y).map_err(Error::new)?;
        }
        let Some(largest) = self.largest_part() else {
            return Err(Error::new("this shape has no outline"));
        };
        let mut ring = self.rings[largest].clone();
        drop_repeats(&mut ring);
        check_vertex_count(ring.len())?;
        let mut notices = self.notices.clone();
        notices.extend(self.left_out_notice());
        Ok(Outline { ring, notices })
    }

    fn left_out_notice(&self) -> Option<String> {
        let mut left_out = Vec::new();
        if self.rings.len() > 1 {
            left_out.push(counted(
                self.rings.len() - 1,
                "smaller ring",
                "smaller rings",
            ));
        }
        if self.holes > 0 {
            left_out.push(counted(self.holes, "hole", "holes"));
        }
        if left_out.is_empty() {
            return None;
        }
        Some(format!(
            "took the largest outer ring, and left out {}",
            left_out.join(" and ")
        ))
    }
}

fn check_vertex_count(count: usize) -> Result<(), Error> {
    if count < 3 {
        let vertices = counted(count, "vertex", "vertices");
        return Err(Error::new(format!(
            "the outline has {vertices}, and needs at least 3"
        )));
    }
    if count > MAX_VERTICES {
        return Err(Error::new(format!(
            "the outline has {count} vertices, past the limit of 1,000,000"
        )));
    }
    Ok(())
}
