/* A comparison of __CUDA_ARCH__ that decides host code, for which the macro is not defined. */
#include "checks/checks.h"

#include "checks/arch_tests.h"

struct body {
    const struct decl *function;
    struct line_span span;
};

struct host_survey {
    struct view *view;
    const struct view_list *built;
    struct arch_tests *tests;
    struct {
        LIST_OF(struct body);
    } bodies;
};

/* A definition need not repeat the execution space, and device code may call what is constexpr. */
static bool may_run_on_device(const struct decl *function)
{
    const unsigned traits = TRAIT_DEVICE | TRAIT_GLOBAL | TRAIT_CONSTEXPR;

    list_each(struct decl *const, other, decls_named(function->text, function->name)) {
        if (!decl_body(*other) && decl_has(*other, traits) &&
            decl_same_parameters(*other, function))
            return true;
    }
    return decl_has(function, traits);
}

/* The outermost function around the test, unless device code may read it. */
static const struct decl *host_function_around(const struct host_survey *survey,
                                               const struct arch_test *test)
{
    const struct decl *function = NULL;

    list_each(const struct body, body, &survey->bodies) {
        if (!span_holds(body->span, (struct place){test->span.file, test->spot.line}))
            continue;
        if (may_run_on_device(body->function))
            return NULL;
        function = function ? function : body->function;
    }
    return function;
}

/* A host function that the group defines for new GPUs. The host gets another of that name, or, of
 * one that other units are to call, none. A macro before it may stand for __device__. */
static const struct decl *host_function_within(const struct host_survey *survey,
                                               const struct arch_test *test)
{
    const unsigned unexported = TRAIT_STATIC | TRAIT_INLINE | TRAIT_TEMPLATE | TRAIT_MEMBER;
    struct text *text = source_text(test->spot.file);
    struct token_range newest = arch_test_side(survey->tests, test, SLOT_NEWEST);
    struct token_range host = arch_test_side(survey->tests, test, SLOT_HOST);

    list_each(struct decl *const, entry, text_outline(text)) {
        const struct decl *function = *entry;

        if (function->kind == DECL_FUNCTION && range_holds(newest, function->tokens.first) &&
            range_holds(newest, range_last(function->tokens)) && decl_body(function) &&
            !decl_has(function, TRAIT_MACRO) && type_is_known(function->type) &&
            !may_run_on_device(function) && arch_test_separates(test, SLOT_HOST, SLOT_NEWEST) &&
            (range_find(text, host, function->name) != NO_TOKEN || !decl_has(function, unexported)))
            return function;
    }
    return NULL;
}

/* As "!defined(__CUDA_ARCH__) || ..." does, which shows that the author has thought of the host. */
static bool provides_for_host(const struct host_survey *survey, struct spot spot)
{
    const struct directive *taken = arch_side_taken(survey->tests, spot, SLOT_HOST);
    const struct side *side =
        taken && taken->later ? condition_side(&survey->tests->conditions, spot.file, taken) : NULL;

    return side && !side->condition.on[SLOT_ZERO];
}

/* A static_assert is checked in the device's pass too. */
static bool has_code(const struct host_survey *survey, const struct arch_test *test, size_t slot)
{
    range_each(at, arch_test_side(survey->tests, test, slot)) {
        const struct token *token = text_token(source_text(test->spot.file), at);

        if (token->kind != TOKEN_DIRECTIVE)
            return !str_is(token->text, "static_assert");
    }
    return false;
}

/* Whether the host misses the code of some GPU, or runs code that is meant for old ones. */
static bool group_matters(const struct host_survey *survey, const struct arch_test *test)
{
    bool matters = test->outcome.on[SLOT_HOST] != test->outcome.on[SLOT_NEWEST] &&
                   has_code(survey, test, SLOT_HOST);

    for (size_t slot = SLOT_FIRST_GPU; slot < SLOTS && !matters; slot++)
        matters = test->is_reached[slot] && test->outcome.on[slot] != test->outcome.on[SLOT_HOST] &&
                  has_code(survey, test, slot);
    return matters;
}

/* The built targets that get another answer than the host. */
static struct str_list disagreeing(const struct host_survey *survey, const struct arch_test *test)
{
    struct str_list targets = {0};

    list_each(struct view *const, view, survey->built) {
        size_t slot = slot_of((*view)->virtual_arch);

        if (test->is_reached[slot] && test->outcome.on[slot] != test->outcome.on[SLOT_HOST])
            str_list_append(&survey->view->analysis->arena, &targets, view_targets(*view));
    }
    return targets;
}

/* Constants are followed by their names, which another one may share. A function with
 * parameters is an algorithm with a side for the host. */
static bool means_the_constant(const struct host_survey *survey, const struct arch_test *test,
                               struct str name)
{
    struct code *code = view_plain_code(survey->view);
    struct token_range line = code_line(code, (struct place){test->span.file, test->spot.line});
    const struct decl *meant = decl_of(code->text, range_find(code->text, line, name));

    if (macro_find(&survey->tests->conditions.macros, name) ||
        !map_get(&survey->tests->conditions.constants, name))
        return true;
    return meant && !decl_has(meant, TRAIT_LOCAL) && !decl_parameters(code->arena, meant).count &&
           arch_tests_behind(survey->view, span_of(code->files, code->text, meant->tokens),
                             FOLLOW_NAMESAKES)
               .count;
}

/* Other code that a macro stands for, such as a load, has a side that suits the host. */
static bool chooses_a_kernel(const struct host_survey *survey, const struct arch_test *test)
{
    struct text *text = source_text(test->spot.file);
    const struct macro_definition *macro =
        macro_find(&survey->tests->conditions.macros, text_token(text, test->at)->text);

    return syntax_use(syntax_at(text, test->at)) == USED_AS_KERNEL ||
           (macro && str_has(macro->directive->rest, STR("<<<")));
}

static void judge(const struct host_survey *survey, const struct arch_test *test)
{
    struct analysis *analysis = survey->view->analysis;
    struct str name = text_token(source_text(test->spot.file), test->at)->text;
    const struct decl *function = host_function_around(survey, test);
    struct str_list targets = disagreeing(survey, test);
    bool is_group = test->kind == TEST_GROUP;
    /* A constant from elsewhere does no harm while all agree on it. */
    bool is_borrowed =
        !is_group && (test->cause.file != test->spot.file || test->cause.line != test->spot.line);
    /* Nor does a switch that only GPUs older than those built would set. */
    bool is_obsolete = is_group && !str_has(test->spot.directive->rest, STR("__CUDA_ARCH__")) &&
                       test->outcome.on[SLOT_HOST] == test->outcome.on[SLOT_NEWEST];
    bool surrounds = !function && is_group;

    if (surrounds)
        function = host_function_within(survey, test);
    if (!function || (test->outcome.is_code && !chooses_a_kernel(survey, test)) ||
        provides_for_host(survey, test->cause) ||
        (is_group ? !group_matters(survey, test) : !means_the_constant(survey, test, name)) ||
        ((is_borrowed || is_obsolete) && targets.count == 0))
        return;
    struct finding *finding =
        finding_add_on(survey->view, STR("arch-test-in-host"), test->cause, &targets);
    if (!finding)
        return;
    finding_set(analysis, finding, surrounds ? FACT_SUBJECT : FACT_FUNCTION, function->name);
    finding_set(analysis, finding, FACT_NAME, is_borrowed ? name : STR(""));
    finding_set(analysis, finding, FACT_HOST_USE,
                place_text(&analysis->arena, spot_place(analysis, test->spot)));
}

/* As on the other side of "#ifdef __CUDA_ARCH__", in whatever function. */
static bool only_the_host_asks(const struct host_survey *survey, const struct arch_test *test)
{
    const struct side *side =
        condition_side(&survey->tests->conditions, test->spot.file, test->spot.directive);

    return changes_among(&side->condition, NULL) && !provides_for_host(survey, test->spot) &&
           test->is_reached[SLOT_HOST] &&
           !memchr(test->is_reached + SLOT_FIRST_GPU, true, SLOTS - SLOT_FIRST_GPU);
}

static void check_host_tests(const struct plan *plan)
{
    struct view *view = plan->built.items[0];
    struct host_survey survey = {view, &plan->built, .tests = view_arch_tests(view)};

    if (survey.tests->count == 0)
        return;
    struct code *code = view_plain_code(view);
    list_each(struct decl *const, decl, text_decls(code->text)) {
        if (((*decl)->kind == DECL_FUNCTION || (*decl)->kind == DECL_LAMBDA) && decl_body(*decl))
            list_push(code->arena, &survey.bodies,
                      (struct body){*decl, span_of(code->files, code->text, (*decl)->tokens)});
    }
    list_each(struct arch_test *const, test, survey.tests) {
        if (arch_test_tells_gpus_apart(*test))
            judge(&survey, *test);
        else if (only_the_host_asks(&survey, *test))
            finding_add_on(view, STR("arch-test-in-host"), (*test)->spot, &(struct str_list){0});
    }
}

const struct check host_test_check = {.on_source = check_host_tests};
