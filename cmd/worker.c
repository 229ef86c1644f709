/* The process behind the guard: all that reads the compiler's text runs here. */
#include "driver/protocol.h"

#include <stdlib.h>

#include "base/file.h"
#include "checks/checker.h"
#include "driver/findcuda.h"
#include "driver/machine.h"
#include "driver/toolchain.h"
#include "filter/pipeline.h"
#include "knowledge/rulebook.h"
#include "modes.h"
#include "os/signals.h"
#include "settings/layers.h"
#include "summary/summary.h"

#define ORDER_FD 0
#define REPLY_FD 1

struct worker {
    struct pipeline pipeline;
    struct toolchain *toolchain; /* NULL for a whole build, which has the next three instead */
    struct summary summary;
    struct sink to_report;
    struct str sarif_dir;
    struct report_output patch;
    struct buffer output[STREAM_COUNT];
    enum stream stream;         /* that the output goes to */
    enum stream message_stream; /* that the compiler's last diagnostic came on */
    struct reply reply;
};

/* False if the guard has gone. */
static bool receive(struct order *order, struct buffer *text)
{
    text->len = 0;
    if (file_read_all(ORDER_FD, order, sizeof(*order)) != sizeof(*order))
        return false;
    char *space = buffer_reserve(text, order->length);
    text->len = order->length;
    return file_read_all(ORDER_FD, space, order->length) == order->length;
}

/* So that a slow tool is not taken for a hang. */
static void set_waiting(bool waiting)
{
    struct reply reply = {.kind = waiting ? REPLY_WAITING : REPLY_WORKING};

    file_write_all(REPLY_FD, STR_BYTES(reply));
}

static void write_report(void *self, struct str text)
{
    struct worker *worker = self;
    enum format format = worker->pipeline.context.settings->format;
    bool is_data = format == FORMAT_JSON || format == FORMAT_SARIF;

    buffer_add(&worker->output[is_data ? STREAM_ERR : worker->stream], text);
}

static void write_patch(void *self, struct str text)
{
    struct worker *worker = self;
    buffer_add(&worker->output[STREAM_OUT], text);
}

static void check_findcuda(struct command_line *line, const struct invocation *invocation,
                           const struct toolchain *toolchain)
{
    struct str folder = findcuda_other_headers(line->arena, invocation);

    if (!folder.len)
        return;
    struct str mismatch = findcuda_mismatch(line->arena, folder, invocation->nvcc,
                                            toolchain->release(toolchain->self));
    if (mismatch.len)
        list_push(line->arena, &line->warnings,
                  settings_fault(line->arena, false, (struct location){0}, mismatch));
}

static void feed(struct worker *worker, enum stream stream, struct str bytes)
{
    struct pipeline *pipeline = &worker->pipeline;
    enum format format = pipeline->context.settings->format;

    if (format == FORMAT_RAW) {
        buffer_add(&worker->output[stream], bytes);
        worker->reply.settled[stream] += bytes.len;
    }
    worker->stream = stream;
    pipeline->saw_diagnostic = false;
    if (bytes.len)
        pipeline_feed(pipeline, stream, bytes);
    else
        pipeline_end_stream(pipeline, stream);
    if (pipeline->saw_diagnostic)
        worker->message_stream = stream;
    /* What has not been printed yet must stay with the guard. */
    if (format != FORMAT_RAW && format != FORMAT_SARIF && !pipeline->withheld)
        worker->reply.settled[stream] = pipeline_settled(pipeline, stream);
}

static void finish(struct worker *worker, bool compiled)
{
    if (worker->toolchain)
        toolchain_settle(worker->toolchain);
    for (enum stream stream = 0; stream < STREAM_COUNT; stream++)
        feed(worker, stream, STR(""));
    worker->stream = worker->message_stream;
    pipeline_finish(&worker->pipeline, compiled, worker->patch);
    worker->stream = STREAM_ERR;
    if (!worker->toolchain)
        summary_print_build(&worker->summary, worker->sarif_dir, compiled);
}

static void reply(struct worker *worker)
{
    worker->reply.fails_compile = worker->pipeline.made_error;
    for (enum stream stream = 0; stream < STREAM_COUNT; stream++)
        worker->reply.length[stream] = worker->output[stream].len;
    file_write_all(REPLY_FD, STR_BYTES(worker->reply));
    for (enum stream stream = 0; stream < STREAM_COUNT; stream++) {
        file_write_all(REPLY_FD, buffer_str(&worker->output[stream]));
        buffer_free(&worker->output[stream]);
    }
}

static void serve(struct worker *worker, struct buffer *text)
{
    struct order order = {.kind = ORDER_START};

    reply(worker);
    while (order.kind != ORDER_FINISH && receive(&order, text)) {
        if (order.kind == ORDER_FINISH)
            finish(worker, order.compiled);
        else if (order.kind == ORDER_AHEAD)
            precision_work_ahead(worker->pipeline.precision);
        else
            feed(worker, order.stream, buffer_str(text));
        reply(worker);
    }
}

static void work(struct command_line *line, const struct command *command, struct order start,
                 struct buffer *text)
{
    struct worker worker = {.stream = STREAM_ERR, .message_stream = STREAM_ERR};
    bool prints_to_terminal =
        start.is_terminal[STREAM_ERR] && (!ON_WINDOWS || start.is_terminal[STREAM_OUT]);

    worker.patch = (struct report_output){&worker, write_patch, start.is_terminal[STREAM_OUT]};
    worker.toolchain = toolchain_new(command, buffer_str(text), set_waiting);
    worker.pipeline = (struct pipeline){
        .context = {.settings = &line->settings,
                    .invocation = &command->invocation,
                    .toolchain = worker.toolchain,
                    .started = start.started},
        .output = {&worker, write_report, prints_to_terminal},
    };
    check_findcuda(line, &command->invocation, worker.toolchain);
    pipeline_start(&worker.pipeline, &line->warnings);
    if (rulebook_is_named_by(&line->settings))
        pipeline_check_rules(&worker.pipeline);
    serve(&worker, text);
    pipeline_free(&worker.pipeline);
    toolchain_free(worker.toolchain);
}

static void note_for_summary(void *self, struct arena *arena, struct diagnostic *diagnostic)
{
    struct worker *worker = self;

    summary_add_from_build(&worker->summary, arena, diagnostic);
    worker->to_report.diagnostic(worker->to_report.self, arena, diagnostic);
}

/* The compiles have made their own fixes and passed their own gates. */
static void work_on_build(struct command_line *line, struct order start, struct buffer *text)
{
    const struct settings *given = &line->settings;
    struct settings for_summary = {.format =
                                       given->format == FORMAT_RAW ? FORMAT_GNU : given->format,
                                   .color = given->color,
                                   .rules = given->rules,
                                   .library = given->library,
                                   .disable = given->disable,
                                   .full = given->full};
    struct settings for_output = for_summary;
    struct worker worker = {
        .stream = STREAM_ERR, .message_stream = STREAM_ERR, .sarif_dir = given->sarif_dir};
    struct fact_list machine = machine_facts(line->arena, buffer_str(text), false);
    struct report_output output = {&worker, write_report,
                                   start.is_terminal[STREAM_OUT] && start.is_terminal[STREAM_ERR]};

    if (given->format != FORMAT_GNU && given->format != FORMAT_MSBUILD)
        for_output.format = FORMAT_RAW;
    worker.pipeline = (struct pipeline){.context = {.settings = &for_output, .machine = &machine},
                                        .output = output};
    worker.summary.pipeline = (struct pipeline){.context.settings = &for_summary, .output = output};
    summary_start(&worker.summary);
    pipeline_start(&worker.pipeline, &line->warnings);
    worker.to_report = worker.pipeline.from_tools;
    worker.pipeline.from_tools.diagnostic = note_for_summary; /* its `self` is our first member */
    serve(&worker, text);
    pipeline_free(&worker.pipeline);
    summary_free(&worker.summary);
}

int run_worker(struct command_line *line)
{
    struct command command;
    struct order start = {0};
    struct buffer text = {0};
    struct str fault;
    bool ready = receive(&start, &text) && start.kind == ORDER_START &&
                 (start.is_build ||
                  command_resolve(line->arena, &line->settings, &line->words, &command, &fault));

    signals_survive_writes();
    if (ready && start.is_build)
        work_on_build(line, start, &text);
    else if (ready)
        work(line, &command, start, &text);
    buffer_free(&text);
    return ready ? EXIT_SUCCESS : EXIT_FAILURE;
}
