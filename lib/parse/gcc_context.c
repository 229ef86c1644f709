/* The lines that GCC prints before a message:
 *
 *     In file included from lib/b.h:2,
 *                      from k.cu:1:
 *     lib/a.h: In instantiation of 'void inner(T) [with T = int]':
 *     lib/b.h:8:10:   required from 'void outer(T) [with T = int]'
 *     k.cu:14:32:   required from here
 *
 * Each place needs the entity of the line before it. Clang lists includes outermost first. */
#include "parse/dialect.h"

#define LONGEST_LIST 200 /* GCC's own limit on nested includes */

static void begin_if(struct parser *parser, const struct placed_line *placed, bool starts)
{
    if (starts) {
        parser_begin(parser, TOOL_GCC, placed->line);
        parser->next_entity = (struct str){0};
        parser->includes.count = 0;
    }
    parser->previous = AFTER_OTHER;
}

static bool read_include(struct parser *parser, const struct placed_line *placed, bool starts)
{
    struct str text = placed->line->text;
    struct location at;
    bool is_first = str_eat(&text, STR("In file included from "));

    if ((!is_first && (starts || !str_eat(&text, STR("from ")))) ||
        (!str_eat_end(&text, STR(",")) && !str_eat_end(&text, STR(":"))) ||
        !read_colon_place(text, &at))
        return false;
    begin_if(parser, placed, starts);
    parser->outermost_first = is_first && parser->includes.count;
    if (parser->includes.count < LONGEST_LIST)
        list_push(parser->arena, &parser->includes, (struct frame){FRAME_INCLUDE, at, {0}});
    return true;
}

void gcc_context_link_includes(struct parser *parser, struct str path)
{
    size_t count = parser->includes.count;

    for (size_t i = 0; i < count; i++) {
        struct location *includer = arena_new(parser->arena, struct location);

        *includer = parser->includes.items[parser->outermost_first ? count - 1 - i : i].at;
        map_put(parser->arena, &parser->includers, path, includer);
        path = includer->path;
    }
    parser->includes.count = 0;
}

/* "k.cu: In function 'f':", or without the file "In function 'f'," before "inlined from". */
static bool read_heading(struct parser *parser, const struct placed_line *placed, bool starts)
{
    static const char *const chains[] = {"In instantiation of ", "In substitution of ", NULL};
    static const char *const scopes[] = {"In function ",
                                         "In member function ",
                                         "In static member function ",
                                         "In constructor ",
                                         "In copy constructor ",
                                         "In destructor ",
                                         "In lambda function",
                                         "At global scope",
                                         "At top level",
                                         NULL};
    bool has_file = placed->rest.len && !str_starts(placed->line->text, STR("In "));
    struct str text = has_file ? placed->rest : placed->line->text;
    bool is_chain = str_starts_any(text, chains);

    if (placed->style != PLACE_NONE || (!is_chain && !str_starts_any(text, scopes)) ||
        !str_ends(text, has_file ? STR(":") : STR(",")))
        return false;
    begin_if(parser, placed, starts);
    if (has_file)
        gcc_context_link_includes(parser, placed->at.path);
    parser->has_context = true;
    parser->open->frames.count = 0;
    parser->next_entity = quoted_part(text);
    return true;
}

static void add_frame(struct parser *parser, struct location at, struct str next_entity)
{
    parser_add_frame(parser, FRAME_INSTANTIATION, at, parser->next_entity);
    parser->next_entity = next_entity;
    parser->has_context = true;
}

/* Calls in a constant expression come outermost first, and each names its own entity. */
static void add_expansion(struct parser *parser, struct location at, struct str text)
{
    struct frame_list *frames = &parser->open->frames;
    struct frame frame = {FRAME_INSTANTIATION, at, quoted_part(text)};

    if (frames->count >= LONGEST_LIST)
        return;
    list_push(parser->arena, frames, frame);
    memmove(frames->items + 1, frames->items, (frames->count - 1) * sizeof(frame));
    frames->items[0] = frame;
}

static bool read_requirement(struct parser *parser, const struct placed_line *placed, bool starts)
{
    static const char *const requirements[] = {"required ", "recursively ", "instantiated from ",
                                               "in requirements", NULL};
    struct str text = str_trim_start(placed->rest);
    bool is_gap = str_starts(text, STR("[ skipping "));
    bool is_expansion = str_starts(text, STR("in ")) && str_has(text, STR(" expansion of "));

    if (placed->style != PLACE_COLONS || text.len == placed->rest.len ||
        (!is_gap && !is_expansion && !str_starts_any(text, requirements)))
        return false;
    begin_if(parser, placed, starts);
    gcc_context_link_includes(parser, placed->at.path);
    if (is_gap) {
        parser_add_frame(parser, FRAME_GAP, (struct location){0}, parser->next_entity);
        parser->next_entity = (struct str){0};
    } else if (is_expansion) {
        add_expansion(parser, placed->at, str_from(text, str_find(text, STR(" expansion of "))));
    } else {
        add_frame(parser, placed->at, quoted_part(text));
    }
    return true;
}

/* "inlined from 'void f()' at k.cu:3:5," */
static bool read_inlining(struct parser *parser, struct str text)
{
    struct location at;

    if (!str_starts(text, STR("inlined from ")))
        return false;
    size_t place = str_find_last(text, STR(" at "));
    if (place != STR_NOT_FOUND && read_colon_place(str_slice(text, place + 4, text.len - 1), &at))
        add_frame(parser, at, quoted_part(str_slice(text, 0, place)));
    return true;
}

bool gcc_context_read(struct parser *parser, const struct placed_line *placed, bool starts)
{
    return read_requirement(parser, placed, starts) || read_include(parser, placed, starts) ||
           read_heading(parser, placed, starts) ||
           (!starts && read_inlining(parser, placed->line->text));
}
