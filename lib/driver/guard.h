/* Has the compiler's output rewritten by a worker process, and keeps each byte until the worker
 * has answered for it. If the worker crashes or hangs, those bytes and all later ones are printed
 * as they are. */
#pragma once

#include "driver/protocol.h"
#include "os/watchdog.h"
#include "os/writer.h"

/* It avoids the two words that build tools count. */
#define GUARD_NOTICE_START "nvcc-wrap: note: the analysis "
#define GUARD_NOTICE(what_happened)                                                                \
    STR(GUARD_NOTICE_START what_happened ", so the compiler's text is left as it is\n")

enum guard_state {
    GUARD_IDLE,
    GUARD_WORKING,
    GUARD_FINISHING,
    GUARD_OFF,
};

struct guard {
    struct writer *writer;
    const struct str_list *args; /* our own, for the worker to read again */
    uint64_t started;            /* see struct context */
    bool reads_build;            /* a whole build's output, and not one compiler's */
    enum guard_state state;
    bool works_ahead;
    bool has_finished;  /* the worker has answered its last order */
    bool fails_compile; /* a warning that was printed has been made an error */
    bool has_failed;    /* some of the analysis was not done */

    struct buffer unsettled[STREAM_COUNT];
    uint64_t settled[STREAM_COUNT];
    struct buffer replies;
    size_t open_orders;
    struct watchdog watchdog;
    struct stall stall;
    bool running;     /* the worker has not exited */
    bool waiting;     /* it waits for a tool */
    bool interrupted; /* it was ended by a signal that was meant for the whole build */

    uv_process_t worker;
    uv_pipe_t order_pipe, reply_pipe;
    uv_timer_t clock;
};

void guard_init(struct guard *guard, struct writer *writer, const struct str_list *args);
/* Starts the worker; the guard must be idle. */
void guard_start(struct guard *guard, struct str scratch);
void guard_feed(struct guard *guard, enum stream stream, struct str bytes);
/* Lets the worker begin on the PTX while the compiler still runs. Only the first call counts. */
void guard_work_ahead(struct guard *guard);
/* The compiler has ended. The state becomes GUARD_OFF once all is with the writer. */
void guard_finish(struct guard *guard, bool compiled);
/* Ends the worker now, and prints what it has not answered for. */
void guard_abandon(struct guard *guard);
/* The bytes that the worker has yet to read. */
size_t guard_backlog(const struct guard *guard);
/* Call once the loop's handles are closed. */
void guard_free(struct guard *guard);
