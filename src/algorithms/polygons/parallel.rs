//! Working on both polygons at once.

use super::Sides;
use crate::task::Progress;

/// Does P's work and Q's, on two threads if they are long enough to pay for one.
///
/// `label` names the work for a progress bar, and `items` is how many items the two have in all.
pub async fn in_parallel<T: Send>(
    label: &'static str,
    items: usize,
    work: Sides<impl Future<Output = T> + Send>,
    progress: &Progress,
) -> Sides<T> {
    progress.begin(label, items).await;
    Sides(progress.both(work.0).await)
}
