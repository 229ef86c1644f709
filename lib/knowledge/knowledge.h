/* What rule files say, as the stages use it. docs/rules.md describes each part. */
#pragma once

#include "base/document.h"
#include "knowledge/backend_patterns.h"
#include "knowledge/gpus.h"
#include "knowledge/prefilter.h"
#include "knowledge/signs.h"
#include "knowledge/vocabulary.h"

#define RULES_FORMAT_VERSION 1

/* The texts of a diagnostic that a condition searches, in the order in which it does. */
enum field {
    FIELD_MESSAGE,
    FIELD_CODE,
    FIELD_NOTE,
    FIELD_FRAME,
    FIELD_CALL,
    FIELD_FILE,
    FIELD_SOURCE,
    FIELD_COUNT,
};

struct condition_list {
    LIST_OF(struct condition);
};

struct condition {
    unsigned kinds, tools, severities; /* one bit for each that is allowed; 0 allows all */
    struct pattern_list fields[FIELD_COUNT];
    struct pattern *uses;
    unsigned ways; /* of that use: a bit for each enum name_use; 0 allows all */
    struct str find;
    struct str needs; /* a template for a flag */
    struct fact_test_list facts;
    struct condition_list unless;
    struct fact_list set;
};

enum rule_place {
    RULE_AT_BLAME,
    RULE_AT_INNERMOST,
    RULE_AT_OUTERMOST,
    RULE_AT_LAMBDA,
    RULE_AT_DECLARATION,
};

struct rule_line {
    enum note_kind kind;
    enum standing standing;
    struct str text, condition;
    bool at_declaration;
    struct condition_list when; /* empty, or one must hold */
};

struct rule_fix {
    struct fix fix; /* its texts are templates */
    struct condition_list when;
};

struct rule {
    struct str id;
    struct condition_list conditions;
    struct str_list say;
    struct {
        LIST_OF(struct rule_line);
    } lines;
    enum rule_place at;
    struct {
        LIST_OF(struct rule_fix);
    } fixes;
    bool is_built_in, is_disabled;
    struct str path;         /* of its file */
    const struct node *node; /* for `explain` and `examples`; NULL unless `is_strict` */
};

struct rule_list {
    LIST_OF(struct rule *);
};

/* The settings use these ids for many rules at once, so no rule may have one. */
static inline bool rule_id_is_group(struct str id)
{
    return str_is_among(id, "all precision target");
}

/* The group of a rule that words findings. */
static inline struct str finding_group(struct str id)
{
    return str_is_among(id, "arch-empty-kernel arch-test-in-host arch-test-impossible")
               ? STR("target")
               : STR("precision");
}

struct library {
    struct str name, marker;
    struct pattern_list paths;
    struct str_list namespaces;
};

struct rewrite {
    struct pattern *from;
    struct str to;
};

struct type_spelling {
    struct str from, to;
};

struct type_spelling_list {
    LIST_OF(struct type_spelling);
};

enum fold_scope {
    FOLD_LINE,
    FOLD_STATEMENT,
    FOLD_CALL,
    FOLD_LAMBDA,
    FOLD_FUNCTION,
    FOLD_UNIT,
};

struct fold {
    struct condition_list first, then; /* with only `kind`, `message` and `facts` */
    struct str_list same;              /* which captures of their kinds count */
    bool quotes_then;
    enum fold_scope within;
    struct str declared, introduces, not_included;
    bool needs_balance, needs_same_word;
    struct str because;
};

struct table_row {
    struct str key;
    struct str_list words;
};

struct table {
    LIST_OF(struct table_row *);
    struct map by_word; /* to its first row */
};

struct knowledge {
    struct arena arena;
    bool is_strict; /* read the built-in files whole, and compile their patterns at once */
    struct rule_list rules;
    struct prefilter rule_filter, fold_filter; /* once all are loaded; of a fold, its `then` */
    struct {
        LIST_OF(struct library);
    } libraries;
    struct {
        LIST_OF(struct rewrite);
    } rewrites;
    struct {
        LIST_OF(struct fold);
    } folds;
    struct map spellings; /* a template's name to its struct type_spelling_list */
    struct map tables;    /* a table's name to its struct table */
    struct sign_entry_list signs[SIGN_COUNT];
    struct backend_pattern_list backend_patterns;
    struct gpus gpus;
    struct vocabulary *vocabulary; /* apart, since it remembers its answers */
    struct pattern_list every_pattern;
};

/* Adds a parsed file. Its texts must last as long as the knowledge, and so must its nodes if
 * `is_strict`. After a failure, which the document describes, the knowledge may hold part of it. */
bool knowledge_add(struct knowledge *knowledge, struct document *document, bool is_built_in);
void knowledge_free(struct knowledge *knowledge);
struct rule *knowledge_rule(const struct knowledge *knowledge, struct str id);
/* Whether it words what the precision checks find. */
bool rule_is_for_findings(const struct rule *rule);

/* "; did you mean ...?" for an id that no rule has; may be empty. */
struct str knowledge_suggest_id(const struct knowledge *knowledge, struct arena *arena,
                                struct str id);
/* The key under which the table lists the word; a NULL `ptr` if it does not. */
struct str knowledge_look_up(const struct knowledge *knowledge, struct str table, struct str word);
/* The words that the table lists under the key. */
struct str_list knowledge_words(const struct knowledge *knowledge, const char *table,
                                struct str key);
/* Whether the word is one of the libraries' namespaces. */
bool knowledge_names_library(const struct knowledge *knowledge, struct str word);
