/* What `thing.name` can be: a property, export or signal of an object, a member of a built-in type, or another script's variable. */
#include "runtime.h"

typedef struct { PyObject_HEAD PyObject *name, *getter, *setter, *index; } Property;

static PyObject *property_new(PyTypeObject *type, PyObject *arguments, PyObject *keywords) {
    PyObject *name, *getter, *setter, *index;
    if (!PyArg_ParseTuple(arguments, "UOOO", &name, &getter, &setter, &index)) return NULL;
    Property *self = (Property *)type->tp_alloc(type, 0);
    if (!self) return NULL;
    self->name = Py_NewRef(name);
    self->getter = Py_NewRef(getter);
    self->setter = setter == Py_None ? NULL : Py_NewRef(setter);
    self->index = index == Py_None ? NULL : Py_NewRef(index);
    return (PyObject *)self;
}

static inline PyObject *call_accessor(PyObject *accessor, PyObject **arguments, size_t count) {
    return (Py_IS_TYPE(accessor, &MethodType) ? method_call : PyObject_Vectorcall)(accessor, arguments, count, NULL);
}

static PyObject *property_get(PyObject *property, PyObject *object, PyObject *type) {
    Property *self = (Property *)property;
    if (!object) return Py_NewRef(property);
    PyObject *value = call_accessor(self->getter, (PyObject *[]){object, self->index}, self->index ? 2 : 1);
    if (value && self->setter) value_came_from(value, NULL, ((Object *)object)->id, self->name);
    return value;
}

static int property_set(PyObject *property, PyObject *object, PyObject *value) {
    Property *self = (Property *)property;
    if (!value || !self->setter) {
        PyErr_Format(PyExc_AttributeError, "%s.%U cannot be %s", Py_TYPE(object)->tp_name, self->name, value ? "set" : "deleted");
        return -1;
    }
    PyObject *done = call_accessor(self->setter, (PyObject *[]){object, self->index ? self->index : value, value}, self->index ? 3 : 2);
    Py_XDECREF(done);
    return done ? 0 : -1;
}

/* Property(name, getter, setter, index) */
PyTypeObject PropertyType = {
    PyVarObject_HEAD_INIT(NULL, 0).tp_name = "godot._native.Property",
    .tp_basicsize = sizeof(Property),
    .tp_new = property_new,
    .tp_descr_get = property_get,
    .tp_descr_set = property_set,
};

/* A member of a built-in type, or a signal. `lane` is where a vector keeps the member, or -1. */
typedef struct { PyObject_HEAD PyObject *text; StringName name; int owner_type, type, lane; } Named;

static PyObject *named_new(PyTypeObject *type, PyObject *arguments, PyObject *keywords) {
    Named *self = (Named *)type->tp_alloc(type, 0);
    PyObject *text;
    if (!self) return NULL;
    if (!PyArg_ParseTuple(arguments, "U|iii", &text, &self->owner_type, &self->type, &self->lane) || !require_engine()
        || name_from(text, &self->name))
        return Py_DECREF(self), NULL;
    self->text = Py_NewRef(text);
    return (PyObject *)self;
}

static void named_dealloc(PyObject *object) {
    Named *self = (Named *)object;
    if (self->text && running) name_drop(&self->name);
    Py_XDECREF(self->text);
    Py_TYPE(self)->tp_free(self);
}

static Variant *member_owner(Named *self, PyObject *object) {
    if (is_value(object) && ((Value *)object)->variant.type == self->owner_type) return &((Value *)object)->variant;
    PyErr_Format(PyExc_TypeError, "%s has no member '%U'", Py_TYPE(object)->tp_name, self->text);
    return NULL;
}

static PyObject *member_get(PyObject *member, PyObject *object, PyObject *type) {
    Named *self = (Named *)member;
    if (!object) return Py_NewRef(member);
    Variant *owner = member_owner(self, object), found;
    if (!owner) return NULL;
    if (self->lane >= 0)
        return self->type == T_FLOAT ? PyFloat_FromDouble(owner->as.reals[self->lane]) : PyLong_FromLong(owner->as.wholes[self->lane]);
    Bool valid;
    gd.variant_get_named(owner, &self->name, &found, &valid);
    PyObject *value = python_taking(&found);
    value_came_from(value, object, 0, self->text);
    return value;
}

static int member_set(PyObject *member, PyObject *object, PyObject *value) {
    Named *self = (Named *)member;
    Variant *owner = member_owner(self, object), given;
    Bool valid;
    if (owner && !value) PyErr_Format(PyExc_AttributeError, "%s.%U cannot be deleted", Py_TYPE(object)->tp_name, self->text);
    if (!owner || !value || variant_from(value, self->type, &given)) return -1;
    gd.variant_set_named(owner, &self->name, &given, &valid);
    variant_drop(&given);
    return value_changed((Value *)object);
}

/* Member(name, owner_type, type, lane) */
PyTypeObject MemberType = {
    PyVarObject_HEAD_INIT(NULL, 0).tp_name = "godot._native.Member",
    .tp_basicsize = sizeof(Named),
    .tp_new = named_new,
    .tp_dealloc = named_dealloc,
    .tp_descr_get = member_get,
    .tp_descr_set = member_set,
};

static PyObject *signal_get(PyObject *field, PyObject *object, PyObject *type) {
    if (!object) return Py_NewRef(field);
    if (!is_object(object)) return PyErr_Format(PyExc_TypeError, "only a Godot object can have a signal");
    if (!((Object *)object)->pointer) return raise_freed((Object *)object), NULL;
    Variant signal = {T_SIGNAL};
    gd.signal_from_name(&signal.as, (const void *[]){&((Object *)object)->pointer, &((Named *)field)->name});
    return value_taking(&signal);
}

/* SignalField(name) */
PyTypeObject SignalFieldType = {
    PyVarObject_HEAD_INIT(NULL, 0).tp_name = "godot._native.SignalField",
    .tp_basicsize = sizeof(Named),
    .tp_new = named_new,
    .tp_dealloc = named_dealloc,
    .tp_descr_get = signal_get,
};

/* Reading needs no code of ours: without a getter, Python finds the value among the instance's own. */
typedef struct { PyObject_HEAD PyObject *name, *exact_class, *declared; } ExportField;

static PyObject *export_new(PyTypeObject *type, PyObject *arguments, PyObject *keywords) {
    PyObject *name, *exact_class, *declared;
    if (!PyArg_ParseTuple(arguments, "UOO", &name, &exact_class, &declared)) return NULL;
    ExportField *self = (ExportField *)type->tp_alloc(type, 0);
    if (self) self->name = Py_NewRef(name), self->exact_class = Py_NewRef(exact_class), self->declared = Py_NewRef(declared);
    return (PyObject *)self;
}

static void export_dealloc(PyObject *object) {
    ExportField *self = (ExportField *)object;
    Py_DECREF(self->name), Py_DECREF(self->exact_class), Py_DECREF(self->declared);
    Py_TYPE(self)->tp_free(self);
}

static int export_set(PyObject *field, PyObject *object, PyObject *value) {
    ExportField *self = (ExportField *)field;
    if (!value) return PyErr_Format(PyExc_AttributeError, "%s.%U cannot be deleted", Py_TYPE(object)->tp_name, self->name), -1;
    PyObject *fitted = (PyObject *)Py_TYPE(value) != self->exact_class ? PyObject_CallMethod(self->declared, "assigned", "(O)", value)
        : is_value(value) ? python_from(&((Value *)value)->variant) : Py_NewRef(value);
    PyObject *state = fitted ? PyObject_GenericGetDict(object, NULL) : NULL;
    int failed = !state || PyDict_SetItem(state, self->name, fitted);
    Py_XDECREF(state);
    Py_XDECREF(fitted);
    return -failed;
}

static PyObject *export_declared(PyObject *field, void *unused) { return Py_NewRef(((ExportField *)field)->declared); }

/* ExportField(name, exact_class or None, declared) */
PyTypeObject ExportFieldType = {
    PyVarObject_HEAD_INIT(NULL, 0).tp_name = "godot._native.ExportField",
    .tp_basicsize = sizeof(ExportField),
    .tp_new = export_new,
    .tp_dealloc = export_dealloc,
    .tp_descr_set = export_set,
    .tp_getset = (PyGetSetDef[]){{"declared", export_declared}, {0}},
};

/* Reads or, with a `value`, writes a property by name. Returns whether the engine knows it, or -1. */
static int access_by_name(Object *self, PyObject *text, Variant *value, int writing) {
    Variant name, object = object_variant(self);
    Bool valid;
    if (!self->pointer) return raise_freed(self);
    if (!require_engine() || gil_ends_thread() || variant_from(text, T_STRING_NAME, &name)) return -1;
    if (writing) WITHOUT_GIL(gd.variant_set_named(&object, &name.as.name, value, &valid));
    else WITHOUT_GIL(gd.variant_get_named(&object, &name.as.name, value, &valid));
    variant_drop(&name);
    return valid;
}

static int is_special(PyObject *name) {
    return PyUnicode_GET_LENGTH(name) > 2 && PyUnicode_READ_CHAR(name, 0) == '_' && PyUnicode_READ_CHAR(name, 1) == '_';
}

/* What its class does not have, the object's script may: a GDScript's variables, methods and signals are found here. */
PyObject *object_get_attribute(PyObject *object, PyObject *name) {
    Object *self = (Object *)object;
    if (self->stateful || is_special(name) || _PyType_Lookup(Py_TYPE(object), name)) return PyObject_GenericGetAttr(object, name);
    Variant found;
    int known = access_by_name(self, name, &found, 0);
    if (known <= 0) return known ? NULL : PyObject_GenericGetAttr(object, name);
    PyObject *value = python_taking(&found);
    int type = value && is_value(value) ? ((Value *)value)->variant.type : T_NIL;
    /* A Callable does not hold its object, but `make().method()` needs it to, as Python's bound methods do. */
    if (type == T_CALLABLE) ((Value *)value)->parent = Py_NewRef(object);
    else if (!among(type, CONTAINERS)) value_came_from(value, NULL, self->id, name);
    return value;
}

/* The first time that a script's class is given an attribute, Python is asked whether it is a misspelt property. */
static int check_spelling(PyObject *object, PyObject *name, PyObject *value) {
    static PyObject *key;
    if (!key && !(key = PyUnicode_InternFromString("_known_attributes"))) return -1;
    PyObject *names = _PyType_Lookup(Py_TYPE(object), key);
    int known = names ? PySet_Contains(names, name) : 1;
    if (known) return known < 0 ? -1 : 0;
    PyObject *done = HOOK("check_new_attribute", "OOO", object, name, value);
    Py_XDECREF(done);
    return done ? 0 : -1;
}

int object_set_attribute(PyObject *object, PyObject *name, PyObject *value) {
    Object *self = (Object *)object;
    PyObject *declared = _PyType_Lookup(Py_TYPE(object), name);
    if (declared && Py_IS_TYPE(declared, &PropertyType)) return property_set(declared, object, value);
    if (self->instance && value && !declared && check_spelling(object, name, value)) return -1;
    if (self->stateful || !value || (declared && Py_TYPE(declared)->tp_descr_set)) return PyObject_GenericSetAttr(object, name, value);
    Variant given;
    if (variant_from(value, T_ANY, &given)) return -1;
    int known = access_by_name(self, name, &given, 1);
    variant_drop(&given);
    if (known) return known < 0 ? -1 : 0;
    PyObject *done = HOOK("set_refused", "OOO", object, name, value);
    Py_XDECREF(done);
    return done ? 0 : -1;
}

/* copied(value[, owner, name]): a vector or the like of its own, which writes a change back to `owner.name`. */
static PyObject *copied(PyObject *module, PyObject *arguments) {
    PyObject *value, *name = NULL;
    Object *owner = NULL;
    if (!PyArg_ParseTuple(arguments, "O|O!U", &value, &ObjectType, &owner, &name)) return NULL;
    if (!is_value(value) || among(((Value *)value)->variant.type, CONTAINERS | BIT(T_STRING))) return Py_NewRef(value);
    PyObject *copy = python_from(&((Value *)value)->variant);
    if (name) value_came_from(copy, NULL, owner->id, name);
    return copy;
}

/* extend_bound_methods({name: descriptor}). Python allows a type to be given attributes that are not operators. */
static PyObject *extend_bound_methods(PyObject *module, PyObject *extras) {
#if PY_VERSION_HEX >= 0x030C0000
    PyObject *members = PyType_GetDict(&PyMethod_Type);
#else
    PyObject *members = Py_NewRef(PyMethod_Type.tp_dict);
#endif
    int failed = PyDict_Update(members, extras);
    Py_DECREF(members);
    PyType_Modified(&PyMethod_Type);
    return failed ? NULL : Py_NewRef(Py_None);
}

PyMethodDef attribute_functions[] = {{"copied", copied, METH_VARARGS}, {"extend_bound_methods", extend_bound_methods, METH_O}, {0}};
