#include "checks/arch_tests.h"

#include "base/buffer.h"
#include "cxx/sources.h"
#include "settings/invocation.h"

#define ROUNDS 4 /* each follows the target through one more constant */

struct test_search {
    struct view *view;
    struct arena *arena;
    struct arch_tests *tests;
    struct map follows; /* by name, a bool; and by address, the constants that do */
};

struct place spot_place(struct analysis *analysis, struct spot spot)
{
    return (struct place){code_file_get(&analysis->files, spot.file->path), spot.line};
}

struct finding *finding_add_on(struct view *view, struct str code, struct spot spot,
                               const struct str_list *targets)
{
    struct finding *finding =
        finding_add(view->analysis, code, spot_place(view->analysis, spot), targets);

    if (finding) {
        finding->diagnostic.at.column = spot.column;
        finding->diagnostic.width = spot.width;
    }
    return finding;
}

bool arch_test_separates(const struct arch_test *test, size_t a, size_t b)
{
    return test->is_reached[a] && test->is_reached[b] && test->outcome.on[a] != test->outcome.on[b];
}

bool arch_test_tells_gpus_apart(const struct arch_test *test)
{
    return changes_among(&test->outcome, test->is_reached) > 0;
}

const struct directive *arch_side_taken(struct arch_tests *tests, struct spot spot, size_t slot)
{
    const struct directive *side = spot.directive;

    while (side && side->later &&
           !condition_side(&tests->conditions, spot.file, side)->is_taken[slot])
        side = side->later;
    return side;
}

struct token_range arch_test_side(struct arch_tests *tests, const struct arch_test *test,
                                  size_t slot)
{
    const struct directive *side = arch_side_taken(tests, test->spot, slot);

    if (!side)
        return test->tokens;
    return (struct token_range){side->token + 1,
                                side->later ? side->later->token : test->tokens.end};
}

/* What follows a test that may return is its other side. */
static struct token_range with_rest_of_block(const struct arch_test *test)
{
    struct text *text = source_text(test->spot.file);
    size_t returns =
        test->kind == TEST_VALUE ? NO_TOKEN : range_find(text, test->tokens, STR("return"));
    struct syntax *block = syntax_around(syntax_at(text, returns), SYNTAX_BLOCK);

    while (block && !range_holds(block->tokens, test->at))
        block = syntax_around(block->parent, SYNTAX_BLOCK);
    if (!block || block->parent->kind == SYNTAX_CLASS || syntax_last(block) < test->tokens.end)
        return test->tokens;
    return (struct token_range){test->tokens.first, syntax_last(block)};
}

static void add_test(struct test_search *search, struct arch_test test)
{
    test.tokens = with_rest_of_block(&test);
    test.span = span_of(&search->view->analysis->files, source_text(test.spot.file), test.tokens);
    list_push(search->arena, search->tests, arena_new(search->arena, struct arch_test));
    **list_last(search->tests) = test;
}

static void read_group(struct test_search *search, struct source_file *file,
                       const struct directive *end)
{
    struct conditions *conditions = &search->tests->conditions;
    struct spot spot = condition_side(conditions, file, end->earlier)->cause;

    if (!spot.file || spot.directive->within != end->within)
        return;
    struct arch_test test = {TEST_GROUP,
                             spot,
                             spot,
                             {spot.directive->token, end->token + 1},
                             spot.directive->token,
                             .is_reached =
                                 condition_side(conditions, file, spot.directive)->is_asked};
    test.outcome = (struct by_target){.follows = true, .cause = spot};
    for (size_t slot = 0; slot < SLOTS; slot++)
        test.outcome.on[slot] = (float)arch_side_taken(search->tests, spot, slot)->line;
    add_test(search, test);
}

static enum test_kind kind_of_use(struct syntax *use, const struct by_target *value)
{
    if (value->is_code || str_starts(syntax_word(use), STR("NV_")))
        return TEST_CODE;
    while (use->parent && (use->role == ROLE_CALLEE || use->parent->kind == SYNTAX_PARENTHESES ||
                           syntax_word_is(use->parent, "! && ||")))
        use = use->parent;
    if (use->role == ROLE_CONDITION && use->parent->kind != SYNTAX_LOOP)
        return TEST_CONDITION;
    while (use && use->role != ROLE_TEMPLATE_ARGUMENTS && use->kind != SYNTAX_BLOCK)
        use = use->parent;
    return use && use->role == ROLE_TEMPLATE_ARGUMENTS ? TEST_ARGUMENT : TEST_VALUE;
}

/* Of the target's number, what counts is the comparison that it stands in. */
static void read_use(struct test_search *search, struct source_file *file, size_t at)
{
    struct conditions *conditions = &search->tests->conditions;
    struct text *text = source_text(file);
    const struct token *name = text_token(text, at);
    const bool *is_reached =
        condition_side(conditions, file, directive_around(file, name->line))->is_taken;
    struct syntax *use = syntax_at(text, at);

    if (!memchr(is_reached, true, SLOTS) || !syntax_statement(use) ||
        syntax_use(use) == USED_AS_DECLARED)
        return;
    struct syntax *whole = syntax_call_of(use) ? syntax_call_of(use) : syntax_whole_name(use);
    bool takes_arguments =
        syntax_use(use) == USED_AS_FUNCTION && !map_get(&conditions->constants, name->text);
    struct by_target value = condition_value(
        conditions, file, (struct token_range){at, takes_arguments ? whole->tokens.end : at + 1});
    while (whole && is_arch_number(&value) &&
           syntax_is((whole = syntax_wrapped(whole)->parent), SYNTAX_BINARY)) {
        struct by_target outer = condition_value(conditions, file, whole->tokens);

        if (outer.is_guessed)
            break;
        value = outer;
        use = whole;
    }
    struct spot spot = {file, NULL, name->line, name->column, (uint32_t)name->text.len};
    struct arch_test test = {
        kind_of_use(use, &value), spot,      value.cause.file ? value.cause : spot, .at = at,
        .outcome = value,         is_reached};
    test.tokens = test.kind == TEST_CONDITION || str_starts(name->text, STR("NV_"))
                      ? syntax_statement(use)->tokens
                      : statement_range(text, at);
    if (value.follows)
        add_test(search, test);
}

static bool follows_target(struct test_search *search, struct source_file *file, size_t at)
{
    struct conditions *conditions = &search->tests->conditions;
    struct str name = text_token(source_text(file), at)->text;
    const struct by_target *constant = map_get(&conditions->constants, name);

    if (!constant && !macro_find(&conditions->macros, name) && !str_starts(name, STR("NV_")) &&
        !str_is(name, ARCH_MACRO))
        return false;
    bool *follows = map_get(&search->follows, name);
    if (!follows) {
        follows = map_entry(search->arena, &search->follows, name, bool);
        *follows = condition_value(conditions, file, (struct token_range){at, at + 1}).follows;
    }
    const struct decl *meant = constant ? decl_of(source_text(file), at) : NULL;
    return meant ? map_get(&search->follows, STR_BYTES(meant)) != NULL : constant || *follows;
}

static void read_file(struct test_search *search, struct source_file *file)
{
    list_each(const struct directive, directive, source_directives(file)) {
        if (str_is(directive->name, "endif") && directive->earlier)
            read_group(search, file, directive);
    }
    range_each(at, text_range(source_text(file))) {
        if (text_token(source_text(file), at)->kind == TOKEN_NAME &&
            follows_target(search, file, at))
            read_use(search, file, at);
    }
}

/* A constexpr function counts as one. */
static bool is_constant(const struct decl *decl)
{
    if (decl->kind == DECL_FUNCTION)
        return decl_has(decl, TRAIT_CONSTEXPR);
    return decl->kind == DECL_ENUMERATOR || (decl_has(decl, TRAIT_CONST | TRAIT_CONSTEXPR) &&
                                             decl_value(decl) && !decl_has(decl, TRAIT_PARAMETER));
}

/* Whether another side of the group gives the constant another value. */
static bool has_rival(struct arena *arena, const struct decl *decl, struct token_range group)
{
    list_each(struct decl *const, other, decls_named_anywhere(decl->text, decl->name)) {
        if (range_holds(group, (*other)->at) &&
            !str_equal(syntax_text(arena, (*other)->node), syntax_text(arena, decl->node)))
            return true;
    }
    return false;
}

/* A constant that holds a test, or that its sides declare, is taken to differ where the test does.
 */
static void add_constants(struct test_search *search, const struct arch_test *test)
{
    struct map *constants = &search->tests->conditions.constants;

    if (test->outcome.is_code || !arch_test_tells_gpus_apart(test))
        return;
    list_each(struct decl *const, entry, text_decls(source_text(test->spot.file))) {
        const struct decl *decl = *entry;
        bool holds_test = range_holds(decl->node->tokens, test->at);

        if (!(holds_test || (test->kind == TEST_GROUP && range_holds(test->tokens, decl->at))) ||
            !is_constant(decl) || !(holds_test || has_rival(search->arena, decl, test->tokens)))
            continue;
        struct by_target *value = map_entry(search->arena, constants, decl->name, struct by_target);
        if (!value->follows) {
            *value = test->outcome;
            value->is_guessed = !is_arch_number(value);
        }
        map_add(search->arena, &search->follows, STR_BYTES(decl));
    }
}

static bool names_the_target(struct str text)
{
    struct str line, word;

    if (str_has(text, STR("CUDA_ARCH")) || str_has(text, STR("NV_IF_")) ||
        str_has(text, STR("NV_DISPATCH_TARGET")))
        return true;
    while (str_next(&text, '#', &line)) {
        line = str_slice(line, 0, str_find_char(line, '\n'));
        while (str_next_word(&line, is_name_char, &word)) {
            if (is_like_arch_macro(word))
                return true;
        }
    }
    return false;
}

/* The -D flags, as a header. */
static struct source_file *command_line_macros(struct analysis *analysis)
{
    struct source_file *file = arena_new(&analysis->arena, struct source_file);
    struct buffer text = {0};

    list_each(const struct str, macro, &analysis->context->invocation->macros) {
        struct str name = *macro, value = STR("1");

        str_cut(name, STR("="), &name, &value);
        buffer_format(&text, "#define %.*s %.*s\n", STR_ARG(name), STR_ARG(value));
    }
    *file = (struct source_file){STR("<command line>"), buffer_finish(&text, &analysis->arena),
                                 .arena = &analysis->arena};
    return file;
}

struct arch_tests *view_arch_tests(struct view *view)
{
    struct test_search search = {view, &view->analysis->arena, .tests = view->arch_tests};
    struct source_file_list files = {0};

    if (search.tests)
        return search.tests;
    search.tests = view->arch_tests = arena_new(search.arena, struct arch_tests);
    if (!view_has_file(view, names_the_target))
        return search.tests;
    struct conditions *conditions = &search.tests->conditions;
    *conditions = (struct conditions){search.arena, .compiled = view_plain_code(view)->text};
    macro_index_add(search.arena, &conditions->macros, command_line_macros(view->analysis));
    list_each(const struct str, path, text_paths(conditions->compiled)) {
        struct source_file *file = sources_get(view->analysis->context->sources, *path);

        if (file && !source_files_have(&files, file)) {
            list_push(search.arena, &files, file);
            macro_index_add(search.arena, &conditions->macros, file);
        }
    }
    for (size_t round = 0, known = SIZE_MAX; round < ROUNDS && known != conditions->constants.count;
         round++) {
        known = conditions->constants.count;
        search.tests->count = 0;
        for (size_t i = 0; i < files.count; i++)
            read_file(&search, files.items[i]);
        list_each(struct arch_test *const, test, search.tests)
            add_constants(&search, *test);
    }
    return search.tests;
}

struct arch_test_list arch_tests_behind(struct view *view, struct line_span span,
                                        enum following following)
{
    struct arena *arena = &view->analysis->arena;
    struct code *code = view_plain_code(view);
    struct arch_test_list found = {0};
    struct map seen = {0};
    struct {
        LIST_OF(struct line_span);
    } spans = {0};

    list_push(arena, &spans, span);
    for (size_t i = 0; i < spans.count; i++) {
        span = spans.items[i];
        list_each(struct arch_test *const, test, view_arch_tests(view)) {
            if (spans_overlap((*test)->span, span) && arch_test_tells_gpus_apart(*test) &&
                map_add(arena, &seen, STR_BYTES(*test)))
                list_push(arena, &found, *test);
        }
        for (struct place place = {span.file, span.first}; place.line <= span.last; place.line++) {
            range_each(at, code_line(code, place)) {
                struct str word = text_token(code->text, at)->text;

                if (!map_add(arena, &seen, word) ||
                    (following == FOLLOW_MEANT && decls_named(code->text, word)->count > 1))
                    continue;
                list_each(struct decl *const, decl, decls_named(code->text, word)) {
                    if ((*decl)->kind != DECL_NAMESPACE && !decl_has(*decl, TRAIT_GLOBAL))
                        list_push(arena, &spans, span_of(code->files, code->text, (*decl)->tokens));
                }
            }
        }
    }
    return found;
}
