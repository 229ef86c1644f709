#include "changes/history.h"

#include "cxx/places.h"
#include "fold/fold.h"
#include "probe/inquiry.h"

#define MOST_MISTAKES 200
/* Of more changes than these, only the names are given. */
#define MOST_SENTENCES 3

static bool may_be_explained(const struct mistake *mistake)
{
    const struct member *first = mistake->members.count ? mistake->members.items[0] : NULL;

    return first && member_is_error(first) && is_from_compiler(first->diagnostic) &&
           !mistake->mend.edits.count && !first->same_setting && !first->same_toolchain &&
           (first->placing == PLACED_AT_ORIGIN || first->placing == PLACED_BY_CHAIN);
}

/* The compiler knows the types of such a call, so no missing name is behind it. */
static bool stands_alone(struct unit *unit, struct member *member)
{
    return member_kind(unit, member) == SIGN_ARGUMENT_MISMATCH && !member_follows_on(unit, member);
}

static struct source_change change_behind(struct history *history, struct member *member)
{
    static struct source_change (*const finders[])(struct history *, struct member *) = {
        find_hiding, find_alteration, find_addition};
    struct source_change change = find_removal(history, member);

    for (size_t i = 0; i < COUNT_OF(finders) && !change.what.len && !history->failed_include.line;
         i++)
        change = finders[i](history, member);
    return change;
}

static void explain(struct history *history, struct mistake *mistake)
{
    struct member_list all = mistake->members;
    struct member *member = all.items[0];
    struct source_change change = change_behind(history, member);

    if (!change.what.len) {
        struct version *version = history_version(history, member->at.path);
        struct str name = member_capture(history->unit, member, "name");

        facts_learn(history->arena, &member->diagnostic->facts, FACT_FORMERLY,
                    replaced_word(version, member->at.line, name));
        if (name.len && new_lines_with(version, name) > 1)
            facts_learn(history->arena, &member->diagnostic->facts, FACT_CHANGED, STR("uses"));
        return;
    }
    change.statement = str_format(history->arena, "since %.*s, %.*s", STR_ARG(history->revision),
                                  STR_ARG(change.what));
    mistake->change = arena_new(history->arena, struct source_change);
    *mistake->change = change;
    mistake->evidence = (struct note){0};
    if (location_same_line(mistake->common.at, change.at))
        mistake->common = (struct note){0};
    mistake->members = (struct member_list){0};
    for (size_t i = 0; i < all.count; i++) {
        struct member *each = all.items[i];

        each->is_only_a_use = !same_statement(history->unit, member->at, each->at);
        /* It may be another mistake. Left out here, it is reported on its own. */
        if (i && str_is(str_of(change.kind), "name") && stands_alone(history->unit, each))
            continue;
        if (each->is_only_a_use && !change.kind && !is_untouched(history, each->at) &&
            !each->outermost &&
            knowledge_sees(history->unit->knowledge, SIGN_WRONG_TYPE,
                           member_message(history->unit, each)))
            continue;
        each->is_silent = each->is_only_a_use;
        list_push(history->arena, each->is_silent ? &mistake->silent : &mistake->members, each);
        facts_learn(history->arena, &each->diagnostic->facts, FACT_CHANGE, change.statement);
        if (!change.is_hiding)
            facts_learn(history->arena, &each->diagnostic->facts, FACT_CHANGED,
                        str_of(change.kind));
    }
}

static bool has_in_heading(const struct decl *function, struct str name)
{
    return function && range_find(function->text, decl_heading(function), name) != NO_TOKEN;
}

/* The parser reads on past such a name, and so finds any other that is missing. */
static bool lacks_value(struct unit *unit, struct member *member)
{
    struct source_file *file = sources_get(unit->context->sources, member->at.path);
    struct syntax *name = syntax_at(source_text(file), caret_token(file, member));

    return syntax_use(name) == USED_AS_VALUE || syntax_use(name) == USED_AS_FUNCTION;
}

/* A missing name leads the parser astray for its statement or, in a heading, for the function. It
 * may then miss the next heading with that name, and find a brace too many. A using-directive that
 * fails upsets all that follows. */
static bool upsets(struct history *history, struct member *cause, struct member *member)
{
    struct location at = member->at;
    struct version *version = history_version(history, at.path);

    if (!version || !version->now || version != history_version(history, cause->at.path))
        return false;
    struct token_range reach = statement_at(version->now, cause->at.line);
    const struct decl *function = decl_at_line(version->now, DECL_FUNCTION, cause->at.line);
    bool is_in_heading = decl_body(function) && reach.first < decl_body(function)->tokens.first;
    bool goes_on = is_in_heading
                       ? str_starts(str_trim(source_line(version->now, at.line)), STR("}")) ||
                             has_in_heading(decl_at_line(version->now, DECL_FUNCTION, at.line),
                                            cause->mistake->change->name)
                       : !function && range_find(source_text(version->now), reach,
                                                 STR("namespace")) != NO_TOKEN;
    if (!is_in_heading && !goes_on && lacks_value(history->unit, cause) &&
        member_kind(history->unit, member) == SIGN_UNDECLARED)
        return false;
    if (is_in_heading && is_at_initializer(history->unit, cause))
        reach.end = decl_body(function)->tokens.first + 1;
    else if (goes_on)
        reach.end = NO_TOKEN;
    else if (is_in_heading)
        reach.end = function->tokens.end;
    return range_holds(reach, token_at_place(version->now, (struct location){.line = at.line}));
}

static bool is_kind(const struct source_change *change, const char *kind)
{
    return change && str_is(str_of(change->kind), kind);
}

static bool follows_from(struct history *history, const struct mistake *mistake,
                         const struct mistake *cause)
{
    if (mistake->change || !mistake->members.count || !is_kind(cause->change, "name") ||
        stands_alone(history->unit, mistake->members.items[0]))
        return false;
    struct member *first = mistake->members.items[0];
    bool is_upset = upsets(history, cause->members.items[0], first);
    list_each(struct member *const, member, &cause->silent)
        is_upset = is_upset || upsets(history, *member, first);
    return is_upset && is_untouched(history, first->at);
}

static bool are_one_edit(const struct source_change *a, const struct source_change *b)
{
    if (str_equal(a->what, b->what) || (a->purpose.len && str_equal(a->purpose, b->purpose)))
        return true;
    bool is_about_names = (is_kind(a, "name") || is_kind(b, "name")) && !is_kind(a, "parameters") &&
                          !is_kind(b, "parameters");
    bool is_added = is_kind(a, "addition") || is_kind(b, "addition");
    return location_same_line(a->edit.at, b->edit.at) &&
           (str_equal(a->edit.text, b->edit.text) ||
            (a->edit.at.line && (is_about_names || is_added)));
}

static bool has_other_edit(struct history *history, struct member *member)
{
    struct mistake *mistake = member->mistake;

    if (!member_is_error(member) || member->placing != PLACED_AT_ORIGIN ||
        !kind_is_about_call(member_kind(history->unit, member)))
        return false;
    struct source_change own = find_alteration(history, member);
    return is_kind(&own, "parameters") && !(mistake->change && are_one_edit(mistake->change, &own));
}

/* A call may be folded as a consequence and yet miss new parameters, so it will stay. */
static void set_apart(struct history *history, struct mistake *mistake, struct mistake_list *apart)
{
    struct member_list *members = &mistake->silent;
    size_t kept = 0;

    list_each(struct member *const, member, members) {
        if (!has_other_edit(history, *member)) {
            members->items[kept++] = *member;
            continue;
        }
        list_push(history->arena, apart, mistake_of(history->arena, *member));
        explain(history, (*member)->mistake);
    }
    members->count = kept;
}

/* Takes in each mistake that is of one edit with the first, or with one that it has taken in. */
static void gather_edit(struct arena *arena, struct mistake *first, const struct mistake_list *open)
{
    struct str_list *others = &first->change->others, names = {0};
    struct mistake_list taken = {0};

    list_push(arena, &taken, first);
    for (size_t i = 0; i < taken.count; i++) {
        list_each(struct mistake *const, each, open) {
            const struct source_change *other = (*each)->change;

            if (*each == first || !other || !(*each)->members.count ||
                !are_one_edit(taken.items[i]->change, other))
                continue;
            list_push(arena, &taken, *each);
            mistake_absorb_as_uses(arena, first, *each, STR("one edit causes both"));
            if (str_equal(other->what, first->change->what))
                continue;
            str_list_add_once(arena, others, other->what);
            str_list_add_once(arena, &names, other->name.len ? other->name : other->edit.at.path);
        }
    }
    if (others->count > MOST_SENTENCES) {
        others->count = 1;
        others->items[0] = str_format(arena, "%s were removed or changed",
                                      quoted_list(arena, &names, " and ").ptr);
    }
}

void fold_by_changes(struct unit *unit, struct mistake_list *mistakes)
{
    struct str since = unit->context->settings->since;
    struct history history = {unit, unit->arena, .revision = since.len ? since : STR("HEAD")};
    struct mistake_list open = {0}, apart = {0};

    list_each(struct mistake *const, mistake, mistakes) {
        if (may_be_explained(*mistake) && open.count < MOST_MISTAKES)
            list_push(unit->arena, &open, *mistake);
    }
    /* Such an error ends the compile. */
    if (open.count && member_kind(unit, open.items[0]->members.items[0]) == SIGN_MISSING_HEADER)
        history.failed_include = open.items[0]->members.items[0]->at;
    if (!open.count || str_is(since, "off") || !history_read(&history))
        return;
    list_each(struct mistake *const, mistake, &open) {
        bool is_proven = (*mistake)->evidence.text.len;

        explain(&history, *mistake);
        if (!is_proven)
            set_apart(&history, *mistake, &apart);
    }
    list_each(struct mistake *const, mistake, &apart) {
        list_push(unit->arena, &open, *mistake);
        list_push(unit->arena, mistakes, *mistake);
    }
    list_each(struct mistake *const, mistake, &open) {
        list_each(struct mistake *const, cause, &open) {
            if (follows_from(&history, *mistake, *cause))
                mistake_absorb_as_uses(unit->arena, *cause, *mistake,
                                       STR("a name that an edit removed upsets the parser there"));
        }
    }
    list_each(struct mistake *const, mistake, &open) {
        if ((*mistake)->change && (*mistake)->members.count)
            gather_edit(unit->arena, *mistake, &open);
    }
}
