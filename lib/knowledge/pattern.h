/* The patterns of rule files. Each is compiled at its first use, since most are never needed. */
#pragma once

#include "base/regex.h"
#include "base/str.h"
#include "model/diagnostic.h"

/* Text that every match of a pattern must hold. Looking for it is far cheaper than compiling and
 * running the pattern, and rules out most of them. */

struct literal {
    struct str text; /* empty if nothing is certain */
    bool is_prefix;  /* it must stand at the very start */
};

#define TRIPLE_BITS 4096

/* The runs of three bytes in some texts, hashed: for asking about hundreds of literals at once.
 * Zero-initialise to use. */
struct triples {
    uint64_t bits[TRIPLE_BITS / 64];
};

void triples_add(struct triples *triples, struct str text);

static inline void triples_put(struct triples *triples, uint16_t triple)
{
    triples->bits[triple / 64] |= 1ULL << triple % 64;
}

static inline bool triples_have(const struct triples *triples, uint16_t triple)
{
    return triples->bits[triple / 64] >> triple % 64 & 1;
}

struct text_ends {
    uint16_t first, last; /* triples */
};

/* Some texts, one of which every match must hold. Empty if there are no such texts. */
struct sieve {
    LIST_OF(struct text_ends);
};

static inline bool sieve_passes(const struct sieve *sieve, const struct triples *triples)
{
    list_each(const struct text_ends, ends, sieve) {
        if (triples_have(triples, ends->first) && triples_have(triples, ends->last))
            return true;
    }
    return sieve->count == 0;
}

struct literal literal_required_by(struct arena *arena, struct str pattern, struct sieve *sieve);

static inline bool literal_is_in(struct literal literal, struct str text)
{
    if (!literal.is_prefix)
        return str_has(text, literal.text);
    return text.len && *text.ptr == *literal.text.ptr && str_starts(text, literal.text);
}

struct pattern {
    struct str text;
    struct literal literal;
    struct sieve sieve;
    struct regex *regex;
    bool quotes_facts;    /* it holds {{name}}, so it is compiled anew when those change */
    uint64_t source_hash; /* of what was compiled */
    bool is_broken;
};

struct pattern_list {
    LIST_OF(struct pattern *);
};

struct fact_test {
    struct str name;
    struct pattern *pattern;
};

struct fact_test_list {
    LIST_OF(struct fact_test);
};

struct pattern *pattern_new(struct arena *arena, struct str text);
void pattern_release(struct pattern *pattern);
/* Compiles it now; returns what is wrong with it, or nothing. */
struct str pattern_check(struct arena *arena, struct pattern *pattern);

bool pattern_search(struct pattern *pattern, struct str text, size_t offset);
/* Searches, and adds the named groups of a match to `facts`. */
bool pattern_capture(struct arena *arena, struct pattern *pattern, struct str text,
                     struct fact_list *facts);
