//! Something to predict before it is shown.

use super::Place;

/// Whether an answer is right, and if not, why not in the scene's own numbers.
pub type Verdict = Result<(), String>;

/// Judges an answer in lower case. `None` if it is not an answer to this question at all.
pub type AnswerCheck = Box<dyn Fn(&str) -> Option<Verdict>>;

/// One question of a quiz.
pub struct Question {
    pub prompt: String,
    /// What is on view while the question is open. It is drawn with its answers hidden.
    pub shown: Place,
    /// What is on view afterwards.
    pub revealed: Place,
    /// Answers that are offered as buttons.
    pub choices: Vec<String>,
    /// How many things must be clicked to make an answer.
    pub clicks: usize,
    pub judge: AnswerCheck,
}

impl Question {
    /// A question that is answered by typing, or by clicking on one thing.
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

    /// A question with a few choices. Any in `right` passes, and any other is told `why` it is
    /// wrong.
    pub fn choice(
        prompt: String,
        places: [Place; 2],
        choices: &[&str],
        right: &[&str],
        why: String,
    ) -> Self {
        let offered: Vec<String> = choices.iter().copied().map(normalised).collect();
        let right: Vec<String> = right.iter().copied().map(normalised).collect();
        let judge = move |answer: &str| {
            let answer = normalised(answer);
            if !offered.contains(&answer) {
                None
            } else if right.contains(&answer) {
                Some(Ok(()))
            } else {
                Some(Err(why.clone()))
            }
        };
        Self {
            clicks: 0,
            ..Self::new(prompt, places, judge).offering(choices)
        }
    }

    /// Adds buttons for these answers.
    pub fn offering(self, choices: &[&str]) -> Self {
        Self {
            choices: choices.iter().map(|&choice| choice.to_owned()).collect(),
            ..self
        }
    }
}

/// Lets "-1,0" be typed for "(−1, 0)".
fn normalised(answer: &str) -> String {
    answer.replace([' ', '(', ')'], "").replace('−', "-")
}

/// The number in a name such as `e3`, if it has this letter and is below `count`.
pub fn index_in(answer: &str, letter: char, count: usize) -> Option<usize> {
    answer
        .strip_prefix(letter)?
        .parse()
        .ok()
        .filter(|&index| index < count)
}
