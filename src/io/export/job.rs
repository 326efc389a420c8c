//! An export, made one page at a time so that it can show progress and be cancelled.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use super::{ExportRequest, Format, RenderedPage, Sheet, Style};
use crate::algorithms::geometry::Rect;
use crate::figure::Figure;
use crate::io::files;
use crate::lab::{LabView, Place, Playback};
use crate::{Error, Scene};

const MAX_PAGES: usize = 2000;
/// A GIF's frames each second while things move, and the most that it spends on that.
const RATE: f64 = 20.0;
const MAX_MOVING_FRAMES: f64 = 240.0;

/// Which part of a run to draw.
#[derive(Clone, Debug, PartialEq)]
pub enum Extent {
    One(Place),
    /// A page for each step, or for each of its details.
    Steps(RangeInclusive<usize>, bool),
    /// The run as it plays: smoothly if it happens in time, and otherwise step by step.
    Play,
}

#[derive(Clone)]
pub struct ExportSource {
    pub scene: Arc<Scene>,
    pub playback: Rc<dyn Playback>,
    pub lab_view: Option<LabView>,
    /// The part of the world to show, on every page.
    pub world: Rect,
    /// Which diagram and which table. Each page makes its own choice where there is none.
    pub tabs: [Option<usize>; 2],
}

impl ExportSource {
    pub fn figure(&self, place: Place, animation: f64, style: &Style) -> Figure {
        let page = self.playback.page(place);
        let tabs = [
            self.tabs[0].unwrap_or(page.diagrams().focus),
            self.tabs[1]
                .filter(|&tab| tab < page.tables().titles.len())
                .unwrap_or(page.tables().focus),
        ];
        let last = self.playback.steps() - 1;
        let counter = if place.time.is_some() || last == 0 {
            String::new()
        } else {
            format!("Step {} of {last}", place.step)
        };
        Sheet {
            page: &*page,
            about: &self.scene.about,
            world: self.world,
            style,
            tabs,
            counter,
            animation,
        }
        .figure()
    }
}

/// One page: its place, how far its own motion has got, and for how many seconds a GIF shows it.
type Shot = (Place, f64, f64);

pub struct Job {
    source: ExportSource,
    pub request: ExportRequest,
    numbered: bool,
    shots: Vec<Shot>,
    pub done: usize,
}

fn shots(playback: &dyn Playback, extent: &Extent, moving: bool) -> Result<Vec<Shot>, Error> {
    let last = playback.steps() - 1;
    let (steps, details) = match (extent, playback.clock()) {
        (&Extent::One(place), _) => return Ok(vec![(place, 1.0, 1.0)]),
        (Extent::Play, Some(clock)) if clock.duration() > 0.0 => {
            let frames = (clock.duration() / clock.rate() * RATE)
                .clamp(2.0, MAX_MOVING_FRAMES)
                .ceil();
            let frame = |i: usize| {
                (
                    clock.playing_at(clock.duration() * i as f64 / frames),
                    1.0,
                    1.0 / RATE,
                )
            };
            return Ok([(Place::step(0), 1.0, 1.5)]
                .into_iter()
                .chain((1..frames as usize).map(frame))
                .chain([(Place::step(last), 1.0, 3.0)])
                .collect());
        }
        (Extent::Play, _) => (0..=last, false),
        (Extent::Steps(steps, details), _) => (steps.clone(), *details),
    };
    if steps.is_empty() || *steps.end() > last {
        return Err(Error::new(format!(
            "there are no steps {} to {}: this run has steps 0 to {last}",
            steps.start(),
            steps.end()
        )));
    }
    let refuse = |pages: String| {
        let hint = format!("{}-{}", steps.start(), steps.start() + 99);
        Error::new(format!(
            "that would be {pages} pages, past the limit of {MAX_PAGES}; choose a range of steps, such as --steps {hint}"
        ))
    };
    if steps.clone().count() > MAX_PAGES {
        return Err(refuse(format!(
            "{}{}",
            if details { "at least " } else { "" },
            steps.clone().count()
        )));
    }
    let mut shots = Vec::new();
    for step in steps.clone() {
        if moving && step == last && playback.page(Place::step(step)).moves() {
            shots.extend((0..20).map(|i| (Place::step(step), f64::from(i) / 20.0, 1.0 / RATE)));
        }
        let parts = if details { playback.details(step) } else { 1 };
        shots.extend((0..parts).map(|part| {
            (
                Place {
                    detail: details.then_some(part),
                    ..Place::step(step)
                },
                1.0,
                if step == *steps.end() { 3.0 } else { 1.5 },
            )
        }));
    }
    if shots.len() > MAX_PAGES + 20 {
        Err(refuse(shots.len().to_string()))
    } else {
        Ok(shots)
    }
}

impl Job {
    pub fn new(
        source: ExportSource,
        style: Style,
        extent: &Extent,
        path: &Path,
    ) -> Result<Self, Error> {
        let format = Format::of(path)?;
        style.size.checked()?;
        files::check_folder(path)?;
        if format == Format::Gif && style.transparent {
            return Err(Error::new(
                "a GIF cannot have a smooth transparent background; use PNG, SVG or PDF",
            ));
        }
        let request = ExportRequest {
            format,
            style,
            path: path.to_owned(),
            scene: source.scene.clone(),
            lab_view: source.lab_view,
        };
        let shots = shots(&*source.playback, extent, format == Format::Gif)?;
        let numbered =
            matches!(format, Format::Png | Format::Svg) && !matches!(extent, Extent::One(_));
        Ok(Self {
            source,
            request,
            numbered,
            shots,
            done: 0,
        })
    }

    pub fn pages(&self) -> usize {
        self.shots.len()
    }

    /// Every file that the job will write.
    pub fn paths(&self) -> Vec<PathBuf> {
        if self.numbered {
            self.shots.iter().map(|shot| self.path_of(shot.0)).collect()
        } else {
            vec![self.request.path.clone()]
        }
    }

    /// `name-007.png` for step 7, and `name-007-02.png` for its detail 2.
    fn path_of(&self, place: Place) -> PathBuf {
        if !self.numbered {
            return self.request.path.clone();
        }
        let digits = self.source.playback.steps().to_string().len().max(3);
        let detail = place
            .detail
            .map(|detail| format!("-{detail:02}"))
            .unwrap_or_default();
        let [stem, extension] = [self.request.path.file_stem(), self.request.path.extension()]
            .map(Option::unwrap_or_default);
        self.request.path.with_file_name(format!(
            "{}-{:0digits$}{detail}.{}",
            stem.display(),
            place.step,
            extension.display()
        ))
    }

    pub fn next_page(&mut self) -> Option<RenderedPage> {
        let &(place, animation, seconds) = self.shots.get(self.done)?;
        self.done += 1;
        Some(RenderedPage {
            figure: self.source.figure(place, animation, &self.request.style),
            place,
            seconds,
            path: self.path_of(place),
        })
    }
}
