/* The named lists of patterns that the stages, folds and rules ask about. Their patterns, and what
 * each means, are under `signs` in rules/data. */
#pragma once

#include "knowledge/pattern.h"

/* The signs that say what a message means. It has the first of these that it shows. */
#define EACH_KIND(ROW)                                                                             \
    ROW(UNDECLARED, "undeclared")                                                                  \
    ROW(NO_MEMBER, "no-member")                                                                    \
    ROW(NOT_A_TEMPLATE, "not-a-template")                                                          \
    ROW(UNKNOWN_SCOPE, "unknown-scope")                                                            \
    ROW(UNDEFINED_IN_DEVICE_CODE, "undefined-in-device-code")                                      \
    ROW(MISSING_HEADER, "missing-header")                                                          \
    ROW(MISSING_TOKEN, "missing-token")                                                            \
    ROW(UNCLOSED_MACRO, "unclosed-macro")                                                          \
    ROW(ASSERTION, "assertion")                                                                    \
    ROW(ARGUMENT_COUNT, "argument-count")                                                          \
    ROW(ARGUMENT_MISMATCH, "argument-mismatch")                                                    \
    ROW(NO_OVERLOAD, "no-overload")                                                                \
    ROW(LAMBDA_MISMATCH, "lambda-mismatch")

#define EACH_OTHER_SIGN(ROW)                                                                       \
    ROW(TOOL_ERROR, "tool-error")                                                                  \
    ROW(FAILED_BUILD, "failed-build")                                                              \
    ROW(NOT_CHECKED, "not-checked")                                                                \
    ROW(OTHER_ERROR, "other-error")                                                                \
    ROW(LOG_PREFIX, "log-prefix")                                                                  \
    ROW(SURE_START, "sure-start")                                                                  \
    ROW(LINE_START, "line-start")                                                                  \
    ROW(CUT_LINE, "cut-line")                                                                      \
    ROW(GENERATED_FILE, "generated-file")                                                          \
    ROW(MAIN_FILE, "main-file")                                                                    \
    ROW(INTERNAL_NAME, "internal-name")                                                            \
    ROW(FOLLOW_ON, "follow-on")                                                                    \
    ROW(REQUIREMENT, "requirement")                                                                \
    ROW(SYNTAX_ERROR, "syntax-error")                                                              \
    ROW(WRONG_TYPE, "wrong-type")                                                                  \
    ROW(CONSTNESS, "constness")                                                                    \
    ROW(REDEFINITION, "redefinition")                                                              \
    ROW(DECLARED_TWICE, "declared-twice")                                                          \
    ROW(INACCESSIBLE, "inaccessible")                                                              \
    ROW(OBSTACLE, "obstacle")                                                                      \
    ROW(OVERRIDES_NOTHING, "overrides-nothing")                                                    \
    ROW(MISSING_OPERATOR, "missing-operator")                                                      \
    ROW(MISUSED_VARIABLE, "misused-variable")                                                      \
    ROW(DETAIL, "detail")                                                                          \
    ROW(MINOR_NOTE, "minor-note")                                                                  \
    ROW(OPERAND_TYPES, "operand-types")                                                            \
    ROW(PLAIN_TYPE, "plain-type")                                                                  \
    ROW(CONFIGURES_HEADER, "configures-header")                                                    \
    ROW(TESTS_RELEASE, "tests-release")                                                            \
    ROW(GENERATED_SOURCE, "generated-source")                                                      \
    ROW(HOST_ONLY, "host-only")                                                                    \
    ROW(DEVICE_ONLY, "device-only")                                                                \
    ROW(SERIOUS_WARNING, "serious-warning")                                                        \
    ROW(HOST_CALLER, "host-caller")                                                                \
    ROW(HOST_CALLEE, "host-callee")                                                                \
    ROW(STOPPED_EARLY, "stopped-early")                                                            \
    ROW(EXECUTION_SPACE, "execution-space")                                                        \
    ROW(ABOUT_OPERAND, "about-operand")                                                            \
    ROW(ABOUT_OPERATOR, "about-operator")                                                          \
    ROW(ABOUT_VARIABLE, "about-variable")                                                          \
    ROW(ARGUMENT_TYPES, "argument-types")                                                          \
    ROW(UNDECLARED_DEFINITION, "undeclared-definition")                                            \
    ROW(CANDIDATE, "candidate")                                                                    \
    ROW(IMPLICIT_CONSTRUCTOR, "implicit-constructor")                                              \
    ROW(PRIVATE_SCOPE, "private-scope")                                                            \
    ROW(WELL_KNOWN_VALUE, "well-known-value")                                                      \
    ROW(DEVICE_NAME, "device-name")                                                                \
    ROW(CHOSEN_TYPE, "chosen-type")                                                                \
    ROW(NEEDS_BASE, "needs-base")                                                                  \
    ROW(SKIPPED_CLASS, "skipped-class")                                                            \
    ROW(NO_MEMBER_NAME, "no-member-name")                                                          \
    ROW(COMMAND_CLUE, "command-clue")                                                              \
    ROW(WINDOWS_CLUE, "windows-clue")                                                              \
    ROW(CUDA_CLUE, "cuda-clue")                                                                    \
    ROW(HOST_CLUE, "host-clue")

/* The classes of CUDA's own names, in the order in which they are tried. Those after
 * variadic-function are not tried, but asked about. Nothing asks about the last two, which version
 * 1 has.
 */
#define EACH_WORD_CLASS(ROW)                                                                       \
    ROW(INTEGER, "integer")                                                                        \
    ROW(HALF_TYPE, "half-type")                                                                    \
    ROW(FLOAT_TYPE, "float-type")                                                                  \
    ROW(DOUBLE_TYPE, "double-type")                                                                \
    ROW(TO_HALF, "to-half")                                                                        \
    ROW(FROM_DOUBLE, "from-double")                                                                \
    ROW(DOUBLE_FUNCTION, "double-function")                                                        \
    ROW(MATH_FUNCTION, "math-function")                                                            \
    ROW(OVERLOADED_FUNCTION, "overloaded-function")                                                \
    ROW(FLOAT_FUNCTION, "float-function")                                                          \
    ROW(STORING_FUNCTION, "storing-function")                                                      \
    ROW(VARIADIC_FUNCTION, "variadic-function")                                                    \
    ROW(STEP_FUNCTION, "step-function")                                                            \
    ROW(EXACT_FUNCTION, "exact-function")                                                          \
    ROW(POINTER_FUNCTION, "pointer-function")                                                      \
    ROW(FETCHING_FUNCTION, "fetching-function")                                                    \
    ROW(MOVING_FUNCTION, "moving-function")                                                        \
    ROW(MAXIMUM_FUNCTION, "maximum-function")                                                      \
    ROW(BOUNDING_FUNCTION, "bounding-function")                                                    \
    ROW(ADDING_FUNCTION, "adding-function")                                                        \
    ROW(LOGARITHM_FUNCTION, "logarithm-function")                                                  \
    ROW(POSITIVE_FUNCTION, "positive-function")                                                    \
    ROW(SIGN_KEEPING_FUNCTION, "sign-keeping-function")                                            \
    ROW(NEAR_ONE_FUNCTION, "near-one-function")                                                    \
    ROW(MAGNIFYING_FUNCTION, "magnifying-function")

#define SIGN_ID(id, name) SIGN_##id,
enum sign {
    EACH_KIND(SIGN_ID) EACH_OTHER_SIGN(SIGN_ID) EACH_WORD_CLASS(SIGN_ID) SIGN_COUNT
};

/* Each is indexed by enum sign, and ends in NULL. */
extern const char *const kind_names[], *const sign_names[];

struct sign_entry {
    struct pattern *pattern;
    struct fact_list set; /* more names, for a text that it is found in */
};

struct sign_entry_list {
    LIST_OF(struct sign_entry);
};

struct meaning {
    enum sign kind; /* SIGN_COUNT if the message has none */
    struct fact_list captures;
};

/* For a set of kinds. */
static inline unsigned kind_bit(enum sign kind)
{
    return kind == SIGN_COUNT ? 0 : 1U << kind;
}

static inline bool kind_is_about_call(enum sign kind)
{
    return kind == SIGN_ARGUMENT_COUNT || kind == SIGN_ARGUMENT_MISMATCH ||
           kind == SIGN_NO_OVERLOAD;
}

struct knowledge;

bool knowledge_sees(const struct knowledge *knowledge, enum sign sign, struct str text);
/* The same, adding the names that the first entry to be found gives to `facts`. */
bool knowledge_capture(const struct knowledge *knowledge, enum sign sign, struct arena *arena,
                       struct str text, struct fact_list *facts);
bool sign_entry_capture(const struct sign_entry *entry, struct arena *arena, struct str text,
                        struct fact_list *facts);
/* Takes the shortened message. */
struct meaning meaning_of(const struct knowledge *knowledge, struct arena *arena,
                          struct str message);
