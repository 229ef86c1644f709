#include "base/str.h"

#include <stdarg.h>
#include <stdio.h>

bool str_equal_nocase(struct str a, struct str b)
{
    if (a.len != b.len)
        return false;
    for (size_t i = 0; i < a.len; i++) {
        if (to_lower(a.ptr[i]) != to_lower(b.ptr[i]))
            return false;
    }
    return true;
}

int str_compare(struct str a, struct str b)
{
    size_t common = a.len < b.len ? a.len : b.len;
    int order = common ? memcmp(a.ptr, b.ptr, common) : 0;

    return order ? order : (a.len > b.len) - (a.len < b.len);
}

size_t str_find_char(struct str text, char c)
{
    const char *found = text.len ? memchr(text.ptr, c, text.len) : NULL;

    return found ? (size_t)(found - text.ptr) : STR_NOT_FOUND;
}

size_t str_find(struct str text, struct str part)
{
    if (part.len == 0)
        return 0;
    if (part.len > text.len)
        return STR_NOT_FOUND;
#ifdef __GLIBC__
    /* memmem builds a table first, which only pays on a long text, and takes a pair byte by byte.
     */
    if (text.len > 256 && part.len > 2) {
        const char *found = memmem(text.ptr, text.len, part.ptr, part.len);
        return found ? (size_t)(found - text.ptr) : STR_NOT_FOUND;
    }
#endif
    const char *end = text.ptr + text.len - part.len + 1;
    for (const char *at = text.ptr; (at = memchr(at, part.ptr[0], (size_t)(end - at))); at++) {
        if (at[part.len - 1] == part.ptr[part.len - 1] && memcmp(at, part.ptr, part.len) == 0)
            return (size_t)(at - text.ptr);
    }
    return STR_NOT_FOUND;
}

size_t str_find_last(struct str text, struct str part)
{
    if (part.len == 0 || part.len > text.len)
        return part.len ? STR_NOT_FOUND : text.len;
    for (size_t at = text.len - part.len + 1; at-- > 0;) {
        if (text.ptr[at] == part.ptr[0] && memcmp(text.ptr + at, part.ptr, part.len) == 0)
            return at;
    }
    return STR_NOT_FOUND;
}

size_t str_find_word(struct str text, struct str word)
{
    for (size_t at = 0; word.len; at++) {
        size_t found = str_find(str_from(text, at), word);

        if (found == STR_NOT_FOUND)
            break;
        at += found;
        size_t end = at + word.len;
        if ((at == 0 || !is_name_char(text.ptr[at - 1])) &&
            (end == text.len || !is_name_char(text.ptr[end])))
            return at;
    }
    return STR_NOT_FOUND;
}

bool str_has(struct str text, struct str part)
{
    return str_find(text, part) != STR_NOT_FOUND;
}

struct str str_trim_start(struct str text)
{
    size_t start = 0;

    while (start < text.len && is_space(text.ptr[start]))
        start++;
    return str_from(text, start);
}

struct str str_trim_end(struct str text)
{
    while (text.len && is_space(text.ptr[text.len - 1]))
        text.len--;
    return text;
}

struct str str_trim(struct str text)
{
    return str_trim_end(str_trim_start(text));
}

bool str_cut(struct str text, struct str separator, struct str *before, struct str *after)
{
    size_t at = str_find(text, separator);

    if (at == STR_NOT_FOUND)
        return false;
    *before = str_slice(text, 0, at);
    *after = str_from(text, at + separator.len);
    return true;
}

bool str_next(struct str *rest, char separator, struct str *field)
{
    if (rest->len == 0)
        return false;
    size_t at = str_find_char(*rest, separator);
    *field = str_slice(*rest, 0, at);
    *rest = str_from(*rest, field->len + 1);
    return true;
}

bool str_eat_number(struct str *text, uint32_t *number)
{
    uint64_t value = 0;
    size_t length = 0;

    for (; length < text->len && is_digit(text->ptr[length]); length++) {
        value = value * 10 + (uint64_t)(text->ptr[length] - '0');
        if (value > UINT32_MAX)
            return false;
    }
    if (length == 0)
        return false;
    *number = (uint32_t)value;
    *text = str_from(*text, length);
    return true;
}

static char *append(char *end, struct str text)
{
    if (text.len)
        memcpy(end, text.ptr, text.len);
    end[text.len] = '\0';
    return end + text.len;
}

struct str str_copy(struct arena *arena, struct str text)
{
    char *copy = arena_alloc_raw(arena, text.len + 1);

    append(copy, text);
    return (struct str){copy, text.len};
}

struct str str_format(struct arena *arena, const char *format, ...)
{
    char small[256];
    va_list args;

    va_start(args, format);
    int length = vsnprintf(small, sizeof(small), format, args);
    va_end(args);
    if (length < (int)sizeof(small))
        return str_copy(arena, (struct str){small, length > 0 ? (size_t)length : 0});

    char *text = arena_alloc_raw(arena, (size_t)length + 1);
    va_start(args, format);
    vsnprintf(text, (size_t)length + 1, format, args);
    va_end(args);
    return (struct str){text, (size_t)length};
}

struct str str_join(struct arena *arena, const struct str_list *parts, struct str separator)
{
    size_t size = 1;

    list_each(const struct str, part, parts)
        size += part->len + separator.len;
    char *text = arena_alloc(arena, size);
    char *end = text;
    for (size_t i = 0; i < parts->count; i++)
        end = append(i ? append(end, separator) : end, parts->items[i]);
    return (struct str){text, (size_t)(end - text)};
}

struct str str_replace_char(struct arena *arena, struct str text, char from, char to)
{
    char *copy = arena_alloc(arena, text.len + 1);

    for (size_t i = 0; i < text.len; i++)
        copy[i] = (char)(text.ptr[i] == from ? to : text.ptr[i]);
    return (struct str){copy, text.len};
}

bool str_list_has(const struct str_list *list, struct str text)
{
    list_each(const struct str, item, list) {
        if (str_equal(*item, text))
            return true;
    }
    return false;
}

void str_list_add_once(struct arena *arena, struct str_list *list, struct str text)
{
    if (!str_list_has(list, text))
        list_push(arena, list, text);
}

uint64_t hash_mix(uint64_t hash, uint64_t word)
{
    hash = (hash ^ word) * 0x9E3779B97F4A7C15U;
    return hash ^ (hash >> 32);
}

uint64_t str_hash(struct str text)
{
    uint64_t hash = text.len;
    uint64_t word = 0;
    size_t at = 0;

    for (; at + sizeof(word) <= text.len; at += sizeof(word)) {
        memcpy(&word, text.ptr + at, sizeof(word));
        hash = hash_mix(hash, word);
    }
    for (word = 0; at < text.len; at++)
        word = word << 8 | (unsigned char)text.ptr[at];
    return hash_mix(hash_mix(hash, word), 0);
}

struct str str_leading_name(struct str text)
{
    size_t length = 0;

    while (length < text.len && is_name_char(text.ptr[length]))
        length++;
    return str_slice(text, 0, length);
}

bool str_is_any(struct str text, const char *const *words)
{
    return str_position(text, words) >= 0;
}

bool str_starts_any(struct str text, const char *const *prefixes)
{
    while (*prefixes && !str_starts(text, str_of(*prefixes)))
        prefixes++;
    return *prefixes != NULL;
}

bool str_is_among(struct str text, const char *words)
{
    struct str rest = str_of(words), word;

    if (text.len == 0 || !memchr(rest.ptr, text.ptr[0], rest.len))
        return false;
    while (str_next(&rest, ' ', &word)) {
        if (str_equal(word, text))
            return true;
    }
    return false;
}

void str_list_append(struct arena *arena, struct str_list *list, const struct str_list *more)
{
    list_each(const struct str, text, more)
        list_push(arena, list, *text);
}

size_t str_count_lines(struct str text)
{
    struct str line;
    size_t count = 0;

    while (str_next(&text, '\n', &line))
        count++;
    return count;
}

bool str_next_line(struct str *rest, struct str *line)
{
    size_t end = str_find_char(*rest, '\n');

    *line = str_slice(*rest, 0, end == STR_NOT_FOUND ? end : end + 1);
    *rest = str_from(*rest, line->len);
    return line->len > 0;
}

struct str str_without_ending(struct str line)
{
    str_eat_end(&line, STR("\n"));
    str_eat_end(&line, STR("\r"));
    return line;
}

bool str_next_word(struct str *rest, bool (*is_part)(char c), struct str *word)
{
    size_t start = 0;

    while (start < rest->len && !is_part(rest->ptr[start]))
        start++;
    size_t end = start;
    while (end < rest->len && is_part(rest->ptr[end]))
        end++;
    *word = str_slice(*rest, start, end);
    *rest = str_from(*rest, end);
    return word->len > 0;
}

int str_position(struct str word, const char *const *known)
{
    for (int i = 0; known[i]; i++) {
        if (str_is(word, known[i]))
            return i;
    }
    return -1;
}
