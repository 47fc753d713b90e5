/* Arrays, dictionaries and packed arrays: filling them, indexing them, and sharing their memory. */
#include "runtime.h"

static struct Packing { int element; const char *format, *accessor; Py_ssize_t size, width; void *(*address[2])(void *, int64_t); } packings[] = {
    {T_INT, "B", "packed_byte_array_operator_index", 1, 1},
    {T_INT, "i", "packed_int32_array_operator_index", 4, 1},
    {T_INT, "q", "packed_int64_array_operator_index", 8, 1},
    {T_FLOAT, "f", "packed_float32_array_operator_index", 4, 1},
    {T_FLOAT, "d", "packed_float64_array_operator_index", 8, 1},
    {T_STRING},
    {T_VECTOR2, "f", "packed_vector2_array_operator_index", 4, 2},
    {T_VECTOR3, "f", "packed_vector3_array_operator_index", 4, 3},
    {T_COLOR, "f", "packed_color_array_operator_index", 4, 4},
    {T_VECTOR4, "f", "packed_vector4_array_operator_index", 4, 4},
};

static struct Packing *packing_of(int type) { return &packings[type - T_PACKED_BYTE_ARRAY]; }
static int element_of(int type) { return among(type, PACKED) ? packing_of(type)->element : T_ANY; }

/* The first element of a packed array that is not empty. Asking to write unshares the memory; reading does not. */
static void *memory_of(int type, void *packed, int writing) {
    struct Packing *packing = packing_of(type);
    if (!packing->address[writing]) {
        char name[64];
        snprintf(name, sizeof name, "%s%s", packing->accessor, writing ? "" : "_const");
        packing->address[writing] = gd.find(name);
    }
    return packing->address[writing](packed, 0);
}

Py_ssize_t container_size(Variant *container) {
    Variant size;
    CallError error;
    gd.variant_call(container, &names.size, NULL, 0, &size, &error);
    return error.error ? 0 : size.as.whole;
}

static int make_sized(int type, Py_ssize_t size, Variant *out) {
    Variant wanted = {T_INT, {.whole = size}}, outcome;
    CallError error;
    variant_default(type, out);
    gd.variant_call(out, &names.resize, (const Variant *[]){&wanted}, 1, &outcome, &error);
    if (!outcome.as.whole) return 0;
    variant_drop(out);
    PyErr_NoMemory();
    return -1;
}

/* The engine would keep only the low bits of a number that is too large. */
static int check_range(int type, const Variant *value) {
    if (type != T_PACKED_BYTE_ARRAY && type != T_PACKED_INT32_ARRAY) return 0;
    long long least = type == T_PACKED_BYTE_ARRAY ? 0 : INT32_MIN, most = type == T_PACKED_BYTE_ARRAY ? UINT8_MAX : INT32_MAX;
    if (least <= value->as.whole && value->as.whole <= most) return 0;
    PyErr_Format(PyExc_OverflowError, "this packed array holds numbers from %lld to %lld", least, most);
    return -1;
}

/* Every change of an Array or a Dictionary asks these, so they are called by pointer. */
enum { IS_READ_ONLY, IS_TYPED };

static int answers_yes(Variant *container, int question) {
    static const int64_t const_bool_hash = 3918633141;
    static BuiltinMethod methods[2][2];
    BuiltinMethod *method = &methods[container->type == T_ARRAY][question];
    const StringName *name = question == IS_TYPED ? &names.is_typed : &names.is_read_only;
    if (!*method) *method = gd.variant_get_ptr_builtin_method(container->type, name, const_bool_hash);
    Bool answer = 0;
    (*method)(&container->as, NULL, &answer, 0);
    return answer;
}

static int check_last_number(int type, PyObject *method, PyObject *number) {
    static const char *const storing[] = {"append", "push_back", "insert", "set", "fill", NULL};
    const char *const *name = storing;
    while (*name && PyUnicode_CompareWithASCIIString(method, *name)) name++;
    if (!*name || !PyIndex_Check(number)) return 0;
    Variant value;
    return variant_from(number, T_INT, &value) || check_range(type, &value) ? -1 : 0;
}

/* Raises before a change that the engine would cut short, or only complain of. Returns 0 or -1. */
int container_allows(PyObject *self, PyObject *method, PyObject *const *arguments, Py_ssize_t count) {
    Variant *container = is_value(self) ? &((Value *)self)->variant : NULL;
    int type = container ? container->type : T_NIL;
    if (count && (type == T_PACKED_BYTE_ARRAY || type == T_PACKED_INT32_ARRAY)) return check_last_number(type, method, arguments[count - 1]);
    if (type != T_ARRAY && type != T_DICTIONARY) return 0;
    if (!answers_yes(container, IS_READ_ONLY) && !(count && answers_yes(container, IS_TYPED))) return 0;
    PyObject *given = PyTuple_New(count);
    for (Py_ssize_t i = 0; given && i < count; i++) PyTuple_SET_ITEM(given, i, Py_NewRef(arguments[i]));
    PyObject *done = HOOK("check_change", "OON", self, method, given);
    Py_XDECREF(done);
    return done ? 0 : -1;
}

static int store(Variant *container, PyObject *key, Py_ssize_t index, PyObject *item) {
    /* What is replaced is kept until afterwards, so that the engine frees no object while we hold Python's lock. */
    Variant place, value, replaced = {T_NIL};
    Bool valid = 0, outside = 0;
    if (variant_from(item, element_of(container->type), &value) || check_range(container->type, &value)) return -1;
    if (!key) {
        if (container->type == T_ARRAY) gd.variant_get_indexed(container, index, &replaced, &valid, &outside);
        gd.variant_set_indexed(container, index, &value, &valid, &outside);
    } else if (!variant_from(key, T_ANY, &place)) {
        gd.variant_get_keyed(container, &place, &replaced, &valid);
        gd.variant_set_keyed(container, &place, &value, &valid);
        variant_drop(&place);
    }
    variant_drop(&replaced);
    variant_drop(&value);
    if (valid || PyErr_Occurred()) return valid - 1;
    if (outside) PyErr_Format(PyExc_IndexError, "index %zd is out of range", index);
    else PyErr_Format(PyExc_TypeError, "cannot store %s here: it is of another type", Py_TYPE(item)->tp_name);
    return -1;
}

static int store_element(Variant *container, PyObject *key, Py_ssize_t index, PyObject *item, PyObject *loans) {
    if (!(item = loans ? container_lent(item, loans) : Py_NewRef(item))) return -1;
    int failed = container->type == T_ARRAY ? variant_from(item, T_ANY, gd.array_operator_index(&container->as, index))
        : store(container, key, index, item);
    Py_DECREF(item);
    return failed;
}

/* A subclass of dict may give anything as its items. */
static int store_pair(Variant *dictionary, PyObject *pair, PyObject *loans) {
    if (PyTuple_Check(pair) && PyTuple_GET_SIZE(pair) == 2)
        return store_element(dictionary, PyTuple_GET_ITEM(pair, 0), 0, PyTuple_GET_ITEM(pair, 1), loans);
    PyErr_Format(PyExc_TypeError, "items() must give pairs, not %s", Py_TYPE(pair)->tp_name);
    return -1;
}

/* `object` is a dict for a Dictionary, and otherwise a sequence. Those nested in it are noted in `loans`, unless that is NULL. */
int container_from(PyObject *object, int type, Variant *out, PyObject *loans) {
    if (Py_EnterRecursiveCall(" while converting a container for Godot")) return FAILED;
    /* A snapshot, since converting an element can run Python code. */
    PyObject *items = type == T_DICTIONARY ? PyMapping_Items(object) : PySequence_List(object);
    int failed = !items;
    if (!failed && type == T_DICTIONARY) variant_default(type, out);
    else if (!failed) failed = make_sized(type, PyList_GET_SIZE(items), out);
    for (Py_ssize_t i = 0; !failed && i < PyList_GET_SIZE(items); i++) {
        PyObject *item = PyList_GET_ITEM(items, i);
        failed = type == T_DICTIONARY ? store_pair(out, item, loans) : store_element(out, NULL, i, item, loans);
        if (failed) variant_drop(out);
    }
    Py_XDECREF(items);
    Py_LeaveRecursiveCall();
    return failed ? FAILED : OWNED;
}

PyObject *bytes_from(const Variant *packed) {
    Py_ssize_t size = container_size((Variant *)packed);
    return PyBytes_FromStringAndSize(size ? memory_of(packed->type, payload_of((Variant *)packed), 0) : "", size);
}

Py_ssize_t value_length(PyObject *self) { return container_size(&((Value *)self)->variant); }

PyObject *value_item(PyObject *self, Py_ssize_t index) {
    Variant item;
    Bool valid, outside;
    gd.variant_get_indexed(&((Value *)self)->variant, index, &item, &valid, &outside);
    return valid ? python_taking(&item) : PyErr_Format(PyExc_IndexError, "index %zd is out of range", index);
}

PyObject *value_subscript(PyObject *self, PyObject *key) {
    Variant *container = &((Value *)self)->variant, place, found;
    PyObject *item;
    if (container->type == T_DICTIONARY) {
        Bool valid;
        if (variant_from(key, T_ANY, &place)) return NULL;
        gd.variant_get_keyed(container, &place, &found, &valid);
        variant_drop(&place);
        item = valid ? python_taking(&found) : HOOK("missing_key", "(O)", key);
    } else if (PySlice_Check(key)) {
        return HOOK("get_slice", "OO", self, key);
    } else {
        Py_ssize_t index = PyNumber_AsSsize_t(key, PyExc_IndexError);
        item = index == -1 && PyErr_Occurred() ? NULL : value_item(self, index);
    }
    value_came_from(item, self, 0, key);
    return item;
}

static int allows_setting(PyObject *self, PyObject *key, PyObject *item) {
    static PyObject *set;
    return !set && !(set = PyUnicode_InternFromString("set")) ? -1 : container_allows(self, set, (PyObject *[]){key, item}, 2);
}

int value_assign_subscript(PyObject *self, PyObject *key, PyObject *item) {
    Variant *container = &((Value *)self)->variant;
    if (!item || PySlice_Check(key)) {
        PyObject *done = item ? HOOK("set_slice", "OOO", self, key, item) : HOOK("delete_item", "OO", self, key);
        if (!done) return -1;
        Py_DECREF(done);
    } else if (allows_setting(self, key, item)) {
        return -1;
    } else if (container->type == T_DICTIONARY) {
        if (store(container, key, 0, item)) return -1;
    } else {
        Py_ssize_t index = PyNumber_AsSsize_t(key, PyExc_IndexError);
        if ((index == -1 && PyErr_Occurred()) || store(container, NULL, index, item)) return -1;
    }
    return value_changed((Value *)self);
}

/* A buffer holds its own share of the array's memory, so it stays valid and unchanged whatever happens to the array. */
typedef struct { void *share[2]; int type; Py_ssize_t shape[2], strides[2]; } Export;

int packed_get_buffer(PyObject *self, Py_buffer *view, int flags) {
    Variant *packed = &((Value *)self)->variant;
    const struct Packing *packing = packing_of(packed->type);
    Py_ssize_t count = container_size(packed), stride = packing->size * packing->width;
    Export *export = PyMem_Malloc(sizeof *export);
    if (!export) return PyErr_NoMemory(), -1;
    void *memory = count ? memory_of(packed->type, payload_of(packed), 0) : export;
    if (PyBuffer_FillInfo(view, self, memory, count * stride, 1, flags)) return PyMem_Free(export), -1;
    *export = (Export){.type = packed->type, .shape = {count, packing->width}, .strides = {stride, packing->size}};
    gd.to_type[packed->type](export->share, packed);
    view->internal = export;
    if (!view->shape) return 0;
    view->itemsize = packing->size;
    view->ndim = packing->width > 1 ? 2 : 1;
    view->shape = export->shape;
    if (view->strides) view->strides = export->strides;
    if (view->format) view->format = (char *)packing->format;
    return 0;
}

void packed_release_buffer(PyObject *self, Py_buffer *view) {
    Export *export = view->internal;
    gd.destroy[export->type](export->share);
    PyMem_Free(export);
}

/* pack(type, buffer): a packed array with a copy of these bytes. */
static PyObject *pack(PyObject *module, PyObject *arguments) {
    int type;
    Py_buffer source;
    if (!PyArg_ParseTuple(arguments, "iy*", &type, &source)) return NULL;
    Py_ssize_t stride = packing_of(type)->size * packing_of(type)->width, count = source.len / stride;
    Variant packed;
    int failed = make_sized(type, count, &packed);
    void *memory = !failed && count ? memory_of(type, payload_of(&packed), 1) : NULL;
    /* A thread that loads a song should not hold up the frames. */
    if (memory && source.len > 1 << 20) WITHOUT_GIL(memcpy(memory, source.buf, count * stride));
    else if (memory) memcpy(memory, source.buf, count * stride);
    PyBuffer_Release(&source);
    return failed ? NULL : value_taking(&packed);
}

PyMethodDef container_functions[] = {{"pack", pack, METH_VARARGS}, {0}};
