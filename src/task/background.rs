//! Work that goes on while the window answers.

use std::cell::Cell;
use std::pin::{Pin, pin};
use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use web_time::Instant;

use super::{Progress, Status, pause, resume};

const HAS_THREADS: bool = !cfg!(target_family = "wasm");
/// How much of a frame may go to work on the window's own thread.
const SLICE: Duration = Duration::from_millis(if HAS_THREADS { 10 } else { 25 });

thread_local! {
    /// Set by work that pauses to wait for something, so that it is not polled in a tight loop.
    static IS_IDLE: Cell<bool> = const { Cell::new(false) };
}

/// Work in the background, which ends in a `T`. Dropping it cancels the work.
pub struct Task<T> {
    progress: Arc<Progress>,
    result: mpsc::Receiver<T>,
    worker: Worker,
}

/// Where a task's work is done.
enum Worker {
    Finished,
    Thread {
        handle: JoinHandle<()>,
        /// Whether cancelling waits for the thread, so that it can clear its files away.
        joins_on_drop: bool,
    },
    /// On the window's thread, for a slice of time at each poll.
    Sliced {
        work: Pin<Box<dyn Future<Output = ()>>>,
        is_idle: bool,
    },
}

impl<T: Send + 'static> Task<T> {
    /// Work that ends before its first pause is short, and is done at once. The rest goes on in the
    /// background.
    pub fn start<F>(make: impl FnOnce(Arc<Progress>) -> F) -> Self
    where
        F: Future<Output = T> + Send + 'static,
    {
        Self::new(|progress, sender| {
            let mut work = Box::pin(deliver(make(progress.clone()), sender));
            match resume(work.as_mut()) {
                Some(()) => Worker::Finished,
                None if HAS_THREADS => Worker::Thread {
                    handle: spawn(progress, || work),
                    joins_on_drop: false,
                },
                None => Worker::sliced(work),
            }
        })
    }

    /// For work that reads a page, and so cannot leave the window's thread.
    pub fn start_local<F>(make: impl FnOnce(Arc<Progress>) -> F) -> Self
    where
        F: Future<Output = T> + 'static,
    {
        Self::new(|progress, sender| Worker::sliced(deliver(make(progress), sender)))
    }

    /// For work that cannot move between threads once begun. Dropping the task waits for the work
    /// to be dropped, and with it any file that it was writing.
    pub fn start_pinned<F>(make: impl FnOnce(Arc<Progress>) -> F + Send + 'static) -> Self
    where
        F: Future<Output = T> + 'static,
    {
        if !HAS_THREADS {
            return Self::start_local(make);
        }
        Self::new(|progress, sender| {
            let handle = spawn(progress.clone(), || deliver(make(progress), sender));
            Worker::Thread {
                handle,
                joins_on_drop: true,
            }
        })
    }

    fn new(begin: impl FnOnce(Arc<Progress>, mpsc::Sender<T>) -> Worker) -> Self {
        let progress = Arc::new(Progress::default());
        let (sender, result) = mpsc::channel();
        let worker = begin(progress.clone(), sender);
        Self {
            progress,
            result,
            worker,
        }
    }

    /// Lets the work go on, and returns its result once there is one.
    pub fn poll(&mut self) -> Option<T> {
        self.worker.run_a_slice();
        match self.result.try_recv() {
            Ok(result) => Some(result),
            Err(mpsc::TryRecvError::Empty) => None,
            Err(mpsc::TryRecvError::Disconnected) => panic!("a worker panicked"),
        }
    }

    /// Blocks until the work ends.
    pub fn wait(mut self) -> T {
        while matches!(self.worker, Worker::Sliced { .. }) {
            self.worker.run_a_slice();
        }
        self.result.recv().expect("a worker panicked")
    }

    /// Whether the work stands still between frames, so that the next should come at once.
    pub fn needs_frames(&self) -> bool {
        matches!(self.worker, Worker::Sliced { is_idle: false, .. })
    }

    pub fn status(&self) -> Status {
        self.progress.status()
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.progress.cancel();
        let worker = std::mem::replace(&mut self.worker, Worker::Finished);
        if let Worker::Thread {
            handle,
            joins_on_drop: true,
        } = worker
        {
            handle.join().ok();
        }
    }
}

impl Worker {
    fn sliced(work: impl Future<Output = ()> + 'static) -> Self {
        Self::Sliced {
            work: Box::pin(work),
            is_idle: false,
        }
    }

    fn run_a_slice(&mut self) {
        let Self::Sliced { work, is_idle } = self else {
            return;
        };
        let mut has_ended = false;
        within_a_slice(|| {
            has_ended = resume(work.as_mut()).is_some();
            *is_idle = IS_IDLE.take();
            has_ended || *is_idle
        });
        if has_ended {
            *self = Self::Finished;
        }
    }
}

async fn deliver<T>(work: impl Future<Output = T>, sender: mpsc::Sender<T>) {
    // Nobody listens if the task was dropped meanwhile.
    sender.send(work.await).ok();
}

fn spawn<F: Future<Output = ()>>(
    progress: Arc<Progress>,
    make: impl FnOnce() -> F + Send + 'static,
) -> JoinHandle<()> {
    thread::spawn(move || {
        let mut work = pin!(make());
        while !progress.is_cancelled() && resume(work.as_mut()).is_none() {
            if IS_IDLE.take() {
                thread::sleep(Duration::from_millis(1));
            }
        }
    })
}

/// Waits inside a task until `look` finds something.
pub async fn wait_for<T>(mut look: impl FnMut() -> Option<T>) -> T {
    loop {
        if let Some(found) = look() {
            return found;
        }
        IS_IDLE.set(true);
        pause().await;
    }
}

/// Calls `step` until it returns true or a frame's share of time is spent. Returns what it last
/// did.
pub fn within_a_slice(mut step: impl FnMut() -> bool) -> bool {
    let began = Instant::now();
    loop {
        if step() {
            return true;
        }
        if began.elapsed() > SLICE {
            return false;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn short_work_is_done_at_once_and_long_work_moves_to_a_thread() {
        let here = thread::current().id();
        let mut short = Task::start(|_| async { thread::current().id() });
        assert_eq!(short.poll(), Some(here));
        let long = Task::start(|_| async {
            pause().await;
            thread::current().id()
        });
        assert_ne!(long.wait(), here);
    }

    #[test]
    fn local_work_that_waits_asks_for_no_frames() {
        let (sender, inbox) = mpsc::channel();
        let mut task =
            Task::start_local(|_| async move { wait_for(|| inbox.try_recv().ok()).await });
        assert!(task.needs_frames());
        assert_eq!(task.poll(), None);
        assert!(!task.needs_frames());
        sender.send(7).unwrap();
        assert_eq!(task.poll(), Some(7));
    }

    #[test]
    fn dropping_a_pinned_task_drops_what_its_work_holds() {
        let held = Arc::new(());
        let own = held.clone();
        let task = Task::start_pinned(|_| async move {
            wait_for(|| None::<()>).await;
            drop(own);
        });
        assert_eq!(Arc::strong_count(&held), 2);
        drop(task);
        assert_eq!(Arc::strong_count(&held), 1);
    }
}
