/* Engine classes that are written in Python: the language, its scripts, and their loader and saver. */
#include "runtime.h"

/* Beside Variant's types. The same numbers as in godot/_signatures.py. */
enum { T_REFERENCE = T_ANY + 1, T_POINTER };

#define MOST_VIRTUAL_ARGUMENTS 8

/* With no `function`, the answer is `fixed`, or an empty value if that is nil. */
typedef struct { StringName name; PyObject *function; Variant fixed; int result, count, types[MOST_VIRTUAL_ARGUMENTS]; } Virtual;

typedef struct Class {
    StringName name, parent;
    PyTypeObject *type;
    struct Class *earlier;
    Py_ssize_t count;
    Virtual virtuals[];
} Class;

static Class *latest;

static void *create(Class *class, Bool notify) {
    Gil gil;
    if (!gil_enter(&gil)) return NULL;
    void *pointer;
    WITHOUT_GIL(pointer = gd.classdb_construct_object2(&class->parent));
    Object *self = object_adopt(pointer, class->type, 0);
    if (self) {
        self->stateful = 1;
        gd.object_set_instance(pointer, &class->name, self);
        Variant nothing = {T_NIL};
        give_result(PyObject_CallMethod((PyObject *)self, "__init__", NULL), &nothing);
        Py_DECREF(self); /* The engine's object holds it. */
        if (notify) WITHOUT_GIL(object_post_initialize(pointer));
    } else {
        report_exception();
    }
    gil_leave(&gil);
    return pointer;
}

static void freed(Class *class, Object *self) {} /* object.c hears of it too, and lets the wrapper go. */

static void count_changed(Object *self) { object_count_changed(&self); }

static const Virtual *find_virtual(Class *class, const StringName *name, uint32_t hash) {
    for (Py_ssize_t i = 0; i < class->count; i++)
        if (class->virtuals[i].name.interned == name->interned) return &class->virtuals[i];
    return NULL;
}

static PyObject *read_argument(int type, const void *pointer) {
    if (type == T_ANY) return python_from(pointer);
    if (type == T_OBJECT || type == T_REFERENCE) return object_wrap(*(void **)pointer);
    if (type == T_POINTER) return PyLong_FromVoidPtr(*(void **)pointer);
    Variant variant;
    gd.from_type[type](&variant, pointer);
    return python_taking(&variant);
}

static int variant_type(int type) { return type == T_REFERENCE ? T_OBJECT : type == T_POINTER ? T_INT : type; }

/* The slot holds an empty value, or garbage if the type is a plain one. Consumes `value`. Called without Python's lock. */
static void write_result(int type, Variant *value, void *slot) {
    if (type == T_ANY) {
        *(Variant *)slot = *value;
        return;
    }
    if (type == T_REFERENCE) {
        if (value->as.object.pointer) gd.ref_set_object(slot, value->as.object.pointer);
    } else if (type == T_OBJECT) {
        *(void **)slot = value->as.object.pointer;
    } else if (type != T_NIL) {
        if (gd.destroy[value->type]) gd.destroy[value->type](slot);
        gd.to_type[value->type](slot, value);
    }
    gd.variant_destroy(value);
}

static int run_virtual(Object *self, const Virtual *virtual, const void *const *arguments, Variant *out) {
    PyObject *stack[MOST_VIRTUAL_ARGUMENTS + 1] = {Py_NewRef(self)}, *result = NULL;
    int made = 0;
    while (made < virtual->count && (stack[made + 1] = read_argument(virtual->types[made], arguments[made]))) made++;
    if (made == virtual->count) result = PyObject_Vectorcall(virtual->function, stack, made + 1, NULL);
    int answered = result && virtual->result != T_NIL && !variant_from(result, variant_type(virtual->result), out);
    if (PyErr_Occurred()) report_exception();
    Py_XDECREF(result);
    for (; made >= 0; made--) Py_DECREF(stack[made]);
    return answered;
}

/* A virtual with no function answers without Python's lock, since the engine calls some while it holds a lock of its own. */
static void call_virtual(Object *self, const StringName *name, const Virtual *virtual, const void *const *arguments, void *slot) {
    Variant value;
    int answered = 0;
    Gil gil;
    if (virtual->function && gil_enter(&gil)) {
        answered = run_virtual(self, virtual, arguments, &value);
        gil_leave(&gil);
    }
    if (virtual->fixed.type) gd.variant_new_copy(&value, &virtual->fixed);
    else if (!answered) variant_default(variant_type(virtual->result), &value);
    write_result(virtual->result, &value, slot);
}

/* register_class(name, parent, class, [(name, function or answer or None, result type, argument types as bytes), ...]) */
static PyObject *register_class(PyObject *module, PyObject *arguments) {
    PyObject *name, *parent, *type, *list;
    if (!PyArg_ParseTuple(arguments, "UUO!O!", &name, &parent, &PyType_Type, &type, &PyList_Type, &list)) return NULL;
    Class *class = calloc(1, sizeof *class + PyList_GET_SIZE(list) * sizeof(Virtual));
    if (!class) return PyErr_NoMemory();
    for (; class->count < PyList_GET_SIZE(list); class->count++) {
        Virtual *virtual = &class->virtuals[class->count];
        PyObject *text, *function;
        const char *types;
        Py_ssize_t count;
        if (!PyArg_ParseTuple(PyList_GET_ITEM(list, class->count), "UOiy#", &text, &function, &virtual->result, &types, &count)
            || name_from(text, &virtual->name))
            return free(class), NULL;
        if (count > MOST_VIRTUAL_ARGUMENTS) return free(class), PyErr_Format(PyExc_ValueError, "%U has too many arguments", text);
        if (PyCallable_Check(function)) virtual->function = Py_NewRef(function);
        else if (variant_from(function, T_ANY, &virtual->fixed)) return free(class), NULL;
        for (; virtual->count < count; virtual->count++) virtual->types[virtual->count] = types[virtual->count];
    }
    if (name_from(name, &class->name) || name_from(parent, &class->parent)) return free(class), NULL;
    class->type = (PyTypeObject *)Py_NewRef(type);
    class->earlier = latest;
    latest = class;
    gd.classdb_register_extension_class5(gd.library, &class->name, &class->parent, &(ClassCreationInfo4){
        .is_exposed = 1, .create_instance_func = create, .free_instance_func = freed, .class_userdata = class,
        .reference_func = count_changed, .unreference_func = count_changed,
        .get_virtual_call_data_func = find_virtual, .call_virtual_with_data_func = call_virtual});
    Py_RETURN_NONE;
}

static void call_method(PyObject *function, Object *self, Arguments arguments, int64_t count, Variant *result, CallError *error) {
    error->error = CALL_OK;
    Gil gil;
    if (!gil_enter(&gil)) return;
    give_result(call_with_variants(function, (PyObject *)self, arguments, count), result);
    gil_leave(&gil);
}

/* register_method(name, function): gives the class registered last a method that takes and returns anything. */
static PyObject *register_method(PyObject *module, PyObject *arguments) {
    enum { NORMAL_VARARG = 17, NIL_IS_VARIANT = 1 << 17 };
    PyObject *text, *function;
    StringName name, nameless = {0};
    String no_hint = {0};
    if (!PyArg_ParseTuple(arguments, "UO", &text, &function) || name_from(text, &name)) return NULL;
    PropertyInfo result = {T_NIL, &nameless, &nameless, 0, &no_hint, NIL_IS_VARIANT};
    gd.classdb_register_extension_class_method(gd.library, &latest->name, &(ClassMethodInfo){
        &name, Py_NewRef(function), call_method, .method_flags = NORMAL_VARARG, .has_return_value = 1, .return_value_info = &result});
    name_drop(&name);
    Py_RETURN_NONE;
}

void extensions_unregister(void) {
    for (; latest; latest = latest->earlier) gd.classdb_unregister_extension_class(gd.library, &latest->name);
}

PyMethodDef extension_functions[] = {
    {"register_class", register_class, METH_VARARGS},
    {"register_method", register_method, METH_VARARGS},
    {0},
};
