"""Mods that bring a language."""

from tests.authoring import command, write_mod

STRETCHED = "qaa"
HEADER = 'msgid ""\nmsgstr ""\n"Content-Type: text/plain; charset=UTF-8\\n"\n"Plural-Forms: {}\\n"\n\n'
TWO_FORMS = "nplurals=2; plural=(n != 1);"


def stretched_mod(parent):
    """Every text of the game with accented vowels, and a third longer. Its code is STRETCHED."""
    mod = write_mod(parent / "stretched", {})
    done = command("translate", mod, "--stretched")
    assert done.exit_code == 0, done.output
    return mod


def language_mod(parent, entries, code="de", rule=TWO_FORMS, name="words"):
    """`entries` start on line 6."""
    return write_mod(parent / name, {f"languages/{code}.po": (HEADER.format(rule) + entries).encode()})
