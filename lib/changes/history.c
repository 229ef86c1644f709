/* Reads the old text of the unit's files, and of the headers that it no longer includes. */
#include "changes/history.h"

#include "base/path.h"
#include "project/ownership.h"
#include "project/side_pass.h"
#include "settings/invocation.h"

#define MOST_VERSIONS 1000

struct version *history_version(struct history *history, struct str path)
{
    struct source_file *file = sources_get(history->unit->context->sources, path);

    list_each(struct version *const, version, &history->versions) {
        if (path_equal((*version)->path, path) ||
            (file && (*version)->now && str_equal((*version)->now->text, file->text)))
            return *version;
    }
    return NULL;
}

const struct entity_list *history_named(struct history *history, bool is_old, struct str name)
{
    return map_entry(history->arena, &history->entities[is_old], name, struct entity_list);
}

/* A rule's example has no repository, and gives the old text as the file "HEAD:path". */
static struct source_file *old_file(struct history *history, struct str path,
                                    const struct str *text)
{
    struct sources *sources = history->unit->context->sources;
    struct str name = str_format(history->arena, "HEAD:%.*s", STR_ARG(path));

    if (text && (!text->ptr || text->len > SOURCE_MAX_BYTES))
        return NULL;
    if (text)
        sources_put(sources, name, *text);
    return sources_get(sources, name);
}

static void read_old_files(struct history *history, size_t first)
{
    const struct context *context = history->unit->context;
    const struct toolchain *toolchain = context->toolchain;
    struct str_list paths = {0}, texts = {0};

    for (size_t i = first; i < history->versions.count; i++)
        list_push(history->arena, &paths, history->versions.items[i]->path);
    if (toolchain && toolchain->committed)
        texts = toolchain->committed(toolchain->self, history->revision, &paths);
    for (size_t i = 0; i < paths.count; i++) {
        struct version *version = history->versions.items[first + i];
        struct source_file *old =
            old_file(history, version->path, texts.count ? &texts.items[i] : NULL);

        if (!version->now)
            version->old = old ? old : sources_get(context->sources, version->path);
        else if (old && str_equal(old->text, version->now->text))
            version->old = version->now;
        else if ((version->old = old) && !compare_lines(history->arena, version))
            version->old = NULL;
    }
}

static void add_version(struct history *history, struct version version)
{
    list_push(history->arena, &history->versions, arena_new(history->arena, struct version));
    **list_last(&history->versions) = version;
}

/* The header may be gone from the disk, so Git is asked for each place where it could have been. */
static void add_lost_header(struct history *history, struct version *from,
                            const struct directive *include)
{
    const struct context *context = history->unit->context;
    struct str name = directive_header(*include);
    struct str_list folders = {0};

    list_push(history->arena, &folders, path_folder(from->path));
    if (context->invocation)
        str_list_append(history->arena, &folders, &context->invocation->include_dirs);
    list_each(const struct str, folder, &folders) {
        struct str path = path_normalize(history->arena, path_join(history->arena, *folder, name));

        if (history->versions.count < MOST_VERSIONS && !history_version(history, path) &&
            (history->failed_include.line || ownership_is_user(context->ownership, path)))
            add_version(history, (struct version){.path = path,
                                                  .includer = from->now ? from : from->includer,
                                                  .include = from->now ? include : from->include});
    }
}

static void add_lost_headers(struct history *history, struct version *from)
{
    bool has_failed = from->now && history->failed_include.line &&
                      from == history_version(history, history->failed_include.path);
    struct source_file *file = has_failed ? from->now : from->old;

    if (!file || (file == from->now && !has_failed))
        return;
    list_each(const struct directive, directive, source_directives(file)) {
        bool is_lost = has_failed ? directive->line == history->failed_include.line
                                  : !from->now || !from->old_lines[directive->line].is_kept;

        if (is_lost && directive_header(*directive).len)
            add_lost_header(history, from, directive);
    }
}

static void index_entities(struct history *history, struct version *version, bool is_old)
{
    struct entity_list all = entities_in(history->arena, version, is_old);

    list_each(const struct entity, entity, &all) {
        struct entity_list *named =
            map_entry(history->arena, &history->entities[is_old], entity->name, struct entity_list);

        list_push(history->arena, named, *entity);
    }
}

bool history_read(struct history *history)
{
    struct unit *unit = history->unit;
    bool is_known = false, is_edited = false;

    if (!unit->sources.count ||
        (!unit->context->toolchain && !old_file(history, unit->sources.items[0], NULL)))
        return false;
    list_each(struct source_file *const, file, unit_files(unit))
        add_version(history, (struct version){.path = (*file)->path, .now = *file});
    for (size_t next = 0; next < history->versions.count;) {
        read_old_files(history, next);
        for (size_t end = history->versions.count; next < end; next++) {
            struct version *version = history->versions.items[next];

            is_known |= version->old != NULL;
            is_edited |= version->old && version->old != version->now;
            add_lost_headers(history, version);
        }
    }
    if (!is_known && unit->context->settings->since.len)
        side_pass_give_up(unit->context, SIDE_TO_READ_CHANGES, history->revision,
                          STR("Git gives none of these files for that revision"));
    /* Headers come first, since every unit sees the same declaration there. */
    for (size_t i = history->versions.count; is_edited && i-- > 0;) {
        index_entities(history, history->versions.items[i], false);
        index_entities(history, history->versions.items[i], true);
    }
    return is_edited;
}
