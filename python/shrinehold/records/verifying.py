"""Makes a replay's actions again, to see that the rules lead to its states."""

from typing import Any

import msgspec

from shrinehold.content.library import Content
from shrinehold.core import BadReplay, Game, Match, Refused
from shrinehold.records.recording import Frame, rules_digest
from shrinehold.records.reel import Cursor, blaming_the_file
from shrinehold.records.release_1.files import OldReplay
from shrinehold.records.replays import Crash, Replay, reel_of


def verify(today: Content, replay: Replay) -> str | None:
    """Says why the rules could not be rerun, if they have changed since. Raises BadReplay if it is not sound."""
    reel = reel_of(today, replay)
    with blaming_the_file():
        reel.seek(reel.last).game()
    if isinstance(replay.recording, OldReplay):
        return None  # Its own release's rules have just made the recording, and have checked each action's hash.
    try:
        match = rerun(reel.seek(0))
    except BadReplay as difference:
        if all(each.rules == rules_digest() for each in reel.recording.segments):
            raise
        return f"the rules have changed since it was recorded, so they could not be rerun to its end: {difference}"
    if reel.recording.segments[-1].rules == rules_digest():
        _compare_ends(match, replay)
    return None


def rerun(cursor: Cursor) -> Match[Any]:
    """From there to the end, by today's rules. Raises BadReplay at the first state that differs from the record."""
    with blaming_the_file():
        game, recorded = cursor.game(), cursor.game()
        while not cursor.at_end:
            if (frame := cursor.frame) is None:
                cursor.next_segment()
                game = cursor.game()
                continue
            _follow(game, cursor, frame)
            cursor.pass_frame()
            if game.save() != (state := cursor.state()):
                recorded.restore(cursor.content, state)  # A migrated state may be the same in other bytes.
                if game.save() != recorded.save():
                    raise BadReplay(
                        f"the game differs from the record after action {cursor.actions}, at tick {recorded.tick}"
                    )
    match = Match(game)
    match.earlier = cursor.actions
    return match


def _follow(game: Game[Any], cursor: Cursor, frame: Frame) -> None:
    try:
        if frame.action is None:
            game.advance(len(frame.events))
        else:
            game.apply(game.read_action(cursor.action(frame)))
    except (Refused, msgspec.ValidationError) as error:
        raise BadReplay(f"action {cursor.actions + 1} cannot be made: {error}") from None
    except Exception as error:
        raise BadReplay(f"the rules raise {error!r} after {cursor.actions} actions") from error


def _compare_ends(match: Match[Any], replay: Replay) -> None:
    if replay.crash:
        return _crash_again(match, replay.crash)
    result = match.result()
    for key in {**result, **replay.result}:
        if result.get(key) != replay.result.get(key):
            raise BadReplay(f"it records {key!r} as {replay.result.get(key)!r}, but the game gives {result.get(key)!r}")
    return None


def _crash_again(match: Match[Any], crash: Crash) -> None:
    game = match.game
    try:
        if crash.action is None:
            game.advance(crash.ticks)
        else:
            game.apply(game.read_action(crash.action))
    except Exception as error:
        raise BadReplay(f"the rules raise {error!r} after {match.actions} actions") from error
