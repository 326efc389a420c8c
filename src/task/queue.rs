//! Tasks that must happen one after another.

use std::collections::VecDeque;

use super::Task;

type Starter<T> = Box<dyn FnOnce() -> Task<T>>;

/// Runs tasks one at a time, in the order given. Each has a kind `K`, and ends in a `T`.
pub struct TaskQueue<K, T> {
    running: Option<(K, Task<T>)>,
    waiting: VecDeque<(K, Starter<T>)>,
}

impl<K, T> Default for TaskQueue<K, T> {
    fn default() -> Self {
        Self {
            running: None,
            waiting: VecDeque::new(),
        }
    }
}

impl<K: Copy, T: Send + 'static> TaskQueue<K, T> {
    /// `start` is called by `poll`, once the tasks before it have ended.
    pub fn push(&mut self, kind: K, start: impl FnOnce() -> Task<T> + 'static) {
        self.waiting.push_back((kind, Box::new(start)));
    }

    pub fn is_busy(&self) -> bool {
        self.running.is_some() || !self.waiting.is_empty()
    }

    pub fn running(&self) -> Option<(K, &Task<T>)> {
        self.running.as_ref().map(|(kind, task)| (*kind, task))
    }

    /// Cancels the running task. Those behind it keep their turns.
    pub fn cancel_running(&mut self) {
        self.running = None;
    }

    /// Lets the first task go on, and returns its result if it has ended.
    pub fn poll(&mut self) -> Option<T> {
        if self.running.is_none() {
            self.running = self
                .waiting
                .pop_front()
                .map(|(kind, start)| (kind, start()));
        }
        let (_, task) = self.running.as_mut()?;
        let result = task.poll()?;
        self.running = None;
        Some(result)
    }

    /// Blocks until the tasks of the wanted kinds have ended, and drops the others.
    pub fn finish(&mut self, is_wanted: impl Fn(K) -> bool) -> Vec<T> {
        let mut results = Vec::new();
        if let Some((kind, task)) = self.running.take()
            && is_wanted(kind)
        {
            results.push(task.wait());
        }
        for (kind, start) in self.waiting.drain(..) {
            if is_wanted(kind) {
                results.push(start().wait());
            }
        }
        results
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::task::{pause, wait_for};

    #[test]
    fn tasks_keep_their_order_past_one_that_is_cancelled_or_unwanted() {
        let mut queue = TaskQueue::default();
        queue.push("endless", || Task::start_local(|_| wait_for(|| None)));
        for (kind, value) in [("wanted", 1), ("wanted", 2), ("unwanted", 3), ("wanted", 4)] {
            queue.push(kind, move || {
                Task::start(|_| async move {
                    if value > 1 {
                        pause().await;
                    }
                    value
                })
            });
        }
        assert_eq!(queue.poll(), None);
        queue.cancel_running();
        assert_eq!(queue.poll(), Some(1));
        assert_eq!(queue.finish(|kind| kind == "wanted"), [2, 4]);
        assert!(!queue.is_busy());
    }
}
