/* Python functions as Godot Callables. */
#include "runtime.h"

typedef struct { PyObject *function; uint64_t owner_id; } Held;

static void call(Held *held, Arguments arguments, int64_t count, Variant *result, CallError *error) {
    error->error = CALL_OK;
    Gil gil;
    if (!gil_enter(&gil)) return;
    PyObject *function = Py_NewRef(held->function); /* The call may disconnect, and so free, this Callable. */
    variant_drop(result);
    result->type = T_NIL;
    give_result(call_with_variants(function, NULL, arguments, count), result);
    Py_DECREF(function);
    gil_leave(&gil);
}

static Bool is_valid(Held *held) { return running && (!held->owner_id || gd.object_get_instance_from_id(held->owner_id)); }

static void forget(Held *held) {
    Gil gil;
    if (gil_enter(&gil)) {
        Py_DECREF(held->function);
        gil_leave(&gil);
    }
    free(held);
}

/* Each `thing.method` is a new object, so a bound method is told by its parts. This needs no lock: neither can change. */
static uint32_t hash(Held *held) {
    PyObject *function = held->function;
    if (PyMethod_Check(function)) return ((uintptr_t)PyMethod_GET_SELF(function) ^ (uintptr_t)PyMethod_GET_FUNCTION(function)) >> 4;
    if (PyCFunction_CheckExact(function)) return (uintptr_t)PyCFunction_GET_SELF(function) >> 4;
    return (uintptr_t)function >> 4;
}

static Bool equal(Held *first, Held *second) {
    PyObject *a = first->function, *b = second->function;
    if (PyMethod_Check(a) && PyMethod_Check(b))
        return PyMethod_GET_SELF(a) == PyMethod_GET_SELF(b) && PyMethod_GET_FUNCTION(a) == PyMethod_GET_FUNCTION(b);
    if (PyCFunction_CheckExact(a) && PyCFunction_CheckExact(b))
        return PyCFunction_GET_SELF(a) == PyCFunction_GET_SELF(b) && PyCFunction_GET_FUNCTION(a) == PyCFunction_GET_FUNCTION(b);
    return a == b;
}

static void describe(Held *held, Bool *valid, String *out) {
    Gil gil;
    if (!(*valid = gil_enter(&gil))) return;
    PyObject *name = PyObject_GetAttrString(held->function, "__qualname__");
    *valid = name && PyUnicode_Check(name) && !string_from(name, out);
    PyErr_Clear();
    Py_XDECREF(name);
    gil_leave(&gil);
}

/* The engine drops the Callable's connections when the object `owner_id` is freed. */
static int make(PyObject *function, uint64_t owner_id, Variant *out) {
    Held *held = malloc(sizeof *held);
    if (!held) return PyErr_NoMemory(), FAILED;
    *held = (Held){Py_NewRef(function), owner_id};
    *out = (Variant){T_CALLABLE};
    gd.callable_custom_create2(&out->as, &(CallableCustomInfo2){
        held, gd.library, owner_id, call, is_valid, forget, hash, equal, .to_string_func = describe});
    return OWNED;
}

/* The method as the engine knows it by name, if it does. Such a Callable equals GDScript's, and does not hold its object. */
static int by_name(Object *owner, PyObject *function, Variant *out) {
    int native = Py_IS_TYPE(function, &MethodType);
    if (!native && !(PyFunction_Check(function) && owner->instance)) return MISMATCH;
    StringName name;
    if (name_from(native ? method_name(function) : ((PyFunctionObject *)function)->func_name, &name)) return FAILED;
    const Entry *entry = owner->instance ? member_named(owner->instance->members, &name) : NULL;
    int known = native ? !entry : entry && entry->function == function;
    *out = (Variant){T_CALLABLE};
    if (known) gd.callable_from_method(&out->as, (const void *[]){&owner->pointer, &name});
    name_drop(&name);
    return known ? OWNED : MISMATCH;
}

/* The `self` that a lambda or an inner function uses. As in GDScript, it is disconnected when that is freed. */
static uint64_t captured_self(PyObject *function) {
    PyObject *cells = PyFunction_Check(function) ? PyFunction_GET_CLOSURE(function) : NULL;
    PyObject *variables = cells ? PyCode_GetFreevars((PyCodeObject *)PyFunction_GET_CODE(function)) : NULL;
    uint64_t id = 0;
    for (Py_ssize_t i = 0; variables && i < PyTuple_GET_SIZE(variables); i++) {
        PyObject *content = PyCell_GET(PyTuple_GET_ITEM(cells, i));
        if (content && is_object(content) && !PyUnicode_CompareWithASCIIString(PyTuple_GET_ITEM(variables, i), "self"))
            id = ((Object *)content)->id;
    }
    Py_XDECREF(variables);
    return id;
}

int callable_from(PyObject *function, Variant *out) {
    if (!require_engine()) return FAILED;
    if (!PyMethod_Check(function) || !is_object(PyMethod_GET_SELF(function))) return make(function, captured_self(function), out);
    Object *owner = (Object *)PyMethod_GET_SELF(function);
    if (!owner->pointer) return raise_freed(owner);
    int state = by_name(owner, PyMethod_GET_FUNCTION(function), out);
    return state == MISMATCH ? make(function, owner->id, out) : state;
}

/* owned_callable(function, owner): a Callable that is disconnected when `owner` is freed. */
static PyObject *owned_callable(PyObject *module, PyObject *arguments) {
    PyObject *function;
    Object *owner;
    Variant callable;
    if (!PyArg_ParseTuple(arguments, "OO!", &function, &ObjectType, &owner) || make(function, owner->id, &callable) < 0) return NULL;
    return value_taking(&callable);
}

PyMethodDef callable_functions[] = {{"owned_callable", owned_callable, METH_VARARGS}, {0}};
