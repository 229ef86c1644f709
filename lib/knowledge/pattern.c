#include "knowledge/pattern.h"

#include "base/buffer.h"

/* A type runs up to a comma, quote or closing bracket that none of its own brackets holds. */
#define TYPE_DEFINITION                                                                            \
    "(?(DEFINE)(?<TYPE>(?:->|[^<>()\\[\\]{},']|(?&BRACKETS))+)"                                    \
    "(?<BRACKETS><(?:->|[^<>()']|(?&BRACKETS))*+>|\\((?:[^()']|(?&BRACKETS))*+\\)"                 \
    "|\\[[^\\]']*+\\]|\\{[^}']*+\\}))"
/* A type in quotes, with what it is an alias of. */
#define QUOTED_DEFINITION "(?(DEFINE)(?<QUOTED>'[^']++'(?:\\ \\(aka\\ '[^']++'\\))?))"

struct pattern *pattern_new(struct arena *arena, struct str text)
{
    struct pattern *pattern = arena_new(arena, struct pattern);

    pattern->text = text;
    pattern->literal = literal_required_by(arena, text, &pattern->sieve);
    pattern->quotes_facts = str_has(text, STR("{{"));
    return pattern;
}

void pattern_release(struct pattern *pattern)
{
    if (!pattern->regex)
        return; /* as most are; after a fork, a write would cost a page fault */
    regex_free(pattern->regex);
    pattern->regex = NULL;
}

static void add_literally(struct buffer *out, struct str text)
{
    buffer_add(out, STR("(?:"));
    for (size_t i = 0; i < text.len; i++) {
        if (is_name_char(text.ptr[i]))
            buffer_add_char(out, text.ptr[i]);
        else
            buffer_format(out, "\\x%02x", (unsigned char)text.ptr[i]);
    }
    buffer_add_char(out, ')');
}

static struct str compile(struct arena *arena, struct pattern *pattern,
                          const struct fact_list *facts)
{
    struct buffer source = {0};
    struct str rest = pattern->text;
    struct str error = {0};

    for (struct str before, name, after;
         str_cut(rest, STR("{{"), &before, &after) && str_cut(after, STR("}}"), &name, &rest);) {
        struct str value = facts ? facts_get(facts, name) : (struct str){0};

        buffer_add(&source, before);
        if (value.ptr)
            add_literally(&source, value);
        else
            buffer_add(&source, STR("(?:(?!))"));
    }
    buffer_add(&source, rest);
    if (str_has(pattern->text, STR("(?&TYPE)")))
        buffer_add(&source, STR(TYPE_DEFINITION));
    if (str_has(pattern->text, STR("(?&QUOTED)")))
        buffer_add(&source, STR(QUOTED_DEFINITION));
    uint64_t hash = str_hash(buffer_str(&source));
    if (!pattern->regex || hash != pattern->source_hash) {
        pattern_release(pattern);
        pattern->regex = regex_compile(arena, buffer_str(&source), &error);
        pattern->is_broken = !pattern->regex;
        pattern->source_hash = hash;
    }
    buffer_free(&source);
    return error;
}

struct str pattern_check(struct arena *arena, struct pattern *pattern)
{
    return compile(arena, pattern, NULL);
}

bool pattern_search(struct pattern *pattern, struct str text, size_t offset)
{
    if (offset == 0 && !literal_is_in(pattern->literal, text))
        return false;
    if (!pattern->regex && !pattern->is_broken) {
        struct arena unread_error = {0};

        compile(&unread_error, pattern, NULL);
        arena_free(&unread_error);
    }
    return pattern->regex && regex_search(pattern->regex, text, offset);
}

bool pattern_capture(struct arena *arena, struct pattern *pattern, struct str text,
                     struct fact_list *facts)
{
    if (pattern->quotes_facts && literal_is_in(pattern->literal, text))
        compile(arena, pattern, facts);
    if (!pattern_search(pattern, text, 0))
        return false;
    for (size_t i = 0; i < regex_name_count(pattern->regex); i++) {
        struct str value = regex_capture(pattern->regex, i);

        if (value.ptr)
            facts_set(arena, facts, str_copy(arena, regex_name(pattern->regex, i)),
                      str_trim(value));
    }
    return true;
}
