/* For any other error: a changed declaration that the statement names, itself or through others,
 * and whose change bears on the message. */
#include "changes/history.h"

#include "base/buffer.h"
#include "cxx/places.h"
#include "cxx/type_text.h"
#include "fold/fold.h"
#include "probe/inquiry.h"

#define MOST_NAMES 200
/* A sentence that is cut to fit may come to say the opposite. */
#define LONGEST_CHANGE 220
#define TELLING_TRAITS                                                                             \
    (TRAIT_HOST | TRAIT_DEVICE | TRAIT_GLOBAL | TRAIT_SHARED | TRAIT_CONSTANT | TRAIT_MANAGED |    \
     TRAIT_STATIC | TRAIT_CONSTEXPR | TRAIT_VIRTUAL | TRAIT_CONST)

struct suspect_search {
    struct history *history;
    struct arena *arena;
    struct member *member;
    enum sign kind;
    struct str message; /* with what the line instantiates */
    bool is_untouched;
    size_t caret;
    struct syntax *declared; /* the name of the function whose declaration is in error */
    struct syntax_list names;
    struct map followed;
    bool wants_callee; /* which is the likelier cause, so it is looked for first */
    /* The name in hand. */
    struct syntax *name;
    bool is_direct; /* it stands in the failing statement */
};

/* With the template's first. */
static struct str_list parameters_of(struct arena *arena, const struct entity *entity)
{
    struct decl_list lists[] = {decl_template_parameters(arena, entity->decl),
                                decl_parameters(arena, entity->decl)};
    struct str_list texts = {0};

    if (entity->macro && macro_body(entity->macro))
        return entity->macro->parameters;
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        list_each(struct decl *const, parameter, &lists[i])
            list_push(arena, &texts, syntax_text(arena, (*parameter)->node->parent));
    }
    return texts;
}

/* A caller does not see the const of a copy. */
static struct text *parameter_code(struct arena *arena, struct str text)
{
    if (!str_has(text, STR("*")) && !str_has(text, STR("&")) && !str_has(text, STR("[")))
        str_eat(&text, STR("const "));
    return text_of_code(arena, text, CODE_PARAMETERS);
}

static struct str_list lacking_in(struct arena *arena, const struct str_list *all,
                                  const struct str_list *others)
{
    struct text **parsed = arena_alloc(arena, others->count * sizeof(struct text *));
    struct str_list lacking = {0};

    for (size_t i = 0; i < others->count; i++)
        parsed[i] = parameter_code(arena, others->items[i]);
    list_each(const struct str, text, all) {
        struct text *own = parameter_code(arena, *text);
        bool is_there = false;

        for (size_t i = 0; i < others->count && !is_there; i++)
            is_there = texts_equal(own, parsed[i]);
        if (!is_there)
            list_push(arena, &lacking, *text);
    }
    return lacking;
}

/* Whether the parameters that differ are one run, at the same place of both lists. */
static bool differ_in_one_place(const struct str_list *was, const struct str_list *lost,
                                const struct str_list *is, const struct str_list *gained)
{
    size_t first = 0;

    while (first < was->count && was->items[first].ptr != lost->items[0].ptr)
        first++;
    return first + lost->count <= was->count && first + gained->count <= is->count &&
           was->items[first + lost->count - 1].ptr == list_last(lost)->ptr &&
           is->items[first].ptr == gained->items[0].ptr &&
           is->items[first + gained->count - 1].ptr == list_last(gained)->ptr;
}

struct source_change parameter_change(struct arena *arena, const struct entity *old,
                                      const struct entity *now)
{
    struct str_list was = parameters_of(arena, old), is = parameters_of(arena, now);
    struct str_list lost = lacking_in(arena, &was, &is), gained = lacking_in(arena, &is, &was);
    const char *lost_text = quoted_list(arena, &lost, " and ").ptr,
               *gained_text = quoted_list(arena, &gained, " and ").ptr;
    struct str how = STR("has other parameters");
    bool are_templates = decl_template_parameters(arena, now->decl).count ==
                         decl_template_parameters(arena, old->decl).count + gained.count;
    bool is_same = was.count == is.count;

    for (size_t i = 0; is_same && i < was.count; i++)
        is_same =
            texts_equal(parameter_code(arena, was.items[i]), parameter_code(arena, is.items[i]));
    if (is_same)
        return (struct source_change){0};
    if (lost.count && gained.count && differ_in_one_place(&was, &lost, &is, &gained))
        how = str_format(arena, "takes %s in place of %s", gained_text, lost_text);
    else if (lost.count && gained.count)
        how = str_format(arena, "now takes %s, and no longer %s", gained_text, lost_text);
    else if (lost.count)
        how = str_format(arena, "no longer takes %s", lost_text);
    else if (gained.count)
        how = str_format(arena, "has the new %sparameter%s %s", are_templates ? "template " : "",
                         gained.count > 1 ? "s" : "", gained_text);
    else if (was.count == is.count)
        how = STR("takes its parameters in another order");
    const char *said = how.len > LONGEST_CHANGE ? "has other parameters" : how.ptr;
    struct source_change change =
        change_between(arena, old, now, str_format(arena, "'%.*s' %s", STR_ARG(old->name), said),
                       decl_has(old->decl, TRAIT_MEMBER) ? STR("") : how);
    change.kind = "parameters";
    return change;
}

/* What a caller sees of the parameters, beside the types of a function's. */
static struct str arity_of(struct arena *arena, const struct entity *entity)
{
    struct decl_list templates = decl_template_parameters(arena, entity->decl),
                     own = decl_parameters(arena, entity->decl);
    struct buffer text = {0};

    list_each(struct decl *const, parameter, &templates)
        buffer_format(&text, "%s%s,",
                      decl_is_type(*parameter) ? "" : decl_type_text(arena, *parameter).ptr,
                      decl_value(*parameter) ? "=" : "");
    list_each(struct decl *const, parameter, &own)
        buffer_add_char(&text, decl_value(*parameter) ? '=' : ' ');
    buffer_repeat(&text, ' ', entity->macro ? parameters_of(arena, entity).count : 0);
    return buffer_finish(&text, arena);
}

static bool same_parameters(struct arena *arena, const struct entity *a, const struct entity *b)
{
    return (!a->decl || decl_same_parameters(a->decl, b->decl)) &&
           str_equal(arity_of(arena, a), arity_of(arena, b));
}

/* Of a class, its heading with the bases. */
static struct str type_text(struct arena *arena, const struct entity *entity)
{
    if (decl_is(entity->decl, DECL_CLASS) || decl_is(entity->decl, DECL_ENUM))
        return range_text(arena, entity->decl->text, decl_heading(entity->decl));
    return decl_type_text(arena, decl_is(entity->decl, DECL_NAMESPACE) ? NULL : entity->decl);
}

static bool same_type(struct arena *arena, const struct entity *a, const struct entity *b)
{
    return str_equal(type_text(arena, a), type_text(arena, b)) &&
           !(a->decl && b->decl && ((a->decl->traits ^ b->decl->traits) & TELLING_TRAITS));
}

static bool has_twin(struct history *history, const struct entity *entity)
{
    struct arena *arena = history->arena;
    struct entity_list others = counterparts(history, entity);

    list_each(const struct entity, other, &others) {
        if (same_parameters(arena, entity, other) && same_type(arena, entity, other) &&
            str_equal(entity_value(arena, entity), entity_value(arena, other)))
            return true;
    }
    return false;
}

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
           (!old->decl->owner || !str_equal(old->decl->owner->name, old->name) ||
            mentions(search, STR("constructor")) ||
            str_equal(unqualified_name(function_name(search->arena, quoted)), old->name));
}

/* A call that fitted the old parameters and is too short or long for the new ones is stale, even
 * if its statement was edited. `now` is NULL for an overload that is gone. */
static bool parameters_matter(const struct suspect_search *search, const struct entity *old,
                              const struct entity *now)
{
    struct syntax *call = decl_is(old->decl, DECL_FUNCTION) ? syntax_call_of(search->name) : NULL;
    size_t count = syntax_count(syntax_part(call, ROLE_ARGUMENTS));
    struct syntax *use = call ? call : syntax_around(search->name, SYNTAX_DECLARATOR);
    bool is_miscounted = call && (!now || !takes(search->arena, now, count));

    if (old->macro)
        return mentions(search, old->name);
    /* In "A::f", no constructor is meant. */
    if ((search->name->role == ROLE_QUALIFIER && decl_is(old->decl, DECL_FUNCTION)) ||
        (call && !takes(search->arena, old, count)) ||
        (!is_miscounted &&
         (!search->is_untouched || (call && search->kind == SIGN_ARGUMENT_COUNT))))
        return false;
    if ((!search->is_untouched || !now) && search->kind != SIGN_ARGUMENT_COUNT &&
        search->kind != SIGN_ARGUMENT_MISMATCH && search->kind != SIGN_NO_OVERLOAD)
        return false;
    use = use && (call || search->name->role == ROLE_NAME) ? use : search->name;
    /* A macro of the statement may hold the call. */
    if (!search->is_direct && is_miscounted && search->kind == SIGN_ARGUMENT_COUNT)
        return true;
    return mentions_callee(search, old) ||
           (search->is_direct &&
            (search->caret == NO_TOKEN || range_holds(use->tokens, search->caret)));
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
    if (mentions(search, now->name))
        return search->is_direct || decl_is_type(now->decl);
    if (!search->member->outermost && !knowledge_sees(knowledge, SIGN_WRONG_TYPE, search->message))
        return false;
    if (search->is_direct && has_surplus_index(search->name, now->decl))
        return true;
    bool names_types = str_has(search->message, STR("'")) || str_has(search->message, STR(";"));
    return names_types ? mentions_any(search, type_text(search->arena, now), STR(""))
                       : search->is_direct || is_alias;
}

/* The object's new class is the one that lacks the member. */
static bool lacks_member_by_type(const struct suspect_search *search, const struct entity *old,
                                 const struct entity *now)
{
    struct syntax *object = syntax_whole_name(search->name);
    struct str class = member_capture(search->history->unit, search->member, "class");
    struct str name = unqualified_name(function_name(search->arena, class));

    return search->is_direct && decl_is(now->decl, DECL_VARIABLE) && name.len &&
           object->role == ROLE_OPERAND && syntax_is(object->parent, SYNTAX_MEMBER) &&
           syntax_last(object->parent) == search->caret &&
           str_equal(syntax_word(now->decl->type.name), name) &&
           !str_equal(syntax_word(old->decl ? old->decl->type.name : NULL), name);
}

static struct source_change difference(const struct suspect_search *search,
                                       const struct entity *old, const struct entity *now)
{
    struct arena *arena = search->arena;
    struct str was = {0}, is = {0};
    bool lacks_name = search->kind == SIGN_UNDECLARED || search->kind == SIGN_NO_MEMBER;

    if (!lacks_name && (!now || !same_parameters(arena, old, now))) {
        struct str gone =
            str_format(arena, "an overload of '%.*s' was removed", STR_ARG(old->name));

        if (parameters_matter(search, old, now))
            return now ? parameter_change(arena, old, now)
                       : change_between(arena, old, NULL, gone, STR(""));
    }
    if (!now || search->wants_callee || !search->is_untouched || old->may_be_inactive ||
        search->kind == SIGN_ARGUMENT_COUNT)
        return (struct source_change){0};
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
    size_t token = range_find(text, text_line(text, syntax_place(search->name)), old->name);
    struct decl_list meant = decls_meant(search->arena, syntax_at(text, token));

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
    if (!decl || decl->kind == DECL_NAMESPACE ||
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

/* Of the overloads that are new, the one in its hunk, or else any. */
static const struct entity *successor(struct history *history, const struct entity *old)
{
    struct entity_list others = counterparts(history, old);
    const struct entity *found = NULL;

    list_each(const struct entity, now, &others) {
        if (!has_twin(history, now) && !old->decl == !now->decl &&
            (!found || (entity_fate(found).hunk != entity_fate(old).hunk &&
                        entity_fate(now).hunk == entity_fate(old).hunk)))
            found = now;
    }
    return found;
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

static struct source_change examine(struct suspect_search *search)
{
    struct history *history = search->history;
    struct str word = syntax_word(search->name);
    const struct decl *own = decl_meant(search->name);

    if (decl_has(own, TRAIT_LOCAL | TRAIT_TEMPLATE_PARAMETER))
        return examine_local(search, own);
    list_each(const struct entity, old, history_named(history, true, word)) {
        if (!old->version->old_lines ||
            (has_twin(history, old) && !is_retyped_prototype(search, old)))
            continue;
        const struct entity *now = successor(history, old);
        struct source_change change = now || decl_is(old->decl, DECL_FUNCTION)
                                          ? difference(search, old, now)
                                          : (struct source_change){0};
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
    if (function && syntax_part(function->node, ROLE_NAME) && !decl_around(result, DECL_LAMBDA))
        list_push(unit->arena, &search.names, syntax_part(function->node, ROLE_NAME));
    /* The function itself is a likelier cause than the types in its heading. */
    list_each(struct syntax *, name, &search.names) {
        if ((*name)->role != ROLE_NAME || !decl_is((*name)->parent->decl, DECL_FUNCTION) ||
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
    for (int round = 0; round < 2; round++) {
        search.wants_callee = round == 0;
        for (size_t i = 0; i < search.names.count && i < MOST_NAMES && !change.what.len; i++) {
            search.name = search.names.items[i];
            search.is_direct = i < direct;
            change = examine(&search);
        }
    }
    return change;
}
