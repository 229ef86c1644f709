/* Finds the user's line for the messages of ptxas, the linkers and the driver, which name only
 * PTX or a symbol. */
#pragma once

#include "cxx/macros.h"
#include "cxx/sources.h"
#include "locate/mistake.h"
#include "symbols/lookup.h"

struct backend_error {
    struct member *member; /* NULL in a replay */
    struct diagnostic *diagnostic;
    const struct backend_pattern *pattern;
    const struct backend_pattern *variant; /* the pattern itself if no variant fits */
    struct str tool_message;               /* before it was tidied */
    struct str symbol;                     /* as the tool spelt it */
    uint32_t ptx_line;

    struct str_list gathered; /* the `gather` facts of those folded into this one */
    struct map gathered_set;
    size_t fold_notes, unlisted; /* how many of them have a note, and how many found no room */
};

struct backend_error_list {
    LIST_OF(struct backend_error);
};

struct backend_search {
    const struct context *context;
    const struct knowledge *knowledge;
    struct arena *arena;
    struct backend_error_list errors;
    struct map source_by_name, files_by_source; /* inputs.c */
    struct device_unit_list *devices;           /* device.c */
    struct macro_index macros;                  /* instruction.c */
    struct map host_listings;                   /* reference.c */
};

/* Returns false if the table has no pattern for the diagnostic. */
bool backend_error_read(struct backend_search *search, struct diagnostic *diagnostic,
                        struct backend_error *error);

struct str backend_error_fact(const struct backend_error *error, enum fact_id fact);
/* An empty value sets nothing. */
void backend_error_set(struct backend_search *search, struct backend_error *error,
                       enum fact_id fact, struct str value);
void backend_error_note(struct backend_search *search, struct backend_error *error,
                        struct location at, struct str text);

/* Reads the members that no compiler raised into `errors`, and demangles their words. */
void backend_read(struct backend_search *search, const struct member_list *members);
enum method backend_method(const struct backend_error *error);
/* Places it by its method, and adds the facts that are learnt on the way. */
void backend_locate(struct backend_search *search, struct backend_error *error);
/* For an error that is reported. Sets `rewritten` if it has changed. */
void backend_finish(struct backend_search *search, struct backend_error *error);

/* The ways to find an error's place, one for each `method` of rules/data/backend-messages.yaml.
 * Each also sets the facts that it learns on the way, and leaves the place alone where it is not
 * sure.
 */

/* instruction.c: the source of a line of PTX. */
void locate_instruction(struct backend_search *search, struct backend_error *error);

/* reference.c: the use of a symbol that is not defined. */
void locate_reference(struct backend_search *search, struct backend_error *error);
/* cause.c: why it is not, if the sources have a definition that was meant. */
void explain_missing_definition(struct backend_search *search, struct backend_error *error,
                                struct str source, const struct decl *declaration);

/* definition.c */
void locate_definition(struct backend_search *search, struct backend_error *error);
void locate_class(struct backend_search *search, struct backend_error *error);
void locate_duplicate(struct backend_search *search, struct backend_error *error);

/* memory.c: the largest variable in a memory space that overflows. */
void locate_memory(struct backend_search *search, struct backend_error *error);

/* arguments.c: these are about the command, and have no place. */
void judge_arch(struct backend_search *search, struct backend_error *error);
void find_argument(struct backend_search *search, struct backend_error *error);

/* From the files that the tools name, objects and PTX, back to the user's sources. */

/* The source that a generated file came from. `unit` is the name in an object's symbol table, if
 * known. Where no such source can be found, this is the best name there is for it, or empty. */
struct str inputs_source_of(struct backend_search *search, struct str generated, struct str unit);
/* The source that a linker's error is about, from its facts. */
struct str inputs_source_of_error(struct backend_search *search, const struct backend_error *error);

/* Whether the command compiles `source`. */
bool inputs_compiles(const struct backend_search *search, struct str source);
/* False only if the command is known to take neither `source` nor an object of its name. */
bool inputs_may_link(const struct backend_search *search, struct str source);

/* A source and the user's headers that it includes. An empty `source` means every input. */
const struct source_file_list *inputs_files(struct backend_search *search, struct str source);
/* The sources in the folder of `path` that hold `word`, unless already in `files`. In a large
 * folder, only the namesake of `path` is sure to be among them. */
void inputs_add_neighbours(struct backend_search *search, struct str path, struct str word,
                           struct source_file_list *files);

/* Debug information holds absolute paths; this is the path as the compiler's messages spell it. */
struct str inputs_spelling(struct backend_search *search, struct str path);

/* Demangles, names a source for each temporary file, and drops MSVC's decorations. */
struct str tidy_text(struct backend_search *search, struct str text);
