from godot import Resource, export, exposed

farewells = []


@exposed
class Loot(Resource):
    worth = export(int, default=1)
    title = export(str)

    def _notification(self, what):
        if what == self.NOTIFICATION_PREDELETE:
            farewells.append(self.worth)
