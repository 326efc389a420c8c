//! Something to predict before it is shown.

use super::Place;
use crate::figure::Subject;

/// Whether an answer is right, and if not, why not in the scene's own numbers.
pub type Verdict = Result<(), String>;

/// Judges an answer in lower case. `None` if it is not an answer to this question at all.
pub type AnswerCheck = Box<dyn Fn(&str) -> Option<Verdict>>;

/// One question of a quiz.
pub struct Question {
    /// What it asks for, as in "rotation". Stored quizzes hold these names.
    pub topic: &'static str,
    pub prompt: String,
    /// The numbers that it needs, where the picture does not have them.
    pub given: String,
    /// A right answer, as it may be typed.
    pub solution: String,
    /// Why that is right, unless the place that is revealed says so.
    pub explanation: Option<String>,
    /// What the canvas lights while it is open.
    pub about: Option<Subject>,
    /// Whether its answer is the usual one, so that a short quiz prefers others.
    pub is_routine: bool,
    /// What is on view while the question is open. It is drawn with its answers hidden.
    pub shown: Place,
    /// What is on view afterwards. With `None`, the view stays as it was asked.
    pub revealed: Option<Place>,
    /// Answers that are offered as buttons.
    pub choices: Vec<String>,
    /// How many things must be clicked to make an answer.
    pub clicks: usize,
    pub judge: AnswerCheck,
}

impl Question {
    /// A question that is answered by typing, or by clicking on one thing.
    pub fn new(
        topic: &'static str,
        prompt: String,
        solution: String,
        [shown, revealed]: [Place; 2],
        judge: impl Fn(&str) -> Option<Verdict> + 'static,
    ) -> Self {
        Self {
            topic,
            prompt,
            given: String::new(),
            solution,
            explanation: None,
            about: None,
            is_routine: false,
            shown,
            revealed: (revealed != shown).then_some(revealed),
            choices: Vec::new(),
            clicks: 1,
            judge: Box::new(judge),
        }
    }

    /// A question with a few choices. Any in `right` passes, and any other is told `why` it is
    /// wrong.
    pub fn choice(
        topic: &'static str,
        prompt: String,
        places: [Place; 2],
        choices: &[&str],
        right: &[&str],
        why: String,
    ) -> Self {
        let solution = right[0].to_owned();
        let explanation = Some(why.clone());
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
            explanation,
            ..Self::new(topic, prompt, solution, places, judge).offering(choices)
        }
    }

    /// Judges an answer as it was typed. `None` if it is not an answer to this question at all.
    pub fn verdict(&self, answer: &str) -> Option<Verdict> {
        (self.judge)(&answer.trim().to_lowercase())
    }

    /// Whether a right answer names something other than the solution, as it can on a tie.
    pub fn is_tied_with(&self, answer: &str) -> bool {
        let names_one_thing = self.clicks == 1 || (self.clicks == 0 && !self.choices.is_empty());
        names_one_thing && normalised(&answer.to_lowercase()) != normalised(&self.solution)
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
