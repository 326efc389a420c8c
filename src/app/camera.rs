//! Screenshots.

use std::sync::{Arc, mpsc};

use egui::{ColorImage, Context};

/// Takes a picture of the window, once the menu that asked for it has gone.
#[derive(Default)]
pub enum Camera {
    #[default]
    Idle,
    Counting(u8),
    Waiting(mpsc::Receiver<Arc<ColorImage>>),
}

impl Camera {
    pub fn arm(&mut self) {
        *self = Self::Counting(3);
    }

    pub fn develop(&mut self, ctx: &Context) -> Option<Arc<ColorImage>> {
        match self {
            Self::Idle => return None,
            Self::Counting(0) => {
                let (sender, receiver) = mpsc::channel();
                ctx.request_screenshot(move |picture| drop(sender.send(picture)));
                *self = Self::Waiting(receiver);
            }
            Self::Counting(frames) => *frames -= 1,
            Self::Waiting(receiver) => match receiver.try_recv() {
                Err(mpsc::TryRecvError::Empty) => {}
                result => {
                    *self = Self::Idle;
                    return result.ok();
                }
            },
        }
        ctx.request_repaint();
        None
    }
}
