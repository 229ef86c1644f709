#include "symbols/shorten.h"

#include "base/buffer.h"
#include "cxx/type_text.h"
#include "knowledge/rulebook.h"
#include "symbols/demangle.h"

#define MOST_RESPELLINGS 4
/* Each "<" that never closes costs a scan to the end of the text. */
#define MOST_UNCLOSED 16

struct speller {
    const struct knowledge *knowledge;
    struct arena *arena;
    struct buffer out;
    size_t unclosed;
};

static struct str with_plain_quotes(struct arena *arena, struct str text)
{
    char *plain = arena_alloc_raw(arena, text.len + 1);
    size_t length = 0;

    for (size_t at = 0; at < text.len; at++) {
        size_t quote = str_quote_length(text, at);

        plain[length++] = (char)(quote ? '\'' : text.ptr[at]);
        at += quote ? quote - 1 : 0;
    }
    return (struct str){plain, length};
}

/* A replacement that is just "{name}" keeps that group of the match. */
static void add_replacement(struct buffer *out, const struct rewrite *rewrite)
{
    const struct regex *regex = rewrite->from->regex;
    struct str name = rewrite->to;

    for (size_t i = 0; i < regex_name_count(regex); i++) {
        if (str_equal(regex_name(regex, i), str_slice(name, 1, name.len - 1))) {
            buffer_add(out, regex_capture(regex, i));
            return;
        }
    }
    buffer_add(out, rewrite->to);
}

static struct str rewritten(struct arena *arena, const struct rewrite *rewrite, struct str text)
{
    struct buffer out = {0};
    size_t done = 0;

    while (done < text.len && out.len < 4 * SHORTEN_MAX_BYTES &&
           pattern_search(rewrite->from, text, done)) {
        struct str match = regex_match(rewrite->from->regex);
        size_t start = (size_t)(match.ptr - text.ptr);

        if (start < done || start + match.len == done)
            break;
        buffer_reserve(&out, text.len - done);
        buffer_add(&out, str_slice(text, done, start));
        add_replacement(&out, rewrite);
        done = start + match.len;
    }
    if (!out.data)
        return text;
    buffer_add(&out, str_from(text, done));
    return buffer_finish(&out, arena);
}

/* The output from `start` on is one template with its arguments. */
static void respell(struct speller *speller, size_t start)
{
    for (int round = 0; round < MOST_RESPELLINGS; round++) {
        struct str type = str_from(buffer_str(&speller->out), start);
        struct str name = str_slice(type, 0, str_find_char(type, '<'));
        const struct type_spelling_list *spellings = map_get(&speller->knowledge->spellings, name);
        struct str better = {0};

        for (size_t i = 0; spellings && i < spellings->count && !better.ptr; i++)
            better = spelling_apply(speller->arena, &spellings->items[i], type);
        if (!better.ptr || better.len > type.len + 100)
            return;
        speller->out.len = start;
        buffer_add(&speller->out, better);
    }
}

static void add_spelled(struct speller *speller, struct str text, size_t depth);

static void add_arguments(struct speller *speller, struct str arguments, size_t depth)
{
    const char *separator = "";

    buffer_add_char(&speller->out, '<');
    for (struct str argument; type_list_next(&arguments, &argument); separator = ", ") {
        buffer_add(&speller->out, str_of(separator));
        add_spelled(speller, argument, depth + 1);
    }
    buffer_add_char(&speller->out, '>');
}

static size_t name_start(struct str text, size_t end)
{
    while (end && (is_name_char(text.ptr[end - 1]) || text.ptr[end - 1] == ':'))
        end--;
    return end;
}

/* Innermost templates first, so that each spelling sees arguments that are already short. */
static void add_spelled(struct speller *speller, struct str text, size_t depth)
{
    size_t open = 0;

    while (depth < SHORTEN_MAX_DEPTH && speller->unclosed < MOST_UNCLOSED &&
           (open = str_find_char(text, '<')) != STR_NOT_FOUND) {
        struct str name = str_slice(text, name_start(text, open), open);
        bool is_template = name.len && !str_ends(name, STR("operator"));
        size_t close = is_template ? type_closer(text, open) : STR_NOT_FOUND;

        speller->unclosed += is_template && close == STR_NOT_FOUND;
        if (close == STR_NOT_FOUND) {
            buffer_add(&speller->out, str_slice(text, 0, open + 1));
            text = str_from(text, open + 1);
            continue;
        }
        buffer_add(&speller->out, str_slice(text, 0, open));
        size_t start = speller->out.len - name.len;
        add_arguments(speller, str_slice(text, open + 1, close), depth);
        respell(speller, start);
        text = str_from(text, close + 1);
    }
    buffer_add(&speller->out, text);
}

static struct str shorten(const struct context *context, struct arena *arena, struct str text,
                          bool substitutes)
{
    struct speller speller = {.knowledge = rulebook_knowledge(context->rulebook), .arena = arena};
    struct triples triples = {0};

    text = with_plain_quotes(arena, demangle_text(arena, str_slice(text, 0, SHORTEN_MAX_BYTES)));
    triples_add(&triples, text);
    list_each(const struct rewrite, rewrite, &speller.knowledge->rewrites) {
        struct str before = text;

        if (sieve_passes(&rewrite->from->sieve, &triples))
            text = rewritten(arena, rewrite, text);
        if (text.ptr != before.ptr)
            triples_add(&triples, text);
    }
    if (substitutes)
        text = bindings_substitute(arena, text);
    if (str_find_char(text, '<') == STR_NOT_FOUND)
        return str_copy(arena, text);
    buffer_reserve(&speller.out, text.len);
    add_spelled(&speller, text, 0);
    return buffer_finish(&speller.out, arena);
}

struct str shorten_types(const struct context *context, struct arena *arena, struct str text)
{
    return shorten(context, arena, text, true);
}

struct str shorten_entity(const struct context *context, struct arena *arena, struct str text)
{
    return shorten(context, arena, text, false);
}

static void add_to_depth(struct buffer *out, struct str text, size_t depth)
{
    for (size_t open; (open = str_find_char(text, '<')) != STR_NOT_FOUND;) {
        bool is_template = open && is_name_char(text.ptr[open - 1]) &&
                           !str_ends(str_slice(text, 0, open), STR("operator"));
        size_t close = is_template ? type_closer(text, open) : open;

        if (close == STR_NOT_FOUND)
            break;
        buffer_add(out, str_slice(text, 0, open + 1));
        struct str arguments = str_slice(text, open + 1, close);
        if (depth)
            add_to_depth(out, arguments, depth - 1);
        else
            buffer_add(out, arguments.len > 16 ? STR("...") : arguments);
        text = str_from(text, is_template ? close : open + 1);
    }
    buffer_add(out, text);
}

struct str shorten_to_fit(struct arena *arena, struct str text, size_t limit)
{
    for (size_t depth = 4; text.len > limit && depth-- > 0;) {
        struct buffer out = {0};

        add_to_depth(&out, text, depth);
        text = buffer_finish(&out, arena);
    }
    return text;
}
