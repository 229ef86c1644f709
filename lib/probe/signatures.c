/* Compares with a function's declaration: the template arguments of a use, and a definition. */
#include "probe/verdict.h"

#include "cxx/type_text.h"

#define MOST_NAMED 4

enum sort {
    SORT_UNKNOWN,
    SORT_TYPE,
    SORT_VALUE,
};

/* `printed` is the compiler's spelling of it, if there is one. */
static enum sort sort_of(struct syntax *argument, struct str printed)
{
    const struct decl *decl = decl_meant(argument);

    if (argument->kind == SYNTAX_TYPE || decl_is_type(decl))
        return SORT_TYPE;
    return argument->kind == SYNTAX_LITERAL || decl_is(decl, DECL_VARIABLE) ||
                   decl_is(decl, DECL_ENUMERATOR) || str_is(printed, "<expression>")
               ? SORT_VALUE
               : SORT_UNKNOWN;
}

static bool is_run_time_value(const struct decl *decl)
{
    return decl_is(decl, DECL_VARIABLE) && decl_value(decl) &&
           !decl_has(decl, TRAIT_CONST | TRAIT_CONSTEXPR | TRAIT_TEMPLATE_PARAMETER | TRAIT_MACRO);
}

/* Uses that get the same parameter of one template wrong in the same way have one cause. */
static void join_same_fault(struct inquiry *inquiry)
{
    static const enum fact_id same[] = {FACT_CALL_FAULT, FACT_HEADING, FACT_POSITION, FACT_GIVEN,
                                        FACT_NOT_CONSTANT};

    for (struct mistake **earlier = inquiry->unit->mistakes->items; *earlier != inquiry->mistake;
         earlier++) {
        bool is_same = (*earlier)->members.count > 0;

        for (size_t i = 0; is_same && i < COUNT_OF(same); i++)
            is_same =
                str_equal(facts_value(&(*earlier)->members.items[0]->diagnostic->facts, same[i]),
                          facts_value(&inquiry->member->diagnostic->facts, same[i]));
        if (is_same) {
            mistake_absorb(inquiry->arena, *earlier, inquiry->mistake,
                           STR("it passes the same wrong sort of template argument"));
            return;
        }
    }
}

bool learn_template_fault(struct inquiry *inquiry, const struct callee *callee, struct syntax *name)
{
    struct arena *arena = inquiry->arena;
    struct syntax *list = syntax_part(name, ROLE_TEMPLATE_ARGUMENTS);
    struct decl_list parameters = decl_template_parameters(arena, callee->decl);
    struct str all = str_slice(callee->template_arguments, 1, callee->template_arguments.len - 1);

    syntax_each_child(argument, parameters.count ? list : NULL) {
        size_t at = syntax_index(argument);
        const struct decl *parameter = at < parameters.count ? parameters.items[at] : NULL;
        struct str printed = {0};

        if (decl_has(parameter, TRAIT_PACK) || syntax_word_is(argument, "..."))
            return false;
        type_list_next(&all, &printed);
        enum sort sort = sort_of(argument, printed);
        if (!parameter) {
            inquiry_learn_number(inquiry, FACT_TAKEN, parameters.count);
        } else if (parameter->kind == (sort == SORT_TYPE ? DECL_VARIABLE : DECL_TYPE_PARAMETER) &&
                   sort) {
            inquiry_learn(inquiry, FACT_GIVEN, sort == SORT_TYPE ? STR("a type") : STR("a value"));
            inquiry_learn(inquiry, FACT_WANTED, sort == SORT_TYPE ? STR("a value") : STR("a type"));
            inquiry_learn(inquiry, FACT_PARAMETER, parameter->name);
        } else if (is_run_time_value(decl_meant(argument))) {
            inquiry_learn(inquiry, FACT_NOT_CONSTANT, decl_text(arena, decl_meant(argument)));
        } else {
            continue;
        }
        inquiry_learn(inquiry, FACT_CALL_FAULT, STR("template"));
        inquiry_learn_number(inquiry, FACT_POSITION, at + 1);
        inquiry_learn(inquiry, FACT_ARGUMENT, syntax_text(arena, argument));
        inquiry_learn(inquiry, FACT_CALLED, syntax_plain_name(arena, name));
        inquiry_learn(inquiry, FACT_HEADING, callee->signature);
        inquiry_learn_place(inquiry, callee->at);
        join_same_fault(inquiry);
        return true;
    }
    return false;
}

static const struct decl *function_defined_at(struct text *text, struct location at)
{
    struct token_range line = text_line(text, at);

    range_each(token, line) {
        for (struct syntax *node = syntax_at(text, token); node; node = node->parent) {
            if (decl_is(node->decl, DECL_FUNCTION) && range_holds(decl_heading(node->decl), token))
                return node->decl;
        }
    }
    return NULL;
}

/* Of the earlier declarations of its name, the one that differs in the fewest parameters. Where the
 * compiler has named a `line`, one elsewhere is that of another specialisation. */
static struct callee nearest_declaration(struct inquiry *inquiry, const struct callee *defined,
                                         uint32_t line, struct gap *gap)
{
    const struct decl *definition = defined->decl;
    struct str name = decl_full_name(inquiry->arena, definition);
    struct callee nearest = {0};
    size_t fewest = SIZE_MAX;

    list_each(struct decl *const, decl, decls_named(definition->text, definition->name)) {
        if ((*decl)->kind != DECL_FUNCTION || (*decl)->at >= definition->at || decl_body(*decl) ||
            !decl_is_named(*decl, name) || (line && decl_place(*decl).line != line))
            continue;
        struct callee declared = callee_declared(inquiry, *decl, NULL);
        list_each(struct slot, parameter, &declared.parameters)
            parameter->is_generic = false;
        struct pairs pairs = {inquiry, NO_TOKEN, &defined->parameters, &declared.parameters, 0};
        struct gap own = pairing_gap(&pairs, declared.parameters.count);
        if (own.length + own.unlike == fewest)
            nearest = (struct callee){0};
        if (own.length + own.unlike < fewest) {
            fewest = own.length + own.unlike;
            nearest = declared;
            *gap = own;
        }
    }
    return nearest;
}

static bool has_parameter(const struct slot_list *parameters, struct str name)
{
    list_each(const struct slot, parameter, parameters) {
        if (name.len && str_equal(parameter->name, name))
            return true;
    }
    return false;
}

/* The parameters that only the longer list has. Names tell that best; types only if one is missing
 * and all others agree. */
static struct str only_in(struct arena *arena, const struct slot_list *longer,
                          const struct slot_list *shorter, struct gap gap)
{
    struct str_list extra = {0};

    list_each(const struct slot, parameter, longer) {
        if (!has_parameter(shorter, parameter->name))
            list_push(arena, &extra, parameter->text);
    }
    if (extra.count == gap.length)
        return extra.count <= MOST_NAMED ? quoted_list(arena, &extra, " and ") : STR("");
    return gap.length == 1 && !gap.unlike ? gap_text(arena, longer, gap) : STR("");
}

void probe_definition(struct inquiry *inquiry)
{
    struct member *member = inquiry->member;
    struct fact_list said = {0};
    uint32_t line = 0;

    if (member->placing != PLACED_AT_ORIGIN ||
        !inquiry_reads(inquiry, SIGN_UNDECLARED_DEFINITION, member_message(inquiry->unit, member),
                       &said))
        return;
    struct str named_line = facts_get(&said, STR("line"));
    str_eat_number(&named_line, &line);
    const struct decl *definition = function_defined_at(unit_text(inquiry->unit), member->at);
    /* An instantiation does not repeat the template's parameters. */
    if (!decl_body(definition))
        return;
    struct callee defined = callee_declared(inquiry, definition, NULL);
    struct gap gap = {0};
    struct callee declared =
        defined.is_known ? nearest_declaration(inquiry, &defined, line, &gap) : defined;
    const struct slot_list *ours = &defined.parameters, *theirs = &declared.parameters;
    if (!declared.is_known)
        return;
    inquiry_learn(inquiry, FACT_DEFINED, decl_full_name(inquiry->arena, definition));
    inquiry_learn(inquiry, FACT_HEADING, declaration_text(inquiry->arena, declared.decl));
    inquiry_learn_place(inquiry, declared.at);
    if (gap.length) {
        inquiry_learn_number(inquiry, FACT_PASSED, ours->count);
        inquiry_learn_number(inquiry, FACT_TAKEN, theirs->count);
        if (ours->count > theirs->count)
            inquiry_learn(inquiry, FACT_SURPLUS, only_in(inquiry->arena, ours, theirs, gap));
        else
            inquiry_learn(inquiry, FACT_LEFT_OUT, only_in(inquiry->arena, theirs, ours, gap));
    }
    size_t differences = 0, at = 0;
    for (size_t i = 0; !gap.length && i < ours->count; i++) {
        if (!types_are_same(inquiry->arena, ours->items[i].type, theirs->items[i].type) &&
            differences++ == 0)
            at = i;
    }
    /* Another spelling may be the same type, so of several differences none is chosen. */
    if (differences == 1) {
        inquiry_learn_number(inquiry, FACT_POSITION, at + 1);
        inquiry_learn(inquiry, FACT_ARGUMENT, ours->items[at].text);
        inquiry_learn(inquiry, FACT_PARAMETER, theirs->items[at].text);
    }
}
