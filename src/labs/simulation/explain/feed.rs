//! How a lesson's runs grow: by its own work, or by what a worker leaves for it.

use std::sync::{Arc, Mutex};

use crate::algorithms::simulation::{Front, Report};
use crate::task;
use crate::task::BoxFuture;

/// How many tests are done in a slice, which takes about a millisecond.
pub const SLICE: u64 = 100_000;

/// For each lane, all that has been reported since it was last collected.
type Tray = Arc<Mutex<Vec<Option<Report>>>>;

pub struct Feed {
    /// Each lane's front, until a worker takes them.
    fronts: Vec<Option<Front>>,
    tray: Tray,
}

/// Does a slice of the lane that is furthest behind, and says whether there was one to do.
fn slice(fronts: &mut [Option<Front>], tray: &Tray) -> bool {
    let going = fronts
        .iter_mut()
        .enumerate()
        .filter_map(|(lane, front)| Some((lane, front.as_mut()?)));
    let behind = going
        .filter(|(_, front)| !front.reach.is_done)
        .min_by(|a, b| a.1.reach.time.total_cmp(&b.1.reach.time));
    let Some((lane, front)) = behind else {
        return false;
    };
    let report = front.work(SLICE);
    match &mut tray.lock().expect("nothing panics under this lock")[lane] {
        Some(earlier) => earlier.absorb(report),
        empty => *empty = Some(report),
    }
    true
}

impl Feed {
    pub fn new(fronts: Vec<Option<Front>>) -> Self {
        Self {
            tray: Arc::new(Mutex::new(fronts.iter().map(|_| None).collect())),
            fronts,
        }
    }

    /// Does a slice, unless a worker has the fronts.
    pub fn work(&mut self) {
        slice(&mut self.fronts, &self.tray);
    }

    pub fn collect(&self) -> Vec<Option<Report>> {
        self.tray
            .lock()
            .expect("nothing panics under this lock")
            .iter_mut()
            .map(Option::take)
            .collect()
    }

    /// All the slices that are left.
    pub fn rest(&mut self) -> Option<BoxFuture<'static, ()>> {
        let (mut fronts, tray) = (std::mem::take(&mut self.fronts), self.tray.clone());
        fronts.iter().flatten().find(|front| !front.reach.is_done)?;
        Some(Box::pin(async move {
            task::pause().await;
            while slice(&mut fronts, &tray) {
                task::pause().await;
            }
        }))
    }
}
