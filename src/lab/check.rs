//! What a lab provides so that other programs can be tested against it.

use fastrand::Rng;
use serde_json::Value;

use crate::Error;

/// A job that a user's program can be tested on. It reads one scene a line and prints one answer a
/// line.
pub trait CheckTask {
    /// The value of `--task`.
    fn name(&self) -> &'static str;

    /// A line of help, with a sample answer.
    fn help(&self) -> &'static str;

    /// The keys that an answer must have, as an error message lists them.
    fn answer_keys(&self) -> &'static str;

    /// Whether this has the form of an answer to the task, right or wrong.
    fn is_answer(&self, answer: &Value) -> bool;

    /// Edge cases, one to a line, as `Case::parse` reads them. Those that are not fair are passed
    /// over.
    fn catalogue(&self) -> &'static str;

    /// A random case, which need not be fair.
    fn random_case(&self, rng: &mut Rng) -> Case;

    /// Whether the task promises such a scene, with one right answer up to honest conventions.
    ///
    /// Shrinking removes items and changes numbers blindly, and relies on this to reject the
    /// nonsense.
    fn is_fair(&self, case: &Case) -> bool;

    /// Whether an item starts with the x and y of a position, which shrinking may shift with the
    /// others.
    fn is_position(&self, _group: usize, _index: usize) -> bool {
        true
    }

    /// The judge of a fair case.
    fn judge(&self, case: &Case) -> Box<dyn Judge>;

    /// An answer with only what counts in it, so that two can be compared.
    fn essence(&self, answer: &Value) -> Value;

    /// Programs that make the usual mistakes.
    fn models(&self) -> Vec<Model>;

    /// A fair case of about this size, on which a slow method shows. Some tasks have none.
    fn large_case(&self, _size: usize, _rng: &mut Rng) -> Option<Case> {
        None
    }
}

/// A mistake that programs make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cause {
    /// As reports and scripts know it.
    pub name: &'static str,
    /// The rest of a sentence that starts "a program that".
    pub mistake: &'static str,
    pub fix: &'static str,
}

impl Cause {
    pub const fn new(name: &'static str, mistake: &'static str, fix: &'static str) -> Self {
        Self { name, mistake, fix }
    }
}

/// A model's answer to a case. `None` is a crash, and null is a line that is no answer.
pub type ModelAnswer = Option<Value>;

type OtherAnswers = dyn Fn(&Case) -> Vec<Value>;

/// One way to write a program that makes a mistake.
pub struct Model {
    pub cause: Cause,
    /// A second mistake, so common that it often comes with another.
    pub also: Option<Cause>,
    pub answer: Box<dyn Fn(&Case) -> ModelAnswer>,
    /// What else such a program may answer, by breaking a tie in another way.
    pub other_answers: Box<OtherAnswers>,
}

impl Model {
    pub fn new(cause: Cause, answer: impl Fn(&Case) -> ModelAnswer + 'static) -> Self {
        Self {
            cause,
            also: None,
            answer: Box::new(answer),
            other_answers: Box::new(|_| Vec::new()),
        }
    }
}

/// Judges answers to one task on one scene.
pub trait Judge {
    /// Whether an answer is right, allowing for honest conventions. It is an error if the scene has
    /// no answer.
    fn accepts(&self, answer: &Value) -> Result<bool, Error>;

    /// Our own answer, in the form that a program gives.
    fn expected(&self) -> Value;

    /// The traps that the scene shows, the most telling first.
    fn traps(&self) -> Vec<Trap>;

    /// What can be seen to be wrong with an answer, in a sentence or two.
    fn symptom(&self, _answer: &Value) -> Option<String> {
        None
    }
}

/// A scene as small whole numbers, so that rounding is no excuse and a failure can be shrunk.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Case {
    /// Two lists of items, such as the vertices of two shapes. The task says what they mean.
    pub groups: [Vec<CaseItem>; 2],
}

/// The numbers of one thing in a case, such as a point's x and y.
pub type CaseItem = Vec<i32>;

impl Case {
    /// Reads a line such as `0 0, 3 2 | 7 5`. A bar parts the groups, and commas part the items.
    pub fn parse(line: &str) -> Option<Self> {
        fn item(text: &str) -> Option<CaseItem> {
            text.split_whitespace()
                .map(|number| number.parse().ok())
                .collect()
        }
        fn group(text: &str) -> Option<Vec<CaseItem>> {
            text.split(',').map(item).collect()
        }
        let (first, second) = line.split_once('|')?;
        Some(Self {
            groups: [group(first)?, group(second)?],
        })
    }
}

/// A property of a scene that can trip a program up. It is never offered as the cause of a fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trap {
    pub name: &'static str,
    /// A sentence about the scene, and not about any program.
    pub description: &'static str,
    /// Whether it makes a careless program divide by zero, and so is the first suspect in a crash.
    pub divides_by_zero: bool,
}

impl Trap {
    pub const fn new(name: &'static str, description: &'static str) -> Self {
        Self {
            name,
            description,
            divides_by_zero: false,
        }
    }

    pub const fn dividing_by_zero(self) -> Self {
        Self {
            divides_by_zero: true,
            ..self
        }
    }
}

/// Whether another program's number is ours, to 1e-6, relative or absolute.
pub fn agree(a: f64, b: f64) -> bool {
    (a - b).abs() <= 1e-6 * a.abs().max(b.abs()).max(1.0)
}

/// A number in another program's answer, unless it is too large to draw.
pub fn claimed_number(value: &Value) -> Option<f64> {
    value.as_f64().filter(|number| number.abs() <= 1e18)
}
