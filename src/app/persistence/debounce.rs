//! Waiting a moment before writing, so that a drag is not written at every frame.

/// How long a change usually waits, in seconds.
pub const WRITE_DELAY: f64 = 0.3;

/// Times the wait since the first change that is still unwritten.
#[derive(Default)]
pub struct Debounce {
    changed_at: Option<f64>,
}

impl Debounce {
    /// Notes a change. Returns how many seconds are left to wait, or `None` once it is time to
    /// write.
    pub fn remaining(&mut self, delay: f64, now: f64) -> Option<f64> {
        let remaining = *self.changed_at.get_or_insert(now) + delay - now;
        if remaining > 0.0 {
            return Some(remaining);
        }
        self.changed_at = None;
        None
    }
}
