/* For a line that is as it was: the new macro or declaration that stands in its way. */
#include "changes/history.h"

#include "cxx/type_text.h"
#include "fold/fold.h"

struct source_change addition_of(struct arena *arena, const struct entity *now, const char *sort)
{
    return (struct source_change){
        .edit.at = {now->version->path, entity_fate(now).hunk, 0},
        .name = now->name,
        .what = str_format(arena, "%s '%.*s' was added", sort, STR_ARG(now->name)),
        .at = entity_place(now),
        .kind = "addition"};
}

static struct source_change new_obstacle(struct history *history, struct str text)
{
    struct fact_list said = {0};

    knowledge_capture(history->unit->knowledge, SIGN_OBSTACLE, history->arena, text, &said);
    struct str name = function_name(history->arena, facts_get(&said, STR("name")));
    list_each(const struct entity, now, history_named(history, false, unqualified_name(name))) {
        if (decl_is(now->decl, DECL_FUNCTION) && now->version->new_lines &&
            decl_is_named(now->decl, name) && !goes_with_its_class(history, now) &&
            !has_twin(history, now) && !successor(history, now) &&
            !(facts_get(&said, STR("first")).len && counterparts(history, now).count))
            return addition_of(history->arena, now, "a declaration of");
    }
    return (struct source_change){0};
}

static bool is_new_macro(struct history *history, const struct entity *now)
{
    list_each(const struct entity, old, history_named(history, true, now->name)) {
        if (old->macro)
            return false;
    }
    return !now->may_be_inactive && !now->macro->parameters.count;
}

static bool is_second_declaration(struct history *history, struct member *member,
                                  const struct decl *declared, const struct entity *now)
{
    struct arena *arena = history->arena;

    return knowledge_sees(history->unit->knowledge, SIGN_DECLARED_TWICE,
                          member_message(history->unit, member)) &&
           str_equal(decl_full_name(arena, declared), decl_full_name(arena, now->decl)) &&
           decl_same_parameters(declared, now->decl);
}

struct source_change find_addition(struct history *history, struct member *member)
{
    struct syntax_list names = names_in_statement(history->unit, member->at);

    if (!names.count || member->placing != PLACED_AT_ORIGIN || !is_untouched(history, member->at))
        return (struct source_change){0};
    size_t caret =
        caret_token(sources_get(history->unit->context->sources, member->at.path), member);
    list_each(struct syntax *const, name, &names) {
        const struct decl *declared = (*name)->role == ROLE_NAME ? (*name)->parent->decl : NULL;

        if (!declared || decl_place(declared).line != member->at.line)
            continue;
        list_each(const struct entity, now, history_named(history, false, declared->name)) {
            /* A token that a macro has replaced has no caret in the source. */
            bool clashes = now->macro ? caret == NO_TOKEN && is_new_macro(history, now)
                                      : range_holds((*name)->tokens, caret) &&
                                            is_second_declaration(history, member, declared, now);

            if (clashes && now->version->new_lines && !entity_fate(now).is_kept)
                return addition_of(history->arena, now,
                                   now->macro ? "the macro" : "another declaration of");
        }
    }
    struct source_change change = new_obstacle(history, member_message(history->unit, member));
    for (size_t i = 0; i < member->diagnostic->notes.count && !change.what.len; i++)
        change = new_obstacle(history, member_note(history->unit, member, i));
    return change;
}
