/* The tests behind the table of reasons. */
#pragma once

#include "fold/fold.h"

/* Of the members that are filed under one key, a diagnostic is compared with this many. */
#define MOST_COMPARED 32

struct folder {
    struct unit *unit;
    const struct member_list *all;
    struct mistake_list mistakes; /* so far; those that are folded have no members */
    struct member *broken_header; /* the last that was placed at a directive */
    struct backend_search *backend;
    struct map by_place;
    struct map by_subject;   /* the first error about a name, a parameter or a constant */
    struct member *bad_base; /* the last error in the bases of a class */
    const struct decl *derived;
    struct fold_index *fold_indexes; /* one for each fold of the rule files */

    /* Of the member in hand. */
    size_t position;
    struct mistake *own; /* before it joins another */
    struct member_list neighbours;
    struct str because; /* of the fold that known_cause has found */
};

/* The members that were filed under the key, for more to be added. */
struct member_list *members_under(struct arena *arena, struct map *index, uint64_t key);
/* Adds the last few of `filed` that the member may join, the latest first. */
void add_candidates(struct folder *folder, const struct member_list *filed, struct member *member,
                    struct member_list *candidates);
/* Files the member, and returns the earlier ones that share its statement, its call or, where one
 * has no line of the user's, its line of the library. */
struct member_list neighbours_of(struct folder *folder, struct member *member);

static inline uint64_t key_with(uint64_t key, uint64_t part)
{
    return key * 1000003 + part;
}

/* Each of these is asked about two neighbours of one severity. */
bool repeats_in_library(struct folder *folder, struct member *earlier, struct member *member);
bool upsets_its_caller(struct folder *folder, struct member *earlier, struct member *member);
bool repeats(struct folder *folder, struct member *earlier, struct member *member);
bool fails_for_any_arguments(struct folder *folder, struct member *earlier, struct member *member);
/* If some use works, this also marks the two as the faults of their callers. */
bool fails_at_every_use(struct folder *folder, struct member *earlier, struct member *member);
bool is_identical(struct folder *folder, struct member *earlier, struct member *member);
bool is_about_same_token(struct folder *folder, struct member *earlier, struct member *member);
bool are_swapped_arguments(struct folder *folder, struct member *earlier, struct member *member);
bool needs_failed_instantiation(struct folder *folder, struct member *earlier,
                                struct member *member);
bool serves_same_call(struct folder *folder, struct member *earlier, struct member *member);

/* Each of these gives the member that caused this one, or NULL. */
struct member *failed_setting(struct folder *folder, struct member *member);
struct member *failed_toolchain(struct folder *folder, struct member *member);
struct member *broken_header(struct folder *folder, struct member *member);
struct member *known_cause(struct folder *folder, struct member *member);
struct member *missing_template(struct folder *folder, struct member *member);
struct member *same_missing_name(struct folder *folder, struct member *member);
struct member *header_read_twice(struct folder *folder, struct member *member);
struct member *same_holder(struct folder *folder, struct member *member);
struct member *same_constant(struct folder *folder, struct member *member);
struct member *skipped_class(struct folder *folder, struct member *member);
struct member *unknown_base(struct folder *folder, struct member *member);
struct member *damaging_error(struct folder *folder, struct member *member);
struct member *error_with_its_chain(struct folder *folder, struct member *member);

/* Each of these goes through the whole run. */
void fold_by_instruction(struct folder *folder, struct str because);
void fold_by_entry(struct folder *folder, struct str because);
void fold_summaries(struct folder *folder, struct str because);
void fold_by_variable(struct folder *folder, struct str because);
void fold_by_lambda(struct folder *folder, struct str because);
void fold_moved_arguments(struct folder *folder, struct str because);
