/* Doubles that pass through a float with no cast, on their way to a double result or a difference.
 */
#include "checks/narrowing.h"

#include "checks/checks.h"

/* The variable, function or "return" that takes the float with no cast; else NULL. */
static struct syntax *receiver_of(const struct pairing *pairing)
{
    const struct region *region = pairing->region;
    const struct written *written = pairing->written;

    if (!region->taker || !region->receiver.len || !written || !pairing->function->is_live ||
        !(region->has_double || region->has_local) || pairing_is_accidental(pairing) ||
        written->is_under_cast ||
        (written->casts.count && !written->names.count && !written->calls.count))
        return NULL;
    bool is_call = region->taker->kind == STEP_CALL;
    for (size_t i = 0; is_call && i < written->calls.count; i++) {
        if (str_equal(syntax_word(callee_name(written->calls.items[i])), region->receiver))
            return callee_name(written->calls.items[i]);
    }
    return is_call || str_equal(syntax_word(written->receiver), region->receiver)
               ? written->receiver
               : NULL;
}

/* By an alias, a macro or a template's parameter, and not by the word "float". */
static bool has_chosen_type(struct code *code, const struct decl *decl)
{
    if (!decl || decl->type.builtin)
        return decl && decl->type.builtin == BUILTIN_FLOAT &&
               !code_is_written_out(code, decl->type.base.first);
    return decl_is(type_decl(decl->type), DECL_TYPE_PARAMETER) ||
           type_resolved(decl->type).builtin == BUILTIN_FLOAT;
}

/* The variable that the statement sets, or the function that it returns from. */
static const struct decl *holder_of(struct syntax *node)
{
    while (node->parent && node->kind != SYNTAX_DECLARATOR && node->kind != SYNTAX_ASSIGNMENT &&
           node->kind != SYNTAX_RETURN && node->kind != SYNTAX_BLOCK)
        node = node->parent;
    if (node->kind == SYNTAX_RETURN)
        return decl_around(node, DECL_FUNCTION);
    return node->kind == SYNTAX_ASSIGNMENT ? decl_meant(syntax_base_name(node->child)) : node->decl;
}

/* Code that names its precision, and keeps doubles beside it, mixes the two on purpose. */
static bool is_mixed_on_purpose(struct code *code, const struct region *region,
                                struct syntax *receiver)
{
    const struct step *last = region->taker;
    struct decl_list callees =
        last->called ? decls_meant(code->arena, receiver) : (struct decl_list){0};

    list_each(struct decl *const, callee, &callees) {
        struct decl_list parameters = decl_parameters(code->arena, *callee);
        size_t index = region->step->user->index;

        if (index < parameters.count && has_chosen_type(code, parameters.items[index]))
            return true;
    }
    while (last->user && last->kind < STEP_STORE)
        last = last->user;
    return last->kind >= STEP_STORE && last->operands[0] &&
           last->operands[0]->scalar == SCALAR_FLOAT && has_chosen_type(code, holder_of(receiver));
}

static struct narrowing_list find_narrowings(struct view *view)
{
    struct analysis *analysis = view->analysis;
    const struct pairing_list *pairings = view_pairings(view);
    struct narrowing_list found = {0};
    struct map by_receiver = {0};

    for (size_t i = 0; i < pairings->count; i++) {
        const struct pairing *pairing = pairings->items[i];
        struct syntax *receiver = receiver_of(pairing);

        if (!receiver ||
            line_map_get(&analysis->found.explained, code_spelling(view->code, receiver->at).place))
            continue;
        if (analysis->context->settings->precision != PRECISION_ALL &&
            is_mixed_on_purpose(view->code, pairing->region, receiver))
            continue;
        enum harm harm = harm_of_narrowing(view, pairing->region);
        if (harm == HARM_NONE)
            continue;
        struct narrowing *narrowing = map_get(&by_receiver, STR_BYTES(receiver));
        if (!narrowing) {
            narrowing = arena_new(&analysis->arena, struct narrowing);
            *narrowing = (struct narrowing){.pairing = pairing, .receiver = receiver, .harm = harm};
            map_put(&analysis->arena, &by_receiver, STR_BYTES(receiver), narrowing);
            list_push(&analysis->arena, &found, narrowing);
        }
        list_push(&analysis->arena, &narrowing->operands, pairings->items[i]);
    }
    return found;
}

static void describe(struct view *view, struct finding *finding, const struct narrowing *narrowing)
{
    struct analysis *analysis = view->analysis;
    struct str name = syntax_word(narrowing->receiver);
    enum step_kind kind = narrowing->pairing->region->taker->kind;

    for (struct syntax *part = narrowing->receiver;
         kind == STEP_STORE && part->role == ROLE_OPERAND; part = part->parent)
        name = part->parent->kind == SYNTAX_MEMBER ? syntax_word(syntax_name(part->parent)) : name;
    if (kind != STEP_RETURN)
        finding_set(analysis, finding, kind == STEP_CALL ? FACT_CALLED : FACT_VARIABLE, name);
    finding_set(analysis, finding, FACT_TYPE, narrowing->type);
    if (narrowing->harm == HARM_TO_DIFFERENCE)
        finding_set(analysis, finding, FACT_OPERAND, STR("subtracted"));
    if (narrowing->has_other_types)
        finding_set(analysis, finding, FACT_GENERIC, STR("yes"));
    if (kind == STEP_CALL && !is_users_name(view->code, narrowing->receiver))
        finding_set(analysis, finding, FACT_BUILTIN, name);
    struct str twin = double_twin_of(view, narrowing->receiver);
    finding_set(analysis, finding, FACT_TWIN, twin);
    if (knowledge_sees(view->code->vocabulary->knowledge, SIGN_POINTER_FUNCTION, twin))
        finding_set(analysis, finding, FACT_STORES, twin);
}

static void describe_cures(struct view *view, struct finding *finding, struct cure_list *cures,
                           const struct cure_list *promoted)
{
    for (size_t i = 0; promoted && i < promoted->count; i++) {
        list_push(&view->analysis->arena, cures, promoted->items[i]);
        finding_set(view->analysis, finding, FACT_PROMOTED, STR("yes"));
    }
    cures_sort(cures);
    for (size_t i = 0; i < cures->count; i++) {
        if (!cures->items[i]->only_respelt)
            finding_set(view->analysis, finding, FACT_OPERANDS, STR("yes"));
    }
    cures_describe(view, finding, cures);
}

/* A line has a fix only if that mends each of its narrowings. */
static void report(struct view *view, const struct narrowing_list *narrowings,
                   const struct line_map *promoted)
{
    struct arena *arena = &view->analysis->arena;

    for (size_t i = 0; i < narrowings->count;) {
        const struct narrowing *first = narrowings->items[i];
        struct place place = code_spelling(view->code, first->receiver->at).place;
        struct finding *finding =
            finding_add_at(view, STR("double-narrowed"), first->receiver->at, view_targets(view));
        struct cure_list cures = {0};
        bool is_curable = true;
        struct doubt doubt = {0};

        for (; i < narrowings->count; i++) {
            const struct narrowing *narrowing = narrowings->items[i];
            struct place own = code_spelling(view->code, narrowing->receiver->at).place;

            if (own.file != place.file || own.line != place.line)
                break;
            is_curable &= narrowing->is_curable;
            doubt = doubt.risk ? doubt : narrowing->doubt;
            for (size_t n = 0; n < narrowing->cures.count; n++)
                list_push(arena, &cures, narrowing->cures.items[n]);
        }
        if (doubt.risk && cures.count > 0)
            cures.items[0]->doubt = doubt;
        if (finding)
            describe(view, finding, first);
        if (finding && is_curable)
            describe_cures(view, finding, &cures, line_map_get(promoted, place));
    }
}

static void check_narrowing(struct view *view)
{
    if (view_flow(view)->narrowings == 0 ||
        (view_targets(view)->count > 0 &&
         view_targets_where(view, gpu_lacks_double).count == view_targets(view)->count))
        return;
    struct narrowing_list narrowings = find_narrowings(view);
    if (narrowings.count == 0)
        return;
    struct line_map promoted = narrowing_find_cures(view, &narrowings);
    report(view, &narrowings, &promoted);
}

const struct check narrowing_check = {.on_view = check_narrowing};
