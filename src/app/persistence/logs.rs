//! The jobs that judge an open log again, and that follow its file as a game writes it.

use super::io_queue::{IoJob, IoKind, IoOutcome};
use crate::app::state::{OpenLog, Renewal};
use crate::lab::level::Level;
use crate::lab::log::{LogFile, LogOptions};
use crate::open::{self, Content};
use crate::task::{self, Task};

/// How often a log's file is looked at, in seconds.
pub const LOOKING_INTERVAL: f64 = 0.5;

/// `LogOptions` that can go to another thread.
pub struct OwnedOptions {
    pub level: Option<Level>,
    pub tolerance: Option<f64>,
}

pub fn judge_again(open: &OpenLog, change: impl FnOnce(&mut OwnedOptions)) -> IoJob {
    let (old, source) = (open.log.clone(), open.source.clone());
    let mut owned = OwnedOptions {
        level: old.options().level.cloned(),
        tolerance: old.options().tolerance,
    };
    change(&mut owned);
    IoJob::new(IoKind::Reading, move |_| async move {
        task::pause().await;
        let options = LogOptions {
            level: owned.level.as_ref(),
            tolerance: owned.tolerance,
        };
        let new = OpenLog::new(old.judged_with(options), source);
        Ok(IoOutcome::JudgedAgain(Box::new(Renewal { old, new })))
    })
}

/// Reads the open log's file again whenever it has changed.
#[derive(Default)]
pub struct Follower {
    /// The reading under way, and when it began.
    reading: Option<(Task<Option<Renewal>>, f64)>,
    /// The file when it was last read. That may have found no frame, as when a game has just begun.
    last_read: Option<LogFile>,
    next_look: f64,
}

impl Follower {
    pub fn is_busy(&self) -> bool {
        self.reading.is_some()
    }

    /// It is called once in each frame.
    pub fn poll(&mut self, open: Option<&OpenLog>, now: f64) -> Option<Renewal> {
        if let Some((task, began)) = &mut self.reading {
            let renewal = task.poll()?;
            // A long log is read less often, so that the game keeps most of the machine.
            self.next_look = now + LOOKING_INTERVAL.max(2.0 * (now - *began));
            self.reading = None;
            return renewal;
        }
        let open = open.filter(|_| now >= self.next_look)?;
        let source = open.source.as_ref()?;
        self.next_look = now + LOOKING_INTERVAL;
        let file = LogFile::now(&source.path)
            .filter(|file| file != source && Some(file) != self.last_read.as_ref())?;
        self.last_read = Some(file.clone());
        let old = open.log.clone();
        let task = Task::start(|_| async move {
            task::pause().await;
            let Ok(Content::Log { log, source, .. }) =
                open::followed_log(&file.path, old.options())
            else {
                return None;
            };
            let new = OpenLog::new(*log, source);
            Some(Renewal { old, new })
        });
        self.reading = Some((task, now));
        None
    }

    /// After a reading that came too late to be used, the file is read once more.
    pub fn forget(&mut self) {
        self.last_read = None;
    }
}
