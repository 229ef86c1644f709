/* What the text of two diagnostics, and the tokens at their lines, show of a common cause. */
#include "cxx/places.h"
#include "cxx/type_text.h"
#include "fold/reasons.h"
#include "probe/probe.h"
#include "project/ownership.h"

bool repeats_in_library(struct folder *folder, struct member *earlier, struct member *member)
{
    struct unit *unit = folder->unit;
    const struct diagnostic *first = earlier->diagnostic;
    const struct diagnostic *second = member->diagnostic;

    if (earlier->placing != PLACED_NOWHERE || member->placing != PLACED_NOWHERE)
        return false;
    if (location_same_line(first->at, second->at) && str_equal(first->message, second->message))
        return first->at.line != 0;
    if (member_is_error(member) || first->tool != TOOL_FRONTEND || !first->at.line ||
        !second->at.line ||
        !(first->code.len ? str_equal(first->code, second->code) : same_wording(earlier, member)))
        return false;
    /* A library's own warnings of one kind: there is at most one thing to do about them. */
    struct str library = ownership_library_name(unit->context->ownership, first->at.path);
    return library.len &&
           str_equal(library, ownership_library_name(unit->context->ownership, second->at.path));
}

bool upsets_its_caller(struct folder *folder, struct member *earlier, struct member *member)
{
    return member_is_error(member) && earlier->outermost && member->outermost &&
           member_is_shallow(earlier) != member_is_shallow(member) &&
           same_statement(folder->unit, earlier->outermost->at, member->outermost->at) &&
           str_equal(earlier->outermost->entity, member->outermost->entity);
}

static bool fails_at(struct unit *unit, const struct member_list *all, struct location at)
{
    for (size_t i = 0; i < all->count; i++) {
        const struct frame *outermost = all->items[i]->outermost;

        if (outermost && same_statement(unit, outermost->at, at))
            return true;
    }
    return false;
}

/* "cg::reduce(" and "tile.reduce(" are no uses of a plain "reduce". */
static bool is_of_another_scope(struct syntax *name, struct str function)
{
    struct syntax *scope = syntax_part(name, ROLE_QUALIFIER);

    if (scope)
        return str_find_word(function, syntax_word(scope)) == STR_NOT_FOUND;
    const struct decl *meant = decl_meant(name);
    if (decl_has(meant, TRAIT_MEMBER))
        return !decl_is_named(meant, function);
    return syntax_is(syntax_whole_name(name), SYNTAX_MEMBER) && !str_has(function, STR("::"));
}

/* "template <class T> void Grid<T>::clear()" defines a member, and instantiates nothing. Nor does
 * what the template says of itself. */
static bool instantiates(struct syntax *name, struct str function)
{
    for (const struct syntax *around = name; around; around = around->parent) {
        if (around->decl && around->decl->kind != DECL_VARIABLE &&
            str_equal(around->decl->name, syntax_word(name)))
            return false;
    }
    return (syntax_call_of(name) || syntax_part(name, ROLE_TEMPLATE_ARGUMENTS)) &&
           !syntax_part(syntax_statement(name), ROLE_TEMPLATE_PARAMETERS) &&
           !is_of_another_scope(name, function);
}

/* A line that instantiates a whole class does not name the member that fails. */
static struct str instantiated_name(struct unit *unit, const struct frame *frame)
{
    struct str function = function_name(unit->arena, frame->entity);
    struct str own = unqualified_name(function), class = function;
    struct source_file *file = sources_get(unit->context->sources, frame->at.path);
    struct str statement = file ? statement_text(file, frame->at.line) : STR("");

    return str_eat_end(&class, own) && str_eat_end(&class, STR("::")) &&
                   str_find_word(statement, own) == STR_NOT_FOUND &&
                   str_find_word(statement, unqualified_name(class)) != STR_NOT_FOUND
               ? class
               : function;
}

enum uses {
    USES_UNKNOWN,
    USES_ALL_FAIL,
    USES_SOME_WORK,
};

/* An instantiation fails once, at its first use, so a use with the same arguments fails too. */
static enum uses judge_uses(struct unit *unit, const struct member_list *all,
                            const struct member *member)
{
    struct str function = instantiated_name(unit, member->outermost);
    struct str name = unqualified_name(function);
    struct str_list failing = {0}, others = {0};
    bool is_own = false;

    list_each(struct source_file *const, file, unit_files(unit)) {
        struct syntax_list mentions = text_mentions(unit->arena, source_text(*file), name);

        list_each(struct syntax *const, use, &mentions) {
            if (syntax_is(*use, SYNTAX_UNKNOWN))
                return USES_UNKNOWN;
            is_own |= syntax_use(*use) == USED_AS_DECLARED;
            if (instantiates(*use, function))
                list_push(unit->arena, fails_at(unit, all, syntax_place(*use)) ? &failing : &others,
                          syntax_text(unit->arena, syntax_part(*use, ROLE_TEMPLATE_ARGUMENTS)));
        }
    }
    list_each(const struct str, use, &others) {
        if (!use->len || !str_list_has(&failing, *use))
            return USES_SOME_WORK;
    }
    return is_own || failing.count ? USES_ALL_FAIL : USES_UNKNOWN;
}

static bool has_other_caller(struct unit *unit, const struct member *a, const struct member *b)
{
    return a->outermost && b->outermost &&
           !same_statement(unit, a->outermost->at, b->outermost->at);
}

static bool are_at_origin(const struct member *a, const struct member *b)
{
    return a->placing == PLACED_AT_ORIGIN && b->placing == PLACED_AT_ORIGIN;
}

/* Both were raised at one line of the user's, and in one column if they have any. */
static bool share_place(const struct member *a, const struct member *b)
{
    uint32_t first = a->diagnostic->origin.column, second = b->diagnostic->origin.column;

    return are_at_origin(a, b) && location_same_line(a->at, b->at) &&
           (!first || !second || first == second);
}

/* At least one was raised on behalf of the statement that both are placed at. Two warnings must
 * also be alike. */
static bool share_statement(struct unit *unit, const struct member *a, const struct member *b)
{
    return a->placing != PLACED_NOWHERE && b->placing != PLACED_NOWHERE && !are_at_origin(a, b) &&
           (member_is_error(a) || same_wording(a, b)) && same_statement(unit, a->at, b->at);
}

/* One template fails alike for two callers: by one bug of its own, or a mistake of each. */
static bool fail_alike(struct unit *unit, struct member *a, struct member *b)
{
    return has_other_caller(unit, a, b) &&
           (share_place(a, b) ? same_wording(a, b)
                              : share_statement(unit, a, b) && same_full_message(unit, a, b));
}

bool repeats(struct folder *folder, struct member *earlier, struct member *member)
{
    if (has_other_caller(folder->unit, earlier, member))
        return !member_is_error(member) && fail_alike(folder->unit, earlier, member);
    return share_place(earlier, member) &&
           (same_instantiation(earlier, member)
                ? str_equal(earlier->diagnostic->message, member->diagnostic->message)
                : same_wording(earlier, member));
}

/* The two say the same of types that are none of their template arguments. */
bool fails_for_any_arguments(struct folder *folder, struct member *earlier, struct member *member)
{
    struct unit *unit = folder->unit;

    if (earlier->placing != PLACED_AT_ORIGIN || !fail_alike(unit, earlier, member))
        return false;
    struct str message = member_full_message(unit, earlier);
    struct fact_list arguments = bindings_read(unit->arena, member_frame(unit, earlier, 0));
    list_each(const struct fact, argument, &arguments) {
        if (str_find_word(message, value_type(argument->value)) != STR_NOT_FOUND)
            return false;
    }
    return str_equal(message, member_full_message(unit, member)) && str_has(message, STR("'"));
}

/* Whether the message is about a class that the caller chose, rather than one made from it. */
static bool is_about_argument(struct unit *unit, struct member *member)
{
    struct str message = member_full_message(unit, member);
    struct fact_list arguments = bindings_read(unit->arena, member_frame(unit, member, 0));

    list_each(const struct fact, argument, &arguments) {
        struct str type = value_type(argument->value);
        size_t at = str_find_word(message, type);

        if (at != STR_NOT_FOUND && at && message.ptr[at - 1] != '<' &&
            !str_starts(str_from(message, at + type.len), STR(" *")) &&
            !knowledge_sees(unit->knowledge, SIGN_PLAIN_TYPE, str_leading_name(type)))
            return true;
    }
    return false;
}

bool fails_at_every_use(struct folder *folder, struct member *earlier, struct member *member)
{
    struct unit *unit = folder->unit;

    if (!member_is_error(member) || !has_other_caller(unit, earlier, member))
        return false;
    bool is_alike = fail_alike(unit, earlier, member);
    if (!is_alike &&
        !(are_at_origin(earlier, member) && location_same_line(earlier->at, member->at)))
        return false;
    enum uses uses = judge_uses(unit, folder->all, member);
    if (uses == USES_SOME_WORK)
        earlier->blames_caller = member->blames_caller = true;
    return is_alike && uses == USES_ALL_FAIL &&
           !(is_about_argument(unit, earlier) && is_about_argument(unit, member) &&
             !same_full_message(unit, earlier, member));
}

/* The front end gives each copy of a macro's argument a column, though it is written once. */
static uint32_t written_column(struct unit *unit, const struct member *member)
{
    struct source_file *file = sources_get(unit->context->sources, member->at.path);

    if (!file)
        return member->diagnostic->origin.column;
    return member->diagnostic->width
               ? member->at.column
               : text_place(source_text(file), caret_token(file, member)).column;
}

bool is_identical(struct folder *folder, struct member *earlier, struct member *member)
{
    struct unit *unit = folder->unit;

    return are_at_origin(earlier, member) && location_same_line(earlier->at, member->at) &&
           member->diagnostic->tool == TOOL_FRONTEND && !member->blames_caller &&
           str_equal(member_full_message(unit, earlier), member_full_message(unit, member)) &&
           written_column(unit, earlier) == written_column(unit, member);
}

/* Everything that a macro expands to has the column of its use, except in the front end. */
bool is_about_same_token(struct folder *folder, struct member *earlier, struct member *member)
{
    (void)folder;
    return member_is_error(member) && earlier->diagnostic->tool == TOOL_FRONTEND &&
           earlier->diagnostic->origin.column && member->diagnostic->origin.column &&
           share_place(earlier, member) && same_instantiation(earlier, member) &&
           !same_wording(earlier, member);
}

bool are_swapped_arguments(struct folder *folder, struct member *earlier, struct member *member)
{
    struct unit *unit = folder->unit;

    return member_is_error(member) && are_at_origin(earlier, member) &&
           probe_are_swapped(unit, earlier, member) &&
           !str_equal(earlier->message, member->message) && same_instantiation(earlier, member) &&
           raised_in_same_statement(unit, earlier, member);
}

/* The name of the member's library call in the statement, up to the end of its arguments; empty if
 * it is not written there. */
static struct token_range written_call(struct unit *unit, struct member *member,
                                       struct source_file *file)
{
    struct str callee = unqualified_name(function_name(unit->arena, member_call(unit, member)));
    struct token_range statement = statement_at(file, member->at.line);
    size_t name = range_find(source_text(file), statement, callee);
    struct syntax *node = syntax_at(source_text(file), name);

    if (syntax_use(node) == USED_AS_TYPE)
        return (struct token_range){0};
    if (!syntax_is(node, SYNTAX_NAME))
        return (struct token_range){name, name + 1};
    return (struct token_range){name, syntax_whole_name(node)->parent->tokens.end};
}

/* Two calls that are both written, and of which neither is an argument of the other. */
static bool calls_stand_apart(struct unit *unit, struct member *a, struct member *b)
{
    struct source_file *file = sources_get(unit->context->sources, a->at.path);

    if (!file || str_equal(a->innermost->entity, b->innermost->entity))
        return false;
    struct token_range first = written_call(unit, a, file), second = written_call(unit, b, file);
    return !range_is_empty(first) && !range_is_empty(second) && !range_holds(first, second.first) &&
           !range_holds(second, first.first);
}

static bool is_own_assertion(struct unit *unit, const struct member *member)
{
    return unit_is_users(unit, member->diagnostic->at) &&
           knowledge_sees(unit->knowledge, SIGN_REQUIREMENT, member->diagnostic->message);
}

/* Two assertions of the user's are two things to mend. */
static bool share_call(struct unit *unit, const struct member *a, const struct member *b)
{
    return share_statement(unit, a, b) && !has_other_caller(unit, a, b) &&
           !(is_own_assertion(unit, a) && is_own_assertion(unit, b) &&
             !str_equal(a->diagnostic->message, b->diagnostic->message));
}

/* The body of a function is instantiated at the end of the source, so its errors are not those of
 * the statement's own error. What the statement needed at once fails before it. */
bool needs_failed_instantiation(struct folder *folder, struct member *earlier,
                                struct member *member)
{
    return member->placing == PLACED_AT_ORIGIN && share_call(folder->unit, earlier, member) &&
           member_kind(folder->unit, member) != SIGN_UNDECLARED;
}

bool serves_same_call(struct folder *folder, struct member *earlier, struct member *member)
{
    return earlier->placing != PLACED_AT_ORIGIN && member->placing != PLACED_AT_ORIGIN &&
           share_call(folder->unit, earlier, member) &&
           !(earlier->innermost && member->innermost &&
             calls_stand_apart(folder->unit, earlier, member));
}
