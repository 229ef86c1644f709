#include "locate/mistake.h"

#include "base/path.h"
#include "cxx/places.h"

#define MOST_DETAILS 3

struct str member_message(struct unit *unit, struct member *member)
{
    if (!member->message.ptr) {
        member->message = unit_shorten(unit, member->diagnostic->message, true);
        member->meaning = is_from_compiler(member->diagnostic)
                              ? meaning_of(unit->knowledge, unit->arena, member->message)
                              : (struct meaning){.kind = SIGN_COUNT};
        /* cl.exe translates its words, but not its codes. */
        if (member->meaning.kind == SIGN_COUNT && member->diagnostic->tool == TOOL_MSVC)
            member->meaning =
                meaning_of(unit->knowledge, unit->arena,
                           str_format(unit->arena, "%.*s: %.*s", STR_ARG(member->diagnostic->code),
                                      STR_ARG(member->message)));
    }
    return member->message;
}

enum sign member_kind(struct unit *unit, struct member *member)
{
    member_message(unit, member);
    return member->meaning.kind;
}

struct str member_capture(struct unit *unit, struct member *member, const char *name)
{
    member_message(unit, member);
    return facts_get(&member->meaning.captures, str_of(name));
}

struct str member_first_quoted(struct unit *unit, struct member *member)
{
    struct str before;
    struct str quoted;
    struct str after;

    if (!str_cut(member_message(unit, member), STR("'"), &before, &quoted) ||
        !str_cut(quoted, STR("'"), &quoted, &after))
        return (struct str){0};
    return quoted;
}

bool note_is_detail(const struct unit *unit, const struct note *note)
{
    return !note->at.line && knowledge_sees(unit->knowledge, SIGN_DETAIL, note->text);
}

struct str member_full_message(struct unit *unit, struct member *member)
{
    const struct note_list *notes = &member->diagnostic->notes;
    struct str_list parts = {0};
    struct str message = member_message(unit, member);

    if (member->full_message.ptr)
        return member->full_message;
    str_eat_end(&message, STR(":"));
    list_push(unit->arena, &parts, message);
    for (size_t i = 0; is_from_compiler(member->diagnostic) && i < notes->count; i++) {
        if (parts.count <= MOST_DETAILS && note_is_detail(unit, &notes->items[i]))
            list_push(unit->arena, &parts, member_note(unit, member, i));
    }
    member->full_message = str_join(unit->arena, &parts, STR("; "));
    return member->full_message;
}

struct str member_call(struct unit *unit, struct member *member)
{
    if (!member->innermost || member->innermost->kind != FRAME_INSTANTIATION)
        return (struct str){0};
    if (!member->call.ptr)
        member->call = unit_shorten(unit, member->innermost->entity, false);
    return member->call;
}

static struct str *slot(struct unit *unit, struct str_list *texts, size_t count, size_t index)
{
    if (!texts->items)
        *texts =
            (struct str_list){arena_alloc(unit->arena, count * sizeof(struct str)), count, count};
    return &texts->items[index];
}

struct str member_note(struct unit *unit, struct member *member, size_t index)
{
    const struct note_list *notes = &member->diagnostic->notes;
    struct str *text = slot(unit, &member->notes, notes->count, index);

    if (!text->ptr)
        *text = unit_shorten(unit, notes->items[index].text, true);
    return *text;
}

struct str member_frame(struct unit *unit, struct member *member, size_t index)
{
    const struct frame_list *frames = &member->diagnostic->frames;
    struct str *text = slot(unit, &member->frames, frames->count, index);

    if (!text->ptr)
        *text = unit_shorten(unit, frames->items[index].entity, false);
    return *text;
}

struct str member_lambda(struct unit *unit, struct member *member)
{
    struct str tag = lambda_tag_in(member_message(unit, member));

    if (!tag.len && member->diagnostic->frames.count)
        tag = lambda_tag_in(member_frame(unit, member, 0));
    return tag;
}

bool member_is_shallow(const struct member *member)
{
    return member->placing == PLACED_BY_CHAIN && member->innermost == member->outermost &&
           !path_equal(member->diagnostic->at.path, member->at.path);
}

bool member_follows_on(struct unit *unit, const struct member *member)
{
    const struct diagnostic *diagnostic = member->diagnostic;

    list_each(const struct note, note, &diagnostic->notes) {
        if (!note->at.line && knowledge_sees(unit->knowledge, SIGN_FOLLOW_ON, note->text))
            return true;
    }
    return knowledge_sees(unit->knowledge, SIGN_FOLLOW_ON, diagnostic->message) ||
           (member->innermost &&
            knowledge_sees(unit->knowledge, SIGN_FOLLOW_ON, member->innermost->entity));
}

struct syntax_list names_in_statement(struct unit *unit, struct location at)
{
    struct source_file *file = at.line ? sources_get(unit->context->sources, at.path) : NULL;

    if (!file)
        return (struct syntax_list){0};
    struct token_range statement = statement_at(file, at.line);
    return range_names(unit->arena, source_text(file), statement);
}

struct mistake *mistake_of(struct arena *arena, struct member *member)
{
    member->mistake = arena_new(arena, struct mistake);
    member->reason = (struct str){0};
    member->is_silent = member->is_only_a_use = false;
    list_push(arena, &member->mistake->members, member);
    return member->mistake;
}

struct member_list members_of(struct arena *arena, const struct diagnostic_list *diagnostics)
{
    struct member_list members = {0};

    for (size_t i = 0; i < diagnostics->count; i++) {
        struct member *member = arena_new(arena, struct member);

        member->diagnostic = diagnostics->items[i];
        mistake_of(arena, member);
        list_push(arena, &members, member);
    }
    return members;
}

bool member_leads(const struct member *member)
{
    return member->mistake->members.items[0] == member;
}

static void move_members(struct arena *arena, struct mistake *mistake, struct member_list *to,
                         struct member_list *from)
{
    for (size_t i = 0; i < from->count; i++) {
        from->items[i]->mistake = mistake;
        from->items[i]->is_silent = to == &mistake->silent;
        list_push(arena, to, from->items[i]);
    }
    from->count = 0;
}

void mistake_absorb(struct arena *arena, struct mistake *mistake, struct mistake *other,
                    struct str reason)
{
    other->members.items[0]->reason = reason;
    move_members(arena, mistake, &mistake->members, &other->members);
    move_members(arena, mistake, &mistake->silent, &other->silent);
}

void mistake_absorb_silently(struct arena *arena, struct mistake *mistake, struct mistake *other,
                             struct str reason)
{
    other->members.items[0]->reason = reason;
    move_members(arena, mistake, &mistake->silent, &other->members);
    move_members(arena, mistake, &mistake->silent, &other->silent);
}

void mistake_absorb_as_uses(struct arena *arena, struct mistake *mistake, struct mistake *other,
                            struct str reason)
{
    list_each(struct member *const, member, &other->members)
        (*member)->is_only_a_use = true;
    mistake_absorb_silently(arena, mistake, other, reason);
}

bool is_from_compiler(const struct diagnostic *diagnostic)
{
    return diagnostic->tool == TOOL_FRONTEND || diagnostic->tool == TOOL_GCC ||
           diagnostic->tool == TOOL_MSVC;
}
