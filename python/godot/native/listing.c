/* A script instance's lists of properties and methods, in the engine's C structures. */
#include "runtime.h"

/* `row` is (name, type, class_name, hint, hint_string, usage). `info` has its texts in place, and they are replaced. */
static int read_property(PyObject *row, PropertyInfo *info) {
    PyObject *name, *class_name, *hint_string;
    if (!PyArg_ParseTuple(row, "UiUIUI", &name, &info->type, &class_name, &info->hint, &hint_string, &info->usage)) return -1;
    name_drop(info->name), name_drop(info->class_name), gd.destroy[T_STRING](info->hint_string);
    info->name->interned = info->class_name->interned = info->hint_string->opaque = NULL;
    return name_from(name, info->name) || name_from(class_name, info->class_name) || string_from(hint_string, info->hint_string);
}

static void make_property(PyObject *row, PropertyInfo *info) {
    *info = (PropertyInfo){.name = allocate(3, sizeof(void *))};
    info->class_name = info->name + 1;
    info->hint_string = (String *)(info->name + 2);
    if (read_property(row, info)) report_exception();
}

static void drop_property(PropertyInfo *info) {
    name_drop(info->name), name_drop(info->class_name), gd.destroy[T_STRING](info->hint_string);
    free(info->name);
}

static PropertyInfo *make_properties(PyObject *rows, uint32_t *count) {
    *count = PyList_GET_SIZE(rows);
    PropertyInfo *list = allocate(*count + 1, sizeof *list);
    for (uint32_t i = 0; i < *count; i++) make_property(PyList_GET_ITEM(rows, i), &list[i]);
    return list;
}

void free_properties(Instance *instance, PropertyInfo *list, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) drop_property(&list[i]);
    free(list);
}

/* Each row is (result, arguments), where the result's name is the method's. */
static MethodInfo *make_methods(PyObject *rows, uint32_t *count) {
    *count = PyList_GET_SIZE(rows);
    MethodInfo *list = allocate(*count + 1, sizeof *list);
    for (uint32_t i = 0; i < *count; i++) {
        PyObject *row = PyList_GET_ITEM(rows, i);
        make_property(PyTuple_GET_ITEM(row, 0), &list[i].return_value);
        list[i].name = list[i].return_value.name;
        list[i].flags = 1;
        list[i].arguments = make_properties(PyTuple_GET_ITEM(row, 1), &list[i].argument_count);
    }
    return list;
}

void free_methods(Instance *instance, MethodInfo *list, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        drop_property(&list[i].return_value);
        free_properties(instance, list[i].arguments, list[i].argument_count);
    }
    free(list);
}

static void *make_list(Instance *instance, int methods, uint32_t *count) {
    *count = 0;
    Gil gil;
    if (!gil_enter(&gil)) return NULL;
    PyObject *rows = ask_script(instance, methods ? "methods" : "properties", NULL, NULL);
    void *list = !rows ? NULL : methods ? (void *)make_methods(rows, count) : make_properties(rows, count);
    Py_XDECREF(rows);
    gil_leave(&gil);
    return list;
}

const PropertyInfo *list_properties(Instance *instance, uint32_t *count) { return make_list(instance, 0, count); }
const MethodInfo *list_methods(Instance *instance, uint32_t *count) { return make_list(instance, 1, count); }

Bool validate_property(Instance *instance, PropertyInfo *info) {
    Gil gil;
    if (!running || !member_named(instance->members, &names.validate_property) || !gil_enter(&gil)) return 0;
    PyObject *row = Py_BuildValue("NiNINI", python_from_name(info->name), info->type, python_from_name(info->class_name),
        info->hint, python_from_string(info->hint_string), info->usage);
    PyObject *changed = row ? ask_script(instance, "validate", NULL, row) : NULL;
    if (!row || (changed && read_property(changed, info))) report_exception();
    Py_XDECREF(row);
    Py_XDECREF(changed);
    gil_leave(&gil);
    return changed != NULL;
}
