/* Whether a double that became a float is missed later. */
#include "checks/narrowing.h"
#include "checks/suspects.h"

struct harm_search {
    struct view *view;
    struct map ends; /* of a difference: the variables and members that its operands come from */
};

static bool is_variable_double(const struct step *step)
{
    return step && step->scalar == SCALAR_DOUBLE && !step->is_constant &&
           step_source(step)->scalar == SCALAR_DOUBLE;
}

/* The mark is set once it is a double again. What a library does with a functor's result, only
 * the PTX shows. */
static enum visit_result find_double_result(struct visit *at, void *self)
{
    const struct step *step = at->step;

    if (step_calls(self, step, SIGN_FETCHING_FUNCTION))
        return VISIT_STOP;
    if (step->kind == STEP_COMPARISON)
        return is_variable_double(visit_other_operand(at)) ? VISIT_FOUND : VISIT_STOP;
    if (step->scalar == SCALAR_INTEGER && !step->type.is_void && !step->called)
        return VISIT_STOP;
    if (step->scalar >= SCALAR_FLOAT && !step->called)
        at->mark = step->scalar == SCALAR_DOUBLE;
    if (at->is_end)
        return at->mark || (step->kind == STEP_RETURN && view_flow(self)->round_trips) ? VISIT_FOUND
                                                                                       : VISIT_STOP;
    return VISIT_GO_ON;
}

static enum visit_result find_difference(struct visit *at, void *self)
{
    const struct step *step = at->step, *second = step->operands[1];
    bool is_scaled = (step->kind == STEP_PRODUCT || step->kind == STEP_QUOTIENT) && second &&
                     step->operands[0] && (second->is_constant || step->operands[0]->is_constant);

    if (step->kind == STEP_DIFFERENCE) {
        *(const struct step **)self = step;
        return VISIT_FOUND;
    }
    return !at->is_end && (at->is_copy || is_scaled || step->kind == STEP_NEGATION ||
                           step->kind == STEP_CHOICE || str_is_among(step->name, "fabs abs"))
               ? VISIT_GO_ON
               : VISIT_STOP;
}

/* The difference of doubles that the value is, or NULL. */
static const struct step *difference_in(struct view *view, struct visit value)
{
    const struct step *difference = NULL;

    trace_sources(view->typed, value, find_difference, &difference);
    return difference;
}

/* A position: a double that is no small difference itself, as it is or narrowed. */
static enum visit_result find_position(struct visit *at, void *self)
{
    if (is_variable_double(at->step))
        return difference_in(self, *at) ? VISIT_STOP : VISIT_FOUND;
    return !at->is_end && visit_hands_on(self, at) ? VISIT_GO_ON : VISIT_STOP;
}

static enum visit_result find_real_output(struct visit *at, void *self)
{
    const struct step *step = at->step;

    if (step->kind == STEP_COMPARISON || step_calls(self, step, SIGN_FETCHING_FUNCTION) ||
        (step->scalar == SCALAR_INTEGER && !step->type.is_void && !step->called))
        return VISIT_STOP;
    return at->is_end ? VISIT_FOUND : VISIT_GO_ON;
}

/* Where both sides were narrowed and the difference only decides a branch, it is an estimate. */
static bool difference_counts(struct view *view, const struct visit *at)
{
    struct visit other = {visit_other_operand(at), .frame = at->frame};

    return trace_sources(view->typed, other, find_position, view) &&
           (at->step->scalar == SCALAR_DOUBLE ||
            trace_uses(view->typed, (struct visit){at->step, .frame = at->frame}, find_real_output,
                       view));
}

static enum visit_result find_subtraction(struct visit *at, void *self)
{
    struct view *view = self;

    if (at->step->kind == STEP_DIFFERENCE)
        return difference_counts(view, at) ? VISIT_FOUND : VISIT_STOP;
    return !at->is_end && visit_hands_on(view, at) ? VISIT_GO_ON : VISIT_STOP;
}

/* With the mark, looks for one of the ends; without, collects them. */
static enum visit_result find_end(struct visit *at, void *self)
{
    struct harm_search *search = self;
    const struct step *step = at->step;

    if (step->variable && step->scalar == SCALAR_DOUBLE && step->kind != STEP_STORE) {
        struct arena *arena = &search->view->analysis->arena;
        struct str key = str_format(arena, "%p %.*s", (void *)variable_group(step->variable),
                                    STR_ARG(step->kind == STEP_PART ? step->name : STR("")));

        if (!at->mark)
            map_add(arena, &search->ends, key);
        else if (map_get(&search->ends, key))
            return VISIT_FOUND;
    }
    return at->is_copy && !at->is_end ? VISIT_GO_ON : VISIT_STOP;
}

/* As in "a + t * gap", which is to give b again. */
static enum visit_result find_sum_with_end(struct visit *at, void *self)
{
    struct harm_search *search = self;
    const struct step *step = at->step, *other = visit_other_operand(at);

    if (step->kind == STEP_SUM || step->kind == STEP_DIFFERENCE)
        return trace_sources(search->view->typed,
                             (struct visit){other, .frame = at->frame, .mark = 1}, find_end, search)
                   ? VISIT_FOUND
                   : VISIT_STOP;
    return !at->is_end && (visit_hands_on(search->view, at) || step->kind == STEP_NEGATION ||
                           step->kind == STEP_PRODUCT ||
                           (step->kind == STEP_QUOTIENT && step->operands[0] == at->from))
               ? VISIT_GO_ON
               : VISIT_STOP;
}

enum harm harm_of_narrowing(struct view *view, const struct region *region)
{
    const struct step *value = region->step, *taker = region->taker;
    struct visit narrowed = {.step = value->user};
    bool is_update = taker->kind == STEP_STORE && taker->operands[1]->user; /* f -= d */
    bool is_declared =
        taker->kind != STEP_CALL || taker->called || step_calls(view, taker, SIGN_MOVING_FUNCTION);
    const struct step *difference =
        is_update ? NULL : difference_in(view, (struct visit){.step = value});
    struct harm_search search = {.view = view};

    /* What is computed from floats has no more digits than they have. Most code that narrows before
     * it subtracts wants only an estimate. */
    if (view->analysis->context->settings->precision == PRECISION_ALL && !difference &&
        !is_update && !region->has_float &&
        trace_uses(view->typed, narrowed, find_subtraction, view))
        return HARM_TO_DIFFERENCE;
    if (!difference || !is_declared)
        return trace_uses(view->typed, narrowed, find_double_result, view) ? HARM_TO_RESULT
                                                                           : HARM_NONE;
    for (size_t i = 0; i < 2; i++)
        trace_sources(view->typed, (struct visit){.step = difference->operands[i]}, find_end,
                      &search);
    return trace_uses(view->typed, narrowed, find_sum_with_end, &search) ? HARM_TO_RESULT
                                                                         : HARM_NONE;
}
