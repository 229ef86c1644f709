/* What passes between the guard and its worker. Both are this same program, so the headers travel
 * as they lie in memory. */
#pragma once

#include "base/str.h"
#include "os/system.h"

#define WORKER_OPTION "--wrap-worker"

enum order_kind {
    ORDER_START, /* the text is the scratch folder */
    ORDER_FEED,  /* the text is what the compiler wrote to `stream` */
    ORDER_AHEAD, /* all PTX is written, and the compiler has only host code left */
    ORDER_FINISH,
};

/* Followed by `length` bytes of text. Each order gets one REPLY_DONE. */
struct order {
    enum order_kind kind;
    enum stream stream;
    uint32_t length;
    uint64_t started;               /* ORDER_START: see struct context */
    bool is_terminal[STREAM_COUNT]; /* ORDER_START */
    bool is_build;                  /* ORDER_START */
    bool compiled;                  /* ORDER_FINISH */
};

enum reply_kind {
    REPLY_DONE,
    REPLY_WAITING, /* for a tool, which may take as long as a compile */
    REPLY_WORKING,
};

/* Followed by the text to print on each stream. */
struct reply {
    uint64_t length[STREAM_COUNT];
    uint64_t settled[STREAM_COUNT]; /* how much of the compiler's output has now been answered */
    enum reply_kind kind;
    bool fails_compile;
};
