id: lantern_marsh
name: Lantern Marsh
version: 1.0.0
author: The Shrinehold project
description: Toads have put out the lights of the marsh. A story in three levels, with a card for the duel and one for the siege.
game_version: 0.2
