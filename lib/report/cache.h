/* The user's private cache folder, which keeps the text of the latest folded messages. */
#pragma once

#include "base/str.h"

#define CACHE_MAX_FILE_BYTES ((size_t)8 << 20)
#define CACHE_MAX_BYTES ((uint64_t)64 << 20)
#define CACHE_MAX_FILES 256

/* Saves the text under a name made of `stem` and its own hash, and removes the oldest files to
 * keep within the limits. Returns the path; empty if it could not be written. */
struct str cache_save(struct arena *arena, struct str stem, struct str text);

/* "STEM-HASH.EXTENSION", with only such characters of the stem as need no quoting. */
struct str hashed_file_name(struct arena *arena, struct str stem, uint64_t hash,
                            const char *extension);
