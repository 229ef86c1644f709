/* Finds the call that an error is about, and what the compiler said of its arguments. */
#include "probe/verdict.h"

#include "cxx/type_text.h"
#include "probe/probe.h"
#include "probe/questions.h"
#include "project/side_pass.h"

#define MOST_MEMBERS 40
#define LONGEST_LINE 320 /* tokens */

static struct str argument_types(struct inquiry *inquiry)
{
    struct fact_list said = {0};

    if (inquiry->member->diagnostic->notes.count)
        inquiry_reads(inquiry, SIGN_ARGUMENT_TYPES, member_note(inquiry->unit, inquiry->member, 0),
                      &said);
    return facts_get(&said, STR("types"));
}

static void reject(struct slot *argument, const struct fact_list *said)
{
    argument->is_rejected = true;
    argument->given = facts_get(said, STR("given"));
    argument->wanted = facts_get(said, STR("wanted"));
    if (argument->given.len)
        argument->type = spelt_type(argument->given);
}

static void take_printed_types(struct inquiry *inquiry, struct slot_list *arguments)
{
    list_each(struct slot, argument, arguments)
        argument->given = str_format(inquiry->arena, "'%.*s'", STR_ARG(argument->type));
}

/* Without a caret: the one argument whose parameter has the type of the complaint, and is not known
 * to accept it. */
static size_t only_argument_for(struct inquiry *inquiry, const struct failed_call *failed,
                                struct str wanted)
{
    struct pairs pairs = call_pairs(inquiry, failed, &failed->callee);
    size_t found = STR_NOT_FOUND, count = 0;

    for (size_t i = 0; i < failed->arguments.count && i < pairs.parameters->count; i++) {
        if (!types_are_same(inquiry->arena, spelt_type(wanted), pairs.parameters->items[i].type))
            continue;
        struct fit fit = pair_fit(&pairs, i, i);
        pair_pose(&pairs, i, i);
        if ((fit.is_refused || !fit.is_known) && count++ == 0)
            found = i;
    }
    return count == 1 ? found : STR_NOT_FOUND;
}

static size_t argument_at(struct syntax *call, size_t token)
{
    struct syntax *argument = syntax_child_at(syntax_part(call, ROLE_ARGUMENTS), token);

    return argument && argument->tokens.first == token ? syntax_index(argument) : STR_NOT_FOUND;
}

/* The call whose parentheses are the innermost bracket around the token, or NULL. */
static struct syntax *call_around(struct inquiry *inquiry, size_t token)
{
    struct syntax *node = syntax_at(unit_text(inquiry->unit), token);

    while (node && (node->at == token || (node->kind != SYNTAX_LIST && node->kind != SYNTAX_BLOCK &&
                                          node->kind != SYNTAX_PARENTHESES)))
        node = node->parent;
    return node && node->role == ROLE_ARGUMENTS ? node->parent : NULL;
}

/* Marks what each of the mistake's errors says of this call. */
static void hear_complaints(struct inquiry *inquiry, const struct mistake *mistake,
                            struct failed_call *failed, bool has_carets)
{
    const struct member_list *members = &mistake->members;

    for (size_t i = 0; i < members->count && i < MOST_MEMBERS; i++) {
        size_t caret = has_carets ? inquiry_caret(inquiry, members->items[i]) : NO_TOKEN;
        const struct fact_list *said = &members->items[i]->meaning.captures;

        if (has_carets && call_around(inquiry, caret) != failed->call)
            continue;
        failed->has_wrong_count |=
            member_kind(inquiry->unit, members->items[i]) == SIGN_ARGUMENT_COUNT;
        if (member_kind(inquiry->unit, members->items[i]) != SIGN_ARGUMENT_MISMATCH)
            continue;
        size_t at = has_carets ? argument_at(failed->call, caret)
                               : only_argument_for(inquiry, failed, facts_get(said, STR("wanted")));
        if (at != STR_NOT_FOUND && !failed->arguments.items[at].is_rejected)
            reject(&failed->arguments.items[at], said);
    }
}

static bool read_call(struct inquiry *inquiry, struct syntax *call, struct failed_call *failed)
{
    struct syntax *list = syntax_part(call, ROLE_ARGUMENTS);

    *failed = (struct failed_call){.call = call, .at = inquiry->member->at};
    if (!called_name(call) || !syntax_word_is(list, "("))
        return false;
    syntax_each_child(argument, list) {
        if (argument->kind == SYNTAX_UNKNOWN || syntax_word_is(argument, "..."))
            return false;
    }
    failed->arguments = arguments_of(inquiry->arena, call);
    return true;
}

/* For a call that is not overloaded. */
static void find_callee(struct inquiry *inquiry, struct failed_call *failed)
{
    failed->candidates = callees_by_name(inquiry, called_name(failed->call), &failed->arguments);
    if (failed->candidates.count == 1)
        failed->callee = failed->candidates.items[0];
    else
        failed->candidates.count = 0;
}

/* An old toolkit prints no caret, so each call of the line is tried; only one may fit. */
static bool read_without_caret(struct inquiry *inquiry, struct failed_call *found)
{
    struct text *text = unit_text(inquiry->unit);
    struct token_range line = text_line(text, inquiry->member->diagnostic->at);
    struct syntax *enclosing = range_is_empty(line) ? NULL : call_around(inquiry, line.first);
    struct failed_call failed;
    size_t count = 0;

    line.first = enclosing ? enclosing->at : line.first;
    line.end = line.end - line.first > LONGEST_LINE ? line.first + LONGEST_LINE : line.end;
    range_each(token, line) {
        struct syntax *list = syntax_at(text, token);

        if (list->role != ROLE_ARGUMENTS || list->at != token ||
            list->parent->kind != SYNTAX_CALL || !read_call(inquiry, list->parent, &failed))
            continue;
        find_callee(inquiry, &failed);
        hear_complaints(inquiry, inquiry->mistake, &failed, false);
        bool fits = failed.has_wrong_count && !callee_takes(&failed.callee, failed.arguments.count);
        list_each(const struct slot, argument, &failed.arguments)
            fits |= argument->is_rejected && !failed.has_wrong_count;
        if (fits && failed.callee.is_known && count++ == 0)
            *found = failed;
    }
    return count == 1;
}

static bool is_about_call(struct inquiry *inquiry, const struct mistake *mistake,
                          struct syntax *call)
{
    for (size_t i = 0; i < mistake->members.count; i++) {
        struct member *member = mistake->members.items[i];

        if (member_kind(inquiry->unit, member) != SIGN_ARGUMENT_MISMATCH ||
            argument_at(call, inquiry_caret(inquiry, member)) == STR_NOT_FOUND)
            return false;
    }
    return mistake->members.count > 0;
}

static bool read_call_at_caret(struct inquiry *inquiry, struct failed_call *failed)
{
    struct syntax *call = call_around(inquiry, inquiry_caret(inquiry, inquiry->member));

    if (!syntax_is(call, SYNTAX_CALL) || !read_call(inquiry, call, failed))
        return false;
    hear_complaints(inquiry, inquiry->mistake, failed, true);
    find_callee(inquiry, failed);
    /* The compiler has counted, so it meant another function. */
    if (callee_takes(&failed->callee, failed->arguments.count) == failed->has_wrong_count) {
        failed->callee = (struct callee){0};
        failed->candidates.count = 0;
    }
    return true;
}

/* With one type on both sides, the complaint is of constness. */
static bool wants_type_of(struct unit *unit, struct member *a, struct member *b)
{
    struct str wanted = resolved_type(member_capture(unit, a, "wanted"));

    return member_kind(unit, a) == SIGN_ARGUMENT_MISMATCH &&
           !str_equal(value_type(resolved_type(member_capture(unit, a, "given"))),
                      value_type(wanted)) &&
           type_fits(unit->arena, resolved_type(member_capture(unit, b, "given")), wanted);
}

bool probe_are_swapped(struct unit *unit, struct member *a, struct member *b)
{
    return wants_type_of(unit, a, b) && wants_type_of(unit, b, a);
}

static bool rejects_argument(struct unit *unit, const struct mistake *mistake)
{
    struct member *member = mistake->members.items[0];

    return member->diagnostic->tool == TOOL_FRONTEND && member->placing == PLACED_AT_ORIGIN &&
           member_is_error(member) && member_kind(unit, member) == SIGN_ARGUMENT_MISMATCH &&
           !member_follows_on(unit, member);
}

size_t probe_moved_arguments(struct unit *unit, struct mistake *mistake,
                             const struct mistake_list *later)
{
    struct inquiry inquiry = {.unit = unit,
                              .arena = unit->arena,
                              .mistake = mistake,
                              .member = mistake->members.items[0]};
    struct failed_call failed;
    size_t count = 0;
    enum sign kind = member_kind(unit, inquiry.member);

    unit->context->side_passes->expects_questions |=
        !questions_count(unit) && kind_is_about_call(kind);
    if (unit->context->settings->probe == PROBE_OFF || !rejects_argument(unit, mistake) ||
        !rejects_argument(unit, later->items[0]) || !read_call_at_caret(&inquiry, &failed) ||
        failed.has_wrong_count)
        return 0;
    while (count < later->count && is_about_call(&inquiry, later->items[count], failed.call))
        hear_complaints(&inquiry, later->items[count++], &failed, true);
    if (count && call_pose(&inquiry, &failed))
        questions_ask(unit);
    return call_has_one_fault(&inquiry, &failed) ? count : 0;
}

/* The call that the name, or the "." before it, begins. */
static struct syntax *call_from(struct syntax *node)
{
    while (node && !syntax_part(node, ROLE_ARGUMENTS) && node->role != ROLE_ITEM)
        node = node->parent;
    return syntax_is(node, SYNTAX_DECLARATION) ? node->last_child : node;
}

static struct syntax *overloaded_call(struct inquiry *inquiry, struct str name)
{
    struct text *text = unit_text(inquiry->unit);
    size_t caret = inquiry_caret(inquiry, inquiry->member);

    if (caret == NO_TOKEN)
        caret = inquiry_find(inquiry, name);
    /* For a constructor, it may point at the first argument. */
    struct syntax *around = call_around(inquiry, caret);
    if (argument_at(around, caret) == 0 && !str_equal(text_token(text, caret)->text, name) &&
        member_capture(inquiry->unit, inquiry->member, "constructor").len)
        return around;
    return call_from(syntax_at(text, caret));
}

static bool read_overloaded(struct inquiry *inquiry, struct failed_call *failed)
{
    struct str printed = member_capture(inquiry->unit, inquiry->member, "name");
    struct str name = unqualified_name(function_name(inquiry->arena, printed));

    if (!printed.len || !read_call(inquiry, overloaded_call(inquiry, name), failed) ||
        !slots_take_types(&failed->arguments, argument_types(inquiry)))
        return false;
    take_printed_types(inquiry, &failed->arguments);
    failed->is_overloaded = true;
    failed->candidates = callees_noted(inquiry, name, called_name(failed->call));
    /* An old toolkit lists no candidates. */
    if (!failed->candidates.count && inquiry->member->diagnostic->notes.count <= 2)
        failed->candidates =
            callees_by_name(inquiry, called_name(failed->call), &failed->arguments);
    if (member_capture(inquiry->unit, inquiry->member, "constructor").len)
        failed->name = name;
    return true;
}

/* An argument has no type if it names a function template whose own arguments are wrong. */
static bool judge_template_passed(struct inquiry *inquiry, const struct failed_call *failed)
{
    syntax_each_child(argument, syntax_part(failed->call, ROLE_ARGUMENTS)) {
        struct syntax *name = syntax_base_name(argument);

        if (!name ||
            !str_is(failed->arguments.items[syntax_index(argument)].type, "<unknown-type>"))
            continue;
        struct callee_list meant = callees_by_name(inquiry, name, &(struct slot_list){0});
        if (meant.count == 1 && learn_template_fault(inquiry, meant.items, name))
            return true;
    }
    return false;
}

static void judge_overloads(struct inquiry *inquiry, struct failed_call *failed)
{
    struct syntax *name = called_name(failed->call);
    const struct callee *callee = &failed->callee;

    if (!failed->candidates.count)
        return;
    inquiry_learn(inquiry, FACT_ARGUMENT_TYPES, argument_types(inquiry));
    inquiry_learn(inquiry, FACT_CALLED,
                  failed->name.len ? failed->name : syntax_plain_name(inquiry->arena, name));
    if (!call_choose(inquiry, failed) || learn_template_fault(inquiry, callee, name) ||
        (!callee->template_arguments.len && call_judge(inquiry, failed)))
        return;
    inquiry_learn(inquiry, FACT_HEADING, callee->signature);
    inquiry_learn_place(inquiry, callee->at);
    if (callee->template_arguments.len)
        inquiry_learn(inquiry, FACT_TEMPLATE_ARGUMENTS,
                      syntax_text(inquiry->arena, syntax_part(name, ROLE_TEMPLATE_ARGUMENTS)));
    if (callee->failed_deduction)
        inquiry_learn(inquiry, FACT_CALL_FAULT, STR("deduction"));
}

/* Whether the call that failed passes nothing but a parameter pack. */
static bool only_forwards(struct inquiry *inquiry)
{
    struct syntax *call = call_around(inquiry, inquiry_caret(inquiry, inquiry->member));
    struct syntax *argument = syntax_first(call, ROLE_ARGUMENTS);

    return syntax_word_is(argument, "...") && !argument->next;
}

/* The name of the kernel that the call passes before the token `end`, be it through a variable. */
static struct syntax *kernel_named_in(struct arena *arena, struct syntax *call, size_t end)
{
    syntax_each(node, call) {
        if (node->kind != SYNTAX_NAME || node->at >= end)
            continue;
        const struct decl *variable = decl_meant(node);
        struct syntax *name = decl_is(variable, DECL_VARIABLE) ? decl_value(variable) : node;
        name = syntax_word_is(name, "&") ? syntax_part(name, ROLE_OPERAND) : name;
        struct decl_list meant =
            syntax_is(name, SYNTAX_NAME) ? decls_meant(arena, name) : (struct decl_list){0};
        if (meant.count && decl_has(meant.items[0], TRAIT_GLOBAL))
            return name;
    }
    return NULL;
}

static bool read_helper_call(struct inquiry *inquiry, size_t index, struct failed_call *failed)
{
    struct text *text = unit_text(inquiry->unit);
    const struct frame *frame = &inquiry->member->diagnostic->frames.items[index];
    struct str entity = member_frame(inquiry->unit, inquiry->member, index);
    struct str name = unqualified_name(function_name(inquiry->arena, entity));
    struct fact_list bindings = bindings_read(inquiry->arena, entity);
    struct syntax *helper = syntax_at(text, range_find(text, text_line(text, frame->at), name));
    struct str pack = bindings.count ? list_last(&bindings)->value : STR("");

    if (!str_eat(&pack, STR("<")) || !str_eat_end(&pack, STR(">")) ||
        !read_call(inquiry, call_from(helper), failed) ||
        type_list_count(pack) > failed->arguments.count)
        return false;
    failed->at = frame->at;
    failed->skipped = failed->arguments.count - type_list_count(pack);
    if (!failed->skipped)
        return false;
    failed->arguments.items += failed->skipped;
    failed->arguments.count -= failed->skipped;
    slots_take_types(&failed->arguments, pack);
    list_each(struct slot, argument, &failed->arguments) {
        str_eat_end(&argument->type, STR("&"));
        argument->type = str_trim(argument->type);
    }
    take_printed_types(inquiry, &failed->arguments);
    struct syntax *kernel = kernel_named_in(
        inquiry->arena, failed->call,
        syntax_item(syntax_part(failed->call, ROLE_ARGUMENTS), failed->skipped - 1)->tokens.end);
    if (kernel) {
        failed->candidates = callees_by_name(inquiry, kernel, &(struct slot_list){0});
        failed->name = syntax_word(kernel);
    }
    return failed->candidates.count == 1;
}

static bool read_launch_helper(struct inquiry *inquiry, struct failed_call *failed)
{
    const struct frame_list *frames = &inquiry->member->diagnostic->frames;
    size_t index = 0;

    while (index < frames->count && index < MOST_MEMBERS &&
           !(unit_is_users(inquiry->unit, frames->items[index].at) &&
             read_helper_call(inquiry, index, failed)))
        index++;
    if (index == frames->count || index == MOST_MEMBERS)
        return false;
    struct str types = argument_types(inquiry);
    if (types.ptr ? type_list_count(types) != failed->arguments.count : !only_forwards(inquiry))
        return false;
    struct callee_list noted = callees_noted(inquiry, STR(""), NULL);
    failed->frame = index;
    failed->is_overloaded = true;
    failed->candidates.items[0].rejected = noted.count == 1 ? noted.items[0].rejected : 0;
    failed->callee = failed->candidates.items[0];
    hear_complaints(inquiry, inquiry->mistake, failed, false);
    return true;
}

static void judge_launch_helper(struct inquiry *inquiry, struct failed_call *failed)
{
    struct member *member = inquiry->member;
    struct location origin = member->at;

    member->at = failed->at;
    if (!call_choose(inquiry, failed) || !call_judge(inquiry, failed)) {
        member->at = origin;
        return;
    }
    member->placing = PLACED_BY_CHAIN;
    member->blamed = &member->diagnostic->frames.items[failed->frame];
    inquiry_learn(
        inquiry, FACT_HELPER,
        function_name(inquiry->arena, member_frame(inquiry->unit, member, failed->frame)));
}

/* A lambda has no name to find it by, but the note on its parameters stands at it. */
static void learn_lambda_place(struct inquiry *inquiry)
{
    list_each(const struct note, note, &inquiry->member->diagnostic->notes) {
        if (unit_is_users(inquiry->unit, note->at) &&
            !location_same_line(note->at, inquiry->member->at))
            inquiry_learn_place(inquiry, note->at);
    }
}

static bool read_failure(struct inquiry *inquiry, struct failed_call *failed)
{
    struct member *member = inquiry->member;
    enum sign kind = member_kind(inquiry->unit, member);
    bool is_plain = kind == SIGN_ARGUMENT_MISMATCH || kind == SIGN_ARGUMENT_COUNT;

    if (member->diagnostic->tool != TOOL_FRONTEND ||
        (!is_plain && kind != SIGN_NO_OVERLOAD && kind != SIGN_LAMBDA_MISMATCH))
        return false;
    if (member->innermost && str_has(member->innermost->entity, STR("...")) &&
        read_launch_helper(inquiry, failed))
        return true;
    if (member->placing != PLACED_AT_ORIGIN || member_follows_on(inquiry->unit, member))
        return false;
    if (!is_plain)
        return kind == SIGN_NO_OVERLOAD && read_overloaded(inquiry, failed);
    return member->diagnostic->origin.column ? read_call_at_caret(inquiry, failed)
                                             : read_without_caret(inquiry, failed);
}

void pose_call(struct inquiry *inquiry)
{
    struct failed_call failed;

    if (read_failure(inquiry, &failed))
        call_pose(inquiry, &failed);
}

void probe_call(struct inquiry *inquiry)
{
    struct failed_call failed;
    size_t posed = questions_count(inquiry->unit);
    bool is_read = read_failure(inquiry, &failed);

    if (is_read && failed.is_overloaded && !failed.skipped &&
        judge_template_passed(inquiry, &failed))
        return;
    if (is_read ? call_pose(inquiry, &failed) : questions_count(inquiry->unit) > posed) {
        questions_ask(inquiry->unit);
        is_read = read_failure(inquiry, &failed);
    }
    if (is_read && failed.skipped)
        judge_launch_helper(inquiry, &failed);
    else if (is_read && failed.is_overloaded)
        judge_overloads(inquiry, &failed);
    else if (is_read)
        call_judge(inquiry, &failed);
    else if (member_kind(inquiry->unit, inquiry->member) == SIGN_LAMBDA_MISMATCH)
        learn_lambda_place(inquiry);
}
