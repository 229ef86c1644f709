/* Which of a call's candidates comes nearest, and what must be asked to know that. */
#include "probe/verdict.h"

#include <stdlib.h>

#define MOST_RIVALS 3
#define MOST_OTHERS_BYTES 150

struct rival {
    const struct callee *callee;
    size_t faults, unlike, order;
    bool is_miscounted;
    size_t blamed; /* the first argument that it refuses, from 1; 0 for none, or a wrong count */
};

struct rival_list {
    LIST_OF(struct rival);
};

struct pairs call_pairs(struct inquiry *inquiry, const struct failed_call *failed,
                        const struct callee *callee)
{
    return (struct pairs){inquiry, syntax_part(failed->call, ROLE_ARGUMENTS)->at + 1,
                          &failed->arguments, &callee->parameters, callee->rejected};
}

static struct rival rival_of(struct inquiry *inquiry, const struct failed_call *failed,
                             size_t index)
{
    const struct callee *callee = &failed->candidates.items[index];
    struct pairs pairs = call_pairs(inquiry, failed, callee);
    struct slot_list arguments = failed->arguments;
    size_t count = callee_filled(callee, arguments.count);
    bool takes = callee_takes(callee, arguments.count);

    arguments.count = takes ? count : arguments.count; /* a pack takes any that are left */
    pairs.arguments = &arguments;
    struct gap gap = pairing_gap(&pairs, count);
    struct rival rival = {callee, gap.length + gap.refused, gap.unlike, index, !takes, 0};
    for (size_t i = count; takes && i-- > 0;)
        rival.blamed = pair_fit(&pairs, i, i).is_refused ? i + 1 : rival.blamed;
    rival.faults += !rival.faults; /* each has one, be it in its deduction */
    return rival;
}

static int by_fit(const struct rival *a, const struct rival *b)
{
    if (a->faults != b->faults)
        return compare_numbers(a->faults, b->faults);
    return a->unlike != b->unlike ? compare_numbers(a->unlike, b->unlike)
                                  : a->is_miscounted - b->is_miscounted;
}

static int by_fit_and_order(const void *a, const void *b)
{
    const struct rival *first = a, *second = b;

    return by_fit(first, second) ? by_fit(first, second)
                                 : compare_numbers(first->order, second->order);
}

static struct rival_list rank(struct inquiry *inquiry, const struct failed_call *failed)
{
    struct rival_list rivals = {0};

    for (size_t i = 0; i < failed->candidates.count; i++)
        list_push(inquiry->arena, &rivals, rival_of(inquiry, failed, i));
    qsort(rivals.items, rivals.count, sizeof(*rivals.items), by_fit_and_order);
    return rivals;
}

/* Whether the argument that is refused looks like that of another parameter. */
static bool may_be_misplaced(const struct pairs *pairs, size_t at)
{
    const struct slot *argument = &pairs->arguments->items[at];
    size_t passed = pairs->arguments->count;

    for (size_t i = 0; i < pairs->parameters->count && i <= passed; i++) {
        const struct slot *other = i < passed ? &pairs->arguments->items[i] : NULL;
        bool is_skipped = i == at + 1 && passed < pairs->parameters->count;

        if (i == at || (other && !is_skipped && pair_fit(pairs, i, i).is_alike))
            continue;
        if (other && other->is_rejected)
            return true;
        if (pair_fit(pairs, at, i).is_alike)
            return true;
        /* A number that is accepted may have been converted. */
        if (other && !other->type.len && !str_has(argument->type, STR("*")) &&
            !str_has(pairs->parameters->items[at].type, STR("*")) &&
            !str_has(pairs->parameters->items[i].type, STR("*")))
            return true;
    }
    return false;
}

static void pose_candidate(const struct pairs *pairs, const struct rival *rival, bool is_nearest)
{
    size_t passed = pairs->arguments->count, count = callee_filled(rival->callee, passed);

    pairing_pose_gap(pairs, count);
    if (!is_nearest || rival->is_miscounted)
        return;
    if (count == passed && passed < pairs->parameters->count)
        pairing_pose_gap(pairs, passed + 1);
    for (size_t i = 0; rival->blamed && i < count; i++) {
        pair_pose(pairs, rival->blamed - 1, i);
        pair_pose(pairs, i, rival->blamed - 1);
    }
}

bool call_pose(struct inquiry *inquiry, const struct failed_call *failed)
{
    if (!failed->candidates.count || !failed->arguments.count)
        return false;
    struct rival_list rivals = rank(inquiry, failed);
    const struct rival *best = rivals.items;
    struct pairs pairs = call_pairs(inquiry, failed, best->callee);
    /* Until the compiler is asked, a template looks nearer than one that spells a type otherwise.
     */
    bool is_clear = rivals.count == 1 ||
                    (best->faults == 1 && best->unlike <= 1 && by_fit(best, best + 1) != 0 &&
                     !(best->callee->failed_deduction && best->unlike && best[1].faults == 1));
    size_t at = best->blamed - 1;
    bool is_explained =
        best->blamed ? pairing_swap(&pairs, at, true) != at || !may_be_misplaced(&pairs, at)
                     : best->callee->failed_deduction || best->callee->template_arguments.len ||
                           (best->unlike == 0 && failed->is_overloaded);
    bool is_any_counted_right = false;

    list_each(const struct rival, rival, &rivals)
        is_any_counted_right |= !rival->is_miscounted;
    /* With the types that the compiler prints for overloads, the count says it all. */
    if ((is_clear && is_explained) ||
        (rivals.count > MOST_RIVALS && !is_any_counted_right && best->unlike <= 1))
        return false;
    list_each(const struct rival, rival, &rivals) {
        pairs = call_pairs(inquiry, failed, rival->callee);
        pose_candidate(&pairs, rival, rival == best);
    }
    return true;
}

static struct str wanted_by(const struct rival *rival)
{
    return rival->blamed ? rival->callee->parameters.items[rival->blamed - 1].type : STR("");
}

static struct str reason_of(struct arena *arena, const struct rival *rival, size_t passed)
{
    size_t count = callee_filled(rival->callee, passed);

    if (rival->blamed)
        return str_format(arena, "wants '%.*s' for argument %zu", STR_ARG(wanted_by(rival)),
                          rival->blamed);
    if (rival->is_miscounted)
        return str_format(arena, "takes %zu argument%s", count, count == 1 ? "" : "s");
    if (rival->callee->template_arguments.len)
        return STR("does not take these template arguments");
    return rival->callee->failed_deduction ? STR("fails deduction") : STR("does not match");
}

static void learn_others(struct inquiry *inquiry, const struct rival_list *rivals, size_t first)
{
    struct str_list shown = {0};
    size_t bytes = 0, others = rivals->count - first;

    for (size_t i = first; i < rivals->count; i++) {
        bytes += rivals->items[i].callee->signature.len;
        if (bytes <= MOST_OTHERS_BYTES)
            list_push(inquiry->arena, &shown, rivals->items[i].callee->signature);
    }
    struct str text = quoted_list(inquiry->arena, &shown, shown.count < others ? ", " : " and ");
    if (shown.count < others)
        text = str_format(inquiry->arena, "%s%s%zu%s", text.ptr, text.len ? " and " : "",
                          others - shown.count, text.len ? " more" : ", not shown");
    inquiry_learn(inquiry, FACT_OVERLOADS, text);
}

static void learn_rivals(struct inquiry *inquiry, const struct rival_list *rivals, size_t tied,
                         size_t passed)
{
    struct arena *arena = inquiry->arena;
    struct str_list lines = {0};

    for (size_t i = 0; i < tied && i < MOST_RIVALS; i++)
        list_push(arena, &lines,
                  str_format(arena, "'%.*s' %s", STR_ARG(rivals->items[i].callee->signature),
                             reason_of(arena, &rivals->items[i], passed).ptr));
    inquiry_learn(inquiry, FACT_CALL_FAULT, STR("tie"));
    inquiry_learn(inquiry, FACT_RIVALS, str_join(arena, &lines, STR("\n")));
    learn_others(inquiry, rivals, lines.count);
}

/* Of several that are as near, one may speak for all if they have the same complaint. */
static bool agree(struct arena *arena, const struct rival *a, const struct rival *b, size_t passed)
{
    return a->blamed ? a->blamed == b->blamed
                     : str_equal(reason_of(arena, a, passed), reason_of(arena, b, passed));
}

bool call_choose(struct inquiry *inquiry, struct failed_call *failed)
{
    if (!failed->candidates.count)
        return false;
    struct arena *arena = inquiry->arena;
    struct rival_list rivals = rank(inquiry, failed);
    const struct rival *best = rivals.items;
    struct pairs pairs = call_pairs(inquiry, failed, best->callee);
    size_t tied = 0, passed = failed->arguments.count;
    struct str_list wanted = {0};
    bool all_agree = true;

    for (; tied < rivals.count && by_fit(best, best + tied) == 0; tied++) {
        all_agree &= agree(arena, best, best + tied, passed);
        str_list_add_once(arena, &wanted, wanted_by(best + tied));
    }
    if (!all_agree) {
        learn_rivals(inquiry, &rivals, tied, passed);
        return false;
    }
    failed->callee = *best->callee;
    failed->has_wrong_count = !callee_takes(best->callee, passed);
    for (size_t i = 0; best->blamed && i < callee_filled(best->callee, passed); i++)
        failed->arguments.items[i].is_rejected |= pair_fit(&pairs, i, i).is_refused;
    learn_others(inquiry, &rivals, 1);
    if (best->blamed ? wanted.count > 1 : tied > 1)
        inquiry_learn(inquiry, FACT_TIED, quoted_list(arena, &wanted, " or "));
    return true;
}
