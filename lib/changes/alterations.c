/* For any other error: a changed declaration that the statement names, itself or through others. */
#include "changes/suspects.h"

#include "cxx/places.h"
#include "cxx/type_text.h"
#include "fold/fold.h"

#define MOST_NAMES 200

/* The preprocessed unit tells the members of two classes apart. */
static bool may_be_meant(const struct suspect_search *search, const struct entity *old)
{
    struct text *text = unit_text(search->history->unit);
    size_t token =
        range_find(text, text_line(text, syntax_place(search->name)), syntax_word(search->name));
    struct decl_list meant = decls_meant(search->arena, syntax_at(text, token));

    if (search->name == search->declared &&
        knowledge_sees(search->history->unit->knowledge, SIGN_OVERRIDES_NOTHING, search->message))
        return decl_has(old->decl, TRAIT_VIRTUAL) &&
               decl_same_parameters(old->decl, search->name->parent->decl) &&
               is_in_reach(search->history, search->member, old);
    list_each(struct decl *const, decl, &meant) {
        struct str scope = scope_of(search->arena, old->decl);

        if (str_equal(scope_of(search->arena, *decl), scope) ||
            str_equal(decl_full_name(search->arena, *decl), scope))
            return true;
    }
    return !meant.count && (!syntax_is(syntax_whole_name(search->name), SYNTAX_MEMBER) ||
                            decl_has(old->decl, TRAIT_MEMBER));
}

static void add_names(struct suspect_search *search, struct text *text, struct token_range range)
{
    struct syntax_list names = range_names(search->arena, text, range);

    list_each(struct syntax *const, name, &names)
        list_push(search->arena, &search->names, *name);
}

/* A type or a constant is made of others. */
static void follow(struct suspect_search *search, const struct decl *decl)
{
    if (!decl || decl->kind == DECL_NAMESPACE || syntax_is(decl->type.name, SYNTAX_CLASS) ||
        !map_add(search->arena, &search->followed, STR_BYTES(decl)))
        return;
    add_names(search, decl->text, decl_heading(decl));
    if (decl_value(decl) && (decl_is_type(decl) || decl->type.builtin == BUILTIN_AUTO ||
                             decl_has(decl, TRAIT_CONST | TRAIT_CONSTEXPR)))
        add_names(search, decl->text, decl_value(decl)->tokens);
}

static struct source_change examine_local(struct suspect_search *search, const struct decl *local)
{
    struct location at = syntax_place(search->name);
    struct version *version = history_version(search->history, at.path);
    const struct decl *was = old_local(search->history, version, at.line, local->name);

    follow(search, local);
    if (!was)
        return (struct source_change){0};
    struct entity old = entity_of(version, true, was), now = entity_of(version, false, local);
    struct source_change change = bearing_change(search, &old, &now);
    if (!change.what.len || !decl_has(was, TRAIT_PARAMETER) ||
        !decl_is(was->owner, DECL_FUNCTION) || !decl_is(local->owner, DECL_FUNCTION))
        return change;
    old = entity_of(version, true, was->owner);
    now = entity_of(version, false, local->owner);
    return parameter_change(search->arena, &old, &now);
}

/* The twin of a prototype may be the very definition that no longer agrees with it. */
static bool is_retyped_prototype(const struct suspect_search *search, const struct entity *old)
{
    if (search->name != search->declared)
        return false;
    const struct entity *now = successor(search->history, old);
    return now && !decl_body(old->decl) && !decl_body(now->decl) &&
           same_parameters(search->arena, old, now);
}

/* Whether the name is the type of which the braces around the caret make an object. */
static bool is_made_by_braces(const struct suspect_search *search)
{
    unsigned depth = 0;
    struct syntax *made = search->item;

    for (; is_in_braces(made); made = made->parent)
        depth++;
    if (!depth || !search->is_untouched)
        return false;
    const struct decl *object = made->parent->decl;
    return object ? object->type.name == search->name && object->type.dimensions + 1 == depth
                  : depth == 1 && syntax_call_of(search->name) == made->parent;
}

static struct source_change examine_fields(struct suspect_search *search, const struct entity *old)
{
    struct entity_list others = counterparts(search->history, old);
    struct source_change change = {0};

    list_each(const struct entity, now, &others) {
        if (!change.what.len)
            change = field_change(search->arena, old, now, search->item);
    }
    return change;
}

/* An error at one argument is not about the others. */
static bool stands_beside(const struct suspect_search *search)
{
    return search->is_direct && search->item &&
           range_holds(search->item->parent->tokens, search->name->at) &&
           !range_holds(search->item->tokens, search->name->at);
}

static struct source_change examine(struct suspect_search *search)
{
    struct history *history = search->history;
    /* The name of an operator or a destructor is several tokens. */
    struct str word = search->name == search->declared ? search->name->parent->decl->name
                                                       : syntax_word(search->name);
    const struct decl *own = decl_meant(search->name);

    if (stands_beside(search))
        return (struct source_change){0};
    if (decl_has(own, TRAIT_LOCAL | TRAIT_TEMPLATE_PARAMETER))
        return examine_local(search, own);
    list_each(const struct entity, old, history_named(history, true, word)) {
        struct source_change change = {0};

        if (!old->version->old_lines ||
            (search->name == search->returning && !decl_body(old->decl)))
            continue;
        if (is_made_by_braces(search))
            change = examine_fields(search, old);
        if (!change.what.len && (!has_twin(history, old) || is_retyped_prototype(search, old))) {
            const struct entity *now = successor(history, old);

            if (now || decl_is(old->decl, DECL_FUNCTION))
                change = bearing_change(search, old, now);
        }
        if (change.what.len && (old->macro || may_be_meant(search, old)))
            return change;
    }
    list_each(const struct entity, now, history_named(history, false, word)) {
        if (now->macro && map_add(search->arena, &search->followed, STR_BYTES(now->macro)))
            add_names(search, macro_body(now->macro), text_range(macro_body(now->macro)));
        if (!own || own == now->decl)
            follow(search, now->decl);
    }
    return (struct source_change){0};
}

static struct syntax *item_around(struct syntax *node)
{
    struct syntax *statement = syntax_statement(node);

    for (; node && node != statement; node = node->parent) {
        if (syntax_is(node->parent, SYNTAX_LIST) &&
            (node->parent->role == ROLE_ARGUMENTS || is_in_braces(node)))
            return node;
    }
    return NULL;
}

struct source_change find_alteration(struct history *history, struct member *member)
{
    struct unit *unit = history->unit;
    struct source_file *file = sources_get(unit->context->sources, member->at.path);
    struct suspect_search search = {
        .history = history,
        .arena = unit->arena,
        .member = member,
        .kind = member_kind(unit, member),
        .message = str_format(unit->arena, "%.*s %.*s", STR_ARG(member_full_message(unit, member)),
                              STR_ARG(member_call(unit, member))),
        .is_untouched = is_untouched(history, member->at) &&
                        (!member->outermost || is_untouched(history, member->outermost->at)),
        .caret = file && member->placing == PLACED_AT_ORIGIN ? caret_token(file, member) : NO_TOKEN,
        .names = names_in_statement(unit, member->at)};
    struct syntax *at =
        search.caret == NO_TOKEN ? NULL : syntax_at(source_text(file), search.caret);
    struct syntax *result = syntax_part(syntax_around(at, SYNTAX_RETURN), ROLE_VALUE);
    /* A `return` depends on its function without naming it. */
    const struct decl *function =
        result && result->tokens.first == search.caret ? decl_around(result, DECL_FUNCTION) : NULL;
    if (function && !decl_around(result, DECL_LAMBDA))
        search.returning = syntax_part(function->node, ROLE_NAME);
    if (search.returning)
        list_push(unit->arena, &search.names, search.returning);
    search.item = item_around(at);
    /* What is declared is a likelier cause than the types in its heading. */
    list_each(struct syntax *, name, &search.names) {
        if ((*name)->role != ROLE_NAME || (*name)->parent->kind != SYNTAX_DECLARATOR ||
            !(*name)->parent->decl || decl_has((*name)->parent->decl, TRAIT_LOCAL) ||
            !range_holds((*name)->tokens, search.caret))
            continue;
        search.declared = *name;
        *name = search.names.items[0];
        search.names.items[0] = search.declared;
    }
    size_t direct = search.names.count;
    struct source_change change = {0};

    /* A constructor is not named where it is called. */
    struct text *quoted =
        text_of_code(unit->arena, function_name(unit->arena, member_first_quoted(unit, member)),
                     CODE_STATEMENTS);
    add_names(&search, quoted, text_range(quoted));
    list_each(const struct frame, frame, &member->diagnostic->frames) {
        struct version *version = history_version(history, frame->at.path);

        if (version && version->now)
            add_names(&search, source_text(version->now),
                      statement_at(version->now, frame->at.line));
    }
    for (; search.suspicion <= SUSPECT_BY_CARET; search.suspicion++) {
        for (size_t i = 0; i < search.names.count && i < MOST_NAMES && !change.what.len; i++) {
            search.name = search.names.items[i];
            search.is_direct = i < direct;
            change = examine(&search);
        }
    }
    return change.what.len ? change : changed_operator(&search);
}
