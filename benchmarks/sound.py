"""What synthesis costs, in CPU time, and the levels that come out of it."""

import time

from shrinehold.audio.effects import render_sound
from shrinehold.audio.music import mixed, render_piece
from shrinehold.audio.samples import lufs, peak
from shrinehold.content.sound.music import Piece
from shrinehold.content.sound.sounds import Sound
from shrinehold_tools.loading import load


def timed(render, definition, content):
    best = float("inf")
    for _ in range(2):
        start = time.process_time()
        samples = render(definition, content)
        best = min(best, time.process_time() - start)
    return samples, best


def main():
    content = load()
    sounds = [timed(render_sound, each, content) for each in content.of(Sound).values()]
    times = sorted(1000 * seconds for _, seconds in sounds)
    print(f"{len(times)} sounds: {times[len(times) // 2]:.0f} ms for the median, {times[-1]:.0f} ms at most")
    print(f"Their highest peak: {max(peak(samples) for samples, _ in sounds):.1f} dBFS\n")
    print("| Piece | Lasts, s | Synthesis, s | LUFS at danger 0 / 0.5 / 1 | Peak, dBFS |\n|---|---|---|---|---|")
    for piece in content.of(Piece).values():
        loops, seconds = timed(render_piece, piece, content)
        mixes = [mixed(piece, loops, danger) for danger in (0, 0.5, 1)]
        levels = " / ".join(f"{lufs(each):.1f}" for each in mixes)
        print(f"| `{piece.id}` | {piece.seconds:.0f} | {seconds:.2f} | {levels} | {max(map(peak, mixes)):.1f} |")


if __name__ == "__main__":
    main()
