/* Reads from a pattern which text a match must hold. What is not understood requires nothing. */
#include "knowledge/pattern.h"

#define DEEPEST_GROUP 250 /* PCRE2 refuses more */

struct pattern_reader {
    struct arena *arena;
    struct str pattern;
    size_t at, depth;
    bool ignores_case, ignores_space;
    struct literal literal;
};

/* One of several texts, of which the shortest is this long; 0 if there is no such list. */
struct choice {
    struct sieve sieve;
    size_t shortest;
};

/* Upper and lower case have one hash. */
static uint16_t triple_at(const char *bytes)
{
    const unsigned char *at = (const unsigned char *)bytes;

    return (uint16_t)(((at[0] | 32U) * 961U + (at[1] | 32U) * 31U + (at[2] | 32U)) % TRIPLE_BITS);
}

void triples_add(struct triples *triples, struct str text)
{
    for (size_t at = 0; at + 3 <= text.len; at++)
        triples_put(triples, triple_at(text.ptr + at));
}

static bool is_special(char c)
{
    static const bool specials[256] = {
        ['\0'] = true, ['\\'] = true, ['^'] = true, ['$'] = true, ['.'] = true,
        ['['] = true,  [']'] = true,  ['('] = true, [')'] = true, ['|'] = true,
        ['?'] = true,  ['*'] = true,  ['+'] = true, ['{'] = true, ['}'] = true};

    return specials[(unsigned char)c];
}

/* The offset after the escape, class, braces or {{name}} at `at`, or after the one character there.
 */
static size_t skip_atom(struct str pattern, size_t at)
{
    char opener = pattern.ptr[at++];

    if (opener == '\\')
        return at + 1;
    struct str rest = str_from(pattern, at);
    size_t fact_end =
        opener == '{' && str_starts(rest, STR("{")) ? str_find(rest, STR("}}")) : STR_NOT_FOUND;
    if (fact_end != STR_NOT_FOUND)
        return at + fact_end + 2;
    bool is_count = opener == '{' && rest.len && (is_digit(*rest.ptr) || *rest.ptr == ',');
    if (opener != '[' && !is_count)
        return at;
    at += opener == '[' && str_starts(str_from(pattern, at), STR("^"));
    at += opener == '[' && str_starts(str_from(pattern, at), STR("]"));
    for (; at < pattern.len && pattern.ptr[at] != (opener == '[' ? ']' : '}'); at++)
        at += pattern.ptr[at] == '\\';
    return at + 1;
}

/* Verbs, comments, quoting and long escapes make characters mean something else. So do options,
 * which count for the whole pattern here. */
static bool is_readable(struct pattern_reader *reader)
{
    for (struct str rest = reader->pattern; rest.len > 1; rest = str_from(rest, 1)) {
        char first = rest.ptr[0], next = rest.ptr[1];

        if (!is_special(first))
            continue;
        if ((first == '[' && next == ':') || (first == '(' && next == '*') ||
            (first == '\\' && (is_digit(next) || strchr("QExcgkopP", next))) ||
            str_starts(rest, STR("(?#")))
            return false;
        for (size_t i = 2; first == '(' && next == '?' && i < rest.len && is_letter(rest.ptr[i]);
             i++) {
            reader->ignores_case |= rest.ptr[i] == 'i';
            reader->ignores_space |= rest.ptr[i] == 'x';
        }
    }
    return !reader->ignores_space || !str_has(reader->pattern, STR("#"));
}

/* Whether what has just been read may be left out. */
static bool is_optional(const struct pattern_reader *reader)
{
    struct str rest = str_from(reader->pattern, reader->at);

    rest = reader->ignores_space ? str_trim_start(rest) : rest;
    return rest.len && strchr("?*{", *rest.ptr) && !str_starts(rest, STR("{{"));
}

static bool is_at_plain(const struct pattern_reader *reader)
{
    return reader->at < reader->pattern.len && !is_special(reader->pattern.ptr[reader->at]) &&
           !(reader->ignores_space && is_space(reader->pattern.ptr[reader->at]));
}

static struct choice read_run(struct pattern_reader *reader)
{
    size_t start = reader->at;
    struct choice choice = {0};

    while (is_at_plain(reader))
        reader->at++;
    struct str run = str_slice(reader->pattern, start, reader->at - is_optional(reader));
    bool is_prefix = start == 1 && *reader->pattern.ptr == '^' && run.len >= 3;
    if (!reader->depth && !reader->ignores_case && !reader->literal.is_prefix &&
        (is_prefix || run.len > reader->literal.text.len))
        reader->literal = (struct literal){.text = run, .is_prefix = is_prefix};
    if (run.len < 3)
        return choice;
    list_push(reader->arena, &choice.sieve,
              (struct text_ends){triple_at(run.ptr), triple_at(run.ptr + run.len - 3)});
    /* Many messages start alike, so any other run tells more. */
    choice.shortest = is_prefix ? 1 : run.len;
    return choice;
}

/* Passes "?:" or "?<name>". False for an assertion, a condition, options and the like. */
static bool enters_plain_group(struct pattern_reader *reader)
{
    struct str rest = str_from(reader->pattern, reader->at), name;

    if (str_eat(&rest, STR("?")) && !str_eat(&rest, STR(":")) &&
        !(str_eat(&rest, STR("<")) && rest.len && is_name_char(*rest.ptr) &&
          str_cut(rest, STR(">"), &name, &rest)))
        return false;
    reader->at = reader->pattern.len - rest.len;
    return true;
}

static struct choice read_branches(struct pattern_reader *reader);

static struct choice read_group(struct pattern_reader *reader)
{
    reader->at++;
    reader->depth++;
    bool is_plain = enters_plain_group(reader);
    struct choice choice = read_branches(reader);
    reader->depth--;
    reader->at++;
    return is_plain && !is_optional(reader) ? choice : (struct choice){0};
}

static struct choice read_branch(struct pattern_reader *reader)
{
    struct choice best = {0};

    while (reader->at < reader->pattern.len && !strchr("|)", reader->pattern.ptr[reader->at])) {
        struct choice choice = {0};

        if (is_at_plain(reader))
            choice = read_run(reader);
        else if (reader->pattern.ptr[reader->at] == '(' && reader->depth < DEEPEST_GROUP)
            choice = read_group(reader);
        else
            reader->at = skip_atom(reader->pattern, reader->at);
        best = choice.shortest > best.shortest ? choice : best;
    }
    return best;
}

static struct choice read_branches(struct pattern_reader *reader)
{
    struct choice all = read_branch(reader);

    while (str_starts(str_from(reader->pattern, reader->at), STR("|"))) {
        reader->at++;
        struct choice next = read_branch(reader);

        list_each(const struct text_ends, ends, &next.sieve)
            list_push(reader->arena, &all.sieve, *ends);
        all.shortest = next.shortest < all.shortest ? next.shortest : all.shortest;
        reader->literal = reader->depth ? reader->literal : (struct literal){0};
    }
    return all.shortest ? all : (struct choice){0};
}

struct literal literal_required_by(struct arena *arena, struct str pattern, struct sieve *sieve)
{
    struct pattern_reader reader = {arena, pattern, .at = 0};

    *sieve = is_readable(&reader) ? read_branches(&reader).sieve : (struct sieve){0};
    return reader.literal;
}
