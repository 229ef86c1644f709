/* What an unknown name was meant to be: one that is declared elsewhere, or one spelt like it. */
#include "probe/inquiry.h"

#include <ctype.h>

#include "base/nearest.h"
#include "base/path.h"
#include "cxx/type_text.h"
#include "probe/probe.h"
#include "project/ownership.h"

#define MOST_SUGGESTIONS 3
#define MOST_LISTED_MEMBERS 12
#define MOST_CLASSES 16

struct search {
    struct inquiry *inquiry;
    struct text *text;
    size_t use;
    struct syntax *node; /* that holds it: its name, unless the code cannot be read */
    struct str word;
    struct str_list best;  /* the user's own, or else those of libraries */
    struct str_list close; /* all that are within one edit */
    bool is_users;
    struct location place; /* of the first of the best */
};

/* "row_a" and "row_b", "fill_cpu" and "fill_gpu", or "conv1" and "conv2": they differ in a number
 * or in a part so short that it is all that tells them apart. */
static bool are_siblings(struct str a, struct str b)
{
    size_t at = 0;

    while (at < a.len && at < b.len && to_lower(a.ptr[at]) == to_lower(b.ptr[at]))
        at++;
    struct str longer = a.len > b.len ? a : b;
    size_t first = at, end = at;
    while (first > 0 && is_letter(longer.ptr[first - 1]))
        first--;
    while (end < longer.len && is_letter(longer.ptr[end]))
        end++;
    bool is_other_part = end - first < longer.len && a.len == b.len &&
                         str_equal(str_from(a, at + 1), str_from(b, at + 1));
    return at < longer.len && longer.ptr[at] != '_' &&
           (is_digit(longer.ptr[at]) || end - first < (is_other_part ? 4 : 3));
}

/* A call of "maxi" or "maxf" beside "max" is for another type. */
static bool has_type_suffix(const struct search *search, struct str known)
{
    struct str rest = search->word;

    return syntax_use(search->node) == USED_AS_FUNCTION && str_eat(&rest, known) &&
           str_is_among(rest, "i f d h u") && !str_ends(known, rest);
}

/* One key is wrong, or the "_t" of a type is left out. */
static bool is_near(struct str word, struct str known)
{
    return edit_distance(word, known, 1) <= 1 ||
           (str_eat_end(&known, STR("_t")) && str_equal(word, known));
}

static bool differ_in_first_case(struct str a, struct str b)
{
    return *a.ptr != *b.ptr && to_lower(*a.ptr) == to_lower(*b.ptr);
}

/* In a function that is surely for the host alone. */
static bool is_in_host_code(const struct search *search)
{
    const struct decl *function = decl_around(search->node, DECL_FUNCTION);

    return function && !decl_has(function, TRAIT_DEVICE | TRAIT_GLOBAL | TRAIT_MACRO) &&
           !decl_around(search->node, DECL_LAMBDA);
}

static void offer(struct search *search, struct str known, bool is_users, struct location place)
{
    struct str word = search->word;

    /* Among a library's thousands of names, some are near any short word, or in another case. */
    if (!is_near(word, known) || str_equal(known, word) ||
        ((word.len < (is_users ? 3 : 4) || (!is_users && differ_in_first_case(word, known))) &&
         !str_equal_nocase(word, known)) ||
        (str_starts(known, STR("_")) && !is_users && !str_has(known, STR("__")) &&
         !str_starts(word, STR("_"))))
        return;
    if (search->close.count < 2)
        str_list_add_once(search->inquiry->arena, &search->close, known);
    if (are_siblings(word, known) || has_type_suffix(search, known) ||
        (search->is_users && !is_users) ||
        (is_in_host_code(search) && inquiry_reads(search->inquiry, SIGN_DEVICE_NAME, known, NULL)))
        return;
    if (!search->best.count || is_users != search->is_users) {
        search->best.count = 0;
        search->is_users = is_users;
        search->place = is_users ? place : (struct location){0};
    }
    if (search->best.count <= MOST_SUGGESTIONS)
        str_list_add_once(search->inquiry->arena, &search->best, known);
}

static bool can_be_called(const struct search *search, const struct decl *callee)
{
    const struct decl *caller = decl_around(search->node, DECL_FUNCTION);

    if (decl_has(callee, TRAIT_MACRO | TRAIT_CONSTEXPR) || decl_around(search->node, DECL_LAMBDA))
        return true;
    if (decl_has(callee, TRAIT_GLOBAL))
        return false;
    if (decl_has(callee, TRAIT_DEVICE))
        return decl_has(callee, TRAIT_HOST) || !is_in_host_code(search);
    return !decl_has(caller, TRAIT_DEVICE | TRAIT_GLOBAL) || decl_has(caller, TRAIT_HOST);
}

/* A function is no cure for a missing variable, and no variable for its own initial value. */
static bool suits(const struct search *search, const struct decl *decl)
{
    bool is_value = decl->kind == DECL_VARIABLE || decl->kind == DECL_ENUMERATOR;

    switch (syntax_use(search->node)) {
    case USED_AS_SCOPE:
    case USED_AS_TYPE:
        return decl_is_type(decl) || decl->kind == DECL_NAMESPACE;
    case USED_AS_FUNCTION:
        if (decl->kind == DECL_FUNCTION)
            return can_be_called(search, decl);
        /* Nobody makes a value only to drop it. */
        if (!is_value)
            return decl_is_type(decl) &&
                   !syntax_is(syntax_call_of(search->node)->parent, SYNTAX_STATEMENT);
        return decl->type.is_function || decl->type.builtin <= BUILTIN_AUTO;
    case USED_AS_KERNEL:
        return is_value ? decl->type.is_function || decl->type.builtin <= BUILTIN_AUTO
                        : decl_has(decl, TRAIT_GLOBAL | TRAIT_MACRO);
    case USED_AS_VALUE:
        if (decl->kind == DECL_FUNCTION)
            return !range_holds(decl->tokens, search->use) &&
                   (syntax_call_taking(search->node) || syntax_word_is(search->node->parent, "&"));
        return decl->kind != DECL_NAMESPACE &&
               !(is_value && range_holds(decl->node->tokens, search->use));
    default:
        return true;
    }
}

static void offer_decls(struct search *search, struct decl_list decls)
{
    list_each(struct decl *const, decl, &decls) {
        struct str known = (*decl)->name;

        /* Asking whose file it is costs more than ruling it out. */
        if (is_near(search->word, known) && suits(search, *decl) &&
            !map_get(search->inquiry->unknown_names, known))
            offer(search, known,
                  decl_has(*decl, TRAIT_LOCAL | TRAIT_MEMBER) ||
                      unit_is_users(search->inquiry->unit, decl_place(*decl)),
                  decl_place(*decl));
    }
}

/* To a log, what a library declares shows only where the function has used it. */
static void offer_used(struct search *search, const struct decl *function)
{
    syntax_each(node, unit_is_preprocessed(search->inquiry->unit) ? NULL : decl_body(function)) {
        if (node->kind == SYNTAX_NAME && node->at < search->use && node->tokens.first == node->at &&
            node->role != ROLE_NAME && syntax_use(node) == syntax_use(search->node) &&
            !map_get(search->inquiry->unknown_names, syntax_word(node)) && !decl_meant(node))
            offer(search, syntax_word(node), true, (struct location){0});
    }
}

static void offer_words(struct search *search, const char *list)
{
    struct str_list words =
        knowledge_words(search->inquiry->unit->knowledge, "probe-words", str_of(list));

    list_each(const struct str, word, &words)
        offer(search, *word, false, (struct location){0});
}

static void offer_macros(struct search *search, const struct macro_index *macros, bool is_users)
{
    list_each(struct macro_definition *const, macro, &macros->all) {
        if (!(*macro)->takes_arguments || syntax_use(search->node) != USED_AS_VALUE)
            offer(search, (*macro)->name, is_users, (*macro)->at);
    }
}

/* One wrong key leaves one half of a name whole, and most headers have neither. */
static void offer_library_macros(struct search *search)
{
    struct arena *arena = search->inquiry->arena;
    size_t half = (search->word.len - 1) / 2;
    struct str spellings[] = {search->word, str_copy(arena, search->word)};
    struct macro_index macros = {0};

    for (size_t i = 0; i < search->word.len; i++)
        ((char *)spellings[1].ptr)[i] = (char)toupper((unsigned char)search->word.ptr[i]);
    list_each(const struct str, path, text_paths(search->text)) {
        struct source_file *file = sources_get(search->inquiry->unit->context->sources, *path);
        bool may_have_it = false;

        for (size_t i = 0; file && i < COUNT_OF(spellings) && !may_have_it; i++)
            may_have_it = str_has(file->text, str_slice(spellings[i], 0, half)) ||
                          str_has(file->text, str_from(spellings[i], spellings[i].len - half));
        if (may_have_it)
            macro_index_add(arena, &macros, file);
    }
    offer_macros(search, &macros, false);
}

static bool learn_spelling(struct search *search)
{
    struct inquiry *inquiry = search->inquiry;

    if (!search->best.count || search->best.count > MOST_SUGGESTIONS)
        return false;
    inquiry_learn(inquiry, FACT_SUGGESTIONS, quoted_list(inquiry->arena, &search->best, " or "));
    /* No fix undoes what the user has just typed over. */
    if (search->best.count > 1 ||
        str_equal(facts_value(&inquiry->member->diagnostic->facts, FACT_FORMERLY),
                  search->best.items[0]))
        return true;
    inquiry_learn(inquiry, FACT_MEANT, search->best.items[0]);
    inquiry_learn_place(inquiry, search->place);
    if (search->close.count == 1 && is_typo_of(search->word, search->best.items[0]) &&
        is_written_once(inquiry->unit, search->word))
        inquiry_learn(inquiry, FACT_SLIP, STR("yes"));
    return true;
}

static bool includes(struct unit *unit, struct str path, struct str other)
{
    struct source_file_list files = {0};

    user_files_collect(unit->context, unit->arena, path, &files);
    return files.count && source_files_have(&files, sources_get(unit->context->sources, other));
}

static bool learn_elsewhere(struct search *search, const struct decl *decl)
{
    struct unit *unit = search->inquiry->unit;
    struct str own = text_place(search->text, search->use).path, other = decl_place(decl).path;

    if (!decl)
        return false;
    bool is_cycle = !path_equal(own, other) && unit_is_users(unit, decl_place(decl)) &&
                    includes(unit, own, other) && includes(unit, other, own);
    inquiry_learn(search->inquiry, FACT_DECLARED,
                  str_of(is_cycle                 ? "in a cycle"
                         : decl->at < search->use ? "in a block"
                                                  : "later"));
    inquiry_learn_place(search->inquiry, decl_place(decl));
    return true;
}

/* The last before the use, or else the first after it. */
static const struct decl *declared_in_function(struct search *search, const struct decl *function)
{
    const struct decl *found = NULL;

    syntax_each(node, decl_body(function)) {
        if (decl_has(node->decl, TRAIT_LOCAL) && str_equal(node->decl->name, search->word) &&
            node->decl->at != search->use && (!found || node->decl->at < search->use))
            found = node->decl;
    }
    /* One that is in scope was lost to an earlier error. */
    return found == decl_seen_at(search->text, search->use, search->word) ? NULL : found;
}

static bool is_in_any_namespace(const struct decl *decl)
{
    return !decl->owner || decl->owner->kind == DECL_NAMESPACE;
}

static const struct decl *declared_later(struct search *search)
{
    list_each(struct decl *const, decl, decls_named(search->text, search->word)) {
        if ((*decl)->at > search->use && is_in_any_namespace(*decl) &&
            !syntax_part(syntax_part((*decl)->node, ROLE_NAME), ROLE_QUALIFIER) &&
            unit_is_users(search->inquiry->unit, decl_place(*decl)))
            return *decl;
    }
    return NULL;
}

/* "a::b" for what is declared there before the use, as a user would write it; else empty. */
static struct str scope_of(struct search *search, const struct decl *decl, bool with_classes)
{
    struct str scope = {0};
    bool needs_no_object = decl_has(decl, TRAIT_STATIC) || decl->kind == DECL_ENUMERATOR;

    if (decl->at > search->use || !suits(search, decl) ||
        !(is_in_any_namespace(decl) || (with_classes && needs_no_object &&
                                        unit_is_users(search->inquiry->unit, decl_place(decl)))))
        return scope;
    for (const struct decl *owner = decl->owner; owner; owner = owner->owner) {
        /* A using-directive opens "__v1", which is as good as inline. */
        bool is_version =
            str_starts(owner->name, STR("__")) && is_digit(owner->name.ptr[owner->name.len - 1]);

        if (!decl_has(owner, TRAIT_INLINE) && !is_version)
            scope = str_format(search->inquiry->arena, "%.*s%s%s%.*s", STR_ARG(owner->name),
                               decl_has(owner, TRAIT_TEMPLATE) ? "<...>" : "",
                               scope.len ? "::" : "", STR_ARG(scope));
    }
    return inquiry_reads(search->inquiry, SIGN_PRIVATE_SCOPE, scope, NULL) ? STR("") : scope;
}

/* A library's namespace counts only for what is used as a function, a template or a type. */
static struct str_list scopes_with_it(struct search *search, bool with_classes)
{
    struct inquiry *inquiry = search->inquiry;
    struct str_list found = {0};
    bool is_value = (syntax_use(search->node) == USED_AS_VALUE ||
                     syntax_use(search->node) == USED_AS_TEMPLATE_ARGUMENT) &&
                    !syntax_part(search->node, ROLE_TEMPLATE_ARGUMENTS) &&
                    !syntax_word_is(search->node->parent, "<");

    list_each(struct decl *const, decl, decls_named(search->text, search->word)) {
        struct str scope = scope_of(search, *decl, with_classes);

        if (scope.len &&
            (!is_value || inquiry_reads(inquiry, SIGN_WELL_KNOWN_VALUE, search->word, NULL) ||
             unit_is_users(inquiry->unit, decl_place(*decl))))
            str_list_add_once(inquiry->arena, &found, scope);
    }
    return found;
}

static bool is_qualified(const struct search *search)
{
    return search->node->kind == SYNTAX_NAME &&
           syntax_whole_name(search->node)->tokens.first < search->use;
}

static bool is_in_namespace(struct search *search)
{
    struct inquiry *inquiry = search->inquiry;
    struct str_list found = scopes_with_it(search, true);

    if (!found.count || found.count > MOST_SUGGESTIONS)
        return false;
    list_each(struct str, scope, &found)
        *scope = str_format(inquiry->arena, "%.*s::%.*s", STR_ARG(*scope), STR_ARG(search->word));
    /* It is written so already, and a nearer namespace of that name hides the one that has it. */
    if (is_qualified(search) &&
        str_list_has(&found, syntax_plain_name(inquiry->arena, search->node)))
        return false;
    inquiry_learn(inquiry, FACT_SUGGESTIONS, quoted_list(inquiry->arena, &found, " or "));
    if (found.count == 1 && !is_qualified(search) && !str_has(found.items[0], STR("<")))
        inquiry_learn(inquiry, FACT_MEANT, found.items[0]);
    return true;
}

/* False if the token is none. */
static bool search_start(struct search *search, struct inquiry *inquiry, size_t use)
{
    struct text *text = unit_text(inquiry->unit);

    *search = (struct search){inquiry, text, use, syntax_at(text, use),
                              .word = text_token(text, use)->text};
    return search->node != NULL;
}

static bool search_undeclared(struct search *search, struct inquiry *inquiry)
{
    struct member *member = inquiry->member;
    enum sign kind = member_kind(inquiry->unit, member);

    return member->placing == PLACED_AT_ORIGIN &&
           (kind == SIGN_UNDECLARED || kind == SIGN_NOT_A_TEMPLATE) &&
           search_start(search, inquiry,
                        inquiry_find(inquiry, member_capture(inquiry->unit, member, "name")));
}

struct str_list probe_namespaces(struct unit *unit, struct member *member)
{
    struct inquiry inquiry = {.unit = unit, .arena = unit->arena, .member = member};
    struct search search;

    return search_undeclared(&search, &inquiry) ? scopes_with_it(&search, false)
                                                : (struct str_list){0};
}

const struct decl *probe_holder(struct unit *unit, struct member *member)
{
    struct inquiry inquiry = {.unit = unit, .arena = unit->arena, .member = member};
    const struct decl *holder = NULL;
    struct search search;

    if (!search_undeclared(&search, &inquiry))
        return NULL;
    struct decl_list parameters =
        decl_parameters(unit->arena, decl_around(search.node, DECL_FUNCTION));
    list_each(struct decl *const, parameter, &parameters) {
        const struct decl *type = type_decl((*parameter)->type);
        struct decl_list fields =
            decl_members(unit->arena, decl_is(type, DECL_CLASS) ? type : NULL);

        list_each(struct decl *const, field, &fields) {
            if (!str_equal((*field)->name, search.word) || decl_is_type(*field) ||
                !suits(&search, *field) || !unit_is_users(unit, decl_place(*field)))
                continue;
            if (holder && holder != *parameter)
                return NULL;
            holder = *parameter;
        }
    }
    return holder && holder->name.len ? holder : NULL;
}

static bool is_in_parameter(struct inquiry *inquiry)
{
    const struct decl *holder = probe_holder(inquiry->unit, inquiry->member);
    struct str_list names = {0};

    list_each(struct member *const, member, &inquiry->mistake->members) {
        if (holder && names.count < MOST_LISTED_MEMBERS &&
            probe_holder(inquiry->unit, *member) == holder)
            str_list_add_once(inquiry->arena, &names,
                              str_format(inquiry->arena, "%.*s%s%.*s", STR_ARG(holder->name),
                                         type_resolved(holder->type).pointers ? "->" : ".",
                                         STR_ARG(member_capture(inquiry->unit, *member, "name"))));
    }
    if (holder) {
        inquiry_learn(inquiry, FACT_HOLDER, holder->name);
        inquiry_learn(inquiry, FACT_SUGGESTIONS, quoted_list(inquiry->arena, &names, " and "));
    }
    return holder != NULL;
}

/* Which specialisation of a class or a base is meant cannot be told, so all of them count. */
static struct decl_list members_of_classes(struct search *search, struct str name)
{
    struct arena *arena = search->inquiry->arena;
    struct str_list classes = {0};
    struct decl_list members = {0};

    list_push(arena, &classes, name);
    for (size_t i = 0; i < classes.count && i < MOST_CLASSES; i++) {
        struct decl *seen = decl_seen_at(search->text, search->use, classes.items[i]);
        struct decl_list types = decl_has(seen, TRAIT_LOCAL) && decl_is_type(seen)
                                     ? (struct decl_list){&seen, 1, 1}
                                     : *decls_named(search->text, classes.items[i]);

        list_each(struct decl *const, named, &types) {
            const struct decl *type =
                (*named)->kind == DECL_ALIAS ? type_decl((*named)->type) : *named;
            struct decl_list own = decl_members(arena, decl_is_type(type) ? type : NULL);

            list_each(struct decl *const, member, &own)
                list_push(arena, &members, *member);
            syntax_each_child(part, decl_is(type, DECL_CLASS) ? type->node : NULL) {
                if (part->role == ROLE_BASE)
                    str_list_add_once(arena, &classes, syntax_word(part));
            }
        }
    }
    return members;
}

/* An unqualified name is not looked up in a base that depends on a template parameter. */
static bool is_in_dependent_base(struct search *search)
{
    const struct decl *own = decl_around(search->node, DECL_CLASS);

    if (!decl_has(own, TRAIT_TEMPLATE))
        return false;
    struct decl_list members = members_of_classes(search, own->name);
    list_each(struct decl *const, member, &members) {
        if (str_equal((*member)->name, search->word) && !decl_is_type(*member) &&
            (*member)->owner && !str_equal((*member)->owner->name, own->name)) {
            inquiry_learn(search->inquiry, FACT_DECLARED, STR("in a base"));
            inquiry_learn_place(search->inquiry, decl_place(*member));
            return true;
        }
    }
    return false;
}

static void search_unqualified(struct search *search)
{
    struct inquiry *inquiry = search->inquiry;
    const struct decl *function = decl_around(search->node, DECL_FUNCTION);

    if (learn_elsewhere(search, declared_in_function(search, function)) ||
        is_in_dependent_base(search) || is_in_parameter(inquiry) ||
        learn_elsewhere(search, declared_later(search)) || is_in_namespace(search) ||
        learn_left_out(inquiry, search->word, function) ||
        inquiry->mistake->change /* a name that was removed is no typo */)
        return;
    offer_decls(search, decls_visible(inquiry->arena, search->text, search->use));
    offer_used(search, function);
    bool is_parameter_type =
        search->node->role == ROLE_TYPE && search->node->parent->parent->role == ROLE_PARAMETERS;
    offer_words(search, "built-in-specifiers");
    if (!is_parameter_type)
        offer_words(search, "built-in-names");
    offer_macros(search, unit_macros(inquiry->unit), true);
    if (!search->best.count && !is_parameter_type)
        offer_library_macros(search);
    if (learn_spelling(search) || syntax_use(search->node) != USED_AS_SCOPE)
        return;
    /* What follows an unknown scope may be in another. */
    struct search member;
    if (search_start(&member, inquiry, syntax_whole_name(search->node)->at))
        is_in_namespace(&member);
}

static void search_namespace(struct search *search)
{
    const struct decl *scope = decl_meant(syntax_part(search->node, ROLE_QUALIFIER));

    offer_decls(search, scope ? decl_members(search->inquiry->arena, scope)
                              : decls_visible(search->inquiry->arena, search->text, search->use));
    if (!learn_spelling(search))
        is_in_namespace(search);
}

/* A class with bases may be derived from the member's, and any function may be its friend. */
static bool is_out_of_reach(const struct search *search, const struct decl *member)
{
    const struct decl *function = decl_around(search->node, DECL_FUNCTION);
    const struct decl *class = member->owner;

    if (!function || !decl_is_restricted(member) ||
        range_find(class->text, class->node->tokens, STR("friend")) != NO_TOKEN)
        return false;
    return !decl_is(function->owner, DECL_CLASS) ||
           !(range_holds(class->node->tokens, function->owner->at) ||
             syntax_part(function->owner->node, ROLE_BASE));
}

static void search_class(struct search *search, struct str type)
{
    struct inquiry *inquiry = search->inquiry;
    struct decl_list members = members_of_classes(
        search, unqualified_name(function_name(inquiry->arena, value_type(type))));
    struct str_list all = {0};

    list_each(struct decl *const, member, &members) {
        struct str known = (*member)->name;

        if ((*member)->kind == DECL_CLASS ||
            (all.count > MOST_LISTED_MEMBERS && !is_near(search->word, known)) ||
            is_out_of_reach(search, *member) ||
            inquiry_reads(inquiry, SIGN_NO_MEMBER_NAME, known, NULL))
            continue;
        if (suits(search, *member))
            offer(search, known, true, decl_place(*member));
        if (all.count <= MOST_LISTED_MEMBERS)
            str_list_add_once(inquiry->arena, &all, known);
    }
    if (!unit_is_users(inquiry->unit, search->place))
        search->place = (struct location){0};
    if (!learn_spelling(search) && all.count <= MOST_LISTED_MEMBERS &&
        !str_list_has(&all, search->word))
        inquiry_learn(inquiry, FACT_MEMBERS, quoted_list(inquiry->arena, &all, " and "));
}

/* The front end does not say which name it is, but points at it. */
static size_t unknown_scope(struct inquiry *inquiry)
{
    size_t caret = inquiry_caret(inquiry, inquiry->member);
    struct syntax *name = syntax_at(unit_text(inquiry->unit), caret);

    return syntax_is(name, SYNTAX_NAME) && name->at == caret && !decl_meant(name) &&
                   (name->tokens.first == caret
                        ? !decl_seen_at(name->text, caret, syntax_word(name))
                        : decl_is(decl_meant(syntax_part(name, ROLE_QUALIFIER)), DECL_NAMESPACE))
               ? caret
               : NO_TOKEN;
}

void probe_name(struct inquiry *inquiry)
{
    struct unit *unit = inquiry->unit;
    struct member *member = inquiry->member;
    enum sign kind = member_kind(unit, member);

    if (member->placing != PLACED_AT_ORIGIN || member->diagnostic->tool != TOOL_FRONTEND ||
        (kind != SIGN_UNDECLARED && kind != SIGN_NO_MEMBER && kind != SIGN_NOT_A_TEMPLATE &&
         kind != SIGN_UNKNOWN_SCOPE))
        return;
    struct str name = member_capture(unit, member, "name");
    struct search search;
    if (!search_start(&search, inquiry,
                      name.len ? inquiry_find(inquiry, name) : unknown_scope(inquiry)))
        return;
    inquiry_learn(inquiry, FACT_UNKNOWN, search.word);
    if (!is_qualified(&search))
        map_add(inquiry->arena, inquiry->unknown_names, search.word);
    if (member_capture(unit, member, "class").len)
        search_class(&search, member_capture(unit, member, "class"));
    else if (member_capture(unit, member, "scope").len || (!name.len && is_qualified(&search)))
        search_namespace(&search);
    else if (!facts_value(&inquiry->member->diagnostic->facts, FACT_USING).len)
        search_unqualified(&search);
}
