/* Runs the checks, and takes over the tools' own precision warnings where it can say them better.
 */
#include "checks/checker.h"

#include <stdlib.h>

#include "checks/analysis.h"
#include "checks/checks.h"
#include "knowledge/rulebook.h"
#include "project/side_pass.h"
#include "settings/invocation.h"

#define CHECK_ROW(name) {#name, &name##_check},
static const struct {
    const char *name;
    const struct check *check;
} checks[] = {CHECKS(CHECK_ROW)};

struct precision {
    struct analysis analysis;
    struct plan_list plans;
    size_t planned;                                /* how many PTX files they cover */
    struct diagnostic_list held[COUNT_OF(checks)]; /* the warnings that each check has taken */
};

struct precision *precision_new(const struct context *context)
{
    struct precision *precision = xcalloc(1, sizeof(struct precision));

    analysis_start(&precision->analysis, context);
    return precision;
}

void precision_free(struct precision *precision)
{
    if (precision)
        arena_free(&precision->analysis.arena);
    free(precision);
}

bool precision_is_shown(const struct context *context)
{
    const struct settings *settings = context->settings;

    return settings->precision != PRECISION_OFF && !context->invocation->no_warnings &&
           !str_list_has(&settings->disable, STR("all"));
}

bool precision_is_gated(const struct context *context)
{
    list_each(const struct str, id, &context->settings->error) {
        if (error_id_is_of_findings(context, *id))
            return true;
    }
    return false;
}

bool error_id_is_of_findings(const struct context *context, struct str id)
{
    if (str_is_among(id, "precision target"))
        return true;
    const struct rule *rule = knowledge_rule(rulebook_knowledge(context->rulebook), id);
    return rule && rule_is_for_findings(rule);
}

static struct str check_of_rule(struct analysis *analysis, struct str id)
{
    return knowledge_look_up(analysis_knowledge(analysis), STR("checks"), id);
}

/* A tool's warning is taken only if the finding that replaces it will be printed. */
bool precision_observe(struct precision *precision, const struct diagnostic *diagnostic)
{
    struct analysis *analysis = &precision->analysis;
    const struct context *context = analysis->context;

    if (!context->toolchain || diagnostic->severity != SEVERITY_WARNING ||
        !(precision_is_shown(context) || str_list_has(&context->settings->error, STR("precision"))))
        return true;
    struct str name = check_of_rule(analysis, diagnostic->rule_id);
    for (size_t i = 0; i < COUNT_OF(checks); i++) {
        if (!str_is(name, checks[i].name) || !checks[i].check->replaces)
            continue;
        list_push(&analysis->arena, &precision->held[i],
                  diagnostic_copy(&analysis->arena, diagnostic));
        if (checks[i].check->take)
            checks[i].check->take(analysis, *list_last(&precision->held[i]));
        return false;
    }
    return true;
}

static void run_check(const struct check *check, const struct plan *plan)
{
    if (check->on_source)
        check->on_source(plan);
    for (size_t i = 0; check->on_view && i < plan->views.count; i++)
        check->on_view(plan->views.items[i]);
}

/* To name a rule in `error` is to ask for its check. */
static bool is_wanted(struct analysis *analysis, size_t row)
{
    const struct settings *settings = analysis->context->settings;

    if (!checks[row].check->needs_all || settings->precision == PRECISION_ALL)
        return true;
    list_each(const struct str, id, &settings->error) {
        if (str_is(check_of_rule(analysis, *id), checks[row].name))
            return true;
    }
    return false;
}

/* Plans that were made ahead stand, with all that their views have read, unless PTX has come since.
 */
static struct plan_list plans_of(struct precision *precision)
{
    struct captured_ptx_list captured = side_pass_captured(precision->analysis.context);

    if (captured.count != precision->planned)
        precision->plans = plan_views(&precision->analysis, &captured);
    precision->planned = captured.count;
    return precision->plans;
}

static bool is_checked(const struct context *context)
{
    return context->toolchain && (precision_is_shown(context) || precision_is_gated(context));
}

void precision_work_ahead(struct precision *precision)
{
    if (!is_checked(precision->analysis.context))
        return;
    struct plan_list plans = plans_of(precision);

    list_each(const struct plan, plan, &plans)
        run_check(&promotion_evidence_check, plan);
}

void precision_check(struct precision *precision, bool compiled, const struct sink *sink)
{
    struct analysis *analysis = &precision->analysis;

    if (!is_checked(analysis->context))
        return;
    struct plan_list plans = compiled ? plans_of(precision) : (struct plan_list){0};

    for (size_t i = 0; i < COUNT_OF(checks); i++) {
        const struct check *check = checks[i].check;
        const struct diagnostic_list *held = &precision->held[i];

        for (size_t n = 0; n < plans.count && is_wanted(analysis, i); n++)
            run_check(check, &plans.items[n]);
        bool prints_held = held->count && !check->replaces(analysis, &plans, held);
        for (size_t n = 0; prints_held && n < held->count; n++)
            sink->diagnostic(sink->self, &analysis->arena, held->items[n]);
    }
    announce_findings(analysis, sink);
}
