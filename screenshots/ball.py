"""Prints the log of a ball whose game takes each solid for its bounding box, and so cannot roll up a ramp."""

import sys

from convex_mover import bounds, box, circle, is_ground, log_frame, move, polygon

SOLIDS = [box(x, 96, 32, 32) for x in range(0, 224, 32)]
SOLIDS += [polygon([(96, 96), (160, 64), (160, 96)]), box(160, 64, 64, 32)]
BOXES = [box(left, top, right - left, bottom - top) for left, top, right, bottom in map(bounds, SOLIDS)]

x, y, fall = 20.0, 40.0, 0.0
for frame in range(600):
    ball, pace = circle(x, y, 10), 2.3 if frame % 150 < 110 else -1.9
    fall += 0.4
    x, y, contacts = move(ball, pace, fall, BOXES)
    log_frame(sys.stdout, ball, pace, fall, SOLIDS, (x, y))
    if any(is_ground(contact.normal) for contact in contacts):
        fall = -4.5 if frame % 150 == 100 else 0.0
