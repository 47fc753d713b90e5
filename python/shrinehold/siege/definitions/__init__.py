"""What a siege's cards, enemies, bonuses and difficulties are."""
