"""What skills, items, reactions and triggers do. A verb is one class, which `definitions/effects.py` lists."""
