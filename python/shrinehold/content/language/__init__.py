"""Languages that mods bring, as gettext files."""
