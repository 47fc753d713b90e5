"""What every effect has in common."""

from shrinehold.content.definition import Part


class Doing(Part, frozen=True, kw_only=True, tag_field="do"):
    """An effect of any mode. One that means the same in two modes, such as `hit` or `push`, has the same name."""
