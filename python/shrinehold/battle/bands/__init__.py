"""Bands between battles: recruiting and outfitting them, and what each brings to a battle."""
