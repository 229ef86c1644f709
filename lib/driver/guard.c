#include "driver/guard.h"

#include <stdlib.h>

#include "driver/programs.h"
#include "os/descriptor.h"
#include "os/process_tree.h"

#define READ_BYTES 65536

void guard_init(struct guard *guard, struct writer *writer, const struct str_list *args)
{
    uv_timeval64_t now = {0};

    uv_gettimeofday(&now);
    *guard = (struct guard){.writer = writer, .args = args};
    guard->started = (uint64_t)now.tv_sec * 1000000 + (uint64_t)now.tv_usec;
    guard->worker.data = guard->reply_pipe.data = guard->clock.data = guard;
}

static void switch_off(struct guard *guard)
{
    guard->state = GUARD_OFF;
    for (enum stream stream = 0; stream < STREAM_COUNT; stream++)
        buffer_free(&guard->unsettled[stream]);
}

void guard_abandon(struct guard *guard)
{
    guard->has_failed |= guard->state != GUARD_OFF;
    if (guard->running) {
        process_tree_signal(guard->worker.pid, SIGKILL);
        uv_process_kill(&guard->worker, SIGKILL);
    }
    for (enum stream stream = 0; stream < STREAM_COUNT; stream++)
        writer_add(guard->writer, stream, buffer_str(&guard->unsettled[stream]));
    switch_off(guard);
}

/* A worker that fails after its last reply has cost nothing. */
static void give_up(struct guard *guard, struct str notice)
{
    if (guard->state != GUARD_OFF)
        writer_add(guard->writer, STREAM_ERR, notice);
    guard_abandon(guard);
}

static void accept_done(struct guard *guard, const struct reply *reply, struct str text)
{
    for (enum stream stream = 0; stream < STREAM_COUNT; stream++) {
        writer_add(guard->writer, stream, str_slice(text, 0, reply->length[stream]));
        text = str_from(text, reply->length[stream]);
        buffer_drop_front(&guard->unsettled[stream],
                          reply->settled[stream] - guard->settled[stream]);
        guard->settled[stream] = reply->settled[stream];
    }
    guard->fails_compile = reply->fails_compile;
    guard->has_finished = --guard->open_orders == 0 && guard->state == GUARD_FINISHING;
    if (guard->has_finished)
        switch_off(guard);
}

/* A reply counts only once it is whole, so its text and its `settled` never disagree. */
static bool accept_reply(struct guard *guard)
{
    struct reply reply;

    if (guard->state == GUARD_OFF || guard->replies.len < sizeof(reply))
        return false;
    memcpy(&reply, guard->replies.data, sizeof(reply));
    struct str text = str_from(buffer_str(&guard->replies), sizeof(reply));
    uint64_t length = reply.length[STREAM_OUT] + reply.length[STREAM_ERR];
    if (text.len < length)
        return false;
    guard->watchdog.spent_ms = 0;
    guard->stall = (struct stall){0};
    guard->waiting = reply.kind == REPLY_WAITING;
    if (reply.kind == REPLY_DONE)
        accept_done(guard, &reply, text);
    buffer_drop_front(&guard->replies, sizeof(reply) + length);
    return true;
}

static void lend_space(uv_handle_t *pipe, size_t wanted, uv_buf_t *space)
{
    struct guard *guard = pipe->data;

    (void)wanted;
    *space = uv_buf_init(buffer_reserve(&guard->replies, READ_BYTES), READ_BYTES);
}

/* The worker's end and the end of its replies may be seen in either order. */
static void check_end(struct guard *guard)
{
    if (guard->running || uv_is_active((uv_handle_t *)&guard->reply_pipe))
        return;
    if (guard->interrupted)
        guard_abandon(guard);
    else
        give_up(guard, GUARD_NOTICE("crashed"));
}

static void on_replies(uv_stream_t *pipe, ssize_t count, const uv_buf_t *space)
{
    struct guard *guard = pipe->data;

    (void)space;
    if (count < 0) {
        uv_read_stop(pipe);
        check_end(guard);
        return;
    }
    guard->replies.len += (size_t)count;
    while (accept_reply(guard))
        continue;
}

static void on_worker_exit(uv_process_t *worker, int64_t status, int signal_number)
{
    struct guard *guard = worker->data;

    (void)status;
    guard->running = false;
    guard->interrupted = signals_is_stopping(signal_number);
    check_end(guard);
}

static void on_tick(uv_timer_t *clock)
{
    struct guard *guard = clock->data;
    bool owes_word = guard->open_orders || guard->state == GUARD_OFF;
    int worker = guard->worker.pid;

    if (!owes_word)
        return;
    if (guard->waiting && guard->running
            ? stall_tick(&guard->stall, worker)
            : watchdog_tick(&guard->watchdog, process_processor_ms(worker)))
        give_up(guard, GUARD_NOTICE("hung"));
}

static void on_sent(uv_write_t *sending, int status)
{
    (void)status; /* a worker that has gone is noticed by its exit */
    free(sending);
}

static void send_order(struct guard *guard, struct order order, struct str text)
{
    uv_write_t *sending = xcalloc(1, sizeof(*sending) + sizeof(order) + text.len);
    uv_buf_t bytes = uv_buf_init((char *)(sending + 1), (unsigned)(sizeof(order) + text.len));

    order.length = (uint32_t)text.len;
    memcpy(bytes.base, &order, sizeof(order));
    if (text.len)
        memcpy(bytes.base + sizeof(order), text.ptr, text.len);
    guard->open_orders++;
    if (uv_write(sending, (uv_stream_t *)&guard->order_pipe, &bytes, 1, on_sent) != 0)
        free(sending);
}

static uv_stdio_container_t new_pipe(uv_loop_t *loop, uv_pipe_t *pipe, int direction)
{
    uv_pipe_init(loop, pipe, 0);
    return (uv_stdio_container_t){.flags = (uv_stdio_flags)(UV_CREATE_PIPE | direction),
                                  .data.stream = (uv_stream_t *)pipe};
}

static int spawn_worker(struct guard *guard, uv_loop_t *loop)
{
    struct arena arena = {0};
    struct child worker = {.argv = STR_LIST(program_self(&arena), STR(WORKER_OPTION))};

    str_list_append(&arena, &worker.argv, guard->args);
    worker.stdio[0] = new_pipe(loop, &guard->order_pipe, UV_READABLE_PIPE);
    worker.stdio[1] = new_pipe(loop, &guard->reply_pipe, UV_WRITABLE_PIPE);
    child_set_descriptor(&worker, 2, 2);
    int error = child_spawn(&worker, loop, &guard->worker, on_worker_exit);
    arena_free(&arena);
    return error;
}

void guard_start(struct guard *guard, struct str scratch)
{
    uv_loop_t *loop = guard->writer->loop;

    guard->state = GUARD_WORKING;
    if (spawn_worker(guard, loop) != 0) {
        give_up(guard, GUARD_NOTICE("could not start"));
        return;
    }
    guard->running = true;
    uv_read_start((uv_stream_t *)&guard->reply_pipe, lend_space, on_replies);
    uv_timer_init(loop, &guard->clock);
    uv_timer_start(&guard->clock, on_tick, WATCHDOG_TICK_MS, WATCHDOG_TICK_MS);
    struct order order = {.kind = ORDER_START,
                          .started = guard->started,
                          .is_build = guard->reads_build,
                          .is_terminal = {descriptor_is_terminal(1), descriptor_is_terminal(2)}};
    send_order(guard, order, scratch);
}

void guard_feed(struct guard *guard, enum stream stream, struct str bytes)
{
    if (guard->state != GUARD_WORKING) {
        writer_add(guard->writer, stream, bytes);
        return;
    }
    buffer_add(&guard->unsettled[stream], bytes);
    send_order(guard, (struct order){.kind = ORDER_FEED, .stream = stream}, bytes);
}

void guard_work_ahead(struct guard *guard)
{
    if (guard->state == GUARD_WORKING && !guard->works_ahead)
        send_order(guard, (struct order){.kind = ORDER_AHEAD}, STR(""));
    guard->works_ahead = true;
}

void guard_finish(struct guard *guard, bool compiled)
{
    if (guard->state != GUARD_WORKING) {
        guard->state = GUARD_OFF;
        return;
    }
    guard->state = GUARD_FINISHING;
    send_order(guard, (struct order){.kind = ORDER_FINISH, .compiled = compiled}, STR(""));
}

size_t guard_backlog(const struct guard *guard)
{
    return guard->state == GUARD_WORKING ? guard->order_pipe.write_queue_size : 0;
}

void guard_free(struct guard *guard)
{
    switch_off(guard);
    buffer_free(&guard->replies);
}
