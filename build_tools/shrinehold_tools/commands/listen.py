import io
import wave
from pathlib import Path

import click
import numpy as np

from shrinehold.audio import RATE
from shrinehold.audio.effects import render_sound
from shrinehold.audio.music import mixed, render_piece
from shrinehold.audio.samples import Samples, as_pcm, peak
from shrinehold.content.diagnostic_text import say
from shrinehold.content.diagnostics import did_you_mean, quoted
from shrinehold.content.sound.music import Piece
from shrinehold.content.sound.sounds import Sound
from shrinehold.core.files import write_whole
from shrinehold.launch.mod_option import mod_option
from shrinehold.mods.loading import examine, examine_media
from shrinehold_tools.loading import valid_or_exit
from shrinehold_tools.writing import writing_to


@click.command("listen")
@click.argument("id")
@mod_option
@click.option("--out", required=True, type=click.Path(dir_okay=False, path_type=Path), metavar="FILE")
@click.option("--danger", type=click.FloatRange(0, 1), default=0, help="Picks a piece's layers, from 0 to 1.")
def command(id: str, mods: tuple[Path, ...], out: Path, danger: float) -> None:
    """Write a sound or a piece of music as a WAV file."""
    checked = valid_or_exit(examine_media(examine(mods)) if mods else examine())
    content = checked.content
    if out.exists() and any(out.samefile(each.path) for each in checked.recordings.values()):
        raise click.BadParameter(f"{out} is one of the mods' recordings; name another file", param_hint="--out")

    def read(names: list[str]) -> dict[str, bytes]:
        return {name: checked.recordings[name].path.read_bytes() for name in names}

    sounds, pieces = content.of(Sound), content.of(Piece)
    if id in sounds:
        samples = render_sound(sounds[id], content, read(sounds[id].recordings))
    elif id in pieces:
        samples = mixed(pieces[id], render_piece(pieces[id], content, read(pieces[id].recordings)), danger)
    else:
        advice = did_you_mean(id, [*sounds, *pieces]) or ". If it is in a mod, add --mod DIR."
        raise click.UsageError(f"no sound or piece has the id {quoted(id)}{advice}")
    with writing_to(out, "--out"):
        write_whole(out, _as_wav(samples))
    say(f"Wrote {out}: {samples.shape[-1] / RATE:.1f} s, with a peak of {peak(samples):.1f} dBFS.")


def _as_wav(samples: Samples) -> bytes:
    with wave.open(data := io.BytesIO(), "wb") as file:
        file.setnchannels(len(np.atleast_2d(samples)))
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(as_pcm(samples))
    return data.getvalue()
