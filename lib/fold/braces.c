/* Where the indentation and the braces of a file disagree. */
#include "cxx/lexer.h"
#include "cxx/places.h"
#include "fold/mending.h"

#define TAB_STOP 8

struct block {
    size_t open;
    struct str indentation; /* of its heading */
    bool is_indented;       /* its first line stands deeper, as a namespace's need not */
    bool has_line;
    bool is_in_open_block; /* one that is never closed, and whose heading stands as deep */
    struct str inner;      /* the indentation of that line */
};

struct block_list {
    LIST_OF(struct block);
};

int brace_balance(struct source_file *file)
{
    const struct token_list *tokens = source_tokens(file);
    int balance = 0;

    for (size_t at = 0; at < tokens->count; at++)
        balance += token_is(tokens, at, "{") - token_is(tokens, at, "}");
    return balance;
}

struct str indentation_of(struct source_file *file, size_t token)
{
    struct str line = source_line(file, source_tokens(file)->items[token].line);

    return str_slice(line, 0, line.len - str_trim_start(line).len);
}

static size_t width_of(struct str indentation)
{
    size_t width = 0;

    for (size_t i = 0; i < indentation.len; i++)
        width += indentation.ptr[i] == '\t' ? TAB_STOP - width % TAB_STOP : 1;
    return width;
}

static size_t depth_of(struct source_file *file, size_t token)
{
    return width_of(indentation_of(file, token));
}

/* Labels may stand as far out as the block's heading, and a continued line anywhere. */
static bool shows_its_depth(const struct token_list *tokens, size_t at)
{
    bool is_label = token_is(tokens, at, "case") ||
                    (token_is_name(tokens, at) && token_is(tokens, at + 1, ":"));
    bool starts_line = at && tokens->items[at - 1].line < tokens->items[at].line;

    return starts_line && tokens->items[at].kind != TOKEN_DIRECTIVE && !is_label &&
           (token_is(tokens, at, "}") || statement_around(tokens, at).first == at);
}

/* The heading starts at the brace if that starts a line, or else where its parentheses open. */
static struct block open_block(struct source_file *file, size_t open)
{
    const struct token_list *tokens = source_tokens(file);
    size_t first = statement_around(tokens, open).first, heading = open;

    while (heading > first && tokens->items[heading - 1].line == tokens->items[heading].line)
        heading = token_opener(tokens, heading - 1);
    return (struct block){.open = open, .indentation = indentation_of(file, heading)};
}

static bool is_closed_in_line(struct source_file *file, const struct block *block)
{
    size_t close = token_closer(source_tokens(file), block->open);

    /* That closer may be the one of a namespace around it. */
    return close < source_tokens(file)->count && !block->is_in_open_block &&
           depth_of(file, close) == width_of(block->indentation);
}

size_t last_code_before(struct source_file *file, size_t at)
{
    while (--at && source_tokens(file)->items[at].kind == TOKEN_DIRECTIVE)
        continue;
    return at;
}

/* A brace that closes nothing is one too many, unless deeper lines and a heading lead up to it. */
static struct brace_slip stray_closer(struct source_file *file, size_t close)
{
    const struct token_list *tokens = source_tokens(file);
    size_t at = close;

    while (at && (!shows_its_depth(tokens, at) || at == close ||
                  depth_of(file, at) > depth_of(file, close)))
        at--;
    size_t body = at;
    while (body < close && (depth_of(file, body) <= depth_of(file, close) ||
                            !token_is_any(tokens, body - 1, ") else do const") ||
                            tokens->items[body - 1].line == tokens->items[body].line ||
                            token_is(tokens, body, ")")))
        body++;
    if (body < close && statement_around(tokens, body).first <= at + token_is(tokens, at, "}"))
        return (struct brace_slip){BRACE_UNOPENED, close, body - 1, {0}, false};
    return (struct brace_slip){.kind = BRACE_EXTRA, .brace = close};
}

/* What the first token of a line says about the innermost open block, which may be NULL. */
static struct brace_slip judge_line(struct source_file *file, struct block *block, size_t at,
                                    int balance)
{
    const struct token_list *tokens = source_tokens(file);
    size_t depth = depth_of(file, at), heading = block ? width_of(block->indentation) : 0;
    bool is_closer = token_is(tokens, at, "}");

    if (block && !block->has_line)
        block->is_indented = depth > heading || (is_closer && depth < heading);
    if (block)
        block->has_line = true;
    if (balance < 0 && is_closer &&
        (!block || (depth > heading && token_closer(tokens, block->open) == at)))
        return stray_closer(file, at);
    if (balance > 0 && block && block->is_indented &&
        (is_closer ? depth < heading : depth <= heading) && !is_closed_in_line(file, block))
        return (struct brace_slip){BRACE_UNCLOSED, block->open, last_code_before(file, at),
                                   block->indentation, false};
    return (struct brace_slip){0};
}

struct brace_slip brace_slip_in(struct arena *arena, struct source_file *file)
{
    const struct token_list *tokens = source_tokens(file);
    int balance = brace_balance(file);
    struct brace_slip slip = {0};
    struct block_list open = {0};

    for (size_t at = 0; balance && !slip.kind && at < tokens->count; at++) {
        if (shows_its_depth(tokens, at))
            slip = judge_line(file, open.count ? list_last(&open) : NULL, at, balance);
        if (token_is(tokens, at, "{")) {
            list_push(arena, &open, open_block(file, at));
            list_last(&open)->is_in_open_block =
                open.count > 1 && !tokens->items[open.items[0].open].partner &&
                str_equal(open.items[0].indentation, list_last(&open)->indentation);
        } else if (token_is(tokens, at, "}") && open.count) {
            open.count--;
        }
    }
    if (!slip.kind && balance > 0 && open.count)
        return (struct brace_slip){BRACE_UNCLOSED, list_last(&open)->open,
                                   last_code_before(file, tokens->count),
                                   list_last(&open)->indentation, !list_last(&open)->is_indented};
    return slip;
}

/* A namespace, a class or a linkage, as against a block of statements. */
static bool holds_declarations(const struct token_list *tokens, size_t open)
{
    return !token_is_any(tokens, open - 1, ") const") &&
           statement_find(tokens, open, "namespace extern struct class union") != STR_NOT_FOUND;
}

/* White space is compared as text, so the answer holds for any width of a tab. */
static bool line_agrees(struct source_file *file, struct block *block, size_t at)
{
    const struct token_list *tokens = source_tokens(file);
    struct str own = indentation_of(file, at);

    if (token_is(tokens, at, "}"))
        return str_equal(own, block->indentation);
    if (block->has_line)
        return str_equal(own, block->inner);
    block->has_line = true;
    block->inner = own;
    return str_starts(own, block->indentation) &&
           (own.len > block->indentation.len || holds_declarations(tokens, block->open));
}

static bool indentation_agrees(struct arena *arena, struct source_file *file)
{
    const struct token_list *tokens = source_tokens(file);
    struct block_list open = {0};

    list_push(arena, &open, (struct block){.has_line = true});
    for (size_t at = 0; at < tokens->count; at++) {
        if (shows_its_depth(tokens, at) && !token_is(tokens, at, "else") &&
            !line_agrees(file, list_last(&open), at))
            return false;
        if (token_is(tokens, at, "{"))
            list_push(arena, &open, open_block(file, at));
        else if (token_is(tokens, at, "}") && --open.count == 0)
            return false;
    }
    return open.count == 1;
}

static bool closes_a_function(const struct token_list *tokens, size_t close)
{
    size_t open = token_opener(tokens, close);

    for (size_t at = 0; at < open; at++) {
        if (token_is(tokens, at, "{") && token_closer(tokens, at) > close &&
            !holds_declarations(tokens, at))
            return false;
    }
    return token_is_any(tokens, open - 1, ") const noexcept override");
}

bool brace_is_certain(struct arena *arena, struct source_file *file, struct edit cure, size_t next)
{
    const struct token_list *tokens = source_tokens(file);
    size_t offset = (size_t)(source_line(file, cure.at.line).ptr - file->text.ptr);
    struct source_file mended = {.path = file->path, .arena = arena};

    offset += cure.at.column - 1;
    mended.text =
        str_format(arena, "%.*s%.*s%.*s", STR_ARG(str_slice(file->text, 0, offset)),
                   STR_ARG(cure.text), STR_ARG(str_from(file->text, offset + cure.length)));
    if (!indentation_agrees(arena, &mended))
        return false;
    /* Only its indentation would keep a statement that follows out of the block. */
    return !str_has(cure.text, STR("}")) || next == tokens->count ||
           token_is_any(tokens, next, "} else") ||
           closes_a_function(source_tokens(&mended), token_at_place(file, cure.at));
}
