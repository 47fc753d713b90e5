/* Python objects to Variants and back. */
#include "runtime.h"

PyObject *string_name_class;

int string_from(PyObject *text, String *out) {
    Py_ssize_t length = PyUnicode_GET_LENGTH(text);
    if (PyUnicode_FindChar(text, 0, 0, length, 1) != -1) {
        PyErr_SetString(PyExc_ValueError, "Godot's strings cannot hold a null character");
        return -1;
    }
    if (PyUnicode_KIND(text) == PyUnicode_1BYTE_KIND) {
        gd.string_new_with_latin1_chars_and_len(out, PyUnicode_DATA(text), length);
        return 0;
    }
    Py_UCS4 *characters = PyUnicode_AsUCS4Copy(text);
    if (!characters) return -1;
    gd.string_new_with_utf32_chars_and_len(out, characters, length);
    PyMem_Free(characters);
    return 0;
}

PyObject *python_from_string(const String *string) {
    int64_t length = gd.string_to_utf32_chars(string, NULL, 0);
    return PyUnicode_FromKindAndData(PyUnicode_4BYTE_KIND, length ? gd.string_operator_index_const(string, 0) : NULL, length);
}

int name_from(PyObject *text, StringName *out) {
    String string;
    if (string_from(text, &string)) return -1;
    gd.name_from_string(out, (const void *[]){&string});
    gd.destroy[T_STRING](&string);
    return 0;
}

void name_drop(StringName *name) { gd.destroy[T_STRING_NAME](name); }

PyObject *python_from_name(const StringName *name) {
    Variant string = {T_STRING};
    gd.string_from_name(&string.as, (const void *[]){name});
    return python_taking(&string);
}

PyObject *type_name(int type) {
    if (type == T_ANY) return PyUnicode_FromString("Variant");
    if (type == T_STRING) return PyUnicode_FromString("str");
    Variant name = {T_STRING};
    gd.variant_get_type_name(type, &name.as.string);
    return python_taking(&name);
}

/* A literal such as "ui_left" or "%Label" is the same object on every frame, so its conversion is remembered. */
static struct { PyObject *text; Variant variant; } remembered[512];

static int text_to_variant(PyObject *text, int type, Variant *out) {
    *out = (Variant){T_STRING};
    if (type == T_STRING) return string_from(text, &out->as.string) ? FAILED : OWNED;
    __typeof__(*remembered) *slot = &remembered[(((uintptr_t)text >> 4) * 2 + (type == T_NODE_PATH)) % 512];
    if (slot->text != text) {
        if (string_from(text, &out->as.string)) return FAILED;
        variant_drop(&slot->variant);
        CallError error;
        gd.variant_construct(type, &slot->variant, (const Variant *[]){out}, 1, &error);
        variant_drop(out);
        /* A subclass could run code when it is let go, so only plain text is kept. */
        Py_XSETREF(slot->text, PyUnicode_CheckExact(text) ? Py_NewRef(text) : NULL);
    }
    gd.variant_new_copy(out, &slot->variant);
    return OWNED;
}

void forget_names(void) {
    for (size_t i = 0; i < 512; i++) variant_drop(&remembered[i].variant);
}

void variant_default(int type, Variant *out) {
    CallError error;
    *out = (Variant){type == T_ANY ? T_NIL : type};
    if (among(type, ON_HEAP | CONTAINERS)) gd.variant_construct(type, out, NULL, 0, &error);
}

static int whole_to_variant(PyObject *object, Variant *out) {
    *out = (Variant){T_INT, {.whole = PyLong_AsLongLong(object)}};
    return out->as.whole == -1 && PyErr_Occurred() ? FAILED : BORROWED;
}

static int real_to_variant(PyObject *object, Variant *out) {
    *out = (Variant){T_FLOAT, {.real = PyFloat_AsDouble(object)}};
    return out->as.real == -1 && PyErr_Occurred() ? FAILED : BORROWED;
}

/* The conversions that GDScript makes without being asked, such as Vector2i to Vector2. */
static int cast(const Variant *from, int expected, Variant *out) {
    if (!gd.variant_can_convert_strict(from->type, expected)) return MISMATCH;
    CallError error;
    gd.variant_construct(expected, out, &from, 1, &error);
    return error.error ? MISMATCH : OWNED;
}

static int text_as(PyObject *text, int expected, Variant *out) {
    if (expected == T_ANY) expected = (PyObject *)Py_TYPE(text) == string_name_class ? T_STRING_NAME : T_STRING;
    if (among(expected, TEXTS)) return text_to_variant(text, expected, out);
    Variant string;
    if (expected != T_COLOR) return MISMATCH;
    if (text_to_variant(text, T_STRING, &string) < 0) return FAILED;
    int state = cast(&string, expected, out);
    variant_drop(&string);
    return state;
}

/* Numpy's values, coroutines and the like become something that we know. What has no equal in Godot goes in a box. */
static int unusual_as(PyObject *object, int expected, Variant *out) {
    PyObject *plain = HOOK("convert", "Oi", object, expected);
    if (!plain) return FAILED;
    int state = MISMATCH;
    if (plain != object) {
        if ((state = variant_borrow(plain, expected, out)) == BORROWED) {
            Variant borrowed = *out;
            gd.variant_new_copy(out, &borrowed);
            state = OWNED;
        }
    } else if (PyCallable_Check(object) && !PyType_Check(object) && (expected == T_ANY || expected == T_CALLABLE)) {
        state = callable_from(object, out);
    } else if (expected == T_ANY) {
        state = object_box(object, out);
    }
    Py_DECREF(plain);
    return state;
}

static int other_as(PyObject *object, int expected, Variant *out) {
    int any = expected == T_ANY;
    if (object == Py_None) {
        *out = (Variant){any ? T_NIL : T_OBJECT};
        return any || expected == T_OBJECT ? BORROWED : MISMATCH;
    }
    if (PyLong_Check(object)) {
        if (expected == T_BOOL || (any && PyBool_Check(object))) {
            *out = (Variant){T_BOOL, {.truth = PyObject_IsTrue(object)}};
            return BORROWED;
        }
        if (expected == T_FLOAT) return real_to_variant(object, out);
        return any || expected == T_INT ? whole_to_variant(object, out) : MISMATCH;
    }
    if (PyUnicode_Check(object)) return text_as(object, expected, out);
    if (is_object(object)) {
        if (!((Object *)object)->pointer) return raise_freed((Object *)object);
        *out = object_variant((Object *)object);
        return any || expected == T_OBJECT ? BORROWED : MISMATCH;
    }
    if (PyFloat_Check(object)) return any || expected == T_FLOAT ? real_to_variant(object, out) : MISMATCH;
    if (PyList_Check(object) || PyTuple_Check(object))
        return any || among(expected, PACKED | BIT(T_ARRAY)) ? container_from(object, any ? T_ARRAY : expected, out, NULL) : MISMATCH;
    if (PyDict_Check(object)) return any || expected == T_DICTIONARY ? container_from(object, T_DICTIONARY, out, NULL) : MISMATCH;
    if (PyFunction_Check(object) || PyMethod_Check(object))
        return any || expected == T_CALLABLE ? callable_from(object, out) : MISMATCH;
    return unusual_as(object, expected, out);
}

/* A BORROWED result lasts as long as `object`; an OWNED one must be dropped. MISMATCH sets no exception. */
int variant_borrow(PyObject *object, int expected, Variant *out) {
    if (is_value(object)) {
        Variant *variant = &((Value *)object)->variant;
        if (variant->type == T_ARRAY && among(expected, PACKED)) return container_from(object, expected, out, NULL);
        if (variant->type != expected && expected != T_ANY) return cast(variant, expected, out);
        *out = *variant;
        return BORROWED;
    }
    if (PyFloat_CheckExact(object) && (expected == T_FLOAT || expected == T_ANY)) {
        *out = (Variant){T_FLOAT, {.real = PyFloat_AS_DOUBLE(object)}};
        return BORROWED;
    }
    if (PyLong_CheckExact(object) && (expected == T_INT || expected == T_ANY)) return whole_to_variant(object, out);
    return other_as(object, expected, out);
}

/* Makes a Variant that the caller owns. Returns 0, or -1 with an exception. */
int variant_from(PyObject *object, int expected, Variant *out) {
    Variant made;
    int state = variant_borrow(object, expected, &made);
    if (state == MISMATCH) {
        PyObject *wanted = type_name(expected);
        PyErr_Format(PyExc_TypeError, "expected %S, not %s", wanted, Py_TYPE(object)->tp_name);
        Py_XDECREF(wanted);
    }
    if (state < 0) return -1;
    if (state == BORROWED && among(made.type, NEEDS_DESTROY)) gd.variant_new_copy(out, &made);
    else *out = made;
    return 0;
}

PyObject *python_from(const Variant *variant) {
    switch (variant->type) {
    case T_NIL: Py_RETURN_NONE;
    case T_BOOL: return Py_NewRef(variant->as.truth ? Py_True : Py_False);
    case T_INT: return PyLong_FromLongLong(variant->as.whole);
    case T_FLOAT: return PyFloat_FromDouble(variant->as.real);
    case T_STRING: return python_from_string(&variant->as.string);
    case T_STRING_NAME: return PyObject_CallFunction(string_name_class, "(N)", python_from_name(&variant->as.name));
    case T_OBJECT: return object_wrap(variant->as.object.pointer ? gd.object_get_instance_from_id(variant->as.object.id) : NULL);
    case T_PACKED_BYTE_ARRAY: return bytes_from(variant);
    }
    Variant copy = *variant;
    if (among(copy.type, NEEDS_DESTROY)) gd.variant_new_copy(&copy, variant);
    return value_taking(&copy);
}

PyObject *python_taking(Variant *variant) {
    const uint64_t plain = (BIT(T_VECTOR2) - 1) | BIT(T_STRING_NAME) | BIT(T_OBJECT) | BIT(T_PACKED_BYTE_ARRAY);
    if (!among(variant->type, plain)) return value_taking(variant);
    PyObject *object = python_from(variant);
    variant_drop(variant);
    return object;
}

PyObject *call_with_variants(PyObject *function, PyObject *self, Arguments arguments, int64_t count) {
    if (count > MOST_ARGUMENTS) return PyErr_Format(PyExc_TypeError, "a call takes at most %d arguments", MOST_ARGUMENTS);
    PyObject *stack[MOST_ARGUMENTS + 1], *result = NULL;
    int64_t made = 0;
    stack[0] = self;
    while (made < count && (stack[made + 1] = python_from(arguments[made]))) made++;
    if (made == count) result = PyObject_Vectorcall(function, stack + !self, count + !!self, NULL);
    for (; made; made--) Py_DECREF(stack[made]);
    return result;
}

/* Ends a call from the engine: hands it `result`, which is consumed, or reports the exception. `out` holds nil. */
void give_result(PyObject *result, Variant *out) {
    /* The engine gets a copy. If Python keeps the original, a change to the copy would be lost. */
    if (result && is_changeable(result) && Py_REFCNT(result) > 1) Py_SETREF(result, container_read_only(result));
    if (!result || (result != Py_None && variant_from(result, T_ANY, out))) report_exception();
    Py_XDECREF(result);
}

/* convert(value, type, loosely): as `coerce`, and then as GDScript assigns, or with `loosely` as its `set` does. */
static PyObject *convert(PyObject *module, PyObject *arguments) {
    PyObject *object;
    int type, loosely;
    Variant given, made;
    if (!PyArg_ParseTuple(arguments, "Oip", &object, &type, &loosely)) return NULL;
    int state = loosely && is_value(object) ? MISMATCH : variant_borrow(object, type, &made);
    if (state != MISMATCH) return state == FAILED ? NULL : state == OWNED ? python_taking(&made) : python_from(&made);
    if (variant_from(object, T_ANY, &given)) return NULL;
    if (given.type == type) return python_taking(&given);
    CallError error = {CALL_INVALID_ARGUMENT};
    if (loosely || gd.variant_can_convert_strict(given.type, type)) {
        /* An object becomes an RID by a call of its get_rid. */
        PyThreadState *released = given.type == T_OBJECT ? gil_release() : NULL;
        gd.variant_construct(type, &made, (const Variant *[]){&given}, 1, &error);
        if (released) gil_return(released);
    }
    variant_drop(&given);
    if (!error.error) return python_taking(&made);
    PyObject *wanted = type_name(type);
    PyErr_Format(PyExc_TypeError, "expected %S, not %s", wanted, Py_TYPE(object)->tp_name);
    Py_XDECREF(wanted);
    return NULL;
}

PyMethodDef convert_functions[] = {{"convert", convert, METH_VARARGS}, {0}};
