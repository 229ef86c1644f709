#include "knowledge/prefilter.h"

#include "knowledge/knowledge.h"

/* Where the bits of `refuses` and `some_are_not` start. */
enum {
    NO_NOTES,
    NO_CHAIN,
    SEVERITIES,
    TOOLS = 8,
    KINDS = 24,
    NO_KIND = 63
};

struct posting {
    struct posting *next;
    size_t demand;
    uint16_t last_triple;
};

/* A fact's name counts as one more triple of the texts. */
static uint16_t triple_of_name(struct str name, bool is_captured)
{
    return (uint16_t)((str_hash(name) + is_captured) % TRIPLE_BITS);
}

void traits_add(struct traits *traits, const struct diagnostic *diagnostic, struct str message,
                const struct meaning *meaning)
{
    uint64_t is = (uint64_t)!diagnostic->notes.count << NO_NOTES |
                  (uint64_t)!diagnostic->frames.count << NO_CHAIN |
                  1ULL << (SEVERITIES + diagnostic->severity) | 1ULL << (TOOLS + diagnostic->tool) |
                  1ULL << (meaning->kind == SIGN_COUNT ? NO_KIND : KINDS + meaning->kind);

    traits->some_are_not |= ~is;
    triples_add(&traits->texts, message);
    list_each(const struct fact, fact, &diagnostic->facts)
        triples_put(&traits->texts, triple_of_name(fact->name, false));
    list_each(const struct fact, capture, &meaning->captures) {
        triples_put(&traits->texts, triple_of_name(capture->name, true));
        triples_add(&traits->texts, capture->value);
    }
}

/* Its first test of a fact, if only a stage or the message's kind can have set that. */
static const struct fact_test *needed_fact(const struct condition *condition)
{
    const struct fact_test *test = condition->facts.count ? condition->facts.items : NULL;

    if (!test || condition->uses || computed_fact(test->name) != FACT_COUNT)
        return NULL;
    for (size_t i = 0; i < FIELD_COUNT; i++) {
        list_each(struct pattern *const, pattern, &condition->fields[i]) {
            if (str_has((*pattern)->text, test->name))
                return NULL;
        }
    }
    return test;
}

static uint64_t refused_by(const struct condition *condition)
{
    const struct pattern_list *fields = condition->fields;

    return (uint64_t)(fields[FIELD_NOTE].count > 0) << NO_NOTES |
           (uint64_t)(fields[FIELD_FRAME].count || fields[FIELD_CALL].count) << NO_CHAIN |
           (condition->severities ? (~condition->severities & 0x3FULL) << SEVERITIES : 0) |
           (condition->tools ? (~condition->tools & 0xFFFFULL) << TOOLS : 0) |
           (condition->kinds ? ~(uint64_t)condition->kinds << KINDS : 0);
}

/* The next demand is looked at if the texts have both triples. */
static void post(struct arena *arena, struct prefilter *prefilter, uint16_t first, uint16_t last)
{
    struct posting *posting = arena_new(arena, struct posting);

    *posting = (struct posting){prefilter->by_triple[first], prefilter->count, last};
    prefilter->by_triple[first] = posting;
}

static void post_sieve(struct arena *arena, struct prefilter *prefilter, const struct sieve *sieve)
{
    list_each(const struct text_ends, ends, sieve)
        post(arena, prefilter, ends->first, ends->last);
}

static void post_condition(struct arena *arena, struct prefilter *prefilter,
                           const struct condition *condition)
{
    const struct pattern_list *message = &condition->fields[FIELD_MESSAGE];
    const struct fact_test *test = needed_fact(condition);

    if (message->count && message->items[0]->sieve.count) {
        post_sieve(arena, prefilter, &message->items[0]->sieve);
    } else if (test) {
        uint16_t set = triple_of_name(test->name, false),
                 captured = triple_of_name(test->name, true);

        post(arena, prefilter, set, set);
        post_sieve(arena, prefilter, &test->pattern->sieve);
        if (!test->pattern->sieve.count)
            post(arena, prefilter, captured, captured);
    } else {
        *list_last(&prefilter->unposted) |= 1ULL << prefilter->count % 64;
    }
}

void prefilter_add(struct arena *arena, struct prefilter *prefilter, const void *owner,
                   const struct condition_list *conditions)
{
    list_each(const struct condition, condition, conditions) {
        if (prefilter->count % 64 == 0)
            list_push(arena, &prefilter->unposted, 0);
        post_condition(arena, prefilter, condition);
        list_push(arena, prefilter, (struct demand){refused_by(condition), owner, condition});
    }
}

/* Clears the lowest bit, and returns its position. */
static size_t take_bit(uint64_t *bits)
{
    size_t position = (size_t)__builtin_ctzll(*bits);

    *bits &= *bits - 1;
    return position;
}

struct demand_list prefilter_select(struct arena *arena, const struct prefilter *prefilter,
                                    const struct traits *traits)
{
    uint64_t *open = arena_alloc(arena, prefilter->unposted.count * sizeof(uint64_t));
    struct demand_list selected = {0};

    for (size_t word = 0; word < COUNT_OF(traits->texts.bits); word++) {
        for (uint64_t bits = traits->texts.bits[word]; bits;) {
            const struct posting *posting = prefilter->by_triple[word * 64 + take_bit(&bits)];

            for (; posting; posting = posting->next) {
                if (triples_have(&traits->texts, posting->last_triple))
                    open[posting->demand / 64] |= 1ULL << posting->demand % 64;
            }
        }
    }
    for (size_t word = 0; word < prefilter->unposted.count; word++) {
        for (uint64_t bits = open[word] | prefilter->unposted.items[word]; bits;) {
            const struct demand *demand = &prefilter->items[word * 64 + take_bit(&bits)];

            if (!(demand->refuses & ~traits->some_are_not))
                list_push(arena, &selected, demand);
        }
    }
    return selected;
}
