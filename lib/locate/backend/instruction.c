/* ptxas names a line of PTX that has no source lines. It is run again on PTX that has them, and
 * its Nth error with the same words stands for the Nth of the real compile. */
#include "base/path.h"
#include "cxx/syntax.h"
#include "locate/backend/device.h"
#include "parse/parser.h"
#include "project/ownership.h"
#include "project/side_pass.h"

#define ASM_KEYWORDS "asm __asm__ __asm"

struct assembly_lines {
    LIST_OF(uint32_t);
};

static void read_replay(struct backend_search *search, struct str messages,
                        struct backend_error_list *replay)
{
    struct diagnostic_list said = parser_read_all(search->arena, messages);
    struct backend_error error;

    for (size_t i = 0; i < said.count; i++) {
        if (backend_error_read(search, said.items[i], &error))
            list_push(search->arena, replay, error);
    }
}

static const struct backend_error_list *replay_of(struct backend_search *search,
                                                  struct device_unit *unit)
{
    if (unit->replay)
        return unit->replay;
    unit->replay = arena_new(search->arena, struct backend_error_list);
    struct str ptx = device_lined_text(search, unit);
    struct str_list archs = device_real_archs(search, unit);
    for (size_t i = 0; ptx.len && i < archs.count && unit->replay->count == 0; i++) {
        struct side_pass pass = {.goal = SIDE_ASSEMBLE,
                                 .source = unit->captured.source,
                                 .text = ptx,
                                 .real_arch = archs.items[i]};
        struct tool_run run;

        if (side_pass_run(search->context, SIDE_TO_REPLAY, &pass, &run))
            read_replay(search, run.messages, unit->replay);
    }
    return unit->replay;
}

/* The token after a syntax error, and a line number within the words, differ between the runs. */
static bool has_same_words(const struct backend_error *a, const struct backend_error *b)
{
    if (a->pattern->method == METHOD_SYNTAX || backend_error_fact(a, FACT_LINE).len)
        return a->pattern == b->pattern;
    return str_equal(a->tool_message, b->tool_message);
}

/* Rising, and each once: a second target of the same PTX starts again from the top. */
static struct assembly_lines lines_like(struct arena *arena,
                                        const struct backend_error_list *errors,
                                        const struct backend_error *model, bool in_same_file)
{
    struct assembly_lines lines = {0};

    list_each(const struct backend_error, other, errors) {
        if (other->ptx_line > (lines.count ? *list_last(&lines) : 0) &&
            has_same_words(model, other) &&
            (!in_same_file ||
             str_equal(other->diagnostic->origin.path, model->diagnostic->origin.path)))
            list_push(arena, &lines, other->ptx_line);
    }
    return lines;
}

static bool have_one_source(const struct assembly *assembly, const struct assembly_lines *lines)
{
    const struct ptx_loc *first = NULL;

    list_each(const uint32_t, line, lines) {
        const struct ptx_loc *loc =
            *line <= assembly->count ? assembly->items[*line - 1].loc : NULL;

        first = first ? first : loc;
        if (!loc || loc->line != first->line || !str_equal(loc->path, first->path))
            return false;
    }
    return first != NULL;
}

/* The error's line in the unit's listing, or 0. */
static uint32_t replayed_line(struct backend_search *search, const struct backend_error *error,
                              struct device_unit *unit)
{
    if (!unit->assembly)
        unit->assembly = assembly_read(search->arena, device_lined_text(search, unit));
    if (device_has_own_lines(search, unit) && error->diagnostic->origin.path.len)
        return error->ptx_line;
    struct assembly_lines real = lines_like(search->arena, &search->errors, error, true);
    struct assembly_lines again = lines_like(search->arena, replay_of(search, unit), error, false);

    for (size_t i = 0; real.count == again.count && i < real.count; i++) {
        if (real.items[i] == error->ptx_line)
            return again.items[i];
    }
    return have_one_source(unit->assembly, &again) ? again.items[0] : 0;
}

static uint32_t blame_syntax(struct backend_search *search, struct backend_error *error,
                             const struct assembly *assembly, uint32_t line)
{
    static const char *const causes[] = {"", "no-semicolon", "braces"};
    enum asm_fault fault;

    line = assembly_blame_syntax(assembly, line, &fault);
    backend_error_set(search, error, FACT_CAUSE, str_of(causes[fault]));
    return line;
}

/* Whether each use of the macro gives that instruction, and with operands of the same sorts. */
static bool spells_instruction(struct arena *arena, struct text *body, struct str instruction)
{
    struct str code = range_text(arena, body, text_range(body)), opcode = {0};

    return str_next(&instruction, ' ', &opcode) && str_has(code, opcode) &&
           range_find_any(body, text_range(body), "# \"n\"") == NO_TOKEN;
}

static void move_into_macro(struct backend_search *search, struct backend_error *error,
                            struct text *text, struct token_range statement)
{
    list_each(struct source_file *const, file, inputs_files(search, STR("")))
        macro_index_add(search->arena, &search->macros, *file);
    range_each(token, statement) {
        struct macro_definition *macro = macro_find(&search->macros, text_token(text, token)->text);
        struct text *body = macro && !macro->other ? macro_body(macro) : NULL;
        size_t keyword = body ? range_find_any(body, text_range(body), ASM_KEYWORDS) : NO_TOKEN;

        if (keyword != NO_TOKEN &&
            spells_instruction(search->arena, body, backend_error_fact(error, FACT_ASM))) {
            backend_error_note(search, error, error->diagnostic->at, STR("the macro is used here"));
            diagnostic_mark(error->diagnostic, syntax_at(body, keyword));
            return;
        }
    }
}

/* The .loc of an asm statement is that of its last operand, which may be lines further down, or
 * that of the use of a macro. */
static void move_to_asm_keyword(struct backend_search *search, struct backend_error *error)
{
    struct diagnostic *diagnostic = error->diagnostic;
    struct source_file *file = sources_get(search->context->sources, diagnostic->at.path);

    if (!file)
        return;
    struct text *text = source_text(file);
    struct token_range line = text_line(text, diagnostic->at);
    struct token_range statement = {statement_range(text, line.first).first, line.end};
    size_t keyword = range_find_any(text, statement, ASM_KEYWORDS);
    if (keyword != NO_TOKEN)
        diagnostic_mark(diagnostic, syntax_at(text, keyword));
    else if (!error->variant->folding.has_same) /* one about the target lists each use */
        move_into_macro(search, error, text, statement);
}

static bool place_in_listing(struct backend_search *search, struct backend_error *error,
                             const struct assembly *assembly, uint32_t *line)
{
    if (*line == 0 || *line > assembly->count)
        return false;
    if (error->pattern->method == METHOD_SYNTAX)
        *line = blame_syntax(search, error, assembly, *line);
    const struct assembly_line *found = &assembly->items[*line - 1];

    if (!device_place_at(search, error, found->loc))
        return false;
    if (found->asm_start && ownership_is_user(search->context->ownership, found->loc->path)) {
        backend_error_set(search, error, FACT_ASM, found->text);
        move_to_asm_keyword(search, error);
    }
    return true;
}

static bool locate_in_unit(struct backend_search *search, struct backend_error *error,
                           struct device_unit *unit)
{
    uint32_t line = replayed_line(search, error, unit);

    if (!line && !error->diagnostic->origin.path.len)
        return false;
    device_add_targets(search, error, unit);
    if (place_in_listing(search, error, unit->assembly, &line))
        return true;
    const struct ptx_module *module = device_lined(search, unit);
    const struct ptx_function *function = line ? ptx_function_at(module, line) : NULL;
    if (!function || device_place_at_use(search, error, module, function->name))
        return function != NULL;
    backend_error_set(search, error, FACT_FUNCTION, function->name);
    return false;
}

/* PTX that the user wrote or kept. Its own line is a place, if it names no better one. */
static void locate_in_file(struct backend_search *search, struct backend_error *error)
{
    struct location origin = error->diagnostic->origin;
    struct source_file *file = sources_get(search->context->sources, origin.path);
    uint32_t line = origin.line;

    if (!file || !str_has(file->text, STR(".loc")) ||
        !place_in_listing(search, error, assembly_read(search->arena, file->text), &line))
        error->diagnostic->at = origin;
}

static void name_file(struct backend_search *search, struct backend_error *error)
{
    struct diagnostic *diagnostic = error->diagnostic;
    struct str arch = str_from(path_extension(path_stem(diagnostic->origin.path)), 1);

    if (str_is(diagnostic->origin.path, "application ptx input"))
        return; /* the driver's name for what a program gave it */
    diagnostic->at.path = inputs_source_of(search, diagnostic->origin.path, STR(""));
    backend_error_note(search, error, (struct location){0},
                       str_format(search->arena, "at line %u of the PTX that nvcc made from it",
                                  (unsigned)error->ptx_line));
    if (str_starts(arch, STR("compute_")) && diagnostic->targets.count == 0) {
        list_push(search->arena, &diagnostic->targets, arch);
        backend_error_set(search, error, FACT_TARGET, arch);
    }
}

/* The unit that failed is the last that nvcc made. */
static void locate_without_path(struct backend_search *search, struct backend_error *error)
{
    struct device_unit_list *units = device_units(search);

    for (size_t i = units->count; i-- > 0;) {
        if (locate_in_unit(search, error, &units->items[i]))
            return;
    }
}

void locate_instruction(struct backend_search *search, struct backend_error *error)
{
    struct str path = error->diagnostic->origin.path;

    if (!path.len) {
        if (error->ptx_line)
            locate_without_path(search, error);
        return;
    }
    struct device_unit *unit = device_unit_named(search, path);
    bool is_temporary =
        path_without_temporary_prefix(path_base(path), NULL).len != path_base(path).len;

    if (!unit && !is_temporary && str_ends(path, STR(".ptx")))
        locate_in_file(search, error);
    else if (!unit || !locate_in_unit(search, error, unit))
        name_file(search, error);
}
