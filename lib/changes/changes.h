/* Explains errors by the edits made since a revision; docs/changes.md has the rules. */
#pragma once

#include "locate/mistake.h"

struct source_change {
    struct note edit;       /* the same for all that one edit has changed, in every unit */
    struct str purpose;     /* if set, the same for changes that are one edit wherever they are */
    struct str name;        /* of what has changed */
    struct str what;        /* "'scale' has the new parameter 'float bias'" */
    struct location at;     /* where that is, or was */
    struct note was, now;   /* the two texts, if `what` does not hold them */
    const char *kind;       /* for the fact `changed`; may be NULL */
    bool is_hiding;         /* the name is still declared, so its usual cure holds */
    struct str statement;   /* `what`, with the revision */
    struct str_list others; /* what else the edit has changed that errors are about */
};

/* Sets the `change` of each mistake that an edit explains, and folds those of one edit. */
void fold_by_changes(struct unit *unit, struct mistake_list *mistakes);
