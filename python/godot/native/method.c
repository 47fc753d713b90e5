/* Calls into the engine: methods of objects and of built-in types, and utility functions. Each is bound on its first call. */
#include "runtime.h"

/* The same numbers as in godot/_signatures.py. */
enum { OF_OBJECT, OF_VALUE, UTILITY };
enum { STATIC = 1, VARARG = 2, BY_VARIANT = 4, KEEPS_LOCK = 8, CHANGES_SELF = 16, MOVES_NODE = 32, DISCARDS_ITEM = 64, DISCARDS_MANY = 128 };

#define MOST_PLAIN 6

typedef struct { PyObject *name, *class; int type, required; } Parameter;

typedef struct {
    PyObject_HEAD
    vectorcallfunc vectorcall;
    PyObject *owner, *name, *entry;
    /* Known once it is bound: */
    const void *target;
    StringName engine_name;
    PyObject *description, *defaults, *checked_class;
    int kind, flags, self_type, result_type, count, plain;
    Parameter *parameters;
} Method;

PyObject *method_name(PyObject *method) { return ((Method *)method)->name; }

static PyObject *short_name(PyObject *method, void *unused) { return Py_NewRef(method_name(method)); }

static PyObject *full_name(PyObject *method, void *unused) {
    Method *self = (Method *)method;
    if (self->owner == Py_None) return Py_NewRef(self->name);
    return PyUnicode_FromFormat("%U.%U", ((PyHeapTypeObject *)self->owner)->ht_name, self->name);
}

static PyObject *refuse(Method *self, PyObject *type, const char *format, ...) {
    va_list rest;
    va_start(rest, format);
    PyObject *why = PyUnicode_FromFormatV(format, rest), *name = full_name((PyObject *)self, NULL);
    va_end(rest);
    if (why && name) PyErr_Format(type, "%U() %U", name, why);
    Py_XDECREF(why);
    Py_XDECREF(name);
    return NULL;
}

static int bind(Method *self) {
    PyObject *description = HOOK("describe", "OO", self->owner, self->entry), *class, *name, *parameters, *defaults;
    long long hash;
    if (!description) return -1;
    if (self->target) return Py_DECREF(description), 0; /* Another thread bound it meanwhile. */
    Py_XSETREF(self->description, description); /* It keeps alive all that is borrowed from it below. */
    StringName class_name;
    if (!PyArg_ParseTuple(description, "iiUULiiO!O!", &self->kind, &self->flags, &class, &name, &hash, &self->self_type,
            &self->result_type, &PyTuple_Type, &parameters, &PyTuple_Type, &defaults))
        return -1;
    self->defaults = defaults;
    self->count = PyTuple_GET_SIZE(parameters);
    if (!self->parameters && !(self->parameters = PyMem_Calloc(self->count + 1, sizeof(Parameter)))) return PyErr_NoMemory(), -1;
    for (int i = 0; i < self->count; i++) {
        Parameter *p = &self->parameters[i];
        if (!PyArg_ParseTuple(PyTuple_GET_ITEM(parameters, i), "UiOp", &p->name, &p->type, &p->class, &p->required)) return -1;
    }
    if (name_from(name, &self->engine_name) || name_from(class, &class_name)) return -1;
    self->target = self->kind == OF_OBJECT ? gd.classdb_get_method_bind(&class_name, &self->engine_name, hash)
        : self->kind == OF_VALUE ? (void *)gd.variant_get_ptr_builtin_method(self->self_type, &self->engine_name, hash)
        : (void *)gd.variant_get_ptr_utility_function(&self->engine_name, hash);
    name_drop(&class_name);
    const uint64_t unplain = NEEDS_DESTROY | BIT(T_ANY);
    int other_flags = self->flags & ~(KEEPS_LOCK | MOVES_NODE | (self->kind == UTILITY ? STATIC : 0));
    self->plain = self->target && !other_flags && self->count <= MOST_PLAIN && !among(self->result_type, unplain)
        && (self->kind != OF_VALUE || !among(self->self_type, unplain));
    for (int i = 0; i < self->count; i++) self->plain &= !among(self->parameters[i].type, unplain);
    if (!self->target) refuse(self, PyExc_NotImplementedError, "is not in this build of Godot");
    return self->target ? 0 : -1;
}

/* Puts keyword arguments and defaults in their places. */
static int arrange(Method *self, PyObject *const *given, Py_ssize_t count, PyObject *keywords, PyObject **places) {
    if (count > self->count) return refuse(self, PyExc_TypeError, "takes at most %d arguments, not %zd", self->count, count), -1;
    for (int i = 0; i < self->count; i++) places[i] = i < count ? given[i] : NULL;
    for (Py_ssize_t k = 0; keywords && k < PyTuple_GET_SIZE(keywords); k++) {
        PyObject *keyword = PyTuple_GET_ITEM(keywords, k);
        int i = 0;
        while (i < self->count && PyUnicode_Compare(self->parameters[i].name, keyword)) i++;
        if (i == self->count) return refuse(self, PyExc_TypeError, "has no argument called '%U'", keyword), -1;
        if (places[i]) return refuse(self, PyExc_TypeError, "got the argument '%U' twice", keyword), -1;
        places[i] = given[count + k];
    }
    int first_default = self->count - PyTuple_GET_SIZE(self->defaults);
    for (int i = 0; i < self->count; i++) {
        if (places[i]) continue;
        if (i < first_default) return refuse(self, PyExc_TypeError, "is missing the argument '%U'", self->parameters[i].name), -1;
        places[i] = PyTuple_GET_ITEM(self->defaults, i - first_default);
    }
    return 0;
}

static void refuse_argument(Method *self, int index, PyObject *argument, int state) {
    Parameter *parameter = &self->parameters[index < self->count ? index : self->count];
    if (state == FAILED) { /* Keep the cause, and add the method. */
        PyObject *type, *cause, *traceback;
        PyErr_Fetch(&type, &cause, &traceback);
        PyErr_NormalizeException(&type, &cause, &traceback);
        if (type == PyExc_TypeError || type == PyExc_ValueError || type == PyExc_OverflowError || type == FreedObjectError) {
            refuse(self, type, "argument %d: %S", index + 1, cause);
            Py_DECREF(type), Py_DECREF(cause), Py_XDECREF(traceback);
        } else {
            PyErr_Restore(type, cause, traceback);
        }
    } else {
        PyObject *wanted = parameter->class == Py_None ? type_name(parameter->type) : PyType_GetName((PyTypeObject *)parameter->class);
        PyObject *given = argument == Py_None ? PyObject_Str(argument)
            : PyType_Check(argument) ? PyUnicode_FromFormat("the class %s itself", ((PyTypeObject *)argument)->tp_name)
            : PyType_GetName(Py_TYPE(argument));
        if (wanted && given) refuse(self, PyExc_TypeError, "argument '%U' must be %U, not %U", parameter->name, wanted, given);
        Py_XDECREF(wanted), Py_XDECREF(given);
    }
}

static void raise_call_error(PyObject *what, const CallError *error) {
    if (error->error == CALL_INVALID_ARGUMENT) {
        PyObject *wanted = type_name(error->expected);
        PyErr_Format(PyExc_TypeError, "%S() argument %d must be %S", what, error->argument + 1, wanted);
        Py_XDECREF(wanted);
    } else if (error->error == CALL_TOO_MANY || error->error == CALL_TOO_FEW) {
        PyErr_Format(PyExc_TypeError, "%S() got too %s arguments: it expects %d", what, error->error == CALL_TOO_FEW ? "few" : "many", error->expected);
    } else if (error->error == CALL_INSTANCE_IS_NULL) {
        PyErr_Format(FreedObjectError, "%S(): its object has been freed", what);
    } else {
        PyErr_Format(PyExc_AttributeError, "%S(): there is no such method", what);
    }
}

/* `call` and `Callable.call` fail on behalf of another method. That is the one to name, unless it only wants a typed array. */
static PyObject *call_failed(Method *self, PyObject *receiver, PyObject *const *arguments, int count, const CallError *error) {
    int by_name = !PyUnicode_CompareWithASCIIString(self->name, "call");
    if (by_name && error->error == CALL_INVALID_ARGUMENT && (error->expected == T_ARRAY || error->expected == T_DICTIONARY)) {
        PyObject *all = PyTuple_New(count);
        for (int i = 0; all && i < count; i++) PyTuple_SET_ITEM(all, i, Py_NewRef(arguments[i]));
        PyObject *answer = HOOK("call_typed", "ONi", receiver, all, error->argument);
        if (answer != Py_NotImplemented) return answer;
        Py_DECREF(answer);
    }
    PyObject *what = self->self_type == T_CALLABLE ? Py_NewRef(receiver)
        : by_name ? PyUnicode_FromFormat("%s.%S", Py_TYPE(receiver)->tp_name, arguments[0])
        : full_name((PyObject *)self, NULL);
    if (what) raise_call_error(what, error);
    Py_XDECREF(what);
    return NULL;
}

static inline int check_receiver(Method *self, PyObject *receiver, Variant *converted) {
    if (self->kind == OF_VALUE) {
        if (is_value(receiver) && ((Value *)receiver)->variant.type == self->self_type) return BORROWED;
        if (self->self_type == T_STRING_NAME && PyUnicode_Check(receiver)) return variant_borrow(receiver, T_STRING_NAME, converted);
    } else if ((PyObject *)Py_TYPE(receiver) == self->checked_class || PyObject_TypeCheck(receiver, (PyTypeObject *)self->owner)) {
        if ((PyObject *)Py_TYPE(receiver) != self->checked_class) Py_XSETREF(self->checked_class, Py_NewRef(Py_TYPE(receiver)));
        if (((Object *)receiver)->pointer) return BORROWED;
        return refuse(self, FreedObjectError, "was called on a %s that has been freed", Py_TYPE(receiver)->tp_name), FAILED;
    }
    return refuse(self, PyExc_TypeError, "cannot be called on %s", Py_TYPE(receiver)->tp_name), FAILED;
}

/* A call by pointer trusts an object to be of its class. An OWNED one is what the argument became, as a class its script. */
static int check_class(const Parameter *parameter, PyObject *argument, const Variant *given, int state) {
    PyObject *object = state == OWNED ? python_from(given) : Py_NewRef(argument);
    if (!object) return FAILED;
    int fits = object == Py_None ? !parameter->required : PyObject_TypeCheck(object, (PyTypeObject *)parameter->class);
    Py_DECREF(object);
    return fits ? state : MISMATCH;
}

/* Off the main thread a node's method may print a refusal, and a node that moves may tell a script that is not Python's. */
static inline int keeps_lock(Method *self, PyObject *receiver) {
    if (self->kind != OF_OBJECT) return self->flags & KEEPS_LOCK;
    return (self->flags & KEEPS_LOCK || (self->flags & MOVES_NODE && ((Object *)receiver)->instance)) && on_main_thread();
}

/* A container's method keeps Python's lock, so that Python's threads can share the container. What it would discard is
 * held here until afterwards, since freeing an object may wait for a thread. */
static void hold_discarded(Method *self, Variant *container, const Variant *first, Variant *held) {
    Bool valid;
    CallError error;
    int resizes = self->engine_name.interned == names.resize.interned;
    if (self->flags & DISCARDS_ITEM) gd.variant_get(container, first, held, &valid);
    else gd.variant_call(container, resizes ? &names.slice : &names.duplicate, &first, resizes, held, &error);
}

/* `base` is the object, or the Variant of a built-in type. */
static inline void invoke(Method *self, void *base, const void **pointers, int count, Variant *result, CallError *error) {
    if (self->flags & BY_VARIANT) {
        if (self->kind == OF_OBJECT) gd.object_method_bind_call(self->target, base, (Arguments)pointers, count, result, error);
        else gd.variant_call(base, &self->engine_name, (Arguments)pointers, count, result, error);
        return;
    }
    variant_default(self->result_type, result);
    void *slot = self->result_type == T_ANY ? result : payload_of(result);
    if (self->kind == OF_OBJECT) gd.object_method_bind_ptrcall(self->target, base, pointers, slot);
    else if (self->kind == OF_VALUE) ((BuiltinMethod)self->target)(base ? payload_of(base) : NULL, pointers, slot, count);
    else ((UtilityFunction)self->target)(slot, pointers, count);
}

static __attribute__((noinline)) PyObject *call_any(PyObject *method, PyObject *const *arguments, size_t flagged_count, PyObject *keywords) {
    Method *self = (Method *)method;
    Py_ssize_t count = PyVectorcall_NARGS(flagged_count);
    if (gil_ends_thread() || (!running && !require_engine()) || (!self->target && bind(self))) return NULL;
    PyObject *receiver = NULL, *places[MOST_ARGUMENTS], *answer = NULL;
    if (!(self->flags & STATIC)) {
        if (!count--) return refuse(self, PyExc_TypeError, "needs an instance to be called on");
        receiver = *arguments++;
    }
    if (keywords || (self->flags & VARARG ? count < self->count : count != self->count)) {
        if (arrange(self, arguments, count, keywords, places)) return NULL;
        arguments = places, count = self->count;
    }
    if (count > MOST_ARGUMENTS) return refuse(self, PyExc_TypeError, "takes at most %d arguments", MOST_ARGUMENTS);

    Variant values[MOST_ARGUMENTS], converted, result;
    const void *pointers[MOST_ARGUMENTS];
    uint64_t owned = 0;
    PyObject *loans = NULL;
    int lends = self->kind == OF_OBJECT || self->self_type == T_CALLABLE || self->self_type == T_SIGNAL;
    if (self->flags & CHANGES_SELF && container_allows(receiver, self->name, arguments, count)) return NULL;
    for (int i = 0; i < count; i++) {
        Parameter *parameter = &self->parameters[i < self->count ? i : self->count];
        int type = i < self->count ? parameter->type : T_ANY;
        int state = lends ? variant_lend(arguments[i], type, &values[i], &loans) : variant_borrow(arguments[i], type, &values[i]);
        if (state == OWNED) owned |= BIT(i);
        if (type == T_OBJECT && state >= 0) state = check_class(parameter, arguments[i], &values[i], state);
        if (state < 0) {
            refuse_argument(self, i, arguments[i], state);
            goto done;
        }
        pointers[i] = type == T_ANY || self->flags & (BY_VARIANT | VARARG) ? &values[i] : payload_of(&values[i]);
    }
    /* After the arguments, since converting those can run code that frees the receiver. */
    int received = receiver ? check_receiver(self, receiver, &converted) : BORROWED;
    if (received < 0) goto done;
    void *base = !receiver ? NULL : self->kind == OF_OBJECT ? ((Object *)receiver)->pointer
        : received == OWNED ? &converted : &((Value *)receiver)->variant;
    CallError error = {CALL_OK};
    Variant discarded = {T_NIL};
    if (self->flags & (DISCARDS_ITEM | DISCARDS_MANY)) hold_discarded(self, base, values, &discarded);
    PyThreadState *thread = keeps_lock(self, receiver) ? NULL : gil_release();
    invoke(self, base, pointers, count, &result, &error);
    if (thread) gil_return(thread);
    variant_drop(&discarded);
    if (received == OWNED) variant_drop(&converted);

    if (error.error) variant_drop(&result), answer = call_failed(self, receiver, arguments, count, &error);
    else if (self->result_type == T_OBJECT && !(self->flags & BY_VARIANT)) answer = object_wrap(result.as.object.pointer);
    else answer = result.type == T_NIL ? Py_NewRef(Py_None) : python_taking(&result);
    if (answer && self->flags & CHANGES_SELF && value_changed((Value *)receiver)) Py_CLEAR(answer);
    if (answer && loans && loans_settle(loans)) Py_CLEAR(answer);
done:
    Py_XDECREF(loans);
    for (int i = 0; owned; i++, owned >>= 1)
        if (owned & 1) variant_drop(&values[i]);
    objects_settle();
    return answer;
}

/* What a plain call works on: an object of the class that it last had, or the numbers of a value. NULL if it is not that. */
static inline void *plain_base(Method *self, PyObject *receiver) {
    if (self->kind == OF_OBJECT) return (PyObject *)Py_TYPE(receiver) == self->checked_class ? ((Object *)receiver)->pointer : NULL;
    return is_value(receiver) && ((Value *)receiver)->variant.type == self->self_type ? &((Value *)receiver)->variant.as : NULL;
}

/* Most calls in a frame take and give only numbers and vectors, which need no Variant. Anything else goes the long way. */
PyObject *method_call(PyObject *method, PyObject *const *arguments, size_t flagged_count, PyObject *keywords) {
    Method *self = (Method *)method;
    int receives = self->kind != UTILITY;
    void *base = NULL;
    if (!self->plain || keywords || PyVectorcall_NARGS(flagged_count) != self->count + receives || !running
        || (receives && !(base = plain_base(self, arguments[0]))))
        return call_any(method, arguments, flagged_count, keywords);
    const void *pointers[MOST_PLAIN];
    Variant numbers[MOST_PLAIN], result = {self->result_type};
    for (int i = 0; i < self->count; i++) {
        PyObject *argument = arguments[i + receives];
        int type = self->parameters[i].type, overflow = 0, fits = 1;
        pointers[i] = &numbers[i].as;
        if (is_value(argument)) fits = ((Value *)argument)->variant.type == type, pointers[i] = &((Value *)argument)->variant.as;
        else if (type == T_FLOAT && PyFloat_CheckExact(argument)) numbers[i].as.real = PyFloat_AS_DOUBLE(argument);
        else if (type == T_INT && PyLong_CheckExact(argument)) numbers[i].as.whole = PyLong_AsLongLongAndOverflow(argument, &overflow);
        else if ((fits = type == T_BOOL && PyBool_Check(argument))) numbers[i].as.truth = argument == Py_True;
        if (!fits || overflow) return call_any(method, arguments, flagged_count, keywords);
    }
    int keeps = keeps_lock(self, receives ? arguments[0] : NULL);
    if (!keeps && gil_ends_thread()) return NULL;
    /* A vector is written straight into the value that is returned. */
    Value *value = result.type > T_FLOAT ? value_blank(result.type) : NULL;
    if (result.type > T_FLOAT && !value) return NULL;
    PyThreadState *thread = keeps ? NULL : gil_release();
    void *slot = value ? &value->variant.as : &result.as;
    if (self->kind == OF_OBJECT) gd.object_method_bind_ptrcall(self->target, base, pointers, slot);
    else if (self->kind == OF_VALUE) ((BuiltinMethod)self->target)(base, pointers, slot, self->count);
    else ((UtilityFunction)self->target)(slot, pointers, self->count);
    if (thread) gil_return(thread);
    objects_settle();
    return value ? (PyObject *)value : result.type == T_NIL ? Py_NewRef(Py_None) : python_from(&result);
}

static PyObject *method_new(PyTypeObject *type, PyObject *arguments, PyObject *keywords) {
    PyObject *owner, *name, *entry;
    if (!PyArg_ParseTuple(arguments, "OUO", &owner, &name, &entry)) return NULL;
    Method *self = (Method *)type->tp_alloc(type, 0);
    if (!self) return NULL;
    self->vectorcall = method_call;
    self->owner = Py_NewRef(owner), self->name = Py_NewRef(name), self->entry = Py_NewRef(entry);
    return (PyObject *)self;
}

static PyObject *method_get(PyObject *self, PyObject *instance, PyObject *type) {
    return instance ? PyMethod_New(self, instance) : Py_NewRef(self);
}

static PyObject *method_text(PyObject *self) { return PyUnicode_FromFormat("<Godot method %U>", method_name(self)); }

static PyObject *method_resolve(PyObject *self, PyObject *unused) {
    return !require_engine() || (!((Method *)self)->target && bind((Method *)self)) ? NULL : Py_NewRef(Py_None);
}

/* Methods live in their classes for as long as the process, so there is nothing to deallocate. */
PyTypeObject MethodType = {
    PyVarObject_HEAD_INIT(NULL, 0).tp_name = "godot._native.Method",
    .tp_basicsize = sizeof(Method),
    .tp_flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_HAVE_VECTORCALL | Py_TPFLAGS_METHOD_DESCRIPTOR,
    .tp_vectorcall_offset = offsetof(Method, vectorcall),
    .tp_call = PyVectorcall_Call,
    .tp_new = method_new,
    .tp_descr_get = method_get,
    .tp_repr = method_text,
    .tp_getset = (PyGetSetDef[]){{"__name__", short_name}, {"__qualname__", full_name}, {0}},
    .tp_methods = (PyMethodDef[]){{"resolve", method_resolve, METH_NOARGS, "Binds the method now."}, {0}},
};
