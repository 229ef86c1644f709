/* Declarations and macros alike, as the things that an edit changes. */
#include "changes/history.h"

struct entity entity_of(struct version *version, bool is_old, const struct decl *decl)
{
    struct entity entity = {version, is_old, decl->name, decl_place(decl).line, .decl = decl};

    /* Only under the two sides of an #if can an alias be declared twice. */
    if (decl->kind == DECL_ALIAS)
        list_each(struct decl *const, other, decls_named(decl->text, decl->name))
            entity.may_be_inactive |=
                *other != decl && (*other)->owner == decl->owner && (*other)->kind == DECL_ALIAS;
    return entity;
}

struct entity_list entities_in(struct arena *arena, struct version *version, bool is_old)
{
    struct source_file *file = is_old ? version->old : version->now;
    struct entity_list entities = {0};
    struct macro_index macros = {0};

    if (!file)
        return entities;
    list_each(struct decl *const, decl, text_outline(source_text(file))) {
        if ((*decl)->name.len &&
            !syntax_part(syntax_part((*decl)->node, ROLE_NAME), ROLE_QUALIFIER))
            list_push(arena, &entities, entity_of(version, is_old, *decl));
    }
    macro_index_add(arena, &macros, file);
    list_each(struct macro_definition *const, macro, &macros.all)
        list_push(
            arena, &entities,
            (struct entity){version, is_old, (*macro)->name, (*macro)->at.line, .macro = *macro,
                            .may_be_inactive = macro_find(&macros, (*macro)->name)->other != NULL});
    return entities;
}

struct str scope_of(struct arena *arena, const struct decl *decl)
{
    struct str scope = STR("");

    for (decl = decl ? decl->owner : NULL; decl; decl = decl->owner) {
        struct str name = decl->name;

        if (!name.len && decl_is_type(decl))
            name = syntax_word(syntax_part(decl->node->parent, ROLE_DECLARATOR));
        if (name.len && (decl->kind != DECL_ENUM || range_find_any(decl->text, decl_heading(decl),
                                                                   "class struct") != NO_TOKEN))
            scope = str_format(arena, "%.*s%s%s", STR_ARG(name), scope.len ? "::" : "", scope.ptr);
    }
    return scope;
}

struct str entity_value(struct arena *arena, const struct entity *entity)
{
    if (entity->macro)
        return range_text(arena, macro_body(entity->macro), text_range(macro_body(entity->macro)));
    bool is_constant = decl_is(entity->decl, DECL_ENUMERATOR) ||
                       (decl_is(entity->decl, DECL_VARIABLE) &&
                        decl_has(entity->decl, TRAIT_CONST | TRAIT_CONSTEXPR));
    return syntax_text(arena, is_constant ? decl_value(entity->decl) : NULL);
}

struct str entity_text(struct arena *arena, const struct entity *entity)
{
    const struct decl *decl = entity->decl;

    if (entity->macro) {
        struct text *code = directive_code(entity->macro->file, entity->macro->directive);

        return str_format(arena, "#define %s", range_text(arena, code, text_range(code)).ptr);
    }
    if (decl->kind == DECL_NAMESPACE)
        return str_format(arena, "namespace %.*s", STR_ARG(decl->name));
    if (decl->kind == DECL_ENUMERATOR)
        return syntax_text(arena, decl->node);
    return decl->kind == DECL_VARIABLE || decl->kind == DECL_ALIAS ? decl_text(arena, decl)
                                                                   : declaration_text(arena, decl);
}

struct line_fate entity_fate(const struct entity *entity)
{
    const struct version *version = entity->version;

    if (!version->old_lines)
        return (struct line_fate){version->old == version->now, entity->line, 0};
    return (entity->is_old ? version->old_lines : version->new_lines)[entity->line];
}

struct location entity_place(const struct entity *entity)
{
    return (struct location){.path = entity->version->path,
                             .line = entity->is_old ? entity_fate(entity).other : entity->line};
}

struct entity_list counterparts(struct history *history, const struct entity *entity)
{
    struct str scope = scope_of(history->arena, entity->decl);
    struct entity_list found = {0};

    list_each(const struct entity, other, history_named(history, !entity->is_old, entity->name)) {
        /* One that stood in another file all along has not taken its place. */
        if ((other->version == entity->version || !entity_fate(other).is_kept) &&
            str_equal(scope_of(history->arena, other->decl), scope))
            list_push(history->arena, &found, *other);
    }
    return found;
}

bool goes_with_its_class(struct history *history, const struct entity *entity)
{
    const struct decl *class = entity->decl ? entity->decl->owner : NULL;

    if (!decl_is(class, DECL_CLASS) || !class->name.len)
        return false;
    struct entity owner = entity_of(entity->version, entity->is_old, class);
    return !counterparts(history, &owner).count;
}

struct source_change change_between(struct arena *arena, const struct entity *old,
                                    const struct entity *now, struct str what, struct str tag)
{
    const struct line_fate *lines = old->version->old_lines;
    /* The edit may be on a later line of a long heading. */
    uint32_t last =
        old->decl ? text_place(old->decl->text, range_last(decl_heading(old->decl))).line : 0;
    struct source_change change = {
        .edit = {.at = {old->version->path, lines[last ? last : old->line].hunk, 0}, .text = tag},
        .name = old->name,
        .what = what,
        .at = entity_place(now ? now : old),
        .was = {.text = str_format(arena, "it was '%s'", entity_text(arena, old).ptr)}};

    if (now)
        change.now = (struct note){
            .at = change.at,
            .text = str_format(arena, "%s '%s'",
                               str_equal(old->name, now->name) ? "it is now" : "now there is",
                               entity_text(arena, now).ptr)};
    else
        change.was.text = str_format(arena, "%s, at line %u of the old %.*s", change.was.text.ptr,
                                     old->line, STR_ARG(old->version->path));
    if (old->may_be_inactive || (now && now->may_be_inactive))
        change.was = change.now = (struct note){0};
    return change;
}
