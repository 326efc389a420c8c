//! Long work that reports its progress and can be put down.
//!
//! An algorithm is an `async fn` only so that it can pause: its loop calls `Progress::tick`. Whoever polls it
//! chooses between running it through, giving it a thread, or a few milliseconds of each frame in a browser.

use std::future::pending;
use std::pin::{Pin, pin};
use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::task::{Context, Poll, Waker};

/// Work pauses after this many items, which take about a millisecond. Less work than this never pauses.
pub const STRIDE: usize = 4096;

/// Work that can be handed to another thread.
pub type BoxFuture<'a, T> = Pin<Box<dyn Future<Output = T> + Send + 'a>>;

#[derive(Default)]
pub struct Progress {
    /// What is being done, and how many items it has.
    stage: Mutex<(&'static str, usize)>,
    done: AtomicUsize,
    cancelled: AtomicBool,
}

impl Progress {
    pub async fn begin(&self, stage: &'static str, items: usize) {
        *self.stage.lock().expect("nothing panics under this lock") = (stage, items);
        self.done.store(0, Relaxed);
        if items >= STRIDE {
            pause().await;
        }
    }

    /// Called for each item of a loop, with its number.
    #[inline]
    pub fn tick(&self, item: usize) -> Pause {
        if item % STRIDE == STRIDE - 1 {
            self.advance(STRIDE)
        } else {
            Pause(false)
        }
    }

    /// Counts some items as done, and pauses.
    pub fn advance(&self, items: usize) -> Pause {
        self.done.fetch_add(items, Relaxed);
        pause()
    }

    /// Does two things at once, where there are threads and the stage is long enough to pay for one.
    pub async fn both<T: Send>(
        &self,
        [first, second]: [impl Future<Output = T> + Send; 2],
    ) -> [T; 2] {
        let is_short = self.stage.lock().is_ok_and(|stage| stage.1 < STRIDE);
        if is_short || cfg!(target_family = "wasm") {
            let first = first.await;
            Pause(!is_short).await;
            return [first, second.await];
        }
        let results = std::thread::scope(|scope| {
            let second = scope.spawn(|| self.drive(second));
            (
                self.drive(first),
                second
                    .join()
                    .unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
            )
        });
        if let (Some(first), Some(second)) = results {
            [first, second]
        } else {
            pending().await
        }
    }

    /// Runs work to its end, unless it is cancelled first.
    pub fn drive<T>(&self, work: impl Future<Output = T>) -> Option<T> {
        let mut work = pin!(work);
        std::iter::repeat_with(|| resume(work.as_mut()))
            .take_while(|_| !self.cancelled.load(Relaxed))
            .flatten()
            .next()
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    /// What is being done, and the share of it that is over.
    pub fn status(&self) -> (&'static str, f64) {
        let (stage, items) = *self.stage.lock().expect("nothing panics under this lock");
        (
            stage,
            (self.done.load(Relaxed) as f64 / items.max(1) as f64).min(1.0),
        )
    }
}

/// Runs work as far as its next pause, and returns its result if it ended.
pub fn resume<T>(work: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Option<T> {
    match work.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    }
}

/// Pauses once, if it holds true. An `async fn` would cost a hot loop a twentieth of its time.
#[must_use]
pub struct Pause(bool);

impl Future for Pause {
    type Output = ();
    #[inline]
    fn poll(mut self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<()> {
        if std::mem::take(&mut self.0) {
            Poll::Pending
        } else {
            Poll::Ready(())
        }
    }
}

pub fn pause() -> Pause {
    Pause(true)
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
        assert_eq!(progress.status(), ("Counting", 0.25));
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
