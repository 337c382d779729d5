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
from pathlib import Path

import pyte
from PIL import Image, ImageDraw, ImageFont

PROJECT = Path(__file__).resolve().parent.parent
COLUMNS, ROWS = 80, 24
CELL_WIDTH, CELL_HEIGHT, FONT_SIZE, MARGIN = 12, 23, 20, 12
GROUND = "121212"
SILENCE_SECONDS = 0.5

# A font leaves seams around these, so they are drawn: top and bottom, as shares of a cell.
BLOCKS = {"▀": (0.0, 0.5)} | {
    block: (1 - eighths / 8, 1.0) for eighths, block in enumerate("▁▂▃▄▅▆▇█", 1)
}

# For each picture: the subcommand, the dice and the keys.
SCENES = {
    "pass-line": (
        [],
        "1-2 3-4 2-2 6-3 1-3 4-2 6-5 5-3",
        "\rAnn\r100\r10" + "\r" * 11,
    ),
    "table": (
        ["table"],
        "2-4 4-5 6-2",
        "\rAnn\r500\r  \rom \ro:place 5 10; place 8 12; hard 6 1; field 5\r\r8",
    ),
}


def play(arguments: list[str], dice: str, keys: str) -> pyte.Screen:
    screen = pyte.Screen(COLUMNS, ROWS)
    stream = pyte.ByteStream(screen)
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (ROWS, COLUMNS))
    with tempfile.NamedTemporaryFile("w") as dice_file:
        dice_file.write(dice.replace(" ", "\n"))
        dice_file.flush()
        flags = ["--no-save", "--no-animation", "--dice", dice_file.name]
        with subprocess.Popen(
            [str(PROJECT / "target/release/craps"), *arguments, *flags],
            stdin=theirs,
            stdout=theirs,
            env={"TERM": "xterm-256color"},
            start_new_session=True,
        ) as game:
            for typed in ("", keys):
                os.write(ours, typed.encode())
                while select.select([ours], [], [], SILENCE_SECONDS)[0]:
                    stream.feed(os.read(ours, 1 << 16))
            game.terminate()
    return screen


def paint(screen: pyte.Screen) -> Image.Image:
    size = (COLUMNS * CELL_WIDTH + 2 * MARGIN, ROWS * CELL_HEIGHT + 2 * MARGIN)
    picture = Image.new("RGB", size, f"#{GROUND}")
    pen = ImageDraw.Draw(picture)
    regular = ImageFont.truetype("DejaVuSansMono.ttf", FONT_SIZE)
    bold = ImageFont.truetype("DejaVuSansMono-Bold.ttf", FONT_SIZE)

    def fill(x: int, y: int, colour: str, top: float = 0, bottom: float = 1) -> None:
        box = (x, y + top * CELL_HEIGHT, x + CELL_WIDTH - 1, y + bottom * CELL_HEIGHT)
        pen.rectangle(box, fill="#" + colour.replace("default", GROUND))

    for row in range(ROWS):
        for column in range(COLUMNS):
            cell = screen.buffer[row][column]
            x, y = MARGIN + column * CELL_WIDTH, MARGIN + row * CELL_HEIGHT
            fill(x, y, cell.bg)
            if cell.data in BLOCKS:
                fill(x, y, cell.fg, *BLOCKS[cell.data])
            elif cell.data.strip():
                font = bold if cell.bold else regular
                pen.text((x, y), cell.data, font=font, fill=f"#{cell.fg}")
    return picture


def main() -> None:
    for name, scene in SCENES.items():
        paint(play(*scene)).save(PROJECT / f"assets/pictures/{name}.png", optimize=True)


if __name__ == "__main__":
    main()
