/* What the files of the `godot._native` module share. Functions that can fail set a Python exception. */
#pragma once
#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include "interface.h"

#define DECLARE(result, name, parameters) result(*name) parameters;
extern struct Engine {
    INTERFACE(DECLARE)
    void *library;
    FindFunction find;
    Conversion from_type[T_ANY], to_type[T_ANY];
    Payload payload[T_ANY];
    Destructor destroy[T_ANY];
    Constructor string_from_name, name_from_string, callable_from_method, signal_from_name;
} gd;

#define MOST_ARGUMENTS 64
#define BIT(type) (1ull << (type))
#define ON_HEAP (BIT(T_TRANSFORM2D) | BIT(T_AABB) | BIT(T_BASIS) | BIT(T_TRANSFORM3D) | BIT(T_PROJECTION))
#define PACKED (BIT(T_ANY) - BIT(T_PACKED_BYTE_ARRAY))
#define CONTAINERS (PACKED | BIT(T_ARRAY) | BIT(T_DICTIONARY))
#define TEXTS (BIT(T_STRING) | BIT(T_STRING_NAME) | BIT(T_NODE_PATH))
#define NEEDS_DESTROY (ON_HEAP | CONTAINERS | TEXTS | BIT(T_OBJECT) | BIT(T_CALLABLE) | BIT(T_SIGNAL))

#define HOLDS_OBJECTS (BIT(T_OBJECT) | BIT(T_CALLABLE) | BIT(T_ARRAY) | BIT(T_DICTIONARY))

/* gil.c */
typedef struct { int on_main, resumed; PyGILState_STATE state; void *outer; PyObject *type, *value, *traceback; } Gil;
extern uintptr_t main_thread;
static inline int on_main_thread(void) { return this_thread() == main_thread; }
int gil_start(void);
/* Begins a callback from the engine, on any thread. Gives 0 if Python has stopped; otherwise gil_leave must follow. */
int gil_enter(Gil *gil) __attribute__((warn_unused_result));
void gil_leave(Gil *gil);
PyThreadState *gil_release(void);
void gil_return(PyThreadState *state);
/* As the game ends, other threads may first begin no call into the engine, and then get none from it either. */
enum { NO_CALLS = 1, NO_CALLBACKS }; /* The same numbers as in godot/_exit.py. */
/* Moves on to that stage, and says how many calls the other threads are still in, in either direction. */
int gil_close(int stage);
/* Begins a call from Python. Raises SystemExit in a daemon thread that may call no more, and says whether it did. */
int gil_ends_thread(void);
/* For any call into the engine that can run a script, free an object or wait. Other Python threads run meanwhile. */
#define WITHOUT_GIL(...) do { PyThreadState *released = gil_release(); __VA_ARGS__; gil_return(released); } while (0)

static inline int among(int type, uint64_t types) { return (types >> type) & 1; }
/* Needs Python's lock, and lets go of it if this could be an object's last reference. Without it, use gd.variant_destroy. */
static inline void variant_drop(Variant *variant) {
    if (!among(variant->type, NEEDS_DESTROY)) return;
    if (among(variant->type, HOLDS_OBJECTS)) WITHOUT_GIL(gd.variant_destroy(variant));
    else gd.variant_destroy(variant);
}
/* Where the value itself lies, as a call by pointer wants it. */
static inline void *payload_of(Variant *variant) {
    if (among(variant->type, ON_HEAP | PACKED)) return gd.payload[variant->type](variant);
    return variant->type == T_OBJECT ? (void *)&variant->as.object.pointer : (void *)&variant->as;
}

/* Zeroed memory, where the engine's interface has no way to hear of a failure. */
static inline void *allocate(size_t count, size_t size) {
    void *memory = calloc(count, size);
    if (!memory) Py_FatalError("out of memory");
    return memory;
}

/* Everything that holds something of the engine's is on a ring, so that it can be let go when the engine stops. */
typedef struct Ring { struct Ring *next, *previous; } Ring;
static inline void ring_join(Ring *ring, Ring *member) {
    *member = (Ring){ring->next, ring};
    ring->next = ring->next->previous = member;
}
static inline void ring_leave(Ring *member) {
    if (!member->next) return;
    member->next->previous = member->previous;
    member->previous->next = member->next;
    member->next = NULL;
}

/* start.c */
extern int running; /* 0 before the engine has started us and after it has stopped us. */
extern PyObject *hooks; /* The module godot._hooks: whatever need not be fast is done there. */
extern struct Names { StringName size, resize, free, is_typed, is_read_only, make_read_only, slice, duplicate, validate_property; } names;
#define HOOK(name, ...) PyObject_CallMethod(hooks, name, __VA_ARGS__)
void report_exception(void);
extern PyObject *unreported; /* An exception that came where the stack was too deep to print it. */
void report_again(void);
void interrupt_heard(void);
int require_engine(void);

/* convert.c */
enum { MISMATCH = -2, FAILED = -1, BORROWED, OWNED };
extern PyObject *string_name_class;
extern PyMethodDef convert_functions[];
int variant_borrow(PyObject *object, int expected, Variant *out);
int variant_from(PyObject *object, int expected, Variant *out);
void variant_default(int type, Variant *out);
PyObject *python_from(const Variant *variant);
PyObject *python_taking(Variant *variant);
PyObject *python_from_string(const String *string);
PyObject *python_from_name(const StringName *name);
PyObject *type_name(int type);
int string_from(PyObject *text, String *out);
int name_from(PyObject *text, StringName *out);
void name_drop(StringName *name);
void forget_names(void);
void give_result(PyObject *result, Variant *out);
PyObject *call_with_variants(PyObject *function, PyObject *self, Arguments arguments, int64_t count);

/* value.c */
typedef struct {
    PyObject_HEAD
    Variant variant;
    /* Where the value was read from, so that `node.position.x += 1` can write it back. */
    PyObject *key, *parent;
    uint64_t owner_id;
    Ring ring;
} Value;
extern PyTypeObject ValueType;
extern PyMethodDef value_functions[];
void value_dealloc(PyObject *self);
static inline int is_value(PyObject *object) { return Py_TYPE(object)->tp_dealloc == value_dealloc; }
Value *value_blank(int type);
PyObject *value_taking(Variant *variant);
void value_came_from(PyObject *value, PyObject *parent, uint64_t owner_id, PyObject *key);
int value_changed(Value *self);
void values_release(void);

/* operators.c */
extern PyNumberMethods value_as_number;
PyObject *value_compare(PyObject *self, PyObject *other, int comparison);
int value_contains(PyObject *self, PyObject *item);
int float_components(int type);

/* containers.c */
extern PyMethodDef container_functions[];
Py_ssize_t container_size(Variant *container);
int container_from(PyObject *object, int type, Variant *out, PyObject *loans);
int container_allows(PyObject *self, PyObject *method, PyObject *const *arguments, Py_ssize_t count);
PyObject *bytes_from(const Variant *packed);
Py_ssize_t value_length(PyObject *self);
PyObject *value_item(PyObject *self, Py_ssize_t index);
PyObject *value_subscript(PyObject *self, PyObject *key);
int value_assign_subscript(PyObject *self, PyObject *key, PyObject *item);
int packed_get_buffer(PyObject *self, Py_buffer *view, int flags);
void packed_release_buffer(PyObject *self, Py_buffer *view);

/* lending.c */
extern PyMethodDef lending_functions[];
static inline int is_changeable(PyObject *object) { return PyList_Check(object) || PyDict_Check(object); }
PyObject *container_lent(PyObject *object, PyObject *loans);
PyObject *container_read_only(PyObject *object);
int variant_lend(PyObject *object, int expected, Variant *out, PyObject **loans);
int loans_settle(PyObject *loans);

/* object.c */
typedef struct {
    PyObject_HEAD
    void *pointer; /* NULL once the engine has freed the object. */
    uint64_t id;
    struct Link *link;
    struct Instance *instance; /* Set while a Python script is attached. */
    int busy; /* How many calls from the engine are running on it. */
    Bool counted; /* This wrapper owns one of a RefCounted's references. */
    Bool held; /* The engine's object owns one of this wrapper's references. */
    Bool stateful; /* It has Python state, so it must last as long as the engine's object. */
    Ring ring;
} Object;
extern PyTypeObject ObjectType;
extern PyMethodDef object_functions[];
extern PyObject *FreedObjectError, *unheld;
static inline int is_object(PyObject *object) { return PyObject_TypeCheck(object, &ObjectType); }
static inline Variant object_variant(Object *self) { return (Variant){T_OBJECT, {.object = {self->id, self->pointer}}}; }
int objects_start(void);
int raise_freed(Object *self);
PyObject *object_wrap(void *pointer);
Object *object_adopt(void *pointer, PyTypeObject *type, int counted);
void object_post_initialize(void *pointer);
int object_box(PyObject *content, Variant *out);
void object_take_reference(Object *self);
void object_count_changed(Object *const *self);
void object_balance(Object *self);
void objects_let_go(void);
void objects_release(void);
static inline void objects_settle(void) {
    if (PyList_GET_SIZE(unheld)) objects_let_go();
}

/* method.c */
extern PyTypeObject MethodType;
PyObject *method_call(PyObject *method, PyObject *const *arguments, size_t flagged_count, PyObject *keywords);
PyObject *method_name(PyObject *method);

/* attributes.c */
extern PyTypeObject PropertyType, MemberType, SignalFieldType, ExportFieldType;
extern PyMethodDef attribute_functions[];
PyObject *object_get_attribute(PyObject *self, PyObject *name);
int object_set_attribute(PyObject *self, PyObject *name, PyObject *value);

/* callable.c */
extern PyMethodDef callable_functions[];
int callable_from(PyObject *function, Variant *out);

/* instance.c, listing.c */
typedef struct { StringName name; PyObject *text, *function; int type, fewest, most; } Entry;
typedef struct { size_t mask; const Entry *on_notification; Entry entries[]; } Members;
typedef struct Instance {
    Object *self; /* Borrowed: `held` says who keeps it alive. */
    void *owner, *language;
    Object *script;
    const Members *members;
    Bool dying;
} Instance;
extern PyMethodDef instance_functions[];
const Entry *member_named(const Members *members, const StringName *name);
PyObject *ask_script(Instance *instance, const char *question, const StringName *name, PyObject *extra);
const PropertyInfo *list_properties(Instance *instance, uint32_t *count);
void free_properties(Instance *instance, PropertyInfo *list, uint32_t count);
const MethodInfo *list_methods(Instance *instance, uint32_t *count);
void free_methods(Instance *instance, MethodInfo *list, uint32_t count);
Bool validate_property(Instance *instance, PropertyInfo *property);

/* statics.c */
extern PyMethodDef statics_functions[];

/* extension.c */
extern PyMethodDef extension_functions[];
void extensions_unregister(void);
