/* What a macro on the line has to do with an error: it holds the names at fault, or repeats its
 * argument for several types. */
#include "probe/inquiry.h"

#include "cxx/places.h"
#include "cxx/twins.h"
#include "cxx/type_text.h"
#include "settings/invocation.h"

#define MOST_NAMES 4
#define MOST_MEMBERS 12
#define ECHO_MARGIN 60

static void learn_host_macro(struct inquiry *inquiry, struct source_file *file)
{
    struct location at = inquiry->member->at;
    struct text *text = source_text(file);
    struct str_list names = {0};

    for (size_t i = 0; i < inquiry->mistake->members.count && i < MOST_MEMBERS; i++) {
        struct fact_list said = {0};

        if (names.count < MOST_NAMES &&
            inquiry_reads(inquiry, SIGN_HOST_CALLEE,
                          member_message(inquiry->unit, inquiry->mistake->members.items[i]), &said))
            str_list_add_once(inquiry->arena, &names,
                              function_name(inquiry->arena, facts_get(&said, STR("name"))));
    }
    if (!names.count)
        return;
    inquiry_learn(inquiry, FACT_HOST_NAMES, quoted_list(inquiry->arena, &names, " and "));
    struct str word = unqualified_name(names.items[0]);
    if (str_find_word(statement_text(file, at.line), word) != STR_NOT_FOUND)
        return;
    const struct macro_index *macros = unit_macros(inquiry->unit);
    struct token_range line = text_line(text, at);
    range_each(token, line) {
        struct str name = text_token(text, token)->text;

        if (macro_holds(macros, macro_find(macros, name), word)) {
            inquiry_learn(inquiry, FACT_HOST_MACRO, name);
            inquiry_learn_place(inquiry, macro_find(macros, name)->at);
            inquiry->member->at.column = text_place(text, token).column;
            inquiry->member->diagnostic->width = (uint32_t)name.len;
            return;
        }
    }
}

/* Whether the macro's call uses the name, and leaves it to the macro to declare. */
static bool is_supplied(struct inquiry *inquiry, struct str name)
{
    struct location call = inquiry->member->diagnostic->at;
    struct source_file *file = sources_get(inquiry->unit->context->sources, call.path);
    struct text *text = file ? source_text(file) : NULL;
    size_t use = text ? range_find(text, line_with_arguments(text, call.line), name) : NO_TOKEN;

    return use != NO_TOKEN && syntax_use(syntax_at(text, use)) != USED_AS_DECLARED;
}

struct alias {
    struct str name, type;
};

struct alias_list {
    LIST_OF(struct alias);
};

/* The nearest alias that the macro supplies, from `first` on, in a block around the token. */
static struct alias alias_around(struct inquiry *inquiry, struct text *text, size_t first,
                                 size_t token)
{
    const struct decl *nearest = NULL;

    for (struct syntax *node = syntax_at(text, token); node && !nearest; node = node->parent) {
        syntax_each_child(item, node->tokens.first >= first ? node : NULL) {
            const struct decl *decl = item->kind == SYNTAX_DECLARATION && item->last_child
                                          ? item->last_child->decl
                                          : NULL;

            if (decl_is(decl, DECL_ALIAS) && decl->at < token && is_supplied(inquiry, decl->name))
                nearest = decl;
        }
    }
    if (!nearest)
        return (struct alias){0};
    return (struct alias){
        nearest->name, unit_shorten(inquiry->unit, decl_type_text(inquiry->arena, nearest), true)};
}

/* Under a system header's macro the front end echoes the argument alone, which fits every copy. */
static struct alias_list aliases_of_copies(struct inquiry *inquiry, const struct text *echo)
{
    struct text *text = unit_text(inquiry->unit);
    struct token_range line = text_line(text, inquiry->member->diagnostic->at);
    struct alias_list aliases = {0};

    range_each(token, line) {
        struct alias alias = aliases.count < MOST_MEMBERS && !range_is_empty(text_range(echo)) &&
                                     text_repeats(text, token, echo)
                                 ? alias_around(inquiry, text, line.first, token)
                                 : (struct alias){0};

        if (alias.name.len)
            list_push(inquiry->arena, &aliases, alias);
    }
    return aliases;
}

/* A lone error is about the copy whose type it names, other than as that of the wrong argument,
 * which would have fitted. */
static struct alias_list failed_copies(struct inquiry *inquiry, struct alias_list copies)
{
    const struct mistake *mistake = inquiry->mistake;
    size_t errors = mistake->members.count + mistake->silent.count;
    struct str given = facts_value(&inquiry->member->diagnostic->facts, FACT_GIVEN_TYPE);
    struct alias_list named = {0}, others = {0};

    list_each(const struct alias, copy, &copies) {
        if (str_find_word(member_full_message(inquiry->unit, inquiry->member), copy->type) ==
            STR_NOT_FOUND)
            continue;
        list_push(inquiry->arena, &named, *copy);
        if (str_find_word(given, copy->type) == STR_NOT_FOUND)
            list_push(inquiry->arena, &others, *copy);
    }
    if (errors > 1)
        return (struct alias_list){0};
    return named.count == 1 ? named : others.count == 1 ? others : (struct alias_list){0};
}

static void add_aliases(struct inquiry *inquiry, struct member *member, struct str_list *texts)
{
    const struct diagnostic *diagnostic = member->diagnostic;
    struct echo echo = echo_of(inquiry->arena, diagnostic->excerpt, diagnostic->origin.column);
    struct alias own = alias_around(inquiry, echo.text, 0, echo.caret);
    struct alias_list aliases = {&own, 1, 1};

    if (!own.name.len)
        aliases = member == inquiry->member && member->at.column
                      ? failed_copies(inquiry, aliases_of_copies(inquiry, echo.text))
                      : (struct alias_list){0};
    list_each(const struct alias, alias, &aliases)
        str_list_add_once(
            inquiry->arena, texts,
            str_format(inquiry->arena, "%.*s = %s", STR_ARG(alias->name), alias->type.ptr));
}

/* The preprocessor names the end of the file. */
static void find_unclosed_use(struct inquiry *inquiry, struct source_file *file)
{
    struct member *member = inquiry->member;

    if (member_kind(inquiry->unit, member) != SIGN_UNCLOSED_MACRO)
        return;
    struct location open =
        text_place(source_text(file),
                   source_unclosed_use(file, member_capture(inquiry->unit, member, "name")));
    if (!open.line)
        return;
    member->at = (struct location){member->at.path, open.line, open.column};
    member->diagnostic->width = 1;
    inquiry_learn_number(inquiry, FACT_UNCLOSED_USE, open.line);
}

/* Those of the libraries too. This reads every header. */
static const struct macro_index *inquiry_all_macros(struct inquiry *inquiry)
{
    struct unit *unit = inquiry->unit;

    if (!unit->all_macros.paths.count) {
        list_each(const struct str, path, text_paths(unit_text(unit)))
            macro_index_add(unit->arena, &unit->all_macros,
                            sources_get(unit->context->sources, *path));
    }
    return &unit->all_macros;
}

/* Only a macro that is defined once is surely the one that the compiler used. */
static bool learn_replacement(struct inquiry *inquiry, const struct macro_index *macros,
                              const struct str_list *gone, struct str word)
{
    list_each(const struct str, name, gone) {
        struct macro_definition *macro = macro_find(macros, *name);

        if (!macro || macro->other ||
            (word.len ? !macro_holds(macros, macro, word) : macro->takes_arguments))
            continue;
        struct str body = macro->directive->whole;
        inquiry_learn(inquiry, FACT_REPLACED, *name);
        inquiry_learn(inquiry, FACT_REPLACED_BY,
                      macro->takes_arguments || str_has(body, STR("\n"))
                          ? str_format(inquiry->arena, "#define %.*s ...", STR_ARG(*name))
                          : str_trim(body));
        inquiry_learn_place(inquiry, macro->at);
        return true;
    }
    return false;
}

/* The front end's copy of the line is preprocessed, and may show what the source hides. */
static void learn_expansion(struct inquiry *inquiry, struct text *text)
{
    struct unit *unit = inquiry->unit;
    const struct diagnostic *diagnostic = inquiry->member->diagnostic;
    const struct invocation *invocation = unit->context->invocation;
    uint32_t column = diagnostic->origin.column;
    struct echo echo = echo_of(inquiry->arena, diagnostic->excerpt, column);
    struct token_range line = line_with_arguments(text, diagnostic->at.line);
    struct str word = text_token(echo.text, echo.caret)->text;
    bool is_written = range_find(text, line, word) != NO_TOKEN;
    struct str_list gone = {0};
    size_t gone_before = SIZE_MAX;

    range_each(token, line) {
        struct str name = text_token(text, token)->text;

        if (text_token(text, token)->kind == TOKEN_NAME && gone.count < MOST_MEMBERS &&
            !(str_starts(name, STR("__")) && str_ends(name, STR("__"))) &&
            range_find(echo.text, text_range(echo.text), name) == NO_TOKEN)
            str_list_add_once(inquiry->arena, &gone, name);
        if (str_equal(name, word) && text_token(text, token)->kind == TOKEN_NAME)
            gone_before = gone.count;
    }
    /* A macro that comes after the name is not what the parser stumbled on. */
    gone.count = gone_before < gone.count ? gone_before : gone.count;
    bool is_misread = inquiry_reads(inquiry, SIGN_SYNTAX_ERROR, diagnostic->message, NULL);
    /* The macro gives a call, which is sound but for where its result goes. */
    bool is_blameless = syntax_call_of(syntax_at(echo.text, echo.caret)) &&
                        inquiry_reads(inquiry, SIGN_WRONG_TYPE, diagnostic->message, NULL) &&
                        str_find_word(diagnostic->message, word) == STR_NOT_FOUND;
    if (!word.len || !gone.count || (is_written && !is_misread) || is_blameless ||
        facts_value(&diagnostic->facts, FACT_DECLARED_IN).len)
        return;
    bool is_named = learn_replacement(inquiry, unit_macros(unit), &gone, word) ||
                    (is_misread && learn_replacement(inquiry, unit_macros(unit), &gone, STR("")));
    for (size_t i = 0; !is_named && invocation && i < invocation->macros.count; i++) {
        struct str given = invocation->macros.items[i];

        is_named = str_list_has(&gone, str_leading_name(given));
        if (is_named) {
            inquiry_learn(inquiry, FACT_REPLACED, str_leading_name(given));
            inquiry_learn(inquiry, FACT_REPLACED_BY,
                          str_format(inquiry->arena, "-D%.*s", STR_ARG(given)));
        }
    }
    if (!is_named && is_misread)
        is_named = learn_replacement(inquiry, inquiry_all_macros(inquiry), &gone, word);
    size_t from = column > ECHO_MARGIN ? column - ECHO_MARGIN : 0, to = column + ECHO_MARGIN;
    size_t macro = range_find(text, text_line(text, inquiry->member->at),
                              facts_value(&diagnostic->facts, FACT_REPLACED));
    /* What __global__ and its like expand to says nothing. */
    size_t attribute =
        str_find_last(str_slice(diagnostic->excerpt, 0, column), STR("__attribute__(("));
    size_t length = str_find(str_slice(diagnostic->excerpt, attribute, column), STR(")) "));
    if (length != STR_NOT_FOUND && attribute + length + 2 > from)
        from = attribute + length + 2;
    if (is_named && !is_written && macro != NO_TOKEN) {
        inquiry->member->at.column = text_place(text, macro).column;
        inquiry->member->diagnostic->width = (uint32_t)text_token(text, macro)->text.len;
    }
    if (is_named || !is_written)
        inquiry_learn(inquiry, FACT_EXPANDED,
                      str_format(inquiry->arena, "%s%.*s%s", from ? "..." : "",
                                 STR_ARG(str_trim(str_slice(diagnostic->excerpt, from, to))),
                                 to < diagnostic->excerpt.len ? "..." : ""));
}

void probe_macro(struct inquiry *inquiry)
{
    struct member *first = inquiry->member;
    struct source_file *file = first->placing == PLACED_AT_ORIGIN
                                   ? sources_get(inquiry->unit->context->sources, first->at.path)
                                   : NULL;
    struct str_list aliases = {0};

    if (file)
        find_unclosed_use(inquiry, file);
    if (!file || first->diagnostic->tool != TOOL_FRONTEND)
        return;
    learn_host_macro(inquiry, file);
    learn_expansion(inquiry, source_text(file));
    for (size_t i = 0; i < inquiry->mistake->members.count && i < MOST_MEMBERS; i++) {
        struct member *member = inquiry->mistake->members.items[i];

        if (location_same_line(member->diagnostic->at, first->diagnostic->at))
            add_aliases(inquiry, member, &aliases);
    }
    inquiry_learn(inquiry, FACT_EXPANDED_WITH, quoted_list(inquiry->arena, &aliases, " and "));
}
