/* A kernel that does nothing on any target that is built, and would on another. */
#include "checks/checks.h"

#include "checks/arch_tests.h"
#include "cxx/type_text.h"
#include "settings/invocation.h"
#include "symbols/demangle.h"

#define UNNAMED_NAMESPACE "_GLOBAL__N_"
#define MOST_NAMED_TESTS 4
#define MOST_TRIES 4 /* side passes for one kernel */

struct suspect {
    const struct view_list *built;
    struct view *view;
    struct str symbol, signature;
    const struct decl *kernel;
    struct arch_test_list tests;
    bool has_working_twin; /* another instantiation or overload is not empty */
};

/* The symbol of a kernel in an unnamed namespace differs between runs. */
static bool does_work(struct view *view, const struct suspect *suspect)
{
    const struct ptx_module *module = view_module(view);
    bool is_unnamed = !view->is_built && str_has(suspect->symbol, STR(UNNAMED_NAMESPACE));

    list_each(const struct ptx_function, function, &module->functions) {
        if (is_unnamed ? str_equal(demangle_symbol(&view->analysis->arena, function->name),
                                   suspect->signature)
                       : str_equal(function->name, suspect->symbol))
            return !ptx_does_nothing(module, function);
    }
    return false;
}

/* Of several overloads, the instantiated code tells which it is. */
static const struct decl *definition_of(const struct suspect *suspect, struct str name)
{
    struct code *code = view_plain_code(suspect->view);
    struct decl_list kernels = {0};

    list_each(struct decl *const, decl, decls_named(code->text, name)) {
        if (decl_has(*decl, TRAIT_GLOBAL) && decl_body(*decl))
            list_push(code->arena, &kernels, *decl);
    }
    if (kernels.count < 2)
        return kernels.count ? kernels.items[0] : NULL;
    list_each(struct typed_function *const, typed, view_typed(suspect->view)) {
        if (!str_equal((*typed)->name, name) ||
            !str_equal(demangle_symbol(code->arena, (*typed)->symbol), suspect->signature))
            continue;
        list_each(struct decl *const, kernel, &kernels) {
            if (span_holds(span_of(code->files, code->text, (*kernel)->tokens), (*typed)->place))
                return *kernel;
        }
    }
    return NULL;
}

static bool is_launched_or_exported(struct arena *arena, const struct suspect *suspect)
{
    const struct decl *kernel = suspect->kernel;

    return !(decl_has(kernel, TRAIT_STATIC) || str_has(suspect->symbol, STR(UNNAMED_NAMESPACE))) ||
           text_mentions(arena, kernel->text, kernel->name).count >
               decls_named(kernel->text, kernel->name)->count;
}

/* Spares the side pass where one #if plainly takes out all that is done with the parameters. */
static bool plainly_works(const struct suspect *suspect, size_t slot)
{
    struct arch_tests *all = view_arch_tests(suspect->view);
    const struct arch_test *test = suspect->tests.items[0];
    struct text *text = source_text(test->spot.file);
    size_t built = slot_of(suspect->view->virtual_arch);
    struct token_range side = arch_test_side(all, test, slot);
    const struct decl *function = decl_around(syntax_at(text, side.first), DECL_FUNCTION);
    struct decl_list parameters = decl_parameters(&suspect->view->analysis->arena, function);

    if (suspect->has_working_twin || test->kind != TEST_GROUP ||
        range_find(text, arch_test_side(all, test, built), STR("=")) != NO_TOKEN)
        return false;
    list_each(const struct arch_test *const, other, &suspect->tests) {
        if (*other != test && (*other)->is_reached[built])
            return false;
    }
    list_each(struct decl *const, parameter, &parameters) {
        if ((*parameter)->type.pointers && !(*parameter)->type.is_const &&
            range_find(text, side, (*parameter)->name) != NO_TOKEN)
            return true;
    }
    return false;
}

static bool differs_from_all(const struct suspect *suspect, const struct view_list *views,
                             size_t slot)
{
    list_each(struct view *const, view, views) {
        bool differs = false;

        list_each(const struct arch_test *const, test, &suspect->tests)
            differs |= arch_test_separates(*test, slot, slot_of((*view)->virtual_arch));
        if (!differs)
            return false;
    }
    return true;
}

/* The nearest target that gives the kernel work to do; empty if none is found. */
static struct str target_with_body(const struct suspect *suspect)
{
    struct analysis *analysis = suspect->view->analysis;
    struct str_list targets = other_targets(suspect->view);
    struct view_list tried = {0};

    list_each(struct view *const, view, suspect->built)
        list_push(&analysis->arena, &tried, *view);
    list_each(const struct str, target, &targets) {
        if (!differs_from_all(suspect, &tried, slot_of(*target)) ||
            (tried.count >= suspect->built->count + MOST_TRIES &&
             !analysis->context->settings->error.count))
            continue;
        list_push(&analysis->arena, &tried, view_for(suspect->view, *target));
        if (plainly_works(suspect, slot_of(*target)) || does_work(*list_last(&tried), suspect))
            return *target;
    }
    return (struct str){0};
}

/* A target that is newer than the toolkit cannot be tried. */
static bool needs_newer_toolkit(const struct suspect *suspect)
{
    return differs_from_all(suspect, suspect->built, SLOT_NEWEST) &&
           plainly_works(suspect, SLOT_NEWEST);
}

/* No GPU that is old enough for it can run this build, and the host asks which GPU it has. */
static bool is_fallback(const struct suspect *suspect, struct str cure)
{
    const struct text *text = suspect->kernel->text;

    return arch_number(cure) < arch_number(suspect->view->virtual_arch) &&
           range_find_any(text, text_range(text), "major cudaDevAttrComputeCapabilityMajor") !=
               NO_TOKEN;
}

static bool is_among(const struct arch_test_list *tests, const struct arch_test *test)
{
    list_each(const struct arch_test *const, other, tests) {
        if (*other == test)
            return true;
    }
    return false;
}

static void report(const struct suspect *suspect, struct str cure)
{
    struct analysis *analysis = suspect->view->analysis;
    const struct invocation *invocation = analysis->context->invocation;
    struct str_list targets = {0}, places = {0};

    list_each(struct view *const, view, suspect->built)
        str_list_append(&analysis->arena, &targets, view_targets(*view));
    struct finding *finding =
        finding_add_at(suspect->view, STR("arch-empty-kernel"), suspect->kernel->at, &targets);
    if (!finding)
        return;
    struct code *code = view_plain_code(suspect->view);
    struct arch_test_list surely_reached = arch_tests_behind(
        suspect->view, span_of(code->files, code->text, suspect->kernel->tokens), FOLLOW_MEANT);
    list_each(const struct arch_test *const, test, &suspect->tests) {
        if (places.count < MOST_NAMED_TESTS &&
            arch_test_separates(*test, cure.len ? slot_of(cure) : SLOT_NEWEST,
                                slot_of(suspect->view->virtual_arch)) &&
            is_among(&surely_reached, *test))
            str_list_add_once(&analysis->arena, &places,
                              place_text(&analysis->arena, spot_place(analysis, (*test)->cause)));
    }
    finding_set(analysis, finding, FACT_KERNEL,
                suspect->has_working_twin ? suspect->signature : suspect->kernel->name);
    finding_set(analysis, finding, FACT_KEEPER, str_from(cure, sizeof("sm")));
    finding_set(analysis, finding, FACT_BRANCH, str_join(&analysis->arena, &places, STR(" or ")));
    finding_set(analysis, finding, FACT_VIRTUAL, (*list_last(suspect->built))->virtual_arch);
    if (!invocation_has(invocation, OPTION_ARCH) && !invocation_has(invocation, OPTION_GENCODE))
        finding_set(analysis, finding, FACT_BY_DEFAULT, STR("yes"));
}

/* `judged` has the tests behind each kernel, which all of its instantiations share. */
static void judge(struct suspect suspect, struct map *judged)
{
    struct code *code = view_plain_code(suspect.view);
    const struct ptx_module *module = view_module(suspect.view);
    struct str name = function_name(code->arena, suspect.signature);

    for (size_t i = 1; i < suspect.built->count; i++) {
        if (does_work(suspect.built->items[i], &suspect))
            return;
    }
    suspect.kernel = definition_of(&suspect, unqualified_name(name));
    if (!suspect.kernel)
        return;
    bool is_new = !map_get(judged, STR_BYTES(suspect.kernel));
    struct arch_test_list *tests =
        map_entry(code->arena, judged, STR_BYTES(suspect.kernel), struct arch_test_list);
    if (is_new && is_launched_or_exported(code->arena, &suspect))
        *tests = arch_tests_behind(suspect.view,
                                   span_of(code->files, code->text, suspect.kernel->tokens),
                                   FOLLOW_NAMESAKES);
    suspect.tests = *tests;
    if (tests->count == 0)
        return;
    list_each(const struct ptx_function, other, &module->functions) {
        suspect.has_working_twin |=
            !suspect.has_working_twin && other->is_entry &&
            str_has(other->name, suspect.kernel->name) &&
            str_equal(function_name(code->arena, demangle_symbol(code->arena, other->name)),
                      name) &&
            !ptx_does_nothing(module, other);
    }
    struct str cure = target_with_body(&suspect);
    if (cure.len ? !is_fallback(&suspect, cure) : needs_newer_toolkit(&suspect)) {
        report(&suspect, cure);
        tests->count = 0; /* once is enough */
    }
}

static void check_empty_kernels(const struct plan *plan)
{
    struct view *view = plan->built.items[0];
    struct map judged = {0};

    if (view_arch_tests(view)->count == 0)
        return;
    const struct ptx_module *module = view_module(view);
    list_each(const struct ptx_function, function, &module->functions) {
        if (!function->is_entry || !ptx_does_nothing(module, function))
            continue;
        struct str signature = demangle_symbol(&view->analysis->arena, function->name);
        judge((struct suspect){&plan->built, view, function->name, .signature = signature},
              &judged);
    }
}

const struct check empty_kernel_check = {.on_source = check_empty_kernels};
