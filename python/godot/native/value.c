/* Godot's built-in types. Each value is a Variant inside a Python object. */
#include "runtime.h"

static PyTypeObject *classes[T_ANY];
static Ring living = {&living, &living};
static Value *spare[256]; /* Arithmetic makes and drops values by the million. */
static int spares;

static __attribute__((noinline)) int make_room(void) {
    if (!(spare[0] = PyObject_Malloc(sizeof(Value)))) return PyErr_NoMemory(), -1;
    PyObject_Init((PyObject *)spare[spares++], &ValueType);
    return 0;
}

/* A value of a type that needs no destroying, for the caller to fill. The classes last for ever, so they are not counted. */
Value *value_blank(int type) {
    if (!spares && make_room()) return NULL;
    Value *self = spare[--spares];
    Py_SET_TYPE(self, classes[type]);
    Py_SET_REFCNT(self, 1);
    self->variant.type = type;
    self->key = self->parent = NULL;
    self->ring.next = NULL;
    return self;
}

PyObject *value_taking(Variant *variant) {
    Value *self = value_blank(variant->type);
    if (!self) return variant_drop(variant), NULL;
    self->variant.as = variant->as;
    if (among(variant->type, NEEDS_DESTROY)) ring_join(&living, &self->ring);
    return (PyObject *)self;
}

void value_dealloc(PyObject *object) {
    Value *self = (Value *)object;
    int holds = self->ring.next != NULL;
    if (holds) {
        ring_leave(&self->ring);
        variant_drop(&self->variant);
    }
    Py_XDECREF(self->key);
    Py_XDECREF(self->parent);
    if (spares < 256) spare[spares++] = self;
    else PyObject_Free(self);
    if (holds) objects_settle();
}

void values_release(void) {
    while (living.next != &living) {
        Value *value = (Value *)((char *)living.next - offsetof(Value, ring));
        Variant variant = value->variant;
        ring_leave(&value->ring);
        value->variant.type = T_NIL;
        variant_drop(&variant);
    }
}

void value_came_from(PyObject *object, PyObject *parent, uint64_t owner_id, PyObject *key) {
    if (!object || !is_value(object)) return;
    Value *self = (Value *)object;
    if (parent && among(self->variant.type, CONTAINERS)) return; /* Shared with its parent, not copied from it. */
    self->key = Py_NewRef(key);
    self->parent = Py_XNewRef(parent);
    self->owner_id = owner_id;
}

/* Whether no name holds the value, as in `node.position.x = 1` but not in `place = node.position; place.x = 1`. */
static int is_temporary(Value *self, int on_stack) {
#if PY_VERSION_HEX >= 0x030E0000
    if (on_stack) return PyUnstable_Object_IsUniqueReferencedTemporary((PyObject *)self);
#endif
    return Py_REFCNT(self) == 1;
}

static int write_back(Value *self, int on_stack) {
    if (!is_temporary(self, on_stack)) return 0;
    if (!self->key) {
        if (among(self->variant.type, CONTAINERS)) return 0;
        PyErr_Format(PyExc_AttributeError, "this %s is a copy that nothing keeps, so changing it would do nothing; "
            "put it in a variable, change that, and set it back", Py_TYPE(self)->tp_name);
        return -1;
    }
    if (self->parent) {
        Value *parent = (Value *)self->parent;
        /* With a second reference the parent takes the change quietly, and we decide here whether it goes further. */
        PyObject *kept = Py_NewRef(parent);
        int named = PyUnicode_Check(self->key) && parent->variant.type != T_DICTIONARY;
        int failed = (named ? PyObject_SetAttr : PyObject_SetItem)(kept, self->key, (PyObject *)self);
        Py_DECREF(kept);
        return failed ? -1 : write_back(parent, 0);
    }
    PyObject *owner = object_wrap(gd.object_get_instance_from_id(self->owner_id));
    if (owner == Py_None) PyErr_SetString(FreedObjectError, "the object that this value came from has been freed");
    int failed = !owner || owner == Py_None || PyObject_SetAttr(owner, self->key, (PyObject *)self);
    Py_XDECREF(owner);
    return -failed;
}

int value_changed(Value *self) { return write_back(self, 1); }

static int type_of_class(PyObject *class) {
    int type = T_STRING;
    while ((PyObject *)classes[type] != class) type++;
    return type;
}

static int fill_components(Variant *variant, PyObject *const *arguments, Py_ssize_t count) {
    if (count != float_components(variant->type) || !count) return 0;
    for (int i = 0; i < count; i++) {
        if (PyFloat_CheckExact(arguments[i])) variant->as.reals[i] = PyFloat_AS_DOUBLE(arguments[i]);
        else if (!PyLong_CheckExact(arguments[i])) return 0;
        else if ((variant->as.reals[i] = PyLong_AsDouble(arguments[i])) == -1 && PyErr_Occurred()) return PyErr_Clear(), 0;
    }
    return 1;
}

static int is_packing(PyObject *value, int type) { return ((Value *)value)->variant.type == T_ARRAY && among(type, PACKED); }

static PyObject *construct(PyObject *class, PyObject *const *arguments, size_t flagged_count, PyObject *keywords) {
    Py_ssize_t count = PyVectorcall_NARGS(flagged_count), made = 0;
    Variant result = {type_of_class(class)};
    int type = result.type;
    if (!keywords && fill_components(&result, arguments, count)) return value_taking(&result);
    CallError error = {CALL_TOO_MANY};
    Variant given[8];
    const Variant *pointers[8];
    if (!keywords && count <= 8) {
        /* A single argument that fits the type is converted to it, which checks each element of a list. */
        int state = count == 1 && (!is_value(arguments[0]) || is_packing(arguments[0], type)) ? variant_borrow(arguments[0], type, &result) : MISMATCH;
        if (state != MISMATCH) return state == FAILED ? NULL : value_taking(&result);
        for (; made < count && !variant_from(arguments[made], T_ANY, &given[made]); made++) pointers[made] = &given[made];
        if (made == count) gd.variant_construct(type, &result, pointers, count, &error);
        while (made) variant_drop(&given[--made]);
        if (PyErr_Occurred()) return NULL;
    }
    if (!error.error) return value_taking(&result);
    /* Keywords and iterables are sorted out in Python, which also words the error. */
    PyObject *slowly = HOOK("constructor", "(O)", class);
    PyObject *value = slowly ? PyObject_Vectorcall(slowly, arguments, count, keywords) : NULL;
    Py_XDECREF(slowly);
    return value;
}

static PyObject *value_new(PyTypeObject *class, PyObject *arguments, PyObject *keywords) {
    return PyVectorcall_Call((PyObject *)class, arguments, keywords);
}

static PyObject *value_text(PyObject *self) {
    Variant text = {T_STRING};
    WITHOUT_GIL(gd.variant_stringify(&((Value *)self)->variant, &text.as.string)); /* An element may have a _to_string. */
    return python_taking(&text);
}

static Py_hash_t value_hash(PyObject *self) { return (uint32_t)gd.variant_hash(&((Value *)self)->variant); }

PyTypeObject ValueType = {
    PyVarObject_HEAD_INIT(NULL, 0).tp_name = "godot.Value",
    .tp_basicsize = sizeof(Value),
    .tp_flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE | Py_TPFLAGS_DISALLOW_INSTANTIATION,
    .tp_str = value_text,
    .tp_hash = value_hash,
    .tp_richcompare = value_compare,
    .tp_as_number = &value_as_number,
};

/* make_value_class(type, name, indexed): an empty class for a built-in type, for Python to fill. */
static PyObject *make_value_class(PyObject *module, PyObject *arguments) {
    int type, indexed, used = 2;
    const char *name;
    if (!PyArg_ParseTuple(arguments, "isp", &type, &name, &indexed)) return NULL;
    PyType_Slot slots[10] = {{Py_tp_dealloc, value_dealloc}, {Py_tp_new, value_new}};
    if (indexed) {
        slots[used++] = (PyType_Slot){Py_mp_subscript, value_subscript};
        slots[used++] = (PyType_Slot){Py_mp_ass_subscript, value_assign_subscript};
        if (type != T_DICTIONARY) slots[used++] = (PyType_Slot){Py_sq_item, value_item};
    }
    if (among(type, CONTAINERS)) slots[used++] = (PyType_Slot){Py_sq_length, value_length};
    if (among(type, CONTAINERS | BIT(T_STRING))) slots[used++] = (PyType_Slot){Py_sq_contains, value_contains};
    if (among(type, PACKED) && type != T_PACKED_STRING_ARRAY) {
        slots[used++] = (PyType_Slot){Py_bf_getbuffer, packed_get_buffer};
        slots[used++] = (PyType_Slot){Py_bf_releasebuffer, packed_release_buffer};
    }
    unsigned matching = type == T_DICTIONARY ? Py_TPFLAGS_MAPPING : among(type, CONTAINERS) ? Py_TPFLAGS_SEQUENCE : 0;
    PyType_Spec spec = {name, sizeof(Value), 0, Py_TPFLAGS_DEFAULT | matching, slots};
    PyTypeObject *class = (PyTypeObject *)PyType_FromSpecWithBases(&spec, (PyObject *)&ValueType);
    if (!class) return NULL;
    class->tp_vectorcall = construct;
    classes[type] = (PyTypeObject *)Py_NewRef(class);
    return (PyObject *)class;
}

static PyObject *set_string_name_class(PyObject *module, PyObject *class) {
    Py_XSETREF(string_name_class, Py_NewRef(class));
    Py_RETURN_NONE;
}

static PyObject *constant(PyObject *module, PyObject *arguments) {
    int type;
    PyObject *text;
    Variant name, value;
    if (!PyArg_ParseTuple(arguments, "iU", &type, &text) || variant_from(text, T_STRING_NAME, &name)) return NULL;
    gd.variant_get_constant_value(type, &name.as.name, &value);
    variant_drop(&name);
    return python_taking(&value);
}

/* coerce(value, type): the value as the engine would hand it back from a place of that type. */
static PyObject *coerce(PyObject *module, PyObject *arguments) {
    PyObject *object;
    int type;
    Variant variant;
    if (!PyArg_ParseTuple(arguments, "Oi", &object, &type) || variant_from(object, type, &variant)) return NULL;
    return python_taking(&variant);
}

PyMethodDef value_functions[] = {
    {"make_value_class", make_value_class, METH_VARARGS},
    {"set_string_name_class", set_string_name_class, METH_O},
    {"constant", constant, METH_VARARGS},
    {"coerce", coerce, METH_VARARGS},
    {0},
};
