/* The table of scopes, and the look-up of a name in it. */
#include "cxx/store.h"

#define MOST_UNINDEXED 8 /* names of a scope */
#define MOST_OPENED 256  /* scopes within one */
#define MOST_MEANINGS 128
#define DEEPEST_QUESTION 48
#define MOST_STEPS 2000

struct scope *scope_new(struct arena *arena, enum scope_kind kind, struct scope *parent,
                        struct decl *owner)
{
    struct scope *scope = arena_new(arena, struct scope);

    scope->kind = kind;
    scope->parent = parent;
    scope->depth = parent ? parent->depth + 1 : 0;
    scope->owner = owner || !parent ? owner : parent->owner;
    return scope;
}

struct decl *scope_find(struct scope *scope, struct str name)
{
    if (scope->unread)
        syntax_read(scope->unread);
    if (scope->count > MOST_UNINDEXED)
        return map_get(&scope->by_name, name);
    struct decl *decl = scope->newest;
    while (decl && !str_equal(decl->name, name))
        decl = decl->next_in_scope;
    return decl;
}

void scope_add(struct scope *scope, struct decl *decl)
{
    struct arena *arena = decl->text->arena;

    decl->scope = scope;
    decl->older = scope_find(scope, decl->name);
    decl->next_in_scope = scope->newest;
    scope->newest = decl;
    if (++scope->count > MOST_UNINDEXED)
        map_put(arena, &scope->by_name, decl->name, decl);
    for (; scope->count == MOST_UNINDEXED + 1 && decl; decl = decl->next_in_scope) {
        if (!map_get(&scope->by_name, decl->name))
            map_put(arena, &scope->by_name, decl->name, decl);
    }
}

void scope_open(struct arena *arena, struct scope *scope, struct scope *opened, size_t from)
{
    list_each(const struct opened_scope, other, &scope->opened) {
        if (other->scope == opened)
            return;
    }
    if (opened && scope->opened.count < MOST_OPENED)
        list_push(arena, &scope->opened, (struct opened_scope){opened, from});
}

bool question_enter(struct text *text)
{
    text->steps = text->depth ? text->steps + 1 : 0;
    if (text->depth >= DEEPEST_QUESTION || text->steps >= MOST_STEPS)
        return false;
    text->depth++;
    return true;
}

void question_leave(struct text *text)
{
    text->depth--;
}

/* A search for one name, or for all if `name` has no `ptr`. */
struct name_search {
    struct text *text;
    struct str name;
    size_t use;
    bool wants_scope; /* before "::", a variable hides nothing */
    size_t most;
    struct arena *arena; /* for `found`, unless it has room for `most` */
    struct decl_list found;
    size_t number;
};

static void search_name(struct name_search *search, struct syntax *name);

bool decl_is_constructor(const struct decl *decl)
{
    return decl_is(decl, DECL_FUNCTION) && decl_is(decl->owner, DECL_CLASS) &&
           str_equal(decl->name, decl->owner->name);
}

static void offer(struct name_search *search, struct decl *decl)
{
    size_t count = search->found.count;

    if (decl->node->kind == SYNTAX_USING && search->name.ptr) {
        struct name_search target = *search;

        search_name(&target, decl->node->child);
        search->found = target.found;
        if (search->found.count > count)
            return;
    }
    if (!decl_is_constructor(decl) && (!search->wants_scope || decl_is_type(decl) ||
                                       decl->kind == DECL_NAMESPACE || decl->kind == DECL_UNKNOWN))
        list_push(search->arena, &search->found, decl);
}

static void reverse(struct decl_list *list, size_t from)
{
    for (size_t low = from, high = list->count; low + 1 < high; low++) {
        struct decl *last = list->items[--high];

        list->items[high] = list->items[low];
        list->items[low] = last;
    }
}

/* With the scopes that are open in it. A class's own member hides those of its bases. */
static void search_scope(struct name_search *search, struct scope *scope, unsigned depth)
{
    size_t count = search->found.count, steps = 0;

    if (!scope || depth > DEEPEST_QUESTION || scope->last_search == search->number)
        return;
    struct decl *decl = scope_find(scope, search->name);
    scope->last_search = search->number;
    for (decl = search->name.ptr ? decl : scope->newest; decl && search->found.count < search->most;
         decl = search->name.ptr ? decl->older : decl->next_in_scope) {
        if (search->name.ptr && ++steps > MOST_STEPS)
            break;
        if (scope->kind == SCOPE_CLASS || decl->at < search->use)
            offer(search, decl);
    }
    if (search->name.ptr && search->found.count > count && scope->kind != SCOPE_NAMESPACE)
        return;
    if (!search->name.ptr && scope->kind != SCOPE_LOCAL)
        reverse(&search->found, count);
    for (size_t i = 0; i < scope->opened.count && search->found.count < search->most; i++) {
        if (scope->kind == SCOPE_CLASS || scope->opened.items[i].from < search->use)
            search_scope(search, scope->opened.items[i].scope, depth + 1);
    }
}

static void search_within(struct name_search *search, struct scope *scope)
{
    search->number = ++search->text->searches;
    search_scope(search, scope, 0);
}

static void search_outward(struct name_search *search, struct scope *scope)
{
    size_t count = search->name.ptr ? search->found.count : SIZE_MAX;

    search->number = ++search->text->searches;
    for (; scope && search->found.count <= count; scope = scope->parent) {
        search_scope(search, scope, 0);
        for (struct scope *home = scope->home; home && home->parent && search->found.count <= count;
             home = home->parent) {
            if (home->kind != SCOPE_TEMPLATE)
                search_scope(search, home, 0);
        }
    }
}

/* "->" on a class is an operator of its own, which leads anywhere. */
static struct scope *scope_of_object(struct syntax *member)
{
    struct syntax *object = syntax_part(member, ROLE_OPERAND);
    struct type_shape type = type_of(object);

    if (type.pointers + type.dimensions != (unsigned)syntax_word_is(member, "->"))
        return NULL;
    return syntax_is(type.name, SYNTAX_CLASS) ? type.name->decl->members : scope_of_type(type);
}

static void search_name(struct name_search *search, struct syntax *name)
{
    struct syntax *qualifier = syntax_part(name, ROLE_QUALIFIER);
    struct scope *scope = name->scope;

    if (!question_enter(search->text))
        return;
    search->name = syntax_word(name);
    search->use = name->at;
    if (qualifier) {
        search_within(search, scope_named(qualifier));
    } else if (name->role == ROLE_NAME && syntax_is(name->parent, SYNTAX_MEMBER)) {
        search_within(search, scope_of_object(name->parent));
    } else {
        while (token_is(&name->text->tokens, name->tokens.first, "::") && scope->parent)
            scope = scope->parent;
        search_outward(search, scope);
    }
    question_leave(search->text);
}

static bool is_specialisation(const struct decl *decl)
{
    return syntax_part(syntax_part(decl->node, ROLE_NAME), ROLE_TEMPLATE_ARGUMENTS) != NULL;
}

static bool are_same_thing(const struct decl *a, const struct decl *b)
{
    if (a == b || (a->kind == DECL_NAMESPACE && a->members == b->members))
        return true;
    if (a->kind != b->kind || a->scope != b->scope)
        return a->scope == b->scope && a->kind != DECL_FUNCTION &&
               (b->kind == DECL_CLASS || b->kind == DECL_ENUM ||
                (a->kind == DECL_CLASS && b->kind == DECL_ALIAS));
    if (a->kind == DECL_CLASS || a->kind == DECL_ENUM)
        return !a->members || !b->members || is_specialisation(a) || is_specialisation(b);
    if (a->kind == DECL_FUNCTION)
        return decl_same_parameters(a, b);
    struct arena arena = {0};
    bool are_same = !(a->kind != DECL_ALIAS && decl_value(a) && decl_value(b)) &&
                    str_equal(decl_type_text(&arena, a), decl_type_text(&arena, b));
    arena_free(&arena);
    return are_same;
}

/* Of several declarations of one thing: a class's definition, or else the last. */
static struct decl *only_meaning(const struct decl_list *found)
{
    struct decl *only = found->count && found->count < MOST_MEANINGS ? found->items[0] : NULL;

    for (size_t i = 1; only && i < found->count; i++) {
        struct decl *other = found->items[i];

        if (!are_same_thing(only, other))
            return NULL;
        if (only->kind == DECL_CLASS && other->kind == DECL_CLASS && !is_specialisation(other) &&
            (!only->members || is_specialisation(only)))
            only = other;
    }
    if (!only || (only->text->is_contested && only->text->is_contested[only->at]))
        return NULL;
    return only->kind == DECL_UNKNOWN ? NULL : only;
}

static struct decl *certain_meaning(struct syntax *name, bool wants_scope)
{
    struct decl *room[MOST_MEANINGS];
    struct name_search search = {.text = name->text,
                                 .wants_scope = wants_scope,
                                 .most = MOST_MEANINGS,
                                 .found = {room, 0, MOST_MEANINGS}};

    search_name(&search, name);
    return only_meaning(&search.found);
}

struct decl *decl_meant(struct syntax *name)
{
    name = syntax_name(name);
    if (!name)
        return NULL;
    if (name->role == ROLE_NAME && name->parent && name->parent->decl)
        return decl_is(name->parent->decl, DECL_UNKNOWN) ? NULL : name->parent->decl;
    return certain_meaning(name, name->role == ROLE_QUALIFIER);
}

struct decl *decl_of(struct text *text, size_t token)
{
    struct syntax *node = syntax_at(text, token);

    return syntax_is(node, SYNTAX_NAME) && node->at == token ? decl_meant(node) : NULL;
}

struct decl *decl_guess(struct syntax *name)
{
    struct decl *first = NULL;
    struct name_search search = {.text = name->text, .most = 1, .found = {&first, 0, 1}};

    search_name(&search, name);
    return first;
}

struct decl *scope_guess(struct text *text, struct scope *scope, struct str name, size_t token)
{
    struct decl *first = NULL;
    struct name_search search = {text, name, token, .most = 1, .found = {&first, 0, 1}};

    search_outward(&search, scope);
    return first;
}

/* It may be defined after the place that names it. */
static struct scope *members_of_class(const struct decl *decl)
{
    struct scope *members = decl->members;
    size_t steps = 0;

    for (const struct decl *other = decl->scope ? scope_find(decl->scope, decl->name) : NULL; other;
         other = other->older) {
        if (++steps > MOST_MEANINGS ||
            (other->kind == decl->kind && members && other->members && other->members != members))
            return NULL;
        members = other->kind == decl->kind && other->members ? other->members : members;
    }
    return members;
}

struct scope *scope_of_type(struct type_shape type)
{
    const struct decl *decl = type_decl(type);

    return decl_is(decl, DECL_CLASS) || decl_is(decl, DECL_ENUM) ? members_of_class(decl) : NULL;
}

struct scope *scope_named(struct syntax *name)
{
    const struct decl *decl = certain_meaning(name, true);

    if (!decl || decl->kind == DECL_NAMESPACE)
        return decl ? decl->members : NULL;
    return scope_of_type(decl->kind == DECL_ALIAS ? decl->type
                                                  : (struct type_shape){.name = decl->node});
}

struct decl_list decls_meant(struct arena *arena, struct syntax *name)
{
    struct name_search search = {.most = MOST_MEANINGS, .arena = arena};

    name = syntax_name(name);
    if (name) {
        search.text = name->text;
        search_name(&search, name);
    }
    reverse(&search.found, 0);
    return search.found;
}

static struct scope *scope_at(struct text *text, size_t token)
{
    struct syntax *node = syntax_at(text, token);

    if (node && node->is_unread && node->kind == SYNTAX_BLOCK)
        syntax_read(node);
    return node ? node->scope : syntax_root(text)->scope;
}

struct decl *decl_seen_at(struct text *text, size_t token, struct str name)
{
    struct decl *room[MOST_MEANINGS];
    struct name_search search = {text, name.ptr ? name : STR(""), token, .most = MOST_MEANINGS,
                                 .found = {room, 0, MOST_MEANINGS}};

    search_outward(&search, scope_at(text, token));
    return only_meaning(&search.found);
}

struct decl_list decls_visible(struct arena *arena, struct text *text, size_t token)
{
    struct name_search search = {.text = text, .use = token, .most = SIZE_MAX, .arena = arena};

    search_outward(&search, scope_at(text, token));
    return search.found;
}

struct decl_list decl_members(struct arena *arena, const struct decl *decl)
{
    struct name_search search = {.use = NO_TOKEN, .most = SIZE_MAX, .arena = arena};

    if (decl_is(decl, DECL_ENUM)) {
        syntax_each_child(item, decl_body(decl)) {
            if (item->decl)
                list_push(arena, &search.found, item->decl);
        }
    } else if (decl_is(decl, DECL_CLASS) || decl_is(decl, DECL_NAMESPACE)) {
        search.text = decl->text;
        search_within(&search, decl->members);
    }
    return search.found;
}
