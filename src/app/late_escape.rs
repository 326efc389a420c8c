//! Escape takes the focus from a field as a frame begins, so what was typed before it in that frame
//! would be lost. It is held back for the next.

use egui::{Context, Event, Key, RawInput};

#[derive(Default)]
pub struct LateEscape {
    held: Vec<Event>,
}

impl LateEscape {
    pub fn filter(&mut self, ctx: &Context, input: &mut RawInput) {
        input.events.splice(0..0, std::mem::take(&mut self.held));
        let is_escape = |event: &Event| {
            matches!(
                event,
                Event::Key {
                    key: Key::Escape,
                    pressed: true,
                    ..
                }
            )
        };
        let is_typed = |event: &Event| matches!(event, Event::Text(_) | Event::Paste(_));
        if let Some(escape) = input.events.iter().position(is_escape)
            && input.events[..escape].iter().any(is_typed)
        {
            self.held = input.events.split_off(escape);
            ctx.request_repaint();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escape_comes_a_frame_after_the_letters_before_it() {
        let escape = Event::Key {
            key: Key::Escape,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers: egui::Modifiers::NONE,
        };
        let (letter, mut late) = (Event::Text("a".into()), LateEscape::default());
        let mut frame = |events: Vec<Event>| {
            let mut input = RawInput {
                events,
                ..RawInput::default()
            };
            late.filter(&Context::default(), &mut input);
            input.events
        };
        assert_eq!(frame(vec![letter.clone(), escape.clone()]), [letter]);
        assert_eq!(frame(Vec::new()), [escape]);
        assert_eq!(frame(Vec::new()), []);
    }
}
