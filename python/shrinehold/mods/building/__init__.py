"""From checked content to the Godot resources that the game loads."""
