import io
import json
from pathlib import Path

import click
from ruamel.yaml import YAML

from shrinehold.content.definition import plain
from shrinehold.content.diagnostic_text import say
from shrinehold.content.diagnostics import did_you_mean, listed, quoted, visible
from shrinehold.launch.mod_option import mod_option
from shrinehold.mods.loading import examine
from shrinehold_tools.loading import valid_or_exit


@click.command("show")
@click.argument("id")
@mod_option
@click.option("--json", "as_json", is_flag=True, help="Print its keys as JSON, with its rules text under `text`.")
def command(id: str, mods: tuple[Path, ...], as_json: bool) -> None:
    """Print a definition after inheritance, with its card text.

    Where two kinds have one id, name the kind too, as in tiles/cursed.
    """
    checked = valid_or_exit(examine(mods))
    meant = [id] if id in checked.register.entries else [each.address for each in checked.content if each.id == id]
    if len(meant) > 1:
        raise click.UsageError(f"several kinds have the id {quoted(id)}: name {listed(meant)}")
    id = meant[0] if meant else id
    if (entry := checked.register.entries.get(id)) and not entry.in_game:
        why = "is `abstract`: show one that extends it" if entry.abstract else "has been removed by a mod"
        raise click.UsageError(f"{quoted(id)} {why}")
    if id not in checked.content:
        advice = did_you_mean(id, checked.origins) or ". If it is in a mod, add --mod DIR."
        raise click.UsageError(f"no definition has the id {quoted(id)}{advice}")
    origin, entry = checked.origins[id], checked.register.entries[id]
    keys = {"id": entry.id, **origin.keys}
    text = plain(spans := checked.content[id].text(checked.content))
    if as_json:
        say(json.dumps({**keys, "text": text}, indent=2))
        return
    notes = [f"{origin.file}:{origin.line}"]
    notes += [f"extends {each.id}, {each.layers[0].file}:{each.layers[0].node.line}" for each in entry.parents]
    notes += [f"patched at {layer.file}:{layer.node.line}" for layer in entry.layers[1:]]
    notes += [f"picture {origin.picture}"] if origin.picture else []
    say("\n".join(f"# {visible(note)}" for note in notes))
    say((as_yaml({origin.kind: [keys]}) + (f"# {visible(text)}" if text else "")).rstrip("\n"))
    for word, meaning in {each.text: each.meaning for each in spans if each.meaning and each.term != id}.items():
        say(f"# {visible(word)}: {visible(meaning)}")


def as_yaml(data: object) -> str:
    yaml = YAML(typ="safe", pure=True)
    yaml.default_flow_style = None
    yaml.sort_base_mapping_type_on_output = False  # type: ignore[assignment]
    yaml.width = 200
    yaml.indent(sequence=4, offset=2)
    yaml.dump(data, written := io.StringIO())
    return written.getvalue()
