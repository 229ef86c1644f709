/* Lists of declarations, and the parts and spellings of one. */
#include "base/buffer.h"
#include "cxx/sources.h"
#include "cxx/store.h"
#include "cxx/type_text.h"

bool decl_is_type(const struct decl *decl)
{
    return decl && decl->kind >= DECL_CLASS && decl->kind <= DECL_TYPE_PARAMETER;
}

struct decl_index {
    struct decl_list all;
    struct map by_name;
};

static void index_add(struct decl_index *index, struct decl *decl)
{
    if (!decl || decl->kind == DECL_TYPE || decl->kind == DECL_UNKNOWN)
        return;
    struct arena *arena = decl->text->arena;
    struct decl_list *namesakes = map_get(&index->by_name, decl->name);

    if (!namesakes) {
        namesakes = arena_new(arena, struct decl_list);
        map_put(arena, &index->by_name, decl->name, namesakes);
    }
    list_push(arena, namesakes, decl);
    list_push(arena, &index->all, decl);
}

static const struct decl_list *index_find(const struct decl_index *index, struct str name)
{
    static const struct decl_list none = {0};
    const struct decl_list *namesakes = map_get(&index->by_name, name);

    return namesakes ? namesakes : &none;
}

const struct decl_list *text_decls(struct text *text)
{
    if (!text->decls) {
        text->decls = arena_new(text->arena, struct decl_index);
        syntax_each(node, syntax_root(text))
            index_add(text->decls, node->decl);
    }
    return &text->decls->all;
}

const struct decl_list *text_outline(struct text *text)
{
    struct syntax *root = syntax_root(text);

    if (text->outline)
        return &text->outline->all;
    text->outline = arena_new(text->arena, struct decl_index);
    for (struct syntax *node = root; node;) {
        bool holds_more = node == root || node->kind == SYNTAX_NAMESPACE ||
                          node->kind == SYNTAX_DECLARATION || node->kind == SYNTAX_CLASS ||
                          (node->kind == SYNTAX_BLOCK && node->role == ROLE_BODY);

        index_add(text->outline, node->decl);
        node = holds_more ? syntax_following_read(node, root) : syntax_after(node, root);
    }
    return &text->outline->all;
}

const struct decl_list *decls_named(struct text *text, struct str name)
{
    text_outline(text);
    return index_find(text->outline, name);
}

const struct decl_list *decls_named_anywhere(struct text *text, struct str name)
{
    text_decls(text);
    return index_find(text->decls, name);
}

struct decl *decl_of_printed(struct arena *arena, struct str type)
{
    struct syntax *root = syntax_root(text_of_code(arena, type, CODE_PARAMETERS));
    struct syntax *declarator = syntax_part(root->child, ROLE_DECLARATOR);

    return declarator && !root->child->next ? declarator->decl : NULL;
}

struct decl *decl_around(struct syntax *node, enum decl_kind kind)
{
    for (; node; node = node->parent) {
        struct syntax *own = node->kind == SYNTAX_DECLARATION ? node->last_child : node;

        if (own && decl_is(own->decl, kind) && (own == node || kind == DECL_FUNCTION))
            return own->decl;
    }
    return NULL;
}

struct decl *decl_at_line(struct source_file *file, enum decl_kind kind, uint32_t line)
{
    struct text *text = source_text(file);
    struct token_range tokens = text_line(text, (struct location){.line = line});
    struct decl *last = NULL;

    if (range_is_empty(tokens)) {
        last = decl_around(syntax_at(text, tokens.first), kind);
        return last && last->tokens.first < tokens.first ? last : NULL;
    }
    range_each(token, tokens) {
        struct syntax *node = syntax_at(text, token);
        struct decl *decl = token == tokens.first || decl_is(node->decl, kind) ||
                                    decl_is(node->parent ? node->parent->decl : NULL, kind)
                                ? decl_around(node, kind)
                                : NULL;

        last = decl && (!last || decl->tokens.first > last->tokens.first) ? decl : last;
    }
    return last;
}

struct syntax *decl_body(const struct decl *decl)
{
    struct syntax *last = decl ? decl->node->last_child : NULL;

    return last && last->role == ROLE_BODY ? last : NULL;
}

struct syntax *decl_value(const struct decl *decl)
{
    return decl ? syntax_part(decl->node, ROLE_VALUE) : NULL;
}

static struct decl_list declared_in(struct arena *arena, struct syntax *list)
{
    struct decl_list found = {0};

    syntax_each_child(item, list) {
        struct syntax *declarator = syntax_part(item, ROLE_DECLARATOR);
        struct decl *decl = declarator ? declarator->decl : arena_new(arena, struct decl);

        if (!declarator)
            *decl = (struct decl){.text = item->text,
                                  .at = item->at,
                                  .node = item,
                                  .tokens = item->tokens,
                                  .specifiers = item->tokens};
        list_push(arena, &found, decl);
    }
    return found;
}

struct decl_list decl_parameters(struct arena *arena, const struct decl *function)
{
    return declared_in(arena, function ? syntax_part(function->node, ROLE_PARAMETERS) : NULL);
}

/* A member template that is defined outside its class has the class's list before its own. */
struct decl_list decl_template_parameters(struct arena *arena, const struct decl *decl)
{
    struct syntax *list = NULL;

    if (!decl)
        return (struct decl_list){0};
    syntax_each_child(part, decl->kind == DECL_LAMBDA ? decl->node : decl->node->parent)
        list = part->role == ROLE_TEMPLATE_PARAMETERS ? part : list;
    return declared_in(arena, list);
}

bool decl_is_restricted(const struct decl *decl)
{
    const struct decl *class = decl && decl_is(decl->owner, DECL_CLASS) ? decl->owner : NULL;
    bool is_restricted =
        class && range_find(class->text, decl_heading(class), STR("class")) != NO_TOKEN;

    syntax_each_child(item, decl_body(class)) {
        if (item->kind == SYNTAX_LABEL && item->at < decl->at)
            is_restricted = syntax_word_is(item, "private protected");
    }
    return is_restricted;
}

struct token_range decl_heading(const struct decl *decl)
{
    if (!decl)
        return (struct token_range){0};
    struct syntax *body = decl_body(decl);
    bool has_declarator = !range_is_empty(decl->declarator);
    return (struct token_range){decl->tokens.first, has_declarator ? decl->declarator.end
                                                    : body         ? body->tokens.first
                                                                   : decl->node->tokens.end};
}

size_t decl_specifiers_start(const struct decl *decl)
{
    const struct token_list *tokens = &decl->text->tokens;
    size_t at = decl->tokens.first;

    if (token_is(tokens, at, "extern") && text_token(decl->text, at + 1)->kind == TOKEN_STRING)
        at += 2;
    while (token_is(tokens, at, "[") && attribute_end(tokens, at) > at)
        at = attribute_end(tokens, at);
    return at;
}

struct location decl_place(const struct decl *decl)
{
    return decl ? text_place(decl->text, decl->at) : (struct location){0};
}

static void add_full_name(struct arena *arena, struct buffer *out, const struct decl *decl)
{
    struct syntax *qualifier = syntax_part(syntax_part(decl->node, ROLE_NAME), ROLE_QUALIFIER);
    struct str parts[] = {qualifier && !decl->scope && decl->node->kind != SYNTAX_NAMESPACE
                              ? syntax_plain_name(arena, qualifier)
                              : STR(""),
                          decl->name};

    if (decl->owner)
        add_full_name(arena, out, decl->owner);
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        buffer_add(out, out->len && parts[i].len ? STR("::") : STR(""));
        buffer_add(out, parts[i]);
    }
}

struct str decl_full_name(struct arena *arena, const struct decl *decl)
{
    struct buffer name = {0};

    if (decl)
        add_full_name(arena, &name, decl);
    return buffer_finish(&name, arena);
}

bool decl_is_named(const struct decl *decl, struct str name)
{
    struct arena arena = {0};
    struct str plain = function_name(&arena, name), full = decl_full_name(&arena, decl);
    size_t left = full.len;
    bool same = plain.len > 0;

    for (size_t i = plain.len; same && i-- > 0;) {
        if (plain.ptr[i] != ' ')
            same = left > 0 && full.ptr[--left] == plain.ptr[i];
    }
    same = same && (left == 0 || full.ptr[left - 1] == ':');
    arena_free(&arena);
    return same;
}

enum detail {
    DETAIL_ALL,
    DETAIL_TITLE,
    DETAIL_TYPE,
    DETAIL_SIGNATURE, /* nor the qualifiers of a parameter itself */
};

/* Past what is left out at the token; the token itself if it is kept. */
static size_t omitted_end(const struct decl *decl, size_t at, enum detail detail)
{
    const struct token_list *tokens = &decl->text->code;
    struct syntax *name = syntax_part(decl->node, ROLE_NAME);
    struct str word = tokens->items[at].text;

    if (tokens->items[at].kind == TOKEN_DIRECTIVE)
        return at + 1;
    if (syntax_is(decl->type.name, SYNTAX_CLASS) && str_is(word, "{"))
        return token_closer(tokens, at) + 1;
    if (detail == DETAIL_ALL || attribute_end(tokens, at) > at)
        return attribute_end(tokens, at);
    if (name && at == name->tokens.first && detail != DETAIL_TITLE)
        return decl->kind == DECL_FUNCTION ? decl->declarator.end : name->tokens.end;
    if ((is_storage_word(word) &&
         (detail != DETAIL_TITLE || !str_is_among(word, "constexpr virtual friend"))) ||
        (tokens->items[at].kind == TOKEN_STRING && token_is(tokens, at - 1, "extern")))
        return at + 1;
    bool is_outer_const = str_is(word, "const") && !decl->type.is_reference &&
                          !decl->type.dimensions && !range_holds(decl->type.base, at) &&
                          (!decl->type.pointers || at > decl->declarator.first);
    return at +
           (detail == DETAIL_SIGNATURE && (is_outer_const || str_starts(word, STR("__restrict"))));
}

static struct str spell(struct arena *arena, const struct decl *decl, enum detail detail)
{
    struct buffer out = {0};
    bool has_space = false;

    for (size_t i = 0; decl && i < 2; i++) {
        struct token_range range = i ? decl->declarator : decl->specifiers;

        if (detail == DETAIL_TITLE)
            range = i ? (struct token_range){range.first, decl->node->child->tokens.end}
                      : (struct token_range){decl->node->parent->tokens.first, range.end};
        for (size_t at = range.first, end; at<range.end; at = end> at ? end : at + 1) {
            const struct token *token = &decl->text->tokens.items[at];

            has_space |= at > 0 && token[-1].text.ptr + token[-1].text.len != token->text.ptr;
            end = omitted_end(decl, at, detail);
            if (end > at)
                continue;
            if (out.len && ((has_space && detail != DETAIL_SIGNATURE) ||
                            (is_name_char(out.data[out.len - 1]) && token->kind == TOKEN_NAME)))
                buffer_add_char(&out, ' ');
            buffer_add(&out, token->text);
            has_space = false;
        }
    }
    return buffer_finish(&out, arena);
}

struct str decl_text(struct arena *arena, const struct decl *decl)
{
    if (decl && decl->kind == DECL_ALIAS && !decl_has(decl, TRAIT_TYPEDEF))
        return range_text(arena, decl->text,
                          (struct token_range){decl->tokens.first, decl_value(decl)->tokens.end});
    return spell(arena, decl, DETAIL_ALL);
}

struct str decl_type_text(struct arena *arena, const struct decl *decl)
{
    return spell(arena, decl, DETAIL_TYPE);
}

struct str decl_title(struct arena *arena, const struct decl *function)
{
    return spell(arena, decl_is(function, DECL_FUNCTION) ? function : NULL, DETAIL_TITLE);
}

bool decl_same_parameters(const struct decl *a, const struct decl *b)
{
    struct arena arena = {0};
    struct decl_list first = decl_parameters(&arena, a), second = decl_parameters(&arena, b);
    bool are_same = a && b && first.count == second.count;

    for (size_t i = 0; are_same && i < first.count; i++)
        are_same = str_equal(spell(&arena, first.items[i], DETAIL_SIGNATURE),
                             spell(&arena, second.items[i], DETAIL_SIGNATURE));
    arena_free(&arena);
    return are_same;
}
