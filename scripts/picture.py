#!/usr/bin/env python3
"""Makes the README's pictures by playing the release binary on a pseudo-terminal.

Run `cargo build --release` first. It needs Unix, the DejaVu fonts, and the packages
in requirements.txt.
"""

import os
import pty
import select
import subprocess
import tempfile
import termios
import time
from dataclasses import dataclass
from pathlib import Path

import pyte
from PIL import Image

from painter import paint

PROJECT = Path(__file__).resolve().parent.parent
PICTURES = PROJECT / "assets/pictures"
BINARY = PROJECT / "target/release/craps"

# The game ends each frame with this, so that a terminal shows it whole.
END_OF_FRAME = b"\x1b[?2026l"
SILENCE_SECONDS = 0.6


@dataclass
class Scene:
    arguments: str
    columns: int
    rows: int
    # Typed before the picture starts.
    setting_up: list[str]
    # Typed while it runs. With none, the picture is a still.
    playing: list[str]


@dataclass
class Frame:
    output: bytes
    seconds: float


SIGN_IN = ["\r", "Ann\r", "500\r"]
REGULAR = ":pass 10\r", "\r", "o", ":44 inside; hard 8 5; come 10\r"
SCENES = {
    "play": Scene(
        "table --seed 1",
        120,
        36,
        [*SIGN_IN, " ", " "],
        ["\r", "o", "i", "\r", "m", " ", "\r", "o", "\r"],
    ),
    "pass-line": Scene("--seed 1 --no-animation", 120, 36, [*SIGN_IN, "25", "\r" * 44], []),
    "table": Scene(
        "table --seed 1 --no-animation",
        160,
        48,
        [*SIGN_IN, *REGULAR, "\r", "O", ":field 5; hard 10 1\r", "8"],
        [],
    ),
    "lesson": Scene("learn 3 --no-animation", 120, 36, [" ", "\r"], []),
    "lab": Scene("lab", 160, 48, [""] * 10, []),
}


def frames_until_silence(terminal: int) -> list[Frame]:
    frames = []
    pending = b""
    while select.select([terminal], [], [], SILENCE_SECONDS)[0]:
        *whole, pending = (pending + os.read(terminal, 1 << 16)).split(END_OF_FRAME)
        frames += [Frame(output, time.monotonic()) for output in whole]
    return frames


def play(scene: Scene) -> tuple[list[Frame], list[Frame]]:
    """Gives the frames of the setting up, and those of the play."""
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (scene.rows, scene.columns))

    def typing(keys: list[str]) -> list[Frame]:
        frames = []
        for typed in keys:
            os.write(ours, typed.encode())
            frames += frames_until_silence(ours)
        return frames

    with (
        tempfile.TemporaryDirectory() as home,
        subprocess.Popen(
            [str(BINARY), *scene.arguments.split()],
            stdin=theirs,
            stdout=theirs,
            env={"TERM": "xterm", "COLORTERM": "truecolor", "CRAPS_HOME": home},
            start_new_session=True,
        ) as game,
    ):
        recorded = typing(["", *scene.setting_up]), typing(scene.playing)
        game.kill()
    return recorded


def save_film(path: Path, pictures: list[Image.Image], times: list[float]) -> None:
    """One palette for every frame lets each store only what has changed."""
    width, height = pictures[0].size
    samples = pictures[:: len(pictures) // 8 + 1]
    sheet = Image.new("RGB", (width, height * len(samples)))
    for index, sample in enumerate(samples):
        sheet.paste(sample, (0, index * height))
    palette = sheet.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
    first, *rest = (
        picture.quantize(palette=palette, dither=Image.Dither.NONE) for picture in pictures
    )
    ends = [*times[1:], times[-1] + 2]
    pauses = [max(20, round(1000 * (end - start))) for start, end in zip(times, ends)]
    first.save(path, save_all=True, append_images=rest, duration=pauses, loop=0)


def make(name: str, scene: Scene) -> None:
    setting_up, playing = play(scene)
    screen = pyte.Screen(scene.columns, scene.rows)
    stream = pyte.ByteStream(screen)
    for frame in setting_up:
        stream.feed(frame.output)
    if not playing:
        paint(screen, 10).save(PICTURES / f"{name}.png", optimize=True)
        return
    pictures = [paint(screen, 8)]
    for frame in playing:
        stream.feed(frame.output)
        pictures.append(paint(screen, 8))
    times = [frame.seconds for frame in [setting_up[-1], *playing]]
    save_film(PICTURES / f"{name}.gif", pictures, times)


def main() -> None:
    for name, scene in SCENES.items():
        make(name, scene)


if __name__ == "__main__":
    main()
