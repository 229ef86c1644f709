/* Tests a rule's condition against one member of a mistake. */
#pragma once

#include "anchor/mistake.h"

/* Set `unit` and `member`; a match fills in the rest. */
struct trial {
    struct unit *unit;
    struct member *member;
    struct fact_list captures;
    struct declaration declaration; /* what `find` found */
};

/* The names that every template may use; ends in NULL. */
extern const char *const built_in_facts[];

bool condition_holds(const struct condition *condition, struct trial *trial);
/* A template over the trial's captures and facts; a NULL `ptr` if a name has no value. */
struct str trial_expand(struct trial *trial, struct str text);
