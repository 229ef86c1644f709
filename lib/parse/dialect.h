/* What the compilers' parsers share. Each `start` returns false, and each `continue` LINE_TEXT,
 * for a line that is not its own. */
#pragma once

#include "parse/parser.h"

enum place_style {
    PLACE_NONE,
    PLACE_PARENTHESES, /* k.cu(3): or k.cu(3,5) : */
    PLACE_COLONS,      /* k.cu:3: or k.cu:3:5: */
};

/* A line split at its first ": ". With PLACE_NONE, `at.path` is whatever stood before. */
struct placed_line {
    const struct log_line *line;
    enum place_style style;
    struct location at;
    struct str rest;
};

struct placed_line place_line(const struct log_line *line);
/* Reads all of "k.cu:3" or "k.cu:3:5". */
bool read_colon_place(struct str text, struct location *at);
/* Takes "error", "fatal error", "warning" and the like off the front. */
bool eat_severity(struct str *text, enum severity *severity);
/* Takes ": " or " : " off the front. */
bool eat_colon(struct str *text);
/* What stands between the first and the last quote, of any kind; empty if there is none. */
struct str quoted_part(struct str text);
/* An excerpt of GCC's or ours: "17 | x = y;", "| ^~~", "+++ |+#include <x>" or "......". */
bool line_has_gutter(struct str text);

/* Closes the open diagnostic and opens an empty one. */
struct diagnostic *parser_begin(struct parser *parser, enum tool tool, const struct log_line *line);
void parser_add_note(struct parser *parser, struct location at, struct str text);
void parser_add_frame(struct parser *parser, enum frame_kind kind, struct location at,
                      struct str entity);

bool edg_start(struct parser *parser, const struct placed_line *placed);
enum line_role edg_continue(struct parser *parser, const struct placed_line *placed);
/* LINE_SUMMARY, LINE_HINT, LINE_ASIDE or LINE_TEXT. */
enum line_role edg_between(struct parser *parser, struct str text);

bool gcc_start(struct parser *parser, const struct placed_line *placed);
enum line_role gcc_continue(struct parser *parser, const struct placed_line *placed);
enum line_role gcc_between(struct str text);
void gcc_close(struct parser *parser);
/* The lines that GCC prints before a message: includes, the function, the chain. */
bool gcc_context_read(struct parser *parser, const struct placed_line *placed, bool starts);
/* The #include lines just listed lead to `path`. */
void gcc_context_link_includes(struct parser *parser, struct str path);
/* Takes a note that is a frame of Clang's chain, or of a macro's expansion. */
bool clang_read_frame(struct parser *parser, struct location at, struct str note);

bool msvc_start(struct parser *parser, const struct placed_line *placed);
enum line_role msvc_continue(struct parser *parser, const struct placed_line *placed);
void msvc_close(struct parser *parser);
