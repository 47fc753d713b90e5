"""What a battle is made of: classes, monsters, skills, reactions, equipment, items, horoscopes and terrains."""
