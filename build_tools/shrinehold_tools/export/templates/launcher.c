/* Starts the game on Windows from wherever this folder is, waits for it, and ends with its status.
 *
 * It has no console of its own. Started from a console or with a pipe, the game prints there. After a double click
 * nobody would see its errors, so they are shown in a message box if it fails.
 *
 * TAKES_FLAGS is 1 if the arguments are the game's, and 0 if they are the engine's. LONGEST_INNER_PATH is the length of
 * the longest path inside the export.
 */
#include <windows.h>

#include <shlwapi.h>
#include <stdio.h>
#include <wchar.h>

#define PROGRAM L"game.exe"
#define LONGEST 32768 /* Of a path or a command line. */
#define SHOWN 1500    /* Bytes, from the end of the game's errors. */

static wchar_t folder[LONGEST], *name;
static char errors[2 * SHOWN + 1];
static HANDLE game;

static int is_open(DWORD stream) {
    HANDLE handle = GetStdHandle(stream);
    return handle && handle != INVALID_HANDLE_VALUE && GetFileType(handle) != FILE_TYPE_UNKNOWN;
}

/* Tells whoever started the game, in the one way that they can see. */
static void tell(const wchar_t *format, ...) {
    static wchar_t message[2 * LONGEST];
    static char bytes[6 * LONGEST];
    va_list arguments;
    va_start(arguments, format);
    vswprintf(message, ARRAYSIZE(message) - 2, format, arguments);
    va_end(arguments);
    if (!is_open(STD_ERROR_HANDLE)) {
        MessageBoxW(NULL, message, name, MB_OK | MB_ICONERROR | MB_SETFOREGROUND);
        return;
    }
    HANDLE stream = GetStdHandle(STD_ERROR_HANDLE);
    DWORD written;
    wcscat(message, L"\r\n");
    if (WriteConsoleW(stream, message, wcslen(message), &written, NULL)) return;
    WriteFile(stream, bytes, WideCharToMultiByte(CP_UTF8, 0, message, wcslen(message), bytes, sizeof bytes, NULL, NULL), &written, NULL);
}

static const wchar_t *last_error(void) {
    static wchar_t words[512];
    FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, NULL, GetLastError(), 0, words, ARRAYSIZE(words), NULL);
    return words;
}

/* A stream that goes to a file or a pipe stays as it is. */
static void join_console(void) {
    const DWORD streams[] = {STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};
    HANDLE given[3];
    for (int i = 0; i < 3; i++) given[i] = is_open(streams[i]) ? GetStdHandle(streams[i]) : NULL;
    AttachConsole(ATTACH_PARENT_PROCESS);
    for (int i = 0; i < 3; i++)
        if (given[i]) SetStdHandle(streams[i], given[i]);
}

/* The game hears Ctrl-C and the console's closing too. Ending before it would cut its last save short. */
static BOOL WINAPI outlast_game(DWORD event) { return WaitForSingleObject(game, INFINITE) == WAIT_OBJECT_0; }

static DWORD WINAPI keep_last_errors(void *pipe) {
    for (DWORD kept = 0, got; ReadFile(pipe, errors + kept, SHOWN, &got, NULL);) {
        kept += got;
        if (kept > SHOWN) memmove(errors, errors + kept - SHOWN, SHOWN), kept = SHOWN;
        errors[kept] = 0;
    }
    return 0;
}

static void tell_of_failure(DWORD status) {
    static wchar_t text[sizeof errors];
    const char *first_whole_line = strlen(errors) >= SHOWN ? strchr(errors, '\n') : NULL;
    MultiByteToWideChar(CP_UTF8, 0, first_whole_line ? first_whole_line + 1 : errors, -1, text, ARRAYSIZE(text));
    tell(status > 255 ? L"The game has crashed, with the code %#lx.\n\n%ls" : L"The game has failed, with the status %lu.\n\n%ls", status, text);
}

/* What goes before the user's arguments. */
static const wchar_t *engine_flags(void) {
    if (!TAKES_FLAGS) return L"";
    for (int i = 1; i < __argc; i++)
        if (!wcscmp(__wargv[i], L"--headless") || !wcscmp(__wargv[i], L"--help") || !wcscmp(__wargv[i], L"-h"))
            return L"--no-header --headless --";
    /* Left to itself, Godot prints errors on a machine with no sound. */
    return waveOutGetNumDevs() ? L"--no-header --" : L"--no-header --audio-driver Dummy --";
}

/* The game ends if this process is killed. What the game opens, such as a folder's window, does not. */
static void tie_to_this_process(HANDLE process) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {0};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_SILENT_BREAKAWAY_OK;
    HANDLE job = CreateJobObjectW(NULL, NULL);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, process);
}

static HANDLE for_game(HANDLE handle) {
    SetHandleInformation(handle, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    return handle;
}

static DWORD play(const wchar_t *program, const wchar_t *inner) {
    static wchar_t command[2 * LONGEST], called_from[LONGEST];
    swprintf(command, ARRAYSIZE(command), L"\"%ls\" %ls %ls", program, engine_flags(), PathGetArgsW(GetCommandLineW()));
    /* The engine changes folder, and the arguments may name files. */
    if (GetCurrentDirectoryW(LONGEST, called_from)) SetEnvironmentVariableW(L"SHRINEHOLD_CALLED_FROM", called_from);
    HANDLE unseen = NULL, error_stream = GetStdHandle(STD_ERROR_HANDLE);
    if (!is_open(STD_ERROR_HANDLE) && !CreatePipe(&unseen, &error_stream, NULL, 0)) unseen = NULL;
    STARTUPINFOW start = {
        .cb = sizeof start,
        .dwFlags = STARTF_USESTDHANDLES,
        .hStdInput = for_game(GetStdHandle(STD_INPUT_HANDLE)),
        .hStdOutput = for_game(GetStdHandle(STD_OUTPUT_HANDLE)),
        .hStdError = for_game(error_stream),
    };
    PROCESS_INFORMATION started;
    if (!CreateProcessW(program, command, NULL, NULL, TRUE, CREATE_SUSPENDED, NULL, inner, &start, &started)) {
        tell(L"%ls cannot be started: %ls", program, last_error());
        return 1;
    }
    tie_to_this_process(game = started.hProcess);
    SetConsoleCtrlHandler(outlast_game, TRUE);
    ResumeThread(started.hThread);
    HANDLE reader = unseen ? CreateThread(NULL, 0, keep_last_errors, unseen, 0, NULL) : NULL;
    /* Windows shows a busy pointer until a new program first asks for a message. */
    MSG none;
    PostMessageW(NULL, WM_NULL, 0, 0);
    GetMessageW(&none, NULL, 0, 0);
    DWORD status = 1;
    WaitForSingleObject(game, INFINITE);
    GetExitCodeProcess(game, &status);
    if (status && reader) {
        CloseHandle(error_stream);
        WaitForSingleObject(reader, 2000); /* A program that the game has started may still hold the pipe. */
        tell_of_failure(status);
    }
    return status;
}

int WINAPI wWinMain(HINSTANCE instance, HINSTANCE previous, wchar_t *arguments, int show) {
    static wchar_t inner[LONGEST], program[LONGEST];
    join_console();
    GetModuleFileNameW(NULL, folder, LONGEST);
    name = wcsrchr(folder, L'\\');
    *name++ = 0;
    /* Python cannot load a module from beyond MAX_PATH, and would only say that it is not there. */
    int room = MAX_PATH - 2 - LONGEST_INNER_PATH;
    if ((int)wcslen(folder) > room) {
        tell(L"The path of the game's folder is too long for Windows. Move the folder to where its path has at most %d characters.\n\n%ls", room, folder);
        return 1;
    }
    swprintf(inner, LONGEST, L"%ls\\game", folder);
    swprintf(program, LONGEST, L"%ls\\" PROGRAM, inner);
    if (!PathFileExistsW(program)) {
        tell(L"The game's files are not beside %ls. If it is still inside a zip file, extract all of that first.\n\nMissing: %ls", name, program);
        return 1;
    }
    return play(program, inner);
}
