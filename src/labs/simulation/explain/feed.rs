//! Works a playback's runs out, a slice at a time, and holds the results until they are collected.

use std::sync::{Arc, Mutex, MutexGuard};

use crate::algorithms::simulation::{Batch, Recorder};
use crate::task::{self, BoxFuture};

/// How many tests are done in a slice, which takes about a millisecond.
pub const SLICE: u64 = 100_000;

/// For each recorder, all that it has found since the last collection.
///
/// A channel would not do: batches that wait in it would keep every old checkpoint alive.
type Mailbox = Mutex<Vec<Option<Batch>>>;

/// The recorders of a playback's runs.
pub struct Feed {
    /// Empty once `rest` has given them away.
    recorders: Vec<Recorder>,
    mailbox: Arc<Mailbox>,
}

impl Feed {
    pub fn new(recorders: Vec<Recorder>) -> Self {
        let empty = recorders.iter().map(|_| None).collect();
        Self {
            recorders,
            mailbox: Arc::new(Mutex::new(empty)),
        }
    }

    /// Does a slice of the run that is furthest behind. Returns whether there was one to do.
    pub fn work(&mut self) -> bool {
        let Some(index) = self.furthest_behind() else {
            return false;
        };
        let batch = self.recorders[index].work(SLICE);
        match &mut self.open_mailbox()[index] {
            Some(earlier) => earlier.append(batch),
            empty @ None => *empty = Some(batch),
        }
        true
    }

    /// Takes what each recorder has found since the last call.
    pub fn collect(&self) -> Vec<Option<Batch>> {
        self.open_mailbox().iter_mut().map(Option::take).collect()
    }

    /// Gives away all the work that is left, for a `Task` to do. Its results still arrive here.
    pub fn rest(&mut self) -> Option<BoxFuture<'static, ()>> {
        self.furthest_behind()?;
        let mut rest = Self {
            recorders: std::mem::take(&mut self.recorders),
            mailbox: self.mailbox.clone(),
        };
        Some(Box::pin(async move {
            // A task runs as far as its first pause on the window's own thread.
            task::pause().await;
            while rest.work() {
                task::pause().await;
            }
        }))
    }

    /// The place of the unfinished recorder that has covered the least time.
    fn furthest_behind(&self) -> Option<usize> {
        let coverage = |index: usize| &self.recorders[index].coverage;
        (0..self.recorders.len())
            .filter(|&index| !coverage(index).is_done)
            .min_by(|&a, &b| coverage(a).time.total_cmp(&coverage(b).time))
    }

    fn open_mailbox(&self) -> MutexGuard<'_, Vec<Option<Batch>>> {
        self.mailbox.lock().expect("nothing panics under this lock")
    }
}
