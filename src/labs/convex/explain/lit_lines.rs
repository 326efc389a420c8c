//! The pseudocode of each step, and its lit lines.

use super::moment::{Chapter, Moment};
use super::run::Step;
use super::stage::Stage;
use crate::algorithms::convex::{
    ADVANCE_CODE, AdvanceLine, AxisSource, CAST_CODE, CastLine, EPA_CODE, EpaLine, GJK_CODE,
    GjkLine, Impact, MOVE_CODE, MoveLine, PUSH_CODE, Pace, PushLine, SAT_CODE, SatLine,
};
use crate::figure::Code;

pub fn code(moment: &Moment, chapter: Chapter) -> Code {
    match chapter {
        Chapter::Start if moment.is_by_gjk() => match epa_lines(moment) {
            [] => Code::new(GJK_CODE, gjk_lines(moment)),
            lines => Code::new(EPA_CODE, lines),
        },
        Chapter::Start => Code::new(SAT_CODE, &sat_lines(moment)),
        _ if moment.run.scene.turns() => Code::new(ADVANCE_CODE, advance_lines(moment)),
        _ if moment.run.scene.pushes_out() => Code::new(PUSH_CODE, push_lines(moment)),
        Chapter::Times => Code::new(CAST_CODE, cast_lines(moment)),
        Chapter::Legs => Code::new(MOVE_CODE, move_lines(moment)),
    }
}

fn gjk_lines(moment: &Moment) -> &'static [GjkLine] {
    use GjkLine::{Add, Begin, Direction, Drop, Nearest, NoFurther, Overlap, Radii, Support};
    let Step::Support { study, index } = moment.step else {
        return if moment.is_verdict() { &[Radii] } else { &[] };
    };
    let search = &moment.run.studies[study].search;
    let [_, upper] = search.bounds[index];
    match moment.stage() {
        Stage::Direction if index == 0 => &[Begin],
        Stage::Direction => &[Direction],
        Stage::Support => &[Support, Add],
        Stage::Region => &[Nearest],
        _ if search.gjk[index].grown.is_none() => &[Support, NoFurther],
        _ if upper == 0.0 => &[Support, Add, Nearest, Overlap],
        _ => &[Support, Add, Nearest, Drop],
    }
}

/// There are none for a step that is not EPA's.
fn epa_lines(moment: &Moment) -> &'static [EpaLine] {
    use EpaLine::{Begin, Insert, Nearest, NoFurther, Normal, Push, Support};
    let Some(search) = moment.study().map(|study| &study.search) else {
        return &[];
    };
    let Step::Support { index, .. } = moment.step else {
        let is_its_verdict = moment.is_verdict() && !search.epa.is_empty();
        return if is_its_verdict { &[Push] } else { &[] };
    };
    match (search.expansion(index), moment.stage()) {
        (None, _) => &[],
        (_, Stage::Direction) if index == search.gjk.len() => &[Begin, Nearest, Normal],
        (_, Stage::Direction) => &[Nearest, Normal],
        (Some(step), _) if step.is_beyond => &[Support, Insert],
        _ => &[Support, NoFurther],
    }
}

fn advance_lines(moment: &Moment) -> &'static [AdvanceLine] {
    use AdvanceLine::{Advance, Begin, Bound, CloseUp, Gap, Hit, Repeat};
    let impact = moment.study().and_then(|study| study.impact);
    match (moment.step, moment.advance().map(|advance| advance.pace)) {
        (Step::Start, _) => &[Begin],
        (Step::Impact { .. }, _)
            if moment.place.time.is_some() && moment.place.time != moment.hit_time() =>
        {
            &[]
        }
        (Step::Impact { .. }, _) | (_, Some(Pace::End)) => match impact {
            Some(Impact::Hit { .. }) => &[Hit],
            Some(Impact::Miss) => &[Advance],
            Some(Impact::Unknown { .. }) => &[Repeat],
            _ => &[Gap],
        },
        (_, Some(Pace::Bound)) => match moment.stage() {
            Stage::Gap => &[Gap],
            Stage::Bound => &[Bound],
            _ => &[AdvanceLine::Step, Advance],
        },
        (_, Some(Pace::CloseUp)) => &[CloseUp, Advance],
        (_, Some(Pace::Passing)) => &[Gap, Advance],
        _ => &[],
    }
}

fn sat_lines(moment: &Moment) -> Vec<SatLine> {
    let Some(study) = moment.study() else {
        return Vec::new();
    };
    let Step::Axis { index, .. } = moment.step else {
        let verdict = if study.contact.gap > 0.0 {
            SatLine::Apart
        } else {
            SatLine::Push
        };
        return moment.is_verdict().then_some(verdict).into_iter().collect();
    };
    let ends_it = study.contact.gap > 0.0 && index + 1 == study.tests.len();
    match moment.stage() {
        Stage::Direction if matches!(study.tests[index].source, AxisSource::Corners(..)) => {
            vec![SatLine::CornerAxis]
        }
        Stage::Direction => vec![SatLine::EdgeAxes],
        Stage::ShadowOfA => vec![SatLine::ShadowOfA],
        Stage::ShadowOfB => vec![SatLine::ShadowOfB],
        _ if ends_it => vec![SatLine::Gap, SatLine::Apart],
        _ => vec![SatLine::Gap, SatLine::Keep],
    }
}

fn cast_lines(moment: &Moment) -> &'static [CastLine] {
    let Some(study) = moment.study() else {
        return &[];
    };
    match moment.step {
        Step::Row { index, .. } => match study.rows[index].test.source {
            AxisSource::Meeting(..) | AxisSource::Parting(..) | AxisSource::AcrossTheMove => {
                &[CastLine::Corners]
            }
            _ if study.rows[index].speed == 0.0 => &[CastLine::Speed, CastLine::Still],
            _ => &[CastLine::Speed, CastLine::Times],
        },
        _ if study.cast.is_none() => &[CastLine::Latest, CastLine::Apart],
        _ => &[CastLine::Latest, CastLine::Range],
    }
}

fn move_lines(moment: &Moment) -> &'static [MoveLine] {
    match moment.step {
        Step::Start | Step::Result => &[],
        _ if moment.leg().obstruction.is_some() => {
            &[MoveLine::Respond, MoveLine::Cast, MoveLine::Advance]
        }
        _ => &[MoveLine::Cast, MoveLine::Advance],
    }
}

fn push_lines(moment: &Moment) -> &'static [PushLine] {
    match moment.step {
        Step::Start | Step::Result => &[],
        _ if moment.leg().obstruction.is_some() => &[PushLine::EachObstacle, PushLine::Push],
        _ => &[PushLine::Move],
    }
}
