/* A class's static methods and constants, as members of its Script resource: GDScript's `Item.make()`.
 *
 * The engine's interface cannot give one object methods of its own, but the engine asks an object's script instance first.
 * So each script gets an instance, whose own script is an empty one.
 */
#include "runtime.h"

typedef struct { void *owner, *language; uint64_t empty_script; } Statics;

/* Each of the script's virtuals comes this way too, and must not wait for the lock. */
static int is_private(const StringName *name) {
    String text;
    gd.string_from_name(&text, (const void *[]){name});
    int found = !gd.string_to_utf32_chars(&text, NULL, 0) || *gd.string_operator_index_const(&text, 0) == '_';
    gd.destroy[T_STRING](&text);
    return found;
}

/* Asks the script's method `question`. Returns NULL for NotImplemented, or for an exception, which is reported. */
static PyObject *ask(Statics *statics, const char *question, const StringName *name) {
    PyObject *script = object_wrap(statics->owner);
    PyObject *answer = script ? PyObject_CallMethod(script, question, "(N)", python_from_name(name)) : NULL;
    if (!answer) report_exception();
    if (answer == Py_NotImplemented) Py_CLEAR(answer);
    Py_XDECREF(script);
    return answer;
}

static void call(Statics *statics, const StringName *name, Arguments arguments, int64_t count, Variant *result, CallError *error) {
    Gil gil;
    *error = (CallError){CALL_INVALID_METHOD};
    if (is_private(name) || !gil_enter(&gil)) return;
    PyObject *function = ask(statics, "static_method", name);
    if (function) {
        error->error = CALL_OK;
        give_result(call_with_variants(function, NULL, arguments, count), result);
        Py_DECREF(function);
    }
    gil_leave(&gil);
}

static Bool has_method(Statics *statics, const StringName *name) {
    Gil gil;
    if (is_private(name) || !gil_enter(&gil)) return 0;
    PyObject *function = ask(statics, "static_method", name);
    Py_XDECREF(function);
    gil_leave(&gil);
    return function != NULL;
}

static Bool get(Statics *statics, const StringName *name, Variant *out) {
    Gil gil;
    if (is_private(name) || !gil_enter(&gil)) return 0;
    PyObject *value = ask(statics, "static_member", name);
    if (value) {
        variant_drop(out);
        out->type = T_NIL;
        give_result(value, out);
    }
    gil_leave(&gil);
    return value != NULL;
}

static int32_t no_type(Statics *statics, const StringName *name, Bool *valid) { return *valid = 0; }
static void no_text(Statics *statics, Bool *valid, String *out) { *valid = 0; }
static Bool may_die(Statics *statics) { return 1; }
static void *get_owner(Statics *statics) { return statics->owner; }
static void *get_language(Statics *statics) { return statics->language; }
static void *get_script(Statics *statics) { return gd.object_get_instance_from_id(statics->empty_script); }
static void forget(Statics *statics) { free(statics); }

static const ScriptInstanceInfo3 callbacks = {
    .get_func = get, .get_owner_func = get_owner, .get_property_type_func = no_type, .has_method_func = has_method,
    .call_func = call, .to_string_func = no_text, .refcount_decremented_func = may_die, .get_script_func = get_script,
    .get_language_func = get_language, .free_func = forget,
};

/* attach_statics(script, empty_script, language) */
static PyObject *attach_statics(PyObject *module, PyObject *arguments) {
    Object *script, *empty, *language;
    if (!PyArg_ParseTuple(arguments, "O!O!O!", &ObjectType, &script, &ObjectType, &empty, &ObjectType, &language)) return NULL;
    Statics *statics = allocate(1, sizeof *statics);
    *statics = (Statics){script->pointer, language->pointer, empty->id};
    gd.object_set_script_instance(script->pointer, gd.script_instance_create3(&callbacks, statics));
    Py_RETURN_NONE;
}

PyMethodDef statics_functions[] = {{"attach_statics", attach_statics, METH_VARARGS}, {0}};
