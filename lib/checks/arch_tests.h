/* Where the user's code asks for the target: in an #if, or through a macro or a constant. */
#pragma once

#include "checks/view.h"
#include "cxx/conditions.h"

enum test_kind {
    TEST_GROUP,     /* from an #if to its #endif */
    TEST_CODE,      /* a macro that stands for other code on other targets, as NV_IF_TARGET does */
    TEST_CONDITION, /* of an "if" or a "?" */
    TEST_ARGUMENT,  /* of a template */
    TEST_VALUE,     /* any other use of a number */
};

struct arch_test {
    enum test_kind kind;
    struct spot spot;
    struct spot cause;         /* the test itself, or the one that defines what it uses */
    struct token_range tokens; /* as written: the group or statement, and what it may skip */
    size_t at;                 /* of the spot */
    struct line_span span;
    struct by_target outcome; /* of a group, the line of the side that is taken */
    const bool *is_reached;   /* for each slot */
};

/* A group comes before the groups around it. */
struct arch_tests {
    LIST_OF(struct arch_test *);
    struct conditions conditions;
};

/* Worked out once for a view. A unit that names no target costs one search of its files. */
struct arch_tests *view_arch_tests(struct view *view);
/* Whether both slots reach the test, and get different answers. */
bool arch_test_separates(const struct arch_test *test, size_t a, size_t b);
bool arch_test_tells_gpus_apart(const struct arch_test *test);
/* The #if, #elif or #else that the slot takes in the spot's group, or else the #endif. NULL if the
 * spot is no directive. */
const struct directive *arch_side_taken(struct arch_tests *tests, struct spot spot, size_t slot);
/* The written tokens of that side; the whole of any other test. */
struct token_range arch_test_side(struct arch_tests *tests, const struct arch_test *test,
                                  size_t slot);

struct arch_test_list {
    LIST_OF(const struct arch_test *);
};

enum following {
    FOLLOW_NAMESAKES, /* all that a name may mean */
    FOLLOW_MEANT,     /* only a name with one declaration */
};

/* Those on these lines, and in what they name, however indirectly; the nearest first. */
struct arch_test_list arch_tests_behind(struct view *view, struct line_span span,
                                        enum following following);

struct place spot_place(struct analysis *analysis, struct spot spot);
/* finding_add, pointing at the spot. */
struct finding *finding_add_on(struct view *view, struct str code, struct spot spot,
                               const struct str_list *targets);
