/* For a missing name: the declaration of that very name which is gone, or the lost #include. */
#include "changes/history.h"

#include "cxx/places.h"
#include "cxx/type_text.h"
#include "fold/fold.h"
#include "fold/mending.h"
#include "probe/inquiry.h"

#define MOST_BASES 32
#define MOST_SUCCESSORS 3

static bool is_same_kind(const struct entity *a, const struct entity *b)
{
    return a->decl ? decl_is(b->decl, a->decl->kind) : !b->decl;
}

static bool same_but_for_name(const struct entity *a, struct str a_text, const struct entity *b,
                              struct str b_text)
{
    size_t at = str_find_word(a_text, a->name);

    return at != STR_NOT_FOUND && str_equal(str_slice(a_text, 0, at), str_slice(b_text, 0, at)) &&
           str_equal(str_from(a_text, at + a->name.len), str_from(b_text, at + b->name.len));
}

static struct str content_of(struct arena *arena, const struct entity *entity)
{
    return syntax_text(arena, decl_body(entity->decl) ? decl_body(entity->decl)
                                                      : decl_value(entity->decl));
}

/* 0 unless one stands where the other did; more with the same heading, and then the same body. */
static int likeness(struct arena *arena, const struct entity *a, const struct entity *b)
{
    const struct entity *old = a->is_old ? a : b, *now = a->is_old ? b : a;

    if (!is_same_kind(a, b) || entity_fate(b).is_kept ||
        entity_fate(a).hunk != entity_fate(b).hunk ||
        !str_equal(scope_of(arena, a->decl), scope_of(arena, b->decl)))
        return 0;
    if (same_but_for_name(a, entity_text(arena, a), b, entity_text(arena, b)))
        return 2 + str_equal(content_of(arena, a), content_of(arena, b));
    return now->version->new_lines[entity_fate(old).other].other == entity_fate(now).other;
}

static bool has_namesake(struct history *history, const struct entity *entity)
{
    if (!decl_has(entity->decl, TRAIT_LOCAL | TRAIT_TEMPLATE_PARAMETER))
        return counterparts(history, entity).count > 0;
    struct version *version = entity->version;
    struct text *text = source_text(entity->is_old ? version->now : version->old);
    const struct decl *function = decl_around(entity->decl->node, DECL_FUNCTION);
    if (!function)
        return false;
    struct entity heading = entity_of(version, entity->is_old, function);
    struct line_fate fate = entity_fate(&heading);
    list_each(struct decl *const, decl, decls_named_anywhere(text, entity->name)) {
        struct entity other = entity_of(version, !entity->is_old, *decl);
        const struct decl *home = decl_around((*decl)->node, DECL_FUNCTION);

        if (home && str_equal(function->name, home->name) &&
            (!fate.is_kept || fate.other == decl_place(home).line) &&
            (entity_fate(entity).is_kept || !entity_fate(&other).is_kept))
            return true;
    }
    return false;
}

/* The one on the other side that is most like it, among those whose name is not on this side.
 * `names` gets all that are like it. */
static const struct entity *most_alike(struct history *history, const struct entity *entity,
                                       struct str_list *names)
{
    struct version *version = entity->version;
    struct entity_list others = {0};
    const struct entity *best = NULL;
    int most = 0;

    if (!decl_has(entity->decl, TRAIT_LOCAL))
        others = entities_in(history->arena, version, !entity->is_old);
    else
        list_each(struct decl *const, decl,
                  text_decls(source_text(entity->is_old ? version->now : version->old)))
            list_push(history->arena, &others, entity_of(version, !entity->is_old, *decl));
    list_each(const struct entity, other, &others) {
        int alike = other->name.len ? likeness(history->arena, entity, other) : 0;

        if (!alike || has_namesake(history, other))
            continue;
        str_list_add_once(history->arena, names, other->name);
        if (alike >= most) {
            best = alike > most ? other : NULL;
            most = alike;
        }
    }
    return best;
}

/* A declaration of the same name and type that is new in another scope. Many classes have
 * members of one name, so a member must stay in its hunk. */
static const struct entity *new_home(struct history *history, const struct entity *old)
{
    list_each(const struct entity, now, history_named(history, false, old->name)) {
        if (is_same_kind(old, now) && !counterparts(history, now).count &&
            (!decl_has(old->decl, TRAIT_MEMBER) ||
             (now->version == old->version && entity_fate(now).hunk == entity_fate(old).hunk)) &&
            (!decl_is(old->decl, DECL_VARIABLE) ||
             old->decl->type.builtin == now->decl->type.builtin))
            return now;
    }
    return NULL;
}

/* What a rename takes out of a name, and what it puts in. */
static struct str respelling(struct arena *arena, const struct entity *old, struct str now)
{
    struct str was = old->name;

    while (was.len && now.len && was.ptr[0] == now.ptr[0]) {
        was = str_from(was, 1);
        now = str_from(now, 1);
    }
    for (; was.len && now.len && was.ptr[was.len - 1] == now.ptr[now.len - 1]; was.len--)
        now.len--;
    return str_format(arena, "'%.*s' to '%.*s' in %.*s", STR_ARG(was), STR_ARG(now),
                      STR_ARG(old->version->path));
}

struct source_change removal_of(struct history *history, const struct entity *old)
{
    struct arena *arena = history->arena;
    const struct entity *now = new_home(history, old);
    struct str what = str_format(arena, "'%.*s' was removed", STR_ARG(old->name)), tag = STR("");

    if (now) {
        struct str scope = scope_of(arena, now->decl);
        struct source_change move =
            change_between(arena, old, now,
                           str_format(arena, "'%.*s' has moved to '%s::%.*s'", STR_ARG(old->name),
                                      scope.ptr, STR_ARG(old->name)),
                           tag);

        /* Only the lines around it have changed, and may be far away. */
        if (entity_fate(old).is_kept)
            move.edit = (struct note){.at.path = old->version->path, .text = scope};
        move.was = (struct note){0};
        move.purpose = str_format(arena, "to %s", scope.ptr);
        return move;
    }
    struct str_list added = {0}, removed = {0};
    now = entity_fate(old).is_kept ? NULL : most_alike(history, old, &added);
    const struct entity *back = now ? most_alike(history, now, &removed) : NULL;
    /* It may have been split, unless its body lives on. */
    bool is_split = back && added.count > removed.count &&
                    !(decl_body(old->decl) && likeness(arena, old, now) > 2);
    if (is_split && removed.count == 1 && added.count <= MOST_SUCCESSORS)
        what = str_format(arena, "%s, and %s stand in its place", what.ptr,
                          quoted_list(arena, &added, " and ").ptr);
    if (!back || is_split || !str_equal(back->name, old->name))
        return change_between(arena, old, NULL, what, tag);
    what = str_format(arena, "%s, and '%.*s' stands in its place", what.ptr, STR_ARG(now->name));
    struct source_change rename = change_between(arena, old, now, what, tag);
    /* All that stands in a namespace moves when that is renamed. */
    rename.purpose = decl_is(now->decl, DECL_NAMESPACE)
                         ? str_format(arena, "to %s", decl_full_name(arena, now->decl).ptr)
                         : respelling(arena, old, now->name);
    return rename;
}

/* A parameter's removal is a change of its function, whose callers may fail too. */
static struct source_change local_removal(struct history *history, struct version *version,
                                          const struct decl *local, uint32_t line)
{
    struct entity old = entity_of(version, true, local);
    const struct decl *was = decl_around(local->node, DECL_FUNCTION),
                      *is = decl_at_line(version->now, DECL_FUNCTION, line);
    struct source_change heading = {0};

    if (!was || !is || entity_fate(&old).is_kept || has_namesake(history, &old))
        return (struct source_change){0};
    struct entity functions[] = {entity_of(version, true, was), entity_of(version, false, is)};
    if (str_equal(was->name, is->name))
        heading = parameter_change(history->arena, &functions[0], &functions[1]);
    if (heading.what.len && decl_has(local, TRAIT_PARAMETER | TRAIT_TEMPLATE_PARAMETER))
        return heading;
    struct source_change change = removal_of(history, &old);
    if (heading.what.len && location_same_line(heading.edit.at, change.edit.at))
        change.edit = heading.edit;
    return change;
}

/* Whether the look-up that failed would have found it, within the bases of so many classes. */
static bool was_in_reach(struct history *history, struct member *member, const struct entity *old,
                         size_t bases)
{
    struct arena *arena = history->arena;
    struct str class = member_capture(history->unit, member, "class");
    struct str scope = class.len ? class : member_capture(history->unit, member, "scope");
    struct source_file *file = sources_get(history->unit->context->sources, member->at.path);
    struct str_list scopes = {0};

    if (!scope.len && (!decl_has(old->decl, TRAIT_MEMBER) || !file ||
                       member_kind(history->unit, member) == SIGN_UNKNOWN_SCOPE))
        return !decl_is(old->decl, DECL_FUNCTION) || !decl_has(old->decl, TRAIT_MEMBER);
    if (scope.len) {
        list_push(arena, &scopes, unqualified_name(function_name(arena, scope)));
    } else {
        const struct decl *around = decl_at_line(file, DECL_FUNCTION, member->at.line);

        scope = decl_full_name(arena,
                               around ? around : decl_at_line(file, DECL_CLASS, member->at.line));
        for (struct str word; str_next_word(&scope, is_name_char, &word);)
            list_push(arena, &scopes, word);
    }
    for (size_t i = 0; i < scopes.count && i < bases; i++) {
        list_each(const struct entity, type, history_named(history, true, scopes.items[i])) {
            syntax_each_child(part, decl_is(type->decl, DECL_CLASS) ? type->decl->node : NULL) {
                if (part->role == ROLE_BASE)
                    str_list_add_once(arena, &scopes, syntax_word(part));
            }
        }
    }
    const struct decl *owner = old->decl ? old->decl->owner : NULL;
    return str_list_has(&scopes, unqualified_name(scope_of(arena, old->decl))) ||
           (decl_is(owner, DECL_ENUM) && str_list_has(&scopes, owner->name));
}

bool is_in_reach(struct history *history, struct member *member, const struct entity *entity)
{
    return was_in_reach(history, member, entity, MOST_BASES);
}

static struct source_change lost_include(struct arena *arena, const struct version *version,
                                         const struct directive *include)
{
    struct line_fate fate = version->old_lines[include->line];
    struct source_change change = {
        .edit = {.at = {version->path, fate.hunk, 0}, .text = STR("#include")},
        .what = str_format(arena, "%.*s no longer includes %.*s", STR_ARG(version->path),
                           STR_ARG(directive_header(*include))),
        .at = {version->path, fate.other, 0}};

    list_each(const struct directive, now, source_directives(version->now)) {
        if (now->line == fate.other && !version->new_lines[now->line].is_kept &&
            directive_header(*now).len)
            change.now = (struct note){
                .at = change.at,
                .text = str_format(arena, "now it includes %.*s", STR_ARG(directive_header(*now)))};
    }
    return change;
}

static struct source_change lost_with_header(struct arena *arena, const struct entity *old)
{
    struct source_change change =
        lost_include(arena, old->version->includer, old->version->include);

    change.was = (struct note){
        .at = change.at,
        .text = str_format(arena, "the #include that stood here brought '%.*s' from %.*s",
                           STR_ARG(old->name), STR_ARG(old->version->path))};
    return change;
}

static struct source_change lost_library_header(struct history *history, struct str header)
{
    list_each(struct version *const, each, &history->versions) {
        const struct version *version = *each;

        if (!header.len || !version->old || version->old == version->now)
            continue;
        list_each(const struct directive, include, source_directives(version->old)) {
            if (!str_equal(directive_header(*include), header))
                continue;
            if (!version->now)
                return lost_include(history->arena, version->includer, version->include);
            if (!version->old_lines[include->line].is_kept &&
                !str_has(version->now->text, str_format(history->arena, "<%.*s>", STR_ARG(header))))
                return lost_include(history->arena, version, include);
        }
    }
    return (struct source_change){0};
}

/* What the parser cannot read may still declare it. */
static bool may_be_misread(struct arena *arena, const struct entity *old)
{
    struct source_file *file = old->version->now;
    struct syntax_list mentions = text_mentions(arena, source_text(file), old->name);

    list_each(struct syntax *const, mention, &mentions) {
        uint32_t line = entity_fate(old).other;

        if (syntax_is(*mention, SYNTAX_UNKNOWN) &&
            range_holds((*mention)->tokens, token_at_place(file, (struct location){.line = line})))
            return true;
    }
    return brace_balance(file) != brace_balance(old->version->old);
}

bool is_at_initializer(struct unit *unit, struct member *member)
{
    struct syntax_list names = names_in_statement(unit, member->at);

    list_each(struct syntax *const, name, &names) {
        if ((*name)->role == ROLE_CALLEE && (*name)->parent->role == ROLE_INITIALIZER &&
            str_equal(syntax_word(*name), member_first_quoted(unit, member)))
            return member_kind(unit, member) != SIGN_UNDECLARED;
    }
    return false;
}

static bool is_overloaded(struct history *history, const struct entity *old)
{
    list_each(const struct entity, other, history_named(history, true, old->name)) {
        if (decl_is(old->decl, DECL_FUNCTION) && decl_is(other->decl, DECL_FUNCTION) &&
            str_equal(scope_of(history->arena, old->decl), scope_of(history->arena, other->decl)) &&
            !decl_same_parameters(old->decl, other->decl))
            return true;
    }
    return false;
}

/* Of a class that is gone, the definition tells more than a line that only declared it. */
static bool is_defined_elsewhere(struct history *history, const struct entity *old)
{
    list_each(const struct entity, other, history_named(history, true, old->name)) {
        if (decl_is(old->decl, DECL_CLASS) && !decl_body(old->decl) &&
            decl_is(other->decl, DECL_CLASS) && decl_body(other->decl) &&
            other->version->old != other->version->now &&
            str_equal(scope_of(history->arena, old->decl), scope_of(history->arena, other->decl)))
            return true;
    }
    return false;
}

/* Those that are left stood there before, and the compiler says that they do not serve. */
static struct source_change removal_of_one(struct history *history, const struct entity *old,
                                           const struct entity_list *left)
{
    list_each(const struct entity, other, left) {
        if (!entity_fate(other).is_kept || entity_fate(old).is_kept)
            return (struct source_change){0};
    }
    struct source_change change = change_between(
        history->arena, old, NULL,
        str_format(history->arena, "a declaration of '%.*s' was removed", STR_ARG(old->name)),
        STR(""));
    change.now = (struct note){.at = entity_place(&left->items[0]),
                               .text = STR("another is left, which this line does not see")};
    return change;
}

static struct source_change own_removal(struct history *history, struct member *member,
                                        struct str name)
{
    struct version *version = history_version(history, member->at.path);
    const struct decl *local = member_kind(history->unit, member) == SIGN_NO_MEMBER ||
                                       is_at_initializer(history->unit, member)
                                   ? NULL
                                   : old_local(history, version, member->at.line, name);

    if (local) {
        struct entity old = entity_of(version, true, local);

        return may_be_misread(history->arena, &old)
                   ? (struct source_change){0}
                   : local_removal(history, version, local, member->at.line);
    }
    /* A class's own member hides that of a base. */
    size_t bases = MOST_BASES;
    struct source_change partial = {0};
    list_each(const struct entity, named, history_named(history, true, name)) {
        if (decl_has(named->decl, TRAIT_MEMBER) && !counterparts(history, named).count &&
            was_in_reach(history, member, named, 0))
            bases = 0;
    }
    list_each(const struct entity, named, history_named(history, true, name)) {
        struct entity old = *named;

        if (old.version->old == old.version->now || !was_in_reach(history, member, &old, bases) ||
            (old.version->now && may_be_misread(history->arena, &old)))
            continue;
        struct entity_list left = counterparts(history, &old);
        if (left.count && old.version->now && !partial.what.len)
            partial = removal_of_one(history, &old, &left);
        if (left.count || is_defined_elsewhere(history, &old))
            continue;
        if (!old.version->now)
            return lost_with_header(history->arena, &old);
        while (goes_with_its_class(history, &old))
            old = entity_of(old.version, true, old.decl->owner);
        struct source_change change = removal_of(history, &old);
        if (is_overloaded(history, &old) && str_eat(&change.was.text, STR("it ")))
            change.was.text = str_format(history->arena, "one overload %s", change.was.text.ptr);
        return change;
    }
    return partial;
}

static bool is_still_defined(struct history *history, const struct entity *old)
{
    struct entity_list found = counterparts(history, old);

    list_each(const struct entity, now, &found) {
        if (!decl_is(now->decl, DECL_CLASS) || decl_body(now->decl))
            return true;
    }
    return false;
}

/* Without its class, "void A::f() {" is read as a variable and "A *a;" as a product, so no message
 * need name it. Nor is a class missing if it is still declared, but no longer defined. */
static struct source_change lost_type(struct history *history, struct member *member)
{
    struct unit *unit = history->unit;
    struct syntax_list names = names_in_statement(unit, member->at);
    struct str quoted =
        unqualified_name(function_name(unit->arena, member_first_quoted(unit, member)));
    struct source_change change = {0};

    list_each(const struct entity, old, history_named(history, true, quoted)) {
        if (!decl_is_type(old->decl) || !decl_body(old->decl) || is_still_defined(history, old))
            continue;
        if (!old->version->now)
            return lost_with_header(unit->arena, old);
        if (old->version->old_lines && counterparts(history, old).count &&
            !may_be_misread(unit->arena, old))
            return change_between(
                unit->arena, old, NULL,
                str_format(unit->arena, "the definition of '%.*s' was removed", STR_ARG(quoted)),
                STR(""));
    }
    list_each(struct syntax *const, name, &names) {
        if (!change.what.len && ((*name)->role == ROLE_QUALIFIER || (*name)->role == ROLE_TYPE) &&
            !history_named(history, false, syntax_word(*name))->count)
            change = own_removal(history, member, syntax_word(*name));
    }
    return change;
}

static struct source_change deleted_header(struct history *history, struct location at)
{
    list_each(struct version *const, each, &history->versions) {
        const struct version *version = *each;

        if (version->old && version->includer == history_version(history, at.path) &&
            version->include && version->include->line == at.line &&
            !sources_get(history->unit->context->sources, version->path))
            return (struct source_change){
                .edit.at.path = version->path,
                .what =
                    str_format(history->arena, "%.*s was deleted or moved", STR_ARG(version->path)),
                .kind = "name"};
    }
    return (struct source_change){0};
}

struct source_change find_removal(struct history *history, struct member *member)
{
    struct unit *unit = history->unit;
    enum sign kind = member_kind(unit, member);
    struct source_change change = {0};

    if (history->failed_include.line)
        return deleted_header(history, member->at);
    if (kind == SIGN_UNKNOWN_SCOPE)
        change = own_removal(history, member, caret_word(member));
    else if (kind == SIGN_UNDECLARED || kind == SIGN_NO_MEMBER || kind == SIGN_NOT_A_TEMPLATE)
        change = own_removal(history, member, member_capture(unit, member, "name"));
    else if (is_at_initializer(unit, member))
        change = own_removal(history, member, member_first_quoted(unit, member));
    if (!change.what.len && is_untouched(history, member->at))
        change = lost_type(history, member);
    change.kind = "name";
    return change.what.len ||
                   (kind != SIGN_UNKNOWN_SCOPE && kind != SIGN_UNDECLARED && kind != SIGN_NO_MEMBER)
               ? change
               : lost_library_header(history, header_for_name(unit, member));
}
