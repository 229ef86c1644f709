/* One mistake: the diagnostics that it caused, each with its place in the user's code. */
#pragma once

#include "cxx/decl.h"
#include "symbols/unit.h"

enum placing {
    PLACED_NOWHERE,      /* the text holds no line of the user's */
    PLACED_AT_ORIGIN,    /* raised at the user's line */
    PLACED_BY_CHAIN,     /* raised elsewhere, on behalf of the user's line */
    PLACED_BY_NAME,      /* at the declaration of something that the text names */
    PLACED_BY_DIRECTIVE, /* at the #define or #include that broke a library header */
};

struct member {
    struct diagnostic *diagnostic;
    struct mistake *mistake; /* its own, until that is folded into another */
    struct str reason;       /* why it was folded: a phrase that follows "because" */
    enum placing placing;
    struct location at;
    /* Frames at the user's lines, or NULL. `blamed` is the one at `at`. */
    const struct frame *innermost, *outermost, *blamed;
    /* The line to blame may be among frames that the compiler left out: a line of the function
     * that `at` calls, or of a functor that it hands to the library. */
    bool is_cut_short, may_hide_functor;
    bool blames_caller; /* its template works for other callers */

    /* Shortened at first use, by the functions below. */
    struct str message, full_message, call;
    struct str_list notes, frames;
    struct meaning meaning; /* set with `message` */

    /* The first error that the same setting, or the same fault of the toolchain, causes. */
    struct member *same_setting, *same_toolchain;
    bool is_silent;       /* it is in its mistake's `silent` */
    bool is_only_a_use;   /* it is silent but for its place, which is listed */
    struct str main_file; /* normalized; empty if unknown, with a NULL `ptr` until asked */
};

struct member_list {
    LIST_OF(struct member *);
};

struct mistake {
    struct member_list members; /* the first gives its severity; none once it is folded */
    struct member_list silent;  /* those that have nothing to add to its wording */
    /* The edit after which a copy no longer gave these errors, if that is why they are one. */
    struct note evidence;
    struct note common;           /* what else they share, in words for the user */
    struct fix mend;              /* has edits if it is also the cure */
    struct source_change *change; /* changes/changes.h */
};

struct mistake_list {
    LIST_OF(struct mistake *);
};

struct str member_message(struct unit *unit, struct member *member);
/* What the message means; SIGN_COUNT if it is of no kind. */
enum sign member_kind(struct unit *unit, struct member *member);
/* What its kind has captured under that name. */
struct str member_capture(struct unit *unit, struct member *member, const char *name);
/* What the shortened message quotes first; empty if it quotes nothing. */
struct str member_first_quoted(struct unit *unit, struct member *member);
/* The message with its details, such as the operand types, on the one line. */
struct str member_full_message(struct unit *unit, struct member *member);
bool note_is_detail(const struct unit *unit, const struct note *note);
/* The entity that the user's innermost line needed; empty without a chain. */
struct str member_call(struct unit *unit, struct member *member);
/* These give the text of the diagnostic's note or frame with that index. */
struct str member_note(struct unit *unit, struct member *member, size_t index);
struct str member_frame(struct unit *unit, struct member *member, size_t index);
/* The tag of the extended lambda that the diagnostic is about; empty if it is about none. */
struct str member_lambda(struct unit *unit, struct member *member);
/* Whether a library raised it, and the only line of the user's in its chain is the call. */
bool member_is_shallow(const struct member *member);
static inline bool member_is_error(const struct member *member)
{
    return member->diagnostic->severity == SEVERITY_ERROR;
}

/* Whether it only reports the damage of an earlier error. */
bool member_follows_on(struct unit *unit, const struct member *member);

/* In the statements that have a part on that line; none if its file cannot be read. */
struct syntax_list names_in_statement(struct unit *unit, struct location at);

/* One member for each diagnostic, each a mistake of its own. */
struct member_list members_of(struct arena *arena, const struct diagnostic_list *diagnostics);
/* A new one of that member alone, which the caller takes out of any other. */
struct mistake *mistake_of(struct arena *arena, struct member *member);
/* Whether it is the first member of its mistake, which is reported in its place. */
bool member_leads(const struct member *member);
/* All folding goes through these, which move the other's members. */
void mistake_absorb(struct arena *arena, struct mistake *mistake, struct mistake *other,
                    struct str reason);
void mistake_absorb_silently(struct arena *arena, struct mistake *mistake, struct mistake *other,
                             struct str reason);
void mistake_absorb_as_uses(struct arena *arena, struct mistake *mistake, struct mistake *other,
                            struct str reason);

/* The front end and the host compilers; the other tools' messages come placed and folded. */
bool is_from_compiler(const struct diagnostic *diagnostic);
