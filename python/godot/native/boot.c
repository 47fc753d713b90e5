/* The library that Godot loads. It needs no Python itself, so it can say clearly when there is none. */
#define _GNU_SOURCE
#define WITH_LOADER
#include "interface.h"

static FindFunction find;
static void *library;
static RuntimeStop stop;
static Settings settings;

static int in_editor(void) {
    void (*make_name)(StringName *, const char *) = find("string_name_new_with_utf8_chars");
    void *(*singleton)(const StringName *) = find("global_get_singleton");
    const void *(*bind)(const StringName *, const StringName *, int64_t) = find("classdb_get_method_bind");
    void (*call)(const void *, void *, const void *const *, void *) = find("object_method_bind_ptrcall");
    StringName engine, method;
    make_name(&engine, "Engine");
    make_name(&method, "is_editor_hint");
    Bool answer = 0;
    call(bind(&engine, &method, 36873697), singleton(&engine), NULL, &answer);
    return answer;
}

/* The editor is still of use without Python. A game would only hang with none of its scripts running. */
static void complain(const char *what, const char *why) {
    char message[2 * LONGEST_PATH];
    const char *remedy = *settings.home ? "Unpack the whole game again" : "Run `shrinehold addon` on this project again";
    snprintf(message, sizeof message, "Python cannot start: %s: %s. %s.", what, why, remedy);
    void (*print_error)(const char *, const char *, const char *, int32_t, Bool) = find("print_error");
    print_error(message, "start", "python.cfg", 0, 1);
    if (in_editor()) return;
    fflush(NULL);
    show_if_unseen(message);
    _Exit(1);
}

/* python.cfg lies beside this library: lines of `key=path`, each absolute or relative to that folder. */
static int read_settings(Settings *settings) {
    char folder[LONGEST_PATH], line[2 * LONGEST_PATH];
    if (!library_file((void *)read_settings, folder)) return 0;
    strrchr(folder, *SEPARATOR)[1] = 0;
    snprintf(line, sizeof line, "%spython.cfg", folder);
    FILE *file = open_for_reading(line);
    if (!file) return 0;
    const struct { const char *key; char *path; } fields[] = {
        {"libpython=", settings->libpython}, {"runtime=", settings->runtime}, {"executable=", settings->executable},
        {"home=", settings->home}, {"api=", settings->api},
    };
    int fits = 1;
    while (fgets(line, sizeof line, file)) {
        line[strcspn(line, "\r\n")] = 0;
        for (size_t i = 0; i < sizeof fields / sizeof *fields; i++) {
            size_t length = strlen(fields[i].key);
            if (strncmp(line, fields[i].key, length)) continue;
            const char *path = line + length;
            fits &= (unsigned)snprintf(fields[i].path, LONGEST_PATH, "%s%s", is_absolute(path) ? "" : folder, path) < LONGEST_PATH;
            use_own_separators(fields[i].path);
        }
    }
    fclose(file);
    return fits && settings->libpython[0] && settings->runtime[0];
}

static void initialize(void *userdata, int32_t level) {
    if (level != LEVEL_SCENE) return;
    if (!read_settings(&settings)) return complain("python.cfg", "it is missing or damaged");
    /* Shared, since extension modules expect Python's symbols in the process. Neither is ever unloaded. */
    if (!library_open(settings.libpython, 1)) return complain("libpython", library_error(settings.libpython));
    void *runtime = library_open(settings.runtime, 0);
    RuntimeStart start = runtime ? library_symbol(runtime, "runtime_start") : NULL;
    if (!start) return complain("the runtime", library_error(settings.runtime));
    const char *failure = start(find, library, &settings);
    if (failure) return complain("the runtime", failure);
    stop = library_symbol(runtime, "runtime_stop");
}

static void deinitialize(void *userdata, int32_t level) {
    if (level == LEVEL_SCENE && stop) stop();
}

PUBLIC Bool python_library_init(FindFunction get_proc_address, void *token, Initialization *initialization) {
    find = get_proc_address;
    library = token;
    *initialization = (Initialization){LEVEL_SCENE, NULL, initialize, deinitialize};
    return 1;
}
