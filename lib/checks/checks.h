/* The checks on a compile that succeeds. Each adds findings to the analysis. */
#pragma once

#include "checks/view.h"

/* The views of one source that are judged. */
struct plan {
    struct view_list views; /* never empty; by rising architecture */
    struct view_list built; /* the same, whatever precision-for says */
    struct view *host;      /* NULL if the host's preprocessed source was not captured */
};

struct plan_list {
    LIST_OF(struct plan);
};

/* Set one of the first two. */
struct check {
    void (*on_view)(struct view *view);
    void (*on_source)(const struct plan *plan);
    bool needs_all; /* it runs only with precision=all, or if `error` names one of its rules */
    /* For the tools' own warnings that the table `checks` of the rule files gives it: `take` sees
     * each as it comes, and they are printed after all unless `replaces` says otherwise. */
    void (*take)(struct analysis *analysis, const struct diagnostic *warning);
    bool (*replaces)(struct analysis *analysis, const struct plan_list *plans,
                     const struct diagnostic_list *warnings);
};

/* Each row has a file that defines NAME_check. On one line, an earlier row's finding wins. */
#define CHECKS(ROW)                                                                                \
    ROW(impossible_test)                                                                           \
    ROW(host_test)                                                                                 \
    ROW(empty_kernel)                                                                              \
    ROW(arch_dependence)                                                                           \
    ROW(demotion)                                                                                  \
    ROW(narrowing)                                                                                 \
    ROW(fast_power)                                                                                \
    ROW(real_through_integer)                                                                      \
    ROW(maximum_start)                                                                             \
    ROW(float_constant)                                                                            \
    ROW(promotion)                                                                                 \
    ROW(half_sum)                                                                                  \
    ROW(index_overflow)                                                                            \
    ROW(tradeoffs)                                                                                 \
    ROW(long_double)

#define DECLARE_CHECK(name) extern const struct check name##_check;
CHECKS(DECLARE_CHECK)
/* The part of promotion_check that may take a side pass. It adds no finding. */
DECLARE_CHECK(promotion_evidence)

/* One plan for each source that the compile left PTX of. */
struct plan_list plan_views(struct analysis *analysis, const struct captured_ptx_list *captured);

/* Doubles that the user never wrote, in the class named by a token or by a library kernel's
 * template arguments. These return whether they found one. */
bool report_hidden_double_at(struct view *view, const struct str_list *targets, size_t token);
bool report_hidden_double_in(struct view *view, const struct str_list *targets,
                             const struct ptx_function *kernel);
