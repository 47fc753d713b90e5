/* Python's lock. A thread holds it while it runs Python's code, and never while the engine could wait for another thread.
 *
 * So the engine's callbacks take it and give it back (gil_enter, gil_leave), and calls into the engine let go of it
 * (WITHOUT_GIL), but for those in godot/_lock.py. Holding it between callbacks would be faster, but only the holder may
 * release it, and a main thread that the engine has blocked can release nothing.
 */
#include "runtime.h"

#include <stdatomic.h>

uintptr_t main_thread;
static PyThreadState *main_state;
static int main_released; /* The main thread is in the engine without the lock. No other thread touches this. */

/* The rest is about the other threads, and serves only to end the game in good order. */
static atomic_int ending, callbacks; /* `callbacks` counts their unfinished calls from the engine. */
static int calls; /* Their unfinished calls into the engine. The lock guards this. */
static Py_tss_t in_callback = Py_tss_NEEDS_INIT;

int gil_start(void) {
    main_thread = this_thread();
    if (PyThread_tss_create(&in_callback)) return -1;
    gil_release();
    return 0;
}

/* A thread that Python does not know yet is turned away once the game is ending. It is counted before it looks, so that
 * gil_close either sees it or is seen by it. */
static __attribute__((noinline)) int enter_other_thread(Gil *gil) {
    callbacks++;
    if (ending == NO_CALLBACKS && !PyGILState_GetThisThreadState()) {
        callbacks--;
        return 0;
    }
    gil->outer = PyThread_tss_get(&in_callback);
    PyThread_tss_set(&in_callback, gil);
    gil->state = PyGILState_Ensure();
    return 1;
}

int gil_enter(Gil *gil) {
    if (!running) return 0;
    gil->on_main = on_main_thread();
    if ((gil->resumed = gil->on_main && main_released)) gil_return(main_state);
    else if (gil->on_main) gil->state = PyGILState_Ensure();
    else if (!enter_other_thread(gil)) return 0;
    /* Freeing a value while an exception unwinds can make the engine call back. */
    gil->type = NULL;
    if (PyErr_Occurred()) PyErr_Fetch(&gil->type, &gil->value, &gil->traceback);
    return 1;
}

void gil_leave(Gil *gil) {
    if (unreported) report_again();
    if (gil->type) PyErr_Restore(gil->type, gil->value, gil->traceback);
    if (gil->resumed) gil_release();
    else PyGILState_Release(gil->state);
    if (gil->on_main) return;
    PyThread_tss_set(&in_callback, gil->outer);
    callbacks--;
}

/* A thread that is in a callback goes on, since the engine may hold a lock for it or be about to join it. */
int gil_ends_thread(void) {
    if (ending < NO_CALLS || on_main_thread() || PyThread_tss_get(&in_callback)) return 0;
    PyErr_SetNone(PyExc_SystemExit);
    return 1;
}

PyThreadState *gil_release(void) {
    if (on_main_thread()) {
        main_released = 1;
        return main_state = PyEval_SaveThread();
    }
    calls++;
    return PyEval_SaveThread();
}

void gil_return(PyThreadState *state) {
    PyEval_RestoreThread(state);
    if (on_main_thread()) main_released = 0;
    else calls--;
}

int gil_close(int stage) {
    ending = stage;
    return callbacks + calls;
}
