/* Floats that are promoted to double by accident: the compiler's types show the promotion, the
 * source that it was not asked for, and the PTX that the work is really done in double. */
#include "checks/promotion.h"

#include "checks/checks.h"

/* What is said of one written line. */
struct promoted_line {
    struct finding *finding;
    struct cure_list cures;
    struct doubt obstacle;
};

static bool has_cause(const struct region *region)
{
    return region->constants.count > 0 || region->calls.count > 0;
}

static void add_instantiation(struct view *view, struct promotion *promotion,
                              struct pairing *pairing)
{
    const struct region *region = pairing->region;

    /* A constant for the operator of a half type does as well as a float. */
    if (pairing_is_accidental(pairing) || !region->step->is_constant ||
        region->destination != TO_OVERLOAD)
        list_push(&view->analysis->arena, &promotion->instantiations, pairing);
}

/* Those that the PTX shows, and the exact ones on their lines, in which no double is to stay. */
static struct promotion_list find_promotions(struct view *view)
{
    struct arena *arena = &view->analysis->arena;
    const struct pairing_list *pairings = view_pairings(view);
    struct map shown = promotions_shown(view, pairings), by_written = {0};
    struct line_map lines = {0};
    struct promotion_list promotions = {0};

    for (size_t i = 0; i < pairings->count; i++) {
        if (map_get(&shown, STR_BYTES(pairings->items[i]->leader)))
            line_map_put(arena, &lines, pairings->items[i]->region->place, view);
    }
    for (size_t i = 0; i < pairings->count; i++) {
        const struct pairing *pairing = pairings->items[i];

        if (!pairing_is_accidental(pairing) || !line_map_get(&lines, pairing->region->place) ||
            map_get(&by_written, STR_BYTES(pairing->written)))
            continue;
        struct promotion *promotion = arena_new(arena, struct promotion);
        *promotion = (struct promotion){.written = pairing->written, .accident = pairing};
        map_put(arena, &by_written, STR_BYTES(pairing->written), promotion);
        list_push(arena, &promotions, promotion);
    }
    for (size_t i = 0; i < pairings->count; i++) {
        struct promotion *promotion = map_get(&by_written, STR_BYTES(pairings->items[i]->written));

        if (promotion &&
            (pairings->items[i] == promotion->accident || has_cause(pairings->items[i]->region)))
            add_instantiation(view, promotion, pairings->items[i]);
    }
    return promotions;
}

/* What stands against one of the expressions that "auto" joins stands against all. */
static void share_doubts(struct arena *arena, const struct promotion_list *promotions)
{
    struct map by_leader = {0};

    for (size_t i = 0; i < promotions->count; i++) {
        struct promotion *promotion = promotions->items[i];

        if (promotion->obstacle.risk ||
            (promotion->doubt.risk && !map_get(&by_leader, STR_BYTES(promotion->accident->leader))))
            map_put(arena, &by_leader, STR_BYTES(promotion->accident->leader), promotion);
    }
    for (size_t i = 0; i < promotions->count; i++) {
        struct promotion *promotion = promotions->items[i];
        const struct promotion *risky = map_get(&by_leader, STR_BYTES(promotion->accident->leader));

        if (risky && !promotion->obstacle.risk)
            promotion->obstacle = risky->obstacle;
        if (risky && !promotion->doubt.risk)
            promotion->doubt = risky->doubt;
    }
}

static void describe_promotion(struct view *view, struct finding *finding,
                               const struct promotion *promotion)
{
    struct analysis *analysis = view->analysis;
    const struct region *region = promotion->accident->region;

    list_each(struct step *const, call, &region->calls) {
        if (step_has_float_twin(*call) && !promotion->type.len && !step_is_whole_power(*call))
            finding_set(analysis, finding, FACT_CALLED, (*call)->name);
    }
    if (!region->has_float && region->has_integer && !region->has_local)
        finding_set(analysis, finding, FACT_OPERAND, STR("integer"));
    finding_set(analysis, finding, promotion->is_mixed ? FACT_TYPE : FACT_FLOAT_TYPE,
                promotion->type);
    finding_set(analysis, finding, FACT_SUFFIXED,
                promotion->cures.items[0]->only_respelt ? STR("")
                                                        : promotion->cures.items[0]->respelt);
}

/* A name that stands for one literal is explained, with the place where that is written. */
static void describe_constant(struct view *view, struct finding *finding, const struct cure *cure)
{
    struct analysis *analysis = view->analysis;
    const struct token_origin *origin = code_origin(view->code, cure->anchor);
    const struct decl *declared = decl_of(view->code->text, cure->anchor);
    struct syntax *literal = syntax_at(view->code->text, cure->anchor);
    struct place definition = {0};

    if (declared && declared->type.builtin == BUILTIN_AUTO) {
        literal = decl_value(declared);
        definition = place_of(&analysis->files, syntax_place(literal));
    } else if (origin && origin->within && !origin->is_macro &&
               !origin->within->macro->takes_arguments &&
               range_length(text_range(origin->text)) == 1) {
        definition = origin_place(view->code, origin);
    } else if (!origin || !origin->is_macro || range_length(origin->range) != 1) {
        return;
    }
    if (scalar_of_literal(literal) != SCALAR_DOUBLE)
        return;
    finding_set(analysis, finding, FACT_CONSTANT,
                declared ? declared->name
                         : origin_token(origin->is_macro ? origin : origin->within)->text);
    finding_set(analysis, finding, FACT_LITERAL, syntax_word(literal));
    if (definition.file && !cure->definition.file && !cure->type.len)
        finding_set(analysis, finding, FACT_DEFINITION, place_text(&analysis->arena, definition));
}

static void finish_line(struct view *view, struct promoted_line *line)
{
    struct finding *finding = line->finding;

    cures_sort(&line->cures);
    struct spelling first = code_spelling(view->code, line->cures.items[0]->anchor);
    struct spelling last = code_spelling(view->code, (*list_last(&line->cures))->anchor);
    finding_point_at(finding, &first);
    if (first.column > 0 && last.column > first.column)
        finding->diagnostic.width = last.column + (uint32_t)last.text.len - first.column;
    for (size_t i = line->cures.count; i-- > 0;)
        describe_constant(view, finding, line->cures.items[i]);
    cures_describe(view, finding, &line->cures);
    finding_set(view->analysis, finding, FACT_OBSTACLE, str_of(line->obstacle.risk));
    finding_set(view->analysis, finding, FACT_CULPRIT, line->obstacle.culprit);
}

static void report(struct view *view, const struct promotion_list *promotions,
                   const struct str_list *targets)
{
    struct analysis *analysis = view->analysis;
    struct line_map by_place = {0};
    struct {
        LIST_OF(struct promoted_line *);
    } lines = {0};

    for (size_t i = 0; i < promotions->count; i++) {
        const struct promotion *promotion = promotions->items[i];

        for (size_t n = 0; n < promotion->cures.count; n++) {
            struct place place = code_spelling(view->code, promotion->cures.items[n]->anchor).place;
            struct promoted_line *line = line_map_get(&by_place, place);
            struct finding *finding =
                line || line_map_get(&analysis->found.explained, place)
                    ? NULL
                    : finding_add(analysis, STR("double-promotion"), place, targets);

            if (finding) {
                line = arena_new(&analysis->arena, struct promoted_line);
                line->finding = finding;
                line_map_put(&analysis->arena, &by_place, place, line);
                list_push(&analysis->arena, &lines, line);
                if (n == 0)
                    describe_promotion(view, finding, promotion);
            }
            if (!line)
                continue;
            list_push(&analysis->arena, &line->cures, promotion->cures.items[n]);
            line->obstacle = line->obstacle.risk ? line->obstacle : promotion->obstacle;
        }
    }
    for (size_t i = 0; i < lines.count; i++)
        finish_line(view, lines.items[i]);
}

bool promotion_is_reported_at(struct view *view, size_t token)
{
    struct finding finding = {.diagnostic = {.rule_id = STR("double-promotion")},
                              .place = code_spelling(view->code, token).place};

    return !line_map_get(&view->analysis->found.explained, finding.place) &&
           !str_list_has(&view->analysis->context->settings->disable, finding.diagnostic.rule_id) &&
           !is_silenced(view->analysis, &finding);
}

/* A use that gets no finding has not asked for its macro to be changed. */
static bool is_kept_in_macro(struct view *view, const struct cure *cure)
{
    const struct token_origin *origin = code_origin(view->code, cure->anchor);

    return origin && origin->within && !promotion_is_reported_at(view, cure->anchor);
}

static bool may_promote(struct view *view)
{
    return view_flow(view)->promotions && view_targets_where(view, gpu_has_slow_double).count;
}

const struct promotion_list *view_promotions(struct view *view)
{
    struct arena *arena = &view->analysis->arena;
    struct cure_list cures = {0};

    if (view->promotions)
        return view->promotions;
    struct promotion_list *promotions = view->promotions = arena_new(arena, struct promotion_list);
    if (!may_promote(view))
        return promotions;
    *promotions = find_promotions(view);
    for (size_t i = 0; i < promotions->count; i++)
        promotion_find_cures(view, promotions->items[i]);
    share_doubts(arena, promotions);
    /* A use that must stay double does not want its macro changed. */
    for (size_t i = 0; i < promotions->count; i++) {
        const struct promotion *promotion = promotions->items[i];

        for (size_t n = 0; n < promotion->cures.count; n++) {
            promotion->cures.items[n]->doubt = promotion->doubt;
            promotion->cures.items[n]->is_withheld =
                promotion->obstacle.risk || is_kept_in_macro(view, promotion->cures.items[n]);
            list_push(arena, &cures, promotion->cures.items[n]);
        }
    }
    cures_place(view, &cures);
    return promotions;
}

static void check_promotion(struct view *view)
{
    if (view_promotions(view)->count == 0)
        return;
    struct str_list targets = view_targets_where(view, gpu_has_slow_double);
    report(view, view_promotions(view), &targets);
}

static void gather_evidence(struct view *view)
{
    if (may_promote(view))
        promotions_shown(view, view_pairings(view));
}

const struct check promotion_check = {.on_view = check_promotion};
const struct check promotion_evidence_check = {.on_view = gather_evidence};
