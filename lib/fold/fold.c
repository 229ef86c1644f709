#include "fold/mending.h"
#include "fold/reasons.h"
#include "locate/backend/backend.h"

enum round {
    ROUND_MEMBERS, /* each diagnostic of a compiler's, in turn, takes the first reason that holds */
    ROUND_BACKEND, /* before any is placed */
    ROUND_MISTAKES, /* on what is left */
};

enum joining {
    JOIN_OR_LEAD,
    JOIN_BEHIND,
    JOIN_SILENTLY, /* it adds no note */
    JOIN_EACH,     /* as the first, and it may name the cause of several mistakes */
};

/* Why two diagnostics are one mistake. A row has one of the functions. */
struct reason {
    const char *because;
    bool (*holds)(struct folder *folder, struct member *earlier, struct member *member);
    struct member *(*cause)(struct folder *folder, struct member *member);
    void (*pass)(struct folder *folder, struct str because);
    void (*guess)(struct mender *mender);
    void (*guess_at)(struct mender *mender, const struct mistake *mistake); /* at each in turn */
    enum round round;
    enum joining joining;
};

static const struct reason reasons[] = {
    {"it is about the same line of PTX", .pass = fold_by_instruction, .round = ROUND_BACKEND},
    {"it has the same cause, or the same words and place", .pass = fold_by_entry,
     .round = ROUND_BACKEND},
    {"it only sums up the errors before it", .pass = fold_summaries, .round = ROUND_BACKEND},

    {"one setting of the build causes both", .cause = failed_setting, .joining = JOIN_BEHIND},
    {"this toolchain cannot compile these headers", .cause = failed_toolchain,
     .joining = JOIN_SILENTLY},
    {"it was raised in a header that the same directive broke", .cause = broken_header},
    {"it was raised in a header that is read twice", .cause = header_read_twice,
     .joining = JOIN_SILENTLY},
    {"it repeats a message about a library's own code", .holds = repeats_in_library},
    {"it repeats an error for another target or instantiation", .holds = repeats},
    {"an error in a functor upsets the call that uses it", .holds = upsets_its_caller},
    {"it was raised on behalf of the same call", .holds = serves_same_call},
    {"the statement needs an instantiation that failed", .holds = needs_failed_instantiation},
    {"the template fails here whatever its arguments are", .holds = fails_for_any_arguments},
    {"no use of the template works", .holds = fails_at_every_use},
    {"it has the same words and place", .holds = is_identical},
    {"it is about the same token", .holds = is_about_same_token},
    {"each of the two arguments fits the other's parameter", .holds = are_swapped_arguments},
    {NULL /* each of the rule files' folds has its own */, .cause = known_cause,
     .joining = JOIN_EACH},
    {"it is about the arguments of a template that is missing", .cause = missing_template},
    {"one declaration is missing", .cause = same_missing_name},
    {"both names are members of one parameter", .cause = same_holder},
    {"one constant breaks both assertions", .cause = same_constant},
    {"it is about a class that the parser skipped", .cause = skipped_class,
     .joining = JOIN_SILENTLY},
    {"it is about a class whose base is unknown", .cause = unknown_base},
    {"it is about a type that an earlier error left unknown", .cause = damaging_error,
     .joining = JOIN_SILENTLY},
    {"MSVC gives the chain of an instantiation only with its first error",
     .cause = error_with_its_chain},

    {"it is about the same lambda", .pass = fold_by_lambda, .round = ROUND_MISTAKES},
    {"a missing or swapped argument puts others out of place", .pass = fold_moved_arguments,
     .round = ROUND_MISTAKES},
    /* "It is gone from a copy in which", and then what the guess has changed. */
    {.guess = mend_stray_text, .round = ROUND_MISTAKES},
    {.guess_at = mend_unknown_name, .round = ROUND_MISTAKES},
    {.guess_at = mend_lost_class, .round = ROUND_MISTAKES},
    {.guess = mend_namespace, .round = ROUND_MISTAKES},
    {.guess = mend_syntax, .round = ROUND_MISTAKES},
    {.guess = mend_branches, .round = ROUND_MISTAKES},
    {.guess_at = mend_header, .round = ROUND_MISTAKES},
    {.guess_at = mend_caller, .round = ROUND_MISTAKES},
    {.guess = mend_declarations, .round = ROUND_MISTAKES},
    {"both use one variable against its declaration in the same way", .pass = fold_by_variable,
     .round = ROUND_MISTAKES},
};

/* The first member gives the mistake its severity and its place. So an error goes before any
 * warning, and one within a functor before those of the call that it upset. */
static bool leads_better(const struct member *member, const struct member *first)
{
    if (member->diagnostic->severity != first->diagnostic->severity)
        return member->diagnostic->severity > first->diagnostic->severity;
    return member_is_shallow(first) && member->outermost && !member_is_shallow(member);
}

static void join(struct folder *folder, const struct reason *reason, struct mistake *mistake,
                 const struct member *member)
{
    struct str because = reason->because ? str_of(reason->because) : folder->because;
    struct arena *arena = folder->unit->arena;
    struct member *first = mistake->members.items[0], *other = member->mistake->members.items[0];
    size_t position = mistake->members.count;

    if (reason->joining == JOIN_SILENTLY) {
        mistake_absorb_silently(arena, mistake, member->mistake, because);
        return;
    }
    mistake_absorb(arena, mistake, member->mistake, because);
    if (reason->joining != JOIN_BEHIND && leads_better(other, first)) {
        mistake->members.items[position] = first;
        mistake->members.items[0] = other;
        first->reason = because;
        other->reason = (struct str){0};
    }
}

static struct member *cause_by(struct folder *folder, const struct reason *reason,
                               struct member *member)
{
    for (size_t i = 0; reason->holds && i < folder->neighbours.count; i++) {
        struct member *earlier = folder->neighbours.items[i];

        if (earlier->diagnostic->severity == member->diagnostic->severity &&
            reason->holds(folder, earlier, member))
            return earlier;
    }
    return reason->cause ? reason->cause(folder, member) : NULL;
}

static bool joins(struct folder *folder, struct member *member)
{
    for (const struct reason *reason = reasons; reason < reasons + COUNT_OF(reasons); reason++) {
        struct member *cause = cause_by(folder, reason, member);

        if (!cause)
            continue;
        do
            join(folder, reason, cause->mistake, member);
        while (reason->joining == JOIN_EACH && (cause = cause_by(folder, reason, member)));
        return true;
    }
    return false;
}

static void try_guess(struct mender *mender, const struct reason *reason)
{
    if (reason->guess) {
        reason->guess(mender);
        return;
    }
    list_each(struct mistake *const, mistake, mender->mistakes) {
        if (mender_is_open(mender, *mistake) && mender_count_open(mender) >= 2)
            reason->guess_at(mender, *mistake);
    }
}

static void run_passes(struct folder *folder, enum round round)
{
    struct mender mender = mender_of(folder->unit, &folder->mistakes);

    for (const struct reason *reason = reasons; reason < reasons + COUNT_OF(reasons); reason++) {
        struct mistake_list kept = {0};

        if (reason->round != round)
            continue;
        list_each(struct mistake *const, mistake, &folder->mistakes) {
            if ((*mistake)->members.count)
                list_push(folder->unit->arena, &kept, *mistake);
        }
        folder->mistakes = kept;
        if (reason->pass)
            reason->pass(folder, str_of(reason->because));
        else if (mender.source.len && mender_count_open(&mender))
            try_guess(&mender, reason);
    }
}

/* A template that works for some callers is not at fault. */
static void blame_callers(const struct mistake *mistake)
{
    bool blames_caller = mistake->members.count && mistake->members.items[0]->blames_caller;

    for (size_t i = 0; blames_caller && i < mistake->members.count; i++) {
        struct member *member = mistake->members.items[i];

        if (member->outermost && member->placing == PLACED_AT_ORIGIN) {
            member->blamed = member->outermost;
            member->at = member->outermost->at;
            member->placing = PLACED_BY_CHAIN;
        }
    }
}

void fold_backend(struct unit *unit, const struct member_list *members)
{
    struct backend_search search = {
        .context = unit->context, .knowledge = unit->knowledge, .arena = unit->arena};
    struct folder folder = {.unit = unit, .all = members, .backend = &search};

    backend_read(&search, members);
    run_passes(&folder, ROUND_BACKEND);
}

struct mistake_list fold_members(struct unit *unit, const struct member_list *members)
{
    struct folder folder = {.unit = unit, .all = members};

    for (; folder.position < members->count; folder.position++) {
        struct member *member = members->items[folder.position];

        folder.own = member->mistake;
        if (!member_leads(member))
            continue;
        if (is_from_compiler(member->diagnostic) && members->count > 1) {
            folder.neighbours = neighbours_of(&folder, member);
            if (joins(&folder, member))
                continue;
        }
        list_push(unit->arena, &folder.mistakes, member->mistake);
        if (member->placing == PLACED_BY_DIRECTIVE)
            folder.broken_header = member;
    }
    run_passes(&folder, ROUND_MISTAKES);
    list_each(struct mistake *const, mistake, &folder.mistakes)
        blame_callers(*mistake);
    return folder.mistakes;
}
