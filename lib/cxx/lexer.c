#include "cxx/lexer.h"
#include "base/buffer.h"

static char peek(const struct lexer *lexer, size_t ahead)
{
    size_t at = lexer->offset + ahead;

    return (char)(at < lexer->text.len ? lexer->text.ptr[at] : '\0');
}

static bool at_end(const struct lexer *lexer)
{
    return lexer->offset >= lexer->text.len;
}

static struct str rest_of(const struct lexer *lexer)
{
    return str_from(lexer->text, lexer->offset);
}

static void skip(struct lexer *lexer, size_t count)
{
    for (; count && !at_end(lexer); count--) {
        if (lexer->text.ptr[lexer->offset++] == '\n') {
            lexer->lines_passed++;
            lexer->line_start = lexer->offset;
        }
    }
}

static void skip_past(struct lexer *lexer, struct str closer)
{
    size_t found = str_find(rest_of(lexer), closer);
    size_t end = found == STR_NOT_FOUND ? lexer->text.len : lexer->offset + found + closer.len;

    while (lexer->offset < end) {
        struct str left = str_slice(lexer->text, lexer->offset, end);

        lexer->offset += str_slice(left, 0, str_find_char(left, '\n')).len;
        skip(lexer, lexer->offset < end);
    }
}

/* The length of a backslash with the line ending that it hides, or 0. */
static size_t continuation_length(const struct lexer *lexer)
{
    if (peek(lexer, 0) != '\\')
        return 0;
    size_t newline = peek(lexer, 1) == '\r' ? 2 : 1;
    return peek(lexer, newline) == '\n' ? newline + 1 : 0;
}

static bool skip_comment(struct lexer *lexer)
{
    if (peek(lexer, 0) != '/' || (peek(lexer, 1) != '/' && peek(lexer, 1) != '*'))
        return false;
    bool is_block = peek(lexer, 1) == '*';
    skip(lexer, 2);
    if (is_block)
        skip_past(lexer, STR("*/"));
    while (!is_block) {
        struct str line = str_slice(rest_of(lexer), 0, str_find_char(rest_of(lexer), '\n'));

        lexer->offset += line.len;
        str_eat_end(&line, STR("\r"));
        if (!str_ends(line, STR("\\")))
            break;
        skip(lexer, 1);
    }
    return true;
}

static void skip_blanks(struct lexer *lexer)
{
    for (;;) {
        while (peek(lexer, 0) == ' ')
            lexer->offset++;
        char c = peek(lexer, 0);

        lexer->line_has_token &= c != '\n';
        if (is_space(c))
            skip(lexer, 1);
        else if (continuation_length(lexer))
            skip(lexer, continuation_length(lexer));
        else if (c != '/' || !skip_comment(lexer))
            return;
    }
}

/* An unclosed quote ends with its line. */
static void skip_quoted(struct lexer *lexer)
{
    char quote = peek(lexer, 0);

    skip(lexer, 1);
    while (!at_end(lexer) && peek(lexer, 0) != quote && peek(lexer, 0) != '\n') {
        size_t hidden = continuation_length(lexer);
        skip(lexer, hidden ? hidden : 1U + (peek(lexer, 0) == '\\'));
    }
    skip(lexer, peek(lexer, 0) == quote);
}

/* At the quote of R"tag( ... )tag". */
static void skip_raw_string(struct lexer *lexer)
{
    char closer[20] = ")";
    size_t tag = str_find_char(str_slice(rest_of(lexer), 1, 18), '(');

    if (tag == STR_NOT_FOUND) {
        skip_quoted(lexer);
        return;
    }
    memcpy(closer + 1, lexer->text.ptr + lexer->offset + 1, tag);
    closer[tag + 1] = '"';
    skip_past(lexer, (struct str){closer, tag + 2});
}

static void skip_directive(struct lexer *lexer)
{
    while (!at_end(lexer) && peek(lexer, 0) != '\n') {
        if (peek(lexer, 0) == '"')
            skip_quoted(lexer);
        else if (continuation_length(lexer))
            skip(lexer, continuation_length(lexer));
        else if (peek(lexer, 0) != '/' || !skip_comment(lexer))
            lexer->offset++;
    }
}

static void skip_number(struct lexer *lexer)
{
    for (char previous = 0;; lexer->offset++) {
        char c = peek(lexer, 0);
        bool is_sign = (c == '+' || c == '-') && (previous == 'e' || previous == 'p');

        if (!is_name_char(c) && c != '.' && !is_sign &&
            !(c == '\'' && is_name_char(peek(lexer, 1))))
            return;
        previous = to_lower(c);
    }
}

static bool continues_name(char c)
{
    return is_name_char(c) || c == '$' || (c & 0x80);
}

static enum token_kind read_name(struct lexer *lexer)
{
    size_t start = lexer->offset, end = start;

    while (end < lexer->text.len && continues_name(lexer->text.ptr[end]))
        end++;
    lexer->offset = end;
    struct str name = str_slice(lexer->text, start, lexer->offset);
    if (peek(lexer, 0) == '"' && name.len <= 3 && str_ends(name, STR("R"))) {
        skip_raw_string(lexer);
        return TOKEN_STRING;
    }
    return TOKEN_NAME;
}

static size_t operator_length(const struct lexer *lexer)
{
    char first = peek(lexer, 0);
    char second = peek(lexer, 1);

    if (first == '.' && str_starts(rest_of(lexer), STR("...")))
        return 3;
    if (first && second == '=' && strchr("+-*/%&|^<>=!", first))
        return 2;
    if (first && second == first && strchr(":+-&|#", first))
        return 2;
    return first == '-' && second == '>' ? 2 : 1;
}

static enum token_kind read_token(struct lexer *lexer)
{
    char c = peek(lexer, 0);

    if (at_end(lexer))
        return TOKEN_END;
    if (c == '#' && !lexer->line_has_token) {
        skip_directive(lexer);
        return TOKEN_DIRECTIVE;
    }
    if (is_digit(c) || (c == '.' && is_digit(peek(lexer, 1)))) {
        skip_number(lexer);
        return TOKEN_NUMBER;
    }
    if (continues_name(c))
        return read_name(lexer);
    if (c == '"' || c == '\'') {
        skip_quoted(lexer);
        return TOKEN_STRING;
    }
    lexer->offset += operator_length(lexer);
    return TOKEN_PUNCTUATION;
}

struct token lexer_next(struct lexer *lexer)
{
    skip_blanks(lexer);
    size_t start = lexer->offset;
    struct token token = {.line = lexer->lines_passed + 1,
                          .column = (uint32_t)(start - lexer->line_start + 1)};

    token.kind = read_token(lexer);
    token.text = str_slice(lexer->text, start, lexer->offset);
    if (token.kind == TOKEN_DIRECTIVE || token.kind == TOKEN_STRING)
        token.text = str_trim_end(token.text);
    lexer->line_has_token = true;
    return token;
}

struct token_list lexer_all(struct arena *arena, struct str text)
{
    struct lexer lexer = {.text = text};
    struct token_list tokens = {0};

    for (struct token token; (token = lexer_next(&lexer)).kind != TOKEN_END;)
        list_push(arena, &tokens, token);
    tokens_pair(&tokens);
    return tokens;
}

bool token_is(const struct token_list *tokens, size_t index, const char *text)
{
    return index < tokens->count && tokens->items[index].text.ptr[0] == text[0] &&
           str_is(tokens->items[index].text, text);
}

bool token_is_any(const struct token_list *tokens, size_t index, const char *words)
{
    return index < tokens->count && str_is_among(tokens->items[index].text, words);
}

bool token_is_name(const struct token_list *tokens, size_t index)
{
    return index < tokens->count && tokens->items[index].kind == TOKEN_NAME;
}

struct str tokens_text(struct arena *arena, const struct token_list *tokens, size_t first,
                       size_t end)
{
    struct buffer text = {0};

    for (size_t at = first; at < end && at < tokens->count; at++) {
        const struct token *token = &tokens->items[at];

        if (at > first && token[-1].text.ptr + token[-1].text.len != token->text.ptr)
            buffer_add_char(&text, ' ');
        buffer_add(&text, token->text);
    }
    return buffer_finish(&text, arena);
}

size_t token_at_line(const struct token_list *tokens, uint32_t line)
{
    size_t low = 0;

    for (size_t high = tokens->count; low < high;) {
        size_t middle = low + (high - low) / 2;

        if (tokens->items[middle].line < line)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}
