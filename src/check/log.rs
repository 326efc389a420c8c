//! Finds the first wrong frame in a game's log: one scene with its `claimed` answer on each line.

use std::io::{BufRead, Read};

use serde_json::Value;

use super::{Failure, Trap, judge};
use crate::io::import::MAX_BYTES;
use crate::lab::Claim;
use crate::{Error, Scene};

pub struct Frame {
    /// Counted from 0, among the lines that are not blank.
    pub number: usize,
    pub line: usize,
    pub failure: Failure,
}

/// Reads a line at a time, so a log may be of any length. Gives the number of frames if all are right.
pub fn first_wrong(mut log: impl BufRead) -> Result<Result<usize, Box<Frame>>, Error> {
    let (mut frames, mut judged) = (0, 0);
    for line in 1.. {
        let (mut bytes, here) = (Vec::new(), |error: Error| {
            error.within(format!("line {line}"))
        });
        match log
            .by_ref()
            .take(MAX_BYTES as u64)
            .read_until(b'\n', &mut bytes)
            .map_err(Error::io)?
        {
            0 => break,
            MAX_BYTES => return Err(here(Error::new("this is past the limit of 256 MB"))),
            _ if bytes.trim_ascii().is_empty() => continue,
            _ => frames += 1,
        }
        let text = String::from_utf8_lossy(bytes.trim_ascii_end());
        let mut scene = Scene::from_json(&text)
            .map_err(|error| here(Error::new(error.to_string().replacen("line 1, ", "", 1))))?;
        let Some(claimed): Option<Value> = scene.about.claimed.clone() else {
            continue;
        };
        let claim = Claim::read(&claimed).ok_or_else(|| {
            here(Error::new(
                "\"claimed\" should have \"distance\", \"end\", or \"hit\" with its \"time\" and \"normal\"",
            ))
        })?;
        judged += 1;
        if !judge::accepts(&scene, claim).map_err(here)? {
            let (trap, expected): (Trap, Value) = (
                judge::traps(&scene, claim.task())[0],
                judge::expected(&scene, claim.task()),
            );
            scene.about.title = format!(
                "Frame {} of the log, on line {line}: {}",
                frames - 1,
                trap.name
            );
            scene.about.notes = trap.lesson.into();
            let failure = Failure {
                scene,
                trap,
                got: claimed.to_string(),
                expected,
            };
            return Ok(Err(Box::new(Frame {
                number: frames - 1,
                line,
                failure,
            })));
        }
    }
    if judged == 0 {
        Err(Error::new(
            "no line of this log has a \"claimed\" answer to check",
        ))
    } else {
        Ok(Ok(frames))
    }
}
