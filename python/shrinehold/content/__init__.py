"""What a card or an enemy is, and how YAML becomes one."""
