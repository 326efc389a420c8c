use super::*;

fn lecture(slides: &str) -> Result<Lecture, Error> {
    Lecture::from_json(&format!(
        "{{\"slides\": [\n{{\"text\": \"one\"}},\n{slides}\n]}}"
    ))
}

fn stops(slide: &str) -> Vec<(usize, Option<usize>, bool)> {
    let slide = &lecture(slide).unwrap().slides[1];
    let playback = slide.stage.as_ref().unwrap().run().unwrap();
    let stops = slide.stops(Some(&*playback)).into_iter();
    stops
        .map(|stop| (stop.place.step, stop.place.detail, stop.shows_answer))
        .collect()
}

#[test]
fn the_course_runs_and_reads_back_as_it_is_written() {
    for built_in in course::ALL {
        let lecture = built_in.lecture();
        check_runs(&lecture).unwrap();
        assert_eq!(Lecture::from_json(&lecture.to_json()).unwrap(), lecture);
        assert!(
            lecture
                .slides
                .iter()
                .filter(|slide| slide.is_question())
                .count()
                >= 2
        );
    }
}

#[test]
fn a_stretch_stops_at_each_place_and_a_question_at_its_two_ends() {
    let hook = r#""scene": "example:hook", "step": 3"#;
    assert_eq!(
        stops(&format!(r#"{{{hook}, "last_step": 5}}"#)),
        [(3, None, false), (4, None, false), (5, None, false)]
    );
    assert_eq!(
        stops(&format!(r#"{{{hook}, "last_step": 5, "answer": "a"}}"#)),
        [(3, None, false), (5, None, true)]
    );
    assert_eq!(
        stops(&format!(r#"{{{hook}, "detail": 1, "last_detail": 2}}"#)),
        [(3, Some(1), false), (3, Some(2), false)]
    );
}

#[test]
fn a_damaged_slide_is_named_with_its_line() {
    for (slide, words) in [
        (
            r#"{"title": "Two", "txet": ""}"#,
            r#"slide 2 ("Two"): line 3"#,
        ),
        (r#"{"text": "a" "title": "b"}"#, "slide 2: line 3"),
        (r#"{"text": "cut"#, "slide 2: line"),
        (
            "{\"scene\":\n{\"lab\": \"boxes\",\n\"a\": 3}}",
            "slide 2: line 5",
        ),
        (
            r#"{"scene": "example:hok"}"#,
            "slide 2: there is no example",
        ),
        (r#"{"scene": "other.json"}"#, "no other file"),
        (r#"{"step": 3}"#, "\"step\" needs a \"scene\""),
        (
            r#"{"scene": "example:hook", "step": 3, "last_step": 2}"#,
            "ends before it starts",
        ),
        (
            r#"{"scene": "example:hook", "view": "minkowski"}"#,
            "slide 2: ",
        ),
        (
            r#"{"scene": "example:hook", "marks": [{"ring": "b0"}]}"#,
            "slide 2: mark 1",
        ),
        ("7", "slide 2: line 3"),
    ] {
        let error = lecture(slide).unwrap_err().to_string();
        assert!(error.contains(words), "{slide}: {error}");
    }
    let error =
        check_runs(&lecture(r#"{"title": "", "scene": "example:hook", "step": 99}"#).unwrap())
            .unwrap_err();
    assert!(
        error
            .to_string()
            .starts_with("slide 2: there is no step 99")
    );
}

#[test]
fn a_lecture_past_a_limit_or_from_a_later_release_is_refused() {
    let many = vec!["{}"; MAX_SLIDES].join(",");
    assert!(
        lecture(&many)
            .unwrap_err()
            .to_string()
            .contains("at most 500 slides")
    );
    let newer = Lecture::from_json(r#"{"version": 2, "slides": 1}"#).unwrap_err();
    assert!(newer.to_string().contains("this lecture is version 2"));
}

fn check_runs(lecture: &Lecture) -> Result<(), Error> {
    let last_run = LastRun::default();
    crate::task::finish(async |progress| lecture.check_runs(&last_run, progress, |_, _| {}).await)
}

#[test]
fn slides_share_a_run_and_only_one_is_held() {
    let scenes = ["hook", "hook", "pocket"].map(|name| format!(r#"{{"scene":"example:{name}"}}"#));
    let lecture = Lecture::from_json(&format!(r#"{{"slides":[{}]}}"#, scenes.join(","))).unwrap();
    let last_run = LastRun::default();
    let run = |index: usize| {
        let stage = lecture.slides[index].stage.as_ref().unwrap();
        std::rc::Rc::downgrade(&crate::task::finish(async |_| last_run.of(stage).await))
    };
    let first = run(0);
    assert!(first.ptr_eq(&run(1)) && first.upgrade().is_some());
    assert!(run(2).upgrade().is_some() && first.upgrade().is_none());
}

#[test]
fn a_lecture_of_many_long_runs_is_refused_at_the_slide_that_passes_the_limit() {
    let slide = |speed: usize| {
        format!(
            r#"{{"scene":{{"lab":"boxes","a":{{"x":1,"y":1,"w":1,"h":1}},"move":[{speed}.1,0],"response":"bounce",
            "frames":100000,"obstacles":[{{"x":-1,"y":0,"w":1,"h":5}},{{"x":5,"y":0,"w":1,"h":5}}]}}}}"#
        )
    };
    let slides: Vec<String> = [12, 12, 12, 13, 14, 15].map(slide).into();
    let lecture = Lecture::from_json(&format!(r#"{{"slides":[{}]}}"#, slides.join(","))).unwrap();
    let error = check_runs(&lecture).unwrap_err().to_string();
    assert!(
        error.starts_with("slide 4: ") && error.contains("limit of 5,000,000"),
        "{error}"
    );
}

#[test]
fn a_stored_lone_panel_with_layers_lines_and_timed_marks_is_written_back_the_same() {
    let lecture =
        Lecture::from_json(include_str!("../../../tests/stored/lecture-1-lessons.json")).unwrap();
    assert_eq!(
        lecture.slides[0].stage.as_ref().unwrap().only,
        Some(crate::document::panel::Panel::Diagram)
    );
    assert_eq!(Lecture::from_json(&lecture.to_json()).unwrap(), lecture);
}
