/* Passes over the conditions that cannot hold, without reading the rules or folds: a long log asks
 * about each of them for each of its messages. */
#pragma once

#include "knowledge/signs.h"

struct condition;
struct condition_list;
struct diagnostic;

/* What some diagnostics have between them. Zero-initialise to use. */
struct traits {
    struct triples texts;  /* of the messages and what their kinds capture; and names of facts */
    uint64_t some_are_not; /* a bit for each tool, severity, kind and so on */
};

struct demand {
    uint64_t refuses;  /* the same bits */
    const void *owner; /* its rule or fold */
    const struct condition *condition;
};

struct demand_list {
    LIST_OF(const struct demand *);
};

struct prefilter {
    LIST_OF(struct demand);
    struct posting *by_triple[TRIPLE_BITS]; /* the demands for a text or a fact */
    struct {
        LIST_OF(uint64_t);
    } unposted; /* a bit for each of the others */
};

/* `message` and `meaning` are the diagnostic's, as conditions see them. */
void traits_add(struct traits *traits, const struct diagnostic *diagnostic, struct str message,
                const struct meaning *meaning);

void prefilter_add(struct arena *arena, struct prefilter *prefilter, const void *owner,
                   const struct condition_list *conditions);
/* Those whose condition may hold, in order. */
struct demand_list prefilter_select(struct arena *arena, const struct prefilter *prefilter,
                                    const struct traits *traits);
