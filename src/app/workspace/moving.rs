//! Moving through the run: by command, by name, or as a quiz leads.

use super::Workspace;
use crate::Error;
use crate::app::command::Command;
use crate::app::player::{phase_of, start_of};
use crate::app::quiz::Quiz;
use crate::app::sidebar::Sidebar;
use crate::figure::Subject;
use crate::lab::Place;
use crate::labs::AnyScene;
use crate::ui::field::parse_number;
use crate::words::excerpt;

impl Workspace {
    pub(super) fn go(&mut self, place: Place, now: f64) {
        (self.player.playing, self.awaited) = (false, None);
        // A picked body stays picked while stepping.
        let kept = self
            .player
            .place
            .pick
            .filter(|pick| matches!(pick, Subject::Body(_)));
        if let Some(pick) = place.pick.filter(|&pick| Some(pick) != kept) {
            self.select(pick);
        }
        self.player.go(
            &*self.playback,
            Place {
                pick: place.pick.or(kept),
                ..place
            },
            now,
        );
    }

    /// The lesson of an earlier scene may name something that an edit has removed.
    fn select(&mut self, subject: Subject) {
        let is_there = match (&self.document().scene.lab, subject) {
            (AnyScene::Polygons(polygons), _) => crate::app::polygons::is_in(polygons, subject),
            (AnyScene::Boxes(course), Subject::Body(body)) => body <= course.obstacles.len(),
            (AnyScene::Simulation(world), Subject::Body(body)) => body < world.bodies.len(),
            _ => true,
        };
        if is_there {
            self.editor.select(subject);
        }
    }

    /// Goes to a step by its number, to a time, or to the next step that involves something, by its name.
    pub fn find(&mut self, typed: &str, now: f64) -> Result<(), Error> {
        let (name, last) = (
            typed.to_lowercase().replace([' ', '_'], ""),
            self.playback.steps() - 1,
        );
        if let Some((time, clock)) = name
            .strip_prefix("t=")
            .or(name.contains('.').then_some(&name))
            .zip(self.playback.clock())
        {
            let place = clock.at(parse_number(time).map_err(Error::new)?)?;
            return self.apply(Command::GoTo(place), now);
        }
        match (
            name.replace(',', "").parse::<u128>(),
            self.playback.named(&name),
        ) {
            (Ok(step), _) if step <= last as u128 => {
                self.apply(Command::GoTo(start_of(step as usize)), now)
            }
            (Ok(step), _) => Err(Error::new(format!(
                "There is no step {step}: this run has steps 0 to {last}."
            ))),
            (_, Some(subject)) => self.run_until(subject, now),
            _ => Err(Error::new(format!(
                "“{}” is neither a step nor the name of anything here.",
                excerpt(typed.trim())
            ))),
        }
    }

    /// Past its last step, it goes round to its first.
    pub(super) fn run_until(&mut self, subject: Subject, now: f64) -> Result<(), Error> {
        let step = [self.player.place.step + 1, 0]
            .into_iter()
            .find_map(|from| self.playback.step_with(subject, from));
        let step = step.ok_or_else(|| Error::new("It takes part in no step of this run."))?;
        self.select(subject);
        let pick = matches!(subject, Subject::Body(_)).then_some(subject);
        self.apply(
            Command::GoTo(Place {
                pick,
                ..Place::step(step)
            }),
            now,
        )
    }

    /// Where a command goes, if it is one that moves through the run.
    pub(super) fn destination(&self, command: &Command) -> Option<Place> {
        let (playback, here) = (&*self.playback, self.player.place);
        Some(match command {
            Command::GoTo(place) => *place,
            Command::First => start_of(0),
            Command::NextFault => playback.next_fault(here)?,
            Command::Last => Place::step(usize::MAX),
            Command::Forward => self.player.next(playback).unwrap_or(here),
            Command::Back => self.player.previous(&*self.playback).unwrap_or(here),
            Command::NextPhase => start_of(phase_of(playback, here.step).steps.end),
            Command::PreviousPhase => {
                start_of(phase_of(playback, here.step.saturating_sub(1)).steps.start)
            }
            _ => return None,
        })
    }

    /// A quiz holds the scene still and chooses the place, so it takes only its own commands.
    pub(super) fn in_quiz(&mut self, command: &Command, now: f64) {
        let playback = self.playback.clone();
        match (&mut self.quiz, command) {
            (None, _) if playback.steps() > 1 => {
                let here = self.player.place.step;
                self.quiz = Some(Quiz::new(
                    &*playback,
                    if here + 2 >= playback.steps() {
                        0
                    } else {
                        here + 1
                    },
                ));
                self.editor.reset(&self.history.current().scene);
                self.sidebar = Sidebar::default();
            }
            (Some(quiz), Command::Finish | Command::Quiz | Command::Cancel) if quiz.is_over() => {
                (self.quiz, self.player.detailed) = (None, false);
                return;
            }
            (Some(quiz), Command::Quiz | Command::Cancel) => quiz.finish(),
            (Some(quiz), Command::Answer(part)) => quiz.answer(part.as_deref()),
            (Some(quiz), Command::Finish | Command::Forward | Command::Play) if !quiz.is_open() => {
                quiz.next(&*playback);
            }
            (Some(quiz), Command::Forward) => quiz.reveal(),
            _ => return,
        }
        let Some(place) = self.quiz.as_ref().map(Quiz::place) else {
            return;
        };
        (self.player.playing, self.player.detailed) = (false, place.detail.is_some());
        self.player.go(&*playback, place, now);
        self.refresh();
    }
}
