/* Lists and dicts reach the engine as copies. A change to such a copy is brought back after a call, or else refused. */
#include "runtime.h"

static int type_of(PyObject *object) {
    return PyList_Check(object) || PyTuple_Check(object) ? T_ARRAY : PyDict_Check(object) ? T_DICTIONARY : T_NIL;
}

static PyObject *hash_of(PyObject *value) { return PyLong_FromLongLong(gd.variant_hash(&((Value *)value)->variant)); }

/* The container that `object` becomes, if it is a list, tuple or dict. (object, container, None) is added to `loans`. */
PyObject *container_lent(PyObject *object, PyObject *loans) {
    Variant made;
    if (!type_of(object)) return Py_NewRef(object);
    if (container_from(object, type_of(object), &made, loans) < 0) return NULL;
    PyObject *container = value_taking(&made), *loan = container ? PyTuple_Pack(3, object, container, Py_None) : NULL;
    if (!loan || PyList_Append(loans, loan)) Py_CLEAR(container);
    Py_XDECREF(loan);
    return container;
}

/* As variant_borrow, for the argument of a call. `*loans` starts as NULL, and goes to loans_settle afterwards. */
int variant_lend(PyObject *object, int expected, Variant *out, PyObject **loans) {
    if (!is_changeable(object) || (expected != T_ANY && expected != type_of(object))) return variant_borrow(object, expected, out);
    if (!*loans && !(*loans = PyList_New(0))) return FAILED;
    PyObject *container = container_lent(object, *loans);
    if (!container) return FAILED;
    *out = ((Value *)container)->variant;
    /* The outermost container's hash covers those inside it. */
    PyObject *loan = Py_BuildValue("ONN", object, container, hash_of(container));
    return !loan || PyList_SetItem(*loans, PyList_GET_SIZE(*loans) - 1, loan) ? FAILED : BORROWED;
}

/* Brings back what the call changed. Returns 0, or -1 with an exception. */
int loans_settle(PyObject *loans) {
    for (Py_ssize_t i = 0; i < PyList_GET_SIZE(loans); i++) {
        PyObject *loan = PyList_GET_ITEM(loans, i), *before = PyTuple_GET_ITEM(loan, 2);
        if (before == Py_None || PyLong_AsLongLong(before) == gd.variant_hash(&((Value *)PyTuple_GET_ITEM(loan, 1))->variant)) continue;
        PyObject *done = HOOK("take_back", "(O)", loans);
        Py_XDECREF(done);
        return done ? 0 : -1;
    }
    return 0;
}

/* The container that a list or dict becomes, in which neither it nor any that is nested in it can be changed. */
PyObject *container_read_only(PyObject *object) {
    PyObject *loans = PyList_New(0), *container = loans ? container_lent(object, loans) : NULL;
    for (Py_ssize_t i = 0; container && i < PyList_GET_SIZE(loans); i++) {
        Variant nothing;
        CallError error;
        gd.variant_call(&((Value *)PyTuple_GET_ITEM(PyList_GET_ITEM(loans, i), 1))->variant, &names.make_read_only, NULL, 0, &nothing, &error);
    }
    Py_XDECREF(loans);
    return container;
}

/* identity(container): the same number for all that share one Array or Dictionary, and None for any other value. */
static PyObject *identity(PyObject *module, PyObject *object) {
    if (!is_value(object) || !among(((Value *)object)->variant.type, BIT(T_ARRAY) | BIT(T_DICTIONARY))) Py_RETURN_NONE;
    return PyLong_FromLongLong(((Value *)object)->variant.as.whole);
}

PyMethodDef lending_functions[] = {{"identity", identity, METH_O}, {0}};
