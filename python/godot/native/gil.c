/* Python's lock. A thread holds it while it runs Python's code, and never while the engine could wait for another thread.
 *
 * So the engine's callbacks take it and give it back (gil_enter, gil_leave), and calls into the engine let go of it
 * (WITHOUT_GIL), but for those that are known to run no script and to wait for nothing. Holding it between callbacks would
 * be faster, but only the holder may release it, and a main thread that the engine has blocked can release nothing.
 */
#include "runtime.h"

#include <stdatomic.h>

uintptr_t main_thread;
static PyThreadState *main_state;
static int main_released; /* The main thread is in the engine without the lock. No other thread touches this. */
static atomic_int visitors, closed; /* How many callbacks other threads are in; whether they may begin more. */
static int excursions; /* How many calls into the engine other threads are in. The lock guards this. */

void gil_start(void) {
    main_thread = this_thread();
    gil_release();
}

int gil_enter(Gil *gil) {
    if (!running) return 0;
    gil->visiting = !on_main_thread();
    if ((gil->resumed = !gil->visiting && main_released)) {
        gil_return(main_state);
    } else {
        /* Counted before it looks, so that gil_close either sees this thread or is seen by it. */
        if (gil->visiting) visitors++;
        if (gil->visiting && closed) {
            visitors--;
            return 0;
        }
        gil->state = PyGILState_Ensure();
    }
    /* Freeing a value while an exception unwinds can make the engine call back. */
    gil->type = NULL;
    if (PyErr_Occurred()) PyErr_Fetch(&gil->type, &gil->value, &gil->traceback);
    return 1;
}

void gil_leave(Gil *gil) {
    if (gil->type) PyErr_Restore(gil->type, gil->value, gil->traceback);
    if (gil->resumed) gil_release();
    else PyGILState_Release(gil->state);
    if (gil->visiting) visitors--;
}

PyThreadState *gil_release(void) {
    if (!on_main_thread()) return excursions++, PyEval_SaveThread();
    main_released = 1;
    return main_state = PyEval_SaveThread();
}

void gil_return(PyThreadState *state) {
    PyEval_RestoreThread(state);
    if (on_main_thread()) main_released = 0;
    else excursions--;
}

int gil_close(void) {
    closed = 1;
    return visitors + excursions;
}
