/* Whether the change of a declaration bears on an error's message. */
#include "changes/suspects.h"

#include "cxx/type_text.h"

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

static bool is_raised_at_use(const struct suspect_search *search, struct syntax *call)
{
    struct syntax *use = call;

    /* A function that is passed on makes the call fail that takes it. */
    if (!use && search->kind == SIGN_NO_OVERLOAD)
        use = syntax_call_taking(search->name);
    if (!use && search->name->role == ROLE_NAME)
        use = syntax_around(search->name, SYNTAX_DECLARATOR);
    return search->is_direct && (search->caret == NO_TOKEN ||
                                 range_holds((use ? use : search->name)->tokens, search->caret));
}

/* A call that fitted the old parameters and is too short or long for the new ones is stale, even
 * if its statement was edited. */
static bool parameters_matter(const struct suspect_search *search, const struct entity *old,
                              const struct entity *now)
{
    struct syntax *call = decl_is(old->decl, DECL_FUNCTION) ? call_of(search->name) : NULL;
    size_t count = syntax_count(syntax_part(call, ROLE_ARGUMENTS));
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
    if (!kind_is_about_call(search->kind) &&
        (!search->is_untouched ||
         (!now && (!call || !needs_this_overload(search->history, old, count)))))
        return false;
    /* A macro of the statement may hold the call. */
    if (!search->is_direct && is_miscounted && search->kind == SIGN_ARGUMENT_COUNT)
        return true;
    return mentions_callee(search, old) || is_raised_at_use(search, call);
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

struct source_change bearing_change(const struct suspect_search *search, const struct entity *old,
                                    const struct entity *now)
{
    struct arena *arena = search->arena;
    struct str was = {0}, is = {0};
    bool lacks_name = search->kind == SIGN_UNDECLARED || search->kind == SIGN_NO_MEMBER;

    if (!lacks_name && (!now || !same_parameters(arena, old, now)) &&
        parameters_matter(search, old, now))
        return now ? parameter_change(arena, old, now) : lost_overload(search->history, old);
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

struct source_change changed_operator(struct suspect_search *search)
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
