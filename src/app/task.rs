//! Work that goes on while the window answers. Dropping it cancels it.

use std::sync::{Arc, mpsc};
use std::thread::JoinHandle;

use crate::work::{self, Pace};

pub struct Task<T> {
    pace: Arc<Pace>,
    result: mpsc::Receiver<T>,
    /// A worker to wait for once it is cancelled, so that it can clear its files away.
    tidy: Option<JoinHandle<Option<()>>>,
}

impl<T: Send + 'static> Task<T> {
    /// Work that ends before its first pause is short, and is done here and now. The rest gets a thread.
    pub fn start<F: Future<Output = T> + Send + 'static>(make: impl FnOnce(Arc<Pace>) -> F) -> Self {
        let (pace, (sender, result)) = (Arc::new(Pace::default()), mpsc::channel());
        let work = make(pace.clone());
        let mut work = Box::pin(async move { drop(sender.send(work.await)) });
        if work::resume(work.as_mut()).is_none() {
            let pace = pace.clone();
            std::thread::spawn(move || pace.drive(work));
        }
        Self { pace, result, tidy: None }
    }

    /// For work that cannot cross threads, and so is made on its own.
    pub fn apart<F: Future<Output = T> + 'static>(
        make: impl FnOnce(Arc<Pace>) -> F + Send + 'static,
    ) -> Self {
        let (pace, (sender, result)) = (Arc::new(Pace::default()), mpsc::channel());
        let own = pace.clone();
        let worker =
            std::thread::spawn(move || own.drive(make(own.clone())).map(|result| drop(sender.send(result))));
        Self { pace, result, tidy: Some(worker) }
    }

    /// The result, once there is one.
    pub fn poll(&mut self) -> Option<T> {
        let result = self.result.try_recv();
        assert!(!matches!(result, Err(mpsc::TryRecvError::Disconnected)), "a worker panicked");
        result.ok()
    }

    pub fn wait(self) -> T {
        self.result.recv().expect("a worker panicked")
    }

    pub fn progress(&self) -> (&'static str, f64) {
        self.pace.progress()
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.pace.cancel();
        self.tidy.take().map(JoinHandle::join);
    }
}

/// Waits in a task for the window's next message. If the window has let go, the task is about to be cancelled.
pub async fn receive<T>(inbox: &mpsc::Receiver<T>) -> T {
    match inbox.recv() {
        Ok(message) => message,
        Err(_) => std::future::pending().await,
    }
}
