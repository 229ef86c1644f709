#include "symbols/unit.h"

#include "cxx/type_text.h"
#include "knowledge/rulebook.h"
#include "project/ownership.h"
#include "symbols/shorten.h"

#define LAMBDA_TAG "{lambda "
#define PLAIN_LAMBDA "::[lambda"

#define SHORTEST_KEPT 48

struct unit unit_of(const struct context *context, struct arena *arena)
{
    return (struct unit){
        .context = context, .knowledge = rulebook_knowledge(context->rulebook), .arena = arena};
}

struct str unit_shorten(struct unit *unit, struct str text, bool substitutes)
{
    struct shortened_texts *known = unit->context->shortened;
    bool is_worth_keeping = text.len >= SHORTEST_KEPT;
    struct str *kept = is_worth_keeping ? map_get(&known->by_text[substitutes], text) : NULL;

    if (kept)
        return *kept;
    struct str made =
        (substitutes ? shorten_types : shorten_entity)(unit->context, unit->arena, text);
    if (is_worth_keeping)
        *map_entry(&known->arena, &known->by_text[substitutes], text, struct str) =
            str_copy(&known->arena, made);
    return made;
}

void shortened_texts_trim(struct shortened_texts *texts)
{
    if (texts->arena.allocated > SHORTENED_KEPT_BYTES) {
        arena_free(&texts->arena);
        texts->by_text[0] = texts->by_text[1] = (struct map){0};
    }
}

bool unit_is_users(const struct unit *unit, struct location at)
{
    return at.line && ownership_is_user(unit->context->ownership, at.path);
}

const struct source_file_list *unit_files(struct unit *unit)
{
    if (!unit->has_files) {
        unit->has_files = true;
        list_each(const struct str, source, &unit->sources)
            user_files_collect(unit->context, unit->arena, *source, &unit->files);
    }
    return &unit->files;
}

static struct decl *find_named(struct unit *unit, struct str signature, enum decl_kind kind)
{
    struct decl_list found = choose_overloads(
        unit->arena, lookup_named(unit->arena, unit_files(unit), signature, kind), signature);

    return only_definition(&found);
}

/* As in `FOR_EACH(int i) {`, where the macro holds the brackets. */
static bool may_be_lambda(struct syntax *node)
{
    if (node->kind == SYNTAX_NAME)
        return str_has(syntax_word(node), STR("LAMBDA")) && !decl_meant(node);
    return node->kind == SYNTAX_UNKNOWN ||
           (node->kind == SYNTAX_STATEMENT && syntax_is(node->next, SYNTAX_BLOCK) && node->child &&
            node->child->tokens.end == node->tokens.end);
}

static bool has_conditional_code(const struct decl *function)
{
    list_each(const struct directive, directive, source_directives(text_file(function->text))) {
        if (range_holds(function->tokens, directive->token) && !str_is(directive->name, "pragma"))
            return true;
    }
    return false;
}

/* The function's `ordinal`th extended lambda or, for ordinal 0, its only plain one. A macro or an
 * #if may add lambdas that the file does not show, or take some away. */
static struct decl *find_lambda(struct unit *unit, struct str function_text, uint32_t ordinal)
{
    const struct decl *function = find_named(unit, function_text, DECL_FUNCTION);
    struct decl *found = NULL;
    uint32_t count = 0;

    if (!function || has_conditional_code(function))
        return NULL;
    syntax_each(node, function->node) {
        if (may_be_lambda(node))
            return NULL;
        if (node->kind == SYNTAX_LAMBDA &&
            decl_has(node->decl, TRAIT_DEVICE | TRAIT_MACRO) == (ordinal != 0) &&
            (++count == ordinal || !ordinal))
            found = node->decl;
    }
    return ordinal || count == 1 ? found : NULL;
}

struct str lambda_tag_in(struct str text)
{
    size_t start = str_find(text, STR(LAMBDA_TAG));
    size_t close = start == STR_NOT_FOUND ? start : type_closer(text, start);

    return close == STR_NOT_FOUND ? (struct str){0} : str_slice(text, start, close + 1);
}

struct decl *unit_find_lambda(struct unit *unit, struct str tag)
{
    struct str number;
    struct str function;
    uint32_t ordinal = 0;

    if (!str_eat(&tag, STR(LAMBDA_TAG)) || !str_eat_end(&tag, STR("}")) ||
        !str_cut(tag, STR(" of "), &number, &function) || !str_eat_number(&number, &ordinal) ||
        !ordinal)
        return NULL;
    return find_lambda(unit, function, ordinal);
}

struct decl *unit_find(struct unit *unit, struct str name)
{
    if (unit->sources.count == 0)
        return NULL;
    if (str_starts(name, STR(LAMBDA_TAG)))
        return unit_find_lambda(unit, lambda_tag_in(name));
    if (str_has(name, STR(PLAIN_LAMBDA)))
        return find_lambda(unit, str_slice(name, 0, str_find(name, STR(PLAIN_LAMBDA))), 0);

    struct decl *found = find_named(unit, name, DECL_FUNCTION);
    struct decl *type = find_named(unit, name, DECL_CLASS);
    /* A class's name also ends the names of its constructors. */
    bool is_local_class = str_has(name, STR(")::")) && !str_ends(name, STR(")")) && !found;
    return type && (is_local_class || str_find_char(name, '(') == STR_NOT_FOUND) ? type : found;
}

struct decl *unit_function_at(struct unit *unit, struct location at)
{
    struct source_file *file = at.line ? sources_get(unit->context->sources, at.path) : NULL;

    return file ? decl_at_line(file, DECL_FUNCTION, at.line) : NULL;
}
