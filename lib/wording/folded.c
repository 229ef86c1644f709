/* The notes that tell of the errors which were folded into a reported one. */
#include "wording/wording.h"

#define MOST_QUOTED 2

/* A folded error keeps its words if they tell something of their own: another argument or
 * assertion. So does one with no place, which no line number could stand for. */
static bool is_quoted(struct unit *unit, struct member *member, struct member *other)
{
    if (!member_is_error(other) || member_follows_on(unit, other))
        return false;
    struct str message = member_full_message(unit, other);
    if (member_kind(unit, other) == SIGN_ARGUMENT_COUNT &&
        member_kind(unit, member) == SIGN_ARGUMENT_MISMATCH)
        return !facts_value(&member->diagnostic->facts, FACT_CALL_FAULT).len;
    if (other->outermost && !knowledge_sees(unit->knowledge, SIGN_REQUIREMENT, message))
        return false;
    if (str_equal(message, member_full_message(unit, member)))
        return false;
    return !other->at.line || other->outermost ||
           (other->placing == PLACED_AT_ORIGIN &&
            knowledge_sees(unit->knowledge, SIGN_WRONG_TYPE, message));
}

static size_t count_errors(const struct member_list *members)
{
    size_t count = 0;

    for (size_t i = 0; i < members->count; i++)
        count += member_is_error(members->items[i]);
    return count;
}

/* Only a copy can show that such an error goes with its cause. */
static bool may_outlast(struct unit *unit, const struct mistake *mistake, struct member *other)
{
    return member_is_error(other) && unit_is_users(unit, other->at) && !other->same_toolchain &&
           (mistake->change || (!mistake->evidence.text.len && member_follows_on(unit, other)));
}

void add_folded_notes(struct unit *unit, const struct mistake *mistake, struct member *member,
                      struct diagnostic *result)
{
    struct str_list quoted = {0};
    bool is_mended = mistake->evidence.at.line > 0;

    if (mistake->common.text.len)
        diagnostic_add_note(unit->arena, result, NOTE_PLAIN,
                            printable_place(unit, mistake->common.at), mistake->common.text);
    if (is_mended) {
        diagnostic_add_note(
            unit->arena, result, NOTE_PLAIN, printable_place(unit, mistake->evidence.at),
            str_format(unit->arena, "this error and %zu more go if %.*s",
                       count_errors(&mistake->members) - 1, STR_ARG(mistake->evidence.text)));
        list_last(&result->notes)->standing = STANDING_TRIED_EDIT;
    }
    for (size_t i = 0; i < mistake->members.count; i++) {
        struct member *other = mistake->members.items[i];
        bool is_here = location_same_line(other->at, result->at);

        if (other != member && !is_mended && quoted.count < MOST_QUOTED &&
            is_quoted(unit, member, other) &&
            !str_list_has(&quoted, member_full_message(unit, other))) {
            diagnostic_add_note(
                unit->arena, result, NOTE_PLAIN,
                is_here ? (struct location){0} : printable_place(unit, other->at),
                str_format(unit->arena, "also: %.*s", STR_ARG(member_full_message(unit, other))));
            list_push(unit->arena, &quoted, member_full_message(unit, other));
        } else if (other != member &&
                   (other->placing == PLACED_AT_ORIGIN || is_mended || mistake->change)) {
            add_member_use(unit, member, other, result);
        }
    }
    list_each(struct member *const, other, &mistake->silent) {
        if ((*other)->is_only_a_use || may_outlast(unit, mistake, *other))
            add_member_use(unit, member, *other, result);
    }
    /* A probe may have moved the error from one wrong argument to another. */
    struct member raised = *member;
    raised.at = member->diagnostic->origin;
    if (mistake->change && member->placing == PLACED_AT_ORIGIN)
        add_member_use(unit, member, &raised, result);
}
