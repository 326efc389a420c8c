//! The whole run on one line for each detection, with its collisions and faults marked.

use super::moment::Moment;
use super::{kind_role, seconds};
use crate::algorithms::geometry::{Point, PointExt, Rect, RectExt, Vec2, point, vec2};
use crate::algorithms::simulation::Kind;
use crate::figure::grid::{multiples, tick};
use crate::figure::{Align, Figure, Font, Role, round_step, stroke};
use crate::lab::page::handle_tag;
use crate::lab::{Clock, DrawOptions, Place, Timeline};

const LEFT: f64 = 104.0;
const LANE: f64 = 28.0;
const TOP: f64 = 10.0;

impl Moment {
    fn x(&self, time: f64, width: f64) -> f64 {
        LEFT + (width - LEFT - 28.0)
            * if self.playback.end() > 0.0 {
                (time / self.playback.end()).min(1.0)
            } else {
                0.0
            }
    }

    fn time_at(&self, x: f64, width: f64) -> f64 {
        self.playback.end() * ((x - LEFT) / (width - LEFT - 28.0)).clamp(0.0, 1.0)
    }
}

impl Timeline for Moment {
    fn heights(&self) -> [f64; 2] {
        [TOP + 24.0 + LANE * self.views.len() as f64; 2]
    }

    fn figure(&self, size: Vec2, _: DrawOptions) -> Figure {
        let (mut figure, end) = (Figure::new(size), self.playback.end());
        let x = |time: f64| self.x(time, size.x);
        for (lane, (detection, run)) in self.playback.lanes.iter().enumerate() {
            let band = Rect::from_xywh(
                LEFT,
                TOP + LANE * lane as f64 + 2.0,
                x(end) - LEFT,
                LANE - 4.0,
            );
            let name = crate::words::sentence(detection.name());
            figure.text(
                point(18.0, band.center().y),
                Align::Left,
                name.trim_end_matches('.'),
                Font::sans(13.5),
                Role::Text,
            );
            let Ok(run) = run.as_ref().map(std::cell::RefCell::borrow) else {
                continue;
            };
            figure.block(band, 3.0, Role::Rule.faded(0.2), None);
            figure.block(
                Rect {
                    x1: x(run.reach.time),
                    ..band
                },
                3.0,
                Role::Rule.faded(0.35),
                None,
            );
            // One mark for each few points of width, however many events there are.
            let mut index = 0;
            while let Some(entry) = run.log.get(index) {
                let count =
                    run.log[index..].partition_point(|other| x(other.time) < x(entry.time) + 2.5);
                let opacity = (0.45 + 0.08 * (count as f64).log2()).min(0.8);
                figure.line(
                    [11.0, band.height() - 1.0].map(|down| point(x(entry.time), band.y0 + down)),
                    stroke(Role::P.faded(opacity), 1.5),
                );
                index += count;
            }
            // Each kind is thinned alone and has its own height, so that neither hides the other.
            let mut last = [f64::NEG_INFINITY; 2];
            for entry in run
                .faults
                .iter()
                .step_by(run.faults.len() / 20_000 + 1)
                .map(|&fault| run.log[fault])
            {
                let (at, role, is_tunnel) = (
                    point(x(entry.time), band.y0 + 5.0),
                    kind_role(entry.kind),
                    entry.kind == Kind::Tunnel,
                );
                if at.x < last[usize::from(is_tunnel)] + 7.0 {
                    continue;
                }
                last[usize::from(is_tunnel)] = at.x;
                if is_tunnel {
                    figure.fill(
                        vec![
                            at + vec2(-4.5, -4.0),
                            at + vec2(4.5, -4.0),
                            at + vec2(0.0, 5.0),
                        ],
                        role,
                    );
                } else {
                    figure.disc(at + vec2(0.0, 9.0), 3.6, role, None);
                }
            }
        }
        let (bottom, handle) = (TOP + LANE * self.views.len() as f64, x(self.time));
        let step = round_step(end * 70.0 / size.x);
        for time in
            multiples(step, 0.0, end).filter(|&time| end > 0.0 && (x(time) - handle).abs() > 52.0)
        {
            figure.text(
                point(x(time), bottom + 11.0),
                Align::Centre,
                tick(time, step),
                Font::sans(11.5),
                Role::Muted,
            );
        }
        figure.line(
            [point(handle, TOP), point(handle, bottom + 2.0)],
            stroke(Role::Text, 1.8),
        );
        handle_tag(
            &mut figure,
            handle,
            [TOP, bottom],
            format!("t = {}", seconds(self.time)),
        );
        figure
    }

    /// A click lands on the fault or lone collision under it. A drag is smooth.
    fn place_at(&self, size: Vec2, pressed: Point, pointer: Point) -> Place {
        let time_at = |offset: f64| self.time_at(pointer.x + offset, size.x);
        let (from, to) = (time_at(-4.0), time_at(4.0));
        let snapped = self
            .playback
            .run()
            .filter(|_| pressed.distance_to(pointer) < 3.0)
            .and_then(|run| {
                let run = run.borrow();
                let first = run.log.partition_point(|entry| entry.time < from);
                let fault = run
                    .faults
                    .get(run.faults.partition_point(|&index| index < first))
                    .copied();
                fault
                    .into_iter()
                    .chain([first])
                    .find(|&index| run.log.get(index).is_some_and(|entry| entry.time <= to))
            });
        match snapped {
            Some(index) => Place::step(index + 1),
            None if pointer.x <= LEFT => Place::step(0),
            None => self
                .playback
                .playing_at(time_at(0.0).min(self.playback.reached())),
        }
    }
}
