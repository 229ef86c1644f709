#include "../unit.h"

#include "knowledge/pattern.h"

static struct arena arena;

static void only_what_every_match_holds_is_required(void **state)
{
    static const char *const pairs[][2] = {
        {"^no operator '(?<op>[<>])' matches", "no operator '"},
        {"a (?:long optional part)? tail end", " tail end"},
        {"colou?r", "colo"},
        {"ab{0,200}c", "a"},
        {"[)|\\]long class]xy", "xy"},
        {"\\(text\\)", "text"},
        {"either this|or that", ""},
        {"(?i)any case", ""},
        {"^{{name}}$", ""},
        {"type '{{long_name_of_a_fact}}' x", "type '"},
        {"\\x41BC", ""},
    };

    (void)state;
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        assert_str(pattern_new(&arena, str_of(pairs[i][0]))->literal.text, pairs[i][1]);
}

static void an_anchored_start_must_be_the_start(void **state)
{
    (void)state;
    assert_false(literal_is_in(pattern_new(&arena, STR("^static"))->literal, STR("a static")));
    assert_true(literal_is_in(pattern_new(&arena, STR("static"))->literal, STR("a static")));
}

static bool may_match(const struct pattern *pattern, struct str text)
{
    struct triples triples = {0};

    triples_add(&triples, text);
    return sieve_passes(&pattern->sieve, &triples);
}

static void a_sieve_rules_out_a_text_with_none_of_the_alternatives(void **state)
{
    static const char *const rows[][3] = {
        {"no operator", "there is no operator", "static assertion"},
        {"either this|or that", "or that", "either that"},
        {"^name '(?<word>alpha|beta\\d|(?:gamma)+)'", "name 'beta2'", "name 'delta'"},
        {"(?i)any case", "ANY CASE", "no such"},
        {"(?x) first | sec ond", "second", "third"},
    };

    (void)state;
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const struct pattern *pattern = pattern_new(&arena, str_of(rows[i][0]));

        assert_true(may_match(pattern, str_of(rows[i][1])));
        assert_false(may_match(pattern, str_of(rows[i][2])));
    }
}

static struct str drawn(uint64_t *seed, const char *const *pieces, size_t count)
{
    struct str_list words = {0};

    do {
        *seed = hash_mix(*seed, 1);
        list_push(&arena, &words, str_of(pieces[*seed % count]));
    } while (words.count < 8 && (*seed >> 32) % 6);
    return str_join(&arena, &words, STR(""));
}

static void no_text_that_matches_is_ruled_out(void **state)
{
    static const char *const of_patterns[] = {"abc",      "cab",   "ab",  " ",    "|",    "(",
                                              "(?:",      "(?<n>", "(?!", "(?=",  "(?i:", ")",
                                              ")",        ")",     ")?",  "?",    "*",    "+",
                                              "{0}",      "{1,2}", "^",   "$",    "(?i)", "(?x)",
                                              "[|)]",     "\\w",   "\\|", "(?#(", "#",    "(?|",
                                              "(?<!abc)", "."};
    static const char *const of_texts[] = {"abc", "cab", "ABC", "ab", "a", "c", " ", "|"};
    uint64_t seed = 21;
    size_t sieved = 0;

    (void)state;
    for (int round = 0; round < 30000; round++) {
        struct str source = drawn(&seed, of_patterns, COUNT_OF(of_patterns));
        struct pattern *pattern = pattern_new(&arena, source);

        pattern_check(&arena, pattern);
        for (int n = 0; pattern->regex && n < 10; n++) {
            struct str text = drawn(&seed, of_texts, COUNT_OF(of_texts));

            if (!regex_search(pattern->regex, text, 0))
                continue;
            sieved += pattern->sieve.count > 0;
            if (!may_match(pattern, text) || !literal_is_in(pattern->literal, text))
                fail_msg("'%s' matches '%s'", source.ptr, text.ptr);
        }
        pattern_release(pattern);
    }
    assert_true(sieved > 1000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_what_every_match_holds_is_required),
        cmocka_unit_test(an_anchored_start_must_be_the_start),
        cmocka_unit_test(a_sieve_rules_out_a_text_with_none_of_the_alternatives),
        cmocka_unit_test(no_text_that_matches_is_ruled_out),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
