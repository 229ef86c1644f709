#include "report/layout.h"

#include "base/buffer.h"
#include "base/path.h"
#include "cxx/sources.h"
#include "model/edits.h"

#define FIRST_NOTES 2
#define MAX_FIXED_LINES 3

struct layout_builder {
    const struct context *context;
    struct arena *arena;
    const struct diagnostic *diagnostic;
    struct layout layout;
    size_t notes, helps;
};

static void add_row(struct layout_builder *builder, struct row row)
{
    list_push(builder->arena, &builder->layout.rows, row);
}

static struct str marks(struct arena *arena, struct excerpt excerpt, char first, char rest)
{
    struct buffer text = {0};

    buffer_repeat(&text, ' ', excerpt.mark_at);
    buffer_add_char(&text, first);
    buffer_repeat(&text, rest, excerpt.mark_width - 1);
    return buffer_finish(&text, arena);
}

static void add_excerpt(struct layout_builder *builder)
{
    const struct diagnostic *diagnostic = builder->diagnostic;
    struct location at = diagnostic->at;

    if (at.line == 0 || str_trim(diagnostic->excerpt).len == 0)
        return;
    struct span span = {diagnostic->excerpt_column ? diagnostic->excerpt_column : at.column,
                        diagnostic->width};
    struct excerpt excerpt = excerpt_make(builder->arena, diagnostic->excerpt, span);
    add_row(builder, (struct row){ROW_SOURCE, RANK_EXCERPT, at, excerpt.text});
    if (excerpt.mark_width > 0) {
        struct str caret = marks(builder->arena, excerpt, '^', '~');
        add_row(builder, (struct row){ROW_CARET, RANK_EXCERPT, at, caret});
    }
}

static void add_note(struct layout_builder *builder, struct note note)
{
    bool is_help = note.kind == NOTE_HELP;
    size_t before = is_help ? builder->helps++ : builder->notes++;
    struct row row = {is_help ? ROW_HELP : ROW_NOTE, RANK_NOTE, note.at, note.text};

    if (location_same_line(note.at, builder->diagnostic->at))
        row.at = (struct location){{0}, 0, 0};
    if (is_help)
        row.rank = before == 0 ? RANK_FIRST_HELP : RANK_HELP;
    else if (before < FIRST_NOTES)
        row.rank = RANK_FIRST_NOTES;
    if (before < MESSAGE_MAX_LINES)
        add_row(builder, row);
    else
        builder->layout.notes_left_out++;
}

static bool mentions(const struct diagnostic *diagnostic, struct str word)
{
    list_each(const struct note, note, &diagnostic->notes) {
        if (note->kind == NOTE_PLAIN && str_find_word(note->text, word) != STR_NOT_FOUND)
            return true;
    }
    return str_find_word(diagnostic->message, word) != STR_NOT_FOUND;
}

static void add_targets(struct layout_builder *builder)
{
    const struct str_list *targets = &builder->diagnostic->targets;

    list_each(const struct str, target, targets) {
        if (mentions(builder->diagnostic, *target))
            continue;
        struct str names = str_join(builder->arena, targets, STR(", "));
        struct str text = str_format(builder->arena, "when compiling for %s", names.ptr);
        add_row(builder, (struct row){ROW_NOTE, RANK_FIRST_NOTES, {{0}, 0, 0}, text});
        return;
    }
}

struct row layout_units(struct arena *arena, const struct diagnostic *diagnostic)
{
    const struct str_list *named = &diagnostic->units;
    struct buffer text = {0};

    if (diagnostic->unit_count > 1)
        buffer_format(&text, "hits %u units", (unsigned)diagnostic->unit_count);
    else if (named->count == 1 && !path_equal(named->items[0], diagnostic->at.path))
        buffer_add(&text, STR("hits 1 unit"));
    if (text.len > 0 && named->count > 0)
        buffer_format(&text, ": %s%s", str_join(arena, named, STR(", ")).ptr,
                      named->count < diagnostic->unit_count ? ", ..." : "");
    return (struct row){ROW_NOTE, RANK_UNITS, {{0}, 0, 0}, buffer_finish(&text, arena)};
}

#define MOST_BYTES_OF_PATHS 300

struct row layout_uses(struct arena *arena, const struct diagnostic *diagnostic)
{
    struct buffer text = {0};

    /* A long list would be cut if each place had its path. */
    list_each(const struct note, use, &diagnostic->uses) {
        bool is_first = use == diagnostic->uses.items;

        if (!is_first && location_same_line(use[-1].at, use->at))
            continue;
        buffer_add(&text, is_first ? STR("also at ") : STR(", "));
        if (is_first || diagnostic->uses.count * use->at.path.len <= MOST_BYTES_OF_PATHS ||
            !str_equal(use[-1].at.path, use->at.path))
            buffer_format(&text, "%.*s:", STR_ARG(use->at.path));
        buffer_format(&text, "%u", (unsigned)use->at.line);
    }
    return (struct row){ROW_NOTE, RANK_FIRST_NOTES, {{0}, 0, 0}, buffer_finish(&text, arena)};
}

/* Of an edit that adds a line, only that line is shown. */
static struct str first_changed_line(struct str text, struct location *at, struct span *changed)
{
    struct str before, after;

    if (!str_cut(text, STR("\n"), &before, &after))
        return text;
    if (before.len < changed->column) {
        at->line++;
        before = after;
    }
    *changed = (struct span){0, 0};
    return before;
}

static void add_fixed_line(struct layout_builder *builder, struct source_file *file,
                           const struct edit_list *edits)
{
    const struct edit *first = edits->items;
    struct location at = first->at;
    struct span changed = {at.column, (uint32_t)str_trim_end(first->text).len};
    struct buffer line = {0};

    edits_apply_to_line(&line, source_line(file, at.line), edits);
    struct str shown = first_changed_line(buffer_str(&line), &at, &changed);
    struct excerpt excerpt = excerpt_make(builder->arena, shown, changed);
    add_row(builder, (struct row){ROW_SOURCE, RANK_FIXED_LINE, at, excerpt.text});
    if (edits->count == 1 && excerpt.mark_width > 0) {
        char mark = first->length == 0 ? '+' : '~';
        struct str under = marks(builder->arena, excerpt, mark, mark);
        add_row(builder, (struct row){ROW_CHANGE, RANK_FIXED_MARK, at, under});
    }
    buffer_free(&line);
}

/* Shows the first few changed lines of one file, and names the first that it leaves out. */
static void add_fixed_lines(struct layout_builder *builder, struct edit_list edits)
{
    struct str path = edits.items[0].at.path;
    struct source_file *file = sources_get(builder->context->sources, path);
    struct edit_list of_line;

    for (size_t shown = 0; file && edits_next_line(&edits, &of_line); shown++) {
        struct location at = of_line.items[0].at;

        if (shown == MAX_FIXED_LINES || !str_equal(at.path, path)) {
            add_note(builder, (struct note){.kind = NOTE_HELP,
                                            .at = at,
                                            .text = STR("the edit has a further part here")});
            return;
        }
        add_fixed_line(builder, file, &of_line);
    }
}

/* A fixed line shows no file name, so its help names any other file than the headline's. */
static void add_help_with_lines(struct layout_builder *builder, struct note help,
                                struct edit_list edits)
{
    if (edits.count > 0 && !path_equal(edits.items[0].at.path, builder->diagnostic->at.path))
        help.at = edits.items[0].at;
    add_note(builder, help);
    if (edits.count > 0)
        add_fixed_lines(builder, edits);
}

static void add_helps(struct layout_builder *builder)
{
    struct fix change = fixes_together(builder->arena, &builder->diagnostic->fixes);
    const struct note *worded = NULL; /* the first help that words a part of the change */
    struct str_list titles = {0};     /* of the parts that no help words */
    struct edit_list no_edits = {0};

    list_each(const struct fix, fix, &builder->diagnostic->fixes) {
        const struct note *help = help_for_fix(builder->diagnostic, fix);

        if (help && !worded && fix->edits.count > 0)
            worded = help;
        if (!help && fix->title.len > 0)
            str_list_add_once(builder->arena, &titles, fix->title);
    }
    list_each(const struct note, note, &builder->diagnostic->notes) {
        if (note->kind == NOTE_HELP)
            add_help_with_lines(builder, *note, note == worded ? change.edits : no_edits);
    }
    if (!worded && titles.count > 0) {
        struct str text = str_join(builder->arena, &titles, STR("; "));
        add_help_with_lines(builder, (struct note){.kind = NOTE_HELP, .text = text}, change.edits);
    }
    if (change.caveat.len && builder->diagnostic->fixes.items[0].standing != STANDING_LIKENESS)
        add_note(builder, (struct note){.kind = NOTE_HELP, .text = change.caveat});
}

struct layout layout_make(const struct context *context, struct arena *arena,
                          const struct diagnostic *diagnostic)
{
    struct layout_builder builder = {.context = context, .arena = arena, .diagnostic = diagnostic};

    add_row(&builder,
            (struct row){ROW_HEADLINE, RANK_HEADLINE, diagnostic->at, diagnostic->message});
    add_excerpt(&builder);
    list_each(const struct note, note, &diagnostic->notes) {
        if (note->kind == NOTE_PLAIN)
            add_note(&builder, *note);
    }
    add_targets(&builder);
    add_helps(&builder);
    struct row units = layout_units(arena, diagnostic);
    if (units.text.len > 0)
        add_row(&builder, units);
    return builder.layout;
}

bool layout_drop_row(struct layout *layout)
{
    struct row *least = layout->rows.items;

    list_each(struct row, row, &layout->rows) {
        if (row->rank >= least->rank)
            least = row;
    }
    if (least->rank == RANK_HEADLINE)
        return false;
    layout->notes_left_out += least->kind == ROW_NOTE || least->kind == ROW_HELP;
    memmove(least, least + 1, (size_t)(list_last(&layout->rows) - least) * sizeof(*least));
    layout->rows.count--;
    return true;
}

struct str layout_tool_code(const struct diagnostic *diagnostic)
{
    bool is_ours = diagnostic->tool == TOOL_PRECISION || diagnostic->tool == TOOL_WRAPPER;

    if (is_ours && !str_starts(diagnostic->code, STR("#")))
        return (struct str){0};
    return str_equal(diagnostic->code, diagnostic->rule_id) ? (struct str){0} : diagnostic->code;
}
