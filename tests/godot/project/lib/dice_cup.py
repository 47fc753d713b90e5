from godot import RefCounted, exposed


@exposed
class DiceCup(RefCounted):
    sides = 6
