//! Searches the combinations of habits for those that reproduce a log.

use serde::{Deserialize, Serialize};

use super::frames::Frames;
use super::verdicts::{Verdicts, allowed_misses};
use super::{candidates, remainders};
use crate::algorithms::boxes::{Fraction, Habit, Routine, Rules};
use crate::lab::log::frames::sample;

/// With fewer frames that tell, a game only "could be" what reproduces them.
const MIN_TO_BE_SURE: usize = 5;
/// A long log is first sampled at so many frames. A combination that misses twice the allowed share of
/// those, which is seven standard deviations too many, is tried on no more.
const SAMPLE_SIZE: usize = 1000;

/// What a game behaves like.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Fit {
    /// Of the rules that reproduce the most frames, those with the fewest habits.
    pub best: Vec<Rules>,
    /// The routines that reproduce as many as they come.
    pub routines: Vec<Routine>,
    /// How many frames tell one routine from another.
    pub telling: usize,
    /// How many more are left out, since a platform carries A in them.
    pub rides: usize,
    /// Those that the first of `best` does not reproduce.
    pub misses: Vec<usize>,
}

/// Fewest habits first, and then the nearest to a routine as it comes. A mended habit is as much a
/// guess as any, so it still counts. Nobody chooses to have no slack or to hit a graze, so those do not.
fn rank(rules: Rules) -> (usize, usize) {
    let own = rules
        .routine
        .own_habits()
        .iter()
        .filter(|habit| !matches!(habit, Habit::NoSlack | Habit::GrazeIsHit));
    let added = rules.added().len();
    // With a habit added, a game is likelier to move and go back than to step pixel by pixel.
    let own = if rules.routine == Routine::Pixels && added > 0 {
        2
    } else {
        own.count()
    };
    (own + added, added + rules.mended().len())
}

fn is_as_it_comes(rules: Rules) -> bool {
    rules.habits == Rules::of(rules.routine).habits
}

struct Search<'a> {
    frames: &'a Frames,
    verdicts: &'a Verdicts,
    /// For each way of rounding that has been asked about, the frames that no remainder fits.
    misfits: Vec<(Fraction, Vec<usize>)>,
}

impl Search<'_> {
    fn reproduces(&self, rules: Rules, index: usize) -> bool {
        let is_misfit = |(fraction, misfits): &(Fraction, Vec<usize>)| {
            *fraction == rules.fraction && misfits.binary_search(&index).is_ok()
        };
        let allowance = self.verdicts.allowance_at(index);
        // The robust rules carry on from inside a solid, but a game that sinks is not like them.
        let is_no_likeness =
            rules.routine == Routine::Robust && self.verdicts.kind_at(index).is_some();
        let has_no_remainder = rules.keeps_remainder() && self.misfits.iter().any(is_misfit);
        !is_no_likeness
            && !has_no_remainder
            && self
                .frames
                .with(index, |frame| frame.is_reproduced_by(rules, allowance))
    }

    /// Those of some frames that the rules do not reproduce. It gives up at one more than `limit`.
    fn misses(
        &self,
        rules: Rules,
        indices: impl Iterator<Item = usize>,
        limit: usize,
    ) -> Vec<usize> {
        let missed = indices.filter(|&index| !self.reproduces(rules, index));
        missed.take(limit + 1).collect()
    }
}

impl Fit {
    pub fn known(rules: Rules) -> Self {
        Self {
            best: vec![rules],
            routines: vec![rules.routine],
            ..Self::default()
        }
    }

    pub fn find(frames: &Frames, verdicts: &Verdicts) -> Self {
        let tells = |&index: &usize| {
            frames.all[index].is_judged()
                && frames.with(index, |frame| frame.is_finite() && frame.tells())
        };
        let is_a_ride = |&index: &usize| {
            frames.with(index, |frame| frame.is_a_ride(verdicts.allowance_at(index)))
        };
        let (rides, telling): (Vec<usize>, Vec<usize>) =
            frames.indices().filter(tells).partition(is_a_ride);
        if telling.is_empty() {
            return Self {
                rides: rides.len(),
                ..Self::default()
            };
        }
        let candidates = candidates::for_log(frames, verdicts.allowance.whole_pixels);
        let is_tried = |&fraction: &Fraction| {
            candidates
                .iter()
                .any(|rules| rules.keeps_remainder() && rules.fraction == fraction)
        };
        let misfits_of = |fraction: Fraction| {
            (
                fraction,
                remainders::misfits(frames, &verdicts.jumps, fraction),
            )
        };
        let search = Search {
            frames,
            verdicts,
            misfits: Fraction::ALL
                .into_iter()
                .filter(is_tried)
                .map(misfits_of)
                .collect(),
        };
        let likeliest_first = shortlist(&search, candidates, &telling);
        let (mut fitting, misses) = fewest_misses(&search, likeliest_first, &telling);
        let first_found = fitting.first().copied();
        // A box that is stuck repeats one frame, which many routines reproduce.
        let is_new =
            |&index: &usize| index == 0 || !frames.all[index].repeats(&frames.all[index - 1]);
        let distinct_misses = misses.iter().copied().filter(is_new).count();
        if distinct_misses
            > 2 * allowed_misses(telling.iter().copied().filter(is_new).count()).max(1)
        {
            fitting.clear();
        }
        // The tutorial would also be stopped in frames that tell nothing of any other routine.
        if fitting.iter().any(|rules| !rules.has(Habit::Tutorial)) {
            let free = frames.indices().filter(|index| {
                telling.binary_search(index).is_err() && frames.all[*index].is_judged()
            });
            fitting.retain(|&rules| {
                !rules.has(Habit::Tutorial) || search.misses(rules, free.clone(), 0).is_empty()
            });
        }

        let least = fitting.iter().map(|&rules| rank(rules)).min();
        let best: Vec<Rules> = fitting
            .iter()
            .copied()
            .filter(|&rules| Some(rank(rules)) == least)
            .collect();
        let fits = |&routine: &Routine| {
            fitting
                .iter()
                .any(|&rules| rules.routine == routine && is_as_it_comes(rules))
        };
        let misses = match best.first() {
            None => Vec::new(),
            Some(&first) if Some(first) != first_found && !misses.is_empty() => {
                search.misses(first, telling.iter().copied(), telling.len())
            }
            _ => misses,
        };
        Self {
            routines: Routine::ALL.into_iter().filter(fits).collect(),
            telling: telling.len(),
            rides: rides.len(),
            misses,
            best,
        }
    }

    pub fn is_sure(&self) -> bool {
        self.telling >= MIN_TO_BE_SURE
    }

    /// Whether all the rules that fit best have a habit.
    pub fn shows(&self, habit: Habit) -> bool {
        !self.best.is_empty() && self.best.iter().all(|rules| rules.has(habit))
    }
}

/// The candidates that are worth trying on every frame, with the likeliest first.
fn shortlist(search: &Search<'_>, mut candidates: Vec<Rules>, telling: &[usize]) -> Vec<Rules> {
    candidates.sort_by_key(|&rules| rank(rules));
    if telling.len() <= SAMPLE_SIZE {
        return candidates;
    }
    let sample = sample(telling, SAMPLE_SIZE);
    let mut scored: Vec<(usize, Rules)> = Vec::new();
    let mut rest = candidates.into_iter();
    for rules in rest.by_ref() {
        let limit = 2 * allowed_misses(SAMPLE_SIZE);
        let misses = search.misses(rules, sample.iter().copied(), limit).len();
        if misses <= limit {
            scored.push((misses, rules));
        }
        // The few frames that this one misses will sort out the rest sooner than the sample.
        if misses == 0 {
            break;
        }
    }
    scored.sort_by_key(|&(misses, _)| misses);
    scored
        .into_iter()
        .map(|(_, rules)| rules)
        .chain(rest)
        .collect()
}

/// The candidates that miss the fewest frames, and the frames that the first of them misses. One
/// that would only tie, and add nothing by that, is left out.
fn fewest_misses(
    search: &Search<'_>,
    candidates: Vec<Rules>,
    telling: &[usize],
) -> (Vec<Rules>, Vec<usize>) {
    let mut fitting: Vec<Rules> = Vec::new();
    let mut fewest: Vec<usize> = Vec::new();
    // The frames that have been missed are the likeliest to end the next try soon, so they come first.
    let mut hard: Vec<usize> = Vec::new();
    let mut is_hard = vec![false; search.frames.all.len()];
    for rules in candidates {
        let is_outdone = |&other: &Rules| {
            (other.routine, other.habits) == (rules.routine, rules.habits)
                || (rank(other) < rank(rules) && !is_as_it_comes(rules))
        };
        let limit = if fitting.is_empty() {
            Some(allowed_misses(telling.len()))
        } else {
            fewest
                .len()
                .checked_sub(fitting.iter().any(is_outdone).into())
        };
        let Some(limit) = limit else { continue };
        let others = telling.iter().filter(|&&index| !is_hard[index]);
        let mut misses = search.misses(rules, hard.iter().chain(others).copied(), limit);
        for &index in &misses {
            if !std::mem::replace(&mut is_hard[index], true) {
                hard.push(index);
            }
        }
        if misses.len() > limit {
            continue;
        }
        if fitting.is_empty() || misses.len() < fewest.len() {
            misses.sort_unstable();
            fewest = misses;
            fitting.clear();
        }
        fitting.push(rules);
    }
    (fitting, fewest)
}
