//! The stored form of marks.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Mark, MarkShape, Parts, Spot, Start, Timing};
use crate::Error;
use crate::algorithms::geometry::{Vec2, point, vec2};
use crate::json::{Couple, Number};
use crate::words::excerpt;

pub const MAX_MARKS: usize = 500;
/// The most letters in a label.
pub const MAX_TEXT: usize = 500;
pub(super) const MAX_PATH: usize = 2000;

const ONE_KIND: &str =
    "a mark has exactly one of \"arrow\", \"ring\", \"pen\", \"label\", \"move\" and \"hide\"";

/// It has exactly one of the first six keys.
#[derive(Default, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(super) struct MarkFile {
    #[serde(skip_serializing_if = "Option::is_none")]
    arrow: Option<Vec<Value>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ring: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pen: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<Value>,
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    moved: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hide: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    offset: Option<[Number; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    radius: Option<Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<Vec<[Number; 2]>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    from: Option<Start>,
    #[serde(skip_serializing_if = "Option::is_none")]
    until: Option<usize>,
    #[serde(rename = "in", skip_serializing_if = "Option::is_none")]
    surface: Option<SurfaceName>,
}

#[derive(PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
enum SurfaceName {
    Canvas,
    Diagram,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct OffsetSpot {
    on: String,
    offset: Couple,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PaneSpot {
    pane: Couple,
}

fn read_spot(value: &Value) -> Result<Spot, String> {
    if let Some(name) = value.as_str() {
        Ok(Spot::On {
            name: name.to_owned(),
            offset: Vec2::ZERO,
        })
    } else if let Ok(Couple([x, y])) = Couple::deserialize(value) {
        Ok(Spot::Free(point(x, y)))
    } else if let Ok(PaneSpot {
        pane: Couple([x, y]),
    }) = PaneSpot::deserialize(value)
    {
        Ok(Spot::InPane(point(x, y)))
    } else if let Ok(OffsetSpot {
        on,
        offset: Couple([x, y]),
    }) = OffsetSpot::deserialize(value)
    {
        Ok(Spot::On {
            name: on,
            offset: vec2(x, y),
        })
    } else {
        Err(format!(
            "a mark is at [x, y], a name, or {{\"on\": NAME, \"offset\": [x, y]}}, not {}",
            excerpt(&value.to_string())
        ))
    }
}

fn write_spot(spot: &Spot) -> Value {
    match spot {
        Spot::Free(p) => json!([Number(p.x), Number(p.y)]),
        Spot::InPane(p) => json!({"pane": [Number(p.x), Number(p.y)]}),
        Spot::OfLabel { text, .. } => json!(text),
        Spot::On { name, offset } if *offset == Vec2::ZERO => json!(name),
        Spot::On { name, offset } => {
            json!({"on": name, "offset": [Number(offset.x), Number(offset.y)]})
        }
    }
}

impl MarkFile {
    /// Takes the keys that belong to its shape, and leaves any others.
    fn take_shape(&mut self) -> Result<(Spot, MarkShape), String> {
        let has_drawing = self.arrow.is_some()
            || self.ring.is_some()
            || self.pen.is_some()
            || self.label.is_some();
        let of_label = |text: String, offset: Vec2| Spot::OfLabel { text, offset };
        match (self.moved.take(), self.hide.take(), has_drawing) {
            (None, None, _) => self.take_drawing(),
            (Some(text), None, false) => {
                let [x, y] = self.offset.take().ok_or("\"move\" needs an \"offset\"")?;
                Ok((of_label(text, vec2(x.0, y.0)), MarkShape::Moved))
            }
            (None, Some(text), false) => Ok((of_label(text, Vec2::ZERO), MarkShape::Hidden)),
            _ => Err(ONE_KIND.into()),
        }
    }

    fn take_drawing(&mut self) -> Result<(Spot, MarkShape), String> {
        match (&self.arrow, &self.ring, &self.pen, &self.label) {
            (Some(ends), None, None, None) => match &ends[..] {
                [from, to] => Ok((
                    read_spot(to)?,
                    MarkShape::Arrow {
                        from: read_spot(from)?,
                    },
                )),
                _ => Err("an arrow is a list of its tail and its head".into()),
            },
            (None, Some(at), None, None) => {
                let at = read_spot(at)?;
                let radius = self.radius.take().map(|Number(radius)| radius);
                if radius.map_or(matches!(at, Spot::Free(_) | Spot::InPane(_)), |radius| {
                    radius <= 0.0
                }) {
                    return Err("this ring needs a \"radius\" above 0".into());
                }
                Ok((at, MarkShape::Ring { radius }))
            }
            (None, None, Some(at), None) => {
                let path = self.path.take().unwrap_or_default();
                if !(2..=MAX_PATH).contains(&path.len()) {
                    return Err("a pen needs a \"path\" of 2 to 2,000 points".into());
                }
                let path = path.into_iter().map(|[x, y]| vec2(x.0, y.0)).collect();
                Ok((read_spot(at)?, MarkShape::Pen { path }))
            }
            (None, None, None, Some(_)) if self.text.is_none() => {
                Err("a label needs a \"text\"".into())
            }
            (None, None, None, Some(at)) => Ok((read_spot(at)?, MarkShape::Label)),
            _ => Err(ONE_KIND.into()),
        }
    }
}

impl TryFrom<MarkFile> for Mark {
    type Error = String;

    fn try_from(mut file: MarkFile) -> Result<Self, String> {
        let (at, shape) = file.take_shape()?;
        let takes_text = matches!(shape, MarkShape::Arrow { .. } | MarkShape::Label);
        if file.radius.is_some() || file.path.is_some() || (file.text.is_some() && !takes_text) {
            return Err("\"radius\" is for a ring, \"path\" for a pen, and \"text\" for a label or an arrow".into());
        }
        if file.offset.is_some() {
            return Err("\"offset\" is for \"move\", or goes with \"on\"".into());
        }
        if let (Some(Start::Step(first)), Some(last)) = (file.from, file.until)
            && last < first
        {
            return Err("a mark's \"until\" is before its \"from\"".into());
        }
        let mark = Self {
            timing: Timing {
                from: file.from,
                until: file.until,
            },
            at,
            shape,
            text: file.text.unwrap_or_default(),
            is_in_diagram: file.surface == Some(SurfaceName::Diagram),
        };
        if mark.changed_label().unwrap_or(&mark.text).chars().count() > MAX_TEXT {
            return Err(format!("a mark's text has at most {MAX_TEXT} letters"));
        }
        if mark.is_in_diagram
            && mark
                .spots()
                .iter()
                .any(|spot| matches!(spot, Spot::Free(_) | Spot::InPane(_)))
        {
            return Err(
                "a mark in the diagram must be on a name, as the diagram has no coordinates".into(),
            );
        }
        if mark.is_in_diagram && mark.changed_label().is_some() {
            return Err("only a label on the canvas can be moved or hidden".into());
        }
        Ok(mark)
    }
}

impl From<Mark> for MarkFile {
    fn from(mark: Mark) -> Self {
        let at = write_spot(&mark.at);
        let changed = mark.changed_label().map(String::from);
        let mut file = Self {
            text: (!mark.text.is_empty() || mark.shape == MarkShape::Label).then_some(mark.text),
            from: mark.timing.from,
            until: mark.timing.until,
            surface: mark.is_in_diagram.then_some(SurfaceName::Diagram),
            ..Self::default()
        };
        match mark.shape {
            MarkShape::Arrow { from } => file.arrow = Some(vec![write_spot(&from), at]),
            MarkShape::Ring { radius } => {
                file.ring = Some(at);
                file.radius = radius.map(Number);
            }
            MarkShape::Pen { path } => {
                file.pen = Some(at);
                file.path = Some(
                    path.iter()
                        .map(|step| [Number(step.x), Number(step.y)])
                        .collect(),
                );
            }
            MarkShape::Label => file.label = Some(at),
            MarkShape::Moved => {
                file.moved = changed;
                if let Spot::OfLabel { offset, .. } = mark.at {
                    file.offset = Some([Number(offset.x), Number(offset.y)]);
                }
            }
            MarkShape::Hidden => file.hide = changed,
        }
        file
    }
}

/// Refuses too many marks, or one that is attached to something that its scene lacks.
pub fn check(marks: &[Mark], scene: &dyn Parts) -> Result<(), Error> {
    if marks.len() > MAX_MARKS {
        return Err(Error::new(format!("a scene has at most {MAX_MARKS} marks")));
    }
    for (index, mark) in marks.iter().enumerate() {
        for spot in mark.spots() {
            if let Spot::On { name, .. } = spot
                && scene.part_named(&name.to_lowercase()).is_none()
            {
                return Err(Error::new(format!(
                    "mark {} is on {:?}, and the scene has nothing of that name",
                    index + 1,
                    excerpt(name)
                )));
            }
        }
    }
    Ok(())
}
