//! How far P could go on after a graze.

use super::Canvas;
use crate::algorithms::polygons::{Contact, Side};
use crate::figure::canvas::Priority;
use crate::figure::{Role, stroke};
use crate::labs::polygons::explain::drawing::SketchQuality;
use crate::words::distinct;

/// The length on screen of the arrow that says that the way is open.
const OPEN_ARROW_LENGTH: f64 = 110.0;

impl Canvas<'_> {
    /// P where it would be blocked, or else an arrow on from the touch.
    pub(super) fn draw_way_on(&mut self, contact: &Contact) {
        if !contact.is_graze() {
            return;
        }
        let pen = stroke(Role::Text, 1.6).dotted();
        let along = self.builder.view.turned(self.drawing.direction);
        let Some(block) = &contact.later_block else {
            let touch = self.builder.screen(contact.touches[0].at[Side::Q]);
            let tip = touch + along * OPEN_ARROW_LENGTH;
            self.builder.arrow([touch, tip], pen);
            let text = "never blocked".into();
            self.builder
                .label(tip, along, text, Role::Text, Priority::Required);
            return;
        };

        let quality = SketchQuality::asked_by(self.options);
        let sketch = self
            .drawing
            .sketch(Side::P, block.distance, &self.builder.view, quality);
        self.draw_outline(&sketch, stroke(Role::P, 2.0).dotted());

        let from = self.on_screen(Side::P, block.at[Side::P]);
        let to = self.builder.screen(block.at[Side::Q]);
        self.builder.arrow([from, to], pen);
        self.builder
            .figure
            .disc(to, 5.5, Role::Paper, Some(stroke(Role::Text, 2.0)));
        let [_, distance] = distinct(contact.distance, block.distance);
        let text = format!("blocked at {distance}");
        self.builder
            .label(to, along, text, Role::Text, Priority::Required);
    }
}
