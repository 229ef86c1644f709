/* Finds the errors that the toolchain causes, by rules/data/toolchains.yaml, and points each
 * to the first of its cause. */
#include "base/path.h"
#include "probe/probe.h"
#include "probe/toolchain_facts.h"
#include "project/ownership.h"

/* With no known sign, fewer errors than this in the host's headers are left as they are. */
#define FEWEST_UNEXPLAINED 3

struct mismatch {
    const struct backend_pattern *sign;
    struct member *first;
};

struct mismatch_search {
    struct unit *unit;
    struct fact_list facts;
    struct member_list errors;
    struct {
        LIST_OF(const struct backend_pattern *);
    } signs; /* those whose `given` holds */
    struct {
        LIST_OF(struct mismatch);
    } causes;
};

static void add_facts(struct unit *unit, struct fact_list *known, const struct fact_list *facts)
{
    list_each(const struct fact, fact, facts) {
        if (!facts_get(known, fact->name).ptr)
            facts_set(unit->arena, known, fact->name, fact->value);
    }
}

static bool is_given(const struct backend_pattern *sign, const struct fact_list *facts)
{
    list_each(const struct fact_test, given, &sign->given) {
        struct str value = facts_get(facts, given->name);

        if (!pattern_search(given->pattern, value.ptr ? value : STR(""), 0))
            return false;
    }
    return true;
}

/* An #include line is no use of a template, and so nothing to blame. */
static bool has_user_cause(const struct member *member)
{
    return member->placing != PLACED_NOWHERE &&
           !(member->blamed && member->blamed->kind == FRAME_INCLUDE);
}

static bool shows(struct unit *unit, const struct backend_pattern *sign, struct member *member)
{
    struct diagnostic *diagnostic = member->diagnostic;

    if (!(sign->tools >> diagnostic->tool & 1U) ||
        (sign->method != METHOD_SETTING && has_user_cause(member) &&
         member->placing != PLACED_BY_NAME) ||
        (sign->file && !pattern_search(sign->file, diagnostic->at.path, 0)))
        return false;
    return !sign->pattern || pattern_capture(unit->arena, sign->pattern,
                                             member_full_message(unit, member), &diagnostic->facts);
}

static void blame(const struct mismatch *cause, struct member *member)
{
    if (member->same_setting || member->same_toolchain)
        return;
    if (cause->sign->method == METHOD_SETTING)
        member->same_setting = cause->first;
    else
        member->same_toolchain = cause->first;
}

static struct str cause_name(const struct backend_pattern *sign)
{
    return sign->folding.same.count ? sign->folding.same.items[0] : sign->kind;
}

static void add_to_cause(struct mismatch_search *search, const struct backend_pattern *sign,
                         struct member *member)
{
    list_each(const struct mismatch, cause, &search->causes) {
        if (sign->kind.len && str_equal(cause_name(cause->sign), cause_name(sign))) {
            blame(cause, member);
            return;
        }
    }
    list_push(search->unit->arena, &search->causes, (struct mismatch){sign, member});
}

static const struct backend_pattern *sign_of(struct mismatch_search *search, struct member *member)
{
    struct triples triples = {0};

    triples_add(&triples, member_full_message(search->unit, member));
    for (size_t i = 0; i < search->signs.count; i++) {
        const struct backend_pattern *sign = search->signs.items[i];

        if ((!sign->pattern || sieve_passes(&sign->pattern->sieve, &triples)) &&
            shows(search->unit, sign, member))
            return sign;
    }
    return NULL;
}

/* A header that did not parse leaves the libraries that build on it broken too. What a line of the
 * user's asked for may still be a mistake of its own, unless it fails in that very header. */
static bool is_damage(struct unit *unit, const struct mismatch *cause, struct member *member)
{
    const struct diagnostic *first = cause->first->diagnostic, *diagnostic = member->diagnostic;
    const struct backend_pattern *sign = cause->sign;

    if (diagnostic->tool != first->tool)
        return false;
    if (path_equal(diagnostic->at.path, first->at.path) || member_follows_on(unit, member))
        return true;
    return !has_user_cause(member) &&
           (facts_get(&sign->set, STR("spreads")).len ||
            (sign->file && pattern_search(sign->file, diagnostic->at.path, 0)));
}

static void describe(struct mismatch_search *search, const struct mismatch *cause)
{
    struct diagnostic *diagnostic = cause->first->diagnostic;
    struct fact_list *facts = &diagnostic->facts;

    add_facts(search->unit, facts, &cause->sign->set);
    facts_learn(search->unit->arena, facts, FACT_MISMATCH, cause->sign->kind);
    facts_learn(search->unit->arena, facts, FACT_HEADER_NAME, path_base(diagnostic->at.path));
    struct location noted =
        diagnostic->notes.count ? diagnostic->notes.items[0].at : (struct location){0};
    facts_learn(search->unit->arena, facts, FACT_NOTED_FILE, noted.path);
    /* A deleted file of nvcc's is no place to send anyone. */
    if (search->unit->sources.count != 1 &&
        ownership_is_generated(search->unit->context->ownership, cause->first->at.path))
        cause->first->at = noted;
    toolchain_facts_add_host(search->unit, diagnostic->raw, facts);
}

/* Errors with no known sign count if they are the first, and there are several; in a compile, where
 * the versions are certain, only if those do not fit. */
static void add_unexplained(struct mismatch_search *search, const struct backend_pattern *sign)
{
    struct unit *unit = search->unit;
    struct member *first = search->errors.items[0];
    size_t count = 0;

    while (count < search->errors.count && shows(unit, sign, search->errors.items[count]))
        count++;
    if (!count || !member_leads(first))
        return;
    toolchain_facts_add_host(unit, first->diagnostic->raw, &first->diagnostic->facts);
    if (str_is(facts_value(&first->diagnostic->facts, FACT_HOST_FIT), "too-new") ||
        (!unit->context->toolchain && count >= FEWEST_UNEXPLAINED))
        add_to_cause(search, sign, first);
}

static void find_causes(struct mismatch_search *search)
{
    const struct backend_pattern *fallback = NULL;

    list_each(const struct backend_pattern, sign, &search->unit->knowledge->backend_patterns) {
        if (sign->method == METHOD_UNEXPLAINED)
            fallback = sign;
        else if ((sign->method == METHOD_HEADER || sign->method == METHOD_SETTING) &&
                 is_given(sign, &search->facts))
            list_push(search->unit->arena, &search->signs, sign);
    }
    for (size_t i = 0; i < search->errors.count; i++) {
        struct member *member = search->errors.items[i];
        const struct backend_pattern *sign = member_leads(member) ? sign_of(search, member) : NULL;

        if (sign)
            add_to_cause(search, sign, member);
    }
    if (fallback && !search->causes.count)
        add_unexplained(search, fallback);
}

static bool leads_a_cause(const struct mismatch_search *search, const struct member *member)
{
    list_each(const struct mismatch, cause, &search->causes) {
        if (cause->first == member)
            return true;
    }
    return false;
}

void probe_toolchain(struct unit *unit, const struct member_list *members)
{
    struct mismatch_search search = {.unit = unit};

    for (size_t i = 0; i < members->count; i++) {
        if (members->items[i]->diagnostic->severity == SEVERITY_ERROR)
            list_push(unit->arena, &search.errors, members->items[i]);
    }
    if (!search.errors.count)
        return;
    search.facts = toolchain_facts(unit, search.errors.items[0]->diagnostic);
    if (unit->context->machine)
        add_facts(unit, &search.facts, unit->context->machine);
    for (size_t i = 0; i < search.errors.count; i++) {
        struct diagnostic *error = search.errors.items[i]->diagnostic;
        struct str path = path_normalize(unit->arena, error->at.path);

        add_facts(unit, &error->facts, &search.facts);
        facts_learn(unit->arena, &search.facts, FACT_PREVIOUS,
                    str_join(unit->arena, &STR_LIST(path, error->message), STR(": ")));
    }
    find_causes(&search);
    list_each(const struct mismatch, cause, &search.causes) {
        describe(&search, cause);
        for (size_t i = 0; cause->sign->method != METHOD_SETTING && i < search.errors.count; i++) {
            struct member *member = search.errors.items[i];

            if (!leads_a_cause(&search, member) && is_damage(unit, cause, member))
                blame(cause, member);
        }
    }
}
