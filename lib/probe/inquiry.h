/* What the probes of one mistake share. Their patterns and word lists are in
 * rules/data/probes.yaml. */
#pragma once

#include "locate/mistake.h"

struct inquiry {
    struct unit *unit;
    struct arena *arena;
    struct mistake *mistake;
    struct member *member;     /* the one that gets the facts */
    struct map *unknown_names; /* of the earlier mistakes, so no cure for this one */
};

/* Whether the text shows the sign. `captures` may be NULL. */
bool inquiry_reads(struct inquiry *inquiry, enum sign sign, struct str text,
                   struct fact_list *captures);

/* An empty value sets nothing. */
void inquiry_learn(struct inquiry *inquiry, enum fact_id fact, struct str value);
void inquiry_learn_number(struct inquiry *inquiry, enum fact_id fact, size_t number);
/* The place that a rule means by `at: declaration`. */
void inquiry_learn_place(struct inquiry *inquiry, struct location at);
/* "'a', 'b' or 'c'". */
struct str quoted_list(struct arena *arena, const struct str_list *items, const char *last_joint);

/* The token of the unit's text at which the front end pointed; NO_TOKEN if it is unknown. */
size_t inquiry_caret(struct inquiry *inquiry, const struct member *member);
/* The same, or else the first token with that text on the line. */
size_t inquiry_find(struct inquiry *inquiry, struct str word);

/* Whether nobody would write the one on purpose where the other is in scope. */
bool is_typo_of(struct str written, struct str known);
/* In the user's files, also under an #if that is off: a name that comes twice is meant. */
bool is_written_once(struct unit *unit, struct str name);

/* Whether the user's files declare the name under an #if that may have left it out of the unit.
 * `function` is the one that uses it. */
bool learn_left_out(struct inquiry *inquiry, struct str name, const struct decl *function);

/* Each looks at the mistake's first error. */
void probe_name(struct inquiry *inquiry);
void probe_header(struct inquiry *inquiry);
void probe_call(struct inquiry *inquiry);
void probe_definition(struct inquiry *inquiry);
void probe_variable(struct inquiry *inquiry);
void probe_operator(struct inquiry *inquiry);
void probe_macro(struct inquiry *inquiry);
void probe_assertion(struct inquiry *inquiry);

/* These pose the questions that the probes would, so that one run answers all. */
void pose_call(struct inquiry *inquiry);
void pose_values(struct inquiry *inquiry);
void pose_operand(struct inquiry *inquiry);
void pose_for_all(struct unit *unit);
