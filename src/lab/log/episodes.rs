//! Frames in a row with one fault are one episode. A report tells them by kind and cause.

use super::{Episode, FrameLog};
use crate::algorithms::geometry::FaultKind;
use crate::words::{counted, grouped};

/// The most runs of frames that are listed at a time.
const MAX_RUNS: usize = 12;

/// The episodes of some wrong frames, the most visible first.
pub fn find(
    wrong: &[usize],
    kinds: &[FaultKind],
    visibility: impl Fn(Episode, FaultKind) -> f64,
) -> Vec<Episode> {
    let faults: Vec<(usize, FaultKind)> =
        wrong.iter().copied().zip(kinds.iter().copied()).collect();
    let runs = faults.chunk_by(|before, after| before.0 + 1 == after.0 && before.1 == after.1);
    let mut episodes: Vec<(f64, Episode)> = runs
        .map(|run| {
            let episode = Episode {
                first: run[0].0,
                last: run[run.len() - 1].0,
            };
            (visibility(episode, run[0].1), episode)
        })
        .collect();
    episodes.sort_by(|a, b| b.0.total_cmp(&a.0));
    episodes.into_iter().map(|(_, episode)| episode).collect()
}

/// Some indices, which are in order, as runs.
pub fn runs(indices: &[usize]) -> Vec<Episode> {
    let runs = indices.chunk_by(|before, after| before + 1 == *after);
    runs.map(|run| Episode {
        first: run[0],
        last: run[run.len() - 1],
    })
    .collect()
}

pub fn frames(count: usize) -> String {
    counted(count, "frame", "frames")
}

/// As in "3 frames are wrong, in 2 episodes."
pub fn score(log: &dyn FrameLog) -> String {
    match log.fault_indices().len() {
        0 if log.unjudged() > 0 => format!(
            "{} could not be judged, and no other is wrong.",
            frames(log.unjudged())
        ),
        0 => "No frame is wrong.".into(),
        1 => "1 frame is wrong.".into(),
        count => format!(
            "{} are wrong, in {}.",
            frames(count),
            counted(log.episodes().len(), "episode", "episodes")
        ),
    }
}

/// As in "40, 7–12, 3".
pub fn listed(log: &dyn FrameLog, runs: &[Episode]) -> String {
    let number = |index: usize| log.place(index).frame;
    let span = |run: &Episode| {
        if run.first == run.last {
            number(run.first).to_string()
        } else {
            format!("{}–{}", number(run.first), number(run.last))
        }
    };
    let spans: Vec<String> = runs.iter().take(MAX_RUNS).map(span).collect();
    match runs.len() - spans.len() {
        0 => spans.join(", "),
        more => format!("{} and {} more", spans.join(", "), grouped(more)),
    }
}

/// The episodes that have one kind and one cause, the most visible first.
pub struct Group<C> {
    pub kind: FaultKind,
    pub cause: Option<C>,
    /// The index of the frame that is told in full.
    pub shown: usize,
    episodes: Vec<Episode>,
}

impl<C: Copy + PartialEq> Group<C> {
    /// `fault_at` gives a wrong frame's kind and cause.
    pub fn all_of(
        log: &dyn FrameLog,
        fault_at: impl Fn(usize) -> (FaultKind, Option<C>),
    ) -> Vec<Self> {
        let mut groups: Vec<Self> = Vec::new();
        for &episode in log.episodes() {
            let with_cause =
                (episode.first..=episode.last).find(|&index| fault_at(index).1.is_some());
            let shown = with_cause.unwrap_or(episode.first);
            let (kind, cause) = fault_at(shown);
            match groups
                .iter_mut()
                .find(|group| (group.kind, group.cause) == (kind, cause))
            {
                Some(group) => group.episodes.push(episode),
                None => groups.push(Self {
                    kind,
                    cause,
                    shown,
                    episodes: vec![episode],
                }),
            }
        }
        groups
    }

    /// Its heading, and then what can be seen in the frame that is shown.
    pub fn opening(&self, log: &dyn FrameLog, symptom: &str) -> Vec<String> {
        let lengths = self
            .episodes
            .iter()
            .map(|episode| episode.last + 1 - episode.first);
        vec![
            format!(
                "{}, in {}: {}",
                self.kind.name(),
                frames(lengths.sum()),
                listed(log, &self.episodes)
            ),
            format!("Frame {}: {symptom}", log.place(self.shown).frame),
        ]
    }
}
