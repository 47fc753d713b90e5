"""The base of all that a save or a replay holds."""

from msgspec import Struct


class Stored(Struct, forbid_unknown_fields=True):
    """Decoding refuses a field that it doesn't know. So one that is renamed without a migration is never just lost."""


class StoredValue(Struct, frozen=True, forbid_unknown_fields=True):
    """The same, for what is frozen."""
