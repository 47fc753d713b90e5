/* Python's lock, between the engine's callbacks.
 *
 * Handing the lock back after each callback costs a thread switch (5 ms) whenever another Python thread is busy. So the
 * main thread keeps it from a script's first callback until the engine next runs its deferred calls, which it does
 * after each pass over the nodes, and also while Python calls the engine. Were the engine to block meanwhile on a thread
 * that needs Python, that would be a deadlock. Only the holder may release the lock, so a signal interrupts the main
 * thread and has it do that: sent by an engine thread that wants the lock, or by a timer when a pass runs long. The
 * handler acts only outside Python's code.
 */
#include "runtime.h"

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/syscall.h>

#define KEEP_NANOSECONDS 10000000
#define LET_GO SIGURG /* Ignored by default, and passed over by debuggers. */

void *main_thread_pointer;
static pthread_t main_thread;
static PyThreadState *main_state;
static volatile sig_atomic_t inside, keeping; /* The main thread is in Python's code; it is in a pass over the nodes. */
static atomic_int held, waiting; /* The main thread has the lock; how many of the engine's threads want it. */
static int calls, may_keep; /* `calls` counts the main thread's unfinished calls from Python into the engine. */
static timer_t timer;
static Variant after_pass;

static void release(void) {
    held = 0;
    PyEval_SaveThread();
}

static inline int should_release(void) { return held && (waiting || !(keeping || calls)); }

static inline void resume(void) {
    inside = 1;
    atomic_signal_fence(memory_order_seq_cst);
    if (held) return;
    PyEval_RestoreThread(main_state);
    held = 1;
}

/* Hands over to the engine. It looks again afterwards, in case the signal came while it could not act. */
static inline void park(void) {
    do {
        inside = 1;
        atomic_signal_fence(memory_order_seq_cst);
        if (should_release()) release();
        inside = 0;
        atomic_signal_fence(memory_order_seq_cst);
    } while (should_release());
}

static void stop_keeping(int signal) {
    if (!on_main_thread()) return;
    int saved = errno;
    keeping = 0;
    if (!inside && held) release();
    errno = saved;
}

static void set_timer(long nanoseconds) { timer_settime(timer, 0, &(struct itimerspec){.it_value = {0, nanoseconds}}, NULL); }

static void pass_ended(void *userdata, Arguments arguments, int64_t count, Variant *result, CallError *error) {
    error->error = CALL_OK;
    if (!keeping || !may_keep) return;
    set_timer(0);
    keeping = 0;
    if (!inside) park();
}

void gil_start(void) {
    main_thread = pthread_self();
    main_thread_pointer = __builtin_thread_pointer();
    main_state = PyThreadState_Get();
    held = 1;
    struct sigaction action = {.sa_handler = stop_keeping, .sa_flags = SA_RESTART};
    struct sigevent event = {.sigev_notify = SIGEV_THREAD_ID, .sigev_signo = LET_GO};
    event._sigev_un._tid = syscall(SYS_gettid);
    sigset_t wanted;
    sigemptyset(&wanted);
    sigaddset(&wanted, LET_GO);
    may_keep = !pthread_sigmask(SIG_UNBLOCK, &wanted, NULL) && !sigaction(LET_GO, &action, NULL)
        && !timer_create(CLOCK_MONOTONIC, &event, &timer);
    after_pass.type = T_CALLABLE;
    gd.callable_custom_create2(&after_pass.as, &(CallableCustomInfo2){.token = gd.library, .call_func = pass_ended});
}

void gil_stop(void) {
    if (may_keep) timer_delete(timer);
    may_keep = 0;
    variant_drop(&after_pass);
}

void gil_keep(const Gil *gil) {
    if (keeping || !gil->outermost || !may_keep) return;
    keeping = 1;
    set_timer(KEEP_NANOSECONDS);
    Variant nothing;
    CallError error;
    gd.variant_call(&after_pass, &names.call_deferred, NULL, 0, &nothing, &error);
}

void gil_enter(Gil *gil) {
    if ((gil->outermost = on_main_thread() && !inside)) return resume();
    int asks = !on_main_thread() && !PyGILState_Check();
    if (asks) waiting++;
    if (asks && held && may_keep) pthread_kill(main_thread, LET_GO);
    gil->state = PyGILState_Ensure();
    if (asks) waiting--;
    /* Freeing a value while an exception unwinds can make the engine call back. */
    PyErr_Fetch(&gil->type, &gil->value, &gil->traceback);
}

void gil_leave(Gil *gil) {
    if (gil->outermost) return park();
    PyErr_Restore(gil->type, gil->value, gil->traceback);
    PyGILState_Release(gil->state);
}

/* Other threads always let go, as the main thread may hold one of the engine's locks while it waits for Python. */
PyThreadState *gil_call_engine(int blocks) {
    if (blocks || !on_main_thread()) return PyEval_SaveThread();
    calls++;
    park();
    return NULL;
}

void gil_return(PyThreadState *state) {
    if (state) return PyEval_RestoreThread(state);
    resume();
    calls--;
}
