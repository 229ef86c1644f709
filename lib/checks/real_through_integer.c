/* A real number that becomes an integer with no cast, only to become a real number again. */
#include "checks/suspects.h"

struct passage {
    struct view *view;
    const struct step *cut;
    bool comes_back;
};

/* A value that has been rounded, or that is about to be by "+ 0.5", has no fraction to lose. */
static enum visit_result find_fraction(struct visit *at, void *self)
{
    const struct step *step = at->step, *second = step->operands[1];
    bool is_sum = step->kind == STEP_SUM || step->kind == STEP_DIFFERENCE;

    if (step->scalar == SCALAR_INTEGER || step_calls(self, step, SIGN_STEP_FUNCTION) ||
        (step->kind == STEP_CONSTANT && is_whole_number(step->value)) ||
        (is_sum && second && second->value == 0.5))
        return VISIT_STOP;
    return !at->is_end &&
                   (visit_hands_on(self, at) || is_sum || step->kind == STEP_PRODUCT ||
                    step->kind == STEP_NEGATION || step_calls(self, step, SIGN_BOUNDING_FUNCTION))
               ? VISIT_GO_ON
               : VISIT_FOUND;
}

static bool scales(const struct step *step)
{
    return step && (step->kind == STEP_PRODUCT || step->kind == STEP_QUOTIENT);
}

/* "x - whole" takes the fraction, "cell * size" snaps to a grid, and "sum / count" divides by
 * weights that are whole: cut fractions would give zero there, which no one overlooks. */
static bool wants_the_whole_part(const struct step *cut, const struct step *back)
{
    const struct step *user = back->user;

    if (!user || user->kind == STEP_DIFFERENCE || user->kind == STEP_COMPARISON ||
        (user->kind == STEP_QUOTIENT && user->operands[1] == back &&
         cut->operands[0]->kind == STEP_SUM))
        return true;
    bool is_offset = user->kind == STEP_SUM && user->operands[1] && user->operands[1]->is_constant;
    return scales(step_only_value(cut->operands[0])) && scales(is_offset ? user->user : user);
}

/* In "int pair = kind + row", the sum is real only because `kind` is. */
static bool is_cut_again(const struct step *cut, const struct step *back)
{
    const struct step *next = back->user && back->user->kind == STEP_SUM ? back->user->user : NULL;

    return next && next->kind == STEP_CONVERSION && next->scalar == SCALAR_INTEGER &&
           !str_equal(step_receiver(next->user), step_receiver(cut->user));
}

/* The mark is set once the integer is another thread's. */
static enum visit_result find_use_as_integer(struct visit *at, void *self)
{
    struct passage *passage = self;
    const struct step *step = at->step, *other = visit_other_operand(at);
    bool is_moved = step_calls(passage->view, step, SIGN_MOVING_FUNCTION) && at->from->index <= 1;

    if (step->kind == STEP_CONVERSION && step->scalar >= SCALAR_FLOAT) {
        if (is_cut_again(passage->cut, step))
            return VISIT_FOUND;
        passage->comes_back = true;
        return !at->mark && wants_the_whole_part(passage->cut, step) ? VISIT_FOUND : VISIT_STOP;
    }
    at->mark |= is_moved;
    bool hands_on = at->is_copy || is_moved || step->kind == STEP_CONVERSION ||
                    step->kind == STEP_CHOICE ||
                    step_calls(passage->view, step, SIGN_SIGN_KEEPING_FUNCTION) ||
                    step_calls(passage->view, step, SIGN_MAXIMUM_FUNCTION) ||
                    (step->kind == STEP_CALL && str_is(step->name, "abs")) ||
                    (step->kind == STEP_SUM && other && !other->is_constant);
    return hands_on && !at->is_end ? VISIT_GO_ON : VISIT_FOUND;
}

/* The written name that takes the value; NULL if there is none, or if it is given a cast. */
static struct syntax *receiver_without_cast(struct view *view, const struct step *cut,
                                            struct str name)
{
    const struct written_list *line = written_on_line(view->code, cut->place);
    struct syntax *receiver = NULL;

    for (size_t i = 0; line && i < line->count; i++) {
        const struct written *written = line->items[i];

        if (!str_equal(syntax_word(written->receiver), name))
            continue;
        list_each(const struct written_cast, cast, &written->casts) {
            if (scalar_of_type(view->code, cast->type) < SCALAR_HALF)
                return NULL;
        }
        receiver = written->receiver;
    }
    return receiver;
}

static void judge_conversion(struct view *view, const struct step *cut)
{
    const struct step *real = cut->operands[0], *taker = cut->user;
    struct passage passage = {view, cut, false};

    if (cut->scalar != SCALAR_INTEGER || !real || real->scalar < SCALAR_FLOAT || cut->is_constant ||
        !step_receiver(taker).len ||
        trace_uses(view->typed, (struct visit){.step = cut}, find_use_as_integer, &passage) ||
        !passage.comes_back ||
        !trace_sources(view->typed, (struct visit){.step = real}, find_fraction, view))
        return;
    struct syntax *receiver = receiver_without_cast(view, cut, step_receiver(taker));
    struct finding *finding =
        receiver ? finding_add_for(view, "real-through-integer", cut, receiver->at) : NULL;
    if (!finding)
        return;
    finding_set(view->analysis, finding, FACT_TYPE,
                real->scalar == SCALAR_DOUBLE ? STR("double") : STR("float"));
    if (taker->kind != STEP_RETURN)
        finding_set(view->analysis, finding, taker->kind == STEP_CALL ? FACT_CALLED : FACT_VARIABLE,
                    step_receiver(taker));
}

/* Most such integers are indices, which the next instruction to read them shows. */
static bool has_suspect(struct str ptx)
{
    for (struct str line, before, name; str_cut(ptx, STR("cvt.rzi."), &before, &ptx);) {
        if (!str_next_line(&ptx, &line) || str_has(line, STR("f32.f32")) ||
            str_has(line, STR("f64.f64")) || !str_cut(line, STR("%"), &before, &name))
            continue;
        size_t use = str_find_word(ptx, str_leading_name(name));
        if (use == STR_NOT_FOUND)
            return true;
        line = str_slice(ptx, 0, use);
        line = str_trim(str_from(line, str_find_last(line, STR("\n")) + 1));
        if (!ptx_opcode_is(line, "mul mad setp shl shr div rem") &&
            !str_starts(line, STR("st.global")))
            return true;
    }
    return false;
}

static void check_real_through_integer(struct view *view)
{
    if (has_suspect(view_ptx(view)))
        judge_steps(view, STEP_CONVERSION, judge_conversion);
}

const struct check real_through_integer_check = {.on_view = check_real_through_integer};
