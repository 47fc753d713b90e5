from item import Item

from godot import exposed


class Sharp(Item):
    pass


@exposed(name="Blade")
class Sword(Sharp):
    pass
