/* For a missing name whose declaration is still written: the edit that hides it. */
#include "changes/history.h"

#include "cxx/type_text.h"
#include "probe/probe.h"

static struct source_change change_at(const struct version *version, struct line_fate fate,
                                      uint32_t line, struct str what)
{
    return (struct source_change){.edit = {.at = {version->path, fate.hunk, 0}},
                                  .what = what,
                                  .at = {version->path, line, 0}};
}

static bool brought(struct history *history, struct member *member, struct syntax *using)
{
    struct str word = syntax_word(syntax_part(using, ROLE_NAME));

    if (!syntax_word_is(using, "namespace"))
        return str_equal(word, member_capture(history->unit, member, "name"));
    struct str_list scopes = probe_namespaces(history->unit, member);
    list_each(const struct str, scope, &scopes) {
        if (str_equal(unqualified_name(*scope), word))
            return true;
    }
    return false;
}

static struct source_change lost_using(struct history *history, struct member *member,
                                       struct version *version)
{
    struct arena *arena = history->arena;
    struct syntax_list mentions = text_mentions(arena, source_text(version->old), STR("using"));
    const struct decl *function = version == history_version(history, member->at.path)
                                      ? decl_at_line(version->now, DECL_FUNCTION, member->at.line)
                                      : NULL;

    list_each(struct syntax *const, using, &mentions) {
        struct line_fate fate = version->old_lines[syntax_place(*using).line];
        const struct decl *home = decl_around(*using, DECL_FUNCTION);

        if ((*using)->kind != SYNTAX_USING || fate.is_kept ||
            (home && (!function || !str_equal(home->name, function->name))) ||
            !brought(history, member, *using))
            continue;
        struct str text = syntax_text(arena, *using);
        if (!str_has(source_line(version->now, fate.other), text))
            return change_at(version, fate, fate.other,
                             str_format(arena, "'%s' was removed", text.ptr));
    }
    return (struct source_change){0};
}

static struct source_change changed_switch(struct history *history, struct str name)
{
    struct arena *arena = history->arena;
    const struct entity_list *was = history_named(history, true, name),
                             *is = history_named(history, false, name);

    if (was->count == 1 && was->items[0].macro && was->items[0].version->old_lines &&
        !has_twin(history, &was->items[0]))
        return change_between(arena, was->items, is->count ? is->items : NULL,
                              str_format(arena, "the macro '%.*s' %s", STR_ARG(name),
                                         is->count ? "has changed" : "was removed"),
                              name);
    if (!was->count && is->count == 1 && is->items[0].macro && is->items[0].version->new_lines)
        return addition_of(arena, is->items, "the macro");
    return (struct source_change){0};
}

static struct source_change changed_test(struct history *history, const struct version *version,
                                         const struct directive *test)
{
    struct text *code = directive_code(version->now, test);
    struct str condition = range_text(history->arena, code, text_range(code));
    struct source_change change = {0};

    if (test == source_directives(version->now)->items && source_has_include_guard(version->now))
        return change;
    if (version->new_lines && !version->new_lines[test->line].is_kept)
        return change_at(version, version->new_lines[test->line], test->line,
                         str_format(history->arena, "'#%.*s%s%s' is new", STR_ARG(test->name),
                                    condition.len ? " " : "", condition.ptr));
    for (struct str word; !change.what.len && str_next_word(&condition, is_name_char, &word);)
        change = changed_switch(history, word);
    return change;
}

static struct source_change changed_condition(struct history *history, const struct entity *now)
{
    struct source_change change = {0};

    for (const struct directive *side = directive_around(now->version->now, now->line); side;
         side = side->within) {
        for (const struct directive *test = side; test && !change.what.len; test = test->earlier)
            change = changed_test(history, now->version, test);
    }
    return change;
}

struct source_change find_hiding(struct history *history, struct member *member)
{
    enum sign kind = member_kind(history->unit, member);
    struct str name = member_capture(history->unit, member, "name");
    struct source_change change = {0};

    if (!name.len || !is_untouched(history, member->at) ||
        (kind != SIGN_UNDECLARED && kind != SIGN_NO_MEMBER && kind != SIGN_NOT_A_TEMPLATE))
        return change;
    list_each(const struct entity, now, history_named(history, false, name)) {
        if (!change.what.len && entity_fate(now).is_kept && is_in_reach(history, member, now))
            change = changed_condition(history, now);
    }
    list_each(struct version *const, version, &history->versions) {
        if (!change.what.len && kind != SIGN_NO_MEMBER && (*version)->old_lines)
            change = lost_using(history, member, *version);
    }
    change.kind = "name";
    change.is_hiding = true;
    return change;
}
