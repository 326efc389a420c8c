//! Every sum that a lab prints holds as printed.

use std::collections::BTreeMap;
use std::iter::Peekable;
use std::vec::IntoIter;

use super::{places_in, texts_of};
use crate::Scene;
use crate::algorithms::geometry::vec2;
use crate::document::examples;
use crate::lab::DrawOptions;
use crate::words::{parse, short};

const UNTIDY_SCENES: &[&str] = &[
    r#"{"lab":"polygons","p":[[0.13,0.7],[4.61,-1.17],[2.9,2.05],[7.333,3.3],[3.1,4.49],[5.7,9.01],[-1.9,6.6]],
        "q":[[1012.37,-0.4],[1019.9,2.2],[1016.1,8.8],[1010.07,7.13],[1014.4,3.31]]}"#,
    r#"{"lab":"boxes","a":{"x":8.6666667,"y":1.218,"w":1,"h":0.7},"move":[0.3333333,-0.02],"frames":6,"response":"slide",
        "obstacles":[{"x":11,"y":-3,"w":1.37,"h":9},{"x":-40.1,"y":-2.2,"w":90,"h":3.4}]}"#,
    r#"{"lab":"convex","a":{"points":[[100.13,0.7],[104.61,-1.17]],"r":0.37},"move":[3.333,0.02],"obstacles":[{"x":104.1,"y":-1.3,"w":1.37,"h":2,"angle":17}]}"#,
    r#"{"lab":"convex","method":"gjk","a":{"points":[[100.13,0.7],[104.61,-1.17]],"r":0.37},"move":[-0.333,1.02],"turn":77.7,"obstacles":[{"x":102.1,"y":2.3,"w":1.37,"h":2,"angle":17}]}"#,
    r#"{"lab":"simulation","duration":9,"restitution":0.7333,"bodies":[{"x":1.17,"y":2,"w":2,"h":2,"vx":3.14159,"mass":0.333},
        {"x":1.17,"y":6,"w":2,"h":2,"vx":3.14159,"mass":17.125},{"x":9.4,"y":2,"w":2.1,"h":6,"vx":-0.0071,"vy":0.013}]}"#,
];
const OPERATORS: [&str; 4] = ["+", "−", "×", "/"];

type Tokens = Peekable<IntoIter<String>>;

fn number(word: &str) -> Option<f64> {
    parse(&word.trim_matches(['(', ')']).replace('∞', "inf"))
}

fn factor(tokens: &mut Tokens) -> f64 {
    let token = tokens.next().unwrap();
    if token != "(" {
        return number(&token).unwrap();
    }
    let value = sum(tokens);
    assert_eq!(tokens.next().unwrap(), ")");
    value
}

fn product(tokens: &mut Tokens) -> f64 {
    let mut value = factor(tokens);
    while let Some(operator) = tokens.next_if(|token| token == "×" || token == "/") {
        let next = factor(tokens);
        value = if operator == "×" {
            value * next
        } else {
            value / next
        };
    }
    value
}

fn sum(tokens: &mut Tokens) -> f64 {
    let mut value = product(tokens);
    while let Some(operator) = tokens.next_if(|token| token == "+" || token == "−") {
        let next = product(tokens);
        value = if operator == "+" {
            value + next
        } else {
            value - next
        };
    }
    value
}

/// Works out each sum of numbers that stands before a result, as a reader would. Returns how many
/// there were, or the one that does not hold.
fn check_sums(text: &str) -> Result<usize, String> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let mut count = 0;
    for (index, &sign) in words
        .iter()
        .enumerate()
        .filter(|(_, word)| ["=", "≈"].contains(word))
    {
        let is_part = |word: &&&str| OPERATORS.contains(word) || number(word).is_some();
        let length = words[..index].iter().rev().take_while(is_part).count();
        let left = &words[index - length..index];
        if length < 3 || OPERATORS.contains(&left[0]) {
            continue;
        }
        let spaced = left.join(" ").replace('(', "( ").replace(')', " )");
        let tokens: Vec<String> = spaced.split_whitespace().map(str::to_owned).collect();
        let value = sum(&mut tokens.into_iter().peekable());
        let result = words[index + 1].trim_end_matches([',', '.']);
        let is_exact =
            number(result).is_some_and(|result| (value - result).abs() <= 1e-9 * value.abs());
        if short(value) != result || (sign == "=" && value.is_finite() && !is_exact) {
            return Err(format!("{} {sign} {result}", left.join(" ")));
        }
        count += 1;
    }
    Ok(count)
}

#[test]
fn a_sum_that_does_not_hold_is_caught() {
    assert_eq!(
        check_sums("So t = (9 − (−3)) / 8 = 1.5, and 1 + 2 × 3 / 9 ≈ 1.67."),
        Ok(2)
    );
    for wrong in [
        "(11 − 9.67) / 0.333 = 4.000000000000002",
        "(1.2 − 1.21) / (−0.02) = 0.9",
        "1 / 3 = 0.333",
    ] {
        assert_eq!(check_sums(wrong), Err(wrong.to_owned()));
    }
}

#[test]
fn printed_arithmetic_holds_as_printed() {
    let untidy = UNTIDY_SCENES
        .iter()
        .map(|text| Scene::from_json(text).unwrap());
    let mut counts = BTreeMap::new();
    for scene in examples::all()
        .map(crate::lab::Example::scene)
        .chain(untidy)
    {
        let playback = scene.play(None);
        while playback.steps() < 60 && playback.work() {}
        for place in (0..playback.steps().min(60)).flat_map(|step| places_in(&*playback, step)) {
            let page = playback.page(place);
            let mut texts = texts_of(&page.diagram(
                page.diagrams().focus,
                vec2(900.0, 300.0),
                DrawOptions::STILL,
            ));
            texts.push(page.narration().text());
            for text in texts {
                let count = check_sums(&text).unwrap_or_else(|sum| panic!("{sum}, in: {text}"));
                *counts.entry(scene.lab.kind().name()).or_insert(0) += count;
            }
        }
    }
    // This shows that sums are being found. A lab need not print any.
    let labs_with_many = counts.values().filter(|&&count| count > 200).count();
    assert!(labs_with_many >= 3, "{counts:?}");
}
