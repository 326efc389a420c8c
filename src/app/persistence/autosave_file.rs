//! The stored form of kept work: a bookmark, or a lecture's file, with a few keys more.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

use crate::app::state::{Attempt, Document, Kept, KeptLecture, KeptScene, LectureWork, SceneWork};
use crate::document::bookmark::Bookmark;
use crate::document::lecture::Lecture;
use crate::lab::outline;
use crate::task::Progress;
use crate::{Error, json};

/// The keys that every autosave has. The fields' names are stored, here and below.
#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
struct FileKeys {
    path: Option<String>,
    /// The CRC-32 of that file, when it was last read or written.
    #[serde(skip_serializing_if = "Option::is_none")]
    checksum: Option<u32>,
    /// Whether there are changes that are in no file of the user's.
    unsaved: bool,
}

#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
struct DrawingKeys {
    /// What the lab's editor had half drawn.
    draft: Option<Value>,
    /// For each outline, the vertices that lie on their neighbours. Reading a scene drops those.
    #[serde(skip_serializing_if = "Option::is_none")]
    repeats: Option<[Vec<[usize; 2]>; 2]>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    quiz_left: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    quiz_saved: bool,
}

#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
struct LectureKeys {
    /// Counted from 0.
    slide: usize,
    shown: bool,
    editing: bool,
}

impl FileKeys {
    fn of<W>(document: &Document<W>) -> Self {
        // A browser has only a name, which cannot be made absolute.
        let path = document
            .path
            .clone()
            .map(|path| std::path::absolute(&path).unwrap_or(path));
        Self {
            path: path.and_then(|path| path.to_str().map(str::to_owned)),
            checksum: document.checksum,
            unsaved: document.is_unsaved,
        }
    }

    fn document<W>(self, work: W) -> Document<W> {
        Document {
            path: self.path.map(PathBuf::from),
            checksum: self.checksum,
            is_unsaved: self.unsaved,
            ..Document::new(work)
        }
    }
}

pub async fn write(kept: &Kept, progress: &Progress) -> String {
    match kept {
        Kept::Scene(scene) => write_scene(scene, progress).await,
        Kept::Lecture(lecture) => write_lecture(lecture, progress).await,
    }
}

async fn write_scene(kept: &KeptScene, progress: &Progress) -> String {
    let SceneWork { scene, draft, .. } = &kept.document.work;
    let attempt = kept.attempt();
    // The questions name steps of their own view, and so a quiz that was left goes back to it.
    let views = attempt.map_or(kept.views, |attempt| attempt.views);
    let place = kept.place.filter(|_| views == kept.views);
    let record = attempt.map(|attempt| attempt.record.clone());
    let mut text = Bookmark::json(scene, place, views, record, progress).await;
    let outlines = scene.lab.outlines();
    let repeats =
        outlines.map(|outlines| [0, 1].map(|slot| outline::repeats(outlines.outline(slot))));
    let keys = DrawingKeys {
        draft: draft.clone(),
        repeats: repeats.filter(|[p, q]| !p.is_empty() || !q.is_empty()),
        quiz_left: attempt.is_some_and(|attempt| attempt.is_left),
        quiz_saved: attempt.is_some_and(|attempt| attempt.is_saved),
    };
    add_keys(&mut text, &FileKeys::of(&kept.document));
    add_keys(&mut text, &keys);
    text
}

async fn write_lecture(kept: &KeptLecture, progress: &Progress) -> String {
    let LectureWork { lecture, slide } = &kept.document.work;
    progress
        .begin("Writing the lecture", lecture.numbers())
        .await;
    let keys = LectureKeys {
        slide: *slide,
        shown: kept.is_shown,
        editing: kept.is_editing,
    };
    let mut text = format!("{{\"lecture\":{}}}", lecture.to_json().trim_end());
    add_keys(&mut text, &FileKeys::of(&kept.document));
    add_keys(&mut text, &keys);
    text
}

/// Two objects are joined as text, which spares a second pass over a big scene.
fn add_keys(object: &mut String, keys: &impl Serialize) {
    object.pop();
    object.push(',');
    object.push_str(&json::compact(keys)[1..]);
}

/// `bookmark` is what has been read of the same text.
pub fn read_scene(text: &str, bookmark: Bookmark) -> Result<Kept, Error> {
    let keys: DrawingKeys = json::parse(text)?;
    let mut scene = bookmark.scene;
    if let Some(repeats) = &keys.repeats
        && let Some(outlines) = scene.lab.outlines_mut()
    {
        for (slot, repeats) in repeats.iter().enumerate() {
            let mut ring = outlines.outline(slot).to_vec();
            // Some labs' files keep repeated points themselves.
            if !repeats.is_empty() && outline::repeats(&ring).is_empty() {
                outline::restore_repeats(&mut ring, repeats);
                outlines.set_outline(slot, ring);
            }
        }
    }
    let work = SceneWork {
        draft: keys.draft,
        attempt: bookmark.quiz.map(|record| Attempt {
            is_left: keys.quiz_left,
            is_saved: keys.quiz_saved,
            ..Attempt::new(record, bookmark.views)
        }),
        ..scene.into()
    };
    Ok(Kept::Scene(KeptScene {
        document: json::parse::<FileKeys>(text)?.document(work),
        place: bookmark.place,
        views: bookmark.views,
        is_shown: false,
    }))
}

pub fn read_lecture(text: &str) -> Result<Kept, Error> {
    #[derive(Deserialize)]
    struct Envelope<'a> {
        #[serde(borrow)]
        lecture: &'a RawValue,
    }

    let envelope: Envelope<'_> = json::parse(text)?;
    let keys: LectureKeys = json::parse(text)?;
    let mut work = LectureWork::from(Lecture::from_json(envelope.lecture.get())?);
    work.slide = keys.slide.min(work.lecture.slides.len() - 1);
    Ok(Kept::Lecture(KeptLecture {
        document: json::parse::<FileKeys>(text)?.document(work),
        is_shown: keys.shown,
        is_editing: keys.editing,
    }))
}
