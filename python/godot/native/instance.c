/* A script attached to an object. Calls and exported values go straight through; the rest is asked of godot/_instance.py. */
#include "runtime.h"

#define NOTIFICATION_PREDELETE 1

/* A StringName is interned, so its pointer is its identity, and looking one up needs no lock. */
static Entry *slot_for(const Members *members, const StringName *name) {
    size_t i = ((uintptr_t)name->interned >> 4) * 0x9E3779B1u >> 12;
    const Entry *entry;
    while ((entry = &members->entries[i++ & members->mask])->text && entry->name.interned != name->interned) {}
    return (Entry *)entry;
}

const Entry *member_named(const Members *members, const StringName *name) {
    const Entry *entry = slot_for(members, name);
    return entry->text ? entry : NULL;
}

static const Entry *method_named(Instance *instance, const StringName *name) {
    const Entry *entry = running && instance->self ? member_named(instance->members, name) : NULL;
    return entry && entry->function ? entry : NULL;
}

static void run(Instance *instance, const Entry *method, Arguments arguments, int64_t count, Variant *result) {
    Gil gil;
    if (!gil_enter(&gil)) return;
    if (!instance->self) return gil_leave(&gil); /* It went while this thread waited for the lock. */
    Object *self = (Object *)Py_NewRef(instance->self);
    self->busy++;
    give_result(call_with_variants(method->function, (PyObject *)self, arguments, count), result);
    self->busy--;
    Py_DECREF(self);
    gil_leave(&gil);
}

static void call(Instance *instance, const StringName *name, Arguments arguments, int64_t count, Variant *result, CallError *error) {
    const Entry *method = method_named(instance, name);
    *error = (CallError){CALL_OK};
    if (!method) error->error = CALL_INVALID_METHOD;
    else if (count < method->fewest) *error = (CallError){CALL_TOO_FEW, 0, method->fewest};
    else if (count > method->most) *error = (CallError){CALL_TOO_MANY, 0, method->most};
    else run(instance, method, arguments, count, result);
}

static void notify(Instance *instance, int32_t what, Bool reversed) {
    if (what == NOTIFICATION_PREDELETE) instance->dying = 1;
    if (!instance->members->on_notification || !running || !instance->self) return;
    Variant argument = {T_INT, {.whole = what}}, result = {T_NIL};
    run(instance, instance->members->on_notification, (const Variant *[]){&argument}, 1, &result);
    variant_drop(&result);
}

static Bool has_method(Instance *instance, const StringName *name) { return method_named(instance, name) != NULL; }

static int64_t count_arguments(Instance *instance, const StringName *name, Bool *valid) {
    const Entry *method = method_named(instance, name);
    return (*valid = method != NULL) ? (method->most < MOST_ARGUMENTS ? method->most : method->fewest) : 0;
}

/* Returns NULL when the answer is NotImplemented, or an exception, which is reported. Needs the lock. */
PyObject *ask_script(Instance *instance, const char *question, const StringName *name, PyObject *extra) {
    if (!instance->self) return NULL;
    PyObject *text = name ? python_from_name(name) : Py_NewRef(Py_None);
    PyObject *answer = HOOK("ask_script", "sONO", question, instance->self, text, extra ? extra : Py_None);
    if (!answer) report_exception();
    if (answer == Py_NotImplemented) Py_CLEAR(answer);
    return answer;
}

static Bool fetch(Instance *instance, const char *question, const StringName *name, Variant *out) {
    Gil gil;
    if (!gil_enter(&gil)) return 0;
    PyObject *answer = ask_script(instance, question, name, NULL);
    Bool found = answer != NULL;
    variant_drop(out);
    out->type = T_NIL;
    if (found) give_result(answer, out);
    gil_leave(&gil);
    return found;
}

static const Entry *plain_export(Instance *instance, const StringName *name) {
    const Entry *entry = running && instance->self ? member_named(instance->members, name) : NULL;
    return entry && !entry->function ? entry : NULL;
}

static Bool get(Instance *instance, const StringName *name, Variant *out) {
    const Entry *entry = plain_export(instance, name);
    if (!entry) return fetch(instance, "get", name, out);
    Gil gil;
    if (!gil_enter(&gil)) return 0;
    variant_drop(out);
    out->type = T_NIL;
    PyObject *value = PyObject_GetAttr((PyObject *)instance->self, entry->text);
    if (value && is_object(value) && !((Object *)value)->pointer) Py_SETREF(value, Py_NewRef(Py_None));
    /* As its declared type if it can be: a getter's 3 is still a float to the engine. */
    if (value && (value == Py_None || !variant_from(value, entry->type, out))) Py_DECREF(value);
    else if (value) PyErr_Clear(), give_result(value, out);
    else report_exception();
    gil_leave(&gil);
    return 1;
}

static Bool set(Instance *instance, const StringName *name, const Variant *value) {
    Gil gil;
    if (!gil_enter(&gil)) return 0;
    const Entry *entry = plain_export(instance, name);
    PyObject *given = python_from(value), *answer = NULL;
    Bool taken = 1;
    if (given && entry && entry->type == value->type && !among(entry->type, HOLDS_OBJECTS)) {
        if (PyObject_SetAttr((PyObject *)instance->self, entry->text, given)) report_exception();
    } else if (given) {
        taken = (answer = ask_script(instance, "set", name, given)) != NULL;
    } else {
        report_exception();
    }
    Py_XDECREF(given);
    Py_XDECREF(answer);
    gil_leave(&gil);
    return taken;
}

static Bool get_revert(Instance *instance, const StringName *name, Variant *out) { return fetch(instance, "get_revert", name, out); }

static Bool can_revert(Instance *instance, const StringName *name) {
    Variant answer = {T_NIL};
    return fetch(instance, "can_revert", name, &answer) && answer.as.truth;
}

static int32_t property_type(Instance *instance, const StringName *name, Bool *valid) {
    Variant answer = {T_NIL};
    return (*valid = fetch(instance, "property_type", name, &answer)) ? answer.as.whole : T_NIL;
}

static void to_string(Instance *instance, Bool *valid, String *out) {
    Variant answer = {T_NIL};
    if (!(*valid = fetch(instance, "to_string", NULL, &answer) && answer.type == T_STRING)) return;
    gd.destroy[T_STRING](out);
    *out = answer.as.string;
}

static void *get_owner(Instance *instance) { return instance->owner; }
static void *get_language(Instance *instance) { return instance->language; }
static void referenced(Instance *instance) { object_count_changed(&instance->self); }
static Bool unreferenced(Instance *instance) { return object_count_changed(&instance->self), 1; }

static _Thread_local uint64_t last_asked;

static void *get_script(Instance *instance) {
    last_asked = gd.object_get_instance_id(instance->owner);
    return instance->script->pointer;
}

/* last_asked_for_script(): the object whose script the engine has most recently asked for on this thread. */
static PyObject *last_asked_for_script(PyObject *module, PyObject *unused) { return object_wrap(gd.object_get_instance_from_id(last_asked)); }

static void detach(Instance *instance) {
    Gil gil;
    if (gil_enter(&gil)) {
        Object *self = instance->self;
        if (self && !instance->dying) Py_XDECREF(ask_script(instance, "detach", NULL, NULL));
        if (self) self->instance = NULL;
        if (self && !instance->dying) self->stateful = 0, object_balance(self);
        Py_DECREF(instance->script);
        gil_leave(&gil);
    }
    free(instance);
}

static const ScriptInstanceInfo3 callbacks = {
    .set_func = set, .get_func = get, .get_property_list_func = list_properties, .free_property_list_func = free_properties,
    .property_can_revert_func = can_revert, .property_get_revert_func = get_revert, .get_owner_func = get_owner,
    .get_method_list_func = list_methods, .free_method_list_func = free_methods, .get_property_type_func = property_type,
    .validate_property_func = validate_property, .has_method_func = has_method,
    .get_method_argument_count_func = count_arguments, .call_func = call, .notification_func = notify,
    .to_string_func = to_string, .refcount_incremented_func = referenced, .refcount_decremented_func = unreferenced,
    .get_script_func = get_script, .get_language_func = get_language, .free_func = detach,
};

/* make_members([(name, function or None, type, fewest, most), ...]). Never freed: other threads read it without the lock. */
static PyObject *make_members(PyObject *module, PyObject *list) {
    size_t size = 4;
    while (size < 4 * (size_t)PyList_GET_SIZE(list)) size *= 2;
    Members *members = calloc(1, sizeof *members + size * sizeof(Entry));
    if (!members) return PyErr_NoMemory();
    members->mask = size - 1;
    for (Py_ssize_t i = 0; i < PyList_GET_SIZE(list); i++) {
        Entry entry;
        if (!PyArg_ParseTuple(PyList_GET_ITEM(list, i), "UOiii", &entry.text, &entry.function, &entry.type, &entry.fewest, &entry.most)
            || name_from(entry.text, &entry.name))
            return free(members), NULL;
        Py_INCREF(entry.text);
        entry.function = entry.function == Py_None ? NULL : Py_NewRef(entry.function);
        Entry *slot = slot_for(members, &entry.name);
        *slot = entry;
        if (entry.function && !PyUnicode_CompareWithASCIIString(entry.text, "_notification")) members->on_notification = slot;
    }
    return PyCapsule_New(members, NULL, NULL);
}

/* attach(object, script, language, members): returns the engine's handle of the new instance. */
static PyObject *attach(PyObject *module, PyObject *arguments) {
    Object *self, *script, *language;
    PyObject *members;
    if (!PyArg_ParseTuple(arguments, "O!O!O!O!", &ObjectType, &self, &ObjectType, &script, &ObjectType, &language, &PyCapsule_Type, &members))
        return NULL;
    Instance *instance = malloc(sizeof *instance);
    if (!instance) return PyErr_NoMemory();
    *instance = (Instance){self, self->pointer, language->pointer, (Object *)Py_NewRef(script), PyCapsule_GetPointer(members, NULL)};
    object_take_reference(script);
    void *handle = gd.script_instance_create3(&callbacks, instance);
    /* Set now rather than on return, so that the script's __init__ can use its own signals. */
    gd.object_set_script_instance(self->pointer, handle);
    self->instance = instance;
    self->stateful = 1;
    object_balance(self);
    return PyLong_FromVoidPtr(handle);
}

static Instance *instance_of(PyObject *object) { return is_object(object) ? ((Object *)object)->instance : NULL; }

static PyObject *set_members(PyObject *module, PyObject *arguments) {
    PyObject *self, *members;
    if (!PyArg_ParseTuple(arguments, "OO!", &self, &PyCapsule_Type, &members)) return NULL;
    if (instance_of(self)) instance_of(self)->members = PyCapsule_GetPointer(members, NULL);
    Py_RETURN_NONE;
}

static PyObject *script_of(PyObject *module, PyObject *self) {
    return Py_NewRef(instance_of(self) ? (PyObject *)instance_of(self)->script : Py_None);
}

static PyObject *make_placeholder(PyObject *module, PyObject *arguments) {
    Object *language, *script, *owner;
    if (!PyArg_ParseTuple(arguments, "O!O!O!", &ObjectType, &language, &ObjectType, &script, &ObjectType, &owner)) return NULL;
    return PyLong_FromVoidPtr(gd.placeholder_script_instance_create(language->pointer, script->pointer, owner->pointer));
}

static PyObject *update_placeholder(PyObject *module, PyObject *arguments) {
    unsigned long long handle;
    Value *properties, *values;
    if (!PyArg_ParseTuple(arguments, "KO!O!", &handle, &ValueType, &properties, &ValueType, &values)) return NULL;
    WITHOUT_GIL(gd.placeholder_script_instance_update((void *)handle, &properties->variant.as, &values->variant.as));
    Py_RETURN_NONE;
}

PyMethodDef instance_functions[] = {
    {"make_members", make_members, METH_O},
    {"attach", attach, METH_VARARGS},
    {"set_members", set_members, METH_VARARGS},
    {"last_asked_for_script", last_asked_for_script, METH_NOARGS},
    {"script_of", script_of, METH_O},
    {"make_placeholder", make_placeholder, METH_VARARGS},
    {"update_placeholder", update_placeholder, METH_VARARGS},
    {0},
};
