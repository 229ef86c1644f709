#include "filter/account.h"

#include "project/ownership.h"
#include "symbols/shorten.h"

#define LONGEST_ORIGINAL 600

/* A warning cannot stand for an error. */
static bool is_sound(const struct mistake *mistake, const struct member *member)
{
    const struct member *leader = mistake->members.items[0];

    return member == leader ||
           (member->reason.len && (member_is_error(leader) || !member_is_error(member)));
}

static void keep_sound(struct arena *arena, struct mistake *mistake, struct member_list *list,
                       struct map *accounted)
{
    size_t kept = 0;

    for (size_t i = 0; i < list->count; i++) {
        struct member *member = list->items[i];

        if (is_sound(mistake, member) && map_add(arena, accounted, STR_BYTES(member))) {
            member->mistake = mistake;
            list->items[kept++] = member;
        }
    }
    list->count = kept;
}

struct mistake_list account_for(struct arena *arena, const struct member_list *members,
                                const struct mistake_list *folded)
{
    struct mistake_list reported = {0};
    struct map accounted = {0};

    for (size_t i = 0; i < folded->count; i++) {
        if (folded->items[i]->members.count) {
            keep_sound(arena, folded->items[i], &folded->items[i]->members, &accounted);
            keep_sound(arena, folded->items[i], &folded->items[i]->silent, &accounted);
        }
    }
    for (size_t i = 0; i < members->count; i++) {
        struct member *member = members->items[i];

        if (!map_get(&accounted, STR_BYTES(member)))
            mistake_of(arena, member);
        if (member_leads(member))
            list_push(arena, &reported, member->mistake);
    }
    return reported;
}

static void add_originals(struct unit *unit, const struct member_list *members,
                          struct original_list *originals)
{
    for (size_t i = 0; i < members->count; i++) {
        struct member *member = members->items[i];
        const struct diagnostic *diagnostic = member->diagnostic;
        struct location at = diagnostic->origin;

        if (at.path.len && ownership_is_generated(unit->context->ownership, at.path))
            at = (struct location){0};
        at.column = diagnostic->tool == TOOL_FRONTEND ? 0 : at.column; /* that is one of its echo */
        list_push(unit->arena, originals,
                  (struct original){diagnostic->severity, at,
                                    shorten_to_fit(unit->arena, member_full_message(unit, member),
                                                   LONGEST_ORIGINAL),
                                    member_leads(member) ? STR("") : member->reason});
    }
}

struct original_list originals_of(struct unit *unit, const struct mistake *mistake)
{
    struct original_list originals = {0};

    add_originals(unit, &mistake->members, &originals);
    add_originals(unit, &mistake->silent, &originals);
    return originals;
}
