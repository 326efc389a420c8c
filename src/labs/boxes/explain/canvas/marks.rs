//! Draws what goes on top of the boxes: a contact, a finding and another program's answer.

use super::BoxCanvas;
use crate::algorithms::boxes::{FaceHit, Flaw, When};
use crate::algorithms::geometry::{Aabb, Axis, FaultKind, Point, Rect, RectExt, point, vec2};
use crate::figure::canvas::{CanvasBuilder, Priority};
use crate::figure::{Role, stroke};
use crate::labs::boxes::claim::Claim;
use crate::labs::boxes::explain::claimed::Claimed;
use crate::labs::boxes::explain::moment::{Moment, TestedObstacle, Topic};
use crate::labs::boxes::explain::setting::Setting;
use crate::labs::boxes::names::flaw_title;
use crate::words::{short_point, short_vec, time_text};

const NORMAL_LENGTH: f64 = 44.0;

/// The part of the face that A hits, and its normal.
pub fn draw_contact(canvas: &mut BoxCanvas<'_>, tested: TestedObstacle) {
    let moment = canvas.moment;
    let Some(FaceHit { time, axis }) = tested.sweep.face_hit() else {
        return;
    };
    if moment.topic == Topic::Scrub && moment.time < time {
        return;
    }
    let a = canvas.mover_rect(moment.leg().a_at(time));
    let travelled = (moment.leg().motion - tested.sweep.motion()) * time;
    let b = canvas.obstacle_rect(tested.shape.moved(travelled));
    let builder = &mut canvas.builder;
    if moment.topic == Topic::Start {
        builder.outlined_box(a, stroke(Role::P, 1.4));
    }

    let normal = tested.sweep.axes[axis].normal;
    let outward = builder.view.turned(axis.against(tested.sweep.motion()));
    let face = if outward[axis] < 0.0 {
        b.origin()[axis]
    } else {
        b.far_corner()[axis]
    };
    let across = axis.other();
    let on_face = |along: f64| Point::ZERO + axis.vector(face) + across.vector(along);
    // A hit that is only assumed is marked on A's own side.
    let met = if moment.assumes_overlap(across) { a } else { b };
    let from = on_face(a.origin()[across].max(met.origin()[across]));
    let to = on_face(a.far_corner()[across].min(met.far_corner()[across]));
    let middle = from.lerp(to, 0.5);
    builder.segment([from, to], stroke(Role::Hit, 5.5));
    builder.figure.disc(middle, 4.0, Role::Hit, None);
    builder.arrow(
        [middle, middle + builder.view.turned(normal) * NORMAL_LENGTH],
        stroke(Role::Hit, 2.4),
    );

    let text = format!("normal {}", short_vec(normal));
    builder.label(
        middle + outward * NORMAL_LENGTH,
        outward,
        text,
        Role::Hit,
        Priority::Required,
    );
}

/// The middle of what two boxes share, or else of the first.
pub fn meeting_point(a: Aabb, b: Aabb) -> Point {
    let a = a.rect();
    let touched = a.grow(0.01 * a.width().max(a.height()));
    touched.intersection(b.rect()).unwrap_or(a).center()
}

/// Where a finding happens.
#[derive(Clone, Copy)]
pub struct FaultSite {
    pub flaw: Flaw,
    /// A, as it was then.
    pub a: Aabb,
    b: Aabb,
}

impl FaultSite {
    /// That of a wrong claim or else of the chief finding for the whole run, and of a leg's own at
    /// its response.
    pub fn on_show(moment: &Moment, setting: &Setting) -> Option<Self> {
        let scene = moment.scene();
        let claimed = setting
            .claimed
            .as_ref()
            .filter(|claimed| matches!(claimed.claim, Claim::End(_)));
        if let Some(claimed) = claimed.filter(|_| moment.is_about_whole_run() && scene.frames == 1)
        {
            // The routine's own findings are not the game's.
            let fault = claimed.fault?;
            let a = claimed.shape(scene);
            let b = fault
                .obstacle
                .map(|index| moment.run.obstacles.at(index, When::after(0)).shape);
            return Some(Self {
                flaw: Flaw::WrongEnd(fault.kind),
                a,
                b: b.unwrap_or(a),
            });
        }
        let index = match moment.topic {
            Topic::Start | Topic::Result => moment.run.chief_finding()?,
            Topic::Respond => moment.finding?,
            Topic::Sweep(_) | Topic::Scrub => return None,
        };
        let finding = moment.run.findings[index];
        let leg = &moment.run.legs[finding.leg];
        let is_about_hit = leg.hit.is_some_and(|hit| hit.obstacle == finding.obstacle);
        Some(Self {
            flaw: finding.flaw,
            a: if is_about_hit || matches!(finding.flaw, Flaw::WrongEnd(_)) {
                leg.end()
            } else {
                leg.a
            },
            b: moment.run.obstacle_in(leg, finding.obstacle).shape,
        })
    }

    pub fn spot(self) -> Point {
        let is_across_a_gap = matches!(
            self.flaw,
            Flaw::WrongEnd(FaultKind::StopsShort | FaultKind::Seam)
        );
        if !is_across_a_gap {
            return meeting_point(self.a, self.b);
        }
        // On each axis, the middle of what the boxes share, or of the gap between them.
        let [x, y] = Axis::BOTH.map(|axis| {
            let low = self.a.low[axis].max(self.b.low[axis]);
            low.midpoint(self.a.high()[axis].min(self.b.high()[axis]))
        });
        point(x, y)
    }

    /// Marks it, and names it.
    pub fn draw(self, builder: &mut CanvasBuilder) {
        let spot = builder.screen(self.spot());
        builder.figure.disc(spot, 13.0, Role::Hit.faded(0.22), None);
        builder.labels.avoid(Rect::around(spot, 9.0));
        builder.label(
            spot + vec2(8.0, 0.0),
            vec2(1.0, -0.5),
            flaw_title(self.flaw).into(),
            Role::Hit,
            Priority::Required,
        );
    }
}

/// Where another program says that A ends up.
pub fn draw_claim(canvas: &mut BoxCanvas<'_>, claimed: &Claimed) {
    let text = match claimed.claim {
        Claim::End(corner) => format!("claimed {}", short_point(corner)),
        Claim::Hit { time, normal } => format!(
            "claimed t = {}, normal {}",
            time_text(time),
            short_vec(normal)
        ),
        Claim::Miss => "claimed: a miss".into(),
        Claim::NotANumber => "claimed: not a number".into(),
    };
    let rect = canvas.mover_rect(claimed.shape(canvas.moment.scene()));
    let builder = &mut canvas.builder;
    builder.filled_box(
        rect,
        Role::Active.faded(0.1),
        stroke(Role::Active, 2.6).dotted(),
    );
    let bottom = point(rect.center().x, rect.y1);
    builder.label(
        bottom,
        vec2(0.0, 1.0),
        text,
        Role::Active,
        Priority::Required,
    );
}
