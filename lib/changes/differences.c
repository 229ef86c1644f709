/* How the old and the new form of a declaration differ. */
#include "changes/history.h"

#include "base/buffer.h"
#include "probe/inquiry.h"

#define TELLING_TRAITS                                                                             \
    (TRAIT_HOST | TRAIT_DEVICE | TRAIT_GLOBAL | TRAIT_SHARED | TRAIT_CONSTANT | TRAIT_MANAGED |    \
     TRAIT_STATIC | TRAIT_CONSTEXPR | TRAIT_VIRTUAL | TRAIT_CONST)

/* With the template's first. */
static struct str_list parameters_of(struct arena *arena, const struct entity *entity)
{
    struct decl_list lists[] = {decl_template_parameters(arena, entity->decl),
                                decl_parameters(arena, entity->decl)};
    struct str_list texts = {0};

    if (entity->macro && macro_body(entity->macro))
        return entity->macro->parameters;
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        list_each(struct decl *const, parameter, &lists[i])
            list_push(arena, &texts, syntax_text(arena, (*parameter)->node->parent));
    }
    return texts;
}

/* A caller does not see the const of a copy. */
static struct text *parameter_code(struct arena *arena, struct str text)
{
    if (!str_has(text, STR("*")) && !str_has(text, STR("&")) && !str_has(text, STR("[")))
        str_eat(&text, STR("const "));
    return text_of_code(arena, text, CODE_PARAMETERS);
}

static struct str_list lacking_in(struct arena *arena, const struct str_list *all,
                                  const struct str_list *others)
{
    struct text **parsed = arena_alloc(arena, others->count * sizeof(struct text *));
    struct str_list lacking = {0};

    for (size_t i = 0; i < others->count; i++)
        parsed[i] = parameter_code(arena, others->items[i]);
    list_each(const struct str, text, all) {
        struct text *own = parameter_code(arena, *text);
        bool is_there = false;

        for (size_t i = 0; i < others->count && !is_there; i++)
            is_there = texts_equal(own, parsed[i]);
        if (!is_there)
            list_push(arena, &lacking, *text);
    }
    return lacking;
}

/* Whether the parameters that differ are one run, at the same place of both lists. */
static bool differ_in_one_place(const struct str_list *was, const struct str_list *lost,
                                const struct str_list *is, const struct str_list *gained)
{
    size_t first = 0;

    while (first < was->count && was->items[first].ptr != lost->items[0].ptr)
        first++;
    return first + lost->count <= was->count && first + gained->count <= is->count &&
           was->items[first + lost->count - 1].ptr == list_last(lost)->ptr &&
           is->items[first].ptr == gained->items[0].ptr &&
           is->items[first + gained->count - 1].ptr == list_last(gained)->ptr;
}

struct source_change parameter_change(struct arena *arena, const struct entity *old,
                                      const struct entity *now)
{
    struct str_list was = parameters_of(arena, old), is = parameters_of(arena, now);
    struct str_list lost = lacking_in(arena, &was, &is), gained = lacking_in(arena, &is, &was);
    const char *lost_text = quoted_list(arena, &lost, " and ").ptr,
               *gained_text = quoted_list(arena, &gained, " and ").ptr;
    struct str how = STR("has other parameters");
    bool are_templates = decl_template_parameters(arena, now->decl).count ==
                         decl_template_parameters(arena, old->decl).count + gained.count;
    bool is_same = was.count == is.count;

    for (size_t i = 0; is_same && i < was.count; i++)
        is_same =
            texts_equal(parameter_code(arena, was.items[i]), parameter_code(arena, is.items[i]));
    if (is_same)
        return (struct source_change){0};
    if (lost.count && gained.count && differ_in_one_place(&was, &lost, &is, &gained))
        how = str_format(arena, "takes %s in place of %s", gained_text, lost_text);
    else if (lost.count && gained.count)
        how = str_format(arena, "now takes %s, and no longer %s", gained_text, lost_text);
    else if (lost.count)
        how = str_format(arena, "no longer takes %s", lost_text);
    else if (gained.count)
        how = str_format(arena, "has the new %sparameter%s %s", are_templates ? "template " : "",
                         gained.count > 1 ? "s" : "", gained_text);
    else if (was.count == is.count)
        how = STR("takes its parameters in another order");
    const char *said = how.len > LONGEST_CHANGE ? "has other parameters" : how.ptr;
    struct source_change change =
        change_between(arena, old, now, str_format(arena, "'%.*s' %s", STR_ARG(old->name), said),
                       decl_has(old->decl, TRAIT_MEMBER) ? STR("") : how);
    change.kind = "parameters";
    return change;
}

/* What a caller sees of the parameters, beside the types of a function's. */
static struct str arity_of(struct arena *arena, const struct entity *entity)
{
    struct decl_list templates = decl_template_parameters(arena, entity->decl),
                     own = decl_parameters(arena, entity->decl);
    struct buffer text = {0};

    list_each(struct decl *const, parameter, &templates)
        buffer_format(&text, "%s%s,",
                      decl_is_type(*parameter) ? "" : decl_type_text(arena, *parameter).ptr,
                      decl_value(*parameter) ? "=" : "");
    list_each(struct decl *const, parameter, &own)
        buffer_add_char(&text, decl_value(*parameter) ? '=' : ' ');
    buffer_repeat(&text, ' ', entity->macro ? parameters_of(arena, entity).count : 0);
    return buffer_finish(&text, arena);
}

bool same_parameters(struct arena *arena, const struct entity *a, const struct entity *b)
{
    return (!a->decl || decl_same_parameters(a->decl, b->decl)) &&
           str_equal(arity_of(arena, a), arity_of(arena, b));
}

struct str type_text(struct arena *arena, const struct entity *entity)
{
    if (decl_is(entity->decl, DECL_CLASS) || decl_is(entity->decl, DECL_ENUM))
        return range_text(arena, entity->decl->text, decl_heading(entity->decl));
    return decl_type_text(arena, decl_is(entity->decl, DECL_NAMESPACE) ? NULL : entity->decl);
}

bool same_type(struct arena *arena, const struct entity *a, const struct entity *b)
{
    return str_equal(type_text(arena, a), type_text(arena, b)) &&
           !(a->decl && b->decl &&
             (a->decl->kind != b->decl->kind ||
              ((a->decl->traits ^ b->decl->traits) & TELLING_TRAITS)));
}

bool has_twin(struct history *history, const struct entity *entity)
{
    struct arena *arena = history->arena;
    struct entity_list others = counterparts(history, entity);

    list_each(const struct entity, other, &others) {
        if (same_parameters(arena, entity, other) && same_type(arena, entity, other) &&
            decl_is_restricted(entity->decl) == decl_is_restricted(other->decl) &&
            str_equal(entity_value(arena, entity), entity_value(arena, other)))
            return true;
    }
    return false;
}

const struct entity *successor(struct history *history, const struct entity *old)
{
    struct entity_list others = counterparts(history, old);
    const struct entity *found = NULL;

    list_each(const struct entity, now, &others) {
        if (!has_twin(history, now) && !old->decl == !now->decl &&
            (!found || (entity_fate(found).hunk != entity_fate(old).hunk &&
                        entity_fate(now).hunk == entity_fate(old).hunk)))
            found = now;
    }
    return found;
}

/* In the order in which braces fill them; none if a base, an #if or a macro may shift them. */
static struct decl_list fields_of(struct arena *arena, const struct decl *type)
{
    const struct decl *class =
        decl_is(type, DECL_ALIAS) && type->type.name ? type->type.name->decl : type;
    struct syntax *body = decl_is(class, DECL_CLASS) ? decl_body(class) : NULL;
    struct decl_list fields = {0};

    if (!body || syntax_part(class->node, ROLE_BASE))
        return fields;
    range_each(token, body->tokens) {
        if (text_token(body->text, token)->kind == TOKEN_DIRECTIVE)
            return fields;
    }
    syntax_each_child(item, body) {
        struct syntax *inner = syntax_part(item, ROLE_TYPE);

        if (item->kind == SYNTAX_UNKNOWN)
            return (struct decl_list){0};
        /* An anonymous union takes one value, for its first member. */
        bool is_anonymous = syntax_is(inner, SYNTAX_CLASS) && syntax_word_is(inner, "union") &&
                            !syntax_part(item, ROLE_DECLARATOR);
        syntax_each_child(part, is_anonymous ? syntax_child(decl_body(inner->decl)) : item) {
            if (decl_is_constructor(part->decl))
                return (struct decl_list){0};
            if (decl_is(part->decl, DECL_VARIABLE) && !decl_has(part->decl, TRAIT_STATIC))
                list_push(arena, &fields, part->decl);
        }
    }
    return fields;
}

struct source_change field_change(struct arena *arena, const struct entity *old,
                                  const struct entity *now, const struct syntax *value)
{
    struct decl_list was = fields_of(arena, old->decl), is = fields_of(arena, now->decl);
    size_t index = syntax_index(value);

    if (syntax_count(value->parent) > was.count || !is.count ||
        (index < is.count && str_equal(decl_type_text(arena, was.items[index]),
                                       decl_type_text(arena, is.items[index]))))
        return (struct source_change){0};
    struct entity field = entity_of(old->version, true, was.items[index]);
    struct source_change change =
        change_between(arena, &field, NULL,
                       str_format(arena, "'%.*s' has other members", STR_ARG(old->name)), STR(""));
    change.name = old->name;
    change.at = entity_place(now);
    change.was.text =
        str_format(arena, "member %zu was '%s'", index + 1, decl_text(arena, field.decl).ptr);
    change.now.text = str_format(arena, "now there are only %zu", is.count);
    if (index < is.count)
        change.now = (struct note){
            .at = decl_place(is.items[index]),
            .text = str_format(arena, "it is now '%s'", decl_text(arena, is.items[index]).ptr)};
    return change;
}
