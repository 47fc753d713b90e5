"""Where the profile is."""

from shrinehold.core import places
from shrinehold.duel.profile import Profile


def open_profile() -> Profile:
    return Profile(places.data() / "profile.json")
