/* Finds precision changes in the device code of a compile that succeeded. */
#pragma once

#include "model/context.h"

/* Whether a compile prints its findings as warnings. The checks run if so, or if they are gated. */
bool precision_is_shown(const struct context *context);
/* Whether a finding would be an error; then so is not having looked for one. */
bool precision_is_gated(const struct context *context);
/* Whether an item of the `error` setting is about the checks' findings. */
bool error_id_is_of_findings(const struct context *context, struct str id);

struct precision *precision_new(const struct context *context);
void precision_free(struct precision *precision);

/* Sees each of the tools' own diagnostics on its way to the report. Returns false to take it out
 * of the stream, because it is silenced or precision_check will say it better. */
bool precision_observe(struct precision *precision, const struct diagnostic *diagnostic);
/* Runs the side passes that precision_check will need, once the compile has written all its PTX. */
void precision_work_ahead(struct precision *precision);
/* Sends the findings to the sink, once the child or the log has ended. */
void precision_check(struct precision *precision, bool compiled, const struct sink *sink);
