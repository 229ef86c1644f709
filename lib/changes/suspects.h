/* The search through the names of a failing statement for the one that an edit has changed. */
#pragma once

#include "changes/history.h"

/* From the likeliest cause to the least likely. */
enum suspicion {
    SUSPECT_CALLEE,
    SUSPECT_BY_MESSAGE,
    SUSPECT_BY_CARET, /* of a message that is not about types */
};

struct suspect_search {
    struct history *history;
    struct arena *arena;
    struct member *member;
    enum sign kind;
    struct str message; /* with what the line instantiates */
    bool is_untouched;
    size_t caret;
    struct syntax *declared;  /* the name whose declaration is in error */
    struct syntax *returning; /* the name of the function whose `return` is */
    struct syntax *item;      /* the argument, or the value in braces, that holds the caret */
    struct syntax_list names;
    struct map followed;
    enum suspicion suspicion;
    /* The name in hand. */
    struct syntax *name;
    bool is_direct; /* it stands in the failing statement */
};

static inline bool is_in_braces(const struct syntax *item)
{
    return item && syntax_word_is(item->parent, "{");
}

/* How the two differ, if that can cause the error. `now` is NULL for an overload that is gone. */
struct source_change bearing_change(const struct suspect_search *search, const struct entity *old,
                                    const struct entity *now);
/* An operator has no name at its use; it is known by the types of its operands. */
struct source_change changed_operator(struct suspect_search *search);
