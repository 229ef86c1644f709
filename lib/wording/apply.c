/* Words a mistake by the first rule that matches it. */
#include "wording/wording.h"

#include "wording/condition.h"
#include "wording/standing.h"

#define MOST_MEMBERS_TRIED 12

static bool precondition_holds(const struct condition_list *when, struct attempt *attempt)
{
    list_each(const struct condition, condition, when) {
        if (condition_holds(condition, attempt))
            return true;
    }
    return when->count == 0;
}

/* What `find` found, or else what a probe did. */
static struct location declared_place(struct attempt *attempt)
{
    const struct fact_list *facts = &attempt->member->diagnostic->facts;
    struct str line = facts_value(facts, FACT_DECLARED_LINE);
    struct location at = {.path = facts_value(facts, FACT_DECLARED_IN)};

    if (attempt->declaration || !str_eat_number(&line, &at.line))
        return decl_place(attempt->declaration);
    return printable_place(attempt->unit, at);
}

static void expand_lines(const struct rule *rule, struct attempt *attempt, struct wording *wording)
{
    list_each(const struct rule_line, line, &rule->lines) {
        if (!precondition_holds(&line->when, attempt))
            continue;
        struct note note = {.kind = line->kind, .standing = line->standing};
        note.text = standing_phrase(attempt->unit->arena, line->standing,
                                    attempt_expand(attempt, line->text),
                                    attempt_expand(attempt, line->condition));
        if (line->at_declaration)
            note.at = declared_place(attempt);
        if (note.text.len && (!line->at_declaration || note.at.line))
            list_push(attempt->unit->arena, &wording->notes, note);
    }
}

static void expand_fixes(const struct rule *rule, struct attempt *attempt, struct wording *wording)
{
    list_each(const struct rule_fix, asked, &rule->fixes) {
        if (!precondition_holds(&asked->when, attempt))
            continue;
        struct fix fix = {.kind = asked->fix.kind,
                          .shape = asked->fix.shape,
                          .standing = asked->fix.standing,
                          .subject = attempt_expand(attempt, asked->fix.subject),
                          .text = attempt_expand(attempt, asked->fix.text),
                          .caveat = attempt_expand(attempt, asked->fix.caveat)};
        /* A flag that takes another's place is news, even if the command has it too. */
        bool is_followed =
            fix.kind == FIX_FLAG && !fix.subject.len && !attempt_needs(attempt, fix.text);
        if (fix.subject.ptr && fix.text.ptr && fix.caveat.ptr && !is_followed)
            list_push(attempt->unit->arena, &wording->fixes, fix);
    }
}

/* False if the rule has messages, but the values for none of them. */
static bool word(const struct rule *rule, struct attempt *attempt, struct wording *wording)
{
    struct str message = {0};

    for (size_t i = 0; i < rule->say.count && !message.len; i++)
        message = attempt_expand(attempt, rule->say.items[i]);
    if (rule->say.count && !message.len)
        return false;
    /* A rule that only gives an id has no say in which error leads. */
    bool only_names = !rule->say.count && !rule->lines.count && !rule->fixes.count;
    *wording = (struct wording){.rule_id = rule->id,
                                .member = only_names ? NULL : attempt->member,
                                .message = message,
                                .at = rule->at,
                                .declaration = decl_place(attempt->declaration)};
    expand_lines(rule, attempt, wording);
    expand_fixes(rule, attempt, wording);
    return true;
}

/* Tries the rule that the demand at `*at` belongs to, and moves on to the next rule. Most attempts
 * fail, so each reuses the memory of `captures`. */
static bool try_rule(struct unit *unit, const struct demand_list *demands, size_t *at,
                     const struct member_list *members, struct fact_list *captures,
                     struct wording *wording)
{
    const struct rule *rule = demands->items[*at]->owner;
    size_t first = *at;

    list_each(struct member *const, member, members) {
        for (*at = first; *at < demands->count && demands->items[*at]->owner == rule; ++*at) {
            struct attempt attempt = {.unit = unit, .member = *member, .captures = *captures};

            if (condition_holds(demands->items[*at]->condition, &attempt) &&
                word(rule, &attempt, wording))
                return true;
            *captures = attempt.captures;
            captures->count = 0;
        }
    }
    return false;
}

/* Leaves out the repeats, and what only follows from another error: its types are damaged. */
struct member_list members_to_try(struct unit *unit, const struct mistake *mistake)
{
    const struct member *first = mistake->members.items[0];
    struct member_list chosen = {0};

    for (size_t i = 0; i < mistake->members.count && chosen.count < MOST_MEMBERS_TRIED; i++) {
        struct member *member = mistake->members.items[i];
        bool is_new = i == 0 || (member->diagnostic->severity == first->diagnostic->severity &&
                                 !member_follows_on(unit, member));

        /* The error within a functor is the cause, not those of the call that it upset. */
        is_new &= !member_is_shallow(member) || member_is_shallow(first) || !first->outermost;
        for (size_t j = 0; is_new && j < chosen.count; j++)
            is_new = !str_equal(chosen.items[j]->diagnostic->message, member->diagnostic->message);
        if (is_new)
            list_push(unit->arena, &chosen, member);
    }
    return chosen;
}

struct wording rules_word(struct unit *unit, const struct mistake *mistake)
{
    struct member_list members = members_to_try(unit, mistake);
    struct arena scratch = {0};
    struct traits traits = {0};
    struct fact_list captures = {0};
    struct wording wording = {0};

    for (size_t i = 0; i < members.count; i++)
        traits_add(&traits, members.items[i]->diagnostic, member_message(unit, members.items[i]),
                   &members.items[i]->meaning);
    struct demand_list demands = prefilter_select(&scratch, &unit->knowledge->rule_filter, &traits);
    size_t at = 0;
    while (at < demands.count && !try_rule(unit, &demands, &at, &members, &captures, &wording))
        continue;
    arena_free(&scratch);
    return wording;
}

bool rules_apply(const struct context *context, struct arena *arena, struct diagnostic *diagnostic)
{
    struct unit unit = unit_of(context, arena);
    struct member member = {
        .diagnostic = diagnostic, .placing = PLACED_AT_ORIGIN, .at = diagnostic->at};
    struct member *only = &member;
    struct mistake mistake = {.members = {&only, 1, 1}};
    struct wording wording = rules_word(&unit, &mistake);

    if (!wording.rule_id.len)
        return false;
    diagnostic->rule_id = wording.rule_id;
    diagnostic->fixes = wording.fixes;
    diagnostic->rewritten = true;
    if (wording.message.len)
        diagnostic->message = wording.message;
    list_each(const struct note, note, &wording.notes)
        list_push(arena, &diagnostic->notes, *note);
    return true;
}
