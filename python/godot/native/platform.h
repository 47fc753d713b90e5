/* All that differs between Linux, Windows and macOS. Paths and messages are UTF-8 on every system.
 *
 * boot.c defines WITH_LOADER to get the second half. The runtime does without it, since Windows' own headers take many
 * of its names.
 */
#pragma once
#include <stdint.h>

#define LONGEST_PATH 4096

/* PUBLIC marks what a library exports. BUNDLED_FOLDERS is where an exported game's Python keeps its modules, as formats
 * that take its home and the two numbers of its version. this_thread() is quick, and differs between living threads. */
#if defined(_WIN32)
#define PUBLIC __declspec(dllexport)
#define BUNDLED_FOLDERS "%s\\python%d%d.zip", "%s\\Lib", "%s\\DLLs"
__declspec(dllimport) unsigned long __stdcall GetCurrentThreadId(void);
static inline uintptr_t this_thread(void) { return GetCurrentThreadId(); }
#else
#define PUBLIC __attribute__((visibility("default")))
#define BUNDLED_FOLDERS "%s/lib/python%d%d.zip", "%s/lib/python%d.%d", "%s/lib/python%d.%d/lib-dynload"
#if defined(__linux__)
static inline uintptr_t this_thread(void) { return (uintptr_t)__builtin_thread_pointer(); }
#else
#include <pthread.h>
static inline uintptr_t this_thread(void) { return (uintptr_t)pthread_self(); }
#endif
#endif

#ifdef WITH_LOADER
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#if defined(_WIN32)
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#define SEPARATOR "\\"
#define LONGEST_TEXT (2 * LONGEST_PATH)

/* Gives an empty text if `text` is too long. */
static wchar_t *to_utf16(const char *text, wchar_t out[LONGEST_TEXT]) {
    if (!MultiByteToWideChar(CP_UTF8, 0, text, -1, out, LONGEST_TEXT)) *out = 0;
    return out;
}

static int to_utf8(const wchar_t *text, char out[LONGEST_PATH]) {
    return WideCharToMultiByte(CP_UTF8, 0, text, -1, out, LONGEST_PATH, NULL, NULL);
}

/* `C:/a`, `C:\a`, and `\\server\a`. */
static int is_absolute(const char *path) { return *path && (strchr("/\\", *path) || path[1] == ':'); }

/* LoadLibraryExW is only defined for backslashes. */
static void use_own_separators(char *path) {
    while ((path = strchr(path, '/'))) *path = '\\';
}

/* The file of the library that holds `address`. */
static int library_file(void *address, char out[LONGEST_PATH]) {
    HMODULE library;
    wchar_t file[LONGEST_PATH];
    if (!GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT, address, &library))
        return 0;
    DWORD length = GetModuleFileNameW(library, file, LONGEST_PATH);
    return length && length < LONGEST_PATH && to_utf8(file, out);
}

static FILE *open_for_reading(const char *path) { return _wfopen(to_utf16(path, (wchar_t[LONGEST_TEXT]){0}), L"rb"); }

/* The libraries that it needs come from its own folder or from Windows, and never from PATH. */
static void *library_open(const char *path, int shares_symbols) {
    DWORD places = LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR | LOAD_LIBRARY_SEARCH_DEFAULT_DIRS;
    return LoadLibraryExW(to_utf16(path, (wchar_t[LONGEST_TEXT]){0}), NULL, places);
}

static void *library_symbol(void *library, const char *name) { return (void *)GetProcAddress(library, name); }

/* Why the library at `path` has just failed to open, or to give a symbol. It begins with the path. */
static const char *library_error(const char *path) {
    static char message[LONGEST_TEXT];
    char cause[LONGEST_PATH] = "";
    wchar_t words[512];
    DWORD number = GetLastError(), how = FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS | FORMAT_MESSAGE_MAX_WIDTH_MASK;
    if (FormatMessageW(how, NULL, number, 0, words, sizeof words / sizeof *words, NULL)) to_utf8(words, cause);
    snprintf(message, sizeof message, "%s: %.2000s(error %lu)", path, cause, number);
    return message;
}

/* Someone who started the game by a double click has no standard error to read. */
static void show_if_unseen(const char *message) {
    HANDLE errors = GetStdHandle(STD_ERROR_HANDLE);
    if (errors && errors != INVALID_HANDLE_VALUE && GetFileType(errors) != FILE_TYPE_UNKNOWN) return;
    MessageBoxW(NULL, to_utf16(message, (wchar_t[LONGEST_TEXT]){0}), L"The game cannot start", MB_OK | MB_ICONERROR);
}

#else
#include <dlfcn.h>

#define SEPARATOR "/"

static int is_absolute(const char *path) { return *path == '/'; }
static void use_own_separators(char *path) {}

static int library_file(void *address, char out[LONGEST_PATH]) {
    Dl_info library;
    return dladdr(address, &library) && realpath(library.dli_fname, out);
}

static FILE *open_for_reading(const char *path) { return fopen(path, "rb"); }
static void *library_open(const char *path, int shares_symbols) { return dlopen(path, RTLD_NOW | (shares_symbols ? RTLD_GLOBAL : RTLD_LOCAL)); }
static void *library_symbol(void *library, const char *name) { return dlsym(library, name); }
static const char *library_error(const char *path) { return dlerror(); }
static void show_if_unseen(const char *message) {}
#endif
#endif
