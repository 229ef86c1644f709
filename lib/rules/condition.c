#include "rules/condition.h"

#include "anchor/roots.h"
#include "anchor/shorten.h"
#include "base/path.h"
#include "rules/template.h"
#include "source/statement.h"
#include "source/type_text.h"

/* Of the notes and frames of one diagnostic, at each end. */
#define MOST_SEARCHED 64

static struct str none_if_empty(struct str text)
{
    return text.len ? text : (struct str){0};
}

static struct str fact_message(struct trial *trial)
{
    return member_message(trial->unit, trial->member);
}

static struct str fact_callee(struct trial *trial)
{
    struct str name = function_name(trial->unit->arena, member_call(trial->unit, trial->member));
    struct str last = unqualified_name(name);
    struct str scope = str_slice(name, 0, name.len - last.len);

    /* A constructor goes by its class's name. */
    return str_eat_end(&scope, STR("::")) && str_equal(unqualified_name(scope), last) ? scope
                                                                                      : name;
}

static struct str fact_library(struct trial *trial)
{
    return roots_library_name(trial->unit->context->roots, trial->member->diagnostic->at.path);
}

static struct str fact_targets(struct trial *trial)
{
    return str_join(trial->unit->arena, &trial->member->diagnostic->targets, STR(", "));
}

static struct str fact_function(struct trial *trial)
{
    struct declaration function = unit_function_at(trial->unit, trial->member->at);

    return function.file ? function.entity->name : (struct str){0};
}

static struct str fact_enclosing(struct trial *trial)
{
    struct declaration function = unit_function_at(trial->unit, trial->member->at);

    return function.file ? declaration_text(trial->unit->arena, function) : (struct str){0};
}

static struct str fact_declaration(struct trial *trial)
{
    return trial->declaration.file ? declaration_text(trial->unit->arena, trial->declaration)
                                   : (struct str){0};
}

static struct str fact_raised(struct trial *trial)
{
    const struct diagnostic *diagnostic = trial->member->diagnostic;

    return roots_is_user(trial->unit->context->roots, diagnostic->at.path) ? STR("user")
                                                                           : STR("library");
}

static struct str fact_echo(struct trial *trial)
{
    const struct diagnostic *diagnostic = trial->member->diagnostic;

    return str_from(diagnostic->excerpt, diagnostic->origin.column - 1U);
}

const char *const built_in_facts[] = {"message",   "callee",      "library", "targets", "function",
                                      "enclosing", "declaration", "raised",  "echo",    NULL};

static struct str get_fact(void *self, struct str name)
{
    static struct str (*const getters[])(struct trial *) = {
        fact_message,   fact_callee,      fact_library, fact_targets, fact_function,
        fact_enclosing, fact_declaration, fact_raised,  fact_echo};
    struct trial *trial = self;
    struct str value = facts_get(&trial->captures, name);

    if (!value.ptr)
        value = facts_get(&trial->member->diagnostic->facts, name);
    for (size_t i = 0; !value.ptr && i < COUNT_OF(getters); i++) {
        if (str_is(name, built_in_facts[i]))
            return none_if_empty(getters[i](trial));
    }
    return value;
}

struct str trial_expand(struct trial *trial, struct str text)
{
    return template_expand(trial->unit->knowledge, trial->unit->arena, text,
                           (struct template_names){trial, get_fact});
}

static bool search(struct trial *trial, struct pattern *pattern, struct str text)
{
    return text.ptr && pattern_capture(trial->unit->arena, pattern, text, &trial->captures);
}

static bool is_searched(size_t index, size_t count)
{
    return index < MOST_SEARCHED || index + MOST_SEARCHED >= count;
}

/* A note's first word is prose, which shortening leaves alone, so most need not be shortened. */
static bool starts_otherwise(struct str note, struct literal literal)
{
    return literal.is_prefix && note.len && is_letter(*note.ptr) && *note.ptr != *literal.text.ptr;
}

static bool search_notes(struct trial *trial, struct pattern *pattern)
{
    const struct note_list *notes = &trial->member->diagnostic->notes;

    for (size_t i = 0; i < notes->count; i++) {
        if (is_searched(i, notes->count) &&
            !starts_otherwise(notes->items[i].text, pattern->literal) &&
            search(trial, pattern, member_note(trial->unit, trial->member, i)))
            return true;
    }
    return false;
}

static bool search_frames(struct trial *trial, struct pattern *pattern)
{
    size_t count = trial->member->diagnostic->frames.count;

    for (size_t i = 0; i < count; i++) {
        if (is_searched(i, count) &&
            search(trial, pattern, member_frame(trial->unit, trial->member, i)))
            return true;
    }
    return false;
}

static struct str source_of(struct trial *trial)
{
    struct location at = trial->member->at;
    struct source_file *file = at.line ? sources_get(trial->unit->context->sources, at.path) : NULL;

    return file ? statement_text(file, at.line) : (struct str){0};
}

static bool field_matches(struct trial *trial, enum field field, struct pattern *pattern)
{
    const struct diagnostic *diagnostic = trial->member->diagnostic;

    switch (field) {
    case FIELD_MESSAGE:
        return search(trial, pattern, member_message(trial->unit, trial->member));
    case FIELD_CODE:
        return search(trial, pattern, diagnostic->code);
    case FIELD_NOTE:
        return search_notes(trial, pattern);
    case FIELD_FRAME:
        return search_frames(trial, pattern);
    case FIELD_CALL:
        return search(trial, pattern, member_call(trial->unit, trial->member));
    case FIELD_FILE:
        return search(trial, pattern, path_normalize(trial->unit->arena, diagnostic->origin.path));
    default:
        return search(trial, pattern, source_of(trial));
    }
}

static bool fields_match(const struct condition *condition, struct trial *trial)
{
    for (int field = 0; field < FIELD_COUNT; field++) {
        const struct pattern_list *patterns = &condition->fields[field];

        for (size_t i = 0; i < patterns->count; i++) {
            if (!field_matches(trial, (enum field)field, patterns->items[i]))
                return false;
        }
    }
    return true;
}

static bool finds(const struct condition *condition, struct trial *trial)
{
    if (!condition->find.len)
        return true;
    trial->declaration = unit_find(trial->unit, trial_expand(trial, condition->find));
    return trial->declaration.file != NULL;
}

static bool is_excepted(const struct condition *condition, const struct trial *trial)
{
    list_each(const struct condition, exception, &condition->unless) {
        struct trial aside = *trial;

        aside.captures = (struct fact_list){0};
        list_each(const struct fact, fact, &trial->captures)
            list_push(trial->unit->arena, &aside.captures, *fact);
        if (condition_holds(exception, &aside))
            return true;
    }
    return false;
}

static bool allows(const struct condition *condition, const struct diagnostic *diagnostic)
{
    return (!condition->tools || (condition->tools >> diagnostic->tool & 1U)) &&
           (!condition->severities || (condition->severities >> diagnostic->severity & 1U));
}

bool condition_holds(const struct condition *condition, struct trial *trial)
{
    const struct diagnostic *diagnostic = trial->member->diagnostic;

    if (!allows(condition, diagnostic) || !fields_match(condition, trial) ||
        !finds(condition, trial))
        return false;
    list_each(const struct fact_test, test, &condition->facts) {
        if (!search(trial, test->pattern, get_fact(trial, test->name)))
            return false;
    }
    if (is_excepted(condition, trial))
        return false;
    list_each(const struct fact, fact, &condition->set) {
        struct str value = trial_expand(trial, fact->value);

        if (!value.ptr)
            return false;
        facts_set(trial->unit->arena, &trial->captures, fact->name, value);
    }
    return true;
}
