/* Folds by experiment: mends a guessed cause in a copy, compiles it, and folds what has gone. */
#pragma once

#include "locate/mistake.h"
#include "project/mended.h"

struct mender {
    struct unit *unit;
    const struct mistake_list *mistakes; /* those that are folded have no members */
    struct str source;
    struct mend proven; /* every later guess is tried on top of these */
    struct map settled; /* the mistakes that have gone in a copy */
};

/* What a copy gave. */
struct outcome {
    struct mend mend;
    struct diagnostic_list left;
    struct mistake_list gone;    /* in their order */
    size_t errors_gone;          /* of those mistakes */
    struct diagnostic_list news; /* errors at places that had none */
};

/* It has no `source` in a log, or with probe=off. */
struct mender mender_of(struct unit *unit, const struct mistake_list *mistakes);

/* Whether it is an error of the front end's that no copy has mended yet. */
bool mender_is_open(const struct mender *mender, const struct mistake *mistake);
size_t mender_count_open(const struct mender *mender);
/* False if the copy proves nothing. With `by_column`, the errors of one line are told apart. */
bool mender_try(struct mender *mender, struct mend guess, bool by_column, struct outcome *outcome);
/* Makes what has gone one mistake, and returns it. `silently` if the others need no note. */
struct mistake *mender_accept(struct mender *mender, const struct outcome *outcome,
                              struct note evidence, bool silently);
/* Tries the guess, and accepts it if that mistake is the first of several errors to go. */
bool mender_folds(struct mender *mender, const struct mistake *mistake, struct mend guess,
                  struct note evidence, bool silently);

/* As mender_accept, but the error moves to the cause, which rules/syntax words from the `mend` of
 * the facts that this returns. `cure` is its fix. */
struct fact_list *mender_blame(struct mender *mender, const struct outcome *outcome,
                               const char *mend, struct location at, struct fix cure);
/* Whether the copy has lost that mistake, and has no new syntax error. Errors of other kinds were
 * hidden while the parser was astray. */
bool mender_mends_syntax(struct mender *mender, struct mend guess, const struct mistake *mistake,
                         struct outcome *outcome);

/* The guesses. */
void mend_stray_text(struct mender *mender);
void mend_branches(struct mender *mender);
void mend_unknown_name(struct mender *mender, const struct mistake *mistake);
void mend_lost_class(struct mender *mender, const struct mistake *mistake);
void mend_namespace(struct mender *mender);
void mend_syntax(struct mender *mender);
void mend_header(struct mender *mender, const struct mistake *mistake);
void mend_caller(struct mender *mender, const struct mistake *mistake);
void mend_declarations(struct mender *mender);

/* For a function outside any class: the one member with its name and parameters, if nothing defines
 * that. */
const struct decl *member_meant_by(struct unit *unit, const struct decl *function);

/* A slip with a brace, as the indentation shows it. */
enum brace_slip_kind {
    BRACE_FINE,
    BRACE_UNCLOSED, /* `brace` lacks its closer, which belongs after the token `after` */
    BRACE_UNOPENED, /* `brace` lacks its opener, which belongs after the token `after` */
    BRACE_EXTRA,
};

struct brace_slip {
    enum brace_slip_kind kind;
    size_t brace, after;
    struct str indentation; /* of the block's heading */
    bool is_anywhere;       /* no indentation shows where it belongs */
};

/* The last token before that one which is no directive. */
size_t last_code_before(struct source_file *file, size_t at);
/* How many more braces open than close. */
int brace_balance(struct source_file *file);
struct brace_slip brace_slip_in(struct arena *arena, struct source_file *file);
/* The white space before the token's line. */
struct str indentation_of(struct source_file *file, size_t token);
bool ends_a_class(struct source_file *file, size_t token);
/* Whether the edit, which adds or removes `token`, is the only way to read the broken text. */
bool has_one_reading(struct arena *arena, struct source_file *file, struct edit cure,
                     struct str token);
/* The same for a brace before the token `next`: all of the file's indentation must bear it out. */
bool brace_is_certain(struct arena *arena, struct source_file *file, struct edit cure, size_t next);
