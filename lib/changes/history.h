/* The user's side of a unit, as it is and as it was. */
#pragma once

#include "changes/changes.h"

/* A sentence that is cut to fit may come to say the opposite. */
#define LONGEST_CHANGE 220

struct line_fate {
    bool is_kept;
    uint32_t other; /* its line in the other text, or where the lines that replace it start */
    uint32_t hunk;  /* the old line at which the last hunk up to here starts */
};

/* One file. With no edit, `old` is `now`; a new file has no `old`. */
struct version {
    struct str path;
    struct source_file *now, *old;
    struct line_fate *new_lines, *old_lines; /* by line, if it is edited */
    /* Of a header that is no longer included, which has no `now`: the line that led to it. */
    struct version *includer;
    const struct directive *include;
};

/* A declaration or a macro. */
struct entity {
    struct version *version;
    bool is_old;
    struct str name;
    uint32_t line;
    const struct decl *decl;
    struct macro_definition *macro;
    bool may_be_inactive; /* its file defines the macro or alias more than once */
};

struct entity_list {
    LIST_OF(struct entity);
};

struct history {
    struct unit *unit;
    struct arena *arena;
    struct str revision;
    struct location failed_include; /* whose header the compiler has not found */
    struct {
        LIST_OF(struct version *);
    } versions;
    struct map entities[2]; /* those outside functions, by `is_old` and by name */
};

/* False if no file has changed, or none can be compared. */
bool history_read(struct history *history);
/* NULL for a file that is not the unit's. */
struct version *history_version(struct history *history, struct str path);
const struct entity_list *history_named(struct history *history, bool is_old, struct str name);

/* Fills the fates of the lines; false if too much has changed. */
bool compare_lines(struct arena *arena, struct version *version);
bool is_untouched(struct history *history, struct location statement);
/* The word that stood in the name's place on that line, if the line was edited. */
struct str replaced_word(struct version *version, uint32_t line, struct str name);
size_t new_lines_with(struct version *version, struct str name);
/* What the name would have meant at a line of today's, if that is a local or a parameter. */
const struct decl *old_local(struct history *history, struct version *version, uint32_t line,
                             struct str name);

struct entity entity_of(struct version *version, bool is_old, const struct decl *decl);
/* All that stands outside functions, but for the definitions of members outside their class. */
struct entity_list entities_in(struct arena *arena, struct version *version, bool is_old);
/* The namespaces and classes around it. An unnamed class goes by its typedef, and an
 * enumeration counts only if it is scoped. */
struct str scope_of(struct arena *arena, const struct decl *decl);
/* Its declaration without a body, or its #define. */
struct str entity_text(struct arena *arena, const struct entity *entity);
/* Of a macro, a constant or an enumerator. */
struct str entity_value(struct arena *arena, const struct entity *entity);
struct line_fate entity_fate(const struct entity *entity);
/* In today's file. */
struct location entity_place(const struct entity *entity);
/* Those of the other side that have its name and scope. */
struct entity_list counterparts(struct history *history, const struct entity *entity);
/* Whether it is a member of a class that the other side lacks. */
bool goes_with_its_class(struct history *history, const struct entity *entity);

/* Whether the error is about the member that a constructor's initialiser names. */
bool is_at_initializer(struct unit *unit, struct member *member);
/* Whether the look-up that failed would find it. */
bool is_in_reach(struct history *history, struct member *member, const struct entity *entity);
/* With what stands in its place, or where it has moved to. */
struct source_change removal_of(struct history *history, const struct entity *old);
/* "`sort` 'name' was added". */
struct source_change addition_of(struct arena *arena, const struct entity *now, const char *sort);
/* Each of these gives a change with no `what` if it finds none. */
struct source_change find_removal(struct history *history, struct member *member);
struct source_change find_alteration(struct history *history, struct member *member);
struct source_change find_hiding(struct history *history, struct member *member);
struct source_change find_addition(struct history *history, struct member *member);

/* Of a class, its heading with the bases. */
struct str type_text(struct arena *arena, const struct entity *entity);
bool same_type(struct arena *arena, const struct entity *a, const struct entity *b);
bool same_parameters(struct arena *arena, const struct entity *a, const struct entity *b);
/* Whether the other side has it too, with the same parameters, type and value. */
bool has_twin(struct history *history, const struct entity *entity);
/* Of the overloads that are new, the one in its hunk, or else any. */
const struct entity *successor(struct history *history, const struct entity *old);
/* How the member of a class differs that a value in braces goes to. */
struct source_change field_change(struct arena *arena, const struct entity *old,
                                  const struct entity *now, const struct syntax *value);
/* How the parameters of a function differ. */
struct source_change parameter_change(struct arena *arena, const struct entity *old,
                                      const struct entity *now);
/* With its places and both texts. Changes in one hunk that have the same `tag` are one edit. */
struct source_change change_between(struct arena *arena, const struct entity *old,
                                    const struct entity *now, struct str what, struct str tag);
