//! Whole frames: A goes straight to its first hit, responds, and goes on with what is left.

use super::contacts::{Standing, Touch, nearest_free, squarest, standing};
use super::obstacles::points_toward;
use super::{Convex, Obstacles, Pair, Spin, cast};
use crate::algorithms::geometry::{Response, Vec2, Vec2Ext};
use crate::task::Progress;

pub const MAX_LEGS: usize = 500_000;
/// The most vertices of the pairs that one run may test, all added up.
pub(super) const MAX_WORK: usize = 200_000_000;
/// A ball that is mirrored this often at one instant is wedged, and stops.
const MAX_MIRRORINGS: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveLine {
    Gravity,
    Repeat,
    Respond,
    Cast,
    Advance,
}

/// The pseudocode on show.
#[rustfmt::skip]
pub const MOVE_CODE: &[(MoveLine, &str)] = &[
    (MoveLine::Gravity, "add gravity to the move"),
    (MoveLine::Repeat,  "while some of the move is left"),
    (MoveLine::Respond, "  respond to all that A touches"),
    (MoveLine::Cast,    "  sweep against the rest"),
    (MoveLine::Advance, "  advance to the first hit, or the end"),
];

/// How a frame is made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Routine {
    #[default]
    Sweep,
    PushOut,
}

impl Routine {
    pub const ALL: [Self; 2] = [Self::Sweep, Self::PushOut];

    pub fn name(self) -> &'static str {
        match self {
            Self::Sweep => "sweep",
            Self::PushOut => "push-out",
        }
    }
}

/// A shape that moves among obstacles.
pub struct Course {
    pub a: Convex,
    pub motion: Vec2,
    pub gravity: Vec2,
    pub response: Response,
    pub routine: Routine,
    pub frames: usize,
    pub spin: Option<Spin>,
    pub obstacles: Obstacles,
}

/// What a contact has made of the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Slid,
    Bounced,
    Stopped,
    /// A has no move of its own left, and goes only as an obstacle makes it.
    Pushed,
    /// No move goes into nothing, since obstacles are closing on A.
    Crushed,
    /// The leg is a push out of an overlap.
    PushedOut,
}

/// The contact that a move meets most squarely.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Obstruction {
    pub obstacle: usize,
    pub normal: Vec2,
    pub turn: Turn,
    /// Another that a slide along this one would go into, and its normal.
    pub second: Option<(usize, Vec2)>,
}

/// One straight part of A's path.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Leg {
    pub frame: usize,
    /// How much of the frame has passed when it begins.
    pub start: f64,
    /// How far A has come by then, since the start of the run.
    pub from: Vec2,
    /// What is left of the move, before the response and after it.
    pub asked: Vec2,
    pub motion: Vec2,
    pub obstruction: Option<Obstruction>,
    /// The obstacle that ends it, and at what share of its motion.
    pub hit: Option<(usize, f64)>,
    /// Whether a turning A stops there only because the way is not known to be clear any further.
    pub is_given_up: bool,
    /// The largest number that has gone into A's position.
    pub scale: f64,
}

impl Leg {
    /// A frame's move, made in full.
    pub fn whole(frame: usize, from: Vec2, motion: Vec2) -> Self {
        Self {
            frame,
            start: 0.0,
            from,
            asked: motion,
            motion,
            obstruction: None,
            hit: None,
            is_given_up: false,
            scale: 0.0,
        }
    }

    /// The share of its motion that is made.
    pub fn share(&self) -> f64 {
        self.hit.map_or(1.0, |(_, time)| time)
    }

    pub fn to(&self) -> Vec2 {
        self.from + self.motion * self.share()
    }

    /// The time in frames, at a share of its motion.
    pub fn run_time(&self, share: f64) -> f64 {
        self.frame as f64 + self.start + share * (1.0 - self.start)
    }
}

/// A run that was given up, in this frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooMuchWork(pub usize);

impl Course {
    pub fn first_move(&self) -> Vec2 {
        self.motion + self.gravity
    }

    /// The first move, made in full.
    pub fn first_leg(&self) -> Leg {
        Leg::whole(0, Vec2::ZERO, self.first_move())
    }

    /// A, moved by `shift`, and an obstacle where it is at a time.
    pub fn pair(&self, obstacle: usize, shift: Vec2, time: f64, scale: f64) -> Pair<'_> {
        let solid = &self.obstacles.all[obstacle];
        let carried = solid.motion * time;
        Pair::moved(
            &self.a,
            &solid.shape,
            [shift, carried],
            scale.max(carried.norm()),
        )
    }

    pub async fn run(&self, progress: &Progress) -> Result<Vec<Leg>, TooMuchWork> {
        progress.begin("Moving", self.frames).await;
        if let Some(spin) = self.spin {
            return self.run_turning(spin, progress).await;
        }
        let mut mover = Mover::new(self);
        let mut legs = Vec::new();
        for frame in 0..self.frames {
            mover.frame(frame, &mut legs)?;
            progress.tick(frame).await;
        }
        Ok(legs)
    }

    /// How far the first frame takes an A that does not turn, and the move that it carries on. Its
    /// legs are added to `legs`.
    pub fn first_frame(&self, legs: &mut Vec<Leg>) -> (Vec2, Vec2) {
        let mut mover = Mover::new(self);
        // A frame that is given up ends where it has got to.
        mover.frame(0, legs).ok();
        (mover.shift, mover.carried)
    }
}

struct Mover<'a> {
    course: &'a Course,
    shift: Vec2,
    /// The move that the next frame starts from.
    carried: Vec2,
    scale: f64,
    work: usize,
    /// The last leg's velocity, and the normals that it began on. They tell which side of a wall of
    /// no thickness A is on.
    came_by: Option<Vec2>,
    last_normals: Vec<Vec2>,
}

impl<'a> Mover<'a> {
    fn new(course: &'a Course) -> Self {
        Self {
            course,
            shift: Vec2::ZERO,
            carried: course.motion,
            scale: 0.0,
            work: 0,
            came_by: None,
            last_normals: Vec::new(),
        }
    }

    fn frame(&mut self, frame: usize, legs: &mut Vec<Leg>) -> Result<(), TooMuchWork> {
        let within_limits = |legs: &[Leg], work: usize| {
            (legs.len() <= MAX_LEGS && work <= MAX_WORK)
                .then_some(())
                .ok_or(TooMuchWork(frame))
        };
        // add gravity to the move
        self.carried += self.course.gravity;
        let own = self.carried;
        if self.course.routine == Routine::PushOut {
            self.near(own);
            let scale = self.shift.norm() + own.norm();
            let whole = Leg {
                scale,
                ..Leg::whole(frame, self.shift, own)
            };
            self.carried = self.course.push_out(whole, legs);
            self.shift = legs.last().map_or(self.shift, Leg::to);
            return within_limits(legs, self.work);
        }

        // while some of the move is left
        let (mut velocity, mut start) = (own, 0.0);
        loop {
            let leg = self.leg(frame, start, &mut velocity, own);
            legs.push(leg);
            within_limits(legs, self.work)?;
            if leg.share() >= 1.0 {
                return Ok(());
            }
            start += leg.share() * (1.0 - start);
        }
    }

    /// `velocity` is the move of a whole frame, as it now stands. `own` is that as the frame began.
    fn leg(&mut self, frame: usize, start: f64, velocity: &mut Vec2, own: Vec2) -> Leg {
        let (time, left) = (frame as f64 + start, 1.0 - start);
        self.scale = self.scale.max(self.shift.norm()).max(velocity.norm());
        let asked = *velocity * left;

        // respond to all that A touches
        let (touches, inside) = self.touches(time);
        let obstruction = squarest(&touches, *velocity).map(|(touch, normal)| {
            let along_it = *velocity - normal * touch.parting_speed(*velocity, normal);
            let second =
                squarest(&touches, along_it).map(|(other, normal)| (other.obstacle, normal));
            let turn;
            (*velocity, turn) = self.respond(&touches, *velocity, own);
            Obstruction {
                obstacle: touch.obstacle,
                normal,
                turn,
                second,
            }
        });

        // sweep against the rest. A straight move that goes into no contact now never will.
        let is_met = |obstacle: usize| {
            inside.contains(&obstacle) || touches.iter().any(|touch| touch.obstacle == obstacle)
        };
        let hit = self.first_hit(time, *velocity, left, is_met);

        // advance to the first hit, or the end
        let leg = Leg {
            frame,
            start,
            from: self.shift,
            asked,
            motion: *velocity * left,
            obstruction,
            hit,
            is_given_up: false,
            scale: self.scale,
        };
        self.shift = leg.to();
        self.came_by = Some(*velocity);
        self.last_normals = touches.iter().map(|touch| touch.normals[0]).collect();
        leg
    }

    fn near(&mut self, motion: Vec2) -> Vec<usize> {
        let Course { a, obstacles, .. } = self.course;
        let near = obstacles.near(a.bounds + self.shift, motion, self.scale);
        let vertices =
            |&index: &usize| a.vertices.len() + obstacles.all[index].shape.vertices.len();
        self.work += near.iter().map(vertices).sum::<usize>();
        near
    }

    /// What A touches, and what it is inside. It is put flush again if rounding has taken it in.
    fn touches(&mut self, time: f64) -> (Vec<Touch>, Vec<usize>) {
        let (mut touches, mut inside) = (Vec::new(), Vec::new());
        for obstacle in self.near(Vec2::ZERO) {
            let solid = &self.course.obstacles.all[obstacle];
            let pair = self.course.pair(obstacle, self.shift, time, self.scale);
            let is_its_side =
                |normal: Vec2| self.could_be_on_side(normal, solid.motion, pair.rounding);
            match standing(&pair, obstacle, solid, is_its_side) {
                Standing::Apart => {}
                Standing::Inside => inside.push(obstacle),
                Standing::Touching(touch) => touches.push(touch),
            }
        }
        let has_sunk =
            |touch: &&Touch| touch.gap < -touch.rounding / 8.0 && !touch.blocking.is_empty();
        if let Some(deepest) = touches
            .iter()
            .filter(has_sunk)
            .min_by(|a, b| a.gap.total_cmp(&b.gap))
        {
            self.shift -= deepest.normals[0] * deepest.gap;
        }
        (touches, inside)
    }

    fn could_be_on_side(&self, normal: Vec2, wall_motion: Vec2, rounding: f64) -> bool {
        let arrival = self
            .came_by
            .map_or(0.0, |velocity| (velocity - wall_motion).dot(normal));
        if arrival.abs() > rounding {
            return arrival < 0.0;
        }
        !self
            .last_normals
            .iter()
            .any(|last| last.dot(normal) < -0.999)
    }

    /// For a velocity that goes into a contact.
    fn respond(&mut self, touches: &[Touch], velocity: Vec2, own: Vec2) -> (Vec2, Turn) {
        match self.course.response {
            Response::Stop => self.lose_the_fall(touches),
            Response::Slide => {
                self.lose_the_fall(touches);
                let is_a_move =
                    |slid: &Vec2| touches.iter().all(|touch| slid.norm() > touch.rounding);
                let slid = nearest_free(touches, velocity).filter(is_a_move);
                if let Some(slid) = slid.filter(|slid| slid.dot(own) > 0.0) {
                    return (slid, Turn::Slid);
                }
            }
            Response::Bounce => {
                if let Some(bounced) = bounce(touches, velocity) {
                    self.carried = bounced;
                    return (bounced, Turn::Bounced);
                }
            }
        }
        match nearest_free(touches, Vec2::ZERO) {
            Some(Vec2::ZERO) => (Vec2::ZERO, Turn::Stopped),
            Some(pushed) => (pushed, Turn::Pushed),
            None => (Vec2::ZERO, Turn::Crushed),
        }
    }

    /// The carried move loses its part into each contact that holds A up.
    fn lose_the_fall(&mut self, touches: &[Touch]) {
        let up = -self.course.gravity;
        let holding = |touch: &Touch| Touch {
            blocking: touch
                .blocking
                .iter()
                .copied()
                .filter(|&normal| points_toward(normal, up))
                .collect(),
            motion: Vec2::ZERO,
            ..touch.clone()
        };
        let holding: Vec<Touch> = touches.iter().map(holding).collect();
        self.carried = nearest_free(&holding, self.carried).unwrap_or_default();
    }

    fn first_hit(
        &mut self,
        time: f64,
        velocity: Vec2,
        left: f64,
        is_met: impl Fn(usize) -> bool,
    ) -> Option<(usize, f64)> {
        let near = self.near(velocity * left);
        let hit_on = |obstacle: usize| {
            let solid = &self.course.obstacles.all[obstacle];
            let motion = (velocity - solid.motion) * left;
            if motion == Vec2::ZERO || is_met(obstacle) {
                return None;
            }
            let pair = self.course.pair(obstacle, self.shift, time, self.scale);
            let cast = cast(&pair, motion, &mut |_| {}).filter(|cast| solid.blocks(cast.normal))?;
            Some((obstacle, cast.hit_time()?))
        };
        near.into_iter()
            .filter_map(hit_on)
            .min_by(|a, b| a.1.total_cmp(&b.1))
    }
}

/// Mirrors a velocity in the contact that it meets most squarely, until it goes into none.
fn bounce(touches: &[Touch], mut velocity: Vec2) -> Option<Vec2> {
    for _ in 0..MAX_MIRRORINGS {
        let Some((touch, normal)) = squarest(touches, velocity) else {
            return Some(velocity);
        };
        velocity -= normal * (2.0 * touch.parting_speed(velocity, normal));
    }
    None
}
