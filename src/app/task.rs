//! Work that goes on while the window answers. Dropping it cancels it.

use std::sync::{Arc, mpsc};

use super::platform::{self, Sliced, Worker};
use crate::task;
use crate::task::Progress;

pub struct Task<T> {
    progress: Arc<Progress>,
    result: mpsc::Receiver<T>,
    worker: Option<Box<dyn Worker>>,
    /// Whether to wait for the worker once it is cancelled, so that it can clear its files away.
    is_tidy: bool,
}

impl<T: Send + 'static> Task<T> {
    /// Work that ends before its first pause is short, and is done here and now. The rest gets a worker.
    pub fn start<F: Future<Output = T> + Send + 'static>(
        make: impl FnOnce(Arc<Progress>) -> F,
    ) -> Self {
        let (progress, (sender, result)) = (Arc::new(Progress::default()), mpsc::channel());
        let work = make(progress.clone());
        let mut work = Box::pin(async move { drop(sender.send(work.await)) });
        let worker = task::resume(work.as_mut())
            .is_none()
            .then(|| platform::spawn(progress.clone(), || work));
        Self {
            progress,
            result,
            worker,
            is_tidy: false,
        }
    }

    /// For work on a page, which cannot leave the window's thread. It gets a slice of each frame.
    pub fn here<F: Future<Output = T> + 'static>(make: impl FnOnce(Arc<Progress>) -> F) -> Self {
        let (progress, (sender, result)) = (Arc::new(Progress::default()), mpsc::channel());
        let work = make(progress.clone());
        let worker = Sliced(Some(Box::pin(async move { drop(sender.send(work.await)) })));
        Self {
            progress,
            result,
            worker: Some(Box::new(worker)),
            is_tidy: false,
        }
    }

    /// For work that writes files and cannot cross threads, and so is made by its worker.
    pub fn apart<F: Future<Output = T> + 'static>(
        make: impl FnOnce(Arc<Progress>) -> F + Send + 'static,
    ) -> Self {
        let (progress, (sender, result)) = (Arc::new(Progress::default()), mpsc::channel());
        let own = progress.clone();
        let worker = platform::spawn(progress.clone(), || async move {
            drop(sender.send(make(own).await))
        });
        Self {
            progress,
            result,
            worker: Some(worker),
            is_tidy: true,
        }
    }

    /// The result, once there is one.
    pub fn poll(&mut self) -> Option<T> {
        self.worker.iter_mut().for_each(|worker| worker.nudge());
        let result = self.result.try_recv();
        assert!(
            !matches!(result, Err(mpsc::TryRecvError::Disconnected)),
            "a worker panicked"
        );
        result.ok()
    }

    pub fn wait(mut self) -> T {
        self.worker.iter_mut().for_each(|worker| worker.join());
        self.poll().expect("a worker that has ended has a result")
    }

    pub fn needs_frames(&self) -> bool {
        self.worker
            .as_ref()
            .is_some_and(|worker| worker.needs_frames())
    }

    pub fn progress(&self) -> (&'static str, f64) {
        self.progress.status()
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.progress.cancel();
        self.worker
            .iter_mut()
            .filter(|_| self.is_tidy)
            .for_each(|worker| worker.abandon());
    }
}
