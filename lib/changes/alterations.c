/* For any other error: a changed declaration that the statement names, itself or through others,
 * and whose change bears on the message. */
#include "changes/history.h"

#include "cxx/places.h"
#include "cxx/type_text.h"
#include "fold/fold.h"

#define MOST_NAMES 200

/* From the likeliest cause to the least likely. */
enum suspicion {
    SUSPECT_CALLEE,
    SUSPECT_BY_MESSAGE,
    SUSPECT_BY_CARET, /* of a message that is not about types */
};

struct suspect_search {
    struct history *history;
    struct arena *arena;
    struct member *member;
    enum sign kind;
    struct str message; /* with what the line instantiates */
    bool is_untouched;
    size_t caret;
    struct syntax *declared;  /* the name whose declaration is in error */
    struct syntax *returning; /* the name of the function whose `return` is */
    struct syntax *item;      /* the argument, or the value in braces, that holds the caret */
    struct syntax_list names;
    struct map followed;
    enum suspicion suspicion;
    /* The name in hand. */
    struct syntax *name;
    bool is_direct; /* it stands in the failing statement */
};

static bool takes(struct arena *arena, const struct entity *entity, size_t count)
{
    struct decl_list parameters = decl_parameters(arena, entity->decl);
    size_t fewest = 0;
    bool is_open = false;

    list_each(struct decl *const, parameter, &parameters) {
        is_open |= decl_has(*parameter, TRAIT_PACK);
        fewest += !decl_value(*parameter) && !decl_has(*parameter, TRAIT_PACK);
    }
    return count >= fewest && (is_open || count <= parameters.count);
}

static bool mentions(const struct suspect_search *search, struct str word)
{
    return str_find_word(search->message, word) != STR_NOT_FOUND;
}

static bool mentions_any(const struct suspect_search *search, struct str text, struct str except)
{
    for (struct str word; str_next_word(&text, is_name_char, &word);) {
        if (mentions(search, word) && !str_is_among(word, "const std struct class") &&
            str_find_word(except, word) == STR_NOT_FOUND)
            return true;
    }
    return false;
}

/* A message may name a class without being about its constructor. */
static bool mentions_callee(const struct suspect_search *search, const struct entity *old)
{
    struct str quoted = member_first_quoted(search->history->unit, search->member);

    return mentions(search, old->name) &&
           (!decl_is_constructor(old->decl) || mentions(search, STR("constructor")) ||
            str_equal(unqualified_name(function_name(search->arena, quoted)), old->name));
}

/* Others are left, and none takes so many arguments. */
static bool needs_this_overload(struct history *history, const struct entity *old, size_t count)
{
    struct entity_list others = counterparts(history, old);

    list_each(const struct entity, other, &others) {
        if (takes(history->arena, other, count))
            return false;
    }
    return others.count > 0;
}

/* "new A(1)" and "A a(1)" call a constructor too. */
static struct syntax *call_of(struct syntax *name)
{
    if (name->role != ROLE_TYPE)
        return syntax_call_of(name);
    struct syntax *made = name->parent->kind == SYNTAX_TYPE
                              ? name->parent->parent
                              : syntax_part(name->parent, ROLE_DECLARATOR);
    return syntax_part(made, ROLE_ARGUMENTS) ? made : NULL;
}

/* A call that fitted the old parameters and is too short or long for the new ones is stale, even
 * if its statement was edited. `now` is NULL for an overload that is gone. */
static bool parameters_matter(const struct suspect_search *search, const struct entity *old,
                              const struct entity *now)
{
    struct syntax *call = decl_is(old->decl, DECL_FUNCTION) ? call_of(search->name) : NULL;
    size_t count = syntax_count(syntax_part(call, ROLE_ARGUMENTS));
    struct syntax *use = call ? call : syntax_around(search->name, SYNTAX_DECLARATOR);
    bool is_miscounted = call && (!now || !takes(search->arena, now, count));

    if (old->macro)
        return mentions(search, old->name);
    if (search->name == search->returning)
        return false;
    if (search->name == search->declared && !now)
        return search->is_untouched && decl_same_parameters(old->decl, search->name->parent->decl);
    /* With an <error-type> among them, only the number of the arguments is known. */
    if (!is_miscounted && member_follows_on(search->history->unit, search->member))
        return false;
    /* In "A::f", no constructor is meant. */
    if ((search->name->role == ROLE_QUALIFIER && decl_is(old->decl, DECL_FUNCTION)) ||
        (call && !takes(search->arena, old, count)) ||
        (!is_miscounted &&
         (!search->is_untouched || (call && search->kind == SIGN_ARGUMENT_COUNT))))
        return false;
    if (!is_about_call(search->kind) &&
        (!search->is_untouched ||
         (!now && (!call || !needs_this_overload(search->history, old, count)))))
        return false;
    use = use && (call || search->name->role == ROLE_NAME) ? use : search->name;
    /* A function that is passed on makes the call fail that takes it. */
    if (!call && search->kind == SIGN_NO_OVERLOAD && syntax_call_taking(search->name))
        use = syntax_call_taking(search->name);
    /* A macro of the statement may hold the call. */
    if (!search->is_direct && is_miscounted && search->kind == SIGN_ARGUMENT_COUNT)
        return true;
    return mentions_callee(search, old) ||
           (search->is_direct &&
            (search->caret == NO_TOKEN || range_holds(use->tokens, search->caret)));
}

static bool is_in_braces(const struct syntax *item)
{
    return item && syntax_word_is(item->parent, "{");
}

static bool is_at_caret(const struct suspect_search *search)
{
    struct syntax *call = syntax_call_of(search->name);

    return search->is_direct && search->name->role != ROLE_QUALIFIER &&
           (range_holds(syntax_whole_name(search->name)->tokens, search->caret) ||
            (call && search->caret == syntax_part(call, ROLE_CALLEE)->tokens.end));
}

/* The message then shows the type of an element, which need not have changed. */
static bool has_surplus_index(struct syntax *name, const struct decl *decl)
{
    size_t indices = 0;

    for (name = syntax_whole_name(name);
         syntax_is(name->parent, SYNTAX_SUBSCRIPT) && name->role == ROLE_OPERAND;
         name = name->parent)
        indices++;
    return decl_is(decl, DECL_VARIABLE) && decl->type.builtin > BUILTIN_AUTO &&
           indices > decl->type.pointers + decl->type.dimensions;
}

static bool type_matters(const struct suspect_search *search, const struct entity *now)
{
    const struct knowledge *knowledge = search->history->unit->knowledge;
    bool is_alias = decl_is(now->decl, DECL_ALIAS);

    if ((search->kind == SIGN_ASSERTION && (search->is_direct || is_alias)) ||
        search->name == search->declared)
        return true;
    /* What the braces go to decides about each of their values. */
    if (search->is_direct && is_in_braces(search->item) && decl_is(now->decl, DECL_VARIABLE) &&
        syntax_last(search->name) + 2 == search->item->parent->tokens.first)
        return true;
    if (mentions(search, now->name))
        return search->is_direct || decl_is_type(now->decl);
    if (!search->member->outermost && !knowledge_sees(knowledge, SIGN_WRONG_TYPE, search->message))
        return search->suspicion == SUSPECT_BY_CARET && is_at_caret(search);
    if (search->is_direct && has_surplus_index(search->name, now->decl))
        return true;
    bool names_types = str_has(search->message, STR("'")) || str_has(search->message, STR(";"));
    return names_types ? mentions_any(search, type_text(search->arena, now), STR(""))
                       : search->is_direct || is_alias;
}

/* The class that lacks the member is new in this type, or is this type and has lost a base. */
static bool lacks_member_by_type(const struct suspect_search *search, const struct entity *old,
                                 const struct entity *now)
{
    struct str class = member_capture(search->history->unit, search->member, "class");
    struct str name = unqualified_name(function_name(search->arena, class));
    struct str was = type_text(search->arena, old), is = type_text(search->arena, now);

    if (!name.len || !old->decl || !now->decl || syntax_is(now->decl->type.name, SYNTAX_CLASS))
        return false;
    if (!str_equal(now->name, name))
        return str_find_word(is, name) != STR_NOT_FOUND &&
               (str_find_word(was, name) == STR_NOT_FOUND ||
                (str_equal(syntax_word(now->decl->type.name), name) &&
                 !str_equal(syntax_word(old->decl->type.name), name)));
    for (struct str word; decl_is_type(now->decl) && str_next_word(&was, is_name_char, &word);) {
        if (str_find_word(is, word) == STR_NOT_FOUND &&
            !str_is_among(word, "struct class public final"))
            return true;
    }
    return false;
}

static struct source_change lost_overload(struct history *history, const struct entity *old)
{
    if (goes_with_its_class(history, old))
        return (struct source_change){0};
    if (!counterparts(history, old).count && !decl_is_constructor(old->decl))
        return removal_of(history, old);
    return change_between(
        history->arena, old, NULL,
        str_format(history->arena, "an overload of '%.*s' was removed", STR_ARG(old->name)),
        STR(""));
}

static struct source_change restriction_of(struct arena *arena, const struct entity *old,
                                           const struct entity *now)
{
    struct source_change change = change_between(
        arena, old, now, str_format(arena, "'%.*s' is no longer public", STR_ARG(old->name)),
        STR(""));

    change.purpose = str_format(arena, "within %s", scope_of(arena, old->decl).ptr);
    change.was = change.now = (struct note){0};
    return change;
}

static struct source_change difference(const struct suspect_search *search,
                                       const struct entity *old, const struct entity *now)
{
    struct arena *arena = search->arena;
    struct str was = {0}, is = {0};
    bool lacks_name = search->kind == SIGN_UNDECLARED || search->kind == SIGN_NO_MEMBER;

    if (!lacks_name && (!now || !same_parameters(arena, old, now))) {
        if (parameters_matter(search, old, now))
            return now ? parameter_change(arena, old, now) : lost_overload(search->history, old);
    }
    if (!now || search->suspicion == SUSPECT_CALLEE || !search->is_untouched ||
        old->may_be_inactive || search->kind == SIGN_ARGUMENT_COUNT)
        return (struct source_change){0};
    if (decl_is_restricted(now->decl) && !decl_is_restricted(old->decl) &&
        knowledge_sees(search->history->unit->knowledge, SIGN_INACCESSIBLE, search->message) &&
        mentions(search, old->name))
        return restriction_of(arena, old, now);
    if (!same_type(arena, old, now) &&
        (lacks_name ? lacks_member_by_type(search, old, now) : type_matters(search, now))) {
        was = entity_text(arena, old);
        is = entity_text(arena, now);
    } else if (knowledge_sees(search->history->unit->knowledge, SIGN_REQUIREMENT,
                              search->message) ||
               mentions_any(search, entity_value(arena, now), entity_value(arena, old))) {
        was = entity_value(arena, old);
        is = entity_value(arena, now);
    }
    if (str_equal(was, is))
        return (struct source_change){0};
    struct str what = str_format(arena, "'%.*s' has changed from '%s' to '%s'", STR_ARG(old->name),
                                 was.ptr, is.ptr);
    struct str retyping =
        str_format(arena, "%s to %s", type_text(arena, old).ptr, type_text(arena, now).ptr);
    struct source_change change =
        change_between(arena, old, now, what, same_type(arena, old, now) ? old->name : retyping);
    if (decl_is(old->decl, DECL_VARIABLE) && !same_type(arena, old, now))
        change.purpose = str_format(arena, "'%s' at %.*s:%u", scope_of(arena, old->decl).ptr,
                                    STR_ARG(change.edit.at.path), change.edit.at.line);
    if (what.len > LONGEST_CHANGE)
        change.what = str_format(arena, "'%.*s' has changed", STR_ARG(old->name));
    else
        change.was = change.now = (struct note){0};
    return change;
}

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
    struct source_change change = difference(search, &old, &now);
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
                change = difference(search, old, now);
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

/* An operator has no name at its use; it is known by the types of its operands. */
static struct source_change changed_operator(struct suspect_search *search)
{
    struct history *history = search->history;
    struct fact_list said = {0};

    knowledge_capture(history->unit->knowledge, SIGN_MISSING_OPERATOR, search->arena,
                      search->message, &said);
    struct str name =
        str_format(search->arena, "operator%.*s", STR_ARG(facts_get(&said, STR("symbol"))));
    list_each(const struct entity, old, history_named(history, true, name)) {
        struct decl_list parameters = decl_parameters(search->arena, old->decl);
        bool fits =
            search->is_untouched && old->version->old_lines &&
            (!decl_has(old->decl, TRAIT_MEMBER) || mentions(search, old->decl->owner->name));

        list_each(struct decl *const, parameter, &parameters)
            fits = fits && (!(*parameter)->type.name ||
                            mentions(search, syntax_word((*parameter)->type.name)));
        if (fits && !has_twin(history, old) && !successor(history, old))
            return lost_overload(history, old);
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
