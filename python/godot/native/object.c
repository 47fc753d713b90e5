/* The engine's objects, and who keeps whom alive. An object has at most one wrapper, and a script's instance is that wrapper.
 *
 * - An object that is freed by hand, such as a node, holds its wrapper until then.
 * - A RefCounted is held by its wrapper. If the wrapper has state, the object also holds the wrapper, but only while
 *   something else in the engine holds the object. So the pair goes when neither side wants it.
 */
#include "runtime.h"

#define ID_IS_COUNTED (1ull << 63)
#define NOTIFICATION_POSTINITIALIZE 0

typedef struct Link { Object *wrapper; PyObject *boxed; } Link;

PyObject *FreedObjectError;
/* Wrappers that the engine has let go. It is still inside the object at that moment, so they are dropped a little later. */
PyObject *unheld;
static PyObject *unheld_by_threads, *classes_by_name;
/* Wrappers that a thread took back just as they were going. Python finalizes only once, so each frame looks at these. */
static PyObject *revived;
static Ring counting = {&counting, &counting};
static const void *init_ref, *unreference, *get_reference_count, *notification;

static const void *bind(const char *class, const char *method, int64_t hash) {
    StringName class_name, method_name;
    gd.string_name_new_with_utf8_chars(&class_name, class);
    gd.string_name_new_with_utf8_chars(&method_name, method);
    const void *found = gd.classdb_get_method_bind(&class_name, &method_name, hash);
    name_drop(&class_name);
    name_drop(&method_name);
    if (!found) PyErr_Format(PyExc_RuntimeError, "this Godot has no %s.%s that the runtime knows", class, method);
    return found;
}

int objects_start(void) {
    return -!((init_ref = bind("RefCounted", "init_ref", 2240911060)) && (unreference = bind("RefCounted", "unreference", 2240911060))
        && (get_reference_count = bind("RefCounted", "get_reference_count", 3905245786))
        && (notification = bind("Object", "notification", 4023243586))
        && (unheld_by_threads = PyList_New(0)) && (revived = PyList_New(0)) && (classes_by_name = PyDict_New()));
}

static int64_t ask(const void *method, void *pointer) {
    int64_t answer = 0;
    gd.object_method_bind_ptrcall(method, pointer, NULL, &answer);
    return answer;
}

int raise_freed(Object *self) {
    PyErr_Format(FreedObjectError, "this %s has been freed", Py_TYPE(self)->tp_name);
    return -1;
}

static void sever(Object *self) {
    if (self->link) self->link->wrapper = NULL;
    self->pointer = self->link = NULL;
}

static void *make_link(void *token, void *pointer) { return allocate(1, sizeof(Link)); }

static void object_freed(void *token, void *pointer, void *binding) {
    Link *link = binding;
    Gil gil;
    if (gil_enter(&gil)) {
        Object *self = link->wrapper;
        if (self) {
            sever(self);
            ring_leave(&self->ring);
            self->counted = 0;
            if (self->held) self->held = 0, Py_DECREF(self);
        }
        Py_XDECREF(link->boxed);
        gil_leave(&gil);
    } else if (running) {
        return; /* This thread was turned away as the game ends, so the wrapper still points here. */
    }
    free(link);
}

static Link *link_of(void *pointer) {
    static const InstanceBindingCallbacks callbacks = {make_link, object_freed};
    return gd.object_get_instance_binding(pointer, gd.library, &callbacks);
}

/* With `counted` off, a RefCounted's wrapper is held like a node's, and leaves the first reference to the engine. */
Object *object_adopt(void *pointer, PyTypeObject *type, int counted) {
    Object *self = (Object *)type->tp_alloc(type, 0);
    if (!self) return NULL;
    Link *link = link_of(pointer);
    if (link->wrapper) { /* Allocating let other Python code run, which got there first. */
        Py_SETREF(self, (Object *)Py_NewRef(link->wrapper));
        return self;
    }
    self->pointer = pointer;
    self->id = gd.object_get_instance_id(pointer);
    self->link = link;
    link->wrapper = self;
    if (counted && (self->id & ID_IS_COUNTED) && (self->counted = ask(init_ref, pointer))) ring_join(&counting, &self->ring);
    else self->held = 1, Py_INCREF(self);
    return self;
}

/* For a wrapper that was made with its object, or has just let go of it: now that Python has the object, it holds it too. */
void object_take_reference(Object *self) {
    if (self->counted || !self->stateful || !(self->id & ID_IS_COUNTED) || !ask(init_ref, self->pointer)) return;
    self->counted = 1;
    ring_join(&counting, &self->ring);
    object_balance(self);
}

PyObject *object_wrap(void *pointer) {
    if (!pointer) Py_RETURN_NONE;
    Link *link = link_of(pointer);
    if (link->boxed) return Py_NewRef(link->boxed);
    if (link->wrapper && Py_REFCNT(link->wrapper)) {
        PyObject *wrapper = Py_NewRef(link->wrapper);
        object_take_reference(link->wrapper);
        return wrapper;
    }
    if (link->wrapper) link->wrapper->link = NULL, link->wrapper = NULL; /* It is being deallocated. */
    StringName name;
    gd.object_get_class_name(pointer, gd.library, &name);
    PyObject *text = python_from_name(&name);
    name_drop(&name);
    if (!text) return NULL;
    PyObject *class = PyDict_GetItem(classes_by_name, text);
    if (!class && (class = HOOK("nearest_class", "(O)", text))) {
        PyDict_SetItem(classes_by_name, text, class);
        Py_DECREF(class); /* Classes last for ever. */
    }
    Py_DECREF(text);
    return class ? (PyObject *)object_adopt(pointer, (PyTypeObject *)class, 1) : NULL;
}

void object_balance(Object *self) {
    if (!self->counted) return;
    Bool wanted = self->stateful && ask(get_reference_count, self->pointer) > 1;
    if (wanted == self->held) return;
    if ((self->held = wanted)) {
        Py_INCREF(self);
        return;
    }
    if (Py_REFCNT(self) == 1 && PyList_Append(on_main_thread() ? unheld : unheld_by_threads, (PyObject *)self)) report_exception();
    else Py_DECREF(self);
}

/* Takes the place where the wrapper is kept, since the wrapper may go while this thread waits for the lock. */
void object_count_changed(Object *const *self) {
    Gil gil;
    if (!gil_enter(&gil)) return;
    if (*self) object_balance(*self);
    gil_leave(&gil);
}

void objects_let_go(void) {
    while (on_main_thread() && PyList_GET_SIZE(unheld)) {
        Py_ssize_t last = PyList_GET_SIZE(unheld) - 1;
        Py_SET_SIZE(unheld, last);
        Py_DECREF(((PyListObject *)unheld)->ob_item[last]);
    }
}

static void release(Object *self) {
    if (!self->counted) return;
    void *pointer = self->pointer;
    self->counted = 0;
    ring_leave(&self->ring);
    /* The last to let go spins until other threads have left the object, and they may be waiting for Python's lock. */
    WITHOUT_GIL(if (ask(unreference, pointer)) gd.object_destroy(pointer));
}

/* Ends an object that only its wrapper holds, and says whether it is gone. Another thread may take it at any moment, as from
 * the cache of resources. */
static int release_if_last(Object *self) {
    if (self->counted && ask(get_reference_count, self->pointer) == 1) release(self);
    if (!self->pointer) return 1;
    object_take_reference(self);
    object_balance(self);
    return 0;
}

/* Before deallocation proper, so that a script still has its attributes when it hears that its object is going. */
static void object_finalize(PyObject *object) {
    Object *self = (Object *)object;
    if (self->stateful && self->counted && !release_if_last(self) && PyList_Append(revived, object)) report_exception();
}

static void sweep_revived(void) {
    for (Py_ssize_t i = PyList_GET_SIZE(revived) - 1; i >= 0; i--) {
        Object *self = (Object *)PyList_GET_ITEM(revived, i);
        int done = !self->pointer || !self->stateful || (Py_REFCNT(self) == 1 && release_if_last(self));
        if (done && PyList_SetSlice(revived, i, i + 1, NULL)) report_exception();
    }
}

static void object_dealloc(PyObject *object) {
    Object *self = (Object *)object;
    if (self->link) self->link->wrapper = NULL;
    if (self->instance) self->instance->self = NULL;
    release(self);
    Py_TYPE(self)->tp_free(self);
    objects_settle();
}

static Object *object_on(Ring *member) { return (Object *)((char *)member - offsetof(Object, ring)); }

static void release_ring(Ring *ring) {
    while (ring->next != ring) {
        Object *self = (Object *)Py_NewRef(object_on(ring->next));
        if (!self->held) self->held = 1, Py_INCREF(self); /* From here on, it goes when the engine's object does. */
        release(self);
        Py_DECREF(self);
    }
}

/* Lets go of all that Python holds of the engine's. Scripts go first and the oldest first, since a script may use what it
 * has made when it hears of its end. */
void objects_release(void) {
    PyList_SetSlice(unheld_by_threads, 0, PY_SSIZE_T_MAX, NULL);
    objects_let_go();
    Ring scripted = {&scripted, &scripted};
    for (Ring *member = counting.next, *next; member != &counting; member = next) {
        next = member->next;
        if (object_on(member)->instance) ring_leave(member), ring_join(&scripted, member);
    }
    release_ring(&scripted);
    values_release();
    release_ring(&counting);
}

/* Called without Python's lock. */
void object_post_initialize(void *pointer) {
    int64_t what = NOTIFICATION_POSTINITIALIZE;
    Bool reversed = 0;
    gd.object_method_bind_ptrcall(notification, pointer, (const void *[]){&what, &reversed}, NULL);
}

static void *construct_named(const char *class) {
    StringName name;
    gd.string_name_new_with_utf8_chars(&name, class);
    void *pointer;
    WITHOUT_GIL(if ((pointer = gd.classdb_construct_object2(&name))) object_post_initialize(pointer));
    name_drop(&name);
    if (!pointer) PyErr_Format(PyExc_TypeError, "this Godot cannot make a %s", class);
    return pointer;
}

/* Lets any Python object travel through the engine, as a RefCounted that turns back into it. */
int object_box(PyObject *content, Variant *out) {
    void *pointer = construct_named("RefCounted");
    if (!pointer) return FAILED;
    link_of(pointer)->boxed = Py_NewRef(content);
    gd.from_type[T_OBJECT](out, &pointer);
    return OWNED;
}

static PyObject *object_free(PyObject *object, PyObject *unused) {
    Object *self = (Object *)object;
    if (!self->pointer) return raise_freed(self), NULL;
    if (self->id & ID_IS_COUNTED) return PyErr_Format(PyExc_TypeError, "%s.free(): a RefCounted frees itself when nothing holds it", Py_TYPE(self)->tp_name);
    Variant variant = object_variant(self), nothing;
    CallError error = {CALL_INVALID_METHOD};
    if (!self->busy) WITHOUT_GIL(gd.variant_call(&variant, &names.free, NULL, 0, &nothing, &error));
    if (error.error) return PyErr_Format(PyExc_RuntimeError, "%s.free(): the engine is in the middle of using it; use queue_free()", Py_TYPE(self)->tp_name);
    objects_settle();
    Py_RETURN_NONE;
}

static int object_is_valid(PyObject *self) { return ((Object *)self)->pointer != NULL; }

PyTypeObject ObjectType = {
    PyVarObject_HEAD_INIT(NULL, 0).tp_name = "godot._native.Wrapper",
    .tp_basicsize = sizeof(Object),
    .tp_flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE | Py_TPFLAGS_DISALLOW_INSTANTIATION,
    .tp_dealloc = object_dealloc,
    .tp_finalize = object_finalize,
    .tp_getattro = object_get_attribute,
    .tp_setattro = object_set_attribute,
    .tp_as_number = &(PyNumberMethods){.nb_bool = object_is_valid},
    .tp_methods = (PyMethodDef[]){{"free", object_free, METH_NOARGS, "Deletes the object at once."}, {0}},
};

/* construct(name, class): a new object of the engine's class `name`, wrapped in `class`. */
static PyObject *construct(PyObject *module, PyObject *arguments) {
    const char *name;
    PyTypeObject *class;
    if (!PyArg_ParseTuple(arguments, "sO!", &name, &PyType_Type, &class) || !require_engine() || gil_ends_thread()) return NULL;
    void *pointer = construct_named(name);
    Object *self = pointer ? object_adopt(pointer, class, 1) : NULL;
    if (self) object_take_reference(self);
    return (PyObject *)self;
}

static PyObject *singleton(PyObject *module, PyObject *text) {
    StringName name;
    if (!require_engine() || name_from(text, &name)) return NULL;
    void *pointer = gd.global_get_singleton(&name);
    name_drop(&name);
    return object_wrap(pointer);
}

/* What another thread let go waits out a frame, by when that thread has long left the object. */
static PyObject *end_frame(PyObject *module, PyObject *unused) {
    interrupt_heard();
    PyObject *empty = PyList_New(0);
    if (!empty) return NULL;
    objects_let_go();
    Py_SETREF(unheld, unheld_by_threads);
    unheld_by_threads = empty;
    sweep_revived();
    Py_RETURN_NONE;
}

/* A script's class needs no fall-back to the engine's properties, and Python optimises only its own attribute access. */
static PyObject *use_plain_attributes(PyObject *module, PyObject *class) {
    PyTypeObject *type = (PyTypeObject *)class;
    if (type->tp_getattro == object_get_attribute) type->tp_getattro = PyObject_GenericGetAttr;
    PyType_Modified(type);
    Py_RETURN_NONE;
}

static PyObject *set_class(PyObject *module, PyObject *arguments) {
    PyObject *self, *class, *key;
    if (!PyArg_ParseTuple(arguments, "OO", &self, &class) || !(key = PyUnicode_InternFromString("__class__"))) return NULL;
    int failed = PyObject_GenericSetAttr(self, key, class);
    Py_DECREF(key);
    return failed ? NULL : Py_NewRef(Py_None);
}

PyMethodDef object_functions[] = {
    {"construct", construct, METH_VARARGS},
    {"singleton", singleton, METH_O},
    {"end_frame", end_frame, METH_NOARGS},
    {"use_plain_attributes", use_plain_attributes, METH_O},
    {"set_class", set_class, METH_VARARGS},
    {0},
};
