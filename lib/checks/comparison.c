#include "checks/comparison.h"

#define BIT(scalar) (1U << (scalar))
#define DEEPEST_TRAIT 3
#define MOST_NAMESAKES 32 /* declarations of one word that are looked at */

/* What the source of one side names, besides a BIT for each scalar. */
enum {
    WORD_ROUNDS_TO_HALF = BIT(SCALAR_DOUBLE + 1),
    WORD_ADDS_TO = BIT(SCALAR_DOUBLE + 2),
    WORD_LOOPS = BIT(SCALAR_DOUBLE + 3),
};

/* What its PTX does. */
struct work {
    bool in_half, in_float, in_double;
    bool narrows, rounds_to_half;
    struct place first;
};

/* A floating variable, function or alias, from a declaration or from the instantiated code. */
struct typed_name {
    struct str key; /* equal for the same one in another view */
    struct loss own;
};

struct typed_names {
    LIST_OF(struct typed_name);
    struct map scalars; /* by key, over all overloads and instantiations */
};

static bool is_host(const struct view *view)
{
    return view->virtual_arch.len == 0;
}

static unsigned words_in(struct view *view, struct text *text, struct token_range range,
                         unsigned depth);

/* In a template's argument, a trait stands for all the types that it can yield. */
static unsigned word_at(struct view *view, struct text *text, size_t at, unsigned depth)
{
    const struct token *token = text_token(text, at);
    struct code *code = view_code(view);

    if (token->kind == TOKEN_DIRECTIVE) {
        struct text *rest = text_of_code(code->arena, str_from(token->text, 1), CODE_STATEMENTS);

        return text_file(text) ? words_in(view, rest, text_range(rest), 0) : 0;
    }
    if (token->kind == TOKEN_NUMBER || str_is_among(token->text, "float double"))
        return BIT(scalar_at(&(struct code){.text = text}, at));
    unsigned words = (str_is_among(token->text, "+= fmaf") ? WORD_ADDS_TO : 0) |
                     (str_is_among(token->text, "for while") ? WORD_LOOPS : 0);
    if (token->kind != TOKEN_NAME)
        return words;
    enum sign kind = vocabulary_class(code->vocabulary, token->text);
    const struct decl_list *decls = decls_named_anywhere(code->text, token->text);
    for (size_t i = 0; i < decls->count && i < MOST_NAMESAKES; i++) {
        words |= BIT(scalar_of_decl(code, decls->items[i]));
        if (depth && decl_is_type(decls->items[i]) && decl_has(decls->items[i], TRAIT_TEMPLATE))
            words |= words_in(view, code->text, decls->items[i]->tokens, depth - 1);
    }
    return words | BIT(scalar_of_class(kind)) | (kind == SIGN_TO_HALF ? WORD_ROUNDS_TO_HALF : 0);
}

static unsigned words_in(struct view *view, struct text *text, struct token_range range,
                         unsigned depth)
{
    const uintptr_t key[] = {(uintptr_t)text, range.first, range.end, depth};
    unsigned *words = map_get(&view->words, STR_BYTES(key));

    if (words)
        return *words;
    words = map_entry(&view->analysis->arena, &view->words, STR_BYTES(key), unsigned);
    range_each(at, range)
        *words |= word_at(view, text, at, depth);
    return *words;
}

/* The test's own, and those of the side that defines the macro in it. */
static unsigned words_of(struct view *view, struct arch_tests *tests, const struct arch_test *test,
                         size_t slot)
{
    unsigned words = words_in(view, source_text(test->spot.file), arch_test_side(tests, test, slot),
                              test->kind == TEST_ARGUMENT ? DEEPEST_TRAIT : 0);

    if (test->kind == TEST_CODE && test->cause.directive)
        words |= words_in(view, source_text(test->cause.file),
                          arch_test_side(tests, &(struct arch_test){.spot = test->cause}, slot), 0);
    return words;
}

static void add_name(struct arena *arena, struct typed_names *names, struct typed_name name)
{
    list_push(arena, names, name);
    *map_entry(arena, &names->scalars, name.key, unsigned) |= BIT(name.own.ours);
}

/* These are all that the host shows, and cost no side pass. */
static struct typed_names declared_names(struct view *view)
{
    struct code *code = view_code(view);
    struct typed_names names = {0};

    list_each(struct decl *const, entry, text_decls(code->text)) {
        const struct decl *decl = *entry;
        enum scalar scalar = decl->name.len ? scalar_of_decl(code, decl) : SCALAR_UNKNOWN;

        if (scalar >= SCALAR_HALF)
            add_name(code->arena, &names,
                     (struct typed_name){
                         str_format(code->arena, "%d %.*s %.*s", decl->kind, STR_ARG(decl->name),
                                    STR_ARG(decl->owner ? decl->owner->name : STR(""))),
                         {scalar, .name = decl->name, code_place(code, decl->at)}});
    }
    return names;
}

/* Where a trait chooses the type, only the compiler can tell what it chose. */
static struct typed_names instantiated_names(struct view *view)
{
    struct arena *arena = &view->analysis->arena;
    struct typed_names names = {0};

    list_each(const struct variable *const, entry, &view_typed(view)->variables) {
        const struct variable *variable = *entry;
        enum scalar scalar = scalar_of_variable(variable);

        add_name(
            arena, &names,
            (struct typed_name){str_format(arena, "%s %.*s", place_text(arena, variable->place).ptr,
                                           STR_ARG(variable->name)),
                                {scalar, .name = variable->name, variable->place,
                                 scalar == SCALAR_HALF ? variable->type.record->name : STR("")}});
    }
    return names;
}

/* Half arithmetic that is done in float and rounded back is the same format, unless the float
 * gathers a sum. */
static bool emulates_half(unsigned words)
{
    return (words & WORD_ROUNDS_TO_HALF) && !((words & WORD_ADDS_TO) && (words & WORD_LOOPS));
}

static unsigned their_words(const struct comparison *comparison)
{
    return words_of(comparison->ours, comparison->tests, comparison->test, comparison->their_slot);
}

/* The narrow types that our side names, if theirs names a wider one. */
static unsigned suspect_scalars(const struct comparison *comparison)
{
    struct view *ours = comparison->ours;
    const struct arch_test *test = comparison->test;
    size_t slot = slot_of(ours->virtual_arch);

    if (test->kind == TEST_VALUE || !arch_test_separates(test, slot, comparison->their_slot))
        return 0;
    unsigned theirs = their_words(comparison);
    /* A template's doubles show only in the PTX. */
    bool has_double = (theirs & BIT(SCALAR_DOUBLE)) || view_flow(ours)->round_trips > 0;
    bool has_float = (theirs & BIT(SCALAR_FLOAT)) && !emulates_half(theirs) &&
                     comparison->their_slot != SLOT_HOST;

    return words_of(ours, comparison->tests, test, slot) &
           ((has_double ? BIT(SCALAR_FLOAT) : 0) |
            (has_double || has_float ? BIT(SCALAR_HALF) : 0));
}

enum tie {
    TIE_NONE,
    TIE_BY_TYPES, /* a template's variable names no test, but the test names both of its types */
    TIE_DIRECT,
};

static enum tie tie_to_test(const struct comparison *comparison, const struct loss *loss)
{
    const struct arch_test *test = comparison->test;
    struct line_span line = {loss->place.file, loss->place.line, loss->place.line};
    unsigned both = BIT(loss->ours) | BIT(loss->theirs);

    if (test->kind != TEST_ARGUMENT)
        return spans_overlap(test->span, line) ? TIE_DIRECT : TIE_NONE;
    struct arch_test_list behind = arch_tests_behind(comparison->ours, line, FOLLOW_NAMESAKES);
    list_each(const struct arch_test *const, other, &behind) {
        if ((*other)->span.file == test->span.file && (*other)->at == test->at)
            return TIE_DIRECT;
    }
    unsigned words = their_words(comparison);
    return behind.count == 0 && (words & both) == both ? TIE_BY_TYPES : TIE_NONE;
}

static bool names_a_narrower(const struct comparison *comparison, size_t at)
{
    struct code *code = comparison->ours->code;
    const struct line_map *places =
        map_get(&comparison->narrower, text_token(code->text, at)->text);
    const struct decl *decl = places ? decl_of(code->text, at) : NULL;

    return places && (!decl || line_map_get(places, code_place(code, decl->at)));
}

/* Whether device code uses the narrower names, and, if it is compared with the host, that too. */
static bool narrower_names_matter(const struct comparison *comparison)
{
    struct code *code = comparison->ours->code;
    bool on_device = false, on_host = !is_host(comparison->theirs);

    range_each(at, text_range(code->text)) {
        if (!names_a_narrower(comparison, at) ||
            syntax_use(syntax_at(code->text, at)) == USED_AS_DECLARED)
            continue;
        const struct decl *function = code_device_function_at(code, at);
        on_device |= function != NULL;
        on_host |= !function || runs_on_host_too(function);
    }
    return on_device && on_host;
}

static struct typed_names names_of(struct view *view, const struct arch_test *test)
{
    struct typed_names **names = &view->typed_names[test->kind == TEST_ARGUMENT];

    if (!*names) {
        *names = arena_new(&view->analysis->arena, struct typed_names);
        **names = test->kind == TEST_ARGUMENT ? instantiated_names(view) : declared_names(view);
    }
    return **names;
}

static bool name_loses(struct comparison *comparison, struct loss *loss)
{
    struct arena *arena = &comparison->ours->analysis->arena;
    struct typed_names ours = names_of(comparison->ours, comparison->test);
    struct typed_names theirs = names_of(comparison->theirs, comparison->test);
    enum tie best = TIE_NONE;

    list_each(struct typed_name, name, &ours) {
        const unsigned *our = map_get(&ours.scalars, name->key);
        const unsigned *their = map_get(&theirs.scalars, name->key);

        if (!their || *their <= BIT(name->own.ours) || (*their & *our))
            continue;
        name->own.theirs = *their & BIT(SCALAR_DOUBLE) ? SCALAR_DOUBLE : SCALAR_FLOAT;
        line_map_put(arena,
                     map_entry(arena, &comparison->narrower, name->own.name, struct line_map),
                     name->own.place, name);
        enum tie tie = best == TIE_DIRECT ? TIE_NONE : tie_to_test(comparison, &name->own);
        if (tie > best && (name->own.theirs == SCALAR_DOUBLE || !is_host(comparison->theirs))) {
            best = tie;
            *loss = name->own;
        }
    }
    return best != TIE_NONE && narrower_names_matter(comparison);
}

/* A comparison or a maximum gives the same answer in any format. */
static bool rounds(const struct flow_node *node)
{
    return flow_computes(node) && node->operation != OP_COMPARE &&
           !ptx_opcode_is(node->instruction->opcode, "min max abs neg selp");
}

static struct work work_of(struct view *view, const struct arch_test *test)
{
    struct work work = {0};

    list_each(struct flow_node *const, entry, &view_located(view)->flow->nodes) {
        const struct flow_node *node = *entry;
        const struct ptx_loc *loc =
            node->bits && !node->is_internal ? node->instruction->loc : NULL;

        while (loc && !span_holds(test->span,
                                  (struct place){code_file_get(&view->analysis->files, loc->path),
                                                 loc->line}))
            loc = loc->inlined_at;
        if (!loc)
            continue;
        if (!work.first.file || loc->line < work.first.line)
            work.first = (struct place){test->span.file, loc->line};
        work.in_half |= rounds(node) && node->bits == 16;
        work.in_float |= rounds(node) && node->bits == 32;
        work.in_double |= rounds(node) && node->bits == 64;
        work.narrows |= node->operation == OP_NARROW;
        work.rounds_to_half |= node->operation == OP_TO_HALF;
    }
    return work;
}

static size_t count_in_ptx(struct view *view, struct str type)
{
    size_t count = 0, at;

    for (struct str rest = view_ptx(view); (at = str_find(rest, type)) != STR_NOT_FOUND; count++)
        rest = str_from(rest, at + type.len);
    return count;
}

/* The lines of the PTX cost a side pass, which is spared if both have the same formats as often. */
static bool formats_differ(const struct comparison *comparison)
{
    static const char *const formats[] = {".f64", ".f32", "f16"};

    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        if (count_in_ptx(comparison->ours, str_of(formats[i])) !=
            count_in_ptx(comparison->theirs, str_of(formats[i])))
            return true;
    }
    return false;
}

/* The host has no PTX, so there the side must name double and no float. */
static bool host_keeps_double(const struct comparison *comparison)
{
    const struct arch_test *test = comparison->test;
    struct code *code = view_code(comparison->theirs);
    unsigned scalars = 0;

    for (uint32_t line = test->span.first; line <= test->span.last; line++) {
        struct token_range tokens = code_line(code, (struct place){test->span.file, line});
        const struct decl *function = code_device_function_at(code, range_last(tokens));

        range_each(at, function && runs_on_host_too(function) ? tokens : (struct token_range){0})
            scalars |= BIT(scalar_at(code, at));
    }
    return (scalars & BIT(SCALAR_DOUBLE)) && !(scalars & BIT(SCALAR_FLOAT));
}

static bool work_loses(const struct comparison *comparison, struct loss *loss)
{
    bool with_host = is_host(comparison->theirs);

    if (with_host ? !host_keeps_double(comparison) : !formats_differ(comparison))
        return false;
    struct work ours = work_of(comparison->ours, comparison->test);
    *loss = (struct loss){SCALAR_FLOAT, SCALAR_DOUBLE, .place = ours.first};
    if (with_host || !(ours.narrows || ours.in_float || ours.in_half))
        return ours.narrows;
    struct work theirs = work_of(comparison->theirs, comparison->test);
    if (theirs.in_double &&
        (ours.in_double ? ours.narrows && !theirs.narrows : ours.narrows || ours.in_float))
        return true;
    *loss = (struct loss){SCALAR_HALF, SCALAR_FLOAT, .place = ours.first};
    return ours.in_half && theirs.in_float && !theirs.in_half &&
           !emulates_half(their_words(comparison) |
                          (theirs.rounds_to_half ? WORD_ROUNDS_TO_HALF : 0));
}

/* Whether the test holds the declaration of a narrow name that the other side has too. */
static bool may_lose_a_name(const struct comparison *comparison, unsigned scalars)
{
    const struct arch_test *test = comparison->test;
    struct token_range theirs = arch_test_side(comparison->tests, test, comparison->their_slot);

    if (!scalars || test->kind == TEST_CONDITION || test->kind == TEST_ARGUMENT)
        return scalars && test->kind == TEST_ARGUMENT && comparison->their_slot != SLOT_HOST;
    struct typed_names names = names_of(comparison->ours, test);
    list_each(const struct typed_name, name, &names) {
        if ((scalars & BIT(name->own.ours)) && span_holds(test->span, name->own.place) &&
            range_find(source_text(test->spot.file), theirs, name->own.name) != NO_TOKEN)
            return true;
    }
    return false;
}

static bool computes_with_half(const struct step *step)
{
    const struct c_record *record =
        step->arguments.count ? step->arguments.items[0]->type.record : NULL;

    return record && record->element == SCALAR_HALF && !str_has(step->name, STR("float"));
}

/* Most tests stand in the helpers of a header, which this unit may not call. */
static bool may_lose_work(const struct comparison *comparison, unsigned scalars)
{
    struct view *ours = comparison->ours;
    struct line_span span = comparison->test->span;
    bool only_half = scalars == BIT(SCALAR_HALF);

    if (!scalars || comparison->test->kind == TEST_ARGUMENT ||
        (only_half && !str_has(view_ptx(ours), STR("f16"))))
        return false;
    if (ours->typed_path.len == 0)
        return true;
    list_each(struct typed_function *const, function, view_typed(ours)) {
        bool is_near = (*function)->is_live && (*function)->place.file == span.file &&
                       (*function)->place.line <= span.last;

        for (size_t i = 0; is_near && i < (*function)->steps.count; i++) {
            const struct step *step = (*function)->steps.items[i];

            if (span_holds(span, step->place) && (!only_half || computes_with_half(step)))
                return true;
        }
    }
    return false;
}

bool comparison_is_worth_it(const struct comparison *comparison)
{
    unsigned scalars = suspect_scalars(comparison);

    return may_lose_a_name(comparison, scalars) || may_lose_work(comparison, scalars);
}

bool comparison_finds_loss(struct comparison *comparison, struct loss *loss)
{
    unsigned scalars = suspect_scalars(comparison);

    return (may_lose_a_name(comparison, scalars) && name_loses(comparison, loss)) ||
           (may_lose_work(comparison, scalars) && work_loses(comparison, loss));
}

void comparison_explain(const struct comparison *comparison)
{
    struct analysis *analysis = comparison->ours->analysis;
    struct code *code = comparison->ours->code;

    range_each(at, text_range(code->text)) {
        struct place place = code_place(code, at);

        if (span_holds(comparison->test->span, place) || names_a_narrower(comparison, at))
            line_map_put(&analysis->arena, &analysis->found.explained, place, code);
    }
}
