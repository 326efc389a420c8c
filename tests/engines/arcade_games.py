"""Games on arcade's two simple physics engines. y points up."""

from collections.abc import Iterator

import pyglet

pyglet.options.shadow_window = False

import arcade

from common import DASH, GRAVITY, JUMP, MAX_FALL, SPEED, Box, Level, Line, line, player, save


def sprite(b: Box) -> arcade.Sprite:
    return arcade.SpriteSolidColor(b.w, b.h, b.x + b.w / 2, b.y + b.h / 2)


def corner(s: arcade.Sprite) -> tuple[float, float]:
    return s.left, s.bottom


def play(
    scale: int = 2,
    speed: float = 4.7,
    ramps: bool = True,
    top_down: bool = False,
    movers: bool = False,
    dash: bool = False,
    mark_hops: bool = False,
    size: float = 1,
    seed: int = 1,
) -> Iterator[Line]:
    level = Level(y_down=False, scale=scale)
    gravity = GRAVITY * scale
    hero = sprite(Box(0, 0, int(21 * scale * size) + 1, int(27 * scale * size) + 1))
    walls = arcade.SpriteList(use_spatial_hash=True, lazy=True)
    walls.extend(map(sprite, level.tiles))
    platforms = arcade.SpriteList(lazy=True)
    platforms.extend(map(sprite, level.movers(0) if movers else []))
    platformer = arcade.PhysicsEnginePlatformer(hero, platforms, gravity, walls=walls)
    engine = platformer if ramps else arcade.PhysicsEngineSimple(hero, walls)
    for frame, keys in player(seed):
        if spawn := level.respawn(frame, *corner(hero)):
            (hero.left, hero.bottom), hero.change_y = spawn, 0
        moving = level.movers(frame) if movers else []
        for platform, box in zip(platforms, moving):
            platform.change_x, platform.change_y = box.move
        hero.change_x = keys.x * (DASH * scale if dash and keys.dash else speed)
        if top_down:
            hero.change_y = keys.y * speed
        elif keys.jump and platformer.can_jump():
            hero.change_y = JUMP * scale
        elif not ramps:
            hero.change_y = max(hero.change_y - gravity, -MAX_FALL * scale)
        a = Box(*corner(hero), hero.width, hero.height)
        move = (hero.change_x, hero.change_y - (gravity if ramps else 0))
        engine.update()
        own = {"vy": hero.change_y}
        if mark_hops and hero.bottom > a.y + max(move[1], 0) + 1:
            own["intended"] = True
        yield line(level, a, move, level.tiles + moving, corner(hero), **own)


def main() -> None:
    save("arcade-sound-platformer", play(), "PhysicsEnginePlatformer on 64-pixel tiles.")
    save("arcade-sound-marked", play(mark_hops=True, seed=8), "A platformer that marks the engine's steps up as intended.")
    save("arcade-sound-topdown", play(ramps=False, top_down=True, seed=2), "PhysicsEngineSimple, top-down.")
    save("arcade-sound-small", play(1, 3, ramps=False, seed=4), "PhysicsEngineSimple on 32-pixel tiles, with the game's own gravity.")
    save("arcade-sound-gap", play(1, SPEED, ramps=False, top_down=True), "A small top-down player stops up to a pixel short of walls.")
    save("arcade-sound-tiny", play(1, 1.5, ramps=False, size=0.5), "A player 11 pixels wide stops up to a pixel short of faces.")
    save("arcade-sound-platforms", play(movers=True), "Moving platforms, which carry the player or wiggle it free.")
    save("arcade-corner-hop", play(1, 6.6, seed=7), "The ramp code lifts a small, fast player up at corners, at times into the tile.")
    save("arcade-dash", play(dash=True), "A dash is tested only where it ends, and the ramp code lifts it.", ["no-sweep"])


if __name__ == "__main__":
    main()
