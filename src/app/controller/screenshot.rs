//! Taking a picture of the window.

use std::sync::Arc;
use std::sync::mpsc::{self, TryRecvError};

use egui::{ColorImage, Context};

/// How many frames it takes for the menu that asked for the picture to go.
const FRAMES_TO_WAIT: u8 = 3;

/// How far the taking of a picture has got.
pub enum Screenshot {
    Idle,
    Waiting { frames_left: u8 },
    Requested(mpsc::Receiver<Arc<ColorImage>>),
}

impl Screenshot {
    pub fn request(&mut self) {
        *self = Self::Waiting {
            frames_left: FRAMES_TO_WAIT,
        };
    }

    /// Returns the picture once it has been taken. It is called once in each frame.
    pub fn poll(&mut self, ctx: &Context) -> Option<Arc<ColorImage>> {
        match self {
            Self::Idle => return None,
            Self::Waiting { frames_left: 0 } => {
                let (sender, receiver) = mpsc::channel();
                ctx.request_screenshot(move |picture| {
                    sender.send(picture).ok();
                });
                *self = Self::Requested(receiver);
            }
            Self::Waiting { frames_left } => *frames_left -= 1,
            Self::Requested(receiver) => match receiver.try_recv() {
                Err(TryRecvError::Empty) => {}
                ended => {
                    *self = Self::Idle;
                    return ended.ok();
                }
            },
        }
        ctx.request_repaint();
        None
    }
}
