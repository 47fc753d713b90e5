"""From folders of files to one library: mods, inheritance, references and blame."""
