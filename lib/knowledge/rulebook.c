#include "knowledge/rulebook.h"

#include <stdlib.h>

#include "base/embedded.h"
#include "base/file.h"
#include "base/path.h"

struct rulebook {
    const struct settings *settings;
    const struct sink *sink;
    struct knowledge knowledge;
    bool is_loaded;
};

struct rulebook *rulebook_new(const struct settings *settings, const struct sink *sink)
{
    struct rulebook *rulebook = xcalloc(1, sizeof(*rulebook));

    rulebook->settings = settings;
    rulebook->sink = sink;
    return rulebook;
}

void rulebook_free(struct rulebook *rulebook)
{
    if (rulebook)
        knowledge_free(&rulebook->knowledge);
    free(rulebook);
}

void rulebook_read_everything(struct rulebook *rulebook)
{
    rulebook->knowledge.is_strict = true;
}

static void complain(struct rulebook *rulebook, enum severity severity, struct location at,
                     const char *outcome, struct str cause)
{
    struct arena arena = {0};
    struct diagnostic warning =
        wrapper_message(severity, at, str_format(&arena, "%s%.*s", outcome, STR_ARG(cause)));

    warning.rule_id = STR("bad-rules");
    facts_learn(&arena, &warning.facts, FACT_CAUSE, cause);
    if (rulebook->sink)
        rulebook->sink->diagnostic(rulebook->sink->self, &arena, &warning);
    arena_free(&arena);
}

static void report_fault(struct rulebook *rulebook, const struct document *document)
{
    complain(rulebook, SEVERITY_WARNING,
             (struct location){document->path, document->error_line, document->error_column},
             "this rule file is left out: ", document->error);
}

/* A trial on empty knowledge comes first, so that a broken file adds nothing. */
static void load_user_file(struct rulebook *rulebook, struct str path)
{
    struct document document = {.arena = &rulebook->knowledge.arena, .path = path};
    struct knowledge trial = {0};

    if (!document_load(&document) || !knowledge_add(&trial, &document, false) ||
        !knowledge_add(&rulebook->knowledge, &document, false))
        report_fault(rulebook, &document);
    knowledge_free(&trial);
}

static void load_user_path(struct rulebook *rulebook, struct str path)
{
    struct arena *arena = &rulebook->knowledge.arena;
    struct str_list names = {0};

    if (!file_is_folder(path) || file_list_folder(arena, path, &names) != 0) {
        load_user_file(rulebook, path);
        return;
    }
    list_each(const struct str, name, &names) {
        if (*name->ptr != '.' && path_has_extension(*name, ".yaml .yml"))
            load_user_file(rulebook, path_join(arena, path, *name));
    }
}

/* Only checking and explaining go back to a rule's nodes. For a compile, one file after another
 * passes through the same memory, without its documentation. */
static void load_built_ins(struct rulebook *rulebook)
{
    static const char *const documentation[] = {"explain", "examples", NULL};
    struct knowledge *knowledge = &rulebook->knowledge;
    struct arena passing = {0};

    for (const struct embedded_file *file = embedded_files; file->name; file++) {
        struct document document = {.arena = &knowledge->arena};

        document.path = str_format(&knowledge->arena, "rules/%s", file->name);
        document.root = knowledge->is_strict ? embedded_tree(&knowledge->arena, file, NULL)
                                             : embedded_tree(&passing, file, documentation);
        if (!knowledge_add(knowledge, &document, true))
            report_fault(rulebook, &document);
        arena_free(&passing);
    }
}

static bool names_a_rule(const struct str_list *ids, const char *groups)
{
    list_each(const struct str, id, ids) {
        if (!str_is_among(*id, groups))
            return true;
    }
    return false;
}

bool rulebook_is_named_by(const struct settings *settings)
{
    return settings->rules.count || names_a_rule(&settings->disable, "all precision target") ||
           names_a_rule(&settings->error, "precision target");
}

static void check_id(struct rulebook *rulebook, enum severity severity, const char *setting,
                     struct str id)
{
    struct knowledge *knowledge = &rulebook->knowledge;

    if (knowledge_rule(knowledge, id))
        return;
    complain(rulebook, severity, (struct location){0}, "",
             str_format(&knowledge->arena, "'%s' names '%.*s', which is no rule's id%s", setting,
                        STR_ARG(id), knowledge_suggest_id(knowledge, &knowledge->arena, id).ptr));
}

static bool has_group_of(const struct str_list *ids, const struct rule *rule)
{
    return str_list_has(ids, finding_group(rule->id)) && rule_is_for_findings(rule);
}

/* A mistyped id in `error` would leave a gate open, so it is an error. */
static void apply_settings(struct rulebook *rulebook)
{
    const struct settings *settings = rulebook->settings;
    bool disables_all = str_list_has(&settings->disable, STR("all"));

    for (size_t i = 0; i < rulebook->knowledge.rules.count; i++) {
        struct rule *rule = rulebook->knowledge.rules.items[i];
        bool is_gate =
            str_list_has(&settings->error, rule->id) || has_group_of(&settings->error, rule);

        rule->is_disabled =
            ((disables_all || has_group_of(&settings->disable, rule)) && !is_gate) ||
            str_list_has(&settings->disable, rule->id);
    }
    list_each(const struct str, id, &settings->disable) {
        if (!rule_id_is_group(*id))
            check_id(rulebook, SEVERITY_WARNING, "disable", *id);
    }
    list_each(const struct str, id, &settings->error) {
        if (!str_is_among(*id, "precision target"))
            check_id(rulebook, SEVERITY_ERROR, "error", *id);
    }
}

bool rulebook_is_loaded(const struct rulebook *rulebook)
{
    return rulebook->is_loaded;
}

static void make_prefilters(struct knowledge *knowledge)
{
    list_each(struct rule *const, rule, &knowledge->rules) {
        if (!(*rule)->is_disabled)
            prefilter_add(&knowledge->arena, &knowledge->rule_filter, *rule, &(*rule)->conditions);
    }
    list_each(const struct fold, fold, &knowledge->folds)
        prefilter_add(&knowledge->arena, &knowledge->fold_filter, fold, &fold->then);
}

const struct knowledge *rulebook_knowledge(struct rulebook *rulebook)
{
    if (rulebook->is_loaded)
        return &rulebook->knowledge;
    rulebook->is_loaded = true;
    list_each(const struct str, path, &rulebook->settings->rules)
        load_user_path(rulebook, *path);
    load_built_ins(rulebook);
    apply_settings(rulebook);
    make_prefilters(&rulebook->knowledge);
    return &rulebook->knowledge;
}
