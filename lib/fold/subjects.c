/* The reasons that rest on one declaration, which errors anywhere in the unit are about. */
#include "cxx/places.h"
#include "cxx/type_text.h"
#include "fold/mending.h"
#include "fold/reasons.h"
#include "probe/probe.h"

static struct source_file *file_of(struct folder *folder, const struct member *member)
{
    return member_is_error(member) && member->placing != PLACED_NOWHERE && member->at.line
               ? sources_get(folder->unit->context->sources, member->at.path)
               : NULL;
}

/* Files the member if it is the first. */
static struct member *first_about(struct folder *folder, struct str subject, struct member *member)
{
    struct member *first = map_get(&folder->by_subject, subject);

    if (!first)
        map_put(folder->unit->arena, &folder->by_subject, subject, member);
    return first && !in_different_units(folder->unit, first, member) ? first : NULL;
}

/* Each function that lacks an "i" lacks its own. */
static bool is_local_name(struct source_file *file, struct str name)
{
    list_each(struct decl *const, decl, decls_named_anywhere(source_text(file), name)) {
        if (decl_has(*decl, TRAIT_LOCAL | TRAIT_PARAMETER | TRAIT_TEMPLATE_PARAMETER))
            return true;
    }
    return name.len == 1 && !is_macro_name(name);
}

struct member *same_missing_name(struct folder *folder, struct member *member)
{
    struct unit *unit = folder->unit;
    enum sign kind = member_kind(unit, member);
    struct source_file *file = file_of(folder, member);

    if (!file || member->placing != PLACED_AT_ORIGIN ||
        (kind != SIGN_NO_MEMBER &&
         (kind != SIGN_UNDECLARED || is_local_name(file, member_capture(unit, member, "name")) ||
          member_meant_by(unit, unit_function_at(unit, member->at)))))
        return NULL;
    return first_about(folder, member_message(unit, member), member);
}

static struct str name_in_function(struct unit *unit, const struct member *member, struct str name)
{
    return str_format(unit->arena, "%p %.*s", (const void *)unit_function_at(unit, member->at),
                      STR_ARG(name));
}

/* The front end reports a missing template once in a function, but stumbles at each "<" of it. */
struct member *missing_template(struct folder *folder, struct member *member)
{
    struct unit *unit = folder->unit;
    struct source_file *file = member->placing == PLACED_AT_ORIGIN ? file_of(folder, member) : NULL;

    if (file && member_kind(unit, member) == SIGN_UNDECLARED)
        first_about(folder, name_in_function(unit, member, member_capture(unit, member, "name")),
                    member);
    if (!file || !knowledge_sees(unit->knowledge, SIGN_SYNTAX_ERROR, member->diagnostic->message))
        return NULL;
    for (struct syntax *node = syntax_at(source_text(file), caret_token(file, member)); node;
         node = node->parent) {
        struct member *first =
            node->role == ROLE_TEMPLATE_ARGUMENTS
                ? map_get(&folder->by_subject,
                          name_in_function(unit, member, syntax_word(node->parent)))
                : NULL;

        if (first && !in_different_units(unit, first, member))
            return first;
    }
    return NULL;
}

struct member *same_holder(struct folder *folder, struct member *member)
{
    const struct decl *holder =
        file_of(folder, member) && folder->unit->context->settings->probe != PROBE_OFF
            ? probe_holder(folder->unit, member)
            : NULL;

    return holder ? first_about(folder, STR_BYTES(holder), member) : NULL;
}

/* The header's own mistakes were reported at its first reading, so all later ones follow. */
struct member *header_read_twice(struct folder *folder, struct member *member)
{
    struct source_file *file = member->placing == PLACED_AT_ORIGIN ? file_of(folder, member) : NULL;
    struct member *first = file ? map_get(&folder->by_subject, file->path) : NULL;

    if (first && member_leads(first))
        return member->outermost || in_different_units(folder->unit, first, member) ? NULL : first;
    if (file && probe_read_twice(folder->unit, member))
        map_put(folder->unit->arena, &folder->by_subject, file->path, member);
    return NULL;
}

/* The variable that the front end points at, if it says that it is of the wrong type or no
 * constant. */
static const struct decl *misused_variable(struct folder *folder, struct member *member)
{
    struct source_file *file = member->placing == PLACED_AT_ORIGIN ? file_of(folder, member) : NULL;

    if (!file || member->outermost ||
        !knowledge_sees(folder->unit->knowledge, SIGN_MISUSED_VARIABLE,
                        member->diagnostic->message))
        return NULL;
    const struct decl *decl = decl_of(source_text(file), caret_token(file, member));
    return decl_is(decl, DECL_VARIABLE) ? decl : NULL;
}

void fold_by_variable(struct folder *folder, struct str because)
{
    struct unit *unit = folder->unit;

    list_each(struct mistake *const, mistake, &folder->mistakes) {
        struct member *member = (*mistake)->members.items[0];
        const struct decl *variable = folder->mistakes.count > 1 && !(*mistake)->evidence.at.line
                                          ? misused_variable(folder, member)
                                          : NULL;
        struct member *first =
            variable ? first_about(folder,
                                   str_format(unit->arena, "%p %.*s", (const void *)variable,
                                              STR_ARG(member_full_message(unit, member))),
                                   member)
                     : NULL;

        if (first)
            mistake_absorb(unit->arena, first->mistake, *mistake, because);
    }
}

/* The declaration, and all that tells one way to miss it from another; empty if it is unknown. */
static struct str misfit_of(struct unit *unit, struct member *member)
{
    static const enum fact_id telling[] = {FACT_DECLARED_IN, FACT_DECLARED_LINE, FACT_CALL_FAULT,
                                           FACT_PASSED,      FACT_LEFT_OUT,      FACT_POSITION,
                                           FACT_POSITIONS,   FACT_GIVEN};
    const struct fact_list *facts = &member->diagnostic->facts;
    struct str_list parts = {0};

    if (!facts_value(facts, FACT_CALL_FAULT).len || member->placing != PLACED_AT_ORIGIN ||
        !unit_is_users(unit, (struct location){facts_value(facts, FACT_DECLARED_IN), 1, 0}))
        return (struct str){0};
    for (size_t i = 0; i < COUNT_OF(telling); i++)
        list_push(unit->arena, &parts, facts_value(facts, telling[i]));
    if (facts_value(facts, FACT_OTHER_ARGUMENT).len)
        list_push(unit->arena, &parts, STR("may be swapped"));
    return str_join(unit->arena, &parts, STR("\n"));
}

void fold_by_callee(struct unit *unit, const struct mistake_list *mistakes)
{
    struct folder folder = {.unit = unit};

    list_each(struct mistake *const, mistake, mistakes) {
        struct member *member = (*mistake)->members.count ? (*mistake)->members.items[0] : NULL;
        struct str misfit = member && !(*mistake)->change ? misfit_of(unit, member) : STR("");
        struct member *first = misfit.len ? first_about(&folder, misfit, member) : NULL;

        if (first)
            mistake_absorb_as_uses(unit->arena, first->mistake, *mistake,
                                   STR("both calls miss one declaration in the same way"));
    }
}

/* "kEdge = 40" and its place, if the user's files define the name once, as a number. */
static struct note number_named(struct unit *unit, struct syntax *name, struct str *number)
{
    struct macro_definition *macro = macro_find(unit_macros(unit), syntax_word(name));
    const struct decl *decl = decl_meant(name);
    struct note found = {0};

    list_each(struct source_file *const, file, unit_files(unit)) {
        const struct decl_list *named = decls_named(source_text(*file), syntax_word(name));

        decl = !decl && named->count == 1 ? named->items[0] : decl;
    }
    if (macro && macro_is_certain(unit_macros(unit), macro)) {
        *number = range_text(unit->arena, macro_body(macro), text_range(macro_body(macro)));
        found.at = macro->at;
    } else if (decl_has(decl, TRAIT_CONST | TRAIT_CONSTEXPR) &&
               syntax_is(decl_value(decl), SYNTAX_LITERAL)) {
        *number = syntax_word(decl_value(decl));
        found.at = decl_place(decl);
    }
    if (found.at.line && is_digit(*number->ptr))
        found.text = str_format(unit->arena, "each of these assertions fails for %.*s = %.*s",
                                STR_ARG(syntax_word(name)), STR_ARG(*number));
    return found;
}

/* Whether the assertion names a template parameter that has this value. */
static bool tests_value(struct unit *unit, struct member *member, struct str number)
{
    struct fact_list arguments = bindings_read(unit->arena, member_frame(unit, member, 0));
    struct syntax_list names = names_in_statement(unit, member->diagnostic->at);
    uint32_t wanted = 0, value = 0;

    str_eat_number(&number, &wanted);
    list_each(struct syntax *const, name, &names) {
        struct str given = facts_get(&arguments, syntax_word(*name));

        if (str_eat_number(&given, &value) && value == wanted)
            return true;
    }
    return false;
}

/* The one constant that the user's line hands to the assertion. */
struct member *same_constant(struct folder *folder, struct member *member)
{
    struct unit *unit = folder->unit;
    struct note constant = {0};

    if (!file_of(folder, member) || member_kind(unit, member) != SIGN_ASSERTION)
        return NULL;
    struct syntax_list names = names_in_statement(unit, member->at);
    list_each(struct syntax *const, name, &names) {
        struct str number = {0};
        struct note found = number_named(unit, *name, &number);

        if (!found.text.len || (member->blamed && !tests_value(unit, member, number)))
            continue;
        if (constant.text.len && !location_same_line(constant.at, found.at))
            return NULL;
        constant = found;
    }
    struct member *first =
        constant.text.len ? first_about(folder,
                                        str_format(unit->arena, "%s %.*s:%u", constant.text.ptr,
                                                   STR_ARG(constant.at.path), constant.at.line),
                                        member)
                          : NULL;
    if (first)
        first->mistake->common = constant;
    return first;
}

static bool body_was_skipped(struct unit *unit, const struct mistake *mistake)
{
    for (size_t i = 0; i < mistake->members.count && i < MOST_COMPARED; i++) {
        if (knowledge_sees(unit->knowledge, SIGN_SKIPPED_CLASS,
                           mistake->members.items[i]->diagnostic->message))
            return true;
    }
    return false;
}

/* Notes an error in the bases of a class. True for any other after such a one. */
static bool follows_bad_base(struct folder *folder, struct member *member, struct syntax **node)
{
    struct source_file *file = file_of(folder, member);

    *node = file ? syntax_at(source_text(file), caret_token(file, member)) : NULL;
    struct syntax *base = syntax_whole_name(*node);
    if (base && base->role == ROLE_BASE && member->placing == PLACED_AT_ORIGIN &&
        !member->outermost && !decl_meant(base)) {
        folder->bad_base = member;
        folder->derived = base->parent->decl;
        return false;
    }
    return folder->derived && folder->derived->name.len &&
           !in_different_units(folder->unit, folder->bad_base, member);
}

static bool names_class(struct folder *folder, struct str text)
{
    return str_find_word(text, folder->derived->name) != STR_NOT_FOUND;
}

/* Nothing that the compiler says of a class holds if it has not read the body. */
struct member *skipped_class(struct folder *folder, struct member *member)
{
    struct unit *unit = folder->unit;
    struct syntax *node;

    if (!follows_bad_base(folder, member, &node) ||
        !body_was_skipped(unit, folder->bad_base->mistake))
        return NULL;
    struct location end = text_place(folder->derived->text, syntax_last(folder->derived->node));
    return location_same_line(member->at, end) ||
                   names_class(folder, member_full_message(unit, member)) ||
                   names_class(folder, member_call(unit, member))
               ? folder->bad_base
               : NULL;
}

/* Without its base, a class lacks what it would inherit. */
struct member *unknown_base(struct folder *folder, struct member *member)
{
    struct syntax *node;

    if (!follows_bad_base(folder, member, &node))
        return NULL;
    struct unit *unit = folder->unit;
    struct str message = member_full_message(unit, member),
               name = member_capture(unit, member, "name");
    struct str *lacks = &folder->bad_base->mistake->common.text;
    if (!(names_class(folder, message) || decl_around(node, DECL_CLASS) == folder->derived) ||
        !knowledge_sees(unit->knowledge, SIGN_NEEDS_BASE, message))
        return NULL;
    /* A name may as well be a typo, so each is shown. */
    if (name.len)
        *lacks = str_format(
            unit->arena, "%s '%.*s'",
            lacks->len ? lacks->ptr : "without the base, these are unknown too:", STR_ARG(name));
    return folder->bad_base;
}
