/* Reads statements, and the contents of a file, a block or a list. */
#include "cxx/parse/cursor.h"

static struct syntax *parse_item(struct cursor *cursor);

bool end_statement(struct cursor *cursor)
{
    return eat(cursor, ";") || is_done(cursor) || starts_line(cursor);
}

static struct token_range inside_of(const struct cursor *cursor, size_t open)
{
    return (struct token_range){open + 1, is_closed(cursor, open)
                                              ? open + (size_t)peek(cursor, open)->partner
                                              : cursor->end};
}

struct syntax *parse_block(struct cursor *cursor)
{
    return node_unread(cursor, SYNTAX_BLOCK, inside_of(cursor, cursor->at).end + 1);
}

static void enter_local_scope(struct cursor *cursor)
{
    cursor->scope = scope_new(cursor->text->arena, SCOPE_LOCAL, cursor->scope, NULL);
}

static struct syntax *parse_heading_part(struct cursor *cursor)
{
    return starts_declaration(cursor, IN_HEADING) ? parse_declaration(cursor, IN_HEADING)
                                                  : parse_expression(cursor);
}

/* The parentheses after a keyword. What they declare is in a scope that the caller leaves. */
static bool parse_heading(struct cursor *cursor, struct syntax *node, bool is_for)
{
    if (!next_is(cursor, "(") || !is_closed(cursor, cursor->at))
        return false;
    struct cursor inside = cursor_over(cursor->text, cursor->scope, inside_of(cursor, cursor->at));
    enum role role = is_for ? ROLE_START : ROLE_CONDITION;

    inside.depth = cursor->depth;
    while (!is_done(&inside)) {
        if (starts_declaration(&inside, IN_HEADING) && inside.scope->depth < DEEPEST_NESTING)
            enter_local_scope(&inside);
        struct syntax *part =
            next_is(&inside, "; :") ? NULL : parse_or_unknown(&inside, parse_heading_part, "; :");
        node_add(node, !is_for && next_is(&inside, ";") ? ROLE_START : role, part);
        if (eat(&inside, ":"))
            role = ROLE_RANGE;
        else if (eat(&inside, ";") && is_for)
            role = role == ROLE_START ? ROLE_CONDITION : ROLE_STEP;
    }
    cursor->scope = inside.scope;
    take_group(cursor);
    return true;
}

static bool parse_body(struct cursor *cursor, struct syntax *node, enum role role)
{
    return !is_done(cursor) && node_add(node, role, parse_item(cursor));
}

/* A chain of "else if" may be of any length, so this does not recurse for it. */
static struct syntax *parse_if(struct cursor *cursor)
{
    struct syntax *first = node_open(cursor, SYNTAX_IF), *node = first;

    for (;; node = node->last_child) {
        take(cursor);
        if (!next_is(cursor, "("))
            take(cursor); /* "constexpr", or a macro for it */
        if (!parse_heading(cursor, node, false) || !parse_body(cursor, node, ROLE_BODY))
            return NULL;
        if (!eat(cursor, "else"))
            break;
        if (!next_is(cursor, "if")) {
            parse_body(cursor, node, ROLE_ELSE);
            break;
        }
        node_add(node, ROLE_ELSE, node_open(cursor, SYNTAX_IF));
    }
    for (; node; node = node->parent)
        node_close(cursor, node);
    return first;
}

static struct syntax *parse_loop(struct cursor *cursor)
{
    struct syntax *node =
        node_open(cursor, next_is(cursor, "switch") ? SYNTAX_SWITCH : SYNTAX_LOOP);
    bool is_for = next_is(cursor, "for");
    bool is_whole =
        is_at(cursor, take(cursor), "do")
            ? parse_body(cursor, node, ROLE_BODY) && eat(cursor, "while") &&
                  parse_heading(cursor, node, false) && end_statement(cursor)
            : parse_heading(cursor, node, is_for) && parse_body(cursor, node, ROLE_BODY);

    return is_whole ? node_close(cursor, node) : NULL;
}

static struct syntax *parse_try(struct cursor *cursor)
{
    struct syntax *node = node_open(cursor, SYNTAX_TRY);

    if (is_at(cursor, take(cursor), "catch")) {
        enter_local_scope(cursor);
        cursor->scope->unread = parse_bracket(cursor, SYNTAX_LIST);
        node_add(node, ROLE_PARAMETERS, cursor->scope->unread);
    }
    return next_is(cursor, "{") ? node_end(cursor, node, ROLE_BODY, parse_block(cursor)) : NULL;
}

static struct syntax *parse_jump(struct cursor *cursor)
{
    bool is_return = next_is(cursor, "return co_return");
    struct syntax *node = node_open(cursor, is_return ? SYNTAX_RETURN : SYNTAX_JUMP);

    if (is_at(cursor, take(cursor), "goto"))
        take(cursor);
    if (is_return && !is_done(cursor) && !next_is(cursor, ";"))
        node_add(node, ROLE_VALUE, parse_or_unknown(cursor, parse_expression, ";"));
    return end_statement(cursor) ? node_close(cursor, node) : NULL;
}

static struct syntax *parse_label(struct cursor *cursor)
{
    struct syntax *node = node_open(cursor, SYNTAX_LABEL);

    if (is_at(cursor, take(cursor), "case"))
        node_add(node, ROLE_VALUE, parse_or_unknown(cursor, parse_value, ": ;"));
    return eat(cursor, ":") ? node_close(cursor, node) : NULL;
}

static struct syntax *parse_keyword_call(struct cursor *cursor)
{
    bool is_assertion = next_is(cursor, "static_assert _Static_assert");
    struct syntax *node = node_open(cursor, is_assertion ? SYNTAX_ASSERTION : SYNTAX_ASM);

    while (peek(cursor, cursor->at)->kind == TOKEN_NAME)
        take(cursor);
    if (!next_is(cursor, "(") ||
        !node_add(node, ROLE_ARGUMENTS, parse_bracket(cursor, SYNTAX_LIST)))
        return NULL;
    return end_statement(cursor) ? node_close(cursor, node) : NULL;
}

/* A macro may stand without a ";" before a block or a keyword: "FOR_EACH(i) {". */
static struct syntax *parse_expression_statement(struct cursor *cursor)
{
    struct syntax *node = node_open(cursor, SYNTAX_STATEMENT);

    if (!next_is(cursor, ";") && !node_add(node, ROLE_VALUE, parse_expression(cursor)))
        return NULL;
    return end_statement(cursor) || next_is(cursor, "{") ||
                   keyword_at(cursor, cursor->at).kind == KEYWORD_OTHER
               ? node_close(cursor, node)
               : NULL;
}

/* Outside functions: "REGISTER(a, b);", or "BEGIN_NAMESPACE" before what it cannot belong to. */
static size_t lone_macro_end(const struct cursor *cursor)
{
    const struct decl *owner = cursor->scope->owner;
    size_t second = after(cursor, cursor->at);
    bool has_arguments = is_at(cursor, second, "(") && is_closed(cursor, second);
    size_t last = has_arguments ? inside_of(cursor, second).end : cursor->at;
    size_t next = after(cursor, last);

    if (!is_identifier(cursor, cursor->at) ||
        (decl_is(owner, DECL_CLASS) && str_equal(owner->name, peek(cursor, cursor->at)->text)))
        return NO_TOKEN;
    bool is_alone = next == cursor->end ||
                    is_at(cursor, next,
                          "; template namespace using public private protected "
                          "static_assert typedef") ||
                    (has_arguments && peek(cursor, next)->kind == TOKEN_NAME &&
                     peek(cursor, next)->line > peek(cursor, last)->line);
    return is_alone ? last + 1 + is_at(cursor, last + 1, ";") : NO_TOKEN;
}

static struct syntax *parse_outside_functions(struct cursor *cursor)
{
    struct cursor macro = *cursor;

    macro.end = next_is(cursor, ";") ? cursor->at + 1 : lone_macro_end(cursor);
    if (macro.end == NO_TOKEN)
        return parse_declaration(cursor, IN_STATEMENT);
    take_until(cursor, macro.end);
    return parse_expression_statement(&macro);
}

static struct syntax *parse_using_statement(struct cursor *cursor)
{
    bool is_alias = is_at(cursor, after(cursor, after(cursor, cursor->at)), "=");

    return is_alias ? parse_declaration(cursor, IN_STATEMENT) : parse_using(cursor);
}

static struct syntax *parse_statement(struct cursor *cursor)
{
    static const struct {
        const char *words;
        struct syntax *(*parse)(struct cursor *cursor);
    } by_keyword[] = {
        {"if", parse_if},
        {"for while do switch", parse_loop},
        {"return break continue goto co_return", parse_jump},
        {"case default public private protected", parse_label},
        {"try catch", parse_try},
        {"static_assert _Static_assert asm __asm __asm__", parse_keyword_call},
        {"namespace", parse_namespace},
        {"using", parse_using_statement},
    };
    struct cursor rest = *cursor;

    skip_attributes(&rest);
    bool is_keyword = keyword_at(&rest, rest.at).kind == KEYWORD_OTHER;
    for (size_t i = 0; is_keyword && i < COUNT_OF(by_keyword); i++) {
        if (next_is(&rest, by_keyword[i].words)) {
            *cursor = rest;
            return by_keyword[i].parse(cursor);
        }
    }
    if (next_is(&rest, "{ ; template"))
        *cursor = rest;
    size_t second = after(cursor, cursor->at);
    if (next_is(cursor, "{"))
        return parse_block(cursor);
    if ((next_is(cursor, "inline") && is_at(cursor, second, "namespace")) ||
        (next_is(cursor, "extern") && is_at(cursor, after(cursor, second), "{")))
        return parse_namespace(cursor);
    if (cursor->scope->kind != SCOPE_LOCAL)
        return parse_outside_functions(cursor);
    if (is_at(cursor, second, ":") && is_identifier(cursor, cursor->at))
        return parse_label(cursor);
    return next_is(cursor, "template") || starts_declaration(&rest, IN_STATEMENT)
               ? parse_declaration(cursor, IN_STATEMENT)
               : parse_expression_statement(cursor);
}

/* What cannot be read is unknown up to its ";", or to the end of its block. */
static struct syntax *parse_item(struct cursor *cursor)
{
    struct cursor start = *cursor;
    struct syntax *node = parse_nested(cursor, parse_statement);
    size_t reached = cursor->passed;

    cursor->scope = start.scope;
    if (node && cursor->at > start.at)
        return node;
    *cursor = start;
    for (bool ends = false; !is_done(cursor) && (!ends || cursor->passed < reached);) {
        bool is_block = next_is(cursor, "{ }");

        ends = is_block || next_is(cursor, ";");
        take_group(cursor);
        ends &= !is_block || !next_is(cursor, "; , )");
    }
    return node_unknown(cursor, start.at);
}

static void parse_items(struct cursor *cursor, struct syntax *node)
{
    size_t start = cursor->at;

    if (cursor->scope->depth > DEEPEST_NESTING && !is_done(cursor)) {
        take_until(cursor, cursor->end);
        node_add(node, ROLE_ITEM, node_unknown(cursor, start));
    }
    while (!is_done(cursor))
        node_add(node, ROLE_ITEM, parse_item(cursor));
}

void parse_members(struct cursor *cursor, struct syntax *node, struct scope *scope)
{
    struct cursor inside = cursor_over(cursor->text, scope, inside_of(cursor, cursor->at));

    inside.depth = cursor->depth;
    inside.linkage = scope->kind == SCOPE_CLASS ? 0 : cursor->linkage;
    node->scope = scope;
    parse_items(&inside, node);
    take_until(cursor, inside.end + 1);
}

/* The operands of "asm" are also separated by colons. */
void parse_list(struct cursor *cursor, struct syntax *list,
                struct syntax *(*parse)(struct cursor *))
{
    const char *stops = syntax_is(list->parent, SYNTAX_ASM) ? ", : ::" : ",";

    while (!is_done(cursor)) {
        if (!eat(cursor, stops)) {
            size_t start = cursor->at;

            node_add(list, ROLE_ITEM, parse_or_unknown(cursor, parse, stops));
            if (cursor->at == start)
                take(cursor);
        }
    }
}

void syntax_read(struct syntax *node)
{
    struct cursor cursor = cursor_over(node->text, node->scope, node->tokens);
    size_t width = node->role == ROLE_CONFIGURATION ? 3 : 1;
    struct token_range inside = {node->tokens.first + width, node->tokens.end - width};

    node->is_unread = false;
    if (node->role == ROLE_PARAMETERS)
        node->scope->unread = NULL;
    if (node->kind == SYNTAX_BLOCK) {
        enter_local_scope(&cursor);
        parse_members(&cursor, node, cursor.scope);
        return;
    }
    cursor = cursor_over(node->text, node->scope, inside);
    if (node->role != ROLE_PARAMETERS)
        parse_list(&cursor, node, parse_argument);
    else if (!next_is(&cursor, "void") || after(&cursor, cursor.at) < cursor.end)
        parse_list(&cursor, node, parse_parameter);
}

struct syntax *syntax_root(struct text *text)
{
    if (text->root)
        return text->root;
    text->code = code_of_sides(text);
    struct cursor cursor =
        cursor_over(text, scope_new(text->arena, SCOPE_NAMESPACE, NULL, NULL), text_range(text));
    if (text->form != CODE_FILE)
        enter_local_scope(&cursor);
    text->root = node_open(&cursor, SYNTAX_ROOT);
    text->root->tokens = text_range(text);
    if (text->form == CODE_PARAMETERS)
        parse_list(&cursor, text->root, parse_parameter);
    else
        parse_items(&cursor, text->root);
    return text->root;
}
