"""A resource for a definition that only a stored game has, as when its mod is gone. The game makes it a picture."""

from dataclasses import replace
from functools import lru_cache

from godot import DPITexture, Vector2
from scenes.content.definition_resource import DefinitionResource
from shrinehold.art import Look, Picture, Studio
from shrinehold.content.bundle import encode_definition, kind_of
from shrinehold.content.definition import Definition
from shrinehold.mods.building.looks import look_of


def stand_in(definition: Definition, studio: Studio) -> DefinitionResource:
    resource = DefinitionResource()
    resource.id, resource.name = definition.id, definition.name
    resource.kind, resource.definition = kind_of(definition), encode_definition(definition)
    if look := look_of(definition, None):
        figure, window = _pictures(look, studio)
        resource.figure, resource.window = (DPITexture.create_from_string(each.svg) for each in (figure, window))
        resource.anchor = Vector2(*figure.anchor)
    return resource


@lru_cache(maxsize=256)
def _pictures(look: Look, studio: Studio) -> tuple[Picture, Picture]:
    return studio.figure(look), studio.window(look if look.type == "enemy" else replace(look, body=1))
