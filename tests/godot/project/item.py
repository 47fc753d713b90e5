from godot import Resource, export, exposed


@exposed
class Item(Resource):
    HEAVIEST = 40

    tags = export(list[str])
    upgrades = export(list["Item"])

    @staticmethod
    def make():
        return Item()

    @classmethod
    def tagged(cls, tag):
        item = cls()
        item.tags.append(tag)
        return item
