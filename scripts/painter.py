"""Paints an emulated terminal's screen as a picture."""

import pyte
from PIL import Image, ImageDraw, ImageFont

# The parts of a cell that each block fills: left, top, right and bottom, in eighths.
Part = tuple[int, int, int, int]
QUARTERS: dict[str, Part] = {
    "a": (0, 0, 4, 4),
    "b": (4, 0, 8, 4),
    "c": (0, 4, 4, 8),
    "d": (4, 4, 8, 8),
}
QUARTER_BLOCKS = "▀ab ▐bd ▖c ▗d ▘a ▙acd ▚ad ▛abc ▜abd ▝b ▞bc ▟bcd"
BLOCKS: dict[str, list[Part]] = {
    block[0]: [QUARTERS[quarter] for quarter in block[1:]] for block in QUARTER_BLOCKS.split()
}
for eighths, block in enumerate("▁▂▃▄▅▆▇█", 1):
    BLOCKS[block] = [(0, 8 - eighths, 8, 8)]
for eighths, block in enumerate("▏▎▍▌▋▊▉", 1):
    BLOCKS[block] = [(0, 0, eighths, 8)]

GROUND = "101216"


def paint(screen: pyte.Screen, cell_width: int) -> Image.Image:
    """A font leaves seams around blocks, so those are drawn as rectangles."""
    cell_height = 2 * cell_width
    size = (screen.columns * cell_width, screen.lines * cell_height)
    picture = Image.new("RGB", size)
    pen = ImageDraw.Draw(picture)
    font_size = cell_width * 5 / 3
    regular = ImageFont.truetype("DejaVuSansMono.ttf", font_size)
    bold = ImageFont.truetype("DejaVuSansMono-Bold.ttf", font_size)

    def fill(x: int, y: int, part: Part, colour: str) -> None:
        left, top, right, bottom = part
        box = (
            x + left * cell_width // 8,
            y + top * cell_height // 8,
            x + right * cell_width // 8 - 1,
            y + bottom * cell_height // 8 - 1,
        )
        pen.rectangle(box, fill="#" + colour.replace("default", GROUND))

    for row in range(screen.lines):
        for column in range(screen.columns):
            cell = screen.buffer[row][column]
            x = column * cell_width
            y = row * cell_height
            fill(x, y, (0, 0, 8, 8), cell.bg)
            for part in BLOCKS.get(cell.data, []):
                fill(x, y, part, cell.fg)
            if cell.data.strip() and cell.data not in BLOCKS:
                font = bold if cell.bold else regular
                pen.text((x, y), cell.data, font=font, fill=f"#{cell.fg}")
    return picture
