#include "driver/supervisor.h"

#include <stdlib.h>

#include "base/file.h"
#include "driver/capture.h"
#include "driver/guard.h"
#include "driver/programs.h"
#include "os/process_tree.h"
#include "os/scratch.h"

#define READ_BYTES 65536
#define BACKLOG_MAX_BYTES ((size_t)4 << 20) /* past this, the compiler waits for its reader */
#define TICK_MS 50
#define PROMPT_MS 300     /* after which a build's unfinished line is shown */
#define LINGER_TICKS 5    /* for a process that outlives the compiler and holds its pipes */
#define FAREWELL_TICKS 20 /* for our reader, once we have been told to stop */

struct supervisor {
    const struct job *job;
    struct arena arena;
    struct str scratch;
    enum capture_source capture_source;

    uv_loop_t loop;
    uv_process_t compiler;
    uv_pipe_t pipes[STREAM_COUNT];
    uv_prepare_t turn;
    uv_timer_t clock, prompt;
    struct signal_watch signals;
    struct capture capture;
    struct console_codec codecs[STREAM_COUNT];
    struct guard guard;
    struct writer writer;

    bool is_open[STREAM_COUNT];
    bool missed_text; /* the compiler has one of our own descriptors */
    bool running;
    struct ending ending;
    int stop_signal;
    int ticks_since_exit;
    size_t bytes_since_exit;
    struct buffer space; /* to read into */
};

static void need_worker(struct supervisor *self)
{
    if (self->guard.state != GUARD_IDLE)
        return;
    if (!self->scratch.len)
        self->scratch = scratch_create(&self->arena);
    guard_start(&self->guard, self->scratch);
}

/* Empty `bytes` end the stream. */
static void pass_on(struct supervisor *self, enum stream stream, struct str bytes)
{
    struct str text = console_decode(&self->codecs[stream], bytes);

    if (!text.len)
        return;
    capture_scan(&self->capture); /* the text may name a file that is about to go */
    need_worker(self);
    guard_feed(&self->guard, stream, text);
}

static void end_stream(struct supervisor *self, enum stream stream)
{
    if (!self->is_open[stream])
        return;
    self->is_open[stream] = false;
    uv_close((uv_handle_t *)&self->pipes[stream], NULL);
    pass_on(self, stream, STR(""));
}

static void lend_space(uv_handle_t *pipe, size_t wanted, uv_buf_t *space)
{
    struct supervisor *self = pipe->data;

    (void)wanted;
    *space = uv_buf_init(buffer_reserve(&self->space, READ_BYTES), READ_BYTES);
}

static void show_unfinished_lines(uv_timer_t *prompt)
{
    struct supervisor *self = prompt->data;

    for (enum stream stream = 0; stream < STREAM_COUNT; stream++) {
        struct str held = buffer_str(&self->guard.unsettled[stream]);

        if (held.len && !str_ends(held, STR("\n")) && !guard_backlog(&self->guard))
            guard_feed(&self->guard, stream, STR(""));
    }
}

static void on_output(uv_stream_t *pipe, ssize_t count, const uv_buf_t *space)
{
    struct supervisor *self = pipe->data;
    enum stream stream = (enum stream)((uv_pipe_t *)pipe - self->pipes);

    if (count < 0) {
        end_stream(self, stream);
    } else if (count > 0) {
        self->bytes_since_exit += self->running ? 0 : (size_t)count;
        pass_on(self, stream, (struct str){space->base, (size_t)count});
        if (self->job->is_build && space->base[count - 1] != '\n')
            uv_timer_start(&self->prompt, show_unfinished_lines, PROMPT_MS, 0);
    }
}

static void on_tick(uv_timer_t *clock)
{
    struct supervisor *self = clock->data;
    self->ticks_since_exit++;
}

static void on_compiler_exit(uv_process_t *compiler, int64_t status, int signal_number)
{
    struct supervisor *self = compiler->data;

    self->running = false;
    self->ending = (struct ending){status, signal_number};
    capture_scan(&self->capture);
    uv_timer_start(&self->clock, on_tick, TICK_MS, TICK_MS);
}

/* A Windows console has already told every process that is attached to it. */
static void on_stop_signal(uv_signal_t *handle, int signal_number)
{
    struct supervisor *self = handle->data;

    self->stop_signal = signal_number;
    guard_abandon(&self->guard);
    if (!self->running && !self->ending.signal && self->ending.status == 0)
        self->ending.signal = signal_number;
    if ((self->job->is_build || !process_tree_signal(uv_os_getpid(), signal_number)) &&
        self->running && !ON_WINDOWS)
        uv_process_kill(&self->compiler, signal_number);
}

static void pace_reading(struct supervisor *self)
{
    size_t backlog = guard_backlog(&self->guard) + writer_backlog(&self->writer);
    bool paused = backlog > BACKLOG_MAX_BYTES && self->running && !self->stop_signal;
    bool lingered =
        self->ticks_since_exit >= LINGER_TICKS || self->bytes_since_exit > BACKLOG_MAX_BYTES;

    for (enum stream stream = 0; stream < STREAM_COUNT; stream++) {
        uv_stream_t *pipe = (uv_stream_t *)&self->pipes[stream];
        if (lingered)
            end_stream(self, stream);
        else if (self->is_open[stream] && paused)
            uv_read_stop(pipe);
        else if (self->is_open[stream])
            uv_read_start(pipe, lend_space, on_output);
    }
}

static bool has_ptx(const struct supervisor *self)
{
    if (self->capture_source == CAPTURE_TEMPORARY)
        return self->capture.held.count > 0;
    return self->capture_source != CAPTURE_NOTHING;
}

/* A worker that will surely be needed starts while nvcc runs, and not after it. Once nvcc has a
 * source in hand, it ends in either messages or PTX. */
static void foresee_analysis(struct supervisor *self)
{
    bool awaits_ptx = self->job->checks_ptx && self->capture.held.count > 0;

    if (self->running && (awaits_ptx || self->job->has_own_report))
        need_worker(self);
    if (self->running && awaits_ptx && self->capture.is_packed &&
        self->job->command->invocation.sources.count == 1)
        guard_work_ahead(&self->guard);
}

static void finish_analysis(struct supervisor *self)
{
    bool compiled = self->ending.status == 0 && !self->ending.signal;

    if (self->guard.state == GUARD_FINISHING)
        return;
    if (self->job->has_own_report || (compiled && self->job->checks_ptx && has_ptx(self)))
        need_worker(self);
    guard_finish(&self->guard, compiled);
}

static void remove_scratch(struct supervisor *self)
{
    capture_stop(&self->capture);
    scratch_remove(self->scratch);
    self->scratch = (struct str){0};
}

/* The last text is left for writer_finish, which spares most compiles the writer's threads. By
 * then nothing needs cleaning up, so a signal may simply end us. After a signal, though, a stuck
 * reader must not keep us. */
static bool may_leave(struct supervisor *self)
{
    if (!self->stop_signal)
        return !self->writer.busy && !self->guard.running;
    writer_hurry(&self->writer);
    return (!writer_backlog(&self->writer) && !self->guard.running) ||
           self->ticks_since_exit >= FAREWELL_TICKS;
}

/* Runs before each wait of the loop, and takes every step that has become possible. */
static void on_turn(uv_prepare_t *turn)
{
    struct supervisor *self = turn->data;

    pace_reading(self);
    foresee_analysis(self);
    if (self->running || self->is_open[STREAM_OUT] || self->is_open[STREAM_ERR])
        return;
    finish_analysis(self);
    if (self->guard.has_finished && !self->stop_signal && !self->ending.signal)
        remove_scratch(self); /* while the worker exits */
    if (self->guard.state == GUARD_OFF && may_leave(self))
        uv_stop(&self->loop);
}

/* A real pipe: libuv's own are sockets, through which a step cannot open /dev/stderr. If there is
 * none to be had, the compiler keeps our descriptor. */
static void intercept(struct supervisor *self, struct child *child, enum stream stream)
{
    uv_file ends[2];

    if (uv_pipe(ends, UV_NONBLOCK_PIPE, 0) != 0) {
        self->missed_text = true;
        return;
    }
    uv_pipe_init(&self->loop, &self->pipes[stream], 0);
    uv_pipe_open(&self->pipes[stream], ends[0]);
    self->pipes[stream].data = self;
    self->is_open[stream] = true;
    child_set_descriptor(child, stream_fd(stream), ends[1]);
}

static void prepare_capture(struct supervisor *self, struct child *child)
{
    self->capture_source = capture_source_of(self->job->command);
    if (self->capture_source == CAPTURE_TEMPORARY)
        self->scratch = scratch_create(&self->arena);
    if (!self->scratch.len)
        return;
    child_set_temporary_folder(&self->arena, child, self->scratch);
    capture_start(&self->capture, &self->loop, self->scratch);
}

/* One pipe keeps the order of what goes to one place. */
static bool streams_are_one(void)
{
    uv_fs_t out, err;
    bool are_known = (uv_fs_fstat(NULL, &out, 1, NULL) | uv_fs_fstat(NULL, &err, 2, NULL)) == 0;

    return are_known && out.statbuf.st_ino && out.statbuf.st_ino == err.statbuf.st_ino &&
           out.statbuf.st_dev == err.statbuf.st_dev;
}

static int start_compiler(struct supervisor *self)
{
    const struct command *command = self->job->command;
    struct child child = child_of_tool(&self->arena, &command->argv);

    if (self->job->is_build)
        child.changes = self->job->changes;
    else
        prepare_capture(self, &child);
    intercept(self, &child, STREAM_ERR);
    if (self->job->is_build && streams_are_one()) {
        child.stdio[1] = child.stdio[2];
    } else if (self->job->is_build ||
               (ON_WINDOWS && !invocation_prints_data(&command->invocation))) {
        intercept(self, &child, STREAM_OUT);
        /* While this exists, cl.exe writes to Visual Studio and not to the pipes. */
        list_push(&self->arena, &child.changes, STR("VS_UNICODE_OUTPUT"));
    }
    int error = child_spawn(&child, &self->loop, &self->compiler, on_compiler_exit);
    for (enum stream stream = 0; stream < STREAM_COUNT; stream++) {
        if (self->is_open[stream])
            file_close(child.stdio[stream_fd(stream)].data.fd);
    }
    self->running = error == 0;
    return error;
}

static void prepare(struct supervisor *self)
{
    signals_survive_writes();
    if (!self->job->is_build)
        process_tree_adopt_orphans();
    signals_watch(&self->signals, &self->loop, on_stop_signal, self);
    writer_init(&self->writer, &self->loop, self->job->prints_utf8 ? NULL : self->codecs);
    guard_init(&self->guard, &self->writer, self->job->args);
    self->guard.reads_build = self->job->is_build;
    uv_timer_init(&self->loop, &self->clock);
    uv_timer_init(&self->loop, &self->prompt);
    uv_prepare_init(&self->loop, &self->turn);
    self->compiler.data = self->clock.data = self->prompt.data = self->turn.data = self;
    uv_prepare_start(&self->turn, on_turn);
}

static void fail_if_unchecked(struct supervisor *self)
{
    if (!self->job->is_gated || !(self->guard.has_failed || self->missed_text) ||
        self->ending.status != 0)
        return;
    if (!self->ending.signal)
        writer_add(&self->writer, STREAM_ERR,
                   STR("nvcc-wrap: error: this compile was not checked, and the 'error' setting "
                       "requires it\n"));
    self->guard.fails_compile = true;
}

static void clean_up(struct supervisor *self)
{
    if (!self->job->is_build && (self->stop_signal || signals_is_stopping(self->ending.signal)))
        process_tree_end(self->stop_signal ? self->stop_signal : self->ending.signal);
    remove_scratch(self);
    fail_if_unchecked(self);
    if (self->guard.fails_compile && self->ending.status == 0) {
        invocation_remove_outputs(&self->arena, &self->job->command->invocation);
        self->ending.status = EXIT_FAILURE;
    }
    /* A thread that is stuck writing cannot be joined. */
    if (self->stop_signal && self->writer.busy)
        _Exit(signals_end_as(self->ending));
}

static void free_supervisor(struct supervisor *self)
{
    child_close_loop(&self->loop);
    guard_free(&self->guard);
    writer_finish(&self->writer);
    for (enum stream stream = 0; stream < STREAM_COUNT; stream++)
        console_codec_free(&self->codecs[stream]);
    buffer_free(&self->space);
    arena_free(&self->arena);
}

int supervise(const struct job *job, struct ending *ending)
{
    struct supervisor self = {.job = job, .capture.arena = &self.arena};
    int error = uv_loop_init(&self.loop);

    if (error)
        return error;
    prepare(&self);
    error = start_compiler(&self);
    if (!error)
        uv_run(&self.loop, UV_RUN_DEFAULT);
    clean_up(&self);
    *ending = self.ending;
    free_supervisor(&self);
    return error;
}
