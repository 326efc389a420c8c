//! Something to predict before it is shown.

use super::Place;

/// Whether an answer is right, and if not, why not in the scene's own numbers.
pub type Verdict = Result<(), String>;

/// Judges an answer in lower case. `None` if it is not an answer to this question at all.
pub type Judge = Box<dyn Fn(&str) -> Option<Verdict>>;

pub struct Question {
    pub prompt: String,
    /// What is on view, with nothing that tells, while the question is open; and what is shown afterwards.
    pub shown: Place,
    pub revealed: Place,
    /// Answers that are offered as buttons.
    pub choices: Vec<String>,
    /// How many things must be clicked to make an answer.
    pub clicks: usize,
    pub judge: Judge,
}

impl Question {
    pub fn new(
        prompt: String,
        [shown, revealed]: [Place; 2],
        judge: impl Fn(&str) -> Option<Verdict> + 'static,
    ) -> Self {
        Self {
            prompt,
            shown,
            revealed,
            choices: Vec::new(),
            clicks: 1,
            judge: Box::new(judge),
        }
    }

    /// A question with one right choice among a few.
    pub fn choice(
        prompt: String,
        places: [Place; 2],
        choices: &[&str],
        right: &[&str],
        why: String,
    ) -> Self {
        let plain = |text: &str| text.replace([' ', '(', ')'], "").replace('−', "-");
        let (all, right): (Vec<String>, Vec<String>) = (
            choices.iter().map(|c| plain(c)).collect(),
            right.iter().map(|c| plain(c)).collect(),
        );
        let judge = move |answer: &str| {
            all.contains(&plain(answer)).then(|| {
                if right.contains(&plain(answer)) {
                    Ok(())
                } else {
                    Err(why.clone())
                }
            })
        };
        Self {
            clicks: 0,
            ..Self::new(prompt, places, judge).offering(choices)
        }
    }

    pub fn offering(self, choices: &[&str]) -> Self {
        Self {
            choices: choices.iter().map(|&choice| choice.to_owned()).collect(),
            ..self
        }
    }
}

/// The number in a name such as `e3`, if it has this letter and is below `count`.
pub fn index_in(answer: &str, letter: char, count: usize) -> Option<usize> {
    answer
        .strip_prefix(letter)?
        .parse()
        .ok()
        .filter(|&index| index < count)
}
