"""The script of the generated `index.tres`. An exported game cannot list its folders reliably."""

from godot import PackedStringArray, Resource, export, exposed


@exposed
class IndexResource(Resource):
    format = export(int, default=0)
    digest = export(str, default="")
    mods = export(PackedStringArray)
    # From the folder of the index, or from `res://` for those that a build of mods takes from the game's own.
    files = export(PackedStringArray)
    # For each of `files`, a hash of all that it was made from.
    recipes = export(PackedStringArray)
