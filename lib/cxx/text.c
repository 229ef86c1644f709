#include "base/path.h"
#include "cxx/sources.h"
#include "cxx/store.h"

#define FEWEST_BYTES_PER_TOKEN 4 /* on the average of a preprocessed unit */

static void start_stretch(struct text *text, struct str path)
{
    if (text->stretches.count && list_last(&text->stretches)->first == text->tokens.count)
        text->stretches.count--;
    list_push(text->arena, &text->stretches, (struct file_stretch){text->tokens.count, path});
}

struct text *text_of_tokens(struct arena *arena, struct token_list tokens, enum code_form form,
                            struct str path)
{
    struct text *text = arena_new(arena, struct text);

    *text = (struct text){.arena = arena, .form = form};
    start_stretch(text, path);
    if (path.len)
        list_push(arena, &text->paths, path);
    text->tokens = tokens;
    return text;
}

struct text *text_of_code(struct arena *arena, struct str code, enum code_form form)
{
    return text_of_tokens(arena, lexer_all(arena, code), form, STR(""));
}

struct text *source_text(struct source_file *file)
{
    if (!file->parsed)
        file->parsed = text_of_tokens(file->arena, *source_tokens(file), CODE_FILE, file->path);
    file->parsed->file = file;
    return file->parsed;
}

struct source_file *text_file(const struct text *text)
{
    return text->file;
}

/* Each file keeps the pairs of its own brackets. */
struct text *text_of_files(struct arena *arena, const struct source_file_list *files)
{
    struct text *text = text_of_code(arena, STR(""), CODE_FILE);

    for (size_t i = files->count; i-- > 0;) {
        start_stretch(text, files->items[i]->path);
        list_push(arena, &text->paths, files->items[i]->path);
        list_each(const struct token, token, source_tokens(files->items[i]))
            list_push(arena, &text->tokens, *token);
    }
    return text;
}

struct line_marker {
    struct str path; /* still escaped */
    uint32_t line;
    bool enters_system_header;
};

/* # 12 "a.h" 1 3      from GCC and Clang
 * #line 12 "a.h"      from MSVC */
static bool read_marker(struct str line, struct line_marker *marker)
{
    if ((!str_eat(&line, STR("# ")) && !str_eat(&line, STR("#line "))) ||
        !str_eat_number(&line, &marker->line))
        return false;
    if (str_eat(&line, STR(" \""))) {
        size_t quote = str_find_last(line, STR("\""));

        marker->path = str_slice(line, 0, quote);
        marker->enters_system_header = str_starts(str_from(line, quote), STR("\" 1 3"));
    }
    return true;
}

struct marked_reader {
    struct text *text;
    struct marked_code code;
    struct map files; /* by escaped path: the plain one, which has no `ptr` if it is refused */
};

static struct str kept_path(struct marked_reader *reader, const struct line_marker *marker)
{
    struct arena *arena = reader->text->arena;
    struct str *path = map_get(&reader->files, marker->path);

    if (path)
        return *path;
    struct marked_file file = {marker->path.ptr ? path_unescape(arena, marker->path)
                                                : str_copy(arena, reader->code.path),
                               marker->enters_system_header};
    path = arena_new(arena, struct str);
    map_put(arena, &reader->files, marker->path, path);
    if (!reader->code.keeps || reader->code.keeps(reader->code.self, file)) {
        *path = file.path.ptr ? file.path : STR("");
        if (path->len)
            list_push(arena, &reader->text->paths, *path);
    }
    return *path;
}

/* nvcc writes a kernel's parameter that is changed as "__val_param(x)", and declares it anew with
 * "__copy_param(float x, __val_param(x));". This gives the plain "x", and the ";" alone. */
static struct token without_copy(struct lexer *lexer, struct token token)
{
    if (str_is(token.text, "__val_param")) {
        lexer_next(lexer);
        token = lexer_next(lexer);
        lexer_next(lexer);
    } else if (str_is(token.text, "__copy_param")) {
        while (token.kind != TOKEN_END && !str_is(token.text, ";"))
            token = lexer_next(lexer);
    }
    return token;
}

static void add_marked(struct marked_reader *reader, const struct line_marker *marker,
                       struct str bytes)
{
    struct text *text = reader->text;
    struct str path = marker->path.ptr || bytes.len ? kept_path(reader, marker) : (struct str){0};
    struct lexer lexer = {.text = bytes};

    if (!path.ptr)
        return;
    start_stretch(text, path);
    for (struct token token; (token = lexer_next(&lexer)).kind != TOKEN_END;) {
        token = reader->code.is_instantiated ? without_copy(&lexer, token) : token;
        token.line = marker->line + (reader->code.is_instantiated ? 0 : token.line - 1);
        if (token.kind != TOKEN_DIRECTIVE)
            list_push(text->arena, &text->tokens, token);
    }
}

struct text *text_of_marked(struct arena *arena, struct marked_code code)
{
    struct marked_reader reader = {.text = text_of_code(arena, STR(""), CODE_FILE), .code = code};
    struct line_marker current = {.line = 1};
    size_t start = 0, at = 0, hash;

    /* Growing to a whole unit's size would cost as much as reading it. */
    if (!code.keeps) {
        reader.text->tokens.capacity = code.bytes.len / FEWEST_BYTES_PER_TOKEN;
        reader.text->tokens.items =
            arena_alloc_raw(arena, reader.text->tokens.capacity * sizeof(struct token));
    }
    while ((hash = str_find_char(str_from(code.bytes, at), '#')) != STR_NOT_FOUND) {
        size_t line_start = at + hash;
        struct str line = str_from(code.bytes, line_start);
        struct line_marker next = {.path = current.path};

        line = str_slice(line, 0, str_find_char(line, '\n'));
        at = line_start + line.len + 1;
        if ((line_start > 0 && code.bytes.ptr[line_start - 1] != '\n') || !read_marker(line, &next))
            continue;
        add_marked(&reader, &current, str_slice(code.bytes, start, line_start));
        current = next;
        start = at;
    }
    add_marked(&reader, &current, str_from(code.bytes, start));
    tokens_pair(&reader.text->tokens);
    return reader.text;
}

struct token_range text_range(const struct text *text)
{
    return (struct token_range){0, text->tokens.count};
}

const struct token *text_token(const struct text *text, size_t token)
{
    static const struct token end = {.kind = TOKEN_END, .text = {"", 0}};

    return token < text->tokens.count ? &text->tokens.items[token] : &end;
}

static const struct file_stretch *stretch_of(const struct text *text, size_t token)
{
    size_t low = 0;

    for (size_t high = text->stretches.count; high - low > 1;) {
        size_t middle = low + (high - low) / 2;

        if (text->stretches.items[middle].first <= token)
            low = middle;
        else
            high = middle;
    }
    return &text->stretches.items[low];
}

struct location text_place(const struct text *text, size_t token)
{
    if (token >= text->tokens.count)
        return (struct location){0};
    return (struct location){stretch_of(text, token)->path, text->tokens.items[token].line,
                             text->tokens.items[token].column};
}

const struct str_list *text_paths(const struct text *text)
{
    return &text->paths;
}

bool texts_equal(const struct text *a, const struct text *b)
{
    bool are_equal = a->tokens.count == b->tokens.count;

    for (size_t i = 0; are_equal && i < a->tokens.count; i++)
        are_equal = a->tokens.items[i].line == b->tokens.items[i].line &&
                    str_equal(a->tokens.items[i].text, b->tokens.items[i].text);
    return are_equal;
}

static struct token_range line_in(const struct text *text, const struct file_stretch *stretch,
                                  uint32_t line)
{
    size_t end = stretch == list_last(&text->stretches) ? text->tokens.count : stretch[1].first;

    if (end == stretch->first)
        return (struct token_range){end, end};
    struct token_list part = {text->tokens.items + stretch->first, end - stretch->first, 0};
    return (struct token_range){stretch->first + token_at_line(&part, line),
                                stretch->first + token_at_line(&part, line + 1)};
}

static bool is_on_line(const struct text *text, size_t token, struct location at)
{
    return token < text->tokens.count && text->tokens.items[token].line == at.line &&
           str_equal(stretch_of(text, token)->path, at.path);
}

/* A system header's macro splits a line over several stretches, which follow each other. */
struct token_range text_line_of(const struct text *text, size_t token)
{
    struct location at = text_place(text, token);
    struct token_range line = {token, token};

    while (is_on_line(text, line.end, at))
        line.end = line_in(text, stretch_of(text, line.end), at.line).end;
    while (line.end > token && is_on_line(text, line.first - 1, at))
        line.first = line_in(text, stretch_of(text, line.first - 1), at.line).first;
    return line;
}

struct token_range text_line(const struct text *text, struct location at)
{
    if (text->file || !text->paths.count)
        return line_in(text, text->stretches.items, at.line);
    list_each(const struct file_stretch, stretch, &text->stretches) {
        struct token_range line = line_in(text, stretch, at.line);

        if (!range_is_empty(line) && path_equal(stretch->path, at.path))
            return text_line_of(text, line.first);
    }
    return (struct token_range){0};
}

struct str range_text(struct arena *arena, const struct text *text, struct token_range range)
{
    return tokens_text(arena, &text->tokens, range.first, range.end);
}

size_t range_find(const struct text *text, struct token_range range, struct str word)
{
    for (size_t at = range.first; at < range.end && at < text->tokens.count; at++) {
        if (str_equal(text->tokens.items[at].text, word))
            return at;
    }
    return NO_TOKEN;
}

size_t range_find_any(const struct text *text, struct token_range range, const char *words)
{
    for (size_t at = range.first; at < range.end && at < text->tokens.count; at++) {
        if (token_is_any(&text->tokens, at, words))
            return at;
    }
    return NO_TOKEN;
}

struct token_range range_find_code(const struct text *text, struct token_range range,
                                   const struct text *code)
{
    size_t count = text_range(code).end;

    range_each(first, range) {
        size_t same = 0;

        while (same < count &&
               text_token(text, first + same)->line == text_token(text, first)->line &&
               str_equal(text_token(text, first + same)->text, text_token(code, same)->text))
            same++;
        if (same == count)
            return (struct token_range){first, first + count};
    }
    return (struct token_range){0};
}

uint32_t range_width(const struct text *text, struct token_range range)
{
    const struct token *first = text_token(text, range.first);
    const struct token *last = text_token(text, range.end - 1);

    if (range_is_empty(range))
        return 0;
    last = last->line == first->line ? last : first;
    return last->column + (uint32_t)last->text.len - first->column;
}
