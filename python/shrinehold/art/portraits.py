"""A figure's head in a round frame, for panels and timelines."""

from shrinehold.art.geometry import Box, placed
from shrinehold.art.marks import Drawing
from shrinehold.art.palette import INK, colour, tone
from shrinehold.art.paths import ellipse
from shrinehold.art.picture import Picture
from shrinehold.art.shading import Brush

_FRAME = Box(-48, -48, 48, 48)
_RADIUS = 43


def portrait(figure: Drawing, side: str) -> Picture:
    head = figure.head or _likely_head(figure.box())
    x, y = head.middle
    close_up = figure.moved(placed(0, 0, 2 * _RADIUS / head.width) @ placed(-x, -y))
    disc, brush, paint = ellipse(0, 0, _RADIUS, _RADIUS), Brush(), colour(side)
    behind = f'<path d="{disc}" fill="{tone(paint, "shade")}"/>'
    behind += f'<path d="{ellipse(-4, -5, 35, 35)}" fill="{tone(paint, "light")}" fill-opacity=".45"/>'
    rings = "".join(
        f'<path d="{disc}" fill="none" stroke="{ring}" stroke-width="{width}"/>'
        for ring, width in ((INK, 8), (colour("brass"), 3.4))
    )
    return Picture.framing(behind + brush.clip(disc, brush.paint(close_up, shadow=False)) + rings, _FRAME)


def _likely_head(box: Box) -> Box:
    """The top of something tall, and nearly all of anything else."""
    side = max(min(box.height, box.width * 1.1), box.width * 0.8, 1)
    return Box.around([(box.middle[0], box.top + min(side, box.height) * 0.45)]).grown(side * 0.55)
