from godot import PROPERTY_USAGE_READ_ONLY, TYPE_INT, Node, export, exposed


@exposed
class Dynamic(Node):
    locked = export(int)

    def _init(self):
        self.store = {"stats/luck": 3}

    def _get(self, name):
        return self.store.get(name)

    def _set(self, name, value):
        if name in self.store:
            self.store[name] = value
        return name in self.store

    def _get_property_list(self):
        return [{"name": name, "type": TYPE_INT} for name in self.store]

    def _property_can_revert(self, name):
        return name in self.store

    def _property_get_revert(self, name):
        return 3

    def _validate_property(self, entry):
        if entry["name"] == "locked":
            entry["usage"] |= PROPERTY_USAGE_READ_ONLY

    def _to_string(self):
        return "a dynamic node"
