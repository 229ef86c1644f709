/* The reasons whose cause may stand anywhere in the run. */
#include "base/path.h"
#include "fold/reasons.h"
#include "probe/probe.h"
#include "project/ownership.h"

struct member *failed_setting(struct folder *folder, struct member *member)
{
    (void)folder;
    return member->same_setting;
}

struct member *failed_toolchain(struct folder *folder, struct member *member)
{
    (void)folder;
    return member->same_toolchain;
}

/* A header that a macro or a namespace has broken fails on its own lines. Whether it also breaks
 * the user's calls, only a mended compile can tell. */
struct member *broken_header(struct folder *folder, struct member *member)
{
    struct member *broken = folder->broken_header;

    if (!broken ||
        ownership_is_user(folder->unit->context->ownership, member->diagnostic->at.path) ||
        in_different_units(folder->unit, broken, member) ||
        (member->placing == PLACED_BY_CHAIN && member->blamed->kind == FRAME_INSTANTIATION &&
         broken->at.line))
        return NULL;
    return broken;
}

static bool may_join(struct unit *unit, const struct mistake *mistake, struct member *member)
{
    struct member *first = mistake->members.count ? mistake->members.items[0] : NULL;

    return first && is_from_compiler(first->diagnostic) &&
           first->diagnostic->severity == member->diagnostic->severity &&
           !in_different_units(unit, first, member);
}

static struct member *previous_error(struct folder *folder, struct member *member)
{
    const struct mistake_list *mistakes = &folder->mistakes;

    for (size_t back = 1;
         member_is_error(member) && back <= mistakes->count && back <= MOST_COMPARED; back++) {
        if (may_join(folder->unit, mistakes->items[mistakes->count - back], member))
            return mistakes->items[mistakes->count - back]->members.items[0];
    }
    return NULL;
}

/* Whether the earlier error is in the statement, or in the heading of something that it names. */
static bool damages(struct unit *unit, const struct member *earlier, const struct member *member,
                    const struct decl_list *named)
{
    if (same_statement(unit, earlier->at, member->at))
        return true;
    if (!path_equal(earlier->at.path, member->at.path))
        return false;
    list_each(struct decl *const, decl, named) {
        struct token_range heading = decl_heading(*decl);

        if (earlier->at.line >= text_place((*decl)->text, heading.first).line &&
            earlier->at.line <= text_place((*decl)->text, range_last(heading)).line)
            return true;
    }
    return false;
}

/* Where the source does not show which earlier error did the damage, the last one has to do. */
struct member *damaging_error(struct folder *folder, struct member *member)
{
    struct unit *unit = folder->unit;

    if (!member_is_error(member) || !member_follows_on(unit, member))
        return NULL;
    struct syntax_list names = names_in_statement(unit, member->at);
    struct decl_list named = {0};
    list_each(struct syntax *const, name, &names) {
        struct decl *decl = decl_meant(*name);

        if (decl)
            list_push(unit->arena, &named, decl);
    }
    for (size_t back = 1; back <= folder->position && back <= MOST_COMPARED; back++) {
        struct member *earlier = folder->all->items[folder->position - back];

        if (may_join(unit, earlier->mistake, member) && damages(unit, earlier, member, &named))
            return earlier;
    }
    return previous_error(folder, member);
}

struct member *error_with_its_chain(struct folder *folder, struct member *member)
{
    const struct diagnostic *diagnostic = member->diagnostic;
    bool lacks_chain = diagnostic->tool == TOOL_MSVC && member->placing == PLACED_NOWHERE &&
                       diagnostic->frames.count == 0;
    struct member *previous = lacks_chain ? previous_error(folder, member) : NULL;

    return previous && previous->placing == PLACED_BY_CHAIN &&
                   path_equal((*list_last(&previous->mistake->members))->diagnostic->at.path,
                              diagnostic->at.path)
               ? previous
               : NULL;
}

static bool mentions_lambda(struct unit *unit, const struct mistake *mistake, struct str tag)
{
    for (size_t i = 0; i < mistake->members.count && i < MOST_COMPARED; i++) {
        struct member *member = mistake->members.items[i];

        if (member->placing == PLACED_BY_CHAIN && str_has(member_call(unit, member), tag))
            return true;
    }
    return false;
}

/* A chain that ends in nvcc's generated stub names only its lambda. It often comes before the
 * chain that shows which call the lambda was passed to. */
void fold_by_lambda(struct folder *folder, struct str because)
{
    const struct mistake_list *mistakes = &folder->mistakes;
    struct unit *unit = folder->unit;

    for (size_t index = 0; index < mistakes->count; index++) {
        struct mistake *stub = mistakes->items[index];
        struct member *first = stub->members.items[0];

        if (first->outermost || !first->diagnostic->frames.count ||
            first->placing == PLACED_AT_ORIGIN)
            continue;
        struct str tag = member_lambda(unit, first);
        for (size_t i = index > MOST_COMPARED ? index - MOST_COMPARED : 0;
             tag.len && i < mistakes->count && i < index + MOST_COMPARED; i++) {
            if (i != index && may_join(unit, mistakes->items[i], first) &&
                mentions_lambda(unit, mistakes->items[i], tag)) {
                mistake_absorb(unit->arena, mistakes->items[i], stub, because);
                break;
            }
        }
    }
}

void fold_moved_arguments(struct folder *folder, struct str because)
{
    const struct mistake_list *mistakes = &folder->mistakes;

    folder->unit->mistakes = mistakes;
    for (size_t i = 0; i + 1 < mistakes->count; i++) {
        struct mistake *mistake = mistakes->items[i];
        struct mistake_list later = {mistakes->items + i + 1, mistakes->count - i - 1, 0};

        for (size_t moved = probe_moved_arguments(folder->unit, mistake, &later); moved; moved--)
            mistake_absorb(folder->unit->arena, mistake, mistakes->items[++i], because);
    }
}
