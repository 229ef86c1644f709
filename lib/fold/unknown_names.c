/* Guesses at a name that is not declared. Without a header each of its names is unknown, and after
 * an unknown type in a function's heading the parser goes astray for the rest of the file. */
#include "fold/fold.h"
#include "fold/mending.h"

/* Returns the member that lacks a name, or NULL. */
static struct member *find_undeclared(struct unit *unit, const struct mistake *mistake)
{
    list_each(struct member *const, member, &mistake->members) {
        enum sign kind = member_kind(unit, *member);

        if (kind == SIGN_UNDECLARED || kind == SIGN_UNKNOWN_SCOPE ||
            member_capture(unit, *member, "scope").len)
            return *member;
    }
    return NULL;
}

struct str header_for_name(struct unit *unit, struct member *member)
{
    struct str scope = member_capture(unit, member, "scope"),
               name = member_capture(unit, member, "name");
    struct str table =
        knowledge_look_up(unit->knowledge, STR("header-tables"), scope.len ? scope : STR("::"));

    return name.len
               ? knowledge_look_up(unit->knowledge, table, name)
               : knowledge_look_up(unit->knowledge, STR("namespace-header"), caret_word(member));
}

/* Where the function starts whose first parameter has that type; nowhere if there is none. */
static struct location heading_with(struct unit *unit, const struct member *member, struct str name)
{
    struct syntax_list names = names_in_statement(unit, member->at);

    list_each(struct syntax *const, type, &names) {
        const struct syntax *parameter = (*type)->role == ROLE_TYPE ? (*type)->parent : NULL;

        if (parameter && parameter->parent->role == ROLE_PARAMETERS &&
            syntax_index(parameter) == 0 && str_equal(syntax_word(*type), name))
            return text_place(parameter->text, syntax_statement(*type)->tokens.first);
    }
    return (struct location){0};
}

void mend_unknown_name(struct mender *mender, const struct mistake *mistake)
{
    struct unit *unit = mender->unit;
    struct member *member = find_undeclared(unit, mistake);
    struct mend guess = {0};

    if (!member)
        return;
    struct str header = header_for_name(unit, member), name = member_capture(unit, member, "name");
    struct location heading = heading_with(unit, member, name);
    if ((!header.len && !heading.line) ||
        !map_add(unit->arena, &mender->settled, header.len ? header : name))
        return;
    if (header.len)
        list_push(unit->arena, &guess.headers, header);
    else
        list_push(unit->arena, &guess.edits,
                  (struct edit){heading, 0,
                                str_format(unit->arena, "typedef int %.*s; ", STR_ARG(name))});
    struct str done = header.len ? str_format(unit->arena, "<%.*s> is included", STR_ARG(header))
                                 : str_format(unit->arena, "'%.*s' is declared", STR_ARG(name));
    mender_folds(mender, mistake, guess, (struct note){.text = done}, true);
}

const struct decl *member_meant_by(struct unit *unit, const struct decl *function)
{
    const struct decl *found = NULL;

    if (!function || decl_has(function, TRAIT_MEMBER) ||
        syntax_part(syntax_part(function->node, ROLE_NAME), ROLE_QUALIFIER))
        return NULL;
    list_each(struct source_file *const, file, unit_files(unit)) {
        list_each(struct decl *const, other, decls_named(source_text(*file), function->name)) {
            if (*other == function || (*other)->kind != DECL_FUNCTION ||
                !decl_same_parameters(*other, function))
                continue;
            if (found || decl_body(*other) || !decl_has(*other, TRAIT_MEMBER) ||
                decl_has(*other, TRAIT_FRIEND) || decl_has((*other)->owner, TRAIT_TEMPLATE))
                return NULL;
            found = *other;
        }
    }
    return found;
}

/* A member's definition that has lost its class finds none of the other members. */
void mend_lost_class(struct mender *mender, const struct mistake *mistake)
{
    struct unit *unit = mender->unit;
    const struct decl *function = unit_function_at(unit, mistake->members.items[0]->at);
    const struct decl *member = member_meant_by(unit, function);
    struct outcome outcome;

    if (!member || !map_add(unit->arena, &mender->settled, STR_BYTES(function->node)))
        return;
    struct str name = member->owner->name, scope = str_format(unit->arena, "%.*s::", STR_ARG(name));
    struct fix cure = {.title = str_format(unit->arena, "write '%s' before it", scope.ptr),
                       .caveat = STR("check that no function of its own was meant")};
    list_push(unit->arena, &cure.edits, (struct edit){decl_place(function), 0, scope});
    if (mender_try(mender, (struct mend){.edits = cure.edits}, false, &outcome) &&
        !outcome.news.count && outcome.gone.items[0] == mistake)
        facts_learn(unit->arena,
                    mender_blame(mender, &outcome, "class", decl_place(function), cure), FACT_TOKEN,
                    name);
}
