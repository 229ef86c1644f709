#include "driver/capture.h"

#include <fcntl.h>

#include "base/file.h"
#include "base/path.h"

#define POLL_MS 10

/* -v prints TMPDIR, a program under --run would inherit it, and so would sccache's daemon, which
 * outlives our folder. */
static bool leaves_tmpdir_alone(const struct command *command)
{
    const struct invocation *invocation = &command->invocation;

    return invocation_has(invocation, OPTION_KEEP) ||
           invocation_has(invocation, OPTION_OBJECT_TEMP) ||
           invocation_has(invocation, OPTION_VERBOSE) || invocation->phase == OPTION_RUN ||
           str_is(command->cache, "sccache");
}

enum capture_source capture_source_of(const struct command *command)
{
    const struct invocation *invocation = &command->invocation;

    if (!invocation_makes_ptx(invocation) ||
        str_has(invocation_value(invocation, OPTION_HOST_COMPILER), STR("sccache")))
        return CAPTURE_NOTHING;
    if (!leaves_tmpdir_alone(command))
        return CAPTURE_TEMPORARY;
    /* Here a hit cannot be told from a miss, and kept files may be an earlier compile's. */
    if (command->cache.len)
        return command->insists_on_ptx ? CAPTURE_REPEATED : CAPTURE_NOTHING;
    return invocation_has(invocation, OPTION_KEEP) ? CAPTURE_KEPT : CAPTURE_REPEATED;
}

static bool is_wanted(struct str name)
{
    return !str_starts(name, STR(CAPTURE_PREFIX)) &&
           (str_ends(name, STR(".ptx")) || str_ends(name, STR(".cpp1.ii")) ||
            str_ends(name, STR(".cpp4.ii")) || str_ends(name, STR(INSTANTIATED_EXTENSION)));
}

struct str capture_held_path(struct arena *arena, struct str scratch, struct str name)
{
    return path_join(arena, scratch, str_format(arena, CAPTURE_PREFIX "%.*s", STR_ARG(name)));
}

/* A file that is gone already, or on a file system without links, leaves an empty one. */
static void hold(struct capture *capture, struct arena *arena, struct str name)
{
    struct str from = path_join(arena, capture->scratch, name);
    struct str to = capture_held_path(arena, capture->scratch, name);
    uv_fs_t request;

    if (uv_fs_link(NULL, &request, from.ptr, to.ptr, NULL) != 0)
        file_replace(to, STR(""), 0600);
    uv_fs_req_cleanup(&request);
}

void capture_scan(struct capture *capture)
{
    struct arena arena = {0};
    struct str_list names = {0};

    if (!capture->scratch.len)
        return;
    file_list_folder(&arena, capture->scratch, &names);
    list_each(const struct str, name, &names) {
        capture->is_packed |= str_ends(*name, STR(".fatbin.c"));
        if (is_wanted(*name) && map_add(capture->arena, &capture->held, *name))
            hold(capture, &arena, *name);
    }
    arena_free(&arena);
}

#ifdef F_NOTIFY
static void on_notice(uv_signal_t *notice, int signal_number)
{
    (void)signal_number;
    capture_scan(notice->data);
}

/* uv_fs_event is no use here: it wakes us for every write to a preprocessed file, and Linux takes
 * 8 to 20 ms to close its inotify descriptor. */
static bool ask_for_notices(struct capture *capture, uv_loop_t *loop)
{
    capture->folder_fd = open(capture->scratch.ptr, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    capture->notice.data = capture;
    return capture->folder_fd > 0 && uv_signal_init(loop, &capture->notice) == 0 &&
           uv_signal_start(&capture->notice, on_notice, SIGURG) == 0 &&
           fcntl(capture->folder_fd, F_SETSIG, SIGURG) == 0 &&
           fcntl(capture->folder_fd, F_NOTIFY, DN_CREATE | DN_MULTISHOT) == 0;
}
#else
static bool ask_for_notices(struct capture *capture, uv_loop_t *loop)
{
    (void)capture, (void)loop;
    return false;
}
#endif

static void on_poll(uv_timer_t *poll)
{
    capture_scan(poll->data);
}

void capture_start(struct capture *capture, uv_loop_t *loop, struct str scratch)
{
    capture->scratch = scratch;
    if (ask_for_notices(capture, loop))
        return;
    uv_timer_init(loop, &capture->poll);
    capture->poll.data = capture;
    uv_timer_start(&capture->poll, on_poll, POLL_MS, POLL_MS);
}

void capture_stop(struct capture *capture)
{
    if (capture->folder_fd > 0)
        file_close(capture->folder_fd);
    capture->folder_fd = 0;
    capture->scratch = (struct str){0};
}
