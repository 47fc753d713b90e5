/* Starts and stops Python inside the engine, and puts the `godot._native` module together. */
#include "runtime.h"

#include <signal.h>

struct Engine gd;
struct Names names;
int running;
PyObject *hooks, *unreported;

int require_engine(void) {
    if (!running) PyErr_SetString(PyExc_RuntimeError, "Godot is not running");
    return running;
}

/* Consumes `error`. After a runaway recursion there is no room to print it, so it waits for the stack to unwind. */
static void report(PyObject *error) {
    PyObject *done = HOOK("report", "(O)", error);
    if (!done && PyErr_ExceptionMatches(PyExc_RecursionError)) {
        PyErr_Clear();
        if (!unreported) unreported = Py_NewRef(error);
    } else if (!done) {
        PyErr_WriteUnraisable(error);
    }
    Py_XDECREF(done);
    Py_DECREF(error);
}

void report_again(void) {
    PyObject *error = unreported;
    unreported = NULL;
    report(error);
}

/* Prints the current exception and clears it. The engine cannot catch one, and the game goes on. */
void report_exception(void) {
    PyObject *type, *value, *traceback;
    PyErr_Fetch(&type, &value, &traceback);
    PyErr_NormalizeException(&type, &value, &traceback);
    if (traceback) PyException_SetTraceback(value, traceback);
    Py_XDECREF(type);
    Py_XDECREF(traceback);
    if (value) report(value);
}

/* Python hears of Ctrl+C only when it next runs. If the engine is stuck and no frame comes, a second one kills. */
static PyOS_sighandler_t pythons_handler;
static volatile sig_atomic_t interrupted;

static void on_interrupt(int number) {
    if (interrupted) {
        PyOS_setsig(number, SIG_DFL);
        raise(number);
        return;
    }
    interrupted = 1;
    pythons_handler(number);
    PyOS_setsig(number, on_interrupt); /* Windows forgets a handler that it has called. */
}

void interrupt_heard(void) { interrupted = 0; }

static PyObject *close_to_threads(PyObject *module, PyObject *stage) { return PyLong_FromLong(gil_close(PyLong_AsLong(stage))); }

static PyObject *print_error(PyObject *module, PyObject *arguments) {
    const char *message, *function, *file;
    int line;
    if (!PyArg_ParseTuple(arguments, "sssi", &message, &function, &file, &line) || !require_engine()) return NULL;
    WITHOUT_GIL(gd.print_script_error(message, function, file, line, 0));
    Py_RETURN_NONE;
}

static PyMethodDef functions[] = {{"print_error", print_error, METH_VARARGS}, {"close_to_threads", close_to_threads, METH_O}, {0}};
static PyModuleDef definition = {PyModuleDef_HEAD_INIT, "godot._native", "Python's side of Godot's C interface.", -1, functions};

PyMODINIT_FUNC PyInit__native(void) {
    PyObject *module = PyModule_Create(&definition);
    if (!module) return NULL;
    PyTypeObject *types[] = {&ValueType, &ObjectType, &MethodType, &PropertyType, &MemberType, &SignalFieldType, &ExportFieldType, NULL};
    PyMethodDef *groups[] = {
        value_functions, container_functions, object_functions, callable_functions, instance_functions, extension_functions,
        convert_functions, lending_functions, attribute_functions, statics_functions, NULL,
    };
    FreedObjectError = PyErr_NewExceptionWithDoc(
        "godot.FreedObjectError", "An object was used after the engine had freed it.", PyExc_ReferenceError, NULL);
    int failed = PyModule_AddObjectRef(module, "FreedObjectError", FreedObjectError) || !(unheld = PyList_New(0));
    for (PyTypeObject **type = types; *type && !failed; type++) failed = PyModule_AddType(module, *type);
    for (PyMethodDef **group = groups; *group && !failed; group++) failed = PyModule_AddFunctions(module, *group);
    if (failed) Py_CLEAR(module);
    return module;
}

static const char *load_interface(FindFunction find) {
#define LOAD(result, name, parameters) if (!(gd.name = find(#name))) return "it is made for Godot 4.6, and this Godot has no " #name;
    INTERFACE(LOAD)
    gd.find = find;
    for (int type = T_BOOL; type < T_ANY; type++) {
        gd.from_type[type] = gd.get_variant_from_type_constructor(type);
        gd.to_type[type] = gd.get_variant_to_type_constructor(type);
        gd.payload[type] = gd.variant_get_ptr_internal_getter(type);
        gd.destroy[type] = gd.variant_get_ptr_destructor(type);
    }
    gd.string_from_name = gd.variant_get_ptr_constructor(T_STRING, 2);
    gd.name_from_string = gd.variant_get_ptr_constructor(T_STRING_NAME, 2);
    gd.callable_from_method = gd.variant_get_ptr_constructor(T_CALLABLE, 2);
    gd.signal_from_name = gd.variant_get_ptr_constructor(T_SIGNAL, 2);
    return NULL;
}

static int layout_is_as_declared(void) {
    Variant room[2] = {0}; /* A double-precision engine's Variant is larger than ours. */
    float corner[8] = {1, 2, 3, 4};
    gd.from_type[T_RECT2](room, corner);
    if (room->type != T_RECT2 || memcmp(room->as.reals, corner, 16) || gd.payload[T_RECT2](room) != &room->as) return 0;
    Variant x = {0};
    Bool valid, outside;
    *room = (Variant){T_VECTOR2, {.reals = {1, 2}}};
    gd.variant_get_indexed(room, 1, &x, &valid, &outside);
    return x.type == T_FLOAT && x.as.real == 2 && gd.payload[T_OBJECT](room) == &room->as.object.pointer;
}

/* With a `home`, Python is the one bundled in an exported game, and nothing on the machine may change it. */
static const char *start_python(const Settings *settings) {
    int bundled = settings->home[0];
    PyPreConfig early;
    PyPreConfig_InitIsolatedConfig(&early);
    early.utf8_mode = 1;
    PyStatus status = Py_PreInitialize(&early);
    PyConfig config;
    PyConfig_InitIsolatedConfig(&config);
    config.install_signal_handlers = 1; /* Ctrl+C raises KeyboardInterrupt, and a broken pipe BrokenPipeError. */
    config.isolated = bundled != 0;
    config.use_environment = config.user_site_directory = config.site_import = config.write_bytecode = !bundled;
    if (!PyStatus_Exception(status)) status = PyConfig_SetBytesString(&config, &config.executable, settings->executable);
    if (!PyStatus_Exception(status) && bundled) status = PyConfig_SetBytesString(&config, &config.home, settings->home);
    /* Spelled out, since Python would read a colon in the home's name as the end of it. */
    const char *folders[] = {BUNDLED_FOLDERS};
    config.module_search_paths_set = bundled != 0;
    for (size_t i = 0; bundled && i < sizeof folders / sizeof *folders && !PyStatus_Exception(status); i++) {
        char folder[LONGEST_PATH + 64];
        snprintf(folder, sizeof folder, folders[i], settings->home, PY_MAJOR_VERSION, PY_MINOR_VERSION);
        wchar_t *wide = Py_DecodeLocale(folder, NULL);
        status = wide ? PyWideStringList_Append(&config.module_search_paths, wide) : PyStatus_NoMemory();
        PyMem_RawFree(wide);
    }
    if (!PyStatus_Exception(status)) status = Py_InitializeFromConfig(&config);
    PyConfig_Clear(&config);
    return PyStatus_Exception(status) ? (status.err_msg ? status.err_msg : "Python stopped while starting") : NULL;
}

static void run_hook(const char *name) {
    PyObject *done = HOOK(name, NULL);
    if (!done) PyErr_Print();
    Py_XDECREF(done);
}

/* The scene tree is gone, but loading, GDScript and the engine's threads still work. */
static void main_loop_ended(void) {
    Gil gil;
    if (!gil_enter(&gil)) return;
    run_hook("finish_work");
    gil_leave(&gil);
}

PUBLIC const char *runtime_start(FindFunction find, void *library, const Settings *settings) {
    if (Py_IsInitialized()) return "Python cannot be started twice in one process, so restart Godot";
    gd.library = library;
    const char *failure = load_interface(find);
    if (!failure && !layout_is_as_declared()) failure = "this Godot lays out its values differently (is it a double-precision build?)";
    PyOS_sighandler_t inherited = PyOS_getsig(SIGINT);
    if (failure || (failure = start_python(settings))) return failure;
    if ((pythons_handler = PyOS_getsig(SIGINT)) != inherited) PyOS_setsig(SIGINT, on_interrupt);
#define NAME(name) gd.string_name_new_with_utf8_chars(&names.name, #name)
    NAME(size), NAME(resize), NAME(free), NAME(slice), NAME(duplicate), NAME(is_typed), NAME(is_read_only), NAME(make_read_only);
    gd.string_name_new_with_utf8_chars(&names.validate_property, "_validate_property");
    running = 1;
    Gil gil;
    if (gil_start() || !gil_enter(&gil)) return "its lock cannot be set up";
    PyObject *module = PyInit__native(), *done = NULL;
    if (module && !objects_start() && !PyDict_SetItemString(PyImport_GetModuleDict(), "godot._native", module)
        && (hooks = PyImport_ImportModule("godot._hooks")))
        done = HOOK("start", "(N)", PyUnicode_DecodeFSDefault(settings->api));
    if (!done) PyErr_Print();
    Py_XDECREF(done);
    gil_leave(&gil);
    if (done) gd.register_main_loop_callbacks(library, &(MainLoopCallbacks){.shutdown_func = main_loop_ended});
    return done ? NULL : "it raised the exception above";
}

PUBLIC void runtime_stop(void) {
    Gil gil;
    if (!gil_enter(&gil)) return;
    /* Twice, so that scripts hear of their objects' end while their modules are still whole. */
    for (const char *const *stage = (const char *const[]){"stop", "finish", NULL}; *stage; stage++) {
        run_hook(*stage);
        objects_release();
    }
    run_hook("stop"); /* Again, as a daemon may be in the middle of freeing something. */
    extensions_unregister();
    forget_names();
    running = 0;
    /* The lock is not given back: no Python thread may run while the process takes the engine apart. */
}
