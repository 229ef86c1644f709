/* Keeps the PTX, and the preprocessed and instantiated sources, that nvcc writes to its TMPDIR and
 * deletes at its end, by giving each a second name as it appears. */
#pragma once

#include <uv.h>

#include "base/map.h"
#include "driver/command.h"
#include "project/side_pass.h"

#define CAPTURE_PREFIX "held-" /* of the second name; nvcc removes only what starts "tmpxft_" */

#define INSTANTIATED_EXTENSION ".cudafe1.gpu"

/* Where the PTX of a command is to be had. */
enum capture_source {
    CAPTURE_NOTHING,
    CAPTURE_TEMPORARY, /* in a private TMPDIR */
    CAPTURE_KEPT,      /* where --keep leaves it */
    CAPTURE_REPEATED,  /* only from a side pass */
};

enum capture_source capture_source_of(const struct command *command);

/* Where the file that nvcc gave this name is kept. */
struct str capture_held_path(struct arena *arena, struct str scratch, struct str name);

/* Set `arena`; zero the rest. */
struct capture {
    struct arena *arena;
    struct str scratch;
    struct map held;
    bool is_packed; /* nvcc has begun a fat binary, so it is done with a source's device code */
    int folder_fd;
    uv_signal_t notice;
    uv_timer_t poll;
};

void capture_start(struct capture *capture, uv_loop_t *loop, struct str scratch);
/* Looks at once, without waiting for the watch. Does nothing unless started. */
void capture_scan(struct capture *capture);
/* Lets go of the folder. */
void capture_stop(struct capture *capture);

/* Works out which of the files that a compile left belongs to which source and target. */

/* These read no PTX. Where only that or the targets can tell, `virtual_arch` stays empty. */
struct captured_ptx_list captured_from_temporary(struct arena *arena,
                                                 const struct invocation *invocation,
                                                 struct str scratch);
/* The preprocessed source that nvcc wrote last, as `host_input` or `device_input`. */
struct captured_ptx captured_last_input(struct arena *arena, struct str scratch);
/* The files of --keep, for these virtual architectures; one empty name stands for the default. */
struct captured_ptx_list captured_from_kept(struct arena *arena,
                                            const struct invocation *invocation,
                                            const struct str_list *archs);
