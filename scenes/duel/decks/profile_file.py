"""Where the profile is."""

from shrinehold.duel.profile import Profile
from shrinehold_tools import places


def open_profile() -> Profile:
    return Profile(places.data() / "profile.json")
