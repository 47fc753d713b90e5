"""The script of each generated `<kind>/<id>.tres`."""

from godot import Resource, Texture2D, Vector2, export, exposed


@exposed
class DefinitionResource(Resource):
    id = export(str, default="")
    kind = export(str, default="")
    mod = export(str, default="")
    name = export(str, default="")
    text = export(str, default="")
    # JSON, because Godot's own format does not give every number back exactly, and a replay needs that.
    definition = export(str, default="")
    # The SVG source of its own picture, from which an enemy is drawn again as it loses armour.
    drawing = export(str, default="")
    figure = export(Texture2D)
    window = export(Texture2D)
    # The feet of the figure, from its top left corner.
    anchor = export(Vector2, default=Vector2())
