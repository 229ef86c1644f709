/* The other places of one mistake, each of which an editor can jump to. */
#include "wording/wording.h"

#include <stdlib.h>

#include "changes/changes.h"
#include "symbols/shorten.h"

#define MOST_USES 500
#define LONGEST_USE 160

static bool is_listed(const struct diagnostic *result, struct location at)
{
    list_each(const struct note, use, &result->uses) {
        if (location_same_line(use->at, at))
            return true;
    }
    return location_same_line(result->at, at);
}

static void add_use(struct unit *unit, struct diagnostic *result, struct location at,
                    struct str text)
{
    if (result->uses.count < MOST_USES)
        list_push(unit->arena, &result->uses,
                  (struct note){.at = at, .text = shorten_to_fit(unit->arena, text, LONGEST_USE)});
}

void add_member_use(struct unit *unit, struct member *leader, struct member *member,
                    struct diagnostic *result)
{
    struct source_file *file = sources_get(unit->context->sources, member->at.path);
    struct str message = member_full_message(unit, member);
    struct location at = {member->at.path, member->at.line, 0};
    /* That it goes with the missing name is likely, but nothing has shown it. */
    bool is_unproven =
        leader->mistake->change && str_is(str_of(leader->mistake->change->kind), "name");
    bool follows_on = member_follows_on(unit, member);
    bool has_same_words = str_equal(message, member_full_message(unit, leader));
    bool is_news = (member->is_only_a_use || is_unproven) && !follows_on && !has_same_words;
    struct str text = is_news      ? str_format(unit->arena, "also: %.*s", STR_ARG(message))
                      : follows_on ? STR("an error here may follow from an earlier one")
                                   : STR("also reported here");

    if (!at.line || result->uses.count == MOST_USES)
        return;
    if (file)
        at.column = span_of_member(unit, file, member, at).column;
    /* Of the errors on one line, these add to the first: those above, any that lack another name,
     * and the same words about another token. */
    bool is_elsewhere = member->placing == PLACED_AT_ORIGIN && !follows_on &&
                        member->diagnostic->origin.column && at.column &&
                        (leader->mistake->change || has_same_words) &&
                        !(location_same_line(at, leader->diagnostic->origin) &&
                          member->diagnostic->origin.column == leader->diagnostic->origin.column);
    if (is_listed(result, at) && !is_elsewhere &&
        !(is_news && (is_unproven || member_capture(unit, member, "name").len)))
        return;
    list_each(const struct note, use, &result->uses) {
        if (location_same_line(use->at, at) && str_equal(use->text, text) &&
            (!is_elsewhere || use->at.column == at.column))
            return;
    }
    add_use(unit, result, at, text);
}

/* The front end reports an undefined name only once in a function. */
static void add_unreported_of(struct unit *unit, struct member *member, struct map *searched,
                              struct diagnostic *result)
{
    struct text *text = unit_text(unit);
    struct str name = member_capture(unit, member, "name");
    struct source_file *file = sources_get(unit->context->sources, member->at.path);
    struct syntax *first = syntax_at(text, text_line(text, member->at).first);
    struct syntax *body = decl_body(decl_around(first, DECL_FUNCTION));
    uint64_t key = hash_mix(str_hash(name), body ? body->at : 0);

    syntax_each(node, file && map_add(unit->arena, searched, STR_BYTES(key)) ? body : NULL) {
        if (node->kind != SYNTAX_NAME || !str_equal(syntax_word(node), name) ||
            syntax_whole_name(node)->tokens.first != node->at || decl_meant(node))
            continue;
        struct location at = {member->at.path, syntax_place(node).line, 0};
        at.column = span_of_name(file, at.line, name).column;
        if (at.line > member->at.line && !is_listed(result, at))
            add_use(unit, result, at,
                    str_format(unit->arena, "'%.*s' is also used here", STR_ARG(name)));
    }
}

static int by_place(const void *left, const void *right)
{
    const struct note *a = left, *b = right;
    int order = str_compare(a->at.path, b->at.path);

    order = order ? order : compare_numbers(a->at.line, b->at.line);
    return order ? order : compare_numbers(a->at.column, b->at.column);
}

void add_unreported_uses(struct unit *unit, const struct mistake *mistake,
                         struct diagnostic *result)
{
    /* One #include or using-directive mends all uses, so nobody has to visit them. */
    bool is_wanted = facts_value(&result->facts, FACT_UNKNOWN).len && !mistake->mend.edits.count &&
                     !facts_value(&result->facts, FACT_USING).len &&
                     !(result->fixes.count && result->fixes.items[0].kind == FIX_INCLUDE);
    struct map searched = {0};

    list_each(struct member *const, member, &mistake->members) {
        if (is_wanted && member_kind(unit, *member) == SIGN_UNDECLARED)
            add_unreported_of(unit, *member, &searched, result);
    }
    list_each(struct member *const, member, &mistake->silent) {
        if (is_wanted && (*member)->is_only_a_use && member_kind(unit, *member) == SIGN_UNDECLARED)
            add_unreported_of(unit, *member, &searched, result);
    }
    if (result->uses.count > 1)
        qsort(result->uses.items, result->uses.count, sizeof(struct note), by_place);
}
