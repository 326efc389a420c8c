//! Reporting progress, pausing and cancelling.

use std::pin::{Pin, pin};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Mutex, MutexGuard};
use std::task::{Context, Poll, Waker};

/// Work pauses after this many items, which take about a millisecond. Less work never pauses.
pub const STRIDE: usize = 4096;

/// Work that can be handed to another thread.
pub type BoxFuture<'a, T> = Pin<Box<dyn Future<Output = T> + Send + 'a>>;

/// How far a piece of work has got. The work and whoever waits for it share one.
#[derive(Default)]
pub struct Progress {
    stage: Mutex<WorkStage>,
    /// How many of the stage's items are done.
    done: AtomicUsize,
    cancelled: AtomicBool,
}

#[derive(Clone, Copy, Default)]
struct WorkStage {
    label: &'static str,
    items: usize,
}

/// What is being done, for a progress bar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Status {
    pub label: &'static str,
    /// How many of the items are done.
    pub done: usize,
    pub items: usize,
}

impl Status {
    /// The share of it that is done, from 0 to 1.
    pub fn share(self) -> f64 {
        (self.done as f64 / self.items.max(1) as f64).min(1.0)
    }
}

impl Progress {
    /// Starts a stage of the work. A long one pauses first, so that it can move to a thread.
    pub async fn begin(&self, label: &'static str, items: usize) {
        *self.stage() = WorkStage { label, items };
        self.done.store(0, Relaxed);
        if items >= STRIDE {
            pause().await;
        }
    }

    /// Called with the number of each item of a loop. Pauses once in every `STRIDE`.
    #[inline]
    pub fn tick(&self, item: usize) -> Pause {
        if item % STRIDE == STRIDE - 1 {
            self.advance(STRIDE)
        } else {
            Pause { is_pending: false }
        }
    }

    /// Counts some items as done, and pauses.
    pub fn advance(&self, items: usize) -> Pause {
        self.done.fetch_add(items, Relaxed);
        pause()
    }

    /// Says how many items are done, for work that only watches another do them.
    pub fn set_done(&self, items: usize) {
        self.done.store(items, Relaxed);
    }

    /// Does two things at once, where there are threads and the stage is long enough to pay for
    /// one.
    pub async fn both<T: Send>(
        &self,
        [first, second]: [impl Future<Output = T> + Send; 2],
    ) -> [T; 2] {
        let is_long = self.stage().items >= STRIDE;
        if !is_long || cfg!(target_family = "wasm") {
            let first = first.await;
            if is_long {
                pause().await;
            }
            return [first, second.await];
        }
        let results = std::thread::scope(|scope| {
            let thread = scope.spawn(|| self.drive(second));
            let first = self.drive(first);
            let second = thread
                .join()
                .unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            Some([first?, second?])
        });
        match results {
            Some(results) => results,
            // It was cancelled, so whoever polls it is about to drop it.
            None => std::future::pending().await,
        }
    }

    /// Runs work to its end, unless it is cancelled first.
    pub fn drive<T>(&self, work: impl Future<Output = T>) -> Option<T> {
        let mut work = pin!(work);
        while !self.is_cancelled() {
            if let Some(result) = resume(work.as_mut()) {
                return Some(result);
            }
        }
        None
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }

    pub fn status(&self) -> Status {
        let WorkStage { label, items } = *self.stage();
        Status {
            label,
            done: self.done.load(Relaxed),
            items,
        }
    }

    fn stage(&self) -> MutexGuard<'_, WorkStage> {
        self.stage.lock().expect("nothing panics under this lock")
    }
}

/// A future that yields at most once. As an `async fn`, it would cost a hot loop a twentieth of its
/// time.
#[must_use]
pub struct Pause {
    is_pending: bool,
}

impl Future for Pause {
    type Output = ();

    #[inline]
    fn poll(mut self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<()> {
        if std::mem::take(&mut self.is_pending) {
            Poll::Pending
        } else {
            Poll::Ready(())
        }
    }
}

pub fn pause() -> Pause {
    Pause { is_pending: true }
}

/// Runs work as far as its next pause, and returns its result if it ended.
pub fn resume<T>(work: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Option<T> {
    match work.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    }
}

/// Runs work straight through.
pub fn finish<T>(work: impl AsyncFnOnce(&Progress) -> T) -> T {
    let progress = Progress::default();
    progress
        .drive(work(&progress))
        .expect("nobody else can cancel this")
}

#[cfg(test)]
mod tests {
    use super::*;

    async fn count(progress: &Progress, items: usize) -> usize {
        for item in 0..items {
            progress.tick(item).await;
        }
        items
    }

    #[test]
    fn short_work_never_pauses_and_long_work_reports_its_share() {
        let progress = Progress::default();
        assert_eq!(resume(pin!(count(&progress, STRIDE - 1))), Some(STRIDE - 1));
        let mut long = pin!(async {
            progress.begin("Counting", 4 * STRIDE).await;
            count(&progress, 4 * STRIDE).await
        });
        assert_eq!([resume(long.as_mut()), resume(long.as_mut())], [None, None]);
        assert_eq!(progress.status().label, "Counting");
        assert_eq!(progress.status().share(), 0.25);
    }

    #[test]
    fn cancelling_stops_both_halves_of_endless_work() {
        let progress = Progress::default();
        let half = |cancels: bool| {
            let progress = &progress;
            async move {
                count(progress, 2 * STRIDE).await;
                if cancels {
                    progress.cancel();
                }
                count(progress, usize::MAX).await
            }
        };
        let endless = async {
            progress.begin("Counting", usize::MAX).await;
            progress.both([half(false), half(true)]).await
        };
        assert_eq!(progress.drive(endless), None);
    }
}
